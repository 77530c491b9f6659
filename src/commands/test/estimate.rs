//! `dojo test --dry-run`.

use dojo_engine::calls::Tally;
use dojo_engine::estimate::{Payroll, add_control, add_rollouts};
use dojo_engine::evaluate::{needs_judge, needs_user};
use dojo_engine::regression::Options;
use dojo_skill::estimate_tokens;

use super::subjects::Subject;
use crate::casting::Troupe;

/// The calls for the skills that would not be skipped, if none needs further trials to confirm a regression.
pub fn estimate(subjects: &[Subject], troupe: Option<&Troupe>, options: Options) -> Tally {
    let (mut tally, mut judge) = (Tally::default(), None);
    let Some(all) = troupe.map(Troupe::payroll) else { return tally };
    for Subject { suite, baselines, .. } in subjects {
        let scenarios = &suite.course.scenarios;
        let payroll = Payroll {
            judge: all.judge.filter(|_| needs_judge(scenarios)),
            user: all.user.filter(|_| needs_user(scenarios)),
            ..all
        };
        if baselines.lets_skip(suite, payroll, options) {
            continue;
        }
        judge = judge.or(payroll.judge);
        for tokens in [estimate_tokens(suite.skill.text()) as u64, 0] {
            add_rollouts(&mut tally, payroll, &suite.course, scenarios.len() * options.trials as usize, tokens);
        }
    }
    if let Some(judge) = judge {
        add_control(&mut tally, judge);
    }
    tally
}
