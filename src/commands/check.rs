//! `dojo check`: every problem in some courses, found without a model.

use std::path::Path;

use dojo_course::{Checked, Severity as CourseSeverity, Source};
use dojo_engine::rehearse::{Flaw, rehearse};
use rayon::prelude::*;
use serde::Serialize;

use crate::catalogue;
use crate::confine::{self, SandboxFlags};
use crate::exit::Outcome;
use crate::render::findings::{self, Finding, FormatFlags, Severity};
use crate::render::terminal::count;
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// Ids, paths of courses, or folders that hold courses
    #[arg(value_name = "COURSE", default_value = ".")]
    courses: Vec<String>,
    /// Also run the commands of `code` scenarios on their references, in the sandbox
    #[arg(long)]
    run: bool,
    #[command(flatten)]
    format: FormatFlags,
}

#[derive(Serialize)]
pub struct Report {
    pub findings: Vec<Finding>,
    pub courses: usize,
    pub scenarios: usize,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let settings = Settings::load()?;
    let report = match args.run {
        true => check_and_run(&settings, &args.courses)?,
        false => check(settings.home(), &args.courses)?,
    };
    let checked = format!("{} with {}", count(report.courses, "course"), count(report.scenarios, "scenario"));
    findings::print(&report.findings, &report, &checked, args.format.format())
}

pub fn check(home: &Path, courses: &[String]) -> anyhow::Result<Report> {
    let one = |source: &Source| Checked { course: None, ..source.check() };
    Ok(Report::new(sources(home, courses)?.par_iter().map(one).collect()))
}

fn check_and_run(settings: &Settings, courses: &[String]) -> anyhow::Result<Report> {
    let mut all: Vec<Checked> = sources(settings.home(), courses)?.par_iter().map(Source::check).collect();
    let runtime = tokio::runtime::Runtime::new()?;
    for Checked { findings, course, with_commands, .. } in &mut all {
        let Some(course) = course else { continue };
        let Some(workshop) = confine::workshop(settings, &SandboxFlags::default(), course, None)? else { continue };
        let scenarios: Vec<_> = course.scenarios.iter().filter(|one| with_commands.contains_key(&one.id)).collect();
        for (scenario, flaws) in scenarios.iter().zip(runtime.block_on(rehearse(&*workshop, &scenarios))?) {
            let (path, line) = &with_commands[&scenario.id];
            findings.extend(flaws.iter().map(|flaw| {
                let (rule, severity) = match flaw {
                    Flaw::FailingReference(_) => ("failing-reference", CourseSeverity::Error),
                    Flaw::NotRun(_) => ("not-run", CourseSeverity::Error),
                    Flaw::PassesUntouched(_) => ("passes-untouched", CourseSeverity::Warning),
                };
                dojo_course::Finding { path: path.clone(), line: *line, rule, severity, message: flaw.message().into() }
            }));
        }
        findings.sort();
    }
    Ok(Report::new(all))
}

impl Report {
    fn new(all: Vec<Checked>) -> Self {
        let (courses, scenarios) = (all.len(), all.iter().map(|checked| checked.scenarios).sum());
        Self {
            findings: all.into_iter().flat_map(|checked| checked.findings).map(printable).collect(),
            courses,
            scenarios,
        }
    }
}

fn sources(home: &Path, courses: &[String]) -> anyhow::Result<Vec<Source>> {
    let mut sources = Vec::new();
    for name in courses {
        match (catalogue::find(home, name), Path::new(name)) {
            (Ok(source), _) => sources.push(source),
            (Err(_), folder) if folder.join("scenarios").is_dir() => sources.push(Source::folder(folder)),
            (Err(error), folder) => {
                let found = catalogue::discover(folder);
                // `dojo check courses/*` also names the files that lie among the courses.
                if found.is_empty() && !(courses.len() > 1 && folder.is_file()) {
                    return Err(error);
                }
                sources.extend(found.iter().map(|folder| Source::folder(folder)));
            }
        }
    }
    if let Some(name) = courses.first().filter(|_| sources.is_empty()) {
        catalogue::find(home, name)?;
    }
    Ok(sources)
}

/// A course's finding in the form that `check` and `lint` share.
fn printable(finding: dojo_course::Finding) -> Finding {
    let severity = match finding.severity {
        CourseSeverity::Error => Severity::Error,
        CourseSeverity::Warning => Severity::Warning,
        CourseSeverity::Note => Severity::Note,
    };
    Finding::new(finding.path, finding.line, finding.rule, severity, finding.message)
}
