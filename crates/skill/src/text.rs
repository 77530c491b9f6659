//! Lines and byte offsets in a text as it was saved.

use std::ops::Range;

pub(crate) fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// Each line of `text[range]` with its offset in `text`, line end included.
pub(crate) fn lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    text[range.clone()].split_inclusive('\n').scan(range.start, |next, line| {
        let start = std::mem::replace(next, *next + line.len());
        Some((start, line))
    })
}

/// The line, counted from 1, that holds byte `offset`.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count() + 1
}

pub(crate) fn line_start(text: &str, offset: usize) -> usize {
    memchr::memrchr2(b'\r', b'\n', &text.as_bytes()[..offset]).map_or(0, |at| at + 1)
}

/// The end of the line that holds `offset`, before its line end.
pub(crate) fn line_end(text: &str, offset: usize) -> usize {
    memchr::memchr2(b'\r', b'\n', &text.as_bytes()[offset..]).map_or(text.len(), |at| offset + at)
}

/// The end of the last line before `offset` that is not blank.
pub(crate) fn end_of_content(text: &str, offset: usize) -> usize {
    match text[..offset].trim_end_matches([' ', '\t', '\r', '\n']).len() {
        0 => 0,
        end => line_end(text, end),
    }
}

pub(crate) fn line_ending(text: &str) -> &'static str {
    if text.find('\n').is_some_and(|at| text[..at].ends_with('\r')) { "\r\n" } else { "\n" }
}

pub(crate) fn splice(text: &str, span: Range<usize>, with: &str) -> String {
    [&text[..span.start], with, &text[span.end..]].concat()
}

/// `text` on one line, with single spaces.
pub(crate) fn collapse(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
