//! A family of takes that one number chooses among.

use crate::engine::{Pile, Piles, Source, Take};
use crate::text::say;
use crate::ui::board::piles::{Mode, Offer};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TakeFamily {
    From(Source),
    /// After so many from this pile, the number is taken from the other.
    After(Pile, u32),
    /// The number is left in the left pile.
    Split,
}

impl TakeFamily {
    /// The one that the row of buttons shows.
    pub(super) fn of_row(mode: Mode) -> Self {
        match mode {
            Mode::Usual => Self::From(Source::Both),
            Mode::Uneven(None) => Self::From(Source::LEFT),
            Mode::Uneven(Some((pile, coins))) => Self::After(pile, coins),
            Mode::Split => Self::Split,
        }
    }

    /// With the take's number in it.
    pub(super) fn holding(take: Take, mode: Mode) -> Option<(Self, u32)> {
        Some(match (take, mode) {
            (Take::From(source, coins), _) => (Self::From(source), coins),
            (Take::Uneven(taken), Mode::Uneven(Some((Pile::Right, _)))) => {
                (Self::After(Pile::Right, taken.right), taken.left)
            }
            (Take::Uneven(taken), _) => (Self::After(Pile::Left, taken.left), taken.right),
            (Take::Split(after), _) => (Self::Split, after.left),
            _ => return None,
        })
    }

    /// It need not be legal.
    pub(super) fn take(self, number: u32, piles: Piles) -> Take {
        match self {
            Self::From(source) => Take::From(source, number),
            Self::After(Pile::Left, left) => Take::Uneven(Piles::new(left, number)),
            Self::After(Pile::Right, right) => Take::Uneven(Piles::new(number, right)),
            Self::Split => Take::Split(Piles::new(number, piles.gap().saturating_sub(number))),
        }
    }

    /// Those of its legal takes.
    pub(super) fn numbers(self, offer: Offer) -> Vec<u32> {
        let all = u32::from(self != Self::Split)..=offer.piles.larger();
        all.filter(|&number| offer.check(self.take(number, offer.piles)).is_ok()).collect()
    }

    pub(super) fn heading(self) -> String {
        match self {
            Self::From(Source::Both) => say!(row_both).to_owned(),
            Self::From(_) => say!(row_first_half).to_owned(),
            Self::After(Pile::Left, _) => say!(row_then_right).to_owned(),
            Self::After(Pile::Right, _) => say!(row_then_left).to_owned(),
            Self::Split => say!(row_split).to_owned(),
        }
    }

    pub(super) fn question(self) -> String {
        match self {
            Self::From(source) => say!(ask_how_many, take = source),
            Self::After(pile, _) => say!(ask_second_half, pile = pile.other()),
            Self::Split => say!(ask_split).to_owned(),
        }
    }
}
