//! What a tool's name says about its arguments and its behaviour.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

use crate::compiled::Schema;
use crate::world::declared::Script;
use crate::world::records::{Action, Operation, names_the_id, singular};
use crate::world::{Behaviour, Tool};

pub(super) fn is_valid_name(name: &str) -> bool {
    (1..=64).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'))
}

pub(super) fn parameters(
    entity: &str,
    action: &Action,
    fields: Option<&BTreeMap<&str, &Value>>,
    named: &BTreeMap<&str, &Value>,
) -> Value {
    let typed = |example: &Value| match example {
        Value::Number(_) => json!({"type": "number"}),
        Value::Bool(_) => json!({"type": "boolean"}),
        Value::Array(_) => json!({"type": "array", "items": {}}),
        Value::Object(_) => json!({"type": "object"}),
        Value::String(_) | Value::Null => json!({"type": "string"}),
    };
    let is_id = |name: &str| names_the_id(entity, name) || name == singular(entity);
    let mut properties = Map::new();
    if !matches!(action, Action::List | Action::Search | Action::Create) {
        properties.extend(named.iter().filter(|(name, _)| is_id(name)).map(|(name, id)| ((*name).into(), typed(id))));
        if properties.is_empty() {
            properties.insert("id".into(), typed(fields.and_then(|fields| fields.get("id")).unwrap_or(&&Value::Null)));
        }
    }
    let takes_fields = matches!(action, Action::List | Action::Search | Action::Create | Action::Update);
    let others = fields.filter(|_| takes_fields).into_iter().flatten().chain(named);
    let wanted = |name: &str| !is_id(name) || *action == Action::Create && name != "id";
    properties.extend(others.filter(|(name, _)| wanted(name)).map(|(name, example)| ((*name).into(), typed(example))));
    match action {
        Action::List => drop(properties.insert("limit".into(), json!({"type": "integer", "minimum": 1}))),
        Action::Search => drop(properties.insert("query".into(), json!({"type": "string"}))),
        _ => {}
    }
    json!({"type": "object", "properties": properties})
}

pub(super) fn tool(name: &str, verb: &str, operation: Operation, parameters: Value) -> Tool {
    let (many, one) = (operation.entity.replace('_', " "), singular(&operation.entity).replace('_', " "));
    let verb = verb[..1].to_uppercase() + &verb[1..];
    let description = match operation.action {
        Action::List => format!("{verb} {many}, all or those with the given fields."),
        Action::Search => format!("{verb} {many} by any text in them."),
        _ => format!("{verb} one {one}."),
    };
    let parameters = Schema::of_arguments(parameters).expect("a schema of plain types is valid");
    Tool::new(name, description, parameters, Behaviour::Records(operation))
}

/// The key of the state that some neighbouring `words` spell, in the singular or the plural. The last one wins.
pub(super) fn entity_in<'a>(words: &[String], keys: &BTreeSet<&'a str>) -> Option<&'a str> {
    let mut runs =
        (1..=words.len()).rev().flat_map(|end| (0..end).map(move |start| singular(&words[start..end].join("_"))));
    runs.find_map(|run| keys.iter().copied().find(|key| singular(&words_of(key).join("_")) == run))
}

/// The lower-case words of `cancel_order` or `cancelOrder`.
pub(super) fn words_of(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (c, before) in name.chars().zip([' '].into_iter().chain(name.chars())) {
        spaced.extend((c.is_uppercase() && before.is_lowercase()).then_some(' '));
        spaced.extend(c.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A tool that does what its name says to a key of the state; failing that, one that only answers that it worked.
pub(super) fn by_name(name: &str, keys: &BTreeSet<&str>) -> Tool {
    let words = words_of(name);
    let ends = [words.split_last(), words.split_first()];
    let meaning =
        ends.into_iter().flatten().find_map(|(verb, rest)| Some((verb, Action::of(verb)?, entity_in(rest, keys)?)));
    match meaning {
        Some((verb, action, entity)) => {
            let parameters = parameters(entity, &action, None, &BTreeMap::new());
            tool(name, verb, Operation { entity: entity.into(), action }, parameters)
        }
        None => {
            let parameters = Schema::of_arguments(json!({})).expect("an empty schema is valid");
            Tool::new(name, words.join(" "), parameters, Behaviour::Declared(Script::default()))
        }
    }
}
