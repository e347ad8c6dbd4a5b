//! Codes for games on other boards: the start, a slash, and a word for each move.

use super::code::CodeError;
use super::game_record::GameRecord;
use super::notation::{notation, quote};
use crate::engine::boards::{Board, Rewrite, Strand};
use crate::engine::{RuleSet, Spot, Take};

/// One move, as [`notation`] writes it for the board of this position.
pub(super) fn read_take(word: &str, on: Spot) -> Option<Take> {
    let number = |text: &str| {
        Some(text.trim())
            .filter(|it| it.bytes().all(|byte| byte.is_ascii_digit()))?
            .parse::<u8>()
            .ok()
    };
    let ordinal = |text| number(text)?.checked_sub(1);
    let numbers = |marks: &[char]| {
        word.split(marks)
            .filter(|it| !it.is_empty() || word.starts_with(marks))
            .map(number)
            .collect::<Option<Vec<_>>>()
    };
    match on {
        Spot::Piles(_) => None,
        Spot::Stacks(stacks) => {
            let taken = numbers(&['-', '−', '–', ' '])?;
            (taken.len() == stacks.len()).then(|| Take::Several(taken.into_iter().collect()))
        }
        Spot::Bag(_) => {
            let [a, b] = numbers(&['+', ' '])?[..] else { return None };
            Some(Take::Rewrite(Rewrite([
                Rewrite::place_of(a.into())?,
                Rewrite::place_of(b.into())?,
            ])))
        }
        Spot::Tiles(_) => Some(Take::Seam(ordinal(word)?, Rewrite::default())),
        Spot::Shadow(_) => {
            let (letter, crossing) = word.split_at_checked(1)?;
            Some(Take::Cross(ordinal(crossing)?, Strand::of_letter(letter.chars().next()?)?))
        }
    }
}

/// How a move is written on the board of this position, as a clause.
pub(crate) fn how_to_write(on: Spot) -> String {
    match on {
        Spot::Piles(_) => "L2 takes 2 from the left pile, and B1 takes 1 from both".to_owned(),
        Spot::Stacks(stacks) => format!(
            "a move has a number for each pile, so {} takes 1 from the first",
            stacks.map(|place| (place == 0).into()).joined("-")
        ),
        Spot::Bag(_) => "a move is its two chips, such as 1+2".to_owned(),
        Spot::Tiles(_) => "a move is its seam’s number, from 1 at the left".to_owned(),
        Spot::Shadow(_) => {
            "F2 puts the falling strand over at crossing 2, and R2 the rising one".to_owned()
        }
    }
}

pub(super) fn replay(
    rules: &RuleSet,
    board: &dyn Board,
    code: &str,
) -> Result<GameRecord, CodeError> {
    // A link at the end of a sentence often takes the full stop or the bracket with it.
    let code = code.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (start, moves) = code.split_once('/').unwrap_or((code, ""));
    let mut game = GameRecord::on_board(rules, board, start).map_err(CodeError::Start)?;
    let words = moves.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for (word, number) in words.filter(|word| !word.is_empty()).zip(1..) {
        if game.is_over() {
            return Err(CodeError::AfterTheEnd(number, game.spot()));
        }
        let unread =
            || CodeError::BoardMove { number, word: quote(word), how: how_to_write(game.spot()) };
        let take = read_take(word, game.spot()).ok_or_else(unread)?;
        game.play(take).map_err(|why| CodeError::Illegal { number, take: notation(take), why })?;
    }
    Ok(game)
}
