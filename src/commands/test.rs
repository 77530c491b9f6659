//! `dojo test`.

mod estimate;
mod files;
mod subjects;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use dojo_course::Scenario;
use dojo_engine::calls::Halt;
use dojo_engine::evaluate::{Cast, needs_judge, needs_user};
use dojo_engine::grade::check_judge;
use dojo_engine::regression::{Options, SkillResult, Suite, Verdict, test};
use dojo_engine::store::{Headline, Journal, NewRun};
use dojo_engine::{Event, stats};
use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use self::estimate::estimate;
use self::subjects::{Subject, Subjects};
use crate::archive::reports::TestReport;
use crate::casting::{Lineup, Troupe};
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags::{self, OutputFlags, RunFlags};
use crate::library::{self, LibraryFlags};
use crate::models::Models;
use crate::render::running::testing;
use crate::render::spending;
use crate::render::terminal::{self, note, plain};
use crate::resuming::{self, ResumeFlags};
use crate::session::Session;
use crate::settings::Settings;

const SKILLS_AT_ONCE: usize = 8;

#[derive(clap::Args)]
#[command(mut_arg("author", |arg| arg.hide(true)), mut_arg("test_judge", |arg| arg.hide(true)))]
pub struct Args {
    /// Skills, by name or path, or a folder of skills [default: every skill that has cases]
    #[arg(value_name = "SKILL")]
    names: Vec<String>,
    #[command(flatten)]
    library: LibraryFlags,
    /// Rollouts for each case, with the skill and again without it
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = flags::trials())]
    trials: u32,
    /// Make this result the one that later tests are held to, even if it is worse
    #[arg(long)]
    accept: bool,
    /// Also play the skills that have not changed
    #[arg(long)]
    force: bool,
    /// Exit 1 if a skill scores below this, regression or not
    #[arg(short, long, value_name = "SCORE", value_parser = flags::score)]
    target: Option<f64>,
    /// Seeds the models' sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write the result as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the result as Markdown
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    #[command(flatten)]
    common: RunFlags,
    #[command(flatten)]
    sandbox: SandboxFlags,
}

/// What a test stores, to be done again. The skills are read afresh; a call is replayed only if it is still the same.
#[derive(Serialize, Deserialize)]
struct Job {
    project: PathBuf,
    names: Vec<String>,
    library: Vec<PathBuf>,
    options: Options,
    target: Option<f64>,
    seed: u64,
    junit: Option<PathBuf>,
    markdown: Option<PathBuf>,
    sandbox: SandboxFlags,
    /// `None` where there are only trigger cases.
    lineup: Option<Lineup>,
    jobs: Option<usize>,
    max_cost: Option<f64>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let RunFlags { models: roles, money, output } = &args.common;
    let settings = Settings::load()?;
    let (folders, names): (Vec<_>, Vec<_>) =
        args.names.into_iter().partition(|name| library::is_folder_of_skills(name.as_ref()));
    let mut job = Job {
        project: settings.project().into(),
        names,
        library: folders.into_iter().map(PathBuf::from).chain(args.library.skills).collect(),
        options: Options { trials: args.trials, force: args.force, accept: args.accept },
        target: args.target,
        seed: args.seed,
        junit: args.junit,
        markdown: args.markdown,
        sandbox: args.sandbox,
        lineup: None,
        jobs: roles.jobs,
        max_cost: money.max_cost,
    };
    let found = subjects::load(&settings, &job)?;
    let subjects = &found.with_cases;
    let scenarios: Vec<Scenario> = subjects.iter().flat_map(|subject| subject.suite.course.scenarios.clone()).collect();
    let models = Models::new(&settings, roles.jobs);
    if !scenarios.is_empty() {
        job.lineup = Some(Lineup::choose(&models, roles, &scenarios)?.without_training());
    }
    let troupe = job.troupe(&models)?;
    if money.dry_run {
        return spending::print_estimate(&estimate(subjects, troupe.as_ref(), job.options), output.json);
    }
    let subject =
        if let [only] = &subjects[..] { only.suite.skill.name().into() } else { format!("{} skills", subjects.len()) };
    let model = job.lineup.as_ref().map_or("router", |lineup| &lineup.agent);
    let journal = output.store.open(&settings)?.start(&NewRun {
        kind: "test",
        subject: &subject,
        model,
        plan: &job,
        inputs: &subjects.iter().map(|it| (it.suite.skill.name(), &it.suite.course)).collect::<BTreeMap<_, _>>(),
    })?;
    let session = output.session(journal, job.seed, job.max_cost);
    job.execute(&settings, found, troupe.as_ref(), &session, output)
}

pub fn resume(settings: &Settings, journal: Journal, resumed: &ResumeFlags) -> anyhow::Result<Outcome> {
    let mut job: Job = journal.store().plan(journal.run())?;
    job.sandbox.add(&resumed.sandbox);
    let is_here = resuming::is_current(&job.project, settings)?;
    ensure!(is_here, "this test ran in {}; resume it from there", job.project.display());
    // Playing it again would skip what has passed, and store that in place of the result.
    if let Some(report) = journal.store().report(journal.run())?.filter(|_| journal.run().headline.finished) {
        let again = format!("dojo resume {}{}", journal.run().id, resuming::given_arguments(&journal));
        job.empty_files()?;
        return job.show(&report, &journal, &again, &resumed.output);
    }
    let troupe = job.troupe(&resumed.models(settings, job.jobs))?;
    let session = resumed.session(journal, job.seed, job.max_cost);
    job.execute(settings, subjects::load(settings, &job)?, troupe.as_ref(), &session, &resumed.output)
}

