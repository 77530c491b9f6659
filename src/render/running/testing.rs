//! A test's result for the terminal, for a pull request and for CI.

use std::fmt::Write;

use dojo_engine::regression::{CaseResult, SkillResult, TriggerResult, Verdict};
use dojo_engine::route::cases::Want;

use crate::archive::reports::TestReport;
use crate::render::spending;
use crate::render::terminal::{BAD, BOLD, DIM, GOOD, WARN, count, one_line};

const WIDTH: usize = 240;
const QUERY_WIDTH: usize = 120;

fn figure(score: Option<f64>) -> String {
    score.map_or("-".into(), |score| format!("{score:.0}"))
}

fn signed(change: Option<f64>) -> String {
    change.map_or("-".into(), |change| format!("{:+}", change.round() as i64))
}

fn triggers(skill: &SkillResult) -> String {
    let right = skill.triggers.iter().filter(|trigger| trigger.passed).count();
    if skill.triggers.is_empty() { "-".into() } else { format!("{right}/{}", skill.triggers.len()) }
}

fn case_line(case: &CaseResult) -> String {
    let was = case.accepted.map(|score| format!(", was {score:.0}")).unwrap_or_default();
    format!("{} scores {}{was}", case.id, figure(case.score))
}

fn failures(case: &CaseResult) -> impl Iterator<Item = String> {
    case.failed.iter().map(|failed| format!("{}: {}", failed.check, failed.reason))
}

fn trigger_line(trigger: &TriggerResult) -> String {
    let wanted = match trigger.want.as_ref().filter(|_| !trigger.passed) {
        Some(Want::Skill(skill)) => format!("; wanted {skill}"),
        Some(Want::Not(_)) => "; wanted another skill or none".into(),
        Some(Want::Nothing) => "; wanted no skill".into(),
        None => String::new(),
    };
    // Cut here, so that a long request does not push the rest off the line.
    let query = one_line(&trigger.query, QUERY_WIDTH);
    format!("\"{query}\" goes to {}{wanted}", trigger.selected.as_deref().unwrap_or("no skill"))
}

/// The wrong trigger cases that are no regression.
fn known_misses(skill: &SkillResult) -> impl Iterator<Item = &TriggerResult> {
    skill.triggers.iter().filter(|trigger| !trigger.passed && !trigger.regressed)
}

fn lists_known_misses(skill: &SkillResult, verbose: bool) -> bool {
    verbose || skill.verdict == Verdict::Accepted
}

/// Whether the skill fails the test, and why or why not.
fn standing(report: &TestReport, skill: &SkillResult) -> (bool, &'static str) {
    match skill.verdict {
        Verdict::Regressed | Verdict::Unmeasured => (true, skill.verdict.name()),
        _ if report.misses_target(skill) => (true, "below target"),
        verdict => (false, verdict.name()),
    }
}

fn failing_and_others(report: &TestReport) -> (Vec<&SkillResult>, Vec<&SkillResult>) {
    report.skills.iter().partition(|skill| standing(report, skill).0)
}

/// "2 regressed (a, b), 50 passed; 9 with no cases".
fn totals(report: &TestReport) -> String {
    let mut skills: Vec<_> = report.skills.iter().map(|skill| (standing(report, skill), &*skill.skill)).collect();
    skills.sort_by_key(|&((fails, label), _)| (!fails, label));
    let totals = skills.chunk_by(|one, next| one.0 == next.0).map(|alike| {
        let ((fails, label), names) = (alike[0].0, alike.iter().map(|(_, name)| *name).collect::<Vec<_>>());
        let named = if fails { format!(" ({})", one_line(&names.join(", "), WIDTH)) } else { String::new() };
        format!("{} {label}{named}", names.len())
    });
    let totals = totals.collect::<Vec<_>>().join(", ");
    if report.without_cases == 0 { totals } else { format!("{totals}; {} with no cases", report.without_cases) }
}

