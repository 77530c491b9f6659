//! What `run` and `test` print.

pub mod testing;

use std::fmt::Write;

use dojo_engine::runtime::Status;
use dojo_sandbox::Confinement;

use super::terminal::{BAD, DIM, WARN, one_line, plain};
use crate::archive::reports::RunReport;

const WIDTH: usize = 110;

/// What a run did, for stderr.
pub fn account(report: &RunReport) -> String {
    let (record, mut text) = (&report.record, String::from("\n"));
    let mut line = |verb: &str, what: &str| _ = writeln!(text, "{DIM}{verb:>8}{DIM:#} {}", plain(what));
    record.skills_loaded.iter().for_each(|skill| line("loaded", skill));
    record.files_read.iter().for_each(|file| line("read", &file.path));
    for script in &record.scripts_run {
        let ending = if script.ending.succeeded() { String::new() } else { format!(" ({})", script.ending) };
        line("ran", &(one_line(&script.command, WIDTH) + &ending));
    }
    record.services_called.iter().for_each(|tool| line("called", tool));
    record
        .tool_errors
        .iter()
        .for_each(|error| line("failed", &one_line(&format!("{}: {}", error.tool, error.message), 2 * WIDTH)));
    record.files_written.iter().for_each(|name| line("wrote", &report.work.join(name).to_string_lossy()));
    record.feedback.iter().for_each(|feedback| line("reported", &one_line(&feedback.question, WIDTH)));
    line("run", &format!("{}, {}", report.run, super::spending::line(&report.tally)));
    if record.sandbox == Some(Confinement::None) {
        let _ = writeln!(text, "{WARN}warning:{WARN:#} the scripts ran without a sandbox");
    }
    let _ = match (&record.error, record.status) {
        (Some(error), _) => writeln!(text, "{BAD}error:{BAD:#} {}", plain(error)),
        (None, Status::InvalidOutput) => {
            writeln!(text, "{BAD}error:{BAD:#} twice, the answer did not fit the skill's schema")
        }
        (None, Status::Question) => writeln!(text, "To answer: dojo run --continue \"YOUR ANSWER\""),
        (None, _) => Ok(()),
    };
    text
}
