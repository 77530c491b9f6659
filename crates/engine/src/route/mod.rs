//! Which skill a request goes to: routing, trigger tests, conflicts and their repair.

mod agent;
mod cache;
pub mod cases;
mod conflicts;
mod index;
mod meaning;
mod pick;
mod profile;
mod ranking;
pub mod repair;
mod requests;
mod router;
mod score;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod triggers;
mod wording;

use dojo_skill::Skill;

pub use agent::RealAgent;
pub use cache::Cache;
pub use conflicts::{Conflict, ConflictKind};
pub use index::Index;
pub use meaning::{EmbedError, Embedder};
pub use pick::{Chooser, Menu, Picker, measure};
pub use profile::Entry;
pub use ranking::{Match, Method, Ranking, Reason};
pub use requests::usage_of_writing;
pub use router::Router;
pub use score::{Confusion, Outcome, Scores, SkillScore};
pub use terms::is_mostly_latin;
pub use triggers::{Survey, TriggerReport, Written};

/// The `limit` skills whose words fit `request` best, best first. Skills that share no word with it fill what is left.
pub fn shortlist<'a>(skills: &'a [Skill], request: &str, limit: usize) -> Vec<&'a Skill> {
    let entries: Vec<Entry> = skills.iter().map(|skill| Entry { skill: skill.clone(), priority: 0 }).collect();
    let ranking = Router::lexical(Index::new(&entries, &[])).rank(request, Vec::new(), limit);
    let matched: Vec<usize> = ranking.matches.iter().map(|one| one.position).collect();
    let others = (0..skills.len()).filter(|position| !matched.contains(position));
    matched.iter().copied().chain(others).take(limit).map(|position| &skills[position]).collect()
}
