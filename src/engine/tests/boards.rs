//! The games on other boards, against their papers' values and a brute force that reads and
//! writes positions as plain lists, and shares no code with the engine.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::rules;
use crate::engine::boards::knot::{Crossing, KnotGame, Role, Strand};
use crate::engine::boards::stacks::{StackGame, Stacks};
use crate::engine::boards::zeckendorf::chip_game::ChipsWithSum;
use crate::engine::boards::zeckendorf::tile_game::TilesWithSum;
use crate::engine::boards::zeckendorf::{Chips, Policy, Tiles};
use crate::engine::solvers::{Graph, Search};
use crate::engine::{
    AnyMove, AnyPosition, Game, Listed, Number, Outcome, PileRuleSet, Piles, RuleSet, Spacing,
    Take, Value, whichever,
};

type Row = Vec<u32>;

const FIBONACCI: [u32; 12] = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233];

fn at(rules: &RuleSet, text: &str) -> AnyPosition {
    rules.game().read_position(text).unwrap()
}

fn written(row: &[u32]) -> String {
    row.iter().map(|it| format!("{it} ")).collect()
}

/// Every list with no entry above the row's.
fn below(row: &[u32]) -> Vec<Row> {
    let longer = |lists: Vec<Row>, &most| {
        lists.iter().flat_map(|it| (0..=most).map(|last| [&it[..], &[last]].concat())).collect()
    };
    row.iter().fold(vec![vec![]], longer)
}

fn rewritten(a: u32, b: u32) -> Option<Row> {
    let place = FIBONACCI.iter().position(|&it| it == a).unwrap();
    match (a, b) {
        (1, 1) => Some(vec![2]),
        (2, 2) => Some(vec![1, 3]),
        _ if a == b => Some(vec![FIBONACCI[place - 2], FIBONACCI[place + 1]]),
        _ => (b == FIBONACCI[place + 1]).then(|| vec![a + b]),
    }
}

fn close_up(mut row: Row) -> Row {
    while row.last() == Some(&0) {
        row.pop();
    }
    row.drain(..row.iter().take_while(|&&it| it == 0).count());
    match row.iter().position(|&it| it == 0) {
        Some(gap) if row[gap + 1] == 0 => drop(row.drain(gap..gap + 2)),
        Some(gap) => drop(row.splice(gap - 1..gap + 2, [row[gap - 1] + row[gap + 1]])),
        None => {}
    }
    row
}

