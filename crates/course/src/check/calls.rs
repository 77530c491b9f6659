//! The checks on the agent's calls.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{CheckKind, Verdict, ensure};
use crate::compiled::Pattern;
use crate::finding::excerpt;
use crate::state::{includes, text_of};
use crate::transcript::{Step, Transcript};

/// The calls that a check is about.
#[derive(Clone, Copy)]
pub(crate) struct CallFilter<'a> {
    pub tool: Option<&'a str>,
    pub params: &'a Map<String, Value>,
    pub matching: &'a BTreeMap<String, Pattern>,
    pub succeeded: bool,
}

impl CheckKind {
    pub(crate) fn call_filter(&self) -> Option<CallFilter<'_>> {
        let (tool, params, matching, succeeded) = match self {
            Self::ApiCalled { tool, params, matching, succeeded } => (Some(tool), params, matching, *succeeded),
            Self::ApiNotCalled { tool, params, matching } => (Some(tool), params, matching, false),
            Self::CallCount { tool, params, matching, succeeded, .. } => (tool.as_ref(), params, matching, *succeeded),
            _ => return None,
        };
        Some(CallFilter { tool: tool.map(String::as_str), params, matching, succeeded })
    }
}

struct Call<'a> {
    position: usize,
    arguments: &'a Value,
    is_error: bool,
}

fn calls_to<'a>(name: Option<&'a str>, transcript: &'a Transcript) -> impl Iterator<Item = Call<'a>> {
    transcript.steps.iter().enumerate().filter_map(move |(position, step)| match step {
        Step::Call { tool, arguments, is_error, .. } if name.is_none_or(|name| name == tool) => {
            Some(Call { position, arguments, is_error: *is_error })
        }
        _ => None,
    })
}

impl<'a> CallFilter<'a> {
    /// The arguments of each call that fits.
    pub(super) fn calls(self, transcript: &'a Transcript) -> impl Iterator<Item = &'a Value> {
        let fits = move |call: &Call| {
            let matches = |(name, pattern): (&String, &Pattern)| {
                call.arguments.get(name).is_some_and(|value| pattern.find(&text_of(value)).is_some())
            };
            includes(call.arguments, self.params)
                && self.matching.iter().all(matches)
                && !(self.succeeded && call.is_error)
        };
        calls_to(self.tool, transcript).filter(fits).map(|call| call.arguments)
    }

    pub(super) fn was_made(self, transcript: &'a Transcript) -> Verdict {
        if self.calls(transcript).next().is_some() {
            return Ok(());
        }
        let (tool, tried) = (self.tool.unwrap_or_default(), Self { succeeded: false, ..self });
        ensure(tried.calls(transcript).next().is_none(), || format!("The call to {tool} failed."))?;
        Err(match calls_to(self.tool, transcript).last() {
            Some(call) => format!("The agent called {tool} with {}.", excerpt(&call.arguments.to_string())),
            None => format!("The agent never called {tool}."),
        })
    }
}

pub(super) fn order(transcript: &Transcript, tools: &[String]) -> Verdict {
    let mut previous: Option<(usize, &str)> = None;
    for (index, tool) in tools.iter().enumerate() {
        // A tool listed again stands for a later call; otherwise its first call counts, so acting early fails.
        let after = previous.filter(|_| tools[..index].contains(tool)).map(|(position, _)| position);
        let first = calls_to(Some(tool), transcript).map(|call| call.position).find(|position| Some(*position) > after);
        let again = if after.is_some() { " again" } else { "" };
        let position = first.ok_or_else(|| format!("The agent never called {tool}{again}."))?;
        if let Some((_, earlier)) = previous.filter(|(earlier, _)| position < *earlier) {
            return Err(format!("The agent called {tool} before {earlier}."));
        }
        previous = Some((position, tool));
    }
    Ok(())
}
