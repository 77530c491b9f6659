//! The accepted results of one skill: `.dojo/tests/<name>.json`, a plain file for git.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{Options, Suite, TestError, TriggerResult, Verdict};
use crate::estimate::Payroll;
use crate::route;

/// What a skill is held to.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Baselines {
    /// One for each model, the latest last.
    models: Vec<Accepted>,
    /// The trigger cases that go where they should.
    triggers: BTreeSet<String>,
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    changed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Accepted {
    pub model: String,
    pub run: String,
    /// A hash of the skill, its cases and the models when it last passed.
    pub last_passed: String,
    pub last_score: Option<f64>,
    pub cases: BTreeMap<String, Sample>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Sample {
    /// A hash of the case.
    pub case: String,
    /// One for each trial.
    pub scores: Vec<f64>,
}

impl Accepted {
    /// The accepted scores of a case, unless it has been edited since.
    pub fn scores(&self, id: &str, now: &Sample) -> Option<&[f64]> {
        self.cases.get(id).filter(|then| then.case == now.case && !then.scores.is_empty()).map(|then| &then.scores[..])
    }
}

impl Baselines {
    /// A damaged file is an error, since starting afresh would accept whatever comes next.
    pub fn load(project: &Path, skill: &str) -> Result<Self, TestError> {
        let path = project.join(".dojo").join("tests").join(format!("{}.json", dojo_skill::to_name(skill)));
        let damaged = |error| TestError::new(&path, format!("{error}. Restore it, or delete it to start afresh"));
        let stored = match fs::read_to_string(&path) {
            Ok(text) => serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(damaged)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            Err(error) => return Err(TestError::new(path, error)),
        };
        Ok(Self { path, ..stored })
    }

    /// Writes the file, if a test has changed it.
    pub fn save(&self) -> Result<(), TestError> {
        let write =
            || dojo_skill::files::write_atomic(&self.path, (serde_json::to_string_pretty(self)? + "\n").as_bytes());
        if self.changed { write().map_err(|error| TestError::new(&self.path, error)) } else { Ok(()) }
    }

    /// Whether the skill, its cases and the models are as when it last passed.
    pub fn lets_skip(&self, suite: &Suite, models: Payroll, options: Options) -> bool {
        let state = suite.state(models);
        !options.force && !options.accept && self.models.iter().any(|accepted| accepted.last_passed == state)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.models.is_empty() && self.triggers.is_empty()
    }

    /// This model's result, else the latest of any, so that a new model is held to the one that it replaces.
    pub(super) fn nearest(&self, model: &str) -> Option<&Accepted> {
        self.models.iter().find(|accepted| accepted.model == model).or(self.models.last())
    }

    pub(super) fn trigger_result(&self, outcome: &route::Outcome, accept: bool) -> TriggerResult {
        let passed = outcome.is_right() == Some(true);
        let regressed = !passed && !accept && self.triggers.contains(&outcome.case.query);
        let (query, want) = (outcome.case.query.clone(), Some(outcome.case.want.clone()));
        TriggerResult { query, want, selected: outcome.selected.clone(), passed, regressed }
    }

    pub(super) fn update(&mut self, verdict: Verdict, measured: Option<Accepted>, routed: &[route::Outcome]) {
        if matches!(verdict, Verdict::Regressed | Verdict::Unmeasured) {
            return;
        }
        let before = (self.models.clone(), std::mem::take(&mut self.triggers));
        let right = routed.iter().filter(|outcome| outcome.is_right() == Some(true));
        self.triggers.extend(right.map(|outcome| outcome.case.query.clone()));
        if let Some(mut measured) = measured {
            let own = self.models.iter().position(|accepted| accepted.model == measured.model);
            let own = own.map(|position| self.models.remove(position));
            // A result within noise leaves the bar where it was. Otherwise many small losses would each pass.
            if let Some(own) = own.filter(|_| verdict == Verdict::Passed) {
                for (id, sample) in &mut measured.cases {
                    if let Some(scores) = own.scores(id, sample) {
                        sample.scores = scores.to_vec();
                    }
                }
                measured.run = own.run;
            }
            self.models.push(measured);
        }
        self.changed |= (&self.models, &self.triggers) != (&before.0, &before.1);
    }
}
