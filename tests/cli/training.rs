//! `train`, `eval` and `resume`.

#[cfg(unix)]
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
#[cfg(unix)]
use std::time::Duration;

use serde_json::json;
use wiremock::ResponseTemplate;

use crate::room::{Call, Room, call_tool, say};

pub const TRAIN: [&str; 8] =
    ["train", "desk", "--model", "openai:agent", "--author", "openai:author", "--rollouts", "30"];
pub const EVAL: [&str; 5] = ["eval", "desk", "--model", "openai:agent", "--json"];
const TOPICS: &str = "parcel invoice password refund voucher address warranty upgrade newsletter receipt \
                      discount delivery account booking licence printer battery manual subscription complaint";

pub fn with_course(room: Room) -> Room {
    let sign_off = "assertions:\n  - { type: response_contains, expected: cheers, description: Signs off }";
    room.write("courses/desk/course.yaml", format!("id: desk\nname: Desk\ndescription: Answer requests.\n{sign_off}"));
    let scenarios = TOPICS.split_whitespace().map(|topic| format!("- {{ id: {topic}, trigger: About my {topic} }}\n"));
    room.write("courses/desk/scenarios/level-1.yaml", scenarios.collect::<String>());
    room
}

pub fn pupil(call: &Call) -> ResponseTemplate {
    let edit = json!({"op": "add", "section": "Core Rules", "text": "End with cheers.", "fixes": [1]});
    match call.model.as_str() {
        "author" => {
            say(json!({"description": "Answers desk requests. Use when one comes in. Not for sales.", "edits": [edit]}))
        }
        _ if call.prompt.contains("End with cheers.") => say("Done, cheers"),
        _ => say("Done"),
    }
}

