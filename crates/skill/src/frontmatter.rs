//! The YAML between the `---` lines, read as leniently as agents read it.

use std::ops::Range;

use serde_json::{Map, Value};
use serde_saphyr::{DuplicateKeyPolicy, NonFiniteFloatPolicy};

use crate::text::{line_of, lines, without_bom};

/// The top-level keys of the specification.
pub(crate) const SPECIFIED_KEYS: [&str; 6] =
    ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

/// Why a text is not a skill.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// It does not start with `---`.
    #[error("there is no frontmatter: start the file with `---`, a `name`, a `description` and another `---`")]
    NoFrontmatter,
    /// Its lines end as on a classic Mac.
    #[error("its lines end in a bare carriage return, which agents do not read; save it with LF or CRLF")]
    BareCarriageReturns,
    /// There is no second `---`.
    #[error("the frontmatter is never closed: end it with `---` on a line of its own")]
    Unclosed,
    /// The YAML is beyond repair.
    #[error("the frontmatter is not valid YAML (line {line}): {message}")]
    Yaml {
        /// The line of the file.
        line: usize,
        /// The parser's complaint.
        message: String,
    },
    /// The YAML is a list or a bare value.
    #[error("the frontmatter is not a set of `key: value` lines")]
    NotAMap,
}

/// Where the parts of a file lie, in bytes.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// The start of the opening `---`.
    pub open: usize,
    pub yaml: Range<usize>,
    pub body: usize,
}

/// A top-level key with all the lines of its value.
#[derive(Clone, Debug)]
pub(crate) struct Entry<'a> {
    pub key: &'a str,
    pub start: usize,
    /// From just after the colon to the end of the last line, less its line end.
    pub value: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Frontmatter {
    pub layout: Layout,
    pub values: Map<String, Value>,
    pub repairs: Vec<Repair>,
}

/// A value that a strict parser refuses, and the quoted form that was read in its place.
type Repair = (Range<usize>, String);

impl Layout {
    pub fn of(text: &str) -> Result<Self, ParseError> {
        let start = text.len() - without_bom(text).len();
        if text[start..].starts_with("---\r") && !text[start..].starts_with("---\r\n") {
            return Err(ParseError::BareCarriageReturns);
        }
        let mut lines = lines(text, start..text.len()).skip_while(|(_, line)| line.trim().is_empty());
        let is_fence = |(_, line): &(usize, &str)| line.trim_end() == "---";
        let (open, first) = lines.next().filter(is_fence).ok_or(ParseError::NoFrontmatter)?;
        let (close, last) = lines.find(is_fence).ok_or(ParseError::Unclosed)?;
        Ok(Self { open, yaml: open + first.len()..close, body: close + last.len() })
    }

    pub fn entries<'a>(&self, text: &'a str) -> Vec<Entry<'a>> {
        let mut entries: Vec<Entry> = Vec::new();
        for (start, line) in lines(text, self.yaml.clone()) {
            let line = line.trim_end();
            if let Some((key, colon)) = key_of(line) {
                entries.push(Entry { key, start, value: start + colon + 1..start + line.len() });
            } else if let Some(entry) = entries.last_mut().filter(|_| !line.is_empty() && !line.starts_with('#')) {
                entry.value.end = start + line.len();
            }
        }
        entries
    }
}

/// The key that starts `line`, and the offset of its colon.
pub(crate) fn key_of(line: &str) -> Option<(&str, usize)> {
    let (key, rest) = line.split_once(':')?;
    let bare = key.trim_end().trim_matches(['"', '\'']);
    let is_key = !bare.is_empty()
        && !bare.starts_with('-')
        && bare.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | '$'))
        && (rest.is_empty() || rest.starts_with([' ', '\t']));
    is_key.then_some((bare, key.len()))
}

impl Frontmatter {
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let layout = Layout::of(text)?;
        if let Some((start, cause)) =
            lines(text, layout.yaml.clone()).find_map(|(start, line)| Some((start, mistyped(line)?)))
        {
            return Err(ParseError::Yaml { line: line_of(text, start), message: cause.into() });
        }
        let (value, repairs) = match read_yaml(&text[layout.yaml.clone()]) {
            Ok(value) => (value, Vec::new()),
            Err((line, message)) => repair(text, &layout)
                .ok_or_else(|| ParseError::Yaml { line: line_of(text, layout.yaml.start) + line - 1, message })?,
        };
        match value {
            Value::Object(values) => Ok(Self { layout, values, repairs }),
            Value::Null => Ok(Self { layout, values: Map::new(), repairs }),
            _ => Err(ParseError::NotAMap),
        }
    }
}

