//! Places, ties and the best value.

use super::{CONFIDENCE, Comparison, Entry};
use crate::stats::{self, Interval};

/// Sorts the entries, gives each its place, and compares every pair of those that were measured.
pub(super) fn rank(entries: &mut [Entry]) -> Vec<Comparison> {
    let score = |entry: &Entry| entry.card.score.unwrap_or(f64::NEG_INFINITY);
    entries.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let measured = entries.partition_point(|entry| entry.card.score.is_some());
    let entries = &mut entries[..measured];

    // Bonferroni's correction: the pairs share the one chance in twenty of a false difference.
    let pairs: Vec<(usize, usize)> = (0..measured).flat_map(|a| (a + 1..measured).map(move |b| (a, b))).collect();
    let confidence = 1.0 - (1.0 - CONFIDENCE) / pairs.len().max(1) as f64;
    let mut beaten_by = vec![0; measured];
    let mut comparisons = Vec::new();
    for (higher, lower) in pairs {
        let Some(comparison) = compare(&entries[higher], &entries[lower], confidence) else { continue };
        beaten_by[lower] += usize::from(!comparison.tie);
        if entries[higher].model == entries[lower].model {
            let Interval { mean, low, high } = comparison.difference;
            match entries[higher].with_skill {
                true => entries[higher].gain = Some(comparison.difference),
                false => entries[lower].gain = Some(Interval { mean: 0.0 - mean, low: -high, high: -low }),
            }
        }
        comparisons.push(comparison);
    }

    let mut place = 1;
    for (entry, beaten_by) in entries.iter_mut().zip(beaten_by) {
        // An erratic entry is hard to beat, but that must not lift it over one with a higher score.
        place = place.max(beaten_by + 1);
        entry.rank = Some(place);
    }
    mark_best_value(entries);
    comparisons
}

fn compare(higher: &Entry, lower: &Entry, confidence: f64) -> Option<Comparison> {
    let differences = higher.card.gains(&lower.card);
    let difference = stats::gain_interval(&differences, confidence)?;
    Some(Comparison {
        higher: higher.name.clone(),
        lower: lower.name.clone(),
        difference,
        scenarios: differences.len(),
        tie: difference.low <= 0.0,
    })
}

/// The cheapest entry in first place; at the same price, the one with the higher score. Any unknown price among
/// them could be the lowest, so then none is marked.
fn mark_best_value(entries: &mut [Entry]) {
    let first = entries.iter_mut().take_while(|entry| entry.rank == Some(1));
    let priced: Option<Vec<(f64, &mut Entry)>> = first.map(|entry| Some((entry.cost_per_rollout?, entry))).collect();
    if let Some((_, cheapest)) = priced.into_iter().flatten().min_by(|a, b| a.0.total_cmp(&b.0)) {
        cheapest.best_value = true;
    }
}

#[cfg(test)]
mod tests {
    use dojo_course::{Course, Transcript};
    use proptest::prelude::*;
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::arena::tests::course;
    use crate::calls::Spend;
    use crate::evaluate::Rollout;
    use crate::grade::Grade;

    /// An entry with these scores on the first scenarios, and none on the rest.
    fn entry(course: &Course, model: &str, scores: &[f64], cost: Option<f64>) -> Entry {
        let rollouts = course.scenarios.iter().enumerate().map(|(at, scenario)| Rollout {
            stage: model.into(),
            scenario: scenario.id.clone(),
            trial: 0,
            transcript: Some(Transcript::default()),
            grade: scores
                .get(at)
                .map_or(Grade::Unscored { fault: "down".into() }, |&score| Grade::Scored { score, checks: Vec::new() }),
            spend: Spend { cost, ..Spend::default() },
            millis: 0,
        });
        Entry::new(course, model, false, &rollouts.collect::<Vec<_>>())
    }

    fn places(entries: &[Entry]) -> Vec<(&str, Option<usize>, bool)> {
        entries.iter().map(|entry| (entry.name.as_str(), entry.rank, entry.best_value)).collect()
    }

    #[test]
    fn a_tie_shares_first_place_and_the_cheaper_of_the_two_is_the_best_value() {
        let course = course(20);
        let mut entries = [
            entry(&course, "poor", &[20.0; 20], Some(0.0)),
            entry(&course, "fell-over", &[100.0; 17], Some(0.0)),
            entry(&course, "cheap", &[89.0; 20], Some(1.0)),
            entry(&course, "dear", &[90.0; 20], Some(5.0)),
        ];
        let ties: Vec<bool> = rank(&mut entries).iter().map(|pair| pair.tie).collect();
        assert_eq!(ties, [true, false, false]);
        assert_eq!(
            places(&entries),
            [("dear", Some(1), false), ("cheap", Some(1), true), ("poor", Some(3), false), ("fell-over", None, false)]
        );
        assert_eq!(entries[3].card.score, None);
    }

    #[test]
    fn an_unknown_price_in_first_place_leaves_the_best_value_open() {
        let course = course(5);
        let mut entries = [entry(&course, "priced", &[90.0; 5], Some(1.0)), entry(&course, "not", &[90.0; 5], None)];
        rank(&mut entries);
        assert!(entries.iter().all(|entry| !entry.best_value));
    }

    #[test]
    fn five_equal_models_are_told_apart_about_one_time_in_twenty() {
        let (course, mut rng) = (course(30), ChaCha8Rng::seed_from_u64(1));
        let mut any_difference = || {
            let mut scores = || [(); 30].map(|()| f64::from(rng.random_range(0..=4)) * 25.0);
            let mut entries = ["a", "b", "c", "d", "e"].map(|model| entry(&course, model, &scores(), None));
            rank(&mut entries).iter().any(|pair| !pair.tie)
        };
        // With no correction for the ten pairs, it is about 85.
        let claims = (0..300).filter(|_| any_difference()).count();
        assert!((3..=24).contains(&claims), "{claims} of 300");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(32))]

        #[test]
        fn places_follow_scores_and_nobody_in_first_place_is_beaten(
            models in prop::collection::vec((0.0..70.0f64, prop::collection::vec(0.0..30.0f64, 8)), 1..6),
        ) {
            let course = course(8);
            let entries = models.iter().enumerate().map(|(number, (base, luck))| {
                let scores: Vec<f64> = luck.iter().map(|luck| base + luck).collect();
                entry(&course, &number.to_string(), &scores, Some(1.0))
            });
            let mut entries: Vec<Entry> = entries.collect();
            let pairs = rank(&mut entries);
            prop_assert!(entries.is_sorted_by(|a, b| a.card.score >= b.card.score && a.rank <= b.rank));
            prop_assert_eq!(entries.iter().filter(|entry| entry.best_value).count(), 1);
            for first in entries.iter().filter(|entry| entry.rank == Some(1)) {
                prop_assert!(pairs.iter().all(|pair| pair.tie || pair.lower != first.name));
            }
        }
    }
}
