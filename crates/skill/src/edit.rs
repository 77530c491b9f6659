//! Edits to the text of a SKILL.md that leave every other byte as it was.

mod fields;

use std::ops::Range;

pub use self::fields::{blank, set_description};
use crate::markdown::{Block, Kind, blocks, body_start, list_marker};
use crate::text::{collapse, end_of_content, line_ending, line_start, splice};

/// The sections of a learned skill, in order. [`add`] keeps to it when it makes one of them.
pub const SECTIONS: [&str; 6] =
    ["Domain Knowledge", "Quick Start", "Core Rules", "Decision Tree", "Edge Cases", "Anti-Patterns"];

/// One instruction of the body: a top-level list item with its further lines, or a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The nearest heading above, or "".
    pub section: String,
    /// Without the list marker and its indentation, and with `\n` between lines.
    pub text: String,
    /// Its bytes in the file, marker included.
    pub span: Range<usize>,
}

/// The instructions of the body, in order.
pub fn rules(text: &str) -> Vec<Passage> {
    let mut section = String::new();
    let mut passages = Vec::new();
    for block in blocks(text) {
        match &block.kind {
            Kind::Heading { title, .. } => section.clone_from(title),
            Kind::Item | Kind::Paragraph => {
                passages.push(Passage { section: section.clone(), text: content(text, &block), span: block.span });
            }
            Kind::Other => {}
        }
    }
    passages.retain(|passage| !passage.text.is_empty());
    passages
}

/// Adds `rule` as one list item at the end of `section`, before any subsection. A missing section is made.
pub fn add(text: &str, section: &str, rule: &str) -> String {
    let rule = without_marker(rule);
    if rule.is_empty() {
        return text.into();
    }
    let title = collapse(section.trim().trim_start_matches('#'));
    let title = if title.is_empty() { "Core Rules" } else { &title };
    let (blocks, eol) = (blocks(text), line_ending(text));
    let bullet = bullet(text, &blocks);
    let Some(heading) = blocks.iter().position(|block| is_titled(block, title)) else {
        let mut later = SECTIONS.iter().skip_while(|name| !name.eq_ignore_ascii_case(title)).skip(1);
        let next = later.find_map(|name| blocks.iter().find(|block| is_titled(block, name)));
        let marks = "#".repeat(next.and_then(level).unwrap_or(2));
        let at = next.map_or(text.len(), |block| block.span.start);
        return insert(text, at, &format!("{eol}{eol}{marks} {title}{eol}{eol}{}", item(&bullet, rule, eol)));
    };
    let end = blocks.iter().skip(heading + 1).position(|block| level(block).is_some());
    let own = &blocks[heading..end.map_or(blocks.len(), |end| heading + 1 + end)];
    let at = blocks.get(heading + own.len()).map_or(text.len(), |block| block.span.start);
    let (gap, marker) = match own {
        [.., before, last] if last.kind == Kind::Item => {
            let is_loose =
                before.kind == Kind::Item && text[before.span.end..last.span.start].matches('\n').count() > 1;
            (eol.repeat(1 + usize::from(is_loose)), next_marker(list_marker(&text[last.span.clone()])))
        }
        _ => (eol.repeat(2), bullet),
    };
    insert(text, at, &format!("{gap}{}", item(&marker, rule, eol)))
}

/// Replaces the passage that reads `old`, else the one place in the body where `old` stands.
pub fn replace(text: &str, old: &str, new: &str) -> Option<String> {
    if new.trim().is_empty() {
        return remove(text, old);
    }
    let (blocks, eol) = (blocks(text), line_ending(text));
    let Some(index) = passage(text, &blocks, old) else {
        let span = unique(text, old)?;
        let line = &text[line_start(text, span.start)..];
        let indent = list_marker(line).len().max(line.len() - line.trim_start_matches(' ').len());
        return Some(splice(text, span, &indented(new.trim(), indent, eol)));
    };
    let block = &blocks[index];
    let written = match marker_of(text, block) {
        "" => indented(new.trim(), 0, eol),
        marker => item(marker, without_marker(new), eol),
    };
    Some(splice(text, block.span.clone(), &written))
}

/// Removes the passage that reads `old`, with its heading if nothing else is under it.
/// Failing that, removes the one place in the body where `old` stands.
pub fn remove(text: &str, old: &str) -> Option<String> {
    let blocks = blocks(text);
    let Some(index) = passage(text, &blocks, old) else { return Some(remove_span(text, unique(text, old)?)) };
    let (block, next) = (&blocks[index], blocks.get(index + 1));
    let before = index.checked_sub(1).map(|before| &blocks[before]);
    let is_item = |block: &&Block| block.kind == Kind::Item;
    let is_left_empty = |own: usize| own > 1 && next.is_none_or(|next| level(next).is_some_and(|level| level <= own));
    let start = before.filter(|before| level(before).is_some_and(is_left_empty)).unwrap_or(block).span.start;
    // The white space that stays must be the one that sets the next block apart.
    let gap = next.map_or("", |next| &text[block.span.end..next.span.start]);
    let is_first_of_list = next.filter(is_item).is_some() && before.filter(is_item).is_none();
    let span = if next.is_some() && gap.trim().is_empty() && (is_first_of_list || start == 0) {
        start..block.span.end + gap.len()
    } else {
        end_of_content(text, start).min(start)..block.span.end
    };
    Some(splice(text, span, ""))
}

