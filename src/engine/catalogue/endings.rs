//! The plain game, and the variants that end in another way.

use super::{Build, Idea, Parameter, Parameters, Variant, cells_of};
use crate::engine::Outcome;
use crate::engine::piles::{Endings, Formula, PileRules};

pub(super) static WYTHOFF: Variant = Variant {
    name: "wythoff",
    title: "Wythoff’s game",
    idea: Idea::Plain,
    rule: "Take any number from one pile, or the same number from both. The last coin wins.",
    known: "The losing pair with gap n is n times φ and n times φ², each rounded down.",
    paper: "Wythoff, A modification of the game of Nim (1907)",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules { formula: Some(Formula::WYTHOFF), ..PileRules::default() }),
};

pub(super) static MISERE: Variant = Variant {
    name: "misere",
    title: "Last coin loses",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, but whoever takes the last coin loses.",
    known: "Only the smallest losing pairs change: 0 and 1, and 2 and 2, replace 0 and 0, and 1 \
        and 2. From 3 and 5 on they are Wythoff’s.",
    paper: "Folklore: the misère form of Wythoff’s game",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Piles(|_| PileRules {
        endings: Endings::TotalAtMost(0, Outcome::Win),
        formula: Some(Formula::Misere),
        ..PileRules::default()
    }),
};

pub(super) static TERMINAL: Variant = Variant {
    name: "terminal",
    title: "Early finish",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, and whoever brings the total down to {K} or fewer wins.",
    known: "Beyond the finish, the losing pairs have the gaps K + 1, K + 2 and so on, and each \
        begins with the least number above K that is still unused. Formulas are known for K \
        = 1, in Fibonacci digits, and for K = 2, by Hofstadter’s G-sequence.",
    paper: "Komaki, Miyadera and Murakami, arXiv 2510.11767 and 2605.01435; Renard and Rigo, \
        arXiv 2512.11601",
    our_reading: None,
    parameters: Parameters::Numbers(&[Parameter::new('K', "Finishing total", 0..=99, 2)]),
    build: Build::Piles(|numbers| PileRules {
        endings: Endings::TotalAtMost(numbers[0], Outcome::Loss),
        formula: (numbers[0] <= 2).then_some(Formula::Terminal(numbers[0])),
        ..PileRules::default()
    }),
};

pub(super) static ALTERED: Variant = Variant {
    name: "altered",
    title: "Havens and traps",
    idea: Idea::AnotherEnding,
    rule: "The usual moves, but moving to a haven ({lost}) wins at once, and moving to a trap \
        ({won}) loses.",
    known: "Whatever is marked, the pattern settles: far out, nearly every losing position lies \
        on one shifted copy of Wythoff’s. The marks need not treat the two piles alike.",
    paper: "Hu, Sleator and Tsin, Wythoff’s Nim with Finite Alterations, arXiv 2408.02851",
    our_reading: None,
    parameters: Parameters::Cells(&[1, 2, 1, 3, 3, 0, 4, 1, 0]),
    build: Build::Piles(|numbers| PileRules {
        endings: Endings::Listed(cells_of(numbers)),
        ..PileRules::default()
    }),
};
