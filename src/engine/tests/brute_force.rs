//! The rules as their papers state them, solved by listing every move. It reads only a rule set's
//! name and numbers, and shares no code with the engine.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::{any_rules, table};
use crate::engine::catalogue::of_two_piles;
use crate::engine::{
    AnyMove, BrokenRule, Game, IllegalTake, Listed, Outcome, PileGame, PilePosition, Piles,
    Position, Quantity, RuleSet, Source, Take,
};

/// The piles, and whether a pass is still to be had.
type State = (i32, i32, bool);

#[derive(Clone, Copy)]
struct Solved {
    wins: bool,
    remoteness: u16,
    grundy: u16,
}

struct BruteForce {
    name: &'static str,
    numbers: Vec<i32>,
    known: HashMap<State, Solved>,
}

impl BruteForce {
    fn new(rules: &RuleSet) -> Self {
        let numbers = rules.numbers().iter().map(|&it| it as i32).collect();
        Self { name: rules.variant().name, numbers, known: HashMap::new() }
    }

    /// Whether the player who faces this has won, if it ends the game.
    fn ending(&self, x: i32, y: i32) -> Option<bool> {
        match self.name {
            "misere" if x + y == 0 => Some(true),
            "terminal" if x + y <= self.numbers[0] => Some(false),
            "altered" => self.numbers.chunks(3).find(|it| it[..2] == [x, y]).map(|it| it[2] == 1),
            _ => None,
        }
    }

    /// Whether i from the pile of x and j from the pile of y is a move.
    fn takes(&self, (x, y): (i32, i32), (i, j): (i32, i32)) -> bool {
        let (one, both, low, high) = (i == 0 || j == 0, i == j, x.min(y), x.max(y));
        let k = self.numbers.first().copied().unwrap_or(0);
        let is_multiple = |p: i32, q: i32| i % p == 0 && j == i / p * q;
        match self.name {
            "modular" => one || (i - j) % k == 0,
            "gdwn" => {
                let mut pairs = self.numbers.chunks(2);
                one || both
                    || pairs.any(|it| is_multiple(it[0], it[1]) || is_multiple(it[1], it[0]))
            }
            "multiples" => one || both && i % k == 0,
            "r-wythoff" => both || j == 0 && x == high || i == 0 && y == high,
            "e-wythoff" => one || both || x == low && j < i || y == low && i < j,
            "f-wythoff" | "ratio" => {
                one || both && i < low && ((high - i) / (low - i) - high / low).abs() <= k
            }
            "shifted" => one || both && low - i >= k,
            "wyt" => (i - j).abs() < k || i.min(j) < self.numbers[1],
            _ => one || both,
        }
    }

    fn options(&self, (x, y, pass): State) -> BTreeSet<State> {
        if self.ending(x, y).is_some() {
            return BTreeSet::new();
        }
        let takes = (0..=x).flat_map(|i| (0..=y).map(move |j| (i, j))).skip(1);
        let mut options: BTreeSet<_> =
            takes.filter(|&it| self.takes((x, y), it)).map(|(i, j)| (x - i, y - j, pass)).collect();
        options.extend((pass && x + y > 0).then_some((x, y, false)));
        if self.name == "splythoff" && x.min(y) > 0 {
            let rest = (x - y).abs();
            options.extend((0..=rest).map(|left| (left, rest - left, false)));
        }
        options
    }

    fn solve(&mut self, state: State) -> Solved {
        if let Some(&solved) = self.known.get(&state) {
            return solved;
        }
        let mut next: Vec<_> = self.options(state).into_iter().map(|it| self.solve(it)).collect();
        next.sort_by_key(|it| (it.wins, i32::from(it.remoteness) * if it.wins { -1 } else { 1 }));
        let forbidden = if self.name == "blocking" { self.numbers[0] - 1 } else { 0 };
        let best = next.get(forbidden as usize);
        let solved = Solved {
            wins: best.map_or(self.ending(state.0, state.1) == Some(true), |it| !it.wins),
            remoteness: best.map_or(0, |it| it.remoteness + 1),
            grundy: (0..).find(|&value| next.iter().all(|it| it.grundy != value)).unwrap(),
        };
        self.known.insert(state, solved);
        solved
    }
}

fn state(position: &Position, has_pass: bool) -> State {
    let Piles { left, right } = position.within(99).unwrap();
    (left as i32, right as i32, has_pass && !position.passed)
}

