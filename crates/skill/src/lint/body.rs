//! The code, links and lists of a body.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::words;
use crate::markdown::{events, list_marker};
use crate::text::{line_end, line_start};

/// Bounds the work on a file that is nothing but backticks.
const MAX_FENCES: usize = 2000;

pub(super) struct Code {
    pub span: Range<usize>,
    /// `None` for a span within a line; for a block, its language or "".
    pub language: Option<String>,
}

pub(super) struct Link {
    pub span: Range<usize>,
    pub target: String,
}

pub(super) struct Item {
    /// Its first line, less the marker.
    pub line: Range<usize>,
    /// Its place in a top-level numbered list, from 1.
    pub step: Option<usize>,
    /// Whether it has more than that line.
    pub goes_on: bool,
}

#[derive(Default)]
pub(super) struct Body {
    pub start: usize,
    /// In order. HTML comments count as code, since they are not instructions either.
    pub code: Vec<Code>,
    pub links: Vec<Link>,
    pub items: Vec<Item>,
    /// See [`Self::is_in_sample`].
    samples: Vec<Range<usize>>,
}

impl Body {
    pub fn of(text: &str, start: usize) -> Self {
        let mut body = Self { start, ..Self::default() };
        let mut lists: Vec<Option<usize>> = Vec::new();
        for (event, span) in events(text, start) {
            match event {
                Event::Code(_) => body.code.push(Code { span, language: None }),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let info = if let CodeBlockKind::Fenced(info) = &kind { info.as_ref() } else { "" };
                    let language = info.split_whitespace().next().unwrap_or_default().to_lowercase();
                    body.code.push(Code { span, language: Some(language) });
                }
                Event::Start(Tag::HtmlBlock) if text[span.clone()].starts_with("<!--") => {
                    body.code.push(Code { span, language: Some("html".into()) });
                }
                Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. })
                    if link_type != LinkType::Email =>
                {
                    body.links.push(Link { span, target: dest_url.into_string() });
                }
                Event::Start(Tag::List(first)) => lists.push(first.filter(|_| lists.is_empty()).map(|_| 0)),
                Event::End(TagEnd::List(_)) => drop(lists.pop()),
                Event::Start(Tag::Item) => {
                    let source = text[span.clone()].trim_start();
                    let from = span.end - source.len() + list_marker(source).len();
                    let step = lists.last_mut().and_then(Option::as_mut).map(|count| {
                        *count += 1;
                        *count
                    });
                    let goes_on = source.trim_end().contains('\n');
                    body.items.push(Item { line: from..line_end(text, from), step, goes_on });
                }
                _ => {}
            }
        }
        body.samples = nested_fences(text, start);
        body
    }

    /// Whether `offset` is in a sample document with code blocks of its own. Markdown ends such a sample at its first
    /// inner block, but a model reads it as its author meant it.
    pub fn is_in_sample(&self, offset: usize) -> bool {
        self.samples.iter().any(|sample| sample.contains(&offset))
    }

    pub fn code_at(&self, offset: usize) -> Option<&Code> {
        let after = self.code.partition_point(|code| code.span.start <= offset);
        self.code[..after].last().filter(|code| code.span.contains(&offset))
    }

    /// The language of the code block that holds `offset`.
    pub fn block_at(&self, offset: usize) -> Option<&str> {
        self.code_at(offset)?.language.as_deref()
    }
}

/// The outermost fenced blocks that hold others, taking each fence that names a language to open one.
fn nested_fences(text: &str, start: usize) -> Vec<Range<usize>> {
    let (mut found, mut open, mut has_inner) = (Vec::new(), Vec::new(), false);
    let starts_line = |at: usize| at >= start && text[line_start(text, at)..at].trim_start().is_empty();
    for fence in words::find(text, "```").take(MAX_FENCES).filter(|fence| starts_line(fence.start)) {
        let names_language = !text[fence.end..line_end(text, fence.end)].trim_matches([' ', '`']).is_empty();
        match open.pop_if(|_| !names_language) {
            Some(opening) if open.is_empty() && std::mem::take(&mut has_inner) => found.push(opening..fence.end),
            Some(_) => {}
            None => {
                has_inner = !open.is_empty();
                open.push(fence.start);
            }
        }
    }
    found
}
