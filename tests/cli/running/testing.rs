//! `dojo test`.

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::{assert_has, from};
use crate::room::{Call, Room, say};

const SKILL: &str = ".agents/skills/a/SKILL.md";
const CASES: &str = "
- {id: signs, trigger: Write a note., assertions: [{type: response_contains, expected: regards}]}
- {id: greets, trigger: Say hello., assertions: [{type: response_contains, expected: hello, description: Greets <b> & co}]}
";

/// Signs its notes when the skill says so, unless it is the model `worse`. As a judge it passes what is signed.
fn writer(call: &Call) -> ResponseTemplate {
    if call.prompt.contains("<criterion") {
        let record = from(call, "user")[0];
        let verdict =
            |id| json!({"id": id, "reason": "As seen.", "score": if record.contains("Regards") { 100 } else { 0 }});
        return say(json!({"verdicts": (1..=record.matches("<criterion").count()).map(verdict).collect::<Vec<_>>()}));
    }
    say(if call.prompt.contains("Sign off") && call.model != "worse" { "Hello. Regards" } else { "Hello." })
}

fn room_with(cases: &[(&str, &str)]) -> Room {
    let room = Room::new().model(writer);
    room.with_skill("a", "", cases).write(SKILL, room.read(SKILL) + "Sign off.\n");
    room
}

fn verdict(room: &Room, flags: &[&str], code: i32) -> Value {
    room.scripted(&[&["test"], flags].concat()).exits(code).json()["skills"][0]["verdict"].take()
}

