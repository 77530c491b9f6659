//! Live progress on stderr: one updating line on a terminal, and a line for each stage elsewhere.

use std::io::IsTerminal;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use dojo_engine::Event;
use indicatif::{HumanDuration, MultiProgress, ProgressBar, ProgressStyle};

use super::terminal::{count, note, plain};

/// All the bars of the process, so that a download's bar and a run's do not draw over each other.
pub static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// How often a long stage reports where there is no terminal.
const HEARTBEAT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Progress(Arc<Mutex<State>>);

struct State {
    bar: Option<ProgressBar>,
    label: String,
    estimate: Option<f64>,
    calls: u64,
    done: usize,
    remaining: usize,
    /// When the first step ended. Time before it may be a download, which says nothing of the rest.
    first_step: Option<Instant>,
    last_line: Instant,
}

impl Progress {
    pub fn new() -> Self {
        let bar = std::io::stderr().is_terminal().then(|| {
            let style = ProgressStyle::with_template("{spinner} {bar:20.cyan/dim} {wide_msg}");
            let bar = BARS.add(ProgressBar::new(1).with_style(style.expect("the template is fixed")));
            bar.enable_steady_tick(Duration::from_millis(120));
            bar
        });
        let (label, last_line) = ("working".into(), Instant::now());
        let state = State { bar, label, estimate: None, calls: 0, done: 0, remaining: 0, first_step: None, last_line };
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn show(&self, event: Event) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let new_stage = matches!(event, Event::Stage { .. });
        match event {
            Event::Stage { label, estimate } => (state.label, state.estimate) = (plain(&label).into(), estimate),
            Event::Remaining(remaining) => state.remaining = remaining,
            Event::Step => {
                state.done += 1;
                state.remaining = state.remaining.saturating_sub(1);
                state.first_step.get_or_insert_with(Instant::now);
            }
            Event::Call => state.calls += 1,
            Event::Note(text) => BARS.suspend(|| note(&plain(&text))),
        }
        if let Some(bar) = &state.bar {
            bar.set_length((state.done + state.remaining).max(1) as u64);
            bar.set_position(state.done as u64);
            bar.set_message(state.line());
        } else if new_stage || state.last_line.elapsed() > HEARTBEAT {
            note(&state.line());
            state.last_line = Instant::now();
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = &self.0.lock().unwrap_or_else(PoisonError::into_inner).bar {
            bar.finish_and_clear();
        }
    }
}

impl State {
    fn line(&self) -> String {
        let estimate = self.estimate.map(|score| format!("estimated score {score:.0}"));
        let calls = (self.calls > 0).then(|| count(self.calls as usize, "call"));
        let elapsed = self.first_step.map(|first| first.elapsed()).filter(|elapsed| elapsed.as_secs() >= 3);
        let left = elapsed
            .filter(|_| self.remaining > 0)
            .map(|elapsed| elapsed.mul_f64(self.remaining as f64 / self.done as f64));
        let left = left.map(|left| format!("about {} left", HumanDuration(left)));
        [Some(self.label.clone()), estimate, calls, left].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
