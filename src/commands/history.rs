//! `dojo history`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dojo_skill::hosts::Host;
use dojo_skill::vault::{Bump, FileChange};
use dojo_skill::{Evidence, Skill, Vault, nearest, skill_file, to_name};
use serde::Serialize;

use crate::exit::Outcome;
use crate::library::{self, LibraryFlags, shown};
use crate::models::{Models, slug};
use crate::render::diff;
use crate::render::terminal::{self, BOLD, DIM, GOOD, WARN, count, one_line, plain};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The skill's name or folder [default: every skill with a history]
    name: Option<String>,
    /// Show what each version changed [default: only the latest]
    #[arg(short, long)]
    diff: bool,
    /// Say whether it was tested with this model [default: the configured one]
    #[arg(short, long)]
    model: Option<String>,
    /// Raise the skill's version, and write an entry in its CHANGELOG.md
    #[arg(long, value_name = "PART", requires_all = ["name", "message"], value_parser = bump_parser())]
    bump: Option<Bump>,
    /// That entry
    #[arg(long, value_name = "TEXT", requires = "bump")]
    message: Option<String>,
    #[command(flatten)]
    library: LibraryFlags,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn bump_parser() -> impl TypedValueParser<Value = Bump> {
    PossibleValuesParser::new(["major", "minor", "patch"]).map(|part| match part.as_str() {
        "major" => Bump::Major,
        "minor" => Bump::Minor,
        _ => Bump::Patch,
    })
}

#[derive(Serialize)]
struct SkillHistory {
    skill: String,
    /// Each place that holds the skill now.
    copies: Vec<Placed>,
    /// Newest first.
    versions: Vec<Version>,
    /// What each run produced, installed or not.
    candidates: Vec<Evidence>,
}

#[derive(Serialize)]
struct Placed {
    path: String,
    evidence: Option<Evidence>,
    /// Each reason why the evidence no longer applies.
    not_tested_since: Vec<String>,
}

#[derive(Serialize)]
struct Version {
    version: u32,
    time: jiff::Timestamp,
    reason: String,
    evidence: Option<Evidence>,
    files: Vec<String>,
    diff: String,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let vault = Vault::new(settings.project());
    let models = Models::new(&settings, None);
    let model = args.model.as_deref().or(models.configured_agent());
    let Some(wanted) = &args.name else {
        let all =
            vault.names().iter().map(|name| history(&settings, name, model)).collect::<anyhow::Result<Vec<_>>>()?;
        match args.json {
            true => terminal::print_json(&serde_json::json!({ "skills": all }))?,
            false if all.is_empty() => {
                terminal::print("No skill has been trained, installed or changed in this project.\n")?
            }
            false => terminal::print(&all.iter().map(overview).collect::<Vec<_>>().join("\n"))?,
        }
        return Ok(Outcome::Done);
    };
    if let Some((bump, message)) = args.bump.zip(args.message.as_deref()) {
        let skill = library::load(&settings, &args.library)?.find(wanted)?;
        let version = vault.bump(skill.folder().context("the skill has no folder")?, bump, message)?;
        terminal::note(&format!("{GOOD}{} is now version {version}{GOOD:#}", plain(skill.name())));
    }
    // A skill that dojo never wrote to has a history too, with nothing in it.
    let untouched =
        || library::load(&settings, &args.library).ok()?.find(wanted).ok().map(|skill| to_name(skill.name()));
    let name = known_name(&vault, wanted).or_else(|error| untouched().ok_or(error))?;
    let history = history(&settings, &name, model)?;
    terminal::print_result(&history, args.json, |history| overview(history) + &versions(history, args.diff))?;
    Ok(Outcome::Done)
}

/// The name under which the vault knows a skill that is given by name or by path.
pub fn known_name(vault: &Vault, wanted: &str) -> anyhow::Result<String> {
    let (names, path) = (vault.names(), Path::new(wanted));
    let at_path = || Skill::load(path).ok().map(|skill| to_name(skill.name()));
    let by_folder = || path.file_name().map(|name| to_name(&name.to_string_lossy()));
    let mut guesses = [Some(to_name(wanted)), at_path(), by_folder()].into_iter().flatten();
    match (guesses.find(|name| names.contains(name)), nearest(wanted, names.iter().map(String::as_str))) {
        (Some(name), _) => Ok(name),
        (None, Some(near)) => bail!("`{wanted}` has no history in this project; did you mean `{near}`?"),
        (None, None) => bail!("`{wanted}` has no history in this project, which starts when dojo first writes to it"),
    }
}

