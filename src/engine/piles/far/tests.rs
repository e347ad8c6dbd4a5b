//! The search along lines against the general solver, a plain sieve and published values.

use std::collections::HashSet;

use proptest::prelude::*;

use super::line_rule::LineRule;
use super::search::{LineSearch, Room, Searched};
use super::{Extent, PairStep};
use crate::engine::piles::tables::GeneralSolver;
use crate::engine::piles::{Layer, PileGame, PileRules, TakeRule};
use crate::engine::{Number, Outcome, RuleSet};

fn with_nim(more: impl IntoIterator<Item = TakeRule>) -> PileRules {
    let takes = [TakeRule::OnePile].into_iter().chain(more).collect();
    PileRules { takes, ..PileRules::default() }
}

fn listed(game: &PileGame, extent: Extent) -> Vec<[u64; 2]> {
    let steps = game.pairs(&0.into(), extent, |_, _| {}).unwrap();
    steps.filter_map(|it| if let PairStep::Pair(pair) = it { Some(pair) } else { None }).collect()
}

fn up_to(name: &str, largest: u64) -> Vec<[u64; 2]> {
    let rules: RuleSet = name.parse().unwrap();
    listed(&rules.two_piles().unwrap(), Extent::UpTo(largest.into()))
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
    for (most, sum) in [(10, 21), (100, 1164), (1000, 117_002), (10_000_000, 11_541_685_709_674)] {
        let rules: RuleSet = "gdwn:1,2".parse().unwrap();
        let pairs = listed(&rules.two_piles().unwrap(), Extent::Count(most / 3 + 5));
        assert!(2 * pairs[pairs.len() - 1][0] > most);
        let totals = pairs.iter().map(|[x, y]| x + y).filter(|&total| total <= most);
        assert_eq!(totals.sum::<u64>(), sum);
    }
}

#[test]
fn the_pairs_of_maharaja_nim() {
    let game = PileGame::new("test", with_nim([TakeRule::Both, TakeRule::Jump([1, 2])]));
    let published = [[0, 0], [1, 3], [2, 6], [4, 5], [7, 10], [8, 13], [9, 16], [11, 19], [12, 18]];
    assert_eq!(listed(&game, Extent::Count(9)), published);
}

#[test]
fn other_rules_fall_to_the_table() {
    let jump = |pair| with_nim([TakeRule::Both, TakeRule::Jump(pair)]);
    for rules in [
        jump([1, 100]),
        with_nim([TakeRule::InRatios(vec![[100, 3]])]),
        with_nim([TakeRule::BothAboveFloor(2)]),
        PileRules { takes: vec![TakeRule::Both, TakeRule::Jump([0, 1])], ..PileRules::default() },
        PileRules { when_stuck: Outcome::Win, ..jump([1, 2]) },
    ] {
        let (expected, game) = (by_general_solver(&rules, 110), PileGame::new("test", rules));
        assert!(!game.has_far_pairs());
        assert_eq!(listed(&game, Extent::UpTo(110.into())), expected);
    }
}

#[test]
fn a_clause_that_changes_nothing_keeps_the_reach() {
    for name in ["terminal:0", "blocking:1", "multiples:1", "wyt:1"] {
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
