//! The lexical index: BM25 over four fields of each skill, with every weight worked out in advance.

use std::collections::HashMap;

use rayon::prelude::*;

use super::profile::{self, Entry, Profile, Reading};
use super::table::{Table, key};
use super::terms::{Kind, Term, distinct_terms, terms};

/// What a term counts for in the name, the claims, the listed uses and the rest of the body.
const FIELD_WEIGHTS: [f32; 4] = [2.0, 1.0, 0.5, 0.25];
/// The share of a word's weight that goes to its pieces. A body is long enough to have most pieces, so has none.
const PIECES: f32 = 0.4;
/// BM25's `k1` and `b`.
const SATURATION: f32 = 1.2;
const LENGTH_NORMALISATION: f32 = 0.6;
/// Unseen skills added to the library's size, so that a word shared by two skills out of three still counts.
const PHANTOM_SKILLS: f32 = 10.0;

/// A library, ready to be searched.
pub struct Index {
    pub(super) table: Table,
    size: usize,
}

/// A request's term, looked up: the postings of the whole and of each piece, with their shares of its weight.
pub(super) struct Found<'a> {
    pub term: Term,
    weight: f32,
    parts: Vec<(f32, &'a [Posting])>,
}

/// A skill's position as a `u32`, and a term's weight there as an `f32`.
type Posting = [[u8; 4]; 2];

/// How often each term stands in one field of one skill, and the field's length.
type Counts = (HashMap<u64, f32>, f32);

impl Index {
    /// Indexes the skills. `skipped` says what was left out of them, and is kept to be shown again.
    pub fn new(entries: &[Entry], skipped: &[String]) -> Self {
        let readings = profile::read(entries);
        let share = readings.len().div_ceil(rayon::current_num_threads()).max(1);
        let counts: Vec<[Counts; 4]> = readings.par_chunks(share).flat_map_iter(count_fields).collect();
        let mut rows = postings(&counts);
        let profiles = readings.par_iter().enumerate();
        rows.par_extend(profiles.map(|(skill, reading)| (key(("skill", skill)), to_json(&reading.profile))));
        rows.extend([(key("size"), to_json(&entries.len())), (key("skipped"), to_json(&skipped))]);
        Self { table: Table::new(rows), size: entries.len() }
    }

    pub(super) fn from_table(table: Table) -> Option<Self> {
        Some(Self { size: serde_json::from_slice(table.get(key("size"))?).ok()?, table })
    }

    /// The number of skills.
    pub fn size(&self) -> usize {
        self.size
    }

    /// See [`Self::new`].
    pub fn skipped(&self) -> Vec<String> {
        self.table.get(key("skipped")).and_then(|row| serde_json::from_slice(row).ok()).unwrap_or_default()
    }

    /// The names and descriptions of the first `count` skills.
    pub fn first(&self, count: usize) -> Vec<(String, String)> {
        (0..count).filter_map(|skill| self.profile(skill)).map(|profile| (profile.name, profile.description)).collect()
    }

    pub(super) fn profile(&self, skill: usize) -> Option<Profile> {
        serde_json::from_slice(self.table.get(key(("skill", skill)))?).ok()
    }

    pub(super) fn profiles(&self) -> Vec<Profile> {
        (0..self.size).into_par_iter().filter_map(|skill| self.profile(skill)).collect()
    }

    /// Looks up the distinct terms of a request.
    pub(super) fn find(&self, request: &str) -> Vec<Found<'_>> {
        let postings = |key| self.table.get(key).unwrap_or_default().as_chunks().0.as_chunks().0;
        let find = |term: Term| {
            let parts = parts(&term).map(|(key, part)| (part, postings(key))).collect();
            Found { weight: term.weight(), term, parts }
        };
        distinct_terms(request).into_iter().map(find).collect()
    }

    /// Each skill's score for a request. One rare word of a description, alone, scores about 0.45.
    pub(super) fn scores(&self, request: &[Found]) -> Vec<f32> {
        // A long request matches more by chance, though not in proportion.
        let length: f32 = request.iter().filter(|found| found.term.kind != Kind::Pair).map(|found| found.weight).sum();
        let mut scores = vec![0.0; self.size];
        for found in request {
            for (part, postings) in &found.parts {
                let share = part * found.weight / length.max(1.0).sqrt();
                for [skill, weight] in *postings {
                    if let Some(score) = scores.get_mut(u32::from_le_bytes(*skill) as usize) {
                        *score += share * f32::from_le_bytes(*weight);
                    }
                }
            }
        }
        scores
    }
}

