//! One player wants a knot, and the other the unknot.

use super::solver::Diagrams;
use super::{Role, Shadow, Strand};
use crate::engine::error::Cause;
use crate::engine::model::{
    Game, Outcome, RandomInRange, Size, Spacing, Unsolved, Value, random_starts,
};
use crate::engine::solvers::LastTable;
use crate::engine::{Error, numeral};

/// A move: one crossing, decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Crossing {
    /// From 0 at the left.
    pub(crate) index: u8,
    pub(crate) over: Strand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IllegalCrossing {
    /// There are so many.
    PastTheLast(u8),
    /// With its index.
    Decided(u8),
}

pub(crate) struct KnotGame {
    first: Role,
    diagrams: LastTable<Diagrams>,
}

impl KnotGame {
    pub(crate) fn begun_by(first: Role) -> Self {
        Self { first, diagrams: LastTable::default() }
    }
}

/// Lists are drawn until one is no link. No summand is so short as to be a mere kink.
fn deal(size: Size, random: RandomInRange) -> Shadow {
    loop {
        let crossings = random([5..=6, 7..=9, 10..=12][size as usize].clone());
        let first = if crossings >= 6 && random(0..=2) == 0 {
            random(3..=crossings - 3)
        } else {
            crossings
        };
        let mut list = |mut left: u32| {
            let mut sizes = Vec::new();
            while left > 0 {
                let least = if sizes.is_empty() { 2 } else { 1 };
                let size = Some(random(least..=4)).filter(|size| size + 2 <= left).unwrap_or(left);
                sizes.push(size.to_string());
                left -= size;
            }
            sizes.join(" ")
        };
        let summands = [first, crossings - first].into_iter().filter(|&it| it > 0).map(&mut list);
        if let Ok(shadow) = Shadow::read(&summands.collect::<Vec<_>>().join("+")) {
            return shadow;
        }
    }
}

impl Game for KnotGame {
    type Position = Shadow;
    type Move = Crossing;
    type Illegal = IllegalCrossing;

    fn moves(&self, from: Shadow) -> impl Iterator<Item = Crossing> {
        from.open().flat_map(|index| Strand::BOTH.map(|over| Crossing { index, over }))
    }

    fn check(&self, from: Shadow, meant: Crossing) -> Result<Crossing, IllegalCrossing> {
        if meant.index >= from.crossings() {
            Err(IllegalCrossing::PastTheLast(from.crossings()))
        } else if from.over(meant.index).is_some() {
            Err(IllegalCrossing::Decided(meant.index))
        } else {
            Ok(meant)
        }
    }

    fn after(&self, from: Shadow, legal: Crossing) -> Shadow {
        from.with(legal.index, legal.over)
    }

    fn result(&self, at: Shadow) -> Option<Outcome> {
        at.is_finished().then(|| at.result(self.first))
    }

    fn solve(&self, at: Shadow) -> Result<Value, Unsolved> {
        let blank = at.blank();
        let solve =
            |it: &mut Diagrams| it.advance(self.first).map_or_else(|| Ok(it.outcome(at)), Err);
        let outcome = self.diagrams.with(|it| it.blank == blank, || Diagrams::new(blank), solve)?;
        Ok(Value { outcome, remoteness: at.open().count() as u32 })
    }

    fn starts(&self, size: Size, random: RandomInRange) -> Vec<Shadow> {
        random_starts(|| deal(size, random))
    }

    fn check_start(&self, start: Shadow) -> Result<(), Error> {
        match start.decided() {
            0 => Ok(()),
            _ => Err(Error(Cause::DecidedCrossing)),
        }
    }

    fn example(&self) -> &'static str {
        "2,2"
    }

    fn read_position(&self, text: &str) -> Result<Shadow, Error> {
        Shadow::read(text)
    }

    fn write_position(at: Shadow, spacing: Spacing) -> String {
        at.written(spacing.between(), if spacing == Spacing::Code { "+" } else { " + " })
    }

    fn read_move(&self, _: Shadow, word: &str) -> Option<Crossing> {
        let (letter, number) = word.split_at_checked(1)?;
        let over = Strand::of_letter(letter.chars().next()?)?;
        Some(Crossing { index: numeral::bare::<u8>(number)?.checked_sub(1)?, over })
    }

    fn write_move(Crossing { index, over }: Crossing) -> String {
        format!("{}{}", over.letter(), index + 1)
    }
}
