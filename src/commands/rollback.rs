//! `dojo rollback`.

use dojo_skill::Vault;
use serde::Serialize;

use super::history::known_name;
use crate::exit::Outcome;
use crate::render::diff;
use crate::render::terminal::{self, GOOD, plain};
use crate::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    /// The skill's name or folder
    name: String,
    /// The version to restore, as `dojo history` numbers them [default: the one before]
    #[arg(long, value_name = "VERSION")]
    to: Option<u32>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct RolledBack {
    skill: String,
    /// The version restored, or null if the files were that way already.
    restored: Option<u32>,
    /// The version to restore in order to undo this.
    undo: Option<u32>,
    written: Vec<String>,
    removed: Vec<String>,
    diff: String,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    let done = rollback(&Settings::load()?, &args.name, args.to)?;
    terminal::print_result(&done, args.json, describe)?;
    Ok(Outcome::Done)
}

fn describe(done: &RolledBack) -> String {
    let Some((restored, undo)) = done.restored.zip(done.undo) else {
        return "Nothing to do: the files are already as they were then.\n".into();
    };
    let mut text = if diff::is_whole_file(&done.diff) { String::new() } else { diff::coloured(&done.diff) };
    text += &format!("{GOOD}Restored{GOOD:#} version {restored} of {}\n", done.skill);
    text.extend(done.written.iter().map(|file| format!("  wrote {}\n", plain(file))));
    text.extend(done.removed.iter().map(|file| format!("  removed {}\n", plain(file))));
    text += &format!("To undo, hand edits included: dojo rollback {} --to {undo}\n", done.skill);
    text
}

fn rollback(settings: &Settings, name: &str, to: Option<u32>) -> anyhow::Result<RolledBack> {
    let vault = Vault::new(settings.project());
    let skill = known_name(&vault, name)?;
    let change = vault.rollback(&skill, to)?;
    let files = |exists: bool| {
        let all = change.iter().flat_map(|change| &change.files);
        all.filter(|file| file.after.is_some() == exists).map(|file| file.path()).collect()
    };
    let history = vault.history(&skill)?;
    let texts = change.as_ref().map(|change| history.texts(change)).transpose()?;
    Ok(RolledBack {
        restored: change.as_ref().and_then(|change| change.restores),
        undo: change.as_ref().map(|change| change.number - 1),
        written: files(true),
        removed: files(false),
        diff: texts.map(|(old, new)| diff::patch(&old, &new)).unwrap_or_default(),
        skill,
    })
}
