//! Whole runs in which the calling agent has a part.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::{CRITERION, Client, pupil, steps, verdict, with_desk};
use crate::room::{Room, say};

fn served() -> Room {
    with_desk(Room::new().model(|call| say(pupil(&call.prompt))))
}

#[test]
fn a_run_with_no_key_installs_a_self_assessed_skill_and_says_how_to_confirm_it() {
    let room = with_desk(Room::new());
    let mut client = Client::new(&room);
    let report = client.complete("dojo_autopilot", json!({"course_id": "desk", "previous_scores": [99]}));
    assert_eq!((&report["verdict"], &report["target"]), (&json!("self-assessed"), &json!(90.0)));
    assert!(report["gain"]["low"].as_f64() > Some(30.0), "{report}");
    assert_eq!(report["installed"], ".claude/skills/desk/SKILL.md");
    assert_eq!(client.call("dojo_results", json!({"course_id": "desk"}))["latest"], report);
    let skill = client.call("dojo_skill", json!({"course_id": "desk"}));
    assert_eq!(skill["skill"], room.read(".claude/skills/desk/SKILL.md"));
    assert_eq!((&skill["evidence"]["run"], &skill["path"]), (&report["run"], &report["installed"]));

    let command = report["confirm"].as_str().unwrap().replace("--model claude-code", "--model openai:other --json");
    let room = room.model(|call| say(pupil(&call.prompt)));
    let confirmed = room.run(&command.split(' ').skip(1).collect::<Vec<_>>()).exits(0).json();
    assert!(confirmed["gain"]["low"].as_f64() > Some(0.0));
}

#[test]
fn a_submission_can_bring_the_next_batch_but_not_past_a_refusal() {
    let room = with_desk(Room::new());
    let mut client = Client::new(&room);
    let first = client.call("dojo_train", json!({"course_id": "desk"}));
    let id = &steps(&first["batch"])[0]["session_id"];
    let submit = |score| json!({"session_id": id, "response": verdict(score), "then_next": true});
    client.refuses("dojo_submit", submit(101), "still open");
    let second = client.call("dojo_submit", submit(0));
    assert_eq!((&second["batch"]["role"], &second), (&json!("play"), &client.next(&first["run"])));
}

#[test]
fn the_same_replies_give_the_same_report_as_on_the_command_line() {
    let (by_hand, over_mcp) = (served(), with_desk(Room::new()));
    let flags =
        ["--model", "openai:a", "--judge", "openai:a", "--rollouts", "40", "--trials", "2", "--seed", "3", "--json"];
    let expected = by_hand.run(&[&["train", "desk"], &flags[..]].concat()).exits(0).json();
    let arguments = json!({"course_id": "desk", "rollouts": 40, "trials": 2, "seed": 3, "delegate": true});
    let run = Client::new(&over_mcp).complete("dojo_train", arguments)["run"].take();
    let found = over_mcp.run(&["resume", run.as_str().unwrap(), "--json"]).exits(0).json();

    assert_eq!((&expected["verdict"], &found["verdict"]), (&json!("proven"), &json!("self-assessed")));
    let of_the_models = ["run", "models", "verdict", "candidate", "installed", "cost", "usage"];
    for (key, value) in expected.as_object().unwrap().iter().filter(|(key, _)| !of_the_models.contains(&key.as_str())) {
        assert_eq!(&found[key], value, "{key}");
    }
    assert_eq!(over_mcp.read(".claude/skills/desk/SKILL.md"), by_hand.read(".agents/skills/desk/SKILL.md"));
}

#[test]
fn a_server_that_is_killed_after_every_answer_loses_nothing() {
    let (steady, shaky) = (with_desk(Room::new()), with_desk(Room::new()));
    let arguments = json!({"course_id": "desk", "rollouts": 12});
    let expected = Client::new(&steady).complete("dojo_train", arguments.clone());
    let mut result = Client::new(&shaky).call("dojo_train", arguments);
    while result["status"] != "finished" {
        // These ids were handed out by the server before.
        Client::new(&shaky).answer(&result["batch"], pupil);
        let mut client = Client::new(&shaky);
        client.answer(&result["batch"], pupil);
        result = client.next(&result["run"]);
    }
    for key in ["score", "gain", "rules", "calls", "installed"] {
        assert_eq!(result[key], expected[key], "{key}");
    }
}

