//! The page of a run of trigger tests.

use std::cmp::Reverse;
use std::collections::HashMap;

use dojo_engine::route::cases::Want;
use dojo_engine::route::repair::Repair;
use dojo_engine::route::{Conflict, ConflictKind, Outcome, Scores, SkillScore, TriggerReport};

use crate::render::report::page::{Align, Block, Cell, Figure, Page, Table, Tone};
use crate::render::terminal::count;

/// The most skills in the matrix.
const MATRIX: usize = 24;
const NONE: &str = "(none)";

pub fn fill(page: &mut Page, report: &TriggerReport) {
    let mut worst_first: Vec<&SkillScore> = report.scores.skills.iter().collect();
    worst_first.sort_by_key(|score| Reverse(score.wanted - score.hits + score.false_fires));
    open(page, report);
    page.add("Repairs", "", report.repairs.iter().flat_map(repair));
    let scope = if worst_first.len() > MATRIX {
        format!(" These are the {MATRIX} skills with the most mistakes.")
    } else {
        String::new()
    };
    let note = format!("Each row is the skill that should fire, and each column the skill that did.{scope}");
    page.add("Confusion matrix", &note, matrix(&report.scores, &worst_first, &report.outcomes).map(Block::Matrix));
    page.add("Requests", "Mistakes come first.", [Block::Table(requests(&report.outcomes))]);
    let note = "Precision is how often a skill was right when it fired, and recall how often it fired when it should.";
    page.add("Skills", note, [Block::Table(skills(&worst_first))]);
    page.add("Likely conflicts", "From the descriptions alone.", [Block::Table(conflicts(&report.conflicts))]);
    super::add_usage(page, &report.tally, &[("agent", Some(&report.router))]);
}

fn open(page: &mut Page, report: &TriggerReport) {
    let scores = &report.scores;
    let percent = |share| Cell::percent(Some(share)).text;
    page.headline = match (scores.accuracy, report.after.as_ref().and_then(|after| after.accuracy)) {
        (Some(before), Some(after)) => {
            format!("After repair, {} of requests go as labelled, up from {}.", percent(after), percent(before))
        }
        (Some(share), None) => format!("{} of {} go as labelled.", percent(share), count(scores.scored, "request")),
        (None, _) if report.outcomes.is_empty() => {
            format!("The descriptions show {}.", count(report.conflicts.len(), "likely conflict"))
        }
        (None, _) => "Nothing could be measured.".into(),
    };
    let figures = [
        ("Top 1", scores.top1, "the right skill ranks first"),
        ("Top 5", scores.top5, "it is among the first five"),
        ("Fired", scores.fired, "of those that want a skill"),
        ("Held back", scores.abstained, "of those that want none"),
    ];
    page.figures
        .extend(figures.into_iter().filter_map(|(label, share, note)| Some(Figure::new(label, percent(share?), note))));
    page.figures.extend((report.tally.calls.total() > 0).then(|| super::cost(&report.tally)));
    if report.outcomes.is_empty() {
        page.notes.push("No skill has labelled requests. To measure, add --queries FILE or --generate.".into());
    }
    if report.after.is_some() {
        page.notes
            .push("The score after repair includes the requests practised on. All else here is from before it.".into());
    }
    let written = report.outcomes.iter().filter(|outcome| outcome.case.generated).count();
    page.notes.extend((written > 0).then(|| format!("{written} of the requests are model-labelled.")));
    page.notes.extend(report.fault().map(|fault| format!("Not everything could be measured: {fault}")));
}

