//! `dojo mcp`, and its `install` and `uninstall`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use dojo_skill::files::write_atomic;
use dojo_skill::hosts::Host;
use serde::Serialize;

use crate::exit::Outcome;
use crate::library::shown;
use crate::mcp::install::{self, Action, Change, Edit, Scope};
use crate::render::terminal::{self, GOOD, plain};
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    /// The project to work in, for an agent that starts its servers elsewhere [default: .]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add this server to agents' settings
    Install(Install),
    /// Remove this server from agents' settings
    Uninstall(Install),
}

#[derive(clap::Args)]
struct Install {
    /// claude-code, codex, cursor, gemini, copilot, openclaw, windsurf or opencode [default: those that you have]
    #[arg(value_name = "AGENT", value_delimiter = ',')]
    agents: Vec<Host>,
    /// Change this project's settings, not your own
    #[arg(long)]
    project: bool,
    /// Go ahead even if the server called `dojo` is another program
    #[arg(long)]
    force: bool,
    /// Say which files would change, and stop
    #[arg(long)]
    dry_run: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Installed {
    agents: Vec<Configured>,
    dry_run: bool,
}

#[derive(Serialize)]
struct Configured {
    agent: &'static str,
    path: String,
    /// False if there was nothing to change.
    changed: bool,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    if let Some(folder) = &args.dir {
        std::env::set_current_dir(folder).with_context(|| format!("cannot work in {}", folder.display()))?;
    }
    match args.command {
        None => crate::mcp::serve()?,
        Some(Command::Install(args)) => args.run(Action::Add)?,
        Some(Command::Uninstall(args)) => args.run(Action::Remove)?,
    }
    Ok(Outcome::Done)
}

impl Install {
    fn run(&self, action: Action) -> anyhow::Result<()> {
        let installed = self.apply(&Settings::load()?, action)?;
        terminal::print_result(&installed, self.json, |installed| self.summary(installed, action))
    }

    /// Every file is read and edited before any is written.
    fn apply(&self, settings: &Settings, action: Action) -> anyhow::Result<Installed> {
        let hosts = if self.agents.is_empty() { install::present(settings) } else { self.agents.clone() };
        ensure!(!hosts.is_empty(), "found no agent's settings in your home folder. Name one, such as claude-code");
        // An agent that is started from the desktop does not have the shell's PATH.
        let program = std::env::current_exe().context("cannot find the path of dojo itself")?;
        let program = program.to_str().context("the path of dojo is not UTF-8, so no settings file can hold it")?;
        let scope = if self.project { Scope::Project } else { Scope::User };
        let edit = Edit { action, scope, program, force: self.force };
        let changes = hosts.iter().map(|host| install::plan(settings, *host, &edit));
        let mut agents = Vec::new();
        for (host, Change { path, text }) in hosts.iter().zip(changes.collect::<anyhow::Result<Vec<_>>>()?) {
            if let Some(text) = text.as_ref().filter(|_| !self.dry_run) {
                write_atomic(&path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
            }
            agents.push(Configured { agent: host.id(), path: shown(settings, &path), changed: text.is_some() });
        }
        Ok(Installed { agents, dry_run: self.dry_run })
    }

    fn summary(&self, installed: &Installed, action: Action) -> String {
        let mut text = String::new();
        for Configured { agent, path, changed } in &installed.agents {
            let verb = match (action, changed, self.dry_run) {
                (Action::Add, false, _) => "Already in",
                (Action::Add, true, true) => "Would add to",
                (Action::Add, true, false) => "Added to",
                (Action::Remove, false, _) => "Not in",
                (Action::Remove, true, true) => "Would remove from",
                (Action::Remove, true, false) => "Removed from",
            };
            text += &format!("{GOOD}{verb}{GOOD:#} {agent}: {}\n", plain(path));
            if action == Action::Add && self.project && *agent == Host::Codex.id() {
                text += "  Codex reads this file only in a project that you have marked as trusted.\n";
            }
        }
        if action == Action::Add && !self.dry_run {
            text += "Restart the agent, and say: train yourself on cold-email-b2b in autopilot until you reach 90\n";
        }
        text
    }
}
