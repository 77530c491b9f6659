//! `dojo train`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::anyhow;
use dojo_course::{Course, Side};
use dojo_engine::calls::Recorder;
use dojo_engine::learn::{MAX_SCENARIOS, MIN_ROLLOUTS};
use dojo_engine::store::{Journal, NewRun, Store};
use dojo_engine::train::{Destination, Ledger, Plan, Report, Split, train};
use dojo_model::Provider;
use dojo_skill::Vault;
use serde::{Deserialize, Serialize};

use crate::casting::{Lineup, Troupe};
use crate::catalogue;
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags, RunFlags};
use crate::models::{self, ModelFlags, Models};
use crate::render::{spending, terminal, training};
use crate::resuming::{self, ResumeFlags};
use crate::selection;
use crate::settings::Settings;

const PASSES: usize = 5;
/// The embedded model is slow, and as an author it writes answers more often than rules.
const EMBEDDED_PASSES: usize = 3;
const EMBEDDED_AUTHOR_CALLS: usize = 1;
const TRIALS: u32 = 2;
/// Showing that nothing was lost takes a narrower interval than showing a gain.
const TRIALS_WHEN_PRUNING: u32 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// A course's id or path
    course: String,
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    common: RunFlags,
    #[command(flatten)]
    sandbox: SandboxFlags,
}

#[derive(clap::Args, Clone, Default)]
pub struct Options {
    /// Improve this skill where it lies [default: this model's skill for the course, if it has one]
    #[arg(long, value_name = "PATH")]
    pub skill: Option<PathBuf>,
    /// Write no rules; only drop those that do nothing or harm
    #[arg(long)]
    pub prune: bool,
    /// Use only this level
    #[arg(short, long)]
    pub level: Option<u32>,
    /// Stop practising at this score, and exit 1 if the final test falls short of it
    #[arg(short, long, value_name = "SCORE", value_parser = flags::score)]
    pub target: Option<f64>,
    /// The most rollouts in practice, the baseline's included
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(..=flags::MAX_ROLLOUTS as u64))]
    pub rollouts: Option<usize>,
    /// Without --rollouts, the most passes over the practice scenarios [default: 5, or 3 for the embedded model]
    #[arg(long, value_name = "N", value_parser = flags::trials())]
    pub max_retrain: Option<u32>,
    /// Rollouts for each scenario and arm in the final test [default: 2, or 4 with --prune]
    #[arg(long, value_name = "N", value_parser = flags::trials())]
    pub trials: Option<u32>,
    /// Seeds the run's draws
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// What a training run stores, beside its course, to be done again.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub plan: Plan,
    pub seed: u64,
    pub lineup: Lineup,
    pub jobs: Option<usize>,
    #[serde(default)]
    pub sandbox: SandboxFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let RunFlags { models: roles, money, output } = &args.common;
    let settings = Settings::load()?;
    let mut course = catalogue::load(settings.home(), &args.course)?;
    let models = Models::new(&settings, roles.jobs);
    let lineup = args.options.cast(&settings, &models, roles, &mut course)?;
    let troupe = lineup.open(|id| models.open(id))?;
    let mut job = Job::new(&settings, &course, &args.options, lineup)?;
    args.sandbox.check_for(job.plan.start.as_ref().map(|start| start.folder.as_path()))?;
    (job.jobs, job.plan.max_cost, job.sandbox) = (roles.jobs, money.max_cost, args.sandbox);
    job.plan.budget(&course, troupe.rates()).map_err(|problem| anyhow!(problem))?;
    if let Some(advice) = training::passed_over(&settings, &job.plan) {
        terminal::note(&advice);
    }
    if money.dry_run {
        return spending::print_estimate(&job.plan.estimate(&course, troupe.rates()), output.json);
    }
    let journal = job.start(&output.store.open(&settings)?, &course)?;
    let session = output.session(journal, job.seed, job.plan.max_cost);
    terminal::note(&training::opening(&settings, &course, &job.plan, &job.lineup));
    let report = session.drive(job.execute(&settings, &course, &troupe, &session.recorder))?;
    conclude(&settings, &report, session.recorder.journal(), output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let (store, run) = (journal.store(), journal.run());
    if let Some(report) = store.report::<Report>(run)? {
        return show(&report, &journal, &resumed.output);
    }
    let (mut job, course): (Job, Course) = (store.plan(run)?, store.inputs(run)?);
    job.sandbox.add(&resumed.sandbox);
    let settings = &resuming::settings_of(&job.plan.destination.project, settings)?;
    let models = resumed.models(settings, job.jobs);
    let troupe = job.lineup.open(|id| models.open(id))?;
    let session = resumed.session(journal, job.seed, job.plan.max_cost);
    let report = session.drive(job.execute(settings, &course, &troupe, &session.recorder))?;
    conclude(settings, &report, session.recorder.journal(), &resumed.output)
}