fn matrix(scores: &Scores, worst_first: &[&SkillScore], outcomes: &[Outcome]) -> Option<Table> {
    let mut axis: Vec<&str> = worst_first.iter().take(MATRIX).map(|score| score.skill.as_str()).collect();
    axis.sort_unstable();
    axis.push(NONE);
    let mut counts: HashMap<(&str, &str), usize> = HashMap::new();
    counts.extend(scores.skills.iter().map(|score| ((&*score.skill, &*score.skill), score.hits)));
    for cell in &scores.confusions {
        counts.insert((cell.expected.as_deref().unwrap_or(NONE), cell.selected.as_deref().unwrap_or(NONE)), cell.count);
    }
    let rightly_quiet = |it: &&Outcome| it.is_right() == Some(true) && it.selected.is_none();
    counts.insert((NONE, NONE), outcomes.iter().filter(rightly_quiet).count());
    let row = |&wanted: &&str| {
        let cell = |&fired: &&str| {
            let count = counts.get(&(wanted, fired)).filter(|count| **count > 0);
            Cell::optional(count, usize::to_string).tone(if wanted == fired { Tone::Good } else { Tone::Bad })
        };
        [Cell::from(wanted)].into_iter().chain(axis.iter().map(cell)).collect()
    };
    let columns: Vec<_> =
        [("", Align::Words)].into_iter().chain(axis.iter().map(|&skill| (skill, Align::Number))).collect();
    (scores.scored > 0).then(|| Table::new(&columns, axis.iter().map(row)))
}

fn requests(outcomes: &[Outcome]) -> Table {
    let mut mistakes_first: Vec<&Outcome> = outcomes.iter().collect();
    mistakes_first.sort_by_key(|outcome| outcome.is_right());
    let row = |outcome: &Outcome| {
        let wanted = match &outcome.case.want {
            Want::Skill(skill) => Cell::from(skill),
            Want::Not(skill) => Cell::from(format!("not {skill}")),
            Want::Nothing => NONE.into(),
        };
        let fired = Cell::from(outcome.selected.as_deref().unwrap_or(NONE));
        let (fired, result) = match outcome.is_right() {
            Some(true) => (fired, Cell::from("right").tone(Tone::Quiet)),
            Some(false) => (fired, Cell::from("wrong").tone(Tone::Bad)),
            None => (Cell::default(), Cell::verdict("unmeasured")),
        };
        vec![Cell::from(&outcome.case.query).note(outcome.fault.as_deref().unwrap_or_default()), wanted, fired, result]
    };
    Table::new(
        &["Request", "Wanted", "Fired", "Result"].map(|title| (title, Align::Words)),
        mistakes_first.into_iter().map(row),
    )
}

fn skills(skills: &[&SkillScore]) -> Table {
    let row = |it: &&SkillScore| {
        let [wanted, false_fires] = [it.wanted, it.false_fires].map(|number| number.to_string().into());
        vec![Cell::from(&it.skill), Cell::percent(it.precision), Cell::percent(it.recall), wanted, false_fires]
    };
    let number = Align::Number;
    let columns = [
        ("Skill", Align::Words),
        ("Precision", number),
        ("Recall", number),
        ("Requests", number),
        ("False fires", number),
    ];
    Table::new(&columns, skills.iter().map(row))
}

fn conflicts(conflicts: &[Conflict]) -> Table {
    let row = |conflict: &Conflict| {
        let what = match conflict.kind {
            ConflictKind::CatchAll => format!("{} claims requests of every kind", conflict.skills.concat()),
            ConflictKind::Shadow => conflict.skills.join(" may hide the deeper "),
            ConflictKind::Overlap => conflict.skills.join(" overlaps with "),
        };
        vec![what.into(), Cell::from(conflict.words.join(", ")).tone(Tone::Quiet)]
    };
    Table::new(&[("Conflict", Align::Words), ("In the words", Align::Words)], conflicts.iter().map(row))
}

fn repair(repair: &Repair) -> Vec<Block> {
    let result = Cell::from(if repair.verdict.is_kept() { "repaired" } else { "left as it was" });
    let row = vec![
        Cell::from(repair.named().join(", ")).note(&repair.reason),
        result,
        Cell::gain(repair.gain),
        Cell::range(repair.gain),
    ];
    let columns = [
        ("Skills", Align::Words),
        ("Result", Align::Words),
        ("Held-out gain", Align::Number),
        ("90% interval", Align::Number),
    ];
    let kept = repair.changes.iter().filter(|_| repair.verdict.is_kept());
    let diffs = kept.flat_map(|change| [Block::Heading(change.skill.clone()), Block::diff(&change.old, &change.new)]);
    [Block::Table(Table::new(&columns, [row]).trimmed())].into_iter().chain(diffs).collect()
}
