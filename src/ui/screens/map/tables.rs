//! The tables behind the Map, filled a slice at a time.

use super::style::Style;
use crate::engine::{Layer, Pair, PileRuleSet, Piles, Quantity, Rows};
use crate::export::{Colouring, Shade};

/// The sizes of the board, in cells a side.
pub(super) const SIDES: [u32; 4] = [64, 256, 1024, 4096];
/// Long work does so many cells in a frame: a few milliseconds' worth.
pub(super) const CELLS_A_FRAME: u32 = 1 << 18;

/// The tables that a view needs.
#[derive(Clone, PartialEq)]
pub(super) struct Plan {
    pub(super) rules: PileRuleSet,
    pub(super) side: u32,
    /// The one that tells the outcome.
    pub(super) base: Layer,
    pub(super) has_grundy: bool,
}

impl Plan {
    /// As near to `side` as the solvers reach.
    pub(super) fn new(rules: &PileRuleSet, side: u32, style: Style) -> Self {
        let quantity =
            if style.quantity == Quantity::Remoteness { style.quantity } else { Quantity::Outcome };
        let base = Layer::holding(quantity, &rules.rules);
        let is_cheap = rules.rule_set.is_plain() || side == SIDES[0];
        let has_grundy =
            rules.rules.why_no_grundy().is_none() && (is_cheap || style.needs_grundy());
        let longest =
            if has_grundy && !is_cheap { Layer::Grundy } else { base }.longest(&rules.rules);
        Self { rules: rules.clone(), side: side.min(longest), base, has_grundy }
    }

    pub(super) fn covers(&self, other: &Self) -> bool {
        *self == Self { has_grundy: other.has_grundy || self.has_grundy, ..other.clone() }
    }

    /// The nearest style that these tables can show.
    pub(super) fn able_to_show(&self, style: Style) -> Style {
        let is_count = self.base != Layer::Preference;
        let quantity = match style.quantity {
            _ if is_count => Quantity::Outcome,
            Quantity::Grundy if !self.has_grundy => Quantity::Remoteness,
            quantity => quantity,
        };
        Style {
            quantity,
            automaton: style.automaton && is_count,
            picked: style.picked.filter(|_| self.has_grundy),
            ..style
        }
    }
}

pub(super) struct MapTables {
    pub(super) plan: Plan,
    /// Tells them from earlier tables, for whatever was worked out from those.
    pub(super) serial: u32,
    /// By the left pile, then the right.
    base: Vec<Vec<u16>>,
    grundy: Vec<Vec<u16>>,
    /// For each left pile, the right piles that lose beside it.
    pub(super) lost: Vec<Vec<u32>>,
    largest_remoteness: u16,
    largest_grundy: u16,
}

/// The places in a row that pass a test which few do.
fn places(row: &[u16], test: impl Fn(u16) -> bool) -> Vec<u32> {
    const STRIDE: usize = 64;
    let mut places = Vec::new();
    for (part, start) in row.chunks(STRIDE).zip((0..).step_by(STRIDE)) {
        // With no early exit, many values are tested at once.
        if part.iter().fold(false, |any, &value| any | test(value)) {
            places.extend(
                part.iter().zip(start..).filter(|&(&value, _)| test(value)).map(|(_, place)| place),
            );
        }
    }
    places
}

impl MapTables {
    pub(super) fn empty(plan: Plan, serial: u32) -> Self {
        let (base, grundy, lost) = Default::default();
        Self { plan, serial, base, grundy, lost, largest_remoteness: 0, largest_grundy: 0 }
    }

    pub(super) fn side(&self) -> u32 {
        self.plan.side
    }

    /// The left piles below this are known.
    pub(super) fn known(&self) -> u32 {
        self.base.len() as u32
    }

    pub(super) fn holds(&self, piles: Piles) -> bool {
        piles.left < self.known() && piles.right < self.side()
    }

    /// The tables must hold the piles.
    pub(super) fn base(&self, piles: Piles) -> u16 {
        self.base[piles.left as usize][piles.right as usize]
    }

    pub(super) fn grundy(&self, piles: Piles) -> Option<u16> {
        self.grundy.get(piles.left as usize)?.get(piles.right as usize).copied()
    }

