//! YAML as a tree that keeps each value's line and its text as written, so that `49.90` can stay `49.90`.

use serde_json::{Number, Value};

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// For a value in a map, the line of its key.
    pub line: usize,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub(super) enum Data {
    /// Only a plain scalar, one without quotes, can be anything but text.
    Scalar {
        text: String,
        plain: bool,
    },
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    pub fn empty() -> Self {
        Self { line: 1, data: Data::Map(Vec::new()) }
    }

    pub fn of(value: Value, line: usize) -> Self {
        let data = match value {
            Value::String(text) => Data::Scalar { text, plain: false },
            Value::Array(items) => Data::List(items.into_iter().map(|item| Self::of(item, line)).collect()),
            Value::Object(map) => Data::Map(map.into_iter().map(|(key, item)| (key, Self::of(item, line))).collect()),
            other => Data::Scalar { text: other.to_string(), plain: true },
        };
        Self { line, data }
    }

    pub fn entries(&self) -> &[(String, Node)] {
        if let Data::Map(entries) = &self.data { entries } else { &[] }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|(own, _)| own == key).map(|(_, value)| value)
    }

    /// The value as a list, of which it may be the only item.
    pub fn as_items(&self) -> &[Node] {
        match &self.data {
            Data::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn items(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Self::as_items)
    }

    pub fn text(&self) -> Option<&str> {
        if let Data::Scalar { text, .. } = &self.data { Some(text) } else { None }
    }

    /// The line of `key`, or of this node if it has none.
    pub fn line_of(&self, key: &str) -> usize {
        self.get(key).unwrap_or(self).line
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.data, Data::Scalar { text, plain: true } if matches!(text.as_str(), "" | "~" | "null" | "Null" | "NULL"))
    }

    /// A copy that stands on one line, of another file.
    pub fn moved_to(&self, line: usize) -> Self {
        let data = match &self.data {
            Data::Scalar { .. } => self.data.clone(),
            Data::List(items) => Data::List(items.iter().map(|item| item.moved_to(line)).collect()),
            Data::Map(entries) => {
                Data::Map(entries.iter().map(|(key, item)| (key.clone(), item.moved_to(line))).collect())
            }
        };
        Self { line, data }
    }

    /// Calls `visit` with each text in the tree and its line.
    pub fn each_text<'a>(&'a self, visit: &mut impl FnMut(&'a str, usize)) {
        match &self.data {
            Data::Scalar { text, .. } => visit(text, self.line),
            Data::List(items) => items.iter().for_each(|item| item.each_text(visit)),
            Data::Map(entries) => entries.iter().for_each(|(_, value)| value.each_text(visit)),
        }
    }

    /// The memory that it takes, and how deep it is.
    pub fn extent(&self) -> (usize, usize) {
        let add = |(bytes, depth): (usize, usize), (key, child): (usize, &Node)| {
            let (child_bytes, child_depth) = child.extent();
            (bytes + key + child_bytes, depth.max(child_depth + 1))
        };
        let own = (size_of::<(String, Node)>(), 0);
        match &self.data {
            Data::Scalar { text, .. } => (own.0 + text.len(), 0),
            Data::List(items) => items.iter().map(|item| (0, item)).fold(own, add),
            Data::Map(entries) => entries.iter().map(|(key, value)| (key.len(), value)).fold(own, add),
        }
    }
}

/// The number that a plain scalar spells. `007`, `+1555` and digits too many for an integer are ids, and stay text.
pub(super) fn number(text: &str) -> Option<Number> {
    let number: Number = text.starts_with(|c: char| c.is_ascii_digit() || c == '-').then(|| text.parse().ok())??;
    (!number.is_f64() || text.contains(['.', 'e', 'E'])).then_some(number)
}
