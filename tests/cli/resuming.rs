//! `resume` from another folder or after a move, and the command that a stopped run prints.

use std::fs;

use wiremock::ResponseTemplate;

use crate::room::{Ran, Room};
use crate::training::{EVAL, TRAIN, and, with_course};
use crate::understudy::{self, RULE};

const SKILL: &str = ".agents/skills/desk/SKILL.md";

fn stopped_at(args: &[&str]) -> Room {
    let room = understudy::room();
    understudy::add_course(&room, "courses/desk");
    room.write("mine/SKILL.md", "---\nname: mine\ndescription: Use at the desk.\n---\nBe brief.\n");
    understudy::leave_unfinished(&room, args);
    room
}

/// The arguments of the `dojo resume` that a stopped run ends with.
fn hint(ran: Ran) -> Vec<String> {
    let stderr = ran.exits(2).stderr;
    shlex::split(&stderr[stderr.rfind("dojo resume").expect(&stderr) + "dojo ".len()..]).unwrap()
}

#[test]
fn the_hint_keeps_the_report_the_database_and_the_flags_of_an_earlier_resume() {
    let room = with_course(Room::new().model(|_| ResponseTemplate::new(401)));
    let files = ["--db", "own.db", "--report", "my report.md"];
    for command in [&TRAIN[..], &EVAL] {
        let first = hint(room.run(&and(command, &files)));
        assert_eq!(first[2..], files);
        let flags = and(&files, &["--jobs", "2", "--install-deps"]);
        for resume in [&["resume"][..], &["resume", &first[1]]] {
            assert_eq!(hint(room.run(&and(resume, &flags))), and(&["resume", &first[1]], &flags));
        }
    }
}

#[test]
fn a_mistyped_database_is_not_made() {
    let room = Room::new();
    for command in [&["resume"][..], &["calibrate", "r-1"]] {
        assert!(room.run(&and(command, &["--db", "typo.db"])).exits(2).stderr.contains("no such file"));
    }
    assert!(!room.project().join("typo.db").exists());
}

#[test]
fn from_another_folder_a_run_keeps_to_its_own_project() {
    let room = stopped_at(&["train", "desk", "--rollouts", "24"]);
    let other = room.home().join("other");
    room.write(other.join("dojo.toml"), "[prices]\n\"openai:first\" = { input = 1000000, output = 1000000 }");
    let ran = Ran::of(room.command(&["resume", "--json"]).current_dir(&other)).exits(0);
    assert!(ran.stderr.contains("This run belongs to") && ran.json()["cost"].as_f64() < Some(1.0), "{ran:?}");
    assert!(room.read(SKILL).contains(RULE) && !other.join(".agents").exists());
}

#[test]
#[cfg(unix)]
fn a_project_that_has_moved_is_not_made_anew_and_a_link_lets_the_run_go_on() {
    for command in [
        &["train", "desk", "--rollouts", "24"][..],
        &["eval", "desk", "--skill", "mine"],
        &["arena", "desk", "--models", "openai:first", "--skill", "mine"],
        &["generate", "Loans", "--skip-validate"],
    ] {
        let room = stopped_at(command);
        let moved = room.home().join("moved");
        fs::rename(room.project(), &moved).unwrap();
        let resume = || Ran::of(room.command(&["resume"]).current_dir(&moved));
        let refused = resume().exits(2);
        assert!(refused.stderr.contains("If that has moved") && !room.project().exists(), "{refused:?}");
        std::os::unix::fs::symlink(&moved, room.project()).unwrap();
        resume().exits(0);
    }
}
