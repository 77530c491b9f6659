//! Working out what each rule did, from rollouts in which many rules varied at once.
//!
//! The log-odds that a check passes are a sum: the difficulty of its scenario, of its wording and of the check itself;
//! the luck of the rollout; each present rule's effect on the checks within its reach, and on all checks; pairs of
//! rules that help or clash; and whatever else is particular to the variant. The posterior is sampled, with the
//! priors' own parameters learned from the run.

mod chain;
mod outlook;
mod pairs;
mod posterior;
mod priors;
mod sampler;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

pub use posterior::{Posterior, Vantage};
use priors::Scales;
use sampler::Sampler;

use super::history::History;
use super::rule::Rulebook;
use super::syllabus::Syllabus;

/// Chains run side by side. Their number is fixed, so that a run replays the same on any machine.
const CHAINS: usize = 2;
const DRAWS_A_CHAIN: usize = 50;

/// All that a fit looks at.
#[derive(Clone, Copy)]
pub struct Data<'a> {
    pub syllabus: &'a Syllabus<'a>,
    pub book: &'a Rulebook,
    pub history: &'a History,
}

/// What one fit hands on to the next.
#[derive(Default)]
pub struct Credit {
    scales: Scales,
    pairs: Vec<pairs::Pair>,
}

impl Credit {
    pub fn fit(&mut self, data: Data, rng: &mut ChaCha8Rng) -> Posterior {
        let posterior = self.sample(data, rng);
        match pairs::find(data, &posterior, &self.pairs) {
            Some(pair) => {
                self.pairs.push(pair);
                self.sample(data, rng)
            }
            None => posterior,
        }
    }

    fn sample(&mut self, data: Data, rng: &mut ChaCha8Rng) -> Posterior {
        let rngs = [(); CHAINS].map(|()| ChaCha8Rng::from_rng(rng));
        let run = |mut rng| Sampler::new(data, &self.pairs, self.scales).run(DRAWS_A_CHAIN, &mut rng);
        let posterior = Posterior::new(data, rngs.into_par_iter().flat_map_iter(run).collect(), self.pairs.clone());
        self.scales = posterior.scales();
        posterior
    }
}
