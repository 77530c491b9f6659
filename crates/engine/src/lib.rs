//! Episodes, grading, statistics, learning, routing and the skill runtime.
#![deny(missing_docs, clippy::print_stdout, clippy::print_stderr)]

pub mod arena;
pub mod calibrate;
pub mod calls;
pub mod distil;
pub mod episode;
pub mod estimate;
pub mod eval;
pub mod evaluate;
pub mod feedback;
pub mod generate;
pub mod grade;
pub mod host;
pub mod learn;
pub mod prompt;
pub mod regression;
pub mod rehearse;
pub mod route;
pub mod runtime;
pub mod scorecard;
pub mod stats;
pub mod store;
pub mod train;

mod event;
mod mask;
mod pattern;
#[cfg(test)]
mod testing;
mod words;

pub use event::Event;
