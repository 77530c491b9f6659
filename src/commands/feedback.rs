//! `dojo feedback`.

use std::collections::BTreeMap;

use dojo_course::{Course, Scenario};
use dojo_engine::evaluate::needs_judge;
use dojo_engine::feedback::{Log, Report, Source, UNANSWERED, new_scenarios};
use dojo_engine::train::Ledger;
use dojo_skill::hosts::Host;
use dojo_skill::{Skill, to_name};

use super::train::Options;
use crate::exit::Outcome;
use crate::library::{self, Library, LibraryFlags};
use crate::render::feedback::{Listing, Recorded};
use crate::render::{self, terminal};
use crate::selection;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The skill, by name or path. With no question, its feedback is listed [default: every skill's]
    skill: Option<String>,
    /// Record this question, which the skill could not answer or answered wrongly
    question: Option<String>,
    /// The wrong answer that it gave
    #[arg(long, value_name = "TEXT", requires = "question")]
    answer: Option<String>,
    /// The right answer
    #[arg(long, value_name = "TEXT", requires = "question")]
    expected: Option<String>,
    #[command(flatten)]
    library: LibraryFlags,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    if let (Some(skill), Some(question)) = (args.skill.clone(), args.question) {
        let report = Report { skill, question, answer: args.answer, expected: args.expected, source: Source::User };
        let recorded = record(&settings, &args.library, report)?;
        terminal::print_result(&recorded, args.json, render::feedback::recorded)?;
    } else {
        let listing = list(&settings, &args.library, args.skill.as_deref())?;
        terminal::print_result(&listing, args.json, render::feedback::listing)?;
    }
    Ok(Outcome::Done)
}

/// `report.skill` may be a name or a path.
pub fn record(settings: &Settings, flags: &LibraryFlags, report: Report) -> anyhow::Result<Recorded> {
    let (name, skill) = identify(settings, &library::load(settings, flags)?, &report.skill)?;
    let log = Log::new(settings.project());
    let recorded = log.record(Report { skill: name, ..report.clone() }, skill.as_ref().map_or("", Skill::text))?;
    let brackets = |report: &Report| {
        let texts = [&report.question].into_iter().chain(&report.answer).chain(&report.expected);
        texts.map(|text| text.matches('[').count()).sum::<usize>()
    };
    let (masked, file) =
        (brackets(&recorded) > brackets(&report), library::shown(settings, &log.path(&recorded.skill)));
    let groups = log.groups(&recorded.skill, skill.as_ref().and_then(Skill::folder))?;
    let count = groups.iter().find(|group| group.reports.contains(&recorded)).map_or(1, |group| group.count);
    Ok(Recorded { recorded, count, masked, file })
}

fn list(settings: &Settings, flags: &LibraryFlags, only: Option<&str>) -> anyhow::Result<Listing> {
    let (library, log) = (library::load(settings, flags)?, Log::new(settings.project()));
    let skills: BTreeMap<String, Option<Skill>> = match only {
        Some(name) => [identify(settings, &library, name)?].into(),
        None => {
            let installed = library.skills.into_iter().map(|skill| (to_name(skill.name()), Some(skill)));
            log.skills().into_iter().map(|name| (name, None)).chain(installed).collect()
        }
    };
    let mut groups = Vec::new();
    for (name, skill) in &skills {
        groups.extend(log.groups(name, skill.as_ref().and_then(Skill::folder))?);
    }
    Ok(Listing { scenarios: groups.iter().map(|group| group.scenarios().len()).sum(), groups })
}

/// A skill that is not installed may still be known here, from its training or from earlier feedback.
fn identify(settings: &Settings, library: &Library, name_or_path: &str) -> anyhow::Result<(String, Option<Skill>)> {
    let name = to_name(name_or_path);
    let is_known = || {
        settings.project().join(".dojo/skills").join(&name).is_dir()
            || Log::new(settings.project()).skills().contains(&name)
    };
    match library.find(name_or_path) {
        Ok(skill) => Ok((to_name(skill.name()), Some(skill))),
        Err(_) if is_known() => Ok((name, None)),
        Err(error) => Err(error),
    }
}

/// Adds the feedback on the skill that `options` would train to the practice side of `course`. Call it before the
/// models are chosen, since these scenarios may be the only ones that need a judge.
pub fn add_to(course: &mut Course, settings: &Settings, options: &Options, has_judge: bool) -> anyhow::Result<()> {
    let (name, folder) = match &options.skill {
        Some(path) => selection::named_skill(settings, path).map(|(name, skill)| (name, Some(skill.folder)))?,
        None => {
            let name = to_name(&course.id);
            let mut installed = Host::all_roots(settings.project(), None).into_iter().map(|root| root.join(&name));
            let folder = installed.find(|folder| folder.join(UNANSWERED).exists());
            (name, folder)
        }
    };
    let groups = Log::new(settings.project()).groups(&name, folder.as_deref())?;
    if groups.is_empty() {
        return Ok(());
    }
    let mut new = new_scenarios(&groups, course, &Ledger::new(settings.project(), course).sides(course)?);
    let offered = new.len();
    new.retain(|scenario| has_judge || !needs_judge(std::slice::from_ref(scenario)));
    if new.len() < offered {
        let left = terminal::count(offered - new.len(), "scenario");
        terminal::note(&format!("Left out for want of a --judge: {left} from feedback"));
    }
    if !new.is_empty() {
        terminal::note(&format!(
            "Added to the practice side: {} from feedback",
            terminal::count(new.len(), "scenario")
        ));
    }
    let level = options.level.or(course.scenarios.first().map(|scenario| scenario.level)).unwrap_or(1);
    course.scenarios.extend(new.into_iter().map(|scenario| Scenario { level, ..scenario }));
    course.scenarios.sort_by_key(|scenario| scenario.level);
    Ok(())
}
