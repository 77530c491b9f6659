//! Builds a course's toolbox from its declarations, and checks them.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::draft::Draft;
use super::format::ToolEntry;
use super::keywords::unknown_keywords;
use super::manifest::Manifest;
use super::naming::{by_name, is_valid_name};
use super::node::Node;
use super::{Source, convention, import, reader, script};
use crate::compiled::Schema;
use crate::finding::{Finding, Problem};
use crate::world::declared::{Script, root};
use crate::world::{Behaviour, Tool, Toolbox, stripe};

pub(super) fn build(source: &Source, manifest: &Manifest, drafts: &[Draft], findings: &mut Vec<Finding>) -> Toolbox {
    let own_keys = drafts.iter().flat_map(|draft| draft.scenario.state.keys());
    let keys: BTreeSet<&str> = manifest.state.keys().chain(own_keys).map(String::as_str).collect();
    let mut problems = Vec::new();
    let mut tools = declared(source, manifest, &keys, &mut problems, findings);
    findings.extend(manifest.place.locate(problems));

    let mentions = convention::mentions(manifest, drafts);
    let names_stripe = mentions.iter().any(|mention| stripe::ENDPOINTS.iter().any(|(name, _)| *name == mention.tool));
    let is_declared = |name: &str| tools.iter().any(|tool| tool.name == name);
    let declares_stripe = stripe::ENDPOINTS.iter().any(|(name, _)| is_declared(name));
    if manifest.services.iter().any(|service| service == "stripe") || names_stripe && !declares_stripe {
        let missing = stripe::ENDPOINTS.iter().filter(|(name, _)| !is_declared(name));
        tools.extend(missing.filter_map(|(name, _)| stripe::tool(name)).collect::<Vec<_>>());
    }
    if !manifest.declares_tools() {
        tools.extend(convention::tools(manifest, drafts, &mentions, &tools));
    }
    Toolbox(tools.into_iter().map(Arc::new).collect())
}

fn declared(
    source: &Source,
    manifest: &Manifest,
    keys: &BTreeSet<&str>,
    problems: &mut Vec<Problem>,
    findings: &mut Vec<Finding>,
) -> Vec<Tool> {
    let read = |node| Some((node, reader::read::<ToolEntry>(node, problems)?));
    let entries: Vec<(&Node, ToolEntry)> = manifest.node.items("tools").iter().filter_map(read).collect();
    let (imports, definitions): (Vec<_>, Vec<_>) = entries.into_iter().partition(|(_, entry)| entry.import.is_some());
    let mut tools: Vec<Tool> = Vec::new();
    for (node, entry) in imports {
        for (key, value) in node.entries().iter().filter(|(key, _)| key != "import" && key != "only") {
            let message = format!("`{key}` cannot stand beside `import`; put it in an entry with the tool's `name`");
            problems.push(Problem::error(value.line, "bad-value", message));
        }
        let wanted = import::Wanted { file: &entry.import.unwrap_or_default(), only: &entry.only, keys };
        for tool in import::read(source, &wanted, &manifest.place.at(node.line), findings) {
            if tools.iter().any(|other| other.name == tool.name) {
                let message = format!("two imported tools are named `{}`; leave one out with `only`", tool.name);
                problems.push(Problem::error(node.line, "duplicate-id", message));
            }
            tools.push(tool);
        }
    }

    let mut written = BTreeSet::new();
    written.extend(definitions.iter().flat_map(|(_, entry)| &entry.writes).filter_map(|write| root(write.target())));
    let keys: BTreeSet<&str> = keys.iter().copied().chain(written.iter().map(String::as_str)).collect();
    let mut defined = BTreeSet::new();
    for (node, entry) in definitions {
        let name = entry.name.clone().unwrap_or_default();
        if !is_valid_name(&name) {
            let message = "a tool needs a `name` of at most 64 letters, digits, `_` and `-`, or an `import`";
            problems.push(Problem::error(node.line_of("name"), "bad-value", message));
        } else if !defined.insert(name.clone()) {
            problems.push(Problem::error(node.line, "duplicate-id", format!("`{name}` is defined twice; keep one")));
        } else if let Some(imported) = tools.iter_mut().find(|tool| tool.name == name) {
            define(imported, node, entry, &keys, problems);
        } else {
            let mut tool = stripe::tool(&name).unwrap_or_else(|| by_name(&name, &keys));
            define(&mut tool, node, entry, &keys, problems);
            tools.push(tool);
        }
    }
    tools
}

/// Lays an entry over what the tool's name or import gave it.
fn define(tool: &mut Tool, node: &Node, entry: ToolEntry, keys: &BTreeSet<&str>, problems: &mut Vec<Problem>) {
    let ToolEntry { description, parameters, reads, guards, writes, returns, faults, only, .. } = entry;
    let mut refuse = |key, message: &str| problems.push(Problem::error(node.line_of(key), "bad-value", message));
    if !only.is_empty() {
        refuse("only", "`only` goes with `import`");
    }
    if faults.iter().any(|fault| !fault.tool.is_empty() && fault.tool != tool.name) {
        refuse("faults", "a fault here is this tool's own; leave out `tool`");
    }
    if let Some(parameters) = parameters {
        let schema = parameters.as_value();
        if schema.is_object() && schema.get("type").is_none_or(|kind| kind == "object") {
            tool.parameters = Schema::of_arguments(schema.clone()).unwrap_or(parameters);
        } else {
            refuse("parameters", "`parameters` must be a JSON Schema of `type: object`");
        }
        problems.extend(node.get("parameters").into_iter().flat_map(unknown_keywords));
    }
    tool.description = description.map_or_else(|| tool.description.clone(), |text| text.trim().into());
    tool.faults = faults;
    if !(reads.is_empty() && guards.is_empty() && writes.is_empty() && returns.is_none()) {
        problems.extend(script::flaws(node, &tool.parameters, keys));
        tool.behaviour = Behaviour::Declared(Script { reads, guards, writes, returns });
    }
}
