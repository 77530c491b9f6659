//! Reads a description's sentences: which claim a kind of request, and which turn one away.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::terms::{Kind, terms};
use crate::pattern::caseless;

static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| caseless(r"\b(e\.g|i\.e|vs)\.\s|[.;!?]\s+|[。；！？]|\n\s*[-*\n]"));
static REFUSAL: LazyLock<Regex> = LazyLock::new(|| {
    caseless(concat!(
        r"\b(?:but )?(?:not (?:(?:intended|meant|suitable|suited|designed|to be used) )?(?:for|when)",
        r"|(?:do not|does not|don['’]t|doesn['’]t|never|should not(?: be)?) ",
        r"(?:used?|trigger(?:ed)?|invoked?|activated?|handle|cover|apply)(?: this)?(?: skill| it)?(?: (?:for|when|on|if|to))?",
        r"|skip(?: this)?(?: skill| it)? (?:for|when|if))\b|^(?:excludes|out of scope)\b",
        r"|不适用于?|不适合|不要?用于|请?勿用于|不处理|不负责|不包括|不涉及|不要?触发",
    ))
});
static POINTER: LazyLock<Regex> = LazyLock::new(|| {
    caseless(concat!(
        r"(?:\b(?:use|see|prefer|try|(?<contrast>distinct from|unlike))\s+(?:the\s+)?|(?:请使用|请用|改用|交给|使用)\s*)",
        r#"[`'"/]*(?<name>[a-z0-9][a-z0-9_-]*|[\w-]+)[`'"]*(?: skill)?(?<instead> instead)?"#,
    ))
});
static CONDITION: LazyLock<Regex> = LazyLock::new(|| caseless(r"^(?:(?:for|to|if|when)\s+|如果|如需|若)"));
static LEAD_IN: LazyLock<Regex> =
    LazyLock::new(|| caseless(r"^(?:this skill should be used|use(?: this skill)?) (?:when|whenever|for|to)\s+"));
