//! Which rivals are worth offering in a game too short to tell them all apart.

use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};

use super::opponent::Options;
use super::{GameRecord, Opponent, Seats, Side};

impl Opponent {
    /// The machine, and each rival that plays this game unlike the machine and the rival before
    /// it. Random games from the start tell them apart.
    pub(crate) fn that_differ(game: &GameRecord, seats: Seats) -> Vec<Self> {
        const GAMES: usize = 60;
        // A typed rule can be slow to play out, and few are short from so many coins.
        let coins = game.start().two_piles().map_or(0, |it| it.at.piles.total());
        if game.rules().rule().is_some() && coins > 24 {
            return Self::ALL.into();
        }
        let (mut rng, rivals) = (SmallRng::seed_from_u64(0), &Self::ALL[..5]);
        let (mut is_new, mut can_slip) = ([true, false, false, false, false], [false; 5]);
        let mut game = game.first(0);
        for _ in 0..GAMES {
            game.go_to(0);
            while !game.is_over() {
                let options = Options::at(game.position(), &mut rng);
                if game.side_at(seats, game.moves().len()) == Side::Machine {
                    let open = Self::ALL.map(|it| options.open_to(it.horizon()));
                    let best = options.ranking.best().first().map(|it| it.1);
                    for index in 0..rivals.len() {
                        is_new[index] |= open[index] != open[index.saturating_sub(1)];
                        can_slip[index] |= open[index].iter().any(|it| Some(it.1) != best);
                    }
                }
                let step = options.sample.all().choose(&mut rng);
                if step.and_then(|it| game.play(it.0.action()).ok()).is_none() {
                    break;
                }
            }
            if is_new == [true; 5] && can_slip == [true; 5] {
                break;
            }
        }
        let differs = |it: &&Self| is_new[**it as usize] && can_slip[**it as usize];
        rivals.iter().filter(differs).copied().chain([Self::Machine]).collect()
    }
}
