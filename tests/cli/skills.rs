//! `lint`, `new`, `install`, `history` and `rollback`.

use dojo_skill::{Evidence, Vault};
use serde_json::{Value, json};

use crate::room::{Room, say};

fn skill(name: &str, body: &str) -> String {
    format!("---\nname: {name}\ndescription: Does {name}. Use when asked.\n---\n\n{body}\n")
}

fn rules(report: &Value) -> Vec<&str> {
    report["findings"].as_array().unwrap().iter().map(|finding| finding["rule"].as_str().unwrap()).collect()
}

/// Leaves a candidate of the skill `s`, as a run with `model` does.
fn keep(room: &Room, model: &str, run: &str) {
    let evidence = Evidence { model: model.into(), baseline: Some(40.0), score: Some(75.0), ..Evidence::default() };
    let evidence = Evidence { variant: model.replace(':', "--"), run: run.into(), ..evidence };
    Vault::new(&room.project()).keep_candidate("s", &skill("s", run), None, &evidence).unwrap();
}

#[test]
fn the_page_of_rules_is_current() {
    let page = Room::new().run(&["lint", "--explain"]).exits(0).stdout;
    assert!(page == include_str!("../../docs/lint-rules.md"), "run: dojo lint --explain > docs/lint-rules.md");
}

#[test]
fn lint_reports_in_every_format() {
    let room = Room::new();
    room.write("a/SKILL.md", skill("a", "见 [指南](guide.md)。"));
    let text = room.run(&["lint"]).exits(1).stdout;
    assert!(
        text.contains("error[broken-link]") && text.contains("见 [指南](guide.md)。") && text.contains("^^^"),
        "{text}"
    );
    let message = "the link's target `guide.md` does not exist";
    let finding =
        json!({"path": "a/SKILL.md", "line": 6, "rule": "broken-link", "severity": "error", "message": message});
    let report = room.run(&["lint", "a", "--json"]).exits(1).json();
    assert_eq!((&report["skills"], &report["findings"]), (&json!(1), &json!([finding])));
    let sarif = room.run(&["lint", "--format", "sarif"]).exits(1).json();
    assert_eq!(
        sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "a/SKILL.md"
    );
    let github = room.run(&["lint", "--format", "github"]).exits(1).stdout;
    assert_eq!(github, format!("::error file=a/SKILL.md,line=6,title=broken-link::{message}\n"));
}

#[test]
fn each_bad_file_is_one_finding_and_the_rest_are_linted() {
    let room = Room::new();
    room.write("binary/SKILL.md", [0xff, 0xfe, 0]).write("huge/SKILL.md", "a".repeat(2 << 20));
    room.write("ok/SKILL.md", skill("other", "Do it."));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", room.project().join("ok/loop")).unwrap();
    let report = room.run(&["lint", "--json"]).exits(1).json();
    let expected = ["unreadable-file", "unreadable-file", "mismatched-name", "unreadable-file"];
    assert_eq!(rules(&report), expected[..3 + usize::from(cfg!(unix))]);
}

#[test]
fn linting_nothing_never_passes() {
    let room = Room::new();
    assert!(room.run(&["lint"]).exits(2).stderr.contains("no SKILL.md"));
    assert!(room.run(&["lint", "gone"]).exits(2).stderr.contains("gone"));
    assert!(room.run(&["lint", "--ignore", "broken-lnk"]).exits(2).stderr.contains("`broken-link`"));
}

#[test]
fn the_project_chooses_rules_agents_and_folders() {
    let room = Room::new();
    room.write("a/SKILL.md", skill("a", "Do it.").replace("name: a", "name: a\nargument-hint: file"));
    room.write("vendor/b/SKILL.md", "broken");
    room.write("dojo.toml", "[lint]\nenable = ['missing-boundary']\nexclude = ['vendor']\nhosts = ['claude-code']");
    assert_eq!(rules(&room.run(&["lint", "--json"]).exits(0).json()), ["missing-boundary"]);
}

#[test]
fn a_fix_can_be_rolled_back() {
    let room = Room::new();
    let written = "\u{feff}---\r\nname: a # mine\r\ndescription: Use when: asked\r\n---\r\nDo it.\r\n";
    room.write("a/SKILL.md", written);
    room.run(&["lint", "--strict"]).exits(1);
    room.run(&["lint", "--fix", "--strict"]).exits(0);
    assert_eq!(room.read("a/SKILL.md"), written[3..].replace("Use when: asked", "\"Use when: asked\""));
    room.run(&["rollback", "a"]).exits(0);
    assert_eq!(room.read("a/SKILL.md"), written);
}

#[test]
fn a_new_skill_lints_clean_and_replaces_nothing() {
    let room = Room::new();
    for name in ["release-notes", "周报"] {
        room.run(&["new", name]).exits(0);
    }
    assert_eq!(room.run(&["lint", "--all", "--json"]).exits(0).json()["findings"], json!([]));
    assert!(room.read(".claude/skills/release-notes/evals/evals.json").contains("expectations"));
    assert!(room.run(&["new", "release-notes"]).exits(2).stderr.contains("exists already"));
    assert!(room.run(&["new", "../My Skill"]).exits(2).stderr.contains("`my-skill`"));
}

