//! The page of a training run.

use dojo_engine::learn::{CurvePoint, RuleReport, Source, Stopped};
use dojo_engine::train::{AFTER, BEFORE, NONE, Report, Verdict};

use super::scores::{self, Entrant, WITH, WITHOUT};
use crate::archive::Record;
use crate::render::report::board::{Arm, Board};
use crate::render::report::chart::{Axis, Chart, Point, tidy};
use crate::render::report::page::{Align, Block, Cell, Figure, Page, Table, Tone, scale};
use crate::render::terminal::count;
use crate::render::training::{advice, whereabouts};

pub fn fill(page: &mut Page, record: &Record, report: &Report) -> anyhow::Result<()> {
    let (course, rollouts) = (record.course()?, record.rollouts()?);
    let [before, after] = if report.start.is_some() { ["Old skill", "New skill"] } else { [WITHOUT, WITH] };
    let tested =
        [(before, BEFORE), (after, AFTER), (WITHOUT, NONE)].map(|(name, stage)| Arm::new(name, &rollouts, stage));
    let is_baseline = |stage: &str| stage.starts_with("baseline");
    let practised = [
        Arm::of_stages(before, &rollouts, is_baseline),
        Arm::of_stages("With rules on trial", &rollouts, |stage| {
            !is_baseline(stage) && ![BEFORE, AFTER, NONE].contains(&stage)
        }),
    ];

    open(page, report);
    add_curve(page, report);
    add_rules(page, report);
    page.add_grid([Board::new("Final test", &course, &tested), Board::new("Practice", &course, &practised)]);
    if let Some(skill) = &report.skill {
        let blocks = match &report.start {
            Some(start) => vec![Block::diff(start, skill), Block::folded("The whole file", Block::Text(skill.clone()))],
            None => vec![Block::diff("", skill)],
        };
        page.add("Skill", "What the run changed in SKILL.md. This is the file that was tested, byte for byte.", blocks);
    }
    if let Some(test) = &report.test {
        let cards = [Some(&test.before), Some(&test.after), test.none.as_ref()];
        let entrants =
            tested.iter().zip(cards).filter_map(|(arm, card)| Some(Entrant::new(arm, &report.models.agent, card?)));
        let entrants: Vec<Entrant> = entrants.collect();
        page.add("Final test", "", scores::tables(&entrants, 90));
        scores::add_value(page, &entrants);
    }
    let models = &report.models;
    if models.test_judge != models.judge {
        page.notes.extend(models.test_judge.iter().map(|judge| format!("The final test was judged by {judge}.")));
    }
    let roles = [("agent", Some(&models.agent)), ("judge", models.judge.as_ref()), ("author", Some(&models.author))];
    super::add_usage(page, &report.tally, &roles);
    Ok(())
}

fn open(page: &mut Page, report: &Report) {
    let (from, to) = (format!("{:.0}", report.baseline), format!("{:.0}", report.score));
    page.headline = match report.verdict {
        _ if report.test.is_none() => format!("No change improved on the starting score of {from}."),
        Verdict::Proven => format!("The skill raised the score from {from} to {to}."),
        Verdict::NoWorse if report.practice.follows_the_user() => {
            format!("The corrected skill does as well: {to}, against {from}.")
        }
        Verdict::NoWorse => format!("A shorter skill does as well: {to}, against {from}."),
        Verdict::Unproven => format!("The score went from {from} to {to}, which could be luck."),
        Verdict::InSample => format!("The score went from {from} to {to}, on the scenarios it practised."),
        Verdict::SelfAssessed => format!("The score went from {from} to {to}, by the agent's own marking."),
        Verdict::NoGain => format!("The skill did not help: {to}, against {from} before."),
    };
    page.notes = advice(report);
    match report.test.as_ref().zip(report.gain) {
        Some((test, gain)) => {
            let kind = if report.split.test.is_empty() { "practised scenario" } else { "held-out scenario" };
            let change = format!("{:.1} → {:.1}", report.baseline, report.score);
            page.figures.push(Figure::new("Score", change, count(test.after.scenarios.len(), kind)));
            page.figures.push(scores::gain("Gain", gain));
            page.figures.extend(test.gain_over_none.map(|gain| scores::gain("Over no skill", gain)));
            page.figures.extend(scores::reliability(&[&test.before, &test.after]));
            page.notes.extend(test.worse.first().map(|(id, change)| match test.worse.len() {
                1 => format!("One scenario got worse: {id} ({change:+.0})."),
                several => format!("{several} scenarios got worse, most of all {id} ({change:+.0})."),
            }));
        }
        None => page.figures.push(Figure::new("Score", format!("{:.1}", report.baseline), "in practice")),
    }
    page.figures.push(super::cost(&report.tally));
    page.notes.extend(whereabouts(report).lines().map(Into::into));
}

