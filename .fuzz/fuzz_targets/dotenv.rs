//! The `.env` reader. Whatever a project's file says, the user's key goes only to the user's address.
#![no_main]

#[path = "../../src/settings/variables.rs"]
#[allow(dead_code)]
mod variables;

libfuzzer_sys::fuzz_target!(|project: &str| {
    let mut variables = variables::Variables::new([]);
    // A value with a line end in it cannot come from a file.
    variables.environment.insert("KEY".into(), "user\nkey".into());
    variables.add_files(project, "");
    let access = variables.access("URL", "usual", &["KEY"]);
    assert!(access.url == "usual" || access.key.is_none_or(|(_, key)| key != "user\nkey"));
});
