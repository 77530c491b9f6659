//! Text into the terms that are matched: stems and pairs of stems in English, characters and bigrams in Chinese.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use crate::words::{is_paired, pairs, stem};

/// Words that say nothing of a request's subject.
const STOP_WORDS: &str = "a about after again all also am an and any anything are as ask asks at be because been \
    before being both but by can could d did do does doing don each else etc for from get give had has have having he \
    help her here him his how i if in into is it its just let like ll m me might more most much must my need no nor \
    not now of on once only or other our ours over own please re s she should skill so some something such t tell \
    than thank thanks that the their them then there these they this those through to too us use used user using ve \
    very want was we were what when whenever where whether which while who whom why will with would you your";

/// Words that go with any subject. A library is too small a sample of English to show that they are common.
const COMMON_WORDS: &str = "add assist available based best better build create current detail different find good \
    include information kind know latest look make many new next one out possible provide question really regarding \
    related relevant request right see set show simple specific start sure take task thing think time today tool try \
    two up various way well work write";

/// Chinese has no spaces to find these by, so each ends a run of characters wherever it stands.
const CHINESE_STOPS: [&str; 36] = [
    "帮我", "帮忙", "请问", "一下", "什么", "怎么", "如何", "可以", "需要", "用户", "使用", "一个", "这个", "那个",
    "一份", "这份", "技能", "是否", "我们", "的", "了", "吗", "呢", "吧", "啊", "和", "与", "及", "或", "是", "我",
    "你", "您", "这", "把", "给",
];

static STOPS: LazyLock<HashSet<&str>> = LazyLock::new(|| STOP_WORDS.split(' ').collect());
static COMMON: LazyLock<HashSet<String>> = LazyLock::new(|| COMMON_WORDS.split(' ').map(stem).collect());

/// What a term is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// Two words in a row.
    Pair,
    Character,
    Bigram,
}

#[derive(Clone, Debug)]
pub(super) struct Term {
    /// What is matched.
    pub stem: String,
    /// What is shown.
    pub written: String,
    pub kind: Kind,
}

impl Term {
    /// How much the term says, before the library has shown how rare it is.
    pub fn weight(&self) -> f32 {
        match self.kind {
            Kind::Word if COMMON.contains(&self.stem) => 0.4,
            Kind::Word => 1.0,
            Kind::Pair | Kind::Bigram => 0.8,
            Kind::Character => 0.15,
        }
    }

    /// A word's overlapping runs of four letters, by which "postgres" finds "PostgreSQL" and a misspelling its word.
    pub fn pieces(&self) -> Vec<String> {
        if self.kind != Kind::Word {
            return Vec::new();
        }
        let letters: Vec<char> = format!(" {} ", self.stem).chars().collect();
        letters.windows(letters.len().min(4)).map(String::from_iter).collect()
    }

    /// Whether it stands for a word, and so is neither a part of one nor a repeat of two.
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Bigram)
    }
}

/// The terms of `text`, in order and with repeats.
pub(super) fn terms(text: &str) -> Vec<Term> {
    text.lines().flat_map(terms_of_line).collect()
}

fn terms_of_line(text: &str) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    let mut last_word: Option<usize> = None;
    for run in runs(text) {
        if run.starts_with(is_unspaced) {
            push_characters(&run, &mut terms);
            last_word = None;
        } else if !STOPS.contains(run.as_str()) {
            let word = Term { stem: stem(&run), written: run, kind: Kind::Word };
            if let Some(last) = last_word.map(|at| &terms[at]) {
                let (stem, written) =
                    (format!("{} {}", last.stem, word.stem), format!("{} {}", last.written, word.written));
                terms.push(Term { stem, written, kind: Kind::Pair });
            }
            last_word = Some(terms.len());
            terms.push(word);
        }
    }
    terms
}

/// The terms of `text`, once each.
pub(super) fn distinct_terms(text: &str) -> Vec<Term> {
    let mut seen = HashSet::new();
    terms(text).into_iter().filter(|term| seen.insert(term.stem.clone())).collect()
}

