//! `dojo generate`: has a model write a course, or more scenarios for one.

mod order;
mod save;

use std::path::PathBuf;
use std::sync::Arc;

use dojo_engine::calls::{Halt, Recorder, Tally};
use dojo_engine::generate::{Brief, Writers, generate};
use dojo_engine::runtime::Benches;
use dojo_engine::store::{Headline, Journal, NewRun, Store};
use dojo_model::Role;
use serde::{Deserialize, Serialize};

use self::save::Target;
use crate::archive::reports::{Failed, GenerateReport};
use crate::casting::{Lineup, Troupe};
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags, RunFlags};
use crate::models::{ModelFlags, Models};
use crate::render::{generating, spending, terminal};
use crate::resuming::ResumeFlags;
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(
    mut_arg("test_judge", |arg| arg.hide(true)),
    mut_arg("model", |arg| arg.help("The model that the course is for, which plays a sample of it")),
    mut_arg("author", |arg| arg.help("The model that writes the course [default: the judge]")),
    mut_arg("verbose", |arg| arg.help("Show each rule in full, and why each scenario was dropped"))
)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    common: RunFlags,
}

#[derive(clap::Args, Clone, Default)]
pub struct Options {
    /// The job that the course teaches, in a sentence or two
    pub description: Option<String>,
    /// Write a course for each line of this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["extend", "id"])]
    pub batch: Option<PathBuf>,
    /// Work from a policy document, a skill, an OpenAPI file or a ticket export; repeat it for several
    #[arg(long, value_name = "PATH")]
    pub from: Vec<PathBuf>,
    /// Add scenarios to this course
    #[arg(long, value_name = "COURSE", conflicts_with = "id")]
    pub extend: Option<String>,
    /// The new course's id [default: the author chooses]
    #[arg(long)]
    pub id: Option<String>,
    /// Levels of difficulty [default: 5, or with --extend the course's own]
    #[arg(short, long, value_name = "N")]
    pub levels: Option<u32>,
    /// Scenarios to write for each level [default: enough to make 50]
    #[arg(short, long, value_name = "N")]
    pub scenarios: Option<u32>,
    /// The folder that gets the course's folder [default: ./courses]
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// Do not try a sample for difficulty. Every scenario is still checked
    #[arg(long)]
    pub skip_validate: bool,
    /// Seeds the models' sampling
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// All that a run stores to be done again.
#[derive(Serialize, Deserialize)]
pub struct Job {
    briefs: Vec<Brief>,
    target: Target,
    /// Whether a sample is played.
    tried: bool,
    pub seed: u64,
    pub lineup: Lineup,
    pub jobs: Option<usize>,
    pub max_cost: Option<f64>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let RunFlags { models: roles, money, output } = &args.common;
    let settings = Settings::load()?;
    // dojo.md demands a description even with --batch, so scripts written for it pass one.
    if args.options.batch.is_some() && args.options.description.as_ref().is_some_and(|text| !text.is_empty()) {
        terminal::note("With --batch, only the file's descriptions are used.");
    }
    let models = Models::new(&settings, roles.jobs);
    let mut job = Job::new(&settings, &args.options, choose(&models, roles, &args.options)?)?;
    (job.jobs, job.max_cost) = (roles.jobs, money.max_cost);
    if let Some(Brief { material, .. }) = job.briefs.first() {
        let files = material.names.iter().zip(&material.readings);
        files.for_each(|(name, reading)| terminal::note(&generating::reading(name, *reading)));
    }
    let troupe = job.lineup.open(|id| models.open(id))?;
    let estimate = job.estimate(&troupe);
    if money.dry_run {
        return spending::print_estimate(&estimate, output.json);
    }
    flags::check_cost(&estimate, job.max_cost)?;
    let journal = job.start(&output.store.open(&settings)?)?;
    let session = output.session(journal, job.seed, job.max_cost);
    let (size, author) = (job.briefs.iter().map(Brief::size).sum(), terminal::plain(&job.lineup.author));
    terminal::note(&format!("Writing {} with {author}", terminal::count(size, "scenario")));
    show(&session.drive(job.execute(&settings, &troupe, &session.recorder))?, session.recorder.journal(), output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    if let Some(report) = journal.store().report::<GenerateReport>(journal.run())? {
        return show(&report, &journal, &resumed.output);
    }
    let job: Job = journal.store().plan(journal.run())?;
    let models = resumed.models(settings, job.jobs);
    let troupe = job.lineup.open(|id| models.open(id))?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    let report = session.drive(job.execute(settings, &troupe, &session.recorder))?;
    show(&report, session.recorder.journal(), &resumed.output)
}

/// The scenarios do not exist yet, so any of them may turn out to need a judge or a simulated user.
fn choose(models: &Models, flags: &ModelFlags, options: &Options) -> anyhow::Result<Lineup> {
    let agent = models.agent(flags.model.as_deref()).or_else(|error| match (&flags.model, &flags.author) {
        (None, Some(author)) => models.agent(Some(author)),
        _ => Err(error),
    })?;
    let judge = models.judge(flags.judge.as_deref(), &agent);
    let judge = if flags.judge.is_some() { Some(judge?) } else { judge.ok() };
    let author = models.author(flags.author.as_deref(), judge.as_deref(), &agent);
    Ok(match options.skip_validate {
        true => Lineup::only_author(author),
        false => {
            let user = Some(models.user(flags.user_model.as_deref(), judge.as_deref(), &agent));
            Lineup { agent, judge, test_judge: None, user, author }
        }
    })
}

fn show(report: &GenerateReport, journal: &Journal, output: &OutputFlags) -> anyhow::Result<Outcome> {
    terminal::print_result(report, output.json, |report| generating::summary(report, output.verbose))?;
    report.failed.iter().for_each(|failed| terminal::note(&generating::failure(failed)));
    output.report.write(journal)?;
    Ok(if report.failed.is_empty() { Outcome::Done } else { Outcome::Unmeasured })
}

impl Job {
    /// Resolves the options and reads the material. Calls no model and writes nothing.
    pub fn new(settings: &Settings, options: &Options, lineup: Lineup) -> anyhow::Result<Self> {
        let (briefs, target) = order::read(settings, options)?;
        Ok(Self {
            briefs,
            target,
            tried: !options.skip_validate,
            seed: options.seed,
            lineup,
            jobs: None,
            max_cost: None,
        })
    }

