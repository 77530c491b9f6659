//! Keeping the candidate with its evidence, and installing it.

use std::path::{Path, PathBuf};

use dojo_course::Course;
use dojo_skill::vault::{self, RuleEvidence, VaultError};
use dojo_skill::{Evidence, Promoted, Vault};

use super::{Destination, Plan, Report, Withheld};
use crate::calls::Halt;
use crate::feedback::is_reported;
use crate::stats::Interval;

pub(super) struct Publisher<'a> {
    plan: &'a Plan,
    course: &'a Course,
    vault: Vault,
}

impl From<VaultError> for Halt {
    fn from(error: VaultError) -> Self {
        Self::Stopped(error.to_string())
    }
}

impl<'a> Publisher<'a> {
    pub fn new(plan: &'a Plan, course: &'a Course) -> Self {
        Self { plan, course, vault: Vault::new(&plan.destination.project) }
    }

    /// Saves the candidate with what the report knows so far. Doing it again brings the evidence up to date.
    pub fn keep(&self, skill: &str, report: &Report) -> Result<PathBuf, Halt> {
        let Plan { name, destination, start, .. } = self.plan;
        let others = start.as_ref().map(|start| start.folder.as_path());
        let evidence = Evidence { variant: destination.slug.clone(), ..self.evidence(report) };
        let path = self.vault.keep_candidate(name, skill, others, &evidence)?;
        Ok(self.shown(&path))
    }

    pub fn install(&self, skill: &str, report: &Report) -> Result<Result<PathBuf, Withheld>, Halt> {
        let Plan { name, destination: Destination { slug, claude, in_place, .. }, start, .. } = self.plan;
        let promoted = match start.as_ref().filter(|_| *in_place) {
            Some(start) => {
                let reason = format!("trained in run {}", report.run);
                match self.vault.rewrite(&start.folder, &start.text, skill, &reason, Some(&self.evidence(report))) {
                    Err(VaultError::Edited(path)) => Promoted::EditedMeanwhile(path),
                    written => Promoted::Installed(written?),
                }
            }
            None => {
                self.vault.promote(name, slug, *claude, &report.run, start.as_ref().map(|start| start.text.as_str()))?
            }
        };
        Ok(match promoted {
            Promoted::Installed(path) => Ok(self.shown(&path)),
            Promoted::SavedBesideOther { active_model, .. } => Err(Withheld::OtherModel { model: active_model }),
            Promoted::EditedMeanwhile(path) => Err(Withheld::Edited { path: self.shown(&path) }),
        })
    }

    fn shown(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.plan.destination.project).unwrap_or(path).into()
    }

    fn evidence(&self, report: &Report) -> Evidence {
        let interval = |Interval { mean, low, high }| vault::Interval { mean, low, high };
        let mut learned_from = self.plan.start.as_ref().map(|start| start.learned_from.clone()).unwrap_or_default();
        let practised = self.plan.split.practice_side(self.course);
        learned_from.extend(practised.0.scenarios.iter().map(|scenario| (scenario.id.clone(), scenario.fingerprint())));
        let first_source = |text| self.plan.start.as_ref()?.copied.get(text).copied();
        let rules = report.rules.iter().map(|rule| RuleEvidence {
            text: rule.text.clone(),
            section: rule.section.clone(),
            source: first_source(&rule.text).unwrap_or(rule.source).name().into(),
            effect: rule.effect.map(interval),
        });
        // Feedback joins a course only for a run, so it must not make the course look changed afterwards.
        let mut as_written = self.course.clone();
        as_written.scenarios.retain(|scenario| !is_reported(scenario));
        let tested = report.test.is_some();
        Evidence {
            model: report.models.agent.clone(),
            run: report.run.clone(),
            course: self.course.id.clone(),
            course_hash: as_written.hash(),
            verdict: if tested { report.verdict.name() } else { "untested" }.into(),
            baseline: tested.then_some(report.baseline),
            score: tested.then_some(report.score),
            gain: report.gain.map(interval),
            learned_from,
            test_uses: report.test_uses,
            rules: rules.collect(),
            ..Evidence::default()
        }
    }
}
