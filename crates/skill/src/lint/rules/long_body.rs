use super::{Check, Problems, Rule, Severity, Subject};
use crate::text::line_of;
use crate::{MAX_LINES, MAX_TOKENS, estimate_tokens};

pub(super) const RULE: Rule = Rule::new("long-body", Severity::Warning, Check::Skill(check), EXPLANATION);

const EXPLANATION: &str = "\
A body of over 500 lines or about 5,000 tokens.

That is the specification's advice. The whole body is paid for on every use, and after compaction Claude Code
keeps only its first 5,000 tokens. Move what is seldom needed to `references/`, and say when to read it.";

fn check(subject: &Subject, problems: &mut Problems) {
    let body = subject.skill.body().trim_end();
    // The estimate errs high on purpose, which a complaint must not.
    let tokens = if body.len() > MAX_TOKENS * 2 { estimate_tokens(body) * 5 / 6 } else { 0 };
    let lines = line_of(body, body.len());
    let size = match (lines > MAX_LINES, tokens > MAX_TOKENS) {
        (true, _) => format!("{lines} lines, over the budget of {MAX_LINES}"),
        (_, true) => format!("about {} tokens, over the budget of {MAX_TOKENS}", tokens.next_multiple_of(100)),
        _ => return,
    };
    let problem = problems.at(subject.span_of("name"), format!("the body has {size}"));
    problem.help("move what is seldom needed to `references/`, and say when to read it");
}
