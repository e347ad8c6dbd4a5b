//! The search along lines against the general solver, a plain sieve and published values.

use std::collections::HashSet;

use proptest::prelude::*;

use super::line_rule::LineRule;
use super::search::{LineSearch, Room, Searched};
use super::{Extent, PairStep};
use crate::engine::piles::tables::GeneralSolver;
use crate::engine::piles::{Layer, PileGame, PileRules, Quantity, TakeRule};
use crate::engine::{Number, Outcome, PileRuleSet, RuleSet};

fn with_nim(more: impl IntoIterator<Item = TakeRule>) -> PileRules {
    let takes = [TakeRule::OnePile].into_iter().chain(more).collect();
    PileRules { takes, ..PileRules::default() }
}

fn listed(game: &PileGame, extent: Extent) -> Vec<[u64; 2]> {
    let steps = game.pairs(&0.into(), extent, |_, _| {}).unwrap();
    steps.filter_map(|it| if let PairStep::Pair(pair) = it { Some(pair) } else { None }).collect()
}

fn game(name: &str) -> PileRuleSet {
    name.parse::<RuleSet>().unwrap().two_piles().unwrap()
}

fn up_to(name: &str, largest: u64) -> Vec<[u64; 2]> {
    listed(&game(name), Extent::UpTo(largest.into()))
}

fn by_general_solver(rules: &PileRules, largest: u32) -> Vec<[u64; 2]> {
    let mut solver = GeneralSolver::new(rules, largest + 1, false, None);
    let mut pairs = Vec::new();
    for x in 0..=largest {
        let cells = solver.row(x).unwrap().into_iter().zip(0..).skip(x as usize);
        let lost = cells.filter(|&(value, _)| Layer::Preference.is_lost(value));
        pairs.extend(lost.map(|(_, y)| [x.into(), y]));
    }
    pairs
}

fn any_line_rule() -> impl Strategy<Value = PileRules> {
    let step = || prop_oneof![6 => 0..5_u32, 2 => 0..12_u32, 1 => 90..100_u32];
    let pair = move || [step(), step()].prop_filter("a move", |&it| it != [0, 0]);
    let take = prop_oneof![
        Just(TakeRule::Both),
        (1..7_u32).prop_map(TakeRule::BothInMultiples),
        prop::collection::vec(pair(), 1..4).prop_map(TakeRule::InRatios),
        pair().prop_map(TakeRule::Jump),
        pair().prop_map(TakeRule::Jump),
    ];
    prop::collection::vec(take, 0..7).prop_map(with_nim)
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn any_line_rule_agrees_with_the_general_solver(rules in any_line_rule(), largest in 0..150_u32) {
        let (expected, game) = (by_general_solver(&rules, largest), PileGame::new("test", rules));
        prop_assert!(game.has_far_pairs());
        prop_assert_eq!(&listed(&game, Extent::UpTo(u64::from(largest).into())), &expected);

        let mut counted = listed(&game, Extent::Count(u64::from(largest) + 1));
        prop_assert_eq!(counted.len(), largest as usize + 1);
        counted.retain(|&[_, high]| high <= largest.into());
        prop_assert_eq!(counted, expected);
    }
}

/// Far past any table, the pairs must not depend on how the lines are paged, and no line may hold two.
#[test]
fn pages_can_be_small_and_be_dropped() {
    const LARGEST: u32 = 60_000;
    let rules = with_nim([TakeRule::Both, TakeRule::InRatios(vec![[1, 2], [2, 3], [4, 26]])]);
    let pairs_in = |room| {
        let rule = LineRule::of(&rules).unwrap();
        let (mut search, mut pairs) =
            (LineSearch::new(rule, LARGEST, LARGEST.into(), room), vec![]);
        loop {
            match search.advance() {
                Searched::Pair(pair) => pairs.push(pair),
                Searched::Pause => {}
                Searched::End => return pairs,
            }
        }
    };
    let pairs = pairs_in(Room::USUAL);
    assert!(pairs == pairs_in(Room { page_lines: 1, pages: 48 }));
    let cells: HashSet<_> = pairs.iter().flat_map(|&[x, y]| [[x, y], [y, x]]).collect();
    for [p, q] in [[1, 0], [1, 1], [1, 2], [2, 3], [4, 26]] {
        let lines = cells.iter().map(|[x, y]| (x % p, *y as i64 - (x / p * q) as i64));
        assert_eq!(lines.collect::<HashSet<_>>().len(), cells.len(), "{p} {q}");
    }
}

