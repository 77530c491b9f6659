//! Sizes and fingerprints of a skill's text.

use sha2::{Digest, Sha256};

use crate::text::without_bom;

/// The specification's advice for a body, and all that Claude Code keeps of one after compaction.
pub const MAX_TOKENS: usize = 5000;
/// The specification's advice for a SKILL.md.
pub const MAX_LINES: usize = 500;

/// Tokens in `text`, erring high: 3.5 ASCII characters a token, and more than a token for each Chinese character.
pub fn estimate_tokens(text: &str) -> usize {
    // In fourteenths of a token, by the first byte of each character.
    let cost = |byte: u8| match byte {
        b'\r' | 0x80..=0xbf => 0,
        0..=0x7f => 4,
        0xc0..=0xdf => 8,
        0xe0..=0xef => 16,
        0xf0.. => 35,
    };
    without_bom(text).bytes().map(cost).sum::<usize>().div_ceil(14)
}

/// SHA-256 of `text` in hexadecimal. A byte-order mark and CRLF do not count, since git and editors add them unasked.
pub fn hash(text: &str) -> String {
    hash_bytes(without_bom(text).replace("\r\n", "\n").as_bytes())
}

pub(crate) fn hash_bytes(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_costs_at_least_a_token_a_character() {
        assert!(estimate_tokens(&"处理退款".repeat(100)) >= 400);
        assert!((100..160).contains(&estimate_tokens(&"word ".repeat(100))));
    }

    #[test]
    fn the_way_a_file_was_saved_does_not_change_its_hash() {
        assert_eq!(hash("\u{feff}a\r\nb\r\n"), hash("a\nb\n"));
        assert_ne!(hash("a\nb\n"), hash("a\nc\n"));
    }
}
