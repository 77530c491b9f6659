//! `dojo results`.

use serde_json::json;

use super::{EVAL, TRAIN, assert_has, desk, library, run_of};
use crate::room::Room;

const WITH_SKILL: [&str; 2] = ["--skill", "closer"];

#[test]
fn with_no_runs_it_says_how_to_make_one_and_has_nothing_to_report() {
    let room = Room::new();
    assert_has(&room.run(&["results"]).exits(0).stdout, &["No runs yet"]);
    assert_eq!(room.run(&["results", "--json"]).exits(0).json(), json!({"runs": []}));
    assert_has(&room.run(&["results", "commit-messages"]).exits(0).stdout, &["dojo train commit-messages"]);
    for (arguments, cause) in [
        (&["results", "--report"][..], "no result to report"),
        (&["results", "commit-mesages"], "did you mean `commit-messages`"),
        (&["results", "r-123"], "there is no run `r-123`"),
        (&["results", "--db", "typo.db"], "no such file"),
    ] {
        assert_has(&room.run(arguments).exits(2).stderr, &[cause]);
    }
    assert_eq!(std::fs::read_dir(room.project()).unwrap().count(), 0);
}

#[test]
fn a_run_shows_its_rules_and_failed_checks_and_has_the_json_of_its_command() {
    let room = desk();
    let trained = room.run(&[&TRAIN[..], &["--json", "--db", "own.db"]].concat()).exits(0).json();
    let run = trained["run"].as_str().unwrap();
    let shown = room.run(&["results", &run[..6], "--db", "own.db", "--json"]).exits(0).json();
    trained.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&shown[field], value, "{field}"));
    let effect = |bound: &str| format!("{:+.1}", trained["rules"][0]["effect"][bound].as_f64().unwrap());
    let text = room.run(&["results", run, "--db", "own.db"]).exits(0).stdout;
    assert_has(&text, &["proven", &format!("{} {} to {}", effect("mean"), effect("low"), effect("high"))]);

    let run = run_of(&room, &EVAL, &[]);
    assert_eq!(room.run(&["results", &run]).exits(0).stdout.matches("✗ Closes it").count(), 20);
    assert_eq!(room.run(&["results", &run, "--json", "-v"]).exits(0).json()["rollouts"].as_array().unwrap().len(), 20);
}

#[test]
fn a_trend_joins_only_like_runs_and_a_stopped_run_says_how_to_go_on() {
    let room = desk();
    let first = run_of(&room, &EVAL, &WITH_SKILL);
    run_of(&room, &EVAL, &[]);
    run_of(&room, &EVAL, &["--skill", "closer", "--sample", "3"]);
    room.write("closer/SKILL.md", room.read("closer/SKILL.md").replace("Close the ticket.", "Be kind."));
    let last = run_of(&room, &EVAL, &WITH_SKILL);
    room.run(&["eval", "desk", "-m", "openai:down", "-j", "openai:judge"]).exits(2);

    let history = room.run(&["results", "./courses/desk", "--json"]).exits(0).json();
    let trend = json!({"kind": "eval", "model": "openai:agent + skill", "scenarios": 20, "runs": [first, last], "scores": [100.0, 50.0]});
    assert_eq!(history["trends"], json!([trend]));
    let text = room.run(&["results", "desk", "--report", "desk.md"]).exits(0).stdout;
    assert_has(&text, &["5 runs", "unfinished", "100.0 → 50.0", "✗ Closes it"]);
    assert_has(&room.read("desk.md"), &["The model scores 50", "## History", &first]);
    let stopped = history["runs"][0]["run"].as_str().unwrap();
    assert_has(&room.run(&["results", stopped]).exits(0).stdout, &["no result", &format!("dojo resume {stopped}")]);
    assert_has(&room.run(&["results", &first, stopped]).exits(2).stderr, &["no result yet"]);
}