    /// How many losing cells are also Wythoff's, shifted so, and how many there are.
    pub(super) fn losses_shared(&self, shift: [i32; 2]) -> (usize, usize) {
        let is_shared = |(lost, left): &(&Vec<u32>, u32)| {
            self.compared(shift, *left).is_some_and(|it| lost.binary_search(&it).is_ok())
        };
        (self.lost.iter().zip(0..).filter(is_shared).count(), self.lost.iter().map(Vec::len).sum())
    }

    /// As a cell shows it and an export gives it. The tables must hold the piles.
    pub(super) fn value(&self, style: Style, piles: Piles) -> u16 {
        match style.quantity {
            _ if style.automaton => self.base(piles),
            Quantity::Grundy => self.grundy(piles).unwrap_or(0),
            quantity => self.plan.base.read(quantity, self.base(piles)),
        }
    }

    pub(super) fn colouring(&self, quantity: Quantity) -> Colouring {
        match quantity {
            Quantity::Grundy => {
                Colouring { layer: Layer::Grundy, quantity, largest: self.largest_grundy }
            }
            _ => Colouring { layer: self.plan.base, quantity, largest: self.largest_remoteness },
        }
    }

    /// Without the comparison. The tables must hold the piles.
    pub(super) fn shade(&self, style: Style, piles: Piles) -> Shade {
        match (self.plan.base, self.grundy(piles)) {
            (_, grundy @ Some(_)) if grundy == style.picked => Shade::PICKED,
            (Layer::Count(most), _) if style.automaton => {
                Shade::of_surplus(i32::from(self.base(piles)) - most as i32)
            }
            (_, Some(grundy)) if style.quantity == Quantity::Grundy => {
                self.colouring(style.quantity).shade(grundy)
            }
            _ => self.colouring(style.quantity).shade(self.base(piles)),
        }
    }

    /// The right piles that have this Grundy value beside this left one.
    pub(super) fn find(&self, grundy: u16, left: u32) -> Vec<u32> {
        self.grundy
            .get(left as usize)
            .map_or(Vec::new(), |row| places(row, |value| value == grundy))
    }

    /// The plain game's losing cell beside this left pile, after a shift, if that is on the board.
    pub(super) fn compared(&self, [across, up]: [i32; 2], left: u32) -> Option<u32> {
        let right = Pair::partner_of(left.checked_add_signed(-across)?).checked_add_signed(up)?;
        (right < self.side()).then_some(right)
    }
}

/// Tables that are being filled.
pub(super) struct TablesUnderWay {
    pub(super) tables: MapTables,
    base: Rows,
    grundy: Option<Rows>,
    pub(super) percent: u32,
}

impl TablesUnderWay {
    pub(super) fn new(plan: Plan, serial: u32) -> Self {
        let rows = |layer| Rows::new(&plan.rules.rules, layer, plan.side);
        let (base, grundy) = (rows(plan.base), plan.has_grundy.then(|| rows(Layer::Grundy)));
        Self { tables: MapTables::empty(plan, serial), base, grundy, percent: 0 }
    }

    /// Does a frame's work, and returns whether that was the last.
    pub(super) fn advance(&mut self) -> bool {
        let preparing = [self.base.prepare(), self.grundy.as_mut().and_then(Rows::prepare)];
        if let Some(percent) = preparing.into_iter().flatten().min() {
            self.percent = percent;
            return false;
        }
        let (layer, tables) = (self.tables.plan.base, &mut self.tables);
        // Without Grundy values, a board of 1,024 keeps up with a dragged parameter.
        let cells = CELLS_A_FRAME * if self.grundy.is_some() { 1 } else { 4 };
        for row in self.base.by_ref().take((cells / tables.side()) as usize) {
            tables.lost.push(places(&row, |value| layer.is_lost(value)));
            let remoteness = row.iter().map(|&value| layer.read(Quantity::Remoteness, value));
            tables.largest_remoteness = remoteness.fold(tables.largest_remoteness, u16::max);
            tables.base.push(row);
            if let Some(row) = self.grundy.as_mut().and_then(Iterator::next) {
                tables.largest_grundy = row.iter().copied().fold(tables.largest_grundy, u16::max);
                tables.grundy.push(row);
            }
        }
        self.percent = self.percent.max(100 * tables.known() / tables.side());
        tables.known() == tables.side()
    }
}
