//! Past runs in the terminal.

use anstyle::Style;
use dojo_engine::scorecard::Scorecard;

use super::report::page::{Align, Block, Cell, Table, Tone};
use super::report::{Page, pages};
use super::running::testing;
use super::terminal::{BAD, BOLD, DIM, GOOD, WARN, aligned, count, one_line, plain, shell_word};
use super::{arena, calibration, evaluation, hint, routing, spending, training};
use crate::archive::history::{History, Line, Trend};
use crate::archive::{Findings, Record};

const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const CELL_WIDTH: usize = 48;
const LAST_CELL_WIDTH: usize = 160;

pub fn most_rows(verbose: bool) -> usize {
    if verbose { usize::MAX } else { 20 }
}

/// The latest runs, of `total`.
pub fn listing(runs: &[Line], total: usize) -> String {
    let Some(latest) = runs.first() else {
        return "No runs yet. `dojo train COURSE` makes one, and `dojo list` shows the courses.\n".into();
    };
    let (table, older) = (table(&pages::history::table(runs, true), usize::MAX), left_out(total - runs.len()));
    format!("{table}{older}\n{DIM}Details: {}{DIM:#}\n", hint::results(&latest.info.id))
}

pub fn history(history: &History, latest: Option<&Record>, verbose: bool) -> String {
    let course = plain(&history.course);
    if history.runs.is_empty() {
        return format!("No runs of {course} yet. To make one: dojo train {}\n", shell_word(&course));
    }
    let runs = table(&pages::history::table(&history.runs, false), most_rows(verbose));
    let mut text = format!("{BOLD}{course}{BOLD:#}: {}\n\n{runs}", count(history.runs.len(), "run"));
    if !history.trends.is_empty() {
        text += &format!("\n{BOLD}Trend{BOLD:#}\n");
        text.extend(history.trends.iter().map(trend));
    }
    if let Some(latest) = latest {
        let failures = card(latest).map(|card| evaluation::scenarios(card, verbose)).unwrap_or_default();
        text += &format!("{failures}\n{DIM}The latest result in full: {}{DIM:#}\n", hint::results(&latest.info.id));
    }
    text
}

fn trend(trend: &Trend) -> String {
    let latest = &trend.scores[trend.scores.len().saturating_sub(most_rows(false))..];
    let sparks: String = latest.iter().map(|score| SPARKS[(score / 100.0 * 7.0).round() as usize]).collect();
    let (first, last) = (trend.scores[0], trend.scores[trend.scores.len() - 1]);
    let compare = hint::results(&format!("{} {}", trend.runs[0], trend.runs[trend.runs.len() - 1]));
    format!(
        "  {sparks}  {first:.1} → {BOLD}{last:.1}{BOLD:#}  {}\n  {DIM}Is the change real? {compare}{DIM:#}\n",
        one_line(&pages::history::label(trend), LAST_CELL_WIDTH)
    )
}

fn card(record: &Record) -> Option<&Scorecard> {
    match &record.findings {
        Findings::Train(report) => report.test.as_ref().map(|test| &test.after),
        Findings::Eval(report) => Some(&report.card),
        Findings::Arena(report) => report.models.first().map(|leader| &leader.card),
        _ => None,
    }
}

