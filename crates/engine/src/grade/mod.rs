//! Grading a transcript: code for what code can check, and one call to the judge for the rest.

mod judge;
mod record;

use dojo_course::{CheckResult, Course, Ending, Transcript};
use serde::{Deserialize, Serialize};

pub(crate) use judge::Verdicts;
pub use judge::check_judge;
pub(crate) use record::write_steps;

use crate::calls::{Actor, CallError, Halt};
use crate::episode::Attempt;

/// How a rollout did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Grade {
    /// It was measured.
    Scored {
        /// From 0 to 100.
        score: f64,
        /// One for each check of the scenario, in order.
        checks: Vec<CheckResult>,
    },
    /// It could not be measured, which is neither a pass nor a fail.
    Unscored {
        /// What went wrong.
        fault: String,
    },
}

impl Grade {
    /// The score, if there is one.
    pub fn score(&self) -> Option<f64> {
        match self {
            Self::Scored { score, .. } => Some(*score),
            Self::Unscored { .. } => None,
        }
    }

    /// The checks' results; none if unscored.
    pub fn checks(&self) -> &[CheckResult] {
        match self {
            Self::Scored { checks, .. } => checks,
            Self::Unscored { .. } => &[],
        }
    }
}

/// Grades the transcript of an attempt. The judge learns nothing of the attempt's skill or of the agent's model.
pub(crate) async fn grade(
    course: &Course,
    attempt: Attempt<'_>,
    transcript: &Transcript,
    judge: Option<&Actor>,
) -> Result<Grade, Halt> {
    let checks = &attempt.scenario.checks;
    let failure = match transcript.ending {
        Ending::Refused => Some("The model refused to answer."),
        Ending::OutOfTurns => Some("The agent ran out of turns before it answered."),
        Ending::Done | Ending::CutOff => None,
    };
    if let Some(reason) = failure {
        let failed = CheckResult { score: 0.0, passed: false, reason: reason.into() };
        return Ok(Grade::Scored { score: 0.0, checks: vec![failed; checks.len()] });
    }
    let mut verdicts = match CallError::sort(judge::judge(course, attempt, transcript, judge).await)? {
        Ok(verdicts) => verdicts.into_iter(),
        Err(fault) => return Ok(Grade::Unscored { fault }),
    };
    let results: Vec<CheckResult> = checks
        .iter()
        .filter_map(|check| check.evaluate(transcript).or_else(|| Some(verdicts.next()?.result(check))))
        .collect();
    Ok(Grade::Scored { score: dojo_course::score(checks, &results), checks: results })
}
