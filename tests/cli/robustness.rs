//! A full disk, a folder that takes no files, a closed pipe and the wrong database: nothing is lost or spent.
#![cfg(unix)]

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::room::{Ran, Room, say};
use crate::training::{EVAL, TRAIN, and, pupil, with_course};

const SKILL: &str =
    "---\nname: mine\ndescription: Finds parcels. Use when one is lost. Not for sales.\n---\n\n- Look.\n";
const NEW: [&str; 6] = ["new", "fresh", "--from", "prompt.txt", "--model", "openai:author"];

/// A project with a course, a skill and a prompt, and the number of calls that its models got.
fn project() -> (Room, impl Fn() -> usize) {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    let room = with_course(Room::new().model(move |call| {
        counter.fetch_add(1, Ordering::Relaxed);
        pupil(call)
    }));
    room.write("skills/mine/SKILL.md", SKILL).write("prompt.txt", "Be kind.");
    (room, move || calls.load(Ordering::Relaxed))
}

/// Runs where no file can grow past `kibibytes`. Writes then fail part of the way, as on a full disk.
fn cramped(room: &Room, kibibytes: u32, args: &[&str]) -> Ran {
    let dojo = room.command(args);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {}; exec \"$0\" \"$@\"", 2 * kibibytes)]);
    shell.arg(dojo.get_program()).args(args).current_dir(room.project()).env_clear();
    Ran::of(shell.envs(dojo.get_envs().filter_map(|(name, value)| Some((name, value?)))))
}

#[track_caller]
fn refused(ran: Ran, cause: &str) {
    let ran = ran.exits(2);
    assert!(ran.stderr.contains(cause), "{}", ran.stderr);
}

#[test]
fn a_file_that_is_not_our_database_is_refused_untouched_before_any_call() {
    let (room, calls) = project();
    let notes = "These are notes, and no database. ".repeat(20);
    room.write("theirs.db", &notes);
    for command in [
        &TRAIN[..],
        &EVAL,
        &NEW,
        &["arena", "desk", "--models", "openai:a,openai:b"],
        &["generate", "Answer requests", "-m", "openai:a", "--author", "openai:a", "--judge", "openai:a"],
        &["run", "Hello", "--skill", "mine", "-m", "openai:a"],
        &["triggers", "--lexical"],
        &["calibrate", "r-1"],
        &["results"],
        &["resume"],
    ] {
        refused(room.run(&and(command, &["--db", "theirs.db"])), "theirs.db is not a database of this dojo");
    }
    refused(room.run(&and(&EVAL, &["--db", "skills"])), "it is a folder");
    assert_eq!((room.read("theirs.db"), calls()), (notes, 0));
}

#[test]
fn a_run_that_fills_the_disk_resumes_and_repeats_only_the_reply_that_found_no_room() {
    let (room, calls) = project();
    refused(cramped(&room, 200, &and(&TRAIN, &["--jobs", "1"])), "dojo resume r-");
    assert!(calls() > 1);
    let report = room.run(&["resume", "--json"]).exits(0).json();
    let counted = report["calls"]["agent"].as_u64().unwrap() + report["calls"]["author"].as_u64().unwrap();
    assert!(report["verdict"] == "proven" && calls() as u64 <= counted + 2, "{} calls for {counted}", calls());
}

#[test]
fn a_full_disk_keeps_the_earlier_report_and_leaves_no_half_sheet() {
    let room = with_course(Room::new().model(|call| match call.model.as_str() {
        "judge" => say(json!({"verdicts": [{"id": 1, "reason": "", "score": 0}]})),
        _ => say("word ".repeat(600)),
    }));
    room.write("courses/desk/course.yaml", "id: desk\nassertions: {type: llm_judge, criteria: Is kind}");
    let report = room.run(&and(&EVAL, &["--judge", "openai:judge"])).exits(0).json();
    let run = report["run"].as_str().unwrap();
    room.write("old.html", "earlier");
    refused(cramped(&room, 32, &["results", run, "--report", "old.html"]), "cannot write old.html");
    assert_eq!(room.read("old.html"), "earlier");
    let sheet = ["calibrate", run, "--sheet", "labels.csv"];
    refused(cramped(&room, 32, &sheet), "labels.csv");
    room.run(&sheet).exits(0);
}

