//! Keeps keys out of text that came from elsewhere.

const MARK: &str = "[redacted]";
/// A secret this long does not occur by chance. Shorter ones are mostly placeholders, such as `ollama`.
const DISTINCT: usize = 12;

pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn new(secrets: impl IntoIterator<Item = String>) -> Self {
        Self(secrets.into_iter().filter(|secret| !secret.is_empty()).collect())
    }

    /// A model's reply with only whole keys taken out, since any other change would alter what is graded.
    pub fn scrub_reply(&self, text: String) -> String {
        let distinct = self.0.iter().filter(|secret| secret.len() >= DISTINCT);
        distinct.fold(text, |text, secret| if text.contains(secret) { text.replace(secret, MARK) } else { text })
    }

    /// An error message as one short line, without any word that holds a secret or a piece of one.
    pub fn scrub_error(&self, text: &str) -> String {
        const LONGEST: usize = 500;
        let words = text.split_whitespace().take(LONGEST).map(|word| if self.is_in(word) { MARK } else { word });
        words.collect::<Vec<_>>().join(" ").chars().take(LONGEST).collect()
    }

    fn is_in(&self, word: &str) -> bool {
        const PIECE: usize = 8;
        self.0.iter().any(|secret| match secret.len() {
            ..PIECE => word.split(|c: char| c.is_ascii_punctuation() && !secret.contains(c)).any(|part| part == secret),
            _ => secret.as_bytes().windows(PIECE).any(|piece| word.as_bytes().windows(PIECE).any(|part| part == piece)),
        })
    }
}
