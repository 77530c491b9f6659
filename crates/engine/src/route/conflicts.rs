//! The conflicts that can be seen in the descriptions alone.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::index::rarity;
use super::meaning::Vector;
use super::profile::Profile;
use super::ranking::Method;
use super::router::{Router, best};
use super::terms::{Term, distinct_terms};
use crate::pattern::caseless;

/// How many of the most similar skills are compared with each.
pub(super) const NEIGHBOURS: usize = 5;
/// How many times longer a body is before it counts as the deeper one, and the least tokens that it has.
const DEEPER: usize = 3;
const DEEP: usize = 150;

static CLAIMS_EVERYTHING: LazyLock<Regex> = LazyLock::new(|| {
    caseless(concat!(
        r"\balways use\b|\bmust use this\b|\bgeneral[- ]purpose (?:assistant|helper|skill)",
        r"|\b(?:any|all|every) (?:kinds? of |types? of |user |other )?(?:task|request|question|conversation|message)s?",
        r"(?:\s*[.,;]|$| - | (?:and|or) )|\b(?:with|for|about) (?:anything|everything)(?:\s*[.,;]|$| (?:and|or|the user|you) )",
        r"|(?:任何|所有|一切|各种|各类)(?:问题|任务|请求|对话)|万能",
    ))
});

/// How skills get in each other's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConflictKind {
    /// A skill claims requests of every kind.
    CatchAll,
    /// A skill with little in it claims the requests of one with much more.
    Shadow,
    /// Two skills claim the same requests.
    Overlap,
}

/// A likely conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Conflict {
    /// What is wrong.
    pub kind: ConflictKind,
    /// One skill for a catch-all, else two. The one that casts a shadow is first.
    pub skills: Vec<String>,
    /// From 0 to 1: how alike the two descriptions are. A catch-all has none.
    pub similarity: Option<f32>,
    /// The words that the two share, or with which a catch-all claims everything.
    pub words: Vec<String>,
}

impl Router {
    /// The likely conflicts, worst first. Two skills of which one names the other in a boundary have settled theirs.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let profiles = self.index.profiles();
        let vocabulary = Vocabulary::new(&profiles);
        let pairs_of = |(own, profile)| {
            self.rivals(own, profile).into_iter().map(move |rival: usize| (rival.min(own), rival.max(own)))
        };
        let pairs: BTreeSet<(usize, usize)> = profiles.par_iter().enumerate().flat_map_iter(pairs_of).collect();
        let between = |&(one, other): &(usize, usize)| {
            self.conflict_between(&profiles[one], &profiles[other], vocabulary.shared(one, other))
        };
        let mut conflicts: Vec<Conflict> = profiles.iter().filter_map(catch_all).collect();
        conflicts.extend(pairs.iter().filter_map(between));
        let weight = |conflict: &Conflict| conflict.similarity.unwrap_or(f32::MAX);
        conflicts.sort_by(|a, b| weight(b).total_cmp(&weight(a)).then_with(|| a.skills.cmp(&b.skills)));
        conflicts
    }

    fn conflict_between(&self, one: &Profile, other: &Profile, (share, words): (f32, Vec<String>)) -> Option<Conflict> {
        if one.heirs.contains(&other.name) || other.heirs.contains(&one.name) {
            return None;
        }
        let (similarity, overlap, shadow) = match self.overview(one).zip(self.overview(other)) {
            Some((left, right)) => ((2.0 * self.spaces[0].likeness(left, right) + share) / 3.0, 0.52, 0.45),
            None => (share, 0.28, 0.25),
        };
        let (broad, deep) = if other.depth < one.depth { (other, one) } else { (one, other) };
        let mut skills = vec![broad.name.clone(), deep.name.clone()];
        let kind = if deep.depth >= DEEP.max(broad.depth * DEEPER) && similarity >= shadow {
            ConflictKind::Shadow
        } else if similarity >= overlap {
            skills.sort();
            ConflictKind::Overlap
        } else {
            return None;
        };
        Some(Conflict { kind, skills, similarity: Some((similarity.min(1.0) * 100.0).round() / 100.0), words })
    }

    /// The positions of the skills most like the one at `position`, nearest first.
    pub(super) fn neighbours(&self, position: usize) -> Vec<usize> {
        self.index.profile(position).map(|profile| self.rivals(position, &profile)).unwrap_or_default()
    }

    /// The other skills that do best when a skill's claims are taken as a request.
    fn rivals(&self, position: usize, profile: &Profile) -> Vec<usize> {
        let scores = self.first_scores(&self.index.find(&profile.claims), self.overview(profile).as_slice());
        let nearest = best(scores.iter().map(|(score, _)| *score), NEIGHBOURS + 1);
        nearest.into_iter().filter(|&at| at != position).take(NEIGHBOURS).collect()
    }

    /// A skill's vector in the first model, if that can read it.
    fn overview(&self, profile: &Profile) -> Option<&Vector> {
        self.spaces.first().filter(|_| self.method(&profile.claims) == Method::Hybrid)?.vector(&profile.overview())
    }
}

/// The words of each skill's name and claims, each weighted by its rarity among them.
struct Vocabulary(Vec<Vec<(Term, f32)>>);

impl Vocabulary {
    fn new(profiles: &[Profile]) -> Self {
        let words_of =
            |profile: &Profile| distinct_terms(&profile.overview()).into_iter().filter(Term::is_word).collect();
        let words: Vec<Vec<Term>> = profiles.par_iter().map(words_of).collect();
        let mut holders: HashMap<String, f32> = HashMap::new();
        words.iter().flatten().for_each(|word| *holders.entry(word.stem.clone()).or_default() += 1.0);
        let weigh = |word: Term| {
            let weight = word.weight() * rarity(holders[&word.stem], profiles.len());
            (word, weight)
        };
        Self(words.into_iter().map(|words| words.into_iter().map(weigh).collect()).collect())
    }

    /// How much of what the briefer of two skills says the other says too, and the weightiest such words.
    fn shared(&self, one: usize, other: usize) -> (f32, Vec<String>) {
        let is_shared = |(word, _): &&(Term, f32)| self.0[other].iter().any(|(theirs, _)| theirs.stem == word.stem);
        let shared: Vec<&(Term, f32)> = self.0[one].iter().filter(is_shared).collect();
        let mass = |skill: usize| self.0[skill].iter().map(|(_, weight)| weight).sum::<f32>();
        let weights = || shared.iter().map(|(_, weight)| *weight);
        // One word in common is chance, however short the descriptions.
        let share = if shared.len() < 2 { 0.0 } else { weights().sum::<f32>() / mass(one).min(mass(other)) };
        (share, best(weights(), 6).into_iter().map(|at| shared[at].0.written.clone()).collect())
    }
}

fn catch_all(profile: &Profile) -> Option<Conflict> {
    let claim = CLAIMS_EVERYTHING.find(&profile.claims)?.as_str().trim_end_matches([' ', '.', ',', ';', '-']);
    let (skills, words) = (vec![profile.name.clone()], vec![claim.into()]);
    Some(Conflict { kind: ConflictKind::CatchAll, skills, similarity: None, words })
}
