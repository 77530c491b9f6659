//! What `feedback` prints.

use std::fmt::Write;

use dojo_engine::feedback::{Group, Report};
use serde::Serialize;

use super::terminal::{BOLD, DIM, count, one_line, plain};

const WIDTH: usize = 110;

#[derive(Serialize)]
pub struct Recorded {
    /// As it was stored, with personal details masked.
    pub recorded: Report,
    /// How many reports ask much the same, this one included.
    pub count: usize,
    /// Whether anything was masked.
    pub masked: bool,
    /// The file that holds it.
    pub file: String,
}

#[derive(Serialize)]
pub struct Listing {
    pub groups: Vec<Group>,
    /// How many scenarios they add to training.
    pub scenarios: usize,
}

pub fn recorded(Recorded { recorded, count: reports, masked, file }: &Recorded) -> String {
    let mut text = format!("Recorded for {}: {}\n", plain(&recorded.skill), one_line(&recorded.question, WIDTH));
    if let Some(expected) = &recorded.expected {
        let _ = writeln!(text, "Expected: {}", one_line(expected, WIDTH));
    }
    if *masked {
        let _ = writeln!(text, "Personal details are masked. If one was not personal, put it back in {}.", plain(file));
    }
    text + &format!(
        "This question has {}, and the next `dojo train` of the skill practises it.\n",
        count(*reports, "report")
    )
}

pub fn listing(listing: &Listing) -> String {
    if listing.groups.is_empty() {
        return "No feedback yet. To record some: dojo feedback SKILL \"QUESTION\" --expected \"ANSWER\"\n".into();
    }
    let mut text = String::new();
    for groups in listing.groups.chunk_by(|one, next| one.skill == next.skill) {
        let _ = writeln!(text, "{BOLD}{}{BOLD:#}", plain(&groups[0].skill));
        for group in groups {
            let _ = writeln!(text, "{:>4}x {}", group.count, one_line(&group.question, WIDTH));
            let expected = group.reports.iter().rev().find_map(|report| report.expected.as_deref());
            let expected =
                expected.map_or("no right answer is recorded".into(), |answer| format!("expected: {answer}"));
            let _ = writeln!(text, "      {DIM}{}{DIM:#}", one_line(&expected, WIDTH));
        }
    }
    text + &format!("\nTraining practises these as {}.\n", count(listing.scenarios, "scenario"))
}