fn options(name: &str, row: &[u32]) -> BTreeSet<Row> {
    let pairs = (0..row.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    match name {
        "zeckendorf" => {
            let rewrite = |(i, j): (usize, usize)| {
                let mut next =
                    [&row[..i], &row[i + 1..j], &row[j + 1..], &rewritten(row[i], row[j])?]
                        .concat();
                next.sort_unstable();
                Some(next)
            };
            pairs.filter_map(rewrite).collect()
        }
        "ordered-zeckendorf" => {
            let rewrite = |j: usize| {
                let (a, b) = (row[j - 1], row[j]);
                Some(
                    [
                        &row[..j - 1],
                        &if a > b { vec![b, a] } else { rewritten(a, b)? },
                        &row[j + 1..],
                    ]
                    .concat(),
                )
            };
            (1..row.len()).filter_map(rewrite).collect()
        }
        _ => {
            let is_move = |taken: &Row| {
                let touched: Vec<_> = (0..row.len()).filter(|&it| taken[it] > 0).collect();
                match (name, &touched[..]) {
                    (_, []) => false,
                    ("heaps", _) => {
                        touched.len() < row.len() || taken.iter().all(|&it| it == taken[0])
                    }
                    ("three-piles", _) => {
                        touched.len() < 3 || pairs.clone().any(|(i, j)| taken[i] == taken[j])
                    }
                    (_, &[end]) => end == 0 || end == row.len() - 1,
                    (_, &[i, j]) => j == i + 1 && taken[i] == taken[j],
                    _ => false,
                }
            };
            let left =
                |taken: Row| row.iter().zip(taken).map(|(held, taken)| held - taken).collect();
            let next = below(row).into_iter().filter(is_move).map(left);
            next.map(|it| if name == "twyst-off" { close_up(it) } else { it }).collect()
        }
    }
}

/// For each position met: its remoteness, which is odd for a win, and its longest game.
type Known = HashMap<Row, (u32, u32)>;

fn brute_force(name: &str, row: &[u32], known: &mut Known) -> (u32, u32) {
    if let Some(&solved) = known.get(row) {
        return solved;
    }
    let next: Vec<_> = options(name, row).iter().map(|it| brute_force(name, it, known)).collect();
    let remoteness = || next.iter().map(|it| it.0);
    let best = remoteness().filter(|it| it % 2 == 0).min().or(remoteness().max());
    let solved = (best.map_or(0, |it| it + 1), next.iter().map(|it| it.1 + 1).max().unwrap_or(0));
    known.insert(row.to_vec(), solved);
    solved
}

fn row_of(position: &AnyPosition) -> Row {
    let numbers = crate::engine::boards::row::read_row(&position.written(Spacing::Code)).unwrap();
    let row = numbers.iter().map(|it| it.to_u64().unwrap() as u32).collect();
    if row == [0] { Vec::new() } else { row }
}

/// Every position that the start leads to.
fn check(name: &str, start: &[u32]) {
    let (rules, mut known) = (rules(name), Known::new());
    brute_force(name, start, &mut known);
    let mut rows: Vec<_> = known.keys().filter(|it| !it.is_empty()).collect();
    rows.sort();
    for row in rows {
        let (position, remoteness, truth) =
            (at(&rules, &written(row)), known[row].0, options(name, row));
        let outcome = if remoteness % 2 == 1 { Outcome::Win } else { Outcome::Loss };
        assert_eq!(position.value(), Value { outcome, remoteness }, "{name} {row:?}");
        assert_eq!(
            (position.result().is_some(), position.ranking().best().is_empty()),
            (truth.is_empty(), truth.is_empty())
        );
        let listed: BTreeSet<_> =
            position.ranking().all().iter().map(|it| row_of(&it.0.after())).collect();
        assert!(listed.is_subset(&truth), "{name} {row:?}");
        assert!(
            truth.iter().all(|it| known[it].0 % 2 == 1 || listed.contains(it)),
            "{name} {row:?}"
        );
        let all: BTreeSet<_> = whichever!(AnyPosition, &position, |it: G| {
            let after = |action| row_of(&position.play(G::any_move(action)).unwrap().after());
            it.game.moves(it.at).map(after).collect()
        });
        assert_eq!(all, truth, "{name} {row:?}");
        if StackGame::own_position(&position).is_some() {
            let takes =
                below(row).into_iter().map(|it| it.into_iter().map(|it| it as u8).collect());
            let accepted = takes.filter_map(|take| position.play(AnyMove::Stacks(take)).ok());
            let accepted: BTreeSet<_> = accepted.map(|step| row_of(&step.after())).collect();
            assert_eq!(accepted, truth, "{name} {row:?}");
        }
    }
}

#[test]
fn every_board_has_the_moves_and_values_of_the_brute_force() {
    check("heaps", &[7, 8, 10]);
    check("heaps", &[3, 4, 4, 6]);
    check("heaps", &[2, 3, 3, 3, 4]);
    check("three-piles", &[5, 8, 11]);
    check("twyst-off", &[3, 2, 4, 2, 3]);
    check("twyst-off", &[2, 1, 2, 2, 1, 2]);
    check("zeckendorf", &[1; 27]);
    check("ordered-zeckendorf", &[1; 12]);
}

#[test]
fn a_move_of_another_game_is_refused() {
    let refusal = at(&rules("heaps"), "1 2 3").play(AnyMove::Piles(Take::Pass));
    assert_eq!(refusal, Err(crate::engine::IllegalMove(None)));
}

fn losing_triples(name: &str, largest: u8) -> Vec<[u8; 3]> {
    let rules = rules(name);
    let all = (0..=largest)
        .flat_map(|x| (x..=largest).flat_map(move |y| (y..=largest).map(move |z| [x, y, z])));
    let is_lost =
        |it: &[u8; 3]| at(&rules, &written(&it.map(u32::from))).value().outcome == Outcome::Loss;
    all.filter(is_lost).collect()
}

#[test]
fn the_listed_losing_rows_of_stacks() {
    let heaps = [[0, 0, 0], [1, 1, 2], [3, 3, 5], [3, 4, 4], [6, 6, 9], [6, 7, 8], [10, 10, 14]];
    assert_eq!(losing_triples("heaps", 14)[..7], heaps);
    assert_eq!(
        losing_triples("three-piles", 44),
        [
            [0, 0, 0],
            [1, 2, 3],
            [4, 7, 10],
            [5, 9, 13],
            [6, 11, 16],
            [8, 15, 22],
            [12, 21, 30],
            [14, 25, 36],
            [17, 29, 41],
            [18, 31, 44]
        ]
    );
    let twyst = rules("twyst-off");
    let is_lost = |row: &[u32]| at(&twyst, &written(row)).value().outcome == Outcome::Loss;
    for a in 1..=12 {
        assert!(is_lost(&[a, a, a]) && is_lost(&[a, a + 1, a]) == (a >= 3), "{a}");
        for b in 1..=20 {
            let plain = PileRuleSet::plain().values.of(Piles::new(a, b));
            assert_eq!(at(&twyst, &written(&[a, b])).value(), plain);
        }
    }
}

/// Two triples are a move apart if the larger holds the smaller, and they agree in a pile or in
/// the difference of two. So each losing triple is the first that no earlier one rules out.
#[test]
fn three_piles_uses_1094_twice() {
    const LARGEST: usize = 3000;
    let keys = |[x, y, z]: [usize; 3]| [x, y, LARGEST + y - x, z, LARGEST + z - x, LARGEST + z - y];
    let mut by_key = vec![vec![Vec::<[usize; 3]>::new(); 2 * LARGEST]; 6];
    let mut lost = Vec::new();
    for x in 0..=1094 {
        for y in x..2 * x + 9 {
            // From here up, every third pile is ruled out by the first two alone.
            let ruling = (0..3)
                .flat_map(|it| &by_key[it][keys([x, y, y])[it]])
                .filter(|it| it[0] <= x && it[1] <= y);
            let end = ruling.map(|it| it[2]).min().unwrap_or(LARGEST);
            let is_free = |&z: &usize| {
                let holds = |it: &[usize; 3]| it[0] <= x && it[1] <= y && it[2] <= z;
                let keys = keys([x, y, z]);
                !by_key[5][keys[5]].iter().any(holds)
                    && !by_key[4][keys[4]].iter().any(holds)
                    && !by_key[3][z].iter().any(holds)
            };
            let Some(z) = (y..end).find(is_free) else { continue };
            lost.push([x, y, z]);
            for order in [[x, y, z], [x, z, y], [y, x, z], [y, z, x], [z, x, y], [z, y, x]] {
                keys(order)
                    .into_iter()
                    .zip(&mut by_key)
                    .for_each(|(key, lists)| lists[key].push(order));
            }
        }
    }
    let small = lost.iter().filter(|it| it[2] <= 99).map(|it| it.map(|pile| pile as u8));
    assert_eq!(small.collect::<Vec<_>>(), losing_triples("three-piles", 99));
    assert_eq!(lost.iter().flatten().filter(|&&it| it == 1094).count(), 2);
}

/// The start's value, and how many positions it leads to.
fn search<G: Graph>(graph: G, start: G::Node) -> (Value, usize) {
    let mut search = Search::new(graph);
    loop {
        if let Ok(value) = search.advance(start) {
            return (value, search.solved);
        }
    }
}

fn from_ones(name: &str) -> [Vec<u32>; 2] {
    let (rules, ones) = (rules(name), 1..=12);
    let remoteness = ones.clone().map(|n| at(&rules, &format!("1x{n}")).value().remoteness);
    [
        remoteness.collect(),
        ones.map(|n| brute_force(name, &vec![1; n], &mut Known::new()).1).collect(),
    ]
}

#[test]
fn the_second_player_wins_the_zeckendorf_game() {
    assert_eq!(
        from_ones("zeckendorf"),
        [[0, 1, 2, 2, 4, 4, 6, 8, 8, 8, 12, 12], [0, 1, 2, 3, 5, 6, 8, 10, 11, 13, 15, 17]]
    );
    for n in (3..=100).chain([200]) {
        let (value, positions) = search(ChipsWithSum(n.into()), Chips::of_ones(n));
        assert_eq!(value.outcome, Outcome::Loss, "{n}");
        let listed = [(20, 134), (50, 3_697), (100, 97_075), (200, 5_192_004)];
        assert!(
            listed.iter().all(|&(ones, count)| ones != n || count == positions),
            "{n}: {positions}"
        );
    }
}

#[test]
fn each_policy_takes_its_number_of_moves_to_the_zeckendorf_decomposition() {
    for n in 1..=30 {
        let digits = Number::from(u64::from(n)).zeckendorf();
        let terms = digits.matches('1').count() as u32;
        let longest = brute_force("zeckendorf", &vec![1; n.into()], &mut Known::new()).1;
        let [combine, split, _, slowest] = Policy::ALL.map(|it| it.game_length(n.into()).unwrap());
        assert_eq!(
            [combine, split, slowest],
            [u32::from(n) - terms, u32::from(n) - terms, longest]
        );
        for policy in Policy::ALL {
            let game: Vec<_> = std::iter::successors(Some(Chips::of_ones(n)), |&chips| {
                chips.after(policy.choose(chips)?)
            })
            .collect();
            let end: String = game[game.len() - 1].0.iter().rev().map(u8::to_string).collect();
            assert_eq!(
                (end.trim_start_matches('0'), Ok(game.len() as u32 - 1)),
                (&*digits, policy.game_length(n.into()))
            );
        }
    }
    assert_eq!((Policy::ALL[2].game_length(100_000).unwrap() + 50) / 100, 1206);
}

#[test]
fn the_first_player_wins_the_ordered_game_except_from_18() {
    assert_eq!(
        from_ones("ordered-zeckendorf"),
        [[0, 1, 3, 3, 7, 9, 9, 13, 15, 21, 21, 23], [0, 1, 3, 5, 9, 13, 18, 25, 31, 39, 48, 57]]
    );
    for n in 2..=25 {
        let (value, positions) =
            search(TilesWithSum(n.into()), TilesWithSum::ends(Tiles::of_ones(n)));
        assert_eq!(value.outcome == Outcome::Loss, n == 18, "{n}");
        let listed = [(12, 1_206), (18, 55_943), (20, 200_959), (25, 4_915_135)];
        assert!(
            listed.iter().all(|&(ones, count)| ones != n || count == positions),
            "{n}: {positions}"
        );
    }
}

#[test]
fn the_listed_shadows() {
    let wins_first = |shadow| {
        ["knot:unknotter", "knot:knotter"]
            .map(|name| at(&rules(name), shadow).value().outcome == Outcome::Win)
    };
    for (shadows, expected) in [
        (&["3", "5", "3 2", "3 + 3"][..], [true, false]),
        (&["2 2", "3 1 2", "2 1 1 2"], [false, false]),
        (&["3 1 3", "2 1 2 2", "2 2 + 3"], [true, true]),
    ] {
        shadows.iter().for_each(|shadow| assert_eq!(wins_first(shadow), expected, "{shadow}"));
    }
    let rules = rules("knot:knotter");
    let begun = at(&rules, "3 1 3")
        .play(AnyMove::Knot(Crossing { index: 4, over: Strand::Rising }))
        .unwrap()
        .after();
    assert_eq!(
        (begun.written(Spacing::Code).as_str(), &at(&rules, "3,1,ROo")),
        ("3,1,roo", &begun)
    );
    assert_eq!(begun.value().remoteness, 6);
    // The trefoil, the figure eight, and each with one crossing turned.
    let winners = ["fff", "ff rr", "ffr", "fr rr"]
        .map(|it| KnotGame::own_position(&at(&rules, it)).unwrap().at.winner());
    assert_eq!(winners, [Role::Knotter, Role::Knotter, Role::Unknotter, Role::Unknotter]);
}

proptest! {
    #![proptest_config(crate::seeded(512))]

    #[test]
    fn the_formula_for_huge_heaps_is_the_value_of_small_ones(piles in prop::collection::vec(0..9_u8, 3..=5), floor in 0..60_u8) {
        let (rules, stacks): (_, Stacks) = (rules("heaps"), piles.iter().map(|it| it + floor).collect());
        let text = stacks.joined(" ");
        let outcome = at(&rules, &text).value().outcome;
        prop_assert_eq!(rules.game().outcome_past_limits(&text), Some((text, outcome)));
    }

    #[test]
    fn any_text_is_a_position_that_survives_its_code_or_gets_a_short_clause(
        name in prop::sample::select(&["heaps", "three-piles", "twyst-off", "zeckendorf", "ordered-zeckendorf", "knot:knotter"][..]),
        text in "([0-9]{1,2}(x[0-9]{1,3})?[ ,+]){0,7}|[0-9xfro+, .é-]{0,14}|\\PC{0,20}",
    ) {
        let rules = rules(name);
        match rules.game().read_position(&text) {
            Ok(read) => prop_assert_eq!(at(&rules, &read.written(Spacing::Code)), read),
            Err(fault) => prop_assert!(fault.to_string().chars().count() < 100, "{}", fault),
        }
    }
}
