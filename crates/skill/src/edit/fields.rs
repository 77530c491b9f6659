//! Edits to the frontmatter.

use serde_json::Value;

use crate::frontmatter::{Frontmatter, Layout, scalar, without_comment};
use crate::text::{line_ending, splice, without_bom};

/// A skill with frontmatter only.
pub fn blank(name: &str, description: &str) -> String {
    format!("---\nname: {}\ndescription: {}\n---\n", scalar(name), scalar(description.trim()))
}

/// Sets the description, quoted where YAML needs it, making the key or the frontmatter if there is none.
pub fn set_description(text: &str, description: &str) -> String {
    let (key, value) = ("description", description.trim());
    let edited = set_line(text, key, value);
    let Ok(Frontmatter { layout, mut values, .. }) = Frontmatter::parse(text) else { return edited };
    values.insert(key.into(), value.into());
    if Frontmatter::parse(&edited).is_ok_and(|edited| edited.values == values) {
        return edited;
    }
    // Frontmatter that is indented or in braces has no line of its own for a key, so it is written anew.
    let written = |value: &Value| value.as_str().map_or_else(|| value.to_string(), scalar);
    let lines = values.iter().map(|(key, value)| format!("{}: {}{}", scalar(key), written(value), line_ending(text)));
    splice(text, layout.yaml, &lines.collect::<String>())
}

fn set_line(text: &str, key: &str, value: &str) -> String {
    let (value, eol) = (scalar(value), line_ending(text));
    let Ok(layout) = Layout::of(text) else {
        let at = text.len() - without_bom(text).len();
        return splice(text, at..at, &format!("---{eol}{key}: {value}{eol}---{eol}{eol}"));
    };
    match layout.entries(text).into_iter().rfind(|entry| entry.key == key) {
        Some(entry) => splice(text, without_comment(text, entry.value), &format!(" {value}")),
        None => splice(text, layout.yaml.end..layout.yaml.end, &format!("{key}: {value}{eol}")),
    }
}
