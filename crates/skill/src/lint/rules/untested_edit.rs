use super::{Check, Problems, Rule, Severity, Subject};
use crate::Evidence;

pub(super) const RULE: Rule = Rule::new("untested-edit", Severity::Note, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A trained skill that was edited after its test.

The scores in its `evidence.json` are those of another text. `dojo eval COURSE --skill PATH` measures this one.";

fn check(subject: &Subject, problems: &mut Problems) {
    if !subject.files().any(|file| file.relative == "evidence.json") {
        return;
    }
    if let Ok(Some(evidence)) = Evidence::beside(subject.folder())
        && !evidence.describes(subject.text)
    {
        let problem =
            problems.at(subject.span_of("name"), format!("not tested since it was edited, after run {}", evidence.run));
        problem.help(format!("measure it with `dojo eval {} --skill {}`", evidence.course, subject.folder().display()));
    }
}
