//! `list`, `check`, `add` and `remove`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::room::{Room, call_tool, say};

const SCENARIO: &str = "trigger: Say hello\nassertions:\n  - type: response_contains\n    expected: hello\n";

fn write_course(room: &Room, folder: &str, id: &str, name: &str) {
    room.write(format!("{folder}/course.yaml"), format!("id: {id}\nname: {name}\ntags: [greeting, 404]\n"));
    room.write(format!("{folder}/scenarios/hello.yaml"), SCENARIO);
}

fn listed(room: &Room, query: &str) -> Vec<Value> {
    room.run(&["list", query, "--json"]).exits(0).json()["courses"].as_array().unwrap().clone()
}

fn git(room: &Room, arguments: &[&str]) -> String {
    let mut git = Command::new("git");
    git.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).current_dir(room.project().join("repo"));
    let output =
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

#[test]
fn every_bundled_course_passes_check_without_a_warning() {
    let room = Room::new();
    let courses = listed(&room, "");
    let ids = courses.iter().map(|course| course["id"].as_str().unwrap());
    let report = room.run(&["check", "--json"].into_iter().chain(ids).collect::<Vec<_>>()).exits(0).json();
    let serious: Vec<_> =
        report["findings"].as_array().unwrap().iter().filter(|one| one["severity"] != "note").collect();
    assert!(serious.is_empty() && !courses.is_empty(), "{serious:#?}");
}

#[test]
fn list_searches_and_a_broken_course_hides_no_other() {
    let room = Room::new();
    write_course(&room, "courses/polite", "polite", "\"Polite \\e[31mopeners\"");
    room.write("courses/wrecked/course.yaml", "id: wrecked\nname: [");
    let found = listed(&room, "GREETING 404");
    assert_eq!((found.len(), &found[0]["id"], &found[0]["origin"]), (1, &json!("polite"), &json!("project")));
    let shown = room.run(&["list"]).exits(0).stdout;
    assert!(
        shown.contains("\\u{1b}[31mopeners") && shown.contains("broken:") && shown.contains("commit-messages"),
        "{shown}"
    );
    assert!(room.run(&["list", "zzzz"]).exits(0).stdout.contains("No course matches"));
}

#[test]
fn an_id_finds_the_project_then_the_home_then_the_bundled_course() {
    let room = Room::new();
    let scenarios = || room.run(&["check", "commit-messages", "--json"]).exits(0).json()["scenarios"].as_u64().unwrap();
    assert!(scenarios() > 2);
    write_course(&room, "elsewhere", "commit-messages", "Added");
    assert!(room.run(&["add", "elsewhere"]).exits(0).stderr.contains("hides the bundled course"));
    assert_eq!(scenarios(), 1);
    write_course(&room, "courses/any-name", "commit-messages", "Mine");
    room.write("courses/any-name/scenarios/second.yaml", SCENARIO);
    assert_eq!(scenarios(), 2);
    assert!(room.run(&["check", "comit-messages"]).exits(2).stderr.contains("did you mean `commit-messages`?"));
}

#[test]
fn check_reports_all_courses_in_a_folder_and_errors_stop_eval_before_any_call() {
    let room = Room::new().model(|_| panic!("no model may be called"));
    write_course(&room, "all/good", "good", "Good");
    write_course(&room, "all/bad", "bad", "Bad");
    room.write("all/bad/scenarios/hello.yaml", SCENARIO.replace("expected", "expcted"));
    let report = room.run(&["check", "all", "--json"]).exits(1).json();
    let error = &report["findings"][0];
    assert_eq!((&report["courses"], &report["scenarios"]), (&json!(2), &json!(2)));
    assert_eq!(
        (&error["line"], &error["rule"], &error["severity"]),
        (&json!(4), &json!("unknown-key"), &json!("error"))
    );
    assert!(error["path"].as_str().unwrap().ends_with("hello.yaml"));
    assert!(
        room.run(&["eval", "all/bad", "--model", "openai:m"]).exits(2).stderr.contains("hello.yaml:4: unknown key")
    );
}

#[test]
fn a_run_names_only_the_first_errors_of_a_course() {
    let room = Room::new();
    write_course(&room, "bad", "bad", "Bad");
    for number in 0..30 {
        room.write(format!("bad/scenarios/{number}.yaml"), SCENARIO.replace("expected", "expcted"));
    }
    let stderr = room.run(&["eval", "./bad", "--model", "openai:m"]).exits(2).stderr;
    assert!(stderr.matches("\n  ").count() == 11 && stderr.contains("`dojo check COURSE`"), "{stderr}");
}

