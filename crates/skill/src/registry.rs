//! `registry.yaml`: which skills of a library are on, and which come first.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::files::{self, parent};
use crate::frontmatter::read_yaml;
use crate::skill::scalar_text;
use crate::text::without_bom;

const FILE_NAMES: [&str; 2] = ["registry.yaml", "registry.yml"];

/// A registry that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}:{line}: {message}", path.display())]
pub struct RegistryError {
    /// The file.
    pub path: PathBuf,
    /// Counted from 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
}

/// One skill's entry.
#[derive(Clone, Debug, PartialEq)]
pub struct Registration {
    /// The skill's name, or its folder's.
    pub name: String,
    /// A disabled skill is never listed, chosen or run.
    pub enabled: bool,
    /// Higher wins a near tie. The default is 0.
    pub priority: i64,
    /// The version that the skill should have.
    pub version: Option<String>,
    /// The script that starts the skill, as written. See [`Registry::entry_script`].
    pub entry: Option<PathBuf>,
    /// The skill's folder, as written.
    pub path: Option<PathBuf>,
    /// The line that names the skill.
    pub line: usize,
    /// Keys that nothing reads.
    pub(crate) other_keys: Vec<String>,
}

/// A library's `registry.yaml`. Under `skills` it has a list of entries with a `name`, or a map from names to entries.
#[derive(Clone, Debug)]
pub struct Registry {
    /// The file.
    pub path: PathBuf,
    /// In the file's order.
    pub entries: Vec<Registration>,
}

impl Registry {
    /// The registry in `root`, or beside a root that is named `skills`. A file of that name about other things is none.
    pub fn find(root: &Path) -> Result<Option<Self>, RegistryError> {
        let beside = root.ends_with("skills").then(|| parent(root));
        let folders = [root].into_iter().chain(beside);
        let mut paths = folders.flat_map(|folder| FILE_NAMES.map(|name| folder.join(name)));
        paths.find(|path| path.is_file()).map_or(Ok(None), |path| Self::load(&path))
    }

    fn load(path: &Path) -> Result<Option<Self>, RegistryError> {
        let fail = |line, message| RegistryError { path: path.into(), line, message };
        let text = files::read_text(path).map_err(|error| fail(1, format!("the registry {error}")))?;
        let text = without_bom(&text);
        let value = read_yaml(text).map_err(|(line, cause)| fail(line, format!("not valid YAML: {cause}")))?;
        let listed: Vec<(Option<&str>, &Value)> = match (value.get("skills"), &value) {
            (Some(Value::Array(items)), _) | (None, Value::Array(items)) => items.iter().map(|i| (None, i)).collect(),
            (Some(Value::Object(map)), _) => map.iter().map(|(name, item)| (Some(name.as_str()), item)).collect(),
            (None, Value::Object(map)) if map.values().any(|item| item.get("enabled").is_some()) => map
                .iter()
                .filter(|(_, item)| item.is_object())
                .map(|(name, item)| (Some(name.as_str()), item))
                .collect(),
            (None | Some(Value::Null), _) => return Ok(None),
            _ => return Err(fail(1, "`skills` must be a list, or a map from names to entries".into())),
        };
        let lines: Vec<&str> = text.lines().collect();
        let mut entries: Vec<Registration> = Vec::new();
        for (key, item) in listed {
            let from = entries.last().map_or(0, |entry| entry.line);
            let name = key.map(String::from).or_else(|| scalar_text(item.get("name").unwrap_or(item)));
            let name = name.ok_or_else(|| fail(from + 1, format!("entry {} has no `name`", entries.len() + 1)))?;
            let line = lines[from..].iter().position(|line| names(line, &name)).map_or(from, |at| from + at + 1);
            let entry = Registration::read(&name, item, line.max(1), &lines);
            entries.push(entry.map_err(|message| fail(line.max(1), format!("`{name}`: {message}")))?);
        }
        Ok(Some(Self { path: path.into(), entries }))
    }

    /// The entry for a skill's name.
    pub fn get(&self, name: &str) -> Option<&Registration> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    /// The entry for the skill with this name in this folder. Either may be what the registry calls it.
    pub fn entry_for(&self, name: &str, folder: &Path) -> Option<&Registration> {
        self.get(name).or_else(|| self.entries.iter().find(|entry| entry.is_for_folder(folder)))
    }

