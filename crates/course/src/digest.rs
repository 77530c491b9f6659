//! The hash behind fingerprints.

use sha2::{Digest, Sha256};

/// 128 bits of SHA-256, in hex.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
