//! Two runs, paired by scenario.

use std::collections::{BTreeSet, HashMap};

use anyhow::{bail, ensure};
use dojo_course::Course;
use dojo_engine::scorecard::Scorecard;
use dojo_engine::stats::{self, CONFIDENCE, Interval};
use dojo_engine::store::RunInfo;
use dojo_engine::{eval, train};
use serde::Serialize;

use super::{Findings, Record, entrant};
use crate::render::hint;

#[derive(Serialize)]
pub struct Comparison {
    pub before: RunInfo,
    pub after: RunInfo,
    /// One for each model or skill that both runs measured.
    pub pairings: Vec<Pairing>,
    /// Scenarios that were edited between the runs, and so are left out.
    pub edited: BTreeSet<String>,
    /// Whether the runs had different judges.
    pub judges_differ: bool,
}

#[derive(Serialize)]
pub struct Pairing {
    /// The model or skill, as the later run names it.
    pub name: String,
    pub verdict: &'static str,
    /// The means over the scenarios that both runs scored.
    pub before: f64,
    pub after: f64,
    /// After minus before, with its 90% interval.
    pub gain: Interval,
    /// From the worst change to the best.
    pub scenarios: Vec<Shift>,
    /// Where each run keeps the rollouts.
    #[serde(skip)]
    pub stages: [String; 2],
    /// What they played, where they played scenarios.
    #[serde(skip)]
    pub course: Option<Course>,
}

#[derive(Serialize)]
pub struct Shift {
    pub id: String,
    pub before: f64,
    pub after: f64,
}

/// One model's or skill's scores in one run.
struct Sheet {
    name: String,
    stage: String,
    scores: Vec<(String, f64)>,
    course: Option<Course>,
}

impl Shift {
    pub fn change(&self) -> f64 {
        self.after - self.before
    }
}

impl Comparison {
    pub fn new(before: &Record, after: &Record) -> anyhow::Result<Self> {
        let (old, new) = (sheets(before)?, sheets(after)?);
        let (first, second) = (&before.info, &after.info);
        let is_alike = match before.plays_a_course() && after.plays_a_course() {
            true => first.subject == second.subject,
            false => first.kind == second.kind,
        };
        let name = |run: &RunInfo| format!("{} ({} {})", run.id, run.kind, run.subject);
        ensure!(
            is_alike,
            "{} and {} measured different things. Name two runs on one course",
            name(first),
            name(second)
        );

        let is_one_on_one = old.len() == 1 && new.len() == 1 && first.kind != "test";
        let (mut pairings, mut edited) = (Vec::new(), BTreeSet::new());
        for ours in new {
            if let Some(theirs) = old.iter().find(|theirs| is_one_on_one || theirs.name == ours.name) {
                let changed = theirs.edited_in(&ours);
                pairings.extend(Pairing::new(theirs, ours, &changed));
                edited.extend(changed);
            }
        }
        ensure!(
            !pairings.is_empty(),
            "{} and {} scored no scenario in common, unchanged and with the same model or skill",
            first.id,
            second.id
        );
        let judges_differ = judge(before) != judge(after);
        Ok(Self { before: first.clone(), after: second.clone(), pairings, edited, judges_differ })
    }
}

impl Pairing {
    fn new(old: &Sheet, new: Sheet, edited: &BTreeSet<String>) -> Option<Self> {
        let earlier: HashMap<&String, f64> = old.scores.iter().map(|(id, score)| (id, *score)).collect();
        let unedited = new.scores.into_iter().filter(|(id, _)| !edited.contains(id));
        let mut scenarios: Vec<Shift> =
            unedited.filter_map(|(id, after)| Some(Shift { before: *earlier.get(&id)?, after, id })).collect();
        scenarios.sort_by(|a, b| a.change().total_cmp(&b.change()));
        let gain = stats::gain_interval(&scenarios.iter().map(Shift::change).collect::<Vec<_>>(), CONFIDENCE)?;
        Some(Self {
            name: new.name,
            verdict: match (gain.low > 0.0, gain.high < 0.0) {
                (true, _) => "better",
                (_, true) => "worse",
                _ => "tie",
            },
            before: stats::mean(scenarios.iter().map(|shift| shift.before))?,
            after: stats::mean(scenarios.iter().map(|shift| shift.after))?,
            gain,
            scenarios,
            stages: [old.stage.clone(), new.stage],
            course: new.course,
        })
    }
}

impl Sheet {
    /// The ids that stand for another task, or for other checks, in the later sheet.
    fn edited_in(&self, later: &Self) -> BTreeSet<String> {
        let contents = |sheet: &Self| -> HashMap<String, serde_json::Value> {
            let scenarios = sheet.course.iter().flat_map(|course| &course.scenarios);
            scenarios.map(|scenario| (scenario.id.clone(), serde_json::json!(scenario))).collect()
        };
        let earlier = contents(self);
        let edited = contents(later).into_iter().filter(|(id, now)| earlier.get(id).is_some_and(|then| then != now));
        edited.map(|(id, _)| id).collect()
    }
}

fn sheets(record: &Record) -> anyhow::Result<Vec<Sheet>> {
    let sheet = |name: String, stage: &str, card: &Scorecard| {
        let scores = card.scenarios.iter().filter_map(|each| Some((each.id.clone(), each.score?))).collect();
        anyhow::Ok(Sheet { name, stage: stage.into(), scores, course: Some(record.course()?) })
    };
    let id = &record.info.id;
    match &record.findings {
        Findings::Train(report) => match &report.test {
            Some(test) => Ok(vec![sheet(entrant(&report.models.agent, true), train::AFTER, &test.after)?]),
            None => bail!("{id} had no candidate to test, so it has no scores to compare"),
        },
        Findings::Eval(report) => {
            Ok(vec![sheet(entrant(&report.model, report.skill.is_some()), eval::STAGE, &report.card)?])
        }
        Findings::Arena(report) => {
            report.models.iter().map(|entry| sheet(entry.name.clone(), &entry.stage, &entry.card)).collect()
        }
        Findings::Test(report) => {
            let mut suites = record.suites()?;
            let sheets = report.skills.iter().map(|result| Sheet {
                name: result.skill.clone(),
                stage: format!("{}/with", result.skill),
                scores: result.cases.iter().filter_map(|case| Some((case.id.clone(), case.score?))).collect(),
                course: suites.remove(&result.skill),
            });
            Ok(sheets.collect())
        }
        Findings::Triggers(report) => {
            // One request may be labelled for several skills.
            let scores = report.outcomes.iter().filter_map(|outcome| {
                let (query, about) = (&outcome.case.query, outcome.case.want.subject().unwrap_or("no skill"));
                Some((format!("{query} ({about})"), 100.0 * f64::from(outcome.is_right()?)))
            });
            Ok(vec![Sheet {
                name: report.router.clone(),
                stage: String::new(),
                scores: scores.collect(),
                course: None,
            }])
        }
        Findings::Calibration(_) | Findings::Other(_) => {
            bail!("{id} is a `{}` run, which has no scores to compare", record.info.kind)
        }
        Findings::Pending => bail!("{id} has no result yet. To finish it: {}", hint::resume(id)),
    }
}

fn judge(record: &Record) -> Option<&str> {
    match &record.findings {
        Findings::Train(report) => report.models.test_judge.as_deref(),
        Findings::Eval(report) => report.judge.as_deref(),
        Findings::Arena(report) => report.judge.as_deref(),
        Findings::Test(report) => report.judge.as_deref(),
        Findings::Triggers(_) | Findings::Calibration(_) | Findings::Other(_) | Findings::Pending => None,
    }
}
