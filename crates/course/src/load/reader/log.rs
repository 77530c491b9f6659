//! What went wrong while a value was read, and which nodes are to blame.

use std::collections::HashSet;
use std::fmt::{self, Display};

use serde::de;

use crate::finding::{Problem, excerpt, suggest};
use crate::load::node::Node;

#[derive(Default)]
pub(super) struct Log {
    pub problems: Vec<Problem>,
    /// Nodes already reported, which the next attempt leaves out.
    skipped: HashSet<*const Node>,
}

impl Log {
    pub fn skips(&self, node: &Node) -> bool {
        !self.skipped.is_empty() && self.skipped.contains(&std::ptr::from_ref(node))
    }

    pub fn reject(&mut self, node: &Node, problem: Option<Problem>) {
        if self.skipped.insert(node) {
            self.problems.extend(problem);
        }
    }
}

#[derive(Debug)]
pub(super) enum Error {
    Bad(String),
    Missing(&'static str),
    Reported,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: Display>(message: T) -> Self {
        Self::Bad(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::Bad(format!("`{}` is not known; {}", excerpt(variant), suggest(variant, expected)))
    }
}
