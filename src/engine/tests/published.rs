//! Values from the papers that `docs/variants.md` cites, against tables made from the moves alone.

use std::collections::BTreeSet;

use super::{rules, table, two_piles};
use crate::engine::{Layer, Piles, Quantity, Rows, Translate};

type Cells = BTreeSet<(u32, u32)>;

/// Those on or above the diagonal.
fn cells_with(name: &str, quantity: Quantity, value: u16, side: u32) -> Cells {
    let table = table(&rules(name), quantity, side);
    let cells = Piles::up_to(side - 1).map(|it| (it.left, it.right));
    cells.filter(|&(x, y)| x <= y && table[x as usize][y as usize] == value).collect()
}

fn lost(name: &str) -> Cells {
    cells_with(name, Quantity::Outcome, 0, 60)
}

fn grundy(name: &str, value: u16) -> Cells {
    cells_with(name, Quantity::Grundy, value, 60)
}

fn on_board(cells: impl IntoIterator<Item = (u32, u32)>) -> Cells {
    cells.into_iter().filter(|&(_, y)| y < 60).collect()
}

/// floor(n * phi), in integers.
fn a(n: u32) -> u32 {
    (n + (5 * n * n).isqrt()) / 2
}

/// Wythoff's pairs with so many coins added to each pile, and any others.
fn shifted(by: i32, others: &[(u32, u32)]) -> Cells {
    let pairs = (0..60).filter_map(|n| a(n).checked_add_signed(by).map(|x| (x, x + n)));
    on_board(pairs.chain(others.iter().copied()))
}

fn from(least: u32, cells: Cells) -> Cells {
    cells.into_iter().filter(|&(_, y)| y >= least).collect()
}

fn written(cells: impl IntoIterator<Item = (u32, u32)>) -> String {
    cells.into_iter().map(|(x, y)| format!("{x},{y} ")).collect()
}

fn first_pairs(rules: &crate::engine::PileRuleSet, count: usize) -> Vec<Piles> {
    let pair = |n| rules.rule_set.pair(&n).unwrap().within(u32::MAX).unwrap();
    (0..count as u64).map(Into::into).map(pair).collect()
}

#[test]
fn the_listed_losing_pairs() {
    for (name, pairs) in [
        ("wythoff", "0,0 1,2 3,5 4,7 6,10 8,13 9,15 11,18 12,20 14,23 16,26 "),
        ("misere", "0,1 2,2 3,5 4,7 6,10 8,13 "),
        ("terminal:1", "0,0 0,1 2,4 3,6 5,9 7,12 8,14 10,17 11,19 13,22 15,25 16,27 "),
        ("terminal:2", "0,0 0,1 0,2 1,1 3,6 4,8 5,10 7,13 9,16 11,19 12,21 14,24 15,26 17,29 "),
        (
            "terminal:3",
            "0,0 0,1 0,2 0,3 1,1 1,2 4,8 5,10 6,12 7,14 9,17 11,20 13,23 15,26 16,28 18,31 ",
        ),
        ("blocking:2", "0,0 0,1 1,3 2,2 2,5 3,7 4,6 4,9 5,11 6,13 7,15 8,12 "),
        ("blocking:4", "0,0 0,1 0,2 0,3 1,1 1,4 1,5 2,3 2,6 2,7 3,8 3,9 "),
        ("pass", "0,0 1,3 2,5 4,8 6,7 9,14 10,16 11,19 12,21 13,20 15,25 17,29 "),
        ("gdwn:1,2", "0,0 1,3 2,6 4,5 7,10 8,14 9,17 11,25 12,28 13,18 15,35 16,23 "),
        ("gdwn:2,3", "0,0 1,2 3,6 4,8 5,7 9,16 10,18 11,20 12,17 13,24 14,26 15,21 "),
        ("multiples:2", "0,0 1,1 2,3 4,6 5,7 8,11 9,10 12,16 13,17 14,19 15,18 20,26 "),
        ("multiples:4", "0,0 1,1 2,2 3,3 4,5 6,7 8,10 9,11 12,15 13,14 16,20 17,21 "),
        ("f-wythoff", "0,0 1,1 2,3 4,6 5,8 7,11 9,14 "),
        ("shifted:2", "0,0 1,1 2,2 3,4 5,7 6,9 8,12 10,15 11,17 13,20 14,22 "),
        ("wyt:2", "0,0 1,3 2,6 4,10 5,13 7,17 8,20 9,23 11,27 12,30 14,34 "),
        ("wyt:1,2", "0,0 2,3 5,7 9,12 11,15 14,19 17,23 21,28 25,33 27,36 30,40 "),
        ("wyt:2,3", "0,0 3,5 8,12 11,17 15,23 20,30 26,38 29,43 33,49 36,54 41,61 "),
        ("splythoff", "0,0 1,2 3,5 4,8 6,11 7,13 9,16 10,19 12,22 14,25 "),
    ] {
        let count = pairs.split_whitespace().count();
        assert_eq!(
            written(cells_with(name, Quantity::Outcome, 0, 62).into_iter().take(count)),
            pairs
        );
        let listed = first_pairs(&two_piles(name), count);
        assert_eq!(written(listed.iter().map(|it| (it.left, it.right))), pairs, "{name}");
    }
    assert_eq!(written(lost("modular:3")), "0,0 1,2 ");
    assert_eq!(written(lost("modular:7")), "0,0 1,2 3,5 4,7 6,10 ");
}

