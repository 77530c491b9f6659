//! Tools that get their behaviour from their name: `shop_orders_cancel` cancels one of `state.orders`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::state::{id_of, merge, same, text_of};

/// What a verb does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    List,
    Get,
    Search,
    Create,
    Update,
    Delete,
    SetStatus(String),
}

/// Verbs that set a record's `status`. The two of a pair are always offered together.
#[rustfmt::skip]
pub(crate) const STATUS_VERBS: &[[(&str, &str); 2]] = &[
    [("cancel", "cancelled"), ("confirm", "confirmed")], [("close", "closed"), ("reopen", "open")],
    [("approve", "approved"), ("reject", "rejected")], [("accept", "accepted"), ("decline", "declined")],
    [("grant", "granted"), ("deny", "denied")], [("issue", "issued"), ("revoke", "revoked")],
    [("archive", "archived"), ("restore", "active")], [("activate", "active"), ("deactivate", "inactive")],
    [("enable", "enabled"), ("disable", "disabled")], [("pause", "paused"), ("resume", "active")],
    [("suspend", "suspended"), ("reactivate", "active")], [("start", "started"), ("stop", "stopped")],
    [("lock", "locked"), ("unlock", "unlocked")], [("block", "blocked"), ("unblock", "active")],
    [("ban", "banned"), ("unban", "active")], [("publish", "published"), ("unpublish", "draft")],
    [("assign", "assigned"), ("unassign", "unassigned")], [("escalate", "escalated"), ("resolve", "resolved")],
    [("acknowledge", "acknowledged"), ("dismiss", "dismissed")], [("complete", "completed"), ("hold", "on_hold")],
    [("capture", "captured"), ("void", "voided")], [("pay", "paid"), ("refund", "refunded")],
    [("ship", "shipped"), ("return", "returned")], [("fulfill", "fulfilled"), ("release", "released")],
    [("deploy", "deployed"), ("rollback", "rolled_back")], [("merge", "merged"), ("revert", "reverted")],
    [("submit", "submitted"), ("withdraw", "withdrawn")], [("verify", "verified"), ("flag", "flagged")],
    [("schedule", "scheduled"), ("reschedule", "rescheduled")], [("renew", "renewed"), ("expire", "expired")],
    [("upgrade", "upgraded"), ("downgrade", "downgraded")], [("retry", "retried"), ("abort", "aborted")],
    [("restart", "restarted"), ("terminate", "terminated")], [("finalize", "finalized"), ("dispute", "disputed")],
    [("transfer", "transferred"), ("process", "processed")], [("open", "open"), ("snooze", "snoozed")],
];

/// The other verbs, the usual word for each action first.
pub(crate) const VERBS: &[(Action, &[&str])] = &[
    (Action::List, &["list"]),
    (Action::Get, &["get", "retrieve", "fetch"]),
    (Action::Search, &["search", "find"]),
    (Action::Create, &["create", "add", "send"]),
    (Action::Update, &["update", "modify", "patch"]),
    (Action::Delete, &["delete", "remove"]),
];

impl Action {
    pub fn of(verb: &str) -> Option<Self> {
        let status = || STATUS_VERBS.iter().flatten().find(|(known, _)| *known == verb);
        let plain = VERBS.iter().find(|(_, verbs)| verbs.contains(&verb)).map(|(action, _)| action.clone());
        plain.or_else(|| status().map(|(_, status)| Self::SetStatus((*status).into())))
    }
}

/// An action on the records under one key of the state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Operation {
    pub entity: String,
    pub action: Action,
}

pub(crate) fn singular(entity: &str) -> String {
    match entity.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None if ["sses", "shes", "ches", "xes", "tuses"].iter().any(|end| entity.ends_with(end)) => {
            entity[..entity.len() - 2].into()
        }
        None if entity.ends_with("ss") || entity.ends_with("us") => entity.into(),
        None => entity.strip_suffix('s').unwrap_or(entity).into(),
    }
}

/// Whether an argument's name says that it picks the record: `id`, `order_id`, `orders_id`, `orderId`.
pub(crate) fn names_the_id(entity: &str, argument: &str) -> bool {
    let bare = |text: &str| text.replace(['_', '-'], "").to_lowercase();
    bare(argument)
        .strip_suffix("id")
        .is_some_and(|of| of.is_empty() || of == bare(entity) || of == bare(&singular(entity)))
}

/// Whether a map holds records under their keys, rather than being one record itself.
fn is_keyed(map: &Map<String, Value>) -> bool {
    map.values().all(Value::is_object)
}

/// The records of a list, or of a map from id to record.
pub(crate) fn records(collection: &Value) -> Vec<&Value> {
    match collection {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) if is_keyed(fields) => fields.values().collect(),
        Value::Null => Vec::new(),
        single => vec![single],
    }
}

/// The first of `prefix_1`, `prefix_2`, ... that no record has.
pub(crate) fn new_id(prefix: &str, collection: &Value) -> String {
    let taken: Vec<String> = records(collection).into_iter().filter_map(id_of).collect();
    let mut ids = (taken.len() + 1..).map(|number| format!("{prefix}_{number}"));
    ids.find(|id| !taken.contains(id) && collection.get(id).is_none()).unwrap_or_default()
}

