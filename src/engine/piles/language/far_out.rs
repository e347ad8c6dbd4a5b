//! What a condition says of endlessly many cells at once, where that can be told.

use super::Rule;
use super::syntax::{Condition, Function, Operator, Relation, Term};
use crate::engine::piles::Piles;

/// The cells of a row from this one on, so many apart.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Ray(pub(in crate::engine) Piles, pub(in crate::engine) u32);

/// At the ray's t-th cell it is `start + step * t`.
#[derive(Clone, Copy)]
struct Linear {
    start: i64,
    step: i64,
}

enum Unfit {
    /// At any cell, as after a division by zero.
    Undefined,
    Unknown,
}

impl Linear {
    const fn fixed(start: i64) -> Self {
        Self { start, step: 0 }
    }

    fn zip(self, other: Self, join: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        Some(Self { start: join(self.start, other.start)?, step: join(self.step, other.step)? })
    }

    fn times(self, factor: i64) -> Option<Self> {
        self.zip(Self { start: factor, step: factor }, i64::checked_mul)
    }

    /// None unless it is the same at every cell.
    fn is(self, relation: Relation, other: Self) -> Option<bool> {
        let Self { start, step } = self.zip(other, i64::checked_sub)?;
        let (first, last) = (start.signum(), if step == 0 { start } else { step }.signum());
        let at_first = relation.holds(first, 0);
        (first.min(last)..=first.max(last))
            .all(|sign| relation.holds(sign, 0) == at_first)
            .then_some(at_first)
    }

    fn quotient(self, divisor: Self) -> Option<Self> {
        if divisor.step == 0 && self.step % divisor.start == 0 {
            return Some(Self {
                start: Operator::Div.apply(self.start, divisor.start)?,
                step: self.step / divisor.start,
            });
        }
        let is_within =
            self.is(Relation::AtLeast, Self::fixed(0))? && self.is(Relation::Less, divisor)?;
        is_within.then_some(Self::fixed(0))
    }

    fn join(self, operator: Operator, other: Self) -> Option<Self> {
        let lesser = || self.is(Relation::AtMost, other).or(self.is(Relation::Less, other));
        match operator {
            Operator::Plus => self.zip(other, i64::checked_add),
            Operator::Minus => self.zip(other, i64::checked_sub),
            Operator::Times if other.step == 0 => self.times(other.start),
            Operator::Times => other.times(self.start).filter(|_| self.step == 0),
            Operator::Div => self.quotient(other),
            Operator::Mod => {
                self.join(Operator::Minus, self.quotient(other)?.join(Operator::Times, other)?)
            }
            Operator::Min => Some(if lesser()? { self } else { other }),
            Operator::Max => Some(if lesser()? { other } else { self }),
        }
    }
}

impl Term {
    fn along(&self, values: &[Linear; 4]) -> Result<Linear, Unfit> {
        match self {
            Self::Number(number) => Ok(Linear::fixed(*number)),
            Self::Variable(variable) => Ok(values[*variable as usize]),
            Self::Apply(function, term) => match (function, term.along(values)?) {
                (_, Linear { start, step: 0 }) => {
                    function.apply(start).map(Linear::fixed).ok_or(Unfit::Undefined)
                }
                (Function::Negate, it) => it.times(-1).ok_or(Unfit::Unknown),
                (Function::Abs, it) => it
                    .times(-1)
                    .and_then(|other| it.join(Operator::Max, other))
                    .ok_or(Unfit::Unknown),
                _ => Err(Unfit::Unknown),
            },
            Self::Chain(first, rest) => {
                rest.iter().try_fold(first.along(values)?, |left, (operator, term)| {
                    match (operator, term.along(values)?) {
                        (Operator::Div | Operator::Mod, Linear { start: 0, step: 0 }) => {
                            Err(Unfit::Undefined)
                        }
                        (_, right) => left.join(*operator, right).ok_or(Unfit::Unknown),
                    }
                })
            }
        }
    }
}

/// `decisive` is true for an `or`, and false for an `and`.
fn joined(parts: impl IntoIterator<Item = Option<bool>>, decisive: bool) -> Option<bool> {
    let parts: Vec<_> = parts.into_iter().collect();
    if parts.contains(&Some(decisive)) {
        Some(decisive)
    } else {
        (!parts.contains(&None)).then_some(!decisive)
    }
}

impl Condition {
    /// None where it changes along the ray, or may.
    fn along(&self, values: &[Linear; 4]) -> Option<bool> {
        let [_, _, i, j] = *values;
        let is = |it: Linear, number| it.is(Relation::Equal, Linear::fixed(number));
        let either_way = |[a, b]: [i64; 2], of: &dyn Fn(i64, i64) -> Option<bool>| {
            joined([of(a, b), of(b, a)], true)
        };
        match self {
            Self::Nim => joined([is(i, 0), is(j, 0)], true),
            Self::Both => i.is(Relation::Equal, j),
            Self::Jump(pair) => either_way(*pair, &|a, b| joined([is(i, a), is(j, b)], false)),
            Self::Line(pair) => either_way(*pair, &|a, b| match (a, b) {
                (0, 1..) if i.start == 0 => is(j.join(Operator::Mod, Linear::fixed(b))?, 0),
                (1.., _) if i.start % a == 0 => is(j, (i.start / a).checked_mul(b)?),
                _ => Some(false),
            }),
            Self::Compare(left, relation, right) => match (left.along(values), right.along(values))
            {
                (Ok(left), Ok(right)) => left.is(*relation, right),
                (Err(Unfit::Undefined), _) | (_, Err(Unfit::Undefined)) => Some(false),
                _ => None,
            },
            Self::Not(condition) => condition.along(values).map(|it| !it),
            Self::All(parts) => joined(parts.iter().map(|it| it.along(values)), false),
            Self::Any(parts) => joined(parts.iter().map(|it| it.along(values)), true),
        }
    }
}

impl Ray {
    /// For the moves from its cells to this one, which must be at or below them all.
    fn values(self, to: Piles) -> [Linear; 4] {
        let Self(Piles { left, right }, step) = self;
        let rising = |start: u32| Linear { start: start.into(), step: step.into() };
        [
            Linear::fixed(left.into()),
            rising(right),
            Linear::fixed((left - to.left).into()),
            rising(right - to.right),
        ]
    }
}

impl Rule {
    /// Whether every cell of the ray is known to have a move to this one, below it.
    pub(in crate::engine) fn always_reaches(&self, ray: Ray, to: Piles) -> bool {
        self.moves.along(&ray.values(to)) == Some(true)
    }

    /// Whether it is known that no cell of the ray is lost by decree.
    pub(in crate::engine) fn never_ends_lost(&self, ray: Ray) -> bool {
        self.clauses.lost.iter().all(|it| it.along(&ray.values(ray.0)) == Some(false))
    }
}
