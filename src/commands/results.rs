//! `dojo results`.

use std::fs;

use anyhow::{Context, bail};
use dojo_course::nearest;
use dojo_engine::store::{RunInfo, Store, StoreError};
use serde_json::json;

use crate::archive::comparison::Comparison;
use crate::archive::history::{History, Line};
use crate::archive::{Findings, Record};
use crate::catalogue;
use crate::exit::Outcome;
use crate::flags::OutputFlags;
use crate::render::report::{Destination, Page, pages};
use crate::render::{results, terminal};
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(mut_arg("verbose", |arg| arg.help("Show every run and every scenario. With --json, add a run's transcripts")))]
pub struct Args {
    /// A course, for its history and trend; or a run's id, or the start of one [default: all runs]
    #[arg(value_name = "COURSE|RUN")]
    target: Option<String>,
    /// A second run, to compare with the first
    #[arg(value_name = "RUN")]
    other: Option<String>,
    #[command(flatten)]
    output: OutputFlags,
    /// Open the report in the browser
    #[arg(long)]
    open: bool,
}

/// What the arguments name.
enum Selection {
    All(Vec<RunInfo>),
    Course(History),
    Run(Record),
    Pair(Box<[Record; 2]>, Comparison),
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let store = args.output.store.open_existing(&settings)?;
    let selection = Selection::new(&settings, &store, &args)?;
    let destination = match &args.output.report.destination {
        None if args.open => {
            let folder = settings.home().join("reports");
            fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
            Some(Destination::Folder(folder))
        }
        named => named.clone(),
    };
    let page = destination.is_some().then(|| selection.page(&store)).transpose()?;
    match args.output.json {
        true => terminal::print_json(&selection.json(&store, args.output.verbose)?)?,
        false => terminal::print(&selection.text(&store, args.output.verbose)?)?,
    }
    if let Some((destination, page)) = destination.zip(page) {
        let path = std::path::absolute(destination.write(&page)?)?;
        if args.open {
            open::that_detached(&path).with_context(|| format!("no browser would start. Open {}", path.display()))?;
        }
    }
    Ok(Outcome::Done)
}

impl Selection {
    fn new(settings: &Settings, store: &Store, args: &Args) -> anyhow::Result<Self> {
        let runs = store.runs()?;
        let Some(target) = args.target.as_deref() else { return Ok(Self::All(runs)) };
        let record = |id: &str| {
            let run = find_run(&runs, id)?.ok_or_else(|| StoreError::UnknownRun(id.into()))?;
            anyhow::Ok(Record::load(store, run.clone())?)
        };
        if let Some(other) = &args.other {
            let records = Box::new([record(target)?, record(other)?]);
            let comparison = Comparison::new(&records[0], &records[1])?;
            return Ok(Self::Pair(records, comparison));
        }
        if runs.iter().any(|run| run.subject == target) {
            return Ok(Self::Course(History::of(store, target)?));
        }
        match catalogue::find(settings.home(), target) {
            Ok(source) => Ok(Self::Course(History::of(store, &source.summary().id)?)),
            Err(_) if target.starts_with("r-") => record(target).map(Self::Run),
            Err(unknown) => match nearest(target, runs.iter().map(|run| run.subject.as_str())) {
                Some(subject) => bail!("there are no runs of `{target}`; did you mean `{subject}`?"),
                None => Err(unknown),
            },
        }
    }

    fn json(&self, store: &Store, verbose: bool) -> anyhow::Result<serde_json::Value> {
        Ok(match self {
            Self::All(runs) => json!({"runs": Line::all(store, runs)?}),
            Self::Course(history) => json!(history),
            Self::Run(record) => {
                let mut fields = record.json()?;
                if verbose {
                    fields.insert("rollouts".into(), json!(record.rollouts()?));
                }
                fields.into()
            }
            Self::Pair(_, comparison) => json!(comparison),
        })
    }

    fn text(&self, store: &Store, verbose: bool) -> anyhow::Result<String> {
        Ok(match self {
            Self::All(runs) => {
                results::listing(&Line::all(store, runs.iter().take(results::most_rows(verbose)))?, runs.len())
            }
            Self::Course(history) => {
                let latest = latest(store, history.runs.iter().map(|line| &line.info))?;
                results::history(history, latest.as_ref(), verbose)
            }
            Self::Run(record) => results::run(record, verbose)?,
            Self::Pair(_, comparison) => results::outline(&pages::comparison::summary(comparison), verbose),
        })
    }

    fn page(&self, store: &Store) -> anyhow::Result<Page> {
        let nothing = "there is no result to report on yet. `dojo train` and `dojo eval` make one";
        match self {
            Self::All(runs) => pages::run(&latest(store, runs.iter())?.context(nothing)?),
            Self::Course(history) => {
                let mut page =
                    pages::run(&latest(store, history.runs.iter().map(|line| &line.info))?.context(nothing)?)?;
                page.sections.push(pages::history::section(history));
                Ok(page)
            }
            Self::Run(record) => pages::run(record),
            Self::Pair(records, comparison) => pages::comparison::page(records, comparison),
        }
    }
}

fn find_run<'a>(runs: &'a [RunInfo], start: &str) -> anyhow::Result<Option<&'a RunInfo>> {
    match runs.iter().filter(|run| run.id.starts_with(start)).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [only] => Ok(Some(only)),
        [first, second, ..] => bail!("`{start}` could be {} or {}. Give more of the id", first.id, second.id),
    }
}

/// The newest run that measured something.
fn latest<'a>(store: &Store, runs: impl Iterator<Item = &'a RunInfo>) -> anyhow::Result<Option<Record>> {
    for run in runs {
        let record = Record::load(store, run.clone())?;
        if !matches!(record.findings, Findings::Calibration(_) | Findings::Other(_) | Findings::Pending) {
            return Ok(Some(record));
        }
    }
    Ok(None)
}