#[test]
fn criteria_stay_hidden_until_every_rollout_in_play_is_answered() {
    let room = with_desk(Room::new());
    let mut client = Client::new(&room);
    let run = client.call("dojo_eval", json!({"course_id": "desk", "sample": 3, "trials": 2}))["run"].take();
    let mut result = client.work_until(&run, |result| result["batch"]["role"] == "play");
    let mut played = 0;
    while result["batch"]["role"] == "play" {
        let others = [
            client.call("dojo_results", json!({"session_id": run})),
            client.call("dojo_preview", json!({"course_id": "desk"})),
        ];
        assert!(!json!([&result, others]).to_string().contains(CRITERION));
        let requests: BTreeSet<String> =
            steps(&result["batch"]).iter().map(|step| step["messages"].to_string()).collect();
        assert_eq!(requests.len(), steps(&result["batch"]).len(), "two trials of a scenario share a batch");
        client.call("dojo_submit", json!({"session_id": steps(&result["batch"])[0]["session_id"], "response": "Hi"}));
        (played, result) = (played + 1, client.next(&run));
    }
    assert!(played == 6 && result.to_string().contains(CRITERION));

    let report = client.work_until(&run, |_| false);
    assert_eq!((&report["scored"], &report["self_assessed"]), (&json!(6), &json!(true)));
    assert_eq!(report["scenarios"][2]["failed"][0]["check"], "Signs off");
    assert!(!room.project().join(".claude").exists());
}

#[test]
fn a_leader_sees_only_ids_and_each_subagent_may_have_a_server_of_its_own() {
    let room = with_desk(Room::new());
    let mut client = Client::new(&room);
    let mut result = client.call("dojo_train", json!({"course_id": "desk", "delegate": true}));
    while result["status"] != "finished" {
        assert!(!result.to_string().contains("About my"));
        for batch in result["batches"].as_array().into_iter().flatten() {
            let mut subagent = Client::new(&room);
            let fetched = subagent.call("dojo_steps", json!({"session_ids": batch["session_ids"]}));
            assert_eq!(steps(&fetched["batch"]).len(), batch["session_ids"].as_array().unwrap().len());
            subagent.answer(&fetched["batch"], pupil);
        }
        result = client.call("dojo_next", json!({"session_id": result["run"], "delegate": true}));
    }
    assert_eq!(result["installed"], ".claude/skills/desk/SKILL.md");
}

#[test]
fn roles_can_be_mixed_and_only_a_test_without_the_caller_proves_anything() {
    for (mut arguments, own_role, verdict) in [
        (json!({"judge": "openai:a"}), Some("play"), "self-assessed"),
        (json!({"model": "openai:a", "judge": "self", "author": "openai:a"}), Some("judge"), "self-assessed"),
        (json!({"model": "openai:a", "author": "self"}), Some("author"), "proven"),
        (json!({"mode": "headless"}), None, "proven"),
    ] {
        let room = served().env("DOJO_MODEL", "openai:a");
        let mut client = Client::new(&room);
        (arguments["course_id"], arguments["rollouts"]) = ("desk".into(), 24.into());
        let run = client.call("dojo_train", arguments)["run"].take();
        let report = client.work_until(&run, |result| result["batch"]["role"].as_str() != own_role);
        assert_eq!(report["verdict"], verdict, "{report}");
    }
}

#[test]
fn a_key_and_a_default_model_are_not_used_unasked() {
    let room = with_desk(Room::new().model(|_| ResponseTemplate::new(401)));
    room.write(
        "dojo.toml",
        ["model", "judge", "author", "test_judge"].map(|role| format!("{role} = 'openai:a'\n")).concat(),
    );
    let report = Client::new(&room).complete("dojo_train", json!({"course_id": "desk", "rollouts": 12}));
    assert_eq!(report["verdict"], "self-assessed");
}

#[test]
fn a_halted_run_says_why_and_how_to_go_on() {
    let room = with_desk(Room::new().model(|_| ResponseTemplate::new(401)));
    let mut client = Client::new(&room);
    client.refuses("dojo_train", json!({"course_id": "desk", "judge": "openai:a"}), "call dojo_next");

    let lenient = client.call("dojo_train", json!({"course_id": "desk"}));
    client.answer(&lenient["batch"], |_| verdict(100).to_string());
    client.refuses("dojo_next", json!({"session_id": lenient["run"]}), "passed a control answer");
    drop(client);
    assert!(room.run(&["resume"]).exits(2).stderr.contains("dojo_next"));
}

