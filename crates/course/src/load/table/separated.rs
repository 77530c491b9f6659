//! The cells of a CSV or TSV file.

use regex::Regex;

use super::{Cells, Columns, Grid, HEADER_ROWS, Row, bad, found, room_for, room_for_values, rows, text_of};
use crate::finding::Problem;
use crate::load::source::resave;

/// Of those that fit equally the last wins, which is the comma.
pub(in crate::load) const SEPARATORS: [u8; 4] = *b"|\t;,";
pub(in crate::load) const IN_EXCEL: &str = r#"In Excel, use Save As and choose "CSV UTF-8" or .xlsx"#;

pub(super) fn rows_of(bytes: &[u8], columns: &Columns) -> Result<Vec<Row>, Problem> {
    let best_header = |top: Vec<Cells>| {
        let fits = top.iter().map(|cells| (found(cells, columns), cells.len()));
        fits.reduce(|best, row| if row.0 > best.0 { row } else { best })
    };
    rows(&best_grid(bytes, best_header)?, columns, true)
}

/// The cells of a file whose columns are not known.
pub(in crate::load) fn all_cells(bytes: &[u8]) -> Result<Grid, Problem> {
    // Prose has commas too, but only the true separator splits the header and every row.
    best_grid(bytes, |top| {
        let widths = top.iter().map(Vec::len).filter(|width| *width > 1);
        widths.fold((0, 0), |(rows, cells), width| (rows + 1, cells + width))
    })
}

/// The cells, split at the separator with which the top rows `fit` best.
fn best_grid<T: Ord>(bytes: &[u8], fit: impl Fn(Vec<Cells>) -> T) -> Result<Grid, Problem> {
    let text = text_of(bytes).map_err(|problem| resave(problem, IN_EXCEL))?;
    let top = |separator| records(&text, separator).take(HEADER_ROWS).map(|(_, _, cells)| cells).collect();
    grid(&text, SEPARATORS.into_iter().max_by_key(|&separator| fit(top(separator))).unwrap_or(b','))
}

fn grid(text: &str, separator: u8) -> Result<Grid, Problem> {
    // The reader takes any quoting without complaint, and one stray quote then swallows the rows after it.
    let mark = format!(r"\x{separator:02x}");
    let cell = format!(r#"("([^"]|"")*" *| *([^" {mark}\n][^{mark}\n]*)?)"#);
    let well_quoted = Regex::new(&format!(r"^{cell}({mark}{cell})*\n*$")).expect("the pattern is valid");
    let (mut grid, mut values) = (Grid::new(), 0);
    for (line, written, cells) in records(text, separator) {
        if written.contains('"') && !well_quoted.is_match(written) {
            let advice = "a quoted cell starts right after its separator, and a quote inside it is written twice";
            return Err(bad(line, format!("a quote in this row is never closed, or is out of place; {advice}")));
        }
        values += cells.len();
        room_for_values(values, line)?;
        grid.push((line, cells));
        room_for(grid.len().saturating_sub(HEADER_ROWS), line)?;
    }
    Ok(grid)
}

/// The records that are not empty, each with its line and its text as written.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, &str, Cells)> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut line) = (csv::StringRecord::new(), 1);
    let next = move || {
        let start = reader.position().byte() as usize;
        // Reading text that is in memory, with rows of any length, cannot fail.
        reader.read_record(&mut record).ok().filter(|more| *more)?;
        let read = &text[start..reader.position().byte() as usize];
        let written = read.trim_start_matches('\n');
        let first_line = line + read.len() - written.len();
        line += read.matches('\n').count();
        let cells = record.iter().map(|cell| cell.trim().to_owned()).enumerate().filter(|(_, cell)| !cell.is_empty());
        Some((first_line, written, cells.collect::<Cells>()))
    };
    std::iter::from_fn(next).filter(|(_, _, cells)| !cells.is_empty())
}
