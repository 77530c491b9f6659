//! What a stored run holds of its judge's work.

use anyhow::{Context, ensure};
use dojo_course::Course;
use dojo_engine::calibrate::Judged;
use dojo_engine::evaluate::Rollout;
use dojo_engine::store::Store;
use dojo_engine::train;
use serde::Deserialize;

use crate::archive::COURSE_KINDS;
use crate::casting::Lineup;
use crate::render::hint;
use crate::render::terminal::{note, plain};

pub struct Stored {
    pub id: String,
    pub judge: String,
    pub course: Course,
    rollouts: Vec<Rollout>,
}

impl Stored {
    pub fn load(store: &Store, id: &str) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Job {
            lineup: Lineup,
        }
        let run = &store.run(id)?;
        let kind = run.kind.as_str();
        ensure!(
            COURSE_KINDS.contains(&kind),
            "{id} is a `{kind}` run. Give one of `train`, `eval` or `arena`; `dojo results` lists them"
        );
        let Job { lineup } = store.plan(run)?;
        let judge = lineup.judge.with_context(|| format!("run {id} had no judge: code did all its checks"))?;
        let mut rollouts: Vec<Rollout> = store.rollouts(run)?;
        if let Some(other) = lineup.test_judge.filter(|other| *other != judge) {
            note(&plain(&format!("The final test is left out, because {other} judged it.")));
            rollouts.retain(|rollout| ![train::AFTER, train::BEFORE, train::NONE].contains(&rollout.stage.as_str()));
        }
        Ok(Self { id: id.into(), judge, course: store.inputs(run)?, rollouts })
    }

    /// The transcripts that the judge has read. There is at least one.
    pub fn transcripts(&self) -> anyhow::Result<Vec<Judged<'_>>> {
        let all = Judged::all(&self.id, &self.course, &self.rollouts);
        ensure!(!all.is_empty(), "run {} has no verdicts. If it was stopped: {}", self.id, hint::resume(&self.id));
        Ok(all)
    }
}
