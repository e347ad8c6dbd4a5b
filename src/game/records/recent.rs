//! The last games that were played to their end, kept for review.

use serde::{Deserialize, Serialize};

use crate::game::{CodeError, LiveGame, Seats, SharedGame};

pub(crate) const MOST_RECENT: usize = 50;
/// In characters, so that the save stays small. Only a game with very many forbidden moves is longer.
const LONGEST_KEPT: usize = 4000;

/// The latest first. Each is saved as the end of a link, so reading it replays it by the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(super) struct Recent(Vec<LiveGame>);

impl Recent {
    pub(super) fn games(&self) -> &[LiveGame] {
        &self.0
    }

    pub(super) fn add(&mut self, finished: &LiveGame) {
        let kept = LiveGame::new(finished.record().clone(), finished.seats(), false);
        // Taking back the last move and making it again is no new game.
        if self.0.first() != Some(&kept) && kept.fragment().len() <= LONGEST_KEPT {
            self.0.insert(0, kept);
            self.0.truncate(MOST_RECENT);
        }
    }

    /// Games from elsewhere count as older than these, so that none of these is pushed out.
    pub(super) fn fill_from(&mut self, other: &Self) {
        let new: Vec<_> = other.0.iter().filter(|game| !self.0.contains(game)).cloned().collect();
        self.0.extend(new);
        self.0.truncate(MOST_RECENT);
    }
}

impl From<Recent> for Vec<String> {
    fn from(recent: Recent) -> Self {
        recent.0.iter().map(LiveGame::fragment).collect()
    }
}

/// Why a save's list of recent games cannot be read.
#[derive(Debug, PartialEq)]
pub(crate) enum BadRecent {
    TooMany,
    /// With its code.
    Unfinished(String),
    Code(CodeError),
}

impl TryFrom<Vec<String>> for Recent {
    type Error = BadRecent;

    fn try_from(codes: Vec<String>) -> Result<Self, BadRecent> {
        if codes.len() > MOST_RECENT {
            return Err(BadRecent::TooMany);
        }
        let read = |code: &String| match SharedGame::read(code) {
            Ok(SharedGame { game, seats }) if game.is_over() => {
                Ok(LiveGame::new(game, seats.unwrap_or(Seats::YOU_FIRST), false))
            }
            Ok(SharedGame { game, .. }) => Err(BadRecent::Unfinished(game.code())),
            Err(fault) => Err(BadRecent::Code(fault)),
        };
        codes.iter().map(read).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameRecord;

    fn played(piles: impl IntoIterator<Item = u32>) -> Recent {
        let mut recent = Recent::default();
        for coins in piles {
            let game = GameRecord::from_code(&format!("{coins},0/L{coins}")).unwrap();
            recent.add(&LiveGame::new(game, Seats::MACHINE_FIRST, false));
        }
        recent
    }

    #[test]
    fn keeps_the_last_fifty_with_their_seats() {
        let codes = Vec::from(played((1..=60).chain([60])));
        assert_eq!((codes.len(), codes[49].as_str()), (50, "11,0/L11&first=machine"));
        assert_eq!(Recent::try_from(codes), Ok(played(11..=60)));
    }

    #[test]
    fn games_from_elsewhere_come_once_and_push_out_none() {
        let mut ours = played(51..=90);
        for _ in 0..2 {
            ours.fill_from(&played((1..=50).chain([70])));
            assert_eq!(ours, played(41..=90));
        }
    }
}
