//! Where a request goes, and why.

use std::path::PathBuf;

use serde::Serialize;

/// A score this close to the best is a tie, which the registry's priority decides.
const NEAR_TIE: f32 = 0.9;

/// What a ranking was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Words alone.
    Lexical,
    /// Words and meaning.
    Hybrid,
}

impl Method {
    /// The least score with which a skill is selected. A trigger phrase is worth as much.
    pub fn threshold(self) -> f32 {
        match self {
            Self::Lexical => 0.25,
            Self::Hybrid => 0.33,
        }
    }
}

/// Why a skill scored as it did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Reason {
    /// The request has this trigger phrase.
    Trigger(String),
    /// The request's words that the skill has too, weightiest first.
    Words(Vec<String>),
    /// The skill's passage that is closest in meaning.
    Meaning(String),
    /// The request is closer in meaning to this exclusion than to what the skill is for.
    NearExclusion(String),
    /// The request spells out this exclusion, so the skill is not selected.
    Excluded(String),
    /// This priority won a near tie.
    Priority(i64),
}

/// A skill that a request may be for.
#[derive(Clone, Debug, Serialize)]
pub struct Match {
    /// Its name.
    pub skill: String,
    /// Higher is better. See [`Method::threshold`].
    pub score: f32,
    /// What the score rests on.
    pub why: Vec<Reason>,
    /// Its description.
    pub description: String,
    /// Its main file.
    pub path: Option<PathBuf>,
    #[serde(skip)]
    pub(super) position: usize,
    #[serde(skip)]
    pub(super) priority: i64,
}

/// Where a request goes.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// Best first.
    pub matches: Vec<Match>,
    /// The best match, if it is good enough.
    pub selected: Option<String>,
    /// What it was made from.
    pub method: Method,
}

impl Ranking {
    /// Orders the matches, selects among them all, and keeps the best `limit`.
    pub(super) fn new(mut matches: Vec<Match>, method: Method, limit: usize) -> Self {
        matches.sort_by(|a, b| b.score.total_cmp(&a.score).then_with(|| a.skill.cmp(&b.skill)));
        let selected = select(&mut matches, method);
        matches.truncate(limit);
        Self { matches, selected, method }
    }
}

/// Chooses among sorted matches. One that wins by priority moves to the front, with the best score.
fn select(matches: &mut [Match], method: Method) -> Option<String> {
    let is_eligible =
        |one: &Match| one.score >= method.threshold() && !matches!(one.why[..], [Reason::Excluded(_), ..]);
    let first = matches.iter().position(is_eligible)?;
    let top = matches[first].score;
    let tied = (first..matches.len()).filter(|&at| is_eligible(&matches[at]) && matches[at].score >= top * NEAR_TIE);
    let winner = tied.min_by_key(|&at| std::cmp::Reverse(matches[at].priority))?;
    if winner != first {
        matches[winner].score = top;
        matches[winner].why.push(Reason::Priority(matches[winner].priority));
        matches[first..=winner].rotate_right(1);
    }
    Some(matches[first].skill.clone())
}
