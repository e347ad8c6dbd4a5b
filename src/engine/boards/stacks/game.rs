//! A row of stacks as a [`Game`]. Its three rule sets differ in the takes that they allow.

use std::panic::RefUnwindSafe;

use super::Stacks;
use crate::engine::boards::row::read_row;
use crate::engine::error::Cause;
use crate::engine::model::{
    Game, Outcome, RandomInRange, Size, Spacing, Unsolved, Value, random_moves, random_starts,
};
use crate::engine::{Error, Number, numeral};

/// Each method that [`Game`] also has means what it does there.
pub(crate) trait StackRules: Send + Sync + RefUnwindSafe {
    fn read(&self, text: &str) -> Result<Stacks, Error>;

    fn example(&self) -> &'static str;

    /// As a code has it.
    fn example_move(&self) -> &'static str;

    fn deal(&self, size: Size, random: RandomInRange) -> Stacks;

    /// Whether empty stacks leave the row.
    fn closes_up(&self) -> bool {
        false
    }

    /// For a take of some coins that the stacks have.
    fn allows(&self, from: Stacks, taken: Stacks) -> bool;

    /// To a take that it does not allow.
    fn objection(&self) -> IllegalStackTake;

    fn shortlist(&self, from: Stacks) -> Vec<Stacks>;

    fn sample(&self, from: Stacks, random: RandomInRange) -> Vec<Stacks> {
        random_moves(|| {
            let taken = from.map(|place| random(0..=from.get(place).into()) as u8);
            (taken.total() > 0 && self.allows(from, taken)).then_some(taken)
        })
    }

    fn solve(&self, at: Stacks) -> Result<Value, Unsolved>;

    fn outcome_by_formula(&self, _piles: &[Number]) -> Option<Outcome> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalStackTake {
    /// There are so many stacks.
    WrongLength(usize),
    TooMany {
        place: usize,
        holds: u8,
    },
    NoCoins,
    /// These three take from every stack, or from the wrong ones.
    NotAllAlike,
    NoTwoAlike,
    NotEndOrNeighbours,
}

pub(crate) struct StackGame(Box<dyn StackRules>);

impl StackGame {
    pub(crate) fn new(rules: impl StackRules + 'static) -> Self {
        Self(Box::new(rules))
    }

    /// Whether empty stacks leave the row.
    pub(crate) fn closes_up(&self) -> bool {
        self.0.closes_up()
    }
}

impl Game for StackGame {
    type Position = Stacks;
    /// So many from each stack.
    type Move = Stacks;
    type Illegal = IllegalStackTake;

    fn moves(&self, from: Stacks) -> impl Iterator<Item = Stacks> {
        from.every_take().filter(move |&taken| self.0.allows(from, taken))
    }

    fn shortlist(&self, from: Stacks) -> Vec<Stacks> {
        self.0.shortlist(from)
    }

    fn sample(&self, from: Stacks, random: RandomInRange) -> Vec<Stacks> {
        self.0.sample(from, random)
    }

    fn check(&self, from: Stacks, taken: Stacks) -> Result<Stacks, IllegalStackTake> {
        if taken.len() != from.len() {
            return Err(IllegalStackTake::WrongLength(from.len()));
        }
        match from.falls_short(taken) {
            Some(place) => Err(IllegalStackTake::TooMany { place, holds: from.get(place) }),
            None if taken.total() == 0 => Err(IllegalStackTake::NoCoins),
            None if !self.0.allows(from, taken) => Err(self.0.objection()),
            None => Ok(taken),
        }
    }

    fn after(&self, from: Stacks, taken: Stacks) -> Stacks {
        if self.closes_up() { from.less(taken).closed_up() } else { from.less(taken) }
    }

    fn result(&self, at: Stacks) -> Option<Outcome> {
        (at.total() == 0).then_some(Outcome::Loss)
    }

    fn solve(&self, at: Stacks) -> Result<Value, Unsolved> {
        self.0.solve(at)
    }

    fn outcome_past_limits(&self, text: &str) -> Option<(String, Outcome)> {
        let piles = read_row(text).ok()?;
        let outcome = self.0.outcome_by_formula(&piles)?;
        Some((piles.iter().map(Number::decimal).collect::<Vec<_>>().join(" "), outcome))
    }

    fn starts(&self, size: Size, random: RandomInRange) -> Vec<Stacks> {
        random_starts(|| self.0.deal(size, random))
    }

    fn check_start(&self, start: Stacks) -> Result<(), Error> {
        if start.total() == 0 { Err(Error(Cause::NoCoins)) } else { Ok(()) }
    }

    fn example(&self) -> &'static str {
        self.0.example()
    }

    fn example_move(&self, from: Stacks) -> Option<Stacks> {
        self.read_move(from, self.0.example_move())
    }

    fn read_position(&self, text: &str) -> Result<Stacks, Error> {
        self.0.read(text)
    }

    fn write_position(at: Stacks, spacing: Spacing) -> String {
        at.joined(spacing.between())
    }

    fn read_move(&self, from: Stacks, word: &str) -> Option<Stacks> {
        let taken = numeral::parted_by(&['-', '−', '–', ' '], word)?;
        (taken.len() == from.len()).then(|| taken.into_iter().collect())
    }

    fn write_move(taken: Stacks) -> String {
        taken.joined("-")
    }
}
