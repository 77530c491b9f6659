//! Rules, and the skills that sets of them make.

use std::collections::BTreeSet;

use dojo_skill::edit::SECTIONS;
use dojo_skill::{MAX_LINES, MAX_TOKENS, edit, estimate_tokens};
use serde::{Deserialize, Serialize};

use super::syllabus::{Reach, Syllabus};
use super::terms::{Terms, overlap, terms};

/// From this overlap on, two rules for the same checks are taken to repeat or contradict each other.
const RIVALRY: f64 = 0.6;

/// From this one on, a rule that has all of another's terms only repeats it, whichever checks it was written for.
const ECHO: f64 = 0.75;

/// A place in [`Rulebook::rules`].
pub type RuleId = usize;

/// The rules that one variant of the skill has.
pub type RuleSet = BTreeSet<RuleId>;

/// Where a rule comes from. How often rules work is learned for each source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The skill that training started from.
    Existing,
    /// The author wrote it.
    Author,
    /// A check's `lesson`.
    Lesson,
    /// A check's own wording.
    Check,
    /// A worked example from a reference or a passing rollout.
    Example,
}

impl Source {
    /// The source's name in output and in evidence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Existing => "existing",
            Self::Author => "author",
            Self::Lesson => "lesson",
            Self::Check => "check",
            Self::Example => "example",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub text: String,
    pub section: String,
    pub source: Source,
    pub reach: Reach,
    /// The scenarios that it was written from. Success on them may be no more than memory.
    pub shown: BTreeSet<usize>,
    /// The rule whose place it takes.
    pub replaces: Option<RuleId>,
}

/// Every rule that the run has considered.
pub struct Rulebook {
    /// The text that rules are added to and taken from.
    base: String,
    pub rules: Vec<Rule>,
    /// For each rule, those that it never shares a skill with.
    rivals: Vec<RuleSet>,
    terms: Vec<Terms>,
    tokens: Vec<usize>,
    /// The rules of the starting skill.
    pub start: RuleSet,
    /// The rules that the author wants gone.
    pub doubted: RuleSet,
}

impl Rulebook {
    pub fn new(base: String, syllabus: &Syllabus) -> Self {
        let passages = edit::rules(&base);
        let (rules, rivals, words, tokens) = Default::default();
        let mut book =
            Self { base, rules, rivals, terms: words, tokens, start: RuleSet::new(), doubted: RuleSet::new() };
        for passage in passages {
            // The editor finds a passage by its text, so one that stands twice is left as it is.
            if book.rules.iter().all(|rule| rule.text != passage.text) {
                let reach = syllabus.reach_by_words(&terms(&passage.text));
                let (text, section, shown) = (passage.text, passage.section, BTreeSet::new());
                let id = book.push(Rule { text, section, source: Source::Existing, reach, shown, replaces: None });
                book.start.insert(id);
            }
        }
        book
    }

    /// Adds a candidate, unless the book has one in the same words.
    pub fn add(&mut self, rule: Rule) -> Option<RuleId> {
        let words = terms(&rule.text);
        if words.is_empty() || self.terms.contains(&words) {
            return None;
        }
        let is_rival = |other: &RuleId| {
            let theirs = &self.rules[*other];
            let same_place = rule.replaces.is_some_and(|old| *other == old || theirs.replaces == Some(old));
            let (their_words, same_checks) = (&self.terms[*other], !rule.reach.near.is_disjoint(&theirs.reach.near));
            let (nested, overlap) =
                (words.is_subset(their_words) || words.is_superset(their_words), overlap(&words, their_words));
            let repeats = (same_checks && overlap >= RIVALRY) || (nested && overlap >= ECHO);
            same_place || (rule.source != Source::Example && repeats)
        };
        let rivals: RuleSet = (0..self.rules.len()).filter(is_rival).collect();
        let id = self.push(rule);
        rivals.iter().for_each(|rival| _ = self.rivals[*rival].insert(id));
        self.rivals[id] = rivals;
        Some(id)
    }

    /// The rule in the same words as `text`.
    pub fn find(&self, text: &str) -> Option<RuleId> {
        let words = terms(text);
        self.terms.iter().position(|theirs| *theirs == words)
    }

    fn push(&mut self, rule: Rule) -> RuleId {
        self.terms.push(terms(&rule.text));
        self.tokens.push(estimate_tokens(&rule.text) + 2);
        self.rivals.push(RuleSet::new());
        self.rules.push(rule);
        self.rules.len() - 1
    }

    pub fn ids(&self) -> std::ops::Range<RuleId> {
        0..self.rules.len()
    }

    pub fn rivals(&self, id: RuleId) -> &RuleSet {
        &self.rivals[id]
    }

    pub fn tokens(&self, id: RuleId) -> usize {
        self.tokens[id]
    }

    /// `set` with this rule in, and its rivals out.
    pub fn with(&self, set: &RuleSet, id: RuleId) -> RuleSet {
        set.difference(&self.rivals[id]).copied().chain([id]).collect()
    }

    /// `set` with this rule out, and the rule that it replaced back in.
    pub fn without(&self, set: &RuleSet, id: RuleId) -> RuleSet {
        let rest: RuleSet = set.iter().copied().filter(|other| *other != id).collect();
        let displaced =
            self.rivals[id].intersection(&self.start).filter(|_| set.contains(&id) && !self.start.contains(&id));
        let restored: Vec<RuleId> = displaced.copied().filter(|old| self.rivals[*old].is_disjoint(&rest)).collect();
        rest.into_iter().chain(restored).collect()
    }

    pub fn describe(&mut self, description: &str) {
        self.base = edit::set_description(&self.base, description);
    }

    /// The SKILL.md with exactly these rules. All else in the starting text stays as it is.
    pub fn render(&self, set: &RuleSet) -> String {
        let mut text = self.base.clone();
        let mut added: Vec<RuleId> = set.difference(&self.start).copied().collect();
        for old in self.start.difference(set) {
            let heir = added.iter().position(|new| self.rivals[*old].contains(new)).map(|index| added.remove(index));
            let edited = match heir {
                Some(new) => edit::replace(&text, &self.rules[*old].text, &self.rules[new].text),
                None => edit::remove(&text, &self.rules[*old].text),
            };
            text = edited.unwrap_or(text);
        }
        // Older rules come first within a section, which keeps the start of the prompt the same for caches.
        added.sort_by_key(|id| {
            SECTIONS.iter().position(|section| *section == self.rules[*id].section).unwrap_or(usize::MAX)
        });
        added.into_iter().fold(text, |text, id| edit::add(&text, &self.rules[id].section, &self.rules[id].text))
    }

    /// Drops the new rules that are worth least until the skill is within the size limits.
    pub fn fit(&self, mut set: RuleSet, worth: impl Fn(RuleId) -> f64) -> RuleSet {
        if self.fits(&set) {
            return set;
        }
        let densities = set.difference(&self.start).map(|id| (worth(*id) / self.tokens[*id] as f64, *id));
        let mut weakest_first: Vec<(f64, RuleId)> = densities.collect();
        weakest_first.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, id) in weakest_first {
            set = self.without(&set, id);
            if self.fits(&set) {
                break;
            }
        }
        set
    }

    fn fits(&self, set: &RuleSet) -> bool {
        // Rendering is slow, so the rules' own size rules out what is far too long.
        set.iter().map(|id| self.tokens[*id]).sum::<usize>() <= MAX_TOKENS && {
            let text = self.render(set);
            estimate_tokens(&text) <= MAX_TOKENS && text.lines().count() <= MAX_LINES
        }
    }
}
