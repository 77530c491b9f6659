//! `dojo mcp` and `dojo mcp install`.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use dojo_skill::files::write_atomic;
use dojo_skill::hosts::Host;
use serde::Serialize;

use crate::exit::Outcome;
use crate::library::shown;
use crate::mcp::install::{self, Change, Scope};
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
}

#[derive(clap::Args)]
struct Install {
    /// claude-code, codex, cursor, gemini, copilot, openclaw, windsurf or opencode [default: those that you have]
    #[arg(value_name = "AGENT", value_delimiter = ',')]
    agents: Vec<Host>,
    /// Add it for this project only
    #[arg(long)]
    project: bool,
    /// Replace another server that is called `dojo`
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
    /// False if the server was there already.
    changed: bool,
}

pub fn run(args: Args) -> anyhow::Result<Outcome> {
    if let Some(folder) = &args.dir {
        std::env::set_current_dir(folder).with_context(|| format!("cannot work in {}", folder.display()))?;
    }
    match args.command {
        None => crate::mcp::serve()?,
        Some(Command::Install(args)) => {
            let installed = args.install(&Settings::load()?)?;
            terminal::print_result(&installed, args.json, |installed| args.summary(installed))?;
        }
    }
    Ok(Outcome::Done)
}

impl Install {
    /// Every file is read and edited before any is written.
    fn install(&self, settings: &Settings) -> anyhow::Result<Installed> {
        let hosts = if self.agents.is_empty() { install::present(settings) } else { self.agents.clone() };
        ensure!(
            !hosts.is_empty(),
            "found no agent's settings in your home folder. Name one: dojo mcp install claude-code"
        );
        // An agent that is started from the desktop does not have the shell's PATH.
        let program = std::env::current_exe().context("cannot find the path of dojo itself")?;
        let program = program.to_str().context("the path of dojo is not UTF-8, so no settings file can hold it")?;
        let scope = if self.project { Scope::Project } else { Scope::User };
        let changes = hosts.iter().map(|host| install::plan(settings, *host, scope, program, self.force));
        let mut agents = Vec::new();
        for (host, Change { path, text }) in hosts.iter().zip(changes.collect::<anyhow::Result<Vec<_>>>()?) {
            if let Some(text) = text.as_ref().filter(|_| !self.dry_run) {
                write_atomic(&path, text.as_bytes()).with_context(|| format!("cannot write {}", path.display()))?;
            }
            agents.push(Configured { agent: host.id(), path: shown(settings, &path), changed: text.is_some() });
        }
        Ok(Installed { agents, dry_run: self.dry_run })
    }

    fn summary(&self, installed: &Installed) -> String {
        let mut text = String::new();
        for Configured { agent, path, changed } in &installed.agents {
            let verb = match (changed, self.dry_run) {
                (false, _) => "Already in",
                (true, true) => "Would add to",
                (true, false) => "Added to",
            };
            text += &format!("{GOOD}{verb}{GOOD:#} {agent}: {}\n", plain(path));
            if self.project && *agent == Host::Codex.id() {
                text += "  Codex reads this file only in a project that you have marked as trusted.\n";
            }
        }
        if !self.dry_run {
            text += "Restart the agent, and say: train yourself on cold-email-b2b in autopilot until you reach 90\n";
        }
        text
    }
}
