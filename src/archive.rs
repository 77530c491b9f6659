//! Reading runs back from the store.

pub mod comparison;
pub mod history;
pub mod reports;

use std::collections::BTreeMap;

use dojo_course::Course;
use dojo_engine::evaluate::Rollout;
use dojo_engine::route::TriggerReport;
use dojo_engine::store::{RunInfo, Store, StoreError};
use dojo_engine::{arena, calibrate, eval, train};
use serde_json::{Map, Value};

use self::reports::TestReport;

/// The kinds of run that play one course, and store it as their inputs.
pub const COURSE_KINDS: [&str; 3] = ["train", "eval", "arena"];
/// The kinds of run that `dojo resume` carries on with.
pub const RESUMABLE: &[&str] = &["train", "eval", "test", "triggers", "arena", "calibrate", "generate"];

/// A stored run and what it found.
pub struct Record {
    store: Store,
    pub info: RunInfo,
    pub findings: Findings,
}

pub enum Findings {
    Train(Box<train::Report>),
    Eval(Box<eval::Report>),
    Arena(arena::Report),
    Calibration(Box<calibrate::Report>),
    Test(TestReport),
    Triggers(Box<TriggerReport>),
    /// The result of a kind of run that scores nothing.
    Other(Map<String, Value>),
    /// The run stopped before it had a result, or is still going.
    Pending,
}

impl Record {
    pub fn load(store: &Store, info: RunInfo) -> Result<Self, StoreError> {
        let findings = match info.kind.as_str() {
            "train" => store.report(&info)?.map(Findings::Train),
            "eval" => store.report(&info)?.map(Findings::Eval),
            "arena" => store.report(&info)?.map(Findings::Arena),
            "calibrate" => store.report(&info)?.map(Findings::Calibration),
            "test" => store.report(&info)?.map(Findings::Test),
            "triggers" => store.report(&info)?.map(Findings::Triggers),
            _ => store.report(&info)?.map(fields).map(Findings::Other),
        };
        Ok(Self { store: store.clone(), info, findings: findings.unwrap_or(Findings::Pending) })
    }

    pub fn plays_a_course(&self) -> bool {
        COURSE_KINDS.contains(&self.info.kind.as_str())
    }

    /// The course as it was when the run began.
    pub fn course(&self) -> Result<Course, StoreError> {
        self.store.inputs(&self.info)
    }

    /// The cases of a `test`, by skill.
    pub fn suites(&self) -> Result<BTreeMap<String, Course>, StoreError> {
        Ok(self.store.inputs::<Option<_>>(&self.info)?.unwrap_or_default())
    }

    pub fn rollouts(&self) -> Result<Vec<Rollout>, StoreError> {
        self.store.rollouts(&self.info)
    }

    /// The SKILL.md that an `eval` or an `arena` played with.
    pub fn skill(&self) -> Result<Option<String>, StoreError> {
        Ok(self.store.plan::<Value>(&self.info)?["plan"]["skill"]["text"].as_str().map(Into::into))
    }

    /// The fields of the command's own `--json`, beside those that lists of runs give.
    pub fn json(&self) -> anyhow::Result<Map<String, Value>> {
        let mut json = fields(serde_json::to_value(&self.info)?);
        json.extend(self.store.report(&self.info)?.map(fields).unwrap_or_default());
        Ok(json)
    }
}

fn fields(stored: Value) -> Map<String, Value> {
    let Value::Object(mut fields) = stored else { return Map::from_iter([("result".into(), stored)]) };
    // What `run --continue` needs is no part of the result.
    fields.shift_remove("thread");
    fields
}

/// A model's name in a list that may also have it with a skill.
pub fn entrant(model: &str, with_skill: bool) -> String {
    format!("{model}{}", if with_skill { " + skill" } else { "" })
}
