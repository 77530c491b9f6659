//! Rankings, trigger figures, conflicts and repairs.

use std::collections::BTreeSet;

use dojo_engine::route::repair::{Repair, Verdict};
use dojo_engine::route::{Conflict, ConflictKind, Method, Reason, Scores, SkillScore, TriggerReport};
use unicode_width::UnicodeWidthStr;

use super::terminal::{BAD, BOLD, DIM, GOOD, WARN, count, note, one_line, plain, shell_word};
use super::{diff, evaluation, hint, spending};
use crate::commands::route::Routed;

/// The most rows of a list that are shown without `--verbose`.
const ROWS: usize = 15;
/// The most skills in a matrix that still fits a terminal.
const MATRIX: usize = 16;
const NONE: &str = "(none)";
const NOTHING_REPAIRED: &str = "Nothing was changed. Check the labels of the requests that go wrong and add more like \
    them, or try another --author.\nTwo skills that do the same job are better merged.\n";

pub fn note_skipped(skipped: &[String]) {
    if let Some(first) = skipped.first() {
        note(&format!(
            "{WARN}warning:{WARN:#} {} left out (see `dojo lint`): {}",
            count(skipped.len(), "file"),
            plain(first)
        ));
    }
}

pub fn routed(routed: &Routed) -> String {
    let method = if routed.router == Method::Hybrid { "words and meaning" } else { "words alone" };
    let by =
        routed.model.as_ref().map_or(format!("by {method}"), |model| format!("by {model}, from a ranking by {method}"));
    let mut text = match (&routed.selected, &routed.model) {
        (Some(skill), _) => format!("{GOOD}{}{GOOD:#}  {DIM}chosen {by}{DIM:#}\n", name(skill)),
        (None, Some(_)) => format!("{WARN}none{WARN:#}  {DIM}chosen {by}{DIM:#}\n"),
        (None, None) => format!("{WARN}none{WARN:#}  {DIM}no skill reaches {:.2} {by}{DIM:#}\n", routed.threshold),
    };
    for one in &routed.matches {
        text += &format!("\n{:>5.2}  {BOLD}{}{BOLD:#}\n", one.score, name(&one.skill));
        text.extend(one.why.iter().map(|reason| format!("       {}\n", one_line(&why(reason), 110))));
    }
    text
}

fn why(reason: &Reason) -> String {
    match reason {
        Reason::Trigger(phrase) => format!("trigger phrase: {phrase}"),
        Reason::Words(words) => format!("words: {}", words.join(", ")),
        Reason::Meaning(passage) => format!("closest in meaning: {passage}"),
        Reason::NearExclusion(topic) => format!("but closer to what it is not for: {topic}"),
        Reason::Excluded(topic) => format!("ruled out, as it is not for: {topic}"),
        Reason::Priority(priority) => format!("won a near tie with priority {priority}"),
    }
}

