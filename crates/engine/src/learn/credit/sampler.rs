//! Metropolis-within-Gibbs sampling of the terms.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Data;
use super::chain::{Chain, Group, Normal, accept};
use super::outlook::{Character, Outlook};
use super::pairs::Pair;
use super::posterior::{Draw, RuleDraw};
use super::priors::{self, Nature, Nuisance, Scales};
use crate::learn::rule::Source;

const WARM_UP: usize = 100;
const SWEEPS_A_DRAW: usize = 3;

#[derive(Default)]
struct Term {
    group: Group,
    value: f64,
}

/// A rule's terms. They describe departures from the starting skill, so a rule of that skill counts where it is absent.
struct RuleTerms {
    source: Source,
    sign: f64,
    character: Character,
    /// Outcomes near the rule, related to it, and near it on scenarios that it was written from.
    reach: [Group; 3],
    /// The variants that its side effect is in.
    variants: Vec<usize>,
}

pub struct Sampler<'a> {
    data: Data<'a>,
    chain: Chain,
    overall: Term,
    /// By [`Nuisance`].
    nuisance: [Vec<Term>; 5],
    rules: Vec<RuleTerms>,
    pairs: Vec<(&'a Pair, Term)>,
    outlook: Outlook,
}

impl<'a> Sampler<'a> {
    pub fn new(data: Data<'a>, pairs: &'a [Pair], scales: Scales) -> Self {
        let Data { syllabus, book, history } = data;
        let chain = Chain::new(history.outcomes.iter().map(|outcome| outcome.value).collect());
        let sizes = [
            syllabus.scenarios.len(),
            syllabus.families.len(),
            syllabus.items.len(),
            history.trials.len(),
            history.variants.len(),
        ];
        let mut nuisance = sizes.map(|size| (0..size).map(|_| Term::default()).collect::<Vec<_>>());
        let mut overall = Term::default();
        let mut rules: Vec<RuleTerms> = book.rules.iter().map(|rule| RuleTerms::new(rule.source)).collect();
        for (place, variant) in history.variants.iter().enumerate() {
            variant.symmetric_difference(&book.start).for_each(|id| rules[*id].variants.push(place));
        }
        let mut reaching = vec![Vec::new(); syllabus.items.len()];
        for (id, rule) in book.rules.iter().enumerate() {
            rule.reach.near.union(&rule.reach.related).for_each(|item| reaching[*item].push(id));
        }
        let mut pairs: Vec<(&Pair, Term)> = pairs.iter().map(|pair| (pair, Term::default())).collect();
        for (index, outcome) in history.outcomes.iter().enumerate() {
            let (item, variant) = (&syllabus.items[outcome.item], &history.variants[outcome.variant]);
            chain.join(&mut overall.group, index);
            for (kind, place) in [
                (Nuisance::Scenario, item.scenario),
                (Nuisance::Family, item.family),
                (Nuisance::Item, outcome.item),
                (Nuisance::Trial, outcome.trial),
                (Nuisance::Variant, outcome.variant),
            ] {
                chain.join(&mut nuisance[kind as usize][place].group, index);
            }
            for &id in reaching[outcome.item].iter().filter(|id| variant.contains(id) != book.start.contains(id)) {
                let (rule, terms) = (&book.rules[id], &mut rules[id]);
                match (rule.reach.near.contains(&outcome.item), rule.shown.contains(&item.scenario)) {
                    (true, false) => chain.join(&mut terms.reach[0], index),
                    (false, false) if rule.reach.related.contains(&outcome.item) => {
                        chain.join(&mut terms.reach[1], index)
                    }
                    (true, true) => chain.join(&mut terms.reach[2], index),
                    _ => {}
                }
            }
            for (_, term) in
                pairs.iter_mut().filter(|(pair, _)| pair.is_in(variant) && pair.items.contains(&outcome.item))
            {
                chain.join(&mut term.group, index);
            }
        }
        let mut outlook = Outlook::new(scales);
        for rule in rules.iter().filter(|rule| rule.is_tried()) {
            outlook.count(rule.source, rule.character.nature, 1.0);
        }
        Self { data, chain, overall, nuisance, rules, pairs, outlook }
    }

    pub fn run(mut self, draws: usize, rng: &mut ChaCha8Rng) -> Vec<Draw> {
        for sweep in 0..WARM_UP {
            self.sweep(rng);
            if sweep % 20 == 19 {
                self.chain.reweigh();
            }
        }
        let draw = |_| {
            (0..SWEEPS_A_DRAW).for_each(|_| self.sweep(rng));
            self.draw()
        };
        (0..draws).map(draw).collect()
    }

    fn sweep(&mut self, rng: &mut ChaCha8Rng) {
        self.chain.walk(&self.overall.group, &mut self.overall.value, priors::OVERALL, rng);
        for (kind, terms) in self.nuisance.iter_mut().enumerate() {
            let scale = &mut self.outlook.scales.nuisance[kind];
            let prior = Normal::new(0.0, *scale);
            terms.iter_mut().for_each(|term| self.chain.walk(&term.group, &mut term.value, prior, rng));
            let seen = terms.iter().filter(|term| term.group.len() > 0).map(|term| term.value);
            *scale = priors::draw_scale(Scales::default().nuisance[kind], seen, rng);
        }
        (0..self.rules.len()).for_each(|id| self.move_rule(id, rng));
        self.move_sides(rng);
        self.move_pairs(rng);
        self.learn_priors(rng);
    }

