//! Reports that ask the same thing, and the scenarios that teach the answer.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use dojo_course::{Check, CheckKind, Scenario, Side};
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::practice::{CORRECTION, DESCRIPTION};
use super::{Report, Source};

/// The share of their words that two questions must have in common.
const ALIKE: f64 = 0.6;
/// An expected answer of up to this many characters is looked for in the reply. A longer one needs a judge.
const LITERAL: usize = 40;

/// Reports with much the same question.
#[derive(Clone, Debug, Serialize)]
pub struct Group {
    /// The skill's name.
    pub skill: String,
    /// As it was first asked.
    pub question: String,
    /// How many times it was reported.
    pub count: usize,
    /// Oldest first.
    pub reports: Vec<Report>,
}

pub(super) fn recurring(reports: Vec<Report>) -> Vec<Group> {
    let mut uses = HashMap::new();
    for word in reports.iter().flat_map(|report| words_of(&report.question)) {
        *uses.entry(word).or_default() += 1;
    }
    let mut groups: Vec<(BTreeSet<String>, Group)> = Vec::new();
    let mut by_key: HashMap<String, Vec<usize>> = HashMap::new();
    for report in reports {
        let words = words_of(&report.question);
        let keys = if words.is_empty() { vec![report.question.clone()] } else { rarest(&words, &uses) };
        let is_alike = |index: &usize| {
            let (theirs, group) = &groups[*index];
            group.question == report.question || are_alike(theirs, &words)
        };
        let candidates: BTreeSet<usize> = keys.iter().filter_map(|key| by_key.get(key)).flatten().copied().collect();
        let index = candidates.into_iter().find(is_alike).unwrap_or_else(|| {
            keys.into_iter().for_each(|key| by_key.entry(key).or_default().push(groups.len()));
            let (skill, question) = (report.skill.clone(), report.question.clone());
            groups.push((words, Group { skill, question, count: 0, reports: Vec::new() }));
            groups.len() - 1
        });
        groups[index].1.count += 1;
        groups[index].1.reports.push(report);
    }
    groups.sort_by_key(|(_, group)| Reverse(group.count));
    groups.into_iter().map(|(_, group)| group).collect()
}

pub(super) fn are_alike(one: &BTreeSet<String>, other: &BTreeSet<String>) -> bool {
    let shared = one.intersection(other).count();
    shared > 0 && shared as f64 >= ALIKE * (one.len() + other.len() - shared) as f64
}

/// One word more than a question that is alike can lack, so two such questions have one of these in common.
/// Taking the rarest leaves few others to compare with.
fn rarest(words: &BTreeSet<String>, uses: &HashMap<String, usize>) -> Vec<String> {
    let mut rarest = Vec::from_iter(words.iter().cloned());
    rarest.sort_by_key(|word| uses[word]);
    rarest.truncate(words.len() + 1 - (ALIKE * words.len() as f64).ceil() as usize);
    rarest
}

pub(super) fn words_of(text: &str) -> BTreeSet<String> {
    text.unicode_words().map(str::to_lowercase).collect()
}

impl Group {
    /// A scenario for each wording whose answer is known, since questions that look alike may differ in their answers;
    /// else one for the group. They stay on the practice side: the skill's author has seen them.
    pub fn scenarios(&self) -> Vec<Scenario> {
        // A later report corrects an earlier one, but a model's word never replaces the user's.
        let mut answered: Vec<&Report> = self.reports.iter().filter(|report| report.expected.is_some()).collect();
        answered.sort_by_key(|report| report.source == Source::User);
        let latest: BTreeMap<_, _> =
            answered.into_iter().map(|report| (report.question.to_lowercase(), report)).collect();
        let fallback = self.reports.iter().rfind(|report| report.answer.is_some()).or(self.reports.first());
        let fallback = fallback.filter(|_| latest.is_empty());
        latest.into_values().chain(fallback).map(scenario).collect()
    }
}

fn scenario(report: &Report) -> Scenario {
    let judged = |criteria: String| CheckKind::LlmJudge { criteria: criteria.into() };
    let kind = match (&report.expected, &report.answer) {
        (Some(expected), _) if expected.chars().count() <= LITERAL && !expected.contains('[') => {
            CheckKind::ResponseContains {
                expected: vec![expected.trim_end_matches(['.', '。']).into()],
                any_of: Vec::new(),
            }
        }
        (Some(expected), _) => judged(format!("The reply agrees with this answer: {expected}")),
        (None, Some(wrong)) => {
            judged(format!("The reply answers the question without the mistake of this wrong answer: {wrong}"))
        }
        (None, None) => {
            judged("The reply answers the question, or says what it would need to know. It invents no facts.".into())
        }
    };
    let lesson =
        report.expected.as_ref().map(|expected| format!("When asked \"{}\", answer: {expected}", report.question));
    Scenario {
        id: format!("feedback-{}", &dojo_skill::hash(&report.question)[..10]),
        level: 1,
        description: if lesson.is_some() && report.source == Source::User { CORRECTION } else { DESCRIPTION }.into(),
        pinned: Some(Side::Practice),
        trigger: report.question.clone(),
        checks: vec![Check { lesson: lesson.map(Into::into), ..Check::new(kind) }],
        ..Scenario::default()
    }
}
