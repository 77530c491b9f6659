//! `dojo run`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use dojo_engine::feedback::Log;
use dojo_engine::runtime::{Runtime, Status, Task, Thread, adapt};
use dojo_engine::store::{Headline, NewRun, Store};
use dojo_model::Role;
use dojo_skill::Skill;
use serde::{Deserialize, Serialize};

use crate::archive::reports::RunReport;
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::flags;
use crate::library::{self, Library, LibraryFlags};
use crate::models::Models;
use crate::outfile;
use crate::render::running;
use crate::render::terminal::{self, note, one_line, plain};
use crate::session::{Session, StoreFlags};
use crate::settings::Settings;

const KIND: &str = "run";

#[derive(clap::Args)]
pub struct Args {
    /// What you want done
    #[arg(required_unless_present = "resumed")]
    request: Option<String>,
    /// A file or folder that the request is about
    #[arg(short, long = "file", value_name = "PATH")]
    files: Vec<PathBuf>,
    /// Use this skill, by name or path. Several make a chain, each one's JSON output being the next one's input
    #[arg(long = "skill", value_name = "SKILL", conflicts_with = "resumed")]
    chain: Vec<String>,
    /// Answer a skill's question, or follow up: in this run, or else in the project's latest
    #[arg(short = 'c', long = "continue", value_name = "RUN")]
    resumed: Option<Option<String>>,
    /// Copy the files that the run writes into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    library: LibraryFlags,
    /// The model that does the job, such as claude-sonnet-5-5, openai:NAME, ollama:NAME, claude-code or local
    #[arg(short, long)]
    model: Option<String>,
    /// Spend at most this many US dollars
    #[arg(long, value_name = "USD", value_parser = flags::dollars)]
    max_cost: Option<f64>,
    /// Seeds the model's sampling
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the answer and the record of the run as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    store: StoreFlags,
    #[command(flatten)]
    sandbox: SandboxFlags,
}

/// What a follow-up takes over from the run before it.
#[derive(Default, Serialize, Deserialize)]
struct Plan {
    project: PathBuf,
    model: Option<String>,
    library: Vec<PathBuf>,
    chain: Vec<String>,
    work: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    report: RunReport,
    thread: Thread,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let (request, earlier) = match (&args.request, &args.resumed) {
        (Some(request), resumed) => (request.as_str(), resumed.as_ref().map(Option::as_deref)),
        (None, answer) => (answer.as_ref().and_then(Option::as_deref).unwrap_or_default(), Some(None)),
    };
    ensure!(
        !request.trim().is_empty(),
        "say what you want done, as in: dojo run \"Sum up this log\" --file access.log"
    );
    if let Some(missing) = args.files.iter().find(|file| !file.exists()) {
        anyhow::bail!("--file {}: there is no such file", missing.display());
    }
    let store = args.store.open(&settings)?;
    ensure!(
        args.request.is_some() || !store.run(request).is_ok_and(|run| run.id == request),
        "say what comes next, as in: dojo run --continue {request} \"YOUR ANSWER\""
    );
    let (mut plan, thread) = match earlier {
        Some(id) => earlier_run(&store, id, settings.project()).map(|(plan, thread)| (plan, Some(thread)))?,
        None => (Plan { project: settings.project().into(), chain: args.chain.clone(), ..Plan::default() }, None),
    };
    if !args.library.skills.is_empty() {
        plan.library.clone_from(&args.library.skills);
    }
    let skills = skills_of(&settings, &plan)?;
    args.sandbox.check(&skills)?;
    let mut thread = thread.unwrap_or_else(|| Thread::chain(skills.iter().take(plan.chain.len()).map(Skill::name)));
    let models = Models::new(&settings, None);
    let model = models.open(&models.agent(args.model.as_deref().or(plan.model.as_deref()))?)?;
    plan.model = Some(model.id().into());
    let toolkit = confine::toolkit(&settings, &args.sandbox, &skills)?;
    if let Some(output) = &args.output {
        fs::create_dir_all(output).with_context(|| format!("--output {}", output.display()))?;
    }

    let subject = one_line(request, 60);
    let journal =
        store.start(&NewRun { kind: KIND, subject: &subject, model: model.id(), plan: &plan, inputs: &request })?;
    let session = Session::new(journal, args.seed, args.max_cost);
    let run = session.recorder.run_id().to_owned();
    let work = plan.work.map_or_else(|| private_folder(&settings).map(|folder| folder.join(&run)), Ok)?;
    let (agent, task) =
        (session.recorder.actor(Role::Agent, adapt(model)), Task { request: request.into(), files: args.files, work });
    let record = session.drive(Runtime::new(skills.clone(), toolkit).run(&agent, &task, &mut thread))?;