    /// Proposes natures and strengths from the prior, which the other rules of the same source have shaped.
    fn move_rule(&mut self, id: usize, rng: &mut ChaCha8Rng) {
        let (rule, outlook) = (&mut self.rules[id], &mut self.outlook);
        let counted = f64::from(rule.is_tried());
        outlook.count(rule.source, rule.character.nature, -counted);
        for _ in 0..3 {
            let (old, new) = (rule.character, outlook.propose(rule.source, rule.character.side, rng));
            let (before, after) = (old.effects(), new.effects());
            let steps = [0, 1, 2].map(|part| rule.sign * (after[part] - before[part]));
            let fit: f64 = rule.reach.iter().zip(steps).map(|(group, step)| self.chain.gain(group, step)).sum();
            let side = |character: Character| outlook.side_effect(character.nature).log_density(character.side);
            if accept(fit + side(new) - side(old), rng) {
                rule.reach.iter().zip(steps).for_each(|(group, step)| self.chain.shift(group, step));
                rule.character = new;
            }
        }
        outlook.count(rule.source, rule.character.nature, counted);
    }

    /// A side effect is small and the same for a whole variant. So all are drawn with a parabola for each variant's
    /// likelihood, at no cost for each outcome, and are then accepted or not by the true likelihood.
    fn move_sides(&mut self, rng: &mut ChaCha8Rng) {
        let variants = &self.nuisance[Nuisance::Variant as usize];
        let parabolas: Vec<_> = variants.iter().map(|term| self.chain.parabola(&term.group)).collect();
        let mut shifts = vec![0.0; variants.len()];
        let mut sides: Vec<f64> = self.rules.iter().map(|rule| rule.character.side).collect();
        let mut order: Vec<usize> = (0..sides.len()).collect();
        order.shuffle(rng);
        let firmness = self.outlook.scales.side_effect.powi(-2);
        for id in order {
            let rule = &self.rules[id];
            let pull = firmness * (self.outlook.side_effect(rule.character.nature).centre - rule.character.side);
            let (slope, bend) = rule.variants.iter().fold((pull, firmness), |(slope, bend), place| {
                let parabola = parabolas[*place];
                (slope + rule.sign * (parabola.slope - parabola.bend * shifts[*place]), bend + parabola.bend)
            });
            let step = Normal::new(slope / bend, bend.sqrt().recip()).draw(rng);
            sides[id] += step;
            rule.variants.iter().for_each(|place| shifts[*place] += rule.sign * step);
        }
        let error = |place: usize| {
            self.chain.gain(&variants[place].group, shifts[place]) - parabolas[place].gain(shifts[place])
        };
        if accept((0..variants.len()).map(error).sum(), rng) {
            variants.iter().zip(shifts).for_each(|(term, shift)| self.chain.shift(&term.group, shift));
            self.rules.iter_mut().zip(sides).for_each(|(rule, side)| rule.character.side = side);
        }
    }

    fn move_pairs(&mut self, rng: &mut ChaCha8Rng) {
        for (_, term) in &mut self.pairs {
            let value = if rng.random_bool(priors::PAIR_CHANCE) { priors::PAIR.draw(rng) } else { 0.0 };
            if accept(self.chain.gain(&term.group, value - term.value), rng) {
                self.chain.shift(&term.group, value - term.value);
                term.value = value;
            }
            if term.value != 0.0 {
                self.chain.walk(&term.group, &mut term.value, priors::PAIR, rng);
            }
        }
    }

    fn learn_priors(&mut self, rng: &mut ChaCha8Rng) {
        let outlook = &mut self.outlook;
        let tried = self.rules.iter().filter(|rule| rule.is_tried()).map(|rule| rule.character);
        let strengths = tried.filter(|rule| rule.nature != Nature::Inert).map(|rule| rule.strength.ln());
        outlook.log_strength = priors::LOG_STRENGTH.updated(strengths, priors::LOG_STRENGTH_SCATTER).draw(rng);
        let varied = || self.rules.iter().filter(|rule| !rule.variants.is_empty()).map(|rule| rule.character);
        outlook.usual_side = [false, true].map(|helps| {
            let sides = varied().filter(|rule| rule.nature.helps() == helps).map(|rule| rule.side);
            priors::SIDE_EFFECT.updated(sides, outlook.scales.side_effect).draw(rng)
        });
        let deviations = varied().map(|rule| rule.side - outlook.side_effect(rule.nature).centre);
        outlook.scales.side_effect = priors::draw_scale(Scales::default().side_effect, deviations, rng);
    }

    fn draw(&self) -> Draw {
        let value = |kind: Nuisance, place: usize| self.nuisance[kind as usize][place].value;
        let start = self.data.syllabus.items.iter().enumerate().map(|(id, item)| {
            let own = value(Nuisance::Scenario, item.scenario)
                + value(Nuisance::Family, item.family)
                + value(Nuisance::Item, id);
            (self.overall.value + own).exp()
        });
        Draw {
            start: start.collect(),
            rules: self.rules.iter().map(|rule| RuleDraw::new(rule.character, rule.sign)).collect(),
            pairs: self.pairs.iter().map(|(_, term)| term.value.exp()).collect(),
            variants: self.nuisance[Nuisance::Variant as usize].iter().map(|term| term.value.exp()).collect(),
            outlook: self.outlook.clone(),
        }
    }
}

impl RuleTerms {
    fn new(source: Source) -> Self {
        let sign = if source == Source::Existing { -1.0 } else { 1.0 };
        Self { source, sign, character: Character::IDLE, reach: Default::default(), variants: Vec::new() }
    }

    fn is_tried(&self) -> bool {
        self.reach.iter().any(|group| group.len() > 0)
    }
}