/// What a reader should know beyond the figures, each with a label.
pub fn remarks(report: &TestReport, skill: &SkillResult, verbose: bool) -> Vec<(&'static str, String)> {
    let mut remarks = Vec::new();
    if report.misses_target(skill) {
        remarks.push(("below target", format!("{} is under {}", figure(skill.score), figure(report.target))));
    }
    if let Some(other) = skill.accepted_model.as_ref().filter(|&model| Some(model) != report.model.as_ref()) {
        remarks.push(("compared with", format!("the accepted result of {other}")));
    }
    for case in &skill.cases {
        remarks.extend(case.fault.iter().map(|fault| ("unmeasured", format!("{}: {fault}", case.id))));
        if case.regressed || verbose || !case.failed.is_empty() {
            remarks.push((if case.regressed { "regressed" } else { "case" }, case_line(case)));
            remarks.extend(failures(case).map(|failure| ("failed", failure)));
        }
    }
    let regressed = skill.triggers.iter().filter(|trigger| trigger.regressed);
    remarks.extend(regressed.map(|trigger| ("regressed", trigger_line(trigger))));
    if lists_known_misses(skill, verbose) {
        remarks.extend(known_misses(skill).map(|trigger| ("wrong trigger", trigger_line(trigger))));
    }
    for case in &skill.cases {
        remarks.extend(
            case.passes_either_way.iter().map(|check| ("passes without the skill", format!("{}: {check}", case.id))),
        );
    }
    remarks
}

fn footer(report: &TestReport) -> String {
    let judge = match (&report.judge, &report.model) {
        (Some(judge), Some(model)) if judge == model => ", judged by itself".into(),
        (Some(judge), _) => format!(", judged by {judge}"),
        (None, _) => String::new(),
    };
    let model = report.model.as_ref().map(|model| format!(" with {model}")).unwrap_or_default();
    format!(
        "{}{model}{judge}; {}; run {}",
        count(report.skills.len(), "skill"),
        spending::line(&report.tally),
        report.run
    )
}

/// What failed comes last, where a terminal or a log ends.
pub fn summary(report: &TestReport, verbose: bool) -> String {
    let (mut text, (failing, others)) = (String::new(), failing_and_others(report));
    for skill in others.iter().chain(&failing) {
        let style = match skill.verdict {
            Verdict::Regressed => BAD,
            Verdict::Unmeasured => WARN,
            Verdict::Skipped => DIM,
            Verdict::Accepted | Verdict::Improved | Verdict::Passed => GOOD,
        };
        let figures = [
            ("score", figure(skill.score)),
            ("without the skill", figure(skill.without)),
            ("change", signed(skill.change)),
            ("triggers", triggers(skill)),
        ];
        let figures: Vec<_> =
            figures.iter().filter(|(_, value)| value != "-").map(|(name, value)| format!("{name} {value}")).collect();
        let unchanged = if skill.verdict == Verdict::Skipped { "unchanged; " } else { "" };
        let (verdict, name) = (skill.verdict.name(), one_line(&skill.skill, WIDTH));
        let _ = writeln!(text, "{style}{verdict:>10}{style:#} {BOLD}{name}{BOLD:#}: {unchanged}{}", figures.join(", "));
        for (label, remark) in remarks(report, skill, verbose) {
            let _ = writeln!(text, "{:11}{DIM}{label}:{DIM:#} {}", "", one_line(&remark, WIDTH));
        }
    }
    let _ = writeln!(text, "\n{}", one_line(&footer(report), 2 * WIDTH));
    let unlisted =
        report.skills.iter().filter(|skill| !lists_known_misses(skill, verbose)).flat_map(known_misses).count();
    if unlisted > 0 {
        let _ = writeln!(
            text,
            "{DIM}Not shown: {}, no worse than before; --verbose shows all{DIM:#}",
            count(unlisted, "wrong trigger")
        );
    }
    let style = if failing.is_empty() { GOOD } else { BAD };
    let _ = writeln!(text, "{style}{}{style:#}", totals(report));
    if report.skills.iter().any(|skill| skill.verdict == Verdict::Regressed) {
        text += "If the change is meant, give the same command again with --accept.\n";
    } else if report.skills.iter().any(|skill| matches!(skill.verdict, Verdict::Accepted | Verdict::Improved)) {
        text += "Later tests are held to this result. Commit .dojo/tests/ to share it with CI.\n";
    }
    text
}

