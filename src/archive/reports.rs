//! The stored results that are put together here, and not by the engine.

use std::path::PathBuf;

use dojo_engine::calls::Tally;
use dojo_engine::generate::Account;
use dojo_engine::regression::{SkillResult, Verdict};
use dojo_engine::runtime::Record;
use serde::{Deserialize, Serialize};

/// What `generate --json` prints, and what the run stores.
#[derive(Serialize, Deserialize)]
pub struct GenerateReport {
    pub run: String,
    pub courses: Vec<Saved>,
    pub failed: Vec<Failed>,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The course's folder.
    pub path: PathBuf,
    /// The folder of the scenarios that this run wrote.
    pub scenarios_path: PathBuf,
    #[serde(flatten)]
    pub account: Account,
}

/// A course of which nothing was saved.
#[derive(Serialize, Deserialize)]
pub struct Failed {
    pub description: String,
    pub reason: String,
}

/// What `run --json` prints.
#[derive(Serialize, Deserialize)]
pub struct RunReport {
    pub run: String,
    pub model: String,
    /// The folder with the run's files.
    pub work: PathBuf,
    #[serde(flatten)]
    pub record: Record,
    #[serde(flatten)]
    pub tally: Tally,
}

/// What `test --json` prints, and what the run stores.
#[derive(Serialize, Deserialize)]
pub struct TestReport {
    pub run: String,
    pub model: Option<String>,
    pub judge: Option<String>,
    pub target: Option<f64>,
    pub skills: Vec<SkillResult>,
    /// How many more skills the library has. It is not stored.
    #[serde(skip)]
    pub without_cases: usize,
    #[serde(flatten)]
    pub tally: Tally,
}

impl TestReport {
    pub fn misses_target(&self, skill: &SkillResult) -> bool {
        skill.verdict != Verdict::Unmeasured && skill.score.is_some() && skill.score < self.target
    }
}