/// What is wrong with a line that looks like `key: value` but is not. YAML would take it for part of the value above.
fn mistyped(line: &str) -> Option<&'static str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_lowercase() || matches!(c, '-' | '_'));
    let marks = [
        (":\u{a0}", "a no-break space follows the colon; type a plain one"),
        ("：", "the colon is a full-width one; type `: `"),
    ];
    marks.into_iter().find(|(mark, _)| rest.len() < line.len() && rest.starts_with(mark)).map(|(_, cause)| cause)
}

/// Reads YAML, or gives the line and the cause of its failure.
pub(crate) fn read_yaml(yaml: &str) -> Result<Value, (usize, String)> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        duplicate_keys: DuplicateKeyPolicy::LastWins,
        non_finite_float_policy: NonFiniteFloatPolicy::AsString,
        with_snippet: false,
    };
    serde_saphyr::from_str_with_options(yaml, options).map_err(|error| {
        let line = error.location().map_or(1, |location| location.line().max(1) as usize);
        let hint = yaml.lines().take(line).find_map(|line| mistyped(line.trim_start_matches([' ', '-'])));
        let message = hint.map_or_else(|| error.to_string(), String::from);
        (line, message.split(" at line ").next().unwrap_or_default().to_owned())
    })
}

/// A one-line value less the comment after it.
pub(crate) fn without_comment(text: &str, value: Range<usize>) -> Range<usize> {
    let raw = &text[value.clone()];
    let read = |raw: &str| read_yaml(&format!("key:{raw}")).ok();
    let is_comment =
        |at: &usize| !raw.contains('\n') && read(raw).is_some_and(|whole| read(&raw[..*at]) == Some(whole));
    let end = raw.match_indices(" #").map(|(at, _)| at).find(is_comment);
    value.start..end.map_or(value.end, |end| value.start + raw[..end].trim_end().len())
}

/// Quotes each one-value entry that is not valid by itself, as agents do with `description: Use when: ...`.
fn repair(text: &str, layout: &Layout) -> Option<(Value, Vec<Repair>)> {
    let mut repairs = Vec::new();
    for entry in layout.entries(text) {
        let raw = &text[entry.value.clone()];
        let first = raw.lines().next().unwrap_or_default().trim();
        let is_block = first.is_empty() || first.starts_with(['|', '>']) && first.len() <= 3;
        if !is_block && read_yaml(&text[entry.start..entry.value.end]).is_err() {
            let joined = raw.lines().map(str::trim).collect::<Vec<_>>().join(" ");
            // A slip in the indentation of the next key must not vanish into this value.
            if raw.lines().skip(1).any(|line| key_of(line.trim()).is_some_and(|(key, _)| is_core_key(key))) {
                return None;
            }
            repairs.push((entry.value, format!(" {}", quote(unwrap_quotes(&joined)))));
        }
    }
    let mut yaml = text[..layout.yaml.end].to_owned();
    for (span, quoted) in repairs.iter().rev() {
        yaml.replace_range(span.clone(), quoted);
    }
    Some((read_yaml(&yaml[layout.yaml.start..]).ok()?, repairs))
}

fn is_core_key(key: &str) -> bool {
    SPECIFIED_KEYS.contains(&key) || key == "version"
}

/// The inside of `'it's broken'`. Quotes that belong to the text, as in `"a" or "b"`, stay.
fn unwrap_quotes(value: &str) -> &str {
    let inside = |mark: char| {
        let inside = value.strip_prefix(mark)?.strip_suffix(mark)?;
        let closes_early = inside
            .split_once(mark)
            .is_some_and(|(before, after)| !before.ends_with(' ') && after.starts_with([' ', ',']));
        (!closes_early).then_some(inside)
    };
    inside('"').or_else(|| inside('\'')).unwrap_or(value)
}

/// `text` as a YAML scalar on one line, in quotes unless every parser reads it the same without.
pub(crate) fn scalar(text: &str) -> String {
    let is_word = ["true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity"];
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with([':', ' '])
        && ![": ", " #", "---"].iter().any(|mark| text.contains(mark))
        && !text.contains(|c: char| needs_escape(c) || (c.is_whitespace() && c != ' '))
        && !is_word.iter().any(|word| word.eq_ignore_ascii_case(text));
    if is_plain { text.into() } else { quote(text) }
}

fn quote(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        c if needs_escape(c) => format!("\\u{:04x}", c as u32),
        c => c.into(),
    };
    // Some loaders cut the frontmatter at any three hyphens.
    format!("\"{}\"", text.chars().map(escaped).collect::<String>().replace("---", "--\\x2d"))
}

fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
