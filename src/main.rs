//! The `dojo` binary: the only code that prints or reads the environment.

mod archive;
mod casting;
mod catalogue;
mod commands;
mod confine;
mod embedded;
mod exit;
mod flags;
mod library;
mod mcp;
mod models;
mod outfile;
#[cfg(test)]
mod reference;
mod render;
mod resuming;
mod selection;
mod session;
mod settings;

use std::process::ExitCode;

use clap::Parser;

/// Makes agent skills, and proves that they help.
#[derive(Parser)]
#[command(name = "dojo", version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    exit::code(Cli::parse().command.run())
}
