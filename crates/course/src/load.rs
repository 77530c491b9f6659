//! Reads a course from its files, collecting every problem on the way.

mod advise;
mod assertion;
mod attachments;
mod complete;
mod convention;
mod dataset;
mod draft;
mod format;
mod import;
mod keywords;
mod manifest;
mod material;
mod named;
mod naming;
mod node;
mod openapi;
mod reader;
mod reference;
mod schema;
mod script;
mod source;
mod table;
mod tools;
mod verify;
mod yaml;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use crate::course::Course;
use crate::finding::{Finding, LoadError, Problem};
use crate::limits::{COURSE_BYTES, MIB, SCENARIOS};
use crate::world::Toolbox;
use attachments::Attachments;
use draft::Draft;
use manifest::Manifest;
use named::NamedChecks;

pub use manifest::{MANIFEST, Summary, is_valid_id};
pub use material::Contents;
pub use schema::{course_schema, scenario_schema};
pub use source::{Files, Source};
pub use table::{Row, read_table};

/// What `check` found.
#[derive(Clone, Debug)]
pub struct Checked {
    /// In order of file and line.
    pub findings: Vec<Finding>,
    /// How many scenarios could be read.
    pub scenarios: usize,
    /// The course, if no finding is an error.
    pub course: Option<Course>,
    /// By id, the file and line of each scenario that has commands, which are not run here.
    pub with_commands: BTreeMap<String, (PathBuf, usize)>,
}

/// A line of a file.
#[derive(Clone, Debug)]
struct Place {
    path: Arc<Path>,
    line: usize,
}

impl Place {
    fn at(&self, line: usize) -> Self {
        Self { path: self.path.clone(), line }
    }

    fn error(&self, rule: &'static str, message: impl Into<String>) -> Finding {
        Problem::error(self.line, rule, message).in_file(self.path.to_path_buf())
    }

    fn warning(&self, rule: &'static str, message: impl Into<String>) -> Finding {
        Problem::warning(self.line, rule, message).in_file(self.path.to_path_buf())
    }

    fn note(&self, rule: &'static str, message: impl Into<String>) -> Finding {
        Problem::note(self.line, rule, message).in_file(self.path.to_path_buf())
    }

    /// Problems on any lines of this file.
    fn locate(&self, problems: Vec<Problem>) -> impl Iterator<Item = Finding> {
        problems.into_iter().map(|problem| problem.in_file(self.path.to_path_buf()))
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.path.display(), self.line)
    }
}

/// A course as far as it could be read.
struct Reading {
    manifest: Manifest,
    drafts: Vec<Draft>,
    toolbox: Toolbox,
}

impl Course {
    /// Loads a course from files in memory.
    pub fn from_files(files: Files) -> Result<Self, LoadError> {
        Source::memory("", files).load()
    }
}

impl Source {
    /// The course, or all its errors.
    pub fn load(&self) -> Result<Course, LoadError> {
        let mut findings = Vec::new();
        let reading = self.read(&mut findings);
        findings.retain(Finding::is_error);
        if findings.is_empty() { Ok(reading.into_course()) } else { Err(LoadError { errors: tidy(findings) }) }
    }

    /// Every error, and advice on what the course can measure.
    pub fn check(&self) -> Checked {
        let mut findings = Vec::new();
        let reading = self.read(&mut findings);
        let sound = !findings.iter().any(Finding::is_error);
        findings.extend(advise::on_scenarios(&reading));
        if sound {
            findings.extend(advise::on_size(&reading));
            findings.extend(reading.manifest.place.locate(reading.manifest.named.unused()));
        }
        let with_commands = reading.drafts.iter().filter(|draft| !draft.scenario.checked_commands().is_empty());
        let place =
            |Draft { scenario, place, .. }: &Draft| (scenario.id.clone(), (place.path.to_path_buf(), place.line));
        Checked {
            with_commands: with_commands.map(place).collect(),
            findings: tidy(findings),
            scenarios: reading.drafts.len(),
            course: sound.then(|| reading.into_course()),
        }
    }

