//! Slips in a JSON Schema that a course writes.

use super::node::Node;
use crate::finding::{Problem, suggest};

/// JSON Schema ignores a keyword that it does not know, so `requried` would silently check nothing.
pub(super) fn unknown_keywords(schema: &Node) -> Vec<Problem> {
    const NAMED: &str = "properties patternProperties dependentSchemas $defs definitions";
    const NESTED: &str = "items prefixItems additionalItems unevaluatedItems contains additionalProperties \
        unevaluatedProperties propertyNames allOf anyOf oneOf not if then else contentSchema";
    const OTHER: &str = "type enum const required description title default examples example format pattern minimum \
        maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems uniqueItems \
        minContains maxContains minProperties maxProperties dependentRequired dependencies deprecated readOnly \
        writeOnly contentEncoding contentMediaType";
    let among = |keywords: &str, key: &str| keywords.split(' ').any(|keyword| keyword == key);
    let problems = schema.entries().iter().flat_map(|(key, value)| {
        if among(NAMED, key) {
            value.entries().iter().flat_map(|(_, schema)| unknown_keywords(schema)).collect()
        } else if among(NESTED, key) {
            value.as_items().iter().flat_map(unknown_keywords).collect()
        } else if among(OTHER, key) || key.starts_with('$') || key.starts_with("x-") {
            Vec::new()
        } else {
            let known: Vec<&str> = [NAMED, OTHER, NESTED].iter().flat_map(|keywords| keywords.split(' ')).collect();
            let message = format!("`{key}` is not a JSON Schema keyword; {}", suggest(key, &known));
            vec![Problem::error(value.line, "unknown-key", message)]
        }
    });
    problems.collect()
}