impl Job {
    fn troupe(&self, models: &Models) -> anyhow::Result<Option<Troupe>> {
        self.lineup.as_ref().map(|lineup| lineup.open(|id| models.open(id))).transpose()
    }

    fn execute(
        &self,
        settings: &Settings,
        Subjects { with_cases: subjects, without_cases }: Subjects,
        troupe: Option<&Troupe>,
        session: &Session,
        output: &OutputFlags,
    ) -> anyhow::Result<Outcome> {
        self.empty_files()?;
        let cast_for = |suite: &Suite| -> anyhow::Result<Option<Cast>> {
            let workshop = confine::workshop(settings, &self.sandbox, &suite.course, suite.skill.folder())?;
            let (cast, scenarios) =
                (troupe.map(|troupe| troupe.cast(&session.recorder, workshop)), &suite.course.scenarios);
            Ok(cast.filter(|_| !scenarios.is_empty()).map(|cast| Cast {
                judge: cast.judge.filter(|_| needs_judge(scenarios)),
                user: cast.user.filter(|_| needs_user(scenarios)),
                ..cast
            }))
        };
        let casts: Vec<_> = subjects.iter().map(|subject| cast_for(&subject.suite)).collect::<Result<_, _>>()?;
        let skills = session.drive(self.test_all(subjects.into_iter().zip(casts).collect()))?;

        let (model, judge) = self.lineup.clone().map_or((None, None), |lineup| (Some(lineup.agent), lineup.judge));
        let (run, tally) = (session.recorder.run_id().into(), session.recorder.tally());
        let report = TestReport { run, model, judge, target: self.target, skills, without_cases, tally };
        let (_, verdict) = outcome(&report);
        let score = stats::mean(report.skills.iter().filter_map(|skill| skill.score));
        session
            .conclude(&Headline { finished: is_measured(&report), score, verdict: Some(verdict.into()) }, &report)?;
        self.show(&report, session.recorder.journal(), &session.resume_command(), output)
    }

    fn empty_files(&self) -> anyhow::Result<()> {
        self.junit.iter().chain(&self.markdown).try_for_each(|path| files::empty(path))
    }

    /// `again` is the command that resumes the run.
    fn show(
        &self,
        report: &TestReport,
        journal: &Journal,
        again: &str,
        output: &OutputFlags,
    ) -> anyhow::Result<Outcome> {
        terminal::print_result(report, output.json, |report| testing::summary(report, output.verbose))?;
        let unwritten = |error| anyhow!("{error:#}\nThe result is saved. To write it again: {again}");
        self.junit.iter().try_for_each(|path| files::append(path, &testing::junit(report))).map_err(unwritten)?;
        self.markdown.iter().try_for_each(|path| files::append(path, &testing::markdown(report))).map_err(unwritten)?;
        output.report.write(journal)?;
        if !is_measured(report) {
            note(&plain(&format!("To try again only what could not be measured: {again}")));
        }
        Ok(outcome(report).0)
    }

    async fn test_all(&self, subjects: Vec<(Subject, Option<Cast>)>) -> anyhow::Result<Vec<SkillResult>> {
        let due: Vec<(&Subject, &Cast)> = subjects
            .iter()
            .filter_map(|(subject, cast)| Some((subject, cast.as_ref()?)))
            .filter(|(subject, cast)| !subject.baselines.lets_skip(&subject.suite, cast.payroll(), self.options))
            .collect();
        if let Some(judge) = due.iter().find_map(|(_, cast)| cast.judge.as_ref()) {
            check_judge(judge).await?;
        }
        if let Some((_, cast)) = due.first() {
            let cases: usize = due.iter().map(|(subject, _)| subject.suite.course.scenarios.len()).sum();
            cast.agent.recorder().tell(Event::Remaining(2 * cases * self.options.trials as usize));
            cast.agent
                .recorder()
                .tell(Event::Stage { label: format!("playing {}", terminal::count(cases, "case")), estimate: None });
        }
        let one = async |(mut subject, cast): (Subject, Option<Cast>)| {
            let result =
                test(&subject.suite, cast.as_ref(), &subject.routed, &mut subject.baselines, self.options).await?;
            subject.baselines.save().map_err(|error| Halt::Stopped(error.to_string()))?;
            anyhow::Ok(result)
        };
        stream::iter(subjects).map(one).buffered(SKILLS_AT_ONCE).try_collect().await
    }
}

fn is_measured(report: &TestReport) -> bool {
    report.skills.iter().all(|skill| skill.verdict != Verdict::Unmeasured)
}

fn outcome(report: &TestReport) -> (Outcome, &'static str) {
    let any = |verdict| report.skills.iter().any(|skill| skill.verdict == verdict);
    if any(Verdict::Regressed) {
        (Outcome::FellShort, "regressed")
    } else if any(Verdict::Unmeasured) {
        (Outcome::Unmeasured, "unmeasured")
    } else if report.skills.iter().any(|skill| report.misses_target(skill)) {
        (Outcome::FellShort, "below-target")
    } else {
        (Outcome::Done, "passed")
    }
}
