//! Rewrites the descriptions of confused skills together, and keeps what does better on held-out requests.

mod gate;
mod propose;

use std::collections::{BTreeMap, BTreeSet};

use dojo_course::{Course, Scenario, Side};
use dojo_skill::{Skill, edit};
use serde::{Deserialize, Serialize};

pub use self::gate::Verdict;
use self::gate::{Comparison, groups};
use self::propose::{Attempt, Brief};
use super::cases::{Case, Want};
use super::pick::Picker;
use super::profile::Entry;
use super::router::Router;
use super::score::Outcome;
use crate::Event;
use crate::calls::{Actor, CallError, Halt};
use crate::stats::Interval;

/// How many rewrites of one group are tried on the practice side.
pub const ROUNDS: u32 = 3;
/// How many of its own passages stand in for the requests of a neighbour that has none.
const STAND_INS: usize = 4;

/// What came of one group of confused skills.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repair {
    /// The group.
    pub skills: Vec<String>,
    /// Whether the changes are kept, and if not, why.
    pub verdict: Verdict,
    /// The verdict in words.
    pub reason: String,
    /// In points, on the held-out requests that concern the group.
    pub gain: Option<Interval>,
    /// How many those are.
    pub held_out: usize,
    /// The best rewrite, kept or not.
    pub changes: Vec<Change>,
}

impl Repair {
    /// The skills that were changed, or the whole group if none was.
    pub fn named(&self) -> Vec<&str> {
        match self.verdict.is_kept() {
            true => self.changes.iter().map(|change| change.skill.as_str()).collect(),
            false => self.skills.iter().map(String::as_str).collect(),
        }
    }
}

/// A new description.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    /// Whose it is.
    pub skill: String,
    /// The description that it replaces.
    pub old: String,
    /// The description.
    pub new: String,
}

/// A library under repair.
pub(super) struct Workbench<'a> {
    pub author: &'a Actor,
    /// Finds each skill's neighbours.
    pub router: &'a Router,
    pub picker: Picker,
    pub entries: Vec<Entry>,
}

/// A rewrite, and the library with it.
struct Candidate {
    changes: Vec<Change>,
    entries: Vec<Entry>,
    picker: Picker,
}

