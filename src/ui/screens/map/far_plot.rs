//! The losing pairs out to a million, gathered a slice a frame into dots and slopes.

use crate::engine::{Beams, Extent, PairList, PairStep, PileRuleSet};

/// The largest pile of each plot that can be had.
pub(super) const REACHES: [u32; 3] = [10_000, 100_000, 1_000_000];
/// Along each side. The pairs that share a dot are drawn once.
pub(super) const DOTS: usize = 500;

pub(super) struct FarPlot {
    pub(super) rules: PileRuleSet,
    pub(super) reach: u32,
    /// The pairs that are yet to come, and the percentage that is done.
    coming: Option<(PairList, u32)>,
    pub(super) pairs: u32,
    /// Those above the diagonal. Such rules treat the piles alike, so each has its mirror image.
    pub(super) dots: Vec<[usize; 2]>,
    has_dot: Vec<bool>,
    outer_half: Beams,
    /// In thousandths, once every pair is found.
    pub(super) beams: Vec<[u32; 2]>,
}

impl FarPlot {
    /// There is none for rules whose pairs need a table.
    pub(super) fn new(rules: &PileRuleSet, reach: u32) -> Option<Self> {
        let extent = rules.has_far_pairs().then(|| Extent::UpTo(u64::from(reach).into()))?;
        Some(Self {
            rules: rules.clone(),
            reach,
            coming: Some((rules.pairs(&0.into(), extent, |_, _| {}).ok()?, 0)),
            pairs: 0,
            dots: Vec::new(),
            has_dot: vec![false; DOTS * DOTS],
            outer_half: Beams::new(1000),
            beams: Vec::new(),
        })
    }

    /// While there is more to find.
    pub(super) fn percent(&self) -> Option<u32> {
        self.coming.as_ref().map(|(_, percent)| *percent)
    }

    /// Does a frame's work.
    pub(super) fn advance(&mut self) {
        while let Some((pairs, percent)) = &mut self.coming {
            match pairs.next() {
                Some(PairStep::Pair(pair)) => self.add(pair),
                Some(PairStep::Pause(done)) => return *percent = done,
                // A huge pair would be past the reach.
                Some(PairStep::HugePair(_)) | None => {
                    (self.coming, self.beams) = (None, self.outer_half.slopes());
                }
            }
        }
    }

    fn add(&mut self, pair: [u64; 2]) {
        let reach = u64::from(self.reach);
        let dot @ [x, y] = pair.map(|pile| (pile * DOTS as u64 / (reach + 1)) as usize);
        if !std::mem::replace(&mut self.has_dot[x * DOTS + y], true) {
            self.dots.push(dot);
        }
        if pair[1] >= reach / 2 {
            self.outer_half.add(pair);
        }
        self.pairs += 1;
    }
}
