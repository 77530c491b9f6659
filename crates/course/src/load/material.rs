//! Files that are no part of a course, but that one can be made from.

mod mail;
mod page;
mod structured;
mod tabular;

use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use self::page::page;
use super::source::{decode, resave};
use super::table::separated::IN_EXCEL;
use super::table::{Format, json_lines, separated, workbook};
use crate::finding::{Finding, Problem};
use crate::world::ToolDef;

const IN_WORD: &str = r#"In Word, save as Plain Text and choose "Unicode (UTF-8)""#;

type Record = Map<String, Value>;

/// What a file holds.
#[derive(Clone, Debug)]
pub enum Contents {
    /// The operations of an OpenAPI file, or the tools of an MCP `tools/list` result.
    Tools(Vec<ToolDef>),
    /// The rows of a table, the objects of a JSON or JSON Lines export, or the messages of a mailbox.
    Records(Vec<Map<String, Value>>),
    /// The text of a web page, without its markup, scripts, styles and the addresses of its links.
    Page(String),
    /// Any other text.
    Text(String),
}

impl Contents {
    /// Reads `bytes` as the end of `path` says, or else by what they hold: exports are saved under any name.
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Finding> {
        let end = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let contents = match (end.as_str(), Format::of(&end)) {
            ("eml" | "mht" | "mhtml", _) => mail::message(bytes),
            ("txt", _) | (_, Err(_)) => decode(bytes)
                .map_err(|problem| resave(problem, &format!("{IN_WORD}. {IN_EXCEL}")))
                .and_then(|text| Self::recognise(text, &end)),
            (_, Ok(Format::Separated)) => separated::all_cells(bytes).map(|grid| Self::Records(tabular::named(&grid))),
            (_, Ok(Format::Workbook)) => {
                workbook::largest_sheet(bytes).map(|grid| Self::Records(tabular::named(&grid)))
            }
            (_, Ok(Format::JsonLines)) => Self::objects(bytes),
        };
        contents.map_err(|problem| problem.in_file(path.into()))
    }

    fn recognise(text: String, end: &str) -> Result<Self, Problem> {
        let is_json = |text: &str| text.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok();
        let body = text.trim();
        let top = body.chars().take(1_000).collect::<String>().to_lowercase();
        let is_html =
            top.starts_with('<') && ["<!doctype html", "<html", "<head>", "<body"].iter().any(|tag| top.contains(tag));
        if is_html || matches!(end, "html" | "htm" | "xhtml") {
            page(body).map(Self::Page)
        } else if body.split_once('\n').is_some_and(|(first, _)| first.starts_with('{') && is_json(first)) {
            Self::objects(text.as_bytes())
        } else if is_json(body) || matches!(end, "json" | "yaml" | "yml") {
            structured::read(text)
        } else if mail::is_mailbox(body) {
            mail::mailbox(body).map(Self::Records)
        } else if mail::is_message(body) {
            mail::message(body.as_bytes())
        } else {
            Ok(tabular::recognise(&text)?.map_or(Self::Text(text), Self::Records))
        }
    }

    fn objects(bytes: &[u8]) -> Result<Self, Problem> {
        Ok(Self::Records(json_lines::objects(bytes)?.into_iter().map(|row| row.cells).collect()))
    }
}
