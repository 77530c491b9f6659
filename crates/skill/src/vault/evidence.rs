//! `evidence.json`: what a skill was tested on, and how it did.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::folder::Content;
use super::{Result, VaultError, at};
use crate::hash;
use crate::text::without_bom;

pub(super) const FILE: &str = "evidence.json";
const FORMAT: u32 = 1;

/// An estimate in points, with its interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interval {
    /// The estimate.
    pub mean: f64,
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// One learned rule.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleEvidence {
    /// As it stands in the skill.
    pub text: String,
    /// The heading above it.
    pub section: String,
    /// Who proposed it.
    pub source: String,
    /// `None` while it is unknown.
    pub effect: Option<Interval>,
}

/// The record that goes wherever a trained skill goes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// The version of this file's layout. The vault fills it in.
    pub format: u32,
    /// The model that it was tested with.
    pub model: String,
    /// That model's slug, for a variant. The vault fills it in.
    pub variant: String,
    /// The run that tested it.
    pub run: String,
    /// The course's id.
    pub course: String,
    /// The course's fingerprint at the time.
    pub course_hash: String,
    /// The [`hash`] of the text that was tested. The vault fills it in.
    pub skill_hash: String,
    /// The run's verdict.
    pub verdict: String,
    /// The score of what the run started from.
    pub baseline: Option<f64>,
    /// The skill's score.
    pub score: Option<f64>,
    /// The difference, paired by scenario.
    pub gain: Option<Interval>,
    /// The id and fingerprint of each scenario that it or its forebears were learned from. These never test it.
    pub learned_from: BTreeMap<String, String>,
    /// How often the course's test side has been used on it and its forebears.
    pub test_uses: u32,
    /// The learned rules.
    pub rules: Vec<RuleEvidence>,
}

impl Evidence {
    /// Whether `text` is the very text that was tested.
    pub fn describes(&self, text: &str) -> bool {
        self.skill_hash == hash(text)
    }

    /// The evidence in `folder`. A damaged file is an error, since ignoring it would let practice scenarios into a test.
    pub fn beside(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE);
        if !path.is_file() {
            return Ok(None);
        }
        let text = std::fs::read_to_string(&path).map_err(at(&path))?;
        let refuse = |why: String| Err(VaultError::Refused(format!("{} {why}", path.display())));
        match serde_json::from_str::<Self>(without_bom(&text)) {
            Ok(evidence) if evidence.skill_hash.is_empty() => Ok(None),
            Ok(evidence) if evidence.format > FORMAT => refuse("was written by a newer dojo; upgrade to use it".into()),
            Ok(evidence) => Ok(Some(evidence)),
            Err(error) => refuse(format!("is damaged ({error}); restore it from git, or delete it")),
        }
    }

    /// The same, less the long lists of rules and scenarios.
    pub fn brief(&self) -> Self {
        Self { rules: Vec::new(), learned_from: BTreeMap::new(), ..self.clone() }
    }

    pub(super) fn sealed(&self, text: &str) -> Self {
        Self { format: FORMAT, skill_hash: hash(text), ..self.clone() }
    }

    pub(super) fn content(&self) -> Content {
        Content::json(self)
    }
}
