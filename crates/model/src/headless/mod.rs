//! The user's own Claude Code or Codex as a model: one process, in an empty folder, for each answer.
//!
//! A process that calls a tool stays alive, parked, until the next request of its conversation brings the result.

mod bridge;
mod claude;
mod client;
mod codex;
mod installation;
mod probe;
mod process;
mod prompt;

use std::sync::{Arc, Mutex};

use futures::future::BoxFuture;

pub use self::bridge::relay;
use self::client::Job;
pub use self::installation::{AgentProgram, Installation};
pub use self::probe::SkillCard;
use self::process::Process;
use crate::fault::Fault;
use crate::retry::{Attempt, Retrier};
use crate::{Model, ModelError, Origin, Reply, Request, Spec, Usage};

/// A model that an installed agent answers for.
pub struct Headless {
    id: String,
    /// Empty for the agent's own default.
    model: String,
    installation: Arc<Installation>,
    retrier: Retrier,
}

impl Headless {
    /// Starts nothing before the first call.
    pub fn new(installation: Arc<Installation>, spec: &Spec) -> Self {
        let retrier = Retrier::new(spec.to_string(), installation.limiter.clone(), installation.timeout);
        Self { id: spec.to_string(), model: spec.name.clone(), installation, retrier }
    }

    async fn answer(&self, request: &Request) -> Result<Reply, ModelError> {
        let key = (self.model.clone(), request.origin.clone());
        let (seat, process) = match self.installation.unpark(&key) {
            Some((seat, process)) => (seat, process.resume(request)),
            None => (self.installation.seat().await, None),
        };
        let turn = Turn { headless: self, process: Mutex::new(process) };
        let reply = self.retrier.call(&turn, request).await?;
        if let Some(process) = crate::lock(&turn.process).take() {
            self.installation.park(key, seat, process);
        }
        Ok(reply)
    }
}

/// The attempts at one reply.
struct Turn<'a> {
    headless: &'a Headless,
    /// A process in the middle of this conversation. Without one, a new process is told the history.
    process: Mutex<Option<Process>>,
}

impl Attempt for Turn<'_> {
    fn attempt<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, Result<Reply, Fault>> {
        Box::pin(async move {
            let Headless { installation, model, .. } = self.headless;
            let running = crate::lock(&self.process).take();
            let mut process = match running {
                Some(process) => process,
                None => Process::start(installation, &Job { model, request, skills: None })?,
            };
            let reply = process.next_reply(request).await.map_err(|fault| installation.scrub(fault))?;
            if !reply.calls.is_empty() {
                *crate::lock(&self.process) = Some(process);
            }
            Ok(Reply {
                usage: Usage { cost: self.headless.price(&reply.usage).or(reply.usage.cost), ..reply.usage },
                ..reply
            })
        })
    }
}

impl Model for Headless {
    fn id(&self) -> &str {
        &self.id
    }

    fn complete<'a>(&'a self, request: &'a Request) -> BoxFuture<'a, Result<Reply, ModelError>> {
        Box::pin(self.answer(request))
    }

    fn price(&self, _usage: &Usage) -> Option<f64> {
        self.installation.on_subscription().then_some(0.0)
    }

    fn hang_up(&self, origin: &Origin) {
        self.installation.unpark(&(self.model.clone(), origin.clone()));
    }
}
