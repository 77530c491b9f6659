//! A request as the one prompt that a new process is given.

use serde_json::{Value, json};

use crate::{Image, Message, Request, schema};

/// The standing prompt, with the reply's schema in words where the agent cannot be held to it.
pub fn system(request: &Request, schema_enforced: bool) -> String {
    // With none, an agent falls back on its own, which is about coding.
    let system = if request.system.trim().is_empty() { "You are a helpful assistant." } else { &request.system };
    match &request.schema {
        Some(wanted) if !schema_enforced => format!("{system}\n\n{}", schema::instruction(&wanted.schema)),
        _ => system.to_owned(),
    }
}

/// The user's words, or the whole history where there is one, since an agent cannot be handed earlier turns.
pub fn text(request: &Request) -> String {
    if let [Message::User { text, .. }] = request.messages.as_slice() {
        return text.clone();
    }
    let lines = request.messages.iter().flat_map(entries).map(|entry| entry.to_string());
    format!("{}\n\n{}", include_str!("earlier.md").trim_end(), lines.collect::<Vec<_>>().join("\n"))
}

fn entries(message: &Message) -> Vec<Value> {
    match message {
        Message::User { text, .. } => vec![json!({"user": text})],
        Message::Assistant(reply) => {
            let words = (!reply.text.is_empty()).then(|| json!({"assistant": reply.text}));
            let calls = reply.calls.iter().map(|call| json!({"assistant_called": call.name, "arguments": call.arguments}));
            words.into_iter().chain(calls).collect()
        }
        Message::Tools { results } => results
            .iter()
            .map(|result| json!({"tool": result.name, (if result.is_error { "error" } else { "result" }): result.content}))
            .collect(),
    }
}

pub fn images(request: &Request) -> impl Iterator<Item = &Image> {
    request.messages.iter().flat_map(|message| match message {
        Message::User { images, .. } => images.as_slice(),
        _ => &[],
    })
}
