//! `hoard-cli solve`, for one position.

use std::io::{self, Write};

use super::args::Solve;
use super::batch;
use super::failure::Done;
use crate::coach::Reason;
use crate::engine::RuleSet;
use crate::game::read_position;

pub(super) fn run(rules: &RuleSet, args: Solve) -> Done {
    if let Some(path) = &args.batch {
        return batch::run(rules, path, args.format);
    }
    let (named, position) = read_position(&args.position.join(" "))?;
    let mut out = args.format.header();
    args.format.write(&named.as_ref().unwrap_or(rules).solve(&position)?.0, &mut out);
    for reason in Reason::ALL.into_iter().filter(|_| args.explain) {
        writeln!(out, "{}: {}", reason.heading(), reason.explain(&position, str::to_owned))?;
    }
    Ok(io::stdout().write_all(&out)?)
}
