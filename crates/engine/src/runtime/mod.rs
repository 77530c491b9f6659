//! Answering a request with skills: the runtime behind `dojo run`.
//!
//! A [`Runtime`] shows a model the names and descriptions of its skills. The model loads those that it needs, reads
//! their files and runs their scripts, which a [`Toolkit`] confines. The [`Record`] that comes back is taken from what
//! the tools did. `examples/run_skill.rs` is a whole program.
//!
//! [`Benches`] gives the same tools to the episodes of `train`, `eval` and `test`.

mod adapt;
mod benches;
mod briefing;
mod contract;
mod desk;
mod folder;
mod interpreter;
mod permissions;
mod record;
mod session;
mod stall;
#[cfg(all(test, any(target_os = "linux", target_os = "macos")))]
mod tests;
mod toolkit;
mod workspace;

use std::path::PathBuf;
use std::sync::Arc;

use dojo_skill::Skill;

pub use adapt::adapt;
pub use benches::Benches;
pub(crate) use folder::Folder;
pub use record::{FileRead, Record, ScriptRun, Status, ToolError};
pub use session::Thread;
pub use toolkit::{Consent, Grant, Service, Toolkit};
pub(crate) use workspace::{INLINE_LIMIT, attachment, read_bounded};

use crate::calls::Actor;
use session::Session;

/// Why a run could not start. Nothing has been sent to the model.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// A chain names a skill that the runtime was not given.
    #[error("there is no skill `{0}`")]
    UnknownSkill(String),
    /// A schema is broken, or a skill's output cannot be the next one's input.
    #[error("{0}")]
    Contract(String),
    /// An attachment or a folder cannot be used.
    #[error("{}: {cause}", path.display())]
    File {
        /// Which one.
        path: PathBuf,
        /// Why not.
        cause: String,
    },
}

impl RunError {
    fn file(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }
}

/// What the user asks for.
#[derive(Clone, Debug, Default)]
pub struct Task {
    /// The request, or the answer to a skill's question.
    pub request: String,
    /// Files or folders to copy into the work folder. Short texts and pictures also go to the model.
    pub files: Vec<PathBuf>,
    /// Where scripts write. It is made if need be, and kept.
    pub work: PathBuf,
}

/// A library of skills, and the means to run their scripts.
pub struct Runtime {
    skills: Arc<[Skill]>,
    toolkit: Arc<Toolkit>,
}

impl Runtime {
    /// Only these skills can be loaded.
    pub fn new(skills: Vec<Skill>, toolkit: Arc<Toolkit>) -> Self {
        Self { skills: skills.into(), toolkit }
    }

    /// Runs a task in `thread`: [`Thread::default`] lets the model choose its skills, [`Thread::chain`] names them,
    /// and the thread of an earlier run carries that run on. Pass the model through [`adapt`] first.
    ///
    /// Once the model has been called there is always a record, even of an outage.
    pub async fn run(&self, agent: &Actor, task: &Task, thread: &mut Thread) -> Result<Record, RunError> {
        Ok(Session::open(self, task, thread)?.run(agent, thread).await)
    }
}
