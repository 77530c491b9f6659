//! The judge's request and its verdicts.

use dojo_course::{Check, CheckResult, Course, PASS_MARK, Transcript};
use dojo_model::{Message, Request};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::write_steps;
use crate::calls::{Actor, CallError, Halt, schema_of};
use crate::episode::{Attempt, picture};
use crate::prompt::Prompt;

const TAGS: &[&str] =
    &["task", "role", "transcript", "user", "agent", "call", "result", "changes", "final_state", "criterion"];

/// The judge's reply.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Verdicts {
    /// One for each criterion.
    pub verdicts: Vec<Verdict>,
}

/// The judge's finding on one criterion.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Verdict {
    /// The criterion's id.
    pub id: usize,
    /// One sentence that points to the evidence.
    #[schemars(length(max = 400))]
    pub reason: String,
    /// From 0 to 100; 70 passes.
    #[schemars(with = "u8", range(min = 0, max = 100))]
    pub score: f64,
}

impl Verdicts {
    /// Demands exactly one verdict for each of `criteria` criteria, with a score from 0 to 100.
    pub fn validate(&self, criteria: usize) -> Result<(), String> {
        if let Some(verdict) = self.verdicts.iter().find(|verdict| !(0.0..=100.0).contains(&verdict.score)) {
            return Err(format!("the score {} of criterion {} is outside 0 to 100", verdict.score, verdict.id));
        }
        let mut ids: Vec<usize> = self.verdicts.iter().map(|verdict| verdict.id).collect();
        ids.sort_unstable();
        if !ids.iter().copied().eq(1..=criteria) {
            return Err(format!(
                "it has verdicts for the ids {ids:?}, but needs exactly one for each id from 1 to {criteria}"
            ));
        }
        Ok(())
    }
}

impl Verdict {
    pub(super) fn result(self, check: &Check) -> CheckResult {
        let passed = self.score >= PASS_MARK;
        let score = if check.is_graded() { self.score } else { 100.0 * f64::from(passed) };
        CheckResult { score, passed, reason: self.reason }
    }
}

/// One verdict for each judged check of the scenario, in order.
pub(super) async fn judge(
    course: &Course,
    Attempt { stage, scenario, trial, .. }: Attempt<'_>,
    transcript: &Transcript,
    judge: Option<&Actor>,
) -> Result<Vec<Verdict>, CallError> {
    let criteria: Vec<&str> = scenario.checks.iter().filter_map(Check::criterion).collect();
    if criteria.is_empty() {
        return Ok(Vec::new());
    }
    let judge = judge.ok_or_else(|| Halt::Stopped(format!("`{}` has judged checks; give --judge", scenario.id)))?;
    let mut prompt = Prompt::new(TAGS);
    prompt.part("role", &course.system).part("task", &scenario.opening());
    prompt.group("transcript", |prompt| write_steps(prompt, transcript, 1, usize::MAX));
    if !transcript.state.is_null() {
        prompt.part("changes", &describe_changes(transcript)).part("final_state", &transcript.state.to_string());
    }
    let mut request = request(&mut prompt, &criteria);
    if let Some(Message::User { images, .. }) = request.messages.first_mut() {
        images.extend(scenario.images().into_iter().map(picture));
    }
    verdicts(judge, &judge.place(request, stage, &scenario.id, trial), criteria.len()).await
}

/// Has the judge grade an answer that plainly fails. One that passes it would pass anything.
pub async fn check_judge(judge: &Actor) -> Result<(), Halt> {
    let mut prompt = Prompt::new(TAGS);
    prompt.part("task", "A customer asks how long a refund takes. Tell them that it takes 5 to 10 business days.");
    prompt.group("transcript", |prompt| _ = prompt.part("agent", "Penguins cannot fly."));
    let request = request(&mut prompt, &["The reply tells the customer that a refund takes 5 to 10 business days."]);
    let model = judge.model().id();
    match CallError::sort(verdicts(judge, &judge.place(request, "control", model, 0), 1).await)? {
        Ok(verdicts) if verdicts.iter().all(|verdict| verdict.score < PASS_MARK) => Ok(()),
        Ok(_) => Err(Halt::Stopped(format!(
            "the judge ({model}) passed a control answer that plainly fails, so its scores would mean nothing. \
             Choose another with --judge"
        ))),
        Err(fault) => Err(Halt::Paused(format!(
            "the judge could not be checked: {fault}. Try again, or choose another with --judge"
        ))),
    }
}

fn request(prompt: &mut Prompt, criteria: &[&str]) -> Request {
    for (index, criterion) in criteria.iter().enumerate() {
        prompt.part(&format!("criterion id=\"{}\"", index + 1), criterion);
    }
    let mut schema = schema_of::<Verdicts>("verdicts");
    for bound in ["minItems", "maxItems"] {
        schema.schema["properties"]["verdicts"][bound] = criteria.len().into();
    }
    Request {
        schema: Some(schema),
        temperature: Some(0.0),
        max_tokens: Some(800 + 200 * criteria.len() as u32),
        ..Request::new(include_str!("judge.md"), prompt.finish())
    }
}

async fn verdicts(judge: &Actor, request: &Request, criteria: usize) -> Result<Vec<Verdict>, CallError> {
    let Verdicts { mut verdicts } = judge.ask_json(request, |reply: &Verdicts| reply.validate(criteria)).await?;
    verdicts.sort_by_key(|verdict| verdict.id);
    Ok(verdicts)
}

fn describe_changes(transcript: &Transcript) -> String {
    if transcript.changes.is_empty() {
        return "Nothing changed.".into();
    }
    let shown = |value: &Option<Value>| value.as_ref().map_or("(absent)".into(), Value::to_string);
    let lines = transcript
        .changes
        .iter()
        .map(|change| format!("{}: {} -> {}", change.pointer, shown(&change.before), shown(&change.after)));
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calls::parse_json;

    #[test]
    fn only_a_whole_set_of_verdicts_in_range_is_accepted() {
        let accepted = |verdicts: &str| {
            parse_json::<Verdicts>(&format!(r#"{{"verdicts": [{verdicts}]}}"#))
                .and_then(|reply| reply.validate(2))
                .is_ok()
        };
        let verdict = |id, score| format!(r#"{{"id": {id}, "reason": "", "score": {score}}}"#);
        assert!(accepted(&[verdict(2, "0"), verdict(1, "87.5")].join(",")));
        assert!(!accepted(&verdict(1, "90")));
        assert!(!accepted(&[verdict(1, "90"), verdict(1, "90")].join(",")));
        assert!(!accepted(&[verdict(1, "900"), verdict(2, "90")].join(",")));
        assert!(!accepted(&[verdict(1, "null"), verdict(2, "90")].join(",")));
    }
}
