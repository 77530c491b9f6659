//! Has a model write test requests for a skill, near misses included.

use dojo_model::{Model, Request, Usage};
use dojo_skill::{Skill, estimate_tokens};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::cases::{Case, Want, check_request};
use super::conflicts::NEIGHBOURS;
use super::profile::Entry;
use crate::calls::{Actor, CallError, schema_of};
use crate::estimate::priced;
use crate::prompt::{Prompt, abridge};

const INSTRUCTIONS: &str = include_str!("prompts/requests.md");
/// A guess at the length of one request in the reply.
const TOKENS_A_REQUEST: u64 = 40;
/// The tags of the prompts that show skills to an author.
const TAGS: &[&str] =
    &["skill", "neighbour", "name", "description", "body", "request", "text", "wanted", "got", "refuted"];

#[derive(Deserialize, JsonSchema)]
struct Written {
    triggers: Vec<String>,
    near_misses: Vec<NearMiss>,
}

#[derive(Deserialize, JsonSchema)]
struct NearMiss {
    query: String,
    skill: Option<String>,
}

/// Starts a prompt with the skills in question, bodies and all, and their neighbours' descriptions.
pub(super) fn introduce(skills: &[&Skill], neighbours: &[&Skill]) -> Prompt {
    let mut prompt = Prompt::new(TAGS);
    for (tag, skills) in [("skill", skills), ("neighbour", neighbours)] {
        for skill in skills {
            prompt.group(tag, |prompt| {
                prompt.part("name", skill.name()).part("description", skill.description());
                if tag == "skill" {
                    prompt.part("body", &abridge(skill.body(), 3000));
                }
            });
        }
    }
    prompt
}

/// About `count` requests that `skill` should take, and as many that it should not.
pub(super) async fn write(
    author: &Actor,
    skill: &Skill,
    neighbours: &[&Skill],
    count: u32,
) -> Result<Vec<Case>, CallError> {
    let task = introduce(&[skill], neighbours).line(&format!("Write {count} of each kind.")).finish();
    let schema = Some(schema_of::<Written>("requests"));
    let request = Request { schema, ..Request::new(INSTRUCTIONS, task) };
    let validate = |written: &Written| {
        if written.triggers.is_empty() || written.near_misses.is_empty() {
            return Err(format!("it needs {count} requests of each kind"));
        }
        for miss in &written.near_misses {
            if let Some(name) = miss.skill.as_ref().filter(|name| neighbours.iter().all(|one| one.name() != *name)) {
                return Err(format!("`{name}` is not one of the neighbours"));
            } else if written.triggers.contains(&miss.query) {
                return Err(format!("\"{}\" is in both lists", miss.query));
            }
        }
        written
            .triggers
            .iter()
            .chain(written.near_misses.iter().map(|miss| &miss.query))
            .try_for_each(|q| check_request(q))
    };
    let written = author.ask_json(&author.place(request, "requests", skill.name(), 0), validate).await?;
    let triggers = written.triggers.into_iter().map(|query| (query, Want::Skill(skill.name().into())));
    let misses = written.near_misses.into_iter();
    let misses =
        misses.map(|miss| (miss.query, miss.skill.map_or_else(|| Want::Not(skill.name().into()), Want::Skill)));
    let labelled = triggers.take(count as usize).chain(misses.take(count as usize));
    Ok(labelled.map(|(query, want)| Case { query, want, pinned: None, generated: true }).collect())
}

/// What writing `count` requests of each kind for `skill` will use. A sample of the library stands in for its neighbours.
pub fn usage_of_writing(author: &dyn Model, skill: &Skill, library: &[Entry], count: u32) -> Usage {
    let sample = library.iter().step_by((library.len() / NEIGHBOURS).max(1)).map(|entry| &entry.skill);
    let neighbours: Vec<&Skill> = sample.filter(|other| other.name() != skill.name()).take(NEIGHBOURS).collect();
    let input = estimate_tokens(INSTRUCTIONS) + estimate_tokens(&introduce(&[skill], &neighbours).finish());
    priced(author, input as u64, 2 * u64::from(count) * TOKENS_A_REQUEST)
}

/// The text of a trigger file that holds `cases` for the skill `owner`.
pub(super) fn to_file(owner: &str, cases: &[Case]) -> String {
    let item = |case: &Case| match case.want.skill() {
        Some(other) if other != owner => json!({"query": case.query, "should_trigger": false, "near_miss_of": other}),
        wanted => json!({"query": case.query, "should_trigger": wanted.is_some()}),
    };
    format!("{:#}\n", cases.iter().map(item).collect::<serde_json::Value>())
}
