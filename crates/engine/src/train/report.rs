//! The result of a training run.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Exam, Split, Verdict};
use crate::calls::Tally;
use crate::learn::{PracticeSummary, RuleReport};
use crate::stats::Interval;
use crate::store::Headline;

/// What `train --json` prints, and what the run stores. Scores are from 0 to 100.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// The run's id.
    pub run: String,
    /// The course's id.
    pub course: String,
    /// The skill's name.
    pub name: String,
    /// Who played each role.
    pub models: Roles,
    /// What may be claimed.
    pub verdict: Verdict,
    /// The starting point's score: in the final test, or in practice where there was nothing to test.
    pub baseline: f64,
    /// The candidate's score; the baseline where there is no candidate.
    pub score: f64,
    /// The paired gain with its 90% interval.
    pub gain: Option<Interval>,
    /// The score that the user asked for.
    pub target: Option<f64>,
    /// Where the candidate is kept, from the project's folder.
    pub candidate: Option<PathBuf>,
    /// Where it is installed.
    pub installed: Option<PathBuf>,
    /// Why a candidate is not installed.
    pub withheld: Option<Withheld>,
    /// The sides.
    pub split: Split,
    /// How many scenarios are on neither, being of another level.
    #[serde(default)]
    pub left_out: usize,
    /// The rules of the finished skill, best first.
    pub rules: Vec<RuleReport>,
    /// Those that were considered and left out.
    pub dropped: Vec<RuleReport>,
    /// Calls, tokens and money, for the whole run.
    #[serde(flatten)]
    pub tally: Tally,
    /// How practice went.
    pub practice: PracticeSummary,
    /// What the final test found.
    pub test: Option<Exam>,
    /// How many runs have used this test side, this one included.
    pub test_uses: u32,
    /// For an unproven gain, how many held-out scenarios would be likely to show it.
    pub scenarios_needed: Option<usize>,
    /// The SKILL.md that the run started from.
    pub start: Option<String>,
    /// The candidate's SKILL.md.
    pub skill: Option<String>,
}

/// The models of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roles {
    /// The model under test.
    pub agent: String,
    /// The judge in practice.
    pub judge: Option<String>,
    /// The judge of the final test.
    pub test_judge: Option<String>,
    /// The author.
    pub author: String,
    /// Whether the agent's model judged its own final test.
    pub judged_itself: bool,
}

/// Why a candidate is not installed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
pub enum Withheld {
    /// The verdict does not earn it.
    Verdict,
    /// A `required` check clearly got worse.
    Regression,
    /// Another model's variant is active.
    OtherModel {
        /// That model.
        model: String,
    },
    /// The file that it would replace was edited during the run.
    Edited {
        /// That file.
        path: PathBuf,
    },
}

impl Report {
    /// Whether the run missed its target or met a regression.
    pub fn fell_short(&self) -> bool {
        self.target.is_some_and(|target| self.score < target) || self.withheld == Some(Withheld::Regression)
    }

    /// What lists of runs show.
    pub fn headline(&self) -> Headline {
        Headline { finished: true, score: Some(self.score), verdict: Some(self.verdict.name().into()) }
    }
}
