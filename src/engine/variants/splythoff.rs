//! What is left of the larger pile can be split.

use super::{Idea, Parameters, Variant};
use crate::engine::line::{Line, Stride};
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Natural, Number, Piles};

pub(super) static VARIANT: Variant = Variant {
    name: "splythoff",
    title: "Take and split",
    idea: Idea::ATwist,
    rule: "The usual moves, or take the whole smaller pile and as many from the other, and \
        split the rest between the two.",
    known: "The losing pairs come from the Tribonacci word, as Wythoff’s come from the Fibonacci \
        word. On the board, the queen bounces once off the edge.",
    paper: "Fokkink and Rust, A modification of Wythoff’s Nim, arXiv 1904.08339",
    our_reading: None,
    parameters: Parameters::NONE,
    build: |_| Box::new(Splythoff),
};

struct Splythoff;

impl Rules for Splythoff {
    fn strides(&self) -> Option<Vec<Stride>> {
        None
    }

    fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        lines.extend(Stride::BOTH.line(from));
        if from.smaller() > 0 {
            lines.push(Line {
                first: Piles::new(0, from.gap()),
                step: [1, -1],
                cells: from.gap() + 1,
            });
        }
    }

    fn twist(&self) -> Twist {
        Twist::Split
    }

    fn objection(&self, before: Piles, _: Piles) -> String {
        format!("a split from here leaves {} in all", before.gap())
    }

    /// Write n − 1 as a sum of the Tribonacci numbers t. The n-th pair is then the same sum of
    /// t(i + 2) − t(i + 1), plus 1, and of t(i) + t(i + 1), plus 2.
    fn is_lost(&self, [low, high]: &[Number; 2]) -> Option<bool> {
        let [zero, one, two] = [0, 1, 2].map(Number::from);
        if *high < two {
            return Some(*high == zero);
        }
        let (mut t, mut places) = ([1, 2, 4].map(Number::from), 1);
        while t[0].plus(&t[1]) < *high {
            (t, places) = ([t[1].clone(), t[2].clone(), t[0].plus(&t[1]).plus(&t[2])], places + 1);
        }
        let (mut rest, mut partner) = (high.minus(&two), one);
        for _ in 0..places {
            let worth = t[0].plus(&t[1]);
            if rest >= worth {
                (rest, partner) = (rest.minus(&worth), partner.plus(&t[2].minus(&t[1])));
            }
            t = [t[2].minus(&worth), t[0].clone(), t[1].clone()];
        }
        Some(rest == zero && partner == *low)
    }

    /// The sum takes quadratic time.
    fn formula_digits(&self) -> usize {
        10_000
    }
}