fn add_curve(page: &mut Page, report: &Report) {
    let practice = &report.practice;
    if practice.curve.len() < 2 {
        return;
    }
    let point = |point: &CurvePoint, score: f64| Point {
        x: point.rollouts as f64,
        score,
        tip: format!("{}: {score:.1}", point.stage.replace('-', " ")),
        ..Point::default()
    };
    let mut chart =
        Chart::new("Score against rollouts", Axis::linear("Practice rollouts", practice.rollouts as f64, 1.0, tidy));
    chart.line("Best skill so far, estimated", practice.curve.iter().map(|it| point(it, it.estimate)));
    chart
        .dots("Mean of the batch", practice.curve.iter().map(|it| Point { is_hollow: true, ..point(it, it.observed) }));
    if report.test.is_some() {
        chart.mark(format!("Final test: {:.0}", report.score), report.score);
    }
    let rows = practice.curve.iter().map(|it| {
        let scores = [it.observed, it.estimate].map(|score| Cell::score(Some(score)));
        [it.stage.replace('-', " ").into(), it.rollouts.to_string().into()].into_iter().chain(scores).collect()
    });
    let number = Align::Number;
    let columns =
        [("Batch", Align::Words), ("Rollouts so far", number), ("Its mean", number), ("Best skill, estimated", number)];
    let stopped = match practice.stopped {
        Stopped::NoRoom => "there was no room to improve",
        Stopped::Target if report.target.is_none() => "little was left to gain",
        Stopped::Target => "it reached the target",
        Stopped::Plateau => "nothing more helped",
        Stopped::Budget => "its budget was spent",
    };
    let note = format!(
        "Each batch tries variants of the skill. Practice ended after {}, as {stopped}.",
        count(practice.rollouts, "rollout")
    );
    page.add(
        "Learning curve",
        &note,
        [Block::Chart(chart), Block::folded("The figures", Block::Table(Table::new(&columns, rows)))],
    );
}

fn add_rules(page: &mut Page, report: &Report) {
    let row = |rule: &RuleReport, scale| {
        let source = match rule.source {
            Source::Existing => "already in the skill",
            Source::Author => "from the author",
            Source::Lesson => "from a lesson in the course",
            Source::Check => "from a check's wording",
            Source::Example => "a worked example",
        };
        let [bar, number, range] = Cell::effect(rule.effect, scale);
        let number = if rule.effect.is_some() { number } else { Cell::from("unknown").tone(Tone::Quiet) };
        let about = format!("{source}, {}", count(rule.rollouts, "rollout"));
        vec![Cell::from(&rule.text).note(about), bar, number, range]
    };
    let columns =
        [("Rule", Align::Words), ("", Align::Bar), ("Effect", Align::Number), ("90% interval", Align::Number)];
    let table = |rules: &[RuleReport]| {
        let scale = scale(rules.iter().filter_map(|rule| rule.effect));
        Block::Table(Table::new(&columns, rules.iter().map(|rule| row(rule, scale))))
    };
    let dropped = Block::folded(format!("{} left out", count(report.dropped.len(), "rule")), table(&report.dropped));
    page.add(
        "Rules",
        "The points that each rule adds to the finished skill, estimated in practice. Rules that cover for each other each add little.",
        [table(&report.rules), dropped],
    );
}
