//! The shadow of a sum of rational knots, with some of its crossings decided.

use std::ops::Range;

use crate::engine::error::{Cause, quote};
use crate::engine::{Error, Number, Outcome, numeral};

/// One of the two at a crossing, as it runs from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Strand {
    Falling,
    Rising,
}

impl Strand {
    pub(crate) const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    pub(crate) fn letter(self) -> char {
        if self == Self::Falling { 'F' } else { 'R' }
    }

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|it| it.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Knotter,
    Unknotter,
}

impl Role {
    pub(crate) const BOTH: [Self; 2] = [Self::Unknotter, Self::Knotter];

    pub(crate) fn other(self) -> Self {
        if self == Self::Knotter { Self::Unknotter } else { Self::Knotter }
    }

    /// As a rule set's name spells it.
    pub(crate) fn code(self) -> &'static str {
        if self == Self::Knotter { "knotter" } else { "unknotter" }
    }
}

/// Each field has a bit for each crossing, from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shadow {
    ends_region: u16,
    ends_summand: u16,
    decided: u16,
    falling_over: u16,
}

/// A list's continued fraction has this on top.
fn numerator(list: &[i32]) -> i32 {
    list.iter().fold((1, 0), |(p, q), twist| (twist * p + q, p)).0
}

impl Shadow {
    const MOST_CROSSINGS: u8 = 12;
    const MOST_SUMMANDS: usize = 4;
    const OPEN: char = 'o';

    /// A region is its size, or a letter for each of its crossings.
    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let text = &*numeral::narrowed(text);
        let too_many = || Error(Cause::TooManyCrossings(Self::MOST_CROSSINGS));
        if text.split('+').nth(Self::MOST_SUMMANDS).is_some() {
            return Err(Error(Cause::TooManyShadows(Self::MOST_SUMMANDS)));
        }
        numeral::check_one_reading(text)?;
        numeral::check_no_cell_is_empty(text)?;
        let (mut shadow, mut next) = (Self::default(), 0);
        for summand in text.split('+') {
            let mut sizes = Vec::new();
            for region in numeral::fields(summand) {
                let is_mark = |it: char| {
                    it.eq_ignore_ascii_case(&Self::OPEN) || Strand::of_letter(it).is_some()
                };
                let marks = if region.chars().all(is_mark) { region } else { "" };
                let size = match marks.len() {
                    0 => region.parse::<Number>()?.to_u64().ok_or_else(too_many)?,
                    letters => letters as u64,
                };
                if size == 0 {
                    return Err(Error(Cause::EmptyTwist));
                } else if size > (Self::MOST_CROSSINGS - next).into() {
                    return Err(too_many());
                }
                for (crossing, over) in (next..).zip(marks.chars().map(Strand::of_letter)) {
                    shadow = over.map_or(shadow, |over| shadow.with(crossing, over));
                }
                next += size as u8;
                shadow.ends_region |= 1 << (next - 1);
                sizes.push(size as i32);
            }
            if sizes.is_empty() {
                return Err(Error(Cause::NoTwists));
            } else if numerator(&sizes) % 2 == 0 {
                let (list, numerator) = (quote(summand.trim()), numerator(&sizes));
                return Err(Error(Cause::Link(list, numerator.unsigned_abs())));
            }
            shadow.ends_summand |= 1 << (next - 1);
        }
        Ok(shadow)
    }

    pub(crate) fn crossings(self) -> u8 {
        (u16::BITS - self.ends_region.leading_zeros()) as u8
    }

    pub(crate) fn decided(self) -> u8 {
        self.decided.count_ones() as u8
    }

    pub(crate) fn open(self) -> impl Iterator<Item = u8> {
        (0..self.crossings()).filter(move |&crossing| self.over(crossing).is_none())
    }

    pub(crate) fn is_finished(self) -> bool {
        self.decided() == self.crossings()
    }

    pub(crate) fn blank(self) -> Self {
        Self { decided: 0, falling_over: 0, ..self }
    }

    pub(crate) fn over(self, crossing: u8) -> Option<Strand> {
        let is_falling = self.falling_over >> crossing & 1 == 1;
        (self.decided >> crossing & 1 == 1).then_some(if is_falling {
            Strand::Falling
        } else {
            Strand::Rising
        })
    }

    /// The crossing must be open.
    pub(crate) fn with(self, crossing: u8, over: Strand) -> Self {
        let falling_over = self.falling_over | u16::from(over == Strand::Falling) << crossing;
        Self { decided: self.decided | 1 << crossing, falling_over, ..self }
    }

    /// The crossings of each twist region, of each summand.
    pub(crate) fn summands(self) -> Vec<Vec<Range<u8>>> {
        let (mut summands, mut regions, mut first) = (Vec::new(), Vec::new(), 0);
        for last in (0..self.crossings()).filter(|last| self.ends_region >> last & 1 == 1) {
            regions.push(std::mem::replace(&mut first, last + 1)..last + 1);
            if self.ends_summand >> last & 1 == 1 {
                summands.push(std::mem::take(&mut regions));
            }
        }
        summands
    }

    /// Of each region of each summand, by the crossings that are decided.
    pub(crate) fn net_twists(self) -> Vec<Vec<i32>> {
        let twist = |(region, positive): (Range<u8>, &Strand)| -> i32 {
            region
                .filter_map(|it| self.over(it))
                .map(|over| if over == *positive { 1 } else { -1 })
                .sum()
        };
        let twists = |regions: Vec<_>| {
            regions.into_iter().zip(Strand::BOTH.iter().cycle()).map(twist).collect()
        };
        self.summands().into_iter().map(twists).collect()
    }

    pub(crate) fn numerators(self) -> Vec<i32> {
        self.net_twists().iter().map(|twists| numerator(twists)).collect()
    }

    /// Once every crossing is decided.
    pub(crate) fn winner(self) -> Role {
        if self.numerators().iter().all(|it| it.abs() == 1) {
            Role::Unknotter
        } else {
            Role::Knotter
        }
    }

    /// Of a finished game that this role began, for the player whose move it would be.
    pub(super) fn result(self, first: Role) -> Outcome {
        let mover = if self.decided().is_multiple_of(2) { first } else { first.other() };
        if self.winner() == mover { Outcome::Win } else { Outcome::Loss }
    }

    pub(super) fn written(self, between: &str, plus: &str) -> String {
        let region = |crossings: Range<u8>| {
            let mark =
                |it| self.over(it).map_or(Self::OPEN, |over| over.letter().to_ascii_lowercase());
            let marks: String = crossings.map(mark).collect();
            if marks.chars().all(|it| it == Self::OPEN) { marks.len().to_string() } else { marks }
        };
        let summand =
            |regions: Vec<_>| regions.into_iter().map(region).collect::<Vec<_>>().join(between);
        self.summands().into_iter().map(summand).collect::<Vec<_>>().join(plus)
    }
}
