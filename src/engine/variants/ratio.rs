//! A take from both keeps near the quotient.

use super::{Idea, Parameter, Parameters, Variant};
use crate::engine::line::{Line, Stride};
use crate::engine::rules::Rules;
use crate::engine::{Number, Piles, closed};

pub(super) static VARIANT: Variant = Variant {
    name: "ratio",
    title: "Near the quotient",
    idea: Idea::FewerMoves,
    rule: "The usual moves, but a take from both must empty neither, and change the quotient of \
        larger ÷ smaller by at most {K}.",
    known: "K makes no difference to who wins: the losing pairs are 0 and 0, and Wythoff’s with \
        one coin added to each pile.",
    paper: "Fraenkel and Ho, When are translations of P-positions of Wythoff’s game \
        P-positions?, arXiv 1403.2512",
    our_reading: Some("We chose the rule because it gives the paper’s losing pairs."),
    parameters: Parameters::Numbers(&[Parameter::new('K', "Largest change", 0..=99, 1)]),
    build: |numbers| Box::new(Ratio(numbers[0])),
};

pub(super) struct Ratio(pub(super) u32);

impl Rules for Ratio {
    fn strides(&self) -> Option<Vec<Stride>> {
        None
    }

    fn add_lines(&self, from: Piles, lines: &mut Vec<Line>) {
        let (x, y) = (from.smaller(), from.larger());
        let Some(allowed) = y.checked_div(x).map(|quotient| quotient + self.0) else { return };
        // The quotient only rises with the take t, so this solves y − t < (allowed + 1)(x − t).
        let most = ((allowed + 1) * x - y - 1) / allowed;
        lines.extend(Stride::BOTH.line(from).and_then(|line| line.cut_to(most)));
    }

    fn objection(&self, before: Piles, after: Piles) -> String {
        let quotient = |piles: Piles| piles.larger().checked_div(piles.smaller());
        match (quotient(before), quotient(after)) {
            (Some(old), Some(new)) if self.0 == 0 => {
                format!("the quotient must stay {old}, and would be {new}")
            }
            (Some(old), Some(new)) => format!(
                "the quotient would go from {old} to {new}, and {} is the most",
                old + self.0
            ),
            _ => "a take from both must leave both piles standing".to_owned(),
        }
    }

    fn is_lost(&self, piles: &[Number; 2]) -> Option<bool> {
        Some(closed::is_pair(piles, 1))
    }

    fn pair(&self, n: &Number) -> Option<[Number; 2]> {
        Some(closed::shifted_pair(n, 1))
    }
}
