//! Stacks in a row, which close up as they empty.

use std::collections::HashMap;

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Beyond, Board, Dice, Stacks, refusal};
use crate::engine::solver::{Graph, LastTable, Search};
use crate::engine::{Error, Outcome, Spot, Step, Take, Value};

pub(super) static VARIANT: Variant = Variant {
    name: "twyst-off",
    title: "Twyst-off",
    idea: Idea::AnotherBoard,
    rule: "Take from an end pile, or the same from two neighbours; an emptied inner pile merges \
        those beside it, and the last coin wins.",
    known: "Two piles play as Wythoff’s game. Three equal piles are lost, and so are a, a + 1, a \
        once a is 3 or more.",
    paper: "Meadows and Putman, A New Twist on Wythoff’s Game, arXiv 1606.06819",
    our_reading: Some("When two inner piles empty at once, those beside them stay apart."),
    parameters: Parameters::NONE,
    build: |_| Box::new(Beyond(TwystOff::default())),
};

const MOST_POSITIONS: usize = 100_000;

#[derive(Default)]
struct TwystOff(LastTable<Search<StackRows>>);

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

impl Board for TwystOff {
    fn read(&self, text: &str) -> Result<Spot, Error> {
        let stacks = Stacks::read(text, VARIANT.name, [1, Stacks::MOST])?;
        if stacks.total() > Stacks::TALLEST.into() {
            Err(refusal(format!("twyst-off has at most {} coins in all", Stacks::TALLEST)))
        } else if positions(stacks) > MOST_POSITIONS {
            Err(refusal(format!(
                "the piles, each plus 1, may multiply to at most {MOST_POSITIONS}"
            )))
        } else if stacks.len() > 1 && stacks.coins().contains(&0) {
            Err(refusal("an empty pile leaves the row, so write the row without it"))
        } else {
            Ok(Spot::Stacks(stacks.closed_up()))
        }
    }

    fn example(&self) -> &'static str {
        "3,5,2,6"
    }

    fn closes_up(&self) -> bool {
        true
    }

    fn deal(&self, size: usize, dice: Dice) -> Spot {
        let (stacks, most) = [(3, 9), (4, 8), (5, 7)][size];
        Spot::Stacks((0..stacks).map(|_| dice(2..=most) as u8).collect())
    }

    fn play(&self, before: Spot, take: Take) -> Result<Step, String> {
        let rule = "a take is from an end pile alone, or the same from two neighbours";
        let is_legal = |taken| takes(before.stacks()).any(|it| it == taken);
        let step = before.stacks().play(take, is_legal, rule)?;
        Ok(Step { after: Spot::Stacks(step.after.stacks().closed_up()), ..step })
    }

    fn takes(&self, spot: Spot) -> Vec<Take> {
        takes(spot.stacks()).map(Take::Several).collect()
    }

    fn result(&self, spot: Spot) -> Option<Outcome> {
        spot.stacks().result()
    }

    fn advance(&self, spot: Spot) -> Result<Value, u32> {
        self.0.advance(
            StackRows { size: positions(spot.stacks()), places: HashMap::new() },
            spot.stacks(),
        )
    }
}
