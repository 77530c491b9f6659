//! Testing a skill on its own cases, against the last result that was accepted.

mod baseline;
mod noise;
mod result;
mod suite;

use std::collections::BTreeMap;
use std::path::PathBuf;

use dojo_course::Scenario;
use serde::{Deserialize, Serialize};

pub use baseline::Baselines;
pub use result::{CaseResult, SkillResult, TriggerResult, Verdict};
pub use suite::Suite;

use crate::Event;
use crate::calls::Halt;
use crate::evaluate::{Cast, Rollout, attempts};
use crate::route;
use crate::scorecard::{ScenarioScore, Scorecard};
use crate::stats::{CONFIDENCE, mean};
use baseline::{Accepted, Sample};

/// The further trials that a suspected regression gets before it is believed.
const CONFIRMING_TRIALS: u32 = 6;

/// A file of cases or of results that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct TestError {
    path: PathBuf,
    cause: String,
}

impl TestError {
    fn new(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self { path: path.into(), cause: cause.to_string() }
    }
}

/// How to test.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Options {
    /// Rollouts for each case, with the skill and again without it.
    pub trials: u32,
    /// Play even a skill that has not changed.
    pub force: bool,
    /// Make this result the accepted one, whatever it is.
    pub accept: bool,
}

/// Tests one skill, and brings `baselines` up to date for the caller to save. `cast` is needed if the suite has cases;
/// `routed` holds the outcomes of its trigger cases.
pub async fn test(
    suite: &Suite,
    cast: Option<&Cast>,
    routed: &[route::Outcome],
    baselines: &mut Baselines,
    options: Options,
) -> Result<SkillResult, Halt> {
    let is_first = baselines.is_empty();
    let mut result = SkillResult {
        skill: suite.skill.name().into(),
        verdict: if is_first || options.accept { Verdict::Accepted } else { Verdict::Passed },
        score: None,
        without: None,
        gain: None,
        change: None,
        accepted_model: None,
        cases: Vec::new(),
        triggers: routed.iter().map(|outcome| baselines.trigger_result(outcome, options.accept)).collect(),
    };
    let mut measured = None;
    if let Some(cast) = cast.filter(|_| !suite.course.scenarios.is_empty()) {
        let model = cast.agent.model().id();
        let accepted = baselines.nearest(model);
        if baselines.lets_skip(suite, cast.payroll(), options) {
            (result.verdict, result.score) = (Verdict::Skipped, accepted.and_then(|accepted| accepted.last_score));
        } else {
            let cases = play(suite, cast, accepted.filter(|_| !options.accept), options.trials, &mut result).await?;
            let (run, last_passed) = (cast.agent.recorder().run_id().into(), suite.state(cast.payroll()));
            measured = Some(Accepted { model: model.into(), run, last_passed, last_score: result.score, cases });
        }
    }
    if result.triggers.iter().any(|trigger| trigger.regressed) {
        result.verdict = Verdict::Regressed;
    }
    baselines.update(result.verdict, measured, routed);
    Ok(result)
}

/// Plays both arms, fills in `result`, and returns the scores with the skill.
async fn play(
    suite: &Suite,
    cast: &Cast,
    accepted: Option<&Accepted>,
    trials: u32,
    result: &mut SkillResult,
) -> Result<BTreeMap<String, Sample>, Halt> {
    let (course, scenarios, text) = (&suite.course, &suite.course.scenarios, Some(suite.skill.text()));
    let [with_stage, without_stage] = ["with", "without"].map(|arm| format!("{}/{arm}", result.skill));
    let both =
        [attempts(&with_stage, scenarios, text, trials), attempts(&without_stage, scenarios, None, trials)].concat();
    let mut with = cast.evaluate(course, &both).await?;
    let without = with.split_off(both.len() / 2);

    if noise::compare(&samples(scenarios, &with), accepted).is_suspect() {
        cast.agent.recorder().tell(Event::Note(format!("{} may have got worse; playing more trials", result.skill)));
        let mut more = attempts(&with_stage, scenarios, text, trials + CONFIRMING_TRIALS);
        more.retain(|attempt| attempt.trial >= trials);
        with.extend(cast.evaluate(course, &more).await?);
    }
    let now = samples(scenarios, &with);
    let comparison = noise::compare(&now, accepted);
    let (card, bare) = (Scorecard::new(scenarios, &with), Scorecard::new(scenarios, &without));
    let case = |((scenario, ours), theirs): ((&Scenario, &ScenarioScore), &ScenarioScore)| {
        let is_idle = |check: &String| {
            [ours, theirs].iter().all(|arm| arm.scored > 0 && arm.failed.iter().all(|failed| failed.check != *check))
        };
        CaseResult {
            id: scenario.id.clone(),
            score: ours.score,
            without: theirs.score,
            accepted: accepted.and_then(|accepted| mean(accepted.scores(&scenario.id, &now[&scenario.id])?.to_vec())),
            regressed: comparison.regressed.contains(&scenario.id),
            failed: ours.failed.clone(),
            passes_either_way: scenario.checks.iter().map(|check| check.description.clone()).filter(is_idle).collect(),
            fault: ours.fault.clone().or_else(|| theirs.fault.clone()),
        }
    };
    result.cases = scenarios.iter().zip(&card.scenarios).zip(&bare.scenarios).map(case).collect();
    (result.score, result.without, result.gain) = (card.score, bare.score, card.gain_over(&bare, CONFIDENCE));
    (result.change, result.accepted_model) = (comparison.change, accepted.map(|accepted| accepted.model.clone()));
    if card.unscored == 0 && !comparison.regressed.is_empty() {
        result.verdict = Verdict::Regressed;
    } else if card.unscored + bare.unscored > 0 {
        result.verdict = Verdict::Unmeasured;
        result.cases.iter_mut().for_each(|case| case.regressed = false);
    } else if comparison.change.is_none() {
        result.verdict = Verdict::Accepted;
    } else if comparison.is_improvement() {
        result.verdict = Verdict::Improved;
    }
    Ok(now)
}

fn samples(scenarios: &[Scenario], rollouts: &[Rollout]) -> BTreeMap<String, Sample> {
    let empty =
        |scenario: &Scenario| (scenario.id.clone(), Sample { case: suite::fingerprint(scenario), scores: Vec::new() });
    let mut samples: BTreeMap<_, _> = scenarios.iter().map(empty).collect();
    for rollout in rollouts {
        samples.entry(rollout.scenario.clone()).and_modify(|sample| sample.scores.extend(rollout.grade.score()));
    }
    samples
}