    let headline = Headline { finished: true, score: None, verdict: Some(record.status.name().into()) };
    let report =
        RunReport { run, model: agent.model().id().into(), work: task.work, record, tally: session.recorder.tally() };
    let stored = Stored { report, thread };
    // This run cannot be resumed, so a failure to store the answer must not keep it from being shown.
    let concluded = session.conclude(&headline, &stored);
    show(&stored.report, args.json)?;
    concluded?;
    for feedback in &stored.report.record.feedback {
        let skill = skills.iter().find(|skill| skill.name() == feedback.skill);
        Log::new(settings.project()).record(feedback.clone(), skill.map_or("", Skill::text))?;
    }
    args.output.map_or(Ok(()), |output| deliver(&stored.report, &output))?;
    Ok(match stored.report.record.status {
        Status::Answered | Status::Question => Outcome::Done,
        Status::InvalidOutput | Status::Unfinished => Outcome::FellShort,
        Status::Failed => Outcome::Unmeasured,
    })
}

fn show(report: &RunReport, json: bool) -> anyhow::Result<()> {
    match (json, report.record.answer.trim_end()) {
        (true, _) => terminal::print_json(report)?,
        (false, "") => {}
        (false, answer) => terminal::print(&format!("{}\n", plain(answer)))?,
    }
    note(running::account(report).trim_end());
    Ok(())
}

/// The skills of the chain, or else the whole library.
fn skills_of(settings: &Settings, plan: &Plan) -> anyhow::Result<Vec<Skill>> {
    let library = library::load(settings, &LibraryFlags { skills: plan.library.clone() })?;
    if !plan.chain.is_empty() {
        return plan.chain.iter().map(|name| with_entry(&library, &library.find(name)?)).collect();
    }
    library.skipped.iter().for_each(|skipped| note(&format!("Skipped: {}", plain(skipped))));
    ensure!(
        !library.skills.is_empty(),
        "no skill is installed and enabled here. Name a folder of them with --skills DIR"
    );
    library.skills.iter().map(|skill| with_entry(&library, skill)).collect()
}

/// The skill, with a line on the script that the registry says starts it. One outside its folder is out of reach.
fn with_entry(library: &Library, skill: &Skill) -> anyhow::Result<Skill> {
    let entry = library.entry_script(skill);
    let Some(script) = entry.as_deref().and_then(|entry| entry.strip_prefix(skill.folder()?).ok()) else {
        return Ok(skill.clone());
    };
    let text = format!("{}\n\nThis skill's main script is `{}`.\n", skill.text().trim_end(), script.display());
    Ok(Skill::from_text(text, skill.path().map(Into::into))?)
}

fn earlier_run(store: &Store, id: Option<&str>, project: &Path) -> anyhow::Result<(Plan, Thread)> {
    let runs = match id {
        Some(id) => vec![store.run(id)?],
        None => store.runs()?,
    };
    for run in runs.iter().filter(|run| run.kind == KIND) {
        let plan: Plan = store.plan(run)?;
        if (id.is_some() || plan.project == project)
            && let Some(Stored { report, thread }) = store.report(run)?
        {
            return Ok((Plan { work: Some(report.work), ..plan }, thread));
        }
    }
    anyhow::bail!("there is no `dojo run` to continue here. Start one without --continue")
}

/// The folder of all work folders, which hold copies of the user's files.
fn private_folder(settings: &Settings) -> anyhow::Result<PathBuf> {
    let (folder, mut builder) = (settings.home().join("work"), fs::DirBuilder::new());
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// Never replaces a file, and leaves out hidden ones, with which a script could plant settings or hooks.
fn deliver(report: &RunReport, output: &Path) -> anyhow::Result<()> {
    for name in &report.record.files_written {
        let (source, target) = (report.work.join(name), output.join(name));
        if target.symlink_metadata().is_ok() || name.split('/').any(|part| part.starts_with('.')) {
            note(&plain(&format!("Not copied, as {} exists or is hidden: {}", target.display(), source.display())));
            continue;
        }
        let copy = || {
            fs::create_dir_all(target.parent().unwrap_or(output))?;
            outfile::create(&target, fs::File::open(&source)?)
        };
        copy().with_context(|| {
            format!("cannot write {}. The run's files are kept in {}", target.display(), report.work.display())
        })?;
    }
    Ok(())
}