impl Found<'_> {
    /// What the term adds to one skill's score, up to a factor that all the request's terms share. It is 0 unless the
    /// skill has the term or half of its pieces.
    pub fn contribution(&self, skill: usize) -> f32 {
        let held = self.parts.iter().filter_map(|(part, postings)| {
            let at = postings.binary_search_by_key(&skill, |[skill, _]| u32::from_le_bytes(*skill) as usize).ok()?;
            Some((part, f32::from_le_bytes(postings[at][1])))
        });
        let (share, sum) = held.fold((0.0, 0.0), |(share, sum), (part, weight)| (share + part, sum + part * weight));
        if share >= PIECES / 2.0 { self.weight * sum } else { 0.0 }
    }
}

fn term_key(term: &Term) -> u64 {
    key(("term", &term.stem))
}

/// The keys of a term and of its pieces, each with its share of the term's weight.
fn parts(term: &Term) -> impl Iterator<Item = (u64, f32)> + use<> {
    let pieces = term.pieces();
    let (whole, each) = if pieces.is_empty() { (1.0, 0.0) } else { (1.0 - PIECES, PIECES / pieces.len() as f32) };
    [(term_key(term), whole)].into_iter().chain(pieces.into_iter().map(move |piece| (key(("piece", piece)), each)))
}

fn count_fields(readings: &[Reading]) -> impl Iterator<Item = [Counts; 4]> {
    let mut known = HashMap::new();
    readings.iter().map(move |Reading { fields: [name, claims, uses, body], .. }| {
        [count(name), count(claims), count(uses), count_words(body, &mut known)]
    })
}

fn count(text: &str) -> Counts {
    let (mut counts, mut length) = Counts::default();
    for term in terms(text) {
        parts(&term).for_each(|(key, _)| *counts.entry(key).or_default() += 1.0);
        length += f32::from(term.is_word());
    }
    (counts, length)
}

/// Counts whole words only. Bodies are most of a library and repeat each other's words, so each is stemmed once.
fn count_words<'a>(text: &'a str, known: &mut HashMap<&'a str, Vec<u64>>) -> Counts {
    let (mut counts, mut length) = Counts::default();
    for written in text.split_whitespace() {
        let keys = || terms(written).iter().filter(|term| term.is_word()).map(term_key).collect();
        for key in known.entry(written).or_insert_with(keys) {
            *counts.entry(*key).or_default() += 1.0;
            length += 1.0;
        }
    }
    (counts, length)
}

fn postings(counts: &[[Counts; 4]]) -> Vec<(u64, Vec<u8>)> {
    let usual_lengths: [f32; 4] = std::array::from_fn(|field| {
        let lengths = counts.iter().map(|fields| f64::from(fields[field].1)).filter(|length| *length > 0.0);
        crate::stats::mean(lengths).unwrap_or(1.0) as f32
    });
    let frequencies = |(skill, fields): (usize, &[Counts; 4])| {
        let mut frequencies: HashMap<u64, f32> = HashMap::with_capacity(fields.iter().map(|field| field.0.len()).sum());
        for (field, (counts, length)) in fields.iter().enumerate() {
            let dilution = 1.0 - LENGTH_NORMALISATION + LENGTH_NORMALISATION * length / usual_lengths[field];
            for (term, count) in counts {
                *frequencies.entry(*term).or_default() += FIELD_WEIGHTS[field] * count / dilution;
            }
        }
        frequencies.into_iter().map(move |(term, frequency)| (term, skill as u32, frequency))
    };
    let mut all: Vec<(u64, u32, f32)> = counts.par_iter().enumerate().flat_map_iter(frequencies).collect();
    all.par_sort_unstable_by_key(|&(term, skill, _)| (term, skill));

    let row = |holders: &[(u64, u32, f32)]| {
        // A skill that only mentions a word in its body makes it a little less rare.
        let spread: f32 = holders.iter().map(|(.., frequency)| frequency.min(1.0)).sum();
        let rarity = rarity(spread.max(1.0), counts.len());
        let posting = |&(_, skill, frequency): &(u64, u32, f32)| {
            [skill.to_le_bytes(), (rarity * frequency / (frequency + SATURATION)).to_le_bytes()]
        };
        (holders[0].0, holders.iter().flat_map(posting).flatten().collect())
    };
    all.par_chunk_by(|a, b| a.0 == b.0).map(row).collect()
}

/// BM25's weight for a term that `holders` out of `skills` have, scaled to be 1 where only one has it.
pub(super) fn rarity(holders: f32, skills: usize) -> f32 {
    let weight = |holders: f32| ((skills as f32 + PHANTOM_SKILLS - holders + 0.5) / (holders + 0.5)).ln_1p();
    weight(holders) / weight(1.0)
}

fn to_json(value: &impl serde::Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("profiles hold only text and numbers")
}
