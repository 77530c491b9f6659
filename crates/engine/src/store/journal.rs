//! Writing to one run.

use std::collections::HashMap;
use std::fs::{File, TryLockError};

use dojo_model::{Reply, Request};
use rusqlite::{OptionalExtension, TransactionBehavior, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Headline, RunInfo, Store, StoreError, create_private, lock_path};

/// A digest of all that shapes a reply.
pub(crate) type CallKey = [u8; 32];

/// A reply, or why there was none.
pub(crate) type Recorded = Result<Reply, String>;

/// The right to write to one run, with the replies that it already has. Only one exists for a run at a time.
pub struct Journal {
    store: Store,
    run: RunInfo,
    recorded: HashMap<CallKey, Recorded>,
    _lock: File,
}

impl Store {
    /// Opens a stored run, to carry on with it.
    pub fn reopen(&self, run: &RunInfo) -> Result<Journal, StoreError> {
        let lock = create_private(&lock_path(&self.path, &run.id)).map_err(|error| self.unusable(&error))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse(run.id.clone())),
            Err(TryLockError::Error(error)) => return Err(self.unusable(&error)),
        }
        let recorded = self.with(|connection| {
            let mut query = connection.prepare("SELECT key, reply, fault FROM replies WHERE run = ?")?;
            let mut rows = query.query([run.number])?;
            let mut recorded = HashMap::new();
            while let Some(row) = rows.next()? {
                let call = match row.get::<_, Option<String>>(1)? {
                    Some(reply) => Ok(serde_json::from_str(&reply)?),
                    None => Err(row.get(2)?),
                };
                recorded.insert(row.get(0)?, call);
            }
            Ok(recorded)
        })?;
        Ok(Journal { store: self.clone(), run: run.clone(), recorded, _lock: lock })
    }
}

impl Journal {
    /// The run, as it stood when the journal was opened.
    pub fn run(&self) -> &RunInfo {
        &self.run
    }

    /// The database that holds the run.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Stores the run's result.
    pub fn conclude(&self, headline: &Headline, report: &impl Serialize) -> Result<(), StoreError> {
        self.store.with(|connection| {
            let report = serde_json::to_string(report)?;
            connection.execute(
                "UPDATE runs SET finished = ?, score = ?, verdict = ?, report = ? WHERE number = ?",
                params![headline.finished, headline.score, headline.verdict, report, self.run.number],
            )?;
            Ok(())
        })
    }

    pub(crate) fn recorded(&self, key: &CallKey) -> Option<&Recorded> {
        self.recorded.get(key)
    }

    pub(crate) fn record(
        &self,
        key: &CallKey,
        request: &Request,
        call: Result<&Reply, &str>,
    ) -> Result<(), StoreError> {
        let (origin, turn) = (&request.origin, request.messages.len() as i64 / 2);
        self.store.with(|connection| {
            let reply = call.ok().map(serde_json::to_string).transpose()?;
            let (role, run) = (origin.role.name(), self.run.number);
            connection.prepare_cached("INSERT INTO replies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?.execute(params![
                run,
                key,
                role,
                origin.stage,
                origin.subject,
                origin.trial,
                turn,
                reply,
                call.err()
            ])?;
            Ok(())
        })
    }

    pub(crate) fn observed<T: DeserializeOwned>(&self, key: &CallKey) -> Result<Option<T>, StoreError> {
        self.store.with(|connection| {
            let mut query = connection.prepare_cached("SELECT body FROM observations WHERE run = ? AND key = ?")?;
            let body: Option<String> = query.query_row(params![self.run.number, key], |row| row.get(0)).optional()?;
            Ok(body.as_deref().map(serde_json::from_str).transpose()?)
        })
    }

    pub(crate) fn observe(&self, key: &CallKey, result: &impl Serialize) -> Result<(), StoreError> {
        self.store.with(|connection| {
            let mut insert = connection.prepare_cached("INSERT OR REPLACE INTO observations VALUES (?, ?, ?)")?;
            insert.execute(params![self.run.number, key, serde_json::to_string(result)?])?;
            Ok(())
        })
    }

    /// Lets a resumed run make a conversation's failed calls again, and ask again where JSON was unreadable.
    pub(crate) fn forget_faults(&self, stage: &str, subject: &str, trial: u32) -> Result<(), StoreError> {
        self.store.with(|connection| {
            // Of a simulated user's replies, only those that led nowhere: the agent's later turns depend on the others.
            connection.execute(
                "WITH own AS (SELECT rowid AS place, * FROM replies WHERE run = ? AND stage = ? AND subject = ? AND trial = ?)
                 DELETE FROM replies WHERE rowid IN (
                     SELECT place FROM own WHERE fault IS NOT NULL OR role IN ('judge', 'author')
                     OR place > (SELECT max(place) FROM own WHERE role <> 'user'))",
                params![self.run.number, stage, subject, trial],
            )?;
            Ok(())
        })
    }

    /// Stores each rollout under the stage, scenario and trial that `place` gives it.
    pub(crate) fn save_rollouts<T: Serialize>(
        &self,
        rollouts: &[T],
        place: fn(&T) -> (&str, &str, u32),
    ) -> Result<(), StoreError> {
        self.store.with(|connection| {
            let change = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut insert = change.prepare_cached(
                "INSERT INTO rollouts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
            )?;
            for rollout in rollouts {
                let ((stage, scenario, trial), body) = (place(rollout), serde_json::to_string(rollout)?);
                insert.execute(params![self.run.number, stage, scenario, trial, body])?;
            }
            drop(insert);
            Ok(change.commit()?)
        })
    }
}

#[cfg(test)]
mod tests {
    use dojo_model::Origin;
    use dojo_model::Role::{self, Agent, Judge, User};

    use super::*;
    use crate::testing::{resumed, run};

    /// How many of a conversation's replies, given in these roles, a resumed run still has once it is forgotten.
    fn remembered(roles: &[Role]) -> usize {
        let (folder, recorder) = run();
        for (number, &role) in (0..).zip(roles) {
            let request = Request { origin: Origin { role, ..Origin::default() }, ..Request::default() };
            recorder.journal().record(&[number; 32], &request, Ok(&Reply::text("words"))).unwrap();
        }
        recorder.journal().forget_faults("", "", 0).unwrap();
        drop(recorder);
        resumed(&folder).journal().recorded.len()
    }

    #[test]
    fn whoever_gave_no_usable_reply_is_asked_again_and_the_turns_before_are_kept() {
        assert_eq!(remembered(&[Agent, User, Agent, User, User, User]), 3);
        assert_eq!(remembered(&[Agent, User, Agent, User, Judge, Judge]), 4);
    }
}
