//! Rules that were copied from the course, and that the course now words differently.
//!
//! A changed price moves too few scenarios to prove a gain. But whoever changed the course has said what is right.

use std::collections::{BTreeMap, BTreeSet};

use dojo_course::{Check, Course};
use dojo_skill::edit;

use super::censor::Censor;
use super::lessons::reference_example;
use super::rule::Source;
use super::terms::{overlap, terms};
use crate::feedback::is_reported;

/// From this overlap on, a new lesson is taken for a rewording of one that the course has lost.
const REWORDED: f64 = 0.5;

/// Rules by their text, each with where in the course it came from.
pub type Copied = BTreeMap<String, Source>;

/// Those of the `copied` rules that the course no longer has. `whole` serves only to spare a rule, so it leaks nothing.
pub fn outdated(name: &str, whole: &Course, mut copied: Copied) -> Copied {
    if !copied.is_empty() {
        lessons(whole, &Censor::new(name, whole)).iter().for_each(|lesson| _ = copied.remove(lesson));
    }
    copied
}

/// `skill` with each outdated rule that has a successor in `course` replaced by it, and the successors.
pub fn revise(mut skill: String, outdated: &Copied, course: &Course, censor: &Censor) -> (String, Copied) {
    let mut revised = Copied::new();
    let mut unused = if outdated.is_empty() { BTreeSet::new() } else { lessons(course, censor) };
    edit::rules(&skill).iter().for_each(|rule| _ = unused.remove(&rule.text));
    for (old, source) in outdated {
        let new = match source {
            Source::Lesson => take_likest(old, &mut unused),
            _ => example_like(old, course, censor),
        };
        if let Some(new) = new.filter(|new| new != old)
            && edit::rules(&skill).iter().any(|rule| rule.text == *old)
            && let Some(text) = edit::replace(&skill, old, &new)
        {
            skill = text;
            revised.insert(new, *source);
        }
    }
    (skill, revised)
}

/// The lessons as they would stand in a skill. Those from feedback are all worded alike, and succeed nothing.
fn lessons(course: &Course, censor: &Censor) -> BTreeSet<String> {
    let checks =
        course.scenarios.iter().filter(|scenario| !is_reported(scenario)).flat_map(|scenario| &scenario.checks);
    let distinct: BTreeSet<&str> = checks.filter_map(Check::lesson).collect();
    distinct.into_iter().filter_map(|lesson| censor.rule(lesson.trim())).collect()
}

fn take_likest(old: &str, lessons: &mut BTreeSet<String>) -> Option<String> {
    let words = terms(old);
    let likenesses = lessons.iter().map(|lesson| (overlap(&words, &terms(lesson)), lesson));
    let (_, likest) = likenesses.filter(|(likeness, _)| *likeness >= REWORDED).max_by(|a, b| a.0.total_cmp(&b.0))?;
    lessons.take(&likest.clone())
}

/// Today's example for the same request.
fn example_like(old: &str, course: &Course, censor: &Censor) -> Option<String> {
    let request =
        |example: &str| example.split("\nTools called").next()?.split("\nGood reply").next().map(String::from);
    let mut examples = course.scenarios.iter().filter_map(reference_example);
    censor.rule(&examples.find(|example| request(&censor.masked(example)) == request(old))?)
}
