//! Why a text is no rule.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleFault {
    /// The characters before the place.
    pub(crate) place: usize,
    /// The start of the text from there on. It is empty at the end.
    pub(crate) found: String,
    pub(crate) problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Expected(Expected),
    /// A sign that belongs to codes and links, and the word to write, if there is one.
    Reserved(char, Option<&'static str>),
    TooLong,
    TooDeep,
    TooLarge,
    /// `lost` and `won` are about the piles, and there is no take.
    TakeInEnding,
    /// With `misere`, `pass` or another `blocking`.
    BlockingClash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Condition,
    Value,
    Comparison,
    WholeNumber,
    Sign(char),
    /// `and`, `or`, a `;` or the end.
    More,
    Clause,
    BlockingNumber,
}
