//! SKILL.md: parsing, editing, discovery, lint rules, hosts and history.
#![deny(missing_docs, clippy::print_stdout, clippy::print_stderr)]

mod discover;
pub mod edit;
pub mod files;
mod finding;
mod frontmatter;
pub mod hosts;
pub mod lint;
mod markdown;
mod measure;
mod name;
mod registry;
mod skill;
mod text;
pub mod vault;

pub use discover::{Discovery, Obstacle, discover, discover_nested};
pub use finding::{Finding, Severity};
pub use frontmatter::ParseError;
pub use measure::{MAX_LINES, MAX_TOKENS, estimate_tokens, hash};
pub use name::{MAX_NAME, nearest, to_name, valid_name};
pub use registry::{Registration, Registry, RegistryError};
pub use skill::{LoadError, MAX_DESCRIPTION, SKILL_FILE, Skill, skill_file};
pub use vault::{Evidence, Promoted, Start, Vault};

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
