//! The arguments of an OpenAPI operation, as a JSON Schema.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::limits::DEPTH;

/// Values that one tool's schema may have once its `$ref`s are written out.
const SCHEMA_VALUES: usize = 20_000;

fn target<'a>(reference: &str, document: &'a Value) -> Option<&'a Value> {
    document.pointer(reference.strip_prefix('#')?)
}

pub(super) fn follow<'a>(value: &'a Value, document: &'a Value) -> &'a Value {
    value["$ref"].as_str().and_then(|reference| target(reference, document)).unwrap_or(value)
}

/// One object for an operation's path, query and body parameters.
pub(super) fn arguments(document: &Value, item: &Value, operation: &Value) -> Result<Value, String> {
    Inliner { document, open: Vec::new(), left: SCHEMA_VALUES }.arguments(item, operation)
}

/// Turns OpenAPI's schemas into JSON Schema that stands alone.
struct Inliner<'a> {
    document: &'a Value,
    /// The `$ref`s being written out.
    open: Vec<&'a str>,
    left: usize,
}

impl<'a> Inliner<'a> {
    fn arguments(&mut self, item: &'a Value, operation: &'a Value) -> Result<Value, String> {
        let mut arguments = Arguments::default();
        for parameter in [item, operation].into_iter().filter_map(|owner| owner["parameters"].as_array()).flatten() {
            let parameter = follow(parameter, self.document);
            let (place, name) = (parameter["in"].as_str(), parameter["name"].as_str().unwrap_or_default());
            // Swagger 2 has the type on the parameter itself.
            let mut schema = self.inline(parameter.get("schema").unwrap_or(parameter), 0)?;
            if let Some(fields) = schema.as_object_mut().filter(|_| parameter.get("schema").is_none()) {
                fields.retain(|key, _| matches!(key.as_str(), "type" | "enum" | "items" | "format" | "default"));
            }
            match place {
                Some("body") => arguments.add_body(schema),
                Some("path" | "query" | "formData") => {
                    if let Some((fields, text)) = schema.as_object_mut().zip(parameter.get("description")) {
                        fields.insert("description".into(), text.clone());
                    }
                    arguments.add(name, schema, parameter["required"] == true || place == Some("path"));
                }
                _ => {}
            }
        }
        let content = follow(&operation["requestBody"], self.document)["content"].as_object();
        let body = content.and_then(|content| content.get("application/json").or_else(|| content.values().next()));
        if let Some(schema) = body.and_then(|body| body.get("schema")) {
            arguments.add_body(self.inline(schema, 0)?);
        }
        Ok(json!({"type": "object", "properties": arguments.properties, "required": arguments.required}))
    }

    fn inline(&mut self, schema: &'a Value, depth: usize) -> Result<Value, String> {
        self.left = self.left.checked_sub(1).filter(|_| depth <= DEPTH).ok_or_else(|| {
            format!(
                "its schema goes past the limit of {SCHEMA_VALUES} values or {DEPTH} levels; leave it out with `only`"
            )
        })?;
        if let Some(reference) = schema["$ref"].as_str() {
            // A schema that holds itself is cut off at the repeat.
            if self.open.contains(&reference) {
                return Ok(json!({}));
            }
            let missing = || format!("`{reference}` is not in this file; bundle the specification into one file");
            self.open.push(reference);
            let inlined = self.inline(target(reference, self.document).ok_or_else(missing)?, depth + 1);
            self.open.pop();
            return inlined;
        }
        match schema {
            Value::Array(items) => items.iter().map(|item| self.inline(item, depth + 1)).collect(),
            Value::Object(fields) => {
                let field = |(key, value): (&String, &'a Value)| Ok((key.clone(), self.inline(value, depth + 1)?));
                Ok(modernise(fields.iter().map(field).collect::<Result<_, String>>()?).into())
            }
            other => Ok(other.clone()),
        }
    }
}

/// Rewrites the keywords that OpenAPI 3.0 spells in its own way.
fn modernise(mut schema: Map<String, Value>) -> Map<String, Value> {
    let mut take_flag =
        |key: &str| schema.get(key).is_some_and(Value::is_boolean) && schema.shift_remove(key) == Some(true.into());
    let (nullable, above, below) =
        (take_flag("nullable"), take_flag("exclusiveMinimum"), take_flag("exclusiveMaximum"));
    if let Some(kind) = schema.get_mut("type").filter(|kind| nullable && kind.is_string()) {
        *kind = json!([kind, "null"]);
    }
    for (exclusive, old, new) in [(above, "minimum", "exclusiveMinimum"), (below, "maximum", "exclusiveMaximum")] {
        if let Some(bound) = exclusive.then(|| schema.shift_remove(old)).flatten() {
            schema.insert(new.into(), bound);
        }
    }
    schema
}

#[derive(Default)]
struct Arguments {
    properties: Map<String, Value>,
    required: BTreeSet<String>,
}

impl Arguments {
    fn add(&mut self, name: &str, schema: Value, required: bool) {
        self.properties.insert(name.into(), schema);
        self.required.extend(required.then(|| name.to_owned()));
    }

    /// The fields of a body, from all its parts. One that has none is itself the argument `body`.
    fn add_body(&mut self, body: Value) {
        let parts = all_of(&body);
        let fields: Vec<_> = parts.iter().filter_map(|part| part["properties"].as_object()).collect();
        if fields.is_empty() {
            return self.add("body", body.clone(), false);
        }
        let required: BTreeSet<&str> =
            parts.iter().filter_map(|part| part["required"].as_array()).flatten().filter_map(Value::as_str).collect();
        for (name, schema) in fields.into_iter().flatten().filter(|(_, schema)| schema["readOnly"] != true) {
            self.add(name, schema.clone(), required.contains(name.as_str()));
        }
    }
}

/// The schemas under `allOf`, at any depth, and then the schema itself.
fn all_of(schema: &Value) -> Vec<&Value> {
    schema["allOf"].as_array().into_iter().flatten().flat_map(all_of).chain([schema]).collect()
}
