//! What `generate` wrote.

use std::fmt::Write;

use dojo_course::MIN_SCENARIOS_TO_HOLD_OUT;
use dojo_engine::generate::{Account, Difficulty, Masked, Reading};

use super::spending;
use super::terminal::{BAD, DIM, GOOD, WARN, count, one_line, plain, shell_word};
use crate::archive::reports::{Failed, GenerateReport, Saved};

pub fn summary(report: &GenerateReport, verbose: bool) -> String {
    let courses = report.courses.iter().map(|saved| course(saved, verbose) + "\n");
    courses.collect::<String>() + &format!("{DIM}{} · run {}{DIM:#}\n", spending::line(&report.tally), report.run)
}

/// What a file was taken for, and so what is sent of it.
pub fn reading(name: &str, reading: Reading) -> String {
    let text = |kind: &str, masked: Masked| match masked {
        Masked::Throughout => "mail, a chat or a list of people, masked".into(),
        Masked::Lines(0) => format!("{kind}, sent as it is"),
        Masked::Lines(lines) => format!("{kind}, sent with {} masked", count(lines, "line")),
    };
    let how = match reading {
        Reading::Document(masked) => text("a document", masked),
        Reading::Page(masked) => text("the text of a web page", masked),
        Reading::Api(operations) => format!("an API with {}", count(operations, "operation")),
        Reading::Tickets(tickets) => format!("{}, masked", count(tickets, "ticket")),
    };
    format!("{}: {how}", plain(name))
}

pub fn failure(Failed { description, reason }: &Failed) -> String {
    let advice = "Try a stronger --author, or describe the job more exactly.";
    format!("{BAD}error:{BAD:#} nothing was written for \"{description}\": {}\n{advice}", plain(reason))
}

fn course(Saved { path, scenarios_path, account }: &Saved, verbose: bool) -> String {
    let Account { id, asked, scenarios, existing, repaired, dropped, .. } = account;
    let size = format!("{} over {}", count(*scenarios, "scenario"), count(account.levels.len(), "level"));
    let (path, scenarios_path) = (path.to_string_lossy(), scenarios_path.to_string_lossy());
    let mut out = match existing {
        0 => format!("{GOOD}Wrote{GOOD:#} {id}: {size}, in {}\n", plain(&path)),
        _ => {
            format!("{GOOD}Extended{GOOD:#} {id} to {}: {size}, in {}\n", existing + scenarios, plain(&scenarios_path))
        }
    };
    let _ = writeln!(out, "\nThe rules, each with the number of these scenarios that test it:");
    for rule in &account.rules {
        let _ =
            writeln!(out, "{:>5}  {}", rule.scenarios, one_line(&rule.lesson, if verbose { usize::MAX } else { 100 }));
    }
    let _ = writeln!(out, "\nAll pass `dojo check` ({repaired} repaired, {} dropped).", dropped.len());
    for one in dropped.iter().filter(|_| verbose) {
        let _ = writeln!(out, "  {DIM}{}: {}{DIM:#}", one.id, one_line(&one.reason, 200));
    }
    let path = plain(&shell_word(&path)).into_owned();
    let extend = format!("dojo generate --extend {path}");
    if existing + scenarios < MIN_SCENARIOS_TO_HOLD_OUT {
        let _ = writeln!(
            out,
            "{WARN}It takes {MIN_SCENARIOS_TO_HOLD_OUT} scenarios to prove a gain.{WARN:#} For more: {extend}"
        );
    } else if scenarios < asked {
        let _ = writeln!(out, "{WARN}That is {scenarios} of the {asked} asked for.{WARN:#} For more: {extend}");
    }
    if let Some(Difficulty { model, scenarios, score, too_easy }) = &account.difficulty {
        let _ = write!(out, "With no skill, {} scored {score:.0} on a sample of {scenarios}.", plain(model));
        let _ = match too_easy {
            true => writeln!(
                out,
                " {WARN}It has little to learn here;{WARN:#} a course made --from your own rules gives it more."
            ),
            false => writeln!(out),
        };
    }
    out + &format!("A model wrote this, so read it first. Then: dojo train {path}\n")
}
