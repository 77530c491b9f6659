//! The page of a test of skills.

use dojo_engine::regression::{SkillResult, Verdict};

use super::scores::{WITH, WITHOUT};
use crate::archive::Record;
use crate::archive::reports::TestReport;
use crate::render::report::board::{Arm, Board};
use crate::render::report::page::{Align, Block, Cell, Figure, Page, Table, scale};
use crate::render::running::testing;
use crate::render::terminal::count;

pub fn fill(page: &mut Page, record: &Record, report: &TestReport) -> anyhow::Result<()> {
    let (rollouts, suites) = (record.rollouts()?, record.suites()?);
    page.markdown = Some(testing::markdown(report));
    page.headline = headline(report);
    let cases: usize = report.skills.iter().map(|skill| skill.cases.len()).sum();
    page.figures.extend(record.info.headline.score.map(|score| {
        Figure::new("Score", format!("{score:.1}"), format!("the mean of {}", count(report.skills.len(), "skill")))
    }));
    page.figures.extend([Figure::new("Cases played", cases, "with and without the skill"), super::cost(&report.tally)]);
    if report.skills.iter().any(|skill| skill.verdict == Verdict::Regressed) {
        page.notes.push("If the change is meant, give the same command again with --accept.".into());
    }

    page.add(
        "Skills",
        "The gain is over no skill. The change is since the result that was last accepted.",
        [Block::Table(skills(report))],
    );
    let remarks = report.skills.iter().flat_map(|skill| {
        let remarks =
            testing::remarks(report, skill, true).into_iter().filter(|(label, _)| !["case", "failed"].contains(label));
        remarks.map(|(label, remark)| vec![remark.into(), Cell::from(&skill.skill), Cell::verdict(label)])
    });
    let columns = [("What", Align::Words), ("Skill", Align::Words), ("Kind", Align::Words)];
    page.add("Findings", "", [Block::Table(Table::new(&columns, remarks))]);

    let mut played: Vec<&SkillResult> = report.skills.iter().collect();
    played.sort_by_key(|skill| skill.verdict != Verdict::Regressed);
    page.add_grid(played.iter().filter_map(|SkillResult { skill, .. }| {
        let arms = [(WITHOUT, "without"), (WITH, "with")]
            .map(|(name, arm)| Arm::new(name, &rollouts, &format!("{skill}/{arm}")));
        Some(Board::new(skill, suites.get(skill)?, &arms))
    }));
    super::add_usage(page, &report.tally, &[("agent", report.model.as_ref()), ("judge", report.judge.as_ref())]);
    Ok(())
}

fn headline(report: &TestReport) -> String {
    let those = |wanted: &dyn Fn(&SkillResult) -> bool| match report
        .skills
        .iter()
        .filter(|it| wanted(it))
        .collect::<Vec<_>>()[..]
    {
        [] => None,
        [only] => Some(only.skill.clone()),
        ref several => Some(count(several.len(), "skill")),
    };
    let regressed = those(&|skill| skill.verdict == Verdict::Regressed).map(|names| format!("{names} got worse."));
    let unmeasured =
        those(&|skill| skill.verdict == Verdict::Unmeasured).map(|names| format!("{names} could not be measured."));
    let short = those(&|skill| report.misses_target(skill)).map(|names| format!("{names} missed the target."));
    let first =
        those(&|skill| skill.verdict != Verdict::Accepted).is_none().then(|| "This result is the new baseline.".into());
    regressed.or(unmeasured).or(short).or(first).unwrap_or_else(|| "No skill got worse.".into())
}

fn skills(report: &TestReport) -> Table {
    let scale = scale(report.skills.iter().filter_map(|skill| skill.gain));
    let row = |skill: &SkillResult| {
        let right = skill.triggers.iter().filter(|trigger| trigger.passed).count();
        let mut cells = vec![Cell::from(&skill.skill), Cell::verdict(skill.verdict.name()), Cell::score(skill.score)];
        cells.push(Cell::optional(skill.change, |change| format!("{change:+.1}")));
        cells.extend(Cell::effect(skill.gain, scale));
        cells.push(Cell::optional(skill.triggers.first(), |_| format!("{right} of {}", skill.triggers.len())));
        cells
    };
    let (words, number) = (Align::Words, Align::Number);
    let columns = [
        ("Skill", words),
        ("Result", words),
        ("Score", number),
        ("Change", number),
        ("", Align::Bar),
        ("Gain", number),
        ("90% interval", number),
        ("Triggers right", number),
    ];
    Table::new(&columns, report.skills.iter().map(row)).trimmed()
}
