//! Parses YAML into a tree, within the limits, with advice on the usual slips.

use std::collections::{HashMap, HashSet};

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, ScanError, Span, options};

use super::node::{Data, Node, number};
use crate::finding::{Problem, excerpt};
use crate::limits::{ALIAS_BYTES, DEPTH, MIB, YAML_VALUES};

/// The documents of a file. Doubts go to `warnings`.
pub(super) fn parse(text: &str, warnings: &mut Vec<Problem>) -> Result<Vec<Node>, Problem> {
    let mut events = Parser::new_from_str_with_options(text, options! { emit_comments: false });
    let mut next = move || events.next_event().map(|event| event.map_err(|error| syntax(&error, text)));
    let mut builder = Builder { text, next: &mut next, anchors: HashMap::new(), copied: 0, values: 0, warnings };
    let mut documents = Vec::new();
    while let Some(event) = (builder.next)() {
        if let (Event::DocumentStart { .. }, _) = event? {
            documents.extend(builder.node(0)?.filter(|document| !document.is_null()));
        }
    }
    Ok(documents)
}

/// [`parse`] for a file that may have only one document.
pub(super) fn parse_one(text: &str, warnings: &mut Vec<Problem>) -> Result<Node, Problem> {
    let mut documents = parse(text, warnings)?;
    match documents.get(1) {
        Some(second) => Err(Problem::error(second.line, "syntax", "a second YAML document; remove the `---` above it")),
        None => Ok(documents.pop().unwrap_or_else(Node::empty)),
    }
}

const NO_BREAK_SPACE: &str = "retype the no-break spaces here, which come with text copied from a web page";

fn syntax(error: &ScanError, text: &str) -> Problem {
    let (line, cause) = (error.marker().line(), error.info());
    if cause.contains("limit") {
        return too_deep(line);
    }
    let written = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    // The parser may stop a line before the cause, or a line after it.
    let around = |is_cause: fn(&str) -> bool| text.lines().skip(line.saturating_sub(2)).take(3).any(is_cause);
    let advice = if written.starts_with("```") {
        "remove the Markdown fence around the YAML"
    } else if around(|line| line.trim_start_matches(' ').starts_with('\t')) {
        "indent with spaces, not tabs"
    } else if around(|line| line.contains(":\u{a0}") || line.trim_start_matches([' ', '-']).starts_with('\u{a0}')) {
        NO_BREAK_SPACE
    } else if cause.contains("escape") {
        "use single quotes around text that has backslashes"
    } else {
        "check the indentation, and put text that has `: ` or starts with a symbol in quotes or under `|`"
    };
    Problem::error(line, "syntax", format!("not valid YAML: {cause}; {advice}"))
}

fn too_deep(line: usize) -> Problem {
    Problem::error(line, "limit", format!("lists and maps are nested deeper than the limit of {DEPTH} levels"))
}

struct Builder<'a, 'text> {
    text: &'text str,
    next: &'a mut dyn FnMut() -> Option<Result<(Event<'text>, Span), Problem>>,
    anchors: HashMap<usize, Node>,
    copied: usize,
    values: usize,
    warnings: &'a mut Vec<Problem>,
}

