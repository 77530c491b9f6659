//! A parsed SKILL.md.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::files::{self, ReadError};
use crate::frontmatter::{Frontmatter, ParseError};
use crate::text::lines;

/// The name of a skill's main file.
pub const SKILL_FILE: &str = "SKILL.md";
/// The longest description that the specification allows, in characters.
pub const MAX_DESCRIPTION: usize = 1024;

/// Why a skill could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The file is missing, too large or not text.
    #[error("{} {}", .0.display(), .1)]
    Read(PathBuf, ReadError),
    /// The file is not a skill.
    #[error("{}: {}", .0.display(), .1)]
    Parse(PathBuf, ParseError),
}

/// A skill, read as leniently as agents read one. `dojo lint` is where it is judged.
#[derive(Clone, Debug)]
pub struct Skill {
    text: String,
    name: String,
    path: Option<PathBuf>,
    pub(crate) front: Frontmatter,
}

/// The main file of the skill at `folder_or_file`, whether or not it exists.
pub fn skill_file(folder_or_file: &Path) -> PathBuf {
    if folder_or_file.is_file() || folder_or_file.ends_with(SKILL_FILE) {
        return folder_or_file.into();
    }
    let (usual, lower) = (folder_or_file.join(SKILL_FILE), folder_or_file.join("skill.md"));
    if !usual.exists() && lower.exists() { lower } else { usual }
}

impl Skill {
    /// Parses the text of a SKILL.md. A missing name or description reads as empty.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        Self::from_text(text.into(), None)
    }

    /// Reads a skill's folder, or its main file.
    pub fn load(folder_or_file: &Path) -> Result<Self, LoadError> {
        let path = skill_file(folder_or_file);
        let text = files::read_text(&path).map_err(|error| LoadError::Read(path.clone(), error))?;
        Self::from_text(text, Some(path.clone())).map_err(|error| LoadError::Parse(path, error))
    }

    /// Parses `text` as if it were saved at `path`.
    pub fn from_text(text: String, path: Option<PathBuf>) -> Result<Self, ParseError> {
        let front = Frontmatter::parse(&text)?;
        let declared = front.values.get("name").and_then(scalar_text).filter(|name| !name.is_empty());
        let name = declared.or_else(|| path.as_deref().map(|path| files::folder_name(files::parent(path))));
        Ok(Self { text, name: name.unwrap_or_default(), path, front })
    }

    /// The `name`, else the folder's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The `description`, or "".
    pub fn description(&self) -> &str {
        self.get("description").and_then(Value::as_str).unwrap_or_default().trim()
    }

    /// Everything after the frontmatter, less the blank lines that lead it.
    pub fn body(&self) -> &str {
        self.text[self.front.layout.body..].trim_start_matches(['\r', '\n'])
    }

    /// The whole file, byte for byte.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The main file, for a skill that came from the disk.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The folder, for a skill that came from the disk.
    pub fn folder(&self) -> Option<&Path> {
        self.path().map(files::parent)
    }

    /// The whole frontmatter.
    pub fn frontmatter(&self) -> &Map<String, Value> {
        &self.front.values
    }

    /// A top-level value that is not null.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.front.values.get(key).filter(|value| !value.is_null())
    }

    /// The first of `keys` found at the top level or under `metadata`, where the specification wants extras.
    pub fn extra(&self, keys: &[&str]) -> Option<&Value> {
        let nested = |key: &str| self.get("metadata")?.get(key).filter(|value| !value.is_null());
        keys.iter().find_map(|key| self.get(key).or_else(|| nested(key)))
    }

    /// The entries of `allowed-tools`, given as a list or split at commas and spaces outside brackets.
    /// `None` when the key is absent, which restricts nothing.
    pub fn allowed_tools(&self) -> Option<Vec<String>> {
        match self.get("allowed-tools").or_else(|| self.get("allowed_tools"))? {
            Value::String(text) => Some(split_tools(text)),
            other => Some(texts(Some(other))),
        }
    }

    /// The version as it is written, so that `1.10` is not `1.1`.
    pub fn version(&self) -> Option<String> {
        match self.extra(&["version"])? {
            Value::Number(number) => {
                Some(self.version_span().map_or_else(|| number.to_string(), |span| self.text[span].into()))
            }
            other => scalar_text(other),
        }
    }

    /// The bytes of the version's value, less any quotes or comment.
    pub(crate) fn version_span(&self) -> Option<std::ops::Range<usize>> {
        let key = match self.get("version") {
            Some(_) => "version",
            // One that lies deeper, as under an agent's name, is not the skill's.
            None => self.get("metadata")?.get("version").map(|_| "metadata")?,
        };
        let entry = self.front.layout.entries(&self.text).into_iter().rfind(|entry| entry.key == key)?;
        let on_line = |(start, line): (usize, &str)| {
            let value = line.trim_start().strip_prefix("version:")?.trim_start_matches([' ', '\t', '"', '\'']);
            let at = start + line.len() - value.len();
            let length = value.find(|c: char| c.is_whitespace() || matches!(c, '"' | '\'')).unwrap_or(value.len());
            Some((line.len() - line.trim_start().len(), at..at + length))
        };
        let found = lines(&self.text, entry.start..entry.value.end).filter_map(on_line);
        found.min_by_key(|(indent, _)| *indent).map(|(_, span)| span)
    }

    /// The phrases under `trigger` or `triggers`: a list, a map of lists, or one text split at commas.
    pub fn triggers(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        let mut pending: Vec<&Value> = self.extra(&["trigger", "triggers"]).into_iter().collect();
        let is_one_text = pending.first().is_some_and(|value| value.is_string());
        while let Some(value) = pending.pop() {
            match value {
                Value::Array(items) => pending.extend(items.iter().rev()),
                Value::Object(map) => pending.extend(map.iter().rev().filter(|(key, _)| !negates(key)).map(|(_, v)| v)),
                Value::String(text) if is_one_text => {
                    phrases.extend(text.split([',', '，', '、', ';', '；', '|', '\n']))
                }
                Value::String(text) => phrases.push(text),
                _ => {}
            }
        }
        phrases.into_iter().map(str::trim).filter(|phrase| !phrase.is_empty()).map(String::from).collect()
    }

    /// Claude Code's `when_to_use`, which it shows after the description.
    pub fn when_to_use(&self) -> Option<&str> {
        self.get("when_to_use").or_else(|| self.get("when-to-use"))?.as_str().map(str::trim)
    }

    /// False for a skill that only a person may start (`disable-model-invocation`).
    pub fn model_may_invoke(&self) -> bool {
        self.get("disable-model-invocation").and_then(scalar_text).is_none_or(|value| value != "true")
    }

    /// The frontmatter's `steps`, one text each.
    pub fn steps(&self) -> Vec<String> {
        texts(self.extra(&["steps"]))
    }

    /// The frontmatter's `constraints`, one text each.
    pub fn constraints(&self) -> Vec<String> {
        texts(self.extra(&["constraints"]))
    }

    /// What the skill declares that it takes: a JSON Schema, or any looser account.
    pub fn input(&self) -> Option<&Value> {
        self.extra(&["input", "input_schema", "input-schema", "inputs"])
    }

    /// What the skill declares that it gives: a JSON Schema, or any looser account.
    pub fn output(&self) -> Option<&Value> {
        self.extra(&["output", "output_schema", "output-schema", "outputs"])
    }
}

