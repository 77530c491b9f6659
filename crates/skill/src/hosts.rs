//! The agents that load skills: where each looks, and which keys each reads.

mod listing;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub(crate) use self::listing::CLAUDE_ENTRY_LIMIT;
pub use self::listing::{Cut, Listed, Listing};

/// An agent that loads skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Host {
    /// Anthropic's Claude Code.
    ClaudeCode,
    /// OpenAI's Codex.
    Codex,
    /// Cursor.
    Cursor,
    /// Google's Gemini CLI.
    Gemini,
    /// GitHub Copilot.
    Copilot,
    /// OpenClaw.
    OpenClaw,
    /// Windsurf.
    Windsurf,
    /// opencode.
    Opencode,
}

impl Host {
    /// Every host.
    pub const ALL: [Self; 8] = [
        Self::ClaudeCode,
        Self::Codex,
        Self::Cursor,
        Self::Gemini,
        Self::Copilot,
        Self::OpenClaw,
        Self::Windsurf,
        Self::Opencode,
    ];

    /// The spelling on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::ClaudeCode => "claude-code",
            Self::Codex => "codex",
            Self::Cursor => "cursor",
            Self::Gemini => "gemini",
            Self::Copilot => "copilot",
            Self::OpenClaw => "openclaw",
            Self::Windsurf => "windsurf",
            Self::Opencode => "opencode",
        }
    }

    /// The folders that it reads in a project. Skills are installed in the first.
    pub fn project_roots(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode => &[".claude/skills"],
            Self::Codex => &[".agents/skills", ".codex/skills"],
            Self::Cursor => &[".agents/skills", ".cursor/skills", ".claude/skills", ".codex/skills"],
            Self::Gemini => &[".agents/skills", ".gemini/skills"],
            Self::Copilot => &[".agents/skills", ".github/skills", ".claude/skills"],
            Self::OpenClaw => &[".agents/skills", "skills"],
            Self::Windsurf => &[".windsurf/skills"],
            Self::Opencode => &[".agents/skills", ".opencode/skills", ".claude/skills"],
        }
    }

    /// The folders that it reads in the user's home. Skills are installed in the first.
    pub fn user_roots(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode | Self::Codex | Self::Cursor | Self::Gemini => self.project_roots(),
            Self::Copilot => &[".agents/skills", ".copilot/skills", ".claude/skills"],
            Self::OpenClaw => &[".agents/skills", ".openclaw/skills"],
            Self::Windsurf => &[".codeium/windsurf/skills"],
            Self::Opencode => &[".agents/skills", ".config/opencode/skills", ".claude/skills"],
        }
    }

    /// The frontmatter keys that it reads beyond the specification's.
    pub(crate) fn own_keys(self) -> &'static [&'static str] {
        match self {
            Self::ClaudeCode => &[
                "when_to_use",
                "argument-hint",
                "arguments",
                "disable-model-invocation",
                "user-invocable",
                "disallowed-tools",
                "model",
                "effort",
                "context",
                "agent",
                "background",
                "hooks",
                "paths",
                "shell",
            ],
            Self::Cursor => &["paths", "globs", "disable-model-invocation"],
            Self::Copilot => &["argument-hint", "user-invocable", "disable-model-invocation", "context"],
            Self::OpenClaw => &[
                "homepage",
                "user-invocable",
                "disable-model-invocation",
                "command-dispatch",
                "command-tool",
                "command-arg-mode",
            ],
            Self::Codex | Self::Gemini | Self::Windsurf | Self::Opencode => &[],
        }
    }

    /// Every host's folders, once each: the project's and then the user's, whether or not they exist.
    pub fn all_roots(project: &Path, home: Option<&Path>) -> Vec<PathBuf> {
        let in_project = Self::ALL.iter().flat_map(|host| host.project_roots()).map(|root| project.join(root));
        let in_home = Self::ALL.iter().flat_map(|host| host.user_roots()).filter_map(|root| Some(home?.join(root)));
        let mut roots = Vec::new();
        for root in in_project.chain(in_home) {
            if !roots.contains(&root) {
                roots.push(root);
            }
        }
        roots
    }
}

impl fmt::Display for Host {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

impl FromStr for Host {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let id = match text {
            "claude" => "claude-code",
            "gemini-cli" => "gemini",
            other => other,
        };
        let found = Self::ALL.into_iter().find(|host| host.id() == id);
        found
            .ok_or_else(|| format!("`{text}` is not a known agent; choose from {}", Self::ALL.map(Self::id).join(", ")))
    }
}
