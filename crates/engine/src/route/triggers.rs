//! One run of `dojo triggers`: write requests, measure, repair.

use std::sync::Arc;

use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::cases::Case;
use super::conflicts::Conflict;
use super::pick::Picker;
use super::profile::Entry;
use super::ranking::Method;
use super::repair::{Repair, Verdict, Workbench};
use super::requests;
use super::router::Router;
use super::score::{Outcome, Scores};
use crate::Event;
use crate::calls::{Actor, CallError, Faults, Halt, Recorder, Tally};

/// A library, and what is to be done with it.
pub struct Survey {
    /// The library.
    pub entries: Vec<Entry>,
    /// The built-in router over it, which finds conflicts and neighbours.
    pub router: Arc<Router>,
    /// What is measured.
    pub picker: Picker,
    /// The skills of interest. Empty for all.
    pub only: Vec<String>,
    /// Writes requests and descriptions.
    pub author: Option<Actor>,
}

/// What a run of trigger tests found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TriggerReport {
    /// The run's id.
    pub run: String,
    /// What the figures come from: `lexical`, `hybrid`, or a model's id.
    pub router: String,
    /// The embedding models of a hybrid router.
    pub embedders: Vec<String>,
    /// The requests that a hybrid router ranked by words alone, as its models cannot read their script.
    pub lexical_requests: usize,
    /// The agent whose listing a model was shown.
    pub host: Option<String>,
    /// How many skills the library has.
    pub library: usize,
    /// The figures before any repair.
    #[serde(flatten)]
    pub scores: Scores,
    /// What the descriptions alone suggest.
    pub conflicts: Vec<Conflict>,
    /// One for each group of confused skills.
    pub repairs: Vec<Repair>,
    /// The figures with the repairs that are kept, on all the requests, those practised on included.
    pub after: Option<Scores>,
    /// Every request, before any repair.
    pub outcomes: Vec<Outcome>,
    /// Calls and cost.
    #[serde(flatten)]
    pub tally: Tally,
}

impl TriggerReport {
    /// How many requests in 100 go as labelled, with the repairs that are kept.
    pub fn score(&self) -> Option<f64> {
        self.after.as_ref().unwrap_or(&self.scores).accuracy.map(|share| share * 100.0)
    }

    /// The first reason why a request or a repair could not be measured.
    pub fn fault(&self) -> Option<&str> {
        let repair = self.repairs.iter().find(|repair| repair.verdict == Verdict::Unmeasured);
        self.outcomes.iter().find_map(|outcome| outcome.fault.as_deref()).or(repair.map(|repair| &*repair.reason))
    }
}

/// The requests that the author wrote for one skill.
pub struct Written<'a> {
    /// The skill.
    pub entry: &'a Entry,
    /// The requests and the text of a trigger file that holds them, or why there are none.
    pub result: Result<(Vec<Case>, String), String>,
}

impl Survey {
    /// Has the author write `count` requests, and as many near misses, for the skill at each position.
    pub async fn write_requests(&self, positions: &[usize], count: u32) -> Result<Vec<Written<'_>>, Halt> {
        let Some(author) = self.author.as_ref().filter(|_| !positions.is_empty()) else { return Ok(Vec::new()) };
        let author = author.with_faults(Faults::Keep);
        author.recorder().tell(Event::Stage { label: "writing requests".into(), estimate: None });
        author.recorder().tell(Event::Remaining(positions.len()));
        let write = async |&position: &usize| {
            let entry = &self.entries[position];
            let neighbours: Vec<_> =
                self.router.neighbours(position).into_iter().map(|at| &self.entries[at].skill).collect();
            let cases = CallError::sort(requests::write(&author, &entry.skill, &neighbours, count).await)?;
            author.recorder().tell(Event::Step);
            let with_file = |cases: Vec<Case>| {
                let file = requests::to_file(entry.skill.name(), &cases);
                (cases, file)
            };
            Ok(Written { entry, result: cases.map(with_file) })
        };
        join_all(positions.iter().map(write)).await.into_iter().collect()
    }

    /// Measures the cases and, with `fix`, repairs what they show. No file is changed.
    pub async fn run(&self, recorder: &Recorder, cases: &[Case], fix: bool) -> Result<TriggerReport, Halt> {
        let author = self.author.as_ref().filter(|_| fix).map(|author| author.with_faults(Faults::Keep));
        let picker = if fix { self.picker.clone().keeping_faults() } else { self.picker.clone() };
        if matches!(picker, Picker::Model(_)) {
            recorder.tell(Event::Stage { label: "asking which skill fires".into(), estimate: None });
        }
        let mut outcomes = picker.measure("baseline", cases).await?;
        picker.check_harness(&outcomes).await?;
        let (mut repairs, mut after) = (Vec::new(), None);
        if let Some(author) = &author {
            let mut bench = Workbench { author, router: &self.router, picker, entries: self.entries.clone() };
            repairs = bench.repair(&outcomes, &self.only).await?;
            // The other skills' requests were there to be kept from theft, and would drown the figures asked for.
            outcomes.retain(|outcome| self.only.is_empty() || outcome.concerns(&self.only));
            if repairs.iter().any(|repair| repair.verdict.is_kept()) {
                let cases: Vec<Case> = outcomes.iter().map(|outcome| outcome.case.clone()).collect();
                after = Some(self.scores(&bench.picker.measure("repaired", &cases).await?));
            }
        }
        let mut conflicts = self.router.conflicts();
        conflicts
            .retain(|conflict| self.only.is_empty() || conflict.skills.iter().any(|name| self.only.contains(name)));
        let by_words = outcomes.iter().filter(|one| self.router.method(&one.case.query) == Method::Lexical).count();
        let (router, embedders, host) = match &self.picker {
            Picker::Model(chooser) => {
                (chooser.actor.model().id(), Vec::new(), chooser.host.map(|host| host.to_string()))
            }
            Picker::Router(router) if router.spaces.is_empty() => ("lexical", Vec::new(), None),
            Picker::Router(router) => ("hybrid", router.embedders(), None),
        };
        Ok(TriggerReport {
            run: recorder.run_id().into(),
            router: router.into(),
            lexical_requests: if embedders.is_empty() { 0 } else { by_words },
            embedders,
            host,
            library: self.entries.len(),
            scores: self.scores(&outcomes),
            conflicts,
            repairs,
            after,
            outcomes,
            tally: recorder.tally(),
        })
    }

    fn scores(&self, outcomes: &[Outcome]) -> Scores {
        let scores = Scores::of(outcomes);
        Scores { top5: scores.top5.filter(|_| matches!(self.picker, Picker::Router(_))), ..scores }
    }
}
