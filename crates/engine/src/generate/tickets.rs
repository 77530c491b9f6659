//! A ticket export as lines of text with no people in them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};
use serde_json::{Map, Value};

use super::ask::spread;
use crate::mask::{Masker, is_common};
use crate::pattern::caseless;
use crate::prompt::abridge;

/// Characters of one field that are shown.
const TICKET_FIELD: usize = 500;
/// Records that are masked and kept. No request has room for more.
const TICKETS: usize = 200;
/// Words in the name of a column that holds people.
const PEOPLE: [&str; 14] = [
    "name",
    "sender",
    "recipient",
    "requester",
    "submitter",
    "reporter",
    "assign",
    "agent",
    "author",
    "customer",
    "contact",
    "owner",
    "from",
    "姓名",
];
/// Words in the name of a column that holds nothing but a personal detail.
const PRIVATE: [&str; 16] = [
    "password", "cvv", "mail", "phone", "mobile", "address", "birth", "dob", "postcode", "zip", "ssn", "passport",
    "iban", "电话", "地址", "邮箱",
];
/// Words in the name of a column that holds prose, whatever else it is called: `email_body`, `customer_message`.
const PROSE: [&str; 6] = ["subject", "body", "text", "message", "comment", "note"];

/// Names that are also ordinary words, and so are masked only with a capital.
const ALSO_WORDS: &str = "april art bill black brown chase day dawn drew gray green grey hope june king lane long mark \
    max may page park pat price ray rob rose short small sue white will young";

/// The name of a column that surely holds a person, as `product_name` and `contact_reason` do not.
static WRITER: LazyLock<Regex> = LazyLock::new(|| {
    let who = "requester|submitter|reporter|customer|contact|author|sender|from";
    caseless(&format!("^(?:{who})?[ ._-]?(?:(?:first|last|full|given|sur)?[ _-]?name)?$"))
});

/// A column's name, and one value in it.
type Field = (String, String);

fn among(words: &[&str], key: &str) -> bool {
    words.iter().any(|word| key.to_lowercase().contains(word))
}

fn is_private((key, text): &Field) -> bool {
    among(&PRIVATE, key) && !among(&PROSE, key) && text.split_whitespace().count() <= 12
}

fn is_person((key, text): &Field) -> bool {
    among(&PEOPLE, key) && !among(&PROSE, key) && text.split_whitespace().count() <= 5 && text.chars().count() < 60
}

/// The person in a field such as `Ana Ruiz` or `Ana Ruiz <ana@example.com>`.
fn name_in(field: &Field) -> Option<&str> {
    let name = field.1.split('<').next()?.trim().trim_matches('"');
    (is_person(field) && !name.contains('@')).then_some(name)
}

/// A record's own people and numbers as its text may spell them: in any case, and with any separators.
fn own_details(fields: &[Field]) -> Vec<(Regex, &'static str)> {
    let names = fields.iter().filter(|(key, _)| WRITER.is_match(key)).filter_map(name_in);
    let is_word = |word: &str| is_common(word) || ALSO_WORDS.split(' ').any(|other| other.eq_ignore_ascii_case(word));
    let words = names.flat_map(|name| name.split([' ', ','])).filter(|word| word.len() > 2 && !is_word(word));
    let words: Vec<String> = words.take(TICKETS).map(regex::escape).collect();
    let numbers = fields.iter().filter(|field| is_private(field) && !field.1.contains(char::is_alphabetic));
    let numbers = numbers.filter_map(|(_, text)| {
        let digits: Vec<String> = text.chars().filter(char::is_ascii_digit).map(String::from).collect();
        // The last nine, since a country's code or a leading zero comes and goes.
        (digits.len() >= 7).then(|| digits[digits.len().saturating_sub(9)..].join("[ ./()-]{0,2}"))
    });
    let numbers: Vec<String> = numbers.take(TICKETS).collect();
    let forms = [(r"\b", words, "[name]"), (r"\b[0-9]*", numbers, "[number]")];
    let forms = forms.into_iter().filter(|(_, spellings, _)| !spellings.is_empty());
    forms
        .map(|(start, all, placeholder)| (caseless(&format!(r"{start}(?:{})\b", all.join("|"))), placeholder))
        .collect()
}

/// An evenly spread sample of the records, a line each.
pub(super) fn masked(records: &[Map<String, Value>]) -> Vec<String> {
    let fields_of = |record: &Map<String, Value>| {
        let mut fields = Vec::new();
        record.iter().for_each(|(key, value)| flatten(key, value, &mut fields));
        fields
    };
    let sample: Vec<Vec<Field>> = spread(records).take(TICKETS).map(fields_of).collect();
    let mut masker = Masker::from_texts(sample.iter().flatten().map(|(_, text)| text.as_str()), "");
    // The masker knows names as Latin words with a capital; exports also have them in other cases and scripts.
    let mut spellings = BTreeSet::new();
    for field @ (key, text) in sample.iter().flatten() {
        if is_private(field) {
            masker.add_records(&Map::from_iter([(key.clone(), text.as_str().into())]).into());
        } else if let Some(text) = name_in(field) {
            let words: Vec<&str> = text.split([' ', ',']).filter(|word| word.chars().count() > 1).collect();
            masker.add_name(text);
            words.iter().for_each(|word| masker.add_name(&capitalised(word)));
            spellings.extend(words.iter().filter(|word| !word.is_ascii()).map(|word| word.to_string()));
            spellings.extend((words.len() > 1).then(|| text.trim().to_owned()));
        }
    }
    // In reverse order, a whole name comes before its first word.
    let names: Vec<String> = spellings.iter().rev().map(|name| regex::escape(name)).collect();
    let names = RegexBuilder::new(&names.join("|")).case_insensitive(true).size_limit(usize::MAX).build();
    let names = Some(names.expect("escaped text is a valid pattern")).filter(|_| !spellings.is_empty());
    let line = |fields: &Vec<Field>| {
        let own = own_details(fields);
        let mask = |text: &str| {
            let text = masker.mask(&names.as_ref().map_or(text.into(), |names| names.replace_all(text, "[name]")));
            let text = own.iter().fold(text, |text, (form, placeholder)| form.replace_all(&text, *placeholder).into());
            abridge(&text, TICKET_FIELD)
        };
        let kept = fields.iter().filter(|field| !is_private(field) && !is_person(field));
        let shown: Vec<String> = kept.map(|(key, text)| format!("{}: {}", mask(key), mask(text))).collect();
        abridge(&shown.join(" | "), 4 * TICKET_FIELD).replace('\n', " ")
    };
    sample.iter().map(line).collect()
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters.flat_map(char::to_lowercase)).collect()
}

fn flatten(key: &str, value: &Value, fields: &mut Vec<Field>) {
    match value {
        Value::Null => {}
        Value::Array(items) => items.iter().for_each(|item| flatten(key, item, fields)),
        Value::Object(map) => map.iter().for_each(|(inner, item)| flatten(&format!("{key}.{inner}"), item, fields)),
        Value::String(text) => fields.push((key.into(), text.clone())),
        other => fields.push((key.into(), other.to_string())),
    }
}
