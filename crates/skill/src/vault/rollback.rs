//! Putting a skill back as it was.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::transaction::Transaction;
use super::{Change, FileChange, Result, Vault, VaultError};
use crate::files::{folder_name, parent};
use crate::{skill_file, to_name};

impl Vault {
    /// Puts every file back as it was in version `to`, by default the one before the version in force.
    ///
    /// This is a change like any other, so hand edits that it replaces are kept. `None` if nothing differed.
    pub fn rollback(&self, name: &str, to: Option<u32>) -> Result<Option<Change>> {
        let refuse = |why: String| VaultError::Refused(format!("`{name}` {why}; see `dojo history {name}`"));
        if self.history(name)?.changes.is_empty() {
            return Err(refuse("has no recorded change".into()));
        }
        let mut change = Transaction::begin(self, name)?;
        let to = to.or(change.history.previous()).ok_or_else(|| refuse("has no earlier version".into()))?;
        if to > change.history.latest() {
            return Err(refuse(format!("has no version {to}")));
        }
        let (history, mut wanted) = (&change.history, BTreeMap::new());
        // Each file is as the first later change found it. With no later change, only hand edits are left to undo.
        let is_latest = to == history.latest();
        for past in history.changes.iter().rev().take_while(|past| past.number > to || (is_latest && past.number == to))
        {
            for file in &past.files {
                let state = if is_latest { &file.after } else { &file.before };
                let content = state.as_ref().map(|stored| history.load(stored)).transpose()?;
                wanted.insert((self.restorable(name, file)?, file.file.clone()), content);
            }
        }
        let evidence = history.changes.iter().find(|past| past.number == to).and_then(|past| past.evidence.clone());
        (change.writes, change.restores) = (wanted, Some(to));
        change.commit(&format!("rolled back to version {to}"), evidence.as_ref())
    }

    /// The folder of a recorded file. A history can come with someone else's repository, so it may only name skills' files.
    fn restorable(&self, name: &str, change: &FileChange) -> Result<PathBuf> {
        let folder = self.project.join(&change.folder);
        let is_plain =
            |path: &str| Path::new(path).components().all(|part| matches!(part, Component::Normal(n) if n != ".git"));
        let is_named = to_name(&folder_name(&folder)) == name;
        let is_own = (is_named && parent(&folder).ends_with("skills"))
            || folder.parent() == Some(&self.shelf(name)?)
            || (is_named && is_plain(&change.folder) && !folder.exists())
            || (folder.is_dir() && skill_file(&folder).is_file());
        if is_own && is_plain(&change.file) {
            return Ok(folder);
        }
        let path = folder.join(&change.file);
        Err(VaultError::Refused(format!("the history names {}, which is not in a skill's folder", path.display())))
    }
}
