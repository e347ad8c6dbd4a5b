//! More diagonals.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::line::Stride;
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "gdwn",
    title: "Knight’s lines",
    idea: Idea::MoreMoves,
    rule: "The usual moves, or take {P} from either pile and {Q} from the other, or any multiple \
        of that.",
    known: "With 1 and 2, each beam of losing pairs splits in two, near the slopes 1.48 and \
        2.25. With 3 and 4, Wythoff’s pairs do not change at all.",
    paper: "Larsson, A Generalized Diagonal Wythoff Nim, arXiv 1005.1555, and Wythoff Nim \
        Extensions and Splitting Sequences (2014)",
    our_reading: None,
    parameters: Parameters::Pairs([
        Parameter::new('P', "Smaller take", 1..=98, 1),
        Parameter::new('Q', "Larger take", 2..=99, 2),
    ]),
    build: |numbers| Box::new(Diagonals(numbers.as_chunks().0.to_vec())),
};

struct Diagonals(Vec<[u32; 2]>);

impl Rules for Diagonals {
    fn strides(&self) -> Option<Vec<Stride>> {
        let more = self.0.iter().flat_map(|&[p, q]| [Stride::new(p, q), Stride::new(q, p)]);
        Some(Stride::QUEEN.into_iter().chain(more).collect())
    }

    fn twist(&self) -> Twist {
        Twist::Uneven
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        let pairs: Vec<_> = self.0.iter().map(|[p, q]| format!("{p} to {q}")).collect();
        format!("the two takes must be a whole multiple of the ratio {}", pairs.join(", or "))
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        (self.0 == [[3, 4]]).then(|| closed::is_pair(piles, 0))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        (self.0 == [[3, 4]]).then(|| closed::pair(n))
    }
}
