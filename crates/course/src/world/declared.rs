//! Tools whose behaviour the course spells out: reads, then guards, then writes, then a result.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Failure;
use super::path::{PathStep, children, path_steps, slot};
use crate::state::{includes, merge, steps};
use crate::template::{self, Context, is_template};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Script {
    pub reads: Vec<(String, Read)>,
    pub guards: Vec<Guard>,
    pub writes: Vec<Write>,
    pub returns: Option<Value>,
}

/// A look-up in the state. The templates after it see the result under its name.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Read {
    /// A path in the state, or in an earlier read.
    pub from: String,
    /// The fields that a record must have. Without it, the value at `from` itself is read.
    #[serde(rename = "where")]
    pub filter: Option<Map<String, Value>>,
    /// Read every record that fits, as a list. Fields of `where` that come out empty are then left out.
    #[serde(default)]
    pub all: bool,
    /// The error if nothing is found.
    pub missing: Option<String>,
    /// Carry on with `none` if nothing is found.
    #[serde(default)]
    pub optional: bool,
}

/// A reason to refuse the call.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Guard {
    /// The condition, such as `order.status == "shipped"`.
    pub when: String,
    /// What the agent is told.
    pub error: String,
}

/// A change to the state. Give one of `update`, `append` and `remove`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Write {
    /// A read's name or a path. A map in `with` is merged into it; anything else replaces it.
    pub update: Option<String>,
    /// The path of a list that gets `with` as a new item.
    pub append: Option<String>,
    /// A read's name or a path, to delete.
    pub remove: Option<String>,
    /// The value to write.
    #[serde(default)]
    pub with: Value,
    /// A name by which later templates see the value written.
    #[serde(rename = "as")]
    pub name: Option<String>,
    /// Write only if this condition holds.
    pub when: Option<String>,
}

/// What a name stands for.
struct Binding<'a> {
    name: &'a str,
    /// JSON Pointers: one, or any number for a read of `all`.
    places: Vec<String>,
    many: bool,
    value: Value,
}

struct Run<'a> {
    state: &'a mut Arc<Value>,
    arguments: Context,
    bindings: Vec<Binding<'a>>,
}

impl Script {
    /// The keys of the state that it reads or writes.
    pub fn touches(&self) -> Vec<String> {
        let paths = self.reads.iter().map(|(_, read)| read.from.as_str()).chain(self.writes.iter().map(Write::target));
        // A read's name is no key of the state, unless it is named after the key that it reads.
        let is_read =
            |key: &String| self.reads.iter().any(|(name, read)| name == key && root(&read.from).as_ref() != Some(key));
        paths.filter_map(root).filter(|key| !is_read(key)).collect()
    }

    pub fn run(&self, state: &mut Arc<Value>, arguments: Map<String, Value>) -> Result<Value, Failure> {
        let mut run = Run { state, arguments: template::context(&arguments.into()), bindings: Vec::new() };
        for (name, read) in &self.reads {
            run.read(name, read)?;
        }
        let context = run.context();
        for guard in &self.guards {
            if template::holds(&guard.when, &context).map_err(Failure::Broken)? {
                return Err(refusal(&guard.error, &context));
            }
        }
        for write in &self.writes {
            run.write(write).map_err(Failure::Broken)?;
        }
        if !run.state.is_object() {
            return Err(Failure::Broken("the state must stay a map; write to one of its keys".into()));
        }
        match &self.returns {
            Some(returns) => template::fill(returns, &run.context()).map_err(Failure::Broken),
            None => Ok(run.bindings.pop().map_or_else(|| json!({"ok": true}), |last| last.value)),
        }
    }
}

/// The first step of a path, if it is written out.
pub(crate) fn root(path: &str) -> Option<String> {
    steps(path).into_iter().find(|step| step != "state").filter(|step| !is_template(step))
}

fn refusal(error: &str, context: &Context) -> Failure {
    template::text(error, context).map_or_else(Failure::Broken, Failure::Refused)
}

impl<'a> Run<'a> {
    fn context(&self) -> Context {
        let named = self.bindings.iter().map(|binding| (binding.name, template::context(&binding.value)));
        Context::from_pairs(named.chain([("args", self.arguments.clone()), ("state", template::context(self.state))]))
    }

