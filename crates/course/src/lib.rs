//! Courses: scenarios, checks, mock worlds, datasets and the split.
#![deny(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod attachment;
mod check;
mod compiled;
mod course;
mod digest;
mod finding;
pub mod limits;
mod load;
mod scenario;
pub mod similarity;
mod snapshot;
mod split;
mod state;
mod template;
mod transcript;
mod world;

pub use attachment::{Attachment, Content, Image};
pub use check::{Check, CheckKind, CheckResult, PASS_MARK, Turn, Unit, score};
pub use compiled::{Pattern, Schema};
pub use course::Course;
pub use digest::digest;
pub use finding::{Finding, LoadError, Severity, nearest};
pub use load::{
    Checked, Contents, Files, MANIFEST, Row, Source, Summary, course_schema, is_valid_id, read_table, scenario_schema,
};
pub use scenario::{Fault, Kind, Reference, ReferenceCall, Scenario, Side, User};
pub use split::{MIN_SCENARIOS_TO_HOLD_OUT, split};
pub use state::Change;
pub use transcript::{CommandResult, Ending, Step, Transcript};
pub use world::{ToolDef, ToolOutcome, Toolbox, World};
