//! `dojo arena`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{anyhow, bail, ensure};
use dojo_course::Course;
use dojo_engine::arena::{Contestant, Plan, Report, arena};
use dojo_engine::store::{Journal, NewRun};
use dojo_engine::train::Seen;
use dojo_model::Provider;
use serde::{Deserialize, Serialize};

use crate::casting::{Lineup, Troupe};
use crate::catalogue;
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags, RunFlags};
use crate::models::{self, ModelFlags, Models};
use crate::outfile;
use crate::render::{self, spending, terminal};
use crate::resuming::{self, ResumeFlags};
use crate::session::Session;
use crate::settings::Settings;

const NO_MODELS: &str = "name the models to compare, such as --models claude-haiku-5-5,openai:gpt-6-luna,local. \
                         To keep a list, put `arena = [\"...\", \"...\"]` in dojo.toml";

#[derive(clap::Args)]
#[command(mut_arg("model", |arg| arg.hide(true)), mut_arg("author", |arg| arg.hide(true)))]
#[command(mut_arg("test_judge", |arg| arg.hide(true)))]
pub struct Args {
    /// A course's id or path
    course: String,
    /// The models to compare, with commas between [default: `arena` in dojo.toml, else a few at the provider whose key is set]
    #[arg(long = "models", value_name = "MODELS", value_delimiter = ',')]
    contestants: Vec<String>,
    /// Also play each model with this skill, on the scenarios that it was not learned from
    #[arg(long, value_name = "PATH")]
    skill: Option<PathBuf>,
    /// Use only this level
    #[arg(short, long)]
    level: Option<u32>,
    /// Play only this many scenarios, spread over the levels
    #[arg(long, value_name = "N")]
    sample: Option<NonZeroUsize>,
    /// Rollouts for each scenario and model
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::trials())]
    trials: u32,
    /// Seeds the models' sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write the result to this file as JSON
    #[arg(short = 'o', long = "output", value_name = "FILE", value_parser = outfile::parse)]
    file: Option<PathBuf>,
    #[command(flatten)]
    common: RunFlags,
    #[command(flatten)]
    sandbox: SandboxFlags,
}

/// What an arena stores, beside its course, to be done again.
#[derive(Serialize, Deserialize)]
struct Job {
    plan: Plan,
    seed: u64,
    contestants: Vec<String>,
    /// The other roles, which are the same for every contestant.
    lineup: Lineup,
    jobs: Option<usize>,
    max_cost: Option<f64>,
    sandbox: SandboxFlags,
    file: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let RunFlags { models: roles, money, output } = &args.common;
    let settings = Settings::load()?;
    let (course, plan) = args.plan(&settings)?;
    args.sandbox.check_for(plan.skill.as_ref().map(|skill| skill.folder.as_path()))?;

    let models = Models::new(&settings, roles.jobs);
    let contestants = contestants(&models, args.contestants, roles.model.as_ref())?;
    // The default judge is at the provider of the first contestant that has one.
    let beside = contestants.iter().find(|id| models::provider(id) != Some(Provider::Local)).unwrap_or(&contestants[0]);
    let roles = ModelFlags { model: Some(beside.clone()), ..roles.clone() };
    let job = Job {
        plan,
        seed: args.seed,
        lineup: Lineup::choose(&models, &roles, &course.scenarios)?,
        contestants,
        jobs: roles.jobs,
        max_cost: money.max_cost,
        sandbox: args.sandbox,
        file: args.file,
    };
    let troupes = job.open(models)?;
    let estimate = job.plan.estimate(&course, &troupes.iter().map(Troupe::payroll).collect::<Vec<_>>());
    let names = job.contestants.join(", ");
    terminal::note(&render::arena::opening(&course, &names, job.lineup.judge.as_deref()));
    if money.dry_run {
        return spending::print_estimate(&estimate, output.json);
    }
    flags::check_cost(&estimate, job.max_cost)?;
    terminal::note(&format!("About {}", spending::line(&estimate)));

