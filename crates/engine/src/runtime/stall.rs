//! Getting an answer from a model that goes round in circles. Only for a user's run: an episode measures the agent as it is.

use dojo_course::{Step, Transcript};
use dojo_model::{Message, Reply, Request};

use super::adapt::written_call;
use crate::calls::{Actor, CallError};
use crate::episode::Conversation;
use crate::grade::write_steps;
use crate::prompt::Prompt;

const REMINDER: &str = concat!("\n\n", include_str!("prompts/repeated.md"));
/// Turns in a row with the same calls and results that end the work. Fewer may be a wait for something to change.
const MOST_ALIKE: usize = 8;

/// The latest turns in a row that had the same calls with the same results.
#[derive(Default)]
pub(super) struct Streak {
    calls: Vec<Step>,
    length: usize,
}

impl Streak {
    /// Takes note of the turn that began at step `start`, and tells the model if it was a repeat.
    pub fn observe(&mut self, conversation: &mut Conversation<'_>, start: usize) {
        let is_call = |step: &&Step| matches!(step, Step::Call { .. });
        let calls: Vec<Step> = conversation.steps[start..].iter().filter(is_call).cloned().collect();
        if calls != self.calls {
            *self = Self { calls, length: 1 };
        } else if let Some(Message::Tools { results }) = conversation.request.messages.last_mut()
            && let Some(last) = results.last_mut()
        {
            self.length += 1;
            last.content.push_str(REMINDER);
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.length >= MOST_ALIKE
    }
}

/// Has the model answer with no tools, and adds that to the conversation. Empty if it still gives no answer.
pub(super) async fn last_word(agent: &Actor, conversation: &mut Request) -> Result<String, CallError> {
    let reply = CallError::sort(agent.ask(&retold(conversation)).await)?.unwrap_or_default();
    if reply.text.is_empty() || !reply.calls.is_empty() || written_call(&reply.text).is_some() {
        return Ok(String::new());
    }
    conversation.messages.push(Message::Assistant(Reply::text(&reply.text)));
    Ok(reply.text)
}

/// The conversation as one message. Some providers refuse tool calls in a request that has no tools, and a small
/// model would only carry on their pattern.
fn retold(conversation: &Request) -> Request {
    let (mut steps, mut pictures, mut calls) = (Vec::new(), Vec::new(), &[][..]);
    for message in &conversation.messages {
        match message {
            Message::User { text, images } => {
                steps.push(Step::User { text: text.clone() });
                pictures.extend_from_slice(images);
            }
            Message::Assistant(reply) if reply.calls.is_empty() => steps.push(Step::Agent { text: reply.text.clone() }),
            Message::Assistant(reply) => calls = &reply.calls[..],
            Message::Tools { results } => steps.extend(results.iter().zip(calls).map(|(result, call)| Step::Call {
                tool: call.name.clone(),
                arguments: call.arguments.clone(),
                result: result.content.trim_end_matches(REMINDER).into(),
                is_error: result.is_error,
            })),
        }
    }
    steps.dedup();
    let mut prompt = Prompt::new(&["user", "agent", "call", "result"]);
    write_steps(&mut prompt, &Transcript { steps, ..Transcript::default() }, 0, usize::MAX);
    let text = prompt.line(include_str!("prompts/last-word.md").trim_end()).finish();
    Request { messages: vec![Message::User { text, images: pictures }], tools: Vec::new(), ..conversation.clone() }
}