    /// The JSON Pointers that a path stands for. Its last steps need not exist yet.
    fn locate(&self, path: &str, context: &Context) -> Result<Vec<String>, String> {
        let path = path_steps(path, context)?;
        let starts_with = |name: &str| path.first().is_some_and(|first| first.key == name);
        let (starts, rest) = match self.bindings.iter().rfind(|binding| starts_with(binding.name)) {
            Some(binding) => (binding.places.clone(), &path[1..]),
            None => (vec![String::new()], &path[usize::from(starts_with("state"))..]),
        };
        let descend = |pointer: String, step: &PathStep| {
            let key = step.key_in(self.state.pointer(&pointer));
            format!("{pointer}/{key}")
        };
        Ok(starts.into_iter().map(|start| rest.iter().fold(start, descend)).collect())
    }

    fn read(&mut self, name: &'a str, read: &Read) -> Result<(), Failure> {
        let context = self.context();
        let mut places = self.locate(&read.from, &context).map_err(Failure::Broken)?;
        places.retain(|place| self.state.pointer(place).is_some());
        if read.filter.is_some() || read.all {
            let filter = template::fill(&read.filter.clone().into(), &context).map_err(Failure::Broken)?;
            let mut filter = filter.as_object().cloned().unwrap_or_default();
            filter.retain(|_, wanted| !(read.all && wanted.is_null()));
            let records = places.iter().flat_map(|place| children(self.state, place));
            places = records.filter(|(_, record)| includes(record, &filter)).map(|(place, _)| place).collect();
        }
        places.truncate(if read.all { usize::MAX } else { 1 });
        match &read.missing {
            Some(error) if places.is_empty() => Err(refusal(error, &context)),
            None if places.is_empty() && !read.all && !read.optional => {
                Err(Failure::Refused(format!("No such {name}.")))
            }
            _ => {
                self.bindings.push(Binding { name, places, many: read.all, value: Value::Null });
                self.refresh();
                Ok(())
            }
        }
    }

    fn write(&mut self, write: &'a Write) -> Result<(), String> {
        let context = self.context();
        if !write.when.as_ref().map_or(Ok(true), |when| template::holds(when, &context))? {
            return Ok(());
        }
        let value = template::fill(&write.with, &context)?;
        let path = write.target();
        let mut places = self.locate(path, &context)?;
        if write.remove.is_some() {
            // From the back, so that the positions still to be removed stay right.
            places.iter().rev().for_each(|place| self.remove(place));
            return Ok(());
        }
        for place in &mut places {
            let slot = slot(Arc::make_mut(self.state), place).ok_or_else(|| format!("there is no `{path}`"))?;
            if write.append.is_none() {
                merge(slot, value.clone());
                continue;
            }
            if slot.is_null() {
                *slot = json!([]);
            }
            let list = slot.as_array_mut().ok_or_else(|| format!("`{path}` is not a list"))?;
            *place += &format!("/{}", list.len());
            list.push(value.clone());
        }
        if let Some(name) = &write.name {
            self.bindings.push(Binding { name, many: places.len() > 1, places, value: Value::Null });
        }
        self.refresh();
        Ok(())
    }

    fn remove(&mut self, place: &str) {
        let Some((parent, last)) = place.rsplit_once('/') else { return };
        let mut gap = None;
        match (Arc::make_mut(self.state).pointer_mut(parent), last.parse::<usize>()) {
            (Some(Value::Array(items)), Ok(index)) if index < items.len() => {
                items.remove(index);
                gap = Some(index);
            }
            (Some(Value::Object(fields)), _) => drop(fields.shift_remove(&steps(&format!("/{last}")).concat())),
            _ => {}
        }
        // What was removed keeps its last value; what came after it in a list moves up.
        let follow = |pointer: &String| {
            let Some(below) = pointer.strip_prefix(parent).and_then(|rest| rest.strip_prefix('/')) else {
                return Some(pointer.clone());
            };
            let (step, rest) = below.split_at(below.find('/').unwrap_or(below.len()));
            match step.parse::<usize>().ok().zip(gap) {
                Some((index, gap)) if index > gap => Some(format!("{parent}/{}{rest}", index - 1)),
                _ => (step != last).then(|| pointer.clone()),
            }
        };
        self.bindings
            .iter_mut()
            .for_each(|binding| binding.places = binding.places.iter().filter_map(follow).collect());
    }

    fn refresh(&mut self) {
        for binding in self.bindings.iter_mut().filter(|binding| !binding.places.is_empty() || binding.value.is_null())
        {
            let mut values = binding.places.iter().filter_map(|place| self.state.pointer(place)).cloned();
            binding.value = if binding.many { values.collect() } else { values.next().unwrap_or_default() };
        }
    }
}

impl Write {
    pub fn target(&self) -> &str {
        self.update.as_deref().or(self.append.as_deref()).or(self.remove.as_deref()).unwrap_or_default()
    }
}
