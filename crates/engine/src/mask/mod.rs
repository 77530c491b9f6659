//! Taking personal details out of text that will be kept or shared.
//!
//! Addresses and numbers are known by their form. Names are known by where they stand (after "Dear", under a
//! `name` key), or as capitalised pairs of words that the material never uses as ordinary words.

mod document;
mod patterns;

use std::collections::{BTreeMap, BTreeSet, HashSet};

pub use document::Masked;
pub(crate) use document::mask_document;
use patterns::{CAPITALISED_RUN, CHINESE_NAME, DAY, FORMS, INTRODUCED_NAME, LABELLED, NOT_NAMES, PERSONAL_KEY, WORD};
use serde_json::Value;

const NAME: &str = "[name]";

/// Masks the personal details in one text.
pub fn mask(text: &str) -> String {
    Masker::from_texts([text], "").mask(text)
}

/// Knows the details in a body of material, and masks them wherever they turn up.
#[derive(Debug, Default)]
pub struct Masker {
    /// Single words, matched whole.
    words: BTreeMap<String, String>,
    /// Matched anywhere.
    phrases: BTreeMap<String, &'static str>,
    /// What stands here is nobody's secret.
    public: String,
}

impl Masker {
    /// Learns the names in `texts`. What stands in `public`, such as a company's own policy and address, is kept.
    pub fn from_texts<'a>(texts: impl IntoIterator<Item = &'a str> + Clone, public: &str) -> Self {
        let words = |text| WORD.find_iter(text).map(|word| word.as_str());
        let mut ordinary: HashSet<String> = words(public).map(str::to_lowercase).collect();
        for text in texts.clone() {
            // An e-mail address spells its owner's name in lower case.
            let prose = text.split_whitespace().filter(|piece| !piece.contains(['@', '_', '/']));
            ordinary.extend(prose.flat_map(words).filter(|word| word.starts_with(char::is_lowercase)).map(Into::into));
        }
        let mut masker = Self { public: public.into(), ..Self::default() };
        let mut names = BTreeSet::new();
        for text in texts.into_iter().flat_map(|text| DAY.split(text)) {
            let introduced = INTRODUCED_NAME.captures_iter(text).filter_map(|found| found.get(1));
            names.extend(introduced.flat_map(|name| words(name.as_str())).filter(|word| !public.contains(word)));
            for run in CAPITALISED_RUN.find_iter(text) {
                let run: Vec<&str> = words(run.as_str()).collect();
                let unusual = |word: &&str| !ordinary.contains(&word.to_lowercase()) && !is_common(word);
                names.extend(run.windows(2).filter(|pair| pair.iter().all(unusual)).flatten());
            }
            let chinese = CHINESE_NAME.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
            masker.phrases.extend(chinese.map(|name| (name.as_str().into(), NAME)));
        }
        names.into_iter().for_each(|word| masker.add_name_word(word));
        masker
    }

    /// Learns the names, addresses and ids in structured records.
    pub fn add_records(&mut self, records: &Value) {
        match records {
            Value::Array(items) => items.iter().for_each(|item| self.add_records(item)),
            Value::Object(record) => {
                let is_person = ["email", "phone", "dob", "address"].iter().any(|key| record.contains_key(*key));
                for (key, value) in record {
                    let key = key.to_lowercase();
                    match value.as_str() {
                        Some(id) if key == "id" || key.ends_with("_id") => self.add_id(id),
                        Some(place) if key.contains("address") && place.contains(' ') => {
                            self.phrases.insert(place.into(), "[address]");
                        }
                        Some(name) if PERSONAL_KEY.is_match(&key) || (key == "name" && is_person) => {
                            self.add_name(name)
                        }
                        _ => self.add_records(value),
                    }
                }
            }
            _ => {}
        }
    }

    /// Learns a person's name.
    pub fn add_name(&mut self, name: &str) {
        if name.chars().count() > 1 && name.chars().all(|c| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase())
        {
            self.phrases.insert(name.into(), NAME);
        }
        let capitalised =
            WORD.find_iter(name).map(|word| word.as_str()).filter(|word| word.starts_with(char::is_uppercase));
        capitalised.for_each(|word| self.add_name_word(word));
    }

    /// Learns an identifier. One made of plain words, such as `partial-refund`, just becomes those words.
    pub fn add_id(&mut self, id: &str) {
        if id.contains(|c: char| c.is_ascii_digit()) && id.contains(char::is_alphabetic) {
            self.words.insert(id.to_lowercase(), "[id]".into());
        } else if id.contains(['-', '_']) && id.contains(char::is_alphabetic) {
            self.words.insert(id.to_lowercase(), id.replace(['-', '_'], " "));
        }
    }

    fn add_name_word(&mut self, word: &str) {
        if word.chars().count() > 1 && !is_common(word) {
            self.words.insert(word.into(), NAME.into());
        }
    }

    /// `text` with a placeholder, such as `[email]`, for each detail.
    pub fn mask(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (phrase, placeholder) in self.phrases.iter().rev() {
            if text.contains(phrase) && !self.public.contains(phrase) {
                text = text.replace(phrase, placeholder);
            }
        }
        for (form, placeholder) in LABELLED.iter().chain(FORMS.iter()) {
            let masked = |found: &regex::Captures| {
                let whole = found.get_match();
                let mut masked = whole.as_str().to_owned();
                if !self.public.contains(&masked) {
                    let detail = found.get(1).unwrap_or(whole);
                    masked.replace_range(detail.start() - whole.start()..detail.end() - whole.start(), placeholder);
                }
                masked
            };
            text = form.replace_all(&text, masked).into_owned();
        }
        let days: HashSet<usize> = DAY.find_iter(&text).flat_map(|day| day.range()).collect();
        let text = WORD.replace_all(&text, |found: &regex::Captures| {
            let word = &found[0];
            let known = self.words.get(word).or_else(|| self.words.get(&word.to_lowercase()));
            known.filter(|_| !days.contains(&found.get_match().start())).map_or(word, String::as_str).to_owned()
        });
        text.replace("[name] [name] [name]", NAME)
            .replace("[name] [name]", NAME)
            .replace("[address], [address]", "[address]")
    }
}

