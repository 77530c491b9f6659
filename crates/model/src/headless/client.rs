//! How a kind of agent is started, and how its output is read.

use std::io;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::{AgentProgram, Installation, SkillCard};
use crate::fault::{Fault, Kind};
use crate::{Reply, Request};

/// What differs between agents.
pub trait Client: Sync {
    /// Whether its calls come out of a subscription, and so cost nothing more.
    fn on_subscription(&self, program: &AgentProgram) -> bool;

    /// Writes the job's files, adds to the command, and returns what goes on standard input.
    fn prepare(&self, job: &Job, launch: &Launch, command: &mut Command) -> io::Result<String>;

    /// What one line of its output means.
    fn read(&self, line: &Value) -> Vec<Event>;
}

pub struct Job<'a> {
    pub model: &'a str,
    pub request: &'a Request,
    /// With skills, the agent runs as its user would run it, and not as a bare model.
    pub skills: Option<&'a [SkillCard]>,
}

pub struct Launch<'a> {
    pub installation: &'a Installation,
    /// A private folder for the agent's settings. It holds `work`.
    pub scratch: &'a Path,
    /// The agent's working folder.
    pub work: &'a Path,
    /// The program and arguments of the MCP server with the job's tools, if it has any.
    pub tool_server: Option<(&'a str, &'a [String])>,
}

pub enum Event {
    Said(String),
    /// It used a tool of its own. For a skill's loading, the words hold `NAME/SKILL.md`.
    Acted(String),
    /// Its turn is over. A reply with no text means what it has said.
    Ended(Result<Reply, Fault>),
}

/// Sorts an agent's account of a failed call. `status` is that of the API's reply, where there was one.
pub fn reported_fault(status: Option<u16>, words: &str, login_advice: &str) -> Fault {
    let fault = Fault::new(Kind::Transient, words);
    let limit_words = ["usage limit", "hit your", "limit reached", "out of extra usage", "out of credits"];
    if fault.mentions(&limit_words) && !fault.mentions(&["not your usage limit", "rate limit reached"]) {
        Fault { kind: Kind::UsageLimit, ..fault }
    } else if status == Some(401) || fault.mentions(&["not logged in", "/login", "log in again", "sign in again"]) {
        Fault::new(Kind::Fatal, format!("{login_advice} ({words})"))
    } else if fault.mentions(&["too long", "context window"]) {
        Fault { kind: Kind::Rejected, ..fault }
    } else {
        let sorted = Fault::from_reply(status.unwrap_or(500), &Default::default(), &words.into());
        Fault { kind: sorted.kind, ..fault }
    }
}
