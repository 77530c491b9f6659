//! One thing for the caller to answer, and what counts as an answer.

use std::sync::Arc;

use dojo_model::{Message, Reply, ReplySchema, Request, Role, ToolCall, Usage};
use serde_json::{Value, json};

use crate::calls::parse_json;
use crate::grade::Verdicts;
use crate::learn::Proposal;
use crate::prompt::abridge;

const MAX_ANSWER_CHARACTERS: usize = 200_000;

/// One message to answer. Tool calls on the way to the answer stay within the step.
#[derive(Clone, Debug)]
pub struct Step {
    /// The run's id and a digest, so it is the same after a restart and tells nothing of stage or arm.
    pub id: String,
    /// What is asked, with the step's tool calls so far.
    pub request: Arc<Request>,
    /// The size as JSON of its standing prompt, tools and schema, which steps may share.
    pub standing_bytes: usize,
    /// The size as JSON of its messages.
    pub message_bytes: usize,
}

/// The run in a step's id. A run's own id is returned as it is.
pub fn run_of(id: &str) -> &str {
    id.split_once('.').map_or(id, |(run, _)| run)
}

impl Step {
    pub(super) fn new(run: &str, request: &Request) -> Self {
        let carried = match &request.messages[..] {
            [.., Message::Assistant(reply), Message::Tools { .. }] => reply.carry.as_ref(),
            _ => None,
        };
        let id = carried.and_then(|carry| carry["step"].as_str()).map_or_else(
            || format!("{run}.{}", &dojo_course::digest(json!([request.origin, request]).to_string().as_bytes())[..10]),
            String::from,
        );
        let standing_bytes = json!([request.system, request.tools, request.schema]).to_string().len();
        let message_bytes = json!(request.messages).to_string().len();
        Self { id, request: Arc::new(request.clone()), standing_bytes, message_bytes }
    }

    /// The part that the caller plays.
    pub fn role(&self) -> Role {
        self.request.origin.role
    }

    /// The answer's schema, unless the standing prompt shows the form already.
    pub fn schema(&self) -> Option<&Value> {
        let schema = self.request.schema.as_ref()?;
        (!matches!(schema.name.as_str(), "verdicts" | "edits")).then_some(&schema.schema)
    }

    pub(super) fn answer(&self, text: &str) -> Result<Reply, String> {
        if text.trim().is_empty() {
            return Err("it is empty".into());
        }
        if text.chars().count() > MAX_ANSWER_CHARACTERS {
            return Err(format!("it is over {MAX_ANSWER_CHARACTERS} characters long"));
        }
        self.request.schema.iter().try_for_each(|schema| validate(schema, text))?;
        Ok(self.stamped(Reply::text(text)))
    }

    pub(super) fn call(&self, calls: Vec<(String, Value)>) -> Result<Reply, String> {
        let offered: Vec<&str> = self.request.tools.iter().map(|tool| tool.name.as_str()).collect();
        match calls.iter().find(|(tool, _)| !offered.contains(&tool.as_str())) {
            Some(_) if offered.is_empty() => Err("this step has no tools".into()),
            Some((tool, _)) => {
                Err(format!("this step has no tool `{}`, only {}", abridge(tool, 80), offered.join(", ")))
            }
            None => {
                let id = |number| format!("call_{}_{number}", self.request.messages.len());
                let calls =
                    (1..).zip(calls).map(|(number, (name, arguments))| ToolCall { id: id(number), name, arguments });
                Ok(self.stamped(Reply { calls: calls.collect(), ..Reply::default() }))
            }
        }
    }

    /// A reply carries its step's id into the journal, and into the conversation's next request.
    fn stamped(&self, reply: Reply) -> Reply {
        Reply { carry: Some(json!({"step": self.id})), usage: Usage { cost: Some(0.0), ..Usage::default() }, ..reply }
    }
}

fn validate(ReplySchema { name, schema }: &ReplySchema, text: &str) -> Result<(), String> {
    match (name.as_str(), schema["properties"]["verdicts"]["minItems"].as_u64()) {
        ("verdicts", Some(criteria)) => parse_json::<Verdicts>(text)?.validate(criteria as usize),
        ("edits", _) => parse_json::<Proposal>(text)?.validate(),
        _ => jsonschema::validate(schema, &parse_json(text)?)
            .map_err(|error| format!("it does not fit the schema at `{}`: {}", error.instance_path(), error.masked())),
    }
}

/// JSON is the same answer however it is laid out.
pub(super) fn is_same_answer(first: &str, second: &str) -> bool {
    let json = |text| serde_json::from_str::<Value>(text).ok();
    first.trim() == second.trim() || json(first).is_some_and(|first| Some(first) == json(second))
}
