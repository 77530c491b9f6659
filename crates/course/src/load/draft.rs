//! Reads one scenario, as far as that can be done without the rest of its course.

use serde_json::Value;

use super::attachments::Attachments;
use super::format::{FileEntry, META_KEYS, Meta, ScenarioEntry, UserEntry};
use super::named::NamedChecks;
use super::node::Node;
use super::reader::{read, read_beside, read_part};
use super::{Place, assertion, yaml};
use crate::attachment::Content;
use crate::finding::{Finding, Problem, excerpt, nearest};
use crate::limits::TURNS;
use crate::scenario::{Kind, Scenario, User};
use crate::state::text_of;

const DEFAULT_TURNS: u32 = 6;

/// A scenario, and where its parts are written.
pub(super) struct Draft {
    pub scenario: Scenario,
    /// `None` until the course's tools are known.
    pub kind: Option<Kind>,
    pub place: Place,
    pub check_places: Vec<Place>,
    /// How many of the checks are its own; the course's come after them.
    pub own_checks: usize,
    pub reference_place: Place,
    pub faults_place: Place,
    /// Whether it was read without error. If not, faults that follow from the missing parts are not reported.
    pub whole: bool,
    /// Whether it has errors only in assertions, so that its reference can still be tried on the others.
    pub playable: bool,
}

/// Where a scenario is written, which gives it its defaults.
pub(super) struct Origin<'a> {
    pub file: &'a Place,
    /// The file's path in the course.
    pub name: &'a str,
    /// Whether it is the file's only scenario.
    pub alone: bool,
    pub named: &'a NamedChecks,
}

pub(super) fn read_file(name: &str, attachments: &Attachments, named: &NamedChecks) -> (Vec<Draft>, Vec<Finding>) {
    let file = attachments.source.start_of(name);
    let mut problems = Vec::new();
    let mut drafts = Vec::new();
    match attachments.source.text(name).and_then(|text| yaml::parse(&text, &mut problems)) {
        Err(problem) => problems.push(problem),
        Ok(documents) if documents.is_empty() => {
            problems.push(Problem::warning(1, "ignored-file", "this file has no scenario in it"));
        }
        Ok(documents) => {
            let origin =
                Origin { file: &file, name, alone: documents.len() == 1 && !documents[0].entries().is_empty(), named };
            let nodes = documents.iter().flat_map(Node::as_items);
            drafts.extend(nodes.filter_map(|node| Draft::read(node, &origin, attachments, &mut problems)));
        }
    }
    (drafts, file.locate(problems).collect())
}

