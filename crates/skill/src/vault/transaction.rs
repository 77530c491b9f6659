//! Writes to a skill, made all together or not at all.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::folder::Content;
use super::history::FOLDER;
use super::{Change, Evidence, FileChange, History, Result, Vault, VaultError, at};
use crate::SKILL_FILE;
use crate::files::slashed;

/// Writes to one skill that are recorded before they are made. It holds that skill's lock.
pub(super) struct Transaction<'a> {
    vault: &'a Vault,
    pub history: History,
    pub writes: BTreeMap<(PathBuf, String), Option<Content>>,
    pub restores: Option<u32>,
    _lock: File,
}

impl<'a> Transaction<'a> {
    pub fn begin(vault: &'a Vault, name: &str) -> Result<Self> {
        let folder = vault.shelf(name)?.join(FOLDER);
        fs::create_dir_all(&folder).map_err(at(&folder))?;
        let path = folder.join("lock");
        let lock = File::options().create(true).append(true).read(true).open(&path).map_err(at(&path))?;
        lock.lock().map_err(at(&path))?;
        // Kept files are named by their hash, so git must leave their line ends alone.
        for (file, text) in [(".gitattributes", "files/* -text\n"), (".gitignore", "lock\n")] {
            if !folder.join(file).exists() {
                Content::text(text).write(&folder.join(file))?;
            }
        }
        Ok(Self { vault, history: History::read(folder)?, writes: BTreeMap::new(), restores: None, _lock: lock })
    }

    /// Plans to write a file, or to remove it.
    pub fn put(&mut self, folder: &Path, file: &str, content: Option<Content>) {
        self.writes.insert((folder.into(), file.into()), content);
    }

    pub fn put_all(&mut self, folder: &Path, files: impl IntoIterator<Item = (String, Content)>) {
        files.into_iter().for_each(|(file, content)| self.put(folder, &file, Some(content)));
    }

    /// Records the change and makes all of it or none. `None` if every file is already as planned.
    pub fn commit(self, reason: &str, evidence: Option<&Evidence>) -> Result<Option<Change>> {
        let (mut files, mut writes) = (Vec::new(), Vec::new());
        for ((folder, file), after) in &self.writes {
            let path = folder.join(file);
            stay_inside(folder, &path)?;
            let before = Content::read(&path)?;
            if before.as_ref().map(|old| &old.bytes) != after.as_ref().map(|new| &new.bytes) {
                let store = |content: &Option<Content>| content.as_ref().map(|c| self.history.store(c)).transpose();
                let folder = self.recorded(folder);
                files.push(FileChange { folder, file: file.clone(), before: store(&before)?, after: store(after)? });
                writes.push((path, before, after));
            }
        }
        if files.is_empty() {
            return Ok(None);
        }
        let evidence = evidence.map(Evidence::brief);
        let (number, time) = (self.history.latest() + 1, jiff::Timestamp::now());
        let change = Change { number, time, reason: reason.into(), restores: self.restores, evidence, files };
        let record = self.history.folder.join(format!("{number:04}.json"));
        Content::json(&change).write(&record)?;
        // An agent that sees the new SKILL.md must find all that it refers to.
        writes.sort_by_key(|(path, ..)| path.ends_with(SKILL_FILE));
        for (done, (path, _, after)) in writes.iter().enumerate() {
            if let Err(error) = set(path, after.as_ref()) {
                remove_empty_folders(path);
                // If undoing fails too, the record stays, so that a rollback can do it later.
                if writes[..done].iter().rev().all(|(path, before, _)| set(path, before.as_ref()).is_ok()) {
                    let _ = fs::remove_file(record);
                }
                return Err(error);
            }
        }
        Ok(Some(change))
    }

    fn recorded(&self, folder: &Path) -> String {
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.into());
        let folder = absolute(folder);
        slashed(folder.strip_prefix(absolute(&self.vault.project)).unwrap_or(&folder))
    }
}

/// Refuses to write through a link that leads out of the skill, unless it is one SKILL.md standing for another.
fn stay_inside(folder: &Path, path: &Path) -> Result<()> {
    let Ok(root) = fs::canonicalize(folder) else { return Ok(()) };
    match path.ancestors().find_map(|existing| fs::canonicalize(existing).ok()) {
        Some(real) if !real.starts_with(root) && !real.ends_with(SKILL_FILE) => Err(VaultError::Refused(format!(
            "{} leads out of the skill, to {}; remove the link",
            path.display(),
            real.display()
        ))),
        _ => Ok(()),
    }
}

/// Writes a file, or removes it.
fn set(path: &Path, content: Option<&Content>) -> Result<()> {
    match content {
        Some(content) => content.write(path),
        None => fs::remove_file(path).map(|()| remove_empty_folders(path)).map_err(at(path)),
    }
}

/// Removes the empty folders above a file, up to the library's.
fn remove_empty_folders(file: &Path) {
    let mut folders = file.ancestors().skip(1).take_while(|folder| !folder.ends_with("skills"));
    folders.all(|folder| fs::remove_dir(folder).is_ok());
}
