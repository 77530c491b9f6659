//! Means, intervals and paired comparisons of scores from 0 to 100. The unit of sampling is the scenario.

use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, StudentsT};

/// The confidence of the intervals of `train` and `eval`.
pub const CONFIDENCE: f64 = 0.9;

/// A mean and its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// The estimate.
    pub mean: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// The mean, or `None` of nothing.
pub fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The standard deviation of a sample of two or more.
pub(crate) fn spread(values: &[f64]) -> Option<f64> {
    let centre = mean(values.iter().copied()).filter(|_| values.len() > 1)?;
    let squares: f64 = values.iter().map(|value| (value - centre).powi(2)).sum();
    // Values that all agree do not show that the next one will: allow at least for one that is 25 points off.
    Some((squares.max(25.0 * 25.0) / (values.len() - 1) as f64).sqrt())
}

/// Half the width of Student's interval for the mean of `count` values with this standard deviation.
pub(crate) fn margin(spread: f64, count: usize, confidence: f64) -> f64 {
    match StudentsT::new(0.0, 1.0, count as f64 - 1.0) {
        Ok(student) => student.inverse_cdf(0.5 + confidence / 2.0) * spread / (count as f64).sqrt(),
        Err(_) => f64::INFINITY,
    }
}

/// The mean of one score a scenario, with its interval.
pub(crate) fn score_interval(scores: &[f64], confidence: f64) -> Option<Interval> {
    interval(scores, confidence, 0.0)
}

/// The mean of one difference a scenario, with its interval.
pub fn gain_interval(differences: &[f64], confidence: f64) -> Option<Interval> {
    interval(differences, confidence, -100.0)
}

fn interval(values: &[f64], confidence: f64, least: f64) -> Option<Interval> {
    let mean = mean(values.iter().copied())?;
    let margin = spread(values).map_or(f64::INFINITY, |spread| margin(spread, values.len(), confidence));
    Some(Interval { mean, low: (mean - margin).max(least), high: (mean + margin).min(100.0) })
}

/// How many held-out scenarios would prove a true gain of this size four times out of five.
pub(crate) fn scenarios_to_show(gain: f64, spread: f64) -> usize {
    // The normal quantiles of 95% and 80%, and two more scenarios for Student's heavier tails.
    (((1.645 + 0.842) * spread / gain).powi(2).ceil() as usize).saturating_add(2)
}

/// The chance that `k` trials drawn from these all pass. `None` with fewer than `k` trials.
pub(crate) fn pass_hat_k(passes: usize, trials: usize, k: usize) -> Option<f64> {
    (trials >= k).then(|| (0..k).map(|drawn| passes.saturating_sub(drawn) as f64 / (trials - drawn) as f64).product())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn matches_a_textbook_t_interval() {
        let gain = gain_interval(&[10.0, 20.0, 30.0, 40.0, 50.0], 0.9).unwrap();
        assert!((gain.low - 14.926).abs() < 0.001 && (gain.high - 45.074).abs() < 0.001, "{gain:?}");
    }

    #[test]
    fn one_scenario_or_a_few_that_agree_prove_little() {
        assert_eq!(gain_interval(&[50.0], 0.9), Some(Interval { mean: 50.0, low: -100.0, high: 100.0 }));
        assert!(gain_interval(&[5.0; 4], 0.9).unwrap().low < 0.0);
        assert_eq!(gain_interval(&[], 0.9), None);
    }

    #[test]
    fn no_true_gain_is_called_proven_about_one_time_in_twenty() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut score = || f64::from(rng.random_range(0..=3)) * 100.0 / 3.0;
        let mut proven = || gain_interval(&[(); 15].map(|()| score() - score()), CONFIDENCE).unwrap().low > 0.0;
        let claims = (0..2000).filter(|_| proven()).count();
        assert!((60..=130).contains(&claims), "{claims} of 2000");
    }

    #[test]
    fn pass_hat_k_counts_combinations() {
        assert_eq!(pass_hat_k(3, 4, 2), Some(0.5));
        assert_eq!(pass_hat_k(1, 4, 2), Some(0.0));
        assert_eq!(pass_hat_k(1, 1, 2), None);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(64))]

        #[test]
        fn swapping_the_arms_mirrors_the_interval(differences in prop::collection::vec(-100.0..100.0f64, 1..40)) {
            let swapped: Vec<f64> = differences.iter().map(|difference| -difference).collect();
            let (gain, loss) = (gain_interval(&differences, 0.9).unwrap(), gain_interval(&swapped, 0.9).unwrap());
            prop_assert!(gain.low <= gain.mean && gain.mean <= gain.high);
            prop_assert!((gain.low + loss.high).abs() < 1e-9 && (gain.high + loss.low).abs() < 1e-9);
        }
    }
}
