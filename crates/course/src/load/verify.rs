//! Errors that show only once the whole course has been read.

use std::collections::{BTreeSet, HashMap};

use rayon::prelude::*;
use serde_json::{Map, Value};

use super::draft::Draft;
use super::{Reading, reference};
use crate::check::{CallFilter, Check, CheckKind, Turn};
use crate::finding::{Finding, nearest, suggest};
use crate::limits::TOOLS;
use crate::scenario::{Kind, Scenario, User};
use crate::state::{self, steps};
use crate::world::{Tool, stripe};

/// Unless `world_is_whole`, the course's tools or state have errors, and what rests on them is not looked at.
pub(super) fn errors(reading: &Reading, world_is_whole: bool) -> Vec<Finding> {
    let Reading { manifest, drafts, toolbox } = reading;
    let mut findings = duplicate_ids(drafts);
    for (check, line) in manifest.checks.iter().filter(|_| world_is_whole && !drafts.is_empty()) {
        if !drafts.iter().any(|draft| draft.scenario.can_run(check)) {
            findings.push(manifest.place.at(*line).error("impossible-check", cannot_run(check)));
        }
    }
    let states = drafts.iter().flat_map(|draft| draft.scenario.state.keys()).chain(manifest.state.keys());
    let mut keys: BTreeSet<String> = states.collect::<BTreeSet<_>>().into_iter().cloned().collect();
    keys.extend(toolbox.0.iter().flat_map(|tool| tool.touches()));
    let keys: Vec<&str> = keys.iter().map(String::as_str).collect();

    let of_scenario = |draft: &Draft| {
        let tools: Vec<&Tool> = toolbox.offered(&draft.scenario).map(|tool| &**tool).collect();
        let mut findings = Vec::new();
        if world_is_whole {
            findings = Setting { draft, tools, keys: &keys }.errors();
        }
        if manifest.has_all_its_checks()
            && draft.whole
            && draft.scenario.checks.iter().all(|check| check.weight == Some(0.0))
        {
            let advice = "nothing would be scored; add `assertions`, with a weight above 0";
            findings.push(draft.place.error("no-checks", advice));
        }
        if world_is_whole && draft.playable && findings.is_empty() {
            findings = reference::flaws(draft, toolbox);
        }
        findings
    };
    findings.par_extend(drafts.par_iter().flat_map_iter(of_scenario));
    findings
}

fn duplicate_ids(drafts: &[Draft]) -> Vec<Finding> {
    let mut first = HashMap::new();
    let repeat = |draft: &Draft| {
        let (id, place) = (&draft.scenario.id, &draft.place);
        let earlier = first.get(id).map(|earlier| format!("`{id}` is also the id at {earlier}; give each its own"));
        first.entry(id.clone()).or_insert_with(|| place.clone());
        Some(place.error("duplicate-id", earlier?))
    };
    drafts.iter().filter_map(repeat).collect()
}

impl Scenario {
    /// Whether a rollout leaves behind what the check looks at.
    pub(super) fn can_run(&self, check: &Check) -> bool {
        (self.has_tools || !check.kind.needs_tools()) && (self.kind == Kind::Code || !check.kind.needs_workspace())
    }
}

fn cannot_run(check: &Check) -> &'static str {
    if check.kind.needs_workspace() {
        "this check needs a scenario of `type: code`"
    } else {
        "this check needs mock tools; declare `tools` in course.yaml, and use `type: tool` or `type: conversation`"
    }
}

/// A scenario with what it is offered.
struct Setting<'a> {
    draft: &'a Draft,
    tools: Vec<&'a Tool>,
    /// Every key that a state of the course has, or that a tool can add.
    keys: &'a [&'a str],
}