/// Not for a run that had finished before, whose skill may itself be the earlier version by now.
fn conclude(settings: &Settings, report: &Report, journal: &Journal, output: &OutputFlags) -> anyhow::Result<Outcome> {
    let outcome = show(report, journal, output)?;
    training::left_behind(settings, report).iter().for_each(|advice| terminal::note(advice));
    Ok(outcome)
}

fn show(report: &Report, journal: &Journal, output: &OutputFlags) -> anyhow::Result<Outcome> {
    terminal::print_result(report, output.json, |report| training::summary(report, output.verbose))?;
    output.report.write(journal)?;
    Ok(if report.fell_short() { Outcome::FellShort } else { Outcome::Done })
}

impl Options {
    /// Adds the skill's feedback to the course, and chooses the models that the course then needs.
    pub fn cast(
        &self,
        settings: &Settings,
        models: &Models,
        flags: &ModelFlags,
        course: &mut Course,
    ) -> anyhow::Result<Lineup> {
        selection::check_level(course, self.level)?;
        let judge = models.judge(flags.judge.as_deref(), &models.agent(flags.model.as_deref())?);
        super::feedback::add_to(course, settings, self, judge.is_ok())?;
        Lineup::choose(models, flags, &course.scenarios)
    }
}

impl Job {
    /// Resolves and checks the options. Calls no model and writes nothing.
    pub fn new(settings: &Settings, course: &Course, options: &Options, lineup: Lineup) -> anyhow::Result<Self> {
        let project = settings.project();
        let (slug, claude) = (models::slug(&lineup.agent), models::is_claude(&lineup.agent));
        let (name, start) = match &options.skill {
            Some(path) => selection::named_skill(settings, path).map(|(name, skill)| (name, Some(skill)))?,
            None => {
                let name = dojo_skill::to_name(&course.id);
                let start = Vault::new(project).starting_point(&name, &slug, claude)?;
                (name, start.map(Into::into))
            }
        };
        let learned_from = start.as_ref().map(|start| start.learned_from.clone()).unwrap_or_default();
        let split = Split::new(course, &Ledger::new(project, course).sides(course)?, &learned_from, options.level);
        let is_embedded = |id: &str| models::provider(id) == Some(Provider::Local);
        let usual = if is_embedded(&lineup.agent) { EMBEDDED_PASSES } else { PASSES };
        let passes = options.max_retrain.map_or(usual, |passes| passes as usize);
        let plan = Plan {
            rollouts: options.rollouts.unwrap_or((passes * split.practice.len().min(MAX_SCENARIOS)).max(MIN_ROLLOUTS)),
            trials: options.trials.unwrap_or(if options.prune { TRIALS_WHEN_PRUNING } else { TRIALS }),
            max_author_calls: is_embedded(&lineup.author).then_some(EMBEDDED_AUTHOR_CALLS),
            target: options.target,
            max_cost: None,
            prune: options.prune,
            self_assessed: false,
            agent_remembers: false,
            destination: Destination { project: project.into(), slug, claude, in_place: options.skill.is_some() },
            name,
            split,
            start,
        };
        plan.check(course).map_err(|problem| anyhow!(problem))?;
        Ok(Self { plan, seed: options.seed, lineup, jobs: None, sandbox: SandboxFlags::default() })
    }

    /// Fixes the sides for good, and records the run.
    pub fn start(&self, store: &Store, course: &Course) -> anyhow::Result<Journal> {
        let ledger = Ledger::new(&self.plan.destination.project, course);
        let mut sides = ledger.sides(course)?;
        sides.extend(self.plan.split.practice.iter().map(|id| (id.clone(), Side::Practice)));
        ledger.fix(course, &sides)?;
        Ok(store.start(&NewRun {
            kind: "train",
            subject: &course.id,
            model: &self.lineup.agent,
            plan: self,
            inputs: course,
        })?)
    }

    /// Trains, or carries on, and stores the report.
    pub async fn execute(
        &self,
        settings: &Settings,
        course: &Course,
        troupe: &Troupe,
        recorder: &Arc<Recorder>,
    ) -> anyhow::Result<Report> {
        let folder = self.plan.start.as_ref().map(|start| start.folder.as_path());
        let workshop = confine::workshop(settings, &self.sandbox, course, folder)?;
        let report = train(course, &self.plan, &troupe.crew(recorder, workshop)).await?;
        recorder.journal().conclude(&report.headline(), &report)?;
        Ok(report)
    }
}
