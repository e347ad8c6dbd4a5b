//! Why the engine gives no answer.

use std::fmt;

use super::{Number, Rows, RuleSet};

/// How much of a faulty piece of text a message repeats.
const LONGEST_QUOTE: usize = 20;

/// A refusal. It displays as a clause that names the cause, and the limit if one was passed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// With the text at fault.
    Numeral(Flaw, String),
    Digits(usize),
    Piles(usize),
    RuleSet(String),
    Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotANumber,
    Negative,
    Fraction,
    Exponent,
    Thousands,
}

/// The start of a user's text, with nothing in it that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    let shown = |c: char| if matches!(c, ' '..='~') || c.is_alphanumeric() { c } else { '?' };
    let mut characters = text.chars().map(shown);
    let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    quote.extend(characters.next().map(|_| '…'));
    quote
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
                };
                write!(f, "“{text}” {fault}")
            }
            Cause::Digits(found) => {
                write!(f, "too many digits: {found}, and the limit is {}", Number::MOST_DIGITS)
            }
            Cause::Piles(found) => write!(f, "a position has 2 piles, and this has {found}"),
            Cause::RuleSet(name) => {
                let names: Vec<_> = RuleSet::all().map(|rules| rules.to_string()).collect();
                write!(f, "there is no rule set “{name}”; the choice is {}", names.join(", "))
            }
            Cause::Side => write!(f, "a table has from 1 to {} cells a side", Rows::LONGEST),
        }
    }
}

impl std::error::Error for Error {}
