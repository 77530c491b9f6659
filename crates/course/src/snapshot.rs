//! The stored form of a course, in which what scenarios share is written once.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem::take;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::attachment::{Attachment, Content};
use crate::check::Check;
use crate::course::Course;
use crate::scenario::Scenario;
use crate::world::Toolbox;

#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    id: String,
    name: String,
    description: String,
    system: String,
    tools: Toolbox,
    checks: Vec<Check>,
    states: Vec<Arc<Map<String, Value>>>,
    contents: Vec<Arc<Content>>,
    scenarios: Vec<Entry>,
}

/// A scenario without what it may share, and the positions of that in the snapshot's tables.
#[derive(Serialize, Deserialize)]
struct Entry {
    scenario: Scenario,
    checks: Vec<usize>,
    state: usize,
    files: Vec<(String, usize)>,
}

struct Table<K, T> {
    positions: HashMap<K, usize>,
    rows: Vec<T>,
}

impl<K: Hash + Eq, T> Table<K, T> {
    fn new() -> Self {
        Self { positions: HashMap::new(), rows: Vec::new() }
    }

    fn add(&mut self, key: K, row: T) -> usize {
        *self.positions.entry(key).or_insert_with(|| {
            self.rows.push(row);
            self.rows.len() - 1
        })
    }
}

impl From<Course> for Snapshot {
    fn from(course: Course) -> Self {
        let (mut checks, mut states, mut contents) = (Table::new(), Table::new(), Table::new());
        let entry = |mut scenario: Scenario| {
            let state = take(&mut scenario.shared_state);
            let check = |check| checks.add(serde_json::to_vec(&check).expect("a check has only text as keys"), check);
            let file = |file: Attachment| (file.path, contents.add(Arc::as_ptr(&file.content), file.content));
            Entry {
                checks: take(&mut scenario.checks).into_iter().map(check).collect(),
                state: states.add(Arc::as_ptr(&state), state),
                files: take(&mut scenario.files).into_iter().map(file).collect(),
                scenario,
            }
        };
        let Course { id, name, description, system, scenarios, tools } = course;
        let scenarios = scenarios.into_iter().map(entry).collect();
        let (checks, states, contents) = (checks.rows, states.rows, contents.rows);
        Self { id, name, description, system, tools, checks, states, contents, scenarios }
    }
}

impl TryFrom<Snapshot> for Course {
    type Error = &'static str;

    fn try_from(snapshot: Snapshot) -> Result<Self, Self::Error> {
        let Snapshot { id, name, description, system, tools, checks, states, contents, scenarios } = snapshot;
        let file = |(path, row): (String, usize)| Some(Attachment { path, content: contents.get(row)?.clone() });
        let restore = |entry: Entry| {
            Some(Scenario {
                checks: entry.checks.iter().map(|&row| checks.get(row).cloned()).collect::<Option<_>>()?,
                shared_state: states.get(entry.state)?.clone(),
                files: entry.files.into_iter().map(file).collect::<Option<_>>()?,
                ..entry.scenario
            })
        };
        let scenarios = scenarios.into_iter().map(restore).collect::<Option<_>>().ok_or("the snapshot is damaged")?;
        Ok(Self { id, name, description, system, scenarios, tools })
    }
}