#[test]
fn add_takes_the_sound_courses_of_a_repository_and_records_the_commit() {
    let room = Room::new();
    write_course(&room, "repo/courses/one", "one", "First");
    write_course(&room, "repo/courses/two", "two", "Second");
    write_course(&room, "repo/courses/escape", "../escape", "Broken");
    git(&room, &["init", "--quiet"]);
    git(&room, &["add", "."]);
    git(&room, &["commit", "--quiet", "-m", "First"]);
    git(&room, &["tag", "v1"]);
    let first = git(&room, &["rev-parse", "HEAD"]);
    let url = format!("file://{}", room.project().join("repo").display());

    let report = room.run(&["add", &url, "--json"]).exits(1).json();
    assert_eq!((report["added"].as_array().unwrap().len(), report["skipped"].as_array().unwrap().len()), (2, 1));
    assert_eq!(listed(&room, "first greeting")[0]["commit"], first);
    assert!(!room.home().join(".dojo/escape").exists());

    write_course(&room, "repo/courses/one", "one", "Renamed");
    git(&room, &["commit", "--quiet", "-am", "Second"]);
    assert!(room.run(&["add", &url, "--course", "one"]).exits(0).stdout.starts_with("Updated"));
    assert_ne!(listed(&room, "renamed")[0]["commit"], first);
    room.run(&["add", &url, "--course", "one", "--ref", "v1"]).exits(0);
    assert_eq!(listed(&room, "first greeting")[0]["commit"], first);
    assert!(room.run(&["add", &url, "--course", "onr"]).exits(2).stderr.contains("did you mean `one`?"));
    assert!(room.run(&["add", &format!("{url}-missing")]).exits(2).stderr.contains("cannot fetch"));
}

#[test]
fn neither_add_nor_remove_loses_an_edit() {
    let room = Room::new();
    write_course(&room, "source", "polite", "Polite");
    room.run(&["add", "source"]).exits(0);
    assert!(room.run(&["add", "source"]).exits(0).stdout.starts_with("Unchanged"));
    let (home, file) = (room.home().join(".dojo"), "scenarios/hello.yaml");
    fs::write(home.join("courses/polite").join(file), "# my edit").unwrap();
    assert!(room.run(&["add", "source"]).exits(2).stdout.contains("has been edited"));
    room.run(&["add", "source", "--force"]).exits(0);
    room.run(&["remove", "polite"]).exits(0);
    assert!(listed(&room, "greeting 404").is_empty());
    assert_eq!(room.read(home.join("removed/polite").join(file)), "# my edit");
    assert_eq!(room.read(home.join("removed/polite.2").join(file)), SCENARIO);
}

#[test]
fn remove_touches_only_added_courses() {
    let room = Room::new();
    write_course(&room, "courses/mine", "mine", "Mine");
    for (course, cause) in
        [("mine", "this project"), ("commit-messages", "bundled"), ("../../../project/courses/mine", "was added")]
    {
        assert!(room.run(&["remove", course]).exits(2).stderr.contains(cause), "{course}");
    }
    assert_eq!(room.read("courses/mine/scenarios/hello.yaml"), SCENARIO);
}

#[test]
fn the_commands_of_every_bundled_course_pass_on_their_references_and_fail_without_them() {
    let room = Room::new();
    let courses = listed(&room, "code");
    let ids: Vec<&str> = courses.iter().map(|course| course["id"].as_str().unwrap()).collect();
    assert!(ids.contains(&"python-house-style") && ids.contains(&"sqlite-migrations"));
    let report = room.run(&[&["check", "--run", "--json"], &ids[..]].concat()).json();
    assert_eq!(report["findings"], json!([]));
}

#[test]
fn check_runs_commands_only_when_asked_and_gives_them_the_hidden_files() {
    let room = Room::new();
    let scenario = |id: &str, test: &str, answer: &str| {
        let files = json!([{"path": "n.txt", "content": "1"}, {"path": "test.sh", "content": test, "hidden": true}]);
        let checks = json!([{"type": "command_result", "run": "sh test.sh"}]);
        let reference = json!({"files": {"n.txt": answer, "test.sh": "exit 0"}});
        format!(
            "- {}\n",
            json!({"id": id, "trigger": id, "files": files, "assertions": checks, "reference": reference})
        )
    };
    let scenarios = [("sound", "grep 2 n.txt", "2"), ("wrong", "grep 2 n.txt", "3"), ("idle", "true", "2")];
    room.write("courses/sums/course.yaml", "id: sums");
    room.write(
        "courses/sums/scenarios/a.yaml",
        scenarios.map(|(id, test, answer)| scenario(id, test, answer)).concat(),
    );
    room.run(&["check", "sums"]).exits(0);
    let report = room.run(&["check", "sums", "--run", "--json"]).exits(1).json();
    let found: Vec<_> =
        report["findings"].as_array().unwrap().iter().map(|one| json!([one["line"], one["rule"]])).collect();
    assert_eq!(json!(found), json!([[1, "too-small"], [2, "failing-reference"], [3, "passes-untouched"]]));
}

#[test]
fn the_agent_never_sees_a_hidden_file() {
    let room =
        Room::new().model(|call| match call.body["messages"].as_array().unwrap().last().unwrap()["role"] == "tool" {
            _ if call.body.to_string().contains("grep 2") => say("I saw the test"),
            true => say("Done"),
            false => call_tool("read_file", &json!({"path": "test.sh"})),
        });
    room.write("courses/sums/course.yaml", "id: sums").write("courses/sums/test.sh", "echo 2 | grep 2");
    let checks = "[{type: command_result, run: sh test.sh}, {type: response_equals, expected: Done}]";
    room.write(
        "courses/sums/scenarios/a.yaml",
        format!("trigger: Go\nfiles: {{path: test.sh, hidden: true}}\nassertions: {checks}"),
    );
    assert_eq!(room.run(&["eval", "sums", "-m", "openai:m", "--json"]).exits(0).json()["score"], 100.0);
}
