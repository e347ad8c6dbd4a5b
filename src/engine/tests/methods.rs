//! Each fast path and formula against the general solver.

use proptest::prelude::*;

use super::{any_rules, rules};
use crate::engine::solver::GeneralSolver;
use crate::engine::variants::of_two_piles;
use crate::engine::{Layer, Number, Outcome, Piles, Position, Quantity, RuleSet, Situation};

fn general(rules: &RuleSet, side: u32, grundy: bool) -> Vec<Vec<u16>> {
    let mut general = GeneralSolver::new(rules, side, grundy);
    (0..side).map(|left| general.row(left).unwrap()).collect()
}

fn check(rules: &RuleSet, side: u32) {
    let preferences = general(rules, side, false);
    let is_lost =
        |it: Piles| Layer::Preference.is_lost(preferences[it.left as usize][it.right as usize]);
    for quantity in [Quantity::Outcome, Quantity::Remoteness] {
        let read =
            |row: &Vec<u16>| row.iter().map(|&it| Layer::Preference.read(quantity, it)).collect();
        let expected: Vec<Vec<u16>> = preferences.iter().map(read).collect();
        assert!(super::table(rules, quantity, side) == expected, "{rules}, {quantity:?}");
    }
    for piles in Piles::up_to(side - 1) {
        let formula = rules.outcome_by_formula(&piles.into());
        assert!(
            formula.is_none_or(|it| (it == Outcome::Loss) == is_lost(piles)),
            "{rules} {piles}"
        );
    }
    if rules.has_pair_formula() {
        let lost = Piles::up_to(side - 1).filter(|&it| it.left <= it.right && is_lost(it));
        let pairs = (0..).map_while(|n| rules.pair(&Number::from(n)).ok()?.within(side - 1));
        assert_eq!(pairs.collect::<Vec<_>>(), lost.collect::<Vec<_>>(), "{rules}");
    }
}

/// Past 100, where the sweep stops looking for endings.
#[test]
fn every_usual_rule_set_and_every_formula_agrees_with_the_general_solver() {
    of_two_piles().for_each(|variant| check(&variant.usual(), 120));
    for name in [
        "terminal:1",
        "terminal:99",
        "altered:l99-99,w0-99,w99-3",
        "blocking:3",
        "gdwn:3,4",
        "gdwn:1,99,98,99",
        "multiples:99",
        "shifted:99",
        "modular:50",
    ] {
        check(&rules(name), 120);
    }
    assert!(
        general(RuleSet::plain(), 70, true)
            == super::table(&rules("wythoff"), Quantity::Grundy, 70)
    );
}

#[test]
fn the_recursive_formulas_hold_far_out() {
    for (name, side) in [("terminal:1", 1500), ("terminal:2", 1500), ("splythoff", 256)] {
        let rules = rules(name);
        for (row, left) in super::table(&rules, Quantity::Outcome, side).iter().zip(0_u64..) {
            let Some(lost) = row.iter().rposition(|&it| it == 0) else { continue };
            for (&won, right) in row.iter().zip(0_u64..).skip(lost.saturating_sub(2)).take(5) {
                let outcome = rules.outcome_by_formula(&Position::new(left, right));
                assert_eq!(outcome == Some(Outcome::Loss), won == 0, "{name} {left} {right}");
            }
        }
    }
}

#[test]
fn the_best_move_is_the_fastest_win_or_the_longest_defence() {
    let best = |left, right| {
        let moves = Situation::new(RuleSet::plain(), Piles::new(left, right)).best();
        let mut reached: Vec<_> = moves.iter().map(|it| (it.after.left, it.after.right)).collect();
        reached.sort_unstable();
        reached
    };
    assert_eq!(best(11, 15), [(6, 10)], "9 and 15 also wins, but later");
    assert_eq!(best(26, 26), [(0, 0)]);
    assert_eq!(best(3, 5), [(1, 3), (1, 5), (2, 4), (2, 5), (3, 1), (3, 2), (3, 4)]);
    assert_eq!(best(0, 0), []);
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn so_does_any_other(rules in any_rules(), side in 1..48_u32) {
        check(&rules, side);
    }

    #[test]
    fn a_rule_set_survives_its_name(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().to_uppercase().parse(), Ok(rules));
    }

    #[test]
    fn any_name_is_a_rule_set_or_is_told_what_is_valid(
        variant in prop::sample::select(of_two_piles().collect::<Vec<_>>()),
        parameters in "[0-9]{1,3}(,[0-9]{1,3}){0,3}|[0-9lwé, −-]{0,12}|\\PC{0,9}",
    ) {
        match format!("{}:{parameters}", variant.name).parse::<RuleSet>() {
            Ok(rules) => check(&rules, 12),
            Err(fault) => {
                let valid = variant.parameters.limits().unwrap_or("no parameter".to_owned());
                prop_assert!(fault.to_string().contains(&valid), "{}", fault);
            }
        }
    }
}
