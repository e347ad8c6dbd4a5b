//! The Zeckendorf game on a row, where only neighbours meet.

use std::sync::LazyLock;

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Beyond, Board, Dice, FOREIGN_TAKE, Rewrite, Tiles};
use crate::engine::solver::{Graph, LastTable, Search};
use crate::engine::{Error, Outcome, Spot, Step, Take, Value, fibonacci};

pub(super) static VARIANT: Variant = Variant {
    name: "ordered-zeckendorf",
    title: "Fibonacci tiles",
    idea: Idea::AnotherBoard,
    rule: "Merge a tile with the next Fibonacci number on its right, split two alike, or swap a \
        larger with a smaller on its right; the last move wins.",
    known: "From 2 to 25 ones the first player wins, except from 18. Nobody knows why 18 differs.",
    paper: "Bortnovskyi, Lucas, Miller, Vranesko, Watson and White, arXiv 2508.20222",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Beyond(Ordered::default())),
};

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
pub(in crate::engine) struct TileRows(pub(in crate::engine) u32);

impl TileRows {
    pub(in crate::engine) fn ends(tiles: Tiles) -> u32 {
        tiles
            .values()
            .fold((0, 0), |(ends, length), value| {
                (ends | 1 << (length + value - 1), length + value)
            })
            .0
    }
}

impl Graph for TileRows {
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
struct Ordered(LastTable<Search<TileRows>>);

impl Board for Ordered {
    fn read(&self, text: &str) -> Result<Spot, Error> {
        Tiles::read(text).map(Spot::Tiles)
    }

    fn objection_to_start(&self, spot: Spot) -> Option<String> {
        (spot.tiles().sum() > Tiles::MOST_PLAYED)
            .then(|| format!("a game’s tiles add up to at most {}", Tiles::MOST_PLAYED))
    }

    fn example(&self) -> &'static str {
        "2,1,3,5"
    }

    fn deal(&self, size: usize, dice: Dice) -> Spot {
        Spot::Tiles(Tiles::of_ones(
            dice([5..=9, 10..=14, 15..=Tiles::MOST_PLAYED][size].clone()) as u8
        ))
    }

    fn play(&self, before: Spot, take: Take) -> Result<Step, String> {
        let Take::Seam(seam, _) = take else { return Err(FOREIGN_TAKE.to_owned()) };
        let tiles = before.tiles();
        let missing = || format!("the seams go from 1 to {}", tiles.places().len() - 1);
        let rewrite = tiles.at_seam(seam).ok_or_else(missing)?;
        let [a, b] = rewrite.0.map(fibonacci);
        rewrite
            .kind()
            .ok_or_else(|| format!("{a} and {b} are in order, and too far apart to merge"))?;
        Ok(Step {
            before,
            take: Take::Seam(seam, rewrite),
            after: Spot::Tiles(tiles.after(seam, rewrite)),
        })
    }

    fn takes(&self, spot: Spot) -> Vec<Take> {
        spot.tiles().playable_seams().map(|(seam, rewrite)| Take::Seam(seam, rewrite)).collect()
    }

    fn result(&self, spot: Spot) -> Option<Outcome> {
        spot.tiles().playable_seams().next().is_none().then_some(Outcome::Loss)
    }

    fn advance(&self, spot: Spot) -> Result<Value, u32> {
        self.0.advance(TileRows(spot.tiles().sum()), TileRows::ends(spot.tiles()))
    }
}