#[test]
fn the_families_of_losing_pairs() {
    for name in ["r-wythoff", "e-wythoff", "gdwn:3,4"] {
        assert_eq!(lost(name), shifted(0, &[]), "{name}");
    }
    for name in ["f-wythoff", "ratio:1", "ratio:2", "ratio:9"] {
        assert_eq!(lost(name), shifted(1, &[(0, 0)]), "{name}");
    }
    assert_eq!(from(3, lost("misere")), from(3, shifted(0, &[])));
    assert_eq!(lost("shifted:3"), shifted(3, &[(0, 0), (1, 1), (2, 2)]));
    let doubles = |more| (0..60).map(move |n| (n, 2 * n + more)).chain([(0, 0)]);
    let evens = (0..60).map(|n| (2 * a(n) + 2, 2 * (a(n) + n) + 2));
    assert_eq!(lost("blocking:2"), on_board(doubles(1).chain(evens)));
    assert_eq!(lost("blocking:3"), on_board(doubles(1).chain(doubles(2))));
    assert_eq!(from(9, lost("pass")), from(9, grundy("wythoff", 1)));
}

#[test]
fn an_early_finish_follows_the_least_unused_number_and_hofstadters_sequence() {
    for total in 1..=6 {
        let (mut used, mut pairs) = (BTreeSet::new(), Vec::new());
        for gap in total + 1..60 {
            let low = (total + 1..).find(|it| !used.contains(it)).unwrap();
            used.extend([low, low + gap]);
            pairs.push((low, low + gap));
        }
        assert_eq!(from(total + 1, lost(&format!("terminal:{total}"))), on_board(pairs));
    }
    let h = |n| a(n + 1) - n - 1;
    let mut g = vec![1, 0];
    for n in 2..60 {
        g.push(if h(n - 2) < h(n - 1) { 1 - g[h(n - 1) as usize] } else { 1 });
    }
    let pairs = g.iter().zip(0..).map(|(g, n)| (a(n) + g - 1, a(n) + n + g));
    assert_eq!(lost("terminal:2"), on_board(pairs.chain([(0, 0), (1, 1)])));
}

