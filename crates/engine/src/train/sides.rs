//! The two sides of a course.

use std::collections::{BTreeMap, BTreeSet};

use dojo_course::{Course, MIN_SCENARIOS_TO_HOLD_OUT, Scenario, Side};
use serde::{Deserialize, Serialize};

use crate::feedback::is_reported;
use crate::learn::{MAX_SCENARIOS, PracticeSide};

/// The ids of the scenarios on each side.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Split {
    /// Those that the skill is learned from.
    pub practice: Vec<String>,
    /// Those that only the final test touches. Empty where the course is too small to hold any out.
    pub test: Vec<String>,
}

impl Split {
    /// Divides the course, then keeps one level if asked. Scenarios that the starting skill was learned from,
    /// by fingerprint, never test it.
    pub fn new(
        course: &Course,
        sides: &BTreeMap<String, Side>,
        learned_from: &BTreeMap<String, String>,
        level: Option<u32>,
    ) -> Self {
        let mut split = Self::default();
        let (seen, holds_out) = (Seen::new(learned_from), holds_out(course));
        for scenario in course.scenarios.iter().filter(|scenario| level.is_none_or(|level| scenario.level == level)) {
            let held_out = holds_out && sides.get(&scenario.id) == Some(&Side::Test) && !seen.has(scenario);
            if held_out { &mut split.test } else { &mut split.practice }.push(scenario.id.clone());
        }
        split
    }

    /// The practice side, thinned evenly where it is larger than practice could use.
    pub(super) fn practice_side(&self, course: &Course) -> PracticeSide {
        let count = self.practice.len().min(MAX_SCENARIOS);
        PracticeSide(only(course, (0..count).map(|place| &self.practice[place * self.practice.len() / count])))
    }

    /// What the final test plays: the test side, or everything where nothing is held out.
    pub(super) fn exam(&self, course: &Course) -> Course {
        only(course, if self.test.is_empty() { &self.practice } else { &self.test })
    }
}

/// The scenarios that a skill was learned from. One that was since renamed or reworded is still among them.
pub struct Seen<'a> {
    by_id: &'a BTreeMap<String, String>,
    fingerprints: BTreeSet<&'a String>,
}

impl<'a> Seen<'a> {
    /// Takes the `learned_from` of a skill's evidence.
    pub fn new(learned_from: &'a BTreeMap<String, String>) -> Self {
        Self { by_id: learned_from, fingerprints: learned_from.values().collect() }
    }

    /// Whether the skill was learned from this scenario.
    pub fn has(&self, scenario: &Scenario) -> bool {
        !self.by_id.is_empty()
            && (self.by_id.contains_key(&scenario.id) || self.fingerprints.contains(&scenario.fingerprint()))
    }
}

pub(super) fn holds_out(course: &Course) -> bool {
    course.scenarios.iter().filter(|scenario| !is_reported(scenario)).count() >= MIN_SCENARIOS_TO_HOLD_OUT
}

fn only<'a>(course: &Course, ids: impl IntoIterator<Item = &'a String>) -> Course {
    let ids: BTreeSet<&String> = ids.into_iter().collect();
    let mut course = course.clone();
    course.scenarios.retain(|scenario| ids.contains(&scenario.id));
    course
}
