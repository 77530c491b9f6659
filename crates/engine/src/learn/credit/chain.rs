//! The likelihood of the outcomes, kept up to date as the terms of the sum move.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The outcomes that one term is added to.
#[derive(Default)]
pub struct Group {
    /// Those that are pass or fail, and those that a judge graded.
    members: [Vec<u32>; 2],
    /// Their summed values.
    totals: [f64; 2],
}

/// What a small step gains, to the second order.
#[derive(Clone, Copy, Default)]
pub struct Parabola {
    pub slope: f64,
    pub bend: f64,
}

impl Parabola {
    pub fn gain(self, step: f64) -> f64 {
        step * (self.slope - self.bend * step / 2.0)
    }
}

pub struct Chain {
    values: Vec<f64>,
    graded: Vec<bool>,
    odds: Vec<f64>,
    /// A graded outcome varies less than a coin does, so it counts as this many tosses.
    graded_weight: f64,
}

impl Group {
    pub fn len(&self) -> usize {
        self.members[0].len() + self.members[1].len()
    }
}

impl Chain {
    pub fn new(values: Vec<f64>) -> Self {
        let graded = values.iter().map(|value| *value > 0.0 && *value < 1.0).collect();
        Self { odds: vec![1.0; values.len()], values, graded, graded_weight: 1.0 }
    }

    pub fn join(&self, group: &mut Group, outcome: usize) {
        let class = usize::from(self.graded[outcome]);
        group.members[class].push(outcome as u32);
        group.totals[class] += self.values[outcome];
    }

    /// The change in log-likelihood if `step` were added to the group's log-odds.
    pub fn gain(&self, group: &Group, step: f64) -> f64 {
        if step == 0.0 || group.len() == 0 {
            return 0.0;
        }
        let factor = step.exp();
        let of_class = |class: usize| {
            // Products in place of a logarithm for each outcome, in runs short enough not to overflow.
            let runs = group.members[class].chunks(12).map(|run| {
                let odds = run.iter().map(|outcome| self.odds[*outcome as usize]);
                let (after, before) = odds
                    .fold((1.0, 1.0), |(after, before), odds| (after * (1.0 + odds * factor), before * (1.0 + odds)));
                f64::ln(after / before)
            });
            step * group.totals[class] - runs.sum::<f64>()
        };
        of_class(0) + self.graded_weight * of_class(1)
    }

    /// The slope of the log-likelihood in the group's log-odds, and how fast that slope falls.
    pub fn parabola(&self, group: &Group) -> Parabola {
        let mut parabola = Parabola::default();
        for (class, weight) in [1.0, self.graded_weight].into_iter().enumerate() {
            parabola.slope += weight * group.totals[class];
            for odds in group.members[class].iter().map(|outcome| self.odds[*outcome as usize]) {
                let chance = odds / (1.0 + odds);
                parabola.slope -= weight * chance;
                parabola.bend += weight * chance * (1.0 - chance);
            }
        }
        parabola
    }

    pub fn shift(&mut self, group: &Group, step: f64) {
        if step != 0.0 {
            let factor = step.exp();
            group.members.iter().flatten().for_each(|outcome| self.odds[*outcome as usize] *= factor);
        }
    }

    /// One Metropolis step for a term with a normal prior.
    pub fn walk(&mut self, group: &Group, value: &mut f64, prior: Normal, rng: &mut ChaCha8Rng) {
        if group.len() == 0 {
            *value = prior.draw(rng);
            return;
        }
        let precision = prior.spread.powi(-2) + 0.15 * group.len() as f64;
        let step = rng.random_range(-3.5..3.5) / precision.sqrt();
        if accept(self.gain(group, step) + prior.log_density(*value + step) - prior.log_density(*value), rng) {
            self.shift(group, step);
            *value += step;
        }
    }

    /// Sets the weight of graded outcomes from how closely they follow the fit.
    pub fn reweigh(&mut self) {
        let graded = (0..self.values.len()).filter(|outcome| self.graded[*outcome]);
        let (expected, seen) = graded.fold((0.5, 0.5), |(expected, seen), outcome| {
            let chance = self.odds[outcome] / (1.0 + self.odds[outcome]);
            (expected + chance * (1.0 - chance), seen + (self.values[outcome] - chance).powi(2))
        });
        self.graded_weight = f64::clamp(expected / seen, 1.0, 6.0);
    }
}

pub fn accept(log_ratio: f64, rng: &mut ChaCha8Rng) -> bool {
    log_ratio >= 0.0 || rng.random::<f64>() < log_ratio.exp()
}

#[derive(Clone, Copy)]
pub struct Normal {
    pub centre: f64,
    pub spread: f64,
}

impl Normal {
    pub const fn new(centre: f64, spread: f64) -> Self {
        Self { centre, spread }
    }

    pub fn draw(self, rng: &mut ChaCha8Rng) -> f64 {
        self.centre + self.spread * rng.sample::<f64, _>(rand_distr::StandardNormal)
    }

    /// Up to a constant that depends only on the spread.
    pub fn log_density(self, value: f64) -> f64 {
        -0.5 * ((value - self.centre) / self.spread).powi(2)
    }

    /// This prior for a mean, after seeing values that scatter around it by `scatter`.
    pub fn updated(self, values: impl Iterator<Item = f64>, scatter: f64) -> Self {
        let start = (self.spread.powi(-2), self.centre * self.spread.powi(-2));
        let weight = scatter.powi(-2);
        let (precision, sum) = values.fold(start, |(precision, sum), value| (precision + weight, sum + weight * value));
        Self::new(sum / precision, precision.powf(-0.5))
    }
}
