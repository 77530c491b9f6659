//! One recorded run in the terminal: its store, its progress, Ctrl-C, and the way back in after a stop.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use dojo_engine::calls::{Halt, Recorder};
use dojo_engine::store::{Headline, Journal, Store};
use serde::Serialize;

use crate::archive::RESUMABLE;
use crate::exit::Outcome;
use crate::render::progress::Progress;
use crate::render::terminal::{note, plain, shell_word};
use crate::settings::Settings;

#[derive(clap::Args, Clone, Default)]
pub struct StoreFlags {
    /// The database of runs [default: $DOJO_HOME/runs.db]
    #[arg(long, value_name = "FILE")]
    pub db: Option<PathBuf>,
}

impl StoreFlags {
    pub fn open(&self, settings: &Settings) -> anyhow::Result<Store> {
        Ok(Store::open(&self.db.clone().unwrap_or_else(|| settings.home().join("runs.db")))?)
    }

    /// What a command that the user may paste must end with to find the same runs.
    pub fn argument(&self) -> String {
        self.db.as_ref().map(|path| format!(" --db {}", shell_word(&path.to_string_lossy()))).unwrap_or_default()
    }
}

pub struct Session {
    pub recorder: Arc<Recorder>,
    progress: Progress,
    flags: StoreFlags,
}

impl Session {
    /// Takes the journal of a new run (`Store::start`) or of an old one (`Store::reopen`).
    pub fn new(journal: Journal, flags: &StoreFlags, seed: u64, max_cost: Option<f64>) -> Self {
        let progress = Progress::new();
        let listener = progress.clone();
        let recorder = Recorder::new(journal, seed, max_cost, move |event| listener.show(event));
        Self { recorder, progress, flags: flags.clone() }
    }

    /// Runs `work` to its end, or until Ctrl-C. An error that `resume` can get past says how.
    pub fn drive<T, E: Into<anyhow::Error>>(&self, work: impl Future<Output = Result<T, E>>) -> anyhow::Result<T> {
        let runtime = tokio::runtime::Runtime::new().context("cannot start threads")?;
        let result = runtime.block_on(async {
            tokio::select! {
                biased;
                Ok(()) = tokio::signal::ctrl_c() => Err(Halt::Paused("interrupted".into()).into()),
                result = work => result.map_err(Into::into),
            }
        });
        // A download or a model's worker may still be busy, and has nothing that needs saving.
        runtime.shutdown_background();
        self.progress.clear();
        let resumable = RESUMABLE.contains(&self.recorder.journal().run().kind.as_str());
        result.map_err(|error| match error.downcast_ref::<Halt>() {
            Some(Halt::Paused(cause)) if resumable => anyhow!("{cause}\nTo carry on: {}", self.resume_command()),
            Some(Halt::Stopped(cause)) if resumable => {
                anyhow!("{cause}\nThe run is saved. If the same models can go on with it: {}", self.resume_command())
            }
            _ => error,
        })
    }

    /// Stores the result.
    pub fn conclude(&self, headline: &Headline, report: &impl Serialize) -> anyhow::Result<()> {
        Ok(self.recorder.journal().conclude(headline, report)?)
    }

    pub fn resume_command(&self) -> String {
        format!("dojo resume {}{}", self.recorder.run_id(), self.flags.argument())
    }

    /// Says that something, such as "3 rollouts", is missing from the result, and how to get it.
    pub fn unmeasured(&self, lost: &str, fault: &str) -> Outcome {
        let again = self.resume_command();
        note(&plain(&format!("{lost} could not be measured: {fault}\nTo try just those again: {again}")));
        Outcome::Unmeasured
    }
}
