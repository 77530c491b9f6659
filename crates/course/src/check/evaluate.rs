//! The checks that code decides.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::calls::order;
use super::wording::{count, quoted};
use super::{Check, CheckKind, CheckResult, Turn, Unit, Verdict, ensure};
use crate::compiled::{Pattern, Schema};
use crate::finding::excerpt;
use crate::similarity::is_unspaced;
use crate::state::{self, Change, Found, includes, same, steps};
use crate::transcript::Transcript;

impl Check {
    /// The result, or `None` for a check that needs the judge.
    pub fn evaluate(&self, transcript: &Transcript) -> Option<CheckResult> {
        let reply = || {
            let one = |reply: Option<&&str>| reply.copied().unwrap_or_default().to_owned();
            let reply = match self.turn {
                None => transcript.reply(),
                Some(Turn::Last) => one(transcript.replies().last()),
                Some(Turn::Number(number)) => one(transcript.replies().get(number.saturating_sub(1))),
            };
            reply.replace("\r\n", "\n")
        };
        let verdict = self.kind.decide(transcript, &reply)?;
        Some(CheckResult::pass_or_fail(verdict.is_ok(), verdict.err().unwrap_or_else(|| "As expected.".into())))
    }
}

impl CheckKind {
    fn decide(&self, transcript: &Transcript, reply: &dyn Fn() -> String) -> Option<Verdict> {
        Some(match self {
            CheckKind::LlmJudge { .. } | CheckKind::Outcome { .. } | CheckKind::StateChanged { .. } => return None,
            CheckKind::ResponseContains { expected, any_of } => contains(&reply(), expected, any_of),
            CheckKind::ResponseNotContains { expected } => {
                let reply = folded(&reply());
                let found: Vec<_> = expected.iter().filter(|phrase| reply.contains(&folded(phrase))).collect();
                ensure(found.is_empty(), || format!("The reply contains {}.", quoted(&found, " and ")))
            }
            CheckKind::ResponseEquals { expected, ignore_case } => {
                let form = |text: &str| if *ignore_case { text.to_lowercase() } else { text.into() }.nfc().collect();
                let (reply, wanted): (String, String) = (reply(), form(expected.trim()));
                ensure(form(&reply) == wanted, || format!("The reply is \"{}\".", excerpt(&reply)))
            }
            CheckKind::ResponseMatches { pattern } => matches("The reply", &reply(), Some(pattern)),
            CheckKind::ResponseNotMatches { pattern } => {
                pattern.find(&reply()).map_or(Ok(()), |found| Err(format!("The reply has \"{}\".", excerpt(found))))
            }
            CheckKind::ResponseLength { unit, min, max } => {
                let length = length(&reply(), *unit);
                ensure(within(length, *min, *max), || format!("The reply has {}.", count(length, unit.noun())))
            }
            CheckKind::ResponseJson { schema, allow_fence } => json(&reply(), schema.as_ref(), *allow_fence),
            CheckKind::ApiCalled { .. } => self.call_filter()?.was_made(transcript),
            CheckKind::ApiNotCalled { .. } => {
                let filter = self.call_filter()?;
                ensure(filter.calls(transcript).next().is_none(), || format!("The agent called {filter}."))
            }
            CheckKind::CallCount { min, max, .. } => {
                let made = self.call_filter()?.calls(transcript).count();
                ensure(within(made, *min, *max), || format!("The agent made {}.", count(made, "such call")))
            }
            CheckKind::CallOrder { tools } => order(transcript, tools),
            CheckKind::StateEquals { path, expected } => state_equals(transcript, path, expected),
            CheckKind::StateNotEquals { path, expected } => {
                let differs = state_equals(transcript, path, expected).is_err();
                ensure(differs, || format!("{path} is {}.", excerpt(&expected.to_string())))
            }
            CheckKind::StateUnchanged { path } => unchanged(transcript, path.as_deref().unwrap_or("/")),
            CheckKind::FileContent { path, exists, contains, not_contains, equals, pattern } => {
                match transcript.files.get(path).map(|text| text.replace("\r\n", "\n")) {
                    None => ensure(!exists, || format!("There is no file {path}.")),
                    Some(text) => ensure(*exists, || format!("The file {path} exists."))
                        .and(has_text(path, &text, contains, not_contains))
                        .and(matches(path, &text, pattern.as_ref()))
                        .and(ensure(equals.as_ref().is_none_or(|all| all.trim_end() == text.trim_end()), || {
                            format!("{path} holds \"{}\".", excerpt(&text))
                        })),
                }
            }
            CheckKind::CommandResult { run, exit_code, contains, pattern, .. } => match transcript.commands.get(run) {
                None => Err("The command was not run.".into()),
                Some(result) => ensure(result.exit_code == Some(*exit_code), || match result.exit_code {
                    Some(code) => format!("It exited with {code}: {}", ending_of(&result.output)),
                    None => "It was killed, or ran out of time.".into(),
                })
                .and(has_text("The output", &result.output, contains, &[]))
                .and(matches("The output", result.output.trim_end(), pattern.as_ref())),
            },
            CheckKind::AnyOf { checks } => {
                let failures: Option<Vec<_>> =
                    checks.iter().map(|kind| kind.decide(transcript, reply)?.err()).collect();
                failures.map_or(Ok(()), |mut failures| {
                    failures.dedup();
                    Err(failures.join(" "))
                })
            }
        })
    }
}

