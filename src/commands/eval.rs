//! `dojo eval`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::ensure;
use dojo_course::Course;
use dojo_engine::calls::Recorder;
use dojo_engine::eval::{Plan, Report, eval};
use dojo_engine::store::{Journal, NewRun, Store};
use dojo_engine::train::Seen;
use serde::{Deserialize, Serialize};

use crate::casting::{Lineup, Troupe};
use crate::catalogue;
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags, RunFlags};
use crate::models::Models;
use crate::render::{evaluation, spending, terminal};
use crate::resuming::{self, ResumeFlags};
use crate::selection;
use crate::session::Session;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(mut_arg("author", |arg| arg.hide(true)), mut_arg("test_judge", |arg| arg.hide(true)))]
pub struct Args {
    /// A course's id or path
    course: String,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    common: RunFlags,
    #[command(flatten)]
    sandbox: SandboxFlags,
}

#[derive(clap::Args)]
pub struct Options {
    /// Play with this skill [default: none]
    #[arg(long, value_name = "PATH")]
    pub skill: Option<PathBuf>,
    /// Also play without the skill and give the gain, on the scenarios that it was not learned from
    #[arg(long, requires = "skill")]
    pub compare: bool,
    /// Use only this level
    #[arg(short, long)]
    pub level: Option<u32>,
    /// Use only this many scenarios, spread over the levels; --seed picks them
    #[arg(long, value_name = "N")]
    pub sample: Option<NonZeroUsize>,
    /// Exit 1 below this score
    #[arg(short, long, value_name = "SCORE", value_parser = flags::score)]
    pub target: Option<f64>,
    /// Rollouts for each scenario
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::trials())]
    pub trials: u32,
    /// Seeds the models' sampling
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// What an evaluation stores, beside its course, to be done again.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub plan: Plan,
    pub seed: u64,
    pub lineup: Lineup,
    pub jobs: Option<usize>,
    pub max_cost: Option<f64>,
    #[serde(default)]
    pub sandbox: SandboxFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let RunFlags { models: roles, money, output } = &args.common;
    let settings = Settings::load()?;
    let mut course = catalogue::load(settings.home(), &args.course)?;
    let plan = args.options.plan(&settings, &mut course)?;
    args.sandbox.check_for(plan.skill.as_ref().map(|skill| skill.folder.as_path()))?;
    let models = Models::new(&settings, roles.jobs);
    let lineup = Lineup::choose(&models, roles, &course.scenarios)?.without_training();
    let troupe = lineup.open(|id| models.open(id))?;
    if money.dry_run {
        return spending::print_estimate(&plan.estimate(&course, troupe.payroll()), output.json);
    }
    let (seed, jobs, max_cost) = (args.options.seed, roles.jobs, money.max_cost);
    let job = Job { plan, seed, lineup, jobs, max_cost, sandbox: args.sandbox };
    job.check_cost(&course, &troupe)?;
    let journal = job.start(&output.store.open(&settings)?, &course)?;
    let session = output.session(journal, job.seed, job.max_cost);
    let report = session.drive(job.execute(&settings, &course, &troupe, &session.recorder))?;
    show(&report, &session, output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let (mut job, course): (Job, Course) =
        (journal.store().plan(journal.run())?, journal.store().inputs(journal.run())?);
    job.sandbox.add(&resumed.sandbox);
    job.plan.skill.as_ref().map(|skill| resuming::locate(&skill.folder)).transpose()?;
    let models = resumed.models(settings, job.jobs);
    let troupe = job.lineup.open(|id| models.open(id))?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    let report = session.drive(job.execute(settings, &course, &troupe, &session.recorder))?;
    show(&report, &session, &resumed.output)
}

impl Options {
    /// Resolves the options, and leaves in `course` only the scenarios to play.
    pub fn plan(&self, settings: &Settings, course: &mut Course) -> anyhow::Result<Plan> {
        selection::check_level(course, self.level)?;
        course.scenarios.retain(|scenario| self.level.is_none_or(|level| scenario.level == level));
        let skill = self
            .skill
            .as_deref()
            .map(|path| selection::named_skill(settings, path))
            .transpose()?
            .map(|(_, skill)| skill);
        if let Some(seen) = skill.as_ref().filter(|_| self.compare).map(|skill| Seen::new(&skill.learned_from)) {
            course.scenarios.retain(|scenario| !seen.has(scenario));
            ensure!(
                !course.scenarios.is_empty(),
                "the skill was learned from every one of these scenarios, so none can test it"
            );
        }
        if let Some(count) = self.sample {
            selection::thin(&mut course.scenarios, count.get(), self.seed);
        }
        Ok(Plan { skill, compare: self.compare, trials: self.trials, target: self.target })
    }
}

impl Job {
    /// Refuses a run that is expected to go over its limit on cost.
    pub fn check_cost(&self, course: &Course, troupe: &Troupe) -> anyhow::Result<()> {
        flags::check_cost(&self.plan.estimate(course, troupe.payroll()), self.max_cost)
    }

    /// Records the run.
    pub fn start(&self, store: &Store, course: &Course) -> anyhow::Result<Journal> {
        let run = NewRun { kind: "eval", subject: &course.id, model: &self.lineup.agent, plan: self, inputs: course };
        Ok(store.start(&run)?)
    }

    /// Evaluates, or carries on, and stores the report.
    pub async fn execute(
        &self,
        settings: &Settings,
        course: &Course,
        troupe: &Troupe,
        recorder: &Arc<Recorder>,
    ) -> anyhow::Result<Report> {
        let folder = self.plan.skill.as_ref().map(|skill| skill.folder.as_path());
        let workshop = confine::workshop(settings, &self.sandbox, course, folder)?;
        let report = eval(course, &self.plan, &troupe.cast(recorder, workshop)).await?;
        recorder.journal().conclude(&report.headline(), &report)?;
        Ok(report)
    }
}

fn show(report: &Report, session: &Session, output: &OutputFlags) -> anyhow::Result<Outcome> {
    terminal::print_result(report, output.json, |report| evaluation::summary(report, output.verbose))?;
    output.report.write(session.recorder.journal())?;
    Ok(outcome(report, session))
}

fn outcome(report: &Report, session: &Session) -> Outcome {
    if let Some(fault) = report.card.fault().or_else(|| report.without.as_ref()?.fault()) {
        return session.unmeasured(&terminal::count(report.unscored(), "rollout"), fault);
    }
    if report.card.score < report.target { Outcome::FellShort } else { Outcome::Done }
}
