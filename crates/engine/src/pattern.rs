//! The regular expressions in our own source.

use regex::Regex;

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is fixed and tested")
}

/// A [`pattern`] that ignores letter case.
pub fn caseless(source: &str) -> Regex {
    pattern(&format!("(?i){source}"))
}