impl Workbench<'_> {
    /// Repairs each group of skills that `baseline` shows confused, or only those with a skill of `only`.
    pub async fn repair(&mut self, baseline: &[Outcome], only: &[String]) -> Result<Vec<Repair>, Halt> {
        let sides = split(baseline);
        let mut outcomes = baseline.to_vec();
        let practice = baseline.iter().filter(|outcome| sides[&outcome.case.query] == Side::Practice);
        let mut repairs = Vec::new();
        for group in groups(practice, only) {
            self.author
                .recorder()
                .tell(Event::Stage { label: format!("repairing {}", group.join(", ")), estimate: None });
            repairs.push(self.repair_group(group, &mut outcomes, &sides).await?);
        }
        Ok(repairs)
    }

    async fn repair_group(
        &mut self,
        skills: Vec<String>,
        outcomes: &mut [Outcome],
        sides: &Sides,
    ) -> Result<Repair, Halt> {
        let stage = format!("repair-{}", skills[0]);
        let members: Vec<usize> =
            (0..self.entries.len()).filter(|&at| skills.iter().any(|name| name == self.name(at))).collect();
        let nearby = members.iter().flat_map(|&member| self.router.neighbours(member));
        let neighbours: BTreeSet<usize> = nearby.filter(|at| !members.contains(at)).collect();
        let at_risk = outcomes.iter().filter(|outcome| self.is_at_risk(outcome, &skills, &neighbours)).cloned();
        let (practice, held_out): (Vec<_>, Vec<_>) = at_risk.partition(|one| sides[&one.case.query] == Side::Practice);
        let unchanged = |verdict, reason: String| {
            Ok(Repair { skills: skills.clone(), verdict, reason, gain: None, held_out: 0, changes: Vec::new() })
        };
        if !held_out.iter().any(|outcome| outcome.concerns(&skills) && outcome.is_right() == Some(false)) {
            return unchanged(
                Verdict::NoGain,
                "no held-out request goes wrong, so no gain could be shown; add more requests like those that do"
                    .into(),
            );
        }

        let guards = self.picker.measure(&format!("{stage}-guards"), &self.stand_ins(&neighbours, outcomes)).await?;
        let skills_at =
            |positions: &mut dyn Iterator<Item = &usize>| positions.map(|&at| &self.entries[at].skill).collect();
        let (members, neighbours) = (skills_at(&mut members.iter()), skills_at(&mut neighbours.iter()));
        let brief = Brief { members, neighbours, practice: &practice };
        let (candidate, practised) = match self.practise(&stage, &skills, &brief, &guards).await? {
            Ok(best) => best,
            Err((verdict, reason)) => return unchanged(verdict, reason),
        };

        let tested = candidate.picker.measure(&format!("{stage}-test"), &cases(&held_out)).await?;
        let comparison = Comparison::new(&held_out, &tested, &skills);
        let (verdict, reason) = comparison.verdict();
        if verdict.is_kept() {
            (self.entries, self.picker) = (candidate.entries, candidate.picker);
            let latest: BTreeMap<_, _> = practised.iter().chain(&tested).map(|new| (identity(new), new)).collect();
            for outcome in outcomes {
                *outcome = latest.get(&identity(outcome)).map_or_else(|| outcome.clone(), |&new| new.clone());
            }
        }
        let (gain, held_out) = (comparison.gain(), comparison.size());
        Ok(Repair { skills, verdict, reason, gain, held_out, changes: candidate.changes })
    }

    /// The rewrite that does best on the practice side and takes nothing, with its outcomes; or why there is none.
    async fn practise(
        &self,
        stage: &str,
        skills: &[String],
        brief: &Brief<'_>,
        guards: &[Outcome],
    ) -> Result<Result<(Candidate, Vec<Outcome>), (Verdict, String)>, Halt> {
        let before = [brief.practice, guards].concat();
        let mut attempts: Vec<Attempt> = Vec::new();
        let (mut best, mut best_net) = (Err((Verdict::NoGain, "no rewrite did better in practice".into())), 0);
        for round in 1..=ROUNDS {
            let stage = format!("{stage}-{round}");
            let changes = match CallError::sort(brief.propose(self.author, &stage, &attempts).await)? {
                Ok(changes) => changes,
                Err(fault) => return Ok(best.or(Err((Verdict::Unmeasured, fault)))),
            };
            let candidate = self.with(changes)?;
            let mut after = candidate.picker.measure(&stage, &cases(&before)).await?;
            let thefts = Comparison::new(&before, &after, skills);
            let failure = thefts.objection();
            attempts.push(Attempt::new(&candidate.changes, &after, skills));
            after.truncate(brief.practice.len());
            let net = Comparison::new(brief.practice, &after, skills).net();
            let is_perfect = attempts.last().is_some_and(Attempt::is_perfect);
            match failure {
                None if net > best_net => (best, best_net) = (Ok((candidate, after)), net),
                Some(objection) if best.is_err() => best = Err(objection),
                _ => {}
            }
            if is_perfect && best.is_ok() {
                break;
            }
        }
        Ok(best)
    }

    fn name(&self, position: usize) -> &str {
        self.entries[position].skill.name()
    }

    /// The built-in router costs nothing, so it is asked everything. A model is asked what lies near the group.
    fn is_at_risk(&self, outcome: &Outcome, skills: &[String], neighbours: &BTreeSet<usize>) -> bool {
        let is_near = outcome.case.want.subject().is_none_or(|name| neighbours.iter().any(|&at| self.name(at) == name));
        matches!(self.picker, Picker::Router(_)) || is_near || outcome.concerns(skills)
    }

    /// A neighbour with no labelled requests could be robbed unseen, so its own passages serve as its requests.
    fn stand_ins(&self, neighbours: &BTreeSet<usize>, outcomes: &[Outcome]) -> Vec<Case> {
        let is_labelled = |at: usize| outcomes.iter().any(|outcome| outcome.case.want.skill() == Some(self.name(at)));
        let profiles =
            neighbours.iter().filter(|&&at| !is_labelled(at)).filter_map(|&at| self.router.index.profile(at));
        let cases = profiles.flat_map(|profile| {
            let want = Want::Skill(profile.name);
            let passages = profile.passages.into_iter().take(STAND_INS);
            passages.map(move |query| Case { query, want: want.clone(), pinned: None, generated: false })
        });
        cases.collect()
    }

    fn with(&self, changes: Vec<Change>) -> Result<Candidate, Halt> {
        let mut entries = self.entries.clone();
        for Entry { skill, .. } in &mut entries {
            if let Some(change) = changes.iter().find(|change| change.skill == skill.name()) {
                *skill = change.apply(skill).map_err(Halt::Stopped)?;
            }
        }
        Ok(Candidate { changes, picker: self.picker.over(&entries)?, entries })
    }
}

impl Change {
    /// `skill` with the new description, and every other byte as it was.
    pub fn apply(&self, skill: &Skill) -> Result<Skill, String> {
        let text = edit::set_description(skill.text(), &self.new);
        Skill::from_text(text, skill.path().map(Into::into)).map_err(|error| format!("{}: {error}", self.skill))
    }
}

/// The side of each request.
type Sides = BTreeMap<String, Side>;

/// Splits as training does, with a level for each label. A request that is labelled twice is on one side.
fn split(outcomes: &[Outcome]) -> Sides {
    let mut cases: BTreeMap<&str, (&Want, Option<Side>)> = BTreeMap::new();
    for Outcome { case, .. } in outcomes {
        let (want, pinned) = cases.entry(&case.query).or_insert((&case.want, None));
        (*want, *pinned) = ((*want).min(&case.want), pinned.iter().copied().chain(case.pinned).min());
    }
    let labels = Vec::from_iter(cases.values().map(|(want, _)| *want).collect::<BTreeSet<_>>());
    let scenarios = cases.into_iter().map(|(query, (want, pinned))| {
        let level = labels.partition_point(|label| *label < want) as u32;
        Scenario { id: query.into(), trigger: query.into(), level, pinned, ..Scenario::default() }
    });
    dojo_course::split(&Course { scenarios: scenarios.collect(), ..Course::default() }, &Sides::new())
}

fn cases(outcomes: &[Outcome]) -> Vec<Case> {
    outcomes.iter().map(|outcome| outcome.case.clone()).collect()
}

fn identity(outcome: &Outcome) -> (String, Want) {
    (outcome.case.query.clone(), outcome.case.want.clone())
}
