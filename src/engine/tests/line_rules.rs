//! The fast solvers of line rules against the general solver, for random rules.

use proptest::prelude::*;

use super::methods::general;
use crate::engine::piles::{Endings, TakeRule};
use crate::engine::{Layer, Outcome, PileRules, Piles, Quantity, Rows};

/// Mostly small, so that lines and jumps often overlap.
fn any_pair() -> impl Strategy<Value = [u32; 2]> {
    let number = || prop_oneof![8 => 0..5_u32, 2 => 0..13_u32, 1 => 0..100_u32];
    let parallel = (0..2_u32, 2..14_u32).prop_map(|(left, times)| [left * times, times]);
    prop_oneof![3 => [number(), number()], 1 => parallel]
        .prop_filter("a take", |&pair| pair != [0, 0])
}

fn any_takes() -> impl Strategy<Value = Vec<TakeRule>> {
    let take = prop_oneof![
        2 => Just(TakeRule::OnePile),
        1 => Just(TakeRule::Both),
        1 => (1..7_u32).prop_map(TakeRule::BothInMultiples),
        3 => prop::collection::vec(any_pair(), 1..4).prop_map(TakeRule::InRatios),
        4 => any_pair().prop_map(TakeRule::Jump),
    ];
    prop::collection::vec(take, 0..6)
}

fn any_outcome() -> impl Strategy<Value = Outcome> {
    prop::sample::select(vec![Outcome::Win, Outcome::Loss])
}

fn any_endings() -> impl Strategy<Value = Endings> {
    let cell = (0..20_u32, 0..20_u32).prop_map(|(left, right)| Piles::new(left, right));
    prop_oneof![
        Just(Endings::None),
        (2..90_u32, 0..70_u32).prop_map(|(a, b)| {
            let name = format!("rule:nim; lost (x + 2y) mod {a} = 1; won y = x + {b}");
            super::two_piles(&name).rules.endings.clone()
        }),
        (0..12_u32, any_outcome()).prop_map(|(total, it)| Endings::TotalAtMost(total, it)),
        prop::collection::btree_map(cell, any_outcome(), 0..30).prop_map(Endings::Listed),
    ]
}

fn rows(rules: &PileRules, layer: Layer, side: u32) -> Vec<Vec<u16>> {
    assert!(layer.longest(rules) >= 4096, "no fast solver takes {rules:?}");
    Rows::new(rules, layer, side).collect()
}

fn check_counts(rules: &PileRules, side: u32) {
    let layer = Layer::holding(Quantity::Outcome, rules);
    let counts = rows(rules, layer, side);
    let at = |it: Piles| counts[it.left as usize][it.right as usize];
    for piles in Piles::up_to(side - 1) {
        match rules.endings.at(piles) {
            Some(outcome) => assert_eq!(layer.value(at(piles)).outcome, outcome),
            None => {
                let lost = rules.options(piles).into_iter().filter(|&it| layer.is_lost(at(it)));
                assert_eq!(usize::from(at(piles)), lost.count(), "{piles} in {rules:?}");
            }
        }
    }
}

#[test]
fn lines_that_meet_only_far_out_still_count_a_loss_once() {
    let takes = vec![TakeRule::InRatios(vec![[0, 10], [0, 11], [9, 9], [12, 12], [13, 13]])];
    check_counts(&PileRules { takes, forbids: Some(2), ..PileRules::default() }, 160);
}

#[test]
fn grundy_values_hold_after_many_passes() {
    use TakeRule::*;
    for takes in [
        vec![OnePile, Both, InRatios(vec![[1, 2]]), Jump([1, 3])],
        vec![Both, InRatios(vec![[0, 3], [0, 70]]), Jump([0, 1])],
    ] {
        let rules = PileRules { takes, ..PileRules::default() };
        let table = rows(&rules, Layer::Grundy, 500);
        for piles in Piles::up_to(499).step_by(499) {
            let at = |it: Piles| table[it.left as usize][it.right as usize];
            let mut seen = vec![false; 1000];
            rules.options(piles).into_iter().for_each(|it| seen[usize::from(at(it))] = true);
            assert_eq!(seen.iter().position(|&it| !it), Some(at(piles).into()), "{piles}");
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn the_sweep_agrees_with_the_general_solver(
        takes in any_takes(),
        endings in any_endings(),
        when_stuck in any_outcome(),
        has_pass in any::<bool>(),
        side in prop_oneof![9 => 1..40_u32, 1 => 100..120_u32],
    ) {
        let rules = PileRules { takes, endings, when_stuck, has_pass, ..PileRules::default() };
        prop_assert!(rows(&rules, Layer::Preference, side) == general(&rules, side, false));
    }

    #[test]
    fn the_counts_are_the_losing_options_and_agree_with_the_general_solver(
        takes in any_takes(),
        endings in any_endings(),
        most in 0..5_u32,
        side in 1..40_u32,
    ) {
        let rules = PileRules { takes, endings, forbids: Some(most), ..PileRules::default() };
        check_counts(&rules, side);
        let lost = |layer: Layer, table: Vec<Vec<u16>>| {
            table.concat().into_iter().map(|it| layer.is_lost(it)).collect::<Vec<_>>()
        };
        prop_assert_eq!(
            lost(Layer::Count(most), rows(&rules, Layer::Count(most), side)),
            lost(Layer::Preference, general(&rules, side, false))
        );
    }

    #[test]
    fn the_grundy_values_agree_with_the_general_solver(
        takes in any_takes(),
        side in prop_oneof![9 => 1..40_u32, 1 => 60..130_u32],
    ) {
        let rules = PileRules { takes, ..PileRules::default() };
        prop_assert!(rows(&rules, Layer::Grundy, side) == general(&rules, side, true));
    }
}
