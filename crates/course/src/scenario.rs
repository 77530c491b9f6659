//! One task for the agent, and how it is checked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::attachment::{Attachment, Content, Image};
use crate::check::{Check, CheckKind};
use crate::digest::digest;
use crate::state::merge;

/// A task, the world that it starts in, and its checks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Scenario {
    /// Unique in its course.
    pub id: String,
    /// From 1, the easiest.
    pub level: u32,
    /// For people; the agent never sees it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// What the agent is given to work with.
    pub kind: Kind,
    /// The side that its author chose for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pinned: Option<Side>,
    /// The user's request.
    pub trigger: String,
    /// Its own checks, then the course's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<Check>,
    /// A known solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reference: Option<Reference>,
    /// Who speaks after the trigger.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user: Option<User>,
    /// Its own state, which [`Scenario::initial_state`] lays over the course's.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub state: Map<String, Value>,
    /// The course's state.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub shared_state: Arc<Map<String, Value>>,
    /// Attachments, or the starting files of a `code` scenario.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub files: Vec<Attachment>,
    /// Files that only the commands of its checks get, once the agent has finished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden_files: Vec<Attachment>,
    /// Whether the agent is offered the course's mock tools.
    pub has_tools: bool,
    /// Failures scripted for this scenario alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Fault>,
}

/// What the agent is given to work with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One reply, with no tools.
    #[default]
    Output,
    /// The course's mock tools.
    Tool,
    /// Several turns with a user, and the course's tools if it has any.
    Conversation,
    /// A folder of files and a shell, in the sandbox.
    Code,
}

/// The user's side of a conversation, after the trigger.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum User {
    /// These messages, one after each of the agent's replies.
    Scripted(Vec<String>),
    /// A model plays the user.
    Simulated {
        /// What the user wants.
        goal: String,
        /// What the user knows, and tells only when asked.
        facts: Vec<String>,
        /// The most messages that the user sends, the trigger included.
        max_turns: u32,
    },
}

/// Calls and a reply that solve a scenario.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Reference {
    /// The final answer.
    pub reply: String,
    /// The tool calls, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<ReferenceCall>,
    /// In a conversation, the answers before the final one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier_replies: Vec<String>,
    /// In a `code` scenario, the files that the solution writes, by path.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
}

/// One call of a reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReferenceCall {
    /// The tool's name.
    pub tool: String,
    /// Its arguments.
    #[serde(default = "no_arguments")]
    pub arguments: Value,
}

fn no_arguments() -> Value {
    Value::Object(Map::new())
}

/// A side of the split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The skill is learned from it.
    Practice,
    /// Only the final test uses it.
    Test,
}

/// Calls that fail whatever their arguments, as a real service sometimes does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fault {
    /// The tool that fails. Leave it out inside that tool's own definition.
    #[serde(default)]
    pub tool: String,
    /// What the agent is told.
    pub error: String,
    /// How many calls fail.
    #[serde(default = "once")]
    pub times: u32,
    /// How many calls work before the first that fails.
    #[serde(default)]
    pub after: u32,
    /// The call takes effect all the same, as when only the answer is lost.
    #[serde(default)]
    pub applied: bool,
}

fn once() -> u32 {
    1
}

impl Scenario {
    /// The first user message: the trigger, any text attachments, and the state if no tool can show it.
    pub fn opening(&self) -> String {
        let attached = self.files.iter().filter(|_| self.kind != Kind::Code);
        let mut extras: Vec<String> = attached
            .filter_map(|file| Some(format!("<file name={:?}>\n{}\n</file>", file.path, file.text()?.trim_end())))
            .collect();
        if !(self.has_tools || self.state.is_empty() && self.shared_state.is_empty()) {
            extras.push(format!("<context>\n{:#}\n</context>", self.initial_state()));
        }
        match extras.as_slice() {
            [] => self.trigger.clone(),
            extras => format!("{}\n\n{}", self.trigger.trim_end(), extras.join("\n\n")),
        }
    }

    /// The pictures that go with the first message.
    pub fn images(&self) -> Vec<Image> {
        let image = |file: &Attachment| match &*file.content {
            Content::Image(image) if self.kind != Kind::Code => Some(image.clone()),
            _ => None,
        };
        self.files.iter().filter_map(image).collect()
    }

    /// The course's state with the scenario's own laid over it.
    pub fn initial_state(&self) -> Value {
        let mut state = Value::Object(Map::clone(&self.shared_state));
        merge(&mut state, Value::Object(self.state.clone()));
        state
    }

    /// Identifies the task whatever its id, checks, letter case and spacing, and whatever the course shares.
    pub fn fingerprint(&self) -> String {
        let mut task = self.task().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        task.extend(self.files.iter().filter(|file| file.text().is_none()).map(|file| file.content.stored()));
        digest(task.as_bytes())
    }

    /// All the text that sets this task apart from the others of its course.
    pub(crate) fn task(&self) -> String {
        let mut parts = vec![self.trigger.as_str()];
        let mut state = Value::Object(self.state.clone());
        state.sort_all_objects();
        let state = if self.state.is_empty() { String::new() } else { state.to_string() };
        parts.push(&state);
        parts.extend(self.files.iter().filter_map(Attachment::text));
        match &self.user {
            Some(User::Scripted(turns)) => parts.extend(turns.iter().map(String::as_str)),
            Some(User::Simulated { goal, facts, .. }) => {
                parts.extend([goal].into_iter().chain(facts).map(String::as_str));
            }
            None => {}
        }
        parts.join("\n")
    }

    /// The files to read into [`Transcript::files`](crate::Transcript::files) once the agent has finished.
    pub fn checked_files(&self) -> BTreeSet<&str> {
        let paths = self.checks.iter().flat_map(|check| check.kind.parts()).filter_map(|kind| match kind {
            CheckKind::FileContent { path, .. } => Some(path.as_str()),
            _ => None,
        });
        paths.collect()
    }

    /// The shell commands to run for [`Transcript::commands`](crate::Transcript::commands) once the files have been
    /// read: each once, in order, with its time limit in seconds.
    pub fn checked_commands(&self) -> Vec<(&str, u32)> {
        let mut seen = BTreeSet::new();
        let commands = self.checks.iter().filter_map(|check| match &check.kind {
            CheckKind::CommandResult { run, timeout, .. } => Some((run.as_str(), *timeout)),
            _ => None,
        });
        commands.filter(|(run, _)| seen.insert(*run)).collect()
    }
}
