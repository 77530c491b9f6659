//! Where a run's requests wait for the caller. The run works on one thread, and tool calls block others.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use dojo_model::{Message, Origin, Reply, Request, Role, ToolResult};
use serde_json::Value;
use tokio::sync::oneshot;

use super::quiet::{self, Activity};
use super::step::{Step, is_same_answer};
use super::{Accepted, Progress, Refusal, Standing};
use crate::Event;
use crate::store::{RunInfo, Store, StoreError};

/// The open steps of one run.
pub struct Desk {
    store: Store,
    run: RunInfo,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// The latest step of each conversation that is still going on, by id.
    threads: BTreeMap<String, Thread>,
    activity: Activity,
    progress: Progress,
    ended: Option<Result<(), String>>,
}

struct Thread {
    step: Step,
    /// Empty while the run is working on the caller's last reply.
    askers: Vec<oneshot::Sender<Reply>>,
    /// Whether that reply was a tool call, after which the step opens again.
    called: bool,
}

impl Desk {
    /// The desk of a stored run.
    pub fn new(store: &Store, run: &RunInfo) -> Arc<Self> {
        Arc::new(Self { store: store.clone(), run: run.clone(), state: Mutex::default(), changed: Condvar::new() })
    }

    /// The run, as it stood when the desk was set up.
    pub fn run(&self) -> &RunInfo {
        &self.run
    }

    /// Opens a step for the request, in place of its conversation's last one.
    pub(super) fn ask(&self, request: &Request) -> oneshot::Receiver<Reply> {
        let ((asker, reply), step) = (oneshot::channel(), Step::new(&self.run.id, request));
        self.hang_up(&request.origin);
        let id = step.id.clone();
        let thread = Thread { step, askers: Vec::new(), called: false };
        self.state().threads.entry(id).or_insert(thread).askers.push(asker);
        reply
    }

    pub(super) fn hang_up(&self, origin: &Origin) {
        self.state().threads.retain(|_, thread| !thread.askers.is_empty() || thread.step.request.origin != *origin);
    }

    /// Does the run's work, which must not hand the caller's requests to other tasks.
    pub async fn attend<T>(&self, work: impl Future<Output = T>) -> T {
        quiet::watch(work, |update| {
            update(&mut self.state().activity);
            self.changed.notify_all();
        })
        .await
    }

    /// Says how the run ended.
    pub fn close(&self, outcome: Result<(), String>) {
        let mut state = self.state();
        state.threads.clear();
        state.ended = Some(outcome);
        self.changed.notify_all();
    }

    /// Takes note of the run's progress.
    pub fn observe(&self, event: &Event) {
        let progress = &mut self.state().progress;
        match event {
            Event::Remaining(left) => progress.at_most_left = *left,
            Event::Step => {
                progress.done += 1;
                progress.at_most_left = progress.at_most_left.saturating_sub(1);
            }
            Event::Stage { .. } | Event::Call | Event::Note(_) => {}
        }
    }

    /// How far the run is.
    pub fn progress(&self) -> Progress {
        self.state().progress
    }

    /// Waits until there is something for the caller to do or to know.
    pub fn standing(&self, deadline: Instant) -> Standing {
        match self.settled(deadline, |state| state.due().next().is_some()) {
            Err(_) => Standing::Working,
            Ok(state) => {
                state.ended.clone().map_or_else(|| Standing::Waiting(state.due().cloned().collect()), Standing::Ended)
            }
        }
    }

    /// The open step with this id.
    pub fn step(&self, id: &str, deadline: Instant) -> Result<Step, Refusal> {
        let state = self.turn(id, deadline)?;
        state.open(id).cloned().ok_or_else(|| self.why_closed(&state, id))
    }

    /// Gives a step its answer.
    pub fn answer(&self, id: &str, text: &str, deadline: Instant) -> Result<Accepted, Refusal> {
        let step = match self.reply(id, deadline, |step| step.answer(text)) {
            Err(Refusal::Answered) if self.recorded(id)?.is_some_and(|first| is_same_answer(&first.text, text)) => {
                return Ok(Accepted::Repeated);
            }
            replied => replied?,
        };
        let origin = &step.request.origin;
        // A user that the caller plays answers in a step of its own, so there is nothing to wait for.
        let user = Origin { role: Role::User, ..origin.clone() };
        let is_decided = |state: &State| {
            step.role() != Role::Agent || !state.threads.contains_key(id) || state.open_in(&user).is_some()
        };
        let next = self.settled(deadline, is_decided).ok().and_then(|state| state.open_in(origin).cloned());
        Ok(Accepted::Recorded(next))
    }

