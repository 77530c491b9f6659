//! `generate`.

pub mod author;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use self::author::{LESSON, step};
use crate::room::{Call, Ran, Room, call_tool, say};

/// The step and the text of each call so far.
#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<(&'static str, String)>>>);

impl Log {
    fn of(&self, wanted: &str) -> Vec<String> {
        self.0.lock().unwrap().iter().filter(|(step, _)| *step == wanted).map(|(_, text)| text.clone()).collect()
    }
}

/// A room whose author's replies pass through `meddle`.
fn studio(meddle: impl Fn(&Call, &mut Value) + Send + Sync + 'static) -> (Room, Log) {
    let log = Log::default();
    let seen = log.clone();
    let room = Room::new().model(move |call| {
        seen.0.lock().unwrap().push((step(call), call.prompt.clone()));
        let mut reply = author::reply(call);
        meddle(call, &mut reply);
        say(reply)
    });
    (room, log)
}

fn generate(room: &Room, arguments: &[&str]) -> Ran {
    room.run(&[&["generate", "--model", "openai:agent", "--author", "openai:author", "--json"], arguments].concat())
}

#[track_caller]
fn assert_clean(room: &Room, course: &str, scenarios: usize) {
    let report = room.run(&["check", course, "--json"]).exits(0).json();
    let is_note = |finding: &Value| finding["severity"] == "note";
    assert!(
        report["findings"].as_array().unwrap().iter().all(is_note) && report["scenarios"] == scenarios,
        "{report:#}"
    );
}

#[test]
fn a_default_course_takes_seven_calls_passes_check_and_trains() {
    let room = Room::new().model(|call| match (step(call), call.prompt.contains(LESSON)) {
        ("play", true) if call.prompt.contains("extended") => say("Happy reading."),
        ("play", true) => call_tool("extendLoan", &json!({"id": "007", "days": 9})),
        _ if call.model == "tutor" => say(json!({"description": "Extends loans. Use when asked to.", "edits": []})),
        _ => say(author::reply(call)),
    });
    let report = generate(&room, &["Extend loans"]).exits(0).json();
    let course = &report["courses"][0];
    assert_eq!((&report["calls"]["author"], &report["calls"]["agent"]), (&json!(7), &json!(10)));
    assert_eq!(course["levels"], json!({"1": 10, "2": 10, "3": 10, "4": 10, "5": 10}));
    assert_eq!((&course["path"], &course["difficulty"]["score"]), (&json!("./courses/loans"), &json!(0.0)));
    assert_eq!(room.run(&["check", "loans", "--json"]).exits(0).json()["findings"], json!([]));
    let trained =
        room.run(&["train", "loans", "-m", "openai:agent", "--author", "openai:tutor", "--rollouts", "40", "--json"]);
    assert_eq!(trained.exits(0).json()["verdict"], "proven");
}

#[test]
fn flawed_scenarios_are_repaired_and_hopeless_or_repeated_ones_replaced() {
    let (room, log) = studio(|call, reply| {
        for scenario in reply.get_mut("scenarios").and_then(Value::as_array_mut).into_iter().flatten() {
            match (scenario["id"].as_str().unwrap(), step(call)) {
                ("some-case-2", "write") => scenario["reference"]["reply"] = "Bye.".into(),
                ("some-case-3", "write") => scenario["trigger"] = "Hi, [name] here".into(),
                ("some-case-4", _) => scenario["assertions"][0]["path"] = "loanz".into(),
                ("some-case-6", _) => scenario["trigger"] = "Extend somecase5a somecase5b somecase5c: #1!".into(),
                _ => {}
            }
        }
    });
    let course = &generate(&room, &["Loans", "-l", "3", "-s", "4", "--skip-validate"]).exits(0).json()["courses"][0];
    assert_eq!(
        (&course["scenarios"], &course["repaired"], &course["difficulty"]),
        (&json!(12), &json!(2), &json!(null))
    );
    let dropped = course["dropped"].to_string();
    assert!(
        dropped.contains("nearly the same as `some-case-5`") && dropped.contains("did you mean `loans`?"),
        "{dropped}"
    );
    assert!(log.of("repair")[0].contains("failing \"Signs off") && log.of("play").is_empty());
    assert_clean(&room, "loans", 12);
}

