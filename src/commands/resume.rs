//! `dojo resume`.

use anyhow::{Context, bail};
use dojo_engine::host::client_of;
use dojo_engine::store::{Journal, Store, StoreError};

use crate::archive::RESUMABLE;
use crate::exit::Outcome;
use crate::render::terminal::{note, plain};
use crate::resuming::ResumeFlags;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The run's id [default: the latest that is unfinished]
    run: Option<String>,
    #[command(flatten)]
    flags: ResumeFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let store = args.flags.output.store.open_existing(&settings)?;
    let journal = match &args.run {
        Some(id) => store.reopen(&store.run(id)?)?,
        None => latest_unfinished(&store)?,
    };
    let run = journal.run().clone();
    note(&plain(&format!("Resuming {}: {} {} with {}", run.id, run.kind, run.subject, run.model)));
    match run.kind.as_str() {
        "train" => super::train::resume(&settings, journal, &args.flags),
        "eval" => super::eval::resume(&settings, journal, &args.flags),
        "test" => super::test::resume(&settings, journal, &args.flags),
        "arena" => super::arena::resume(&settings, journal, &args.flags),
        "calibrate" => super::calibrate::resume(&settings, journal, &args.flags),
        "generate" => super::generate::resume(&settings, journal, &args.flags),
        "triggers" => super::triggers::resume(&settings, journal, &args.flags),
        kind => bail!("a `{kind}` run cannot be resumed. Give its command again"),
    }
}

fn latest_unfinished(store: &Store) -> anyhow::Result<Journal> {
    let mut runs = store.runs()?;
    // A run that an agent left behind over MCP cannot go on here, and must not hide one that can.
    runs.sort_by_key(|run| client_of(&run.model).is_some());
    let unfinished = runs.iter().filter(|run| !run.headline.finished && RESUMABLE.contains(&run.kind.as_str()));
    let free = unfinished.map(|run| store.reopen(run)).find(|opened| !matches!(opened, Err(StoreError::InUse(_))));
    Ok(free.context("no run is waiting to be resumed. `dojo results` lists the runs")??)
}