/// Inserts after the last line of content before `offset`.
fn insert(text: &str, offset: usize, addition: &str) -> String {
    match end_of_content(text, offset) {
        0 => format!("{}{}{text}", addition.trim_start(), line_ending(text)),
        at => splice(text, at..at, addition),
    }
}

fn level(block: &Block) -> Option<usize> {
    if let Kind::Heading { level, .. } = block.kind { Some(level) } else { None }
}

fn is_titled(block: &Block, wanted: &str) -> bool {
    let bare = |title: &str| collapse(title.trim_matches(['*', ':', '：'])).to_lowercase();
    matches!(&block.kind, Kind::Heading { title, .. } if bare(title) == bare(wanted))
}

fn marker_of<'a>(text: &'a str, block: &Block) -> &'a str {
    if block.kind == Kind::Item { list_marker(&text[block.span.clone()]) } else { "" }
}

fn content(text: &str, block: &Block) -> String {
    let width = marker_of(text, block).len();
    let lines = text[block.span.start + width..block.span.end].lines();
    let unindented = lines.map(|line| &line[line.bytes().take(width).take_while(|&byte| byte == b' ').count()..]);
    unindented.collect::<Vec<_>>().join("\n").trim().into()
}

/// `rule` less a marker of its own. A rule that is itself a list keeps them all.
fn without_marker(rule: &str) -> &str {
    let rule = rule.trim();
    let is_list = rule.lines().skip(1).any(|line| !line.starts_with(' ') && !list_marker(line).is_empty());
    if is_list { rule } else { rule[list_marker(rule).len()..].trim_start() }
}

/// The file's own bullet.
fn bullet(text: &str, blocks: &[Block]) -> String {
    let mut marks = blocks.iter().map(|block| marker_of(text, block).trim());
    format!("{} ", marks.find(|mark| mark.len() == 1).unwrap_or("-"))
}

fn next_marker(marker: &str) -> String {
    let mark = marker.trim();
    let indent = &marker[..marker.len() - marker.trim_start().len()];
    let (number, sign) = mark.split_at(mark.len().saturating_sub(1));
    let number = number.parse::<u64>().map_or(String::new(), |number| (number + 1).to_string());
    format!("{indent}{number}{sign} ")
}

fn item(marker: &str, rule: &str, eol: &str) -> String {
    format!("{marker}{}", indented(rule, marker.len(), eol))
}

/// `text` with every line after the first indented.
fn indented(text: &str, width: usize, eol: &str) -> String {
    let indent = |(number, line): (usize, &str)| {
        if number == 0 || line.is_empty() { line.into() } else { format!("{}{line}", " ".repeat(width)) }
    };
    text.lines().enumerate().map(indent).collect::<Vec<String>>().join(eol)
}

/// The last passage that reads `old`, so that removing what was just added restores the text.
fn passage(text: &str, blocks: &[Block], old: &str) -> Option<usize> {
    let find = |wanted: String| {
        let is_passage = |block: &Block| matches!(block.kind, Kind::Item | Kind::Paragraph);
        blocks
            .iter()
            .rposition(|block| is_passage(block) && !wanted.is_empty() && collapse(&content(text, block)) == wanted)
    };
    find(collapse(without_marker(old))).or_else(|| find(collapse(old)))
}

/// The only place in the body where the words of `old` stand, whatever white space is between them.
fn unique(text: &str, old: &str) -> Option<Range<usize>> {
    let mut words = old.split_whitespace();
    let (first, body) = (words.next()?, body_start(text));
    let mut found = text[body..].match_indices(first).filter_map(|(at, _)| {
        let after = &text[body + at + first.len()..];
        let rest = words.clone().try_fold(after, |rest, word| rest.trim_start().strip_prefix(word))?;
        Some(body + at..text.len() - rest.len())
    });
    found.next().filter(|_| found.next().is_none())
}

/// Removes `span`, with its line if only a marker would be left there, else with one space beside it.
fn remove_span(text: &str, span: Range<usize>) -> String {
    let start = line_start(text, span.start);
    let (before, after) = (&text[start..span.start], text[span.end..].split_inclusive('\n').next().unwrap_or_default());
    let span = if before[list_marker(before).len()..].trim().is_empty() && after.trim().is_empty() {
        start..span.end + after.len()
    } else if after.starts_with(' ') && (before.is_empty() || before.ends_with(' ')) {
        span.start..span.end + 1
    } else {
        span.start - usize::from(before.ends_with(' '))..span.end
    };
    splice(text, span, "")
}

#[cfg(test)]
mod tests;
