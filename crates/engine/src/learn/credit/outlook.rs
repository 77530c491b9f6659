//! What a run has shown of rules in general, and so what it expects of one that it has not tried.

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::chain::Normal;
use super::priors::{self, NATURES, Nature, Scales};
use crate::learn::rule::Source;

/// What one rule does.
#[derive(Clone, Copy)]
pub struct Character {
    pub nature: Nature,
    pub strength: f64,
    /// Its effect on all checks.
    pub side: f64,
}

#[derive(Clone)]
pub struct Outlook {
    /// How many of each source's tried rules have each nature.
    census: BTreeMap<Source, [f64; NATURES.len()]>,
    pub log_strength: f64,
    /// The usual side effect of a rule that does not work, and of one that does.
    pub usual_side: [f64; 2],
    pub scales: Scales,
}

impl Character {
    pub const IDLE: Self = Self { nature: Nature::Inert, strength: 1.0, side: 0.0 };

    /// What it adds to the checks near the rule, to related ones, and to near ones on the scenarios it was written from.
    pub fn effects(self) -> [f64; 3] {
        let strength = self.strength;
        match self.nature {
            Nature::Works => [strength, strength / 2.0, strength],
            Nature::Memorised => [0.0, 0.0, strength],
            Nature::Inert => [0.0; 3],
            Nature::Hurts => [-strength, -strength / 2.0, -strength],
            Nature::Decides => [priors::DECISIVE * strength, strength / 2.0, priors::DECISIVE * strength],
        }
    }
}

impl Outlook {
    pub fn new(scales: Scales) -> Self {
        let (log_strength, usual_side) = (priors::LOG_STRENGTH.centre, [priors::SIDE_EFFECT.centre; 2]);
        Self { census: BTreeMap::new(), log_strength, usual_side, scales }
    }

    /// Adds rules to the census, or with a negative `number` takes them out.
    pub fn count(&mut self, source: Source, nature: Nature, number: f64) {
        self.census.entry(source).or_default()[nature as usize] += number;
    }

    pub fn side_effect(&self, nature: Nature) -> Normal {
        Normal::new(self.usual_side[usize::from(nature.helps())], self.scales.side_effect)
    }

    /// Draws a nature and a strength. The side effect is `side`.
    pub fn propose(&self, source: Source, side: f64, rng: &mut ChaCha8Rng) -> Character {
        let (imagined, real) = (priors::imagined_rules(source), self.census.get(&source).copied().unwrap_or_default());
        let weight = |nature: &Nature| imagined[*nature as usize] + real[*nature as usize];
        // `choose_weighted` allocates, and this is the innermost loop.
        let mut left = rng.random::<f64>() * NATURES.iter().map(weight).sum::<f64>();
        let nature = NATURES.into_iter().find(|nature| {
            left -= weight(nature);
            left < 0.0
        });
        let strength = Normal::new(self.log_strength, priors::LOG_STRENGTH_SCATTER).draw(rng).exp();
        Character { nature: nature.unwrap_or(Nature::Inert), strength, side }
    }

    /// Draws what a rule that has been in no rollout might do.
    pub fn imagine(&self, source: Source, rng: &mut ChaCha8Rng) -> Character {
        let character = self.propose(source, 0.0, rng);
        Character { side: self.side_effect(character.nature).draw(rng), ..character }
    }
}
