//! The summary of a check on a judge.

use anstyle::Style;
use dojo_engine::calibrate::{Agreement, Codable, Flip, Opinion, Report};

use super::evaluation;
use super::terminal::{BAD, BOLD, DIM, GOOD, WARN, count, one_line, plain, table};

/// Criteria shown in each list without `--verbose`.
const SHOWN: usize = 8;

pub fn summary(report: &Report, verbose: bool) -> String {
    format!("{}\n{}", account(report, verbose), evaluation::closing(&report.tally, &report.run, verbose))
}

/// What the judge was checked against.
pub fn against(report: &Report) -> &str {
    match &report.against {
        Some(other) if *other == report.judge => "itself",
        Some(other) => other,
        None => "your labels",
    }
}

/// A word for a kappa, and its colour.
pub fn strength(kappa: f64) -> (Style, &'static str) {
    match kappa {
        0.8.. => (GOOD, "strong"),
        0.6.. => (GOOD, "good"),
        0.4.. => (WARN, "weak"),
        _ => (BAD, "poor"),
    }
}

pub fn caveat(report: &Report) -> Option<&'static str> {
    let caveat = "This shows how steady the judge is. Whether it is right takes --judge or --labels.";
    (report.against.as_ref() == Some(&report.judge)).then_some(caveat)
}

pub fn account(report: &Report, verbose: bool) -> String {
    let title = format!("{} against {}, on run {} ({})", report.judge, against(report), report.checked, report.course);
    let mut head = format!("{BOLD}{}{BOLD:#}\n{}", one_line(&title, 300), figures(report));
    head.extend(caveat(report).map(|caveat| format!("  {caveat}\n")));
    let most = if verbose { usize::MAX } else { SHOWN };
    let unworded = report.unworded.as_ref().map(|cause| format!("No sharper wording: {}\n", one_line(cause, 300)));
    let mut sections = vec![
        head,
        list("Criteria whose verdicts flip", &report.flips, most, |each| flip(each, report, verbose)),
        unworded.unwrap_or_default(),
        list("Code could check these, or a part of each", &report.codable, most, codable),
    ];
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn figures(report: &Report) -> String {
    let Agreement { agreement, verdicts, lenient, strict, .. } = report.agreement;
    let row = |name: &str, text: String| vec![name.to_owned(), text];
    let mut rows = vec![row("Kappa", kappa(&report.agreement))];
    if let Some(share) = agreement {
        let (verdicts, transcripts) = (count(verdicts, "verdict"), count(report.transcripts, "transcript"));
        rows.push(row("Agree", format!("{:.0}% of {verdicts} on {transcripts}", 100.0 * share)));
        let other = if report.against.is_some() { "the new reading" } else { "you" };
        rows.push(row(
            "Differ",
            format!("the judge passed {lenient} that {other} failed, and failed {strict} that {other} passed"),
        ));
    }
    if let Some(rival) = &report.rival {
        rows.push(row("Rival", format!("{} has kappa {}", one_line(&rival.judge, 120), kappa(&rival.agreement))));
    }
    table(&rows, 2)
}

fn kappa(agreement: &Agreement) -> String {
    let (Some(kappa), Some(low), Some(high)) = (agreement.kappa, agreement.low, agreement.high) else {
        return match agreement {
            Agreement { verdicts: 0, .. } => "none: no verdict could be compared".into(),
            Agreement { both_pass: 0, .. } => "none: every verdict is a fail, so agreeing shows nothing".into(),
            _ => "none: every verdict is a pass, so agreeing shows nothing".into(),
        };
    };
    let (style, word) = strength(kappa);
    format!("{BOLD}{kappa:.2}{BOLD:#}  (95% interval {low:.2} to {high:.2}): {style}{word}{style:#}")
}

fn list<T>(title: &str, items: &[T], most: usize, show: impl Fn(&T) -> String) -> String {
    if items.is_empty() {
        return String::new();
    }
    let more = items.get(most..).filter(|rest| !rest.is_empty());
    let more = more.map(|rest| format!("  {DIM}and {} more; --verbose shows them{DIM:#}\n", rest.len()));
    let shown: String = items.iter().take(most).map(show).collect();
    format!("{BOLD}{title}{BOLD:#}\n{shown}{}", more.unwrap_or_default())
}

fn flip(flip: &Flip, report: &Report, verbose: bool) -> String {
    let (width, cases) = if verbose { (usize::MAX, usize::MAX) } else { (200, 1) };
    let mut text = format!("  {} of {}  {}\n", flip.flipped, flip.verdicts, one_line(&flip.criterion, width));
    let opinion = |by: &str, Opinion { passed, reason }: &Opinion| {
        let verdict = if *passed { "pass" } else { "fail" };
        format!("        {DIM}{by:<6} {verdict}: {}{DIM:#}\n", one_line(reason, width))
    };
    for case in flip.cases.iter().take(cases) {
        text += &format!("      {DIM}in {} ({}){DIM:#}\n", one_line(&case.scenario, 128), case.transcript);
        text += &opinion("judge", &case.stored);
        text += &opinion(if report.against.is_some() { "again" } else { "you" }, &case.reference);
    }
    if let Some(wording) = &flip.wording {
        text += &format!("      {GOOD}Try:{GOOD:#} {}\n", one_line(wording, usize::MAX));
    }
    text
}

fn codable(codable: &Codable) -> String {
    format!(
        "  {}  {DIM}in {}{DIM:#}\n      - {}  {DIM}# matches the judge on {} of {}{DIM:#}\n",
        one_line(&codable.criterion, 100),
        one_line(&codable.scenario, 128),
        plain(&codable.assertion.to_string()),
        codable.matches,
        codable.verdicts
    )
}
