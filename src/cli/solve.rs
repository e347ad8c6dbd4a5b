//! `hoard-cli solve`, for one position.

use std::io::{self, Write};

use super::answers::Answers;
use super::args::Solve;
use super::failure::{Done, Failure, tell};
use super::{Asked, answer_position, batch};

use crate::game::{Query, named_rules};
use crate::text;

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
        Some(solution) => answer_position::add_solution(&position, &solution, false, &mut out)?,
        None => answer_position::two_piles(&rules, &position, &mut out)?,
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
