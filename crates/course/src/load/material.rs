//! Files that are no part of a course, but that one can be made from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde_json::{Map, Value};

use super::source::decode;
use super::table::{Format, Grid, HEADER_ROWS, json_lines, separated, workbook};
use super::{import, reader, yaml};
use crate::finding::{Finding, Problem};
use crate::world::ToolDef;

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Contents {
    /// The operations of an OpenAPI file, or the tools of an MCP `tools/list` result.
    Tools(Vec<ToolDef>),
    /// The rows of a CSV or xlsx file, or the objects of a JSON or JSON Lines file.
    Records(Vec<Map<String, Value>>),
    /// Any other text.
    Text(String),
}

impl Contents {
    /// Reads `bytes` as the end of `path` says.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Finding> {
        let end = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let contents = match (end.as_str(), Format::of(&end)) {
            ("json" | "yaml" | "yml", _) => decode(bytes).and_then(structured),
            ("txt", _) | (_, Err(_)) => decode(bytes).map(Self::Text),
            (_, Ok(Format::Separated)) => separated::all_cells(bytes).map(|grid| Self::Records(named(&grid))),
            (_, Ok(Format::Workbook)) => workbook::largest_sheet(bytes).map(|grid| Self::Records(named(&grid))),
            (_, Ok(Format::JsonLines)) => {
                json_lines::objects(bytes).map(|all| Self::Records(all.into_iter().map(|row| row.cells).collect()))
            }
        };
        contents.map_err(|problem| problem.in_file(path.into()))
    }
}

/// The rows below the header, which is the first row that is not much narrower than the others.
fn named(grid: &Grid) -> Vec<Map<String, Value>> {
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

fn structured(text: String) -> Result<Contents, Problem> {
    let node = yaml::parse_one(&text, &mut Vec::new())?;
    let document: Value = reader::read(&node, &mut Vec::new()).unwrap_or_default();
    // An export is a list of records, at the top or under a key such as `tickets`.
    let lists = [&document].into_iter().chain(document.as_object().into_iter().flat_map(Map::values));
    let records =
        |list: &Value| list.as_array()?.iter().map(|item| item.as_object().cloned()).collect::<Option<Vec<_>>>();
    let longest = lists.filter_map(records).max_by_key(Vec::len).unwrap_or_default();
    let has_schema = |tool: &Map<String, Value>| tool.contains_key("inputSchema") || tool.contains_key("input_schema");
    let is_api = document["paths"].is_object() || document["result"]["tools"].is_array();
    if is_api || longest.iter().any(has_schema) {
        // An operation whose schema cannot be written out is one that no course could import either.
        let tools = import::list(&document).into_iter().filter_map(|tool| tool.build(&document, &BTreeSet::new()).ok());
        return Ok(Contents::Tools(tools.map(|tool| tool.definition()).collect()));
    }
    let is_export = 2 * Value::from(longest.clone()).to_string().len() > document.to_string().len();
    Ok(if is_export { Contents::Records(longest) } else { Contents::Text(text) })
}
