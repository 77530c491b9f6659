//! The checks on a transcript, and the one scorer.

mod calls;
mod evaluate;
mod kind;
mod wording;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use calls::CallFilter;
pub use kind::{CheckKind, Unit};

/// The lowest score that passes.
pub const PASS_MARK: f64 = 70.0;

/// One assertion of a scenario.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    /// As its author put it, or else what it expects.
    pub description: String,
    /// Its share of the score; 0 leaves it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// Failing it makes the scenario's score 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    /// The general rule that a failure teaches.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson: Option<Arc<str>>,
    /// The one reply of a conversation that a text check reads.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    /// What it tests.
    pub kind: CheckKind,
}

/// One of the agent's replies in a conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Turn {
    /// Counted from 1.
    Number(usize),
    /// The final one.
    Last,
}

impl TryFrom<String> for Turn {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.parse() {
            Ok(number @ 1..) => Ok(Self::Number(number)),
            _ if text == "last" => Ok(Self::Last),
            _ => Err("write a number from 1, or `last`"),
        }
    }
}

impl From<Turn> for String {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Number(number) => number.to_string(),
            Turn::Last => "last".into(),
        }
    }
}

/// How a transcript did on one check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckResult {
    /// From 0 to 100.
    pub score: f64,
    /// Whether it counts as met.
    pub passed: bool,
    /// What was seen.
    pub reason: String,
}

impl CheckResult {
    /// 100 or 0.
    pub fn pass_or_fail(passed: bool, reason: impl Into<String>) -> Self {
        Self { score: if passed { 100.0 } else { 0.0 }, passed, reason: reason.into() }
    }
}

/// `Err` says what was seen instead.
type Verdict = Result<(), String>;

fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise()) }
}

impl Check {
    /// An unweighted check, described by what it expects.
    pub fn new(kind: CheckKind) -> Self {
        Self { description: kind.expectation(), weight: None, required: false, lesson: None, turn: None, kind }
    }

    /// What the judge is asked, for the checks that need one.
    pub fn criterion(&self) -> Option<&str> {
        match &self.kind {
            CheckKind::LlmJudge { criteria: text }
            | CheckKind::Outcome { expected: text }
            | CheckKind::StateChanged { expected: text } => Some(text),
            _ => None,
        }
    }

    /// Whether the judge's number is the result, rather than only pass or fail.
    pub fn is_graded(&self) -> bool {
        matches!(self.kind, CheckKind::LlmJudge { .. })
    }

    /// The rule that its author wrote for a failure to teach.
    pub fn lesson(&self) -> Option<&str> {
        self.lesson.as_deref()
    }
}

/// A scenario's score from 0 to 100, given one result for each check.
///
/// Checks without a weight count as pass or fail. They share what the weights leave of 1, but at least 0.1 each.
pub fn score(checks: &[Check], results: &[CheckResult]) -> f64 {
    assert_eq!(checks.len(), results.len(), "each check has one result");
    let graded = || checks.iter().zip(results);
    if graded().any(|(check, result)| check.required && !result.passed) {
        return 0.0;
    }
    let weights: f64 = checks.iter().filter_map(|check| check.weight).sum();
    let unweighted = checks.iter().filter(|check| check.weight.is_none()).count() as f64;
    let share = if unweighted > 0.0 { ((1.0 - weights) / unweighted).max(0.1) } else { 0.0 };
    let earned = |(check, result): (&Check, &CheckResult)| match check.weight {
        Some(weight) => weight * result.score,
        None => share * if result.passed { 100.0 } else { 0.0 },
    };
    let total = weights + share * unweighted;
    // Without rounding, weights of 0.1 and 0.2 leave a perfect answer just short of 100.
    if total > 0.0 { (graded().map(earned).sum::<f64>() / total * 1e9).round() / 1e9 } else { 0.0 }
}
