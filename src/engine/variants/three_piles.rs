//! Three piles, of which one is spared or two lose alike.

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Beyond, Board, Dice, Stacks};
use crate::engine::solver::{Cube, LastTable};
use crate::engine::{Error, Outcome, Spot, Step, Take, Value};

pub(super) static VARIANT: Variant = Variant {
    name: "three-piles",
    title: "Three piles",
    idea: Idea::AnotherBoard,
    rule: "Take any amounts, if one pile is left alone or two piles lose the same; the last coin \
        wins.",
    known: "The first losing triples are 1, 2, 3 and 4, 7, 10 and 5, 9, 13. They seem to use \
        every number once, as Wythoff’s pairs do, but 1094 occurs twice. No formula is known.",
    paper: "Hoard’s own rule, made in the spirit of Akiyama, 3 dimensional Wythoff Nim, arXiv \
        2412.08399. It is not that paper’s game",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Beyond(ThreePiles::default())),
};

/// Every move is some of each of two takes, from one of these pairs.
const PLANES: [[[u8; 3]; 2]; 6] = [
    [[1, 0, 0], [0, 1, 0]],
    [[1, 0, 0], [0, 0, 1]],
    [[0, 1, 0], [0, 0, 1]],
    [[1, 1, 0], [0, 0, 1]],
    [[1, 0, 1], [0, 1, 0]],
    [[0, 1, 1], [1, 0, 0]],
];

#[derive(Default)]
struct ThreePiles(LastTable<Cube>);

fn is_move([i, j, k]: [u8; 3]) -> bool {
    i.min(j).min(k) == 0 || i == j || j == k || i == k
}

fn triple(stacks: Stacks) -> [u8; 3] {
    [0, 1, 2].map(|place| stacks.get(place))
}

impl ThreePiles {
    fn with_cube<R>(&self, spot: Spot, work: impl FnOnce(&mut Cube, [u8; 3]) -> R) -> R {
        let piles = triple(spot.stacks());
        // The smaller cube holds any deal.
        let side = if piles.iter().all(|&it| it < 28) { 28 } else { Stacks::TALLEST + 1 };
        self.0.with(|it| it.holds(piles), || Cube::new(&PLANES, side), |it| work(it, piles))
    }
}

impl Board for ThreePiles {
    fn read(&self, text: &str) -> Result<Spot, Error> {
        Stacks::read(text, VARIANT.name, [3, 3]).map(Spot::Stacks)
    }

    fn example(&self) -> &'static str {
        "5,8,11"
    }

    fn deal(&self, size: usize, dice: Dice) -> Spot {
        let (least, most) = [(4, 12), (8, 18), (12, 26)][size];
        Spot::Stacks((0..3).map(|_| dice(least..=most) as u8).collect())
    }

    fn play(&self, before: Spot, take: Take) -> Result<Step, String> {
        let rule = "one pile must be left alone, or two must lose the same";
        before.stacks().play(take, |it| is_move(triple(it)), rule)
    }

    fn takes(&self, spot: Spot) -> Vec<Take> {
        const MOST_DEFENCES: usize = 16;
        let value = self.value(spot);
        self.with_cube(spot, |cube, [x, y, z]| {
            let all =
                (0..=x).flat_map(|i| (0..=y).flat_map(move |j| (0..=z).map(move |k| [i, j, k])));
            let is_wanted = |&[i, j, k]: &[u8; 3]| {
                let worth = cube.value([x - i, y - j, z - k]).one_move_earlier();
                worth == value || worth.outcome == Outcome::Win
            };
            let wanted = all.skip(1).filter(|&it| is_move(it)).filter(is_wanted);
            let most = if value.outcome == Outcome::Win { usize::MAX } else { MOST_DEFENCES };
            wanted.take(most).map(|it| Take::Several(it.into_iter().collect())).collect()
        })
    }

    fn result(&self, spot: Spot) -> Option<Outcome> {
        spot.stacks().result()
    }

    fn advance(&self, spot: Spot) -> Result<Value, u32> {
        self.with_cube(spot, |cube, piles| {
            cube.advance().map_or_else(|| Ok(cube.value(piles)), Err)
        })
    }
}
