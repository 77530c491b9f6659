//! Each model's variant of a skill, its evidence and its history, as plain files under `.dojo/skills`.
//!
//! ```text
//! .dojo/skills/<name>/<model slug>/                            SKILL.md, evidence.json and the skill's other files
//! .dojo/skills/<name>/<model slug>/.candidates/<run>/<name>/   what each run produced
//! .dojo/skills/<name>/.history/                                every change, and all that it replaced
//! ```

mod changelog;
mod evidence;
mod folder;
mod history;
mod install;
mod rollback;
mod transaction;

use std::io;
use std::path::{Path, PathBuf};

pub use changelog::Bump;
pub(crate) use changelog::mentions_version;
pub use evidence::{Evidence, Interval, RuleEvidence};
pub use history::{Change, FileChange, History, Stored};
pub use install::{Candidate, Installation};

use self::folder::{Content, contents, read_skill};
use self::transaction::Transaction;
use crate::files::{ReadError, parent, write_atomic};
use crate::hosts::Host;
use crate::{SKILL_FILE, hash, skill_file};

const CANDIDATES: &str = ".candidates";

/// Why the vault could not do something. Nothing is lost when it could not.
#[derive(Debug, thiserror::Error)]
pub enum VaultError {
    /// The system refused.
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    /// A skill's file cannot be read.
    #[error("{} {}", .0.display(), .1)]
    Read(PathBuf, ReadError),
    /// The file is no longer what the change was made for.
    #[error("{} was edited in the meantime, so it was left as it is", .0.display())]
    Edited(PathBuf),
    /// Anything else, in words for the user.
    #[error("{0}")]
    Refused(String),
}

type Result<T> = std::result::Result<T, VaultError>;

fn at(path: &Path) -> impl FnOnce(io::Error) -> VaultError {
    move |error| VaultError::Io(path.into(), error)
}

/// The skill that a run sets out to improve.
#[derive(Clone, Debug)]
pub struct Start {
    /// Its SKILL.md.
    pub text: String,
    /// Where it and its other files are.
    pub folder: PathBuf,
    /// Present even if the text was edited since, because what it was learned from still may not test it.
    pub evidence: Option<Evidence>,
}

impl Start {
    fn is_as_tested(&self) -> bool {
        self.evidence.as_ref().is_some_and(|evidence| evidence.describes(&self.text))
    }

    fn variant(&self) -> Option<&str> {
        self.evidence.as_ref().map(|evidence| evidence.variant.as_str()).filter(|slug| !slug.is_empty())
    }

    fn is_for_another_model(&self, slug: &str) -> bool {
        self.variant().is_some_and(|variant| variant != slug)
    }
}

/// What became of a run's candidate. Each path is that of a SKILL.md.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Promoted {
    /// Agents now load it.
    Installed(PathBuf),
    /// It is this model's variant, but another model's stays active.
    SavedBesideOther {
        /// Where it was saved.
        variant: PathBuf,
        /// The model whose variant is installed.
        active_model: String,
    },
    /// This file is not what the run started from, so nothing was changed.
    EditedMeanwhile(PathBuf),
}

/// The skills of one project. Several processes may use it at once.
#[derive(Clone, Debug)]
pub struct Vault {
    project: PathBuf,
}

/// Refuses a name that would lead out of its folder.
fn segment(name: &str) -> Result<&str> {
    if name.is_empty()
        || name.starts_with('.')
        || name.contains(['/', '\\', '\0'])
        || (cfg!(windows) && name.contains(':'))
    {
        return Err(VaultError::Refused(format!("`{name}` cannot be the name of a folder")));
    }
    Ok(name)
}

impl Vault {
    /// The vault of the project in this folder. Nothing is created until something is saved.
    pub fn new(project: &Path) -> Self {
        Self { project: project.into() }
    }

    fn root(&self) -> PathBuf {
        self.project.join(".dojo").join("skills")
    }

    fn shelf(&self, name: &str) -> Result<PathBuf> {
        Ok(self.root().join(segment(name)?))
    }

    /// The folder of a model's variant, whether or not there is one.
    pub fn variant_folder(&self, name: &str, slug: &str) -> Result<PathBuf> {
        Ok(self.shelf(name)?.join(segment(slug)?))
    }

    fn candidate_folder(&self, name: &str, slug: &str, run: &str) -> Result<PathBuf> {
        // It ends in the skill's name, so that a candidate is a valid skill where it lies.
        Ok(self.variant_folder(name, slug)?.join(CANDIDATES).join(segment(run)?).join(name))
    }

    /// Where a trained skill is installed: `.claude/skills` for Claude models, else `.agents/skills`.
    pub fn installed_folder(&self, name: &str, claude: bool) -> Result<PathBuf> {
        let host = if claude { Host::ClaudeCode } else { Host::Codex };
        Ok(self.project.join(host.project_roots()[0]).join(segment(name)?))
    }

    /// What training starts from: a hand edit of this model's installed variant, else that variant, else the
    /// installed skill unless it is another model's and unedited, else the file that dojo.md would have written.
    pub fn starting_point(&self, name: &str, slug: &str, claude: bool) -> Result<Option<Start>> {
        let variant = read_skill(&self.variant_folder(name, slug)?)?;
        let installed = read_skill(&self.installed_folder(name, claude)?)?;
        Ok(match (variant, installed) {
            (Some(variant), Some(installed)) if !installed.is_for_another_model(slug) && !installed.is_as_tested() => {
                Some(Start { evidence: installed.evidence.or(variant.evidence), ..installed })
            }
            (Some(variant), _) => Some(variant),
            (None, Some(installed)) if !(installed.is_for_another_model(slug) && installed.is_as_tested()) => {
                Some(installed)
            }
            (None, _) => read_skill(&self.installed_folder(name, true)?.join(slug))?,
        })
    }