fn history(settings: &Settings, name: &str, model: Option<&str>) -> anyhow::Result<SkillHistory> {
    let vault = Vault::new(settings.project());
    let history = vault.history(name)?;
    let mut versions = Vec::new();
    for change in history.changes.iter().rev() {
        let (old, new) = history.texts(change)?;
        versions.push(Version {
            version: change.number,
            time: change.time,
            reason: change.reason.clone(),
            evidence: change.evidence.clone(),
            files: change.files.iter().map(FileChange::path).collect(),
            diff: diff::patch(&old, &new),
        });
    }
    let installed =
        Host::all_roots(settings.project(), Some(settings.user_home())).into_iter().map(|root| root.join(name));
    let written =
        history.changes.iter().flat_map(|change| &change.files).map(|file| settings.project().join(&file.folder));
    let mut folders: Vec<PathBuf> =
        installed.chain(written).chain(vault.variants(name).into_iter().map(|(_, folder)| folder)).collect();
    folders.sort_by_key(|folder| (folder.starts_with(settings.project().join(".dojo")), folder.clone()));
    folders.dedup();
    let copies = folders.iter().filter_map(|folder| placed(settings, &vault, folder, model)).collect();
    let kept = vault.candidates().into_iter().filter(|candidate| candidate.name == name);
    let candidates =
        kept.filter_map(|candidate| vault.evidence_for(&candidate.folder)).map(|evidence| evidence.brief()).collect();
    Ok(SkillHistory { skill: name.into(), copies, versions, candidates })
}

fn placed(settings: &Settings, vault: &Vault, folder: &Path, model: Option<&str>) -> Option<Placed> {
    let path = skill_file(folder);
    let (text, evidence) = (dojo_skill::files::read_text(&path).ok()?, vault.evidence_for(folder));
    let mut not_tested_since = Vec::new();
    if let Some(evidence) = &evidence {
        if !evidence.describes(&text) {
            not_tested_since.push("it was edited".into());
        }
        if crate::catalogue::load(settings.home(), &evidence.course)
            .is_ok_and(|course| course.hash() != evidence.course_hash)
        {
            not_tested_since.push("the course changed".into());
        }
        let tested = slug(&evidence.model).replace('.', "-");
        if let Some(model) = model.filter(|model| !tested.ends_with(&slug(model).replace('.', "-"))) {
            not_tested_since.push(format!("the model became {model}"));
        }
    }
    Some(Placed { path: shown(settings, &path), evidence: evidence.map(|evidence| evidence.brief()), not_tested_since })
}

fn scores(evidence: &Evidence) -> String {
    let mut text = evidence.verdict.clone();
    if let Some((baseline, score)) = evidence.baseline.zip(evidence.score) {
        let _ = write!(text, ", {baseline:.0} → {score:.0}");
    }
    if let Some(gain) = evidence.gain {
        let _ = write!(text, " ({:+.1}, from {:+.1} to {:+.1})", gain.mean, gain.low, gain.high);
    }
    one_line(&format!("{text}, with {} on {}", evidence.model, evidence.course), 200)
}

fn overview(history: &SkillHistory) -> String {
    let versions = match history.versions.first() {
        Some(latest) => {
            format!("{}, the latest: {}", count(history.versions.len(), "version"), one_line(&latest.reason, 60))
        }
        None => "dojo has not changed it".into(),
    };
    let mut text = format!("{BOLD}{}{BOLD:#}: {versions}\n", plain(&history.skill));
    for copy in &history.copies {
        let _ =
            writeln!(text, "  {}: {}", plain(&copy.path), copy.evidence.as_ref().map_or("not trained".into(), scores));
        if !copy.not_tested_since.is_empty() {
            let _ =
                writeln!(text, "    {WARN}not tested since{WARN:#} {}", plain(&copy.not_tested_since.join(" and ")));
        }
    }
    text
}

fn versions(history: &SkillHistory, every_diff: bool) -> String {
    let mut text = String::new();
    for (index, version) in history.versions.iter().enumerate() {
        let time = version.time.strftime("%Y-%m-%d %H:%M UTC");
        let _ = writeln!(
            text,
            "\n{BOLD}Version {}{BOLD:#} {DIM}{time}{DIM:#} {}",
            version.version,
            one_line(&version.reason, 200)
        );
        text.extend(version.evidence.iter().map(|evidence| format!("  {}\n", scores(evidence))));
        if every_diff || (index == 0 && !diff::is_whole_file(&version.diff)) {
            text += &diff::coloured(&version.diff);
        }
    }
    if !history.candidates.is_empty() {
        let _ = writeln!(text, "\n{BOLD}Candidates{BOLD:#} {DIM}(dojo install RUN){DIM:#}");
        text.extend(
            history.candidates.iter().map(|evidence| format!("  {}  {}\n", plain(&evidence.run), scores(evidence))),
        );
    }
    text
}