/// Whether the word often stands capitalised where a name could.
pub(crate) fn is_common(word: &str) -> bool {
    NOT_NAMES.contains(word.to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn masks_details_by_their_form() {
        for (text, masked) in [
            ("write to a.b+c@example.co.uk.", "write to [email]."),
            ("call +1 (415) 555-0134 or 415-555-0199", "call [phone] or [phone]"),
            ("card 4242 4242 4242 4242, SSN 078-05-1120", "card [number], SSN [number]"),
            ("ship to 221 Baker Street today", "ship to [address] today"),
            ("charge ch_3Nk9x2 failed", "charge [id] failed"),
            ("客户王小明，电话13812345678", "客户[name]，电话[phone]"),
        ] {
            assert_eq!(mask(text), masked);
        }
    }

    #[test]
    fn masks_the_details_that_customers_volunteer() {
        for (text, masked) in [
            ("it is 212 555 0188. or (212) 555 0188", "it is [phone]. or [phone]"),
            ("call me on 2125550188, tel: 030 901820", "call me on [phone], tel: [phone]"),
            ("3782 822463 10005, exp 04/28, CVV 737.", "[number], exp [date], CVV [number]."),
            ("I live at 14 Alder Road, Leeds LS6 2QT.", "I live at [address], Leeds [address]."),
            ("to 2200 Pine St Apt 4B, Denver, CO 80205.", "to [address]."),
            ("to Flat 2, 9 Mill Lane or K1A 0B1", "to [address] or [address]"),
            ("My DOB is 14/03/1988, born on March 14th, 1988", "My DOB is [date], born on [date]"),
            ("Password is Tr41l!mix. My pin is 4821", "Password is [password]. My pin is [number]"),
            ("my wife Siobhan bought it", "my wife [name] bought it"),
        ] {
            assert_eq!(mask(text), masked);
        }
    }

    #[test]
    fn leaves_talk_of_such_details_alone() {
        for text in [
            "My password is wrong! A password is 12 characters, and the password is case-sensitive.",
            "Never ask for the CVV or the PIN. You can pin 100 messages.",
            "The coupon expires 12/31, and the plan has expiry 01/02/2027.",
            "Those born before 1 May 2008 give a date of birth as DD/MM/YYYY.",
            "The M2 8GB and the PS5 1TB ship in Q3 2026.",
            "Refunded, ID 80205. Unit 4 of order FW-20931 costs 1 250 000.",
            "Sizes are 100 150 2000. Phone 2026-03-14, or call me at 10:30.",
        ] {
            assert_eq!(mask(text), text);
        }
    }

    #[test]
    fn a_date_is_no_name_even_where_someone_is_called_after_its_month() {
        assert_eq!(
            mask("Dear April, Jan Kowalski is due Tue Aug 18, Sun Jan 3, 2nd April or April 17."),
            "Dear [name], [name] is due Tue Aug 18, Sun Jan 3, 2nd April or April 17."
        );
    }

    #[test]
    fn masks_a_name_everywhere_once_it_is_known() {
        assert_eq!(
            mask("Ottoline Farquhar wants a refund. Tell Ottoline's bank."),
            "[name] wants a refund. Tell [name]'s bank."
        );
        assert_eq!(mask("Hi Priya,\nit is done"), "Hi [name],\nit is done");
    }

    #[test]
    fn leaves_facts_alone() {
        let facts =
            "Refunds take 5-10 days, up to $1,250.00, by 2026-03-14 10:30 (RFC 7807). Use Google Ads and max_retries.";
        assert_eq!(Masker::from_texts([facts], "Google Ads course").mask(facts), facts);
    }

    #[test]
    fn keeps_the_details_of_the_business_itself() {
        let masker = Masker::from_texts([], "Our office: 410 Dock Street, help@example.com");
        assert_eq!(
            masker.mask("From 410 Dock Street (help@example.com) to 9 Mill Lane (jo@example.com)"),
            "From 410 Dock Street (help@example.com) to [address] ([email])"
        );
    }

    #[test]
    fn learns_from_records_and_ids() {
        let mut masker = Masker::default();
        masker.add_records(
            &json!({"customers": [{"id": "C17", "name": "Bo Li", "email": "x"}], "plan": {"name": "Gold"}}),
        );
        masker.add_id("partial-refund");
        assert_eq!(masker.mask("Bo Li (c17) on Gold: partial-refund"), "[name] ([id]) on Gold: partial refund");
    }
}