    fn read(&self, findings: &mut Vec<Finding>) -> Reading {
        let manifest = Manifest::read(self, findings);
        let attachments = Attachments::new(self);
        let before = findings.len();
        let mut drafts = self.read_scenarios(&attachments, &manifest.named, findings);
        for dataset in manifest.node.items("dataset") {
            drafts.extend(dataset::read(dataset, &manifest, &attachments, findings));
        }
        if let Some(problem) = manifest.named.past_limit() {
            findings.extend(manifest.place.locate(vec![problem]));
            drafts.clear();
        } else if drafts.len() > SCENARIOS {
            findings.push(manifest.place.error("limit", format!("more than the limit of {SCENARIOS} scenarios")));
            drafts.clear();
        } else if drafts.is_empty() && manifest.found && !findings[before..].iter().any(Finding::is_error) {
            let advice = "there are no scenarios; put YAML files under `scenarios/`, or add a `dataset`";
            findings.push(manifest.place.error("no-scenarios", advice));
        }
        drafts.iter_mut().for_each(|draft| draft.scenario.shared_state = manifest.state.clone());
        let before = findings.len();
        let toolbox = tools::build(self, &manifest, &drafts, findings);
        let world_is_whole = !findings[before..].iter().any(Finding::is_error)
            && !["tools", "state", "services"].iter().any(|key| manifest.may_have_lost(key));
        drafts.iter_mut().for_each(|draft| draft.complete(&manifest, &toolbox));
        drafts.sort_by_key(|draft| draft.scenario.level);
        let reading = Reading { manifest, drafts, toolbox };
        findings.extend(verify::errors(&reading, world_is_whole));
        reading
    }

    fn read_scenarios(
        &self,
        attachments: &Attachments,
        named: &NamedChecks,
        findings: &mut Vec<Finding>,
    ) -> Vec<Draft> {
        let mut files = self.list("scenarios").unwrap_or_else(|problem| {
            findings.push(problem.in_file(self.path("scenarios")));
            Vec::new()
        });
        files.retain(|(name, _)| !name.contains("/.") && !name.ends_with('~'));
        let is_yaml = |name: &str| [".yaml", ".yml"].iter().any(|end| name.to_lowercase().ends_with(end));
        for (name, _) in files.iter().filter(|(name, _)| name.rsplit_once('.').is_some_and(|(stem, _)| is_yaml(stem))) {
            let advice = "this file is not read; a scenario file's name ends in .yaml";
            findings.extend((!is_yaml(name)).then(|| self.start_of(name).warning("ignored-file", advice)));
        }
        files.retain(|(name, _)| is_yaml(name));
        if files.iter().map(|(_, size)| size).sum::<usize>() > COURSE_BYTES {
            let message = format!("the scenario files are larger than the limit of {} MiB", COURSE_BYTES / MIB);
            findings.push(self.start_of("scenarios").error("limit", message));
            return Vec::new();
        }
        let (drafts, found): (Vec<_>, Vec<_>) =
            files.par_iter().map(|(name, _)| draft::read_file(name, attachments, named)).unzip();
        findings.extend(found.into_iter().flatten());
        drafts.into_iter().flatten().collect()
    }

    fn start_of(&self, name: &str) -> Place {
        Place { path: self.path(name).into(), line: 1 }
    }
}

impl Reading {
    fn into_course(self) -> Course {
        let Summary { id, name, description, .. } = self.manifest.summary;
        let system = self.manifest.system.unwrap_or_else(|| format!("{name}\n\n{description}").trim().into());
        let scenarios = self.drafts.into_iter().map(|draft| draft.scenario).collect();
        Course { id, name, description, system, scenarios, tools: self.toolbox }
    }
}

/// Sorts findings, drops repeats, and sums up a flood of one kind in one file, as a dataset can cause.
fn tidy(mut findings: Vec<Finding>) -> Vec<Finding> {
    const MOST: usize = 100;
    findings.sort_by(|a, b| (&a.path, a.rule, a.line, &a.message).cmp(&(&b.path, b.rule, b.line, &b.message)));
    findings.dedup();
    let mut kept = Vec::new();
    for alike in findings.chunk_by(|a, b| a.path == b.path && a.rule == b.rule) {
        kept.extend_from_slice(&alike[..alike.len().min(MOST)]);
        if let Some(last) = kept.last_mut().filter(|_| alike.len() > MOST) {
            last.message += &format!(" (and {} more like it in this file)", alike.len() - MOST);
        }
    }
    kept.sort();
    kept
}
