//! Whether a condition holds, for up to 64 values of one variable at a time. The parser has
//! bounded every value, so nothing here overflows.

use super::syntax::{Condition, Function, Operator, Relation, Term, Variable};
use crate::engine::Natural;

pub(super) const LANES: usize = 64;

/// Lane `n` has these values, but for `running`, which is `n` more.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    /// In the order of [`Variable`].
    pub(super) values: [i64; 4],
    pub(super) running: Variable,
}

/// A bit for each lane.
type Mask = u64;

fn lane(number: i64) -> Mask {
    if (0..LANES as i64).contains(&number) { 1 << number } else { 0 }
}

impl Operator {
    /// There is none for a division by zero.
    pub(super) fn apply(self, left: i64, right: i64) -> Option<i64> {
        let quotient = || {
            let toward_zero = left.checked_div(right)?;
            Some(toward_zero - i64::from(toward_zero * right != left && (left < 0) != (right < 0)))
        };
        Some(match self {
            Self::Plus => left + right,
            Self::Minus => left - right,
            Self::Times => left * right,
            Self::Div => quotient()?,
            Self::Mod => left - quotient()? * right,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        })
    }
}

impl Function {
    pub(super) fn apply(self, number: i64) -> Option<i64> {
        match self {
            Self::Negate => Some(-number),
            Self::Abs => Some(number.abs()),
            Self::Isqrt => number.checked_isqrt(),
            Self::Phi => u64::try_from(number).ok().map(|it| it.times_phi() as i64),
        }
    }
}

impl Relation {
    pub(super) fn holds(self, left: i64, right: i64) -> bool {
        // Whether it holds where the left is less, equal and greater.
        let truths: u8 = match self {
            Self::Less => 0b001,
            Self::Equal => 0b010,
            Self::AtMost => 0b011,
            Self::Greater => 0b100,
            Self::Unequal => 0b101,
            Self::AtLeast => 0b110,
        };
        truths >> (left.cmp(&right) as i8 + 1) & 1 == 1
    }
}

/// A term's values in the first so many lanes.
struct Values {
    each: [i64; LANES],
    /// 1 while every lane has the first's value.
    filled: usize,
    /// The lanes that have no value. They hold 0.
    undefined: Mask,
}

impl Values {
    const NEW: Self = Self { each: [0; LANES], filled: 1, undefined: 0 };

    fn get(&self, lane: usize) -> i64 {
        self.each[lane.min(self.filled - 1)]
    }

    fn change(&mut self, filled: usize, new: impl Fn(usize, i64) -> Option<i64>) {
        let (first, old) = (self.each[0], self.filled);
        self.filled = old.max(filled);
        self.each[old..self.filled].fill(first);
        for (lane, value) in self.each[..self.filled].iter_mut().enumerate() {
            *value = new(lane, *value).unwrap_or_else(|| {
                self.undefined |= if self.filled == 1 { Mask::MAX } else { 1 << lane };
                0
            });
        }
    }
}

impl Term {
    fn work_out(&self, at: &Lanes, count: usize, values: &mut Values) {
        match self {
            Self::Number(number) => (values.each[0], values.filled) = (*number, 1),
            Self::Variable(variable) => {
                values.filled = if *variable == at.running { count } else { 1 };
                let numbers = at.values[*variable as usize]..;
                values.each[..values.filled]
                    .iter_mut()
                    .zip(numbers)
                    .for_each(|(value, it)| *value = it);
            }
            Self::Apply(function, term) => {
                term.work_out(at, count, values);
                values.change(1, |_, it| function.apply(it));
            }
            Self::Chain(first, rest) => {
                let mut other = Values::NEW;
                first.work_out(at, count, values);
                for (operator, term) in rest {
                    term.work_out(at, count, &mut other);
                    values.change(other.filled, |lane, it| operator.apply(it, other.get(lane)));
                }
                values.undefined |= other.undefined;
            }
        }
    }
}

impl Condition {
    /// At one position, or for one take from it.
    pub(in crate::engine) fn holds(&self, values: [u32; 4]) -> bool {
        self.lanes(&Lanes { values: values.map(i64::from), running: Variable::J }, 1) == 1
    }

    /// Those of the `wanted` lanes in which it holds. Where it names a kind of take, `J` must run.
    pub(super) fn lanes(&self, at: &Lanes, wanted: Mask) -> Mask {
        let [_, _, i, j] = at.values;
        let either_way = |[a, b]: [i64; 2], of: &dyn Fn(i64, i64) -> Mask| of(a, b) | of(b, a);
        let holds = match self {
            _ if wanted == 0 => 0,
            Self::Nim if i == 0 => Mask::MAX,
            Self::Nim => lane(-j),
            Self::Both => lane(i - j),
            Self::Jump(pair) => either_way(*pair, &|a, b| if i == a { lane(b - j) } else { 0 }),
            Self::Line(pair) => either_way(*pair, &|a, b| match (a, b) {
                (0, 1..) if i == 0 => {
                    (0..LANES as i64).filter(|it| (j + it) % b == 0).map(lane).sum()
                }
                (1.., _) if i % a == 0 => (i / a).checked_mul(b).map_or(0, |it| lane(it - j)),
                _ => 0,
            }),
            Self::Compare(left, relation, right) => compare([left, right], *relation, *at, wanted),
            Self::Not(condition) => !condition.lanes(at, wanted),
            Self::All(parts) => parts.iter().fold(wanted, |open, it| it.lanes(at, open)),
            Self::Any(parts) => parts.iter().fold(0, |met, it| met | it.lanes(at, wanted & !met)),
        };
        holds & wanted
    }
}

/// Only the lanes from the first that is wanted to the last are worked out.
fn compare(terms: [&Term; 2], relation: Relation, mut at: Lanes, wanted: Mask) -> Mask {
    let skipped = wanted.trailing_zeros();
    let count = LANES - (wanted.leading_zeros() + skipped) as usize;
    at.values[at.running as usize] += i64::from(skipped);
    let (mut left, mut right) = (Values::NEW, Values::NEW);
    terms[0].work_out(&at, count, &mut left);
    terms[1].work_out(&at, count, &mut right);
    let holds = |lane| Mask::from(relation.holds(left.get(lane), right.get(lane)));
    let mask = match left.filled.max(right.filled) {
        1 => holds(0).wrapping_neg(),
        _ => (0..count).fold(0, |mask, lane| mask | holds(lane) << lane),
    };
    (mask & !(left.undefined | right.undefined)) << skipped
}
