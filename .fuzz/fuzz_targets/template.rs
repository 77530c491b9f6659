//! Templates, with the input as what a tool returns and as a dataset's trigger.
#![no_main]

use dojo_fuzz::{SCENARIO, read_course};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|template: &str| {
    let tool = json!({"name": "t", "parameters": {"properties": {"id": {"type": "string"}}}, "returns": template});
    let manifest = json!({"id": "demo", "state": {"orders": [{"id": "A", "total": 2}]}, "tools": [tool]});
    read_course(&[("course.yaml", manifest.to_string().as_bytes()), SCENARIO]);

    let scenario = json!({"trigger": template, "assertions": {"type": "response_contains", "expected": "done"}});
    let manifest = json!({"id": "demo", "dataset": {"file": "rows.csv", "template": scenario}});
    read_course(&[("course.yaml", manifest.to_string().as_bytes()), ("rows.csv", b"text,label\nHello,1\n")]);
});
