//! The tool that has the caller write a course.

use std::sync::Arc;

use dojo_engine::host::Desk;
use dojo_engine::store::{RunInfo, Store};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::runs::{Kind, Work};
use super::tool::{Call, Effect, Output, Tool, name};
use super::{roles, steps};
use crate::archive::reports::GenerateReport;
use crate::casting::Lineup;
use crate::commands::generate::{Job, Options};
use crate::settings::Settings;

pub const KIND: Kind = Kind { prepare, report };

/// Write a new course into ./courses, or more scenarios for one, with you as the author. The server asks you for the
/// rules, an outline and then the scenarios, checks that each can be solved, and sends back those that need repair.
///
/// The result has the first step: answer it with dojo_submit, and go on until the status is "finished".
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Generate {
    /// The job that the course teaches, in a sentence or two.
    #[serde(alias = "topic")]
    description: Option<String>,
    /// Files in the project to work from: a policy document, a skill, an OpenAPI file or a ticket export.
    #[serde(default)]
    from: Vec<String>,
    /// The new course's id. Default: you choose it in the first step.
    course_id: Option<String>,
    /// The id of a course to add scenarios to, instead of writing a new one.
    extend: Option<String>,
    /// Levels of difficulty. Default 5.
    levels: Option<u32>,
    /// Default: enough to make 50. Under 12 in all, none can be held out for a test.
    scenarios_per_level: Option<u32>,
    /// True if you can start subagents: you get ids to hand out instead of the steps themselves.
    #[serde(default)]
    delegate: bool,
}

impl Tool for Generate {
    const NAME: &str = "dojo_generate";
    const EFFECT: Effect = Effect::Writes;

    fn run(self, call: &Call) -> anyhow::Result<Output> {
        anyhow::ensure!(self.course_id.is_none() || self.extend.is_none(), "give `course_id` or `extend`, not both");
        self.course_id.iter().chain(&self.extend).try_for_each(|id| name(id, "course's id").map(drop))?;
        let options = Options {
            description: self.description,
            from: self.from.iter().map(|path| call.name_or_path(path)).collect::<anyhow::Result<_>>()?,
            id: self.course_id,
            extend: self.extend,
            levels: self.levels,
            scenarios: self.scenarios_per_level,
            // An author that knows the rules cannot tell how hard its course is.
            skip_validate: true,
            ..Options::default()
        };
        let job = Job::new(&call.settings, &options, Lineup::only_author(call.client.model.clone()))?;
        steps::begin(call, job.start(&call.runs.store(&call.settings)?)?, self.delegate)
    }
}

fn prepare(settings: &Settings, store: &Store, desk: &Arc<Desk>) -> anyhow::Result<Work> {
    let job: Job = store.plan(desk.run())?;
    let (troupe, settings) = (roles::open(settings, &job.lineup, Some(desk))?, settings.clone());
    Ok(Work::new(job.seed, job.max_cost, async move |recorder| job.execute(&settings, &troupe, &recorder).await))
}

/// The fields of `generate --json`.
fn report(store: &Store, run: &RunInfo) -> anyhow::Result<Option<Value>> {
    let Some(report) = store.report::<GenerateReport>(run)? else { return Ok(None) };
    let mut shown = json!(report);
    shown["next"] = match report.courses.is_empty() {
        true => "Nothing was written; `failed` says why. dojo_generate starts again.",
        false => {
            "Tell the user where the course is, and to read it before they rely on it. You now know its answers, so \
             train on it only with `delegate`, or in a new conversation."
        }
    }
    .into();
    Ok(Some(shown))
}