/// A rule and a message.
type Flaw = (&'static str, String);

impl Setting<'_> {
    fn errors(&self) -> Vec<Finding> {
        let Draft { scenario, check_places, faults_place, .. } = self.draft;
        let checks = scenario.checks.iter().zip(check_places).enumerate();
        let of_checks = checks.filter_map(|(index, (check, place))| Some((place, self.check(check, index).err()?)));
        let of_faults = scenario.faults.iter().filter_map(|fault| Some((faults_place, self.tool(&fault.tool).err()?)));
        let mut findings: Vec<_> =
            of_checks.chain(of_faults).map(|(place, (rule, text))| place.error(rule, text)).collect();
        if self.draft.whole && !scenario.hidden_files.is_empty() && scenario.checked_commands().is_empty() {
            let message = "only a `command_result` check gets `hidden` files, and there is none; add one";
            findings.push(self.draft.place.error("bad-value", message));
        }
        if self.tools.len() > TOOLS {
            let message = format!("{} tools are more than the limit of {TOOLS}; declare fewer", self.tools.len());
            findings.push(self.draft.place.error("limit", message));
        }
        findings
    }

    fn check(&self, check: &Check, index: usize) -> Result<(), Flaw> {
        let scenario = &self.draft.scenario;
        if !matches!(self.draft.kind, Some(Kind::Output | Kind::Code)) {
            for (name, params) in check.kind.tools() {
                let tool = self.tool(name)?;
                params.map_or(Ok(()), |params| accepts(tool, params)).map_err(|text| ("impossible-check", text))?;
            }
        }
        check.kind.parts().iter().try_for_each(|kind| self.names_arguments(kind))?;
        let replies = match &scenario.user {
            Some(User::Scripted(turns)) => turns.len() + 1,
            Some(User::Simulated { max_turns, .. }) => *max_turns as usize,
            None => 1,
        };
        let flaw = |kind: &CheckKind| match (kind, check.turn) {
            _ if !scenario.can_run(check) => Some(cannot_run(check).into()),
            (_, Some(Turn::Number(turn))) if turn > replies => {
                Some(format!("`{}` never gets to reply {turn}; give its `user` more turns", scenario.id))
            }
            (CheckKind::StateEquals { path, .. } | CheckKind::StateNotEquals { path, .. }, _) => {
                self.unknown_root(path)
            }
            // A path that leads nowhere would stay unchanged whatever the agent did.
            (CheckKind::StateUnchanged { path: Some(path) }, _) => self.unknown_root(path).or_else(|| {
                let (steps, own) = (steps(path), index < self.draft.own_checks);
                let absent = own && steps.len() > 1 && state::find(&scenario.initial_state(), &steps).is_none();
                absent.then(|| {
                    format!("the state has nothing at `{path}`; to require that, use `state_equals` with null")
                })
            }),
            _ => None,
        };
        check.kind.parts().iter().find_map(flaw).map_or(Ok(()), |message| Err(("impossible-check", message)))
    }

    fn names_arguments(&self, kind: &CheckKind) -> Result<(), Flaw> {
        let Some(CallFilter { tool: Some(name), matching, .. }) = kind.call_filter() else { return Ok(()) };
        let Ok(tool) = self.tool(name) else { return Ok(()) };
        has_parameters(tool, matching.keys()).map_err(|text| ("impossible-check", text))
    }

    fn tool(&self, name: &str) -> Result<&Tool, Flaw> {
        self.tools.iter().copied().find(|tool| tool.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.tools.iter().map(|tool| tool.name.as_str()).collect();
            let built_in = stripe::ENDPOINTS.map(|(name, _)| name);
            let advice = match nearest(name, built_in) {
                _ if name.is_empty() => return ("missing-key", "`tool` is missing; name the one that fails".into()),
                _ if !names.is_empty() => suggest(name, &names),
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    "declare it under `tools` in course.yaml, or name it service_entity_action after a key of the state"
                        .into()
                }
            };
            ("unknown-tool", format!("there is no tool `{name}`; {advice}"))
        })
    }

    fn unknown_root(&self, path: &str) -> Option<String> {
        let root = steps(path).into_iter().next().filter(|root| !self.keys.contains(&root.as_str()))?;
        Some(format!("the state has no `{root}`, and no tool adds it; {}", suggest(&root, self.keys)))
    }
}

fn has_parameters<'a>(tool: &Tool, mut wanted: impl Iterator<Item = &'a String>) -> Result<(), String> {
    let names = tool.parameters.properties();
    let open = tool.parameters.as_value().get("additionalProperties").is_some_and(|more| more != false);
    match wanted.find(|name| !open && !names.contains(&name.as_str())) {
        Some(unknown) => Err(format!("`{}` has no parameter `{unknown}`; {}", tool.name, suggest(unknown, &names))),
        None => Ok(()),
    }
}

/// Whether a valid call could have these arguments.
fn accepts(tool: &Tool, params: &Map<String, Value>) -> Result<(), String> {
    has_parameters(tool, params.keys())?;
    let violation = tool.parameters.violation_in_fields(&params.clone().into());
    violation.map_or(Ok(()), |violation| Err(format!("`{}` would refuse these `params`: {violation}", tool.name)))
}
