//! Filling the number line with the numbers of the pairs.

use crate::coach::Feedback;
use crate::engine::Pair;

/// A number that has been accounted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Filled {
    pub(crate) number: u32,
    pub(crate) label: String,
    /// Whether it is the larger number of its pair.
    pub(crate) high: bool,
    /// How far past the number a multiple falls.
    pub(crate) thousandths: Option<u32>,
}

struct Round {
    question: String,
    answer: u32,
    help: String,
    fills: Vec<Filled>,
}

pub(crate) struct NumberLine {
    spots: Vec<Filled>,
    /// The next is last.
    rounds: Vec<Round>,
    conclusion: String,
}

/// So many times φ, or φ² if `high`, cut off after three decimals: "4.854…".
pub(in crate::coach) fn multiple_in_decimals(times: u32, high: bool) -> String {
    let thousandths = thousandths_of(times, high);
    format!("{}.{:03}…", thousandths / 1000, thousandths % 1000)
}

fn thousandths_of(times: u32, high: bool) -> u32 {
    let pair = Pair::with_gap(1000 * times);
    if high { pair.high } else { pair.low }
}

impl NumberLine {
    /// It runs from 1 to this.
    pub(crate) const LENGTH: u32 = 10;

    fn new(spots: Vec<Filled>, mut rounds: Vec<Round>, conclusion: String) -> Self {
        rounds.reverse();
        Self { spots, rounds, conclusion }
    }

    /// Asks for the partner of one number of each pair that fits the line.
    pub(in crate::coach) fn partners() -> Self {
        let round = |pair: Pair| {
            let given = if pair.gap().is_multiple_of(2) { pair.low } else { pair.high };
            let spot = |number| Filled {
                number,
                label: format!("with {}", Pair::partner_of(number)),
                high: number == pair.high,
                thousandths: None,
            };
            Round {
                question: format!("Pick the partner of {given}."),
                answer: Pair::partner_of(given),
                help: format!("Look for {given} among the pairs."),
                fills: vec![spot(pair.low), spot(pair.high)],
            }
        };
        let beyond = (1..=Self::LENGTH).filter(|&number| Pair::partner_of(number) > Self::LENGTH);
        let beyond: Vec<_> =
            beyond.map(|it| format!("{it} with {}", Pair::partner_of(it))).collect();
        let conclusion =
            format!("No number came twice. The rest pair further on: {}.", beyond.join(", "));
        Self::new(
            Vec::new(),
            Pair::all_up_to(Self::LENGTH).skip(1).map(round).collect(),
            conclusion,
        )
    }

    /// Asks where the multiples of φ fall, or those of φ² among them.
    pub(in crate::coach) fn multiples(high: bool) -> Self {
        let rounds = |high| {
            let unit = if high { "φ²" } else { "φ" };
            let round = move |times| {
                let (thousandths, decimals) =
                    (thousandths_of(times, high), multiple_in_decimals(times, high));
                let (number, label) = (thousandths / 1000, format!("{times}{unit}"));
                Round {
                    question: format!("{times} × {unit} = {decimals} Where does it fall?"),
                    answer: number,
                    help: "Round down: drop all that follows the point.".to_owned(),
                    fills: vec![Filled {
                        number,
                        label,
                        high,
                        thousandths: Some(thousandths % 1000),
                    }],
                }
            };
            (1..).map(round).take_while(|round| round.answer <= Self::LENGTH)
        };
        let (spots, conclusion) = if high {
            let lows = rounds(false).flat_map(|round| round.fills).collect();
            let pairs: Vec<_> =
                Pair::all_up_to(Self::LENGTH).skip(1).map(|it| it.to_string()).collect();
            (
                lows,
                format!(
                    "No clash, no hole, and like multiples make the pairs: {}.",
                    pairs.join("; ")
                ),
            )
        } else {
            (Vec::new(), "These are the smaller numbers of the pairs. They leave holes.".to_owned())
        };
        Self::new(spots, rounds(high).collect(), conclusion)
    }

    pub(crate) fn spot(&self, number: u32) -> Option<&Filled> {
        self.spots.iter().find(|spot| spot.number == number)
    }

    /// None once all are answered.
    pub(crate) fn question(&self) -> Option<&str> {
        self.rounds.last().map(|round| round.question.as_str())
    }

    pub(crate) fn pick(&mut self, number: u32) -> Option<Feedback> {
        let Some(round) = self.rounds.pop_if(|round| round.answer == number) else {
            return Some(Feedback::wrong(format!("Not {number}. {}", self.rounds.last()?.help)));
        };
        self.spots.extend(round.fills);
        let conclusion = if self.rounds.is_empty() { &self.conclusion } else { "" };
        Some(Feedback::right(format!("Right: {number}. {conclusion}").trim_end()))
    }
}
