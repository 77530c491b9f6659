//! The summary of an evaluation.

use dojo_engine::calls::Tally;
use dojo_engine::eval::Report;
use dojo_engine::scorecard::{ScenarioScore, Scorecard};
use dojo_engine::stats::Interval;

use super::terminal::{BOLD, DIM, count, one_line, plain};
use super::{hint, spending};

/// Scenarios shown without `--verbose`.
const WEAKEST: usize = 5;

pub fn summary(report: &Report, verbose: bool) -> String {
    format!("{}{}\n{}", account(report), scenarios(&report.card, verbose), closing(&report.tally, &report.run, verbose))
}

/// What a run used, and where its details are.
pub fn closing(tally: &Tally, run: &str, verbose: bool) -> String {
    let usage = if verbose { spending::by_role(tally) } else { String::new() };
    format!("{usage}{DIM}{}. Details: {}{DIM:#}\n", spending::line(tally), hint::results(run))
}

/// The scores.
pub fn account(report: &Report) -> String {
    let card = &report.card;
    let skill = report.skill.as_ref().map_or("no skill".into(), |path| format!("the skill in {}", path.display()));
    let mut lines =
        vec![format!("{BOLD}{}{BOLD:#}", plain(&format!("{} on {}, with {skill}", report.model, report.course)))];
    lines.push(match (card.score, card.low, card.high) {
        (Some(score), Some(low), Some(high)) => {
            format!(
                "  Score    {BOLD}{score:.1}{BOLD:#}  (90% interval {low:.1} to {high:.1}; {})",
                count(card.scenarios.len(), "scenario")
            )
        }
        _ => "  Score    none: nothing could be measured".into(),
    });
    if let Some(share) = card.pass_k {
        let trials = if card.trials == 1 {
            "scored 70 or more".into()
        } else {
            format!("scored 70 or more in all {} trials", card.trials)
        };
        lines.push(format!("  pass^{:<3} {:.0}% of scenarios {trials}", card.trials, 100.0 * share));
    }
    if card.levels.len() > 1 {
        let levels: Vec<String> = card.levels.iter().map(|(level, score)| format!("{level}: {score:.0}")).collect();
        lines.push(format!("  Levels   {}", levels.join("   ")));
    }
    if let Some((gain, without)) = report.gain.zip(report.without.as_ref().and_then(|card| card.score)) {
        let shown = if gain.low > 0.0 { "a proven gain" } else { "no gain is shown" };
        lines.push(format!("  Gain     {} over {without:.1} without the skill: {shown}", self::gain(gain)));
    }
    if let Some(target) = report.target.filter(|target| card.score < Some(*target)) {
        lines.push(format!("  Target   {target} was missed"));
    }
    lines.extend(caveats(report).iter().map(|caveat| format!("  {caveat}")));
    lines.join("\n") + "\n"
}

/// What may flatter the score.
pub fn caveats(report: &Report) -> Vec<String> {
    let seen = report.learned_from;
    let learned = format!("The skill was learned from {seen} of these scenarios; --compare leaves them out.");
    let judged = "The model judged its own work; --judge names another.".into();
    (seen > 0).then_some(learned).into_iter().chain(report.judged_itself.then_some(judged)).collect()
}

/// "+12.0 (90% interval +4.1 to +19.9)".
pub fn gain(Interval { mean, low, high }: Interval) -> String {
    format!("{BOLD}{mean:+.1}{BOLD:#} (90% interval {low:+.1} to {high:+.1})")
}

/// The weakest scenarios, or all, with their failed checks and the reasons.
pub fn scenarios(card: &Scorecard, all: bool) -> String {
    match all {
        true => listed("Scenarios", card.scenarios.iter().collect(), all),
        false => listed("Weakest scenarios", failing(card).into_iter().take(WEAKEST).collect(), all),
    }
}

/// The scenarios that failed a check or could not be measured, weakest first.
pub fn failing(card: &Scorecard) -> Vec<&ScenarioScore> {
    let mut failing: Vec<_> = card.scenarios.iter().filter(|it| !it.failed.is_empty() || it.fault.is_some()).collect();
    failing.sort_by(|a, b| a.score.unwrap_or(f64::MAX).total_cmp(&b.score.unwrap_or(f64::MAX)));
    failing
}

/// Scenarios under a title, each with its failed checks and their reasons, which `in_full` keeps longer.
pub fn listed(title: &str, shown: Vec<&ScenarioScore>, in_full: bool) -> String {
    let mut text = if shown.is_empty() { String::new() } else { format!("\n{BOLD}{title}{BOLD:#}\n") };
    for scenario in shown {
        let score = scenario.score.map_or("?".into(), |score| format!("{score:.0}"));
        text += &format!("  {score:>3}  {}\n", one_line(&scenario.id, 80));
        for failed in &scenario.failed {
            text += &format!(
                "       ✗ {}  {DIM}{}{DIM:#}\n",
                one_line(&failed.check, 70),
                one_line(&failed.reason, if in_full { 300 } else { 90 })
            );
        }
        if let Some(fault) = &scenario.fault {
            text += &format!("       not measured: {}\n", one_line(fault, 200));
        }
    }
    text
}
