//! `code` scenarios, skills with scripts, and feedback, inside `eval` and `train`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::{command, from, play, playing, script};
use crate::room::{Room, say};

const FIX: &str = "
trigger: Make double() double.
files: [{path: src/lib.py, content: 'def double(n): return n'}]
assertions:
  - {type: file_content, path: src/lib.py, contains: '2 * n'}
  - {type: command_result, run: 'cd src && python3 -c \"import lib; print(lib.double(21))\"', contains: '42'}
";

fn course(room: &Room, scenario: &str) {
    room.write("courses/c/course.yaml", "id: c\nname: C\ndescription: Small jobs.\n")
        .write("courses/c/scenarios/one.yaml", scenario);
}

#[test]
fn a_code_scenario_is_scored_by_its_files_and_commands() {
    for (moves, score) in [(vec![command("echo 'def double(n): return 2 * n' > src/lib.py")], 100.0), (vec![], 0.0)] {
        let room = playing(moves);
        course(&room, FIX);
        assert_eq!(room.scripted(&["eval", "c", "--trials", "2"]).exits(0).json()["score"], score);
    }
}

#[test]
fn a_check_whose_program_is_missing_is_unscored() {
    let room = playing([]);
    course(&room, "trigger: Go.\nassertions: [{type: command_result, run: no-such-runner -q}]");
    let ran = room.scripted(&["eval", "c"]).exits(2);
    assert!(ran.json()["score"].is_null() && ran.stderr.contains("`no-such-runner`, which is not installed"));
}

#[test]
fn a_skills_scripts_run_in_eval() {
    let room = playing([script("scripts/answer.py", &[])]);
    course(&room, "trigger: What is it?\nassertions: [{type: response_equals, expected: '42'}]");
    room.with_skill("a", "", &[("scripts/answer.py", "print(6 * 7)")]);
    assert_eq!(room.scripted(&["eval", "c", "--skill", ".agents/skills/a"]).exits(0).json()["score"], 100.0);
}

#[test]
fn a_skills_scripts_run_in_training_for_a_model_that_writes_its_calls() {
    let room = Room::new().model(|call| match from(call, "user")[..] {
        [_, result] => say(result),
        _ if call.prompt.contains("<failure") => no_edits(),
        _ => say(json!({"tool_name": "run_script", "args": {"script": "scripts/answer.py"}})),
    });
    course(&room, "trigger: What is it?\nassertions: [{type: response_contains, expected: '42'}]");
    room.with_skill("c", "", &[("scripts/answer.py", "print(6 * 7)")]);
    assert_eq!(room.scripted(&["train", "c", "--rollouts", "12"]).json()["baseline"], 100.0);
}

#[test]
fn a_resumed_run_keeps_its_grants_and_pays_for_nothing_twice() {
    let (is_down, calls) = (Arc::new(AtomicBool::new(true)), Arc::new(AtomicUsize::new(0)));
    let (down, paid) = (is_down.clone(), calls.clone());
    let moves = [script("scripts/stamp.sh", &[]), command("echo $TOKEN $(cat note)")];
    let room = Room::new().env("TOKEN", "t0ken").model(move |call| {
        if from(call, "tool").len() == 1 && down.load(SeqCst) {
            return ResponseTemplate::new(413);
        }
        paid.fetch_add(1, SeqCst);
        play(call, &moves)
    });
    course(&room, "trigger: Go.\nassertions: [{type: response_contains, expected: t0ken kept}]");
    room.with_skill("a", "", &[("scripts/stamp.sh", "echo kept > note; echo $RANDOM$RANDOM")]);
    let run = room.scripted(&["eval", "c", "--skill", "a", "--allow-env", "a=TOKEN"]).exits(2).json()["run"].take();
    is_down.store(false, SeqCst);
    for _ in 0..2 {
        assert_eq!(room.run(&["resume", run.as_str().unwrap(), "--json"]).exits(0).json()["score"], 100.0);
        assert_eq!(calls.load(SeqCst), 3);
    }
}

fn no_edits() -> ResponseTemplate {
    say(json!({"description": "Answers questions on refunds. Use when asked about them.", "edits": []}))
}

