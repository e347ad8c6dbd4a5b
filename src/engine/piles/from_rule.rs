//! From a typed rule to the data that the solvers are chosen by.

use std::sync::Arc;

use super::language::{Condition, LARGEST_ENDING, Rule, TypedMoves};
use super::{Endings, Formula, PileRules, Rows, TakeRule};
use crate::engine::Outcome;

/// The fast solvers keep a table for each line, whose size grows with its steps.
const LARGEST_STEP: i64 = 99;
const MOST_LINES: usize = 16;
// The parser's bounds must hold on every table.
const _: () = assert!(Rows::LONGEST <= LARGEST_ENDING);

impl Rule {
    pub(in crate::engine) fn compile(self) -> PileRules {
        let (takes, clauses) = (takes(&self.moves), &self.clauses);
        let mut when_stuck = if clauses.is_misere { Outcome::Win } else { Outcome::Loss };
        let endings = if !(clauses.lost.is_empty() && clauses.won.is_empty()) {
            Endings::Typed(Arc::new(
                [&clauses.lost, &clauses.won].map(|it| Condition::Any(it.clone())),
            ))
        } else if clauses.is_misere && takes.contains(&TakeRule::OnePile) {
            // Then it is just the last coin that loses, and the screens can say so.
            Endings::TotalAtMost(0, std::mem::replace(&mut when_stuck, Outcome::Loss))
        } else {
            Endings::None
        };
        let rules = PileRules {
            takes,
            endings,
            when_stuck,
            has_pass: clauses.has_pass,
            forbids: clauses.blocking.map(|it| it - 1),
            formula: None,
            typed: Some(Arc::new(self)),
        };
        PileRules { formula: rules.is_plain().then_some(Formula::WYTHOFF), ..rules }
    }
}

/// The named conditions get their own kinds of take, in the catalogue's order.
fn takes(moves: &Condition) -> Vec<TakeRule> {
    let (mut lines, mut jumps, mut rest) = (Vec::new(), Vec::new(), Vec::new());
    for condition in moves.alternatives() {
        let small = |[a, b]: [i64; 2]| {
            (a.max(b) <= LARGEST_STEP).then(|| [a.min(b) as u32, a.max(b) as u32])
        };
        let (list, pair) = match *condition {
            Condition::Nim => (&mut lines, Some([0, 1])),
            Condition::Both => (&mut lines, Some([1, 1])),
            Condition::Line(pair)
                if lines.iter().filter(|it: &&[u32; 2]| it[1] > 1).count() + 2 < MOST_LINES =>
            {
                (&mut lines, small(pair))
            }
            Condition::Jump(pair) => (&mut jumps, small(pair)),
            _ => (&mut lines, None),
        };
        match pair {
            Some(pair) if pair == [0, 0] || list.contains(&pair) => {}
            Some(pair) => list.push(pair),
            None => rest.push(condition.clone()),
        }
    }
    let usual = [([0, 1], TakeRule::OnePile), ([1, 1], TakeRule::Both)];
    let mut takes: Vec<_> =
        usual.into_iter().filter(|it| lines.contains(&it.0)).map(|it| it.1).collect();
    lines.retain(|it| it[1] > 1);
    takes.extend((!lines.is_empty()).then_some(TakeRule::InRatios(lines)));
    takes.extend(jumps.into_iter().map(TakeRule::Jump));
    if !rest.is_empty() {
        takes.push(TakeRule::Typed(Arc::new(TypedMoves::new(Condition::Any(rest)))));
    }
    takes
}
