//! The Zeckendorf game on a row, where only neighbours meet.

use std::sync::LazyLock;

use super::rewrite::write_places;
use super::{IllegalRewrite, Rewrite, Seam, Tiles};
use crate::engine::error::Cause;
use crate::engine::model::{Game, RandomInRange, Size, Spacing, Unsolved, Value, random_starts};
use crate::engine::solvers::{Graph, LastTable, Search};
use crate::engine::{Error, fibonacci, numeral};

/// By the values of two neighbours: that of the first tile which their move makes, or 0.
static FIRST_MADE: LazyLock<[[u8; 32]; 32]> = LazyLock::new(|| {
    let first = |a, b| {
        let rewrite = Rewrite([Rewrite::place_of(a)?, Rewrite::place_of(b)?]);
        rewrite.kind().map(|_| fibonacci(rewrite.made().0) as u8)
    };
    std::array::from_fn(|a| std::array::from_fn(|b| first(a as u32, b as u32).unwrap_or(0)))
});

/// All that have this sum. Laid end to end, each as long as its value, a row's tiles are told by
/// where they end: a bit for each unit of length.
#[derive(Clone, PartialEq)]
pub(in crate::engine) struct TilesWithSum(pub(in crate::engine) u32);

impl TilesWithSum {
    pub(in crate::engine) fn ends(tiles: Tiles) -> u32 {
        tiles
            .values()
            .into_iter()
            .fold((0, 0), |(ends, length), value| {
                (ends | 1 << (length + value - 1), length + value)
            })
            .0
    }
}

impl Graph for TilesWithSum {
    type Node = u32;

    fn room(&self) -> usize {
        1 << self.0.saturating_sub(1)
    }

    fn size(&self) -> usize {
        let mut rows = vec![1];
        for sum in 1..=self.0 {
            let last_tiles = (0_u8..).map(fibonacci).take_while(|&value| value <= sum);
            rows.push(last_tiles.map(|value| rows[(sum - value) as usize]).sum());
        }
        rows[self.0 as usize]
    }

    /// Every row has the last bit.
    fn place(&mut self, ends: u32) -> usize {
        ends as usize & ((1 << self.0) - 1) >> 1
    }

    fn add_options(&self, ends: u32, options: &mut Vec<u32>) {
        let (first_made, mut start, mut seam) = (&*FIRST_MADE, 0, ends.trailing_zeros() + 1);
        while seam < self.0 {
            let next = (ends >> seam).trailing_zeros() + 1;
            let made = first_made[(seam - start) as usize][next as usize] as u32;
            if made > 0 {
                options.push(ends & !(1 << (seam - 1)) | 1 << (start + made - 1));
            }
            (start, seam) = (seam, seam + next);
        }
    }
}

#[derive(Default)]
pub(crate) struct TileGame(LastTable<Search<TilesWithSum>>);

impl Game for TileGame {
    type Position = Tiles;
    type Move = Seam;
    type Illegal = IllegalRewrite;

    fn moves(&self, from: Tiles) -> impl Iterator<Item = Seam> {
        from.playable_seams()
    }

    fn check(&self, from: Tiles, meant: Seam) -> Result<Seam, IllegalRewrite> {
        let missing = || IllegalRewrite::NoSuchSeam(from.seams().count());
        let seam = from.seams().nth(meant.index.into()).ok_or_else(missing)?;

        seam.rewrite.kind().map(|_| seam).ok_or(IllegalRewrite::TooFarApart(seam.rewrite))
    }

    fn after(&self, from: Tiles, legal: Seam) -> Tiles {
        from.after(legal)
    }

    fn solve(&self, at: Tiles) -> Result<Value, Unsolved> {
        self.0.advance(TilesWithSum(at.sum()), TilesWithSum::ends(at))
    }

    fn starts(&self, size: Size, random: RandomInRange) -> Vec<Tiles> {
        let ones = &[5..=9, 10..=14, 15..=Tiles::MOST_PLAYED][size as usize];
        random_starts(|| Tiles::of_ones(random(ones.clone()) as u8))
    }

    fn check_start(&self, start: Tiles) -> Result<(), Error> {
        if start.sum() > Tiles::MOST_PLAYED {
            Err(Error(Cause::TooManyTiles(Tiles::MOST_PLAYED)))
        } else {
            Ok(())
        }
    }

    fn example(&self) -> &'static str {
        "2,1,3,5"
    }

    fn read_position(&self, text: &str) -> Result<Tiles, Error> {
        Tiles::read(text)
    }

    fn write_position(at: Tiles, spacing: Spacing) -> String {
        write_places(&at.values(), spacing.between())
    }

    fn read_move(&self, _: Tiles, word: &str) -> Option<Seam> {
        Some(Seam {
            index: numeral::bare::<u8>(word)?.checked_sub(1)?,
            rewrite: Rewrite::default(),
        })
    }

    fn write_move(seam: Seam) -> String {
        (seam.index + 1).to_string()
    }
}
