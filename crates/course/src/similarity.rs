//! Which texts say nearly the same thing.

use std::cmp::Ordering;

use rayon::prelude::*;

use crate::scenario::Scenario;

/// Texts at least this alike are near-duplicates.
const NEAR_DUPLICATE: f64 = 0.7;
/// Wording that more texts than this share is a template's. The bound also keeps the search linear.
const LARGEST_FAMILY: usize = 25;

/// Whether `c` is from a script that puts no spaces between words.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// A hash of each pair of neighbouring words, sorted. Case and punctuation do not count.
fn shingles(text: &str) -> Vec<u64> {
    const EMPTY: u64 = 0xcbf2_9ce4_8422_2325;
    let absorb = |hash: u64, c: char| (hash ^ u64::from(c)).wrapping_mul(0x100_0000_01b3);
    let mut words = Vec::with_capacity(text.len() / 5);
    let mut word = EMPTY;
    for c in text.chars().chain([' ']) {
        if c.is_ascii_alphanumeric() {
            word = absorb(word, c.to_ascii_lowercase());
        } else if !c.is_ascii() && c.is_alphanumeric() && !is_unspaced(c) {
            word = c.to_lowercase().fold(word, absorb);
        } else {
            words.extend((word != EMPTY).then_some(word));
            words.extend(is_unspaced(c).then(|| absorb(EMPTY, c)));
            word = EMPTY;
        }
    }
    if words.len() > 1 {
        words = words.windows(2).map(|pair| pair[0].rotate_left(21) ^ pair[1]).collect();
    }
    words.sort_unstable();
    words.dedup();
    words
}

fn overlap(left: &[u64], right: &[u64]) -> usize {
    let (mut i, mut j, mut shared) = (0, 0, 0);
    while i < left.len() && j < right.len() {
        match left[i].cmp(&right[j]) {
            Ordering::Less => i += 1,
            Ordering::Greater => j += 1,
            Ordering::Equal => (i, j, shared) = (i + 1, j + 1, shared + 1),
        }
    }
    shared
}

/// For each scenario, the position of the first in its cluster of near-duplicates, by their trigger, own state,
/// attachments and user.
///
/// Wording that many of them share does not make two alike, so rows poured into one template stay apart.
pub fn scenario_clusters<'a>(scenarios: impl IntoIterator<Item = &'a Scenario>) -> Vec<usize> {
    let features = |scenario: &Scenario| {
        let mut task = scenario.task();
        // Pictures have no words, so tasks that have any are alike only if they are the same.
        if scenario.files.iter().any(|file| file.text().is_none()) {
            task = scenario.fingerprint();
        }
        shingles(&task)
    };
    cluster(&scenarios.into_iter().collect::<Vec<_>>().into_par_iter().map(features).collect::<Vec<_>>())
}

fn cluster(sets: &[Vec<u64>]) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..sets.len()).collect();
    let mut distinct = parents.clone();
    distinct.sort_by_key(|&text| &sets[text]);
    distinct.dedup_by(|copy, first| {
        let same = sets[*copy] == sets[*first] && !sets[*first].is_empty();
        if same {
            parents[*copy] = *first;
        }
        same
    });

    let mut postings: Vec<(u64, usize)> =
        distinct.iter().flat_map(|&text| sets[text].iter().map(move |&shingle| (shingle, text))).collect();
    postings.par_sort_unstable();
    let largest_family = (distinct.len() / 3).clamp(2, LARGEST_FAMILY);
    let mut families: Vec<Vec<&[(u64, usize)]>> = vec![Vec::new(); sets.len()];
    for family in postings.chunk_by(|a, b| a.0 == b.0).filter(|family| family.len() <= largest_family) {
        (1..family.len()).for_each(|member| families[family[member].1].push(&family[..member]));
    }

    let twins = |(text, families): (usize, Vec<&[(u64, usize)]>)| {
        let mut earlier: Vec<usize> = families.into_iter().flatten().map(|posting| posting.1).collect();
        earlier.sort_unstable();
        let alike = |other: usize, telling: usize| {
            let (left, right) = (&sets[text], &sets[other]);
            let enough = |different: usize| telling as f64 >= NEAR_DUPLICATE * (telling + different) as f64;
            enough(left.len().abs_diff(right.len())) && enough(left.len() + right.len() - 2 * overlap(left, right))
        };
        let runs = earlier.chunk_by(|a, b| a == b);
        runs.filter(|run| alike(run[0], run.len())).map(|run| (text, run[0])).collect::<Vec<_>>()
    };
    for (text, other) in families.into_par_iter().enumerate().flat_map_iter(twins).collect::<Vec<_>>() {
        let (a, b) = (root(&mut parents, text), root(&mut parents, other));
        parents[a.max(b)] = a.min(b);
    }
    (0..sets.len()).map(|text| root(&mut parents, text)).collect()
}

fn root(parents: &mut [usize], mut text: usize) -> usize {
    while parents[text] != text {
        parents[text] = parents[parents[text]];
        text = parents[text];
    }
    text
}
