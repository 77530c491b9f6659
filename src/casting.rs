//! Who plays each role in a run.

use std::sync::Arc;

use dojo_course::Scenario;
use dojo_engine::calls::Recorder;
use dojo_engine::episode::Workshop;
use dojo_engine::estimate::Payroll;
use dojo_engine::evaluate::{Cast, needs_judge, needs_user};
use dojo_engine::runtime::adapt;
use dojo_engine::train::{Crew, Rates};
use dojo_model::{Model, Role};
use serde::{Deserialize, Serialize};

use crate::models::{ModelFlags, Models};

/// A value for each role that the run needs: a model's id as the run stores it, or the opened model.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lineup<M = String> {
    pub agent: M,
    pub judge: Option<M>,
    pub test_judge: Option<M>,
    pub user: Option<M>,
    pub author: M,
}

pub type Troupe = Lineup<Arc<dyn Model>>;

impl Lineup {
    pub fn choose(models: &Models, flags: &ModelFlags, scenarios: &[Scenario]) -> anyhow::Result<Self> {
        let agent = models.agent(flags.model.as_deref())?;
        let (judge, judged) = (models.judge(flags.judge.as_deref(), &agent), needs_judge(scenarios));
        let judge = if judged || flags.judge.is_some() { Some(judge?) } else { judge.ok() };
        Ok(Self {
            author: models.author(flags.author.as_deref(), judge.as_deref(), &agent),
            user: needs_user(scenarios).then(|| models.user(flags.user_model.as_deref(), judge.as_deref(), &agent)),
            test_judge: models.test_judge(flags.test_judge.as_deref()).filter(|_| judged),
            judge: judge.filter(|_| judged),
            agent,
        })
    }

    /// For a run in which nothing is played or judged.
    pub fn only_author(author: String) -> Self {
        Self { agent: author.clone(), judge: None, test_judge: None, user: None, author }
    }

    /// For a run that writes no rules and has no final test, so that those roles' keys are not demanded.
    pub fn without_training(self) -> Self {
        Self { author: self.agent.clone(), test_judge: None, ..self }
    }

    pub fn open(&self, open: impl Fn(&str) -> anyhow::Result<Arc<dyn Model>>) -> anyhow::Result<Troupe> {
        let optional = |id: &Option<String>| id.as_deref().map(&open).transpose();
        Ok(Lineup {
            agent: open(&self.agent)?,
            judge: optional(&self.judge)?,
            test_judge: optional(&self.test_judge)?,
            user: optional(&self.user)?,
            author: open(&self.author)?,
        })
    }
}

impl Troupe {
    pub fn payroll(&self) -> Payroll<'_> {
        Payroll { agent: &*self.agent, judge: self.judge.as_deref(), user: self.user.as_deref() }
    }

    pub fn rates(&self) -> Rates<'_> {
        let practice = self.payroll();
        Rates {
            practice,
            test: Payroll { judge: self.test_judge.as_deref().or(practice.judge), ..practice },
            author: &*self.author,
        }
    }

    pub fn cast(&self, recorder: &Arc<Recorder>, workshop: Option<Arc<dyn Workshop>>) -> Cast {
        let actor = |role, model: &Option<Arc<dyn Model>>| model.clone().map(|model| recorder.actor(role, model));
        // A skill's scripts are within reach of a model without tool calls here, as they are in `dojo run`.
        let agent = if workshop.is_some() { adapt(self.agent.clone()) } else { self.agent.clone() };
        let agent = recorder.actor(Role::Agent, agent);
        Cast { agent, judge: actor(Role::Judge, &self.judge), user: actor(Role::User, &self.user), workshop }
    }

    pub fn crew(&self, recorder: &Arc<Recorder>, workshop: Option<Arc<dyn Workshop>>) -> Crew {
        Crew {
            cast: self.cast(recorder, workshop),
            author: recorder.actor(Role::Author, self.author.clone()),
            test_judge: self.test_judge.clone().map(|model| recorder.actor(Role::Judge, model)),
        }
    }
}