/// One run, with every rule and every failed check.
pub fn run(record: &Record, verbose: bool) -> anyhow::Result<String> {
    let failing = card(record).map(evaluation::failing).unwrap_or_default();
    let (shown, rest) = failing.split_at(failing.len().min(most_rows(verbose)));
    let title = if record.info.kind == "arena" { "The leader's failed checks" } else { "Failed checks" };
    let failures = evaluation::listed(title, shown.into(), true) + &left_out(rest.len());
    let used = |tally| format!("{}{DIM}{}{DIM:#}", spending::by_role(tally), spending::line(tally));
    let body = match &record.findings {
        Findings::Train(report) => {
            let (account, whereabouts) = (training::account(report, true), training::whereabouts(report));
            format!("{account}{failures}\n{}\n{}", plain(&whereabouts), used(&report.tally))
        }
        Findings::Eval(report) => format!("{}{failures}\n{}", evaluation::account(report), used(&report.tally)),
        Findings::Arena(report) => {
            let leaders = if verbose { "" } else { &failures };
            format!("{}{leaders}\n{}", arena::account(report, verbose), used(&report.tally))
        }
        Findings::Calibration(report) => format!("{}\n{}", calibration::account(report, true), used(&report.tally)),
        Findings::Test(report) => testing::summary(report, verbose),
        Findings::Triggers(report) => routing::triggers(report, verbose),
        Findings::Other(_) | Findings::Pending => {
            let (mut page, advice) = (pages::run(record)?, pages::unfinished(&record.info));
            // A page is made to be shared, so only the terminal gets the database's path.
            page.notes
                .iter_mut()
                .filter(|note| Some(&**note) == advice.as_ref())
                .for_each(|note| *note += hint::database());
            return Ok(outline(&page, verbose));
        }
    };
    let (byline, again) = (pages::byline(&record.info).join(" · "), hint::results(&record.info.id));
    let resume = pages::unfinished(&record.info).map(|advice| advice + hint::database() + "\n").unwrap_or_default();
    Ok(format!(
        "{DIM}{}{DIM:#}\n\n{}\n{resume}{DIM}The full report: {again} --open{DIM:#}\n",
        plain(&byline),
        body.trim_matches('\n')
    ))
}

/// The words, figures and tables of a page.
pub fn outline(page: &Page, verbose: bool) -> String {
    let verdict = page.verdict.as_ref().map(|cell| format!(": {}", paint(cell, &one_line(&cell.text, CELL_WIDTH))));
    let mut text = format!("{DIM}{}{DIM:#}\n\n", plain(&page.byline.join(" · ")));
    text += &format!("{BOLD}{}{BOLD:#}{}\n", plain(&page.title), verdict.unwrap_or_default());
    text.extend([&page.headline].into_iter().chain(&page.notes).map(|line| format!("  {}\n", plain(line))));
    for figure in &page.figures {
        text += &format!("  {:<11}{BOLD}{}{BOLD:#}  {DIM}{}{DIM:#}\n", figure.label, figure.value, plain(&figure.note));
    }
    for section in &page.sections {
        let blocks = section.blocks.iter().filter_map(|block| match block {
            Block::Table(rows) => Some(table(rows, most_rows(verbose))),
            Block::Text(words) => Some(format!("{}\n", plain(words.trim_end()))),
            _ => None,
        });
        let blocks = blocks.collect::<Vec<_>>().join("\n");
        if !blocks.is_empty() {
            text += &format!("\n{BOLD}{}{BOLD:#}\n{blocks}", plain(&section.title));
        }
    }
    text
}

fn table(table: &Table, most: usize) -> String {
    let header: Vec<Cell> = table.columns.iter().map(|column| Cell::from(&column.title).tone(Tone::Quiet)).collect();
    let shown = table.written_columns();
    let cell = |row: &[Cell], at: usize| {
        let width = if Some(&at) == shown.last() { LAST_CELL_WIDTH } else { CELL_WIDTH };
        paint(&row[at], &one_line(&row[at].text, width))
    };
    let rows = [&header].into_iter().chain(table.rows.iter().take(most));
    let rows: Vec<Vec<String>> = rows.map(|row| shown.iter().map(|&at| cell(row, at)).collect()).collect();
    let is_left = |column: usize| table.columns[shown[column]].align == Align::Words;
    aligned(&rows, is_left) + &left_out(table.rows.len().saturating_sub(most))
}

fn left_out(rows: usize) -> String {
    if rows == 0 { String::new() } else { format!("{DIM}and {rows} more; --verbose shows all{DIM:#}\n") }
}

fn paint(cell: &Cell, words: &str) -> String {
    let style = match cell.tone {
        Tone::Plain => Style::new(),
        Tone::Quiet => DIM,
        Tone::Good => GOOD,
        Tone::Warn => WARN,
        Tone::Bad => BAD,
    };
    format!("{style}{words}{style:#}")
}
