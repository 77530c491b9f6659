//! Masking a file that may be a company's policy, whose details must stay, or what its customers wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::patterns::{EMAIL, LABELLED, WORD};
use super::{Masker, NAME};
use crate::pattern::{caseless, pattern};

/// People's e-mail addresses at this many domains, or this many in all, are no longer a policy's own contacts.
const DOMAINS: usize = 3;
const ADDRESSES: usize = 8;

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(EMAIL));
/// The start of an address that is a desk's and not a person's.
static DESK: LazyLock<Regex> = LazyLock::new(|| {
    let customers = "support|help|helpdesk|(?:customer.?)?(?:care|service)|returns|refunds|repairs|warranty|shipping";
    caseless(&format!("^(?:{customers}|orders|sales|billing|claims|privacy|legal|security|hr)(?:[.-][a-z]{{2}})?@"))
});
static TOLL_FREE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:\+1[ .-]?)?\(?8(?:00|33|44|55|66|77|88)\)?[ .-][0-9]{3}[ .-][0-9]{4}|080[08] [0-9]{3} ?[0-9]{3,4}")
});
/// A header of a message, or the line above a quoted one. A group has the people.
static CORRESPONDENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^[>* ]*(?:(?:From|To|Cc|Von|发件人|收件人)[:：](.+)|On .+[0-9](?:\s?[AP]M)?,? (.+) wrote:)$")
});
/// The start of a turn in a chat: `[10:32] Ana: `, `Ana (10:32): `, `<ana> `, or `Ana  10:32 AM` above the words.
static TURN: LazyLock<Regex> = LazyLock::new(|| {
    let time = r"[\[(]?(?:[0-9/.-]{6,10},?[ T])?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\s?[AaPp][Mm])?[\])]?";
    let who = r"(\p{L}[\p{L}0-9_.'-]*(?: \p{L}[\p{L}.'-]*){0,2})";
    pattern(&format!(r"^(?:{time}[ -]*)?(?:\**{who}\**(?: +{time})?(?::\** |：)|<{who}> |{who}\s+{time}$)"))
});
/// Brackets, a date or seconds at the start of a turn: a program logged it, as no timetable is.
static STAMP: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\[(]|[0-9][/.-][0-9]+[/.-][0-9]|:[0-9]{2}:[0-9]"));
/// What stands before a colon in a document, and is no speaker.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let faq = "[qa问答]|question|answer|reply|response|problem|solution|tip";
    caseless(&format!("^(?:{faq}|note|example|rule|good|bad|do|don't|say|wrong|right|before|after|input|output)$"))
});
static ROLE: LazyLock<Regex> =
    LazyLock::new(|| caseless("^(?:agent|assistant|bot|caller|client|me|system|user|visitor|客服|客户|顾客|用户)$"));
static SPEECH: LazyLock<Regex> =
    LazyLock::new(|| caseless(r"(?-u:\b)(?:i|my|me|hi|hello|thanks)(?:[ ,.!?'’]|$)|我|你好"));
/// Someone giving their own details.
static VOLUNTEERED: LazyLock<Regex> = LazyLock::new(|| {
    let mine = "my (?:name|phone|mobile|number|e-?mail|address|card|account|iban|ssn)(?: number| address)?(?: is|:)";
    caseless(&format!(
        r"(?-u:\b)(?:{mine}|(?:call|ring|text|reach|e-?mail|contact) me |I live )|我叫|我的(?:电话|手机|地址)"
    ))
});
static CARD: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u:\b)[3-6](?:[ -]?[0-9]){14,15}(?-u:\b)"));

/// How much of a document was masked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Masked {
    /// All of it: it is mail, a chat or a list of people.
    Throughout,
    /// Only this many lines, which had a person's details.
    Lines(usize),
}

