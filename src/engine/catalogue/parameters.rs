//! The numbers that follow a rule set's name.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::engine::boards::knot::Role;
use crate::engine::language::Rule;
use crate::engine::{LARGEST_PILE, Outcome, Piles, numeral};

pub(crate) const MOST_PAIRS: usize = 4;
pub(crate) const MOST_CELLS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Meaning {
    FinishingTotal,
    Multiple,
    LargestChange,
    Floor,
    Difference,
    SmallerTake,
    LargerTake,
    Modulus,
    ForbidFewerThan,
}

#[derive(Debug)]
pub(crate) struct Parameter {
    pub(crate) letter: char,
    pub(crate) meaning: Meaning,
    pub(crate) least: u32,
    pub(crate) most: u32,
    pub(super) usual: u32,
}

impl Parameter {
    pub(super) const fn new(
        letter: char,
        meaning: Meaning,
        range: RangeInclusive<u32>,
        usual: u32,
    ) -> Self {
        Self { letter, meaning, least: *range.start(), most: *range.end(), usual }
    }
}

#[derive(Debug)]
pub(crate) enum Parameters {
    /// Any after the first may be left out, and is then its least.
    Numbers(&'static [Parameter]),
    /// These two, once or more, the first always the smaller.
    Pairs([Parameter; 2]),
    /// Positions that end the game. Each is its piles, then 1 if it is won.
    Cells(&'static [u32]),
    /// The role that moves first, as its place in [`Role::BOTH`].
    FirstRole,
    /// A typed rule, of which this is an example.
    Text(&'static str),
}

pub(crate) fn cells_of(numbers: &[u32]) -> BTreeMap<Piles, Outcome> {
    let outcome = |won| if won == 1 { Outcome::Win } else { Outcome::Loss };
    numbers
        .as_chunks()
        .0
        .iter()
        .map(|&[left, right, won]| (Piles::new(left, right), outcome(won)))
        .collect()
}

pub(crate) fn numbers_of(cells: &BTreeMap<Piles, Outcome>) -> Vec<u32> {
    cells
        .iter()
        .flat_map(|(at, &outcome)| [at.left, at.right, (outcome == Outcome::Win).into()])
        .collect()
}

impl Parameters {
    pub(super) const NONE: Self = Self::Numbers(&[]);

    pub(crate) fn usual(&self) -> Vec<u32> {
        match self {
            Self::Cells(usual) => usual.to_vec(),
            Self::FirstRole => vec![0],
            _ => self.named().iter().map(|it| it.usual).collect(),
        }
    }

    pub(super) fn usual_rule(&self) -> Option<Rule> {
        if let Self::Text(usual) = self { Rule::read(usual).ok() } else { None }
    }

    pub(crate) fn named(&self) -> &[Parameter] {
        match self {
            Self::Numbers(list) => list,
            Self::Pairs(pair) => pair,
            Self::Cells(_) | Self::FirstRole | Self::Text(_) => &[],
        }
    }

    pub(in crate::engine) fn read(&self, text: &str) -> Option<Vec<u32>> {
        if let Self::FirstRole = self {
            let place =
                Role::BOTH.iter().position(|it| it.code().eq_ignore_ascii_case(text.trim()))?;
            return Some(vec![place as u32]);
        }
        let mut numbers = Vec::new();
        for field in text.split(',').filter(|_| !text.trim().is_empty()).take(MOST_CELLS + 1) {
            if let Self::Cells(_) = self {
                let (kind, cell) = field.trim().split_at_checked(1)?;
                let (left, right) = cell.split_once('-')?;
                let won = ["l", "w"].iter().position(|it| it.eq_ignore_ascii_case(kind))?;
                numbers.extend([numeral::bare(left)?, numeral::bare(right)?, won as u32]);
            } else {
                numbers.push(numeral::bare(field)?);
            }
        }
        if let (Self::Numbers(list), 1..) = (self, numbers.len()) {
            numbers.extend(list.iter().skip(numbers.len()).map(|it| it.least));
        }
        self.check(numbers)
    }

    /// Cells come back in order, so that one game has one name.
    pub(in crate::engine) fn check(&self, numbers: Vec<u32>) -> Option<Vec<u32>> {
        let mut ranges = self.named().iter().cycle().zip(&numbers);
        let in_range = ranges.all(|(it, number)| (it.least..=it.most).contains(number));
        match self {
            Self::Numbers(list) => (in_range && numbers.len() == list.len()).then_some(numbers),
            Self::FirstRole => matches!(numbers[..], [0 | 1]).then_some(numbers),
            Self::Text(_) => None,
            Self::Pairs(_) => {
                let (pairs, odd) = numbers.as_chunks();
                let is_whole = odd.is_empty() && (1..=MOST_PAIRS).contains(&pairs.len());
                (in_range && is_whole && pairs.iter().all(|[p, q]| p < q)).then_some(numbers)
            }
            Self::Cells(_) => {
                let cells = cells_of(&numbers);
                let fits =
                    cells.len() <= MOST_CELLS && cells.keys().all(|it| it.larger() <= LARGEST_PILE);
                (fits && 3 * cells.len() == numbers.len()).then(|| numbers_of(&cells))
            }
        }
    }

    pub(in crate::engine) fn write(&self, numbers: &[u32]) -> String {
        let mut fields: Vec<String> = numbers.iter().map(u32::to_string).collect();
        match self {
            Self::Numbers([_, second]) if numbers[1] == second.least => fields.truncate(1),
            Self::Cells(_) => {
                let cell = |&[left, right, won]: &[u32; 3]| {
                    format!("{}{left}-{right}", ['l', 'w'][won as usize])
                };
                fields = numbers.as_chunks().0.iter().map(cell).collect();
            }
            Self::FirstRole => fields = vec![Role::BOTH[numbers[0] as usize].code().to_owned()],
            _ => {}
        }
        fields.join(",")
    }

    pub(super) fn form(&self) -> String {
        match self {
            Self::Cells(_) => ":CELLS".to_owned(),
            Self::FirstRole => ":ROLE".to_owned(),
            Self::Text(_) => ":TEXT".to_owned(),
            _ => self
                .named()
                .iter()
                .zip([':', ','])
                .flat_map(|(it, mark)| [mark, it.letter])
                .collect(),
        }
    }
}
