//! The one list of games.

mod endings;
mod fewer_moves;
mod more_moves;
mod other_boards;
mod parameters;
mod twists;
mod typed;
mod variant;

pub(crate) use parameters::{
    MOST_CELLS, MOST_PAIRS, Meaning, Parameter, Parameters, cells_of, numbers_of,
};
pub(crate) use typed::TYPED;
use variant::Build;
pub(crate) use variant::{Idea, Variant, VariantId};

/// The plain game comes first.
pub(crate) static CATALOGUE: &[&Variant] = &[
    &endings::WYTHOFF,
    &endings::MISERE,
    &endings::TERMINAL,
    &endings::ALTERED,
    &fewer_moves::MULTIPLES,
    &fewer_moves::R_WYTHOFF,
    &fewer_moves::F_WYTHOFF,
    &fewer_moves::RATIO,
    &fewer_moves::SHIFTED,
    &more_moves::WYT,
    &more_moves::GDWN,
    &more_moves::MODULAR,
    &more_moves::E_WYTHOFF,
    &twists::PASS,
    &twists::BLOCKING,
    &twists::SPLYTHOFF,
    &other_boards::HEAPS,
    &other_boards::THREE_PILES,
    &other_boards::TWYST_OFF,
    &other_boards::ZECKENDORF,
    &other_boards::ORDERED_ZECKENDORF,
    &other_boards::KNOT,
    &typed::TYPED,
];

/// The plain game comes first.
pub(crate) fn of_two_piles() -> impl Iterator<Item = &'static Variant> {
    CATALOGUE.iter().copied().filter(|variant| matches!(variant.build, Build::Piles(_)))
}