impl Operation {
    pub fn run(&self, state: &mut Arc<Value>, mut arguments: Map<String, Value>) -> Result<Value, String> {
        match &self.action {
            Action::List | Action::Search => Ok(self.list(&state[&self.entity], arguments)),
            Action::Create => self.create(&mut Arc::make_mut(state)[&self.entity], arguments),
            action => {
                let (id, place) = self.pick(&state[&self.entity], &mut arguments)?;
                let collection = &mut Arc::make_mut(state)[&self.entity];
                if *action == Action::Delete {
                    match (collection, place) {
                        (Value::Array(items), Place::Index(index)) => drop(items.remove(index)),
                        (Value::Object(fields), Place::Key(key)) => drop(fields.shift_remove(&key)),
                        (single, _) => *single = Value::Null,
                    }
                    return Ok(json!({"id": id, "deleted": true}));
                }
                let record = match place {
                    Place::Index(index) => &mut collection[index],
                    Place::Key(key) => &mut collection[key],
                    Place::Whole => collection,
                };
                if let Action::SetStatus(status) = action {
                    arguments.insert("status".into(), status.as_str().into());
                }
                if *action != Action::Get {
                    merge(record, arguments.into());
                }
                Ok(record.clone())
            }
        }
    }

    fn list(&self, collection: &Value, mut filters: Map<String, Value>) -> Value {
        let limit = filters.shift_remove("limit").and_then(|limit| limit.as_u64()).map_or(usize::MAX, |n| n as usize);
        let query = filters.shift_remove("query").map(|query| text_of(&query).to_lowercase()).unwrap_or_default();
        let mut all: Vec<Value> = records(collection).into_iter().cloned().collect();
        if let Some(fields) = collection.as_object().filter(|fields| is_keyed(fields)) {
            for (key, record) in fields.keys().zip(&mut all).filter(|(_, record)| record.get("id").is_none()) {
                record["id"] = key.as_str().into();
            }
        }
        // An argument that is no record's field, such as `page`, filters nothing.
        filters.retain(|field, _| all.iter().any(|record| record.get(field).is_some()));
        all.retain(|record| {
            let fits = |(field, wanted): (&String, &Value)| {
                same(&record[field], wanted) || text_of(&record[field]).eq_ignore_ascii_case(&text_of(wanted))
            };
            let text = record.to_string().to_lowercase();
            filters.iter().all(fits) && query.split_whitespace().all(|word| text.contains(word))
        });
        let has_more = all.len() > limit;
        all.truncate(limit);
        json!({"data": all, "has_more": has_more})
    }

    fn create(&self, collection: &mut Value, mut fields: Map<String, Value>) -> Result<Value, String> {
        let noun = singular(&self.entity);
        let id = fields.shift_remove("id").unwrap_or_else(|| new_id(&noun, collection).into());
        let key = text_of(&id);
        if self.find(collection, &key).is_some() {
            return Err(format!("There is already a {noun} with the id '{key}'."));
        }
        fields.shift_insert(0, "id".into(), id);
        let record = Value::Object(fields);
        match collection {
            Value::Array(items) => items.push(record.clone()),
            Value::Object(map) if is_keyed(map) => drop(map.insert(key, record.clone())),
            Value::Null => *collection = json!([record]),
            _ => return Err(format!("There is already a {noun}.")),
        }
        Ok(record)
    }

    /// Takes the id out of the arguments, and finds its record.
    fn pick(&self, collection: &Value, arguments: &mut Map<String, Value>) -> Result<(String, Place), String> {
        let noun = singular(&self.entity);
        let name = arguments.keys().find(|name| names_the_id(&self.entity, name) || **name == noun).cloned();
        let Some(id) = name.and_then(|name| arguments.shift_remove(&name)).map(|id| text_of(&id)) else {
            let single = collection.as_object().is_some_and(|fields| !is_keyed(fields));
            return if single { Ok((noun, Place::Whole)) } else { Err(format!("Give the id of the {noun}.")) };
        };
        let place = self.find(collection, &id).ok_or_else(|| format!("No such {noun}: '{id}'."))?;
        Ok((id, place))
    }

    fn find(&self, collection: &Value, id: &str) -> Option<Place> {
        let has_id = |record: &Value| {
            let mut fields = record.as_object().into_iter().flatten();
            fields.any(|(name, value)| names_the_id(&self.entity, name) && text_of(value) == id)
        };
        match collection {
            Value::Array(items) => items.iter().position(has_id).map(Place::Index),
            map if map.get(id).is_some_and(Value::is_object) => Some(Place::Key(id.into())),
            Value::Object(map) if is_keyed(map) => {
                map.iter().find(|(_, record)| has_id(record)).map(|(key, _)| Place::Key(key.clone()))
            }
            single => has_id(single).then_some(Place::Whole),
        }
    }
}

/// Where a record is in its collection.
enum Place {
    Index(usize),
    Key(String),
    /// The state has one record in place of a collection.
    Whole,
}