#[test]
fn a_breaking_edit_fails_until_it_is_undone_or_accepted() {
    let room = room_with(&[("evals/scenarios/notes.yaml", CASES)]);
    let first = room.scripted(&["test"]).exits(0).json()["skills"][0].take();
    assert_eq!(
        [&first["verdict"], &first["score"], &first["without"]],
        [&json!("accepted"), &json!(100.0), &json!(50.0)]
    );
    assert_eq!(first["cases"][0]["passes_either_way"], json!([]));
    assert_eq!(first["cases"][1]["passes_either_way"], json!(["Greets <b> & co"]));

    let good = room.read(SKILL);
    room.write(SKILL, good.replace("Sign off.", "Be brief."));
    assert_eq!(verdict(&room, &["--junit", "reports/junit.xml", "--markdown", "test.md"], 1), "regressed");
    assert_has(
        &room.read("reports/junit.xml").into(),
        &[r#"tests="2" failures="1""#, r#"<failure message="signs scores 0, was 100">"#],
    );
    assert_has(&room.read("test.md").into(), &["| `a` | regressed | 50 | 50 | -50 | - |", "`greets: Greets <b> & co`"]);
    assert_eq!(verdict(&room, &[], 1), "regressed");

    room.write(SKILL, good.replace("Sign off.", "Sign off, always."));
    assert_eq!(verdict(&room, &[], 0), "passed");
    room.write(SKILL, good.replace("Sign off.", "Be brief."));
    assert_eq!(verdict(&room, &["--accept"], 0), "accepted");
    assert_eq!(verdict(&room, &["--target", "90"], 1), "skipped");
    room.write(SKILL, good);
    assert_eq!(verdict(&room, &[], 0), "improved");
}

#[test]
fn a_skill_is_skipped_until_its_files_cases_or_model_change() {
    let room = room_with(&[("evals/scenarios/notes.yaml", CASES)]);
    verdict(&room, &[], 0);
    room.write(SKILL, room.read(SKILL).replace('\n', "\r\n"));
    let again = room.scripted(&["test"]).exits(0).json();
    assert_eq!((&again["skills"][0]["verdict"], &again["calls"]["agent"]), (&json!("skipped"), &json!(0)));

    assert_eq!(verdict(&room, &["--force"], 0), "passed");
    room.write(".agents/skills/a/references/new.md", "More.");
    assert_eq!(verdict(&room, &[], 0), "passed");
    room.write(".agents/skills/a/evals/scenarios/notes.yaml", CASES.replace("expected: hello", "expected: farewell"));
    assert_eq!(verdict(&room, &[], 0), "passed", "an edited case is not compared with its old self");
    assert!(
        room.run(&["test", "--model", "openai:worse"])
            .exits(1)
            .stdout
            .contains("the accepted result of openai:scripted")
    );
}

#[test]
fn a_dry_run_counts_the_calls_that_the_test_then_makes() {
    let evals = json!({"evals": [{"prompt": "Write a note.", "expectations": ["Is signed"]}]});
    let room = room_with(&[("evals/evals.json", &evals.to_string())]);
    let calls =
        |flags: &[&str]| room.scripted(&[&["test", "--trials", "1"], flags].concat()).exits(0).json()["calls"].take();
    let all = calls(&["--dry-run"]);
    assert_eq!((&all, &calls(&[])), (&json!({"agent": 2, "judge": 3, "author": 0}), &all));
    assert_eq!(calls(&["--dry-run"]), json!({"agent": 0, "judge": 0, "author": 0}));
    assert_eq!(calls(&["--dry-run", "--force"]), all);
}

#[test]
fn resuming_a_finished_test_shows_its_result_and_leaves_it_as_it_was() {
    let room = room_with(&[("evals/scenarios/notes.yaml", CASES)]);
    let first = room.scripted(&["test", "--junit", "junit.xml"]).exits(0).json();
    let junit = room.read("junit.xml");
    assert_eq!(room.run(&["resume", first["run"].as_str().unwrap(), "--json"]).exits(0).json(), first);
    assert_eq!(room.read("junit.xml"), junit);
}

#[test]
fn evals_json_is_read_under_both_names_of_its_list() {
    let evals = json!({"skill_name": "a", "evals": [
        {"id": 1, "prompt": "Write a note.", "expectations": ["Is signed"], "kind": "extra", "files": ["evals/to.txt"]},
        {"id": 2, "prompt": "Write a memo.", "assertions": ["Is signed", "Is warm"]},
        {"id": 3, "prompt": "Write a card.", "expected_output": "A signed card"},
    ]});
    let room = room_with(&[("evals/evals.json", &format!("\u{feff}{evals}")), ("evals/to.txt", "To the team")]);
    let report = room.scripted(&["test", "a", "--trials", "1"]).exits(0).json();
    assert_eq!([&report["skills"][0]["score"], &report["skills"][0]["without"]], [100.0, 0.0]);
    assert_eq!(report["calls"]["agent"], 6);
}

#[test]
fn bad_cases_are_refused_before_any_call() {
    let room = Room::new().model(|_| panic!("no call may be made"));
    room.with_skill("a", "", &[]).write("secret", "x");
    let refused = |problem: &str| assert_has(&room.scripted(&["test"]).exits(2).stderr.into(), &[problem]);
    refused("no skill here has cases");
    for (evals, problem) in [
        (r#"{"evals": [{"prompt": "p"}]}"#, "eval-1: it needs"),
        (r#"{"evals": [{"prompt": "p", "expectations": ["e"], "files": ["../../../secret"]}]}"#, "not a file inside"),
        ("{\"evals\": [\n{]}", "line 2"),
    ] {
        room.write(".agents/skills/a/evals/evals.json", evals);
        refused(problem);
    }
    room.write(SKILL, "---\nname: a\n---\n");
    refused("has no description");
}

#[test]
fn an_outage_is_neither_a_pass_nor_a_regression() {
    let room = room_with(&[("evals/scenarios/notes.yaml", CASES)]);
    verdict(&room, &[], 0);
    let accepted = room.read(".dojo/tests/a.json");
    let room =
        room.model(|call| if call.prompt.contains("Write a note") { ResponseTemplate::new(413) } else { writer(call) });
    assert_eq!(verdict(&room, &["--force", "--junit", "junit.xml"], 2), "unmeasured");
    assert_has(&room.read("junit.xml").into(), &[r#"failures="0" errors="1""#]);
    assert_eq!(room.read(".dojo/tests/a.json"), accepted);

    let room =
        room.model(|call| if call.prompt.contains("Write a note") { writer(call) } else { panic!("paid twice") });
    assert_eq!(room.run(&["resume", "--json"]).exits(0).json()["skills"][0]["verdict"], "passed");
    assert_has(&room.read("junit.xml").into(), &[r#"failures="0" errors="0""#]);
}

#[test]
fn a_description_that_stops_triggering_is_a_regression_and_needs_no_model() {
    let queries = r#"[{"query": "Count the zebra herd", "should_trigger": true}, {"query": "Bake bread", "should_trigger": false}]"#;
    let room = Room::new();
    let described = |text: &str| format!("---\nname: a\ndescription: {text}\n---\nBody.\n");
    room.with_skill("a", "", &[("evals/eval_queries.json", queries)]).write(SKILL, described("Counts a zebra herd."));
    assert!(room.run(&["test"]).exits(0).stdout.contains("triggers 2/2"));
    room.write(SKILL, described("Files tax returns."));
    assert!(room.run(&["test"]).exits(1).stdout.contains("\"Count the zebra herd\" goes to no skill"));
}

#[test]
fn regressions_come_last_and_known_misses_are_only_counted() {
    let room = Room::new();
    let describe = |name: &str, text: &str| {
        room.write(format!("lib/{name}/SKILL.md"), format!("---\nname: {name}\ndescription: {text}\n---\nBody.\n"));
    };
    let wants = |queries: &[&str]| {
        queries.iter().map(|query| json!({"query": query, "should_trigger": true})).collect::<Value>().to_string()
    };
    describe("a", "Counts a zebra herd.");
    describe("b", "Bakes sourdough bread.");
    describe("c", "Tunes pianos.");
    room.write("lib/a/evals/eval_queries.json", wants(&["Count the zebra herd"]));
    room.write("lib/b/evals/eval_queries.json", wants(&["Bake sourdough bread", "Fly kites"]));
    let miss = "wrong trigger: \"Fly kites\" goes to no skill; wanted b";
    assert_has(&room.run(&["test", "lib"]).exits(0).stdout.into(), &[miss, "2 accepted; 1 with no cases"]);
    assert!(room.run(&["test", "lib", "--verbose"]).exits(0).stdout.contains(miss));

    describe("a", "Files tax returns.");
    let shown = room.run(&["test", "lib", "--markdown", "test.md"]).exits(1).stdout;
    assert!(shown.trim_start().starts_with("passed b") && shown.contains("Not shown: 1 wrong trigger,"), "{shown}");
    for text in [shown, room.read("test.md")] {
        assert!(!text.contains("Fly kites"), "{text}");
        assert_has(&text.into(), &["goes to no skill; wanted a", "1 regressed (a), 1 passed; 1 with no cases"]);
    }
    assert_eq!(room.run(&["triggers", "lib", "--lexical", "--json"]).exits(0).json()["library"], 3);
    assert!(room.run(&["triggers", "a"]).exits(2).stderr.contains("--skill"));
}
