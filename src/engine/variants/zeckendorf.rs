//! Chips merge and split until they are a Zeckendorf decomposition.

use std::sync::LazyLock;

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Bag, Beyond, Board, Dice, FOREIGN_TAKE, Kind, Rewrite};
use crate::engine::solver::{Graph, LastTable, Search};
use crate::engine::{Error, Outcome, Spot, Step, Take, Value, fibonacci};

pub(super) static VARIANT: Variant = Variant {
    name: "zeckendorf",
    title: "Fibonacci chips",
    idea: Idea::AnotherBoard,
    rule: "Merge two chips from neighbouring bins, or two ones, or split two alike; the last \
        move wins.",
    known: "Every game from n ones ends at the same place: n as a sum of Fibonacci numbers, no \
        two of them neighbours. From three ones or more the second player wins, though the proof \
        gives no strategy.",
    paper: "Baird-Smith, Epstein, Flint and Miller, arXiv 1809.04881; Li, Li, Miller, Mizgerd, \
        Sun, Xia and Zhou, Deterministic Zeckendorf Games, arXiv 2006.16457",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Beyond(Zeckendorf::default())),
};

const BINS: usize = Bag::BINS as usize;

/// For each bin: its value, and for each sum, the bags with nothing in a later bin.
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
pub(in crate::engine) struct Bags(pub(in crate::engine) usize);

impl Graph for Bags {
    type Node = Bag;

    fn room(&self) -> usize {
        WAYS[BINS - 1].1[self.0]
    }

    fn size(&self) -> usize {
        self.room()
    }

    /// How many bags come before it, in order of their largest chips.
    fn place(&mut self, bag: Bag) -> usize {
        let (ways, mut rest, mut place, mut bin) = (&*WAYS, self.0, 0, BINS - 1);
        while bin > 0 {
            let (value, ways) = &ways[bin];
            let lower = rest - bag.0[bin] as usize * value;
            (place, rest, bin) = (place + ways[rest] - ways[lower], lower, bin - 1);
        }
        place
    }

    fn add_options(&self, bag: Bag, options: &mut Vec<Bag>) {
        for bin in (0..Bag::BINS).filter(|&bin| bag.0[bin as usize] > 0) {
            options.extend(bag.after(Rewrite([bin, bin])));
            options.extend(bag.after(Rewrite([bin, bin + 1])));
        }
    }
}

#[derive(Default)]
struct Zeckendorf(LastTable<Search<Bags>>);

impl Board for Zeckendorf {
    fn read(&self, text: &str) -> Result<Spot, Error> {
        Bag::read(text).map(Spot::Bag)
    }

    fn objection_to_start(&self, spot: Spot) -> Option<String> {
        (spot.bag().sum() > Bag::MOST_PLAYED)
            .then(|| format!("a game’s chips add up to at most {}", Bag::MOST_PLAYED))
    }

    fn example(&self) -> &'static str {
        "1,1,2"
    }

    fn deal(&self, size: usize, dice: Dice) -> Spot {
        Spot::Bag(Bag::of_ones(dice([7..=15, 16..=40, 41..=Bag::MOST_PLAYED][size].clone()) as u8))
    }

    fn play(&self, before: Spot, take: Take) -> Result<Step, String> {
        let Take::Rewrite(Rewrite([a, b])) = take else { return Err(FOREIGN_TAKE.to_owned()) };
        let rewrite = Rewrite([a.min(b), a.max(b)]);
        let [low, high] = rewrite.0.map(fibonacci);
        match rewrite.kind().map(|kind| (kind, before.bag().after(rewrite))) {
            None => Err(format!("{low} and {high} are not in neighbouring bins")),
            Some((Kind::Merge, None)) => Err(format!("it needs a chip of {low} and one of {high}")),
            Some((_, None)) => Err(format!("it needs two chips of {low}")),
            Some((_, Some(bag))) => {
                Ok(Step { before, take: Take::Rewrite(rewrite), after: Spot::Bag(bag) })
            }
        }
    }

    fn takes(&self, spot: Spot) -> Vec<Take> {
        spot.bag().rewrites().map(Take::Rewrite).collect()
    }

    fn result(&self, spot: Spot) -> Option<Outcome> {
        spot.bag().rewrites().next().is_none().then_some(Outcome::Loss)
    }

    fn advance(&self, spot: Spot) -> Result<Value, u32> {
        self.0.advance(Bags(spot.bag().sum() as usize), spot.bag())
    }
}
