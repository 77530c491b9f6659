//! Playing and grading many attempts at once. `train`, `eval`, `arena` and `test` all come through here.

use std::sync::Arc;

use dojo_course::{Course, Scenario, Transcript, User};
use serde::{Deserialize, Serialize};

use crate::calls::{Actor, CallError, Faults, Halt, Spend};
use crate::episode::{Attempt, Played, Players, Workshop, play};
use crate::grade::{Grade, grade};

/// One attempt, played and graded.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rollout {
    /// See [`Attempt::stage`].
    pub stage: String,
    /// The scenario's id.
    pub scenario: String,
    /// See [`Attempt::trial`].
    pub trial: u32,
    /// What happened, or `None` if the agent could not be reached.
    pub transcript: Option<Transcript>,
    /// How it did.
    pub grade: Grade,
    /// What the agent's replies cost.
    pub spend: Spend,
    /// How long they took.
    pub millis: u64,
}

/// Those who play and grade.
#[derive(Clone)]
pub struct Cast {
    /// The model under test.
    pub agent: Actor,
    /// Needed where [`needs_judge`].
    pub judge: Option<Actor>,
    /// Needed where [`needs_user`].
    pub user: Option<Actor>,
    /// Needed for `code` scenarios and for skills with files.
    pub workshop: Option<Arc<dyn Workshop>>,
}

/// Whether any of the scenarios has a judged check.
pub fn needs_judge(scenarios: &[Scenario]) -> bool {
    scenarios.iter().flat_map(|scenario| &scenario.checks).any(|check| check.criterion().is_some())
}

/// Whether any of the scenarios has a simulated user.
pub fn needs_user(scenarios: &[Scenario]) -> bool {
    scenarios.iter().any(|scenario| matches!(scenario.user, Some(User::Simulated { .. })))
}

/// Every scenario, `trials` times.
pub fn attempts<'a>(
    stage: &'a str,
    scenarios: &'a [Scenario],
    skill: Option<&'a str>,
    trials: u32,
) -> Vec<Attempt<'a>> {
    scenarios
        .iter()
        .flat_map(|scenario| (0..trials).map(move |trial| Attempt { stage, scenario, skill, trial }))
        .collect()
}

impl Cast {
    /// The same cast, with another way of treating failed calls on replay.
    pub fn with_faults(&self, faults: Faults) -> Self {
        let recast = |actor: &Actor| actor.with_faults(faults);
        Self {
            agent: recast(&self.agent),
            judge: self.judge.as_ref().map(recast),
            user: self.user.as_ref().map(recast),
            workshop: self.workshop.clone(),
        }
    }

    /// Plays and grades the attempts, stores the rollouts in the run, and returns them in the order given.
    pub async fn evaluate(&self, course: &Course, attempts: &[Attempt<'_>]) -> Result<Vec<Rollout>, Halt> {
        evaluate_all(course, &attempts.iter().map(|attempt| (self, *attempt)).collect::<Vec<_>>()).await
    }

    async fn rollout(&self, course: &Course, attempt: Attempt<'_>) -> Result<Rollout, Halt> {
        let players = Players { agent: &self.agent, user: self.user.as_ref(), workshop: self.workshop.as_deref() };
        let (transcript, grade, spend, millis) = match CallError::sort(play(course, attempt, players).await)? {
            Ok(Played { transcript, spend, millis }) => {
                let grade = grade(course, attempt, &transcript, self.judge.as_ref()).await?;
                (Some(transcript), grade, spend, millis)
            }
            Err(fault) => (None, Grade::Unscored { fault }, Spend::default(), 0),
        };
        let (stage, scenario) = (attempt.stage.into(), attempt.scenario.id.clone());
        Ok(Rollout { stage, scenario, trial: attempt.trial, transcript, grade, spend, millis })
    }
}

/// [`Cast::evaluate`] for attempts by several casts of one run. They start in the order given.
pub(crate) async fn evaluate_all(course: &Course, attempts: &[(&Cast, Attempt<'_>)]) -> Result<Vec<Rollout>, Halt> {
    let Some(recorder) = attempts.first().map(|(cast, _)| cast.agent.recorder()) else { return Ok(Vec::new()) };
    let rollouts = recorder.fan_out(attempts.iter().map(|(cast, attempt)| cast.rollout(course, *attempt))).await?;
    recorder.journal().save_rollouts(&rollouts, |rollout| (&rollout.stage, &rollout.scenario, rollout.trial))?;
    Ok(rollouts)
}
