use super::{Check, Problems, Rule, Severity, Subject};
use crate::frontmatter::{scalar, without_comment};

pub(super) const RULE: Rule = Rule::new("cut-description", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A description that YAML ends early, at a `#`.

Without quotes, `Posts to #general when ...` reads as `Posts to`. `--fix` adds the quotes.";

fn check(subject: &Subject, problems: &mut Problems) {
    let Some(entry) = subject.entry("description") else { return };
    let raw = subject.text[entry.value.clone()].trim();
    if !raw.contains(" #") || raw.starts_with(['"', '\'', '|', '>']) {
        return;
    }
    let lost = without_comment(subject.text, entry.value.clone()).end..entry.value.end;
    // A comment that is meant as one has a space after its mark.
    let comment = subject.text[lost.clone()].trim_start().strip_prefix('#');
    if comment.is_some_and(|comment| !comment.starts_with(' ')) {
        let problem = problems.at(lost, "YAML reads the rest of the description as a comment, so no agent sees it");
        problem.help("put the description in double quotes").fix(entry.value.clone(), format!(" {}", scalar(raw)));
    }
}
