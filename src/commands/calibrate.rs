//! `dojo calibrate`.

mod sheet;
mod stored;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use clap::builder::RangedU64ValueParser;
use dojo_engine::calibrate::{Judged, Labels, Reader, Record, Reference, Report, calibrate, sample};
use dojo_engine::host::client_of;
use dojo_engine::store::{Journal, NewRun};
use dojo_model::{Model, Role};
use serde::{Deserialize, Serialize};

use self::stored::Stored;
use crate::exit::Outcome;
use crate::flags::{self, MoneyFlags, OutputFlags};
use crate::models::Models;
use crate::outfile;
use crate::render::terminal::{self, count, note, plain};
use crate::render::{calibration, spending};
use crate::resuming::ResumeFlags;
use crate::session::Session;
use crate::settings::Settings;

/// Transcripts that are judged again, and that a sheet holds, unless `--sample` says otherwise.
const TO_JUDGE: usize = 200;
const TO_LABEL: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The id of a `train`, `eval` or `arena` run
    run: String,
    /// The model that judges again [default: the run's own judge; with --labels, none]
    #[arg(short, long, value_name = "MODEL")]
    judge: Option<String>,
    /// Check the verdicts against your own, in a CSV, JSON Lines or xlsx file
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Write transcripts to a new .csv or .jsonl file for you to label, and stop
    #[arg(long, value_name = "FILE", value_parser = outfile::parse)]
    #[arg(conflicts_with_all = ["labels", "judge", "dry_run", "target", "report"])]
    sheet: Option<PathBuf>,
    /// Use at most this many transcripts, drawn at random [default: 200, or 30 for a sheet]
    #[arg(long, value_name = "N", conflicts_with = "labels")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    sample: Option<usize>,
    /// How often each transcript is judged again
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::trials())]
    trials: u32,
    /// Exit 1 below this kappa
    #[arg(short, long, value_name = "KAPPA", value_parser = kappa)]
    target: Option<f64>,
    /// The model that rewords criteria [default: the judge]
    #[arg(long, value_name = "MODEL")]
    author: Option<String>,
    /// Ask for no sharper wordings
    #[arg(long, conflicts_with = "author")]
    no_rewording: bool,
    /// Seeds the draw and the judge's sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most calls at once to each provider [default: as many as it takes]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    jobs: Option<usize>,
    #[command(flatten)]
    money: MoneyFlags,
    #[command(flatten)]
    output: OutputFlags,
}

fn kappa(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|kappa| (0.0..=1.0).contains(kappa)).ok_or("give a kappa from 0 to 1, such as 0.7")
}

/// What a calibration stores to be done again. Its inputs stay in the run that it checks.
#[derive(Serialize, Deserialize)]
struct Job {
    checked: String,
    labels: Option<Labels>,
    /// The model that judges again. Only a job with labels can do without one.
    judge: Option<String>,
    author: Option<String>,
    sample: usize,
    trials: u32,
    target: Option<f64>,
    seed: u64,
    jobs: Option<usize>,
    max_cost: Option<f64>,
}