#[test]
fn the_listed_grundy_values() {
    assert_eq!(from(8, grundy("terminal:2", 1)), from(8, shifted(0, &[])));
    assert_eq!(grundy("e-wythoff", 1), shifted(-1, &[]));
    let mut restricted = shifted(-1, &[(2, 2), (4, 6)]);
    restricted.remove(&(2, 4));
    assert_eq!(grundy("r-wythoff", 1), restricted);
    assert_eq!(grundy("f-wythoff", 1), shifted(2, &[(0, 1)]));
    assert_eq!(grundy("f-wythoff", 2), shifted(4, &[(0, 2), (1, 3)]));
    // From CGSuite's tests.
    assert_eq!(
        table(&rules("wythoff"), Quantity::Grundy, 21)[10],
        [10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14, 18, 7, 6, 2, 3, 1, 4, 5, 23, 28]
    );
    assert_eq!(
        table(&rules("wyt:2"), Quantity::Grundy, 21)[10],
        [10, 11, 12, 13, 0, 14, 9, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 15, 28, 29, 30]
    );
}

#[test]
fn alterations_settle_on_a_translate() {
    let example = two_piles("altered:w1-2,l4-1,l3-3");
    let first = first_pairs(&example, 12);
    assert_eq!(
        written(first.iter().map(|it| (it.left, it.right))),
        "0,0 1,3 2,1 3,3 4,1 5,6 6,2 7,5 8,11 9,4 10,14 11,16 "
    );
    let block: Vec<_> = (0..15).map(|it| format!("l{}-{}", it / 5, it % 5)).collect();
    for (rules, expected) in
        [(example, [1, -1]), (two_piles(&format!("altered:{}", block.join(","))), [-4, -2])]
    {
        let Translate { shift, percent } = rules.rules.best_translate().unwrap();
        assert_eq!(shift, expected);
        assert!(percent >= 90, "{percent}");
    }
}

#[test]
fn the_knights_beam_splits() {
    let [[a, b], [c, d]] = two_piles("gdwn:1,2").rules.beams()[..] else { panic!() };
    assert!(145 <= a && b <= 152 && 223 <= c && d <= 226, "{a} {b} {c} {d}");
    assert_eq!(two_piles("gdwn:3,4").rules.beams(), [[162, 162]]);
}

#[test]
fn the_counts_of_blocking_follow_the_automaton() {
    for k in [1, 2, 5, 40] {
        let name = format!("blocking:{k}");
        let counts: Vec<_> = Rows::new(&two_piles(&name).rules, Layer::Count(k - 1), 90).collect();
        for Piles { left, right } in Piles::up_to(89) {
            let at =
                |i, j| Some(counts[left.checked_sub(i)? as usize][right.checked_sub(j)? as usize]);
            let c = |i, j| at(i, j).map_or(0, i32::from);
            let p = |i, j| i32::from(at(i, j).is_some_and(|count| u32::from(count) < k));
            let from_counts = c(1, 0) + c(0, 1) - c(2, 1) - c(1, 2) + c(2, 2);
            let from_losses = p(1, 0) + p(0, 1) - p(1, 1) - 2 * p(2, 1) - 2 * p(1, 2) + 3 * p(2, 2);
            assert_eq!(c(0, 0), from_counts + from_losses, "{name} at {left} {right}");
        }
    }
}

#[test]
fn splitting_follows_the_tribonacci_word() {
    let images: [&[usize]; 3] = [&[0, 1], &[0, 2], &[0]];
    let word =
        (0..10).fold(vec![0], |word, _| word.iter().flat_map(|&it| images[it].to_vec()).collect());
    let places = |letter| word.iter().zip(0..).filter(move |it| *it.0 == letter).map(|it| it.1);
    let pairs = places(0).zip(places(1)).zip(places(2)).map(|((i, j), k)| (j - i, k - j));
    assert_eq!(lost("splythoff"), on_board(pairs.chain([(0, 0)])));
    let remoteness = table(&rules("splythoff"), Quantity::Remoteness, 60);
    for ((x, y), expected) in lost("splythoff").into_iter().zip((0..=18).step_by(2)) {
        assert_eq!(remoteness[x as usize][y as usize], expected);
    }
}
