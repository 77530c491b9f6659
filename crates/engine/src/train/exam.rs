//! The final test: the finished file against the starting point, once, paired by scenario.

use std::collections::BTreeMap;

use dojo_course::Course;
use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, DiscreteCDF};

use crate::Event;
use crate::calls::Halt;
use crate::evaluate::{Cast, Rollout, attempts};
use crate::scorecard::Scorecard;
use crate::stats::{self, CONFIDENCE, Interval};

/// The stage of the candidate's rollouts.
pub const AFTER: &str = "test-after";
/// The stage of the starting point's.
pub const BEFORE: &str = "test-before";
/// The stage of those with no skill, where the starting point is a skill.
pub const NONE: &str = "test-none";

/// How unlikely by chance a `required` check's extra failures must be to block the install.
const CLEARLY: f64 = 0.07;

/// What the final test found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exam {
    /// The candidate.
    pub after: Scorecard,
    /// The starting point.
    pub before: Scorecard,
    /// No skill, where the starting point is one.
    pub none: Option<Scorecard>,
    /// The candidate's gain over no skill, where the starting point is one.
    pub gain_over_none: Option<Interval>,
    /// The scenarios that scored lower with the candidate, worst first, with their change in points.
    pub worse: Vec<(String, f64)>,
    /// The `required` checks that clearly fail more often with the candidate.
    pub regressed: Vec<String>,
}

impl Exam {
    pub(super) async fn sit(
        course: &Course,
        cast: &Cast,
        start: Option<&str>,
        candidate: &str,
        trials: u32,
    ) -> Result<Self, Halt> {
        let arms = [(AFTER, Some(candidate)), (BEFORE, start)].into_iter().chain(start.map(|_| (NONE, None)));
        let attempts: Vec<_> =
            arms.flat_map(|(stage, skill)| attempts(stage, &course.scenarios, skill, trials)).collect();
        let recorder = cast.agent.recorder();
        recorder.tell(Event::Remaining(attempts.len()));
        recorder.tell(Event::Stage { label: "final test".into(), estimate: None });
        let rollouts = cast.evaluate(course, &attempts).await?;

        let all = Scorecard::new(&course.scenarios, &rollouts);
        if let Some(fault) = all.fault() {
            let (lost, total) = (all.unscored, rollouts.len());
            return Err(Halt::Paused(format!(
                "{lost} of the final test's {total} rollouts could not be measured, so there is no verdict and nothing was installed: {fault}"
            )));
        }
        let card = |stage| Scorecard::new(&course.scenarios, rollouts.iter().filter(|rollout| rollout.stage == stage));
        let (after, before, none) = (card(AFTER), card(BEFORE), start.map(|_| card(NONE)));
        let worse = after.differences(&before).into_iter().filter(|(_, change)| *change < -1e-9);
        let mut worse: Vec<(String, f64)> = worse.map(|(id, change)| (id.into(), change)).collect();
        worse.sort_by(|a, b| a.1.total_cmp(&b.1));
        let gain_over_none = none.as_ref().and_then(|none| after.gain_over(none, CONFIDENCE));
        Ok(Self { after, before, none, gain_over_none, worse, regressed: regressed(course, &rollouts) })
    }

    pub(super) fn gain(&self) -> Option<Interval> {
        self.after.gain_over(&self.before, CONFIDENCE)
    }

    /// The standard deviation of the scenarios' gains.
    pub(super) fn spread(&self) -> Option<f64> {
        stats::spread(&self.after.gains(&self.before))
    }
}

fn regressed(course: &Course, rollouts: &[Rollout]) -> Vec<String> {
    let scenarios: BTreeMap<&String, _> = course.scenarios.iter().map(|scenario| (&scenario.id, scenario)).collect();
    let mut failures: BTreeMap<&str, [u64; 2]> = BTreeMap::new();
    for rollout in rollouts.iter().filter(|rollout| rollout.stage != NONE) {
        let results = scenarios[&rollout.scenario].checks.iter().zip(rollout.grade.checks());
        for (check, _) in results.filter(|(check, result)| check.required && !result.passed) {
            failures.entry(&check.description).or_default()[usize::from(rollout.stage == AFTER)] += 1;
        }
    }
    // Where each scenario words its required check in its own way, only their sum can be clear.
    let worse: Vec<(&str, [u64; 2])> = failures
        .iter()
        .filter(|(_, [before, after])| after > before)
        .map(|(check, counts)| (*check, *counts))
        .collect();
    let all_together = is_clear(failures.values().fold([0, 0], |sum, counts| [sum[0] + counts[0], sum[1] + counts[1]]));
    worse.into_iter().filter(|(_, counts)| all_together || is_clear(*counts)).map(|(check, _)| check.into()).collect()
}

/// With no real change, each failure is as likely to fall in one arm as in the other.
fn is_clear([before, after]: [u64; 2]) -> bool {
    after > before && Binomial::new(0.5, before + after).is_ok_and(|chance| chance.cdf(before) <= CLEARLY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_regression_is_clear_only_beyond_chance() {
        assert_eq!([[0, 4], [2, 9], [0, 2], [5, 7], [4, 0]].map(is_clear), [true, true, false, false, false]);
    }
}
