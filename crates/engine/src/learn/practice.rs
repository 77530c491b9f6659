//! The state of practice, and the two things that change it: playing a batch, and fitting again.

use dojo_course::Course;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::credit::{Credit, Data, Posterior};
use super::design::{Batch, experiment, survey};
use super::history::History;
use super::outcome::CurvePoint;
use super::rule::{RuleSet, Rulebook, Source};
use super::standing::{Balance, Standing, Trust};
use super::syllabus::Syllabus;
use crate::calls::{Faults, Halt};
use crate::episode::Attempt;
use crate::evaluate::{Cast, Rollout};
use crate::grade::Grade;
use crate::{Event, stats};

pub struct Practice<'a> {
    pub course: &'a Course,
    pub syllabus: &'a Syllabus<'a>,
    pub book: Rulebook,
    pub history: History,
    pub curve: Vec<CurvePoint>,
    rng: ChaCha8Rng,
    cast: Cast,
    credit: Credit,
    /// Whether the starting point is a skill, or none at all.
    has_start: bool,
    trust: Trust,
}

/// One fit, and what follows from it.
pub struct Fit {
    pub posterior: Posterior,
    pub standing: Standing,
}

impl<'a> Practice<'a> {
    pub fn new(
        course: &'a Course,
        syllabus: &'a Syllabus<'a>,
        book: Rulebook,
        cast: &Cast,
        goal: &super::Goal,
    ) -> Self {
        Self {
            course,
            syllabus,
            history: History::new(syllabus, book.start.clone()),
            book,
            rng: ChaCha8Rng::seed_from_u64(cast.agent.recorder().seed()),
            curve: Vec::new(),
            cast: cast.with_faults(Faults::Keep),
            credit: Credit::default(),
            has_start: goal.start.is_some(),
            trust: match (goal.prune, goal.agent_remembers) {
                (true, _) => Trust::Nothing,
                (false, true) => Trust::AllButExamples,
                (false, false) => Trust::Existing,
            },
        }
    }

    pub fn data(&self) -> Data<'_> {
        Data { syllabus: self.syllabus, book: &self.book, history: &self.history }
    }

    pub fn balance<'b>(&'b self, posterior: &'b Posterior) -> Balance<'b> {
        Balance::new(self.data(), posterior, self.trust)
    }

    /// Fits all that has been seen, and climbs from `from` to the best set of rules.
    pub fn fit(&mut self, from: &RuleSet) -> Fit {
        let data = Data { syllabus: self.syllabus, book: &self.book, history: &self.history };
        let posterior = self.credit.fit(data, &mut self.rng);
        let balance = self.balance(&posterior);
        let standing = balance.standing(balance.best(from));
        if let Some(point) = self.curve.last_mut().filter(|point| point.estimate.is_nan()) {
            point.estimate = standing.estimate;
        }
        Fit { posterior, standing }
    }

    /// Brings a fit up to date with the rules that were proposed or doubted since.
    pub fn admit(&mut self, fit: &mut Fit) {
        fit.posterior.admit(&self.book.rules, &mut self.rng);
        let balance = self.balance(&fit.posterior);
        fit.standing = balance.standing(balance.best(&fit.standing.best));
    }

    /// Plays one set of rules on scenarios of every level. Returns the mean score.
    pub async fn survey(&mut self, stage: &str, set: &RuleSet, size: usize) -> Result<f64, Halt> {
        // A scenario whose answer stands in the skill tells nothing, so it comes last.
        let mut visits = self.history.visits.clone();
        let examples = set.iter().map(|id| &self.book.rules[*id]).filter(|rule| rule.source == Source::Example);
        examples.flat_map(|rule| &rule.shown).for_each(|scenario| visits[*scenario] = u32::MAX);
        let scenarios = survey(self.syllabus, &visits, size, &mut self.rng);
        self.play(stage, scenarios.into_iter().map(|scenario| (scenario, set.clone())).collect()).await
    }

    /// Plays variants that tell the rules in doubt apart. Returns the mean score.
    pub async fn experiment(&mut self, stage: &str, standing: &Standing, size: usize) -> Result<f64, Halt> {
        let data = Data { syllabus: self.syllabus, book: &self.book, history: &self.history };
        let batch = experiment(data, standing, size, &mut self.rng);
        self.play(stage, batch).await
    }

    /// Plays each scenario with its rules. Returns the mean score.
    pub async fn play(&mut self, stage: &str, batch: Batch) -> Result<f64, Halt> {
        let recorder = self.cast.agent.recorder();
        recorder.tell(Event::Stage {
            label: stage.replace('-', " "),
            estimate: self.curve.last().map(|point| point.estimate),
        });
        let variants: Vec<usize> = batch.iter().map(|(_, set)| self.history.variant_of(set)).collect();
        let text = |(variant, set)| {
            (variants.contains(&variant) && (variant > 0 || self.has_start)).then(|| self.book.render(set))
        };
        let texts: Vec<Option<String>> = self.history.variants.par_iter().enumerate().map(text).collect();
        let attempts = batch.iter().zip(&variants).map(|((scenario, _), variant)| {
            let trial = self.history.visits[*scenario];
            self.history.visits[*scenario] += 1;
            Attempt { stage, scenario: &self.syllabus.scenarios[*scenario], skill: texts[*variant].as_deref(), trial }
        });
        let rollouts = self.cast.evaluate(self.course, &attempts.collect::<Vec<_>>()).await?;
        let observed = self.mean_of(&rollouts)?;
        for (((scenario, _), variant), rollout) in batch.iter().zip(variants).zip(rollouts) {
            self.history.add(self.syllabus, *scenario, variant, rollout);
        }
        self.curve.push(CurvePoint {
            stage: stage.into(),
            rollouts: self.history.rollouts(),
            observed,
            estimate: f64::NAN,
        });
        Ok(observed)
    }

    /// Stray faults are left out for good. Where they are most of a batch, the run pauses and they are tried again.
    fn mean_of(&self, rollouts: &[Rollout]) -> Result<f64, Halt> {
        let faults = rollouts.iter().filter_map(|rollout| match &rollout.grade {
            Grade::Unscored { fault } => Some((rollout, fault)),
            Grade::Scored { .. } => None,
        });
        let faults: Vec<(&Rollout, &String)> = faults.collect();
        if faults.len() * 2 <= rollouts.len() {
            return Ok(stats::mean(rollouts.iter().filter_map(|rollout| rollout.grade.score())).unwrap_or_default());
        }
        for (rollout, _) in &faults {
            self.cast.agent.recorder().journal().forget_faults(&rollout.stage, &rollout.scenario, rollout.trial)?;
        }
        Err(Halt::Paused(format!(
            "{} of {} practice rollouts could not be measured: {}",
            faults.len(),
            rollouts.len(),
            faults[0].1
        )))
    }
}
