//! SKILL.md: the frontmatter, the editor, lint and its fixes.
#![no_main]

use std::path::Path;

use dojo_skill::{Skill, edit, lint};

libfuzzer_sys::fuzz_target!(|text: &str| {
    lint::text("demo", text);
    for passage in edit::rules(text).iter().take(2) {
        edit::replace(text, &passage.text, "New.\nMore.");
        edit::remove(text, &passage.text);
    }
    let added = edit::add(text, "Core Rules", "New.");
    let Ok(skill) = Skill::parse(text) else { return };
    let _ = (skill.version(), skill.triggers(), skill.allowed_tools(), skill.steps());
    assert_eq!(Skill::parse(&added).expect("a new rule keeps a skill readable").frontmatter(), skill.frontmatter());

    let described = Skill::parse(&edit::set_description(text, "Use: this.")).expect("so does a new description");
    assert_eq!((described.description(), described.body()), ("Use: this.", skill.body()));

    let options = lint::Options { all: true, ..Default::default() };
    let fix = |text: &str| lint::fixed(Path::new("absent/demo/SKILL.md"), text, &options);
    let fixed = fix(text).expect("so do the fixes");
    assert_eq!(fix(&fixed).expect("a fixed skill is readable"), fixed);
});