    /// An entry's script: in the skill's folder, unless it is only found from the registry's.
    pub fn entry_script(&self, entry: &Registration, skill_folder: &Path) -> Option<PathBuf> {
        let script = entry.entry.as_ref()?;
        let (own, shared) = (skill_folder.join(script), parent(&self.path).join(script));
        Some(if !own.exists() && shared.exists() { shared } else { own })
    }
}

/// Whether `line` is the one that introduces the entry `name`.
fn names(line: &str, name: &str) -> bool {
    let line = line.trim_start_matches([' ', '-', '{']);
    let rest = line.strip_prefix("name:").unwrap_or(line).trim_start_matches([' ', '"', '\'']).strip_prefix(name);
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.')))
}

impl Registration {
    pub(crate) const KEYS: [&str; 8] =
        ["name", "enabled", "priority", "version", "path", "entry", "entry_script", "entrypoint"];

    fn read(name: &str, item: &Value, line: usize, lines: &[&str]) -> Result<Self, String> {
        let text = |key: &str| item.get(key).and_then(scalar_text);
        let switch = text("enabled").or_else(|| item.as_bool().map(|on| on.to_string()));
        let enabled = match switch.map(|word| word.to_lowercase()).as_deref() {
            None | Some("true" | "yes" | "on" | "1") => true,
            Some("false" | "no" | "off" | "0") => false,
            Some(other) => return Err(format!("`enabled` is `{other}`; write true or false")),
        };
        let priority = match text("priority").as_deref() {
            None | Some("normal" | "medium") => 0,
            Some("high") => 1,
            Some("low") => -1,
            Some(other) => other.parse().map_err(|_| format!("`priority` is `{other}`; write a whole number"))?,
        };
        // YAML reads `1.10` as the number 1.1, so a number is taken from its line.
        let as_written = |number: f64| {
            let mut values = lines.iter().skip(line - 1).filter_map(|line| line.split_once("version:"));
            let value = values.next()?.1.split([',', '}', '#']).next()?.trim();
            (value.parse() == Ok(number)).then(|| value.to_owned())
        };
        let version = item.get("version").and_then(Value::as_f64).and_then(as_written).or_else(|| text("version"));
        let entry = ["entry", "entry_script", "entrypoint", "script"].into_iter().find_map(text).map(PathBuf::from);
        let keys = item.as_object().into_iter().flat_map(|map| map.keys());
        let other_keys = keys.filter(|key| !Self::KEYS.contains(&key.as_str())).cloned().collect();
        let path = text("path").map(PathBuf::from);
        Ok(Self { name: name.into(), enabled, priority, version, entry, path, line, other_keys })
    }

    pub(crate) fn is_for_folder(&self, folder: &Path) -> bool {
        let listed =
            self.path.as_deref().map(|path| if path.ends_with(crate::SKILL_FILE) { parent(path) } else { path });
        folder.ends_with(&self.name) || listed.and_then(Path::file_name).is_some_and(|name| folder.ends_with(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn registry(text: &str) -> Result<Option<Registry>, RegistryError> {
        let root = tempfile::tempdir().unwrap();
        std::fs::write(root.path().join("registry.yaml"), text).unwrap();
        Registry::find(root.path())
    }

    #[test]
    fn the_list_and_map_forms_agree() {
        let list = "\u{feff}skills:\r\n  - name: a\r\n    enabled: no\r\n    version: 1.10\r\n    priority: 3\r\n";
        let map = "skills:\n  a: {enabled: false, version: 1.10, priority: 3}\n";
        for text in [list, map] {
            let entry = registry(text).unwrap().unwrap().entries.remove(0);
            assert_eq!(
                (entry.enabled, entry.priority, entry.version.as_deref(), entry.line),
                (false, 3, Some("1.10"), 2)
            );
        }
    }

    #[test]
    fn an_unreadable_switch_is_never_taken_as_on() {
        let error = registry("skills:\n  - name: a\n  - name: b\n    enabled: flase\n").unwrap_err();
        assert_eq!((error.line, error.message.as_str()), (3, "`b`: `enabled` is `flase`; write true or false"));
        assert!(registry("mirrors:\n  docker.io: {}\n").unwrap().is_none());
    }
}