/// The text as it may be sent. A desk's e-mail address and a toll-free number always stay.
pub(crate) fn mask_document(text: &str) -> (String, Masked) {
    let addresses = ADDRESS.find_iter(text).map(|address| address.as_str());
    let (mut public, personal): (BTreeSet<&str>, BTreeSet<&str>) =
        addresses.partition(|address| DESK.is_match(address));
    public.extend(TOLL_FREE.find_iter(text).map(|number| number.as_str()));
    let public = Vec::from_iter(public).join("\n");
    let domains: BTreeSet<_> = personal.iter().filter_map(|address| address.rsplit('@').next()).collect();
    let people: BTreeSet<&str> = speakers(text).into_iter().chain(correspondents(text)).collect();
    if !people.is_empty() || domains.len() >= DOMAINS || personal.len() >= ADDRESSES {
        let mut masker = Masker::from_texts([text], &public);
        people.into_iter().filter(|who| !ROLE.is_match(who)).for_each(|who| learn(&mut masker, who));
        return (masker.mask(text), Masked::Throughout);
    }
    let own: BTreeSet<&str> = text.split('\n').filter(|line| is_personal(line) || has_card(line)).collect();
    let masker = Masker::from_texts(own.iter().copied(), &public);
    let masked = |line: &str| if own.contains(line) { masker.mask(line) } else { line.into() };
    let lines: Vec<String> = text.split('\n').map(masked).collect();
    let changed = lines.iter().zip(text.split('\n')).filter(|(masked, line)| masked != line).count();
    (lines.join("\n"), Masked::Lines(changed))
}

/// Learns a name in whatever case and script it is written.
fn learn(masker: &mut Masker, who: &str) {
    let who = ADDRESS.replace_all(who, "");
    // One word in lower case is a handle. Among several it is an ordinary word, as in "All staff".
    let is_handle = who.split_whitespace().count() == 1;
    for word in who.split([' ', '\t', ',', ';', '"', '<', '>', '*']).filter(|word| word.chars().count() > 1) {
        if !is_handle && word.starts_with(char::is_lowercase) {
            continue;
        }
        if WORD.is_match(word) {
            WORD.find_iter(word).for_each(|part| masker.add_name_word(part.as_str()));
        } else if word.chars().all(char::is_alphabetic) {
            masker.phrases.insert(word.into(), NAME);
        }
    }
}

/// Those who talk, if the text is a chat. A policy that quotes a short one is not.
fn speakers(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let mut turns = BTreeMap::<&str, usize>::new();
    for found in lines.iter().filter_map(|line| TURN.captures(line)) {
        let who = found.iter().skip(1).flatten().map(|who| who.as_str()).find(|who| !LABEL.is_match(who));
        who.into_iter().for_each(|who| *turns.entry(who).or_default() += 1);
    }
    let (all, recurring) = (turns.values().sum::<usize>(), turns.values().any(|count| *count > 1));
    let spoken = lines.iter().filter(|line| SPEECH.is_match(line)).count();
    let stamped = lines.iter().filter_map(|line| TURN.find(line)).filter(|turn| STAMP.is_match(turn.as_str())).count();
    let is_talk = 10 * spoken >= lines.len() || 2 * stamped > all;
    let is_chat = turns.len() > 1 && recurring && 4 * all >= lines.len() && is_talk;
    if is_chat { turns.into_keys().collect() } else { Vec::new() }
}

/// Those who write and are written to, if the text is mail: it has a header at its top, or several further down.
fn correspondents(text: &str) -> Vec<&str> {
    let has_headers =
        text.lines().take(5).any(|line| CORRESPONDENT.is_match(line)) || CORRESPONDENT.find_iter(text).count() > 2;
    let is_mail = has_headers && !is_memo(text);
    let people = CORRESPONDENT.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    people.filter(|_| is_mail).map(|who| who.as_str()).collect()
}

/// A memo has `From:` and `To:` too, but no address in them, no time of sending and nobody who speaks.
fn is_memo(text: &str) -> bool {
    let is_plain = |line: &str| (line.starts_with("From:") || line.starts_with("To:")) && !line.contains('@');
    CORRESPONDENT.find_iter(text).all(|header| is_plain(header.as_str()))
        && !text.lines().any(|line| line.starts_with("Sent:") || SPEECH.is_match(line))
}

fn is_personal(line: &str) -> bool {
    VOLUNTEERED.is_match(line) || LABELLED.iter().any(|(form, _)| form.is_match(line))
}

fn has_card(line: &str) -> bool {
    let is_for_tests = || line.to_lowercase().replace('_', " ").contains("test card");
    CARD.find_iter(line).any(|number| passes_luhn(number.as_str())) && !is_for_tests()
}

