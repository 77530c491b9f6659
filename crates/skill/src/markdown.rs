//! The structure of a skill's body, with byte offsets into the whole file.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::frontmatter::Layout;
use crate::text::{end_of_content, line_start, without_bom};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Heading {
        level: usize,
        title: String,
    },
    Item,
    Paragraph,
    /// Code, a table, a quotation, HTML or a rule.
    Other,
}

/// A top-level block, or an item of a top-level list.
#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub kind: Kind,
    /// From the start of its first line to the end of its last, less the line end.
    pub span: Range<usize>,
}

pub(crate) fn events(text: &str, body: usize) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let events = Parser::new_ext(&text[body..], Options::ENABLE_TABLES).into_offset_iter();
    events.map(move |(event, span)| (event, span.start + body..span.end + body))
}

pub(crate) fn body_start(text: &str) -> usize {
    Layout::of(text).map_or(text.len() - without_bom(text).len(), |layout| layout.body)
}

pub(crate) fn blocks(text: &str) -> Vec<Block> {
    let body = body_start(text);
    let (mut blocks, mut depth) = (Vec::new(), 0);
    for (event, span) in events(text, body) {
        let kind = match (&event, depth) {
            (Event::Start(Tag::List(_)), 0) => None,
            (Event::Start(Tag::Item), 1) => Some(Kind::Item),
            (Event::Start(Tag::Paragraph), 0) => Some(Kind::Paragraph),
            (Event::Start(Tag::Heading { level, .. }), 0) => {
                Some(Kind::Heading { level: *level as usize, title: heading_title(&text[span.clone()]).into() })
            }
            (Event::Start(_) | Event::Rule, 0) => Some(Kind::Other),
            _ => None,
        };
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if let Some(kind) = kind {
            let earliest = blocks.last().map_or(body, |last: &Block| last.span.end);
            let start = line_start(text, span.start + leading_space(&text[span.clone()])).max(earliest);
            blocks.push(Block { kind, span: start..end_of_content(text, span.end).max(start) });
        }
    }
    blocks
}

fn leading_space(text: &str) -> usize {
    text.len() - text.trim_start_matches([' ', '\t', '\r', '\n']).len()
}

fn heading_title(source: &str) -> &str {
    let line = source.lines().next().unwrap_or_default().trim().trim_start_matches('#').trim();
    line.trim_end_matches('#').strip_suffix(' ').unwrap_or(line)
}

/// The list marker that starts `text`, with the white space around it.
pub(crate) fn list_marker(text: &str) -> &str {
    let rest = text.trim_start_matches(' ');
    let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_mark = match rest.len() - after_number.len() {
        0 => rest.strip_prefix(['-', '*', '+']),
        1..=9 => after_number.strip_prefix(['.', ')']),
        _ => None,
    };
    let after_mark = after_mark.filter(|after| after.is_empty() || after.starts_with([' ', '\t', '\r', '\n']));
    after_mark.map_or("", |after| &text[..text.len() - after.trim_start_matches([' ', '\t']).len()])
}
