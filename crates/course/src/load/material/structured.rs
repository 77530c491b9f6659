//! A JSON or YAML file, which may be an API, an export or a document.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::{Contents, Record};
use crate::finding::Problem;
use crate::load::{import, reader, yaml};

/// How the key of a list ends that is a policy, and no export.
const POLICY: [&str; 5] = ["rules", "policy", "policies", "faq", "faqs"];

/// A key that an export has and a policy has not. `email` is none: a policy has its support address under it.
static PERSON: LazyLock<Regex> = LazyLock::new(|| {
    let whole = "requester|submitter|sender|reporter|assignee|dob|date.?of.?birth";
    let parts = "(?:first|last|full|customer|requester|sender|author).?(?:name|e-?mail|phone)";
    Regex::new(&format!("(?i)^(?:{whole}|{parts})$")).expect("the pattern is valid")
});

pub(super) fn read(text: String) -> Result<Contents, Problem> {
    let node = yaml::parse_one(&text, &mut Vec::new())?;
    let document: Value = reader::read(&node, &mut Vec::new()).unwrap_or_default();
    // An export is a list of records, at the top or under a key such as `tickets`.
    let is_policy = |key: &str| POLICY.iter().any(|end| key.to_lowercase().ends_with(end));
    let inner = document.as_object().into_iter().flatten().filter(|(key, _)| !is_policy(key));
    let lists = [&document].into_iter().chain(inner.map(|(_, list)| list));
    let records =
        |list: &Value| list.as_array()?.iter().map(|item| item.as_object().cloned()).collect::<Option<Vec<_>>>();
    let longest = lists.filter_map(records).max_by_key(Vec::len).unwrap_or_default();
    let has_schema = |tool: &Map<String, Value>| tool.contains_key("inputSchema") || tool.contains_key("input_schema");
    let is_api = document["paths"].is_object() || document["result"]["tools"].is_array();
    if is_api || longest.iter().any(has_schema) {
        // An operation whose schema cannot be written out is one that no course could import either.
        let tools = import::list(&document).into_iter().filter_map(|tool| tool.build(&document, &BTreeSet::new()).ok());
        return Ok(Contents::Tools(tools.map(|tool| tool.definition()).collect()));
    }
    let is_export = 2 * Value::from(longest.clone()).to_string().len() > document.to_string().len();
    let records = if is_export { longest } else { records_in(&document) };
    Ok(if is_export || !records.is_empty() { Contents::Records(records) } else { Contents::Text(text) })
}

fn is_about_a_person(record: &Record) -> bool {
    let is_named = |key: &str| record.get(key).is_some_and(|who| who["email"].is_string());
    record.keys().any(|key| PERSON.is_match(key)) || ["customer", "user", "from"].into_iter().any(is_named)
}

/// The records that are about people, however they are wrapped: one alone, under `data.tickets`, or by their ids.
fn records_in(value: &Value) -> Vec<Record> {
    match value {
        Value::Array(items) => items.iter().flat_map(records_in).collect(),
        Value::Object(record) if is_about_a_person(record) => vec![record.clone()],
        Value::Object(record) => record.values().flat_map(records_in).collect(),
        _ => Vec::new(),
    }
}
