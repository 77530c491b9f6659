//! `dojo triggers`.

mod job;

use std::path::{PathBuf, absolute};

use anyhow::{anyhow, ensure};
use dojo_engine::route::cases::{Case, GENERATED_FILE, Labels};
use dojo_engine::route::{Entry, TriggerReport};
use dojo_engine::store::{Journal, NewRun};
use dojo_skill::hosts::Host;

use self::job::{Inputs, Job};
use super::route::{RouterFlags, routers};
use crate::exit::Outcome;
use crate::flags::{self, MoneyFlags, OutputFlags};
use crate::library::{self, LibraryFlags};
use crate::models::{ModelFlags, Models};
use crate::render::{routing, spending, terminal};
use crate::resuming::{self, ResumeFlags};
use crate::session::Session;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(
    mut_arg("model", |arg| arg.help("The model that picks, or claude-code or codex to run the agent [default: the built-in router]")),
    mut_arg("author", |arg| arg.help("The model that writes requests and descriptions [default: --model, else your usual one]")),
    mut_arg("verbose", |arg| arg.help("Show every skill, conflict and mistake")),
    mut_arg("judge", |arg| arg.hide(true)),
    mut_arg("test_judge", |arg| arg.hide(true)),
    mut_arg("user_model", |arg| arg.hide(true)),
)]
pub struct Args {
    /// Folders of skills, as for --skills
    #[arg(value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// A file of labelled requests [default: the trigger files in each skill's folder]
    #[arg(long, value_name = "FILE")]
    queries: Vec<PathBuf>,
    /// Test or repair only this skill; named alone, it is repaired with its rivals. It is also the skill that a file of `should_trigger` labels is about
    #[arg(long, value_name = "NAME")]
    skill: Vec<String>,
    /// Have a model write N requests and N near misses for each skill that has none, and save them with it
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10", conflicts_with = "queries")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=50))]
    generate: Option<u32>,
    /// Have a model rewrite the descriptions of confused skills, and keep what does better on held-out requests
    #[arg(long)]
    fix: bool,
    /// Cut the list that the model sees as this agent does, such as claude-code or codex
    #[arg(long, value_name = "AGENT", requires = "model")]
    host: Option<Host>,
    /// How often the model is asked each request. Its commonest answer counts
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = flags::trials(), requires = "model")]
    trials: u32,
    /// Exit 1 if fewer than this many requests in 100 go as labelled
    #[arg(short, long, value_name = "SCORE", value_parser = flags::score)]
    target: Option<f64>,
    /// Seeds the models' sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    library: LibraryFlags,
    #[command(flatten)]
    router: RouterFlags,
    #[command(flatten)]
    models: ModelFlags,
    #[command(flatten)]
    money: MoneyFlags,
    #[command(flatten)]
    output: OutputFlags,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    for folder in &args.folders {
        ensure!(folder.exists(), "there is no folder {}. To test one skill, name it with --skill", folder.display());
    }
    // A resumed run may start in another folder.
    let flags = LibraryFlags {
        skills: args.folders.iter().chain(&args.library.skills).map(absolute).collect::<Result<_, _>>()?,
    };
    let library = library::load(&settings, &flags)?;
    let entries = routers::entries(&library)?;
    routing::note_skipped(&library.skipped);
    let labels = Labels::new(&library.skills);
    let only = args.skill.iter().map(|name| labels.resolve(name)).collect::<Result<Vec<_>, _>>();
    let only = only.map_err(anyhow::Error::msg)?;
    let (cases, unwritten) = args.cases(&labels, &entries, &only)?;

    let models = Models::new(&settings, args.models.jobs);
    let picker = args.models.model.as_deref().map(|model| models.agent(Some(model))).transpose()?;
    let job = Job {
        author: (args.fix || !unwritten.is_empty()).then(|| author(&models, &args.models)).transpose()?,
        picker,
        host: args.host.map(|host| host.to_string()),
        trials: args.trials,
        router: args.router.clone(),
        roots: library::roots(&settings, &flags)?,
        project: settings.project().into(),
        only,
        unwritten,
        requests_each: args.generate.unwrap_or_default(),
        fix: args.fix,
        target: args.target,
        seed: args.seed,
        jobs: args.models.jobs,
        max_cost: args.money.max_cost,
    };
    let cast = job.cast(&models)?;
    if args.money.dry_run {
        return spending::print_estimate(&job.estimate(&cast, &entries, cases.len()), args.output.json);
    }
    for folder in job.unwritten.iter().filter_map(|&at| entries[at].skill.folder()) {
        crate::outfile::try_folder(&folder.join("evals"))?;
    }
    let router = job.router(&settings, &entries, &cases)?;
    let inputs = Inputs::new(&entries, cases);
    let subject = if job.only.is_empty() { terminal::count(entries.len(), "skill") } else { job.only.join(", ") };
    let model = job.picker.as_deref().unwrap_or(if router.embedders().is_empty() { "lexical" } else { "hybrid" });
    let run = NewRun { kind: "triggers", subject: &subject, model, plan: &job, inputs: &inputs };
    let journal = args.output.store.open(&settings)?.start(&run)?;
    let session = args.output.session(journal, job.seed, job.max_cost);
    let report = job.execute(job.survey(cast, entries, router, &session)?, inputs.cases, &session)?;
    show(&job, &report, &session, &args.output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let (job, inputs): (Job, Inputs) = (journal.store().plan(journal.run())?, journal.store().inputs(journal.run())?);
    let settings = &resuming::settings_of(&job.project, settings)?;
    let (cast, entries) = (job.cast(&resumed.models(settings, job.jobs))?, inputs.entries()?);
    let router = job.router(settings, &entries, &inputs.cases)?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    let report = job.execute(job.survey(cast, entries, router, &session)?, inputs.cases, &session)?;
    show(&job, &report, &session, &resumed.output)
}

