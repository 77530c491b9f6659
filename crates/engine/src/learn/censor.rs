//! What may not reach a skill: personal details, scenario ids, and anything that `dojo lint` would report.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dojo_course::{Check, Course, User};
use dojo_skill::{MAX_DESCRIPTION, Severity, edit, lint};
use regex::Regex;

use crate::mask::Masker;

const LONGEST_RULE: usize = 1_500;

static DOLLARS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$([0-9])").expect("the pattern is fixed"));

pub struct Censor {
    masker: Masker,
    name: String,
    /// A clean skill, to try one rule or description in.
    frame: String,
}

impl Censor {
    pub fn new(name: &str, course: &Course) -> Self {
        let mut texts: Vec<&str> = Vec::new();
        for scenario in &course.scenarios {
            texts.push(&scenario.trigger);
            texts.extend(scenario.reference.iter().map(|reference| reference.reply.as_str()));
            texts.extend(scenario.files.iter().filter_map(|file| file.text()));
            if let Some(User::Scripted(lines) | User::Simulated { facts: lines, .. }) = &scenario.user {
                texts.extend(lines.iter().map(String::as_str));
            }
        }
        let lessons = course.scenarios.iter().flat_map(|scenario| &scenario.checks).filter_map(Check::lesson);
        let public: BTreeSet<&str> = lessons.chain([&*course.name, &*course.description, &*course.system]).collect();
        let mut masker = Masker::from_texts(texts.iter().copied(), &Vec::from_iter(public).join("\n"));
        for scenario in &course.scenarios {
            masker.add_id(&scenario.id);
            masker.add_records(&scenario.initial_state());
        }
        let frame = edit::add(&edit::blank(name, &plain_description(course)), "Core Rules", "Answer the request.");
        Self { masker, name: name.into(), frame }
    }

    pub fn masked(&self, text: &str) -> String {
        self.masker.mask(text)
    }

    /// The rule as it may stand in a skill, if it may.
    pub fn rule(&self, text: &str) -> Option<String> {
        let text = self.masker.mask(text);
        // Agents take `$1` for an argument, so a price may have to be spelt out.
        let spelt_out = DOLLARS.replace_all(&text, "USD $1").into_owned();
        let passes = |text: &String| {
            text.chars().count() <= LONGEST_RULE && self.is_clean(&edit::add(&self.frame, "Core Rules", text))
        };
        [text, spelt_out].into_iter().find(passes)
    }

    /// The description as it may stand in a skill, if it may.
    pub fn description(&self, text: &str) -> Option<String> {
        let text = self.masker.mask(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        (!text.is_empty() && self.is_clean(&edit::set_description(&self.frame, &text))).then_some(text)
    }

    fn is_clean(&self, skill: &str) -> bool {
        let faults =
            |text| lint::text(&self.name, text).iter().filter(|finding| finding.severity != Severity::Note).count();
        let found = faults(skill);
        found == 0 || found <= faults(&self.frame)
    }
}

/// A description made from the course's own, for when the author gives none that will do.
pub fn plain_description(course: &Course) -> String {
    let about = course.description.replace(['<', '>'], "").split_whitespace().collect::<Vec<_>>().join(" ");
    let about: String = about.trim_end_matches(['.', '。']).chars().take(MAX_DESCRIPTION / 2).collect();
    let name: String = course.name.chars().filter(|c| !matches!(c, '<' | '>')).take(MAX_DESCRIPTION / 4).collect();
    format!(
        "{}. Use when the task is: {name}. Not for other kinds of work.",
        if about.is_empty() { &name } else { &about }
    )
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn every_bundled_lesson_can_stand_in_a_skill_as_it_is() {
        let mut harmed = BTreeSet::new();
        for folder in Path::new(env!("CARGO_MANIFEST_DIR")).join("../../courses").read_dir().unwrap() {
            let course = dojo_course::Source::folder(&folder.unwrap().path()).load().unwrap();
            let censor = Censor::new("skill", &course);
            let lessons = course.scenarios.iter().flat_map(|scenario| &scenario.checks).filter_map(Check::lesson);
            for lesson in lessons.collect::<BTreeSet<_>>() {
                let rule = censor.rule(lesson);
                if rule.as_ref().is_none_or(|rule| rule.replace("USD ", "$") != lesson.replace("USD ", "$")) {
                    harmed.insert(format!("{}: {lesson} -> {rule:?}", course.id));
                }
            }
        }
        assert!(harmed.is_empty(), "{harmed:#?}");
    }
}
