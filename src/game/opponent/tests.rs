use super::*;
use crate::engine::catalogue::CATALOGUE;
use crate::engine::tests::any_rules;
use crate::engine::{PileRuleSet, Piles, RuleSet, Take};
use crate::game::{Deal, GameRecord, Seats, Side};
use proptest::prelude::*;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{SeedableRng, rngs::SmallRng};
use std::collections::{HashMap, HashSet};

/// Half of the time it plays its best, and otherwise anything that is legal.
fn challenge(position: &AnyPosition, rng: &mut SmallRng) -> AnyMove {
    let now = position.two_piles().unwrap();
    let mut moves = now.at.takes(&now.game.rules);
    moves.shuffle(rng);
    match now.at.blocks_due(&now.game.rules) {
        _ if *[true, false].choose(rng).unwrap() => {
            Opponent::Machine.choose(position, rng).unwrap()
        }
        Some(most) => {
            let count = (0..=most as usize).choose(rng).unwrap();
            AnyMove::Piles(Take::Forbid(moves.into_iter().take(count).collect()))
        }
        None => AnyMove::Piles(moves[0]),
    }
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn wins_every_won_position_in_time_and_the_game_survives_its_code(
        rules in any_rules(),
        seed: u64,
    ) {
        let mut rng = SmallRng::seed_from_u64(seed);
        for mut game in Piles::up_to(11).filter_map(|start| GameRecord::on_piles(&rules, start).ok()) {
            let value = game.start().value();
            let machine_opens = value.outcome == crate::engine::Outcome::Win;
            let seats = if machine_opens { Seats::YOU_FIRST.swapped() } else { Seats::YOU_FIRST };
            while !game.is_over() {
                let take = match game.side_at(seats, game.moves().len()) {
                    Side::Machine => Opponent::Machine.choose(game.position(), &mut rng).unwrap(),
                    _ => challenge(game.position(), &mut rng),
                };
                game.play(take).unwrap();
            }
            let (code, moves) = (game.code(), game.moves().iter().filter(|it| !it.is_block()));
            prop_assert_eq!(game.winner(seats), Some(Side::Machine), "{}", code);
            prop_assert!(moves.count() as u32 <= value.remoteness, "{}", code);
            prop_assert_eq!(GameRecord::from_code(&code), Ok(game));
        }
    }
}

#[test]
fn chooses_among_all_the_equally_good_moves_and_no_others() {
    let mut rng = SmallRng::seed_from_u64(1);
    let piles = Piles::new(7, 10);
    let chosen: HashSet<_> = (0..50)
        .map(|_| {
            let start = PileRuleSet::plain().position(piles);
            start
                .play(Opponent::Machine.choose(&start, &mut rng).unwrap())
                .unwrap()
                .on_two_piles()
                .unwrap()
                .after
        })
        .collect();
    // 6 and 10 wins too, but a move later.
    assert_eq!(chosen, HashSet::from([Piles::new(4, 7), Piles::new(7, 4)]));
}

/// How likely the mover is to win, where each side picks evenly among what its horizon leaves.
fn chance(at: Piles, horizons: [u32; 2], known: &mut HashMap<(Piles, [u32; 2]), f64>) -> f64 {
    if let Some(&chance) = known.get(&(at, horizons)) {
        return chance;
    }
    let options = Options::at(&PileRuleSet::plain().position(at), &mut SmallRng::seed_from_u64(0));
    let open = options.open_to(horizons[0]);
    let afters = open.iter().map(|(step, _)| step.on_two_piles().unwrap().after);
    let sum: f64 = afters.map(|it| 1.0 - chance(it, [horizons[1], horizons[0]], known)).sum();
    *known.entry((at, horizons)).or_insert(sum / open.len().max(1) as f64)
}

#[test]
fn each_rival_is_beaten_by_the_next_idea_and_is_a_match_for_the_one_before() {
    let shares = [
        [(2, 87), (1, 46)],
        [(4, 96), (2, 49)],
        [(6, 96), (4, 51)],
        [(10, 100), (6, 64)],
        [(14, 100), (10, 75)],
        [(u32::MAX, 100), (10, 52)],
    ];
    for (rival, shares) in Opponent::ALL.into_iter().zip(shares) {
        for (player, percent) in shares {
            let (deals, mut known) = (Deal::all(rival.size()), HashMap::new());
            let chances =
                deals.iter().map(|it| chance(it.piles(), [player, rival.horizon()], &mut known));
            let share = 100.0 * chances.sum::<f64>() / deals.len() as f64;
            assert_eq!(share.round() as u32, percent, "{rival:?} and a player who sees {player}");
        }
    }
}

#[test]
fn in_every_game_a_rival_plays_legally_and_never_misses_a_win_that_it_sees() {
    let mut rng = SmallRng::seed_from_u64(2);
    for variant in CATALOGUE {
        let rules = RuleSet::usual(variant);
        let starts = rules.game().starts(Size::Small, &mut |range| rng.random_range(range));
        for (rival, start) in Opponent::ALL.into_iter().zip(starts.iter().cycle()) {
            let mut position = start.clone();
            while let Some(meant) = rival.choose(&position, &mut rng) {
                let (best, step) = (position.value_to_act(), position.play(meant).unwrap());
                if best.outcome == Outcome::Win && best.remoteness <= rival.horizon() {
                    assert_eq!(step.worth(), best, "{rival:?} in {rules}");
                }
                position = step.after();
            }
            assert!(position.result().is_some(), "{rival:?} is stuck in {rules}");
        }
    }
}

#[test]
fn a_short_game_offers_only_the_rivals_that_differ() {
    let offered =
        |code| Opponent::that_differ(&GameRecord::from_code(code).unwrap(), Seats::YOU_FIRST);
    assert_eq!(offered("knot:knotter/2,2"), [Opponent::Machine]);
    assert_eq!(offered("misere/22,26"), Opponent::ALL);
    // The furthest win here is a move to 2 and 2, which has length 4.
    assert_eq!(offered("misere/3,6"), [Opponent::Mouse, Opponent::Magpie, Opponent::Machine]);
}
