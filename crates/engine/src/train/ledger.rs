//! The file that keeps each scenario on its side for good.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use dojo_course::{Course, Side};
use dojo_skill::files::{read_text, write_atomic};
use serde::{Deserialize, Serialize};

use super::sides::holds_out;
use crate::feedback::is_reported;

const FORMAT: u32 = 1;

/// `.dojo/splits/<course>.json` in the user's project.
pub struct Ledger {
    path: PathBuf,
}

/// Why the ledger could not be used.
#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}. It keeps each scenario on its side; mend it or its folder, or restore it from git", path.display())]
pub struct LedgerError {
    path: PathBuf,
    cause: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Entries {
    format: u32,
    sides: BTreeMap<String, Side>,
    /// The runs that have used the test side.
    tests: BTreeSet<String>,
}

impl Ledger {
    /// The ledger of one course in a project.
    pub fn new(project: &Path, course: &Course) -> Self {
        Self { path: project.join(".dojo").join("splits").join(format!("{}.json", course.id)) }
    }

    /// The side of each of the course's own scenarios, new ones included. Writes nothing.
    pub fn sides(&self, course: &Course) -> Result<BTreeMap<String, Side>, LedgerError> {
        let mut own = course.clone();
        own.scenarios.retain(|scenario| !is_reported(scenario));
        Ok(dojo_course::split(&own, &self.read().map_err(|cause| self.error(&cause))?.sides))
    }

    /// Enters the sides. In a course too small to hold anything out, every scenario is about to be practised on.
    pub fn fix(&self, course: &Course, sides: &BTreeMap<String, Side>) -> Result<(), LedgerError> {
        let holds_out = holds_out(course);
        let side = |side: &Side| if holds_out { *side } else { Side::Practice };
        self.update(|entries| entries.sides.extend(sides.iter().map(|(id, given)| (id.clone(), side(given)))))
    }

    /// Notes that a run has used the test side, and returns how many have.
    pub(super) fn count_test(&self, run: &str) -> Result<u32, LedgerError> {
        self.update(|entries| {
            entries.tests.insert(run.into());
            entries.tests.len() as u32
        })
    }

    fn read(&self) -> io::Result<Entries> {
        if !self.path.exists() {
            return Ok(Entries { format: FORMAT, ..Entries::default() });
        }
        let text = read_text(&self.path).map_err(io::Error::other)?;
        let entries: Entries = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        if entries.format > FORMAT {
            return Err(io::Error::other("a newer dojo wrote it"));
        }
        Ok(entries)
    }

    fn update<T>(&self, change: impl FnOnce(&mut Entries) -> T) -> Result<T, LedgerError> {
        let update = || {
            let folder = self.path.parent().unwrap_or(&self.path);
            fs::create_dir_all(folder)?;
            let turn = File::create(folder.join(".lock"))?;
            turn.lock()?;
            fs::write(folder.join(".gitignore"), ".lock\n")?;
            let mut entries = self.read()?;
            let result = change(&mut entries);
            write_atomic(&self.path, (serde_json::to_string_pretty(&entries)? + "\n").as_bytes())?;
            Ok(result)
        };
        update().map_err(|cause| self.error(&cause))
    }

    fn error(&self, cause: &io::Error) -> LedgerError {
        LedgerError { path: self.path.clone(), cause: cause.to_string() }
    }
}
