//! Taking up a stored run: the flags that may change, and the folders that it still needs.

use std::path::{Path, PathBuf};

use anyhow::Context;
use dojo_engine::store::Journal;

use crate::confine::SandboxFlags;
use crate::flags::{self, OutputFlags};
use crate::models::Models;
use crate::render::terminal::{note, plain, shell_word};
use crate::session::Session;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct ResumeFlags {
    /// A new limit on the whole run's cost, in US dollars
    #[arg(long, value_name = "USD", value_parser = flags::dollars)]
    max_cost: Option<f64>,
    /// The most calls at once to each provider
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    jobs: Option<usize>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub sandbox: SandboxFlags,
}

impl ResumeFlags {
    pub fn models(&self, settings: &Settings, stored_jobs: Option<usize>) -> Models {
        Models::new(settings, self.jobs.or(stored_jobs))
    }

    pub fn session(&self, journal: Journal, seed: u64, stored_max_cost: Option<f64>) -> Session {
        let arguments = given_arguments(&journal);
        Session::new(journal, seed, self.max_cost.or(stored_max_cost)).resumed_with(arguments)
    }
}

/// The flags of this `dojo resume`. They are not stored, so a hint without them would drop a limit or a grant.
pub fn given_arguments(journal: &Journal) -> String {
    let flags = std::env::args_os().skip(2).filter(|word| word.to_str() != Some(&journal.run().id));
    flags.map(|word| format!(" {}", shell_word(&word.to_string_lossy()))).collect()
}

/// The real path of a folder that a run has stored. Writing to one that is gone would make it anew, out of sight.
pub fn locate(folder: &Path) -> anyhow::Result<PathBuf> {
    folder.canonicalize().with_context(|| {
        let folder = folder.display();
        format!("this run needs {folder}. If that has moved, move it back or leave a link there, and resume again")
    })
}

pub fn is_current(project: &Path, settings: &Settings) -> anyhow::Result<bool> {
    Ok(locate(project)? == settings.project().canonicalize()?)
}

/// The settings of a run's own project, wherever it is resumed from.
pub fn settings_of(project: &Path, current: &Settings) -> anyhow::Result<Settings> {
    if is_current(project, current)? {
        return Ok(current.clone());
    }
    note(&plain(&format!("This run belongs to {}. Paths in its result start there.", project.display())));
    Settings::read(project.into(), current.user_home().into(), current.environment().clone())
}
