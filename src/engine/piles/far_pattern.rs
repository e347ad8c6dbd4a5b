//! The shape of a rule set's losing positions, far from the corner.

use std::collections::{BTreeMap, BTreeSet};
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
        let mut beams = Beams::new(100);
        let above = self.far_losses().into_iter().filter(|it| it.right >= it.left);
        above.for_each(|it| beams.add([it.left.into(), it.right.into()]));
        beams.slopes()
    }
}

/// The slopes of losing cells above the diagonal, and the beams that they fall into.
pub(crate) struct Beams {
    /// A slope of 1 is so many units.
    scale: u64,
    slopes: BTreeSet<u32>,
}

impl Beams {
    pub(crate) fn new(scale: u32) -> Self {
        Self { scale: scale.into(), slopes: BTreeSet::new() }
    }

    pub(crate) fn add(&mut self, [low, high]: [u64; 2]) {
        let slope = (self.scale * high + low / 2).checked_div(low);
        self.slopes.extend(slope.and_then(|it| u32::try_from(it).ok()));
    }

    /// Each beam's least slope and its most. Where there would be too many to tell, near ones join.
    pub(crate) fn slopes(&self) -> Vec<[u32; 2]> {
        const MOST_BEAMS: usize = 8;
        let slopes: Vec<u32> = self.slopes.iter().copied().collect();
        let beams = |parting: u64| slopes.chunk_by(move |a, b| u64::from(b - a) < parting);
        let mut parting = 8;
        while beams(parting).count() > MOST_BEAMS {
            parting *= 2;
        }
        beams(parting).map(|beam| [beam[0], beam[beam.len() - 1]]).collect()
    }
}
