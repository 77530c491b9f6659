//! Adding one entry to a settings file, or removing it. Its comments, order and layout stay as they are.

use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Context, ensure};
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table, TableLike};

/// What an entry starts. The rest, such as its environment, is the user's to set.
const LAUNCH: [&str; 2] = ["command", "args"];

pub struct Entry<'a> {
    /// The way to it from the top of the file.
    pub keys: Vec<&'a str>,
    /// An object of strings and lists of strings.
    pub fields: Value,
    /// Whether to change an entry that starts something else.
    pub force: bool,
}

impl Entry<'_> {
    /// The new text, or `None` if the entry is there already. Comments and trailing commas are allowed.
    pub fn add_to_json(&self, text: &str) -> anyhow::Result<Option<String>> {
        let root = parse_json(text)?;
        let mut object = root.object_value_or_create().context("it does not hold a JSON object")?;
        for key in &self.keys {
            object = object.object_value_or_create(key).with_context(|| format!("its `{key}` is not an object"))?;
        }
        let changes = self.changes(&object.to_serde_value().unwrap_or_default())?;
        for (key, value) in &changes {
            match object.get(key) {
                Some(field) => field.set_value(to_json(value)),
                None => drop(object.append(key, to_json(value))),
            }
        }
        Ok((!changes.is_empty()).then(|| root.to_string()))
    }

    /// As [`Self::add_to_json`].
    pub fn add_to_toml(&self, text: &str) -> anyhow::Result<Option<String>> {
        let (mut document, existing) = self.parse_toml(text)?;
        let changes = self.changes(&existing)?;
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for key in &self.keys {
            if table.get(key).is_none() {
                let mut new = Table::new();
                new.set_implicit(true);
                table.insert(key, Item::Table(new));
            }
            let inner = table.get_mut(key).and_then(Item::as_table_like_mut);
            table = inner.with_context(|| format!("its `{key}` is not a table"))?;
        }
        for (key, value) in &changes {
            table.insert(key, to_toml(value).into());
        }
        Ok((!changes.is_empty()).then(|| write_toml(&document, text)))
    }

    /// The new text, or `None` if the entry is not there.
    pub fn remove_from_json(&self, text: &str) -> anyhow::Result<Option<String>> {
        let root = parse_json(text)?;
        let Some((name, tables)) = self.keys.split_last() else { return Ok(None) };
        let table = tables.iter().fold(root.object_value(), |object, key| object?.object_value(key));
        let Some(entry) = table.and_then(|table| table.get(name)) else { return Ok(None) };
        self.check_removal(&entry.value().and_then(|value| value.to_serde_value()).unwrap_or_default())?;
        entry.remove();
        Ok(Some(root.to_string()))
    }

    /// As [`Self::remove_from_json`].
    pub fn remove_from_toml(&self, text: &str) -> anyhow::Result<Option<String>> {
        let (mut document, existing) = self.parse_toml(text)?;
        let Some((name, tables)) = self.keys.split_last().filter(|_| !existing.is_null()) else { return Ok(None) };
        self.check_removal(&existing)?;
        let table = tables.iter().try_fold(document.as_item_mut(), |item, key| item.get_mut(key));
        let removed = table.and_then(Item::as_table_like_mut).and_then(|table| table.remove(name));
        Ok(removed.map(|_| write_toml(&document, text)))
    }

    /// The file, and the entry that it has, or null.
    fn parse_toml(&self, text: &str) -> anyhow::Result<(DocumentMut, Value)> {
        let document = text.parse().context("it is not valid TOML. Mend it and try again")?;
        let all: Value = toml::from_str(text)?;
        Ok((document, self.keys.iter().fold(&all, |table, key| &table[key]).clone()))
    }

    /// An entry is ours by its program's name, since the binary may have moved and the arguments be the user's.
    fn check_removal(&self, existing: &Value) -> anyhow::Result<()> {
        ensure!(
            self.force || program_name(existing) == program_name(&self.fields),
            "its server called `dojo` is another program. Pass --force to remove it all the same"
        );
        Ok(())
    }

    /// The fields to set, given the entry that is there.
    fn changes(&self, existing: &Value) -> anyhow::Result<Vec<(&str, &Value)>> {
        let is_new = existing.as_object().is_none_or(serde_json::Map::is_empty);
        if !is_new && LAUNCH.iter().all(|key| existing[key] == self.fields[key]) {
            return Ok(Vec::new());
        }
        ensure!(
            is_new || existing["url"].is_null(),
            "it has a remote server called `dojo`. Rename or remove that first"
        );
        ensure!(
            is_new || self.force,
            "it has another server called `dojo`, which starts {}. Pass --force to start this dojo instead",
            existing["command"]
        );
        let fields = self.fields.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value));
        Ok(fields.filter(|(key, _)| LAUNCH.contains(key) || existing[key].is_null()).collect())
    }
}

fn program_name(entry: &Value) -> Option<&OsStr> {
    let command = &entry["command"];
    Path::new(command.as_str().or(command[0].as_str())?).file_name()
}

fn parse_json(text: &str) -> anyhow::Result<CstRootNode> {
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    CstRootNode::parse(text, &options).context("it is not valid JSON. Mend it and try again")
}

/// With the line endings of `original`, since the library writes bare line feeds.
fn write_toml(document: &DocumentMut, original: &str) -> String {
    let ending = if original.contains("\r\n") { "\r\n" } else { "\n" };
    document.to_string().replace("\r\n", "\n").replace('\n', ending)
}

fn to_json(value: &Value) -> CstInputValue {
    match value {
        Value::Array(items) => CstInputValue::Array(items.iter().map(to_json).collect()),
        text => CstInputValue::String(text.as_str().unwrap_or_default().into()),
    }
}

fn to_toml(value: &Value) -> toml_edit::Value {
    match value {
        Value::Array(items) => items.iter().map(to_toml).collect(),
        text => text.as_str().unwrap_or_default().into(),
    }
}
