//! Reads assertions into checks.

use super::format::{ASSERTION_KEYS, Assertion};
use super::keywords::unknown_keywords;
use super::named::NamedChecks;
use super::node::{Data, Node};
use super::reader::{read_beside, read_part};
use super::source::inside;
use crate::check::{Check, CheckKind};
use crate::finding::Problem;

/// The sound checks under `assertions`, each with its line.
pub(super) fn read_all(parent: &Node, named: &NamedChecks, problems: &mut Vec<Problem>) -> Vec<(Check, usize)> {
    let one = |node: &Node| Some((read(&*named.expand(node, problems)?, problems)?, node.line));
    parent.items("assertions").iter().filter_map(one).collect()
}

/// The errors in a named check, which may leave any key to the assertions that use it.
pub(super) fn flaws_in_part(node: &Node) -> Vec<Problem> {
    let mut problems = Vec::new();
    if node.get("type").is_some() {
        read_keys(node, &mut problems);
    } else {
        read_beside::<Assertion>(node, &["type"], &mut problems);
    }
    problems.retain(|problem| problem.rule != "missing-key");
    problems
}

fn read_keys(node: &Node, problems: &mut Vec<Problem>) -> Option<(Assertion, CheckKind)> {
    let common = read_part(node, problems).unwrap_or_default();
    let kind = read_beside(node, ASSERTION_KEYS, problems)?;
    let schemas = node.items("checks").iter().chain([node]).filter_map(|check| check.get("schema"));
    problems.extend(schemas.flat_map(unknown_keywords));
    Some((common, kind))
}

fn read(node: &Node, problems: &mut Vec<Problem>) -> Option<Check> {
    if !matches!(node.data, Data::Map(_)) {
        let advice = "an assertion is a map, such as `{ type: llm_judge, criteria: ... }`, or a name from `checks` in course.yaml";
        problems.push(Problem::error(node.line, "bad-value", advice));
        return None;
    }
    let before = problems.len();
    let unused = unused_keys(node);
    let mut node = std::borrow::Cow::Borrowed(node);
    for key in unused {
        let message = format!("`{key}` has no effect on this type of assertion; remove it");
        problems.push(Problem::warning(node.line_of(key), "ignored-key", message));
        if let Data::Map(entries) = &mut node.to_mut().data {
            entries.retain(|(own, _)| own != key);
        }
    }
    let (common, mut kind) = read_keys(&node, problems)?;
    if problems[before..].iter().any(Problem::is_error) {
        return None;
    }
    let flaw = if common.weight.is_some_and(|weight| !(0.0..=1e9).contains(&weight)) {
        Err("`weight` must be a number from 0 up".into())
    } else if common.turn.is_some() && !kind.reads_reply() {
        Err("`turn` applies only to checks on the reply's text".into())
    } else {
        validate(&mut kind)
    };
    flaw.map_err(|message| problems.push(Problem::error(node.line, "bad-value", message))).ok()?;
    let description = common.description.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
    Some(Check {
        description: description.unwrap_or_else(|| kind.expectation()),
        weight: common.weight,
        required: common.required,
        lesson: common.lesson.map(|lesson| lesson.trim().into()),
        turn: common.turn,
        kind,
    })
}

/// dojo.md allows each of its keys on each of its types, so where one means nothing it is no error.
fn unused_keys(node: &Node) -> Vec<&'static str> {
    let has = |key| node.get(key).is_some();
    let used: &[&str] = match node.get("type").and_then(Node::text).unwrap_or_default() {
        "llm_judge" if has("criteria") => &["criteria"],
        "outcome" | "state_changed" if has("expected") => &["expected"],
        "llm_judge" | "outcome" | "state_changed" => &["criteria", "expected"],
        "response_contains" => &["expected"],
        "api_called" | "api_not_called" => &["tool", "params"],
        _ => return Vec::new(),
    };
    ["tool", "params", "expected", "criteria"].into_iter().filter(|key| has(key) && !used.contains(key)).collect()
}

/// Refuses a check that could never pass, or never fail.
fn validate(kind: &mut CheckKind) -> Result<(), String> {
    let ensure = |holds: bool, message: &str| if holds { Ok(()) } else { Err(message.to_owned()) };
    let has_text = |text: &str| ensure(!text.trim().is_empty(), "the text to check for is empty");
    match kind {
        CheckKind::LlmJudge { criteria: text }
        | CheckKind::Outcome { expected: text }
        | CheckKind::StateChanged { expected: text } => has_text(text),
        CheckKind::ResponseContains { expected, any_of } => {
            ensure(expected.len() + any_of.len() > 0, "give `expected` or `any_of`")?;
            expected.iter().chain(any_of.iter()).try_for_each(|text| has_text(text))
        }
        CheckKind::ResponseNotContains { expected } => {
            ensure(!expected.is_empty(), "`expected` is empty")?;
            expected.iter().try_for_each(|text| has_text(text))
        }
        CheckKind::ResponseMatches { pattern } | CheckKind::ResponseNotMatches { pattern } => {
            ensure(!pattern.as_str().is_empty(), "`pattern` is empty")
        }
        CheckKind::ResponseLength { min, max, .. } | CheckKind::CallCount { min, max, .. } => {
            ensure(min.is_some_and(|min| min > 0) || max.is_some(), "give a `max`, or a `min` above 0")?;
            ensure(min.zip(*max).is_none_or(|(min, max)| min <= max), "`min` is greater than `max`")
        }
        CheckKind::CallOrder { tools } => ensure(tools.len() > 1, "`tools` needs two or more names"),
        CheckKind::FileContent { path, exists, contains, not_contains, equals, pattern } => {
            *path = inside("", path).map_err(|problem| problem.message)?;
            let reads = !contains.is_empty() || !not_contains.is_empty() || equals.is_some() || pattern.is_some();
            ensure(!path.is_empty(), "`path` is empty")?;
            ensure(*exists || !reads, "a file that must not exist has no content to check")
        }
        CheckKind::CommandResult { run, timeout, .. } => {
            ensure(!run.trim().is_empty(), "`run` is empty")?;
            ensure((1..=3600).contains(timeout), "`timeout` must be from 1 to 3600 seconds")
        }
        CheckKind::AnyOf { checks } => {
            let is_plain = |kind: &CheckKind| {
                !kind.is_judged() && !matches!(kind, CheckKind::AnyOf { .. } | CheckKind::CommandResult { .. })
            };
            ensure(checks.len() > 1, "`checks` needs two or more")?;
            ensure(checks.iter().all(is_plain), "`any_of` cannot hold a judged check, a command or another `any_of`")?;
            checks.iter_mut().try_for_each(validate)
        }
        _ => Ok(()),
    }
}
