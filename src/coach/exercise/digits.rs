//! Writing a number, or its partner, in Fibonacci digits.

use super::remark::{Remark, Response};
use crate::engine::{FibonacciDigits, Pair};

pub(crate) struct DigitPuzzle {
    /// A number that is shown written out, when the task is to write its partner.
    pub(crate) given: Option<u32>,
    pub(crate) digits: FibonacciDigits,
    wanted: u32,
}

impl DigitPuzzle {
    pub(crate) const PLACES: u32 = 6;

    pub(in crate::coach) fn write(wanted: u32) -> Self {
        Self { given: None, digits: FibonacciDigits::default(), wanted }
    }

    pub(in crate::coach) fn write_partner_of(given: u32) -> Self {
        Self { given: Some(given), ..Self::write(Pair::partner_of(given)) }
    }

    pub(crate) fn sum(&self) -> u32 {
        self.digits.terms().sum()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.digits == FibonacciDigits::of(self.wanted)
    }

    pub(crate) fn flip(&mut self, place: u32) -> Response {
        self.digits = self.digits.flipped(place);
        if self.digits.uses_neighbours() {
            Remark::NeighbouringDigits(self.digits).wrong()
        } else if self.is_solved() {
            Remark::RightDigits(self.digits, self.given.map(Pair::holding)).right()
        } else {
            Remark::Digits(self.digits).plain()
        }
    }
}