#[test]
fn a_run_left_by_an_agent_hides_no_other_from_resume_and_its_judge_cannot_be_asked_again() {
    let room = with_desk(Room::new().model(|_| ResponseTemplate::new(401)));
    room.run(&["eval", "desk", "--model", "openai:a"]).exits(2);
    let mut client = Client::new(&room);
    let judged = client.complete("dojo_eval", json!({"course_id": "desk", "sample": 2}))["run"].take();
    client.call("dojo_train", json!({"course_id": "desk"}));
    drop(client);
    let room = room.model(|call| say(pupil(&call.prompt)));
    assert_eq!(room.run(&["resume", "--json"]).exits(0).json()["scored"], 20);
    assert!(room.run(&["calibrate", judged.as_str().unwrap()]).exits(2).stderr.contains("--judge or --labels"));
}

#[test]
fn tools_and_a_simulated_user_work_across_a_restart() {
    let room = Room::new();
    room.write("courses/shop/course.yaml", "id: shop\nname: Shop\ndescription: Cancel orders.");
    let scenario = "trigger: Cancel my order.\nstate: { orders: [{ id: A1, status: open }] }\n\
        user: { goal: Cancel it, facts: [The order is A1.] }\nassertions:\n\
        - { type: api_called, tool: shop_orders_cancel, params: { id: A1 } }";
    room.write("courses/shop/scenarios/cancel.yaml", scenario);
    let mut client = Client::new(&room);
    let first = client.call("dojo_eval", json!({"course_id": "shop"}));
    let id = |result: &Value| steps(&result["batch"])[0]["session_id"].clone();
    client.answer(&first["batch"], |_| "Which order?".into());

    let user = client.next(&first["run"]);
    let silent =
        client.call("dojo_submit", json!({"session_id": id(&user), "response": {"message": "", "done": false}}));
    let again = &silent["continues"][0]["step"]["session_id"];
    client.call("dojo_submit", json!({"session_id": again, "response": {"message": "It is A1.", "done": false}}));

    let step = id(&client.next(&first["run"]));
    client.refuses("dojo_tool", json!({"session_id": step, "tool": "rm"}), "shop_orders_cancel");
    let cancel = json!({"session_id": step, "tool": "shop_orders_cancel", "params": {"id": "A1"}});
    assert_eq!(client.call("dojo_tool", cancel)["result"]["id"], "A1");

    drop(client);
    let mut client = Client::new(&room);
    let get = |order| json!({"session_id": step, "tool": "shop_orders_get", "params": {"id": order}});
    let results = client.call("dojo_tool", json!({"calls": [get("A1"), get("B2")]}))["results"].take();
    assert!(
        results[0]["result"]["status"].as_str().unwrap().starts_with("cancel") && !results[1]["tool_error"].is_null()
    );
    client.call("dojo_submit", json!({"session_id": step, "response": "Cancelled."}));
    let user = client.next(&first["run"]);
    client.answer(&user["batch"], |_| json!({"message": "", "done": true}).to_string());
    assert_eq!(client.next(&first["run"])["score"], 100.0);
}

#[test]
fn a_step_allows_as_many_uses_of_its_tools_as_the_description_says() {
    let room = Room::new();
    let mut client = Client::new(&room);
    let first = client.call("dojo_eval", json!({"course_id": "stripe-refunds", "sample": 1}));
    let run = client.work_until(&first["run"], |result| result["batch"]["role"] == "play");
    let list = json!({"session_id": steps(&run["batch"])[0]["session_id"], "tool": "stripe_charges_list"});
    (0..9).for_each(|_| drop(client.call("dojo_tool", list.clone())));
    client.refuses("dojo_tool", list, "all its turns");
    assert_eq!(client.next(&run["run"])["score"], 0.0);
}

#[test]
fn max_iterations_limits_an_autopilots_practice() {
    let practised = |arguments| {
        let room = with_desk(Room::new());
        Client::new(&room).complete("dojo_autopilot", arguments)["practice"]["rollouts"].as_u64().unwrap()
    };
    assert!(practised(json!({"course_id": "desk", "max_iterations": 1})) < practised(json!({"course_id": "desk"})));
}
