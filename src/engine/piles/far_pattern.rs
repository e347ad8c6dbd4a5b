//! The shape of a rule set's losing positions, far from the corner.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Layer, Pair, PileRules, Piles, Rows};

/// Clear of every ending, and small enough to solve in a frame.
const SMALLER_PILES: Range<u32> = 300..600;
const SIDE: u32 = 1536;

/// The shift of Wythoff's losing positions that covers most of a rule set's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Translate {
    pub(crate) shift: [i32; 2],
    pub(crate) percent: usize,
}

impl PileRules {
    /// None where they would be slow to find.
    fn far_losses(&self) -> Vec<Piles> {
        let rows =
            Layer::Preference.is_quick(self).then(|| Rows::new(self, Layer::Preference, SIDE));
        let mut losses = Vec::new();
        for (row, left) in rows.into_iter().flatten().zip(0..) {
            let lost =
                row.into_iter().zip(0..).filter(|&(value, _)| Layer::Preference.is_lost(value));
            losses.extend(lost.map(|(_, right)| Piles::new(left, right)));
        }
        losses.retain(|it| SMALLER_PILES.contains(&it.smaller()));
        losses
    }

    pub(crate) fn best_translate(&self) -> Option<Translate> {
        const FARTHEST: i32 = 160;
        let losses = self.far_losses();
        let mut votes = BTreeMap::new();
        for cell in &losses {
            let [x, y] = [cell.left as i32, cell.right as i32];
            // One of Wythoff's lies on each diagonal.
            for diagonal in y - x - FARTHEST..=y - x + FARTHEST {
                let source =
                    Pair::with_gap(diagonal.unsigned_abs()).both_ways()[usize::from(diagonal < 0)];
                *votes.entry([x - source.left as i32, y - source.right as i32]).or_insert(0) += 1;
            }
        }
        let (shift, covered) =
            votes.into_iter().max_by_key(|&([x, y], votes)| (votes, -x.abs() - y.abs()))?;
        Some(Translate { shift, percent: 100 * covered / losses.len() })
    }

    /// The slopes of the beams above the diagonal, in hundredths, each from its least to its most.
    pub(crate) fn beams(&self) -> Vec<[u32; 2]> {
        const PARTING: u32 = 8;
        let above = self.far_losses().into_iter().filter(|it| it.right >= it.left);
        let mut slopes: Vec<u32> =
            above.map(|it| (100 * it.right + it.left / 2) / it.left).collect();
        slopes.sort_unstable();
        slopes
            .chunk_by(|a, b| b - a < PARTING)
            .map(|beam| [beam[0], beam[beam.len() - 1]])
            .collect()
    }
}
