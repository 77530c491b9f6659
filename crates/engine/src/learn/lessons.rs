//! Rules that come from the course itself. They carry a weak author, and are measured like any other.

use std::collections::{BTreeMap, BTreeSet};

use dojo_course::{Scenario, Step, Transcript};

use super::author::section_for;
use super::credit::Data;
use super::needs::Needs;
use super::rule::{Rule, Source};
use super::syllabus::{ItemId, Syllabus};

/// Characters in a lesson taken from a check's wording, and in a worked example.
const LONGEST_WORDING: usize = 300;
const LONGEST_EXAMPLE: usize = 900;

/// The `lesson` of each check that has failed, or with `unfailed` of every check, those with the most points first.
pub fn stated(data: Data, unfailed: bool) -> Vec<Rule> {
    let items = &data.syllabus.items;
    let mut taught: BTreeMap<&str, Vec<ItemId>> = BTreeMap::new();
    for (id, item) in items.iter().enumerate() {
        item.check.lesson().into_iter().for_each(|lesson| taught.entry(lesson).or_default().push(id));
    }
    let mut lost: BTreeMap<&str, f64> = taught.keys().filter(|_| unfailed).map(|lesson| (*lesson, 0.0)).collect();
    for item in data.history.outcomes.iter().filter(|outcome| !outcome.passed).map(|outcome| &items[outcome.item]) {
        item.check.lesson().into_iter().for_each(|lesson| *lost.entry(lesson).or_default() += item.points);
    }
    let mut lost: Vec<(&str, f64)> = lost.into_iter().collect();
    lost.sort_by(|a, b| b.1.total_cmp(&a.1));
    lost.into_iter().map(|(lesson, _)| from_checks(data, lesson, Source::Lesson, &taught[lesson])).collect()
}

/// The wording of the neediest checks that several scenarios share. One scenario's own wording is no general rule.
pub fn worded(data: Data, needs: &Needs) -> Vec<Rule> {
    let Syllabus { items, families, .. } = data.syllabus;
    let lesson = |family: usize| {
        let family = &families[family];
        let check = items[family.items[0]].check;
        let described: Vec<ItemId> =
            (0..items.len()).filter(|id| items[*id].check.description == check.description).collect();
        let (text, targets) =
            if family.items.len() > 1 { (&family.wording, &family.items) } else { (&check.description, &described) };
        let usable = check.lesson().is_none() && targets.len() > 1 && text.chars().count() <= LONGEST_WORDING;
        usable.then(|| from_checks(data, &format!("Make sure of this: {text}"), Source::Check, targets))
    };
    by_need(needs).into_iter().filter_map(lesson).collect()
}

pub fn from_checks(data: Data, text: &str, source: Source, targets: &[ItemId]) -> Rule {
    let scenarios: BTreeSet<usize> = targets.iter().map(|item| data.syllabus.items[*item].scenario).collect();
    let shown = if scenarios.len() == 1 { scenarios } else { BTreeSet::new() };
    let reach = data.syllabus.same_as(targets.iter().copied());
    Rule { text: text.trim().into(), section: section_for(data.book, None), source, reach, shown, replaces: None }
}

/// Up to `count` worked examples that between them show the most of what is needed. They come from references,
/// and with `from_rollouts` also from the agent's own flawless attempts.
pub fn examples(data: Data, needs: &Needs, from_rollouts: bool, count: usize) -> Vec<Rule> {
    let Data { syllabus, book, history } = data;
    let flawless = history.trials.iter().filter(|trial| from_rollouts && trial.rollout.grade.score() > Some(95.0));
    let played = flawless.filter_map(|trial| {
        Some((trial.scenario, played_example(&syllabus.scenarios[trial.scenario], trial.rollout.transcript.as_ref()?)))
    });
    let referenced = syllabus.scenarios.iter().enumerate();
    let referenced = referenced.filter_map(|(place, scenario)| Some((place, reference_example(scenario)?)));
    let solved: BTreeMap<usize, String> = played.chain(referenced).collect();
    let used: BTreeSet<&usize> =
        book.rules.iter().filter(|rule| rule.source == Source::Example).flat_map(|rule| &rule.shown).collect();
    let texts =
        solved.into_iter().filter(|(place, _)| !used.contains(place) && syllabus.scenarios[*place].user.is_none());
    let mut texts: Vec<(usize, String)> = texts.filter(|(_, text)| text.chars().count() <= LONGEST_EXAMPLE).collect();

    let shared = |place: usize| {
        syllabus.items_of(place).filter(|item| syllabus.families[syllabus.items[*item].family].items.len() > 1)
    };
    let mut left = needs.clone();
    let mut chosen = Vec::new();
    while chosen.len() < count {
        let need = |place: usize| shared(place).filter_map(|item| left.get(&syllabus.items[item].family)).sum::<f64>();
        let worth = |(place, text): &(usize, String)| need(*place) / (2_000 + text.len()) as f64;
        let best = (0..texts.len()).max_by(|a, b| worth(&texts[*a]).total_cmp(&worth(&texts[*b])));
        let Some((place, text)) = best.map(|index| texts.swap_remove(index)).filter(|(place, _)| need(*place) > 0.0)
        else {
            break;
        };
        // What one example shows is worth less in the next, so that they differ.
        shared(place).for_each(|item| _ = left.entry(syllabus.items[item].family).and_modify(|need| *need *= 0.3));
        let (section, reach) = (section_for(book, Some("Quick Start")), syllabus.same_as(shared(place)));
        chosen.push(Rule { text, section, source: Source::Example, reach, shown: [place].into(), replaces: None });
    }
    chosen
}

/// The worked example that a scenario's reference makes.
pub fn reference_example(scenario: &Scenario) -> Option<String> {
    let reference = scenario.reference.as_ref().filter(|reference| reference.files.is_empty())?;
    Some(example(scenario, reference.calls.iter().map(|call| call.tool.as_str()), &reference.reply))
}

fn played_example(scenario: &Scenario, transcript: &Transcript) -> String {
    let tools = transcript.steps.iter().filter_map(|step| match step {
        Step::Call { tool, is_error: false, .. } => Some(tool.as_str()),
        _ => None,
    });
    example(scenario, tools, &transcript.reply())
}

fn example<'a>(scenario: &Scenario, tools: impl Iterator<Item = &'a str>, reply: &str) -> String {
    let tools: Vec<&str> = tools.collect();
    let steps =
        if tools.is_empty() { String::new() } else { format!("Tools called, in order: {}\n", tools.join(", ")) };
    format!("Example request: {}\n{steps}Good reply: {}", tidy(&scenario.trigger), tidy(reply))
}

/// Without blank lines, so that the example stays one item of its list.
fn tidy(text: &str) -> String {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

fn by_need(needs: &Needs) -> Vec<usize> {
    let mut families: Vec<usize> = needs.keys().copied().collect();
    families.sort_by(|a, b| needs[b].total_cmp(&needs[a]));
    families
}