/// A card's last digit checks the others, which tells it from most order numbers.
fn passes_luhn(number: &str) -> bool {
    let digits = number.chars().rev().filter_map(|c| c.to_digit(10)).zip([1, 2].into_iter().cycle());
    digits.map(|(digit, weight)| digit * weight / 10 + digit * weight % 10).sum::<u32>().is_multiple_of(10)
}

#[cfg(test)]
mod tests {
    use super::*;

    const POLICY: &str = "# Returns\nSummit Club members pay $6.95. Orders look like FW-20931 or 4000-1234-5678-9012.\n\
        Write to Dana Whitlock, dana@fernway.example, 410 Dock Street, Reno, NV 89501, or call 775-555-0100.\n\
        Q: How do I return my boots?\nA: By post.\nQ: Can I change my address?\nA: Yes.\n\
        Use the test card 4242 4242 4242 4242.";

    #[test]
    fn a_policy_keeps_its_own_details() {
        assert_eq!(mask_document(POLICY), (POLICY.into(), Masked::Lines(0)));
    }

    #[test]
    fn what_only_looks_like_mail_or_a_chat_keeps_its_details() {
        for text in [
            "To: All Staff\nFrom: Customer Operations\n\nSummit Club members call 775-555-0100.",
            "Phone: 775-555-0100\nQuestion: Can I return it?\nReply: Yes.\nQuestion: Is my label free?\nReply: No.",
            "9:00 Desk: call 775-555-0100\n12:00 Break: closed\n13:00 Desk: open",
            "Claim at claims.us@one.example, customer-care@two.example or shipping@six.example.",
        ] {
            assert_eq!(mask_document(text), (text.into(), Masked::Lines(0)));
        }
    }

    #[test]
    fn a_customers_lines_in_a_policy_are_masked() {
        let text = format!("{POLICY}\nrefund 4111 1111 1111 1111\ncall me on 212 555 0188");
        assert_eq!(mask_document(&text), (format!("{POLICY}\nrefund [number]\ncall me on [phone]"), Masked::Lines(2)));
    }

    #[test]
    fn chats_mail_and_lists_of_people_are_masked_throughout() {
        for (text, masked) in [
            (
                "[10:32] Ana: hi, ana@mail.example\n[10:33] Agent: Ana, try help@shop.example\n[10:34] Ana: ok",
                "[10:32] [name]: hi, [email]\n[10:33] Agent: [name], try help@shop.example\n[10:34] [name]: ok",
            ),
            (
                "3/11/26, 09:14 - Иван: hello\n3/11/26, 09:15 - tom: yes\n3/11/26, 09:16 - Иван: ok",
                "3/11/26, 09:14 - [name]: hello\n3/11/26, 09:15 - [name]: yes\n3/11/26, 09:16 - [name]: ok",
            ),
            (
                "Ana  9:14 AM\nmy boots\nTom  9:15 AM\nyes\nAna  9:16 AM\nok",
                "[name]  9:14 AM\nmy boots\n[name]  9:15 AM\nyes\n[name]  9:16 AM\nok",
            ),
            (
                "From: Ana <a@mail.example>\nSubject: boots\n\n212-555-0188, not 800-555-0100. Ana",
                "From: [name] <[email]>\nSubject: boots\n\n[phone], not 800-555-0100. [name]",
            ),
            (
                "[3/11/26, 09:14:02] Ana: boots leak\n[3/11/26, 09:15:00] Agent: number?\n[3/11/26, 09:16:00] Ana: 212 555 0188",
                "[3/11/26, 09:14:02] [name]: boots leak\n[3/11/26, 09:15:00] Agent: number?\n[3/11/26, 09:16:00] [name]: [phone]",
            ),
            ("From: Ana\nSent: Monday\n\n212-555-0188", "From: [name]\nSent: Monday\n\n[phone]"),
            ("From: Ana\n\nmy boots, 212-555-0188", "From: [name]\n\nmy boots, [phone]"),
            ("a@one.example late\nb@two.example lost\nc@six.example", "[email] late\n[email] lost\n[email]"),
        ] {
            assert_eq!(mask_document(text), (masked.into(), Masked::Throughout));
        }
    }
}
