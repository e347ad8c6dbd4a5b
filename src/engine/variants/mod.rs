//! The catalogue of rule sets. A new one is a file here, and a line in the list.

mod altered;
mod blocking;
mod e_wythoff;
mod f_wythoff;
mod gdwn;
mod heaps;
mod knot;
mod misere;
mod modular;
mod multiples;
pub(super) mod ordered_zeckendorf;
mod parameters;
mod pass;
mod r_wythoff;
mod ratio;
mod shifted;
mod splythoff;
mod terminal;
mod three_piles;
mod twyst_off;
mod wyt;
mod wythoff;
pub(super) mod zeckendorf;

use super::RuleSet;
use super::rules::Rules;
pub(crate) use parameters::{MOST_CELLS, MOST_PAIRS, Parameter, Parameters, cells_of, numbers_of};

/// The plain game comes first.
pub(crate) static CATALOGUE: [&Variant; 22] = [
    &wythoff::VARIANT,
    &misere::VARIANT,
    &terminal::VARIANT,
    &altered::VARIANT,
    &multiples::VARIANT,
    &r_wythoff::VARIANT,
    &f_wythoff::VARIANT,
    &ratio::VARIANT,
    &shifted::VARIANT,
    &wyt::VARIANT,
    &gdwn::VARIANT,
    &modular::VARIANT,
    &e_wythoff::VARIANT,
    &pass::VARIANT,
    &blocking::VARIANT,
    &splythoff::VARIANT,
    &heaps::VARIANT,
    &three_piles::VARIANT,
    &twyst_off::VARIANT,
    &zeckendorf::VARIANT,
    &ordered_zeckendorf::VARIANT,
    &knot::VARIANT,
];

/// The plain game comes first.
pub(crate) fn of_two_piles() -> impl Iterator<Item = &'static Variant> {
    CATALOGUE.into_iter().filter(|variant| variant.idea != Idea::AnotherBoard)
}

/// How a variant departs from the plain game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Idea {
    Plain,
    AnotherEnding,
    FewerMoves,
    MoreMoves,
    ATwist,
    AnotherBoard,
}

#[derive(Debug)]
pub(crate) struct Variant {
    /// As codes spell it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) idea: Idea,
    /// One sentence, with each parameter as its letter in braces.
    pub(crate) rule: &'static str,
    pub(crate) known: &'static str,
    pub(crate) paper: &'static str,
    /// The part of the rule that gives the paper's results, but was not seen in its text.
    pub(crate) our_reading: Option<&'static str>,
    pub(crate) parameters: Parameters,
    pub(super) build: fn(&[u32]) -> Box<dyn Rules>,
}

impl Variant {
    pub(crate) fn usual(&'static self) -> RuleSet {
        RuleSet::new(self, self.parameters.usual())
    }

    /// "terminal:K".
    pub(crate) fn form(&self) -> String {
        format!("{}{}", self.name, self.parameters.form())
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}
