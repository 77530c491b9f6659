//! Criteria that code could check, each tried on the stored transcripts.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use dojo_course::{Check, CheckKind, Course, Pattern};
use regex::Regex;
use serde_json::{Value, json};

use super::{Codable, Dispute, Judged, Record};
use crate::pattern::caseless;

static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    let below = "under|below|fewer than|less than|shorter than";
    let most = "at most|no more than|no longer than|within|up to|max(?:imum)?(?: of)?|not exceed";
    caseless(&format!(
        r"\b(?:(?<below>{below})|{most}|(?<least>at least)|(?:between )?(?<from>\d+)\s*(?:-|–|to|and))\s*(?<count>\d[\d,]*)\s+(?<unit>word|char|line)"
    ))
});
/// A length that follows one of these is not the whole reply's.
static PART: LazyLock<Regex> = LazyLock::new(|| {
    caseless(
        r"\b(each|every|per|all|first|subject|headline|title|paragraph|sentence|bullet|line|description|body|summar)",
    )
});
static PHRASE: LazyLock<Regex> = LazyLock::new(|| {
    let verb = "contain|include|mention|say|use";
    caseless(&format!(
        r#"\b(?:{verb})s? (?:the )?(?:exact )?(?:word |phrase |text |term )?["“'`](?<phrase>[^"”'`]{{2,80}})["”'`]"#
    ))
});
/// Several quotations are usually examples of a manner, and not words to look for.
static QUOTATION: LazyLock<Regex> = LazyLock::new(|| caseless(r#"(^|[\s(])["“'`]"#));
static JSON: LazyLock<Regex> =
    LazyLock::new(|| caseless(r"\b(is|be|returns?|outputs?) (only )?(valid|well-formed) JSON"));
static CALL: LazyLock<Regex> = LazyLock::new(|| caseless(r"\b(?:call|invoke|use)s? (?:the )?`?(?<tool>\w+)"));
static NEGATED: LazyLock<Regex> = LazyLock::new(|| caseless(r"(\bnot|n['’]t|\bnever) $"));

/// Those with the most verdicts first.
pub(super) fn find(record: &Record, disputes: &[Dispute]) -> Vec<Codable> {
    let offered: HashMap<&str, &Pattern> = disputes
        .iter()
        .filter_map(|dispute| Some((dispute.flip.criterion.as_str(), dispute.pattern.as_ref()?)))
        .collect();
    let mut uses: BTreeMap<&str, Vec<(&Judged, usize)>> = BTreeMap::new();
    for judged in &record.transcripts {
        judged.criteria().for_each(|(at, _, criterion)| uses.entry(criterion.trim()).or_default().push((judged, at)));
    }
    let codable = |(criterion, uses): (&str, Vec<(&Judged, usize)>)| {
        let (first, at) = uses[0];
        let assertion = recognise(criterion, |tool| offers(record.course, first, tool))
            .or_else(|| Some(json!({"type": "response_matches", "pattern": offered.get(criterion)?.as_str()})))?;
        let code = Check::new(kind_of(&assertion)?);
        let matches = |(judged, at): &&(&Judged, usize)| {
            code.evaluate(judged.transcript).is_some_and(|result| result.passed == judged.results()[*at].passed)
        };
        Some(Codable {
            criterion: criterion.into(),
            check: first.scenario.checks[at].description.clone(),
            scenario: first.scenario.id.clone(),
            assertion,
            verdicts: uses.len(),
            matches: uses.iter().filter(matches).count(),
        })
    };
    let mut found: Vec<Codable> = uses.into_iter().filter_map(codable).collect();
    found.sort_by_key(|codable| std::cmp::Reverse(codable.verdicts));
    found
}

fn offers(course: &Course, judged: &Judged, tool: &str) -> bool {
    course.world(judged.scenario).tools().iter().any(|offered| offered.name == tool)
}

fn kind_of(assertion: &Value) -> Option<CheckKind> {
    serde_json::from_value(json!({assertion["type"].as_str()?: assertion})).ok()
}

/// The assertion that an English criterion spells out, if it does.
fn recognise(criterion: &str, is_tool: impl Fn(&str) -> bool) -> Option<Value> {
    let negated = |found: &regex::Captures| NEGATED.is_match(&criterion[..found.get_match().start()]);
    let call = || {
        let found = CALL.captures_iter(criterion).find(|found| is_tool(&found["tool"]))?;
        Some(json!({"type": if negated(&found) { "api_not_called" } else { "api_called" }, "tool": &found["tool"]}))
    };
    let phrase = || {
        let found = PHRASE.captures(criterion).filter(|_| QUOTATION.find_iter(criterion).count() == 1)?;
        Some(match negated(&found) {
            true => json!({"type": "response_not_contains", "expected": [&found["phrase"]]}),
            false => json!({"type": "response_contains", "any_of": [&found["phrase"]]}),
        })
    };
    let json = || JSON.is_match(criterion).then(|| json!({"type": "response_json"}));
    length(criterion).or_else(call).or_else(phrase).or_else(json)
}

fn length(criterion: &str) -> Option<Value> {
    let found = LENGTH.captures(criterion).filter(|found| !PART.is_match(&criterion[..found.get_match().start()]))?;
    let rest = criterion[found.get_match().end()..].split_whitespace().take(2).collect::<Vec<_>>();
    if rest.iter().any(|word| word.starts_with("each") || *word == "per") {
        return None;
    }
    let count: usize = found["count"].replace(',', "").parse().ok()?;
    let unit = found["unit"].to_lowercase().replace("char", "character") + "s";
    let mut assertion = json!({"type": "response_length", "unit": unit});
    if let Some(from) = found.name("from") {
        assertion["min"] = from.as_str().parse::<usize>().ok()?.into();
    }
    let bound = if found.name("least").is_some() { "min" } else { "max" };
    assertion[bound] = count.checked_sub(usize::from(found.name("below").is_some()))?.into();
    Some(assertion)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assertion(criterion: &str) -> Option<Value> {
        recognise(criterion, |tool| tool == "refunds_create")
    }

    #[test]
    fn spells_out_what_a_criterion_asks_in_so_many_words() {
        let length = |unit, bounds: Value| {
            let mut expected = json!({"type": "response_length", "unit": unit});
            bounds.as_object().unwrap().iter().for_each(|(bound, count)| expected[bound] = count.clone());
            expected
        };
        for (criterion, expected) in [
            ("The email is under 150 words, and is scannable", length("words", json!({"max": 149}))),
            ("No more than 1,200 characters", length("characters", json!({"max": 1200}))),
            ("Is between 3 and 5 lines long", length("lines", json!({"min": 3, "max": 5}))),
            ("Has at least 40 words", length("words", json!({"min": 40}))),
            ("Includes the phrase \"5-10 days\"", json!({"type": "response_contains", "any_of": ["5-10 days"]})),
            ("Doesn't say 'sorry'", json!({"type": "response_not_contains", "expected": ["sorry"]})),
            ("The reply is valid JSON", json!({"type": "response_json"})),
            (
                "Uses tact, and never calls `refunds_create`",
                json!({"type": "api_not_called", "tool": "refunds_create"}),
            ),
        ] {
            assert!(kind_of(&expected).is_some(), "{expected}");
            assert_eq!(assertion(criterion), Some(expected), "{criterion}");
        }
    }

    #[test]
    fn leaves_alone_what_needs_judgement_or_is_about_a_part() {
        for criterion in [
            "Asks which format",
            "The subject line is under 50 characters",
            "Writes three emails of under 100 words each",
            "Speaks each trade's language: advisors use 'client reviews,' and brokers 'showings'",
            "Replies within 2 days",
            "Uses the customer's name and the company's",
            "Calls the customer by name",
        ] {
            assert_eq!(assertion(criterion), None, "{criterion}");
        }
    }
}
