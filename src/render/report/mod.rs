//! `--report`: a run as one page, made only from what the store holds.

mod board;
mod chart;
mod html;
mod markdown;
pub mod page;
pub mod pages;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::{PathBufValueParser, TypedValueParser};
use dojo_engine::store::Journal;

pub use self::page::Page;
use super::hint;
use super::terminal::{note, plain, shell_word};
use crate::archive::Record;
use crate::outfile::{self, try_writing};

#[derive(clap::Args, Clone, Default)]
pub struct ReportFlag {
    /// Write a report, as HTML or Markdown by FILE's ending [default FILE: dojo-RUN.html]
    #[arg(id = "report", long, value_name = "FILE", num_args = 0..=1, default_missing_value = ".")]
    #[arg(value_parser = PathBufValueParser::new().try_map(Destination::check))]
    pub destination: Option<Destination>,
}

/// Where a report goes.
#[derive(Clone)]
pub enum Destination {
    /// As HTML, under the run's name.
    Folder(PathBuf),
    Html(PathBuf),
    Markdown(PathBuf),
    /// Markdown, after what is there: /dev/stdout, say, or the summary file of a CI job.
    Stream(PathBuf),
}

impl ReportFlag {
    /// What a command that the user may paste must end with to write the same report.
    pub fn argument(&self) -> String {
        match &self.destination {
            None => String::new(),
            Some(Destination::Folder(_)) => " --report".into(),
            Some(Destination::Html(path) | Destination::Markdown(path) | Destination::Stream(path)) => {
                format!(" --report {}", shell_word(&path.to_string_lossy()))
            }
        }
    }

    /// Writes the report of a run that has concluded, if one was asked for.
    pub fn write(&self, journal: &Journal) -> anyhow::Result<()> {
        let Some(destination) = &self.destination else { return Ok(()) };
        let (store, id) = (journal.store(), &journal.run().id);
        let page = pages::run(&Record::load(store, store.run(id)?)?)?;
        let advice = || format!("the run is saved, and `{} --report FILE` makes its report", hint::results(id));
        destination.write(&page).map(drop).with_context(advice)
    }
}

impl Destination {
    /// Runs while the arguments are read, so that a bad path costs no call.
    fn check(path: PathBuf) -> Result<Self, String> {
        let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
        let (writable, destination) = match ending.as_deref() {
            _ if path == Path::new(".") => (try_writing(&path.join(".dojo-report")), Self::Folder(path)),
            Some("html" | "htm") => (try_writing(&path), Self::Html(path)),
            Some("md" | "markdown") => (try_writing(&path), Self::Markdown(path)),
            None if path.exists() && !path.is_dir() => (try_writing(&path), Self::Stream(path)),
            _ => return Err("name a file that ends in .html or .md. A course or a run goes before --report".into()),
        };
        writable.map(|()| destination)
    }

    pub fn write(&self, page: &Page) -> anyhow::Result<PathBuf> {
        let (path, text) = match self {
            Self::Folder(folder) => (folder.join(format!("dojo-{}.html", page.id)), html::render(page)?),
            Self::Html(path) => (path.clone(), html::render(page)?),
            Self::Markdown(path) | Self::Stream(path) => (path.clone(), markdown::render(page)),
        };
        let written = match self {
            Self::Stream(_) => {
                File::options().append(true).open(&path).and_then(|mut to| to.write_all(text.as_bytes()))
            }
            _ => outfile::write(&path, &text),
        };
        written.with_context(|| format!("cannot write {}", path.display()))?;
        note(&plain(&format!("Wrote the report to {}", path.display())));
        Ok(path)
    }
}
