//! The games that are not played on two piles.

use super::{Build, Idea, Parameters, Variant};
use crate::engine::any_game::Listed;
use crate::engine::boards::knot::{KnotGame, Role};
use crate::engine::boards::stacks::{Heaps, StackGame, ThreePiles, TwystOff};
use crate::engine::boards::zeckendorf::{ChipGame, TileGame};

pub(super) static HEAPS: Variant = Variant {
    name: "heaps",
    title: "Many heaps",
    idea: Idea::AnotherBoard,
    rule: "Take any amounts, if one pile is left alone or all lose the same; the last coin wins.",
    known: "Count the coins that stand above the smallest pile’s height, and call that n. The \
        position is lost exactly when the smallest pile is the triangular number 1 + 2 + … + n.",
    paper: "Fraenkel and Zusman, A new heap game (2001)",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(Heaps).any_game()),
};

pub(super) static THREE_PILES: Variant = Variant {
    name: "three-piles",
    title: "Three piles",
    idea: Idea::AnotherBoard,
    rule: "Take any amounts, if one pile is left alone or two piles lose the same; the last coin \
        wins.",
    known: "The first losing triples are 1, 2, 3 and 4, 7, 10 and 5, 9, 13. They seem to use \
        every number once, as Wythoff’s pairs do, but 1094 occurs twice. No formula is known.",
    paper: "Hoard’s own rule, made in the spirit of Akiyama, 3 dimensional Wythoff Nim, arXiv \
        2412.08399. It is not that paper’s game",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(ThreePiles::default()).any_game()),
};

pub(super) static TWYST_OFF: Variant = Variant {
    name: "twyst-off",
    title: "Twyst-off",
    idea: Idea::AnotherBoard,
    rule: "Take from an end pile, or the same from two neighbours; an emptied inner pile merges \
        those beside it, and the last coin wins.",
    known: "Two piles play as Wythoff’s game. Three equal piles are lost, and so are a, a + 1, a \
        once a is 3 or more.",
    paper: "Meadows and Putman, A New Twist on Wythoff’s Game, arXiv 1606.06819",
    our_reading: Some("When two inner piles empty at once, those beside them stay apart."),
    parameters: Parameters::NONE,
    build: Build::Board(|_| StackGame::new(TwystOff::default()).any_game()),
};

pub(super) static ZECKENDORF: Variant = Variant {
    name: "zeckendorf",
    title: "Fibonacci chips",
    idea: Idea::AnotherBoard,
    rule: "Merge two chips from neighbouring bins, or two ones, or split two alike; the last \
        move wins.",
    known: "Every game from n ones ends at the same place: n as a sum of Fibonacci numbers, no \
        two of them neighbours. From three ones or more the second player wins, though the proof \
        gives no strategy.",
    paper: "Baird-Smith, Epstein, Flint and Miller, arXiv 1809.04881; Li, Li, Miller, Mizgerd, \
        Sun, Xia and Zhou, Deterministic Zeckendorf Games, arXiv 2006.16457",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Board(|_| ChipGame::default().any_game()),
};

pub(super) static ORDERED_ZECKENDORF: Variant = Variant {
    name: "ordered-zeckendorf",
    title: "Fibonacci tiles",
    idea: Idea::AnotherBoard,
    rule: "Merge a tile with the next Fibonacci number on its right, split two alike, or swap a \
        larger with a smaller on its right; the last move wins.",
    known: "From 2 to 25 ones the first player wins, except from 18. Nobody knows why 18 differs.",
    paper: "Bortnovskyi, Lucas, Miller, Vranesko, Watson and White, arXiv 2508.20222",
    our_reading: None,
    parameters: Parameters::NONE,
    build: Build::Board(|_| TileGame::default().any_game()),
};

pub(super) static KNOT: Variant = Variant {
    name: "knot",
    title: "To knot or not",
    idea: Idea::AnotherBoard,
    rule: "Take turns to choose which strand goes over at a crossing: the Knotter wants a knot, \
        and the Unknotter a loop that comes undone.",
    known: "Opposite crossings in a twist region cancel. The net twists make a continued \
        fraction, and the loop comes undone exactly when its numerator is 1 or −1, in each part \
        of a sum. On many shadows the Unknotter wins whoever starts.",
    paper: "Johnson, The Knotting-Unknotting Game played on Sums of Rational Shadows, arXiv \
        1107.2635",
    our_reading: None,
    parameters: Parameters::FirstRole,
    build: Build::Board(|numbers| KnotGame::begun_by(Role::BOTH[numbers[0] as usize]).any_game()),
};
