//! Flags that the commands which run a course have in common.

use anyhow::{Context, ensure};
use dojo_engine::calls::Tally;
use dojo_engine::store::Journal;

use crate::models::ModelFlags;
use crate::render::report::ReportFlag;
use crate::render::spending::money;
use crate::session::{Session, StoreFlags};

pub const MAX_TRIALS: u32 = 100;
pub const MAX_ROLLOUTS: usize = 100_000;

#[derive(clap::Args)]
pub struct RunFlags {
    #[command(flatten)]
    pub models: ModelFlags,
    #[command(flatten)]
    pub money: MoneyFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Money")]
pub struct MoneyFlags {
    /// Spend at most this many US dollars
    #[arg(long, value_name = "USD", value_parser = dollars)]
    pub max_cost: Option<f64>,
    /// Estimate the calls and the cost, and stop
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputFlags {
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// Show every scenario and every rule
    #[arg(short, long)]
    pub verbose: bool,
    #[command(flatten)]
    pub report: ReportFlag,
    #[command(flatten)]
    pub store: StoreFlags,
}

impl OutputFlags {
    /// The session of a new run, whose hint to resume keeps the files that these flags name.
    pub fn session(&self, journal: Journal, seed: u64, max_cost: Option<f64>) -> Session {
        Session::new(journal, seed, max_cost).resumed_with(self.store.argument() + &self.report.argument())
    }
}

pub fn dollars(text: &str) -> Result<f64, String> {
    let amount = text.trim_start_matches('$').parse::<f64>().ok().filter(|amount| amount.is_finite() && *amount > 0.0);
    amount.ok_or_else(|| "give an amount above 0, such as 2.50".into())
}

pub fn score(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|score| (0.0..=100.0).contains(score)).ok_or_else(|| "give a score from 0 to 100".into())
}

pub fn trials() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=MAX_TRIALS.into())
}

/// Refuses a run that is expected to go over `--max-cost`.
pub fn check_cost(estimate: &Tally, limit: Option<f64>) -> anyhow::Result<()> {
    let Some(limit) = limit else { return Ok(()) };
    let unknown = "--max-cost needs every model's price. Add the missing one under [prices] in dojo.toml";
    let cost = estimate.cost.context(unknown)?;
    ensure!(
        cost <= limit,
        "this would cost about {}, over --max-cost {limit}. Raise it, or run fewer scenarios",
        money(Some(cost))
    );
    Ok(())
}
