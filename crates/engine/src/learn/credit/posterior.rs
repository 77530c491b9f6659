//! What the fit expects of any set of rules, on new scenarios like the practice side's.

use rand_chacha::ChaCha8Rng;

use super::Data;
use super::chain::Parabola;
use super::outlook::{Character, Outlook};
use super::pairs::Pair;
use super::priors::Scales;
use crate::learn::rule::{Rule, RuleId, RuleSet};
use crate::stats::Interval;

/// One plausible value of every term, as factors on the odds of passing.
pub struct Draw {
    /// Each check's odds with the starting skill.
    pub start: Vec<f64>,
    pub rules: Vec<RuleDraw>,
    pub pairs: Vec<f64>,
    pub variants: Vec<f64>,
    pub outlook: Outlook,
}

/// What adding a new rule does, or taking out one of the starting skill.
pub struct RuleDraw {
    pub works: bool,
    pub near: f64,
    pub related: f64,
    pub side: f64,
}

impl RuleDraw {
    /// `sign` is −1 for a rule of the starting skill.
    pub fn new(character: Character, sign: f64) -> Self {
        let [near, related, _] = character.effects().map(|effect| (sign * effect).exp());
        Self { works: character.nature.helps(), near, related, side: (sign * character.side).exp() }
    }
}

pub struct Posterior {
    draws: Vec<Draw>,
    pairs: Vec<Pair>,
    points: Vec<f64>,
    /// Each rule's near and related checks.
    reach: Vec<[Vec<usize>; 2]>,
    start: RuleSet,
}

impl Posterior {
    pub(super) fn new(data: Data, draws: Vec<Draw>, pairs: Vec<Pair>) -> Self {
        let points = data.syllabus.items.iter().map(|item| item.points).collect();
        let reach = data.book.rules.iter().map(reach_of).collect();
        Self { draws, pairs, points, reach, start: data.book.start.clone() }
    }

    /// Takes in the rules that were proposed since the fit. No rollout bears on them, so the rest of it stands.
    pub fn admit(&mut self, rules: &[Rule], rng: &mut ChaCha8Rng) {
        for rule in &rules[self.reach.len()..] {
            self.reach.push(reach_of(rule));
            for draw in &mut self.draws {
                draw.rules.push(RuleDraw::new(draw.outlook.imagine(rule.source, rng), 1.0));
            }
        }
    }

    /// Where the next fit can start from.
    pub(super) fn scales(&self) -> Scales {
        self.draws[self.draws.len() - 1].outlook.scales
    }

    /// The chance that the rule helps the checks within its reach on scenarios that its author never saw.
    pub fn works(&self, id: RuleId) -> f64 {
        self.draws.iter().filter(|draw| draw.rules[id].works).count() as f64 / self.draws.len() as f64
    }

    /// The pairs of rules that may help or clash.
    pub fn pairs(&self) -> impl Iterator<Item = [RuleId; 2]> {
        self.pairs.iter().map(|pair| pair.rules)
    }

    /// The score of a skill with these rules, in each draw.
    pub fn scores(&self, set: &RuleSet) -> Forecast {
        self.forecast(set, None)
    }

    /// The same for a variant that was tried, with what only trying it whole can show.
    pub fn measured(&self, set: &RuleSet, variant: usize) -> Forecast {
        self.forecast(set, Some(variant))
    }

    /// Each check's chance of passing with these rules.
    pub fn chances(&self, set: &RuleSet) -> Vec<f64> {
        let mut chances = vec![0.0; self.points.len()];
        self.for_each_draw(set, None, |odds| {
            chances
                .iter_mut()
                .zip(odds)
                .for_each(|(chance, odds)| *chance += odds / (1.0 + odds) / self.draws.len() as f64);
        });
        chances
    }

    /// Looks out from `set`, at the sets that differ from it by a rule or two.
    pub fn vantage(&self, set: RuleSet) -> Vantage<'_> {
        let mut views = Vec::with_capacity(self.draws.len());
        self.for_each_draw(&set, None, |odds| {
            let mut view = View { odds: odds.to_vec(), score: 0.0, side: Parabola::default() };
            for (odds, points) in odds.iter().zip(&self.points) {
                let (chance, parabola) = chance_at(*odds);
                view.score += points * chance;
                view.side.slope += points * parabola.slope;
                view.side.bend += points * parabola.bend;
            }
            views.push(view);
        });
        Vantage { posterior: self, set, views }
    }

    fn forecast(&self, set: &RuleSet, variant: Option<usize>) -> Forecast {
        let mut scores = Vec::with_capacity(self.draws.len());
        self.for_each_draw(set, variant, |odds| {
            scores.push(odds.iter().zip(&self.points).map(|(odds, points)| points * odds / (1.0 + odds)).sum());
        });
        Forecast(scores)
    }

    fn for_each_draw(&self, set: &RuleSet, variant: Option<usize>, mut visit: impl FnMut(&[f64])) {
        let changed: Vec<RuleId> = set.symmetric_difference(&self.start).copied().collect();
        let mut odds = Vec::new();
        for draw in &self.draws {
            let side: f64 = changed
                .iter()
                .map(|id| draw.rules[*id].side)
                .chain(variant.map(|place| draw.variants[place]))
                .product();
            odds.clear();
            odds.extend(draw.start.iter().map(|start| start * side));
            for (rule, [near, related]) in changed.iter().map(|id| (&draw.rules[*id], &self.reach[*id])) {
                near.iter().for_each(|item| odds[*item] *= rule.near);
                related.iter().for_each(|item| odds[*item] *= rule.related);
            }
            for (pair, factor) in self.pairs.iter().zip(&draw.pairs).filter(|(pair, _)| pair.is_in(set)) {
                pair.items.iter().for_each(|item| odds[*item] *= factor);
            }
            visit(&odds);
        }
    }
}

