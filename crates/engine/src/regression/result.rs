//! What a test found.

use serde::{Deserialize, Serialize};

use crate::route::cases::Want;
use crate::scorecard::FailedCheck;
use crate::stats::Interval;

/// What became of a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// There was nothing to compare it with, or the user accepted it.
    Accepted,
    /// Better beyond noise, and so accepted.
    Improved,
    /// No worse than the accepted result, within noise.
    Passed,
    /// Not played: the skill, its cases and the models are as when it last passed.
    Skipped,
    /// Worse beyond noise.
    Regressed,
    /// Some rollouts could not be measured.
    Unmeasured,
}

impl Verdict {
    /// The verdict's name in output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Improved => "improved",
            Self::Passed => "passed",
            Self::Skipped => "skipped",
            Self::Regressed => "regressed",
            Self::Unmeasured => "unmeasured",
        }
    }
}

/// One skill's test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SkillResult {
    /// Its name.
    pub skill: String,
    /// What became of it.
    pub verdict: Verdict,
    /// The mean over its cases, with the skill. For a skipped skill, as last measured.
    pub score: Option<f64>,
    /// The same without the skill.
    pub without: Option<f64>,
    /// The paired gain over that, with its 90% interval.
    pub gain: Option<Interval>,
    /// The change since the accepted result, on the cases that are still the same.
    pub change: Option<f64>,
    /// The model that the accepted result came from.
    pub accepted_model: Option<String>,
    /// Each case that was played.
    pub cases: Vec<CaseResult>,
    /// Each trigger case.
    pub triggers: Vec<TriggerResult>,
}

/// One case's test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseResult {
    /// Its id.
    pub id: String,
    /// The mean of its trials with the skill.
    pub score: Option<f64>,
    /// The same without the skill.
    pub without: Option<f64>,
    /// The same in the accepted result. `None` for a case that is new or changed.
    pub accepted: Option<f64>,
    /// Whether it is among the causes of a regression.
    pub regressed: bool,
    /// The checks that failed in any trial with the skill.
    pub failed: Vec<FailedCheck>,
    /// The checks that passed every time with or without the skill, and so say nothing of it.
    pub passes_either_way: Vec<String>,
    /// Why a trial could not be measured.
    pub fault: Option<String>,
}

/// Where the built-in router sent a trigger case.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TriggerResult {
    /// The request.
    pub query: String,
    /// Its label. It is not stored.
    #[serde(skip)]
    pub want: Option<Want>,
    /// The skill that it went to.
    pub selected: Option<String>,
    /// Whether that is what its label wants.
    pub passed: bool,
    /// Whether it was right in the accepted result, and is wrong now.
    pub regressed: bool,
}