fn check(rules: &RuleSet, side: u32) {
    let mut truth = BruteForce::new(rules);
    let game = rules.two_piles().unwrap();
    let has_pass = truth.name == "pass";
    let [outcomes, remoteness] =
        [Quantity::Outcome, Quantity::Remoteness].map(|it| table(rules, it, side));
    let grundy = game.rules.why_no_grundy().is_none().then(|| table(rules, Quantity::Grundy, side));
    for piles in Piles::up_to(side - 1) {
        let (x, y, at) = (piles.left as usize, piles.right as usize, format!("{rules} at {piles}"));
        let here = state(&piles.into(), has_pass);
        let (expected, options) = (truth.solve(here), truth.options(here));
        assert_eq!(outcomes[x][y] == 1, expected.wins, "{at}");
        assert_eq!(remoteness[x][y], expected.remoteness, "{at}");
        assert!(grundy.as_ref().is_none_or(|it| it[x][y] == expected.grundy), "{at}");

        let offered = PilePosition::from(piles).takes(&game.rules).into_iter().map(|take| {
            let after = game.after(piles.into(), take);
            state(&Position { passed: after.passed, ..after.piles.into() }, has_pass)
        });
        assert_eq!(offered.collect::<BTreeSet<_>>(), options, "{at}");

        let solution = rules.solve(&piles.into()).unwrap();
        assert_eq!(solution.outcome() == Outcome::Win, expected.wins, "{at}");
        assert_eq!(solution.remoteness().to_u64(), Some(expected.remoteness.into()), "{at}");
        let wins: Vec<_> = solution.winning_moves().iter().map(|it| state(it, has_pass)).collect();
        let all_wins = options.iter().copied().filter(|&it| expected.wins && !truth.solve(it).wins);
        assert_eq!(BTreeSet::from_iter(wins.clone()), all_wins.collect(), "{at}");
        assert!(wins.iter().map(|&it| truth.solve(it).remoteness).is_sorted(), "{at}");
        let best = solution.best_move().map(|it| state(&it, has_pass));
        assert!(best.is_none_or(|it| options.contains(&it)), "{at}");
        assert_eq!(
            best.map_or(0, |it| truth.solve(it).remoteness + 1),
            expected.remoteness,
            "{at}"
        );
    }
}

#[test]
fn every_usual_rule_set_has_the_moves_values_and_answers_of_the_brute_force() {
    check(RuleSet::plain(), 41);
    of_two_piles().skip(1).for_each(|variant| check(&RuleSet::usual(variant), 22));
}

#[test]
fn coins_that_are_left_at_the_end_cannot_be_taken() {
    let end = super::two_piles("terminal:2").position(Piles::new(0, 2));
    let refusal = end.play(AnyMove::Piles(Take::From(Source::RIGHT, 1)));
    assert_eq!(refusal, Err(PileGame::any_illegal(IllegalTake::Rule(BrokenRule::GameOver))));
}

#[test]
fn the_ways_to_forbid_are_every_choice_of_few_enough_moves() {
    // From 2 and 3 there are 7 moves, and 1 + 7 + 21 + 35 ways to choose up to 3 of them.
    let (game, at) = (super::two_piles("blocking:4"), PilePosition::from(Piles::new(2, 3)));
    let ways: Vec<_> = game.moves(at).collect();
    let left_open = ways.iter().map(|&way| {
        assert_eq!(game.check(at, way), Ok(way));
        format!("{:?}", game.moves(game.after(at, way)).collect::<Vec<_>>())
    });
    assert_eq!((ways.len(), left_open.collect::<BTreeSet<_>>().len()), (64, 64));
}

proptest! {
    #![proptest_config(crate::seeded(96))]

    #[test]
    fn so_has_any_other(rules in any_rules()) {
        check(&rules, 13);
    }

    #[test]
    fn a_take_is_accepted_exactly_when_it_is_offered(rules in any_rules(), left in 0..9_u32, right in 0..9_u32) {
        let (game, at) = (rules.two_piles().unwrap(), PilePosition::from(Piles::new(left, right)));
        prop_assume!(game.result(at).is_none());
        let check = |take| at.check_move(&game.rules, take).ok().map(|it| it.take);
        let takes = Piles::up_to(10).flat_map(|it| [Take::Uneven(it), Take::Split(it)]);
        let accepted = takes.chain([Take::Pass]).filter_map(check);
        let mut accepted: Vec<_> = accepted.collect();
        for offered in at.takes(&game.rules) {
            prop_assert!(accepted.contains(&offered), "{:?}", offered);
            prop_assert_eq!(check(offered), Some(offered));
            accepted.retain(|&it| it != offered);
        }
        prop_assert_eq!(accepted, []);
    }
}
