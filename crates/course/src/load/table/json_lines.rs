//! The objects of a JSON Lines file.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::{Columns, Row, bad, key, lacking, room_for, room_for_values, text_of};
use crate::finding::Problem;

pub(in crate::load) fn objects(bytes: &[u8]) -> Result<Vec<Row>, Problem> {
    let (text, mut rows, mut values) = (text_of(bytes)?, Vec::new(), 0);
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let cells: Map<_, _> = serde_json::from_str(text).map_err(|error| {
            let cause = match text.trim_start().starts_with('[') {
                true => "this is a JSON list".into(),
                false => error.to_string().replace(" at line 1", " at"),
            };
            bad(line, format!("not a JSON object: {cause}; JSON Lines has one whole object on each line"))
        })?;
        values += cells.values().map(count_values).sum::<usize>();
        room_for_values(values, line)?;
        rows.push(Row { line, cells });
        room_for(rows.len(), line)?;
    }
    Ok(rows)
}

pub(super) fn rows_of(bytes: &[u8], columns: &Columns) -> Result<Vec<Row>, Problem> {
    let mut rows = Vec::new();
    let mut seen = BTreeSet::new();
    for Row { line, cells: fields } in objects(bytes)? {
        let mut cells = Map::new();
        for (name, value) in fields {
            for column in columns.iter().filter(|column| key(column) == key(&name)) {
                if cells.insert(column.clone(), value.clone()).is_some() {
                    return Err(bad(line, format!("two keys could be `{column}`; rename one")));
                }
            }
            seen.insert(name);
        }
        cells.retain(|_, value| !value.is_null());
        rows.push(Row { line, cells });
    }
    let names: Vec<&str> = seen.iter().map(String::as_str).collect();
    lacking(columns, &names).filter(|_| !rows.is_empty()).map_or(Ok(rows), |message| Err(bad(1, message)))
}

fn count_values(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count_values).sum(),
        Value::Object(fields) => fields.values().map(count_values).sum(),
        _ => 0,
    }
}