#[test]
fn the_search_finds_wythoffs_pairs_far_out() {
    let counted = listed(&PileGame::new("test", PileRules::default()), Extent::Count(300_000));
    let formula = (0..300_000).map(|n: u64| crate::engine::closed_form::pair(&n));
    assert!(counted.into_iter().eq(formula));
}

#[test]
fn the_sums_of_project_euler_665() {
    let pairs = up_to("rule:wythoff or line(1,2)", 10_000_000);
    for (most, sum) in [(10, 21), (100, 1164), (1000, 117_002), (10_000_000, 11_541_685_709_674)] {
        let totals = pairs.iter().map(|[x, y]| x + y).filter(|&total| total <= most);
        assert_eq!(totals.sum::<u64>(), sum);
    }
}

#[test]
fn the_pairs_of_maharaja_nim() {
    let game = game("rule:wythoff or jump(1,2)");
    assert!(game.has_far_pairs());
    let published = [[0, 0], [1, 3], [2, 6], [4, 5], [7, 10], [8, 13], [9, 16], [11, 19], [12, 18]];
    assert_eq!(listed(&game, Extent::Count(9)), published);
}

#[test]
fn other_rules_fall_to_the_table() {
    let many_lines: String = (2..20).map(|up| format!(" or line(1,{up})")).collect();
    for rule in [
        "wythoff or jump(1,100)",
        "nim or line(100,3)",
        &format!("nim{many_lines}"),
        "both or jump(0,1)",
        "wythoff or jump(1,2); misere",
        "wythoff or line(1,2); pass",
        "wythoff; lost x + y <= 2",
    ] {
        let game = game(&format!("rule:{rule}"));
        assert!(!game.has_far_pairs(), "{rule}");
        let table = game.rule_set.table(Quantity::Outcome, 111).unwrap().zip(0..);
        let lost = table.flat_map(|(row, x)| {
            (x..111).filter(move |&y| row[y as usize] == 0).map(move |y| [x, y])
        });
        assert!(lost.eq(listed(&game, Extent::UpTo(110.into()))), "{rule}");
    }
}

#[test]
fn a_typed_rule_with_unlike_piles_lists_both_sides_of_the_diagonal() {
    let name = "rule:nim or (i = 2 and j = 2) or (i = 1 and j = 2)";
    let pairs = up_to(name, 60);
    assert!(pairs.iter().any(|&[x, y]| x > y && !pairs.contains(&[y, x])));
    assert_eq!(listed(&game(name), Extent::Count(20)), pairs[..20]);
}

#[test]
fn a_count_skips_no_pair_of_a_typed_rule() {
    let far_ending = game("rule:wythoff; lost x = 0 and y = 200");
    assert_eq!(listed(&far_ending, Extent::Count(3)), [[0, 0], [0, 200], [1, 2]]);
    // In the first table that is tried, this looks like Nim.
    let short_takes = game("rule:j = 0 or (i = 0 and j <= 200)").rule_set;
    assert!(short_takes.pair(&1.into()).is_ok_and(|it| it.to_string() == "0 201"));
}

#[test]
fn a_clause_that_changes_nothing_keeps_the_reach() {
    for name in ["terminal:0", "blocking:1", "multiples:1", "wyt:1", "rule:wythoff; blocking 1"] {
        assert!(up_to(name, 20_000) == up_to("wythoff", 20_000), "{name}");
    }
}

#[test]
fn a_pair_of_splythoff_is_lost_at_any_size() {
    let rules: RuleSet = "splythoff".parse().unwrap();
    let near_a_word = (0..4).map(|more| Number::from((1 << 56) - 2 + more));
    let mut last = Number::from(0);
    for n in near_a_word.chain(["7".repeat(300).parse().unwrap()]) {
        let pair = rules.pair(&n).unwrap();
        assert_eq!(rules.outcome(&pair), Ok(Outcome::Loss));
        assert!(pair.piles()[0] > std::mem::replace(&mut last, pair.piles()[0].clone()));
    }
}
