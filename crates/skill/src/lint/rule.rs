//! What a rule is, and how it reports.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::RULES;
use super::library::Library;
use super::subject::Subject;
use crate::text::line_of;
use crate::{Finding, Severity, nearest};

/// One kind of defect.
#[derive(Debug)]
pub struct Rule {
    /// Names the defect.
    pub name: &'static str,
    /// The severity of its findings, which a rule may lower for a milder case.
    pub severity: Severity,
    /// False for matters of taste.
    pub on_by_default: bool,
    /// What it finds, why that matters and what to do, in Markdown. The first paragraph is a summary.
    pub explanation: &'static str,
    pub(super) check: Check,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Check {
    /// Reported when a skill cannot be loaded.
    Loading,
    Skill(fn(&Subject, &mut Problems)),
    Library(fn(&Library, &mut Problems)),
}

impl Rule {
    pub(super) const fn new(name: &'static str, severity: Severity, check: Check, explanation: &'static str) -> Self {
        Self { name, severity, on_by_default: true, explanation, check }
    }

    pub(super) const fn opt_in(name: &'static str, check: Check, explanation: &'static str) -> Self {
        Self { name, severity: Severity::Note, on_by_default: false, explanation, check }
    }

    /// The rule with this name, or words that say there is none.
    pub fn named(name: &str) -> Result<&'static Self, String> {
        RULES.iter().find(|rule| rule.name == name).ok_or_else(|| {
            match nearest(name, RULES.iter().map(|rule| rule.name)) {
                Some(near) => format!("there is no rule `{name}`; did you mean `{near}`?"),
                None => format!("there is no rule `{name}`; `dojo lint --explain` lists them"),
            }
        })
    }
}

/// A safe replacement of some bytes of the main file.
#[derive(Debug)]
pub(super) struct Fix {
    pub span: Range<usize>,
    pub with: String,
}

#[derive(Debug, Default)]
pub(super) struct Problem {
    /// Set for any place but a span of the main file.
    place: Option<(PathBuf, usize)>,
    span: Option<Range<usize>>,

    /// How many more places have the same problem.
    pub repeats: usize,
    severity: Option<Severity>,
    message: String,
    help: Option<String>,
    pub fixes: Vec<Fix>,
}

#[derive(Default)]
pub(super) struct Problems(pub Vec<Problem>);

impl Problems {
    /// A problem in the main file.
    pub fn at(&mut self, span: Range<usize>, message: impl Into<String>) -> &mut Problem {
        self.0.push_mut(Problem { span: Some(span), message: message.into(), ..Problem::default() })
    }

    /// A problem in the file at `path`, which reads `text`.
    pub fn in_file(&mut self, path: &Path, text: &str, span: Range<usize>, message: impl Into<String>) -> &mut Problem {
        let problem = self.on_line(path, line_of(text, span.start), message);
        problem.span = Some(span);
        problem
    }

    pub fn on_line(&mut self, path: &Path, line: usize, message: impl Into<String>) -> &mut Problem {
        self.0.push_mut(Problem { place: Some((path.into(), line)), message: message.into(), ..Problem::default() })
    }
}

impl Problem {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = Some(severity);
        self
    }

    pub fn fix(&mut self, span: Range<usize>, with: impl Into<String>) -> &mut Self {
        self.fixes.push(Fix { span, with: with.into() });
        self
    }

    /// Makes one problem stand for this many places.
    pub fn places(&mut self, places: usize) -> &mut Self {
        self.repeats = places.saturating_sub(1);
        self
    }

    pub fn finding(self, rule: &Rule, main_file: &Path, text: &str) -> Finding {
        let start = self.span.as_ref().map_or(0, |span| span.start);
        let (path, line) = self.place.unwrap_or_else(|| (main_file.into(), line_of(text, start)));
        let message = match self.repeats {
            0 => self.message,
            repeats => format!("{} (and {repeats} more like it)", self.message),
        };
        let finding = Finding::new(path, line, rule.name, self.severity.unwrap_or(rule.severity), message);
        Finding { help: self.help, span: self.span, ..finding }
    }
}
