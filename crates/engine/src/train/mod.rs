//! A whole training run: check the judge, practise, test once, decide, install.

mod exam;
mod ledger;
mod plan;
mod publish;
mod report;
mod sides;
#[cfg(test)]
mod tests;
mod verdict;

use dojo_course::Course;

pub use exam::{AFTER, BEFORE, Exam, NONE};
pub use ledger::{Ledger, LedgerError};
pub use plan::{Destination, Plan, Rates, StartingSkill};
use publish::Publisher;
pub use report::{Report, Roles, Withheld};
pub use sides::{Seen, Split};
use verdict::{Findings, Incumbent, Testing, decide};
pub use verdict::{NO_WORSE_MARGIN, Verdict};

use crate::calls::{Actor, Halt};
use crate::evaluate::Cast;
use crate::grade::check_judge;
use crate::learn::{Goal, Learned, learn, outdated};
use crate::stats::{self, Interval};

/// Everyone in a training run.
pub struct Crew {
    /// Those who play and grade in practice.
    pub cast: Cast,
    /// Writes rules.
    pub author: Actor,
    /// Grades the final test, where that is not the practice judge's job.
    pub test_judge: Option<Actor>,
}

/// Trains a skill. Run again on the same journal, it replays what is recorded and carries on.
pub async fn train(course: &Course, plan: &Plan, crew: &Crew) -> Result<Report, Halt> {
    let examiners = Cast { judge: crew.test_judge.clone().or_else(|| crew.cast.judge.clone()), ..crew.cast.clone() };
    let rates = Rates { practice: crew.cast.payroll(), test: examiners.payroll(), author: crew.author.model() };
    let budget = plan.budget(course, rates).map_err(Halt::Stopped)?;
    futures::future::try_join_all(crew.cast.judge.iter().chain(&crew.test_judge).map(check_judge)).await?;

    let start = plan.start.as_ref().map(|start| start.text.as_str());
    let test_size = (plan.split.test.len(), plan.test_rollouts());
    let author_calls = plan.author_calls(plan.rollouts);
    let Plan { target, prune, agent_remembers, .. } = *plan;
    let copied = plan.start.as_ref().filter(|_| !prune).map(|start| start.copied.clone()).unwrap_or_default();
    let (name, outdated) = (&plan.name, &outdated(&plan.name, course, copied));
    let goal = Goal { name, start, outdated, target, prune, agent_remembers, budget, author_calls, test_size };
    let learned = learn(&plan.split.practice_side(course), &goal, &crew.cast, &crew.author).await?;
    let mut report = untested(course, plan, crew, &learned);

    if let Some(skill) = &learned.skill {
        let publisher = Publisher::new(plan, course);
        publisher.keep(skill, &report)?;
        if !plan.split.test.is_empty() {
            let uses = Ledger::new(&plan.destination.project, course).count_test(&report.run);
            report.test_uses = uses.map_err(|error| Halt::Stopped(error.to_string()))?;
        }
        let exam = Exam::sit(&plan.split.exam(course), &examiners, start, skill, plan.trials).await?;
        enter(&mut report, exam, plan, learned.expected_gain);
        report.candidate = Some(publisher.keep(skill, &report)?);
        if report.withheld.is_none() {
            match publisher.install(skill, &report)? {
                Ok(path) => report.installed = Some(path),
                Err(withheld) => report.withheld = Some(withheld),
            }
        }
    }
    report.tally = crew.author.recorder().tally();
    Ok(report)
}

/// The report of a run that has practised and has tested nothing.
fn untested(course: &Course, plan: &Plan, crew: &Crew, learned: &Learned) -> Report {
    let id = |actor: &Actor| actor.model().id().to_owned();
    let (agent, judge) = (id(&crew.cast.agent), crew.cast.judge.as_ref().map(id));
    let test_judge = crew.test_judge.as_ref().map(id).or_else(|| judge.clone());
    let judged_itself = test_judge.as_ref() == Some(&agent);
    let (rules, dropped) = learned.rules.iter().cloned().partition(|rule| rule.kept);
    Report {
        run: crew.author.recorder().run_id().into(),
        course: course.id.clone(),
        name: plan.name.clone(),
        models: Roles { agent, judge, test_judge, author: id(&crew.author), judged_itself },
        verdict: Verdict::NoGain,
        baseline: learned.summary.baseline,
        score: learned.summary.baseline,
        gain: None,
        target: plan.target,
        candidate: None,
        installed: None,
        withheld: None,
        split: plan.split.clone(),
        left_out: course.scenarios.len() - plan.split.practice.len() - plan.split.test.len(),
        rules,
        dropped,
        tally: crew.author.recorder().tally(),
        practice: learned.summary.clone(),
        test: None,
        test_uses: 0,
        scenarios_needed: None,
        start: plan.start.as_ref().map(|start| start.text.clone()),
        skill: learned.skill.clone(),
    }
}

/// Enters the final test, and what follows from it, in the report.
fn enter(report: &mut Report, exam: Exam, plan: &Plan, gain_in_practice: Interval) {
    let gain = exam.gain().expect("the test has scenarios, and all were scored");
    let testing = match (plan.self_assessed, plan.split.test.is_empty()) {
        (true, _) => Testing::SelfAssessed,
        (false, true) => Testing::InSample,
        (false, false) => Testing::HeldOut,
    };
    let incumbent = match &plan.start {
        None => Incumbent::Nothing,
        Some(start) if start.self_assessed => Incumbent::SelfAssessed,
        Some(_) => Incumbent::Skill,
    };
    let (pruned, corrected) = (plan.prune, report.practice.follows_the_user());
    let (verdict, earned) = decide(Findings { testing, incumbent, pruned, corrected, gain, gain_in_practice });
    let to_show = gain.mean + if pruned || corrected { NO_WORSE_MARGIN } else { 0.0 };
    let spread = exam.spread().filter(|_| verdict == Verdict::Unproven && to_show > 0.0);
    report.scenarios_needed = spread.map(|spread| stats::scenarios_to_show(to_show, spread));
    report.withheld =
        if exam.regressed.is_empty() { (!earned).then_some(Withheld::Verdict) } else { Some(Withheld::Regression) };
    (report.verdict, report.gain) = (verdict, Some(gain));
    (report.baseline, report.score) = (exam.before.score.unwrap_or_default(), exam.after.score.unwrap_or_default());
    report.test = Some(exam);
}
