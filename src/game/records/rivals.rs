//! How the games against each rival have gone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Mark, Records};
use crate::engine::Size;
use crate::game::{Deal, LiveGame, Opponent, Side};

pub(crate) const WINS_FOR_A_COIN: u32 = 3;
/// So many ranked wins are more than luck.
const WINS_OF_A_REGULAR: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rivalry {
    run: u32,
    wins: u32,
    /// How many wins it took, once the coin is earned.
    coin: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Rivalries(BTreeMap<Opponent, Rivalry>);

impl Rivalries {
    pub(super) fn note(&mut self, rival: Opponent, is_won: bool) {
        let it = self.0.entry(rival).or_default();
        it.run = if is_won { it.run.saturating_add(1) } else { 0 };
        it.wins = it.wins.saturating_add(is_won.into());
        it.coin = it.coin.or((it.run >= WINS_FOR_A_COIN).then_some(it.wins));
    }

    /// A run comes only with more wins: a copy without them is an old one, whose run may have ended.
    pub(super) fn join(&mut self, other: &Self) {
        for (&rival, theirs) in &other.0 {
            let ours = self.0.entry(rival).or_default();
            if theirs.wins > ours.wins {
                (ours.run, ours.wins) = (ours.run.max(theirs.run), theirs.wins);
            }
            ours.coin = ours.coin.or(theirs.coin);
        }
    }

    fn with(&self, rival: Opponent) -> Rivalry {
        self.0.get(&rival).copied().unwrap_or_default()
    }
}

impl Records {
    /// The unaided wins in a row against a rival.
    pub(crate) fn run_against(&self, rival: Opponent) -> u32 {
        self.rivals.with(rival).run
    }

    /// The machine's is for a Large deal at par.
    pub(crate) fn has_coin(&self, opponent: Opponent) -> bool {
        match opponent {
            Opponent::Machine => self.deals_marked(Size::Large, Mark::WonAtPar) > 0,
            rival => self.rivals.with(rival).coin.is_some(),
        }
    }

    /// Whether this game, which has just ended, is the one that earned its opponent's coin.
    pub(crate) fn has_earned_a_coin(&self, live: &LiveGame) -> bool {
        let is_a_win = live.prize().is_some() && live.record().rules().is_plain();
        is_a_win
            && match live.seats().opponent() {
                Opponent::Machine => {
                    let is_large = |deal| Deal::all(Size::Large).contains(&deal);
                    live.won_at_par()
                        && live.scored_deal().is_some_and(is_large)
                        && self.deals_marked(Size::Large, Mark::WonAtPar) == 1
                }
                rival => self.rivals.with(rival).coin == Some(self.rivals.with(rival).wins),
            }
    }

    /// Whether a newcomer has just lost two games running to the machine.
    pub(crate) fn needs_a_rival(&self) -> bool {
        let wins = Size::ALL.map(|size| self.tally(size).wins.min(WINS_OF_A_REGULAR));
        let is_new =
            wins.iter().sum::<u32>() < WINS_OF_A_REGULAR && !self.has_coin(Opponent::Mouse);
        let is_lost = |game: &LiveGame| {
            game.winner() == Some(Side::Machine) && !game.seats().opponent().is_rival()
        };
        // An undo can give one game several endings.
        let mut games = self.recent_games().chunk_by(|a, b| a.id() == b.id()).map(|it| &it[0]);
        is_new && games.next().is_some_and(is_lost) && games.next().is_some_and(is_lost)
    }
}
