//! Playing a code through the rules.

use std::sync::Arc;

use super::{BadCode, BadStart, Game, GamePosition, Step, UnreadMove, UnreadStart};

type Replayed<G> =
    Result<(GamePosition<G>, Vec<Step<G>>), BadCode<GamePosition<G>, <G as Game>::Illegal>>;

/// The position, if a game may start from it.
pub(crate) fn checked_start<G: Game>(
    start: GamePosition<G>,
) -> Result<GamePosition<G>, BadStart<GamePosition<G>>> {
    start.game.check_start(start.at).map_err(BadStart::Refused)?;
    match start.game.result(start.at) {
        Some(_) => Err(BadStart::Over(start)),
        None => Ok(start),
    }
}

/// The start and the moves. The code comes without the name of its rules.
pub(crate) fn replay<G: Game>(game: &Arc<G>, code: &str) -> Replayed<G> {
    let (start, mut next_move) = game.read_code(code).map_err(|unread| match unread {
        UnreadStart::Position(error) => BadCode::Start(BadStart::Refused(error)),
        UnreadStart::Notation(fault) => BadCode::Notation(fault),
    })?;
    let start = checked_start(GamePosition::new(game, start)).map_err(BadCode::Start)?;
    let (mut now, mut steps, mut number) = (start.clone(), Vec::new(), 1);
    while let Some(read) = next_move(now.at, number) {
        let meant = match read {
            Err(UnreadMove::Notation(fault)) => return Err(BadCode::Notation(fault)),
            _ if game.result(now.at).is_some() => {
                return Err(BadCode::AfterTheEnd { number, end: now });
            }
            Err(UnreadMove::Word(word)) => {
                return Err(BadCode::UnreadMove { number, word, from: now });
            }
            Ok(meant) => meant,
        };
        let step = now.play(meant).map_err(|why| BadCode::IllegalMove {
            number,
            word: G::write_move(meant),
            why,
        })?;
        number += usize::from(!game.is_forbidding(now.at));
        now.at = step.after;
        steps.push(step);
    }
    Ok((start, steps))
}
