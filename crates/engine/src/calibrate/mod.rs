//! Checking a run's judge: against itself, another judge, or the user's labels.

mod agreement;
mod codable;
mod judged;
mod labels;
mod report;
mod reword;

use std::collections::BTreeMap;

use dojo_course::{Check, CheckResult, Course, Pattern};
use dojo_model::{Model, Role};
use dojo_skill::estimate_tokens;

pub use agreement::Agreement;
pub use judged::{Judged, sample};
pub use labels::{LabelError, Labels};
pub use report::{Codable, Disagreement, Flip, Opinion, Report, Rival};

use crate::Event;
use crate::calls::{Actor, Halt, Recorder, Tally};
use crate::episode::Attempt;
use crate::estimate::{self, add_author_calls, add_control};
use crate::grade::{Grade, check_judge, grade};

/// Moves each new reading past every trial of the run, so that it does not get the first verdict's seed.
const TRIAL_STRIDE: u32 = 1 << 16;

/// The stored verdicts that are to be checked.
pub struct Record<'a> {
    /// The id of the run that they come from.
    pub run: &'a str,
    /// The id of the judge that gave them.
    pub judge: &'a str,
    /// The course as the run had it.
    pub course: &'a Course,
    /// The transcripts.
    pub transcripts: Vec<Judged<'a>>,
}

/// What the verdicts are checked against.
pub enum Reference<'a> {
    /// New readings by a judge.
    Judge(Reader<'a>),
    /// The user's labels, against which another judge can be tried as well.
    Labels(&'a Labels, Option<Reader<'a>>),
}

/// A judge that reads stored transcripts.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The judge.
    pub judge: &'a Actor,
    /// How often it reads each.
    pub trials: u32,
}

/// Two opinions on one check of one transcript.
struct Pair<'a> {
    judged: &'a Judged<'a>,
    check: &'a Check,
    /// That of the judge under test.
    verdict: CheckResult,
    reference: CheckResult,
}

/// What a [`Reader`] made of the transcripts.
#[derive(Default)]
struct Readings<'a> {
    /// For each reading, one result for each check of the scenario.
    given: Vec<(&'a Judged<'a>, Vec<CheckResult>)>,
    faults: Vec<String>,
}

impl Record<'_> {
    /// What it is expected to use, if a judge reads each transcript so many times and one verdict in ten flips.
    pub fn estimate(&self, reader: Option<(&dyn Model, u32)>, author: Option<&dyn Model>) -> Tally {
        let mut tally = Tally::default();
        if let Some((judge, trials)) = reader {
            add_control(&mut tally, judge);
            for judged in &self.transcripts {
                let tokens = estimate_tokens(&serde_json::to_string(judged.transcript).unwrap_or_default()) as u64;
                let call = estimate::verdicts(judge, judged.scenario, tokens).unwrap_or_default();
                (0..trials).for_each(|_| tally.add(Role::Judge, &call));
            }
        }
        let verdicts: usize = self.transcripts.iter().map(|judged| judged.criteria().count()).sum();
        author
            .into_iter()
            .for_each(|author| add_author_calls(&mut tally, author, verdicts.div_ceil(10 * reword::BATCH)));
        tally
    }
}

/// Measures the agreement, and has `author` reword the criteria on which it fails.
pub async fn calibrate(
    record: &Record<'_>,
    reference: Reference<'_>,
    recorder: &Recorder,
    author: Option<&Actor>,
) -> Result<Report, Halt> {
    let (reader, labels) = match reference {
        Reference::Judge(reader) => (Some(reader), None),
        Reference::Labels(labels, reader) => (reader, Some(labels)),
    };
    let readings = match reader {
        Some(reader) => reader.read(record).await?,
        None => Readings::default(),
    };
    let new = readings.given.iter().map(|(judged, results)| (*judged, results.as_slice()));
    let reader = reader.map(|reader| reader.judge.model().id().to_owned());
    let (pairs, against, rival) = match labels {
        Some(labels) => {
            let stored = record.transcripts.iter().map(|judged| (judged, judged.results()));
            let rival = reader.map(|judge| Rival { judge, agreement: Agreement::of(&labelled(new, labels)) });
            (labelled(stored, labels), None, rival)
        }
        None => (
            new.flat_map(|(judged, results)| judged.pairs(judged.results(), |at| results.get(at))).collect(),
            reader,
            None,
        ),
    };

    let mut disputes = disputes(&pairs);
    let unworded = match author {
        Some(author) => reword::reword(record.course, &mut disputes, author, labels.is_some()).await,
        None => None,
    };
    Ok(Report {
        run: recorder.run_id().into(),
        checked: record.run.into(),
        course: record.course.id.clone(),
        judge: record.judge.into(),
        against,
        transcripts: record.transcripts.len(),
        agreement: Agreement::of(&pairs),
        rival,
        codable: codable::find(record, &disputes),
        flips: disputes.into_iter().map(|dispute| dispute.flip).collect(),
        unworded,
        unscored: readings.faults.len(),
        fault: readings.faults.into_iter().next(),
        tally: recorder.tally(),
    })
}

