use super::{Check, Problems, Rule, Severity, Subject, words};
use crate::frontmatter::SPECIFIED_KEYS;
use crate::hosts::Host;

pub(super) const RULE: Rule = Rule::new("unknown-field", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A top-level key that is not in the specification.

It allows `name`, `description`, `license`, `compatibility`, `metadata` and `allowed-tools`. The reference
validator and uploads to Anthropic refuse any other, and agents ignore what they do not know. dojo reads
`version`, `trigger`, `input`, `output`, `steps` and `constraints` under `metadata` too.

A key that some agent reads, such as `argument-hint`, is a note. Name that agent in `hosts` to accept its keys.";

fn check(subject: &Subject, problems: &mut Problems) {
    let reads = |hosts: &[Host], key: &str| hosts.iter().any(|host| host.own_keys().contains(&key));
    let keys = subject.skill.frontmatter().keys().map(String::as_str);
    let extra = keys.filter(|key| !SPECIFIED_KEYS.contains(key) && !reads(&subject.options.hosts, key));
    let (known, unknown): (Vec<&str>, Vec<&str>) = extra.partition(|key| reads(&Host::ALL, key));
    let all = [unknown.as_slice(), &known].concat();
    let Some(first) = all.first() else { return };
    let message = format!(
        "the specification has no {}, so its validator and uploads to Anthropic refuse this skill",
        words::some(&all)
    );
    let problem = problems.at(subject.span_of(first), message);
    let meant = |key: &&str| {
        let mut real = SPECIFIED_KEYS.iter().chain(Host::ClaudeCode.own_keys());
        let near =
            real.find(|real| real.len() > 5 && strsim::osa_distance(&key.to_lowercase().replace('_', "-"), real) <= 1)?;
        Some(format!("`{key}` is ignored; did you mean `{near}`?"))
    };
    if unknown.is_empty() {
        problem
            .severity(Severity::Note)
            .help("if the skill is only for agents that read this, name them in `hosts` under [lint]");
    } else {
        problem.help(unknown.iter().find_map(meant).unwrap_or_else(|| "move your own keys under `metadata`".into()));
    }
}
