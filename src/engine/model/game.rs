//! The one trait that says what a game is.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::{Outcome, Size, UnreadMove, UnreadStart, Value};
use crate::engine::Error;
use crate::engine::quoting::quote_word;

/// Gives one number of a range, at random.
pub(crate) type RandomInRange<'a> = &'a mut dyn FnMut(RangeInclusive<u32>) -> u32;

/// A solver has more to do, and has done this percentage.
pub(crate) type Unsolved = u32;

/// What stands between the numbers of a position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spacing {
    /// "9,14".
    Code,
    /// "9 14".
    Terminal,
}

impl Spacing {
    pub(crate) fn between(self) -> &'static str {
        if self == Self::Code { "," } else { " " }
    }
}

/// The rules of a game for two, with whatever has been solved under them. A position holds all
/// that play depends on. An outcome or a value is for the player whose move it is.
pub(crate) trait Game: Sized + 'static {
    type Position: Copy + Eq + Debug;
    /// What a player means to do. It need not be legal.
    type Move: Copy + Eq + Debug;
    /// Why a move is not legal.
    type Illegal: Clone + Debug + PartialEq;

    /// Whether the first player can win every one of [`Self::starts`]. If not, a deal is solved
    /// first, and the person is given its winning side.
    const DEALS_ONLY_WINS: bool = false;

    /// Every legal move. There may be many millions, so they are made as they are asked for.
    fn moves(&self, from: Self::Position) -> impl Iterator<Item = Self::Move>;

    /// The moves that are worth comparing. A game with too many to compare may give just its
    /// wins and a longest defence.
    fn shortlist(&self, from: Self::Position) -> Vec<Self::Move> {
        self.moves(from).collect()
    }

    /// The moves for a rival to pick from at random. Where there are too many to compare, it is a
    /// fair draw of them.
    fn sample(&self, from: Self::Position, _random: RandomInRange) -> Vec<Self::Move> {
        self.moves(from).collect()
    }

    /// The move as [`Self::moves`] gives it, or why it is not among them.
    fn check(&self, from: Self::Position, meant: Self::Move) -> Result<Self::Move, Self::Illegal>;

    /// The position after a legal move.
    fn after(&self, from: Self::Position, legal: Self::Move) -> Self::Position;

    /// How the game has ended, if it has. It solves nothing.
    fn result(&self, at: Self::Position) -> Option<Outcome> {
        self.moves(at).next().is_none().then_some(Outcome::Loss)
    }

    /// Whether the player who waits acts first, by forbidding moves. That is recorded as a move,
    /// but is not counted as one, and does not pass the turn.
    fn is_forbidding(&self, _at: Self::Position) -> bool {
        false
    }

    /// The value. A long solve stops after a few milliseconds, and goes on at the next call.
    fn solve(&self, at: Self::Position) -> Result<Value, Unsolved>;

    /// It first does whatever solving is left.
    fn value(&self, at: Self::Position) -> Value {
        loop {
            if let Ok(value) = self.solve(at) {
                return value;
            }
        }
    }

    /// For the text of a position that is too large to read, if a formula tells who wins it.
    /// The text comes back tidied.
    fn outcome_past_limits(&self, _text: &str) -> Option<(String, Outcome)> {
        None
    }

    /// The starts to choose a deal from.
    fn starts(&self, size: Size, random: RandomInRange) -> Vec<Self::Position>;

    /// Why no game may start from a position that can be solved.
    fn check_start(&self, _start: Self::Position) -> Result<(), Error> {
        Ok(())
    }

    /// What the records call a deal. Starts that play alike may share a name.
    fn deal_name(start: Self::Position) -> String {
        Self::write_position(start, Spacing::Code)
    }

    /// A small start, as a code has it.
    fn example(&self) -> &'static str;

    /// A move from that start that shows what the rules allow. It solves nothing.
    fn example_move(&self, from: Self::Position) -> Option<Self::Move> {
        self.moves(from).next()
    }

    /// Any position that can be solved.
    fn read_position(&self, text: &str) -> Result<Self::Position, Error>;

    fn write_position(at: Self::Position, spacing: Spacing) -> String;

    fn read_move(&self, from: Self::Position, word: &str) -> Option<Self::Move>;

    fn write_move(action: Self::Move) -> String;

    /// A code's start, and the reader of its moves. Most codes are the start, a slash, and a word
    /// for each move.
    fn read_code<'a>(
        &'a self,
        code: &'a str,
    ) -> Result<(Self::Position, MoveReader<'a, Self>), UnreadStart> {
        // A link at the end of a sentence often takes the full stop or the bracket with it.
        let code = code.trim_end_matches(|c: char| !c.is_alphanumeric());
        let (start, moves) = code.split_once('/').unwrap_or((code, ""));
        let words = moves.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let mut words = words.filter(|word| !word.is_empty());
        let next_move = move |from, _| {
            let word = words.next()?;
            Some(self.read_move(from, word).ok_or_else(|| UnreadMove::Word(quote_word(word))))
        };
        Ok((self.read_position(start).map_err(UnreadStart::Position)?, Box::new(next_move)))
    }
}

/// Gives a code's next move, if there is one, from the position reached and the move's number.
pub(crate) type MoveReader<'a, G> = Box<
    dyn FnMut(<G as Game>::Position, usize) -> Option<Result<<G as Game>::Move, UnreadMove>> + 'a,
>;

/// [`Game::starts`] for a game that makes them at random: enough that one is likely to be new.
pub(crate) fn random_starts<P>(start: impl FnMut() -> P) -> Vec<P> {
    std::iter::repeat_with(start).take(24).collect()
}

/// [`Game::sample`] for a game that draws its moves.
pub(crate) fn random_moves<M>(draw: impl FnMut() -> Option<M>) -> Vec<M> {
    std::iter::repeat_with(draw).take(4000).flatten().take(48).collect()
}
