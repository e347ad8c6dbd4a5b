//! `hoard-cli solve`, for one position.

use std::io::{self, Write};

use super::args::Solve;
use super::failure::{Done, Failure, tell};
use super::{Asked, batch};
use crate::coach::Reason;
use crate::engine::{Situation, Solution, Spot};
use crate::game::{LARGEST_PILE, Query, named_rules};

pub(super) fn run(asked: &Asked, args: Solve) -> Done {
    if let Some(path) = &args.batch {
        return batch::run(&asked.usual, path, args.format);
    }
    let text = args.position.join(" ");
    let (named, code) = named_rules(&text)?;
    let rules = named.as_ref().unwrap_or(&asked.usual);
    asked.agrees_with(rules)?;
    if args.explain && !rules.is_plain() {
        return Err(Failure::Refusal(
            "--explain gives reasons that hold for wythoff alone".to_owned(),
        ));
    }
    let mut out = args.format.header();
    if let Some(board) = rules.board() {
        match code.trim_end().trim_end_matches('/') {
            played if played.contains(['/', '&']) => {
                args.format.write_moment(asked.read_code(&args.position)?.game.moment(), &mut out)
            }
            position => {
                args.format.answer_on(rules, board, position, &mut out)?;
                if let Ok(lone @ (Spot::Bag(_) | Spot::Tiles(_))) = board.read(position)
                    && lone.tally().1 == 1
                {
                    tell(format!("note: that is one number; {lone} ones are written 1x{lone}"));
                }
            }
        }
        return Ok(io::stdout().write_all(&out)?);
    }
    let Query { rules, position, forbidden } = Query::read(&text, &asked.usual)?;
    match position.within(LARGEST_PILE).filter(|_| forbidden.is_some()) {
        Some(piles) => {
            let solution =
                Solution::of(Situation { rules: &rules, piles, forbidden }, |it| rules.value(it));
            args.format.write_solution(&position, &solution, &mut out);
        }
        None => args.format.answer(&rules, &position, &mut out)?,
    }
    for reason in Reason::ALL.into_iter().filter(|_| args.explain) {
        writeln!(out, "{}: {}", reason.heading(), reason.explain(&position, str::to_owned))?;
    }
    Ok(io::stdout().write_all(&out)?)
}