impl Reader<'_> {
    async fn read<'a>(self, record: &'a Record<'a>) -> Result<Readings<'a>, Halt> {
        check_judge(self.judge).await?;
        let recorder = self.judge.recorder();
        recorder.tell(Event::Remaining(record.transcripts.len() * self.trials as usize));
        let label = format!("judging {} transcripts again", record.transcripts.len());
        recorder.tell(Event::Stage { label, estimate: None });
        let one = async |(judged, reading): (&'a Judged<'a>, u32)| {
            let (stage, trial) = (judged.rollout.stage.as_str(), judged.rollout.trial + reading * TRIAL_STRIDE);
            let attempt = Attempt { stage, scenario: judged.scenario, skill: None, trial };
            let grade = grade(record.course, attempt, judged.transcript, Some(self.judge)).await?;
            Ok::<_, Halt>((judged, grade))
        };
        let due = record.transcripts.iter().flat_map(|judged| (1..=self.trials).map(move |reading| (judged, reading)));
        let grades = recorder.fan_out(due.map(one)).await?;
        let mut readings = Readings::default();
        for (judged, grade) in grades {
            match grade {
                Grade::Scored { checks, .. } => readings.given.push((judged, checks)),
                Grade::Unscored { fault } => readings.faults.push(fault),
            }
        }
        Ok(readings)
    }
}

fn labelled<'a, 'r>(
    verdicts: impl Iterator<Item = (&'a Judged<'a>, &'r [CheckResult])>,
    labels: &Labels,
) -> Vec<Pair<'a>> {
    verdicts.flat_map(|(judged, results)| judged.pairs(results, |at| labels.get(judged, at))).collect()
}

/// A criterion on which the two opinions differed.
struct Dispute<'a> {
    flip: Flip,
    /// The first pair that differed.
    example: &'a Pair<'a>,
    /// What the author would match in the reply instead.
    pattern: Option<Pattern>,
}

/// The most flipped first.
fn disputes<'a>(pairs: &'a [Pair<'a>]) -> Vec<Dispute<'a>> {
    let mut by_criterion: BTreeMap<Option<&str>, Vec<&Pair>> = BTreeMap::new();
    pairs.iter().for_each(|pair| by_criterion.entry(pair.check.criterion().map(str::trim)).or_default().push(pair));
    let dispute = |(criterion, pairs): (Option<&str>, Vec<&'a Pair>)| {
        let differing: Vec<&Pair> =
            pairs.iter().copied().filter(|pair| pair.verdict.passed != pair.reference.passed).collect();
        let example = *differing.first()?;
        let flip = Flip {
            criterion: criterion?.into(),
            check: example.check.description.clone(),
            verdicts: pairs.len(),
            flipped: differing.len(),
            wording: None,
            cases: differing.into_iter().map(Disagreement::of).collect(),
        };
        Some(Dispute { flip, example, pattern: None })
    };
    let mut disputes: Vec<Dispute> = by_criterion.into_iter().filter_map(dispute).collect();
    disputes.sort_by(|Dispute { flip: a, .. }, Dispute { flip: b, .. }| {
        (b.flipped, a.verdicts, &a.criterion).cmp(&(a.flipped, b.verdicts, &b.criterion))
    });
    disputes
}
