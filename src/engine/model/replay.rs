//! Playing a code through the rules.

use std::sync::Arc;

use super::{BadCode, GamePosition, Step, Wording};
use crate::engine::Error;

/// The position, if a game may start from it.
pub(crate) fn checked_start<G: Wording>(
    game: &Arc<G>,
    start: G::Position,
) -> Result<GamePosition<G>, Error> {
    game.check_start(start)?;
    match game.result(start) {
        Some(_) => Err(Error::because(format!("at {} this game is already over", G::say(start)))),
        None => Ok(GamePosition::new(game, start)),
    }
}

/// The start and the moves. The code comes without the name of its rules.
pub(crate) fn replay<G: Wording>(
    game: &Arc<G>,
    code: &str,
) -> Result<(GamePosition<G>, Vec<Step<G>>), BadCode> {
    let (start, mut next_move) = game.read_code(code)?;
    let start = checked_start(game, start).map_err(BadCode::Start)?;
    let (mut now, mut steps, mut number) = (start.clone(), Vec::new(), 1);
    while let Some(read) = next_move(now.at, number) {
        if game.result(now.at).is_some() && !matches!(read, Err(BadCode::Notation(_))) {
            return Err(BadCode::AfterTheEnd { number, end: G::the_end(now.at) });
        }
        let meant = read?;
        let step = now.play(meant).map_err(|why| BadCode::IllegalMove {
            number,
            word: G::write_move(meant),
            why: why.to_string(),
        })?;
        number += usize::from(!game.is_forbidding(now.at));
        now.at = step.after;
        steps.push(step);
    }
    Ok((start, steps))
}