    let run = NewRun { kind: "arena", subject: &course.id, model: &names, plan: &job, inputs: &course };
    let journal = output.store.open(&settings)?.start(&run)?;
    let session = output.session(journal, job.seed, job.max_cost);
    job.execute(&settings, &course, troupes, &session, output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let (store, run) = (journal.store(), journal.run());
    let (mut job, course): (Job, Course) = (store.plan(run)?, store.inputs(run)?);
    job.sandbox.add(&resumed.sandbox);
    job.plan.skill.as_ref().map(|skill| resuming::locate(&skill.folder)).transpose()?;
    let troupes = job.open(resumed.models(settings, job.jobs))?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    job.execute(settings, &course, troupes, &session, &resumed.output)
}

impl Args {
    /// The plan, and the course with the scenarios that `eval --compare` would play.
    fn plan(&self, settings: &Settings) -> anyhow::Result<(Course, Plan)> {
        let Self { level, sample, trials, seed, .. } = *self;
        let whole = catalogue::load(settings.home(), &self.course)?;
        let mut course = whole.clone();
        let options = super::eval::Options {
            skill: self.skill.clone(),
            compare: true,
            level,
            sample,
            trials,
            seed,
            target: None,
        };
        let skill = options.plan(settings, &mut course)?.skill;
        let seen = skill.as_ref().map(|skill| Seen::new(&skill.learned_from));
        let at_level = whole.scenarios.iter().filter(|scenario| level.is_none_or(|level| scenario.level == level));
        let left_out = seen.map_or(0, |seen| at_level.filter(|scenario| seen.has(scenario)).count());
        Ok((course, Plan { skill, trials, level, left_out }))
    }
}

/// The ids of the models that were named, or else of the default ones. There is at least one.
fn contestants(models: &Models, listed: Vec<String>, single: Option<&String>) -> anyhow::Result<Vec<String>> {
    let named: Vec<String> =
        listed.into_iter().chain(single.into_iter().flat_map(|list| list.split(',')).map(String::from)).collect();
    let spellings = if named.is_empty() { models.arena_defaults() } else { named };
    let mut ids = Vec::new();
    for spelling in spellings.iter().map(|spelling| spelling.trim()).filter(|spelling| !spelling.is_empty()) {
        let id = models.agent(Some(spelling))?;
        if ids.contains(&id) {
            bail!("{id} is named twice. Name it once; --trials plays each scenario more often");
        }
        ids.push(id);
    }
    ensure!(!ids.is_empty(), NO_MODELS);
    Ok(ids)
}

impl Job {
    /// One troupe for each contestant. It uses up `models`, which would keep every embedded model in memory.
    fn open(&self, models: Models) -> anyhow::Result<Vec<Troupe>> {
        let lineup = |id: &String| Lineup { agent: id.clone(), ..self.lineup.clone() }.without_training();
        self.contestants.iter().map(|id| lineup(id).open(|id| models.open(id))).collect()
    }

    fn execute(
        &self,
        settings: &Settings,
        course: &Course,
        troupes: Vec<Troupe>,
        session: &Session,
        output: &OutputFlags,
    ) -> anyhow::Result<Outcome> {
        let folder = self.plan.skill.as_ref().map(|skill| skill.folder.as_path());
        let workshop = confine::workshop(settings, &self.sandbox, course, folder)?;
        let enter = |troupe: Troupe| Contestant {
            takes_turns: matches!(models::provider(troupe.agent.id()), Some(Provider::Local | Provider::Ollama)),
            cast: troupe.cast(&session.recorder, workshop.clone()),
        };
        let contestants = troupes.into_iter().map(enter).collect();
        let report = session.drive(arena(course, &self.plan, &session.recorder, contestants))?;
        session.conclude(&report.headline(), &report)?;
        terminal::print_result(&report, output.json, |report| render::arena::leaderboard(report, output.verbose))?;
        if let Some(file) = &self.file {
            outfile::write(file, &(serde_json::to_string_pretty(&report)? + "\n")).map_err(|error| {
                let (file, again) = (file.display(), session.resume_command());
                anyhow!("cannot write {file}: {error}\nTo try again with no new call: {again}")
            })?;
        }
        output.report.write(session.recorder.journal())?;
        Ok(outcome(&report, session))
    }
}

fn outcome(report: &Report, session: &Session) -> Outcome {
    match report.models.iter().find_map(|entry| entry.card.fault()) {
        Some(fault) => session.unmeasured(&terminal::count(report.unscored(), "rollout"), fault),
        None => Outcome::Done,
    }
}
