//! A take from both need only be nearly equal, or nearly from one pile.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::line::{Line, Stride};
use crate::engine::rules::{Rules, Twist};
use crate::engine::{Natural, Number, Piles};

pub(super) static VARIANT: Variant = Variant {
    name: "wyt",
    title: "Nearly equal",
    idea: Idea::MoreMoves,
    rule: "Take from one pile, or from both if the two takes differ by less than {A}[, or the \
        smaller is less than {B}].",
    known: "With B = 1 the gaps of the losing pairs go up in steps of A, and a formula like \
        Wythoff’s gives them. For A = 2 it has the square root of 2 in place of φ.",
    paper: "Fraenkel, How to beat your Wythoff games’ opponent on three fronts (1982); Boros, \
        Gurvich and Oudalov, International Journal of Game Theory 42 (2013)",
    our_reading: None,
    parameters: Parameters::Numbers(&[
        Parameter::new('A', "Difference", 1..=99, 2),
        Parameter::new('B', "Smaller take", 1..=99, 1),
    ]),
    build: |numbers| Box::new(Wyt { apart: numbers[0], few: numbers[1] }),
};

struct Wyt {
    apart: u32,
    few: u32,
}

impl Rules for Wyt {
    fn strides(&self) -> Option<Vec<Stride>> {
        None
    }

    fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        let mut add = |first, way| lines.extend(Line::after(from, first, way));
        for more in 1..=self.apart {
            add([more, 1], Stride::BOTH);
            add([1, more], Stride::BOTH);
        }
        for few in 1..self.few {
            add([1, few], Stride::LEFT);
            add([few, 1], Stride::RIGHT);
        }
    }

    fn twist(&self) -> Twist {
        if self.apart.max(self.few) > 1 { Twist::Uneven } else { Twist::None }
    }

    fn objection(&self, _: Piles, _: Piles) -> String {
        let or = (self.few > 1).then(|| format!(", or one be less than {}", self.few));
        format!("the two takes must differ by less than {}{}", self.apart, or.unwrap_or_default())
    }

    fn is_lost(&self, piles @ [low, high]: &[Number; 2]) -> Option<bool> {
        Some(self.pair(&high.minus(low).divided_by(self.apart))? == *piles)
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        let a = self.apart;
        let root = (self.few == 1).then(|| n.times_root(a * a + 4))?;
        let low = root.plus(&n.times(2)).minus(&n.times(a)).divided_by(2);
        Some([low.clone(), low.plus(&n.times(a))])
    }
}