#[test]
fn a_full_disk_leaves_no_half_line_of_feedback() {
    let (room, _) = project();
    room.run(&["feedback", "mine", "where is it?", "--expected", "here"]).exits(0);
    let before = room.read(".dojo/feedback/mine.jsonl");
    refused(cramped(&room, 1, &["feedback", "mine", &"why ".repeat(400), "--expected", "so"]), "mine.jsonl");
    assert_eq!(room.read(".dojo/feedback/mine.jsonl"), before);
}

#[test]
fn an_install_that_breaks_off_is_undone_and_is_not_in_the_history() {
    let (room, _) = project();
    room.write("skills/mine/SKILL.md", format!("{SKILL}{}", "- Look again.\n".repeat(400)));
    room.write("skills/mine/references/notes.md", "Notes.");
    room.run(&["install", "skills/mine", "--host", "claude-code"]).exits(0);
    let history = || room.run(&["history", "mine", "--json"]).exits(0).stdout;
    let before = history();
    refused(cramped(&room, 4, &["install", "skills/mine", "--host", "codex"]), ".agents/skills/mine/SKILL.md");
    assert!(!room.project().join(".agents/skills/mine").exists());
    assert_eq!(history(), before);
}

#[test]
fn what_could_not_be_saved_is_not_paid_for() {
    let (room, calls) = project();
    refused(cramped(&room, 0, &NEW), "cannot write in");
    refused(cramped(&room, 0, &["triggers", "--lexical", "--generate", "--author", "openai:a"]), "cannot write in");
    // A file in a folder's place stops root too, as permissions would not.
    room.write(".dojo", "");
    refused(room.run(&NEW), "cannot write in");
    refused(room.run(&TRAIN), ".dojo");
    assert_eq!(calls(), 0);
}

#[test]
fn a_skill_that_a_model_wrote_and_that_cannot_be_saved_is_shown() {
    let room = Room::new().env("DOJO_AUTHOR", "openai:author");
    let library = room.project().join("library");
    let room = room.model(move |_| {
        std::fs::write(&library, "").unwrap();
        say(json!({"description": "Answers requests kindly. Use when one comes in. Not for sales.", "steps": ["Always be kind."]}))
    });
    room.write("prompt.txt", "Be kind.");
    refused(room.run(&and(&NEW[..4], &["--skills", "library"])), "Always be kind.");
}

#[test]
fn a_fix_that_cannot_be_written_exits_2() {
    let (room, _) = project();
    let unquoted = SKILL.replace("Finds parcels", "Finds: parcels");
    room.write("skills/mine/SKILL.md", &unquoted);
    refused(cramped(&room, 0, &["lint", "skills", "--fix"]), "Could not fix");
    assert_eq!(room.read("skills/mine/SKILL.md"), unquoted);
}

#[test]
fn a_closed_pipe_stops_nothing() {
    let (room, _) = project();
    let report = and(&EVAL, &["--report", "report.md"]);
    for args in
        [&TRAIN[..], &report, &["results"], &["list"], &["lint", "skills"], &["completions", "bash"], &["--help"]]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = room.command(args).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(0), "{args:?}");
    }
    assert!(room.read(".agents/skills/desk/SKILL.md").contains("cheers") && room.read("report.md").contains("desk"));
}

#[test]
fn a_bad_settings_file_is_explained() {
    for (file, text, cause) in [
        ("dojo.toml", "jobs = \"4\"".into(), "expected a whole number above 0"),
        ("dojo.toml", "jobs =\u{a0}4".into(), "no-break space"),
        (".env", "#".repeat(2 << 20), "larger than the limit"),
    ] {
        refused(Room::new().write(file, text).run(&["list"]), cause);
    }
}
