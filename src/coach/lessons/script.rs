//! What each lesson says and asks. The positions are chosen here; the engine supplies the rest.

use crate::coach::exercise::{Goal, multiple_in_decimals};
use crate::coach::verdict::{par_in_words, winning_moves};
use crate::coach::{CoinPuzzle, DigitPuzzle, Exercise, NumberLine, Quiz, Sieve, Task};
use crate::engine::{FibonacciDigits, Pair, PileMove, Piles, Size, larger_piles};

fn coins(start: Piles, goal: Goal, words: impl Into<String>) -> Task {
    Task::new(words, Exercise::Coins(CoinPuzzle::new(start, goal)))
}

fn find_win(left: u32, right: u32, words: impl Into<String>) -> Task {
    coins(Piles::new(left, right), Goal::WinningMove, words)
}

pub(super) fn rule() -> Vec<Task> {
    let (start, middle, end) = (Piles::new(4, 6), Piles::new(4, 3), Piles::new(2, 1));
    let one_pile = format!(
        "A move takes any number of coins from one pile. Pick the coin to leave on top, and those \
         above it go.\nLeave {middle}."
    );
    let both = format!(
        "Or it takes the same number from both piles, with the numbered buttons.\nLeave {end}."
    );
    vec![
        coins(start, Goal::Leave(middle), one_pile),
        coins(middle, Goal::Leave(end), both),
        find_win(
            0,
            4,
            "Whoever takes the last coin wins. Press the plate under the coins to take them all.",
        ),
        find_win(3, 3, "Win in one move."),
    ]
}

pub(super) fn gifts() -> Vec<Task> {
    let (equal, empty) = (Piles::new(4, 4), Piles::new(0, 6));
    vec![
        coins(
            Piles::new(4, 6),
            Goal::HandOver(equal),
            format!(
                "Make a mistake on purpose. Leave equal piles, {equal}, and watch the machine."
            ),
        ),
        coins(
            Piles::new(3, 6),
            Goal::HandOver(empty),
            format!("Equal piles go in one move. Now leave an empty pile: {empty}."),
        ),
        find_win(
            1,
            3,
            "Never hand over equal piles or an empty pile. Only one move here avoids both.",
        ),
    ]
}

pub(super) fn first_pair() -> Vec<Task> {
    let [pair, _] = Pair::with_gap(1).both_ways();
    let moves = PileMove::all_from(pair).count();
    vec![
        coins(
            pair,
            Goal::TryEveryMove,
            format!("From {pair} there are {moves} moves. Try each one."),
        ),
        find_win(
            5,
            1,
            format!(
                "Whoever has to move from {pair} loses, whichever pile is which. Make the machine face it."
            ),
        ),
        coins(Piles::new(3, 4), Goal::Win, "Play this game to its end, and win."),
    ]
}

pub(super) fn discovery() -> Vec<Task> {
    let sieve = |side, gaps, shaded| Exercise::Sieve(Sieve::new(side, gaps, shaded));
    vec![
        Task::new(
            "Each square is a position: left pile across, right pile up. Moves go left, down or \
             diagonally, like a queen’s. Pick the square with no coins left: it is lost for whoever \
             has to move.",
            sieve(8, 0..1, true),
        ),
        Task::new(
            "A dot is won: one move from it reaches a lost square. A square whose moves all land on \
             dots is lost. Pick the square with no dot that is nearest the corner.",
            sieve(8, 1..4, true),
        ),
        Task::new(
            "Find the next lost square without the dots. It shares no row, column or diagonal with the others.",
            sieve(11, 4..5, false),
        ),
    ]
}

pub(super) fn four_pairs() -> Vec<Task> {
    let largest = *larger_piles(Size::Small).end();
    let pairs = Pair::all_up_to(largest).skip(1).count() as u32;
    let only = format!(
        "A Small pile has at most {largest} coins, and so there are just {pairs} losing pairs to know. \
         Leave one of them."
    );
    let near_miss = Piles::new(4, 6);
    vec![
        find_win(3, 8, only).with_pairs(pairs),
        find_win(12, 7, "A pair is lost either way round. Leave one of the pairs.")
            .with_pairs(pairs),
        find_win(6, 12, "Once more. Then the list goes away.").with_pairs(pairs),
        Task::new(
            format!("From memory: is {near_miss} a losing pair?"),
            Exercise::Quiz(Quiz::is_it_a_pair(near_miss)),
        ),
        coins(Piles::new(7, 11), Goal::Win, "Win this Small deal. Leave a losing pair every time."),
    ]
}