impl Args {
    /// The labelled requests, and the positions of the skills for which some are to be written.
    fn cases(&self, labels: &Labels, entries: &[Entry], only: &[String]) -> anyhow::Result<(Vec<Case>, Vec<usize>)> {
        let (mut cases, mut unwritten) = (Vec::new(), Vec::new());
        for file in &self.queries {
            let found = labels.read(file, if let [owner] = only { Some(owner) } else { None })?;
            ensure!(!found.is_empty(), "{}: the file holds no requests", file.display());
            cases.extend(found);
        }
        for (position, Entry { skill, .. }) in entries.iter().enumerate().filter(|_| self.queries.is_empty()) {
            let is_chosen = only.is_empty() || only.iter().any(|name| name == skill.name());
            // A repair needs the neighbours' requests, to take none of them.
            let found = if is_chosen || self.fix { labels.of_skill(skill)? } else { Vec::new() };
            let is_written = skill.folder().is_some_and(|folder| folder.join(GENERATED_FILE).exists());
            if self.generate.is_some() && is_chosen && found.is_empty() && !is_written {
                unwritten.push(position);
            }
            cases.extend(found);
        }
        let needs_cases = self.fix || self.target.is_some() || self.models.model.is_some();
        ensure!(
            !(needs_cases && cases.is_empty() && unwritten.is_empty()),
            "there are no labelled requests. Give a file with --queries, put evals/eval_queries.json in a skill's \
             folder, or have a model write some with --generate"
        );
        Ok((cases, unwritten))
    }
}

fn author(models: &Models, flags: &ModelFlags) -> anyhow::Result<String> {
    match models.author(flags.author.as_deref(), None, "") {
        named if named.is_empty() => models.agent(flags.model.as_deref()).map_err(|error| {
            anyhow!("{error:#}\nHere, give it as --author: with --model it is also asked to route every request.")
        }),
        named => Ok(named),
    }
}

fn show(job: &Job, report: &TriggerReport, session: &Session, output: &OutputFlags) -> anyhow::Result<Outcome> {
    match output.json {
        true => terminal::print_json(report)?,
        false => terminal::print(&routing::triggers(report, output.verbose))?,
    }
    output.report.write(session.recorder.journal())?;
    if let Some(fault) = report.fault() {
        let again = if job.fix { String::new() } else { format!("\nTo try again: {}", session.resume_command()) };
        terminal::note(&format!("Not everything could be measured: {}{again}", terminal::plain(fault)));
        return Ok(Outcome::Unmeasured);
    }
    let is_unmended = job.fix && report.after.is_none() && !report.scores.confusions.is_empty();
    Ok(if is_unmended || report.score() < job.target { Outcome::FellShort } else { Outcome::Done })
}
