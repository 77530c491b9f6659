//! What practice ends with.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::credit::Data;
use super::revise::Copied;
use super::rule::Source;
use super::standing::Standing;
use crate::stats::Interval;

/// The result of practice.
#[derive(Clone, Debug)]
pub struct Learned {
    /// The finished SKILL.md, or `None` if nothing beat the starting point.
    pub skill: Option<String>,
    /// The gain that practice expects of it. Hopeful, since the same rollouts chose it.
    pub expected_gain: Interval,
    /// Every rule that was considered.
    pub rules: Vec<RuleReport>,
    /// How practice went.
    pub summary: PracticeSummary,
}

/// How practice went.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PracticeSummary {
    /// Rollouts used, scored or not.
    pub rollouts: usize,
    /// Those that could not be measured, and were left out.
    pub unscored: usize,
    /// The starting point's mean score.
    pub baseline: f64,
    /// Why it ended.
    pub stopped: Stopped,
    /// One point for each batch.
    pub curve: Vec<CurvePoint>,
    /// Checks that were tried at least four times and never passed, most tried first.
    pub never_passed: Vec<String>,
    /// Questions from the user's feedback that the skill gets right only by a rule that was added for them.
    #[serde(default)]
    pub corrected: usize,
    /// Rules that were copied from the course, and now have its new wording.
    #[serde(default)]
    pub revised: usize,
}

impl PracticeSummary {
    /// Whether the skill changed on the user's own word, and so need only be shown to be no worse.
    pub fn follows_the_user(&self) -> bool {
        self.corrected + self.revised > 0
    }
}

/// Why practice ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stopped {
    /// The starting point leaves no room to improve.
    NoRoom,
    /// The target was reached.
    Target,
    /// Nothing was left to try, or nothing has helped for some time.
    Plateau,
    /// The rollouts or the money ran out.
    Budget,
}

/// Where practice stood after one batch.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CurvePoint {
    /// The batch's stage.
    pub stage: String,
    /// Rollouts so far.
    pub rollouts: usize,
    /// The batch's own mean, over all its variants.
    pub observed: f64,
    /// The score expected of the best skill so far.
    pub estimate: f64,
}

/// One rule and what it did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RuleReport {
    /// As it stands in the skill.
    pub text: String,
    /// The heading that it stands under.
    pub section: String,
    /// Where it came from.
    pub source: Source,
    /// Whether the finished skill has it.
    pub kept: bool,
    /// Points that it adds to the finished skill, with a 90% interval; `None` while that is unknown.
    pub effect: Option<Interval>,
    /// The rollouts with it that could tell.
    pub rollouts: usize,
}

pub(super) fn rule_reports(data: Data, standing: &Standing, revised: &Copied) -> Vec<RuleReport> {
    let reports = data.book.rules.iter().zip(&standing.rules).enumerate().map(|(id, (rule, state))| RuleReport {
        text: rule.text.clone(),
        section: rule.section.clone(),
        source: revised.get(&rule.text).copied().unwrap_or(rule.source),
        kept: standing.best.contains(&id),
        effect: state.is_measured().then_some(state.effect),
        rollouts: state.exposure[1],
    });
    let mut reports: Vec<RuleReport> = reports.collect();
    let effect = |report: &RuleReport| report.effect.map_or(f64::MIN, |effect| effect.mean);
    reports.sort_by(|a, b| effect(b).total_cmp(&effect(a)));
    reports
}

pub(super) fn never_passed(Data { syllabus, history, .. }: Data) -> Vec<String> {
    let mut record: BTreeMap<&str, (usize, bool)> = BTreeMap::new();
    for outcome in &history.outcomes {
        let (tries, passed) = record.entry(&syllabus.items[outcome.item].check.description).or_default();
        (*tries, *passed) = (*tries + 1, *passed || outcome.passed);
    }
    let mut stuck: Vec<(&str, usize)> = record
        .into_iter()
        .filter(|(_, (tries, passed))| *tries >= 4 && !passed)
        .map(|(check, (tries, _))| (check, tries))
        .collect();
    stuck.sort_by_key(|(_, tries)| std::cmp::Reverse(*tries));
    stuck.into_iter().take(8).map(|(check, _)| check.into()).collect()
}
