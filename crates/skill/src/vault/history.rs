//! The record of every write to a skill, with what it replaced.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::folder::Content;
use super::{Evidence, Result, Vault, VaultError, at};
use crate::SKILL_FILE;
use crate::measure::hash_bytes;

pub(super) const FOLDER: &str = ".history";

/// A file's content, kept in the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    /// SHA-256 of its bytes.
    pub hash: String,
    /// Whether it could be run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub executable: bool,
}

/// What a change did to one file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileChange {
    /// The skill's folder: relative to the project if it is inside it.
    pub folder: String,
    /// The path within that folder.
    pub file: String,
    /// `None` if the change created it.
    pub before: Option<Stored>,
    /// `None` if the change removed it.
    pub after: Option<Stored>,
}

/// One numbered change to a skill.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    /// Counted from 1. Version 0 is what was there before the first change.
    pub number: u32,
    /// When it was made.
    pub time: jiff::Timestamp,
    /// Why.
    pub reason: String,
    /// For a rollback, the version that it restored.
    pub restores: Option<u32>,
    /// How the new text did, less its rules and scenarios.
    pub evidence: Option<Evidence>,
    /// The files that it wrote.
    pub files: Vec<FileChange>,
}

impl FileChange {
    /// The folder and the file together.
    pub fn path(&self) -> String {
        Path::new(&self.folder).join(&self.file).display().to_string()
    }
}

/// A skill's changes.
#[derive(Debug)]
pub struct History {
    pub(super) folder: PathBuf,
    /// Oldest first.
    pub changes: Vec<Change>,
}

impl History {
    pub(super) fn read(folder: PathBuf) -> Result<Self> {
        let mut changes: Vec<Change> = Vec::new();
        for path in fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|extension| extension == "json") {
                let damaged = |error| {
                    VaultError::Refused(format!("{} is damaged ({error}); restore or delete it", path.display()))
                };
                changes.push(serde_json::from_slice(&fs::read(&path).map_err(at(&path))?).map_err(damaged)?);
            }
        }
        changes.sort_by_key(|change| change.number);
        Ok(Self { folder, changes })
    }

    /// The main file before and after a change, preferring the copy that agents load to the vault's.
    /// A file that did not exist is "".
    pub fn texts(&self, change: &Change) -> Result<(String, String)> {
        let main = change.files.iter().filter(|file| file.file.eq_ignore_ascii_case(SKILL_FILE));
        let Some(file) = main.min_by_key(|file| file.folder.starts_with(".dojo/")) else {
            return Ok(Default::default());
        };
        let text = |stored: &Option<Stored>| match stored {
            Some(stored) => self.load(stored).map(|content| String::from_utf8_lossy(&content.bytes).into_owned()),
            None => Ok(String::new()),
        };
        Ok((text(&file.before)?, text(&file.after)?))
    }

    pub(super) fn load(&self, stored: &Stored) -> Result<Content> {
        let path = self.folder.join("files").join(super::segment(&stored.hash)?);
        let bytes = fs::read(&path).map_err(at(&path))?;
        if hash_bytes(&bytes) != stored.hash {
            return Err(VaultError::Refused(format!("{} is damaged; restore it from git", path.display())));
        }
        Ok(Content { bytes, executable: stored.executable })
    }

    pub(super) fn store(&self, content: &Content) -> Result<Stored> {
        let hash = hash_bytes(&content.bytes);
        let path = self.folder.join("files").join(&hash);
        if !path.exists() {
            crate::files::write_atomic(&path, &content.bytes).map_err(at(&path))?;
        }
        Ok(Stored { hash, executable: content.executable })
    }

    pub(super) fn latest(&self) -> u32 {
        self.changes.last().map_or(0, |change| change.number)
    }

    /// The version before the one in force. Rollbacks are seen through, so that each goes one further back.
    pub(super) fn previous(&self) -> Option<u32> {
        let seen_through =
            |number, change: &Change| change.restores.filter(|_| change.number == number).unwrap_or(number);
        self.changes.iter().rev().fold(self.latest(), seen_through).checked_sub(1)
    }
}

impl Vault {
    /// The changes made to a skill from this project.
    pub fn history(&self, name: &str) -> Result<History> {
        History::read(self.shelf(name)?.join(FOLDER))
    }
}
