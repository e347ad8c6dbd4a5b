//! Stacks in a row, which close up as they empty.

use std::collections::HashMap;

use super::Stacks;
use super::game::{IllegalStackTake, StackRules};
use crate::engine::Error;
use crate::engine::error::Cause;
use crate::engine::model::{RandomInRange, Size, Unsolved, Value};
use crate::engine::solvers::{Graph, LastTable, Search};

const MOST_POSITIONS: usize = 100_000;

#[derive(Default)]
pub(crate) struct TwystOff(LastTable<Search<StackRows>>);

fn takes(stacks: Stacks) -> impl Iterator<Item = Stacks> {
    let last = stacks.len().saturating_sub(1);
    let ends = [Some([0, 0]), (last > 0).then_some([last, last])].into_iter().flatten();
    ends.chain((0..last).map(|place| [place, place + 1])).flat_map(move |pair @ [a, b]| {
        let take = move |coins| stacks.map(|place| if pair.contains(&place) { coins } else { 0 });
        (1..=stacks.get(a).min(stacks.get(b))).map(take)
    })
}

/// Of rows with no stack taller than these.
fn positions(stacks: Stacks) -> usize {
    stacks.coins().iter().fold(1, |product, &coins| product.saturating_mul(usize::from(coins) + 1))
}

/// One table serves every start. Each row has the next place as it is met.
#[derive(Clone)]
struct StackRows {
    size: usize,
    places: HashMap<Stacks, usize>,
}

impl PartialEq for StackRows {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Graph for StackRows {
    type Node = Stacks;

    fn room(&self) -> usize {
        0
    }

    fn size(&self) -> usize {
        self.size
    }

    fn place(&mut self, stacks: Stacks) -> usize {
        let next = self.places.len();
        *self.places.entry(stacks).or_insert(next)
    }

    fn add_options(&self, stacks: Stacks, options: &mut Vec<Stacks>) {
        options.extend(takes(stacks).map(|taken| stacks.less(taken).closed_up()));
    }
}

impl StackRules for TwystOff {
    fn read(&self, text: &str) -> Result<Stacks, Error> {
        let stacks = Stacks::read(text, "twyst-off", [1, Stacks::MOST])?;
        if stacks.total() > Stacks::TALLEST.into() {
            Err(Error(Cause::TooManyCoins("twyst-off", Stacks::TALLEST)))
        } else if positions(stacks) > MOST_POSITIONS {
            Err(Error(Cause::TooManyRows(MOST_POSITIONS)))
        } else if stacks.len() > 1 && stacks.coins().contains(&0) {
            Err(Error(Cause::EmptyStack))
        } else {
            Ok(stacks.closed_up())
        }
    }

    fn example(&self) -> &'static str {
        "3,5,2,6"
    }

    fn example_move(&self) -> &'static str {
        "0-2-2-0"
    }

    fn closes_up(&self) -> bool {
        true
    }

    fn deal(&self, size: Size, random: RandomInRange) -> Stacks {
        let (stacks, most) = [(3, 9), (4, 8), (5, 7)][size as usize];
        (0..stacks).map(|_| random(2..=most) as u8).collect()
    }

    fn allows(&self, from: Stacks, taken: Stacks) -> bool {
        takes(from).any(|it| it == taken)
    }

    fn objection(&self) -> IllegalStackTake {
        IllegalStackTake::NotEndOrNeighbours
    }

    fn shortlist(&self, from: Stacks) -> Vec<Stacks> {
        takes(from).collect()
    }

    fn sample(&self, from: Stacks, _: RandomInRange) -> Vec<Stacks> {
        self.shortlist(from)
    }

    fn solve(&self, stacks: Stacks) -> Result<Value, Unsolved> {
        self.0.advance(StackRows { size: positions(stacks), places: HashMap::new() }, stacks)
    }
}
