//! Designing a batch: which variants of the skill to try, and on which scenarios.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::credit::Data;
use super::rule::{RuleId, RuleSet, Source};
use super::standing::Standing;
use super::syllabus::Syllabus;

/// Scenarios, each with the rules to play it with.
pub type Batch = Vec<(usize, RuleSet)>;

/// `size` scenarios spread over the levels, easy ones first, and those visited least before the others.
pub fn survey(syllabus: &Syllabus, visits: &[u32], size: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..syllabus.scenarios.len()).collect();
    order.shuffle(rng);
    order.sort_by_key(|scenario| visits[*scenario]);
    let mut levels: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    order.into_iter().for_each(|scenario| levels.entry(syllabus.scenarios[scenario].level).or_default().push(scenario));
    let placed = levels.values().flat_map(|level| {
        level.iter().enumerate().map(|(rank, scenario)| ((rank as f64 + 0.5) / level.len() as f64, *scenario))
    });
    let mut placed: Vec<(f64, usize)> = placed.collect();
    placed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut chosen: Vec<usize> = placed.into_iter().map(|(_, scenario)| scenario).cycle().take(size).collect();
    chosen.sort_by_key(|scenario| syllabus.scenarios[*scenario].level);
    chosen
}

/// A batch of `size` rollouts that tells as much as it can about the rules in doubt.
pub fn experiment(data: Data, standing: &Standing, size: usize, rng: &mut ChaCha8Rng) -> Batch {
    // Few variants, so that prompt caches hit; more where a long skill's own rules must be told apart.
    let open_existing = data.book.start.iter().filter(|id| standing.rules[**id].open).count();
    let count = if open_existing > 6 { size / 3 } else { size / 6 }.clamp(4, 8).min(size);
    let variants = variants(data, standing, count, rng);
    let mut planner = Planner::new(data, standing, rng);
    let mut batch: Batch =
        variants.iter().cycle().take(size).map(|set| (planner.take_best(set), set.clone())).collect();
    batch.sort_by(|a, b| a.1.cmp(&b.1));
    batch
}

fn variants(data: Data, standing: &Standing, count: usize, rng: &mut ChaCha8Rng) -> Vec<RuleSet> {
    let book = data.book;
    let mut order: Vec<RuleId> = book.ids().collect();
    order.shuffle(rng);
    order.sort_by_key(|id| !standing.rules[*id].open);
    let mut variants = vec![RuleSet::new(); count];
    for id in order {
        let mut places: Vec<usize> = (0..count).filter(|place| variants[*place].is_disjoint(book.rivals(id))).collect();
        places.shuffle(rng);
        let wanted = (share(data, standing, id) * count as f64).round() as usize;
        places.into_iter().take(wanted).for_each(|place| _ = variants[place].insert(id));
    }
    variants.into_par_iter().map(|set| book.fit(set, |id| standing.rules[id].effect.high)).collect()
}

/// The share of a batch's variants that have the rule.
fn share(data: Data, standing: &Standing, id: RuleId) -> f64 {
    let (rules, state) = (&data.book.rules, &standing.rules[id]);
    let overlaps = |other: RuleId| {
        other != id && standing.rules[other].open && !rules[other].reach.near.is_disjoint(&rules[id].reach.near)
    };
    match (state.open, standing.best.contains(&id)) {
        // Rules for the same checks need different patterns to be told apart, and half and half has the most.
        (true, _) if rules[id].source == Source::Existing || state.works < 0.25 || data.book.ids().any(overlaps) => 0.5,
        (true, _) => 0.75,
        (false, true) if state.worth_it > 0.9 => 1.0,
        (false, true) => 0.75,
        (false, false) if state.worth_it > 0.35 && state.works > 0.5 => 0.25,
        (false, false) => 0.0,
    }
}

/// Hands out scenarios one at a time, each to where it adds most to what has been handed out.
struct Planner<'a> {
    data: Data<'a>,
    /// For each scenario, the rules in doubt that it can tell about, and how much rides on that.
    stakes: Vec<Vec<(RuleId, f64)>>,
    exposure: Vec<[usize; 2]>,
    visits: Vec<u32>,
    /// Breaks ties, easy levels first.
    order: Vec<usize>,
}

impl<'a> Planner<'a> {
    fn new(data: Data<'a>, standing: &Standing, rng: &mut ChaCha8Rng) -> Self {
        let Data { syllabus, book, history } = data;
        let mut stakes = vec![Vec::new(); syllabus.scenarios.len()];
        for (id, state) in standing.rules.iter().enumerate().filter(|(_, state)| state.open) {
            let rule = &book.rules[id];
            let points: f64 = rule.reach.near.iter().map(|item| syllabus.items[*item].points).sum();
            let stake = points.sqrt() * (state.works * (1.0 - state.works)).sqrt().max(0.2);
            for item in &rule.reach.near {
                let scenario = syllabus.items[*item].scenario;
                stakes[scenario].push((id, if rule.shown.contains(&scenario) { 0.3 * stake } else { stake }));
            }
        }
        let mut order: Vec<usize> = (0..stakes.len()).collect();
        order.shuffle(rng);
        order.sort_by_key(|scenario| std::cmp::Reverse(syllabus.scenarios[*scenario].level));
        let exposure = standing.rules.iter().map(|state| state.exposure).collect();
        Self { data, stakes, exposure, visits: history.visits.clone(), order }
    }

    fn take_best(&mut self, variant: &RuleSet) -> usize {
        let value = |scenario: &usize| {
            let told = self.stakes[*scenario]
                .iter()
                .map(|(id, stake)| stake / (1.0 + self.exposure[*id][usize::from(variant.contains(id))] as f64 / 3.0));
            // A scenario never played may hold a failure that no rule addresses yet.
            let visits = f64::from(self.visits[*scenario]);
            (told.sum::<f64>() + 0.3 / (1.0 + visits)) / (1.0 + 0.15 * visits)
        };
        let best = self.order.iter().map(|scenario| (value(scenario), *scenario)).max_by(|a, b| a.0.total_cmp(&b.0));
        let (_, scenario) = best.expect("a course has scenarios");
        self.visits[scenario] += 1;
        for (id, _) in
            self.stakes[scenario].iter().filter(|(id, _)| !self.data.book.rules[*id].shown.contains(&scenario))
        {
            self.exposure[*id][usize::from(variant.contains(id))] += 1;
        }
        scenario
    }
}
