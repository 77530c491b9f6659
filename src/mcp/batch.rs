//! Open steps, in batches that one fresh context can answer together.

use dojo_engine::host::Step;
use dojo_model::{Image, Message, Role};
use serde_json::{Value, json};

/// Few enough that an agent gives each its full attention.
const MAX_STEPS: usize = 10;
/// With its ids and instructions, a batch fits in one result, unless a single step does not.
const MAX_BYTES: usize = 32_000;

/// Steps with the same role, standing prompt and tools. A subagent thus never sees two versions of a skill.
pub struct Batch {
    steps: Vec<Step>,
    bytes: usize,
}

/// The shortest prompts come first, so that an agent with no subagents plays without a skill before it has read it.
pub fn batches(mut steps: Vec<Step>) -> Vec<Batch> {
    steps.sort_by_key(|step| step.request.system.len());
    let mut batches: Vec<Batch> = Vec::new();
    for step in steps {
        match batches.iter_mut().find(|batch| batch.has_room_for(&step)) {
            Some(batch) => {
                batch.bytes += step.message_bytes;
                batch.steps.push(step);
            }
            None => batches.push(Batch { bytes: step.standing_bytes + step.message_bytes, steps: vec![step] }),
        }
    }
    batches
}

impl Batch {
    fn has_room_for(&self, step: &Step) -> bool {
        let first = &self.steps[0];
        let has_images = |step| images(step).next().is_some();
        // A second trial in the same context would only be a copy of the first.
        let is_repeat = |other: &Step| other.request.origin.subject == step.request.origin.subject;
        // Each author is meant to see only its own part of the practice side.
        step.role() != Role::Author
            && self.steps.len() < MAX_STEPS
            && self.bytes + step.message_bytes <= MAX_BYTES
            && (first.role(), &first.request.system, &first.request.tools, first.schema())
                == (step.role(), &step.request.system, &step.request.tools, step.schema())
            && self.steps.iter().all(|other| step.role() != Role::Agent || !is_repeat(other))
            && !has_images(first)
            && !has_images(step)
    }

    /// Enough to hand the batch on, and nothing of its content.
    pub fn ids(&self) -> Value {
        let ids: Vec<&str> = self.steps.iter().map(|step| step.id.as_str()).collect();
        json!({"role": role_name(self.steps[0].role()), "session_ids": ids})
    }

    pub fn in_full(&self) -> Value {
        let mut batch = shared(&self.steps[0]);
        batch["steps"] = self.steps.iter().map(show).collect();
        batch
    }

    pub fn images(&self) -> Vec<Image> {
        self.steps.iter().flat_map(images).cloned().collect()
    }
}

fn role_name(role: Role) -> &'static str {
    if role == Role::Agent { "play" } else { role.name() }
}

fn shared(step: &Step) -> Value {
    let request = &step.request;
    let how = match step.role() {
        Role::Agent if request.tools.is_empty() => {
            "Be the assistant that `system` describes. Each step is a separate conversation: your response is the \
             reply to its last message, exactly as that user should get it, even if that is a refusal. Work from `system` and the step alone, \
             not from skills or criteria that you have seen elsewhere."
        }
        Role::Agent => {
            "Be the assistant that `system` describes. Each step is a separate conversation with its own mock data. \
             Call its `tools` through dojo_tool, with the step's session_id; then submit the reply to its last \
             message, exactly as that user should get it. Work from `system` and the step alone, not from skills or \
             criteria that you have seen elsewhere."
        }
        Role::Judge => {
            "Follow `system` for each step separately. Be as strict as with a stranger's work. Each response is the \
             JSON object that `system` asks for."
        }
        Role::Author | Role::User => "Follow `system` for each step separately. Its reply is your response.",
    };
    let mut shared = json!({"role": role_name(step.role()), "how": how, "system": request.system});
    if !request.tools.is_empty() {
        shared["tools"] = json!(request.tools);
    }
    if let Some(schema) = step.schema() {
        shared["response_schema"] = schema.clone();
    }
    shared
}

fn show(step: &Step) -> Value {
    json!({"session_id": step.id, "messages": step.request.messages.iter().flat_map(turns).collect::<Vec<_>>()})
}

/// A step for an agent that has the earlier turns of its conversation already.
pub fn continuation(step: &Step) -> Value {
    json!({"session_id": step.id, "messages": step.request.messages.last().map(turns)})
}

fn turns(message: &Message) -> Vec<Value> {
    match message {
        Message::User { text, images } if images.is_empty() => vec![json!({"user": text})],
        Message::User { text, images } => vec![json!({"user": text, "images_attached": images.len()})],
        Message::Assistant(reply) if reply.calls.is_empty() => vec![json!({"you": reply.text})],
        Message::Assistant(reply) => {
            reply.calls.iter().map(|call| json!({"you_called": call.name, "params": call.arguments})).collect()
        }
        Message::Tools { results } => {
            results.iter().map(|result| tool_result(&result.content, result.is_error)).collect()
        }
    }
}

/// JSON is shown as JSON, not as a string full of escapes.
pub fn tool_result(content: &str, is_error: bool) -> Value {
    let content = serde_json::from_str::<Value>(content)
        .ok()
        .filter(|json| json.is_object() || json.is_array())
        .unwrap_or_else(|| content.into());
    json!({if is_error { "tool_error" } else { "result" }: content})
}

fn images(step: &Step) -> impl Iterator<Item = &Image> {
    step.request.messages.iter().flat_map(|message| match message {
        Message::User { images, .. } => images.as_slice(),
        _ => &[],
    })
}
