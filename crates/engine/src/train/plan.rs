//! A training run's options, resolved and checked before the first call.

use std::collections::BTreeMap;
use std::path::PathBuf;

use dojo_course::Course;
use dojo_model::Model;
use dojo_skill::{MAX_LINES, MAX_TOKENS, Start, edit, estimate_tokens};
use serde::{Deserialize, Serialize};

use super::sides::{Split, holds_out};
use crate::calls::{Tally, unknown_price};
use crate::estimate::{Payroll, add_author_calls, add_control, add_rollouts};
use crate::learn::{Budget, Copied, MIN_ROLLOUTS, Money, Source};

/// The tokens that a run is expected to add to its skill.
const EXPECTED_GROWTH: u64 = 900;

/// All that decides a training run, apart from the course, the seed and the models.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    /// The skill's name.
    pub name: String,
    /// The sides.
    pub split: Split,
    /// What the user had before.
    pub start: Option<StartingSkill>,
    /// Practice rollouts.
    pub rollouts: usize,
    /// A lower limit on the author's calls than the rollouts would set.
    #[serde(default)]
    pub max_author_calls: Option<usize>,
    /// The final test's rollouts for each scenario and arm.
    pub trials: u32,
    /// The score to stop at.
    pub target: Option<f64>,
    /// US dollars.
    pub max_cost: Option<f64>,
    /// Only shorten the starting skill.
    pub prune: bool,
    /// One agent plays several roles, so the result is no independent measurement.
    pub self_assessed: bool,
    /// The agent plays every rollout in one context.
    #[serde(default)]
    pub agent_remembers: bool,
    /// Where the result goes.
    pub destination: Destination,
}

/// The skill that a run starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StartingSkill {
    /// Its SKILL.md.
    pub text: String,
    /// Where it and its other files are.
    pub folder: PathBuf,
    /// The scenarios that it and its forebears were learned from.
    pub learned_from: BTreeMap<String, String>,
    /// Whether it is the unedited result of a self-assessed run.
    pub self_assessed: bool,
    /// Its lessons and examples from the course, as far as its evidence tells.
    #[serde(default)]
    pub copied: Copied,
}

/// Where a run's skill goes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Destination {
    /// The user's project.
    pub project: PathBuf,
    /// The name of the agent's model as a folder.
    pub slug: String,
    /// Whether it installs for Claude.
    pub claude: bool,
    /// Change the starting skill where it lies, since the user named it.
    pub in_place: bool,
}

/// The models of a training run, for pricing it.
#[derive(Clone, Copy)]
pub struct Rates<'a> {
    /// In practice.
    pub practice: Payroll<'a>,
    /// In the final test.
    pub test: Payroll<'a>,
    /// The author.
    pub author: &'a dyn Model,
}

impl From<Start> for StartingSkill {
    fn from(Start { text, folder, evidence }: Start) -> Self {
        let evidence = evidence.unwrap_or_default();
        let self_assessed = evidence.verdict == super::Verdict::SelfAssessed.name() && evidence.describes(&text);
        let copied = evidence.rules.into_iter().filter_map(|rule| {
            Some((
                rule.text,
                [Source::Lesson, Source::Example].into_iter().find(|source| source.name() == rule.source)?,
            ))
        });
        Self { text, folder, learned_from: evidence.learned_from, self_assessed, copied: copied.collect() }
    }
}

impl Plan {
    /// The most calls that the author gets in a practice of this many rollouts.
    pub(super) fn author_calls(&self, rollouts: usize) -> usize {
        (rollouts * 15 / 200).max(2).min(self.max_author_calls.unwrap_or(usize::MAX))
    }