    /// Calls some of a step's tools, by name and arguments, as one turn. The step stays open.
    pub fn call(&self, id: &str, calls: Vec<(String, Value)>, deadline: Instant) -> Result<Vec<ToolResult>, Refusal> {
        let asked = self.reply(id, deadline, |step| step.call(calls))?;
        // By its place, since another call of the same step may have come in since.
        let result = |thread: &Thread| match thread.step.request.messages.get(asked.request.messages.len() + 1) {
            Some(Message::Tools { results }) => Some(results.clone()),
            _ => None,
        };
        let state =
            self.settled(deadline, |state| state.threads.get(id).is_none_or(|thread| result(thread).is_some()))?;
        state.threads.get(id).and_then(result).ok_or_else(|| self.why_closed(&state, id))
    }

    /// Hands the run a reply, and returns the step as it was once the reply is in the journal.
    fn reply(
        &self,
        id: &str,
        deadline: Instant,
        write: impl FnOnce(&Step) -> Result<Reply, String>,
    ) -> Result<Step, Refusal> {
        let mut state = self.turn(id, deadline)?;
        let step = state.open(id).cloned().ok_or_else(|| self.why_closed(&state, id))?;
        let reply = write(&step).map_err(Refusal::Invalid)?;
        if let Some(thread) = state.threads.get_mut(id) {
            thread.called = !reply.calls.is_empty();
            thread.askers.drain(..).for_each(|asker| drop(asker.send(reply.clone())));
        }
        drop(state);
        // The run records a reply before anything else, so one that is still busy at the deadline has it too.
        drop(self.settled(deadline, |_| true));
        match self.store.reply_to_step(&self.run, id, |saved| *saved == reply)? {
            Some(_) => Ok(step),
            None => Err(Refusal::Halted("the reply could not be saved. Check the disk".into())),
        }
    }

    /// Waits while the run works on the step's last reply.
    fn turn(&self, id: &str, deadline: Instant) -> Result<MutexGuard<'_, State>, Refusal> {
        self.settled(deadline, |state| !state.threads.get(id).is_some_and(|thread| thread.called))
    }

    fn why_closed(&self, state: &State, id: &str) -> Refusal {
        match (self.recorded(id), &state.ended) {
            (Err(error), _) => error.into(),
            (Ok(Some(last)), _) if last.calls.is_empty() => Refusal::Answered,
            (_, Some(Err(cause))) => Refusal::Halted(cause.clone()),
            (Ok(Some(_)), _) => Refusal::OutOfTurns,
            (Ok(None), _) => Refusal::Unknown,
        }
    }

    /// The step's last reply.
    fn recorded(&self, id: &str) -> Result<Option<Reply>, StoreError> {
        self.store.reply_to_step(&self.run, id, |_| true)
    }

    /// Waits until the run has ended, or is quiet with `ready` true.
    fn settled(&self, deadline: Instant, ready: impl Fn(&State) -> bool) -> Result<MutexGuard<'_, State>, Refusal> {
        let unsettled = |state: &mut State| state.ended.is_none() && !(state.activity.is_quiet() && ready(state));
        let left = deadline.saturating_duration_since(Instant::now());
        let (state, wait) =
            self.changed.wait_timeout_while(self.state(), left, unsettled).unwrap_or_else(PoisonError::into_inner);
        if wait.timed_out() { Err(Refusal::Busy) } else { Ok(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn all_open(&self) -> impl Iterator<Item = &Step> {
        self.threads.values().filter(|thread| !thread.askers.is_empty()).map(|thread| &thread.step)
    }

    fn open(&self, id: &str) -> Option<&Step> {
        self.threads.get(id).filter(|thread| !thread.askers.is_empty()).map(|thread| &thread.step)
    }

    fn open_in(&self, conversation: &Origin) -> Option<&Step> {
        self.all_open().find(|step| step.request.origin == *conversation)
    }

    /// The steps to hand out. One rollout's criteria are also those of the same scenario's other rollouts, so
    /// nothing is judged while anything is being played.
    fn due(&self) -> impl Iterator<Item = &Step> {
        let playing = self.threads.values().any(|thread| thread.step.role() == Role::Agent);
        self.all_open().filter(move |step| !playing || matches!(step.role(), Role::Agent | Role::User))
    }
}