struct Panel {
    judge: Option<Arc<dyn Model>>,
    author: Option<Arc<dyn Model>>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let store = args.output.store.open_existing(&settings)?;
    let stored = Stored::load(&store, &args.run)?;
    let all = stored.transcripts()?;
    if let Some(path) = &args.sheet {
        return sheet::write(path, &sample(all, args.sample.unwrap_or(TO_LABEL), args.seed), &args);
    }
    ensure!(
        client_of(&stored.judge).is_none() || args.judge.is_some() || args.labels.is_some(),
        "this run was judged over MCP by the agent itself, which cannot be asked again. Give --judge or --labels"
    );
    let models = Models::new(&settings, args.jobs);
    let job = Job {
        checked: stored.id.clone(),
        labels: args.labels.as_deref().map(|path| Labels::read(path, &all)).transpose()?,
        judge: args.judge.clone().or_else(|| args.labels.is_none().then(|| stored.judge.clone())),
        author: author(&models, &args, &stored.judge),
        sample: args.sample.unwrap_or(TO_JUDGE),
        trials: args.trials,
        target: args.target,
        seed: args.seed,
        jobs: args.jobs,
        max_cost: args.money.max_cost,
    };
    let (record, panel) = (job.record(&stored, all), job.open(&models)?);
    let estimate = record.estimate(panel.judge.as_deref().map(|judge| (judge, job.trials)), panel.author.as_deref());
    if args.money.dry_run {
        return spending::print_estimate(&estimate, args.output.json);
    }
    flags::check_cost(&estimate, job.max_cost)?;
    let run = NewRun { kind: "calibrate", subject: &stored.course.id, model: &stored.judge, plan: &job, inputs: &() };
    let session = args.output.session(store.start(&run)?, job.seed, job.max_cost);
    job.execute(&record, panel, &session, &args.output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let job: Job = journal.store().plan(journal.run())?;
    let stored = Stored::load(journal.store(), &job.checked)?;
    let panel = job.open(&resumed.models(settings, job.jobs))?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    job.execute(&job.record(&stored, stored.transcripts()?), panel, &session, &resumed.output)
}

/// Labels can be checked with no model at all, so a default author that cannot be opened is done without.
fn author(models: &Models, args: &Args, first_judge: &str) -> Option<String> {
    let author = models.author(args.author.as_deref(), args.judge.as_deref(), first_judge);
    match (!args.no_rewording).then(|| models.open(&author))? {
        Err(error) if args.author.is_none() && args.labels.is_some() && args.judge.is_none() => {
            note(&plain(&format!("Criteria will not be reworded: {error:#}")));
            None
        }
        _ => Some(author),
    }
}

impl Job {
    fn record<'a>(&self, stored: &'a Stored, all: Vec<Judged<'a>>) -> Record<'a> {
        let transcripts = match &self.labels {
            Some(labels) => all.into_iter().filter(|judged| labels.cover(judged)).collect(),
            None => sample(all, self.sample, self.seed),
        };
        Record { run: &stored.id, judge: &stored.judge, course: &stored.course, transcripts }
    }

    fn open(&self, models: &Models) -> anyhow::Result<Panel> {
        let open = |id: &Option<String>| id.as_deref().map(|id| models.open(id)).transpose();
        Ok(Panel { judge: open(&self.judge)?, author: open(&self.author)? })
    }

    fn execute(
        &self,
        record: &Record,
        panel: Panel,
        session: &Session,
        output: &OutputFlags,
    ) -> anyhow::Result<Outcome> {
        let judge = panel.judge.map(|model| session.recorder.actor(Role::Judge, model));
        let author = panel.author.map(|model| session.recorder.actor(Role::Author, model));
        let reader = judge.as_ref().map(|judge| Reader { judge, trials: self.trials });
        let reference = match &self.labels {
            Some(labels) => Reference::Labels(labels, reader),
            None => Reference::Judge(reader.context("the run has neither labels nor a judge")?),
        };
        let report = session.drive(calibrate(record, reference, &session.recorder, author.as_ref()))?;
        session.conclude(&report.headline(), &report)?;
        terminal::print_result(&report, output.json, |report| calibration::summary(report, output.verbose))?;
        output.report.write(session.recorder.journal())?;
        Ok(outcome(&report, self.target, session))
    }
}

fn outcome(report: &Report, target: Option<f64>, session: &Session) -> Outcome {
    if let Some(fault) = &report.fault {
        return session.unmeasured(&count(report.unscored, "transcript"), fault);
    }
    match (report.agreement.kappa, target) {
        (None, Some(_)) => {
            note("There is no kappa to hold against --target.");
            Outcome::Unmeasured
        }
        (Some(kappa), Some(target)) if kappa < target => {
            note(&format!("The target of {target} was missed."));
            Outcome::FellShort
        }
        _ => Outcome::Done,
    }
}
