//! A table's rows as records, and telling a table from prose.

use std::collections::{BTreeMap, BTreeSet};

use super::Record;
use crate::finding::Problem;
use crate::load::table::separated::{SEPARATORS, all_cells};
use crate::load::table::{Grid, HEADER_ROWS};

/// Lines that may stand above the header of a table that is not named as one.
const TITLES: usize = 3;
/// Words in the name of a column that an export has.
const EXPORTED: [&str; 9] =
    ["mail", "phone", "ticket", "requester", "subject", "message", "customer name", "工单", "姓名"];
/// Whole names of such columns. A policy's table may have "Phone" or "Ticket priority", but has none of these.
const ONLY_EXPORTED: &str = "requester,requester name,requester email,customer,customer name,customer email,sender,from,\
    name,first name,full name,subject,id,ticket id,工单,工单号,姓名";

/// The rows below the header, which is the first row that is not much narrower than the others.
pub(super) fn named(grid: &Grid) -> Vec<Record> {
    let widest = grid.iter().take(HEADER_ROWS).map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let mut rows = grid.iter().map(|(_, cells)| cells).skip_while(|cells| 3 * cells.len() < 2 * widest);
    let Some(header) = rows.next() else { return Vec::new() };
    // Of columns with one name, the later ones go by their number, so that none is lost.
    let mut taken = BTreeSet::new();
    let names: BTreeMap<_, _> = header.iter().filter(|(_, name)| taken.insert(name)).cloned().collect();
    let field = |(position, text): &(usize, String)| {
        (names.get(position).cloned().unwrap_or_else(|| format!("column {}", position + 1)), text.as_str().into())
    };
    rows.map(|cells| cells.iter().map(field).collect()).collect()
}

/// The records of a text that is one table, whatever its file is called.
pub(super) fn recognise(text: &str) -> Result<Option<Vec<Record>>, Problem> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let found = lines.take(TITLES + 1).find_map(|(number, line): (usize, _)| Some((number, line, header(line)?)));
    let Some((start, top, is_export)) = found else { return Ok(None) };
    let mut grid = match all_cells(text.as_bytes()) {
        Ok(grid) => grid,
        // An export with a stray quote must not pass for a document. Markdown has no rules for quotes.
        Err(problem) if is_export && !top.contains('|') => return Err(problem),
        Err(_) => return Ok(None),
    };
    let is_rule = |cell: &str| cell.chars().all(|c| matches!(c, '-' | ':' | '+'));
    grid.retain(|(line, cells)| *line >= start && !cells.iter().all(|(_, cell)| is_rule(cell)));
    let split = grid.iter().filter(|(_, cells)| cells.len() > 1).count();
    // A footer is allowed for. More prose than that makes it a document that starts with a table.
    let prose = grid.len() - split;
    Ok((split > 1 && prose <= split / 10 + usize::from(is_export)).then(|| named(&grid)))
}

/// If the line could head a table, whether its names are those of an export.
fn header(line: &str) -> Option<bool> {
    SEPARATORS.into_iter().map(char::from).find_map(|separator| {
        let names: Vec<&str> = line.trim().trim_matches('|').split(separator).collect();
        let is_name = |name: &&str| name.split_whitespace().count() <= 8 && !name.contains('@');
        let is_prose = matches!(separator, ',' | ';')
            && names.iter().any(|name| name.starts_with(|c: char| c == ' ' || c.is_ascii_digit()));
        let is_export = names.iter().any(|name| EXPORTED.iter().any(|word| name.to_lowercase().contains(word)));
        let is_telling = |name: &&str| ONLY_EXPORTED.split(',').any(|other| other.eq_ignore_ascii_case(name.trim()));
        let fits = match separator {
            // Bars are how a Markdown policy draws its own tables.
            '|' => is_export && names.len() > 1 && names.iter().any(is_telling),
            _ => names.len() > if is_export { 1 } else { 2 },
        };
        (fits && !is_prose && names.iter().all(is_name)).then_some(is_export)
    })
}