#[test]
fn a_prompt_becomes_a_skill_and_what_was_dropped_is_listed() {
    let room = Room::new().model(|_| {
        say(json!({
            "description": "Answers refund requests. Use when a customer wants money back.",
            "steps": ["Look up the order."],
            "decisions": [{"when": "a | b", "then": "Refund"}],
            "files": [{"kind": "template", "name": "reply", "read_when": "Read it before you reply.", "first": 3, "last": 4}],
        }))
    });
    room.write("prompt.txt", "\u{feff}Look up the order.\r\nNever promise a date.\r\n\r\nDear NAME,\r\nThank you.\r\n");
    let created =
        room.run(&["new", "refunds", "--from", "prompt.txt", "--model", "openai:m", "--json"]).exits(0).json();
    assert_eq!(
        (&created["left_out"], &created["findings"]),
        (&json!([{"line": 2, "text": "Never promise a date."}]), &json!([]))
    );
    assert_eq!(room.read(".claude/skills/refunds/assets/reply.md"), "Dear NAME,\nThank you.\n");
    let text = room.read(".claude/skills/refunds/SKILL.md");
    assert!(text.contains("## Steps\n\n1. Look up the order.\n") && text.contains("| a \\| b | Refund |"), "{text}");
}

#[test]
fn a_useless_reply_leaves_no_skill() {
    let room = Room::new().model(|_| say("{}"));
    room.write("prompt.txt", "Do it.").run(&["new", "a", "--from", "prompt.txt", "--model", "openai:m"]).exits(2);
    assert!(!room.project().join(".claude").exists());
}

#[test]
fn installs_a_folder_for_any_agent_and_scope() {
    let room = Room::new();
    room.write("download/SKILL.md", skill("s", "See [a](a.md).")).write("download/a.md", "a");
    let installed = room.run(&["install", "download", "--json"]).exits(0).json();
    assert_eq!(installed["installed"], json!([".agents/skills/s/SKILL.md", ".claude/skills/s/SKILL.md"]));
    assert_eq!(room.run(&["install", "download", "--json"]).exits(0).json()["version"], Value::Null);
    room.run(&["install", "s", "--user", "--host", "windsurf"]).exits(0);
    let copy = room.home().join(".codeium/windsurf/skills/s");
    assert!(copy.join("a.md").exists());
    room.run(&["rollback", "s"]).exits(0);
    assert!(!copy.exists());
    room.write("download/SKILL.md", skill("s", "Be\u{e0041} kind."));
    assert!(room.run(&["install", "download"]).exits(2).stderr.contains("U+E0041"));
}

#[test]
fn candidates_become_variants_that_can_be_switched() {
    let room = Room::new();
    for (model, run) in [("openai:a", "r-1"), ("openai:b", "r-2"), ("claude-sonnet-5", "r-3")] {
        keep(&room, model, run);
        room.run(&["install", run]).exits(0);
    }
    assert_eq!(room.read(".claude/skills/s/SKILL.md"), skill("s", "r-3"));
    assert!(room.run(&["install", "s"]).exits(2).stderr.contains("--model"));
    room.run(&["install", "s", "--model", "openai:a"]).exits(0);
    assert_eq!(room.read(".agents/skills/s/SKILL.md"), skill("s", "r-1"));
    room.run(&["rollback", "s"]).exits(0);
    assert_eq!(room.read(".agents/skills/s/SKILL.md"), skill("s", "r-2"));
}

#[test]
fn a_skill_that_dojo_never_changed_has_an_empty_history() {
    let room = Room::new();
    room.write(".claude/skills/mine/SKILL.md", "---\nname: mine\ndescription: Use when asked.\n---\nDo it.\n");
    assert_eq!(room.run(&["history", "mine", "--json"]).exits(0).json()["versions"], serde_json::json!([]));
    room.run(&["history", "absent"]).exits(2);
}

#[test]
fn history_shows_scores_diffs_and_what_is_no_longer_tested() {
    let room = Room::new();
    keep(&room, "openai:a", "r-1");
    room.run(&["install", "r-1"]).exits(0);
    let fresh = room.run(&["history", "s", "--model", "openai:a"]).exits(0).stdout;
    assert!(fresh.contains("40 → 75") && fresh.contains("+r-1") && !fresh.contains("not tested"), "{fresh}");
    let bumped =
        room.run(&["history", "s", "--bump", "minor", "--message", "Polite now.", "--model", "openai:b"]).exits(0);
    assert!(
        bumped.stdout.contains("not tested since it was edited and the model became openai:b"),
        "{}",
        bumped.stdout
    );
    assert!(room.read(".agents/skills/s/CHANGELOG.md").contains("- Polite now."));
    let configured = room.env("DOJO_MODEL", "openai:c").run(&["history", "s"]).exits(0).stdout;
    assert!(configured.contains("the model became openai:c"), "{configured}");
}
