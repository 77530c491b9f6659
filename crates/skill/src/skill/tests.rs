use proptest::prelude::*;
use serde_json::json;

use super::*;

fn with(yaml: &str) -> Skill {
    Skill::parse(&format!("---\n{yaml}\n---\n\nBody.\n")).unwrap()
}

#[test]
fn reads_a_file_however_it_was_saved() {
    let clean = "---\nname: a_b\ndescription: >\n  Two\n  lines.\n---\nBody.";
    for text in [
        clean.into(),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        format!("\n{}", clean.replace("---", "--- ")),
    ] {
        let skill = Skill::parse(&text).unwrap();
        assert_eq!((skill.name(), skill.description(), skill.body()), ("a_b", "Two lines.", "Body."));
        assert_eq!(skill.text(), text);
    }
}

#[test]
fn repairs_what_agents_repair() {
    for (written, read) in [
        ("Use when: a, b", "Use when: a, b"),
        ("One\n  two: three", "One two: three"),
        ("\"a\" or \"b\"", "\"a\" or \"b\""),
        ("'it's so'", "it's so"),
        ("[Beta] Does it", "[Beta] Does it"),
        ("before --- after", "before --- after"),
        ("|\n  before\n  ---\n  after", "before\n---\nafter"),
    ] {
        let skill = with(&format!("description: {written}\nname: a"));
        assert_eq!((skill.description(), skill.name()), (read, "a"));
    }
}

#[test]
fn says_why_a_text_is_no_skill() {
    assert_eq!(Skill::parse("# Title").unwrap_err(), ParseError::NoFrontmatter);
    assert_eq!(Skill::parse("---\nname: a\n").unwrap_err(), ParseError::Unclosed);
    assert_eq!(Skill::parse("---\n- a\n---\n").unwrap_err(), ParseError::NotAMap);
    for (text, cause) in [
        ("---\rname: a\r---\r", "carriage return"),
        ("---\nname: a\ndescription：处理退款\n---\n", "full-width"),
        ("---\nname: a\ndescription:\u{a0}b\n---\n", "no-break space"),
    ] {
        assert!(Skill::parse(text).unwrap_err().to_string().contains(cause));
    }
    let misindented = Skill::parse("---\nname: a\n description: b\n---\n").unwrap_err();
    assert!(matches!(misindented, ParseError::Yaml { line: 3, .. }), "{misindented}");
}

#[test]
fn every_form_of_allowed_tools_agrees() {
    for form in [
        "Bash(git add:*) Read",
        "Bash(git add:*), Read",
        "[\"Bash(git add:*)\", Read]",
        "\n  - Bash(git add:*)\n  - Read",
    ] {
        assert_eq!(with(&format!("allowed-tools: {form}")).allowed_tools().unwrap(), ["Bash(git add:*)", "Read"]);
    }
    assert_eq!(with("name: a").allowed_tools(), None);
    assert_eq!(with("allowed-tools: []").allowed_tools(), Some(Vec::new()));
}

#[test]
fn extras_are_read_at_the_top_or_under_metadata() {
    let yaml = "version: 1.10 # new\ntrigger: 报表，excel\nsteps:\n  - Read: the file\n  - Sum\nconstraints: No guesses\ninput: {type: object}";
    for skill in [with(yaml), with(&format!("metadata:\n  {}", yaml.replace('\n', "\n  ")))] {
        assert_eq!(skill.version().as_deref(), Some("1.10"));
        assert_eq!(skill.triggers(), ["报表", "excel"]);
        assert_eq!(skill.steps(), ["Read: the file", "Sum"]);
        assert_eq!(skill.constraints(), ["No guesses"]);
        assert_eq!(skill.input(), Some(&json!({"type": "object"})));
    }
    assert_eq!(with("trigger:\n  keywords: [a, b]\n  not_for: [c]").triggers(), ["a", "b"]);
}

#[test]
fn no_run_of_hyphens_leaves_a_fence_in_a_description() {
    for length in 3..9 {
        let description = "-".repeat(length);
        let text = crate::edit::blank("a", &description);
        assert_eq!(text.matches("---").count(), 2, "{text}");
        assert_eq!(Skill::parse(&text).unwrap().description(), description);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]
    #[test]
    fn any_description_survives_the_round_trip(description in "(\\PC|[\n\t:#\"'\\\\ -]|---|null){1,40}") {
        let skill = Skill::parse(&crate::edit::blank("a", &description)).unwrap();
        prop_assert_eq!(skill.description(), description.trim());
        prop_assert!(skill.front.repairs.is_empty());
    }
}
