//! One scenario as the author wrote it, and the file that it becomes.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::design::Design;
use crate::pattern::caseless;

/// Text that stands in for a request, or a blank that was left in one.
static PLACEHOLDER: LazyLock<Regex> = LazyLock::new(|| {
    let blanks = r"name|email|phone|address|number|id|placeholder|insert[^\]]*";
    caseless(&format!(r"lorem ipsum|\[({blanks})\]|\A\W*(todo|tbd|placeholder|the user's message, as.*)?\W*\z"))
});

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub id: String,
    pub level: u32,
    /// The rule that it is meant to turn on.
    pub rule: String,
    pub idea: String,
    /// Empty until it is written.
    pub body: Map<String, Value>,
    /// Why `body` cannot be used.
    pub problems: Vec<String>,
}

pub(super) fn yaml(map: &Map<String, Value>) -> Vec<u8> {
    serde_saphyr::to_string(map).expect("JSON can be written as YAML").into_bytes()
}

/// `wanted`, or that with a number, whichever is not yet `taken`.
pub(super) fn unique(wanted: &str, taken: &mut BTreeSet<String>) -> String {
    let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
    names.find(|name| taken.insert(name.clone())).unwrap_or_default()
}

fn rule_of(check: &Value) -> Option<&str> {
    check.as_str().or(check["use"].as_str())
}

impl Entry {
    fn checks(&self) -> &[Value] {
        self.body.get("assertions").and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    pub fn uses(&self, rule: &str) -> bool {
        self.checks().iter().any(|check| rule_of(check) == Some(rule))
    }

    /// Its path under the folder of scenarios.
    pub fn path(&self) -> String {
        format!("level-{}/{}.yaml", self.level, self.id)
    }

    pub fn file(&self, design: &Design) -> Vec<u8> {
        let mut keys = Map::from_iter([("id".into(), self.id.as_str().into()), ("level".into(), self.level.into())]);
        // The plan gives the id and the level, and the side is never the author's to choose.
        let is_own = |key: &str| !matches!(key, "id" | "level" | "split" | "meta");
        keys.extend(self.body.clone().into_iter().filter(|(key, value)| is_own(key) && !value.is_null()));
        for check in keys.get_mut("assertions").and_then(Value::as_array_mut).into_iter().flatten() {
            let unnamed = rule_of(check).filter(|id| design.unnamed.contains(*id));
            if let Some(rule) = design.rules.iter().find(|rule| Some(rule.id.as_str()) == unnamed) {
                let mut own = check.as_object().cloned().unwrap_or_default();
                own.shift_remove("use");
                let mut keys = rule.keys();
                keys.retain(|key, _| !own.contains_key("type") || key == "description" || key == "lesson");
                keys.extend(own);
                *check = keys.into();
            }
        }
        yaml(&keys)
    }

    /// What a generated scenario owes beyond what `check` asks of any.
    pub fn shortcomings(&self) -> Vec<String> {
        if self.body.is_empty() {
            return vec!["it was not written".into()];
        }
        let blank = self.body.get("trigger").and_then(Value::as_str).and_then(|trigger| PLACEHOLDER.find(trigger));
        let teaches =
            |check: &Value| rule_of(check).is_some() || check["description"].is_string() && check["lesson"].is_string();
        let shortcomings = [
            blank.map(|blank| format!("`trigger` has the placeholder \"{}\"; write real words", blank.as_str())),
            self.body.get("reference").is_none_or(Value::is_null).then(|| "it has no `reference`".into()),
            (!self.checks().iter().all(teaches))
                .then(|| "each check needs `use`, or a `description` and a `lesson`".into()),
            (!self.rule.is_empty() && !self.uses(&self.rule))
                .then(|| format!("no check has \"use\": \"{}\"", self.rule)),
        ];
        shortcomings.into_iter().flatten().collect()
    }
}
