//! What a run did, as its tools saw it.

use dojo_sandbox::{Confinement, Ending};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::feedback::Report;

/// The account of one run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// How it ended.
    pub status: Status,
    /// The model's answer or question. For [`Status::InvalidOutput`], the error object.
    pub answer: String,
    /// The answer as JSON, where the skill declares an output schema.
    pub output: Option<Value>,
    /// Why the run is [`Status::Unfinished`] or [`Status::Failed`].
    pub error: Option<String>,
    /// In the order of loading.
    pub skills_loaded: Vec<String>,
    /// The files that the model read.
    pub files_read: Vec<FileRead>,
    /// The scripts and commands that were started.
    pub scripts_run: Vec<ScriptRun>,
    /// The files of the work folder that are new or changed.
    pub files_written: Vec<String>,
    /// The tools of granted services that were called.
    pub services_called: Vec<String>,
    /// The calls that failed or were refused.
    pub tool_errors: Vec<ToolError>,
    /// What the model reported about its skills, with personal details masked.
    pub feedback: Vec<Report>,
    /// What the scripts ran under, if any ran.
    pub sandbox: Option<Confinement>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The model answered.
    #[default]
    Answered,
    /// It waits for the user's answer to a question.
    Question,
    /// Twice, its answer did not fit the skill's output schema.
    InvalidOutput,
    /// It refused, was cut off, kept repeating a call or ran out of turns.
    Unfinished,
    /// The model could not be reached, or a script could not be confined.
    Failed,
}

impl Status {
    /// The status's name in output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answered => "answered",
            Self::Question => "question",
            Self::InvalidOutput => "invalid-output",
            Self::Unfinished => "unfinished",
            Self::Failed => "failed",
        }
    }
}

/// A file that the model read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileRead {
    /// The skill that it belongs to, or `None` for the work folder.
    pub skill: Option<String>,
    /// Its path there.
    pub path: String,
}

/// A script or a shell command that was started.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScriptRun {
    /// The skill whose permissions it ran with.
    pub skill: Option<String>,
    /// The script and its arguments, or the shell command.
    pub command: String,
    /// How it ended.
    pub ending: Ending,
}

/// A call that failed or was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToolError {
    /// The tool that the model asked for.
    pub tool: String,
    /// What the model was told.
    pub message: String,
}