impl Builder<'_, '_> {
    /// The next value, or `None` at the end of a list or map.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Problem> {
        let Some((event, span)) = (self.next)().transpose()? else { return Ok(None) };
        let line = span.start.line();
        if depth > DEPTH {
            return Err(too_deep(line));
        }
        self.values += usize::from(!matches!(event, Event::SequenceEnd { .. } | Event::MappingEnd { .. }));
        if self.values > YAML_VALUES {
            return Err(Problem::error(
                line,
                "limit",
                format!("more values than the limit of {YAML_VALUES}; split the file"),
            ));
        }
        if let Some(tag) = event.tag().filter(|tag| tag.is_custom()) {
            let message =
                format!("the YAML tag `{}` is ignored; put the value in quotes if it is text", tag.original());
            self.warnings.push(Problem::warning(line, "syntax", message));
        }
        let (data, anchor) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let as_text = tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                let plain = matches!(style, ScalarStyle::Plain { .. }) && !as_text;
                if plain {
                    self.doubt_comment(&value, &span);
                }
                (Data::Scalar { text: value.into_owned(), plain }, anchor_id)
            }
            Event::SequenceStart { anchor_id, .. } => {
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (Data::List(items.collect::<Result<_, _>>()?), anchor_id)
            }
            Event::MappingStart { anchor_id, .. } => (Data::Map(self.entries(depth + 1)?), anchor_id),
            Event::Alias { anchor_id, .. } => {
                let endless = || Problem::error(line, "syntax", "an alias cannot stand inside its own anchor");
                let extent = self.anchors.get(&anchor_id).ok_or_else(endless)?.extent();
                self.pay(extent, depth, line)?;
                (self.anchors[&anchor_id].data.clone(), 0)
            }
            _ => return Ok(None),
        };
        let node = Node { line, data };
        if anchor != 0 {
            self.pay(node.extent(), depth, line)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    fn entries(&mut self, depth: usize) -> Result<Vec<(String, Node)>, Problem> {
        let (mut entries, mut merged) = (Vec::new(), Vec::new());
        while let Some(Node { line, data }) = self.node(depth)? {
            let Data::Scalar { text: key, plain } = data else {
                return Err(Problem::error(
                    line,
                    "syntax",
                    "a key must be text; put a value that starts with `{{` in quotes",
                ));
            };
            // To YAML they are part of the key, which would then silently leave the map that it seems to be in.
            if plain && key.trim_start_matches('-').starts_with('\u{a0}') {
                return Err(Problem::error(
                    line,
                    "syntax",
                    format!("YAML is indented with plain spaces; {NO_BREAK_SPACE}"),
                ));
            }
            let Some(value) = self.node(depth)? else { break };
            if plain && key == "<<" && value.as_items().iter().all(|item| matches!(item.data, Data::Map(_))) {
                merged.extend(value.as_items().iter().flat_map(Node::entries).cloned());
            } else {
                entries.push((key, Node { line, ..value }));
            }
        }
        let mut keys = HashSet::new();
        if let Some((key, again)) = entries.iter().find(|(key, _)| !keys.insert(key.as_str())) {
            return Err(Problem::error(again.line, "syntax", format!("`{key}` is given twice; keep one")));
        }
        let fresh: Vec<bool> = merged.iter().map(|(key, _)| keys.insert(key)).collect();
        entries.extend(merged.into_iter().zip(fresh).filter_map(|(entry, fresh)| fresh.then_some(entry)));
        Ok(entries)
    }

    /// Accounts for a copy, since aliases of aliases grow exponentially.
    fn pay(&mut self, (bytes, height): (usize, usize), depth: usize, line: usize) -> Result<(), Problem> {
        self.copied += bytes;
        if self.copied > ALIAS_BYTES {
            let message = format!("anchors and aliases expand past the limit of {} MiB", ALIAS_BYTES / MIB);
            return Err(Problem::error(line, "limit", message));
        }
        if depth + height > DEPTH { Err(too_deep(line)) } else { Ok(()) }
    }

    /// In `Refund order #123`, YAML takes the number for a comment.
    fn doubt_comment(&mut self, value: &str, span: &Span) {
        let rest = span.end.byte_offset().and_then(|end| self.text.get(end..)).unwrap_or_default();
        let comment = rest.strip_prefix(" #").filter(|comment| comment.starts_with(char::is_alphanumeric));
        if let Some(comment) = comment.filter(|_| number(value).is_none()) {
            let lost = excerpt(comment.lines().next().unwrap_or_default());
            let message =
                format!("YAML drops `#{lost}` as a comment; put the text in quotes, or a space after the `#`");
            self.warnings.push(Problem::warning(span.end.line(), "cut-by-comment", message));
        }
    }
}
