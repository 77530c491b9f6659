//! The mock tools, and the state that they act on. A world has no clock and no chance.

pub(crate) mod declared;
mod path;
pub(crate) mod records;
pub(crate) mod stripe;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::compiled::Schema;
use crate::finding::suggest;
use crate::scenario::{Fault, Scenario};
use crate::state::{self, Change};

/// A tool as the agent is shown it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToolDef {
    /// Letters, digits, `_` and `-`.
    pub name: String,
    /// What it does.
    pub description: String,
    /// The JSON Schema of its arguments.
    pub parameters: Value,
}

/// What the agent is told after a call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToolOutcome {
    /// The result, or the error.
    pub content: String,
    /// Whether the call failed.
    pub is_error: bool,
}

/// The mock tools of a course.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Toolbox(pub(crate) Vec<Arc<Tool>>);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tool {
    pub name: String,
    pub description: String,
    pub parameters: Schema,
    pub behaviour: Behaviour,
    pub faults: Vec<Fault>,
    /// Offered only in scenarios whose state has this key.
    pub only_with: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Behaviour {
    Declared(declared::Script),
    Records(records::Operation),
    Stripe(stripe::Endpoint),
}

/// Why a call failed.
pub(crate) enum Failure {
    /// No such tool, or arguments that do not fit it.
    Invalid(String),
    /// The service said no.
    Refused(String),
    /// The tool's own definition could not be carried out.
    Broken(String),
}

impl Tool {
    /// One that never fails by script, and is offered in every scenario.
    pub fn new(name: &str, description: String, parameters: Schema, behaviour: Behaviour) -> Self {
        Self { name: name.into(), description, parameters, behaviour, faults: Vec::new(), only_with: None }
    }

    /// The keys of the state that it reads or writes.
    pub fn touches(&self) -> Vec<String> {
        match &self.behaviour {
            Behaviour::Declared(script) => script.touches(),
            Behaviour::Records(operation) => vec![operation.entity.clone()],
            Behaviour::Stripe(_) => stripe::ENTITIES.map(String::from).into(),
        }
    }

    pub fn definition(&self) -> ToolDef {
        let parameters = self.parameters.as_value().clone();
        ToolDef { name: self.name.clone(), description: self.description.clone(), parameters }
    }

    fn accept(&self, arguments: &Value) -> Result<Map<String, Value>, String> {
        let Value::Object(given) = arguments else {
            return Err(format!("The arguments of {} must be a JSON object.", self.name));
        };
        // Many models write null for an optional argument that they mean to leave out.
        let required = self.parameters.as_value()["required"].as_array();
        let mut given = given.clone();
        given.retain(|name, value| !value.is_null() || required.is_some_and(|all| all.iter().any(|one| one == name)));
        match self.parameters.violations(&Value::Object(given.clone())) {
            Some(violations) => Err(format!("Invalid arguments for {}: {violations}", self.name)),
            None => Ok(given),
        }
    }
}

impl Toolbox {
    /// What a scenario is offered never depends on its checks, which would hint at the answer.
    pub(crate) fn offered<'a>(&'a self, scenario: &'a Scenario) -> impl Iterator<Item = &'a Arc<Tool>> {
        let has = |key: &String| scenario.state.contains_key(key) || scenario.shared_state.contains_key(key);
        self.0.iter().filter(move |tool| scenario.has_tools && tool.only_with.as_ref().is_none_or(has))
    }
}

/// The tools and state of one rollout.
#[derive(Clone, Debug)]
pub struct World {
    tools: Vec<Arc<Tool>>,
    faults: Vec<Fault>,
    calls: BTreeMap<String, u32>,
    initial: Arc<Value>,
    state: Arc<Value>,
}

impl World {
    pub(crate) fn new(toolbox: &Toolbox, scenario: &Scenario) -> Self {
        let initial = Arc::new(if scenario.has_tools { scenario.initial_state() } else { Value::Null });
        let tools = toolbox.offered(scenario).cloned().collect();
        Self { tools, faults: scenario.faults.clone(), calls: BTreeMap::new(), state: initial.clone(), initial }
    }

    /// The tools to offer the agent.
    pub fn tools(&self) -> Vec<ToolDef> {
        self.tools.iter().map(|tool| tool.definition()).collect()
    }

    /// Carries out a call. One that is refused leaves the state as it was.
    pub fn call(&mut self, name: &str, arguments: &Value) -> ToolOutcome {
        ToolOutcome::of(self.attempt(name, arguments))
    }

    pub(crate) fn attempt(&mut self, name: &str, arguments: &Value) -> Result<Value, Failure> {
        let Some(tool) = self.tools.iter().find(|tool| tool.name == name) else {
            let names: Vec<&str> = self.tools.iter().map(|tool| tool.name.as_str()).collect();
            return Err(Failure::Invalid(format!("There is no tool `{name}`; {}", suggest(name, &names))));
        };
        let arguments = tool.accept(arguments).map_err(Failure::Invalid)?;
        let made = self.calls.entry(name.into()).or_default();
        let due = |fault: &&Fault| made.checked_sub(fault.after).is_some_and(|since| since < fault.times);
        let fault = self.faults.iter().filter(|fault| fault.tool == name).chain(&tool.faults).find(due);
        *made += 1;
        if let Some(fault) = fault.filter(|fault| !fault.applied) {
            return Err(Failure::Refused(fault.error.clone()));
        }
        // Writes go to a copy, which replaces the state only if the whole call works.
        let mut state = self.state.clone();
        let result = match &tool.behaviour {
            Behaviour::Declared(script) => script.run(&mut state, arguments),
            Behaviour::Records(operation) => operation.run(&mut state, arguments).map_err(Failure::Refused),
            Behaviour::Stripe(endpoint) => endpoint.run(&mut state, &arguments).map_err(Failure::Refused),
        };
        if result.is_ok() {
            self.state = state;
        }
        fault.map_or(result, |fault| Err(Failure::Refused(fault.error.clone())))
    }

    /// The state now; null where there are no tools.
    pub fn state(&self) -> &Value {
        &self.state
    }

    /// How the state now differs from the first.
    pub fn changes(&self) -> Vec<Change> {
        state::changes(&self.initial, &self.state)
    }
}

impl ToolOutcome {
    pub(crate) fn of(result: Result<Value, Failure>) -> Self {
        match result {
            Ok(value) => Self { content: state::text_of(&value), is_error: false },
            Err(Failure::Invalid(content) | Failure::Refused(content)) => Self { content, is_error: true },
            Err(Failure::Broken(cause)) => Self { content: format!("The tool failed: {cause}"), is_error: true },
        }
    }
}
