//! One player wants a knot, and the other the unknot.

use super::{Idea, Parameters, Variant};
use crate::engine::boards::{Beyond, Board, Dice, FOREIGN_TAKE, Role, Shadow, Strand};
use crate::engine::solver::LastTable;
use crate::engine::{Error, Outcome, Spot, Step, Take, Value};

pub(super) static VARIANT: Variant = Variant {
    name: "knot",
    title: "To knot or not",
    idea: Idea::AnotherBoard,
    rule: "Take turns to choose which strand goes over at a crossing: the Knotter wants a knot, \
        and the Unknotter a loop that comes undone.",
    known: "Opposite crossings in a twist region cancel. The net twists make a continued \
        fraction, and the loop comes undone exactly when its numerator is 1 or −1, in each part \
        of a sum. On many shadows the Unknotter wins whoever starts.",
    paper: "Johnson, The Knotting-Unknotting Game played on Sums of Rational Shadows, arXiv \
        1107.2635",
    our_reading: None,
    parameters: Parameters::FirstRole,
    build: |numbers| {
        Box::new(Beyond(Knot {
            first: Role::BOTH[numbers[0] as usize],
            diagrams: LastTable::default(),
        }))
    },
};

struct Knot {
    first: Role,
    diagrams: LastTable<Diagrams>,
}

/// Every way to decide some crossings of a blank shadow. A diagram's place has a digit in base 3
/// for each crossing, and a move raises one from 0, so they are solved from the last place down.
struct Diagrams {
    blank: Shadow,
    is_won: Vec<bool>,
    unsolved: usize,
}

fn ending(shadow: Shadow, first: Role) -> Outcome {
    let mover = if shadow.decided().is_multiple_of(2) { first } else { first.other() };
    if shadow.winner() == mover { Outcome::Win } else { Outcome::Loss }
}

fn place_of(shadow: Shadow) -> usize {
    let digit = |crossing| shadow.over(crossing).map_or(0, |over| 1 + over as usize);
    (0..shadow.crossings()).rev().fold(0, |place, crossing| 3 * place + digit(crossing))
}

impl Diagrams {
    fn new(blank: Shadow) -> Self {
        let places = 3_usize.pow(blank.crossings().into());
        Self { blank, is_won: vec![false; places], unsolved: places }
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    fn advance(&mut self, first: Role) -> Option<u32> {
        const EFFORT: usize = 1 << 18;
        let goal = self.unsolved.saturating_sub(EFFORT);
        for place in (goal..self.unsolved).rev() {
            self.is_won[place] = self.solve(place, first);
        }
        self.unsolved = goal;
        (goal > 0).then(|| (100 - 100 * goal / self.is_won.len()) as u32)
    }

    fn solve(&self, place: usize, first: Role) -> bool {
        let (mut shadow, mut digits, mut unit) = (self.blank, place, 1);
        for crossing in 0..self.blank.crossings() {
            match digits % 3 {
                0 if !self.is_won[place + unit] || !self.is_won[place + 2 * unit] => return true,
                0 => {}
                digit => shadow = shadow.with(crossing, Strand::BOTH[digit - 1]),
            }
            (digits, unit) = (digits / 3, 3 * unit);
        }
        shadow.is_finished() && ending(shadow, first) == Outcome::Win
    }
}

impl Board for Knot {
    fn read(&self, text: &str) -> Result<Spot, Error> {
        Shadow::read(text).map(Spot::Shadow)
    }

    fn objection_to_start(&self, spot: Spot) -> Option<String> {
        (spot.shadow().decided() > 0).then(|| "a game starts with every crossing open".to_owned())
    }

    fn example(&self) -> &'static str {
        "2,2"
    }

    /// Lists are drawn until one is no link. No summand is so short as to be a mere kink.
    fn deal(&self, size: usize, dice: Dice) -> Spot {
        loop {
            let crossings = dice([5..=6, 7..=9, 10..=12][size].clone());
            let first = if crossings >= 6 && dice(0..=2) == 0 {
                dice(3..=crossings - 3)
            } else {
                crossings
            };
            let mut list = |mut left: u32| {
                let mut sizes = Vec::new();
                while left > 0 {
                    let least = if sizes.is_empty() { 2 } else { 1 };
                    let size =
                        Some(dice(least..=4)).filter(|size| size + 2 <= left).unwrap_or(left);
                    sizes.push(size.to_string());
                    left -= size;
                }
                sizes.join(" ")
            };
            let summands =
                [first, crossings - first].into_iter().filter(|&it| it > 0).map(&mut list);
            if let Ok(spot) = self.read(&summands.collect::<Vec<_>>().join("+")) {
                return spot;
            }
        }
    }

    fn play(&self, before: Spot, take: Take) -> Result<Step, String> {
        let Take::Cross(crossing, over) = take else { return Err(FOREIGN_TAKE.to_owned()) };
        let shadow = before.shadow();
        if crossing >= shadow.crossings() {
            Err(format!("the crossings go from 1 to {}", shadow.crossings()))
        } else if shadow.over(crossing).is_some() {
            Err(format!("crossing {} is decided", crossing + 1))
        } else {
            Ok(Step { before, take, after: Spot::Shadow(shadow.with(crossing, over)) })
        }
    }

    fn takes(&self, spot: Spot) -> Vec<Take> {
        spot.shadow().open().flat_map(|it| Strand::BOTH.map(|over| Take::Cross(it, over))).collect()
    }

    fn result(&self, spot: Spot) -> Option<Outcome> {
        spot.shadow().is_finished().then(|| ending(spot.shadow(), self.first))
    }

    fn advance(&self, spot: Spot) -> Result<Value, u32> {
        let (shadow, blank) = (spot.shadow(), spot.shadow().blank());
        let solve =
            |it: &mut Diagrams| it.advance(self.first).map_or(Ok(it.is_won[place_of(shadow)]), Err);
        let is_won = self.diagrams.with(|it| it.blank == blank, || Diagrams::new(blank), solve)?;
        let outcome = if is_won { Outcome::Win } else { Outcome::Loss };
        Ok(Value { outcome, remoteness: shadow.open().count() as u32 })
    }
}
