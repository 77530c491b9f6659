//! Finding the skills to test, and reading all that their tests need before any call is made.

use std::path::Path;

use anyhow::ensure;
use dojo_engine::regression::{Baselines, Suite};
use dojo_engine::route::cases::Labels;
use dojo_engine::route::{self, Entry, Index, Router};
use dojo_skill::Skill;

use super::Job;
use crate::library::{self, Library, LibraryFlags};
use crate::settings::Settings;

pub struct Subjects {
    pub with_cases: Vec<Subject>,
    pub without_cases: usize,
}

pub struct Subject {
    pub suite: Suite,
    /// The outcomes of its trigger cases.
    pub routed: Vec<route::Outcome>,
    pub baselines: Baselines,
}

pub fn load(settings: &Settings, job: &Job) -> anyhow::Result<Subjects> {
    let library = library::load(settings, &LibraryFlags { skills: job.library.clone() })?;
    let chosen = choose(&library, &job.names)?;
    job.sandbox.check(&chosen)?;
    let others = library.skills.iter().filter(|other| chosen.iter().all(|skill| skill.name() != other.name()));
    let rivals: Vec<Skill> = chosen.iter().chain(others).cloned().collect();
    let entries: Vec<Entry> =
        rivals.iter().map(|skill| Entry { skill: skill.clone(), priority: library.priority(skill) }).collect();
    // Words alone: the same on every machine, and nothing to download in CI.
    let (router, labels) = (Router::lexical(Index::new(&entries, &[])), Labels::new(&rivals));

    let (mut subjects, total) = (Vec::<Subject>::new(), chosen.len());
    for skill in chosen {
        let name = skill.name().to_owned();
        ensure!(subjects.iter().all(|other| other.suite.skill.name() != name), "`{name}` is named twice");
        let routed = route::measure(&router, &labels.of_skill(&skill)?)?;
        let suite =
            (!routed.is_empty() || skill.path().is_some_and(has_evals)).then(|| Suite::load(skill)).transpose()?;
        match suite.filter(|suite| !(routed.is_empty() && suite.course.scenarios.is_empty())) {
            Some(suite) => {
                subjects.push(Subject { suite, routed, baselines: Baselines::load(settings.project(), &name)? })
            }
            None => {
                ensure!(job.names.is_empty(), "`{name}` has no cases. Add evals/evals.json or evals/scenarios/ to it")
            }
        }
    }
    ensure!(
        !subjects.is_empty(),
        "no skill here has cases. Add evals/evals.json to one, or name a library with --skills DIR"
    );
    Ok(Subjects { without_cases: total - subjects.len(), with_cases: subjects })
}

fn choose(library: &Library, names: &[String]) -> anyhow::Result<Vec<Skill>> {
    if !names.is_empty() {
        return names.iter().map(|name| library.find(name)).collect();
    }
    // A skill that an edit has made unloadable must not drop out of the test unnoticed.
    for file in library.shelf.files.iter().filter(|file| has_evals(file)) {
        let skill = Skill::load(file)?;
        ensure!(
            !skill.description().is_empty() || !skill.triggers().is_empty(),
            "{} has no description",
            file.display()
        );
    }
    Ok(library.skills.clone())
}

fn has_evals(skill_file: &Path) -> bool {
    skill_file.with_file_name("evals").is_dir()
}
