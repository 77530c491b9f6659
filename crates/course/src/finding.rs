//! Problems found in a course.

use std::fmt;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The course cannot be run.
    Error,
    /// It runs, but may not measure what its author meant.
    Warning,
    /// Worth knowing.
    Note,
}

/// One problem, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Finding {
    /// The file.
    pub path: PathBuf,
    /// Counted from 1.
    pub line: usize,
    /// The kind of problem, such as `unknown-key`.
    pub rule: &'static str,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, and what to do about it.
    pub message: String,
}

impl Finding {
    /// Whether this stops the course from running.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path.display(), self.line, self.message)
    }
}

/// Every error of a course that cannot be run.
#[derive(Clone, Debug)]
pub struct LoadError {
    /// In order of file and line.
    pub errors: Vec<Finding>,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 10;
        match self.errors.as_slice() {
            [only] => write!(f, "{only}"),
            errors => {
                write!(f, "the course has {} errors:", errors.len())?;
                errors.iter().take(SHOWN).try_for_each(|error| write!(f, "\n  {error}"))?;
                match errors.len().saturating_sub(SHOWN) {
                    0 => Ok(()),
                    more => write!(f, "\n  and {more} more; `dojo check COURSE` lists them all"),
                }
            }
        }
    }
}

impl std::error::Error for LoadError {}

/// A finding whose file the caller knows.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub line: usize,
    pub rule: &'static str,
    pub severity: Severity,
    pub message: String,
}

impl Problem {
    pub fn error(line: usize, rule: &'static str, message: impl Into<String>) -> Self {
        Self { line, rule, severity: Severity::Error, message: message.into() }
    }

    pub fn warning(line: usize, rule: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(line, rule, message) }
    }

    pub fn note(line: usize, rule: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Note, ..Self::error(line, rule, message) }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn in_file(self, path: PathBuf) -> Finding {
        Finding { path, line: self.line.max(1), rule: self.rule, severity: self.severity, message: self.message }
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = (word.chars().count() / 3).clamp(1, 6);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= 4 * allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

/// "did you mean `x`?", or else the choices.
pub(crate) fn suggest(word: &str, choices: &[&str]) -> String {
    const SHOWN: usize = 30;
    match nearest(word, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None if choices.is_empty() => "there are none to choose from".into(),
        None if choices.len() > SHOWN => format!("use one of {}, ...", choices[..SHOWN].join(", ")),
        None => format!("use one of {}", choices.join(", ")),
    }
}

/// The start of `text`, on one line, for quoting in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const WIDTH: usize = 80;
    let mut chars = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let start: String = chars.by_ref().take(WIDTH).collect();
    if chars.next().is_some() { start + "…" } else { start }
}
