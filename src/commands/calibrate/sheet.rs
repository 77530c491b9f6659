//! `dojo calibrate --sheet`.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::anyhow;
use dojo_engine::calibrate::Judged;
use serde_json::json;

use super::Args;
use crate::exit::Outcome;
use crate::outfile;
use crate::render::label_sheet;
use crate::render::terminal::{self, count, plain, shell_word};

pub fn write(path: &Path, transcripts: &[Judged], args: &Args) -> anyhow::Result<Outcome> {
    let rows = label_sheet::rows(transcripts);
    let text = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "csv" => label_sheet::csv(&rows)?,
        "jsonl" => label_sheet::json_lines(&rows)?,
        _ => anyhow::bail!("give --sheet a name that ends in .csv or .jsonl"),
    };
    outfile::create(path, &text[..]).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => anyhow!("{} exists, and may hold your labels. Name a new file", path.display()),
        _ => anyhow!("cannot write {}: {error}", path.display()),
    })?;
    if args.output.json {
        terminal::print_json(&json!({"sheet": path, "transcripts": transcripts.len(), "verdicts": rows.len()}))?;
    } else {
        let (checks, file) = (count(rows.len(), "check"), shell_word(&path.to_string_lossy()));
        terminal::print(&plain(&format!(
            "Wrote {checks} of {}. Put pass or fail in the column `label`, in as many rows as you like, and then:\n  \
             dojo calibrate {} --labels {file}{}\n",
            count(transcripts.len(), "transcript"),
            args.run,
            args.output.store.argument()
        )))?;
    }
    Ok(Outcome::Done)
}