#[test]
fn a_design_whose_tools_do_not_work_is_asked_for_again() {
    let (room, log) = studio(|call, reply| {
        if step(call) == "design" && !call.prompt.contains("could not be used") {
            reply["tools"][0]["writes"][0]["with"]["extended"] = "{{ args.dayz }}".into();
        }
    });
    generate(&room, &["Loans", "-s", "1"]).exits(0);
    assert!(log.of("design")[1].contains("did you mean `days`?"));
}

#[test]
fn a_sample_that_is_aced_brings_a_harder_design() {
    let room = Room::new().model(|call| match step(call) {
        "play" if call.prompt.contains("strict") => say("No."),
        "play" if call.prompt.contains("extended") => say("Happy reading."),
        "play" => call_tool("extendLoan", &json!({"id": "007", "days": 9})),
        "design" if call.prompt.contains("</too-easy>") => {
            say(author::design().to_string().replace("a library", "a strict library"))
        }
        _ => say(author::reply(call)),
    });
    let ran = generate(&room, &["Loans", "-s", "3"]).exits(0);
    assert!(
        ran.stderr.contains("scored 100 with no skill") && room.read("courses/loans/course.yaml").contains("strict")
    );
    assert_eq!(ran.json()["courses"][0]["difficulty"]["too_easy"], false);
}

#[test]
fn too_little_that_is_usable_writes_nothing_and_exits_2() {
    for broken in ["design", "outline", "write"] {
        let (room, _) = studio(move |call, reply| {
            if step(call) == broken {
                *reply = "Sorry, I cannot.".into();
            }
        });
        let ran = generate(&room, &["Loans", "-s", "2"]).exits(2);
        assert!(ran.stderr.contains("nothing was written") && ran.stderr.contains("no JSON object"), "{}", ran.stderr);
        assert_eq!(room.project().join("courses").read_dir().unwrap().count(), 0);
    }
}

#[test]
fn no_course_is_overwritten_or_hidden_and_no_id_leaves_the_folder() {
    let (room, _) = studio(|call, reply| {
        if step(call) == "design" && call.prompt.contains("Commits") {
            reply["id"] = "../../Commit Messages".into();
        }
    });
    room.write("courses/loans/notes.txt", "mine")
        .write("jobs.txt", "\u{feff}# jobs\r\nLoans\r\n\r\nloans\r\nCommits\r\n");
    let report = generate(&room, &["unused", "--batch", "jobs.txt", "-s", "3"]).exits(0).json();
    let ids: Vec<_> = report["courses"].as_array().unwrap().iter().map(|course| &course["id"]).collect();
    assert_eq!(ids, ["loans-2", "commit-messages-2"]);
    assert_eq!(room.project().join("courses/loans").read_dir().unwrap().count(), 1);
    assert!(room.read("courses/loans-2/course.yaml").starts_with("id: loans-2\n"));
    assert_clean(&room, "commit-messages-2", 15);
}

#[test]
fn bad_input_and_dry_runs_call_no_model() {
    let (room, log) = studio(|_, _| {});
    room.write("courses/taken/course.yaml", "id: taken")
        .write("empty.md", " \n")
        .write("a.pdf", "%PDF")
        .write("a.md", "Rule");
    room.write("long.md", "rule\n".repeat(90_000)).write("dojo.toml", "[prices]\nauthor = { input = 5, output = 25 }");
    for (arguments, cause) in [
        (&[" "][..], "say what the course is to teach"),
        (&["x", "--id", "taken"], "use --extend"),
        (&["x", "--id", "../up"], "cannot be an id"),
        (&["x", "-l", "0"], "from 1 to 10"),
        (&["x", "-s", "4000000000"], "1 to 1000 scenarios"),
        (&["x", "-o", "a.md"], "cannot write in"),
        (&["x", "--from", "gone.md"], "cannot read gone.md"),
        (&["x", "--from", "empty.md"], "no text"),
        (&["x", "--from", "a.pdf"], "as text or Markdown"),
        (&["x", "--from", "long.md"], "limit of 400000"),
        (&["--batch", "empty.md"], "has 0 descriptions"),
        (&["--extend", "commit-messages", "--from", "a.md"], "only give it tickets"),
        (&["x", "--max-cost", "5"], "needs every model's price"),
        (&["x", "--skip-validate", "--max-cost", "0.1"], "would cost about"),
    ] {
        let ran = generate(&room, arguments).exits(2);
        assert!(ran.stderr.contains(cause), "{arguments:?}: {}", ran.stderr);
    }
    let estimate = generate(&room, &["x", "--dry-run", "--skip-validate"]).exits(0).json();
    assert!(estimate["calls"]["author"] == 9 && estimate["cost"].as_f64() > Some(0.5), "{estimate}");
    assert!(log.0.lock().unwrap().is_empty());
}

