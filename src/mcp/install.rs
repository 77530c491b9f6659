//! Where each agent lists its MCP servers, and in what form.

mod edit;

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, bail};
use dojo_skill::hosts::Host;
use serde_json::{Value, json};

use self::edit::Entry;
use crate::settings::Settings;

const SERVER: &str = "dojo";

/// Whose configuration is changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    User,
    Project,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Add,
    Remove,
}

/// What is to be done to each agent's configuration.
pub struct Edit<'a> {
    pub action: Action,
    pub scope: Scope,
    /// The path of this binary.
    pub program: &'a str,
    /// Whether to go ahead where another server is called `dojo`.
    pub force: bool,
}

/// One agent's configuration with the server added or removed, not yet written.
pub struct Change {
    pub path: PathBuf,
    /// `None` if there is nothing to change.
    pub text: Option<String>,
}

/// The agents that have settings in the user's home.
pub fn present(settings: &Settings) -> Vec<Host> {
    let has_file = |host| file(settings, host, Scope::User).is_ok_and(|file| file.exists());
    Host::ALL.into_iter().filter(|host| folder(settings, *host).is_dir() || has_file(*host)).collect()
}

/// Reads the agent's configuration and adds or removes `program mcp`.
pub fn plan(settings: &Settings, host: Host, edit: &Edit) -> anyhow::Result<Change> {
    let Edit { action, scope, program, force } = *edit;
    let path = file(settings, host, scope)?;
    let before = match fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.with_context(|| format!("cannot read {} as UTF-8 text", path.display()))?,
    };
    let (table, fields) = form(host, scope, program);
    let entry = Entry { keys: [table, &[SERVER]].concat(), fields, force };
    let (mark, body) = before.split_at(if before.starts_with('\u{feff}') { 3 } else { 0 });
    let edited = match (action, host) {
        (Action::Add, Host::Codex) => entry.add_to_toml(body),
        (Action::Add, _) => entry.add_to_json(body),
        (Action::Remove, Host::Codex) => entry.remove_from_toml(body),
        (Action::Remove, _) => entry.remove_from_json(body),
    };
    let edited = edited.with_context(|| format!("nothing was changed, because of {}", path.display()))?;
    Ok(Change { path, text: edited.map(|body| format!("{mark}{body}")) })
}

/// The folder that a variable of the user's moves an agent's settings to.
fn moved(settings: &Settings, variable: &str) -> Option<PathBuf> {
    settings.environment().get(variable).filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

fn folder(settings: &Settings, host: Host) -> PathBuf {
    let home = |name| settings.user_home().join(name);
    match host {
        Host::ClaudeCode => moved(settings, "CLAUDE_CONFIG_DIR").unwrap_or_else(|| home(".claude")),
        Host::Codex => moved(settings, "CODEX_HOME").unwrap_or_else(|| home(".codex")),
        Host::Cursor => home(".cursor"),
        Host::Gemini => home(".gemini"),
        Host::Copilot => home(".copilot"),
        Host::OpenClaw => home(".openclaw"),
        Host::Windsurf => home(".codeium/windsurf"),
        Host::Opencode => moved(settings, "XDG_CONFIG_HOME").unwrap_or_else(|| home(".config")).join("opencode"),
    }
}

fn file(settings: &Settings, host: Host, scope: Scope) -> anyhow::Result<PathBuf> {
    let (of_user, of_project) = match host {
        Host::ClaudeCode => (".claude.json", Some(".mcp.json")),
        Host::Codex => ("config.toml", Some(".codex/config.toml")),
        Host::Cursor => ("mcp.json", Some(".cursor/mcp.json")),
        Host::Gemini => ("settings.json", Some(".gemini/settings.json")),
        Host::Copilot => ("mcp-config.json", Some(".vscode/mcp.json")),
        Host::OpenClaw => ("openclaw.json", None),
        Host::Windsurf => ("mcp_config.json", None),
        Host::Opencode => ("opencode.json", Some("opencode.json")),
    };
    let path = match (scope, of_project) {
        (Scope::Project, None) => bail!("{host} has no settings in a project. Leave out --project"),
        (Scope::Project, Some(name)) => settings.project().join(name),
        (Scope::User, _) if host == Host::ClaudeCode => {
            moved(settings, "CLAUDE_CONFIG_DIR").as_deref().unwrap_or(settings.user_home()).join(of_user)
        }
        (Scope::User, _) => folder(settings, host).join(of_user),
    };
    let with_comments = path.with_extension("jsonc");
    Ok(if host == Host::Opencode && with_comments.exists() { with_comments } else { path })
}

/// The keys of the table of servers, and our entry in it.
fn form(host: Host, scope: Scope, program: &str) -> (&'static [&'static str], Value) {
    let plain = json!({"command": program, "args": ["mcp"]});
    match (host, scope) {
        (Host::ClaudeCode | Host::Cursor | Host::Gemini | Host::Windsurf, _) => (&["mcpServers"], plain),
        (Host::Codex, _) => (&["mcp_servers"], plain),
        (Host::OpenClaw, _) => (&["mcp", "servers"], plain),
        (Host::Opencode, _) => (&["mcp"], json!({"type": "local", "command": [program, "mcp"]})),
        (Host::Copilot, Scope::Project) => {
            (&["servers"], json!({"type": "stdio", "command": program, "args": ["mcp"]}))
        }
        (Host::Copilot, Scope::User) => {
            (&["mcpServers"], json!({"type": "local", "command": program, "args": ["mcp"], "tools": ["*"]}))
        }
    }
}