impl Draft {
    pub fn read(node: &Node, origin: &Origin, attachments: &Attachments, problems: &mut Vec<Problem>) -> Option<Self> {
        let before = problems.len();
        let entry: ScenarioEntry = read_beside(node, META_KEYS, problems)?;
        let meta = meta(node, entry.meta, problems);
        let meta_line = |key| node.get("meta").and_then(|meta| meta.get(key)).map_or(node.line_of(key), |own| own.line);
        let mut of_checks = Vec::new();
        let (checks, check_lines): (Vec<_>, Vec<_>) =
            assertion::read_all(node, origin.named, &mut of_checks).into_iter().unzip();
        let user = entry.user.map(user).transpose().unwrap_or_else(|message| {
            problems.push(Problem::error(node.line_of("user"), "bad-value", message));
            None
        });
        let in_workspace = checks.iter().any(|check| check.kind.needs_workspace());
        let kind = meta.kind.or(user.as_ref().map(|_| Kind::Conversation)).or(in_workspace.then_some(Kind::Code));

        let (folder, file_name) = origin.name.rsplit_once('/').unwrap_or(("", origin.name));
        let (mut files, mut hidden_files) = (Vec::new(), Vec::new());
        for item in node.items("files") {
            match read(item, problems).map(|entry: FileEntry| (entry.hidden, attachments.resolve(entry, folder))) {
                Some((false, Ok(resolved))) => files.extend(resolved),
                Some((true, Ok(resolved))) => hidden_files.extend(resolved),
                Some((_, Err(problem))) => problems.push(Problem { line: item.line, ..problem }),
                None => {}
            }
        }
        let mut scenario = Scenario {
            level: meta.level.or_else(|| level_in(origin.name)).unwrap_or(1),
            description: meta.description.unwrap_or_default().trim().into(),
            pinned: meta.split,
            trigger: entry.trigger.unwrap_or_default(),
            checks,
            reference: entry.reference,
            user,
            state: entry.state,
            files,
            hidden_files,
            faults: entry.faults,
            ..Scenario::default()
        };
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        scenario.id = match meta.id {
            Some(id) => id.trim().into(),
            None if origin.alone => stem.into(),
            // Not its position, which would change sides of the split when the file is reordered.
            None => format!("{stem}-{}", &scenario.fingerprint()[..12]),
        };

        let mut refuse = |line, rule, message: String| problems.push(Problem::error(line, rule, message));
        let id = &scenario.id;
        if id.is_empty()
            || id.len() > 200
            || id.starts_with('.')
            || id.contains(|c: char| matches!(c, '/' | '\\') || c.is_control())
        {
            let message = format!("`id`: `{}` must be 1 to 200 bytes, with no slash and no leading dot", excerpt(id));
            refuse(meta_line("id"), "bad-value", message);
        }
        if scenario.level == 0 {
            refuse(meta_line("level"), "bad-value", "`level`: levels are counted from 1".into());
        }
        let misread = |(key, value): &(String, Node)| {
            nearest(key, ["trigger"]).is_some() && (key != "trigger" || value.text().is_none())
        };
        if scenario.trigger.trim().is_empty() && !node.entries().iter().any(misread) {
            refuse(
                node.line_of("trigger"),
                "missing-key",
                "`trigger` is missing or empty; write the user's request there".into(),
            );
        }
        if scenario.user.is_some() && matches!(kind, Some(Kind::Output | Kind::Code)) {
            refuse(node.line_of("user"), "bad-value", "a scenario with a `user` needs `type: conversation`".into());
        }
        let opaque = scenario.files.iter().find(|file| matches!(*file.content, Content::Binary(_)));
        if let Some(file) = opaque.filter(|_| kind != Some(Kind::Code)) {
            let message = format!("`{}` is neither UTF-8 text nor a picture; only `type: code` can have it", file.path);
            refuse(node.line_of("files"), "bad-value", message);
        }
        let playable = !problems[before..].iter().any(Problem::is_error);
        problems.append(&mut of_checks);
        Some(Self {
            playable,
            own_checks: scenario.checks.len(),
            kind: if scenario.user.is_some() { Some(Kind::Conversation) } else { kind },
            scenario,
            place: origin.file.at(meta_line("id")),
            check_places: check_lines.into_iter().map(|line| origin.file.at(line)).collect(),
            reference_place: origin.file.at(node.line_of("reference")),
            faults_place: origin.file.at(node.line_of("faults")),
            whole: !problems[before..].iter().any(Problem::is_error),
        })
    }
}

/// The keys under `meta` together with the same keys at the top of the scenario.
fn meta(node: &Node, nested: Option<Meta>, problems: &mut Vec<Problem>) -> Meta {
    let is_nested = |key: &str| node.get("meta").is_some_and(|meta| meta.get(key).is_some());
    for key in META_KEYS.iter().filter(|key| node.get(key).is_some() && is_nested(key)) {
        let message = format!("`{key}` is also under `meta`; keep one");
        problems.push(Problem::error(node.line_of(key), "bad-value", message));
    }
    let mut meta: Meta = read_part(node, problems).unwrap_or_default();
    if let Some(nested) = nested {
        meta.id = meta.id.or(nested.id);
        meta.level = meta.level.or(nested.level);
        meta.kind = meta.kind.or(nested.kind);
        meta.split = meta.split.or(nested.split);
        meta.description = meta.description.or(nested.description);
    }
    meta
}

fn user(entry: UserEntry) -> Result<User, String> {
    let facts = match entry.facts {
        Value::Null => Vec::new(),
        Value::Array(facts) => facts.iter().flat_map(stated).collect(),
        facts => stated(&facts),
    };
    match (entry.goal, entry.max_turns.unwrap_or(DEFAULT_TURNS)) {
        (None, _) if !entry.turns.is_empty() && facts.is_empty() && entry.max_turns.is_none() => {
            Ok(User::Scripted(entry.turns))
        }
        (Some(goal), max_turns @ 1..=TURNS) if entry.turns.is_empty() => Ok(User::Simulated { goal, facts, max_turns }),
        (Some(_), _) if entry.turns.is_empty() => Err(format!("`max_turns` must be from 1 to the limit of {TURNS}")),
        _ => Err("`user` is either a list of messages, or a `goal` with optional `facts` and `max_turns`".into()),
    }
}

/// `order number: A-1` is a map to YAML, and a fact all the same.
fn stated(fact: &Value) -> Vec<String> {
    match fact {
        Value::Object(facts) => facts.iter().map(|(name, value)| format!("{name}: {}", text_of(value))).collect(),
        other => vec![text_of(other)],
    }
}

fn level_in(name: &str) -> Option<u32> {
    let digits = |part: &str| part.strip_prefix("level-")?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    name.to_lowercase().rsplit('/').find_map(digits)
}
