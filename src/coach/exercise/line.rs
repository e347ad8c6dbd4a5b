//! Filling the number line with the numbers of the pairs.

use super::remark::{LineKind, LineQuestion, Multiple, Remark, Response};
use crate::engine::Pair;

/// A number that has been accounted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Filled {
    pub(crate) number: u32,
    /// Whether it is the larger number of its pair.
    pub(crate) high: bool,
    /// The one that falls just past it. Without one, it was found as a partner.
    pub(crate) multiple: Option<Multiple>,
}

struct Round {
    question: LineQuestion,
    answer: u32,
    fills: Vec<Filled>,
}

pub(crate) struct NumberLine {
    kind: LineKind,
    spots: Vec<Filled>,
    /// The next is last.
    rounds: Vec<Round>,
}

impl NumberLine {
    /// It runs from 1 to this.
    pub(crate) const LENGTH: u32 = 10;

    fn new(kind: LineKind, spots: Vec<Filled>, mut rounds: Vec<Round>) -> Self {
        rounds.reverse();
        Self { kind, spots, rounds }
    }

    /// Those with both numbers on the line.
    pub(crate) fn pairs() -> impl Iterator<Item = Pair> {
        Pair::all_up_to(Self::LENGTH).skip(1)
    }

    /// Asks for the partner of one number of each pair that fits the line.
    pub(in crate::coach) fn partners() -> Self {
        let round = |pair: Pair| {
            let given = if pair.gap().is_multiple_of(2) { pair.low } else { pair.high };
            let spot = |number| Filled { number, high: number == pair.high, multiple: None };
            let fills = vec![spot(pair.low), spot(pair.high)];
            Round {
                question: LineQuestion::PartnerOf(given),
                answer: Pair::partner_of(given),
                fills,
            }
        };
        Self::new(LineKind::Partners, Vec::new(), Self::pairs().map(round).collect())
    }

    /// Asks where the multiples of φ fall, or those of φ² among them.
    pub(in crate::coach) fn multiples(high: bool) -> Self {
        let rounds = |high| {
            let round = move |times| {
                let multiple = Multiple { times, is_of_square: high };
                let number = multiple.thousandths() / 1000;
                let fills = vec![Filled { number, high, multiple: Some(multiple) }];
                Round { question: LineQuestion::WhereFalls(multiple), answer: number, fills }
            };
            (1..).map(round).take_while(|round| round.answer <= Self::LENGTH)
        };
        let (kind, spots) = match high {
            true => {
                (LineKind::MultiplesOfItsSquare, rounds(false).flat_map(|it| it.fills).collect())
            }
            false => (LineKind::MultiplesOfPhi, Vec::new()),
        };
        Self::new(kind, spots, rounds(high).collect())
    }

    pub(crate) fn spot(&self, number: u32) -> Option<&Filled> {
        self.spots.iter().find(|spot| spot.number == number)
    }

    /// None once all are answered.
    pub(crate) fn question(&self) -> Option<LineQuestion> {
        self.rounds.last().map(|round| round.question)
    }

    pub(crate) fn pick(&mut self, number: u32) -> Option<Response> {
        let Some(round) = self.rounds.pop_if(|round| round.answer == number) else {
            return Some(Remark::WrongNumber(number, self.question()?).wrong());
        };
        self.spots.extend(round.fills);
        Some(Remark::RightNumber(number, self.rounds.is_empty().then_some(self.kind)).right())
    }
}