/// Whether a key under `trigger` lists what must not fire the skill.
fn negates(key: &str) -> bool {
    key.split(['_', '-']).any(|word| ["not", "never", "exclude", "excludes", "negative"].contains(&word))
}

pub(crate) fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().into()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// One text for each item of a list, pair of a map or line of a string.
fn texts(value: Option<&Value>) -> Vec<String> {
    let mut texts: Vec<String> = match value {
        None => Vec::new(),
        Some(Value::Array(items)) => items.iter().map(flatten).collect(),
        Some(Value::Object(map)) => map.iter().map(pair).collect(),
        Some(other) => flatten(other).lines().map(|line| line.trim().into()).collect(),
    };
    texts.retain(|text| !text.is_empty());
    texts
}

fn flatten(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(flatten).collect::<Vec<_>>().join(", "),
        Value::Object(map) => map.iter().map(pair).collect::<Vec<_>>().join("; "),
        other => scalar_text(other).unwrap_or_default(),
    }
}

fn pair((key, value): (&String, &Value)) -> String {
    format!("{key}: {}", flatten(value)).trim_end().into()
}

fn split_tools(text: &str) -> Vec<String> {
    let mut depth = 0usize;
    let separates = |c: char| {
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && (c.is_whitespace() || matches!(c, ',' | '，'))
    };
    text.split(separates).filter(|tool| !tool.is_empty()).map(String::from).collect()
}

#[cfg(test)]
mod tests;
