//! Summing up rollouts: by scenario, by level and overall.

use std::collections::{BTreeMap, HashMap};

use dojo_course::{PASS_MARK, Scenario};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::evaluate::Rollout;
use crate::grade::Grade;
use crate::stats::{self, CONFIDENCE};

/// How one model did with one skill. Unscored rollouts are counted, and are in no mean.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scorecard {
    /// The mean over the scenarios, or `None` if nothing was scored.
    pub score: Option<f64>,
    /// The lower bound of the score's 90% interval.
    pub low: Option<f64>,
    /// Its upper bound.
    pub high: Option<f64>,
    /// Rollouts that were measured.
    pub scored: usize,
    /// Rollouts that could not be.
    pub unscored: usize,
    /// Rollouts for each scenario: the `k` of `pass_k`.
    pub trials: usize,
    /// The share of scenarios, from 0 to 1, on which every trial scored 70 or more.
    pub pass_k: Option<f64>,
    /// The mean for each level.
    #[serde(deserialize_with = "numbered")]
    pub levels: BTreeMap<u32, f64>,
    /// Each scenario, in the course's order.
    pub scenarios: Vec<ScenarioScore>,
}

/// Where a card is flattened into a report, serde no longer reads a key such as `"1"` as a number.
fn numbered<'de, D: Deserializer<'de>>(map: D) -> Result<BTreeMap<u32, f64>, D::Error> {
    let entries = BTreeMap::<String, f64>::deserialize(map)?.into_iter();
    entries.map(|(level, score)| Ok((level.parse().map_err(de::Error::custom)?, score))).collect()
}

/// How one scenario went, over its trials.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScenarioScore {
    /// Its id.
    pub id: String,
    /// Its level.
    pub level: u32,
    /// The mean of its scored trials.
    pub score: Option<f64>,
    /// Trials that were measured.
    pub scored: usize,
    /// Those that scored 70 or more.
    pub passed: usize,
    /// The checks that failed in any trial.
    pub failed: Vec<FailedCheck>,
    /// Why a trial could not be measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
}

/// A check that failed, with the reason from the first trial in which it did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailedCheck {
    /// Its description.
    pub check: String,
    /// Why it failed.
    pub reason: String,
}

impl Scorecard {
    /// Sums up the rollouts of one arm. Scenarios with no rollout are left out.
    pub fn new<'a>(scenarios: &[Scenario], rollouts: impl IntoIterator<Item = &'a Rollout>) -> Self {
        let mut by_id: HashMap<&str, Vec<&Grade>> = HashMap::new();
        for rollout in rollouts {
            by_id.entry(&rollout.scenario).or_default().push(&rollout.grade);
        }
        let played = || scenarios.iter().filter_map(|scenario| Some((scenario, by_id.get(scenario.id.as_str())?)));
        let trials = played().map(|(_, grades)| grades.len()).max().unwrap_or(0);
        let total: usize = played().map(|(_, grades)| grades.len()).sum();
        let scenarios: Vec<ScenarioScore> =
            played().map(|(scenario, grades)| ScenarioScore::new(scenario, grades)).collect();

        let mut by_level: BTreeMap<u32, Vec<f64>> = BTreeMap::new();
        for scenario in &scenarios {
            by_level.entry(scenario.level).or_default().extend(scenario.score);
        }
        let interval = stats::score_interval(&by_level.values().flatten().copied().collect::<Vec<_>>(), CONFIDENCE);
        let scored = scenarios.iter().map(|scenario| scenario.scored).sum();
        Self {
            score: interval.map(|interval| interval.mean),
            low: interval.map(|interval| interval.low),
            high: interval.map(|interval| interval.high),
            scored,
            unscored: total - scored,
            trials,
            pass_k: stats::mean(
                scenarios.iter().filter_map(|each| stats::pass_hat_k(each.passed, each.scored, trials)),
            ),
            levels: by_level.into_iter().filter_map(|(level, scores)| Some((level, stats::mean(scores)?))).collect(),
            scenarios,
        }
    }

    /// This card's score minus `other`'s, for each scenario that both have scored.
    pub(crate) fn differences<'a>(&'a self, other: &Self) -> Vec<(&'a str, f64)> {
        let theirs: HashMap<&str, Option<f64>> =
            other.scenarios.iter().map(|each| (each.id.as_str(), each.score)).collect();
        let difference =
            |each: &'a ScenarioScore| Some((each.id.as_str(), each.score? - (*theirs.get(each.id.as_str())?)?));
        self.scenarios.iter().filter_map(difference).collect()
    }

    /// The points of [`Self::differences`] alone.
    pub(crate) fn gains(&self, other: &Self) -> Vec<f64> {
        self.differences(other).into_iter().map(|(_, points)| points).collect()
    }

    /// The paired gain of this card over `other`.
    pub(crate) fn gain_over(&self, other: &Self, confidence: f64) -> Option<stats::Interval> {
        stats::gain_interval(&self.gains(other), confidence)
    }

    /// Why a rollout was unscored, if any was.
    pub fn fault(&self) -> Option<&str> {
        self.scenarios.iter().find_map(|scenario| scenario.fault.as_deref())
    }
}

impl ScenarioScore {
    fn new(scenario: &Scenario, grades: &[&Grade]) -> Self {
        let scores = || grades.iter().filter_map(|grade| grade.score());
        let failed = scenario.checks.iter().enumerate().filter_map(|(index, check)| {
            let failure = grades.iter().filter_map(|grade| grade.checks().get(index)).find(|result| !result.passed)?;
            Some(FailedCheck { check: check.description.clone(), reason: failure.reason.clone() })
        });
        Self {
            id: scenario.id.clone(),
            level: scenario.level,
            score: stats::mean(scores()),
            scored: scores().count(),
            passed: scores().filter(|score| *score >= PASS_MARK).count(),
            failed: failed.collect(),
            fault: grades.iter().find_map(|grade| match grade {
                Grade::Unscored { fault } => Some(fault.clone()),
                Grade::Scored { .. } => None,
            }),
        }
    }
}