pub(super) fn gap() -> Vec<Task> {
    let first = Piles::new(9, 11);
    let which = format!(
        "A losing pair is lost for whoever has to move. The gap is the difference between the \
         piles, and each gap has exactly one losing pair. \
         Which pair has the same gap as {first}?"
    );
    let keeps = "Taking from both never changes the gap. Take from both until you reach its pair.";
    vec![
        Task::new(which, Exercise::Quiz(Quiz::pair_with_same_gap(first, [1, 2, 3, 4]))),
        coins(first, Goal::WinningMove, keeps).with_pairs(6),
        find_win(12, 9, "Work out the gap, find its pair, and take the excess from both.")
            .with_pairs(6),
        find_win(9, 14, "Find the winning move.").with_pairs(6),
    ]
}

pub(super) fn partner() -> Vec<Task> {
    let stuck = Piles::new(5, 9);
    let (gap, pair) = (stuck.gap(), Pair::with_gap(stuck.gap()));
    vec![
        Task::new(
            format!("{stuck} has gap {gap}, and the pair with that gap is {pair}. Can you reach it?"),
            Exercise::Quiz(Quiz::is_gap_within_reach(stuck)),
        ),
        Task::new(
            "There is another way. Each number is in exactly one pair, and the other number is its partner.",
            Exercise::Line(NumberLine::partners()),
        )
        .with_pairs(6),
        coins(stuck, Goal::WinningMove, "When the gap fails, keep the smaller pile, and cut the other down to its partner.")
            .with_pairs(6),
        find_win(13, 7, "Gap or partner? Find the winning move.").with_pairs(6),
    ]
}

pub(super) fn golden_ratio() -> Vec<Task> {
    let (phi, squared) = (multiple_in_decimals(1, false), multiple_in_decimals(1, true));
    let check = Piles::new(12, 19);
    let gap = check.gap();
    vec![
        Task::new(
            format!(
                "The golden ratio, φ, is {phi} Drop its multiples on the number line, rounding each one down."
            ),
            Exercise::Line(NumberLine::multiples(false)),
        ),
        Task::new(
            format!("Its square, φ², is {squared} Drop its multiples among the others."),
            Exercise::Line(NumberLine::multiples(true)),
        ),
        coins(
            check,
            Goal::WinningMove,
            format!(
                "Wythoff proved it in 1907: multiply a gap by φ and round down, and you have the smaller \
                 number of its pair. Here the gap is {gap}, and {gap} × φ = {} Find the winning move.",
                multiple_in_decimals(gap, false)
            ),
        ),
    ]
}

pub(super) fn fibonacci() -> Vec<Task> {
    let (low, high, check) = (Pair::with_gap(7).low, Pair::with_gap(4).high, Piles::new(12, 22));
    let make = format!(
        "After 1 and 2, each Fibonacci number is the sum of the two on its right. Pick some that add up to \
         {low}, with no two side by side. Each one used is written 1, and the rest 0."
    );
    let partner = |number, rule: &str| {
        let words = format!("{number} is written {}. {rule}", FibonacciDigits::of(number));
        Task::new(words, Exercise::Digits(DigitPuzzle::write_partner_of(number)))
    };
    vec![
        Task::new(make, Exercise::Digits(DigitPuzzle::write(low))),
        partner(
            low,
            "It ends in an even number of zeros, so add a zero to get its partner. Write that.",
        ),
        partner(
            high,
            "It ends in an odd number of zeros, so drop a zero to get its partner. Write that.",
        ),
        partner(check.left, "No zero at the end is an even number of them. Write its partner."),
        coins(
            check,
            Goal::WinningMove,
            "Use the partner that you just wrote, and find the winning move.",
        ),
    ]
}

pub(super) fn par() -> Vec<Task> {
    let (first, second, check) = (Piles::new(11, 15), Piles::new(10, 15), Piles::new(15, 19));
    let wins = |piles| winning_moves(piles).count();
    let smallest = format!(
        "{first} has {} winning moves. The smaller the pair that you leave, the sooner the game \
         ends. Play the faster one.",
        wins(first)
    );
    let both_ways = format!(
        "Par is the fewest moves that force a win. Try the gap and both partners: {second} has {} \
         wins. Play the fastest.",
        wins(second)
    );
    let par = par_in_words(check);
    vec![
        coins(first, Goal::FastestMove, smallest).with_pairs(7),
        coins(second, Goal::FastestMove, both_ways).with_pairs(7),
        coins(check, Goal::WinAtPar, format!("Win this Large deal at par, in {par}.")),
    ]
}
