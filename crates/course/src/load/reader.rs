//! Fills serde types from a YAML tree. Unlike an ordinary deserializer, it reports every problem, each with its line.

mod access;
mod log;

use std::cell::RefCell;

use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use self::access::Children;
use self::log::{Error, Log};
use super::node::{Data, Node, number};
use crate::finding::{Problem, excerpt, nearest, suggest};

/// Structs that may be written as just the value of one field.
pub(super) const SHORTHANDS: [(&str, &str); 4] =
    [("Reference", "reply"), ("FileEntry", "path"), ("ToolEntry", "name"), ("UserEntry", "turns")];
/// Reading starts again after each bad value, so a hopeless input is given up on.
const MOST_BAD_VALUES: usize = 50;

/// `T` without the values that are wrong, or `None` if it cannot do without them.
pub(super) fn read<T: DeserializeOwned>(node: &Node, problems: &mut Vec<Problem>) -> Option<T> {
    read_beside(node, &[], problems)
}

/// [`read`] from a map whose `other_keys` are read by someone else. An enum takes its variant from `type`.
pub(super) fn read_beside<T: DeserializeOwned>(
    node: &Node,
    other_keys: &[&str],
    problems: &mut Vec<Problem>,
) -> Option<T> {
    read_node(node, Some(other_keys), problems)
}

/// [`read`] from a map whose unknown keys are reported by someone else.
pub(super) fn read_part<T: DeserializeOwned>(node: &Node, problems: &mut Vec<Problem>) -> Option<T> {
    read_node(node, None, problems)
}

fn read_node<T: DeserializeOwned>(node: &Node, other_keys: Option<&[&str]>, problems: &mut Vec<Problem>) -> Option<T> {
    let log = RefCell::new(Log::default());
    let mut value = None;
    for _ in 0..MOST_BAD_VALUES {
        let reader = Reader { node, key: "", other_keys, log: &log };
        match T::deserialize(reader) {
            Ok(read) => value = Some(read),
            Err(error) => drop(reader.blame(error)),
        }
        if value.is_some() || log.borrow().skips(node) {
            break;
        }
    }
    problems.append(&mut log.into_inner().problems);
    value
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    key: &'a str,
    /// The keys that may stand beside a struct's own; `None` for any.
    other_keys: Option<&'a [&'a str]>,
    log: &'a RefCell<Log>,
}

impl<'a> Reader<'a> {
    fn child(self, key: &'a str, node: &'a Node) -> Self {
        Self { node, key, other_keys: Some(&[]), log: self.log }
    }

    /// Records an error against this node, unless one further in has taken it.
    fn blame(self, error: Error) -> Error {
        let (mut log, line) = (self.log.borrow_mut(), self.node.line);
        let problem = match error {
            Error::Reported => return error,
            Error::Bad(message) if self.key.is_empty() => Some(Problem::error(line, "bad-value", message)),
            Error::Bad(message) => Some(Problem::error(line, "bad-value", format!("`{}`: {message}", self.key))),
            Error::Missing(field) => {
                let explains = |(key, node): &(String, Node)| log.skips(node) && nearest(key, [field]).is_some();
                let explained = self.node.entries().iter().any(explains);
                (!explained).then(|| Problem::error(line, "missing-key", format!("`{field}` is missing; add it")))
            }
        };
        log.reject(self.node, problem);
        Error::Reported
    }

    fn expected(self, what: &str) -> Error {
        Error::Bad(match &self.node.data {
            Data::Scalar { .. } if self.node.is_null() => format!("expected {what}, but it is empty"),
            Data::Scalar { text, .. } => format!("expected {what}, not `{}`", excerpt(text)),
            Data::List(_) => format!("expected {what}, not a list"),
            Data::Map(_) if what == "text" => "expected text, not a map; put text that has `: ` in quotes".into(),
            Data::Map(_) => format!("expected {what}, not a map"),
        })
    }

    fn parsed<T: std::str::FromStr>(self, what: &str) -> Result<T, Error> {
        self.node.text().and_then(|text| text.trim().parse().ok()).ok_or_else(|| self.expected(what))
    }

    fn visit_entries<'de, V: Visitor<'de>>(
        self,
        entries: impl Iterator<Item = (&'a str, &'a Node)>,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let kept = entries.filter(|(_, node)| !self.log.borrow().skips(node));
        visitor.visit_map(Children { pending: None, rest: kept.map(|(key, node)| self.child(key, node)) })
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    forward_to_deserialize_any!(i8 i16 i64 u8 u16 f32 char bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.data {
            Data::List(_) => self.deserialize_seq(visitor),
            Data::Map(_) => self.deserialize_map(visitor),
            Data::Scalar { text, plain: false } => visitor.visit_str(text),
            Data::Scalar { .. } if self.node.is_null() => visitor.visit_unit(),
            Data::Scalar { text, .. } => match (text.as_str(), number(text)) {
                ("true" | "True" | "TRUE", _) => visitor.visit_bool(true),
                ("false" | "False" | "FALSE", _) => visitor.visit_bool(false),
                (_, Some(number)) => number.deserialize_any(visitor).map_err(de::Error::custom),
                (text, None) => visitor.visit_str(text),
            },
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.text().map(str::to_lowercase).as_deref() {
            Some("true" | "yes") => visitor.visit_bool(true),
            Some("false" | "no") => visitor.visit_bool(false),
            _ => Err(self.expected("true or false")),
        }
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_i32(self.parsed("a whole number")?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.parsed("a whole number that is not negative")?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.parsed("a number such as 0.5")?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match &self.node.data {
            Data::Scalar { text, plain } if !(*plain && matches!(text.as_str(), "" | "~")) => visitor.visit_str(text),
            _ => Err(self.expected("text")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.node.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let kept = self.node.as_items().iter().filter(|item| !self.log.borrow().skips(item));
        visitor.visit_seq(Children { pending: None, rest: kept.map(|item| self.child(self.key, item)) })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if !matches!(self.node.data, Data::Map(_)) && !self.node.as_items().is_empty() {
            return Err(self.expected("a map of keys and values"));
        }
        self.visit_entries(self.node.entries().iter().map(|(key, node)| (key.as_str(), node)), visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let Data::Map(entries) = &self.node.data else {
            return match SHORTHANDS.iter().find(|(short, _)| *short == name) {
                Some((_, field)) => self.visit_entries([(*field, self.node)].into_iter(), visitor),
                None => Err(self.expected("a map of keys and values")),
            };
        };
        let is_field = |key: &String| fields.contains(&key.as_str());
        if let Some(other_keys) = self.other_keys {
            for (key, node) in entries.iter().filter(|(key, _)| !is_field(key) && !other_keys.contains(&key.as_str())) {
                let message =
                    format!("unknown key `{}`; {}", excerpt(key), suggest(key, &[fields, other_keys].concat()));
                self.log.borrow_mut().reject(node, Some(Problem::error(node.line, "unknown-key", message)));
            }
        }
        self.visit_entries(
            entries.iter().filter(|(key, _)| is_field(key)).map(|(key, node)| (key.as_str(), node)),
            visitor,
        )
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match &self.node.data {
            Data::Map(_) => visitor.visit_enum(self),
            Data::Scalar { text, .. } => visitor.visit_enum(text.as_str().into_deserializer()),
            Data::List(_) => Err(self.expected(&format!("one of {}", variants.join(", ")))),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }
}
