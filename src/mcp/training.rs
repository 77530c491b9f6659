//! The tools that start a training run.

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::anyhow;
use dojo_course::Course;
use dojo_engine::host::Desk;
use dojo_engine::store::Store;
use schemars::JsonSchema;
use serde::Deserialize;

use super::debrief::report;
use super::roles::{self, SELF};
use super::runs::{Kind, Work};
use super::steps;
use super::tool::{Call, Effect, Output, Tool, at_most, checked};
use crate::commands::retrain;
use crate::commands::train::{Job, Options};
use crate::flags;
use crate::models::ModelFlags;
use crate::resuming;
use crate::selection;
use crate::settings::Settings;

pub const KIND: Kind = Kind { prepare, report };

/// The default size of a run in which the caller plays or grades.
struct Size {
    rollouts: usize,
    test_scenarios: usize,
}

/// All of it passes through one context window.
const ALONE: Size = Size { rollouts: 48, test_scenarios: 10 };
const WITH_SUBAGENTS: Size = Size { rollouts: 96, test_scenarios: 16 };

/// Start training on a course. It plays practice scenarios, writes rules from the failures, measures each rule, tests
/// the finished skill on held-out scenarios and installs it if it helps. It starts from the course's skill if you have one.
///
/// By default you play every role, with no API key, and the run is sized to fit one conversation. The result has the
/// first steps: answer them with dojo_submit, batch after batch, until the status is "finished". Each call starts a
/// new run; to go on with one, use dojo_next.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Train {
    /// From dojo_discover.
    course_id: String,
    /// Use only this level.
    level: Option<u32>,
    /// Stop practising at this score, from 0 to 100.
    target: Option<f64>,
    /// True if you can start subagents: you get ids to hand out instead of the steps themselves.
    #[serde(default)]
    delegate: bool,
    /// Practice rollouts, at least 12. Default 48, or 96 with `delegate`. If given, the final test plays every
    /// held-out scenario instead of 10 or 16.
    rollouts: Option<usize>,
    /// Rollouts for each scenario and arm of the final test. Default 1 if you play.
    trials: Option<NonZeroU32>,
    /// A skill to improve in place: its name, or its folder in the project.
    skill: Option<String>,
    /// Who plays: "self" (default), or a model as for `dojo --model`, such as "claude-code", "codex" or "openai:NAME".
    /// Name other models only if the user asked: they spend the user's money or subscription.
    model: Option<String>,
    /// Who grades: "self" (the default if you play) or a model.
    judge: Option<String>,
    /// Who writes the rules: "self" or a model. Default: the judge.
    author: Option<String>,
    /// Another judge for the final test.
    test_judge: Option<String>,
    /// "headless" has the user's default model play instead of you.
    mode: Option<Mode>,
    /// The most US dollars to spend on other models.
    max_cost: Option<f64>,
    #[serde(default)]
    seed: u64,
    /// Only dojo_autopilot takes this.
    #[serde(skip)]
    max_retrain: Option<u32>,
}

#[derive(Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Interactive,
    Headless,
}

impl Tool for Train {
    const NAME: &str = "dojo_train";
    const EFFECT: Effect = Effect::Spends;

    fn run(self, call: &Call) -> anyhow::Result<Output> {
        let mut course = call.course(&self.course_id)?;
        let model = self.model.or_else(|| (self.mode != Some(Mode::Headless)).then(|| SELF.into()));
        let plays = model.as_deref() == Some(SELF);
        let options = Options {
            skill: self.skill.map(|skill| call.name_or_path(&skill)).transpose()?,
            level: self.level,
            target: checked(self.target, "target", flags::score)?,
            rollouts: at_most(self.rollouts, "rollouts", flags::MAX_ROLLOUTS)?,
            trials: at_most(self.trials.map(u32::from), "trials", flags::MAX_TRIALS)?.or(plays.then_some(1)),
            max_retrain: self.max_retrain,
            seed: self.seed,
            ..Options::default()
        };
        let (judge, author, test_judge) = (self.judge, self.author, self.test_judge);
        let named = ModelFlags { model, judge, author, test_judge, ..Default::default() };
        let lineup =
            roles::lineup(call, named, |models, flags| options.cast(&call.settings, models, flags, &mut course))?;
        let troupe = roles::open(&call.settings, &lineup, None)?;
        let mut job = Job::new(&call.settings, &course, &options, lineup)?;
        job.plan.self_assessed = roles::is_self_assessed(&job.lineup);
        job.plan.agent_remembers = plays && !self.delegate;
        job.plan.max_cost = checked(self.max_cost, "max_cost", flags::dollars)?;
        if job.plan.self_assessed && self.rollouts.is_none() {
            let size = if self.delegate { WITH_SUBAGENTS } else { ALONE };
            job.plan.rollouts = job.plan.rollouts.min(size.rollouts);
            selection::thin(&mut job.plan.split.test, size.test_scenarios, job.seed);
        }
        job.plan.budget(&course, troupe.rates()).map_err(|problem| anyhow!(problem))?;
        steps::begin(call, job.start(&call.runs.store(&call.settings)?, &course)?, self.delegate)
    }
}

/// Train until a target score is reached: dojo_train with a target of 90 unless you give another. Go on with
/// dojo_submit and dojo_next without asking the user, until the status is "finished". The server decides when to stop.
// Unknown fields pass: dojo.md's callers send their own count of iterations and their scores, which are not needed.
#[derive(Deserialize, JsonSchema)]
pub struct Autopilot {
    /// From dojo_discover.
    course_id: String,
    /// Use only this level.
    level: Option<u32>,
    /// From 0 to 100. Default 90.
    target: Option<f64>,
    /// True if you can start subagents.
    #[serde(default)]
    delegate: bool,
    /// As for dojo_train.
    rollouts: Option<usize>,
    /// Without `rollouts`, the most passes over the practice scenarios.
    max_iterations: Option<NonZeroU32>,
}

impl Tool for Autopilot {
    const NAME: &str = "dojo_autopilot";
    const EFFECT: Effect = Effect::Writes;

    fn run(self, call: &Call) -> anyhow::Result<Output> {
        let Self { course_id, level, target, delegate, rollouts, max_iterations } = self;
        let max_retrain = at_most(max_iterations.map(u32::from), "max_iterations", flags::MAX_TRIALS)?;
        Train {
            course_id,
            level,
            target: target.or(Some(retrain::TARGET)),
            delegate,
            rollouts,
            max_retrain,
            ..Train::default()
        }
        .run(call)
    }
}

fn prepare(settings: &Settings, store: &Store, desk: &Arc<Desk>) -> anyhow::Result<Work> {
    let (job, course): (Job, Course) = (store.plan(desk.run())?, store.inputs(desk.run())?);
    let settings = resuming::settings_of(&job.plan.destination.project, settings)?;
    let troupe = roles::open(&settings, &job.lineup, Some(desk))?;
    let (seed, max_cost) = (job.seed, job.plan.max_cost);
    Ok(Work::new(seed, max_cost, async move |recorder| job.execute(&settings, &course, &troupe, &recorder).await))
}
