//! Commands about a stored run, for the user to paste.

use std::sync::OnceLock;

/// A process works on one database, and every hint must lead back to it.
static DATABASE: OnceLock<String> = OnceLock::new();

/// Has every hint end with `argument`, which is empty or starts with a space.
pub fn set_database(argument: String) {
    DATABASE.get_or_init(|| argument);
}

pub fn database() -> &'static str {
    DATABASE.get().map_or("", String::as_str)
}

pub fn results(runs: &str) -> String {
    format!("dojo results {runs}{}", database())
}

pub fn resume(run: &str) -> String {
    format!("dojo resume {run}{}", database())
}
