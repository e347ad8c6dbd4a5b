//! Three piles or more, of which one is spared.

use super::Stacks;
use super::game::{IllegalStackTake, StackRules};
use crate::engine::model::{Outcome, RandomInRange, Size, Unsolved, Value};
use crate::engine::{Error, Natural, Number};

const PILES: [usize; 2] = [3, 5];

pub(crate) struct Heaps;

fn triangle(n: u32) -> u32 {
    n * (n + 1) / 2
}

/// The smallest pile, the coins above its height, and the n of the last triangular number in it.
fn measure(stacks: Stacks) -> (u32, u32, u32) {
    let smallest = stacks.coins().iter().min().map_or(0, |&it| u32::from(it));
    let level = ((8 * smallest + 1).isqrt() - 1) / 2;
    (smallest, stacks.total() - stacks.len() as u32 * smallest, level)
}

/// Every way to leave `floor` in each pile from `place` on, and `spare` more among them.
fn add_shares(stacks: Stacks, floor: u8, spare: u8, taken: &mut Vec<u8>, takes: &mut Vec<Stacks>) {
    if taken.len() == stacks.len() {
        return takes.extend((spare == 0).then(|| taken.iter().copied().collect::<Stacks>()));
    }
    let above = stacks.get(taken.len()) - floor;
    for kept in 0..=above.min(spare) {
        taken.push(above - kept);
        add_shares(stacks, floor, spare - kept, taken, takes);
        taken.pop();
    }
}

impl StackRules for Heaps {
    fn read(&self, text: &str) -> Result<Stacks, Error> {
        Stacks::read(text, "heaps", PILES)
    }

    fn example(&self) -> &'static str {
        "5,8,4,7"
    }

    fn example_move(&self) -> &'static str {
        "2-4-0-3"
    }

    fn deal(&self, size: Size, random: RandomInRange) -> Stacks {
        let (piles, least, most) = [(3, 3, 9), (4, 6, 14), (5, 10, 20)][size as usize];
        (0..piles).map(|_| random(least..=most) as u8).collect()
    }

    fn allows(&self, _: Stacks, taken: Stacks) -> bool {
        taken.coins().contains(&0) || taken == taken.map(|_| taken.get(0))
    }

    fn objection(&self) -> IllegalStackTake {
        IllegalStackTake::NotAllAlike
    }

    /// A take of one coin from every pile is always a longest defence.
    fn shortlist(&self, stacks: Stacks) -> Vec<Stacks> {
        let (smallest, excess, level) = measure(stacks);
        let mut takes = Vec::new();
        let levels = [Some(level), (excess != level).then_some(excess)].into_iter().flatten();
        for n in levels.filter(|&n| triangle(n) <= smallest) {
            add_shares(stacks, triangle(n) as u8, n as u8, &mut Vec::new(), &mut takes);
        }
        for bits in 1..1 << stacks.len() {
            let single_coins = stacks.map(|place| bits >> place & 1);
            takes.extend(Some(single_coins).filter(|it| !takes.contains(it)));
        }
        takes.retain(|&it| {
            it.total() > 0 && stacks.falls_short(it).is_none() && self.allows(stacks, it)
        });
        takes
    }

    /// A losing position with n coins above its smallest pile lasts 2n moves. A spared pile leads
    /// to those of the smallest pile's level, and an equal take to those of the same n.
    fn solve(&self, stacks: Stacks) -> Result<Value, Unsolved> {
        let (smallest, excess, level) = measure(stacks);
        let outcome = if smallest == triangle(excess) { Outcome::Loss } else { Outcome::Win };
        Ok(Value {
            outcome,
            remoteness: 2 * excess.min(level) + u32::from(outcome == Outcome::Win),
        })
    }

    fn outcome_by_formula(&self, piles: &[Number]) -> Option<Outcome> {
        let smallest =
            piles.iter().min().filter(|_| (PILES[0]..=PILES[1]).contains(&piles.len()))?;
        let excess =
            piles.iter().fold(Number::from(0), |sum, pile| sum.plus(&pile.minus(smallest)));
        let is_lost = smallest.times(2) == excess.squared().plus(&excess);
        Some(if is_lost { Outcome::Loss } else { Outcome::Win })
    }
}
