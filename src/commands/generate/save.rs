//! Putting what was written on the disk: whole or not at all, and never over anything.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use dojo_course::{Files, Source};
use dojo_engine::generate::{Brief, Written};
use serde::{Deserialize, Serialize};

use crate::archive::reports::Saved;
use crate::catalogue::{self, Staged};
use crate::resuming;

/// The folder under `scenarios/` for those added to a course.
const ADDED: &str = "generated";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// A new course under `output`.
    New { output: PathBuf, id: Option<String> },
    /// A course that is extended where it lies.
    Extend { folder: PathBuf, id: String },
    /// An extended copy under `output`, as of a bundled course.
    Copy { output: PathBuf, id: String },
}

impl Target {
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::New { id, .. } => id.as_deref(),
            Self::Extend { id, .. } | Self::Copy { id, .. } => Some(id),
        }
    }

    /// Finds out, before anything is paid for, whether the folder can be written to.
    pub fn probe(&self) -> anyhow::Result<()> {
        let (Self::New { output: folder, .. } | Self::Extend { folder, .. } | Self::Copy { output: folder, .. }) = self;
        Staged::new(folder, &Files::new()).map(drop).with_context(|| format!("cannot write in {}", folder.display()))
    }

    /// Refuses a place that has moved since the run began. `output` itself may have been cleared away while empty.
    pub fn locate(&self) -> anyhow::Result<PathBuf> {
        resuming::locate(match self {
            Self::New { output, .. } | Self::Copy { output, .. } => output.parent().unwrap_or(output),
            Self::Extend { folder, .. } => folder,
        })
    }

    pub fn save(&self, home: &Path, brief: &Brief, written: Written) -> anyhow::Result<Saved> {
        let mut account = written.account.clone();
        let (path, added) = match self {
            Self::New { output, id } => {
                // An id that the author happened on must not hide another course, or take over its skill.
                let known = if id.is_none() { catalogue::list(home) } else { Vec::new() };
                let is_taken = |name: &str| known.iter().any(|entry| entry.summary.id == name);
                account.id = place(output, id.as_ref().unwrap_or(&account.id), |id| written.course(id), is_taken)?;
                (output.join(&account.id), String::new())
            }
            Self::Extend { folder, .. } => {
                let mut files = Source::folder(folder).files().map_err(|finding| anyhow!("{finding}"))?;
                let added = add(&mut files, &written.scenarios);
                Source::memory(folder, files).load().context("the course has changed, and would have errors")?;
                (folder.clone(), place(&folder.join("scenarios"), &added, |_| written.scenarios.clone(), |_| false)?)
            }
            Self::Copy { output, id } => {
                let mut files = brief.base.clone().unwrap_or_default();
                let added = add(&mut files, &written.scenarios);
                (output.join(place(output, id, |_| files.clone(), |_| false)?), added)
            }
        };
        let path = std::env::current_dir()
            .ok()
            .and_then(|here| path.strip_prefix(here).ok().map(|path| Path::new(".").join(path)))
            .unwrap_or(path);
        Ok(Saved { scenarios_path: path.join("scenarios").join(added).components().collect(), path, account })
    }
}

fn numbered(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()].into_iter().chain((2..).map(move |number| format!("{name}-{number}")))
}

/// Adds scenarios to a course's files, in a folder of their own, and returns its name.
fn add(course: &mut Files, scenarios: &Files) -> String {
    let under = |name: &str| -> Files {
        scenarios.iter().map(|(path, file)| (format!("scenarios/{name}/{path}"), file.clone())).collect()
    };
    let is_ours = |name: &String| {
        let (ours, prefix) = (under(name), format!("scenarios/{name}/"));
        course.iter().all(|(path, file)| !path.starts_with(&prefix) || ours.get(path) == Some(file))
    };
    let name = numbered(ADDED).find(is_ours).unwrap_or_default();
    course.extend(under(&name));
    name
}

/// Writes a folder under the first free form of `name`, and returns that form.
fn place(
    parent: &Path,
    name: &str,
    files: impl Fn(&str) -> Files,
    is_taken: impl Fn(&str) -> bool,
) -> anyhow::Result<String> {
    // A run that was stopped between saving and concluding finds its own work.
    let is_saved = |name: &str| Source::folder(&parent.join(name)).files().is_ok_and(|there| there == files(name));
    let is_free = |name: &str| parent.join(name).symlink_metadata().is_err() && !is_taken(name);
    let name = numbered(name).find(|name| is_free(name) || is_saved(name)).unwrap_or_default();
    if is_free(&name) {
        let folder = parent.join(&name);
        let written = Staged::new(parent, &files(&name)).and_then(|staged| staged.move_to(&folder));
        written.with_context(|| format!("cannot write {}", folder.display()))?;
    }
    Ok(name)
}
