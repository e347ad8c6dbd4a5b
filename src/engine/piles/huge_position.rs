//! A position of any size.

use std::fmt;
use std::str::FromStr;

use super::Piles;
use crate::engine::error::Cause;
use crate::engine::{Error, Number, numeral};

/// The coins in each pile, in order. It displays as `9 14`, or as `9 14 passed` in a game of
/// `pass` whose pass has been used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) piles: [Number; 2],
    pub(crate) passed: bool,
}

const PASSED: &str = "passed";

impl Position {
    /// A position of two piles.
    pub fn new(left: impl Into<Number>, right: impl Into<Number>) -> Self {
        Self { piles: [left.into(), right.into()], passed: false }
    }

    /// The piles, from the left.
    pub fn piles(&self) -> &[Number] {
        &self.piles
    }

    /// The same position, if neither pile is above `largest`.
    pub(crate) fn within(&self, largest: u32) -> Option<Piles> {
        let small = |pile: &Number| pile.to_u64().filter(|&coins| coins <= largest.into());
        Some(Piles::new(small(&self.piles[0])? as u32, small(&self.piles[1])? as u32))
    }
}

impl From<Piles> for Position {
    fn from(Piles { left, right }: Piles) -> Self {
        Self::new(u64::from(left), u64::from(right))
    }
}

/// Reads numbers between spaces, tabs, commas or semicolons, in any quotes or brackets.
impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = &*numeral::narrowed(text);
        let is_passed =
            numeral::fields(text).last().is_some_and(|it| it.eq_ignore_ascii_case(PASSED));
        let piles = is_passed
            .then(|| text.to_ascii_lowercase().rfind(PASSED))
            .flatten()
            .map(|at| &text[..at]);
        match numeral::list(piles.unwrap_or(text))?[..] {
            [left, right] => {
                Ok(Self { piles: [left, right].map(Number::from_digits), passed: piles.is_some() })
            }
            ref piles => Err(Error(Cause::NotTwoNumbers(piles.len()))),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.piles[0], self.piles[1])?;
        if self.passed { write!(f, " {PASSED}") } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn reads_positions_as_people_write_them() {
        for text in [
            "9 14",
            " 9,\t14 ,,",
            "9;14",
            "(9, 14)",
            "[[9], [14]],",
            "\"9\",\"14\"",
            "“9 14”",
            "9.0\u{a0}14.00",
            "+9 0014",
            "９　１４",
            "\"9,14\",,",
            "(9, 14);",
            "\t9,14",
            "\u{feff}9. 14",
        ] {
            assert_eq!(text.parse(), Ok(Position::new(9, 14)), "{text}");
        }
        for text in ["9,14,passed", "\"9 14 passed\"", "(9;14;PASSED),", "9\t14\t“Passed”"] {
            assert_eq!(text.parse::<Position>().unwrap().to_string(), "9 14 passed");
        }
        assert_eq!("00 0.000".parse::<Position>().unwrap().to_string(), "0 0");
        assert_eq!("1,234".parse(), Ok(Position::new(1, 234)));
    }

    #[test]
    fn what_is_wrong_or_ambiguous_is_told_its_cause() {
        for (text, cause) in [
            ("-9 14", "“-9” is negative"),
            ("9 −14", "is negative"),
            ("9.5 14", "“9.5” is a fraction"),
            ("9 .0", "is a fraction"),
            ("1.6E+17 3", "“1.6E+17” is in scientific notation"),
            ("1e3 3", "scientific notation"),
            ("1,000 2", "“1,000 2” is ambiguous"),
            ("7.000 3", "thousands separator"),
            ("1'234", "“1'234” is not a number"),
            ("9-14", "not a number"),
            ("9 l4", "“l4” is not a number"),
            ("9 1e", "not a number"),
            ("9 \u{1b}[2J", "“?[2J” is not a number"),
            ("9", "this has 1"),
            ("7,5;12", "“7,5” is ambiguous: it fills one cell"),
            ("9,5;", "may be a fraction"),
            ("\"1,275\",3", "“1,275” is ambiguous: it may have a thousands separator"),
            ("3, \"1,275\"", "thousands separator"),
            ("1\u{a0}275;", "thousands separator"),
            ("", "this has 0"),
            (&format!("1 1{}", "0".repeat(100_000)), "100001, and the limit is 100000"),
        ] {
            let message = text.parse::<Position>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(1024))]

        #[test]
        fn any_text_is_a_position_or_gets_a_short_clause(text in "[0-9 ,.e+(−-]{0,9}|\\PC{0,60}") {
            match text.parse::<Position>() {
                Ok(position) => prop_assert_eq!(position.to_string().parse(), Ok(position)),
                Err(fault) => prop_assert!(fault.to_string().chars().count() < 90),
            }
        }
    }
}
