//! `hoard-cli solve`, for one position.

use std::io::{self, Write};

use super::answers::Answers;
use super::args::Solve;
use super::failure::{Done, Failure, tell};
use super::{Asked, batch, solving};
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
    let mut out = Answers::new(args.format);
    if let Some(board) = rules.board() {
        match code.trim_end().trim_end_matches('/') {
            played if played.contains(['/', '&']) => {
                solving::moment(asked.read_code(&args.position)?.game.moment(), &mut out)?
            }
            position => {
                solving::on_board(rules, board, position, &mut out)?;
                if let Ok(lone @ (Spot::Bag(_) | Spot::Tiles(_))) = board.read(position)
                    && lone.tally().1 == 1
                {
                    tell(format!("note: that is one number; {lone} ones are written 1x{lone}"));
                }
            }
        }
        return Ok(out.print()?);
    }
    let Query { rules, position, forbidden } = Query::read(&text, &asked.usual)?;
    match position.within(LARGEST_PILE).filter(|_| forbidden.is_some()) {
        Some(piles) => {
            let solution =
                Solution::of(Situation { rules: &rules, piles, forbidden }, |it| rules.value(it));
            solving::add_solution(&position, &solution, false, &mut out)?;
        }
        None => solving::two_piles(&rules, &position, &mut out)?,
    }
    out.print()?;
    for reason in Reason::ALL.into_iter().filter(|_| args.explain) {
        writeln!(
            io::stdout(),
            "{}: {}",
            reason.heading(),
            reason.explain(&position, str::to_owned)
        )?;
    }
    Ok(())
}
