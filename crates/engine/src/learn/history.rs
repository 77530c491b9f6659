//! What practice has seen so far.

use super::rule::{RuleId, RuleSet, Rulebook};
use super::syllabus::{ItemId, Syllabus};
use crate::evaluate::Rollout;

/// A practice rollout that was scored.
pub struct Trial {
    /// A place in the syllabus.
    pub scenario: usize,
    /// A place in [`History::variants`].
    pub variant: usize,
    pub rollout: Rollout,
}

/// How one check of one trial went.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub item: ItemId,
    /// A place in [`History::trials`].
    pub trial: usize,
    pub variant: usize,
    /// From 0 to 1.
    pub value: f64,
    pub passed: bool,
}

pub struct History {
    /// Each different set of rules that was tried. The first is the starting point.
    pub variants: Vec<RuleSet>,
    pub trials: Vec<Trial>,
    pub outcomes: Vec<Outcome>,
    /// Rollouts for each scenario, scored or not.
    pub visits: Vec<u32>,
}

impl History {
    pub fn new(syllabus: &Syllabus, start: RuleSet) -> Self {
        Self {
            variants: vec![start],
            trials: Vec::new(),
            outcomes: Vec::new(),
            visits: vec![0; syllabus.scenarios.len()],
        }
    }

    pub fn rollouts(&self) -> usize {
        self.visits.iter().sum::<u32>() as usize
    }

    pub fn variant_of(&mut self, set: &RuleSet) -> usize {
        self.variants.iter().position(|known| known == set).unwrap_or_else(|| {
            self.variants.push(set.clone());
            self.variants.len() - 1
        })
    }

    /// Takes in a rollout. One that is unscored teaches nothing.
    pub fn add(&mut self, syllabus: &Syllabus, scenario: usize, variant: usize, rollout: Rollout) {
        if rollout.grade.score().is_none() {
            return;
        }
        let trial = self.trials.len();
        let results = syllabus.items_of(scenario).zip(rollout.grade.checks());
        self.outcomes.extend(results.map(|(item, result)| Outcome {
            item,
            trial,
            variant,
            value: result.score / 100.0,
            passed: result.passed,
        }));
        self.trials.push(Trial { scenario, variant, rollout });
    }

    /// How often the rule's checks were tried with it, if they never earned anything. Scenarios that any rule of the
    /// variant was written from do not count, since success there may be memory.
    pub fn barren_tries(&self, syllabus: &Syllabus, book: &Rulebook, id: RuleId) -> usize {
        let fair = self.outcomes.iter().filter(|outcome| {
            let (variant, scenario) = (&self.variants[outcome.variant], syllabus.items[outcome.item].scenario);
            variant.contains(&id)
                && book.rules[id].reach.near.contains(&outcome.item)
                && variant.iter().all(|other| !book.rules[*other].shown.contains(&scenario))
        });
        fair.map(|outcome| (outcome.value == 0.0).then_some(1)).sum::<Option<usize>>().unwrap_or(0)
    }

    /// How many trials could tell something of the rule, without it and with it.
    pub fn exposure(&self, syllabus: &Syllabus, book: &Rulebook, id: RuleId) -> [usize; 2] {
        let rule = &book.rules[id];
        let mut counts = [0, 0];
        for trial in self.trials.iter().filter(|trial| !rule.shown.contains(&trial.scenario)) {
            if rule.reach.near.is_empty() || rule.reach.near.range(syllabus.items_of(trial.scenario)).next().is_some() {
                counts[usize::from(self.variants[trial.variant].contains(&id))] += 1;
            }
        }
        counts
    }
}
