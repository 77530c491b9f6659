//! Where things stand after a fit: the best set of rules, and what is still in doubt.

use rayon::prelude::*;

use super::credit::{Data, Posterior, Vantage};
use super::rule::{RuleId, RuleSet, Source};
use crate::stats::Interval;

/// Points that a rule must earn for its place, and for each of its tokens.
const RENT: (f64, f64) = (0.2, 0.004);
/// Further points asked of a rule that failed at its own job, since luck alone can make it seem to help elsewhere.
const RENT_ON_FAILURE: f64 = 1.5;
/// After this many tries in which its checks earned nothing, a rule must add this many points by other means.
const BARREN: (usize, f64) = (8, 10.0);
/// Points by which a rule of the user's must be seen to harm before it goes, unless it is seen to do nothing.
const BENEFIT_OF_THE_DOUBT: f64 = 2.0;
/// Between these chances of working, a rule is still being tried.
const IN_DOUBT: std::ops::Range<f64> = 0.08..0.96;
/// Trials with a rule after which it is judged on what there is.
const ENOUGH_TRIALS: usize = 24;

/// Which rules have the benefit of the doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// Those of the starting skill.
    Existing,
    /// None: the starting skill's rules must earn their place as new ones do.
    Nothing,
    /// For when leaving a rule out cannot show that it is needed.
    AllButExamples,
}

/// What is known of one rule.
pub struct RuleStanding {
    /// The chance that it helps the checks within its reach.
    pub works: f64,
    /// Points that it adds to the best skill.
    pub effect: Interval,
    /// The chance that those are worth its place.
    pub worth_it: f64,
    /// Trials that could tell, without it and with it.
    pub exposure: [usize; 2],
    /// Whether more trials could change what becomes of it.
    pub open: bool,
}

pub struct Standing {
    pub best: RuleSet,
    /// The score expected of `best`.
    pub estimate: f64,
    /// Each check's chance of passing with `best`.
    pub chances: Vec<f64>,
    pub rules: Vec<RuleStanding>,
}

impl RuleStanding {
    /// Whether it has been seen both in and out often enough for its effect to mean something.
    pub fn is_measured(&self) -> bool {
        self.exposure.iter().all(|trials| *trials >= 2)
    }
}

/// Weighs sets of rules against each other.
pub struct Balance<'a> {
    data: Data<'a>,
    posterior: &'a Posterior,
    exposure: Vec<[usize; 2]>,
    rent: Vec<f64>,
}

impl<'a> Balance<'a> {
    pub fn new(data: Data<'a>, posterior: &'a Posterior, trust: Trust) -> Self {
        let Data { syllabus, book, history } = data;
        let exposure: Vec<[usize; 2]> =
            book.ids().into_par_iter().map(|id| history.exposure(syllabus, book, id)).collect();
        let rent = book.ids().into_par_iter().map(|id| {
            let (rule, [without, _]) = (&book.rules[id], exposure[id]);
            let seen_idle = !rule.reach.near.is_empty() && without >= 6 && posterior.works(id) < IN_DOUBT.start;
            let unchallenged = !book.doubted.contains(&id);
            match (rule.source, trust) {
                (Source::Existing, _) if without < 2 => -100.0,
                (Source::Existing, Trust::Existing) if unchallenged && !seen_idle => -BENEFIT_OF_THE_DOUBT,
                (source, Trust::AllButExamples) if unchallenged && source != Source::Example => -BENEFIT_OF_THE_DOUBT,
                _ if history.barren_tries(syllabus, book, id) >= BARREN.0 => BARREN.1,
                _ => RENT.0 + RENT.1 * book.tokens(id) as f64 + RENT_ON_FAILURE * (1.0 - posterior.works(id)).powi(2),
            }
        });
        Self { data, posterior, rent: rent.collect(), exposure }
    }

    pub fn rent(&self, set: &RuleSet) -> f64 {
        let book = self.data.book;
        // Rewording a rule does not throw it away, so its heir has the same benefit of the doubt.
        let displaced = book.start.difference(set).filter(|old| !book.rivals(**old).is_disjoint(set));
        set.iter().map(|id| self.rent[*id]).chain(displaced.map(|old| self.rent[*old].min(0.0))).sum()
    }

    /// Climbs from `from` to the set with the best expected score, less rent.
    pub fn best(&self, from: &RuleSet) -> RuleSet {
        let book = self.data.book;
        let toggle =
            |set: &RuleSet, id: RuleId| if set.contains(&id) { book.without(set, id) } else { book.with(set, id) };
        let moves: Vec<Vec<RuleId>> =
            book.ids().map(|id| vec![id]).chain(self.posterior.pairs().map(Vec::from)).collect();
        let value = |vantage: &Vantage| vantage.score() - self.rent(&vantage.set);
        let mut best = self.posterior.vantage(from.clone());
        let mut best_value = value(&best);
        loop {
            let before = best_value;
            for ids in &moves {
                let set = ids[1..].iter().fold(toggle(&best.set, ids[0]), |set, id| toggle(&set, *id));
                if best.score() + best.gain(&set).mean() - self.rent(&set) > best_value {
                    // Only the exact value may decide, or the climb could go round in a circle.
                    let next = self.posterior.vantage(set);
                    if value(&next) > best_value + 1e-9 {
                        (best_value, best) = (value(&next), next);
                    }
                }
            }
            if best_value <= before {
                return book.fit(best.set.clone(), |id| self.rule(&best, id).effect.mean);
            }
        }
    }

    pub fn standing(&self, best: RuleSet) -> Standing {
        let vantage = self.posterior.vantage(best);
        Standing {
            estimate: vantage.score(),
            chances: self.posterior.chances(&vantage.set),
            rules: self.data.book.ids().into_par_iter().map(|id| self.rule(&vantage, id)).collect(),
            best: vantage.set,
        }
    }

    fn rule(&self, vantage: &Vantage, id: RuleId) -> RuleStanding {
        let (book, rule, best) = (self.data.book, &self.data.book.rules[id], &vantage.set);
        let gain = vantage.gain(&book.with(best, id)).minus(&vantage.gain(&book.without(best, id)));
        let (works, exposure, effect) = (self.posterior.works(id), self.exposure[id], gain.interval());
        let bar = self.rent[id].max(0.0);
        let untried_side = exposure[usize::from(rule.source != Source::Existing)];
        let outclassed =
            book.rivals(id).iter().any(|rival| best.contains(rival) && self.posterior.works(*rival) >= IN_DOUBT.end);
        let in_doubt =
            rule.reach.near.is_empty() || IN_DOUBT.contains(&works) || (untried_side == 0 && works > IN_DOUBT.start);
        let could_matter = effect.high > bar && (!outclassed || rule.replaces.is_some());
        let challenged = book.doubted.contains(&id) && best.contains(&id) && exposure[0] < ENOUGH_TRIALS;
        let open = challenged
            || (in_doubt && untried_side < ENOUGH_TRIALS && (could_matter || rule.source == Source::Existing));
        RuleStanding { works, effect, worth_it: gain.chance_above(bar), exposure, open }
    }
}
