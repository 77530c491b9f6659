//! Warnings about a course that runs, but may not measure what its author meant.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::draft::Draft;
use super::{Reading, reference};
use crate::check::{PASS_MARK, score};
use crate::finding::{Finding, excerpt};
use crate::scenario::{Reference, Side};
use crate::similarity::{is_unspaced, scenario_clusters};
use crate::split::{MIN_SCENARIOS_TO_HOLD_OUT, TEST_SHARE};

/// With fewer held-out scenarios, the interval around a gain is too wide for any but a large one.
const ENOUGH_TO_TEST: f64 = 10.0;

pub(super) fn on_scenarios(reading: &Reading) -> Vec<Finding> {
    let drafts: Vec<&Draft> = reading.drafts.iter().filter(|draft| draft.whole).collect();
    let of_one = |draft: &&Draft| {
        let criteria = draft.scenario.checks.iter().zip(&draft.check_places);
        let vague = criteria.filter_map(|(check, place)| {
            let criterion = excerpt(check.criterion().filter(|criterion| is_vague(criterion))?);
            let message =
                format!("a judge cannot apply \"{criterion}\" the same way twice; say what the answer must do");
            Some(place.warning("vague-criterion", message))
        });
        vague.chain(passed_by_silence(draft, reading)).collect::<Vec<_>>()
    };
    let mut findings: Vec<Finding> = drafts.par_iter().flat_map_iter(of_one).collect();
    let clusters = scenario_clusters(drafts.iter().map(|draft| &draft.scenario));
    for (index, first) in clusters.into_iter().enumerate().filter(|(index, first)| index != first) {
        let (draft, twin) = (drafts[index], drafts[first]);
        let pins = draft.scenario.pinned.zip(twin.scenario.pinned);
        let consequence = match pins {
            Some((own, other)) if own != other => "they are pinned to different sides, so the test is flattered",
            _ => "they stay on one side of the split, and prove no more than one would",
        };
        let (id, other, place) = (&draft.scenario.id, &twin.scenario.id, &twin.place);
        let message =
            format!("`{id}` is nearly the same as `{other}` at {place}; {consequence}. Vary one, or remove it");
        findings.push(draft.place.warning("near-duplicate", message));
    }
    findings
}

fn passed_by_silence(draft: &Draft, reading: &Reading) -> Option<Finding> {
    let scenario = &draft.scenario;
    if !reading.manifest.has_all_its_checks() || scenario.checks.iter().all(|check| check.criterion().is_some()) {
        return None;
    }
    let silence = reference::play(scenario, &Reference::default(), &reading.toolbox).ok()?;
    let score = score(&scenario.checks, &reference::results(&scenario.checks, &silence, false));
    let advice = "add a check on what it must do or say, or mark one `required`";
    let message = || {
        format!("an agent that does nothing and gives an empty reply scores {score:.0} on `{}`; {advice}", scenario.id)
    };
    (score >= PASS_MARK).then(|| draft.place.warning("empty-reply-passes", message()))
}

/// Whether a criterion has only praise and filler, and nothing that a judge could look for.
fn is_vague(criterion: &str) -> bool {
    const EMPTY_WORDS: &str = "a an the it its this is are be was should must has have and or of to with in overall very \
        enough agent model response reply answer output result text good great nice fine ok okay well better best high \
        quality correct correctly right proper properly appropriate appropriately helpful useful reasonable acceptable \
        adequate satisfactory excellent decent clear accurate makes sense looks seems sounds works does job done written \
        handles handled responds answers everything things expected as";
    let mut words = criterion.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_empty = |word: &str| EMPTY_WORDS.split(' ').any(|empty| empty.eq_ignore_ascii_case(word));
    criterion.len() < 200 && !criterion.contains(is_unspaced) && words.all(is_empty)
}

pub(super) fn on_size(reading: &Reading) -> Vec<Finding> {
    let Reading { manifest, drafts, .. } = reading;
    let (place, size) = (&manifest.place, drafts.len());
    let pinned = |side| drafts.iter().filter(|draft| draft.scenario.pinned == side).count() as f64;
    let held_out = (pinned(Some(Side::Test)) + pinned(None) * TEST_SHARE).round();
    let mut findings = Vec::new();
    if size < MIN_SCENARIOS_TO_HOLD_OUT {
        let needed = MIN_SCENARIOS_TO_HOLD_OUT;
        let message = format!(
            "too small to prove a gain: it takes {needed} scenarios to hold any out, and this course has {size}"
        );
        findings.push(place.warning("too-small", message));
    } else if held_out < ENOUGH_TO_TEST {
        let message = format!("about {held_out} scenarios are held out, so only a large gain can be proved; add more");
        findings.push(place.note("few-test-scenarios", message));
    }

    let levels = drafts.iter().map(|draft| draft.scenario.level).collect::<BTreeSet<_>>().len();
    for (key, real, unit) in [("levels", levels, 1), ("scenario_count", size, 1), ("scenarios_per_level", size, levels)]
    {
        let declared = manifest.node.get(key).and_then(|node| node.text()?.parse::<usize>().ok());
        if let Some(declared) = declared.filter(|declared| declared.saturating_mul(unit) != real) {
            let message = format!("`{key}` is {declared}, but the course has {size} scenarios over {levels} level(s)");
            findings.push(place.at(manifest.node.line_of(key)).note("wrong-count", message));
        }
    }
    findings
}
