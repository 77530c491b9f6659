//! Slips in a declared tool's reads, guards, writes and result.

use std::collections::BTreeSet;

use super::node::Node;
use crate::compiled::Schema;
use crate::finding::{Problem, suggest};
use crate::template::{self, is_template};
use crate::world::declared::root;

/// `keys` are those that a state of the course can have.
pub(super) fn flaws(tool: &Node, parameters: &Schema, keys: &BTreeSet<&str>) -> Vec<Problem> {
    let mut scope =
        Scope { arguments: parameters.properties(), keys, names: vec!["args", "state"], problems: Vec::new() };
    scope.inspect(tool);
    scope.problems
}

/// What a tool's templates and paths may name at each point of its definition.
struct Scope<'a> {
    arguments: Vec<&'a str>,
    keys: &'a BTreeSet<&'a str>,
    names: Vec<&'a str>,
    problems: Vec<Problem>,
}

impl<'a> Scope<'a> {
    fn inspect(&mut self, tool: &'a Node) {
        for (name, read) in tool.get("reads").map_or(&[][..], Node::entries) {
            self.step(read);
            if let Some(from) = read.get("from") {
                self.path(from);
            }
            self.bind(name, read.line);
        }
        tool.items("guards").iter().for_each(|guard| self.step(guard));
        for write in tool.items("writes") {
            self.step(write);
            let targets = ["update", "append", "remove"].into_iter().filter(|key| write.get(key).is_some()).count();
            if targets != 1 || write.get("with").is_some() == write.get("remove").is_some() {
                let advice = "a write is `update` or `append` with a value in `with`, or else `remove` alone";
                self.problems.push(Problem::error(write.line, "bad-value", advice));
            }
            if let Some(name) = write.get("as").and_then(Node::text) {
                self.bind(name, write.line_of("as"));
            }
        }
        if let Some(returns) = tool.get("returns") {
            returns.each_text(&mut |text, line| self.template(text, line));
        }
    }

    fn step(&mut self, step: &Node) {
        for (key, value) in step.entries() {
            value.each_text(&mut |text, line| match key.as_str() {
                "when" => self.template(&template::condition(text), line),
                _ => self.template(text, line),
            });
        }
    }

    fn bind(&mut self, name: &'a str, line: usize) {
        let is_word = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if !is_word || self.names.contains(&name) {
            let message = format!("`{name}` cannot be a name here; choose a new one of letters, digits and `_`");
            self.problems.push(Problem::error(line, "bad-value", message));
        }
        self.names.push(name);
    }

    fn path(&mut self, path: &Node) {
        let known: Vec<&str> = self.names[2..].iter().chain(self.keys).copied().collect();
        if let Some(root) = path.text().and_then(root).filter(|root| !known.contains(&root.as_str())) {
            let message = format!("no scenario's state has `{root}`; {}", suggest(&root, &known));
            self.problems.push(Problem::error(path.line, "bad-value", message));
        }
    }

    fn template(&mut self, text: &str, line: usize) {
        let variables = if is_template(text) { template::variables(text) } else { return };
        let keys: Vec<&str> = self.keys.iter().copied().collect();
        let unknown = |variable: String| {
            let mut parts = variable.split('.');
            let (word, known) = match (parts.next()?, parts.next()) {
                ("args", Some(argument)) => (argument, &self.arguments),
                ("state", Some(key)) => (key, &keys),
                (name, _) => (name, &self.names),
            };
            (!known.contains(&word)).then(|| format!("`{variable}` is not defined here; {}", suggest(word, known)))
        };
        let messages: Vec<String> =
            variables.map_or_else(|error| vec![error], |all| all.into_iter().filter_map(unknown).collect());
        self.problems.extend(messages.into_iter().map(|message| Problem::error(line, "bad-template", message)));
    }
}
