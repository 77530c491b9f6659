//! `dojo new`.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use dojo_engine::distil::{self, LeftOut, MAX_PROMPT_TOKENS, NewSkill};
use dojo_engine::store::{Headline, NewRun};
use dojo_model::Role;
use dojo_skill::hosts::Host;
use dojo_skill::{MAX_DESCRIPTION, Vault, estimate_tokens, files, to_name, valid_name};
use serde::Serialize;

use super::lint::{self, Choices};
use crate::exit::Outcome;
use crate::library::shown;
use crate::models::Models;
use crate::outfile;
use crate::render::findings::{self, Finding};
use crate::render::terminal::{self, GOOD, WARN, count, one_line, plain, shell_word};
use crate::session::{Session, StoreFlags};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// Lower-case letters, digits and hyphens
    name: String,
    /// What the skill does and when to use it
    #[arg(short, long, value_name = "TEXT", conflicts_with = "from")]
    description: Option<String>,
    /// Have a model turn this long prompt into the skill
    #[arg(long, value_name = "PROMPT_FILE")]
    from: Option<PathBuf>,
    /// The model that does that
    #[arg(short, long, visible_alias = "author", requires = "from")]
    model: Option<String>,
    /// The library to put it in [default: the project's, else .claude/skills]
    #[arg(long, value_name = "DIR")]
    skills: Option<PathBuf>,
    /// Put it where this agent looks
    #[arg(long, value_name = "AGENT", conflicts_with = "skills")]
    host: Option<Host>,
    #[command(flatten)]
    store: StoreFlags,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Created {
    skill: String,
    folder: String,
    files: Vec<String>,
    left_out: Vec<LeftOut>,
    findings: Vec<Finding>,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let created = create(&Settings::load()?, &args)?;
    terminal::print_result(&created, args.json, describe)?;
    Ok(Outcome::Done)
}

fn create(settings: &Settings, args: &Args) -> anyhow::Result<Created> {
    let name = &args.name;
    ensure!(valid_name(name), "`{name}` cannot be a skill's name; try `{}`", to_name(name));
    let length = args.description.as_ref().map_or(1, |text| text.trim().chars().count());
    ensure!(
        (1..=MAX_DESCRIPTION).contains(&length),
        "a description has 1 to {MAX_DESCRIPTION} characters, not {length}"
    );
    let folder = library_folder(settings.project(), args).join(name);
    ensure!(folder.symlink_metadata().is_err(), "{} exists already; choose another name", shown(settings, &folder));
    let NewSkill { files, left_out } = match &args.from {
        Some(prompt) => {
            outfile::try_folder(&folder)?;
            outfile::try_folder(&settings.project().join(".dojo").join("skills"))?;
            from_prompt(settings, args, prompt)?
        }
        None => distil::starter(name, args.description.as_deref()),
    };
    let created = Vault::new(settings.project()).create(name, &folder, &files, "created");
    if created.is_err() && args.from.is_some() {
        rescue(&files);
    }
    created?;
    let folder = shown(settings, &folder);
    let findings = lint::lint(settings, &[folder.clone().into()], Choices::default(), false)?.findings;
    Ok(Created {
        skill: name.clone(),
        folder,
        files: files.into_iter().map(|(path, _)| path).collect(),
        left_out,
        findings,
    })
}

fn library_folder(project: &Path, args: &Args) -> PathBuf {
    let of_host = |host: Host| project.join(host.project_roots()[0]);
    let existing = || Host::all_roots(project, None).into_iter().find(|root| root.is_dir());
    args.skills.clone().or(args.host.map(of_host)).or_else(existing).unwrap_or_else(|| of_host(Host::ClaudeCode))
}

fn from_prompt(settings: &Settings, args: &Args, path: &Path) -> anyhow::Result<NewSkill> {
    let prompt = files::read_text(path).map_err(|error| anyhow!("{} {error}", path.display()))?;
    ensure!(prompt.contains(char::is_alphanumeric), "{} is empty", path.display());
    let tokens = estimate_tokens(&prompt);
    ensure!(
        tokens <= MAX_PROMPT_TOKENS,
        "{} has about {tokens} tokens, over the limit of {MAX_PROMPT_TOKENS}; split it",
        path.display()
    );
    let models = Models::new(settings, None);
    let spelling = models.agent(args.model.as_deref().or(models.configured_author()))?;
    let model = models.open(&spelling)?;
    let run = NewRun { kind: "new", subject: &args.name, model: model.id(), plan: &(), inputs: &prompt };
    let session = Session::new(args.store.open(settings)?.start(&run)?, 0, None);
    let skill = session.drive(distil::distil(&session.recorder.actor(Role::Author, model), &args.name, &prompt))?;
    let concluded = session.conclude(&Headline { finished: true, ..Headline::default() }, &skill.left_out);
    concluded.inspect_err(|_| rescue(&skill.files))?;
    Ok(skill)
}

/// Shows files that a model wrote and that could not be saved, since this run cannot be resumed.
fn rescue(files: &[(String, String)]) {
    for (path, text) in files {
        terminal::note(&plain(&format!("Not saved: {path}\n\n{text}")));
    }
}

fn describe(created: &Created) -> String {
    let folder = plain(&created.folder);
    let mut text = format!("{GOOD}Created{GOOD:#} {folder}\n");
    text.extend(created.files.iter().map(|file| format!("  {file}\n")));
    if !created.left_out.is_empty() {
        let sentences = count(created.left_out.len(), "sentence");
        text +=
            &format!("\n{WARN}Not carried over{WARN:#}, or reworded past recognition ({sentences} of the prompt):\n");
        text.extend(
            created.left_out.iter().map(|part| format!("  line {}: {}\n", part.line, one_line(&part.text, 400))),
        );
    }
    let findings = findings::text(&created.findings);
    text + &format!("\n{findings}Next: edit SKILL.md and its cases, then run `dojo test {}`.\n", shell_word(&folder))
}