pub fn triggers(report: &TriggerReport, verbose: bool) -> String {
    let rows = if verbose { usize::MAX } else { ROWS };
    let mut sections = vec![heading(report)];
    if report.outcomes.is_empty() {
        sections.push(conflicts(&report.conflicts, rows));
        sections.push("No skill has labelled requests. To measure, add --queries FILE or --generate.\n".into());
    } else {
        let scores = &report.scores;
        sections.extend([figures(scores), skills(&scores.skills, rows), matrix(scores), confusions(scores, rows)]);
        if verbose {
            sections.push(mistakes(report));
        }
        sections.extend(
            (!report.conflicts.is_empty()).then(|| conflicts(&report.conflicts, if verbose { rows } else { 5 })),
        );
    }
    let shows_attempts = verbose || report.repairs.len() == 1;
    sections.extend(report.repairs.iter().map(|one| repair(one, shows_attempts)));
    if report.after.is_none() && report.repairs.iter().any(|repair| repair.verdict != Verdict::Unmeasured) {
        sections.push(NOTHING_REPAIRED.into());
        if !shows_attempts && report.repairs.iter().any(|repair| !repair.changes.is_empty()) {
            sections.push(format!("The best attempts: {} --verbose\n", hint::results(&report.run)));
        }
    }
    if let Some(after) = &report.after {
        sections.push(format!(
            "{BOLD}After repair{BOLD:#}, on all requests, those practised on included\n{}",
            figures(after)
        ));
    }
    let spent = (report.tally.calls.total() > 0).then(|| format!(", {}", spending::line(&report.tally)));
    sections.push(format!("{DIM}Run {}{}{DIM:#}\n", report.run, spent.unwrap_or_default()));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn heading(report: &TriggerReport) -> String {
    let router = match (report.router.as_str(), &report.host) {
        ("lexical", _) => "the built-in router, by words alone".into(),
        ("hybrid", _) => format!("the built-in router, by words and meaning ({})", report.embedders.join(", ")),
        (model, Some(host)) => format!("{model}, shown the list as {host} cuts it"),
        (model, None) => model.into(),
    };
    let mut text = format!("{BOLD}{}{BOLD:#}, routed by {}\n", count(report.library, "skill"), plain(&router));
    if report.lexical_requests > 0 {
        text += &format!("{} in other scripts went by words alone.\n", count(report.lexical_requests, "request"));
    }
    match report.outcomes.iter().filter(|outcome| outcome.case.generated).count() {
        0 => text,
        written => text + &format!("{written} of the requests are model-labelled.\n"),
    }
}

fn figures(scores: &Scores) -> String {
    let unscored =
        if scores.unscored > 0 { format!(" ({WARN}{} more unscored{WARN:#})", scores.unscored) } else { String::new() };
    let lines = [
        (scores.accuracy, format!("of {} go as labelled{unscored}", count(scores.scored, "request"))),
        (scores.top1, "top-1: the right skill ranks first".into()),
        (scores.top5, "top-5: it is among the first five".into()),
        (scores.fired, "of those that want a skill get one".into()),
        (scores.abstained, "of those that want none get none".into()),
    ];
    lines
        .iter()
        .filter(|(share, _)| share.is_some())
        .map(|(share, what)| format!("{:>6}  {what}\n", percent(*share)))
        .collect()
}

fn skills(skills: &[SkillScore], rows: usize) -> String {
    let mut worst_first: Vec<&SkillScore> = skills.iter().collect();
    worst_first.sort_by_key(|score| std::cmp::Reverse(score.wanted - score.hits + score.false_fires));
    let width = widest(worst_first.iter().take(rows).map(|score| &*score.skill));
    let row = |score: &&SkillScore| {
        let (skill, precision, recall) = (padded(&score.skill, width), percent(score.precision), percent(score.recall));
        format!("{skill}  {precision:>9}  {recall:>6}  {:>8}  {:>11}\n", score.wanted, score.false_fires)
    };
    list(&format!("{}  Precision  Recall  Requests  False fires", padded("Skill", width)), &worst_first, rows, row)
}

fn matrix(scores: &Scores) -> String {
    let confused = scores.confusions.iter().flat_map(|cell| [&cell.expected, &cell.selected]).flatten();
    let confused: BTreeSet<&str> = confused.map(String::as_str).collect();
    if !(1..=MATRIX).contains(&confused.len()) {
        return String::new();
    }
    let axis: Vec<Option<&str>> = confused.iter().copied().map(Some).chain([None]).collect();
    let number = |at: usize| if at < confused.len() { (at + 1).to_string() } else { "-".into() };
    let width = widest(confused.iter().copied());
    let columns: String = (0..axis.len()).map(|at| format!("{:>5}", number(at))).collect();
    let mut text =
        format!("{BOLD}Confusion matrix{BOLD:#}: wanted down, fired across\n{}{columns}\n", padded("", width + 3));
    for (at, &wanted) in axis.iter().enumerate() {
        let cell = |&fired: &Option<&str>| {
            let hits = scores.skills.iter().find(|score| wanted == fired && wanted == Some(&score.skill));
            let mut cells = scores.confusions.iter();
            match (hits, cells.find(|cell| (cell.expected.as_deref(), cell.selected.as_deref()) == (wanted, fired))) {
                (Some(score), _) => format!("{:>5}", score.hits),
                (None, Some(cell)) => format!("{BAD}{:>5}{BAD:#}", cell.count),
                (None, None) => format!("{DIM}    ·{DIM:#}"),
            }
        };
        let cells: String = axis.iter().map(cell).collect();
        text += &format!("{:>2} {}{cells}\n", number(at), padded(wanted.unwrap_or(NONE), width));
    }
    text
}

fn confusions(scores: &Scores, rows: usize) -> String {
    list("Confusions (wanted → fired)", &scores.confusions, rows, |cell| {
        let [wanted, fired] = [&cell.expected, &cell.selected].map(|skill| name(skill.as_deref().unwrap_or(NONE)));
        format!("{:>4}  {wanted} → {fired}  {DIM}{}{DIM:#}\n", cell.count, one_line(&cell.example, 60))
    })
}

fn mistakes(report: &TriggerReport) -> String {
    let wrong: Vec<_> = report.outcomes.iter().filter(|outcome| outcome.is_right() != Some(true)).collect();
    list("Mistakes (wanted → fired)", &wrong, usize::MAX, |outcome| {
        let fired = outcome.selected.as_deref().unwrap_or(if outcome.fault.is_some() { "(unscored)" } else { NONE });
        let wanted = name(outcome.case.want.skill().unwrap_or(NONE));
        format!("  {wanted} → {}  {}\n", name(fired), one_line(&outcome.case.query, 200))
    })
}

fn conflicts(conflicts: &[Conflict], rows: usize) -> String {
    if conflicts.is_empty() {
        return "The descriptions show no likely conflict.\n".into();
    }
    list("Likely conflicts, from the descriptions alone", conflicts, rows, |conflict| {
        let (skills, words) =
            (conflict.skills.iter().map(|skill| name(skill)), one_line(&conflict.words.join(", "), 80));
        let skills: Vec<String> = skills.collect();
        let shared = if words.is_empty() { words.clone() } else { format!("  {DIM}both say: {words}{DIM:#}") };
        match conflict.kind {
            ConflictKind::CatchAll => format!("  catch-all  {}  {DIM}says: {words}{DIM:#}\n", skills.concat()),
            ConflictKind::Shadow => format!("  shadow     {}{shared}\n", skills.join(" may hide the deeper ")),
            ConflictKind::Overlap => format!("  overlap    {}{shared}\n", skills.join(" and ")),
        }
    })
}

fn repair(repair: &Repair, shows_attempts: bool) -> String {
    let (style, verdict) = match repair.verdict {
        Verdict::Proven => (GOOD, "Repaired"),
        Verdict::Unproven => (WARN, "Repaired, on too few requests to rule out luck"),
        Verdict::NoGain | Verdict::Steals | Verdict::Unmeasured => (BAD, "Left as it was"),
    };
    let gain = repair.gain.map(|gain| format!("; gain {}", evaluation::gain(gain))).unwrap_or_default();
    let (skills, reason) = (one_line(&repair.named().join(", "), 200), plain(&repair.reason));
    let mut text = format!("{style}{verdict}:{style:#} {skills}\n  {reason}{gain}\n");
    for change in repair.changes.iter().filter(|_| repair.verdict.is_kept() || shows_attempts) {
        let remark = match repair.verdict.is_kept() {
            true => format!("to undo: dojo rollback {}", name(&shell_word(&change.skill))),
            false => "the best attempt, not written".into(),
        };
        text += &format!(
            "\n{BOLD}{}{BOLD:#}  {DIM}{remark}{DIM:#}\n{}",
            name(&change.skill),
            diff::unified(&change.old, &change.new)
        );
    }
    text
}

/// A heading and the first `rows` items, or nothing where there are none.
fn list<T>(heading: &str, items: &[T], rows: usize, row: impl Fn(&T) -> String) -> String {
    let more = items.len().saturating_sub(rows);
    let more = (more > 0).then(|| format!("{DIM}and {more} more; --verbose shows all{DIM:#}\n"));
    let heading = (!items.is_empty()).then(|| format!("{BOLD}{heading}{BOLD:#}\n"));
    heading.into_iter().chain(items.iter().take(rows).map(row)).chain(more).collect()
}

fn name(skill: &str) -> String {
    one_line(skill, dojo_skill::MAX_NAME)
}

fn widest<'a>(skills: impl Iterator<Item = &'a str>) -> usize {
    skills.map(|skill| name(skill).width()).fold(NONE.len(), usize::max)
}

fn padded(skill: &str, width: usize) -> String {
    let skill = name(skill);
    format!("{skill}{}", " ".repeat(width.saturating_sub(skill.width())))
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.1}%", share * 100.0))
}
