//! The perfect opponent.

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::engine::{AnyMove, AnyPosition};

/// One of the best moves, at random. There is none once the game is over.
pub(super) fn choose(position: &AnyPosition, rng: &mut impl Rng) -> Option<AnyMove> {
    Some(position.ranking().best().choose(rng)?.0.action())
}

/// How long the machine waits before it replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Pause {
    Millis(u16),
    UntilAsked,
}

impl Default for Pause {
    fn default() -> Self {
        Self::Millis(600)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::any_rules;
    use crate::engine::{PileRuleSet, Piles, Take};
    use crate::game::{GameRecord, Seats, Side};
    use proptest::prelude::*;
    use rand::seq::{IteratorRandom, SliceRandom};
    use rand::{SeedableRng, rngs::SmallRng};
    use std::collections::HashSet;

    /// Half of the time it plays its best, and otherwise anything that is legal.
    fn challenge(position: &AnyPosition, rng: &mut SmallRng) -> AnyMove {
        let now = position.two_piles().unwrap();
        let mut moves = now.at.takes(&now.game.rules);
        moves.shuffle(rng);
        match now.at.blocks_due(&now.game.rules) {
            _ if *[true, false].choose(rng).unwrap() => choose(position, rng).unwrap(),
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
                        Side::Machine => choose(game.position(), &mut rng).unwrap(),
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
                start.play(choose(&start, &mut rng).unwrap()).unwrap().on_two_piles().unwrap().after
            })
            .collect();
        // 6 and 10 wins too, but a move later.
        assert_eq!(chosen, HashSet::from([Piles::new(4, 7), Piles::new(7, 4)]));
    }
}
