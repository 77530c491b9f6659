//! Checks that `course.yaml` names once, for any scenario to use.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::assertion::flaws_in_part;
use super::format::ASSERTION_KEYS;
use super::node::{Data, Node};
use crate::finding::{Problem, excerpt, suggest};
use crate::limits::{COURSE_BYTES, MIB};

#[derive(Default)]
pub(super) struct NamedChecks {
    by_name: BTreeMap<String, Named>,
    /// Whether an error in `course.yaml` may have hidden them, so that no use is worth reporting.
    lost: bool,
    /// Bytes copied so far. Like an alias, a name can stand for far more than it takes to write.
    copied: AtomicUsize,
}

struct Named {
    node: Node,
    /// If not, its errors are reported where it is written, and not again at each use.
    sound: bool,
    size: usize,
    used: AtomicBool,
}

impl NamedChecks {
    pub fn read(manifest: &Node, lost: bool, problems: &mut Vec<Problem>) -> Self {
        let Some(checks) = manifest.get("checks").filter(|checks| !checks.is_null()) else {
            return Self { lost, ..Self::default() };
        };
        if !matches!(checks.data, Data::Map(_)) {
            let advice = "`checks` is a map from names to checks; those for every scenario go under `assertions`";
            problems.push(Problem::error(checks.line, "bad-value", advice));
        }
        let named = |(name, node): &(String, Node)| {
            let flaws = flaws_in_part(node);
            let sound = flaws.is_empty();
            problems.extend(flaws);
            (name.clone(), Named { node: node.clone(), sound, size: node.extent().0, used: AtomicBool::new(false) })
        };
        Self { by_name: checks.entries().iter().map(named).collect(), ..Self::default() }
    }

    pub fn are_sound(&self) -> bool {
        !self.lost && self.past_limit().is_none() && self.by_name.values().all(|named| named.sound)
    }

    /// The error, if they have been used more than a course may.
    pub fn past_limit(&self) -> Option<Problem> {
        let message = || format!("the uses of named checks expand past the limit of {} MiB", COURSE_BYTES / MIB);
        (self.copied.load(Ordering::Relaxed) > COURSE_BYTES).then(|| Problem::error(1, "limit", message()))
    }

    /// The assertion with the keys of the check that it names, if it names one.
    pub fn expand<'a>(&self, assertion: &'a Node, problems: &mut Vec<Problem>) -> Option<Cow<'a, Node>> {
        let is_name = assertion.text().is_some() && (self.lost || !self.by_name.is_empty());
        let Some(name) = assertion.get("use").or(is_name.then_some(assertion)) else {
            return Some(Cow::Borrowed(assertion));
        };
        let wanted = name.text().unwrap_or_default();
        let Some(named) = self.by_name.get(wanted) else {
            let advice = suggest(wanted, &self.by_name.keys().map(String::as_str).collect::<Vec<_>>());
            let message = format!("course.yaml has no `{}` under `checks`; {advice}", excerpt(wanted));
            problems.extend((!self.lost).then(|| Problem::error(name.line, "unknown-check", message)));
            return None;
        };
        named.used.store(true, Ordering::Relaxed);
        if self.copied.fetch_add(named.size, Ordering::Relaxed) + named.size > COURSE_BYTES {
            return None;
        }
        let types = assertion.get("type").zip(named.node.get("type"));
        let retyped = types.is_some_and(|(own, other)| own.text() != other.text());
        let inherits = |key: &str| assertion.get(key).is_none() && (!retyped || ASSERTION_KEYS.contains(&key));
        let inherited = named.node.entries().iter().filter(|(key, _)| inherits(key));
        let inherited = inherited.map(|(key, value)| (key.clone(), value.moved_to(assertion.line)));
        let own = assertion.entries().iter().filter(|(key, _)| key != "use").cloned();
        named.sound.then(|| Cow::Owned(Node { line: assertion.line, data: Data::Map(own.chain(inherited).collect()) }))
    }

    /// A warning for each that nothing has used so far.
    pub fn unused(&self) -> Vec<Problem> {
        let unused = self.by_name.iter().filter(|(_, named)| !named.used.load(Ordering::Relaxed));
        let warn = |(name, named): (&String, &Named)| {
            let message = format!("`{name}` checks nothing; list it under `assertions`, or remove it");
            Problem::warning(named.node.line, "unused-check", message)
        };
        unused.map(warn).collect()
    }
}
