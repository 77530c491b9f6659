//! `dojo retrain`: `train` with a target.

pub use super::train::Args;
use crate::exit::Outcome;

pub const TARGET: f64 = 90.0;

pub fn run(mut args: Args) -> anyhow::Result<Outcome> {
    args.options.target.get_or_insert(TARGET);
    super::train::run(args)
}