    /// Says what is wrong with the plan, and what to do about it.
    pub fn check(&self, course: &Course) -> Result<(), String> {
        let start = self.start.as_ref().map(|start| (&start.text, start.folder.display()));
        if self.split.practice.is_empty() {
            return Err(format!("no scenario of `{}` is left to practise on. Drop --level, or unpin some", course.id));
        }
        if self.split.test.is_empty() && holds_out(course) {
            return Err(format!(
                "no scenario of `{}` is left to test on: each is for practice, or was used to learn the current skill. \
                 Drop --level, or add fresh ones with `dojo generate --extend {0}`",
                course.id
            ));
        }
        if self.rollouts < MIN_ROLLOUTS {
            return Err(format!(
                "nothing can be learned from {} rollouts. Give --rollouts {MIN_ROLLOUTS} or more",
                self.rollouts
            ));
        }
        match start {
            None if self.prune => Err("--prune needs a skill to shorten. Name it with --skill PATH".into()),
            Some((text, folder)) if self.prune && edit::rules(text).is_empty() => {
                Err(format!("{folder} has no rules to prune"))
            }
            Some((text, folder))
                if !self.prune && (estimate_tokens(text) > MAX_TOKENS || text.lines().count() > MAX_LINES) =>
            {
                Err(format!(
                    "{folder} is over {MAX_TOKENS} tokens or {MAX_LINES} lines, so no rule could be added. Shorten it with --prune first"
                ))
            }
            _ => Ok(()),
        }
    }

    /// The most that the run is expected to use.
    pub fn estimate(&self, course: &Course, rates: Rates) -> Tally {
        let rollouts = self
            .budget(course, rates)
            .map_or(self.rollouts, |budget| budget.money.map_or(self.rollouts, |money| money.expected_rollouts));
        let mut tally = Tally::default();
        self.add_test(&mut tally, course, rates);
        self.add_practice(&mut tally, course, rates, rollouts);
        tally
    }

    /// What practice may use. Refuses a limit on cost that cannot be kept, or that leaves too little to learn from.
    pub fn budget(&self, course: &Course, rates: Rates) -> Result<Budget, String> {
        let Some(limit) = self.max_cost else { return Ok(Budget { rollouts: self.rollouts, money: None }) };
        let models = [
            Some(rates.practice.agent),
            rates.practice.judge,
            rates.practice.user,
            rates.test.judge,
            Some(rates.author),
        ];
        if let Some(model) = models.into_iter().flatten().find(|model| model.price(&Default::default()).is_none()) {
            return Err(unknown_price(model));
        }
        let (mut test, mut practice) = (Tally::default(), Tally::default());
        self.add_test(&mut test, course, rates);
        self.add_practice(&mut practice, course, rates, self.rollouts);
        let (test, each) = (test.cost.unwrap_or_default(), practice.cost.unwrap_or_default() / self.rollouts as f64);
        if each <= 0.0 {
            return Ok(Budget { rollouts: self.rollouts, money: None });
        }
        let least = test + each * self.rollouts.min(3 * MIN_ROLLOUTS) as f64;
        if limit < least {
            return Err(format!(
                "--max-cost {limit} is too small to learn anything: the final test and the least useful practice would cost \
                 about ${least:.2}. Raise it, or choose cheaper models"
            ));
        }
        let expected_rollouts = (((limit - test) / each).round() as usize).min(self.rollouts);
        Ok(Budget { rollouts: self.rollouts, money: Some(Money { limit, expected_rollouts, test: test / each }) })
    }

    /// The final test's rollouts: the candidate, the starting point, and no skill where that is something else.
    pub fn test_rollouts(&self) -> usize {
        let scenarios = if self.split.test.is_empty() { &self.split.practice } else { &self.split.test };
        scenarios.len() * self.trials as usize * (2 + usize::from(self.start.is_some()))
    }

    fn skill_tokens(&self) -> u64 {
        self.start.as_ref().map_or(0, |start| estimate_tokens(&start.text) as u64)
            + if self.prune { 0 } else { EXPECTED_GROWTH }
    }

    fn add_test(&self, tally: &mut Tally, course: &Course, rates: Rates) {
        add_rollouts(tally, rates.test, &self.split.exam(course), self.test_rollouts(), self.skill_tokens() * 2 / 3);
        rates.test.judge.into_iter().for_each(|judge| add_control(tally, judge));
    }

    fn add_practice(&self, tally: &mut Tally, course: &Course, rates: Rates, rollouts: usize) {
        add_rollouts(tally, rates.practice, &self.split.practice_side(course).0, rollouts, self.skill_tokens());
        if !self.prune {
            add_author_calls(tally, rates.author, self.author_calls(rollouts));
        }
    }
}
