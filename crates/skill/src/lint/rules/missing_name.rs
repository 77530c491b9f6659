use super::{Check, Problems, Rule, Severity, Subject};
use crate::frontmatter::scalar;
use crate::skill::scalar_text;
use crate::text::line_ending;
use crate::valid_name;

pub(super) const RULE: Rule = Rule::new("missing-name", Severity::Error, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
No `name`.

The specification requires one, and Gemini CLI and Copilot skip a skill without it. `--fix` adds the folder's
name.";

fn check(subject: &Subject, problems: &mut Problems) {
    if subject.skill.get("name").and_then(scalar_text).is_some_and(|name| !name.is_empty()) {
        return;
    }
    let (name, at) = (subject.folder_name(), subject.skill.front.layout.yaml.start);
    let problem = problems.at(subject.span_of("name"), "the skill has no `name`").help(format!("add `name: {name}`"));
    if valid_name(&name) && !subject.skill.frontmatter().contains_key("name") && !subject.entries.is_empty() {
        problem.fix(at..at, format!("name: {}{}", scalar(&name), line_ending(subject.text)));
    }
}
