//! Paths into a world's state, and the difference between two states.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// One value that differs between the start and the end of a rollout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// Like a JSON Pointer, but a record in a list goes by its `id` where it has one: `/charges/ch_1/refunded`.
    pub pointer: String,
    /// `None` if the value was added.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub before: Option<Value>,
    /// `None` if the value was removed.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub after: Option<Value>,
}

/// Keeps a `null` value apart from an absent one.
pub(crate) fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// The steps of `/orders/o1/status` or `orders.o1.status`.
pub(crate) fn steps(path: &str) -> Vec<String> {
    match path.strip_prefix('/') {
        Some("") => Vec::new(),
        Some(_) => pointer_steps(path).collect(),
        None => path.split(['.', '[', ']']).filter(|step| !step.is_empty()).map(str::to_owned).collect(),
    }
}

/// The steps of a JSON Pointer, in which `/` alone is the empty key and not the whole.
pub(crate) fn pointer_steps(pointer: &str) -> impl Iterator<Item = String> {
    pointer.split('/').skip(1).map(|step| step.replace("~1", "/").replace("~0", "~"))
}

pub(crate) fn escape(step: &str) -> String {
    step.replace('~', "~0").replace('/', "~1")
}

/// A value as it reads in a sentence: text without quotes, anything else as JSON.
pub(crate) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(crate) fn id_of(record: &Value) -> Option<String> {
    record.get("id").filter(|id| id.is_string() || id.is_number()).map(text_of)
}

/// What a path leads to.
pub(crate) struct Found<'a> {
    pub value: &'a Value,
    /// Its JSON Pointer.
    pub pointer: String,
    /// Its pointer as a [`Change`] spells it.
    pub by_id: String,
}

/// Follows `steps`. In a list, a step is a record's `id`, or else a position.
pub(crate) fn find<'a>(state: &'a Value, steps: &[String]) -> Option<Found<'a>> {
    let mut found = Found { value: state, pointer: String::new(), by_id: String::new() };
    for step in steps {
        let (value, key, id) = match found.value {
            Value::Array(items) => {
                let index = items.iter().position(|item| id_of(item).as_ref() == Some(step));
                let index = index.or_else(|| step.parse().ok())?;
                let item = items.get(index)?;
                (item, index.to_string(), by_id(items).and_then(|_| id_of(item)))
            }
            other => (other.get(step)?, step.clone(), None),
        };
        found.value = value;
        found.pointer += &format!("/{}", escape(&key));
        found.by_id += &format!("/{}", escape(&id.unwrap_or(key)));
    }
    Some(found)
}

/// Deep equality in which 50 equals 50.0.
pub(crate) fn same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b)),
        (Value::Object(a), Value::Object(b)) => a.len() == b.len() && includes(right, a),
        _ => left == right,
    }
}

/// Whether `record` has every one of `fields`.
pub(crate) fn includes(record: &Value, fields: &Map<String, Value>) -> bool {
    fields.iter().all(|(key, wanted)| record.get(key).is_some_and(|value| same(value, wanted)))
}

/// Lays `over` on `base`: maps merge key by key, and anything else replaces.
pub(crate) fn merge(base: &mut Value, over: Value) {
    match (base, over) {
        (Value::Object(base), Value::Object(over)) => {
            over.into_iter().for_each(|(key, value)| merge(base.entry(key).or_insert(Value::Null), value));
        }
        (base, over) => *base = over,
    }
}

/// The records of a list by id, if each has one of its own.
fn by_id(items: &[Value]) -> Option<HashMap<String, &Value>> {
    let records: HashMap<_, _> = items.iter().map(|item| Some((id_of(item)?, item))).collect::<Option<_>>()?;
    (records.len() == items.len()).then_some(records)
}

pub(crate) fn changes(before: &Value, after: &Value) -> Vec<Change> {
    let mut changes = Vec::new();
    compare("", Some(before), Some(after), &mut changes);
    changes
}

fn compare(pointer: &str, before: Option<&Value>, after: Option<&Value>, changes: &mut Vec<Change>) {
    if before.zip(after).is_some_and(|(before, after)| same(before, after)) {
        return;
    }
    let mut child = |step: &str, old, new| compare(&format!("{pointer}/{}", escape(step)), old, new, changes);
    match (before, after) {
        (Some(Value::Object(old)), Some(Value::Object(new))) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                child(key, old.get(key), new.get(key));
            }
        }
        (Some(Value::Array(old)), Some(Value::Array(new))) => match by_id(old).zip(by_id(new)) {
            Some((old_ids, new_ids)) => {
                let added = new.iter().filter_map(id_of).filter(|id| !old_ids.contains_key(id));
                for id in old.iter().filter_map(id_of).chain(added) {
                    child(&id, old_ids.get(&id).copied(), new_ids.get(&id).copied());
                }
            }
            None => (0..old.len().max(new.len())).for_each(|i| child(&i.to_string(), old.get(i), new.get(i))),
        },
        _ => changes.push(Change { pointer: pointer.into(), before: before.cloned(), after: after.cloned() }),
    }
}
