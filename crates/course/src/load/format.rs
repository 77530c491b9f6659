//! The keys of a course's files. The comments here are also the help that editors show.
//!
//! A field whose name starts with `_` is either only descriptive, or read separately from its own node.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::check::Turn;
use crate::compiled::Schema;
use crate::scenario::{Fault, Kind, Reference, Side};
use crate::world::declared::{Guard, Read, Write};

/// A Skill Dojo course.yaml.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CourseFile {
    /// Letters, digits, `-`, `_` and `.`.
    pub id: Option<String>,
    /// For people.
    pub name: Option<String>,
    /// What the course teaches.
    pub description: Option<String>,
    /// The agent's standing prompt. Default: the name and description.
    pub system: Option<String>,
    /// Shared by all scenarios.
    pub state: Map<String, Value>,
    /// `stripe` brings the built-in Stripe tools.
    pub services: Vec<String>,
    /// Added to every scenario's own.
    #[serde(rename = "assertions")]
    #[schemars(with = "Vec<Assertion>")]
    _assertions: IgnoredAny,
    /// Checks, or parts of checks, by name. An assertion uses one by giving its name, alone or under `use`.
    #[serde(rename = "checks")]
    #[schemars(with = "BTreeMap<String, Map<String, Value>>")]
    _checks: IgnoredAny,
    /// Mock tools.
    #[serde(rename = "tools")]
    #[schemars(with = "Vec<ToolEntry>")]
    _tools: IgnoredAny,
    /// Scenarios made from the rows of a file.
    #[serde(rename = "dataset")]
    #[schemars(with = "Vec<DatasetEntry>")]
    _dataset: IgnoredAny,
    /// Words that `dojo list` finds the course by.
    #[serde(rename = "tags")]
    #[schemars(with = "Value")]
    _tags: IgnoredAny,
    #[serde(rename = "author")]
    #[schemars(with = "Value")]
    _author: IgnoredAny,
    #[serde(rename = "version")]
    #[schemars(with = "Value")]
    _version: IgnoredAny,
    #[serde(rename = "levels")]
    #[schemars(with = "Value")]
    _levels: IgnoredAny,
    #[serde(rename = "scenario_count")]
    #[schemars(with = "Value")]
    _scenario_count: IgnoredAny,
    #[serde(rename = "scenarios_per_level")]
    #[schemars(with = "Value")]
    _scenarios_per_level: IgnoredAny,
}

/// A request for the agent, and the checks on what it did.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct ScenarioEntry {
    /// The same keys may also stand at the top of the scenario.
    pub meta: Option<Meta>,
    /// The user's first message.
    pub trigger: Option<String>,
    /// Tools act on it; where there are no tools, the agent is shown it.
    pub state: Map<String, Value>,
    /// Attachments, or the starting files of a `code` scenario.
    #[serde(rename = "files")]
    #[schemars(with = "Vec<FileEntry>")]
    _files: IgnoredAny,
    /// The user's later messages, or a simulated user.
    pub user: Option<UserEntry>,
    /// Tool calls that fail in this scenario.
    pub faults: Vec<Fault>,
    /// The checks.
    #[serde(rename = "assertions")]
    #[schemars(with = "Vec<Assertion>")]
    _assertions: IgnoredAny,
    /// A solution, which `dojo check` plays and scores.
    pub reference: Option<Reference>,
}

pub(super) const META_KEYS: &[&str] =
    &["id", "level", "type", "split", "description", "tags", "course", "estimated_duration", "depends_on"];

/// What a scenario is.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Meta {
    /// Unique in the course.
    pub id: Option<String>,
    /// From 1, the easiest.
    pub level: Option<u32>,
    /// What the agent is given to work with.
    #[serde(rename = "type")]
    pub kind: Option<Kind>,
    /// Pins the scenario to a side.
    pub split: Option<Side>,
    /// For people; the agent never sees it.
    pub description: Option<String>,
    #[serde(rename = "tags")]
    #[schemars(with = "Value")]
    _tags: IgnoredAny,
    #[serde(rename = "course")]
    #[schemars(with = "Value")]
    _course: IgnoredAny,
    #[serde(rename = "estimated_duration")]
    #[schemars(with = "Value")]
    _estimated_duration: IgnoredAny,
    #[serde(rename = "depends_on")]
    #[schemars(with = "Value")]
    _depends_on: IgnoredAny,
}

pub(super) const ASSERTION_KEYS: &[&str] = &["type", "description", "lesson", "weight", "required", "turn"];

/// A check.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Assertion {
    /// What it checks, in your words.
    pub description: Option<String>,
    /// The general rule that a failure teaches, worded for a skill.
    pub lesson: Option<String>,
    /// Its share of the score; 0 leaves it out.
    pub weight: Option<f64>,
    /// Failing it makes the scenario's score 0.
    pub required: bool,
    /// The one reply of a conversation to read: its number, or `last`.
    #[schemars(with = "Option<String>")]
    pub turn: Option<Turn>,
}

/// The user's side of a conversation.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct UserEntry {
    /// Scripted messages, one after each of the agent's replies.
    pub turns: Vec<String>,
    /// What a simulated user wants.
    pub goal: Option<String>,
    /// What a simulated user tells only when asked: a list, or a map.
    pub facts: Value,
    /// The most messages that a simulated user sends, the trigger included.
    pub max_turns: Option<u32>,
}

/// A file or folder of the course, or a text written in place.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FileEntry {
    /// The name that the agent sees, and by default also where the file is.
    pub path: String,
    /// Where the file or folder is.
    pub from: Option<String>,
    /// The file's text.
    pub content: Option<String>,
    /// Put in the workspace only after the agent has finished, for the commands that check its work.
    #[serde(default)]
    pub hidden: bool,
}

/// A mock tool, or a file to import tools from.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ToolEntry {
    /// Letters, digits, `_` and `-`.
    pub name: Option<String>,
    /// What the agent is told about it.
    pub description: Option<String>,
    /// The JSON Schema of its arguments.
    pub parameters: Option<Schema>,
    /// Look-ups in the state, by name.
    #[serde(deserialize_with = "in_order")]
    #[schemars(with = "BTreeMap<String, Read>")]
    pub reads: Vec<(String, Read)>,
    /// Reasons to refuse a call.
    pub guards: Vec<Guard>,
    /// Changes to the state.
    pub writes: Vec<Write>,
    /// The result.
    pub returns: Option<Value>,
    /// Calls that fail in every scenario.
    pub faults: Vec<Fault>,
    /// An OpenAPI file, or the result of an MCP `tools/list`.
    pub import: Option<String>,
    /// Import only these tools.
    pub only: Vec<String>,
}

/// A file with one scenario for each row.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DatasetEntry {
    /// A .csv, .tsv, .jsonl or .xlsx file.
    pub file: String,
    /// The sheet of an xlsx file.
    pub sheet: Option<String>,
    /// A scenario whose texts may name columns: `{{ ticket_text }}`.
    #[serde(rename = "template")]
    #[schemars(with = "Map<String, Value>")]
    _template: IgnoredAny,
}

/// A map's entries in the order written, since a read may use those before it.
fn in_order<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, Read)>, D::Error> {
    struct Entries;
    impl<'de> serde::de::Visitor<'de> for Entries {
        type Value = Vec<(String, Read)>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: serde::de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries)
}
