//! Ranks a library for a request: every skill by its words and overview, then the best few in detail.

use std::sync::Arc;

use rayon::prelude::*;

use super::index::{Found, Index};
use super::meaning::{EmbedError, Embedder, Space, Vector};
use super::profile::{Entry, Profile};
use super::ranking::{Match, Method, Ranking, Reason};
use super::terms::{Kind, Term, is_mostly_latin, phrase};

/// How many skills are looked at in detail, at the least.
const CANDIDATES: usize = 30;
/// A larger library has only its overviews embedded, by the first model, or indexing it would take a long time.
const MAX_IN_DETAIL: usize = 1000;

/// What the lexical score counts for beside a likeness of meaning.
const WORDS: f32 = 0.35;
/// The shares of the likeness that come from a skill's name, the centre of its passages and its best passage.
const TITLE: f32 = 0.1;
const CENTRE: f32 = 0.2;
const BEST_PASSAGE: f32 = 0.2;
/// What is lost for each point by which an exclusion is closer in meaning than anything the skill claims.
const CLOSER_EXCLUSION: f32 = 0.5;
/// What is left of the score of a skill whose exclusion the request spells out.
const RULED_OUT: f32 = 0.25;

/// Routes requests to the skills of one library.
pub struct Router {
    pub(super) index: Index,
    pub(super) spaces: Vec<Space>,
}

/// A request, prepared. It has a vector for each space, or none at all.
struct Query<'a> {
    terms: Vec<Found<'a>>,
    phrase: String,
    vectors: Vec<&'a Vector>,
}

impl Router {
    /// A router that goes by words alone.
    pub fn lexical(index: Index) -> Self {
        Self { index, spaces: Vec::new() }
    }

    /// A router that goes by meaning too. The first model reads each skill in detail, and others give a second opinion.
    pub fn hybrid(index: Index, embedders: &[Arc<dyn Embedder>]) -> Result<Self, EmbedError> {
        Self::with_spaces(index, embedders, |embedder, index, in_detail| {
            Space::new(Arc::clone(embedder), index, in_detail, None)
        })
    }

    /// The same kind of router over a changed library. Only new texts are embedded.
    pub fn over(&self, entries: &[Entry]) -> Result<Self, EmbedError> {
        Self::with_spaces(Index::new(entries, &[]), &self.spaces, Space::over)
    }

    /// How many embedding models a library of this size is read with, at the most.
    pub fn most_embedders(index: &Index) -> usize {
        if index.size() > MAX_IN_DETAIL { 1 } else { usize::MAX }
    }

    pub(super) fn with_spaces<T>(
        index: Index,
        sources: &[T],
        space: impl Fn(&T, &Index, bool) -> Result<Space, EmbedError>,
    ) -> Result<Self, EmbedError> {
        let sources = sources.iter().take(Self::most_embedders(&index)).enumerate();
        let spaces = sources.map(|(at, source)| space(source, &index, at == 0 && index.size() <= MAX_IN_DETAIL));
        Ok(Self { spaces: spaces.collect::<Result<_, _>>()?, index })
    }

    /// The names of its embedding models.
    pub fn embedders(&self) -> Vec<String> {
        self.spaces.iter().map(|space| space.embedder.name().into()).collect()
    }

    /// What this request would be ranked by.
    pub fn method(&self, request: &str) -> Method {
        let is_readable = is_mostly_latin(request) || self.spaces.iter().all(|space| space.embedder.is_multilingual());
        if is_readable && !self.spaces.is_empty() { Method::Hybrid } else { Method::Lexical }
    }

    /// The best `limit` skills for a request.
    pub fn route(&self, request: &str, limit: usize) -> Result<Ranking, EmbedError> {
        Ok(self.route_all(&[request], limit)?.remove(0))
    }

    /// [`Self::route`] for each request.
    pub fn route_all(&self, requests: &[&str], limit: usize) -> Result<Vec<Ranking>, EmbedError> {
        let is_read = |request: &&str| self.method(request) == Method::Hybrid;
        let read: Vec<&str> = requests.iter().copied().filter(is_read).collect();
        let vectors = self.spaces.iter().map(|space| space.embed_requests(&read)).collect::<Result<Vec<_>, _>>()?;
        let mut vectors: Vec<_> = vectors.iter().map(|vectors| vectors.iter().map(Vec::as_slice)).collect();
        let mut own_vectors = |request| match is_read(request) {
            true => vectors.iter_mut().filter_map(Iterator::next).collect(),
            false => Vec::new(),
        };
        let requests: Vec<_> = requests.iter().map(|request| (request, own_vectors(request))).collect();
        Ok(requests.into_par_iter().map(|(request, vectors)| self.rank(request, vectors, limit)).collect())
    }

    /// Each skill's first score, and the part of it that is the likeness of its overview.
    pub(super) fn first_scores(&self, terms: &[Found], vectors: &[&Vector]) -> Vec<(f32, f32)> {
        let words = if vectors.is_empty() { 1.0 } else { WORDS };
        let mut scores: Vec<_> = self.index.scores(terms).into_iter().map(|score| (words * score, 0.0)).collect();
        for (space, vector) in self.spaces.iter().zip(vectors) {
            for ((score, overview), likeness) in scores.iter_mut().zip(space.overviews(vector)) {
                *score += likeness / vectors.len() as f32;
                *overview += likeness / vectors.len() as f32;
            }
        }
        scores
    }