/// A form in which one text contains another exactly when it has the same words in a row.
pub(super) fn phrase(text: &str) -> String {
    let unit = |run: &String| match run.starts_with(is_unspaced) {
        true => run.chars().map(|character| format!("{character} ")).collect(),
        false => stem(run) + " ",
    };
    format!(" {}", runs(text).iter().map(unit).collect::<String>())
}

/// A name as words: `PDFChat` and `pdf-chat` both read "PDF Chat", but for case.
pub(super) fn spell_out(name: &str) -> String {
    let characters: Vec<char> = name.chars().collect();
    let mut words = String::new();
    for (at, &character) in characters.iter().enumerate() {
        let before_lower = characters.get(at + 1).is_some_and(|next| next.is_lowercase());
        let ends_word = |last: &char| last.is_lowercase() || (last.is_uppercase() && before_lower);
        if character.is_uppercase() && characters[..at].last().is_some_and(ends_word) {
            words.push(' ');
        }
        words.push(if matches!(character, '-' | '_') { ' ' } else { character });
    }
    words
}

/// Whether most of `text` is in the Latin alphabet, which is all that an English embedding model can read.
pub fn is_mostly_latin(text: &str) -> bool {
    let lean = |letter: char| match letter {
        ..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => 1,
        // A Chinese character is about half a word.
        _ if is_unspaced(letter) => -4,
        _ => -1,
    };
    text.nfkc().filter(|character| character.is_alphabetic()).map(lean).sum::<i64>() > 0
}

/// Chinese, Japanese, Korean and Thai, whose words cannot be found by spaces.
fn is_unspaced(character: char) -> bool {
    is_paired(character) || ('\u{e00}'..='\u{e7f}').contains(&character)
}

/// The runs of letters and digits, in lower case, parted where the script changes.
fn runs(text: &str) -> Vec<String> {
    let mut runs = vec![String::new()];
    let normal =
        if text.is_ascii() { text.to_ascii_lowercase() } else { text.nfkc().flat_map(char::to_lowercase).collect() };
    for character in normal.chars() {
        let run = runs.last_mut().expect("there is always an open run");
        let names_language = matches!((run.as_str(), character), ("c" | "c+", '+') | ("c" | "f", '#'));
        let belongs = character.is_alphanumeric() || names_language;
        if !run.is_empty() && (!belongs || run.starts_with(is_unspaced) != is_unspaced(character)) {
            runs.push(if belongs { character.into() } else { String::new() });
        } else if belongs {
            run.push(character);
        }
    }
    runs.pop_if(|run| run.is_empty());
    runs
}

fn push_characters(run: &str, terms: &mut Vec<Term>) {
    let parted = CHINESE_STOPS.iter().fold(run.to_owned(), |run, stop| run.replace(stop, " "));
    for part in parted.split(' ') {
        let term = |text: String, kind| Term { stem: text.clone(), written: text, kind };
        terms.extend(pairs(part).map(|pair| term(pair, Kind::Bigram)));
        terms.extend(part.chars().map(|character| term(character.into(), Kind::Character)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<String> {
        terms(text).into_iter().filter(Term::is_word).map(|term| term.stem).collect()
    }

    #[test]
    fn english_is_stemmed_and_chinese_is_paired() {
        assert_eq!(words("Can you review these Contracts in C++?"), ["review", "contract", "c++"]);
        assert_eq!(words("帮我分析ＮＧＩＮＸ的日志"), ["分析", "nginx", "日志"]);
    }

    #[test]
    fn a_phrase_matches_whole_words_only() {
        assert!(phrase("Write my weekly reports!").contains(&phrase("weekly report")));
        assert!(!phrase("a biweekly report").contains(&phrase("weekly report")));
        assert!(phrase("帮我写周报吧").contains(&phrase("写周报")));
    }

    #[test]
    fn names_are_spelled_out() {
        assert_eq!(["PDFChat", "WatchNext", "log_analyzer"].map(spell_out), ["PDF Chat", "Watch Next", "log analyzer"]);
    }

    #[test]
    fn a_chinese_request_with_english_terms_is_not_latin() {
        assert!(!is_mostly_latin("帮我修复 ESLint 报错") && !is_mostly_latin("Проверь договор"));
        assert!(is_mostly_latin("What does 周报 mean in this résumé?"));
    }
}
