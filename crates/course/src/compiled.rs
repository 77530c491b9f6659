//! Regular expressions and JSON Schemas, compiled once however many scenarios repeat them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use regex::Regex;
use schemars::{JsonSchema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};

use crate::finding::excerpt;

type Cache<T> = LazyLock<Mutex<HashMap<String, Weak<T>>>>;

fn shared<T>(cache: &Cache<T>, key: String, compile: impl FnOnce(&str) -> Result<T, String>) -> Result<Arc<T>, String> {
    let lock = || cache.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = lock().get(&key).and_then(Weak::upgrade) {
        return Ok(known);
    }
    let compiled = Arc::new(compile(&key)?);
    lock().insert(key, Arc::downgrade(&compiled));
    Ok(compiled)
}

/// A valid regular expression.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Arc<Regex>);

impl Pattern {
    /// The pattern as written.
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub(crate) fn is_about_the_start(&self) -> bool {
        let (flags, rest) =
            self.as_str().strip_prefix("(?").and_then(|rest| rest.split_once(')')).unwrap_or(("", self.as_str()));
        rest.starts_with(r"\A") || rest.starts_with('^') && !flags.contains('m')
    }

    pub(crate) fn find<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.0.find(text).map(|found| found.as_str())
    }
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(pattern: String) -> Result<Self, String> {
        static CACHE: Cache<Regex> = LazyLock::new(Mutex::default);
        let explain = |pattern: &str, error: regex::Error| {
            let error = error.to_string();
            let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            let advice = if cause.contains("look-around") {
                "write one check for each condition, with `response_not_matches` for what must be absent"
            } else {
                "put a backslash before a character that is meant literally"
            };
            format!("`{}` is not a valid regular expression: {cause}; {advice}", excerpt(pattern))
        };
        // YAML reads "\b" between double quotes as a backspace, which no reply would ever match.
        if pattern.contains('\u{8}') {
            return Err("between double quotes YAML reads \\b as a backspace; use single quotes".into());
        }
        // A block scalar ends in a line break that its author does not mean.
        let pattern = pattern.strip_suffix('\n').filter(|rest| !rest.is_empty()).unwrap_or(&pattern).to_owned();
        shared(&CACHE, pattern, |pattern| Regex::new(pattern).map_err(|error| explain(pattern, error))).map(Self)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Reading drops one final line break, so a pattern that really ends in one is written with two.
        match self.as_str() {
            pattern if pattern.ends_with('\n') && pattern.len() > 1 => format!("{pattern}\n").serialize(serializer),
            pattern => pattern.serialize(serializer),
        }
    }
}

impl JsonSchema for Pattern {
    fn schema_name() -> Cow<'static, str> {
        "Pattern".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> schemars::Schema {
        json_schema!({"type": "string", "description": "A regular expression, without look-around."})
    }
}

/// A valid JSON Schema.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Schema(Arc<(Value, jsonschema::Validator)>);

impl Schema {
    /// The schema of a tool's arguments. Some providers refuse one that has no `properties`.
    pub(crate) fn of_arguments(mut schema: Value) -> Result<Self, String> {
        if let Some(fields) = schema.as_object_mut() {
            fields.entry("type").or_insert("object".into());
            fields.entry("properties").or_insert(json!({}));
        }
        Self::try_from(schema)
    }

    pub(crate) fn as_value(&self) -> &Value {
        &self.0.0
    }

    /// The names under `properties`.
    pub(crate) fn properties(&self) -> Vec<&str> {
        self.as_value()["properties"].as_object().into_iter().flatten().map(|(name, _)| name.as_str()).collect()
    }

    /// The first few ways in which `value` breaks the schema.
    pub(crate) fn violations(&self, value: &Value) -> Option<String> {
        let describe = |error: jsonschema::ValidationError<'_>| match error.instance_path().as_str() {
            "" => error.to_string(),
            path => format!("{path}: {error}"),
        };
        let errors: Vec<String> = self.0.1.iter_errors(value).take(3).map(describe).collect();
        (!errors.is_empty()).then(|| errors.join("; "))
    }

    /// The first way in which a field of `value` breaks the schema, for an object that may lack other fields.
    pub(crate) fn violation_in_fields(&self, value: &Value) -> Option<String> {
        let error = self.0.1.iter_errors(value).find(|error| !error.instance_path().as_str().is_empty())?;
        Some(format!("{}: {error}", error.instance_path()))
    }
}

impl TryFrom<Value> for Schema {
    type Error = String;

    fn try_from(schema: Value) -> Result<Self, String> {
        static CACHE: Cache<(Value, jsonschema::Validator)> = LazyLock::new(Mutex::default);
        let key = schema.to_string();
        let compile = |_: &str| match jsonschema::options().should_validate_formats(true).build(&schema) {
            Ok(validator) => Ok((schema, validator)),
            Err(error) => Err(format!("not a valid JSON Schema at `#{}`: {error}", error.instance_path())),
        };
        shared(&CACHE, key, compile).map(Self)
    }
}

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_value().serialize(serializer)
    }
}

impl JsonSchema for Schema {
    fn schema_name() -> Cow<'static, str> {
        "Schema".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> schemars::Schema {
        json_schema!({"type": "object", "description": "A JSON Schema."})
    }
}
