//! Learning a skill: many rules are tried in the same rollouts, and each is credited with what it did.

mod author;
mod budget;
mod censor;
mod corrections;
mod credit;
mod design;
mod history;
mod lessons;
mod needs;
mod outcome;
mod pattern;
mod practice;
mod propose;
mod revise;
mod rule;
mod standing;
mod syllabus;
mod terms;

use dojo_course::Course;
use dojo_skill::edit;

pub use author::{Edit, Op, Proposal};
pub use budget::{Budget, MAX_SCENARIOS, MIN_ROLLOUTS, Money};
use censor::{Censor, plain_description};
pub use outcome::{CurvePoint, Learned, PracticeSummary, RuleReport, Stopped};
use practice::{Fit, Practice};
use propose::{AuthorRecord, Proposer};
pub use revise::Copied;
pub(crate) use revise::outdated;
use revise::revise;
pub use rule::Source;
use rule::{RuleSet, Rulebook};
use syllabus::Syllabus;

use crate::calls::{Actor, Faults, Halt};
use crate::evaluate::Cast;
use crate::{Event, stats};

/// From this score on there is nothing left that a test could show.
const CEILING: f64 = 97.0;

/// A course with only its practice scenarios. Learning is given this and nothing else.
pub struct PracticeSide(pub(crate) Course);

/// What practice sets out to do.
pub struct Goal<'a> {
    /// The skill's name.
    pub name: &'a str,
    /// The SKILL.md to improve.
    pub start: Option<&'a str>,
    /// Its rules that came from the course and may have changed there.
    pub outdated: &'a Copied,
    /// Stop once the score is expected to reach this.
    pub target: Option<f64>,
    /// Write no rules; only find those of `start` that can go.
    pub prune: bool,
    /// The agent plays every rollout in one context, so it still follows a rule that has been left out.
    pub agent_remembers: bool,
    /// What it may use.
    pub budget: Budget,
    /// The most calls to the author.
    pub author_calls: usize,
    /// The final test's scenarios and rollouts, for telling the user what lies ahead.
    pub test_size: (usize, usize),
}

/// Practises, and returns the best skill found.
pub async fn learn(side: &PracticeSide, goal: &Goal<'_>, cast: &Cast, author: &Actor) -> Result<Learned, Halt> {
    let (course, censor) = (&side.0, Censor::new(goal.name, &side.0));
    let syllabus = Syllabus::new(&course.scenarios);
    let base = goal.start.map_or_else(|| edit::blank(goal.name, &plain_description(course)), String::from);
    let (base, revised) = revise(base, goal.outdated, course, &censor);
    let practice = Practice::new(course, &syllabus, Rulebook::new(base, &syllabus), cast, goal);
    let proposer = Proposer {
        course,
        syllabus: &syllabus,
        author: author.with_faults(Faults::Keep),
        censor,
        calls_left: goal.author_calls,
        wants_description: goal.start.is_none(),
        agent_remembers: goal.agent_remembers,
        record: AuthorRecord::default(),
    };
    Learner { goal, practice, proposer, kept_back: 0, revised }.run().await
}

struct Learner<'a> {
    goal: &'a Goal<'a>,
    practice: Practice<'a>,
    proposer: Proposer<'a>,
    /// Rollouts that the rounds must leave for the user's corrections.
    kept_back: usize,
    /// Rules of the starting skill that were brought up to date before practice.
    revised: Copied,
}

