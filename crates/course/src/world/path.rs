//! Where the paths of a declared tool lead.

use serde_json::Value;

use crate::state::{escape, id_of, pointer_steps, steps};
use crate::template::{self, Context};

pub(super) struct PathStep {
    pub key: String,
    /// Whether a template gave it, so that it may be an agent's argument.
    is_filled_in: bool,
}

impl PathStep {
    /// Its part of a JSON Pointer. An id that the agent got wrong must not find the record at that position.
    pub fn key_in(&self, parent: Option<&Value>) -> String {
        const PAST_THE_END: &str = "-";
        let Some(Value::Array(items)) = parent else { return escape(&self.key) };
        match items.iter().position(|item| id_of(item).as_ref() == Some(&self.key)) {
            Some(index) => index.to_string(),
            None if self.is_filled_in && items.iter().any(|item| id_of(item).is_some()) => PAST_THE_END.into(),
            None => self.key.parse::<usize>().map_or(PAST_THE_END.into(), |index| index.to_string()),
        }
    }
}

/// Each `{{ }}` in a path is one step, whatever it holds: an argument cannot add steps of its own.
pub(super) fn path_steps(path: &str, context: &Context) -> Result<Vec<PathStep>, String> {
    let written = |part: &str| steps(part).into_iter().map(|key| PathStep { key, is_filled_in: false });
    let mut path_steps = Vec::new();
    let mut rest = path;
    while let Some((start, end)) =
        rest.find("{{").and_then(|start| Some((start, start + rest[start..].find("}}")? + 2)))
    {
        path_steps.extend(written(rest[..start].trim_end_matches('/')));
        path_steps.push(PathStep { key: template::text(&rest[start..end], context)?, is_filled_in: true });
        rest = &rest[end..];
    }
    path_steps.extend(written(rest));
    Ok(path_steps)
}

/// The items of a list or the values of a map, each with its JSON Pointer.
pub(super) fn children<'a>(state: &'a Value, place: &str) -> Vec<(String, &'a Value)> {
    match state.pointer(place) {
        Some(Value::Array(items)) => items.iter().enumerate().map(|(i, item)| (format!("{place}/{i}"), item)).collect(),
        Some(Value::Object(map)) => map.iter().map(|(key, item)| (format!("{place}/{}", escape(key)), item)).collect(),
        _ => Vec::new(),
    }
}

/// The value at a JSON Pointer, with any missing maps on the way to it made.
pub(super) fn slot<'a>(state: &'a mut Value, pointer: &str) -> Option<&'a mut Value> {
    pointer_steps(pointer).try_fold(state, |value, step| match value {
        Value::Array(items) => items.get_mut(step.parse::<usize>().ok()?),
        Value::Object(_) | Value::Null => Some(&mut value[step]),
        _ => None,
    })
}