#[test]
fn a_course_that_cannot_be_saved_is_not_paid_for_twice() {
    let (room, log) = (Room::new(), Log::default());
    let (output, seen) = (room.project().join("courses"), log.clone());
    // A file in the folder's place fails the last write, as a full disk would.
    let room = room.model(move |call| {
        seen.0.lock().unwrap().push((step(call), call.prompt.clone()));
        _ = std::fs::remove_dir(&output).and_then(|()| std::fs::write(&output, ""));
        say(author::reply(call))
    });
    let stderr = generate(&room, &["Loans", "-s", "4", "--db", "own.db"]).exits(2).stderr;
    assert!(stderr.contains("Nothing paid for is lost") && stderr.trim_end().ends_with("--db own.db"), "{stderr}");
    let paid = log.0.lock().unwrap().len();
    std::fs::remove_file(room.project().join("courses")).unwrap();
    room.run(&["resume", "--db", "own.db"]).exits(0);
    assert_eq!(log.0.lock().unwrap().len(), paid);
    assert_clean(&room, "loans", 20);
}

#[test]
fn a_stopped_run_resumes_without_asking_anything_twice() {
    let (log, down) = (Log::default(), Arc::new(AtomicBool::new(true)));
    let (seen, is_down) = (log.clone(), down.clone());
    let room = Room::new().model(move |call| {
        if step(call) == "play" && is_down.load(Ordering::Relaxed) {
            return ResponseTemplate::new(401);
        }
        seen.0.lock().unwrap().push((step(call), call.prompt.clone()));
        say(author::reply(call))
    });
    assert!(generate(&room, &["Loans", "-s", "4"]).exits(2).stderr.contains("dojo resume"));
    down.store(false, Ordering::Relaxed);
    let report = room.run(&["resume", "--json"]).exits(0).json();
    assert_eq!(["design", "outline", "write"].map(|step| log.of(step).len()), [1, 1, 2]);
    assert_eq!(room.run(&["resume", report["run"].as_str().unwrap(), "--json"]).exits(0).json(), report);
    assert_clean(&room, "loans", 20);
}

#[test]
fn material_reaches_the_author_in_bounded_requests_and_people_reach_no_one() {
    let (room, log) = studio(|_, _| {});
    let days = json!({"name": "days", "in": "query", "schema": {"type": "integer", "maximum": 61}});
    let id = json!({"name": "id", "in": "path", "schema": {"type": "string"}});
    let operation = json!({"operationId": "extendLoan", "summary": "The real one.", "parameters": [id, days]});
    room.write(
        "api.json",
        json!({"openapi": "3.0.0", "paths": {"/loans/{id}/extend": {"post": operation}}}).to_string(),
    );
    room.write("skill/SKILL.md", "---\nname: skill\ndescription: Loans\n---\nSee the pages.");
    room.write("skill/references/policy.md", "A sentence of the policy.\n".repeat(2_000));
    let row = "Ottoline;o.f@example.org;Ottoline's atlas is late, sorry, call 415-555-0134\r\n";
    room.write("tickets.CSV", format!("\u{feff}Tickets, March\r\n\r\nRequester;E-mail;Text\r\n{}", row.repeat(500)));
    generate(&room, &["Loans", "-s", "1", "--from", "api.json", "--from", "skill", "--from", "tickets.CSV"]).exits(0);
    let design = &log.of("design")[0];
    assert_eq!(log.of("notes").len(), 3);
    for part in
        ["Loans last nine days.", "extendLoan: The real one.", "Text: [name]'s atlas is late, sorry, call [phone]"]
    {
        assert!(design.contains(part), "{part} is not in {design}");
    }
    assert!(room.read("courses/loans/course.yaml").contains("maximum: 61"));
    let stored =
        room.home().join(".dojo").read_dir().unwrap().filter_map(|file| std::fs::read(file.unwrap().path()).ok());
    let all = format!("{:?}{}", log.0.lock().unwrap(), String::from_utf8_lossy(&stored.flatten().collect::<Vec<_>>()));
    assert!(["Ottoline", "o.f@example.org", "555-0134"].iter().all(|detail| !all.contains(detail)));
}

