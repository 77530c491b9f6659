//! Having a model write a course, or more scenarios for one.
//!
//! The rules come first. Code then deals them out over the levels, the author plans and writes the scenarios, and only
//! those that pass `check` are kept.

mod ask;
mod design;
mod draft;
mod entry;
mod existing;
mod material;
mod outline;
#[cfg(test)]
mod tests;
mod tickets;
mod vet;
mod written;

use dojo_course::{Course, Files, Scenario};
use dojo_model::{Model, Role};
use futures::future::join_all;
use serde::{Deserialize, Serialize};

use self::ask::Author;
use self::design::Design;
use self::draft::{BATCH, Draft};
pub use self::material::{Material, Reading};
pub use self::written::{Account, Difficulty, Dropped, TestedRule, Written};
use crate::Event;
use crate::calls::{Actor, CallError, Faults, Halt, Tally};
use crate::episode::Workshop;
use crate::estimate::priced;
use crate::evaluate::{Cast, attempts, needs_judge};
pub use crate::mask::Masked;
use crate::scorecard::Scorecard;

/// An agent that scores this with no skill has little to learn.
const TOO_EASY: f64 = 85.0;

/// One course to write or extend.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Brief {
    /// The job, in the user's words.
    pub description: String,
    /// What to ground it in.
    pub material: Material,
    /// The files of the course to extend.
    pub base: Option<Files>,
    /// The levels to write for.
    pub levels: Vec<u32>,
    /// Scenarios for each of them.
    pub per_level: usize,
}

/// Those who write courses.
pub struct Writers<'a> {
    /// Writes everything.
    pub author: Actor,
    /// Plays a sample with no skill, if the difficulty is to be tried.
    pub tasters: Option<Cast>,
    /// Runs the commands of `code` scenarios.
    pub workshop: &'a dyn Workshop,
}

impl Brief {
    /// How many scenarios it asks for.
    pub fn size(&self) -> usize {
        self.levels.len() * self.per_level
    }

    /// The tokens in and out of each call to the author, supposing that a fifth of the scenarios need a repair.
    fn calls(&self) -> Vec<(u64, u64)> {
        let batches =
            |size: usize, most: usize| (0..size).step_by(most).map(move |done| (size - done).min(most) as u64);
        let notes =
            self.material.parts().into_iter().map(|part| (300 + dojo_skill::estimate_tokens(&part) as u64, 600));
        let design = (if self.material.names.is_empty() { 2_800 } else { 6_500 }, 3_000);
        let outlines = batches(self.size(), outline::SLOTS).map(|slots| (3_500, 60 * slots));
        let writing =
            batches(self.size(), BATCH).chain(batches(self.size() / 5, BATCH / 2)).map(|size| (5_500, 600 * size));
        notes.chain([design]).chain(outlines).chain(writing).collect()
    }

    /// Adds what writing it is expected to use. `agent` plays the sample, if one is played.
    pub fn estimate(&self, tally: &mut Tally, author: &dyn Model, agent: Option<&dyn Model>) {
        self.calls().into_iter().for_each(|(input, output)| tally.add(Role::Author, &priced(author, input, output)));
        // Whether the course will have tools is not known yet; with them a rollout takes about three calls.
        let turns = agent.into_iter().flat_map(|agent| std::iter::repeat_n(agent, 3 * self.size().min(BATCH)));
        turns.for_each(|agent| tally.add(Role::Agent, &priced(agent, 1_000, 300)));
    }
}

/// Writes the courses at once. For each, gives the course or the reason why there is none.
pub async fn generate(briefs: &[Brief], writers: &Writers<'_>) -> Result<Vec<Result<Written, String>>, Halt> {
    // What is asked for next depends on what came back, so a resumed run must meet the same failures.
    let actor = writers.author.with_faults(Faults::Keep);
    actor.recorder().tell(Event::Remaining(briefs.iter().map(|brief| brief.calls().len()).sum()));
    let title = |number: usize| if briefs.len() > 1 { format!("course {number}: ") } else { String::new() };
    let one = |(number, brief)| {
        write(brief, Author { actor: &actor, subject: format!("course-{number}"), title: title(number) }, writers)
    };
    join_all((1..).zip(briefs).map(one)).await.into_iter().map(CallError::sort).collect()
}

async fn write(brief: &Brief, author: Author<'_>, writers: &Writers<'_>) -> Result<Written, CallError> {
    let (material, course, design) = match &brief.base {
        Some(files) => {
            let course = Course::from_files(files.clone()).map_err(|error| CallError::Fault(error.to_string()))?;
            let design = Design::of(&author, &course, files).await?;
            (None, course, design)
        }
        None => {
            let material = brief.material.condensed(&author, &brief.description).await?;
            let design = Design::ask(&author, brief, &material, None).await?;
            (Some(material), Course::default(), design)
        }
    };
    let mut draft = Draft::new(author.clone(), brief, design, course, writers.workshop);
    let mut ideas = draft.outline().await?;
    let mut difficulty = None;
    if let Some(tasters) = &writers.tasters {
        difficulty = taste(&mut draft, &mut ideas, tasters).await?;
        // Harder scenarios do not help where the rules themselves can be guessed, so the design is made again, once.
        if let Some((Difficulty { score, .. }, material)) =
            difficulty.as_ref().filter(|tried| tried.too_easy).zip(material)
        {
            author.announce(&format!("the sample scored {score:.0} with no skill, which is too easy"));
            let author = Author { subject: format!("{}-harder", author.subject), ..author };
            if let Ok(design) = CallError::sort(Design::ask(&author, brief, &material, Some(&draft.design)).await)? {
                draft = Draft::new(author, brief, design, Course::default(), writers.workshop);
                ideas = draft.outline().await?;
                difficulty = taste(&mut draft, &mut ideas, tasters).await?;
            }
        }
    }
    draft.write(ideas).await?;
    // New ideas take the place of those that were dropped, unless nothing so far suggests that they would fare better.
    if !draft.kept.is_empty() {
        let ideas = draft.outline().await?;
        draft.write(ideas).await?;
    }
    Written::new(draft, difficulty).map_err(CallError::Fault)
}

/// Writes the first batch of `ideas`, and has it played before the rest are paid for.
async fn taste(
    draft: &mut Draft<'_>,
    ideas: &mut Vec<entry::Entry>,
    tasters: &Cast,
) -> Result<Option<Difficulty>, Halt> {
    draft.write(ideas.drain(..ideas.len().min(BATCH)).collect()).await?;
    let is_playable = |scenario: &&Scenario| {
        let can_be_graded = tasters.judge.is_some() || !needs_judge(std::slice::from_ref(scenario));
        can_be_graded && draft.kept.iter().any(|entry| entry.id == scenario.id)
    };
    let sample: Vec<Scenario> = draft.course.scenarios.iter().filter(is_playable).cloned().collect();
    draft.author.announce(&format!("trying {} of the scenarios with no skill", sample.len()));
    let (stage, tasters) = (format!("try-{}", draft.author.subject), tasters.with_faults(Faults::Keep));
    let card = Scorecard::new(&sample, &tasters.evaluate(&draft.course, &attempts(&stage, &sample, None, 1)).await?);
    let model = tasters.agent.model().id().into();
    Ok(card.score.map(|score| Difficulty { model, scenarios: card.scored, score, too_easy: score >= TOO_EASY }))
}
