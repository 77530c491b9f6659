//! The rows of a CSV, JSON Lines or xlsx file.
//!
//! Nothing is guessed from the data: the columns that the template names say which row is the header, which character
//! separates cells, and which sheet is meant.

pub(super) mod json_lines;
pub(super) mod separated;
pub(super) mod workbook;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use self::workbook::BROKEN_CELL;
use super::source::{decode, too_large};
use crate::finding::{Finding, Problem, excerpt, suggest};
use crate::limits::{DATASET_BYTES, DATASET_VALUES, LINE_BYTES, SCENARIOS};

/// How far down a header is looked for.
pub(super) const HEADER_ROWS: usize = 50;

/// One row of data.
pub struct Row {
    /// Where it starts, counted from 1.
    pub line: usize,
    /// The columns that were asked for and have a value. Only JSON Lines gives other values than text.
    pub cells: Map<String, Value>,
}

pub(super) type Columns = BTreeSet<String>;

/// The cells of a row that are not empty, each with its position.
type Cells = Vec<(usize, String)>;
/// The rows that are not empty, each with its line.
pub(super) type Grid = Vec<(usize, Cells)>;

fn bad(line: usize, message: impl Into<String>) -> Problem {
    Problem::error(line, "bad-dataset", message)
}

/// `Ticket Text`, `ticket_text` and `ticketText` are one name.
fn key(name: &str) -> String {
    name.nfc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn room_for(rows: usize, line: usize) -> Result<(), Problem> {
    let too_many = || Problem::error(line, "limit", format!("more rows than the limit of {SCENARIOS} scenarios"));
    if rows > SCENARIOS { Err(too_many()) } else { Ok(()) }
}

fn room_for_values(values: usize, line: usize) -> Result<(), Problem> {
    let message = || format!("more values than the limit of {DATASET_VALUES}; leave out the columns that are not used");
    if values > DATASET_VALUES { Err(Problem::error(line, "limit", message())) } else { Ok(()) }
}

/// A row is in memory before its values can be counted, so its length is bounded first.
fn text_of(bytes: &[u8]) -> Result<String, Problem> {
    let text = decode(bytes)?;
    match text.lines().position(|line| line.len() > LINE_BYTES) {
        Some(at) => Err(Problem { line: at + 1, ..too_large("this line", LINE_BYTES) }),
        None => Ok(text),
    }
}

/// The rows of a file that is no part of a course.
pub fn read_table(path: &Path, columns: &[&str]) -> Result<Vec<Row>, Finding> {
    let (name, columns) = (path.to_string_lossy(), columns.iter().map(|&column| column.into()).collect());
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(DATASET_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| bad(1, format!("cannot be read: {error}")))?;
        if bytes.len() > DATASET_BYTES {
            return Err(too_large("the file", DATASET_BYTES));
        }
        Format::of(&name)?.rows(&bytes, None, &columns)
    };
    read().map_err(|problem| problem.in_file(path.into()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Separated,
    JsonLines,
    Workbook,
}

impl Format {
    pub fn of(file: &str) -> Result<Self, Problem> {
        match file.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            "csv" | "tsv" | "txt" => Ok(Self::Separated),
            "jsonl" | "ndjson" => Ok(Self::JsonLines),
            "xlsx" | "xlsm" => Ok(Self::Workbook),
            _ => Err(bad(1, format!("save `{file}` as .csv, .tsv, .jsonl or .xlsx"))),
        }
    }

    pub fn rows(self, bytes: &[u8], sheet: Option<&str>, columns: &Columns) -> Result<Vec<Row>, Problem> {
        match self {
            Self::Separated => separated::rows_of(bytes, columns),
            Self::JsonLines => json_lines::rows_of(bytes, columns),
            Self::Workbook => workbook::rows_of(bytes, sheet, columns),
        }
    }
}

/// How many of the template's columns a row names.
fn found(cells: &[(usize, String)], columns: &Columns) -> usize {
    let names: BTreeSet<String> = cells.iter().map(|(_, name)| key(name)).collect();
    columns.iter().filter(|column| names.contains(&key(column))).count()
}

fn lacking(columns: &Columns, names: &[&str]) -> Option<String> {
    let missing = columns.iter().filter(|column| !names.iter().any(|name| key(name) == key(column)));
    let messages: Vec<_> =
        missing.map(|column| format!("there is no column `{column}`; {}", suggest(column, names))).collect();
    (!messages.is_empty()).then(|| messages.join(". Also, "))
}

fn rows(grid: &Grid, columns: &Columns, separated: bool) -> Result<Vec<Row>, Problem> {
    // Among rows that fit equally, a title has fewer cells than the header below it.
    let fit = |(_, (_, cells)): &(usize, &(usize, Cells))| (found(cells, columns), cells.len().min(2));
    let top = grid.iter().enumerate().take(HEADER_ROWS).rev().max_by_key(fit);
    let Some((above, (header_line, header))) = top else { return Ok(Vec::new()) };
    let names: Vec<&str> = header.iter().map(|(_, name)| name.as_str()).collect();
    if let Some(message) = lacking(columns, &names) {
        return Err(bad(*header_line, message));
    }
    let mut positions = Vec::new();
    for column in columns {
        match header.iter().filter(|(_, name)| key(name) == key(column)).collect::<Vec<_>>()[..] {
            [(position, _)] => positions.push((column, *position)),
            _ => return Err(bad(*header_line, format!("two columns could be `{column}`; rename one"))),
        }
    }
    let width = header.last().map_or(0, |(position, _)| *position);
    let row = |(line, cells): &(usize, Cells)| {
        if let Some((_, extra)) = cells.last().filter(|(position, _)| separated && *position > width) {
            let advice = "put a cell that holds the separator in quotes, or give the column a name";
            return Err(bad(*line, format!("`{}` stands beyond the header's last column; {advice}", excerpt(extra))));
        }
        let mut named = Map::new();
        for (column, position) in &positions {
            match cells.iter().find(|(own, _)| own == position) {
                Some((_, text)) if text == BROKEN_CELL => {
                    return Err(bad(*line, format!("the formula in `{column}` has an error")));
                }
                Some((_, text)) => drop(named.insert((*column).clone(), text.as_str().into())),
                None => {}
            }
        }
        Ok(Row { line: *line, cells: named })
    };
    grid[above + 1..].iter().filter(|(_, cells)| cells != header).map(row).collect()
}
