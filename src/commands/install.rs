//! `dojo install`.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use dojo_skill::hosts::Host;
use dojo_skill::lint::{self, Options};
use dojo_skill::{Severity, Skill, Vault, nearest, skill_file, to_name, valid_name};
use serde::Serialize;

use crate::exit::Outcome;
use crate::library::{self, LibraryFlags, shown};
use crate::models::{is_claude, slug};
use crate::render::findings::{self, Finding};
use crate::render::terminal::{self, GOOD, plain};
use crate::settings::Settings;

/// Lint errors that mean the skill is unsafe or would never load.
const BLOCKING: [&str; 3] = ["hidden-character", "secret", "missing-description"];

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    request: Request,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args, Default)]
pub struct Request {
    /// A skill's name, a run's id (for its candidate), or a skill's folder
    #[arg(value_name = "NAME|RUN|FOLDER")]
    pub source: String,
    /// Whose variant to install
    #[arg(short, long)]
    pub model: Option<String>,
    /// The agents to install for [default: .claude/skills for a Claude model's variant, .agents/skills for another's,
    /// both for a folder]
    #[arg(long = "host", visible_alias = "agent", value_name = "AGENT", value_delimiter = ',')]
    pub hosts: Vec<Host>,
    /// Install in your home folder, for every project
    #[arg(long, visible_alias = "global")]
    pub user: bool,
    /// Install in this library
    #[arg(long, value_name = "DIR", conflicts_with_all = ["hosts", "user"])]
    pub skills: Option<PathBuf>,
    /// Install it even with a secret, hidden characters or no description
    #[arg(long)]
    pub force: bool,
}

#[derive(Serialize)]
pub struct Installed {
    pub skill: String,
    /// Each SKILL.md.
    pub installed: Vec<String>,
    /// Its number in the skill's history, or null if it was installed already.
    pub version: Option<u32>,
    /// Folders whose hand-written text was replaced. The history keeps it.
    pub replaced_edits: Vec<String>,
    /// The skill's lint errors.
    pub findings: Vec<Finding>,
}

struct Source {
    folder: PathBuf,
    /// The variant that a run's candidate becomes.
    variant: Option<PathBuf>,
    reason: String,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let done = install(&Settings::load()?, &args.request)?;
    terminal::print_result(&done, args.json, describe)?;
    Ok(Outcome::Done)
}

fn describe(done: &Installed) -> String {
    let mut text = findings::text(&done.findings);
    let verb = if done.version.is_some() { "Installed" } else { "Already installed:" };
    text.extend(done.installed.iter().map(|path| format!("{GOOD}{verb}{GOOD:#} {}\n", plain(path))));
    let replaced =
        |folder: &String| format!("It replaced hand-written text in {}, which the history keeps.\n", plain(folder));
    text.extend(done.replaced_edits.iter().map(replaced));
    text.extend(done.version.map(|_| format!("To undo: dojo rollback {}\n", done.skill)));
    text
}

pub fn install(settings: &Settings, request: &Request) -> anyhow::Result<Installed> {
    let vault = Vault::new(settings.project());
    let source = source(settings, &vault, request)?;
    let skill = Skill::load(&source.folder)?;
    let mut findings = lint::paths(&[skill_file(&source.folder)], &Options::default()).findings;
    // Installing gives the folder the skill's name.
    findings.retain(|finding| finding.severity == Severity::Error && finding.rule != "mismatched-name");
    if let Some(Finding { path, line, message, .. }) =
        findings.iter().find(|finding| BLOCKING.contains(&finding.rule.as_str()))
    {
        ensure!(
            request.force,
            "{}:{line}: {message}\nNothing was installed. Fix that, or pass --force.",
            path.display()
        );
    }
    let is_safe_as_folder = valid_name(&skill.name().replace('_', "-"));
    let name = if is_safe_as_folder { skill.name().into() } else { to_name(skill.name()) };
    let trained_with = vault.evidence_for(&source.folder).map(|evidence| evidence.model);
    let targets: Vec<PathBuf> =
        roots(settings, request, trained_with.as_deref()).iter().map(|root| root.join(&name)).collect();
    let all: Vec<PathBuf> = targets.iter().cloned().chain(source.variant).collect();
    let done = vault.install(&source.folder, &all, &source.reason)?;
    Ok(Installed {
        skill: name,
        installed: targets.iter().map(|folder| shown(settings, &skill_file(folder))).collect(),
        version: done.change.map(|change| change.number),
        replaced_edits: done.replaced_edits.iter().map(|folder| shown(settings, folder)).collect(),
        findings,
    })
}

