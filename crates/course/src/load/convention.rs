//! Tools that nobody declared: those that dojo.md's `service_entity_action` names stand for.
//!
//! The set is worked out for the whole course and is the same for each entity, so it says nothing about any one answer.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::draft::Draft;
use super::manifest::Manifest;
use super::naming::{is_valid_name, parameters, tool};
use crate::finding::nearest;
use crate::scenario::{Kind, Scenario};
use crate::world::records::{Action, Operation, STATUS_VERBS, VERBS, records};
use crate::world::{Tool, stripe};

/// A tool's name in a check or a reference.
pub(super) struct Mention<'a> {
    pub tool: &'a str,
    arguments: Option<&'a Map<String, Value>>,
    scenario: &'a Scenario,
}

pub(super) fn mentions<'a>(manifest: &'a Manifest, drafts: &'a [Draft]) -> Vec<Mention<'a>> {
    let of = |Draft { scenario, .. }: &'a Draft| {
        let checks = scenario.checks.iter().chain(manifest.checks.iter().map(|(check, _)| check));
        let calls = scenario.reference.iter().flat_map(|reference| &reference.calls);
        let named = checks.flat_map(|check| check.kind.tools());
        named
            .chain(calls.map(|call| (call.tool.as_str(), call.arguments.as_object())))
            .map(move |(tool, arguments)| Mention { tool, arguments, scenario })
    };
    drafts.iter().flat_map(of).collect()
}

/// What the course shows of one kind of record.
#[derive(Default)]
struct Entity<'a> {
    /// The arguments that checks and references give its tools, each with an example.
    arguments: BTreeMap<&'a str, &'a Value>,
    /// Named where the state lacks it, as a message to be sent is, and so offered everywhere.
    stateless: bool,
}

pub(super) fn tools(manifest: &Manifest, drafts: &[Draft], mentions: &[Mention], built_in: &[Tool]) -> Vec<Tool> {
    let needs_tools = |draft: &Draft| draft.scenario.checks.iter().any(|check| check.kind.needs_tools());
    let acting: Vec<&Draft> =
        drafts.iter().filter(|draft| matches!(draft.kind, None | Some(Kind::Tool)) || needs_tools(draft)).collect();
    let mut fields: BTreeMap<&str, BTreeMap<&str, &Value>> = BTreeMap::new();
    for (key, value) in acting.iter().flat_map(|draft| &draft.scenario.state).chain(manifest.state.iter()) {
        let all: Option<Vec<_>> = records(value).into_iter().map(Value::as_object).collect();
        if let Some(all) = all {
            let known = fields.entry(key).or_default();
            known.extend(all.into_iter().flatten().map(|(name, example)| (name.as_str(), example)));
        }
    }

    let mut entities: BTreeMap<(&str, &str), Entity> = BTreeMap::new();
    let mut verbs = BTreeSet::new();
    for mention in mentions {
        let Some((service, key, verb)) = parse(mention.tool, &fields, &manifest.services) else { continue };
        let entity = entities.entry((service, key)).or_default();
        entity
            .arguments
            .extend(mention.arguments.into_iter().flatten().map(|(name, example)| (name.as_str(), example)));
        entity.stateless |= !mention.scenario.state.contains_key(key) && !manifest.state.contains_key(key);
        verbs.insert(verb);
    }
    let asked_for =
        !manifest.services.is_empty() || acting.iter().any(|draft| draft.kind.is_some() || needs_tools(draft));
    if entities.is_empty() && !(asked_for && built_in.is_empty()) {
        return Vec::new();
    }
    let named = entities.keys().map(|(service, _)| *service).next();
    let service = named.or(manifest.services.first().map(String::as_str)).unwrap_or("app");
    for key in fields.keys().filter(|key| built_in.is_empty() || !stripe::ENTITIES.contains(key)) {
        if !entities.keys().any(|(_, named)| named == key) {
            entities.insert((service, key), Entity::default());
        }
    }

    let verbs = offered_verbs(&verbs);
    let mut tools = Vec::new();
    for ((service, key), entity) in &entities {
        for verb in &verbs {
            let (name, action) = (format!("{service}_{key}_{verb}"), Action::of(verb).expect("the verbs are known"));
            if is_valid_name(&name) && !built_in.iter().any(|tool| tool.name == name) {
                let parameters = parameters(key, &action, fields.get(key), &entity.arguments);
                let only_with = (!entity.stateless).then(|| (*key).to_owned());
                tools.push(Tool {
                    only_with,
                    ..tool(&name, verb, Operation { entity: (*key).into(), action }, parameters)
                });
            }
        }
    }
    tools
}

/// The service, entity and verb of a name, unless it is a built-in tool's or looks like a slip.
fn parse<'a, T>(name: &'a str, keys: &BTreeMap<&str, T>, services: &[String]) -> Option<(&'a str, &'a str, &'a str)> {
    let (prefix, verb) = name.rsplit_once('_')?;
    let action = Action::of(verb)?;
    if stripe::ENDPOINTS.iter().any(|(built_in, _)| strsim::osa_distance(name, built_in) <= 2) {
        return None;
    }
    let mut splits = prefix.match_indices('_').map(|(at, _)| (&prefix[..at], &prefix[at + 1..]));
    let (service, entity) = splits.find(|(_, entity)| keys.contains_key(entity)).or_else(|| {
        let new =
            |(_, entity): &(&str, &str)| action == Action::Create && nearest(entity, keys.keys().copied()).is_none();
        prefix.split_once('_').filter(new)
    })?;
    let misspelt = nearest(service, services.iter().map(String::as_str)).is_some_and(|known| known != service);
    (!misspelt).then_some((service, entity, verb))
}

/// The basic actions in the course's own words for them, and each status verb that it names with its opposite.
fn offered_verbs<'a>(named: &BTreeSet<&'a str>) -> Vec<&'a str> {
    let mut verbs = Vec::new();
    for (_, words) in VERBS {
        let used: Vec<&str> = words.iter().copied().filter(|word| named.contains(word)).collect();
        verbs.extend(if used.is_empty() { vec![words[0]] } else { used });
    }
    for pair in STATUS_VERBS {
        let in_use = pair.iter().any(|(verb, _)| named.contains(verb));
        verbs.extend(pair.iter().map(|(verb, _)| *verb).filter(|verb| in_use || matches!(*verb, "cancel" | "close")));
    }
    verbs
}
