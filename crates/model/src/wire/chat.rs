//! Chat Completions, plain and as OpenRouter extends it.

use serde_json::{Map, Value, json};

use super::habits::{Cap, SchemaSupport};
use super::{
    Answer, Api, Call, after_thinking, arguments_object, cache_mark, count, data_url, function_calls, function_tool,
    of_type, openai_usage, text, unreadable,
};
use crate::fault::Fault;
use crate::{Message, Reply, Stop, ToolCall, names, schema};

/// Where servers put a message's reasoning. Each wants its own back.
const REASONING: [&str; 3] = ["reasoning_details", "reasoning_content", "reasoning"];

pub fn body(call: &Call) -> Value {
    let request = call.request;
    let format = schema_format(call);
    let any_json = request.schema.is_some() && call.habits.schema == SchemaSupport::AnyJson;
    let marks_cache = call.habits.cache_hints && names::is_claude(call.model);
    let mut messages = Vec::new();
    match call.system(format.is_some()) {
        system if system.is_empty() => {}
        system if marks_cache => {
            let block = json!({"type": "text", "text": system, "cache_control": cache_mark()});
            messages.push(json!({"role": "system", "content": [block]}));
        }
        system => messages.push(json!({"role": "system", "content": system})),
    }
    messages.extend(request.messages.iter().flat_map(message));
    let enforced = format.is_some();
    let mut body = json!({
        "model": call.model,
        "tools": request.tools.iter().map(function_tool).collect::<Value>(),
        "response_format": format.or_else(|| any_json.then(|| json!({"type": "json_object"}))),
        "temperature": call.temperature(),
        "seed": call.seed(),
        "reasoning_effort": (call.habits.tools_exclude_reasoning && !request.tools.is_empty()).then_some("none"),
    });
    body["messages"] = messages.into();
    body[if call.habits.cap == Cap::Completion { "max_completion_tokens" } else { "max_tokens" }] = call.cap().into();
    if call.api == Api::OpenRouter {
        body["plugins"] = json!([{"id": "context-compression", "enabled": false}]);
        body["session_id"] = call.cache_key().into();
        body["cache_control"] = (marks_cache && call.continues()).then(cache_mark).into();
        if enforced {
            // Upstreams that would ignore the schema are ruled out; a seed would rule out others that honour it.
            body["provider"] = json!({"require_parameters": true});
            body["seed"] = Value::Null;
        }
    }
    body
}

fn schema_format(call: &Call) -> Option<Value> {
    let (name, wanted) = call.schema()?;
    let fitted = if names::is_claude(call.model) { Some(schema::closed(wanted)?) } else { schema::strict(wanted) };
    let format = json!({"name": name, "strict": fitted.is_some(), "schema": fitted.as_ref().unwrap_or(wanted)});
    Some(json!({"type": "json_schema", "json_schema": format}))
}

fn message(message: &Message) -> Vec<Value> {
    match message {
        Message::User { text, images } if images.is_empty() => vec![json!({"role": "user", "content": text})],
        Message::User { text, images } => {
            let images = images.iter().map(|image| json!({"type": "image_url", "image_url": {"url": data_url(image)}}));
            let content: Value = [json!({"type": "text", "text": text})].into_iter().chain(images).collect();
            vec![json!({"role": "user", "content": content})]
        }
        Message::Assistant(reply) => {
            let mut message = reply.carry.clone().filter(Value::is_object).unwrap_or_default();
            message["role"] = "assistant".into();
            message["content"] = reply.text.as_str().into();
            if !reply.calls.is_empty() {
                message["tool_calls"] = reply.calls.iter().map(earlier_call).collect();
            }
            vec![message]
        }
        Message::Tools { results } => results
            .iter()
            .map(|result| json!({"role": "tool", "tool_call_id": result.call_id, "content": result.content}))
            .collect(),
    }
}

fn earlier_call(call: &ToolCall) -> Value {
    let function = json!({"name": call.name, "arguments": arguments_object(call).to_string()});
    json!({"id": call.id, "type": "function", "function": function})
}

pub fn read(body: &Value) -> Result<Answer, Fault> {
    let choice = &body["choices"][0];
    let (message, finish) = (&choice["message"], text(&choice["finish_reason"]));
    if !message.is_object() || finish == "error" {
        return Err(unreadable(body));
    }
    let content = match &message["content"] {
        Value::String(content) => content.clone(),
        parts => of_type(parts, "text").map(|part| text(&part["text"])).collect(),
    };
    let visible = after_thinking(&content);
    let refusal = text(&message["refusal"]);
    let stop = match (refusal, finish) {
        ("", "length") => Stop::CutOff,
        ("", finish) if finish != "content_filter" => Stop::Done,
        _ => Stop::Refused,
    };
    let words = if refusal.is_empty() { visible.unwrap_or(&content) } else { refusal };
    let reasoning = REASONING.into_iter().find(|key| !message[key].is_null() && message[key] != "");
    let reply = Reply {
        text: words.to_owned(),
        calls: function_calls(message),
        stop,
        usage: openai_usage(&body["usage"], "prompt_tokens", "completion_tokens"),
        carry: reasoning.map(|key| Map::from_iter([(key.to_owned(), message[key].clone())]).into()),
        ..Reply::default()
    };
    let hidden_tokens = count(&body["usage"]["completion_tokens_details"]["reasoning_tokens"]);
    Ok(Answer { reply, reasoned: reasoning.is_some() || visible.is_some() || hidden_tokens > 0 })
}
