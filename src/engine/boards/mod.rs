//! The games that are not played on two piles: their positions, and what their rules must tell.

mod bag;
mod policy;
mod rewrite;
mod shadow;
mod stacks;
mod tiles;

use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

use super::error::Cause;
use super::rules::Rules;
use super::{Error, Number, Outcome, Spot, Step, Take, Value, numeral};
pub(crate) use bag::Bag;
pub(crate) use policy::Policy;
pub(crate) use rewrite::{Kind, Rewrite};
pub(crate) use shadow::{Role, Shadow, Strand};
pub(crate) use stacks::Stacks;
pub(crate) use tiles::Tiles;

/// Gives one number of a range, at random.
pub(crate) type Dice<'a> = &'a mut dyn FnMut(RangeInclusive<u32>) -> u32;

pub(crate) trait Board: Send + Sync + RefUnwindSafe {
    /// Any position that can be solved.
    fn read(&self, text: &str) -> Result<Spot, Error>;

    /// A small start, as a code has it.
    fn example(&self) -> &'static str;

    /// Whether empty stacks leave the row.
    fn closes_up(&self) -> bool {
        false
    }

    /// Why no game may start from a position that can be solved, as a clause.
    fn objection_to_start(&self, _spot: Spot) -> Option<String> {
        None
    }

    /// A start for the small, medium or large size, counted from 0. It need not be a win.
    fn deal(&self, size: usize, dice: Dice) -> Spot;

    /// The move, or why it is none, as a clause.
    fn play(&self, spot: Spot, take: Take) -> Result<Step, String>;

    /// Every legal take, or where they are very many, every win and a longest defence.
    fn takes(&self, spot: Spot) -> Vec<Take>;

    /// For the player whose move it would be, if the game is over. It solves nothing.
    fn result(&self, spot: Spot) -> Option<Outcome>;

    /// The value, or after a few milliseconds of solving, the percentage done.
    fn advance(&self, spot: Spot) -> Result<Value, u32>;

    /// It first does whatever solving is left.
    fn value(&self, spot: Spot) -> Value {
        loop {
            if let Ok(value) = self.advance(spot) {
                return value;
            }
        }
    }

    /// For a position that is too large to read, if a formula tells.
    fn outcome_by_formula(&self, _numbers: &[Number]) -> Option<Outcome> {
        None
    }
}

/// How a board joins the catalogue.
pub(super) struct Beyond<B>(pub(super) B);

impl<B: Board> Rules for Beyond<B> {
    fn board(&self) -> Option<&dyn Board> {
        Some(&self.0)
    }
}

pub(super) fn refusal(clause: impl Into<String>) -> Error {
    Error(Cause::Board(clause.into()))
}

/// For a take that belongs to another board.
pub(super) const FOREIGN_TAKE: &str = "this game has no such move";

/// The numbers of a row, in which `1x3` is short for `1 1 1`.
pub(crate) fn read_row(text: &str) -> Result<Vec<Number>, Error> {
    const LONGEST: u64 = 1000;
    let mut row = Vec::new();
    numeral::check_thousands(text)?;
    numeral::check_no_cell_is_empty(text)?;
    for field in numeral::fields(text) {
        let (number, times) = field.split_once(['x', 'X', '×']).unwrap_or((field, "1"));
        if number.is_empty() || times.is_empty() {
            field.parse::<Number>()?;
        }
        let (number, times): (Number, Number) = (number.parse()?, times.parse()?);
        match times.to_u64().filter(|&times| times <= LONGEST - row.len() as u64) {
            Some(times) => row.extend((0..times).map(|_| number.clone())),
            None => return Err(refusal(format!("a row holds at most {LONGEST} numbers"))),
        }
    }
    Ok(row)
}
