use serde_json::Value;

use super::{Check, Problems, Rule, Severity, Subject, words};
use crate::frontmatter::{key_of, without_comment};
use crate::hosts::Host;
use crate::text::lines;

pub(super) const RULE: Rule = Rule::new("non-text-metadata", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A value under `metadata` that is not text.

The specification allows only texts there, and strict loaders refuse a skill with a list, a map or a bare number.
`--fix` quotes numbers and switches. A map under an agent's name, such as OpenClaw's, is only a note.";

fn check(subject: &Subject, problems: &mut Problems) {
    let (Some(Value::Object(map)), Some(entry)) = (subject.skill.get("metadata"), subject.entry("metadata")) else {
        return;
    };
    let is_expected = |key: &str| key == "openclaw" && subject.options.hosts == [Host::OpenClaw];
    let keys: Vec<&String> =
        map.iter().filter(|(key, value)| !value.is_string() && !is_expected(key)).map(|(key, _)| key).collect();
    let Some(first) = keys.first() else { return };
    let indent = |line: &str| line.len() - line.trim_start().len();
    let own_indent = subject.text[entry.value.clone()].lines().nth(1).map(indent);
    let value_of = |wanted: &str| {
        let mut own = lines(subject.text, entry.value.clone()).filter(|(_, line)| Some(indent(line)) == own_indent);
        own.find_map(|(start, line)| {
            let (_, colon) = key_of(line.trim()).filter(|(key, _)| *key == wanted)?;
            Some(start + indent(line) + colon + 1..start + line.trim_end().len())
        })
    };
    let span = subject.line_at(value_of(first).map_or(entry.start, |value| value.start));
    let problem = problems
        .at(span, format!("the specification allows only texts under `metadata`, unlike {}", words::some(&keys)));
    if keys.iter().all(|key| map[*key].is_object()) {
        problem
            .severity(Severity::Note)
            .help("the agent that it is meant for reads it, but strict loaders refuse the skill");
        return;
    }
    problem.help("quote a number, and write a list as one text: \"a, b\"");
    for value in
        keys.iter().filter(|key| map[**key].is_number() || map[**key].is_boolean()).filter_map(|key| value_of(key))
    {
        let value = without_comment(subject.text, value);
        let written = subject.text[value.clone()].trim();
        if !written.is_empty() && written.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '-')) {
            problem.fix(value, format!(" \"{written}\""));
        }
    }
}
