//! The cells of an xlsx file.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::{Columns, Grid, HEADER_ROWS, Row, bad, found, room_for, rows};
use crate::finding::{Problem, suggest};
use crate::limits::{COURSE_BYTES, MIB};

fn open(bytes: &[u8]) -> Result<Xlsx<Cursor<&[u8]>>, Problem> {
    Xlsx::new(Cursor::new(bytes)).map_err(|error| bad(1, format!("not an xlsx workbook: {error}")))
}

pub(super) fn rows_of(bytes: &[u8], sheet: Option<&str>, columns: &Columns) -> Result<Vec<Row>, Problem> {
    let mut workbook = open(bytes)?;
    let mut names = workbook.sheet_names();
    if let Some(sheet) = sheet {
        let advice = suggest(sheet, &names.iter().map(String::as_str).collect::<Vec<_>>());
        names.retain(|name| name.to_lowercase() == sheet.to_lowercase());
        if names.is_empty() {
            return Err(bad(1, format!("there is no sheet `{sheet}`; {advice}")));
        }
    }
    let mut fits = Vec::new();
    for name in &names {
        // A sheet that holds only a chart has no cells to read.
        let top = cells(&mut workbook, name, HEADER_ROWS).unwrap_or_default();
        fits.push((top.iter().map(|(_, cells)| found(cells, columns)).max().unwrap_or(0), name.as_str()));
    }
    let whole: Vec<&str> = fits.iter().filter(|(found, _)| *found == columns.len()).map(|(_, name)| *name).collect();
    if whole.len() > 1 {
        return Err(bad(
            1,
            format!("the sheets {} all have the template's columns; choose one with `sheet`", whole.join(", ")),
        ));
    }
    let (_, name) = fits.iter().rev().max_by_key(|(found, _)| *found).ok_or_else(|| bad(1, "there are no sheets"))?;
    rows(&cells(&mut workbook, name, usize::MAX)?, columns, false)
}

/// The cells of the sheet that has most rows, less any formula's error.
pub(in crate::load) fn largest_sheet(bytes: &[u8]) -> Result<Grid, Problem> {
    let mut workbook = open(bytes)?;
    let mut largest = Grid::new();
    // A sheet that holds only a chart has no cells to read.
    for sheet in workbook.sheets_metadata().to_vec().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        largest = std::cmp::max_by_key(largest, cells(&mut workbook, &sheet.name, usize::MAX)?, Vec::len);
    }
    largest.iter_mut().for_each(|(_, cells)| cells.retain(|(_, text)| text != BROKEN_CELL));
    Ok(largest)
}

/// Stands for a formula's error, which matters only in a column that is used.
pub(super) const BROKEN_CELL: &str = "\0";

fn cells(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str, most_rows: usize) -> Result<Grid, Problem> {
    let unreadable = |error| bad(1, format!("cannot read the sheet `{sheet}`: {error}"));
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut grid, mut size) = (Grid::new(), 0);
    while let Some(cell) = reader.next_cell().map_err(unreadable)?.filter(|_| grid.len() <= most_rows) {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = cell_text(cell.get_value()).trim().replace("\r\n", "\n");
        size += text.len() + size_of::<(usize, String)>();
        if size > COURSE_BYTES {
            return Err(Problem::error(
                line,
                "limit",
                format!("the sheet unpacks past the limit of {} MiB", COURSE_BYTES / MIB),
            ));
        }
        match grid.last_mut() {
            _ if text.is_empty() => {}
            Some((last, cells)) if *last == line => cells.push((column, text)),
            _ => grid.push((line, vec![(column, text)])),
        }
        room_for(grid.len().saturating_sub(HEADER_ROWS), line)?;
    }
    Ok(grid)
}

fn cell_text(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::Error(_) => BROKEN_CELL.into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let seconds = (time.as_f64() * 86_400.0).round() as u64;
            format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
        }
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year:04}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
    }
}
