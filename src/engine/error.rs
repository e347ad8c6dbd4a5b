//! Why the engine gives no answer.

use std::fmt;

use super::words::shortened;

/// How much of a faulty piece of text a message repeats.
const LONGEST_QUOTE: usize = 20;

/// A refusal. It displays as a clause that names the cause, and the limit if one was passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) Cause);

impl Error {
    pub(super) fn because(clause: impl Into<String>) -> Self {
        Self(Cause::Clause(clause.into()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// With the text at fault.
    Numeral(Flaw, String),
    /// How many there are, and the limit.
    Digits(usize, usize),
    Piles(usize),
    /// The limit, and whose it is if it is lower than most.
    Side(u32, Option<&'static str>),
    /// A rule set's name, and why.
    NoGrundy(&'static str, &'static str),
    NoPass,
    /// A rule set's name.
    NotTwoPiles(&'static str),
    /// A whole clause, from a game or from the catalogue.
    Clause(String),
    /// A rule set's name, its largest pile, and the most digits that its formula takes.
    Reach(&'static str, u32, Option<usize>),
    PairCount(String, u64),
    /// A rule set's name, the pairs that it knows if they were counted, and its largest pile.
    PairReach(&'static str, Option<usize>, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotANumber,
    Negative,
    Fraction,
    Exponent,
    Thousands,
    EmptyCell,
}

/// The start of a user's text, with nothing in it that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    let is_shown = |c: char| matches!(c, ' '..='~' | '…') || c.is_alphanumeric();
    shortened(text, LONGEST_QUOTE).replace(|c: char| !is_shown(c), "?")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Numeral(flaw, text) => {
                let fault = match flaw {
                    Flaw::NotANumber => "is not a number of coins",
                    Flaw::Negative => "is negative",
                    Flaw::Fraction => "is a fraction, and coins come in whole numbers",
                    Flaw::Exponent => "is in scientific notation, which may have lost digits",
                    Flaw::Thousands => "is ambiguous: it may have a thousands separator",
                    Flaw::EmptyCell => "has an empty cell before a number",
                };
                write!(f, "“{text}” {fault}")
            }
            Cause::Digits(found, most) => {
                write!(f, "too many digits: {found}, and the limit is {most}")
            }
            Cause::Piles(found) => write!(f, "a position has 2 piles, and this has {found}"),
            Cause::Side(most, None) => write!(f, "a table has from 1 to {most} cells a side"),
            Cause::Side(most, Some(name)) => {
                write!(f, "such a table of {name} has from 1 to {most} cells a side")
            }
            Cause::NoGrundy(name, why) => {
                write!(f, "this game of {name} has no Grundy values, since {why}")
            }
            Cause::NotTwoPiles(name) => {
                write!(f, "that is for games of two piles, and {name} is not one")
            }
            Cause::Clause(clause) => f.write_str(clause),
            Cause::NoPass => f.write_str("only a position under the rule set pass can be “passed”"),
            Cause::Reach(name, largest, digits) => {
                write!(f, "that is out of reach: {name} is solved for piles of up to {largest}")?;
                digits.map_or(Ok(()), |digits| {
                    write!(f, ", and its outcome alone up to {digits} digits")
                })
            }
            Cause::PairCount(name, count) => {
                write!(f, "the last losing pair of {name} is number {}", count - 1)
            }
            Cause::PairReach(name, known, largest) => {
                write!(
                    f,
                    "that is out of reach: {name} is searched with piles of up to {largest}"
                )?;
                known.map_or(Ok(()), |known| write!(f, ", which gives its first {known} pairs"))
            }
        }
    }
}

impl std::error::Error for Error {}
