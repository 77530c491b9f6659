//! One installed agent, and the few processes of it that may run at once.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep};

use super::claude::ClaudeCode;
use super::client::Client;
use super::codex::Codex;
use super::process::Process;
use crate::fault::Fault;
use crate::limiter::Limiter;
use crate::secrets::Secrets;
use crate::{Limits, Origin};

/// Each takes a few hundred megabytes, and a subscription's limits are not made for more.
const PROCESSES: usize = 4;
/// Mock tools answer at once. A process parked for longer may be waiting on a call that needs its seat.
const LONGEST_PARKING: Duration = Duration::from_secs(5);

/// How to start an agent.
pub struct AgentProgram {
    /// Its executable.
    pub path: PathBuf,
    /// The whole environment that it starts from.
    pub environment: BTreeMap<String, String>,
    /// The user's home folder, where its login and settings are.
    pub user_home: PathBuf,
    /// A program and its arguments, which given one more argument call [`relay`](super::relay) with it.
    pub relay: Vec<String>,
}

impl AgentProgram {
    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.env_clear().envs(&self.environment);
        command
    }

    pub(super) fn var(&self, name: &str) -> Option<&str> {
        self.environment.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// The agent's own folder: the one in this variable, or else this one in the user's home.
    pub(super) fn folder(&self, variable: &str, default: &str) -> PathBuf {
        self.var(variable).map_or_else(|| self.user_home.join(default), PathBuf::from)
    }
}

type Seat = OwnedSemaphorePermit;
/// A model's name and a conversation with it.
type Conversation = (String, Origin);

/// An agent that models can be opened on.
pub struct Installation {
    pub(super) program: AgentProgram,
    pub(super) client: &'static dyn Client,
    pub(super) limiter: Arc<Limiter>,
    pub(super) timeout: Duration,
    seats: Arc<Semaphore>,
    parked: Mutex<HashMap<Conversation, (Instant, Seat, Process)>>,
    on_subscription: OnceLock<bool>,
}

impl Installation {
    /// The user's Claude Code.
    pub fn claude_code(program: AgentProgram, limits: Limits) -> Arc<Self> {
        Self::new(&ClaudeCode, program, limits)
    }

    /// The user's Codex.
    pub fn codex(program: AgentProgram, limits: Limits) -> Arc<Self> {
        Self::new(&Codex, program, limits)
    }

    fn new(client: &'static dyn Client, program: AgentProgram, limits: Limits) -> Arc<Self> {
        let seats = Arc::new(Semaphore::new(limits.width(PROCESSES)));
        let limiter = Arc::new(Limiter::new(limits.width(PROCESSES)));
        let (parked, on_subscription) = Default::default();
        Arc::new(Self { program, client, limiter, timeout: limits.timeout, seats, parked, on_subscription })
    }

    pub(super) fn on_subscription(&self) -> bool {
        *self.on_subscription.get_or_init(|| self.client.on_subscription(&self.program))
    }

    /// Waits for the right to run a process, and meanwhile ends those that have been parked too long.
    pub(super) async fn seat(&self) -> Seat {
        let mut waiting = std::pin::pin!(self.seats.clone().acquire_owned());
        loop {
            tokio::select! {
                seat = &mut waiting => return seat.expect("the seats are never closed"),
                () = sleep(LONGEST_PARKING) => {
                    crate::lock(&self.parked).retain(|_, (since, ..)| since.elapsed() < LONGEST_PARKING);
                }
            }
        }
    }

    pub(super) fn park(&self, conversation: Conversation, seat: Seat, process: Process) {
        crate::lock(&self.parked).insert(conversation, (Instant::now(), seat, process));
    }

    pub(super) fn unpark(&self, conversation: &Conversation) -> Option<(Seat, Process)> {
        crate::lock(&self.parked).remove(conversation).map(|(_, seat, process)| (seat, process))
    }

    pub(super) fn scrub(&self, fault: Fault) -> Fault {
        let keys =
            self.program.environment.iter().filter(|(name, _)| name.ends_with("_KEY") || name.ends_with("_TOKEN"));
        Fault { message: Secrets::new(keys.map(|(_, key)| key.clone())).scrub_error(&fault.message), ..fault }
    }
}
