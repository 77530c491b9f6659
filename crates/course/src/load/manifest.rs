//! `course.yaml`.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::format::CourseFile;
use super::named::NamedChecks;
use super::node::Node;
use super::{Place, Source, assertion, reader, yaml};
use crate::check::Check;
use crate::finding::{Finding, Problem, excerpt, nearest};

/// The file that makes a folder a course.
pub const MANIFEST: &str = "course.yaml";

/// What `course.yaml` says about a course.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// Empty if it has no valid one.
    pub id: String,
    /// For people.
    pub name: String,
    /// What it teaches.
    pub description: String,
    /// Words to find it by.
    pub tags: Vec<String>,
    /// As declared.
    pub levels: Option<u32>,
    /// The first error in `course.yaml`.
    pub error: Option<Finding>,
}

pub(super) struct Manifest {
    pub place: Place,
    pub node: Node,
    pub summary: Summary,
    pub system: Option<String>,
    pub state: Arc<Map<String, Value>>,
    pub services: Vec<String>,
    /// Each with its line.
    pub checks: Vec<(Check, usize)>,
    pub named: NamedChecks,
    /// Whether the file could be parsed at all.
    pub found: bool,
}

/// Whether `id` can name a course, and so a folder.
pub fn is_valid_id(id: &str) -> bool {
    let allowed = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '.');
    id.len() <= 128 && id.starts_with(char::is_alphanumeric) && !id.ends_with('.') && id.chars().all(allowed)
}

impl Source {
    /// Reads only `course.yaml`, and compiles nothing.
    pub fn summary(&self) -> Summary {
        let mut problems = Vec::new();
        let manifest = Manifest::describe(self, &mut problems);
        let error = manifest.place.locate(problems).filter(Finding::is_error).min();
        Summary { error, ..manifest.summary }
    }

    /// The keys of `course.yaml` as they are written.
    pub fn manifest(&self) -> Map<String, Value> {
        reader::read(&Manifest::describe(self, &mut Vec::new()).node, &mut Vec::new()).unwrap_or_default()
    }
}

impl Manifest {
    pub fn read(source: &Source, findings: &mut Vec<Finding>) -> Self {
        let mut problems = Vec::new();
        let mut manifest = Self::describe(source, &mut problems);
        manifest.named = NamedChecks::read(&manifest.node, manifest.may_have_lost("checks"), &mut problems);
        manifest.checks = assertion::read_all(&manifest.node, &manifest.named, &mut problems);
        findings.extend(manifest.place.locate(problems));
        manifest
    }

    pub fn declares_tools(&self) -> bool {
        !self.node.items("tools").is_empty()
    }

    /// Whether `key` may be missing only through an error, so that what follows from that is not worth reporting.
    pub fn may_have_lost(&self, key: &str) -> bool {
        let misspelt = |(other, _): &(String, Node)| other != key && nearest(other, [key]).is_some();
        !self.found || self.node.entries().iter().any(misspelt)
    }

    pub fn has_all_its_checks(&self) -> bool {
        !self.may_have_lost("assertions")
            && self.named.are_sound()
            && self.checks.len() == self.node.items("assertions").len()
    }

    fn describe(source: &Source, problems: &mut Vec<Problem>) -> Self {
        let parsed = source.text(MANIFEST).and_then(|text| yaml::parse_one(&text, problems));
        let found = parsed.is_ok();
        let node = parsed.unwrap_or_else(|problem| {
            problems.push(problem);
            Node::empty()
        });
        let file: CourseFile = reader::read(&node, problems).unwrap_or_default();
        match &file.id {
            Some(id) if !is_valid_id(id) => {
                let message = format!("`id`: `{}` may have only letters, digits, `-`, `_` and inner `.`", excerpt(id));
                problems.push(Problem::error(node.line_of("id"), "bad-value", message));
            }
            None if found && node.get("id").is_none_or(Node::is_null) => {
                problems.push(Problem::error(1, "missing-key", "`id` is missing; add one such as `id: my-course`"));
            }
            _ => {}
        }
        let id = file.id.filter(|id| is_valid_id(id)).unwrap_or_default();
        let summary = Summary {
            name: file.name.unwrap_or_else(|| id.clone()).trim().into(),
            id,
            description: file.description.unwrap_or_default().trim().into(),
            tags: node.items("tags").iter().filter_map(Node::text).map(str::to_owned).collect(),
            levels: node.get("levels").and_then(|levels| levels.text()?.parse().ok()),
            error: None,
        };
        let (system, state, services) = (file.system, Arc::new(file.state), file.services);
        let place = source.start_of(MANIFEST);
        Self { place, node, summary, system, state, services, checks: Vec::new(), named: NamedChecks::default(), found }
    }
}
