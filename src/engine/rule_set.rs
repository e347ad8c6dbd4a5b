//! The rule sets by name, and the questions that they answer.

use std::fmt;
use std::str::FromStr;

use super::error::{Cause, quote};
use super::{Answer, Error, Number, Outcome, Position, Quantity, Rows, closed};

/// A game to ask about. The default is the plain game, `wythoff`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleSet(Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Wythoff,
}

impl RuleSet {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Kind::Wythoff].into_iter().map(Self)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn summary(&self) -> &'static str {
        match self.0 {
            Kind::Wythoff => {
                "Take any number from one pile, or the same number from both. The last coin wins."
            }
        }
    }

    /// Solves a position exactly.
    ///
    /// # Errors
    /// If the position is out of this rule set's reach. None is out of `wythoff`'s.
    pub fn solve(&self, position: &Position) -> Result<Solution, Error> {
        match self.0 {
            Kind::Wythoff => Ok(Solution(Answer::of(position.0.clone()))),
        }
    }

    /// The `n`-th losing pair, its smaller pile first. Pair 0 is `0 0`.
    ///
    /// # Errors
    /// If the pair is out of this rule set's reach. None is out of `wythoff`'s.
    pub fn pair(&self, n: &Number) -> Result<Position, Error> {
        match self.0 {
            Kind::Wythoff => Ok(Position(closed::pair(n))),
        }
    }

    /// The table of every position whose piles are both below `side`.
    ///
    /// # Errors
    /// If `side` is 0, or above [`Rows::LONGEST`].
    pub fn table(&self, quantity: Quantity, side: usize) -> Result<Rows, Error> {
        match self.0 {
            Kind::Wythoff => Rows::new(quantity, side),
        }
    }
}

/// Reads a name, in any case.
impl FromStr for RuleSet {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = Self::all().find(|rules| rules.to_string().eq_ignore_ascii_case(name.trim()));
        named.ok_or_else(|| Error(Cause::RuleSet(quote(name.trim()))))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.0 {
            Kind::Wythoff => "wythoff",
        })
    }
}

/// How a position ends with best play, and how to play it. A move is the position it leads to.
#[derive(Clone, Debug)]
pub struct Solution(pub(crate) Answer<Number>);

impl Solution {
    /// How it ends for the player to move.
    pub fn outcome(&self) -> Outcome {
        self.0.outcome
    }

    /// The moves left, of both sides, when the winner hurries and the loser delays.
    pub fn remoteness(&self) -> &Number {
        &self.0.remoteness
    }

    /// Every winning move, the fastest first.
    pub fn winning_moves(&self) -> Vec<Position> {
        self.0.winning().cloned().map(Position).collect()
    }

    /// A fastest win, or else a longest defence. There is none at the end of a game.
    pub fn best_move(&self) -> Option<Position> {
        self.0.best().cloned().map(Position)
    }
}
