//! Tool definitions from an OpenAPI file or an MCP `tools/list` result.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::convention::{by_name, entity_in, words_of};
use super::manifest::only_document;
use super::source::inside;
use super::tools::object_schema;
use super::{Place, Source, reader, yaml};
use crate::finding::{Finding, Problem, suggest};
use crate::limits::{DEPTH, TOOLS};
use crate::world::records::{Action, Operation};
use crate::world::{Behaviour, Tool};

/// Values that one tool's schema may have once its `$ref`s are written out.
const SCHEMA_VALUES: usize = 20_000;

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
    let node = yaml::parse(&text, &mut Vec::new()).and_then(only_document);
    let node = node.map_err(|problem| problem.in_file(source.path(&name)))?;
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
        let item = follow(item, document);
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
                Some(Inliner { document, open: Vec::new(), left: SCHEMA_VALUES }.arguments(item, self.definition)?)
            }
        };
        tool.parameters = object_schema(schema.unwrap_or_else(|| json!({})))?;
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

fn target<'a>(reference: &str, document: &'a Value) -> Option<&'a Value> {
    document.pointer(reference.strip_prefix('#')?)
}

fn follow<'a>(value: &'a Value, document: &'a Value) -> &'a Value {
    value["$ref"].as_str().and_then(|reference| target(reference, document)).unwrap_or(value)
}

/// Turns OpenAPI's schemas into JSON Schema that stands alone.
struct Inliner<'a> {
    document: &'a Value,
    /// The `$ref`s being written out.
    open: Vec<&'a str>,
    left: usize,
}

impl<'a> Inliner<'a> {
    /// One object for an operation's path, query and body parameters.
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
