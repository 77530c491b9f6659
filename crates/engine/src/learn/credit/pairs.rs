//! Finding rules that only help together or that clash, which a sum of single effects misses.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{Data, Posterior};
use crate::learn::rule::{RuleId, RuleSet};
use crate::learn::syllabus::ItemId;

/// How many standard errors a pair must stand out by. High, since many pairs are looked at.
const STANDS_OUT: f64 = 3.2;
const MAX_PAIRS: usize = 6;
/// Pairs are sought among this many of the most promising rules.
const MAX_RULES: usize = 24;

/// Two rules, and the checks on which having both may differ from the sum of having each.
#[derive(Clone)]
pub struct Pair {
    pub rules: [RuleId; 2],
    pub items: BTreeSet<ItemId>,
}

impl Pair {
    pub fn is_in(&self, set: &RuleSet) -> bool {
        self.rules.iter().all(|rule| set.contains(rule))
    }
}

/// The pair that best explains what the fit got wrong, if any stands out.
pub fn find(data: Data, posterior: &Posterior, known: &[Pair]) -> Option<Pair> {
    let Data { syllabus, book, history } = data;
    if known.len() >= MAX_PAIRS {
        return None;
    }
    let expected: Vec<Vec<f64>> = history.variants.par_iter().map(|variant| posterior.chances(variant)).collect();
    let mut rules: Vec<(RuleId, f64)> = book.ids().map(|id| (id, posterior.works(id))).collect();
    rules.sort_by(|a, b| b.1.total_cmp(&a.1));
    rules.truncate(MAX_RULES);

    let mut best = (STANDS_OUT, None);
    for (place, &(first, _)) in rules.iter().enumerate() {
        for &(second, _) in &rules[..place] {
            let rules = [first.min(second), first.max(second)];
            if known.iter().any(|pair| pair.rules == rules) {
                continue;
            }
            let mut near = vec![false; syllabus.items.len()];
            rules.iter().flat_map(|id| &book.rules[*id].reach.near).for_each(|item| near[*item] = true);
            let cell_of =
                |variant: &RuleSet| 2 * usize::from(variant.contains(&first)) + usize::from(variant.contains(&second));
            let cell_of: Vec<usize> = history.variants.iter().map(cell_of).collect();
            let (mut on_near, mut on_all) = (Cells::default(), Cells::default());
            for outcome in &history.outcomes {
                let (cell, chance) = (cell_of[outcome.variant], expected[outcome.variant][outcome.item]);
                on_all.add(cell, outcome.value, chance);
                if near[outcome.item] {
                    on_near.add(cell, outcome.value, chance);
                }
            }
            for (cells, everywhere) in [(on_near, false), (on_all, true)] {
                if cells.interaction() > best.0 {
                    let items = (0..near.len()).filter(|item| everywhere || near[*item]).collect();
                    best = (cells.interaction(), Some(Pair { rules, items }));
                }
            }
        }
    }
    best.1
}

/// Summed errors and variances with neither rule, with each alone, and with both.
#[derive(Default)]
struct Cells([(f64, f64); 4]);

impl Cells {
    fn add(&mut self, cell: usize, value: f64, chance: f64) {
        self.0[cell].0 += value - chance;
        self.0[cell].1 += chance * (1.0 - chance);
    }

    /// The size of the two-by-two contrast, in standard errors.
    fn interaction(&self) -> f64 {
        if self.0.iter().any(|(_, variance)| *variance < 0.3) {
            return 0.0;
        }
        let contrast: f64 =
            self.0.iter().zip([1.0, -1.0, -1.0, 1.0]).map(|((error, variance), sign)| sign * error / variance).sum();
        contrast.abs() / self.0.iter().map(|(_, variance)| 1.0 / variance).sum::<f64>().sqrt()
    }
}
