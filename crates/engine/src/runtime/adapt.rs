//! Making do with models that cannot call tools or cannot see.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use dojo_model::{BoxFuture, Message, Model, ModelError, Origin, Reply, Request, ToolCall, Usage};
use serde_json::{Map, Value, json};

use crate::calls::parse_json;

/// Marks a call that the model wrote as text, which a provider would not accept back as a native one.
const WRITTEN: &str = "written";

/// The same model, with replies of the form `{"tool_name", "args"}` taken as tool calls. If it rejects tools, they are
/// described in its prompt from then on; if it rejects pictures, it gets only their files.
pub fn adapt(model: Arc<dyn Model>) -> Arc<dyn Model> {
    Arc::new(Adapted { model, toolless: AtomicBool::new(false), blind: AtomicBool::new(false) })
}

struct Adapted {
    model: Arc<dyn Model>,
    toolless: AtomicBool,
    blind: AtomicBool,
}

impl Model for Adapted {
    fn id(&self) -> &str {
        self.model.id()
    }

    fn complete<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, Result<Reply, ModelError>> {
        Box::pin(async move {
            loop {
                let sent = plainer(request, self.toolless.load(Relaxed), self.blind.load(Relaxed));
                let error = match self.model.complete(&sent).await {
                    Ok(reply) if request.tools.is_empty() => return Ok(reply),
                    Ok(reply) => return Ok(with_written_call(reply)),
                    Err(error) => error,
                };
                let cause = error.to_string().to_lowercase();
                let says = |words: &[&str]| words.iter().any(|word| cause.contains(word));
                let shows_pictures =
                    |message: &Message| matches!(message, Message::User { images, .. } if !images.is_empty());
                match error {
                    ModelError::Outage(_) => return Err(error),
                    _ if sent.messages.iter().any(shows_pictures) && says(&["image", "vision", "multimodal"]) => {
                        self.blind.store(true, Relaxed);
                    }
                    _ if !sent.tools.is_empty()
                        && says(&["tool", "function"])
                        && says(&["support", "enable", "requires"]) =>
                    {
                        self.toolless.store(true, Relaxed);
                    }
                    _ => return Err(error),
                }
            }
        })
    }

    fn price(&self, usage: &Usage) -> Option<f64> {
        self.model.price(usage)
    }

    fn hang_up(&self, origin: &Origin) {
        self.model.hang_up(origin);
    }
}

fn with_written_call(mut reply: Reply) -> Reply {
    if reply.calls.is_empty() {
        reply.calls.extend(written_call(&reply.text));
    }
    reply
}

pub(super) fn written_call(text: &str) -> Option<ToolCall> {
    let object: Map<String, Value> = parse_json(text).ok()?;
    let arguments = object.get("args").cloned().or((object.len() == 1).then(|| json!({})))?;
    Some(ToolCall { id: WRITTEN.into(), name: object.get("tool_name")?.as_str()?.into(), arguments })
}

fn plainer(request: &Request, toolless: bool, blind: bool) -> Request {
    let mut request = request.clone();
    for message in &mut request.messages {
        match message {
            Message::User { text, images } if blind && !images.is_empty() => {
                images.clear();
                text.push_str("\n\n(You cannot see the pictures. A script can read their files.)");
            }
            Message::Assistant(reply) => reply.calls.retain(|call| call.id != WRITTEN),
            Message::Tools { results } if results[0].call_id == WRITTEN => {
                let outcome = if results[0].is_error { "failed" } else { "answered" };
                *message = Message::user(format!("The tool {} {outcome}:\n{}", results[0].name, results[0].content));
            }
            Message::User { .. } | Message::Tools { .. } => {}
        }
    }
    if toolless && !request.tools.is_empty() {
        let tools: Vec<String> = request.tools.drain(..).map(|tool| json!(tool).to_string()).collect();
        request.system += &format!("\n\n{}{}", include_str!("prompts/written-calls.md"), tools.join("\n"));
    }
    request
}
