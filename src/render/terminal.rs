//! Writing to the terminal.

use std::borrow::Cow;
use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use unicode_width::UnicodeWidthStr;

/// About how many lines can be read without scrolling.
pub const SCREENFUL: usize = 20;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Writes results to stdout. A reader that has gone away, as `head` does, leaves the exit status alone.
pub fn print(text: &str) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    // JSON escapes the C0 controls itself, but not DEL, which the colour stripper would drop.
    print(&(serde_json::to_string_pretty(value)?.replace('\x7f', "\\u007f") + "\n"))
}

/// Prints a command's result, as JSON or in words.
pub fn print_result<T: serde::Serialize>(
    result: &T,
    json: bool,
    words: impl FnOnce(&T) -> String,
) -> anyhow::Result<()> {
    if json { print_json(result) } else { print(&words(result)) }
}

/// Writes a line of progress or advice to stderr.
pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Text from a model, a course or a skill, with control characters made visible so that it stays text.
pub fn plain(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let shown = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    Cow::Owned(text.replace("\r\n", "\n").chars().map(shown).collect())
}

/// [`plain`] text on one line of at most `width` characters.
pub fn one_line(text: &str, width: usize) -> String {
    let line = plain(text).split_whitespace().collect::<Vec<_>>().join(" ");
    if line.chars().count() <= width {
        return line;
    }
    line.chars().take(width.saturating_sub(1)).chain(['…']).collect()
}

/// `text` as one word of a command that the user may paste.
pub fn shell_word(text: &str) -> String {
    match !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_./:@,+".contains(c)) {
        true => text.into(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

/// "1 rule", "2 rules".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Indented rows in columns. Cells may hold styles. The first `left` columns align left, and the rest right.
pub fn table(rows: &[Vec<String>], left: usize) -> String {
    aligned(rows, |column| column < left)
}

/// A [`table`] in which any column may align left.
pub fn aligned(rows: &[Vec<String>], is_left: impl Fn(usize) -> bool) -> String {
    let width = |cell: &String| anstream::adapter::strip_str(cell).map(UnicodeWidthStr::width).sum::<usize>();
    let widest = |column| rows.iter().filter_map(|row| row.get(column)).map(width).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - width(cell));
        if is_left(column) { format!("  {cell}{gap}") } else { format!("  {gap}{cell}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned() + "\n").collect()
}
