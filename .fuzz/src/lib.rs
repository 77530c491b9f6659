//! What the targets that read a course have in common.

use dojo_course::{Course, Source};
use serde_json::{Value, json};

/// Checks a course made of `files`. One that loads must survive being stored, and its tools a call.
pub fn read_course(files: &[(&str, &[u8])]) {
    let files = files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect();
    let Some(course) = Source::memory("", files).check().course else { return };
    let stored = serde_json::to_string(&course).expect("a course can be stored");
    let restored: Course = serde_json::from_str(&stored).expect("a stored course can be read");
    assert_eq!(restored.hash(), course.hash());

    let mut world = course.world(&course.scenarios[0]);
    for tool in world.tools() {
        let properties = tool.parameters["properties"].as_object().into_iter().flatten();
        let sample = |schema: &Value| if schema["type"] == "string" { json!("A") } else { json!(1) };
        world.call(&tool.name, &properties.map(|(name, schema)| (name.clone(), sample(schema))).collect());
    }
}

/// A scenario file that fits any `course.yaml`.
pub const SCENARIO: (&str, &[u8]) =
    ("scenarios/a.yaml", b"trigger: Go\nassertions: {type: response_contains, expected: done}");