#[test]
fn two_runs_are_paired_on_the_scenarios_that_are_still_the_same() {
    let room = desk();
    let before = run_of(&room, &EVAL, &[]);
    let path = "courses/desk/scenarios/level-1.yaml";
    room.write(path, room.read(path).replace("About my parcel", "About another matter"));
    let after = run_of(&room, &EVAL, &WITH_SKILL);
    let compare = |old: &str, new: &str| room.run(&["results", old, new, "--json"]).exits(0).json();

    let compared = compare(&before, &after);
    let pairing = &compared["pairings"][0];
    assert_eq!((&pairing["verdict"], &pairing["gain"]["mean"]), (&json!("better"), &json!(50.0)));
    assert_eq!((&compared["edited"], pairing["scenarios"].as_array().unwrap().len()), (&json!(["parcel"]), 19));
    assert_eq!(compare(&after, &before)["pairings"][0]["verdict"], "worse");
    assert_eq!(compare(&after, &after)["pairings"][0]["verdict"], "tie");
    let text = room.run(&["results", &before, &after, "--report", "pair.md"]).exits(0).stdout;
    assert_has(&text, &["rose from 50.0 to 100.0", "1 scenario edited"]);
    assert_has(&room.read("pair.md"), &["+Close the ticket."]);

    room.write("courses/desk/course.yaml", room.read("courses/desk/course.yaml").replace("id: desk", "id: other"));
    let other = run_of(&room, &EVAL, &[]);
    assert_has(&room.run(&["results", &after, &other]).exits(2).stderr, &["measured different things"]);
}

#[test]
fn an_arena_is_paired_with_another_run_by_model() {
    let room = desk();
    let alone = run_of(&room, &EVAL, &WITH_SKILL);
    let arena =
        run_of(&room, &["arena", "desk", "--models", "openai:agent,openai:other", "-j", "openai:judge"], &WITH_SKILL);
    let pairings = room.run(&["results", &alone, &arena, "--json"]).exits(0).json()["pairings"].take();
    assert_eq!((pairings.as_array().unwrap().len(), &pairings[0]["name"]), (1, &json!("openai:agent + skill")));
    assert_has(&room.run(&["results", &arena, &arena]).exits(0).stdout, &["Of 4 in both runs, 0 did better"]);
    assert_has(&room.run(&["results", &arena]).exits(0).stdout, &["Head to head", "openai:other + skill"]);
}

#[test]
fn runs_that_play_no_course_are_listed_and_shown_too() {
    let room = library().model(|_| crate::room::say("The totals are right."));
    let triggers = run_of(&room, &["triggers", "--lexical", "--queries", "queries.jsonl"], &[]);
    let answer = run_of(&room, &["run", "check this invoice", "-m", "openai:agent"], &[]);
    assert_has(&room.run(&["results"]).exits(0).stdout, &[&triggers, "75.0", &answer, "answered"]);
    assert_has(&room.run(&["results", &triggers]).exits(0).stdout, &["Confusion matrix"]);
    assert_has(&room.run(&["results", &answer, "--report"]).exits(0).stdout, &["The totals are right."]);
    assert_eq!(room.run(&["results", &triggers, &triggers, "--json"]).exits(0).json()["pairings"][0]["after"], 75.0);
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_latest_report_to_the_browser() {
    use std::os::unix::fs::PermissionsExt;

    let room = desk();
    let (run, launcher) = (run_of(&room, &EVAL, &[]), room.project().join("bin/xdg-open"));
    room.write(&launcher, "#!/bin/sh\nprintf %s \"$1\" > opened.pipe\n");
    std::fs::set_permissions(&launcher, PermissionsExt::from_mode(0o755)).unwrap();
    // The launcher outlives the command, and reading a pipe waits for it.
    assert!(std::process::Command::new("mkfifo").arg(room.project().join("opened.pipe")).status().unwrap().success());
    let ran = room.command(&["results", "--open"]).env("PATH", launcher.parent().unwrap()).output().unwrap();
    assert!(ran.status.success(), "{ran:?}");
    let opened = room.read("opened.pipe");
    assert!(opened.ends_with(&format!("dojo-{run}.html")) && room.read(&opened).contains("The model scores 50"));
}

#[test]
fn every_hint_leads_back_to_the_database_that_was_named() {
    let room = desk();
    let shown = |command: &[&str]| room.run(&[command, &["--db", "own.db"]].concat()).exits(0).stdout;
    let mut text = shown(&EVAL) + &shown(&EVAL) + &shown(&["results"]) + &shown(&["results", "desk"]);
    let runs = room.run(&["results", "--db", "own.db", "--json"]).exits(0).json();
    text += &shown(&["results", runs["runs"][0]["run"].as_str().unwrap()]);
    let hints: Vec<&str> = text.lines().filter(|line| line.contains("dojo results r-")).collect();
    assert!(hints.len() >= 5 && hints.iter().all(|hint| hint.contains(" --db own.db")), "{text}");
}
