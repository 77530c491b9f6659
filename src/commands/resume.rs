//! `dojo resume`.

use anyhow::{Context, bail};
use dojo_engine::store::{Journal, Store, StoreError};

use crate::archive::RESUMABLE;
use crate::confine::SandboxFlags;
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags};
use crate::render::terminal::{note, plain};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The run's id [default: the latest that is unfinished]
    run: Option<String>,
    /// A new limit on the whole run's cost, in US dollars
    #[arg(long, value_name = "USD", value_parser = flags::dollars)]
    pub max_cost: Option<f64>,
    /// The most calls at once to each provider
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    pub jobs: Option<usize>,
    #[command(flatten)]
    pub output: OutputFlags,
    #[command(flatten)]
    pub sandbox: SandboxFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let store = args.output.store.open(&settings)?;
    let journal = match &args.run {
        Some(id) => store.reopen(&store.run(id)?)?,
        None => latest_unfinished(&store)?,
    };
    let run = journal.run().clone();
    note(&plain(&format!("Resuming {}: {} {} with {}", run.id, run.kind, run.subject, run.model)));
    match run.kind.as_str() {
        "train" => super::train::resume(&settings, journal, &args),
        "eval" => super::eval::resume(&settings, journal, &args),
        "test" => super::test::resume(&settings, journal, &args),
        "arena" => super::arena::resume(&settings, journal, &args),
        "calibrate" => super::calibrate::resume(&settings, journal, &args),
        "generate" => super::generate::resume(&settings, journal, &args),
        "triggers" => super::triggers::resume(&settings, journal, &args),
        kind => bail!("a `{kind}` run cannot be resumed. Give its command again"),
    }
}

fn latest_unfinished(store: &Store) -> anyhow::Result<Journal> {
    let runs = store.runs()?;
    let unfinished = runs.iter().filter(|run| !run.headline.finished && RESUMABLE.contains(&run.kind.as_str()));
    let free = unfinished.map(|run| store.reopen(run)).find(|opened| !matches!(opened, Err(StoreError::InUse(_))));
    Ok(free.context("no run is waiting to be resumed. `dojo results` lists the runs")??)
}
