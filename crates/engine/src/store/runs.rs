//! Starting runs and reading them back.

use dojo_model::Reply;
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Journal, Store, StoreError};

/// What a run needs to be done again from the top.
pub struct NewRun<'a, Plan, Inputs> {
    /// The command, such as `train`.
    pub kind: &'a str,
    /// What it works on, usually a course's id.
    pub subject: &'a str,
    /// The model under test.
    pub model: &'a str,
    /// The resolved options. Never a key.
    pub plan: &'a Plan,
    /// What was read from disk, usually the course. Runs with the same inputs share one copy.
    pub inputs: &'a Inputs,
}

#[cfg(test)]
impl<'a> NewRun<'a, (), ()> {
    pub(crate) fn named(kind: &'a str) -> Self {
        Self { kind, subject: "desk", model: "scripted", plan: &(), inputs: &() }
    }
}

/// The part of a result that lists of runs show.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Headline {
    /// False while there is something left for `resume` to do.
    pub finished: bool,
    /// From 0 to 100.
    pub score: Option<f64>,
    /// A word for the outcome.
    pub verdict: Option<String>,
}

/// A stored run.
#[derive(Clone, Debug, Serialize)]
pub struct RunInfo {
    #[serde(skip)]
    pub(super) number: i64,
    /// Such as `r-3fa85c`.
    #[serde(rename = "run")]
    pub id: String,
    /// See [`NewRun::kind`].
    pub kind: String,
    /// See [`NewRun::subject`].
    pub subject: String,
    /// See [`NewRun::model`].
    pub model: String,
    /// When it began.
    pub started: Timestamp,
    /// How it ended.
    #[serde(flatten)]
    pub headline: Headline,
}

const SELECT_RUNS: &str = "SELECT number, id, kind, subject, model, started, finished, score, verdict FROM runs";

fn run_info(row: &Row) -> rusqlite::Result<RunInfo> {
    let unreadable = |error| rusqlite::Error::FromSqlConversionFailure(5, rusqlite::types::Type::Text, Box::new(error));
    Ok(RunInfo {
        number: row.get(0)?,
        id: row.get(1)?,
        kind: row.get(2)?,
        subject: row.get(3)?,
        model: row.get(4)?,
        started: row.get::<_, String>(5)?.parse::<Timestamp>().map_err(unreadable)?,
        headline: Headline { finished: row.get(6)?, score: row.get(7)?, verdict: row.get(8)? },
    })
}

impl Store {
    /// Records a new run and opens its journal.
    pub fn start(&self, run: &NewRun<impl Serialize, impl Serialize>) -> Result<Journal, StoreError> {
        let id = format!("r-{:010x}", rand::random::<u64>() >> 24);
        self.with(|connection| {
            let (plan, inputs) = (serde_json::to_string(run.plan)?, serde_json::to_string(run.inputs)?);
            let hash = dojo_skill::hash(&inputs);
            let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            change.execute("INSERT OR IGNORE INTO snapshots VALUES (?, ?)", params![hash, inputs])?;
            change.execute(
                "INSERT INTO runs (id, kind, subject, model, started, inputs, plan) VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![id, run.kind, run.subject, run.model, Timestamp::now().to_string(), hash, plan],
            )?;
            Ok(change.commit()?)
        })?;
        self.reopen(&self.run(&id)?)
    }

    /// Every run, newest first.
    pub fn runs(&self) -> Result<Vec<RunInfo>, StoreError> {
        self.with(|connection| {
            let mut query = connection.prepare(&format!("{SELECT_RUNS} ORDER BY number DESC"))?;
            Ok(query.query_map([], run_info)?.collect::<Result<_, _>>()?)
        })
    }

    /// The run with this id.
    pub fn run(&self, id: &str) -> Result<RunInfo, StoreError> {
        let query = format!("{SELECT_RUNS} WHERE id = ?");
        self.with(|connection| Ok(connection.prepare_cached(&query)?.query_row([id], run_info).optional()?))?
            .ok_or_else(|| StoreError::UnknownRun(id.into()))
    }

    /// See [`NewRun::plan`].
    pub fn plan<T: DeserializeOwned>(&self, run: &RunInfo) -> Result<T, StoreError> {
        self.json("SELECT plan FROM runs WHERE number = ?", run)
    }

    /// See [`NewRun::inputs`].
    pub fn inputs<T: DeserializeOwned>(&self, run: &RunInfo) -> Result<T, StoreError> {
        self.json("SELECT body FROM snapshots JOIN runs ON hash = inputs WHERE number = ?", run)
    }

    /// What [`Journal::conclude`] stored, if the run came that far.
    pub fn report<T: DeserializeOwned>(&self, run: &RunInfo) -> Result<Option<T>, StoreError> {
        self.json("SELECT coalesce(report, 'null') FROM runs WHERE number = ?", run)
    }

    /// The run's graded transcripts, in the order of their stages.
    pub fn rollouts<T: DeserializeOwned>(&self, run: &RunInfo) -> Result<Vec<T>, StoreError> {
        self.with(|connection| {
            let mut query = connection.prepare("SELECT body FROM rollouts WHERE run = ? ORDER BY rowid")?;
            let bodies = query.query_map([run.number], |row| row.get::<_, String>(0))?;
            bodies.map(|body| Ok(serde_json::from_str(&body?)?)).collect()
        })
    }

    /// The calling agent's latest reply to one step that is `wanted`. It is nearly always the run's newest row, so
    /// the search starts there and stops at the first.
    pub(crate) fn reply_to_step(
        &self,
        run: &RunInfo,
        step: &str,
        wanted: impl Fn(&Reply) -> bool,
    ) -> Result<Option<Reply>, StoreError> {
        self.with(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT reply FROM replies WHERE run = ?1 AND instr(reply, ?2) AND reply ->> '$.carry.step' = ?2
                 ORDER BY rowid DESC",
            )?;
            for text in query.query_map(params![run.number, step], |row| row.get::<_, String>(0))? {
                let reply: Reply = serde_json::from_str(&text?)?;
                if wanted(&reply) {
                    return Ok(Some(reply));
                }
            }
            Ok(None)
        })
    }

    fn json<T: DeserializeOwned>(&self, query: &str, run: &RunInfo) -> Result<T, StoreError> {
        self.with(|connection| {
            let text: String = connection.query_row(query, [run.number], |row| row.get(0))?;
            Ok(serde_json::from_str(&text)?)
        })
    }
}
