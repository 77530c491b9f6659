//! `codex exec`.
//!
//! No flag keeps the user's `AGENTS.md` out, so each process gets a `CODEX_HOME` of its own, with a link to the
//! user's login. Codex rewrites that file in place, so a refreshed token reaches the user's copy.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::bridge::SERVER;
use super::client::{Client, Event, Job, Launch, reported_fault};
use super::{AgentProgram, prompt};
use crate::fault::Fault;
use crate::wire::{count, text};
use crate::{Reply, Usage, schema};

/// The only settings of the user's that are kept: where the model is, and which one to use.
const KEPT_SETTINGS: [&str; 7] = [
    "model",
    "model_provider",
    "model_providers",
    "model_reasoning_effort",
    "openai_base_url",
    "chatgpt_base_url",
    "forced_chatgpt_workspace_id",
];
const LOGIN_ADVICE: &str = "Codex is not logged in, or keeps its login in the system's keyring; \
set `cli_auth_credentials_store = \"file\"` in its config.toml and run `codex login`";

pub struct Codex;

impl Client for Codex {
    fn on_subscription(&self, program: &AgentProgram) -> bool {
        let login = fs::read(login_file(program)).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        let at_openai = kept_settings(program).get("model_provider").is_none_or(|name| name.as_str() == Some("openai"));
        at_openai && login.is_some_and(|login| login["tokens"].is_object())
    }

    fn prepare(&self, job: &Job, launch: &Launch, command: &mut Command) -> io::Result<String> {
        let program = &launch.installation.program;
        let home = launch.scratch.join("codex");
        let file = |name: &str, content: &[u8]| fs::write(home.join(name), content).map(|()| home.join(name));
        fs::create_dir(&home)?;
        if login_file(program).exists() {
            link(&login_file(program), &home.join("auth.json"))?;
        }
        if launch.installation.on_subscription() {
            command.env_remove("CODEX_API_KEY");
        }
        command.env("CODEX_HOME", &home);
        command.args(["exec", "-", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only"]);
        command.args((!job.model.is_empty()).then(|| format!("--model={}", job.model)));

        let mut settings = kept_settings(program);
        settings.extend(include_str!("codex.toml").parse::<toml::Table>().expect("the built-in settings are valid"));
        let mut settings = json!(settings);
        settings["skills"]["config"] =
            users_skills(program).map(|path| json!({"path": path, "enabled": false})).collect();
        if let Some(skills) = job.skills {
            skills.iter().try_for_each(|skill| skill.install(&launch.work.join(".agents/skills")))?;
        } else {
            let schema = job.request.schema.as_ref().and_then(|wanted| schema::strict(&wanted.schema));
            let system = file("system.md", prompt::system(job.request, schema.is_some()).as_bytes())?;
            settings["model_instructions_file"] = system.to_string_lossy().into();
            settings["include_environment_context"] = false.into();
            settings["include_permissions_instructions"] = false.into();
            settings["skills"]["include_instructions"] = false.into();
            settings["features"]["shell_tool"] = false.into();
            if let Some(schema) = schema {
                command.arg("--output-schema").arg(file("schema.json", schema.to_string().as_bytes())?);
            }
        }
        if let Some((relay, args)) = launch.tool_server {
            settings["mcp_servers"][SERVER] = json!({
                "command": relay,
                "args": args,
                "required": true,
                // Without this a call is cancelled, and the run still succeeds.
                "default_tools_approval_mode": "approve",
                // Offered up front, as an API would, and not behind a search or a script.
                "omit_tools_from": ["deferred", "code_mode"],
                "tool_timeout_sec": 86_400,
            });
        }
        file("config.toml", toml::to_string(&settings).map_err(io::Error::other)?.as_bytes())?;
        for (index, image) in prompt::images(job.request).enumerate() {
            let name = format!("image-{index}.{}", crate::slug(image.media_type.trim_start_matches("image/")));
            command.arg("--image").arg(file(&name, &BASE64_STANDARD.decode(&image.base64).map_err(io::Error::other)?)?);
        }
        Ok(prompt::text(job.request))
    }

    fn read(&self, line: &Value) -> Vec<Event> {
        let item = &line["item"];
        let event = match (text(&line["type"]), text(&item["type"])) {
            ("item.completed", "agent_message") => Event::Said(text(&item["text"]).to_owned()),
            // There is no event for a skill: Codex loads one by reading its file.
            ("item.started", "command_execution") => Event::Acted(text(&item["command"]).to_owned()),
            ("turn.completed", _) => Event::Ended(Ok(Reply { usage: usage(&line["usage"]), ..Reply::default() })),
            ("turn.failed", _) => Event::Ended(Err(fault(text(&line["error"]["message"])))),
            _ => return Vec::new(),
        };
        vec![event]
    }
}

fn usage(usage: &Value) -> Usage {
    Usage {
        input: count(&usage["input_tokens"]),
        cache_read: count(&usage["cached_input_tokens"]),
        cache_write: count(&usage["cache_write_input_tokens"]),
        output: count(&usage["output_tokens"]),
        cost: None,
    }
}

/// The API's status comes only inside the words, as in "unexpected status 401" or `"status":400`.
fn fault(words: &str) -> Fault {
    let after = words.split_once("status").map(|(_, rest)| rest.trim_start_matches([' ', ':', '"']));
    let status = after.and_then(|rest| rest.get(..3)?.parse().ok());
    reported_fault(status.or(words.contains("invalid_request_error").then_some(400)), words, LOGIN_ADVICE)
}

fn login_file(program: &AgentProgram) -> PathBuf {
    program.folder("CODEX_HOME", ".codex").join("auth.json")
}

fn kept_settings(program: &AgentProgram) -> toml::Table {
    let text = fs::read_to_string(program.folder("CODEX_HOME", ".codex").join("config.toml")).unwrap_or_default();
    let mut settings: toml::Table = text.parse().unwrap_or_default();
    settings.retain(|key, _| KEPT_SETTINGS.contains(&key));
    settings
}

/// The skills that Codex finds whatever `CODEX_HOME` is, to the depth that it looks.
fn users_skills(program: &AgentProgram) -> impl Iterator<Item = String> {
    let files =
        WalkDir::new(program.user_home.join(".agents/skills")).follow_links(true).max_depth(7).into_iter().flatten();
    files.filter(|file| file.file_name() == "SKILL.md").map(|file| file.path().to_string_lossy().into_owned())
}

#[cfg(unix)]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(std::path::absolute(original)?, link)
}

/// A symbolic link needs a privilege here.
#[cfg(not(unix))]
fn link(original: &Path, link: &Path) -> io::Result<()> {
    fs::hard_link(original, link)
}
