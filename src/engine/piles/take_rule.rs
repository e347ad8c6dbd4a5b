//! The kinds of move that a game of two piles may allow. Each but a typed one treats the two piles
//! alike, and none raises the larger pile or keeps the total.

use std::sync::Arc;

use super::language::TypedMoves;
use super::line::{Line, Stride};
use super::{BrokenRule, Piles};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TakeRule {
    /// Any number from either pile.
    OnePile,
    /// Any number from a pile that is not the smaller.
    LargerPile,
    /// The same from both.
    Both,
    /// The same multiple of this from both.
    BothInMultiples(u32),
    /// The same from both, leaving at least this in each.
    BothAboveFloor(u32),
    /// The same from both, emptying neither, and raising the quotient by at most this.
    BothNearQuotient(u32),
    /// Any multiple of one of these pairs, either way round. No pair is two zeros.
    InRatios(Vec<[u32; 2]>),
    /// Just this pair, either way round. It is not two zeros.
    Jump([u32; 2]),
    /// Two takes that are equal, or differ by a multiple of this.
    Congruent(u32),
    /// Two takes that differ by less than `apart`, or of which one is less than `few`.
    NearlyEqual { apart: u32, few: u32 },
    /// From both, and at least as many from the smaller pile.
    MoreFromSmaller,
    /// The smaller pile and as many from the other, and then any split of the rest.
    Split,
    /// Whatever a typed condition allows.
    Typed(Arc<TypedMoves>),
}

impl TakeRule {
    /// Gives the directions of a rule whose moves all run along fixed ones, and returns whether
    /// it is such a rule.
    pub(super) fn give_strides(&self, mut give: impl FnMut(Stride)) -> bool {
        match *self {
            Self::OnePile | Self::LargerPile => {
                let from_larger = matches!(self, Self::LargerPile);
                give(Stride { from_larger, ..Stride::LEFT });
                give(Stride { from_larger, ..Stride::RIGHT });
            }
            Self::Both => give(Stride::BOTH),
            Self::BothInMultiples(unit) => give(Stride::new(unit, unit)),
            Self::BothAboveFloor(floor) => give(Stride { floor, ..Stride::BOTH }),
            Self::InRatios(ref pairs) => pairs
                .iter()
                .flat_map(|&[p, q]| [Stride::new(p, q), Stride::new(q, p)])
                .for_each(give),
            _ => return false,
        }
        true
    }

    pub(super) fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        let mut add = |first, way| lines.extend(Line::after(from, first, way));
        match *self {
            Self::BothNearQuotient(change) => lines.extend(near_quotient(from, change)),
            Self::Jump([p, q]) => {
                for stride in [Stride::new(p, q), Stride::new(q, p)] {
                    lines.extend(stride.line(from).and_then(|line| line.cut_to(1)));
                }
            }
            Self::Typed(ref moves) => lines.extend(moves.lines(from)),
            Self::Congruent(modulus) => {
                for more in (1..=from.larger()).step_by(modulus as usize) {
                    add([more, 1], Stride::BOTH);
                    add([1, more], Stride::BOTH);
                }
            }
            Self::NearlyEqual { apart, few } => {
                for more in 1..=apart {
                    add([more, 1], Stride::BOTH);
                    add([1, more], Stride::BOTH);
                }
                for few in 1..few {
                    add([1, few], Stride::LEFT);
                    add([few, 1], Stride::RIGHT);
                }
            }
            Self::MoreFromSmaller => {
                if from.left <= from.right {
                    (1..=from.left).for_each(|more| add([more, 1], Stride::BOTH));
                }
                if from.right <= from.left {
                    (1..=from.right).for_each(|more| add([1, more], Stride::BOTH));
                }
            }
            Self::Split => lines.extend((from.smaller() > 0).then(|| Line {
                first: Piles::new(0, from.gap()),
                step: [1, -1],
                cells: from.gap() + 1,
            })),
            _ => _ = self.give_strides(|stride| lines.extend(stride.line(from))),
        }
    }

    pub(super) fn has_option(&self, from: Piles) -> bool {
        match self {
            Self::Typed(moves) => moves.has_option(from),
            _ => !self.lines(from).is_empty(),
        }
    }

    pub(super) fn allows(&self, before: Piles, after: Piles) -> bool {
        match self {
            Self::Typed(moves) => before.taken_to(after).is_some_and(|it| moves.allows(before, it)),
            _ => self.lines(before).into_iter().any(|line| line.holds(after)),
        }
    }

    fn lines(&self, from: Piles) -> Vec<Line> {
        let mut lines = Vec::new();
        self.add_lines(from, &mut lines);
        lines
    }

    /// Whether it lets a take from both piles be unequal.
    pub(super) fn is_uneven(&self) -> bool {
        match *self {
            Self::Congruent(_) | Self::MoreFromSmaller => true,
            Self::InRatios(ref pairs) => pairs.iter().any(|&it| Self::Jump(it).is_uneven()),
            Self::Typed(ref moves) => moves.may_be_uneven(),
            Self::NearlyEqual { apart, few } => apart.max(few) > 1,
            Self::Jump([p, q]) => p != q && p.min(q) > 0,
            _ => false,
        }
    }

    /// What it asks that a refused take does not give. The usual moves ask nothing.
    pub(super) fn objection(&self, before: Piles, after: Piles) -> Option<BrokenRule> {
        Some(match *self {
            Self::OnePile | Self::Both | Self::Jump(_) | Self::Typed(_) => return None,
            Self::LargerPile => BrokenRule::SmallerPileAlone,
            Self::BothInMultiples(unit) => BrokenRule::NotAMultiple(unit),
            Self::BothAboveFloor(floor) => BrokenRule::BelowFloor(floor),
            Self::BothNearQuotient(change) => match quotient(before).zip(quotient(after)) {
                Some((old, new)) => BrokenRule::Quotient { old, new, most: old + change },
                None => BrokenRule::EmptiesAPile,
            },
            Self::InRatios(ref pairs) => BrokenRule::NotInRatios(pairs.clone()),
            Self::Congruent(modulus) => BrokenRule::NotCongruent(modulus),
            Self::NearlyEqual { apart, few } => BrokenRule::NotNearlyEqual { apart, few },
            Self::MoreFromSmaller => BrokenRule::LessFromSmaller,
            Self::Split => BrokenRule::SplitTotal(before.gap()),
        })
    }
}

fn quotient(piles: Piles) -> Option<u32> {
    piles.larger().checked_div(piles.smaller())
}

fn near_quotient(from: Piles, change: u32) -> Option<Line> {
    let (x, y, allowed) = (from.smaller(), from.larger(), quotient(from)? + change);
    // The quotient only rises with the take t, so this solves y − t < (allowed + 1)(x − t).
    Stride::BOTH.line(from)?.cut_to(((allowed + 1) * x - y - 1) / allowed)
}
