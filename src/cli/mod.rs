//! The command line. `docs/cli.md` describes it.

mod answers;
mod args;
mod batch;
mod failure;
mod heading;
mod lines;
mod pairs;
mod play;
mod progress;
mod review;
mod solve;
mod table;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::engine::RuleSet;
use args::{Cli, Command};
use failure::{Done, Failure};

/// Output is passed on in pieces of about so many bytes.
const CHUNK: usize = 1 << 16;

/// All of `hoard-cli`.
pub fn run() -> ExitCode {
    let Cli { rules, command } = Cli::parse();
    let done = match command {
        Command::Solve(args) => solve::run(&rules, args),
        Command::Pairs(args) => pairs::run(&rules, args),
        Command::Table(args) => table::run(&rules, args),
        Command::Review(args) => review::run(args),
        Command::Play(args) => play::run(args),
        Command::Rules => list_rules(),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn list_rules() -> Done {
    for rules in RuleSet::all() {
        writeln!(io::stdout(), "{rules}  {}", rules.summary())?;
    }
    Ok(())
}
