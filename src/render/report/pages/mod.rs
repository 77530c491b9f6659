//! What the page of each kind of run says.

mod arena;
mod calibration;
pub mod comparison;
mod evaluation;
pub mod history;
mod routing;
mod scores;
mod testing;
mod training;

use dojo_engine::calls::Tally;
use dojo_engine::store::RunInfo;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Map, Value};

use super::board::{Arm, Board};
use super::page::{Align, Block, Cell, Figure, Page, Table};
use crate::archive::reports::GenerateReport;
use crate::archive::{Findings, RESUMABLE, Record};
use crate::render::terminal::count;
use crate::render::{generating, spending};

pub fn run(record: &Record) -> anyhow::Result<Page> {
    let info = &record.info;
    let mut page = Page {
        id: info.id.clone(),
        title: info.subject.clone(),
        byline: byline(info),
        verdict: status(info).map(Cell::verdict),
        ..Page::default()
    };
    match &record.findings {
        Findings::Train(report) => training::fill(&mut page, record, report)?,
        Findings::Eval(report) => evaluation::fill(&mut page, record, report)?,
        Findings::Arena(report) => arena::fill(&mut page, record, report)?,
        Findings::Calibration(report) => calibration::fill(&mut page, report),
        Findings::Test(report) => testing::fill(&mut page, record, report)?,
        Findings::Triggers(report) => routing::fill(&mut page, report),
        Findings::Other(fields) if info.kind == "generate" => {
            generation(&mut page, &serde_json::from_value(fields.clone().into())?)
        }
        Findings::Other(fields) => other(&mut page, info, fields),
        Findings::Pending => pending(&mut page, record)?,
    }
    page.notes.extend(unfinished(info));
    Ok(page)
}

pub fn byline(info: &RunInfo) -> Vec<String> {
    vec![format!("dojo {}", info.kind), info.model.clone(), when(info.started), info.id.clone()]
}

/// How to finish a run that has something left to do.
pub fn unfinished(info: &RunInfo) -> Option<String> {
    let is_resumable = !info.headline.finished && RESUMABLE.contains(&info.kind.as_str());
    is_resumable.then(|| format!("To finish this run: dojo resume {}", info.id))
}

fn status(info: &RunInfo) -> Option<&str> {
    info.headline.verdict.as_deref().or((!info.headline.finished).then_some("unfinished"))
}

fn when(time: Timestamp) -> String {
    time.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

fn cost(tally: &Tally) -> Figure {
    let calls = tally.calls.total() as usize;
    match tally.cost {
        Some(_) => Figure::new("Cost", spending::money(tally.cost), count(calls, "call")),
        None => Figure::new("Calls", calls, spending::money(None)),
    }
}

/// Adds who played each role, and what that used.
fn add_usage(page: &mut Page, tally: &Tally, models: &[(&str, Option<&String>)]) {
    let rows = tally.usage.iter().map(|(role, spend)| {
        let model = models.iter().find(|(name, _)| *name == role.name()).and_then(|(_, model)| *model);
        vec![
            role.name().into(),
            Cell::optional(model, String::clone),
            Cell::amount(spending::calls_of(tally, *role)),
            Cell::amount(spend.input),
            if spend.cached > 0 { Cell::amount(spend.cached) } else { Cell::default() },
            Cell::amount(spend.output),
            spending::money(spend.cost).into(),
        ]
    });
    let (words, number) = (Align::Words, Align::Number);
    let columns = [
        ("Role", words),
        ("Model", words),
        ("Calls", number),
        ("Tokens in", number),
        ("Cached", number),
        ("Tokens out", number),
        ("Cost", number),
    ];
    page.add("Usage", "", [Block::Table(Table::new(&columns, rows).trimmed())]);
}

/// A run that scores nothing: its answer, if it has one, and the fields of its result.
fn other(page: &mut Page, info: &RunInfo, fields: &Map<String, Value>) {
    let mut fields = fields.clone();
    page.headline = format!("The record of dojo {}.", info.kind);
    page.figures.extend(serde_json::from_value(fields.clone().into()).ok().as_ref().map(cost));
    let answer = fields.shift_remove("answer");
    page.add("Answer", "", answer.as_ref().and_then(Value::as_str).map(|answer| Block::Text(answer.into())));
    fields.retain(|name, _| !["run", "model", "calls", "cost", "usage"].contains(&name.as_str()));
    let rows = fields.iter().flat_map(|(name, value)| {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let words = |item: &Value| item.as_str().map_or_else(|| item.to_string(), Into::into);
        items
            .iter()
            .filter(|item| !item.is_null())
            .map(move |item| vec![name.replace('_', " ").into(), words(item).into()])
    });
    page.add("Record", "", [Block::Table(Table::new(&[("Field", Align::Words), ("Value", Align::Words)], rows))]);
}

fn generation(page: &mut Page, report: &GenerateReport) {
    page.headline = format!("The author wrote {}.", count(report.courses.len(), "course"));
    page.figures.push(cost(&report.tally));
    let failures: String = report.failed.iter().map(|failed| generating::failure(failed) + "\n").collect();
    let account = generating::summary(report, true) + &failures;
    page.add("Courses", "", [Block::Text(anstream::adapter::strip_str(&account).to_string())]);
}

fn pending(page: &mut Page, record: &Record) -> anyhow::Result<()> {
    let rollouts = record.rollouts()?;
    page.headline = "This run has no result: it was stopped, or is still going.".into();
    page.figures.push(Figure::new("Rollouts", rollouts.len(), "graded so far"));
    if record.plays_a_course() {
        page.add_grid([Board::new(
            "So far",
            &record.course()?,
            &[Arm::of_stages("All rollouts", &rollouts, |_| true)],
        )]);
    }
    Ok(())
}
