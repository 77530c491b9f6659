//! Searching text in English and Chinese. Regular expressions would take longer to compile than a skill takes to lint.

use std::ops::Range;

use crate::text::{line_end, line_start};

pub fn find<'a>(text: &'a str, needle: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    memchr::memmem::find_iter(text.as_bytes(), needle.as_bytes()).map(|at| at..at + needle.len())
}

pub fn contains(text: &str, needle: &str) -> bool {
    find(text, needle).next().is_some()
}

/// Whether `span` is not part of a longer English word.
pub fn stands_alone(text: &str, span: &Range<usize>) -> bool {
    let is_letter =
        |at: Option<usize>| at.and_then(|at| text.as_bytes().get(at)).is_some_and(u8::is_ascii_alphanumeric);
    let splits_word = |at: usize| is_letter(at.checked_sub(1)) && is_letter(Some(at));
    !splits_word(span.start) && !splits_word(span.end)
}

/// The first of `phrases` that stands as whole words in `text`.
pub fn first_of<'a>(text: &str, phrases: &[&'a str]) -> Option<&'a str> {
    let stands =
        |phrase: &&str| text.match_indices(*phrase).any(|(at, _)| stands_alone(text, &(at..at + phrase.len())));
    // `contains` is several times faster than finding each place.
    phrases.iter().copied().filter(|phrase| text.contains(phrase)).find(stands)
}

pub fn has_any(text: &str, phrases: &[&str]) -> bool {
    first_of(text, phrases).is_some()
}

pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{4e00}'..='\u{9fff}')
}

/// The length in English words, with two Chinese characters to a word.
pub fn length(text: &str) -> usize {
    let words =
        text.split(|c: char| c.is_whitespace() || is_chinese(c)).filter(|word| word.contains(char::is_alphanumeric));
    words.count() + text.chars().filter(|&c| is_chinese(c)).count().div_ceil(2)
}

/// Whether our word lists apply to `text`, which is in lower case.
pub fn is_english_or_chinese(text: &str) -> bool {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let is_other_script = letters().filter(|&c| !c.is_ascii() && !is_chinese(c)).count() > 1;
    let other_latin = ["de", "para", "que", "und", "für", "der", "les", "pour", "een", "dan", "untuk", "di", "che"];
    !is_other_script && !text.split(' ').any(|word| other_latin.contains(&word))
}

/// The line around `offset`, at most a few hundred bytes each way, so that one huge line cannot make a search slow.
pub fn around(text: &str, offset: usize) -> Range<usize> {
    let (from, to) = (text.floor_char_boundary(offset.saturating_sub(300)), text.ceil_char_boundary(offset + 400));
    let window = &text[from..to];
    from + line_start(window, offset - from)..from + line_end(window, offset - from)
}

/// Whether a line in lower case warns against what it shows.
pub fn forbids(line: &str) -> bool {
    let english = ["never", "don't", "do not", "avoid", "not", "no", "bad", "wrong", "instead of", "without", "reject"];
    has_any(line, &english) || has_any(line, &["❌", "✗", "不要", "禁止", "避免", "不得", "切勿", "严禁", "不能"])
}

/// Whether a line in lower case gives an example.
pub fn illustrates(line: &str) -> bool {
    has_any(line, &["e.g", "example", "examples", "such as", "like", "for instance", "例如", "比如", "示例", "如："])
}

/// `items` for a sentence: the first few in backticks, and how many more there are.
pub fn some(items: &[impl AsRef<str>]) -> String {
    let shown = items.iter().take(4).map(|item| format!("`{}`", item.as_ref())).collect::<Vec<_>>().join(", ");
    if items.len() > 4 { format!("{shown} and {} more", items.len() - 4) } else { shown }
}
