//! Tool definitions from an OpenAPI file or an MCP `tools/list` result.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::naming::{by_name, entity_in, words_of};
use super::source::inside;
use super::{Place, Source, openapi, reader, yaml};
use crate::compiled::Schema;
use crate::finding::{Finding, Problem, suggest};
use crate::limits::TOOLS;
use crate::world::records::{Action, Operation};
use crate::world::{Behaviour, Tool};

pub(super) struct Wanted<'a> {
    pub file: &'a str,
    pub only: &'a [String],
    /// The keys of the course's states.
    pub keys: &'a BTreeSet<&'a str>,
}

/// A tool whose schema is not made yet, since most of a large API is usually left out.
pub(super) struct Listed<'a> {
    name: String,
    definition: &'a Value,
    /// The method, path and path item of an OpenAPI operation.
    route: Option<(&'a str, &'a str, &'a Value)>,
}

pub(super) fn read(source: &Source, wanted: &Wanted, entry: &Place, findings: &mut Vec<Finding>) -> Vec<Tool> {
    let document = match document(source, wanted.file, entry) {
        Ok(document) => document,
        Err(finding) => {
            findings.push(finding);
            return Vec::new();
        }
    };
    let mut listed = list(&document);
    let mut refuse = |rule, message: String| findings.push(entry.error(rule, message));
    if listed.is_empty() {
        refuse("bad-value", format!("`{}` has neither OpenAPI `paths` nor MCP `tools`", wanted.file));
        return Vec::new();
    }
    let names: Vec<&str> = listed.iter().map(|tool| tool.name.as_str()).collect();
    for name in wanted.only.iter().filter(|name| !names.contains(&tool_name(name).as_str())) {
        refuse("unknown-tool", format!("`{}` has no tool `{name}`; {}", wanted.file, suggest(name, &names)));
    }
    listed.retain(|tool| wanted.only.is_empty() || wanted.only.iter().any(|name| tool_name(name) == tool.name));
    if listed.len() > TOOLS {
        refuse("limit", format!("{} tools are more than the limit of {TOOLS}; pick some with `only`", listed.len()));
        return Vec::new();
    }
    let build = |listed: &Listed| {
        let refuse = |cause| refuse("bad-value", format!("the tool `{}` of `{}`: {cause}", listed.name, wanted.file));
        listed.build(&document, wanted.keys).map_err(refuse).ok()
    };
    listed.iter().filter_map(build).collect()
}

fn document(source: &Source, file: &str, entry: &Place) -> Result<Value, Finding> {
    let at_entry = |problem: Problem| entry.error(problem.rule, problem.message);
    let name = inside("", file).map_err(at_entry)?;
    let text = source.text(&name).map_err(at_entry)?;
    let node = yaml::parse_one(&text, &mut Vec::new()).map_err(|problem| problem.in_file(source.path(&name)))?;
    Ok(reader::read(&node, &mut Vec::new()).unwrap_or_default())
}

pub(super) fn list(document: &Value) -> Vec<Listed<'_>> {
    if let Some(tools) =
        [&document["result"]["tools"], &document["tools"], document].into_iter().find_map(Value::as_array)
    {
        let listed =
            |tool| Some(Listed { name: tool_name(Value::get(tool, "name")?.as_str()?), definition: tool, route: None });
        return tools.iter().filter_map(listed).collect();
    }
    let mut listed = Vec::new();
    for (path, item) in document["paths"].as_object().into_iter().flatten() {
        let item = openapi::follow(item, document);
        for method in ["get", "post", "put", "patch", "delete"] {
            let Some(definition) = item.get(method) else { continue };
            let unnamed = || format!("{method}_{}", words_of(path).join("_"));
            let name = definition["operationId"].as_str().map_or_else(unnamed, str::to_owned);
            listed.push(Listed { name: tool_name(&name), definition, route: Some((method, path, item)) });
        }
    }
    listed
}

/// A name that every provider accepts.
fn tool_name(name: &str) -> String {
    name.chars().map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' }).take(64).collect()
}

impl Listed<'_> {
    pub fn build(&self, document: &Value, keys: &BTreeSet<&str>) -> Result<Tool, String> {
        let mut tool = by_name(&self.name, keys);
        let texts = ["summary", "description"].into_iter().filter_map(|key| self.definition[key].as_str());
        let description = texts.map(str::trim).collect::<Vec<_>>().join("\n");
        if !description.is_empty() {
            tool.description = description;
        }
        let schema = match self.route {
            None => ["inputSchema", "input_schema"].iter().find_map(|key| self.definition.get(key)).cloned(),
            Some((method, path, item)) => {
                if let Some(operation) = rest_operation(method, path, keys) {
                    tool.behaviour = Behaviour::Records(operation);
                }
                Some(openapi::arguments(document, item, self.definition)?)
            }
        };
        tool.parameters = Schema::of_arguments(schema.unwrap_or_else(|| json!({})))?;
        Ok(tool)
    }
}

/// What `GET /orders/{id}` or `POST /orders/{id}/cancel` usually does.
fn rest_operation(method: &str, path: &str, keys: &BTreeSet<&str>) -> Option<Operation> {
    let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    let (entity, action) = match (method, parts.as_slice()) {
        ("get", [.., entity, id]) if id.starts_with('{') => (entity, Action::Get),
        ("delete", [.., entity, id]) if id.starts_with('{') => (entity, Action::Delete),
        (_, [.., entity, id]) if id.starts_with('{') => (entity, Action::Update),
        (_, [.., entity, id, verb]) if id.starts_with('{') && Action::of(verb).is_some() => (entity, Action::of(verb)?),
        ("get", [.., entity]) => (entity, Action::List),
        ("post", [.., entity]) => (entity, Action::Create),
        _ => return None,
    };
    Some(Operation { entity: entity_in(&words_of(entity), keys)?.into(), action })
}