impl Learner<'_> {
    async fn run(mut self) -> Result<Learned, Halt> {
        self.kept_back = self.correction_budget();
        let baseline = self.baseline().await?;
        let start = self.practice.book.start.clone();
        let mut fit = self.practice.fit(&start);
        let stopped = if self.has_no_room(baseline) { Stopped::NoRoom } else { self.rounds(&mut fit).await? };
        let mut best = if stopped == Stopped::NoRoom { start.clone() } else { self.finish(&mut fit).await? };
        self.kept_back = 0;
        let corrected = self.correct(&mut best, &mut fit).await?;
        let changed = best != start || !self.revised.is_empty();
        if !changed {
            self.demand_an_author()?;
        }
        let (practice, posterior) = (&self.practice, &fit.posterior);
        let (data, rollouts) = (practice.data(), practice.history.rollouts());
        Ok(Learned {
            skill: changed.then(|| practice.book.render(&best)),
            expected_gain: posterior.scores(&best).minus(&posterior.scores(&start)).interval(),
            rules: outcome::rule_reports(data, &practice.balance(posterior).standing(best), &self.revised),
            summary: PracticeSummary {
                rollouts,
                unscored: rollouts - practice.history.trials.len(),
                baseline,
                stopped,
                curve: practice.curve.clone(),
                never_passed: outcome::never_passed(data),
                corrected,
                revised: self.revised.len(),
            },
        })
    }

    /// Plays the starting point. If it looks flawless, plays more of it before believing that.
    async fn baseline(&mut self) -> Result<f64, Halt> {
        let (start, scenarios) = (self.practice.book.start.clone(), self.practice.syllabus.scenarios.len());
        let size = budget::baseline_size(self.total(), scenarios);
        self.announce();
        let first = self.practice.survey("baseline", &start, size).await?;
        let more = scenarios.min(4 * size).saturating_sub(size).min(self.left() / 2);
        if self.has_no_room(first) && more > 0 {
            self.practice.fit(&start);
            self.practice.survey("baseline-2", &start, more).await?;
        }
        let scores: Vec<f64> =
            self.practice.history.trials.iter().filter_map(|trial| trial.rollout.grade.score()).collect();
        let baseline = stats::mean(scores.iter().copied()).unwrap_or_default();
        if let (Some(spread), held_out @ 2..) = (stats::spread(&scores), self.goal.test_size.0) {
            let least = stats::margin(spread.max(15.0), held_out, stats::CONFIDENCE);
            self.tell(Event::Note(format!(
                "It starts at about {baseline:.0}. With {held_out} held-out scenarios, this course can show a gain of about {least:.0} points or more."
            )));
        }
        Ok(baseline)
    }

    async fn rounds(&mut self, fit: &mut Fit) -> Result<Stopped, Halt> {
        for round in 1.. {
            let (total, stage) = (self.total(), format!("round-{round}"));
            let available = self.left().saturating_sub(budget::finish_size(total));
            let rounds_left = (available as f64 / budget::round_size(total) as f64).round().max(1.0) as usize;
            if available < 4 {
                break;
            }
            self.announce();
            if !self.goal.prune {
                let calls =
                    (self.proposer.calls_left * 3 / 2).div_ceil(rounds_left).max(if round == 1 { 3 } else { 1 });
                self.propose(fit, &stage, calls).await?;
            }
            let unsettled = |state: &standing::RuleStanding| {
                state.open || (self.goal.prune && state.worth_it > 0.1 && state.worth_it < 0.9)
            };
            if !fit.standing.rules.iter().any(unsettled) {
                return Ok(Stopped::Plateau);
            }
            let observed = match self.goal.agent_remembers {
                true => self.practice.survey(&stage, &fit.standing.best, available / rounds_left).await?,
                false => self.practice.experiment(&stage, &fit.standing, available / rounds_left).await?,
            };
            *fit = self.practice.fit(&fit.standing.best);
            if let Some(stopped) = self.reason_to_stop(fit.standing.estimate, observed) {
                return Ok(stopped);
            }
        }
        Ok(Stopped::Budget)
    }

    async fn propose(&mut self, fit: &mut Fit, stage: &str, calls: usize) -> Result<(), Halt> {
        self.tell(Event::Stage { label: "writing rules".into(), estimate: Some(fit.standing.estimate) });
        let Practice { book, history, .. } = &mut self.practice;
        let known = (book.rules.len(), book.doubted.len());
        self.proposer.propose(book, history, &fit.standing, stage, calls).await?;
        if known != (book.rules.len(), book.doubted.len()) {
            self.practice.admit(fit);
        }
        Ok(())
    }

    fn reason_to_stop(&self, estimate: f64, observed: f64) -> Option<Stopped> {
        if self.goal.prune {
            return None;
        }
        // Variants leave good rules out on purpose, so the batch need only come near what is expected of the best.
        if estimate >= self.goal.target.unwrap_or(CEILING) && observed >= estimate - 15.0 {
            return Some(Stopped::Target);
        }
        let estimates: Vec<f64> = self.practice.curve.iter().map(|point| point.estimate).collect();
        budget::has_stalled(&estimates, self.goal.target.is_some()).then_some(Stopped::Plateau)
    }

    /// Plays finished files whole, since a sum of effects can miss what their rules do together, and picks one.
    async fn finish(&mut self, fit: &mut Fit) -> Result<RuleSet, Halt> {
        let size = budget::finish_size(self.total()).min(self.left());
        let sizes = if size >= 10 { vec![size / 2, size - size / 2] } else { vec![size] };
        self.tell(Event::Remaining(size + self.goal.test_size.1));
        for (number, size) in (1..).zip(sizes) {
            let whole = fit.standing.best.clone();
            if size == 0 || whole == self.practice.book.start {
                break;
            }
            self.practice.survey(&format!("finished-file-{number}"), &whole, size).await?;
            *fit = self.practice.fit(&whole);
        }
        let (practice, balance) = (&self.practice, self.practice.balance(&fit.posterior));
        let played = |variant: usize| practice.history.trials.iter().filter(|trial| trial.variant == variant).count();
        let measured =
            practice.history.variants.iter().enumerate().filter(|(variant, _)| *variant == 0 || played(*variant) >= 3);
        let valued =
            measured.map(|(variant, set)| (fit.posterior.measured(set, variant).mean() - balance.rent(set), set));
        Ok(valued.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(&practice.book.start, |(_, set)| set).clone())
    }

    /// Having learned nothing because the author never answered is a fault, and not a finding.
    fn demand_an_author(&self) -> Result<(), Halt> {
        let AuthorRecord { lost, fault: Some(fault), answered: 0, .. } = &self.proposer.record else { return Ok(()) };
        for (stage, subject) in lost {
            self.proposer.author.recorder().journal().forget_faults(stage, subject, 0)?;
        }
        Err(Halt::Paused(format!("no rule could be written: {fault}. Try again, or train with another --author")))
    }

    fn has_no_room(&self, baseline: f64) -> bool {
        !self.goal.prune && baseline >= self.goal.target.unwrap_or(CEILING).min(CEILING)
    }

    fn total(&self) -> usize {
        let spent = self.proposer.author.recorder().tally().cost.unwrap_or_default();
        self.goal.budget.total(self.practice.history.rollouts(), spent)
    }

    fn left(&self) -> usize {
        self.total().saturating_sub(self.practice.history.rollouts() + self.kept_back)
    }

    fn announce(&self) {
        self.tell(Event::Remaining(self.left() + self.goal.test_size.1));
    }

    fn tell(&self, event: Event) {
        self.proposer.author.recorder().tell(event);
    }
}
