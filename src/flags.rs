//! Flags that the commands which run a course have in common.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use dojo_course::Course;
use dojo_engine::calls::Tally;
use dojo_engine::train::StartingSkill;
use dojo_skill::files::write_atomic;
use dojo_skill::{Evidence, Skill, Start};

use crate::render::report::ReportFlag;
use crate::session::StoreFlags;
use crate::settings::Settings;

pub const MAX_TRIALS: u32 = 100;
pub const MAX_ROLLOUTS: usize = 100_000;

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

pub fn dollars(text: &str) -> Result<f64, String> {
    let amount = text.trim_start_matches('$').parse::<f64>().ok().filter(|amount| amount.is_finite() && *amount > 0.0);
    amount.ok_or_else(|| "give an amount above 0, such as 2.50".into())
}

pub fn score(text: &str) -> Result<f64, String> {
    text.parse().ok().filter(|score| (0.0..=100.0).contains(score)).ok_or_else(|| "give a score from 0 to 100".into())
}

/// A file that will be written when the run ends. It is tried now, so that a slip costs no call.
pub fn output_file(text: &str) -> Result<PathBuf, String> {
    try_writing(Path::new(text))?;
    std::path::absolute(text).map_err(|error| error.to_string())
}

/// Leaves an earlier file as it is, and no new one behind.
pub fn try_writing(path: &Path) -> Result<(), String> {
    let tried = match path.metadata() {
        Ok(found) if found.is_dir() => return Err("cannot write there, as it is a folder; name a file".into()),
        Ok(found) if found.is_file() => File::options().append(true).open(path).map(drop),
        // Opening a pipe would end it for its reader.
        Ok(_) => Ok(()),
        Err(_) => File::create_new(path).map(drop).and_then(|()| std::fs::remove_file(path)),
    };
    tried.map_err(|error| match error.kind() {
        ErrorKind::NotFound => "cannot write there, as the folder does not exist".into(),
        _ => format!("cannot write there: {error}"),
    })
}

/// Writes a file that [`try_writing`] has passed. If the disk is full, an earlier file stays as it was.
pub fn write_output(path: &Path, text: &str) -> std::io::Result<()> {
    // A pipe, /dev/stdout, a CI job's summary or a file in a read-only folder can be filled but not replaced.
    let is_replaceable = path.extension().is_some() && path.metadata().map_or(true, |found| found.is_file());
    match is_replaceable.then(|| write_atomic(path, text.as_bytes())) {
        Some(Err(error)) if matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy) => {
            std::fs::write(path, text)
        }
        written => written.unwrap_or_else(|| std::fs::write(path, text)),
    }
}

/// Refuses, before any call, a folder that will not take files. It need not exist yet, and is not made.
pub fn try_folder(folder: &Path) -> anyhow::Result<()> {
    let existing = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
    let tried = tempfile::tempfile_in(existing).and_then(|mut file| file.write_all(b"\n"));
    tried.with_context(|| format!("cannot write in {}", folder.display()))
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
        "this would cost about ${cost:.2}, over --max-cost {limit}. Raise it, or run fewer scenarios"
    );
    Ok(())
}

/// Refuses a `--level` that the course does not have.
pub fn check_level(course: &Course, level: Option<u32>) -> anyhow::Result<()> {
    let levels: BTreeSet<u32> = course.scenarios.iter().map(|scenario| scenario.level).collect();
    if let Some(level) = level.filter(|level| !levels.contains(level)) {
        let levels: Vec<String> = levels.iter().map(u32::to_string).collect();
        bail!("`{}` has no level {level}. Its levels are {}", course.id, levels.join(", "));
    }
    Ok(())
}

/// Keeps at most `count` items, evenly spaced from a start that `seed` picks.
pub fn thin<T>(items: &mut Vec<T>, count: usize, seed: u64) {
    let length = items.len().max(1);
    let count = count.min(length);
    let mut place = (seed % length as u64) as usize;
    items.retain(|_| {
        place = (place + count) % length;
        place < count
    });
}

/// The skill that `--skill` names, and its name.
pub fn named_skill(settings: &Settings, path: &Path) -> anyhow::Result<(String, StartingSkill)> {
    let skill = match path.exists() {
        true => Skill::load(&std::path::absolute(path)?)?,
        false => crate::library::load(settings, &Default::default())?.find(&path.to_string_lossy())?,
    };
    let folder = settings.project().join(skill.folder().unwrap_or(path));
    let evidence = Evidence::beside(&folder)?;
    Ok((dojo_skill::to_name(skill.name()), Start { text: skill.text().into(), folder, evidence }.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_count_asked_for_with_no_long_gap() {
        for (length, count, seed) in
            (0..30).flat_map(|length| (1..35).map(move |count| (length, count, count as u64 * 7)))
        {
            let mut items: Vec<usize> = (0..length).collect();
            thin(&mut items, count, seed);
            assert_eq!(items.len(), count.min(length));
            assert!(items.windows(2).all(|pair| pair[1] - pair[0] <= length.div_ceil(count)));
        }
    }
}
