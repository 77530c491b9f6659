//! Each API's wire format: pure functions from a request to a body, and from a body to a reply.

pub mod anthropic;
mod chat;
mod habits;
mod ollama;
mod responses;

use serde_json::{Map, Value, json};

pub use self::habits::Habits;
use self::habits::SchemaSupport;
use crate::fault::{Fault, Kind};
use crate::{Image, Reply, Request, ToolCall, ToolSpec, Usage, schema};

/// A protocol for talking to models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// Chat Completions, as any compatible server speaks it.
    Chat,
    /// Chat Completions with OpenRouter's additions.
    OpenRouter,
    /// OpenAI Responses.
    Responses,
    /// Anthropic Messages.
    Anthropic,
    /// Ollama's `/api/chat`.
    Ollama,
}

impl Api {
    /// The path to post to. Users often give the base with a part of it already there.
    pub(crate) fn path(self, base: &str) -> String {
        let base = base.trim_end_matches('/');
        let without = |end: &str| base.strip_suffix(end).unwrap_or(base);
        match self {
            Self::Chat if base.is_empty() => "/v1/chat/completions".into(),
            Self::Chat | Self::OpenRouter => format!("{}/chat/completions", without("/chat/completions")),
            Self::Responses => format!("{base}/responses"),
            Self::Anthropic => format!("{}/v1/messages", without("/v1")),
            Self::Ollama => format!("{}/api/chat", without("/v1").trim_end_matches("/api")),
        }
    }

    pub(crate) fn headers(self, key: Option<String>) -> Vec<(&'static str, String)> {
        match self {
            Self::Anthropic => {
                let version = ("anthropic-version", anthropic::VERSION.into());
                key.map(|key| ("x-api-key", key)).into_iter().chain([version]).collect()
            }
            _ => key.map(|key| ("authorization", format!("Bearer {key}"))).into_iter().collect(),
        }
    }
}

/// A request on its way to one model.
pub struct Call<'a> {
    pub api: Api,
    pub model: &'a str,
    pub request: &'a Request,
    pub habits: Habits,
}

pub struct Answer {
    pub reply: Reply,
    /// Whether some of the output went on reasoning.
    pub reasoned: bool,
}

impl Call<'_> {
    pub fn body(&self) -> Value {
        let mut body = match self.api {
            Api::Chat | Api::OpenRouter => chat::body(self),
            Api::Responses => responses::body(self),
            Api::Anthropic => anthropic::body(self),
            Api::Ollama => ollama::body(self),
        };
        omit_empty(&mut body);
        body
    }

    pub fn read(&self, body: Value) -> Result<Answer, Fault> {
        let mut answer = match self.api {
            Api::Chat | Api::OpenRouter => chat::read(&body),
            Api::Responses => responses::read(&body),
            Api::Anthropic => anthropic::read(&body),
            Api::Ollama => ollama::read(&body),
        }?;
        // Some servers give calls no id. These repeat on replay, as a random one would not.
        for (index, call) in answer.reply.calls.iter_mut().enumerate().filter(|(_, call)| call.id.is_empty()) {
            call.id = format!("call_{}_{index}", self.request.messages.len());
        }
        Ok(answer)
    }

    /// The reply's name and schema, where the server is to enforce them.
    fn schema(&self) -> Option<(&str, &Value)> {
        let wanted = self.request.schema.as_ref().filter(|_| self.habits.schema == SchemaSupport::Enforced)?;
        Some((&wanted.name, &wanted.schema))
    }

    /// The standing prompt, with the reply's schema in words where it is not `enforced`.
    fn system(&self, enforced: bool) -> String {
        match &self.request.schema {
            Some(wanted) if !enforced => {
                format!("{}\n\n{}", self.request.system, schema::instruction(&wanted.schema)).trim_start().to_owned()
            }
            _ => self.request.system.clone(),
        }
    }

    fn temperature(&self) -> Option<f64> {
        // Widened as it is, 0.7 would go out as 0.699999988.
        let rounded = |temperature: f32| (f64::from(temperature) * 1e3).round() / 1e3;
        self.request.temperature.filter(|_| self.habits.temperature).map(rounded)
    }

    /// Servers keep the seed in a signed 32-bit number, and some read a negative one as "random".
    fn seed(&self) -> Option<u64> {
        self.habits.seed.then_some(self.request.seed % i32::MAX as u64)
    }

    fn cap(&self) -> Option<u32> {
        self.habits.cap(self.api, self.request)
    }

    /// Sends requests that start alike to the same cache.
    fn cache_key(&self) -> Option<String> {
        self.habits.cache_hints.then(|| format!("dojo-{:016x}", crate::warming::prefix_key(self.request)))
    }

    /// Whether a later turn is likely to read this conversation from the cache, which makes writing it worth the price.
    fn continues(&self) -> bool {
        self.habits.cache_hints && (!self.request.tools.is_empty() || self.request.messages.len() > 1)
    }
}

