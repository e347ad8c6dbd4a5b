//! `hoard-cli solve`, for one position.

use std::io::{self, Write};

use super::answers::Answers;
use super::args::Solve;
use super::failure::{Done, Failure, tell};
use super::{Asked, answer_position, batch};

use crate::engine::{Quantity, RuleSet};
use crate::game::{Query, named_rules};
use crate::text;

pub(super) fn run(asked: &Asked, args: Solve) -> Done {
    if let Some(path) = &args.batch {
        check_grundy(&asked.usual, &args)?;
        return batch::run(&asked.usual, path, args.format, args.grundy);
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
    check_grundy(rules, &args)?;
    let mut out = Answers::new(args.format, args.grundy);
    if rules.two_piles().is_err() {
        let position = code.trim_end().trim_end_matches('/');
        if position.contains(['/', '&']) {
            answer_position::any_position(
                asked.read_code(&args.position)?.game.position(),
                &mut out,
            )?;
        } else if let Some(caution) = answer_position::from_text(rules.game(), position, &mut out)?
        {
            tell(format_args!("note: {}", text::clause(&caution)));
        }
        return Ok(out.print()?);
    }
    let Query { rules, position, forbidden } = Query::read(&text, &asked.usual)?;
    match rules.solution_after_forbidding(&position, forbidden) {
        Some(solution) => {
            answer_position::add_solution(&position, &solution, false, None, &mut out)?
        }
        None => answer_position::two_piles(&rules, &position, args.grundy, &mut out)?,
    }
    out.print()?;
    for reason in text::REASONS.into_iter().filter(|_| args.explain) {
        writeln!(
            io::stdout(),
            "{}: {}",
            text::say!(reason_heading, reason),
            text::reason(reason, &position, str::to_owned)
        )?;
    }
    Ok(())
}

/// Rules that have no Grundy values are refused once, and not for each line of a batch.
fn check_grundy(rules: &RuleSet, args: &Solve) -> Done {
    if args.grundy {
        rules.two_piles()?.layer(Quantity::Grundy)?;
    }
    Ok(())
}
