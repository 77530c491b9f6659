//! What a run will cost, worked out before any call. The lengths of replies are guesses.

use dojo_course::{Check, Course, Kind, Scenario, User};
use dojo_model::{Model, Role, Usage};
use dojo_skill::estimate_tokens;

use crate::calls::{Actor, Tally};
use crate::evaluate::Cast;

const ANSWER_TOKENS: u64 = 600;
const TOOL_TURNS: u64 = 3;
const TOKENS_A_TOOL_TURN: u64 = 250;
const JUDGE_PROMPT_TOKENS: u64 = 300;
const TOKENS_A_VERDICT: u64 = 60;
const AUTHOR_CALL: (u64, u64) = (7_000, 900);

/// The models that a run would use.
#[derive(Clone, Copy)]
pub struct Payroll<'a> {
    /// The model under test.
    pub agent: &'a dyn Model,
    /// The judge, if one is needed.
    pub judge: Option<&'a dyn Model>,
    /// The simulated user, if one is needed.
    pub user: Option<&'a dyn Model>,
}

impl Cast {
    /// Its models.
    pub fn payroll(&self) -> Payroll<'_> {
        Payroll {
            agent: self.agent.model(),
            judge: self.judge.as_ref().map(Actor::model),
            user: self.user.as_ref().map(Actor::model),
        }
    }
}

/// Adds to `tally` the calls of `rollouts` rollouts spread evenly over the course, with a skill of this length.
pub fn add_rollouts(tally: &mut Tally, payroll: Payroll, course: &Course, rollouts: usize, skill_tokens: u64) {
    for (index, scenario) in course.scenarios.iter().enumerate().take(rollouts) {
        let calls = calls_of(payroll, course, scenario, skill_tokens);
        for _ in 0..(rollouts - index).div_ceil(course.scenarios.len()) {
            calls.iter().for_each(|(role, usage)| tally.add(*role, usage));
        }
    }
}

/// Adds calls to the author.
pub fn add_author_calls(tally: &mut Tally, author: &dyn Model, calls: usize) {
    (0..calls).for_each(|_| tally.add(Role::Author, &priced(author, AUTHOR_CALL.0, AUTHOR_CALL.1)));
}

/// Adds the call that checks the judge.
pub fn add_control(tally: &mut Tally, judge: &dyn Model) {
    tally.add(Role::Judge, &priced(judge, JUDGE_PROMPT_TOKENS, TOKENS_A_VERDICT));
}

fn calls_of(payroll: Payroll, course: &Course, scenario: &Scenario, skill_tokens: u64) -> Vec<(Role, Usage)> {
    let tokens = |text: &str| estimate_tokens(text) as u64;
    let tools = course.world(scenario).tools();
    let offered: u64 = tools.iter().map(|tool| tokens(&tool.description) + tokens(&tool.parameters.to_string())).sum();
    let tool_turns = if tools.is_empty() && scenario.kind != Kind::Code { 0 } else { TOOL_TURNS };
    let (messages, simulated) = match &scenario.user {
        Some(User::Scripted(turns)) => (1 + turns.len() as u64, false),
        Some(User::Simulated { max_turns, .. }) => (u64::from(*max_turns).min(3), true),
        None => (1, false),
    };
    let mut calls = Vec::new();
    let mut transcript = tokens(&course.system) + tokens(&scenario.opening());
    for turn in 0..tool_turns + messages {
        let output = if turn < tool_turns { TOKENS_A_TOOL_TURN } else { ANSWER_TOKENS };
        calls.push((Role::Agent, priced(payroll.agent, transcript + offered + skill_tokens, output)));
        transcript += output;
        if let Some(user) = payroll.user.filter(|_| simulated && turn >= tool_turns) {
            calls.push((Role::User, priced(user, transcript, TOKENS_A_VERDICT)));
        }
    }
    calls.extend(
        payroll.judge.and_then(|judge| verdicts(judge, scenario, transcript)).map(|usage| (Role::Judge, usage)),
    );
    calls
}

/// The call that judges a transcript of this many tokens, if the scenario has anything to judge.
pub(crate) fn verdicts(judge: &dyn Model, scenario: &Scenario, transcript: u64) -> Option<Usage> {
    let criteria: Vec<usize> = scenario.checks.iter().filter_map(Check::criterion).map(estimate_tokens).collect();
    let input = JUDGE_PROMPT_TOKENS + transcript + criteria.iter().sum::<usize>() as u64;
    (!criteria.is_empty()).then(|| priced(judge, input, TOKENS_A_VERDICT * criteria.len() as u64))
}

/// The usage of one call of this size, with its cost.
pub fn priced(model: &dyn Model, input: u64, output: u64) -> Usage {
    let usage = Usage { input, output, ..Usage::default() };
    Usage { cost: model.price(&usage), ..usage }
}
