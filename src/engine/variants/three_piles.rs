//! Three piles, of which one is spared or two lose alike.

use std::sync::{Mutex, PoisonError};

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Beyond, Board, Dice, FOREIGN_TAKE, Stacks};
use crate::engine::solver::Cube;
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
struct ThreePiles(Mutex<Cube>);

fn is_move([i, j, k]: [u8; 3]) -> bool {
    i.min(j).min(k) == 0 || i == j || j == k || i == k
}

fn triple(stacks: Stacks) -> [u8; 3] {
    [0, 1, 2].map(|place| stacks.get(place))
}

impl ThreePiles {
    fn with_cube<R>(&self, spot: Spot, work: impl FnOnce(&mut Cube, [u8; 3]) -> R) -> R {
        let mut cube = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let piles = triple(spot.stacks());
        if !cube.holds(piles) {
            let is_dealt_size = piles.iter().all(|&it| it < 28);
            *cube = Cube::new(&PLANES, if is_dealt_size { 28 } else { Stacks::TALLEST + 1 });
        }
        work(&mut cube, piles)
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
        let Take::Several(taken) = take else { return Err(FOREIGN_TAKE.to_owned()) };
        let after = Spot::Stacks(before.stacks().after(taken)?);
        let why = "one pile must be left alone, or two must lose the same";
        is_move(triple(taken)).then_some(Step { before, take, after }).ok_or_else(|| why.to_owned())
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
        (spot.stacks().total() == 0).then_some(Outcome::Loss)
    }

    fn prepare(&self, spot: Spot) -> Option<u32> {
        self.with_cube(spot, |cube, _| cube.advance())
    }

    fn value(&self, spot: Spot) -> Value {
        while self.prepare(spot).is_some() {}
        self.with_cube(spot, |cube, piles| cube.value(piles))
    }
}
