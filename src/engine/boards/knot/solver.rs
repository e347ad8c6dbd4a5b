//! The solver of the knotting game.

use super::{Role, Shadow, Strand};
use crate::engine::Outcome;

/// Every way to decide some crossings of a blank shadow. A diagram's place has a digit in base 3
/// for each crossing, and a move raises one from 0, so they are solved from the last place down.
pub(super) struct Diagrams {
    pub(super) blank: Shadow,
    is_won: Vec<bool>,
    unsolved: usize,
}

fn place_of(shadow: Shadow) -> usize {
    let digit = |crossing| shadow.over(crossing).map_or(0, |over| 1 + over as usize);
    (0..shadow.crossings()).rev().fold(0, |place, crossing| 3 * place + digit(crossing))
}

impl Diagrams {
    pub(super) fn new(blank: Shadow) -> Self {
        let places = 3_usize.pow(blank.crossings().into());
        Self { blank, is_won: vec![false; places], unsolved: places }
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    pub(super) fn advance(&mut self, first: Role) -> Option<u32> {
        const EFFORT: usize = 1 << 18;
        let goal = self.unsolved.saturating_sub(EFFORT);
        for place in (goal..self.unsolved).rev() {
            self.is_won[place] = self.solve(place, first);
        }
        self.unsolved = goal;
        (goal > 0).then(|| (100 - 100 * goal / self.is_won.len()) as u32)
    }

    /// For the player to move, once all is solved.
    pub(super) fn outcome(&self, shadow: Shadow) -> Outcome {
        if self.is_won[place_of(shadow)] { Outcome::Win } else { Outcome::Loss }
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
        shadow.is_finished() && shadow.result(first) == Outcome::Win
    }
}
