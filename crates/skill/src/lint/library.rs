//! Skills that an agent would load together.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::rule::{Check, Problems};
use super::subject::Subject;
use super::{Options, RULES};
use crate::Finding;
use crate::files::parent;
use crate::hosts::{Host, Listed};
use crate::text::line_of;

/// What the rules about libraries need of a skill, so that its text can be let go.
pub(super) struct Member {
    pub path: PathBuf,
    pub name: String,
    pub name_line: usize,
    pub description_line: usize,
    pub version: Option<String>,
    pub in_claude_code: Listed,
    pub in_openclaw: Listed,
    ignored: Vec<String>,
}

impl Member {
    pub fn of(subject: &Subject) -> Self {
        let line = |key| line_of(subject.text, subject.span_of(key).start);
        Self {
            path: subject.path.into(),
            name: subject.skill.name().into(),
            name_line: line("name"),
            description_line: line("description"),
            version: subject.skill.version(),
            in_claude_code: Host::ClaudeCode.entry(subject.skill),
            in_openclaw: Host::OpenClaw.entry(subject.skill),
            ignored: subject.ignored.iter().map(|&rule| rule.into()).collect(),
        }
    }

    pub fn folder(&self) -> &Path {
        parent(&self.path)
    }

    /// The folder above, or the `skills` folder above that where skills are sorted into topics.
    fn root(&self) -> &Path {
        let above = parent(self.folder());
        let is_by_topic =
            !above.ends_with("skills") && parent(above).ends_with("skills") && !parent(above).ends_with(".dojo/skills");
        if is_by_topic { parent(above) } else { above }
    }
}

pub(super) struct Library<'a> {
    pub root: &'a Path,
    pub members: Vec<&'a Member>,
    /// False when only some of its skills were asked for.
    pub is_whole: bool,
    pub options: &'a Options,
}

impl<'a> Library<'a> {
    /// Each member whose key an earlier one has, with that earlier one.
    pub fn clashes(&self, key: impl Fn(&Member) -> Option<String>) -> Vec<(&'a Member, &'a Member)> {
        let mut firsts = BTreeMap::new();
        let clash = |&member: &&'a Member| {
            let first = *firsts.entry(key(member)?).or_insert(member);
            (first.path != member.path).then_some((member, first))
        };
        self.members.iter().filter_map(clash).collect()
    }
}

pub(super) fn check(members: &[Member], asked: &[PathBuf], options: &Options) -> Vec<Finding> {
    let mut groups: BTreeMap<&Path, Vec<&Member>> = BTreeMap::new();
    members.iter().for_each(|member| groups.entry(member.root()).or_default().push(member));
    let mut findings = Vec::new();
    for (root, members) in groups {
        let is_whole =
            asked.iter().any(|path| root.starts_with(path)) && members.iter().any(|member| member.folder() != root);
        let library = Library { root, members, is_whole, options };
        for rule in RULES.iter().filter(|rule| options.enables(rule)) {
            let Check::Library(check) = rule.check else { continue };
            let mut problems = Problems::default();
            check(&library, &mut problems);
            let ignoring: Vec<_> =
                library.members.iter().filter(|member| member.ignored.iter().any(|name| name == rule.name)).collect();
            let found = problems.0.into_iter().map(|problem| problem.finding(rule, root, ""));
            findings.extend(found.filter(|finding| ignoring.iter().all(|member| member.path != finding.path)));
        }
    }
    findings
}