    /// The evidence beside a skill's folder or file, whether or not the skill was edited since.
    pub fn evidence_for(&self, folder_or_file: &Path) -> Option<Evidence> {
        Evidence::beside(parent(&skill_file(folder_or_file))).ok().flatten()
    }

    /// Saves what a run produced, and returns the path of its SKILL.md.
    ///
    /// It is filed under the evidence's `variant` and `run`. Its `format` and `skill_hash` are filled in here.
    pub fn keep_candidate(
        &self,
        name: &str,
        text: &str,
        other_files_from: Option<&Path>,
        evidence: &Evidence,
    ) -> Result<PathBuf> {
        let folder = self.candidate_folder(name, &evidence.variant, &evidence.run)?;
        let evidence = evidence.sealed(text);
        let source = other_files_from.filter(|source| source.exists());
        let mut files = source.map(contents).transpose()?.unwrap_or_default();
        files.remove(SKILL_FILE);
        files.insert(evidence::FILE.into(), evidence.content());
        files.iter().try_for_each(|(file, content)| content.write(&folder.join(file)))?;
        // Last, since it is what marks the candidate as present.
        let path = folder.join(SKILL_FILE);
        write_atomic(&path, text.as_bytes()).map_err(at(&path))?;
        Ok(path)
    }

    /// Makes a kept candidate its model's variant and installs it. Repeating this changes nothing.
    pub fn promote(
        &self,
        name: &str,
        slug: &str,
        claude: bool,
        run: &str,
        started_from: Option<&str>,
    ) -> Result<Promoted> {
        let source = self.candidate_folder(name, slug, run)?;
        let missing = || VaultError::Refused(format!("run {run} kept no candidate in {}", source.display()));
        let candidate = read_skill(&source)?.ok_or_else(missing)?;
        let mut change = Transaction::begin(self, name)?;
        let (variant_folder, installed_folder) =
            (self.variant_folder(name, slug)?, self.installed_folder(name, claude)?);
        let (variant, installed) = (read_skill(&variant_folder)?, read_skill(&installed_folder)?);

        let known = [Some(hash(&candidate.text)), started_from.map(hash)];
        let is_known = |skill: &Start| known.contains(&Some(hash(&skill.text)));
        let other = installed.as_ref().filter(|installed| installed.is_for_another_model(slug));
        let own = installed.as_ref().filter(|_| other.is_none());
        // Of the two copies, the run started from one. The other may lag behind, as long as nobody edited it.
        let is_replaceable =
            |copy: &Start, twin: Option<&Start>| is_known(copy) || (copy.is_as_tested() && twin.is_some_and(is_known));
        for (copy, twin) in [(own, variant.as_ref()), (variant.as_ref(), own)] {
            if let Some(copy) = copy.filter(|copy| !is_replaceable(copy, twin)) {
                return Ok(Promoted::EditedMeanwhile(skill_file(&copy.folder)));
            }
        }

        let files = contents(&source)?;
        change.put_all(&variant_folder, files.clone());
        let promoted = match other.and_then(|other| other.evidence.as_ref()) {
            Some(active) => Promoted::SavedBesideOther {
                variant: variant_folder.join(SKILL_FILE),
                active_model: active.model.clone(),
            },
            None => {
                let is_ours = |file: &str| [SKILL_FILE, evidence::FILE].contains(&file);
                let wanted =
                    files.into_iter().filter(|(file, _)| is_ours(file) || !installed_folder.join(file).exists());
                change.put_all(&installed_folder, wanted);
                Promoted::Installed(installed_folder.join(SKILL_FILE))
            }
        };
        change.commit(&format!("trained in run {run}"), candidate.evidence.as_ref())?;
        Ok(promoted)
    }

    /// Changes a skill where it lies, provided that it still reads `expected`, and records that for [`Self::rollback`].
    /// Returns the path of its SKILL.md. Repeating this changes nothing.
    pub fn rewrite(
        &self,
        skill_folder: &Path,
        expected: &str,
        new: &str,
        reason: &str,
        evidence: Option<&Evidence>,
    ) -> Result<PathBuf> {
        let path = skill_file(skill_folder);
        let mut change = Transaction::begin(self, &folder::name_of(new, &path))?;
        let current = crate::files::read_text(&path).map_err(|error| VaultError::Read(path.clone(), error))?;
        if current != expected && current != new {
            return Err(VaultError::Edited(path));
        }
        let (folder, file) = (parent(&path), path.file_name().unwrap_or_default().to_string_lossy());
        change.put(folder, &file, Some(Content::text(new)));
        let evidence = evidence.map(|evidence| evidence.sealed(new));
        if let Some(evidence) = &evidence {
            change.put(folder, evidence::FILE, Some(evidence.content()));
        }
        if let Some(log) = changelog::entry_for_change(folder, &current, new, reason)? {
            change.put(folder, changelog::FILE, Some(log));
        }
        change.commit(reason, evidence.as_ref())?;
        Ok(path)
    }
}

#[cfg(test)]
mod tests;
