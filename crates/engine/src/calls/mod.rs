//! Model calls that are recorded, counted and kept within a budget.
//!
//! A run is resumed by doing it again from the top: a call that has a recorded reply returns at once.

mod actor;
mod fan_out;
mod json;
mod purse;
mod tally;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dojo_model::{Model, Role, Usage};
use tokio::sync::SetOnce;

pub use actor::Actor;
pub(crate) use actor::digest;
pub(crate) use json::{parse_json, schema_of};
use purse::Purse;
pub(crate) use purse::unknown_price;
pub use tally::{Calls, Spend, Tally};

use crate::Event;
use crate::store::{Journal, StoreError};

/// Why a run cannot go on. What it has paid for is recorded.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    /// Something needs mending first: a key, a model's name, the judge, the disk.
    #[error("{0}")]
    Stopped(String),
    /// A service is away or a limit is reached; later it may work as it is.
    #[error("{0}")]
    Paused(String),
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Stopped(error.to_string())
    }
}

/// Why a call has no usable reply.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CallError {
    /// The whole run ends.
    #[error(transparent)]
    Halt(#[from] Halt),
    /// Only what depends on this call is unscored.
    #[error("{0}")]
    Fault(String),
}

impl CallError {
    /// Separates the faults that a run lives with from those that end it.
    pub fn sort<T>(result: Result<T, Self>) -> Result<Result<T, String>, Halt> {
        match result {
            Ok(value) => Ok(Ok(value)),
            Err(Self::Fault(fault)) => Ok(Err(fault)),
            Err(Self::Halt(halt)) => Err(halt),
        }
    }
}

/// What a resumed run does with a call that failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faults {
    /// Tries it again. For measurements, which need every rollout.
    Retry,
    /// Lets it fail again, since later decisions were made without it.
    Keep,
}

/// What all the calls of one run share.
pub struct Recorder {
    journal: Journal,
    seed: u64,
    purse: Option<Purse>,
    tally: Mutex<Tally>,
    halt: OnceLock<Halt>,
    /// Set once a reply could not be recorded.
    unrecorded: SetOnce<Halt>,
    observer: Box<dyn Fn(Event) + Send + Sync>,
}

impl Recorder {
    /// `max_cost` is in US dollars and counts the recorded calls too.
    pub fn new(
        journal: Journal,
        seed: u64,
        max_cost: Option<f64>,
        observer: impl Fn(Event) + Send + Sync + 'static,
    ) -> Arc<Self> {
        let (purse, observer) = (max_cost.map(Purse::new), Box::new(observer));
        Arc::new(Self {
            journal,
            seed,
            purse,
            tally: Mutex::default(),
            halt: OnceLock::new(),
            unrecorded: SetOnce::new(),
            observer,
        })
    }

    /// Casts `model` in a role.
    pub fn actor(self: &Arc<Self>, role: Role, model: Arc<dyn Model>) -> Actor {
        Actor::new(Arc::clone(self), role, model)
    }

    /// The run's journal.
    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The run's id.
    pub fn run_id(&self) -> &str {
        &self.journal.run().id
    }

    /// The seed of the run's draws.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The calls of the whole run so far, replayed or not.
    pub fn tally(&self) -> Tally {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Reports progress.
    pub fn tell(&self, event: Event) {
        (self.observer)(event);
    }

    fn count(&self, role: Role, usage: &Usage) {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).add(role, usage);
        self.tell(Event::Call);
    }

    /// Keeps further calls from being made, and returns the first reason given.
    fn halt(&self, halt: Halt) -> Halt {
        self.halt.get_or_init(|| halt).clone()
    }
}
