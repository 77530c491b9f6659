//! One recorded run in the terminal: its store, its progress, Ctrl-C, and the way back in after a stop.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use dojo_engine::calls::{Halt, Recorder};
use dojo_engine::store::{Headline, Journal, Store, StoreError};
use serde::Serialize;

use crate::archive::RESUMABLE;
use crate::exit::Outcome;
use crate::render::hint;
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
        hint::set_database(plain(&self.argument()).into());
        Ok(Store::open(&self.db.clone().unwrap_or_else(|| settings.home().join("runs.db")))?)
    }

    /// For a command that only works on earlier runs, where a new database could only be a slip.
    pub fn open_existing(&self, settings: &Settings) -> anyhow::Result<Store> {
        if let Some(db) = &self.db {
            ensure!(db.exists(), "--db {}: there is no such file", db.display());
        }
        self.open(settings)
    }

    /// What a command that the user may paste must end with to find the same runs.
    pub fn argument(&self) -> String {
        self.db.as_ref().map(|path| format!(" --db {}", shell_word(&path.to_string_lossy()))).unwrap_or_default()
    }
}

pub struct Session {
    pub recorder: Arc<Recorder>,
    progress: Progress,
    /// What follows the id in the command that carries on.
    arguments: String,
}

impl Session {
    /// Takes the journal of a new run (`Store::start`) or of an old one (`Store::reopen`).
    pub fn new(journal: Journal, seed: u64, max_cost: Option<f64>) -> Self {
        let progress = Progress::new();
        let listener = progress.clone();
        let recorder = Recorder::new(journal, seed, max_cost, move |event| listener.show(event));
        Self { recorder, progress, arguments: String::new() }
    }

    /// Has the command that carries on end with these arguments, each after a space.
    pub fn resumed_with(self, arguments: String) -> Self {
        Self { arguments, ..self }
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
        result.map_err(|error| self.with_way_back(error))
    }

    /// Stores the result.
    pub fn conclude(&self, headline: &Headline, report: &impl Serialize) -> anyhow::Result<()> {
        self.recorder.journal().conclude(headline, report).map_err(|error| self.with_way_back(error.into()))
    }

    fn with_way_back(&self, error: anyhow::Error) -> anyhow::Error {
        let advice = match error.downcast_ref::<Halt>() {
            _ if !RESUMABLE.contains(&self.recorder.journal().run().kind.as_str()) => return error,
            Some(Halt::Paused(_)) => "To carry on",
            Some(Halt::Stopped(_)) => "The run is saved. If the same models can go on with it",
            None if error.is::<StoreError>() => "Nothing paid for is lost. To carry on",
            None => return error,
        };
        anyhow!("{error}\n{advice}: {}", self.resume_command())
    }

    pub fn resume_command(&self) -> String {
        format!("dojo resume {}{}", self.recorder.run_id(), self.arguments)
    }

    /// Says that something, such as "3 rollouts", is missing from the result, and how to get it.
    pub fn unmeasured(&self, lost: &str, fault: &str) -> Outcome {
        let again = self.resume_command();
        note(&plain(&format!("{lost} could not be measured: {fault}\nTo try just those again: {again}")));
        Outcome::Unmeasured
    }
}
