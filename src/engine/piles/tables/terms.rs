//! A line rule's moves as a weighted sum, in which a take that lies on two lines counts once.

use std::collections::BTreeMap;

use super::fixed_moves::FixedMoves;
use crate::engine::piles::Piles;

/// A stride's lines take memory in proportion to its length, so a longer one is made of jumps.
const LONGEST_STRIDE: u32 = 99;

#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) take: Piles,
    pub(super) weight: i32,
}

/// The weights of those that hold a take add up to 1 if it is a move, and to 0 if it is not.
/// So strides of 2 and 3 in one direction come with a stride of 6, whose weight is −1.
pub(super) struct Terms {
    pub(super) strides: Vec<Term>,
    pub(super) jumps: Vec<Term>,
}

impl Terms {
    /// For the takes that fit on a board of this side.
    pub(super) fn of(moves: &FixedMoves, side: u32) -> Self {
        let multiples = |take: Piles| {
            let times = 1..=(side - 1) / take.larger();
            times.map(move |times| Piles::new(take.left * times, take.right * times))
        };
        let (mut strides, mut jumps) = (Vec::new(), Vec::new());
        let on_lines = moves.strides.iter().flat_map(|stride| multiples(stride.take));
        // What each take still lacks. A take comes before its multiples.
        let mut owed = BTreeMap::<Piles, i32>::new();
        owed.extend(on_lines.map(|take| (take, 1)));
        while let Some((take, weight)) = owed.pop_first() {
            if weight != 0 && take.larger() > LONGEST_STRIDE {
                jumps.push(Term { take, weight });
            } else if weight != 0 {
                strides.push(Term { take, weight });
                multiples(take).skip(1).for_each(|it| *owed.entry(it).or_default() -= weight);
            }
        }
        jumps.extend(moves.jumps.iter().map(|&take| Term { take, weight: 1 }));
        Self { strides, jumps }
    }
}
