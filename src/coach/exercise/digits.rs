//! Writing a number, or its partner, in Fibonacci digits.

use crate::coach::Feedback;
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

    pub(crate) fn flip(&mut self, place: u32) -> Feedback {
        self.digits = self.digits.flipped(place);
        let (digits, sum) = (self.digits, self.sum());
        let terms: Vec<_> = digits.terms().map(|term| term.to_string()).collect();
        let made = match terms.len() {
            0 | 1 => format!("The digits {digits} make {sum}."),
            _ => format!("The digits {digits} make {} = {sum}.", terms.join(" + ")),
        };
        match self.given {
            _ if digits.uses_neighbours() => {
                Feedback::wrong(format!("{made} But neighbours may not both be used."))
            }
            _ if !self.is_solved() => Feedback::plain(made),
            None => Feedback::right(format!("Right. {made}")),
            Some(given) => Feedback::right(format!(
                "Right. {made} So {} is a losing pair.",
                Pair::holding(given)
            )),
        }
    }
}
