//! `claude -p`.

use std::process::{Command, Stdio};
use std::{fs, io};

use serde_json::{Map, Value, json};

use super::bridge::SERVER;
use super::client::{Client, Event, Job, Launch, reported_fault};
use super::{AgentProgram, prompt};
use crate::fault::{Fault, Kind};
use crate::wire::{anthropic, list, text};
use crate::{Reply, Stop, Usage};

/// With `-p`, these win over a subscription.
const KEYS: [&str; 2] = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];
/// Set by a Claude Code that runs us as its MCP server, for its own session.
const PARENT_SESSION: [&str; 4] =
    ["CLAUDECODE", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_SESSION_ID", "CLAUDE_PROJECT_DIR"];
/// The only settings of the user's that are kept: how to log in, and which model to use.
const KEPT_SETTINGS: [&str; 5] = ["env", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "model"];
const ENVIRONMENT: [(&str, &str); 10] = [
    ("CLAUDE_CODE_DISABLE_BUNDLED_SKILLS", "1"),
    ("CLAUDE_CODE_DISABLE_CLAUDE_MDS", "1"),
    ("CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1"),
    ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
    // Otherwise `@path` in a scenario reads that file of the user's into the prompt.
    ("CLAUDE_CODE_DISABLE_FILE_MENTIONS", "1"),
    ("CLAUDE_CODE_DISABLE_ATTACHMENTS", "1"),
    // A refusal is a result, and another model's answer is not this one's.
    ("CLAUDE_CODE_DISABLE_REFUSAL_RETRY", "1"),
    ("CLAUDE_CODE_DISABLE_REFUSAL_FALLBACK", "1"),
    ("CLAUDE_CODE_MAX_RETRIES", "2"),
    ("ENABLE_TOOL_SEARCH", "false"),
];

pub struct ClaudeCode;

impl Client for ClaudeCode {
    fn on_subscription(&self, program: &AgentProgram) -> bool {
        let settings = kept_settings(program);
        let is_set = |name: &str| program.var(name).is_some() || !settings["env"][name].is_null();
        let clouds = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
        let keyed_in_settings =
            KEYS.iter().any(|key| !settings["env"][key].is_null()) || !settings["apiKeyHelper"].is_null();
        if keyed_in_settings || clouds.into_iter().any(is_set) {
            return false;
        }
        !KEYS.into_iter().any(is_set) || logged_in_without_keys(program)
    }

    fn prepare(&self, job: &Job, launch: &Launch, command: &mut Command) -> io::Result<String> {
        let file = |name: &str, content: String| {
            fs::write(launch.scratch.join(name), content).map(|()| launch.scratch.join(name))
        };
        let program = &launch.installation.program;
        if launch.installation.on_subscription() {
            drop_keys(program, command);
        }
        PARENT_SESSION.iter().fold(&mut *command, Command::env_remove).envs(ENVIRONMENT);
        command.args(["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"]);
        command.args(["--setting-sources", "project", "--strict-mcp-config", "--no-session-persistence"]);
        command.args(["--permission-prompts", "none"]);
        command.arg("--settings").arg(file("settings.json", kept_settings(program).to_string())?);
        command.args((!job.model.is_empty()).then(|| format!("--model={}", job.model)));
        if let Some(skills) = job.skills {
            skills.iter().try_for_each(|skill| skill.install(&launch.work.join(".claude/skills")))?;
            command.args(["--tools", "Skill,Read,Glob,Grep", "--allowedTools", "Skill"]);
            // The list of skills is itself an attachment.
            command.env_remove("CLAUDE_CODE_DISABLE_ATTACHMENTS");
        } else {
            let schema =
                job.request.schema.as_ref().map(|wanted| &wanted.schema).filter(|schema| schema["type"] == "object");
            command.env("CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO", "1").args(["--disable-slash-commands", "--tools", ""]);
            command.arg("--system-prompt-file").arg(file("system.md", prompt::system(job.request, schema.is_some()))?);
            if let Some(mut schema) = schema.and_then(Value::as_object).cloned() {
                // Its validator knows only one draft by name.
                schema.remove("$schema");
                command.arg("--json-schema").arg(Value::from(schema).to_string());
            }
        }
        if let Some((relay, args)) = launch.tool_server {
            let servers = json!({"mcpServers": {SERVER: {"command": relay, "args": args}}});
            command.arg("--mcp-config").arg(file("mcp.json", servers.to_string())?);
            command.arg("--allowedTools").arg(format!("mcp__{SERVER}"));
        }
        let words = prompt::text(job.request);
        // A prompt that starts with a slash would be run as a command.
        let words = json!({"type": "text", "text": if words.starts_with('/') { format!(" {words}") } else { words }});
        let content: Value = prompt::images(job.request).map(anthropic::image_block).chain([words]).collect();
        Ok(format!("{}\n", json!({"type": "user", "message": {"role": "user", "content": content}})))
    }

    fn read(&self, line: &Value) -> Vec<Event> {
        let block = |block: &Value| match (text(&block["type"]), text(&block["name"])) {
            ("text", _) => Some(Event::Said(text(&block["text"]).to_owned())),
            ("tool_use", "Skill") => Some(Event::Acted(format!("{}/SKILL.md", text(&block["input"]["skill"])))),
            ("tool_use", "Read") => Some(Event::Acted(text(&block["input"]["file_path"]).to_owned())),
            ("tool_use", name) => Some(Event::Acted(name.to_owned())),
            _ => None,
        };
        let without_tools =
            list(&line["mcp_servers"]).iter().any(|server| server["name"] == SERVER && server["status"] == "failed");
        match text(&line["type"]) {
            "system" if without_tools => {
                vec![Event::Ended(Err(Fault::new(Kind::Transient, "it could not load the tools")))]
            }
            // Claude Code words its own errors as messages from a `<synthetic>` model.
            "assistant" if line["message"]["model"] != "<synthetic>" => {
                list(&line["message"]["content"]).iter().filter_map(block).collect()
            }
            "result" => vec![Event::Ended(ending(line))],
            _ => Vec::new(),
        }
    }
}

fn ending(result: &Value) -> Result<Reply, Fault> {
    let stop = match text(&result["stop_reason"]) {
        "refusal" => Stop::Refused,
        "max_tokens" => Stop::CutOff,
        _ if result["is_error"] != true => Stop::Done,
        _ => {
            let words =
                [&result["result"], &result["errors"][0], &result["subtype"]].into_iter().find_map(Value::as_str);
            let status = result["api_error_status"].as_u64().and_then(|status| status.try_into().ok());
            return Err(reported_fault(
                status,
                words.unwrap_or_default(),
                "Claude Code is not logged in; run `claude auth login`",
            ));
        }
    };
    let structured = Some(&result["structured_output"]).filter(|value| !value.is_null());
    let usage = Usage { cost: result["total_cost_usd"].as_f64(), ..anthropic::usage(&result["usage"]) };
    Ok(Reply { stop, usage, ..Reply::text(structured.map(Value::to_string).unwrap_or_default()) })
}

fn kept_settings(program: &AgentProgram) -> Value {
    let text =
        fs::read_to_string(program.folder("CLAUDE_CONFIG_DIR", ".claude").join("settings.json")).unwrap_or_default();
    let mut settings: Map<String, Value> =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    settings.retain(|key, _| KEPT_SETTINGS.contains(&key.as_str()));
    if let Some(Value::Object(variables)) = settings.get_mut("env") {
        // They would win over ours.
        variables.retain(|name, _| ENVIRONMENT.iter().all(|(ours, _)| ours != name));
    }
    settings.into()
}

/// An address that came with a key goes with it, or the subscription's token would be sent there.
fn drop_keys(program: &AgentProgram, command: &mut Command) {
    if KEYS.iter().any(|key| program.var(key).is_some()) {
        KEYS.iter().fold(command, Command::env_remove).env_remove("ANTHROPIC_BASE_URL");
    }
}

fn logged_in_without_keys(program: &AgentProgram) -> bool {
    let mut command = program.command();
    drop_keys(program, &mut command);
    // Away from the project, whose settings are not to be read.
    command.args(["auth", "status"]).current_dir(&program.user_home).stdin(Stdio::null());
    let status = command.output().ok().and_then(|output| serde_json::from_slice::<Value>(&output.stdout).ok());
    status.is_some_and(|status| status["loggedIn"] == true)
}