/// A model that knows only what its skill says, and a course of greetings.
fn greeter(scenarios: usize) -> Room {
    let room = Room::new().model(|call| match call.prompt.contains("<failure") {
        true => no_edits(),
        false => say(format!("Hello. {}", from(call, "system")[0])),
    });
    let scenario = |number| {
        let words: Vec<_> = (0..8).map(|word| format!("w{number}x{word}")).collect();
        json!({"id": format!("s{number}"), "trigger": words.join(" "), "assertions": [{"type": "response_contains", "expected": "hello"}]})
    };
    course(&room, &Value::from_iter((0..scenarios).map(scenario)).to_string());
    room.with_skill("c", "", &[]);
    room
}

fn report_failures(room: &Room, count: usize) {
    let report =
        |number| json!({"skill": "c", "question": format!("Price{number}?"), "expected": "30 euros", "source": "user"});
    room.write(".dojo/feedback/c.jsonl", (0..count).map(|number| format!("{}\n", report(number))).collect::<String>());
}

#[test]
fn feedback_is_learned_by_the_next_train() {
    let room = greeter(1);
    room.run(&["feedback", "c", "How long is the refund window?", "--expected", "30 days"]).exits(0);
    let report = room.scripted(&["train", "c"]).json();
    assert!(room.read(report["candidate"].as_str().unwrap()).contains("30 days"));
}

#[test]
fn the_users_correction_is_installed_though_no_held_out_scenario_can_gain_from_it() {
    let room = greeter(50);
    room.run(&["feedback", "c", "How long is the refund window?", "--expected", "30 days"]).exits(0);
    room.run(&["feedback", "c", "How do you greet?", "--expected", "Hello"]).exits(0);
    let report = room.scripted(&["train", "c", "--rollouts", "24"]).exits(0).json();
    assert_eq!((&report["verdict"], &report["practice"]["corrected"]), (&json!("no-worse"), &json!(1)));
    assert!(report["practice"]["rollouts"].as_u64() <= Some(24));
    let skill = room.read(".agents/skills/c/SKILL.md");
    assert!(skill.contains("30 days") && !skill.contains("greet"), "{skill}");
    let history = room.run(&["history", "c"]).exits(0).stdout;
    assert!(!history.contains("the course changed"), "{history}");
}

#[test]
fn a_models_own_word_never_enters_a_skill_unproven() {
    let room = greeter(50);
    let report = json!({"skill": "c", "question": "Who may have a refund?", "expected": "Anyone", "source": "model"});
    room.write(".dojo/feedback/c.jsonl", report.to_string());
    room.scripted(&["train", "c", "--rollouts", "24"]).exits(0);
    assert!(!room.read(".agents/skills/c/SKILL.md").contains("Anyone"));
}

#[test]
fn feedback_has_no_say_in_what_is_held_out() {
    for size in [10, 20] {
        let split = |room: &Room| room.scripted(&["train", "c", "--rollouts", "12"]).json()["split"].take();
        let (plain, reported) = (split(&greeter(size)), greeter(size));
        report_failures(&reported, 30);
        if let Some(held_out) = plain["test"][0].as_str() {
            let near: Vec<_> = (0..8).map(|word| format!("w{}x{word}", &held_out[1..])).collect();
            reported.run(&["feedback", "c", &(near.join(" ") + " please"), "--expected", "hello"]).exits(0);
        }
        let reported = split(&reported);
        assert_eq!(reported["test"], plain["test"]);
        assert_eq!(reported["practice"].to_string().matches("feedback-").count(), 30);
    }
}

#[test]
#[cfg(feature = "local")]
fn feedback_that_needs_a_judge_does_not_stop_a_run_that_has_none() {
    let room = greeter(1);
    room.write(".agents/skills/c/references/unanswered.md", "- Do you ship to Norway?\n");
    let ran = room.run(&["train", "c", "--model", "local", "--dry-run"]).exits(0);
    assert!(ran.stderr.contains("for want of a --judge: 1 scenario"), "{}", ran.stderr);
}
