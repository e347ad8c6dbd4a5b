//! The tables behind the Map, filled a slice at a time.

use crate::engine::{Piles, Quantity, Rows, RuleSet};
use crate::export::{Colouring, Shade};

/// The sizes of the board, in cells a side.
pub(super) const SIDES: [(u32, &str); 4] =
    [(64, "64"), (256, "256"), (1024, "1,024"), (4096, "4,096")];
/// Long work does so many cells in a frame: a few milliseconds' worth.
pub(super) const CELLS_A_FRAME: u32 = 1 << 18;

/// What the player has chosen to see.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub(super) quantity: Quantity,
    /// A Grundy value.
    pub(super) picked: Option<u16>,
    pub(super) lines: bool,
}

#[derive(Default)]
struct Layer {
    /// By the left pile, then the right.
    rows: Vec<Vec<u16>>,
    largest: u16,
}

impl Layer {
    fn push(&mut self, row: Vec<u16>) {
        self.largest = row.iter().copied().fold(self.largest, u16::max);
        self.rows.push(row);
    }
}

#[derive(Default)]
pub(super) struct Survey {
    pub(super) side: u32,
    remoteness: Layer,
    grundy: Layer,
}

impl Survey {
    /// The left piles below this are known.
    pub(super) fn known(&self) -> u32 {
        self.grundy.rows.len() as u32
    }

    pub(super) fn holds(&self, piles: Piles) -> bool {
        piles.left < self.known() && piles.right < self.side
    }

    fn layer(&self, quantity: Quantity) -> &Layer {
        if quantity == Quantity::Grundy { &self.grundy } else { &self.remoteness }
    }

    /// The survey must hold the piles.
    pub(super) fn value(&self, quantity: Quantity, piles: Piles) -> u16 {
        let value = self.layer(quantity).rows[piles.left as usize][piles.right as usize];
        if quantity == Quantity::Outcome { value % 2 } else { value }
    }

    pub(super) fn colouring(&self, quantity: Quantity) -> Colouring {
        Colouring { quantity, largest: self.layer(quantity).largest }
    }

    /// The survey must hold the piles.
    pub(super) fn shade(&self, style: Style, piles: Piles) -> Shade {
        if style.picked.is_some_and(|picked| self.value(Quantity::Grundy, piles) == picked) {
            return Shade::PICKED;
        }
        self.colouring(style.quantity).shade(self.value(style.quantity, piles))
    }

    /// The right pile that has this Grundy value beside this left one. No row repeats a value.
    pub(super) fn find(&self, grundy: u16, left: u32) -> Option<u32> {
        const STRIDE: usize = 64;
        let row = &self.grundy.rows[left as usize];
        // `contains` compares many values at once, which `position` cannot.
        let start = STRIDE * row.chunks(STRIDE).position(|part| part.contains(&grundy))?;
        Some((start + row[start..].iter().position(|&value| value == grundy)?) as u32)
    }
}

/// A survey that is under way.
pub(super) struct Filling {
    pub(super) survey: Survey,
    rows: std::iter::Zip<Rows, Rows>,
}

impl Filling {
    pub(super) fn new(side: u32) -> Option<Self> {
        let rows = |quantity| RuleSet::default().table(quantity, side as usize).ok();
        let rows = rows(Quantity::Remoteness)?.zip(rows(Quantity::Grundy)?);
        Some(Self { survey: Survey { side, ..Survey::default() }, rows })
    }

    /// Does a frame's work, and returns whether that was the last.
    pub(super) fn advance(&mut self) -> bool {
        let survey = &mut self.survey;
        for (remoteness, grundy) in self.rows.by_ref().take((CELLS_A_FRAME / survey.side) as usize)
        {
            survey.remoteness.push(remoteness);
            survey.grundy.push(grundy);
        }
        survey.known() == survey.side
    }
}