#[test]
fn each_file_is_read_by_what_it_holds_and_the_user_is_told_how() {
    let (room, log) = studio(|_, _| {});
    room.write("policy.html", "<script>csrf = 'sesame'</script><p>Ask desk@library.example about the $2 fee.</p>");
    room.write("tickets.txt", "Requester\tEmail\tText\nOttoline\to.f@example.org\tOttoline lost the atlas\n");
    room.write("chat.txt", "Zuzanna: hi, it is 212 555 0188\nAgent: noted\nZuzanna: bye\n");
    let args = ["Loans", "-s", "1", "--from", "policy.html", "--from", "tickets.txt", "--from", "chat.txt"];
    let told = "policy.html: the text of a web page, sent as it is\ntickets.txt: 1 ticket, masked\n\
        chat.txt: mail, a chat or a list of people, masked\n";
    for extra in [&["--dry-run"][..], &[]] {
        let run = generate(&room, &[&args[..], extra].concat()).exits(0);
        assert!(run.stderr.contains(told), "{}", run.stderr);
    }
    let design = &log.of("design")[0];
    assert!(design.contains("Ask desk@library.example about the $2 fee.") && design.contains("[name] lost the atlas"));
    assert!(
        ["sesame", "Ottoline", "o.f@", "Zuzanna", "555 0188"].iter().all(|detail| !design.contains(detail)),
        "{design}"
    );
}

#[test]
fn extending_adds_files_that_use_the_courses_own_rules() {
    let (room, log) = studio(|_, _| {});
    generate(&room, &["Loans", "-l", "2", "-s", "3", "--skip-validate"]).exits(0);
    let manifest = room.read("courses/loans/course.yaml");
    let course = &generate(&room, &["--extend", "loans"]).exits(0).json()["courses"][0];
    assert_eq!((&course["existing"], &course["levels"]), (&json!(6), &json!({"1": 22, "2": 22})));
    assert_eq!(
        (room.read("courses/loans/course.yaml"), log.of("design").len(), log.of("rules").len()),
        (manifest, 1, 0)
    );
    assert!(room.read("courses/loans/scenarios/generated/level-1/some-case-7.yaml").contains("use: sign-off"));
    let again = generate(&room, &["--extend", "courses/loans", "-s", "1"]).exits(0).json();
    assert_eq!(again["courses"][0]["scenarios_path"], "./courses/loans/scenarios/generated-2");
    assert_clean(&room, "loans", 52);
}

#[test]
fn a_course_without_lessons_has_its_rules_worked_out_and_can_be_extended_as_a_copy() {
    let (room, _) = studio(|_, _| {});
    room.write("old/course.yaml", "id: old\nname: Old");
    room.write("old/scenarios/a.yaml", "trigger: Hi\nassertions: [{type: llm_judge, criteria: Says hello first}]");
    generate(&room, &["--extend", "old", "-o", "copies", "-s", "12"]).exits(0);
    assert!(room.read("copies/old/scenarios/generated/level-1/some-case.yaml").contains("lesson: Say hello first."));
    assert_clean(&room, "copies/old", 13);
    assert!(!room.project().join("old/scenarios/generated").exists());
}

#[test]
fn a_bundled_course_is_extended_as_a_copy_by_an_author_who_sees_its_tools_and_lessons() {
    let (room, log) = studio(|_, _| {});
    let extend = |course| generate(&room, &["--extend", course, "-l", "1", "-s", "1", "--skip-validate"]);
    assert_eq!(extend("data-export-request").exits(0).json()["courses"][0]["path"], "./courses/data-export-request");
    let ignores_a_shared_check = extend("python-house-style").exits(2);
    assert!(ignores_a_shared_check.stderr.contains("CHANGES.txt"), "{}", ignores_a_shared_check.stderr);
    let requests = log.of("write");
    assert!(requests[0].contains("create_export") && requests[0].contains("14 days"));
    assert!(requests[1].contains("CHANGES.txt") && log.of("rules").is_empty());
}

#[test]
fn the_commands_of_a_code_scenario_are_really_run_before_it_is_kept() {
    let (room, log) = studio(|call, reply| {
        let Some(scenario) = reply.pointer_mut("/scenarios/0") else { return };
        let days = if step(call) == "write" { "8" } else { "9" };
        scenario["assertions"] = json!([{"use": "nine-days", "type": "command_result", "run": "grep 9 days.txt"}]);
        scenario["reference"] = json!({"files": {"days.txt": days}});
    });
    let report = generate(&room, &["Loans", "-l", "1", "-s", "1", "--skip-validate"]).exits(0).json();
    assert!(report["courses"][0]["repaired"] == 1 && log.of("repair")[0].contains("when run"));
}