static CLAUSE_END: LazyLock<Regex> = LazyLock::new(|| caseless(r",\s+(?:or |and )?|\s[—-]\s|: |[，：]"));
static ALTERNATIVE: LazyLock<Regex> = LazyLock::new(|| caseless(r",|\b(?:or|nor|such as)\b|[，、或等(（]"));
static QUOTED: LazyLock<Regex> = LazyLock::new(|| caseless(r#""([^"\n]{2,60})"|“([^”\n]{2,60})”|「([^」\n]{2,30})」"#));

/// A kind of request that a skill turns away.
#[derive(Debug, PartialEq)]
pub(super) struct Boundary {
    pub topic: String,
    /// The skill that it names in its place.
    pub heir: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Wording {
    pub claims: Vec<String>,
    pub boundaries: Vec<Boundary>,
}

impl Wording {
    /// `is_other` knows the names of the library's other skills.
    pub fn read(description: &str, is_other: &dyn Fn(&str) -> bool) -> Self {
        let mut wording = Self::default();
        for sentence in sentences(description) {
            if let Some(refusal) = REFUSAL.find(&sentence) {
                wording.claims.extend(Some(trim(&sentence[..refusal.start()])).filter(|claim| !claim.is_empty()));
                wording.boundaries.push(Boundary::read(&sentence[refusal.end()..], is_other));
            } else if redirects(&sentence, is_other) {
                let boundary = Boundary::read(&sentence, is_other);
                // "Not for slides; use deck-maker" is one boundary in two sentences.
                match wording.boundaries.last_mut().filter(|last| last.heir.is_none() && size(&boundary.topic) == 0) {
                    Some(last) => last.heir = boundary.heir,
                    None => wording.boundaries.push(boundary),
                }
            } else {
                wording.claims.push(sentence);
            }
        }
        wording
    }
}

impl Boundary {
    /// Reads a text that is known to turn requests away.
    pub fn read(text: &str, is_other: &dyn Fn(&str) -> bool) -> Self {
        let Some(pointer) = pointer(text, is_other) else { return Self { topic: trim(text), heir: None } };
        let (before, after) = (&text[..pointer.get_match().start()], &text[pointer.get_match().end()..]);
        let topic = match pointer.name("contrast") {
            Some(_) => after.strip_prefix(", which ").unwrap_or_default(),
            None if size(before) == 0 => after,
            None => before,
        };
        let heir = Some(&pointer["name"]).filter(|name| is_other(name)).map(String::from);
        Self { topic: trim(&CONDITION.replace(topic.trim(), "")), heir }
    }
}

fn pointer<'a>(text: &'a str, is_other: &dyn Fn(&str) -> bool) -> Option<regex::Captures<'a>> {
    // The skill pointed at may not be installed. "Instead of" compares, and points nowhere.
    let says_instead =
        |found: &regex::Captures| found.name("instead").is_some_and(|at| !text[at.end()..].starts_with(" of"));
    POINTER.captures_iter(text).find(|found| is_other(&found["name"]) || says_instead(found))
}

/// "Use pdf tools to merge files" points nowhere, even in a library with a skill named `pdf`.
fn redirects(sentence: &str, is_other: &dyn Fn(&str) -> bool) -> bool {
    pointer(sentence, is_other).is_some_and(|found| {
        let whole = found.get_match();
        let ends_sentence = size(&sentence[whole.end()..]) == 0;
        ends_sentence || CONDITION.is_match(sentence) || found.name("instead").or(found.name("contrast")).is_some()
    })
}

fn sentences(text: &str) -> Vec<String> {
    let ends = SENTENCE_END.captures_iter(text).filter(|end| end.get(1).is_none()).map(|end| end.get_match().end());
    let mut start = 0;
    let cut = |end| text[std::mem::replace(&mut start, end)..end].split_whitespace().collect::<Vec<_>>().join(" ");
    ends.chain([text.len()]).map(cut).filter(|sentence| sentence.contains(char::is_alphanumeric)).collect()
}

/// A claim's clauses, each long enough to mean something alone.
pub(super) fn clauses(claim: &str) -> Vec<String> {
    let mut clauses: Vec<String> = Vec::new();
    for piece in CLAUSE_END.split(&LEAD_IN.replace(claim, "")) {
        match clauses.last_mut().filter(|last| size(last) < 3) {
            Some(last) => *last += &format!(", {piece}"),
            None => clauses.push(piece.into()),
        }
    }
    if let [.., before, last] = &mut clauses[..]
        && size(last) < 3
    {
        *before += &format!(", {last}");
        clauses.pop();
    }
    clauses
}

/// For each alternative in "stamps, seals or filing", the stems and weights of its words that are not in `own`.
///
/// In "not for drafting contracts", said by a skill that reviews contracts, only "drafting" tells requests apart.
pub(super) fn telling_words(topic: &str, own: &HashSet<String>) -> Vec<Vec<(String, f32)>> {
    let telling = |alternative| {
        let words = terms(alternative).into_iter().filter(|term| term.is_word() && !own.contains(&term.stem));
        words.map(|term| (term.stem.clone(), term.weight())).collect::<Vec<_>>()
    };
    // Common words alone would rule out requests of every kind.
    ALTERNATIVE.split(topic).map(telling).filter(|words| words.iter().any(|(_, weight)| *weight > 0.5)).collect()
}

/// The phrases that a claim quotes, as in: use when the user says "ship it".
pub(super) fn quoted(claim: &str) -> impl Iterator<Item = &str> {
    let phrases = QUOTED.captures_iter(claim).filter_map(|found| found.iter().skip(1).flatten().next());
    phrases.map(|phrase| phrase.as_str()).filter(|phrase| phrase.contains(' ') || !phrase.is_ascii())
}

/// About how many words of substance `text` has.
pub(super) fn size(text: &str) -> usize {
    let terms = terms(text);
    let count = |kind| terms.iter().filter(|term| term.kind == kind).count();
    count(Kind::Word) + count(Kind::Character).div_ceil(2)
}

fn trim(text: &str) -> String {
    text.trim_matches(|c: char| c.is_whitespace() || ",.;:()->—→，。；：（）".contains(c)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(description: &str) -> Wording {
        Wording::read(description, &|name| ["deck-maker", "pdf"].contains(&name))
    }

    #[test]
    fn boundaries_are_read_in_their_usual_forms() {
        for boundary in [
            "Not for slides (use deck-maker).",
            "Do NOT use this skill for slides; use `deck-maker` instead.",
            "For slides, use the deck-maker skill.",
            "Use deck-maker instead for slides.",
            "Distinct from deck-maker, which slides.",
            "不适用于slides，请使用deck-maker。",
        ] {
            let wording = read(&format!("Writes reports, e.g. weekly ones. {boundary}"));
            assert_eq!(wording.claims, ["Writes reports, e.g. weekly ones."], "{boundary}");
            assert_eq!(wording.boundaries, [Boundary { topic: "slides".into(), heir: Some("deck-maker".into()) }]);
        }
    }

    #[test]
    fn a_refusal_in_mid_sentence_leaves_the_claim_before_it() {
        let wording = read("Use for reports, but not for slides");
        assert_eq!((&*wording.claims[0], &*wording.boundaries[0].topic), ("Use for reports", "slides"));
    }

    #[test]
    fn a_passing_mention_is_no_boundary() {
        for claim in ["Use pdf tools to merge files.", "Use after deck-maker has run.", "Use tabs instead of spaces."] {
            assert_eq!(read(claim).boundaries, [], "{claim}");
        }
    }

    #[test]
    fn short_clauses_join_their_neighbours() {
        let claim = "Use when tuning slow SQL queries, adding indexes, or reading a query plan, or joins";
        assert_eq!(clauses(claim), ["tuning slow SQL queries", "adding indexes, reading a query plan, joins"]);
    }
}
