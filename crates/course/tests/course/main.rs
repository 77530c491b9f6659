//! Courses from their files to their scores, through the public interface.

mod checks;
mod datasets;
mod format;
mod limits;
mod material;
mod reuse;
mod schemas;
mod splitting;
mod tools;
mod worlds;

use dojo_course::{Course, Files, Finding, Severity, Source, Step, Transcript, World};
use serde_json::Value;

const ONE_CHECK: &str = "assertions: {type: response_contains, expected: done}\n";

/// A course with an id, the rest of its `course.yaml`, and one scenario file.
fn files(manifest: &str, scenarios: &str) -> Files {
    let manifest = format!("id: demo\n{manifest}");
    Files::from([("course.yaml".into(), manifest.into()), ("scenarios/a.yaml".into(), scenarios.into())])
}

fn with(mut files: Files, name: &str, content: impl AsRef<[u8]>) -> Files {
    files.insert(name.into(), content.as_ref().into());
    files
}

#[track_caller]
fn load(files: Files) -> Course {
    match Course::from_files(files) {
        Ok(course) => course,
        Err(error) => panic!("{error}"),
    }
}

fn findings(files: Files, severity: Severity) -> Vec<Finding> {
    Source::memory("", files).check().findings.into_iter().filter(|finding| finding.severity == severity).collect()
}

/// Asserts that the errors are just these, each given as the start of `path:line: message` and a part of the rest.
#[track_caller]
fn assert_errors(files: Files, expected: &[(&str, &str)]) {
    let errors: Vec<String> =
        findings(files.clone(), Severity::Error).iter().map(|error| error.to_string().replace('\\', "/")).collect();
    let fits = |(error, (start, part)): (&String, &(&str, &str))| error.starts_with(start) && error.contains(part);
    assert!(errors.len() == expected.len() && errors.iter().zip(expected).all(fits), "{errors:#?}");
    assert!(Course::from_files(files).is_err(), "an error must stop the course from loading");
}

fn world(files: Files) -> World {
    let course = load(files);
    course.world(&course.scenarios[0])
}

#[track_caller]
fn works(world: &mut World, tool: &str, arguments: Value) -> Value {
    let outcome = world.call(tool, &arguments);
    assert!(!outcome.is_error, "{}", outcome.content);
    serde_json::from_str(&outcome.content).unwrap_or(Value::String(outcome.content))
}

#[track_caller]
fn fails(world: &mut World, tool: &str, arguments: Value, cause: &str) {
    let before = world.state().clone();
    let outcome = world.call(tool, &arguments);
    assert!(outcome.is_error && outcome.content.contains(cause), "{}", outcome.content);
    assert_eq!(world.state(), &before);
}

fn saying(replies: &[&str]) -> Transcript {
    let turn = |reply: &&str| [Step::User { text: "?".into() }, Step::Agent { text: (*reply).into() }];
    Transcript { steps: replies.iter().flat_map(turn).collect(), ..Transcript::default() }
}
