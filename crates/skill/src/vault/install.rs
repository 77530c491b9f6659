//! Finding what the vault holds, and copying a skill to where agents look.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder::{Content, contents, name_of, read_skill};
use super::transaction::Transaction;
use super::{CANDIDATES, Change, Result, Vault, VaultError, changelog, evidence};
use crate::{SKILL_FILE, skill_file};

/// What a run produced.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The skill's name.
    pub name: String,
    /// The model's slug.
    pub slug: String,
    /// The run's id.
    pub run: String,
    /// Where it is kept.
    pub folder: PathBuf,
}

/// The result of [`Vault::install`].
#[derive(Debug)]
pub struct Installation {
    /// `None` if it was installed already.
    pub change: Option<Change>,
    /// The folders in which it replaced a text that was written or edited by hand.
    pub replaced_edits: Vec<PathBuf>,
}

fn subfolders(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

impl Vault {
    /// Every skill that has a variant, a candidate or a history.
    pub fn names(&self) -> Vec<String> {
        subfolders(&self.root())
    }

    /// The slug and folder of each of a skill's variants.
    pub fn variants(&self, name: &str) -> Vec<(String, PathBuf)> {
        let Ok(shelf) = self.shelf(name) else { return Vec::new() };
        let all = subfolders(&shelf).into_iter().map(|slug| (slug.clone(), shelf.join(slug)));
        all.filter(|(_, folder)| folder.join(SKILL_FILE).is_file()).collect()
    }

    /// Every candidate of every skill.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut found = Vec::new();
        for name in self.names() {
            for slug in subfolders(&self.root().join(&name)) {
                let runs = self.root().join(&name).join(&slug).join(CANDIDATES);
                found.extend(subfolders(&runs).into_iter().map(|run| {
                    let folder = runs.join(&run).join(&name);
                    Candidate { name: name.clone(), slug: slug.clone(), run, folder }
                }));
            }
        }
        found.retain(|candidate| candidate.folder.join(SKILL_FILE).is_file());
        found
    }

    /// Copies the skill in `source` to each of the folders `targets`, as one change. Their other files stay.
    pub fn install(&self, source: &Path, targets: &[PathBuf], reason: &str) -> Result<Installation> {
        let missing = || VaultError::Refused(format!("there is no {SKILL_FILE} in {}", source.display()));
        let skill = read_skill(source)?.ok_or_else(missing)?;
        let mut files = contents(source)?;
        files.insert(SKILL_FILE.into(), Content::text(&skill.text));
        let mut change = Transaction::begin(self, &name_of(&skill.text, &skill_file(source)))?;
        let mut replaced_edits = Vec::new();
        for target in targets {
            // A target that cannot be read is replaced all the same: the history keeps its bytes.
            if let Ok(Some(old)) = read_skill(target) {
                if old.text != skill.text && !old.is_as_tested() {
                    replaced_edits.push(target.clone());
                }
                if old.evidence.is_some() {
                    change.put(target, evidence::FILE, None);
                }
                if !files.contains_key(changelog::FILE)
                    && let Some(log) = changelog::entry_for_change(target, &old.text, &skill.text, reason)?
                {
                    change.put(target, changelog::FILE, Some(log));
                }
            }
            change.put_all(target, files.clone());
        }
        let evidence = skill.evidence.as_ref().filter(|_| skill.is_as_tested());
        Ok(Installation { change: change.commit(reason, evidence)?, replaced_edits })
    }

    /// Writes the text files of a new skill into `folder`, as one change. None of them may exist.
    pub fn create(&self, name: &str, folder: &Path, files: &[(String, String)], reason: &str) -> Result<()> {
        let mut change = Transaction::begin(self, name)?;
        if let Some(taken) = files.iter().map(|(file, _)| folder.join(file)).find(|path| path.exists()) {
            return Err(VaultError::Refused(format!("{} exists already; choose another name", taken.display())));
        }
        change.put_all(folder, files.iter().map(|(file, text)| (file.clone(), Content::text(text))));
        change.commit(reason, None).map(drop)
    }
}