    pub(super) fn rank(&self, request: &str, vectors: Vec<&Vector>, limit: usize) -> Ranking {
        let method = if vectors.is_empty() { Method::Lexical } else { Method::Hybrid };
        let query = Query { terms: self.index.find(request), phrase: phrase(request), vectors };
        let scores = self.first_scores(&query.terms, &query.vectors);
        let examine = |position: usize| {
            let (mut score, overview) = scores[position];
            let profile = self.index.profile(position)?;
            let mut why = Vec::from_iter(shared_words(&query, position));
            score += self.weigh_passages(&query, &profile, overview, &mut why);
            score = apply_phrases(&query, &profile, score, method, &mut why);
            let Profile { name: skill, description, path, priority, .. } = profile;
            let score = (score * 1e4).round() / 1e4;
            (score > 0.0 && !why.is_empty()).then_some(Match {
                skill,
                score,
                why,
                description,
                path,
                position,
                priority,
            })
        };
        let candidates = best(scores.iter().map(|(score, _)| *score), limit.max(CANDIDATES));
        Ranking::new(candidates.into_iter().filter_map(examine).collect(), method, limit)
    }

    /// What the meaning of a skill's passages and exclusions adds to a score that so far rests on its `overview`.
    fn weigh_passages(&self, query: &Query, profile: &Profile, overview: f32, why: &mut Vec<Reason>) -> f32 {
        let Some((space, &request)) = self.spaces.first().zip(query.vectors.first()) else { return 0.0 };
        let closest = |texts: &mut dyn Iterator<Item = &String>| {
            let likenesses = texts.filter_map(|text| Some((space.likeness(request, space.vector(text)?), text)));
            likenesses.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(likeness, text)| (likeness, text.clone()))
        };
        let Some((best, passage)) = closest(&mut profile.passages.iter()) else {
            why.push(Reason::Meaning(profile.claims.clone()));
            return 0.0;
        };
        why.push(Reason::Meaning(passage));
        let passages: Vec<&Vector> = profile.passages.iter().filter_map(|text| space.vector(text)).collect();
        let centre = space.likeness_to_centre(request, &passages);
        let title = space.vector(&profile.title).map_or(overview, |title| space.likeness(request, title));
        let mut change = TITLE * (title - overview) + CENTRE * (centre - overview) + BEST_PASSAGE * (best - overview);
        if let Some((likeness, topic)) = closest(&mut profile.exclusions.iter().map(|exclusion| &exclusion.topic))
            && likeness > best.max(centre)
        {
            change -= CLOSER_EXCLUSION * (likeness - best.max(centre));
            why.push(Reason::NearExclusion(topic));
        }
        change
    }
}

fn shared_words(query: &Query, position: usize) -> Option<Reason> {
    let shared = |is_wanted: fn(&Term) -> bool| {
        let terms: Vec<&Found> = query.terms.iter().filter(|found| is_wanted(&found.term)).collect();
        let weights: Vec<f32> = terms.iter().map(|found| found.contribution(position)).collect();
        let shared = best(weights.iter().copied(), 5).into_iter().filter(|&at| weights[at] > 0.0);
        let shared: Vec<String> = shared.map(|at| terms[at].term.written.clone()).collect();
        (!shared.is_empty()).then_some(Reason::Words(shared))
    };
    shared(Term::is_word).or_else(|| shared(|term| term.kind == Kind::Character))
}

/// The score after the skill's trigger phrases and exclusions are looked for in the request.
fn apply_phrases(query: &Query, profile: &Profile, mut score: f32, method: Method, why: &mut Vec<Reason>) -> f32 {
    if let Some((trigger, _)) = profile.triggers.iter().find(|(_, form)| query.phrase.contains(form)) {
        score = score.max(0.0) + method.threshold();
        why.insert(0, Reason::Trigger(trigger.clone()));
    }
    let is_spelled_out = |words: &Vec<(String, f32)>| {
        let is_there = |stem: &String| query.terms.iter().any(|found| found.term.stem == *stem);
        words.iter().map(|(stem, weight)| if is_there(stem) { *weight } else { -weight }).sum::<f32>() > 0.0
    };
    if let Some(exclusion) = profile.exclusions.iter().find(|exclusion| exclusion.words.iter().any(is_spelled_out)) {
        score *= RULED_OUT;
        why.retain(|reason| !matches!(reason, Reason::NearExclusion(_)));
        why.insert(0, Reason::Excluded(exclusion.topic.clone()));
    }
    score
}

/// The positions of the `count` highest scores, highest first.
pub(super) fn best(scores: impl Iterator<Item = f32>, count: usize) -> Vec<usize> {
    let mut scores: Vec<(usize, f32)> = scores.enumerate().collect();
    let order = |a: &(usize, f32), b: &(usize, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0));
    if count < scores.len() {
        scores.select_nth_unstable_by(count, order);
        scores.truncate(count);
    }
    scores.sort_unstable_by(order);
    scores.into_iter().map(|(position, _)| position).collect()
}
