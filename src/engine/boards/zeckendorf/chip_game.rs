//! Chips merge and split until they are a Zeckendorf decomposition.

use std::sync::LazyLock;

use super::rewrite::write_places;
use super::{Chips, IllegalRewrite, Kind, Rewrite};
use crate::engine::error::Cause;
use crate::engine::model::{Game, RandomInRange, Size, Spacing, Unsolved, Value, random_starts};
use crate::engine::solvers::{Graph, LastTable, Search};
use crate::engine::{Error, fibonacci, numeral};

const BINS: usize = Chips::BINS as usize;

/// For each bin: its value, and for each sum, the positions with nothing in a later bin.
static WAYS: LazyLock<[(usize, [usize; 256]); BINS]> = LazyLock::new(|| {
    let mut ways = std::array::from_fn(|sum| usize::from(sum == 0));
    std::array::from_fn(|bin| {
        let value = fibonacci(bin as u8) as usize;
        (value..ways.len()).for_each(|sum| ways[sum] += ways[sum - value]);
        (value, ways)
    })
});

/// All that have this sum.
#[derive(Clone, PartialEq)]
pub(in crate::engine) struct ChipsWithSum(pub(in crate::engine) usize);

impl Graph for ChipsWithSum {
    type Node = Chips;

    fn room(&self) -> usize {
        WAYS[BINS - 1].1[self.0]
    }

    fn size(&self) -> usize {
        self.room()
    }

    /// How many positions come before it, in order of their largest chips.
    fn place(&mut self, chips: Chips) -> usize {
        let (ways, mut rest, mut place, mut bin) = (&*WAYS, self.0, 0, BINS - 1);
        while bin > 0 {
            let (value, ways) = &ways[bin];
            let lower = rest - chips.0[bin] as usize * value;
            (place, rest, bin) = (place + ways[rest] - ways[lower], lower, bin - 1);
        }
        place
    }

    fn add_options(&self, chips: Chips, options: &mut Vec<Chips>) {
        for bin in (0..Chips::BINS).filter(|&bin| chips.0[bin as usize] > 0) {
            options.extend(chips.after(Rewrite([bin, bin])));
            options.extend(chips.after(Rewrite([bin, bin + 1])));
        }
    }
}

#[derive(Default)]
pub(crate) struct ChipGame(LastTable<Search<ChipsWithSum>>);

impl Game for ChipGame {
    type Position = Chips;
    type Move = Rewrite;
    type Illegal = IllegalRewrite;

    fn moves(&self, from: Chips) -> impl Iterator<Item = Rewrite> {
        from.rewrites()
    }

    fn check(&self, from: Chips, Rewrite([a, b]): Rewrite) -> Result<Rewrite, IllegalRewrite> {
        let rewrite = Rewrite([a.min(b), a.max(b)]);

        match rewrite.kind().map(|kind| (kind, from.after(rewrite))) {
            None => Err(IllegalRewrite::NotNeighbours(rewrite)),
            Some((Kind::Merge, None)) => Err(IllegalRewrite::NoChipOfEach(rewrite)),
            Some((_, None)) => Err(IllegalRewrite::NoTwoChips(rewrite)),
            Some((_, Some(_))) => Ok(rewrite),
        }
    }

    fn after(&self, from: Chips, legal: Rewrite) -> Chips {
        from.after(legal).unwrap_or(from)
    }

    fn solve(&self, at: Chips) -> Result<Value, Unsolved> {
        self.0.advance(ChipsWithSum(at.sum() as usize), at)
    }

    fn starts(&self, size: Size, random: RandomInRange) -> Vec<Chips> {
        let ones = &[7..=15, 16..=40, 41..=Chips::MOST_PLAYED][size as usize];
        random_starts(|| Chips::of_ones(random(ones.clone()) as u8))
    }

    fn check_start(&self, start: Chips) -> Result<(), Error> {
        if start.sum() > Chips::MOST_PLAYED {
            Err(Error(Cause::TooManyChips(Chips::MOST_PLAYED)))
        } else {
            Ok(())
        }
    }

    fn example(&self) -> &'static str {
        "1,1,1,1,3"
    }

    fn read_position(&self, text: &str) -> Result<Chips, Error> {
        Chips::read(text)
    }

    fn write_position(at: Chips, spacing: Spacing) -> String {
        write_places(&at.values(), spacing.between())
    }

    fn read_move(&self, _: Chips, word: &str) -> Option<Rewrite> {
        let [a, b] = numeral::parted_by(&['+', ' '], word)?[..] else { return None };
        Some(Rewrite([Rewrite::place_of(a.into())?, Rewrite::place_of(b.into())?]))
    }

    fn write_move(Rewrite([a, b]): Rewrite) -> String {
        format!("{}+{}", fibonacci(a), fibonacci(b))
    }
}