pub fn and<'a>(command: &[&'a str], more: &[&'a str]) -> Vec<&'a str> {
    [command, more].concat()
}

#[test]
fn train_names_another_agents_copy_that_it_leaves_behind() {
    let room = with_course(Room::new().model(pupil));
    assert!(!room.run(&TRAIN).exits(0).stderr.contains("earlier version"));
    room.run(&["install", "desk", "--host", "windsurf"]).exits(0);
    room.write(".agents/skills/desk/SKILL.md", "---\nname: desk\ndescription: Use at the desk.\n---\n- Be brief.\n");
    let trained = room.run(&and(&TRAIN, &["--json"])).exits(0);
    let run = trained.json()["run"].as_str().unwrap().to_owned();
    let advice = format!("still has an earlier version. To update it: dojo install {run} --skills .windsurf/skills");
    assert!(trained.stderr.contains(&advice), "{}", trained.stderr);
    assert_eq!(trained.stderr.matches("earlier version").count(), 1);
    room.run(&["install", &run, "--skills", ".windsurf/skills"]).exits(0);
    assert_eq!(room.read(".windsurf/skills/desk/SKILL.md"), room.read(".agents/skills/desk/SKILL.md"));
}

#[test]
fn train_installs_a_proven_skill_that_lints_clean_and_that_eval_confirms() {
    let room = with_course(Room::new().model(pupil));
    let report = room.run(&and(&TRAIN, &["--json"])).exits(0).json();
    assert_eq!(
        (&report["verdict"], &report["baseline"], &report["score"]),
        (&json!("proven"), &json!(0.0), &json!(100.0))
    );
    assert_eq!(report["installed"], ".agents/skills/desk/SKILL.md");
    assert_eq!(room.read(".agents/skills/desk/SKILL.md"), room.read(report["candidate"].as_str().unwrap()));
    assert_eq!((&report["cost"], &report["calls"]["judge"]), (&json!(null), &json!(0)));
    assert_eq!(room.run(&["lint", ".agents/skills/desk", "--json"]).exits(0).json()["findings"], json!([]));

    let compared = room.run(&and(&EVAL, &["--skill", ".agents/skills/desk", "--compare"])).exits(0).json();
    let ids: Vec<_> = compared["scenarios"].as_array().unwrap().iter().map(|scenario| scenario["id"].clone()).collect();
    assert_eq!((json!(ids), &compared["gain"]["mean"]), (report["split"]["test"].clone(), &json!(100.0)));

    let again = room.run(&TRAIN).exits(0);
    assert!(again.stdout.contains("already scores 100"), "{}", again.stdout);
}

#[test]
fn a_scenario_keeps_its_side_whatever_the_seed_and_whatever_is_added() {
    let room = with_course(Room::new().model(|_| say("cheers")));
    let first = room.run(&and(&TRAIN, &["--json"])).exits(0).json();
    let more =
        (0..30).map(|number| format!("- {{ id: extra-{number}, trigger: Question q{number}x on z{number}y }}\n"));
    room.write("courses/desk/scenarios/more.yaml", more.collect::<String>());
    let second = room.run(&and(&TRAIN, &["--json", "--seed", "5"])).exits(0).json();
    for side in ["practice", "test"] {
        let later = second["split"][side].as_array().unwrap();
        assert!(first["split"][side].as_array().unwrap().iter().all(|id| later.contains(id)));
    }
}

#[test]
fn a_skill_that_dojo_md_left_for_another_model_is_pointed_out_and_can_be_started_from() {
    let (room, old) = (with_course(Room::new().model(pupil)), ".claude/skills/desk/openai--gpt-4o");
    room.write(format!("{old}/SKILL.md"), "---\nname: desk\ndescription: Use at the desk.\n---\nEnd with cheers.\n");
    assert!(room.run(&and(&TRAIN, &["--dry-run"])).exits(0).stderr.contains(&format!("dojo install {old}")));
    assert!(room.run(&["lint"]).exits(1).stdout.contains("one folder up"));
    room.run(&["install", old]).exits(0);
    assert!(room.run(&TRAIN).exits(0).stdout.contains("already scores 100"));
}

#[test]
fn a_missed_target_exits_1() {
    let room = with_course(Room::new().model(|call| if call.model == "author" { pupil(call) } else { say("Done") }));
    let ran = room.run(&and(&["retrain"], &TRAIN[1..])).exits(1);
    assert!(ran.stdout.contains("target of 90 was missed") && ran.stdout.contains("Signs off"), "{}", ran.stdout);
    room.run(&and(&EVAL, &["--target", "1"])).exits(1);
}

#[test]
fn bad_input_is_refused_before_any_call() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    let room = with_course(Room::new().model(move |_| say(counter.fetch_add(1, Ordering::Relaxed))));
    room.write(
        "dojo.toml",
        "[prices]\n\"openai:agent\" = { input = 10, output = 50 }\n\"openai:author\" = { input = 10, output = 50 }",
    );
    for (args, cause) in [
        (vec!["train", "dask", "-m", "openai:agent"], "desk"),
        (and(&TRAIN, &["--level", "4"]), "no level 4"),
        (and(&TRAIN[..6], &["--rollouts", "3"]), "nothing can be learned"),
        (and(&TRAIN, &["--max-cost", "0.05"]), "too small to learn"),
        (and(&TRAIN, &["--prune"]), "needs a skill"),
        (and(&EVAL, &["--max-cost", "0.05"]), "over --max-cost"),
        (vec!["train", "desk", "-m", "openai:unpriced", "--max-cost", "5"], "price of openai:unpriced"),
        (vec!["resume"], "no run is waiting"),
    ] {
        let ran = room.run(&args).exits(2);
        assert!(ran.stderr.contains(cause), "{args:?}: {}", ran.stderr);
    }
    let estimate = room.run(&and(&TRAIN, &["--dry-run", "--json"])).exits(0).json();
    assert!(estimate["cost"].as_f64() > Some(1.0) && estimate["calls"]["agent"].as_u64() > Some(30));
    assert_eq!(calls.load(Ordering::Relaxed), 0);
    assert!(!room.project().join(".dojo").exists());
}

#[test]
fn max_cost_leaves_enough_for_the_final_test() {
    // Replies are far dearer than the estimate, and rules never settle, so only the money ends practice.
    let rules = AtomicUsize::new(0);
    let room = with_course(Room::new().model(move |call| {
        let text = format!("End with cheers. Way w{0}a w{0}b w{0}c w{0}d.", rules.fetch_add(1, Ordering::Relaxed));
        let content = match call.model.as_str() {
            "author" => json!({"edits": [{"op": "add", "text": text, "fixes": [1]}]}).to_string(),
            _ if call.prompt.contains("cheers") && call.body["seed"].as_u64().unwrap() % 2 == 0 => "cheers".into(),
            _ => "Done".into(),
        };
        let choices = json!([{"message": {"content": content}, "finish_reason": "stop"}]);
        ResponseTemplate::new(200)
            .set_body_json(json!({"choices": choices, "usage": {"prompt_tokens": 0, "completion_tokens": 1000}}))
    }));
    room.write(
        "dojo.toml",
        "[prices]\n\"openai:agent\" = { input = 0, output = 10 }\n\"openai:author\" = { input = 0, output = 10 }",
    );
    let report = room.run(&and(&TRAIN[..6], &["--rollouts", "400", "--max-cost", "0.8", "--json"])).exits(0).json();
    assert!(report["cost"].as_f64() <= Some(0.8) && report["gain"].is_object(), "{report}");
    assert_eq!(report["practice"]["stopped"], "budget");
}