pub fn markdown(report: &TestReport) -> String {
    // A code span keeps a model's words from becoming links, pictures, HTML or mentions.
    let quoted = |text: &str| format!("`{}`", one_line(text, 2 * WIDTH).replace('`', "'"));
    let (failing, others) = failing_and_others(report);
    let skills = [failing, others].concat();
    let mut text = format!("## Skill tests\n\n{}\n\n", quoted(&totals(report)));
    text += "| Skill | Result | Score | Without the skill | Change | Triggers |\n|---|---|--:|--:|--:|--:|\n";
    for skill in &skills {
        let name = quoted(&skill.skill).replace('|', "\\|");
        let figures = [figure(skill.score), figure(skill.without), signed(skill.change), triggers(skill)].join(" | ");
        let _ = writeln!(text, "| {name} | {} | {figures} |", skill.verdict.name());
    }
    for skill in &skills {
        let remarks = remarks(report, skill, false);
        if !remarks.is_empty() {
            let _ = writeln!(text, "\n### {}\n", quoted(&skill.skill));
        }
        remarks.iter().for_each(|(label, remark)| _ = writeln!(text, "- {label}: {}", quoted(remark)));
    }
    text + &format!("\n{}\n", quoted(&footer(report)))
}

/// A test case of JUnit's. Only what makes the command exit 1 is a `failure`, and only what makes it exit 2 an `error`.
struct Entry {
    name: String,
    /// The element that says how it went, and its message. `None` for a pass.
    mark: Option<(&'static str, String)>,
    details: String,
}

fn entries(report: &TestReport, skill: &SkillResult) -> Vec<Entry> {
    let case = |case: &CaseResult| Entry {
        name: case.id.clone(),
        mark: case.regressed.then(|| ("failure", case_line(case))).or_else(|| Some(("error", case.fault.clone()?))),
        details: [case_line(case)].into_iter().chain(failures(case)).collect::<Vec<_>>().join("\n"),
    };
    let trigger = |trigger: &TriggerResult| Entry {
        name: format!("trigger: {}", trigger.query),
        mark: trigger.regressed.then(|| ("failure", trigger_line(trigger))),
        details: trigger_line(trigger),
    };
    let whole = |name: &str, mark, message: &str| Entry {
        name: name.into(),
        mark: Some((mark, message.into())),
        details: String::new(),
    };
    let skipped =
        (skill.verdict == Verdict::Skipped).then(|| whole("cases", "skipped", "nothing has changed since it passed"));
    let short = report.misses_target(skill).then(|| whole("target", "failure", "the score is below the target"));
    skill.cases.iter().map(case).chain(skipped).chain(short).chain(skill.triggers.iter().map(trigger)).collect()
}

pub fn junit(report: &TestReport) -> String {
    let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"dojo test\">\n");
    for skill in &report.skills {
        let (suite, entries) = (xml(&skill.skill), entries(report, skill));
        let marked =
            |wanted| entries.iter().filter(|entry| matches!(entry.mark, Some((mark, _)) if mark == wanted)).count();
        let (tests, [failures, errors, skipped]) = (entries.len(), ["failure", "error", "skipped"].map(marked));
        let _ = writeln!(
            text,
            r#"  <testsuite name="{suite}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}">"#
        );
        for Entry { name, mark, details } in &entries {
            let body = match mark {
                Some((mark, message)) => format!(r#"<{mark} message="{}">{}</{mark}>"#, xml(message), xml(details)),
                None => format!("<system-out>{}</system-out>", xml(details)),
            };
            let _ = writeln!(text, r#"    <testcase classname="{suite}" name="{}">{body}</testcase>"#, xml(name));
        }
        text += "  </testsuite>\n";
    }
    text + "</testsuites>\n"
}

/// XML has no way to write most control characters, so they are shown as escapes.
fn xml(text: &str) -> String {
    let text = crate::render::terminal::plain(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
