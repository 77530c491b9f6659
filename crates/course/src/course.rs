//! A course, resolved and ready to run.

use serde::{Deserialize, Serialize};

use crate::digest::digest;
use crate::scenario::Scenario;
use crate::snapshot::Snapshot;
use crate::world::{Toolbox, World};

/// Everything that a run needs from a course. Its JSON form is a snapshot that depends on no file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "Snapshot", try_from = "Snapshot")]
pub struct Course {
    /// Safe as a folder's name.
    pub id: String,
    /// For people.
    pub name: String,
    /// What the course teaches.
    pub description: String,
    /// The agent's standing prompt.
    pub system: String,
    /// By level, then in the order of the files.
    pub scenarios: Vec<Scenario>,
    /// The mock tools.
    pub tools: Toolbox,
}

impl Course {
    /// Changes whenever anything that a run depends on does.
    pub fn hash(&self) -> String {
        digest(&serde_json::to_vec(self).expect("a course has only text as map keys"))
    }

    /// A fresh world for one rollout of `scenario`.
    pub fn world(&self, scenario: &Scenario) -> World {
        World::new(&self.tools, scenario)
    }
}