#[test]
fn eval_counts_a_fault_apart_and_resume_retries_only_that() {
    let (mended, calls) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    let (is_mended, counter) = (mended.clone(), calls.clone());
    let room = with_course(Room::new().model(move |call| {
        counter.fetch_add(1, Ordering::Relaxed);
        let too_long = json!({"error": {"code": "context_length_exceeded", "message": "too long"}});
        match call.prompt.contains("printer") && !is_mended.load(Ordering::Relaxed) {
            true => ResponseTemplate::new(400).set_body_json(too_long),
            false => say("cheers"),
        }
    }));
    let ran = room.run(&EVAL).exits(2);
    let report = ran.json();
    assert_eq!((&report["score"], &report["scored"], &report["unscored"]), (&json!(100.0), &json!(19), &json!(1)));
    assert!(ran.stderr.contains(&format!("dojo resume {}", report["run"].as_str().unwrap())));

    mended.store(true, Ordering::Relaxed);
    calls.store(0, Ordering::Relaxed);
    room.write("courses/desk/course.yaml", "broken since");
    let resumed = room.run(&["resume", "--json"]).exits(0).json();
    assert_eq!(
        (&resumed["scored"], &resumed["calls"]["agent"], calls.load(Ordering::Relaxed)),
        (&json!(20), &json!(20), 1)
    );
}

/// Stops a training run with `signal` while its 21st call is in flight, then resumes it.
#[cfg(unix)]
fn stop_and_resume(signal: &str) -> String {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    let room = with_course(Room::new().model(move |call| {
        pupil(call).set_delay(Duration::from_secs(if counter.fetch_add(1, Ordering::Relaxed) == 20 { 600 } else { 0 }))
    }));
    let child = room.command(&and(&TRAIN, &["--jobs", "1"])).stderr(Stdio::piped()).spawn().unwrap();
    while calls.load(Ordering::Relaxed) <= 20 {
        std::thread::sleep(Duration::from_millis(10));
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    let stopped = child.wait_with_output().unwrap();

    let report = room.run(&["resume", "--json"]).exits(0).json();
    let counted = report["calls"]["agent"].as_u64().unwrap() + report["calls"]["author"].as_u64().unwrap();
    assert_eq!((&report["verdict"], calls.load(Ordering::Relaxed) as u64), (&json!("proven"), counted + 1));
    String::from_utf8(stopped.stderr).unwrap()
}

#[test]
#[cfg(unix)]
fn after_kill_9_only_the_call_in_flight_is_repeated() {
    stop_and_resume("KILL");
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_the_way_back() {
    assert!(stop_and_resume("INT").contains("To carry on: dojo resume r-"));
}

#[test]
fn the_judge_sees_the_real_change_of_state_and_a_simulated_user_talks_back() {
    let room = Room::new().model(|call| match call.model.as_str() {
        "judge" => {
            let cancelled = call.prompt.contains(r#"status: "open" -> "cancel"#);
            say(json!({"verdicts": [{"id": 1, "reason": "", "score": if cancelled { 75 } else { 0 }}]}))
        }
        "user" => say(json!({"message": "It is A1.", "done": call.prompt.contains("Cancelled")})),
        _ if call.body["messages"].as_array().unwrap().last().unwrap()["role"] == "tool" => say("Cancelled."),
        _ if call.prompt.contains("It is A1.") => call_tool("shop_orders_cancel", &json!({"id": "A1"})),
        _ => say("Which order?"),
    });
    room.write("courses/desk/course.yaml", "id: desk\nname: Desk\ndescription: Cancel orders.");
    let scenario = "trigger: Cancel my order.\nstate: { orders: [{ id: A1, status: open }] }\n\
        user: { goal: Cancel it, facts: [The order is A1.] }\nassertions:\n\
        - { type: api_called, tool: shop_orders_cancel }\n- { type: state_changed, expected: The order is cancelled }";
    room.write("courses/desk/scenarios/cancel.yaml", scenario);
    let report = room
        .run(&and(&EVAL, &["--judge", "openai:judge", "--user-model", "openai:user", "--trials", "2"]))
        .exits(0)
        .json();
    assert_eq!((&report["score"], &report["pass_k"]), (&json!(100.0), &json!(1.0)));
    assert_eq!(report["calls"], json!({"agent": 6, "judge": 3, "author": 0, "user": 4}));
}