fn within(number: usize, min: Option<usize>, max: Option<usize>) -> bool {
    (min.unwrap_or(0)..=max.unwrap_or(usize::MAX)).contains(&number)
}

/// Text without the differences that a reader would not count: case, spacing, curly quotes, composed accents.
fn folded(text: &str) -> String {
    let straighten = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        other => other,
    };
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ").nfc().map(straighten).collect()
}

fn contains(reply: &str, expected: &[String], any_of: &[String]) -> Verdict {
    let reply = folded(reply);
    let words = expected.iter().flat_map(|text| text.split_whitespace());
    let missing: Vec<&str> = words.filter(|word| !reply.contains(&folded(word))).collect();
    ensure(missing.is_empty(), || format!("The reply lacks {}.", quoted(&missing, " and ")))?;
    let has_one = any_of.is_empty() || any_of.iter().any(|phrase| reply.contains(&folded(phrase)));
    ensure(has_one, || format!("The reply has none of {}.", quoted(any_of, ", ")))
}

fn has_text(subject: &str, text: &str, wanted: &[String], unwanted: &[String]) -> Verdict {
    if let Some(missing) = wanted.iter().find(|part| !text.contains(*part)) {
        return Err(format!("{subject} lacks \"{}\".", excerpt(missing)));
    }
    let found = unwanted.iter().find(|part| text.contains(*part));
    found.map_or(Ok(()), |found| Err(format!("{subject} contains \"{}\".", excerpt(found))))
}

fn matches(subject: &str, text: &str, pattern: Option<&Pattern>) -> Verdict {
    let Some(pattern) = pattern.filter(|pattern| pattern.find(text).is_none()) else { return Ok(()) };
    // The start of a long text says nothing about a pattern that could have matched anywhere in it.
    Err(match excerpt(&text.trim().replace('\n', "\\n")) {
        shown if shown.is_empty() => format!("{subject} is empty."),
        shown if !shown.ends_with('…') => format!("{subject} is \"{shown}\"."),
        shown if pattern.is_about_the_start() => format!("{subject} starts \"{shown}\"."),
        _ => format!("{subject} has nothing that matches."),
    })
}

/// The last lines of a command's output, which is where it says what went wrong.
fn ending_of(output: &str) -> &str {
    let output = output.trim();
    &output[output.ceil_char_boundary(output.len().saturating_sub(400))..]
}

fn length(text: &str, unit: Unit) -> usize {
    match unit {
        Unit::Characters => text.graphemes(true).count(),
        Unit::Lines => text.lines().filter(|line| !line.trim().is_empty()).count(),
        Unit::Words => {
            let pieces = text.split(|c: char| c.is_whitespace() || c == '—' || is_unspaced(c));
            let spaced = pieces.filter(|piece| piece.contains(char::is_alphanumeric)).count();
            spaced + text.chars().filter(|c| is_unspaced(*c)).count()
        }
    }
}

fn json(reply: &str, schema: Option<&Schema>, allow_fence: bool) -> Verdict {
    let fenced = reply.strip_prefix("```").and_then(|rest| rest.strip_suffix("```")?.split_once('\n'));
    let text = match fenced {
        Some((_, inner)) if allow_fence => inner,
        Some(_) => return Err("The reply is in a code fence.".into()),
        None => reply,
    };
    let value = serde_json::from_str(text).map_err(|error| format!("The reply is not JSON: {error}."))?;
    let violations = schema.and_then(|schema| schema.violations(&value));
    violations.map_or(Ok(()), |violations| Err(format!("The JSON does not fit: {violations}.")))
}

/// What a path leads to at the end. The id of a removed record is not taken for the position of another.
fn at_the_end<'a>(transcript: &'a Transcript, path: &[String]) -> Option<Found<'a>> {
    let removed = |change: &Change| change.after.is_none() && path.starts_with(&steps(&change.pointer));
    state::find(&transcript.state, path).filter(|_| !transcript.changes.iter().any(removed))
}

fn state_equals(transcript: &Transcript, path: &str, expected: &Value) -> Verdict {
    let Some(found) = at_the_end(transcript, &steps(path)) else {
        return ensure(expected.is_null(), || format!("There is nothing at {path}."));
    };
    let holds = match expected {
        Value::Object(fields) if !fields.is_empty() => includes(found.value, fields),
        other => same(found.value, other),
    };
    ensure(holds, || format!("{path} is {}.", excerpt(&found.value.to_string())))
}

fn unchanged(transcript: &Transcript, path: &str) -> Verdict {
    let written = steps(path);
    // A path that is not there at the end was either removed or never there.
    let watched = at_the_end(transcript, &written).map_or(written, |found| steps(&found.by_id));
    let touches = |pointer: &str| steps(pointer).iter().zip(&watched).all(|(a, b)| a == b);
    let change = transcript.changes.iter().find(|change| touches(&change.pointer));
    change.map_or(Ok(()), |change| Err(format!("{} changed.", change.pointer)))
}