    fn estimate(&self, troupe: &Troupe) -> Tally {
        let (mut tally, agent) = (Tally::default(), self.tried.then_some(&*troupe.agent));
        self.briefs.iter().for_each(|brief| brief.estimate(&mut tally, &*troupe.author, agent));
        tally
    }

    /// Makes sure that the result can be saved, and records the run.
    pub fn start(&self, store: &Store) -> anyhow::Result<Journal> {
        self.target.probe()?;
        let subject = match &self.briefs[..] {
            [brief] => self.label(brief),
            briefs => terminal::count(briefs.len(), "course"),
        };
        Ok(store.start(&NewRun {
            kind: "generate",
            subject: &subject,
            model: &self.lineup.author,
            plan: self,
            inputs: &(),
        })?)
    }

    fn label(&self, brief: &Brief) -> String {
        self.target.id().map_or_else(|| terminal::one_line(&brief.description, 60), String::from)
    }

    /// Writes the courses, or carries on, then saves them and stores the report.
    pub async fn execute(
        &self,
        settings: &Settings,
        troupe: &Troupe,
        recorder: &Arc<Recorder>,
    ) -> anyhow::Result<GenerateReport> {
        self.target.locate()?;
        let workshop = Arc::new(Benches::new(confine::toolkit(settings, &SandboxFlags::default(), &[])?, None)?);
        let writers = Writers {
            author: recorder.actor(Role::Author, troupe.author.clone()),
            tasters: self.tried.then(|| troupe.cast(recorder, Some(workshop.clone()))),
            workshop: &*workshop,
        };
        let results = generate(&self.briefs, &writers).await?;
        let (mut courses, mut failed) = (Vec::new(), Vec::new());
        for (brief, result) in self.briefs.iter().zip(results) {
            match result {
                Ok(written) => {
                    let unsaved =
                        |error| Halt::Paused(format!("{error:#}\nNothing paid for is lost. Mend that first."));
                    courses.push(self.target.save(settings.home(), brief, written).map_err(unsaved)?);
                }
                Err(reason) => failed.push(Failed { description: self.label(brief), reason }),
            }
        }
        let report = GenerateReport { run: recorder.run_id().into(), courses, failed, tally: recorder.tally() };
        let verdict = if report.failed.is_empty() { "written" } else { "failed" };
        recorder
            .journal()
            .conclude(&Headline { finished: true, score: None, verdict: Some(verdict.into()) }, &report)?;
        Ok(report)
    }
}
