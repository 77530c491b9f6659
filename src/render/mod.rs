//! Everything that people read.

pub mod arena;
pub mod calibration;
pub mod diff;
pub mod evaluation;
pub mod feedback;
pub mod findings;
pub mod generating;
pub mod hint;
pub mod label_sheet;
pub mod progress;
pub mod report;
pub mod results;
pub mod routing;
pub mod running;
pub mod spending;
pub mod terminal;
pub mod training;