fn roots(settings: &Settings, request: &Request, trained_with: Option<&str>) -> Vec<PathBuf> {
    if let Some(folder) = &request.skills {
        return vec![folder.clone()];
    }
    let hosts: &[Host] = match trained_with {
        _ if !request.hosts.is_empty() => &request.hosts,
        Some(model) if is_claude(model) => &[Host::ClaudeCode],
        Some(_) => &[Host::Codex],
        None => &[Host::ClaudeCode, Host::Codex],
    };
    let root = |host: &Host| match request.user {
        true => settings.user_home().join(host.user_roots()[0]),
        false => settings.project().join(host.project_roots()[0]),
    };
    let mut roots: Vec<PathBuf> = hosts.iter().map(root).collect();
    roots.sort();
    roots.dedup();
    roots
}

fn source(settings: &Settings, vault: &Vault, request: &Request) -> anyhow::Result<Source> {
    let (wanted, path) = (request.source.as_str(), Path::new(&request.source));
    let candidates = vault.candidates();
    if let Some(candidate) = candidates.iter().find(|candidate| candidate.run == wanted) {
        let variant = Some(vault.variant_folder(&candidate.name, &candidate.slug)?);
        let reason = format!("installed the candidate of run {wanted}");
        return Ok(Source { folder: candidate.folder.clone(), variant, reason });
    }
    let (name, is_name) = (to_name(wanted), !wanted.contains(std::path::is_separator));
    let variants = if is_name { vault.variants(&name) } else { Vec::new() };
    if !variants.is_empty() {
        let (slug, folder) = variant(vault, &name, variants, request.model.as_deref())?;
        return Ok(Source { folder, reason: format!("installed the variant for {slug}"), variant: None });
    }
    let runs: Vec<&str> =
        candidates.iter().filter(|candidate| is_name && candidate.name == name).map(|c| c.run.as_str()).collect();
    let skill = match runs.first() {
        _ if skill_file(path).exists() => Skill::load(path)?,
        Some(run) => {
            bail!("`{name}` has only candidates ({}); install one by its run: dojo install {run}", runs.join(", "))
        }
        None => library::load(settings, &LibraryFlags::default())?.find(wanted).map_err(|error| {
            let names = vault.names();
            let near = nearest(wanted, names.iter().map(String::as_str)).filter(|near| *near != wanted);
            near.map_or(error, |near| anyhow::anyhow!("there is no skill or run `{wanted}`; did you mean `{near}`?"))
        })?,
    };
    let folder = skill.folder().unwrap_or(path).to_owned();
    let is_main_file = skill.path().is_some_and(|file| file.file_name() == skill_file(&folder).file_name());
    ensure!(is_main_file, "{wanted} is not a SKILL.md; give the skill's folder");
    ensure!(
        request.model.is_none() || vault.evidence_for(&folder).is_some(),
        "`{wanted}` was never trained, so it has no variant to choose with --model"
    );
    Ok(Source { reason: format!("installed from {}", shown(settings, &folder)), folder, variant: None })
}

fn variant(
    vault: &Vault,
    name: &str,
    variants: Vec<(String, PathBuf)>,
    model: Option<&str>,
) -> anyhow::Result<(String, PathBuf)> {
    let model_of =
        |(slug, folder): &(String, PathBuf)| vault.evidence_for(folder).map_or(slug.clone(), |evidence| evidence.model);
    let is_exact =
        |variant: &&(String, PathBuf)| model.is_none_or(|model| variant.0 == slug(model) || model_of(variant) == model);
    // `gpt-4o` names the variant of `openai:gpt-4o`, if no other provider's has that name.
    let is_bare = |variant: &&(String, PathBuf)| {
        let bare = |model: &str| model.rsplit([':', '/']).next().unwrap_or_default().replace('.', "-");
        model.is_some_and(|model| !model.contains([':', '/']) && bare(&model_of(variant)) == bare(model))
    };
    let exact: Vec<_> = variants.iter().filter(is_exact).collect();
    let matching = if exact.is_empty() { variants.iter().filter(is_bare).collect() } else { exact };
    if let [only] = matching[..] {
        return Ok(only.clone());
    }
    let models = variants.iter().map(model_of).collect::<Vec<_>>().join(", ");
    match model {
        Some(model) if matching.is_empty() => bail!("`{name}` has no variant for {model}, only for {models}"),
        _ => bail!("`{name}` has variants for {models}; choose one with --model"),
    }
}