/// Takes out the members that are null or empty. Servers refuse some of them, where leaving them out is always right.
fn omit_empty(object: &mut Value) {
    if let Some(members) = object.as_object_mut() {
        members.retain(|_, value| !(value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)));
    }
}

fn cache_mark() -> Value {
    json!({"type": "ephemeral"})
}

fn data_url(image: &Image) -> String {
    format!("data:{};base64,{}", image.media_type, image.base64)
}

/// A tool as Chat Completions and Ollama take it.
fn function_tool(tool: &ToolSpec) -> Value {
    let function = json!({"name": tool.name, "description": tool.description, "parameters": tool.parameters});
    json!({"type": "function", "function": function})
}

/// A call's arguments to pass back. Servers refuse a history with anything but an object there.
fn arguments_object(call: &ToolCall) -> Value {
    if call.arguments.is_object() { call.arguments.clone() } else { json!({"invalid_json": call.arguments}) }
}

/// Arguments that are not valid JSON are the model's mistake and no fault, so they are kept as text.
fn tool_call(id: &Value, name: &Value, arguments: &Value) -> ToolCall {
    let arguments = match arguments {
        Value::Object(_) => arguments.clone(),
        Value::Null => Map::new().into(),
        Value::String(text) if text.trim().is_empty() => Map::new().into(),
        Value::String(text) => serde_json::from_str(text).map_or_else(|_| arguments.clone(), Value::Object),
        other => other.to_string().into(),
    };
    ToolCall { id: text(id).into(), name: text(name).into(), arguments }
}

/// The calls of a Chat Completions or Ollama message.
fn function_calls(message: &Value) -> Vec<ToolCall> {
    let read = |call: &Value| tool_call(&call["id"], &call["function"]["name"], &call["function"]["arguments"]);
    list(&message["tool_calls"]).iter().map(read).collect()
}

/// Usage as both of OpenAI's APIs give it, where the input includes what was cached.
fn openai_usage(usage: &Value, input: &str, output: &str) -> Usage {
    let details = &usage[format!("{input}_details")];
    Usage {
        input: count(&usage[input]),
        cache_read: count(&details["cached_tokens"]),
        cache_write: count(&details["cache_write_tokens"]),
        output: count(&usage[output]),
        cost: usage["cost"].as_f64().filter(|cost| *cost >= 0.0),
    }
}

/// The text after an opening `<think>` block, which servers with no reasoning parser leave in.
fn after_thinking(text: &str) -> Option<&str> {
    let thinking = text.trim_start().strip_prefix("<think>")?;
    Some(thinking.split_once("</think>").map_or("", |(_, rest)| rest.trim_start()))
}

fn unreadable(body: &Value) -> Fault {
    Fault::new(Kind::Transient, format!("the server sent no answer: {body}"))
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A token count, bounded so that sums of them cannot overflow.
pub(crate) fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or_default().min(u32::MAX.into())
}

/// The members of a list that have this `type`.
fn of_type<'a>(values: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    list(values).iter().filter(move |value| value["type"] == kind)
}