fn reach_of(rule: &Rule) -> [Vec<usize>; 2] {
    [&rule.reach.near, &rule.reach.related].map(|items| items.iter().copied().collect())
}

/// Forecasts near one set of rules, at a cost that does not grow with the course.
pub struct Vantage<'a> {
    posterior: &'a Posterior,
    pub set: RuleSet,
    views: Vec<View>,
}

/// One draw's odds and score, and how the score follows a small change to all log-odds.
struct View {
    odds: Vec<f64>,
    score: f64,
    side: Parabola,
}

impl Vantage<'_> {
    pub fn score(&self) -> f64 {
        self.views.iter().map(|view| view.score).sum::<f64>() / self.views.len() as f64
    }

    /// What `other` scores more: exact on the checks within the changed rules' reach, and nearly so on the rest.
    pub fn gain(&self, other: &RuleSet) -> Forecast {
        let Posterior { draws, pairs, points, reach, start } = self.posterior;
        let rules = other.symmetric_difference(&self.set).map(|id| (*id, other.contains(id) != start.contains(id)));
        let rules: Vec<(RuleId, bool)> = rules.collect();
        let pairs = pairs.iter().enumerate().filter(|(_, pair)| pair.is_in(other) != pair.is_in(&self.set));
        let pairs: Vec<(usize, &Pair)> = pairs.collect();
        let reached = rules.iter().flat_map(|(id, _)| reach[*id].iter().flatten());
        let mut touched: Vec<usize> = reached.chain(pairs.iter().flat_map(|(_, pair)| &pair.items)).copied().collect();
        touched.sort_unstable();
        touched.dedup();

        let turned = |factor: f64, on: bool| if on { factor } else { factor.recip() };
        let mut odds = vec![0.0; points.len()];
        let gain = |(draw, view): (&Draw, &View)| {
            let side: f64 = rules.iter().map(|(id, on)| turned(draw.rules[*id].side, *on)).product();
            touched.iter().for_each(|item| odds[*item] = view.odds[*item] * side);
            for (id, on) in &rules {
                for (items, factor) in reach[*id].iter().zip([draw.rules[*id].near, draw.rules[*id].related]) {
                    items.iter().for_each(|item| odds[*item] *= turned(factor, *on));
                }
            }
            for (place, pair) in &pairs {
                pair.items.iter().for_each(|item| odds[*item] *= turned(draw.pairs[*place], pair.is_in(other)));
            }
            let step = side.ln();
            let correction = |item: &usize| {
                let (chance, parabola) = chance_at(view.odds[*item]);
                points[*item] * (odds[*item] / (1.0 + odds[*item]) - chance - parabola.gain(step))
            };
            view.side.gain(step) + touched.iter().map(correction).sum::<f64>()
        };
        Forecast(draws.iter().zip(&self.views).map(gain).collect())
    }
}

/// The chance at these odds, and how it follows the log-odds.
fn chance_at(odds: f64) -> (f64, Parabola) {
    let chance = odds / (1.0 + odds);
    let slope = chance * (1.0 - chance);
    (chance, Parabola { slope, bend: slope * (2.0 * chance - 1.0) })
}

/// A quantity's value in each draw.
pub struct Forecast(Vec<f64>);

impl Forecast {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours - theirs).collect())
    }

    pub fn chance_above(&self, bar: f64) -> f64 {
        self.0.iter().filter(|value| **value > bar).count() as f64 / self.0.len() as f64
    }

    /// The mean, and the middle 90% of the draws.
    pub fn interval(&self) -> Interval {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let tail = sorted.len() / 20;
        Interval { mean: self.mean(), low: sorted[tail.saturating_sub(1)], high: sorted[sorted.len() - tail.max(1)] }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_vantage_agrees_with_whole_forecasts() {
        let rng = &mut ChaCha8Rng::seed_from_u64(1);
        let mut factor = |size: f64| rng.random_range(-size..size).exp();
        let draws = (0..20).map(|_| Draw {
            start: (0..20).map(|_| factor(3.0)).collect(),
            rules: (0..4)
                .map(|_| RuleDraw { works: true, near: factor(6.0), related: factor(1.0), side: factor(0.2) })
                .collect(),
            pairs: vec![factor(3.0)],
            variants: Vec::new(),
            outlook: Outlook::new(Scales::default()),
        });
        let posterior = Posterior {
            draws: draws.collect(),
            pairs: vec![Pair { rules: [1, 2], items: (3..9).collect() }],
            points: vec![5.0; 20],
            reach: (0..4).map(|id| [(id * 2..id * 2 + 4).collect(), vec![15]]).collect(),
            start: [0].into(),
        };
        let sets: Vec<RuleSet> = (0..16).map(|bits| (0..4).filter(|id| bits >> id & 1 == 1).collect()).collect();
        for from in &sets {
            let vantage = posterior.vantage(from.clone());
            for to in &sets {
                let whole = posterior.scores(to).mean() - vantage.score();
                assert!((vantage.gain(to).mean() - whole).abs() < 0.05, "{from:?} to {to:?}");
            }
        }
    }
}
