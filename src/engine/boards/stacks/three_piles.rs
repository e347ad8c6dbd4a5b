//! Three piles, of which one is spared or two lose alike.

use super::Stacks;
use super::game::{IllegalStackTake, StackRules};
use crate::engine::Error;
use crate::engine::model::{Outcome, RandomInRange, Size, Unsolved, Value};
use crate::engine::solvers::{Cube, LastTable};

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
pub(crate) struct ThreePiles(LastTable<Cube>);

fn is_move([i, j, k]: [u8; 3]) -> bool {
    i.min(j).min(k) == 0 || i == j || j == k || i == k
}

fn triple(stacks: Stacks) -> [u8; 3] {
    [0, 1, 2].map(|place| stacks.get(place))
}

impl ThreePiles {
    fn with_cube<R>(&self, stacks: Stacks, work: impl FnOnce(&mut Cube, [u8; 3]) -> R) -> R {
        let piles = triple(stacks);
        // The smaller cube holds any deal.
        let side = if piles.iter().all(|&it| it < 28) { 28 } else { Stacks::TALLEST + 1 };
        self.0.with(|it| it.holds(piles), || Cube::new(&PLANES, side), |it| work(it, piles))
    }
}

impl StackRules for ThreePiles {
    fn read(&self, text: &str) -> Result<Stacks, Error> {
        Stacks::read(text, "three-piles", [3, 3])
    }

    fn example(&self) -> &'static str {
        "5,8,11"
    }

    fn example_move(&self) -> &'static str {
        "3-3-6"
    }

    fn deal(&self, size: Size, random: RandomInRange) -> Stacks {
        let (least, most) = [(4, 12), (8, 18), (12, 26)][size as usize];
        (0..3).map(|_| random(least..=most) as u8).collect()
    }

    fn allows(&self, _: Stacks, taken: Stacks) -> bool {
        is_move(triple(taken))
    }

    fn objection(&self) -> IllegalStackTake {
        IllegalStackTake::NoTwoAlike
    }

    /// Every win, or else the first few of the longest defences.
    fn shortlist(&self, from: Stacks) -> Vec<Stacks> {
        const MOST_DEFENCES: usize = 16;
        self.with_cube(from, |cube, [x, y, z]| {
            while cube.advance().is_some() {}
            let value = cube.value([x, y, z]);
            let all =
                (0..=x).flat_map(|i| (0..=y).flat_map(move |j| (0..=z).map(move |k| [i, j, k])));
            let is_wanted = |&[i, j, k]: &[u8; 3]| {
                let worth = cube.value([x - i, y - j, z - k]).one_move_earlier();
                worth == value || worth.outcome == Outcome::Win
            };
            let wanted = all.skip(1).filter(|&it| is_move(it)).filter(is_wanted);
            let most = if value.outcome == Outcome::Win { usize::MAX } else { MOST_DEFENCES };
            wanted.take(most).map(Stacks::from_iter).collect()
        })
    }

    fn solve(&self, stacks: Stacks) -> Result<Value, Unsolved> {
        self.with_cube(stacks, |cube, piles| {
            cube.advance().map_or_else(|| Ok(cube.value(piles)), Err)
        })
    }
}
