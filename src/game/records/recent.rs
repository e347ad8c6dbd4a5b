//! The last games that were played to their end, kept for review.

use serde::{Deserialize, Serialize};

use crate::game::{CodeError, GameId, LiveGame, Seats, SharedGame};

pub(crate) const MOST_RECENT: usize = 50;
/// In characters, so that the save stays small. Only a game with very many forbidden moves is longer.
const LONGEST_KEPT: usize = 4000;

const ID: &str = "&id=";

/// The latest first. Each is saved as the end of a link and its id, so reading it replays it by
/// the rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(super) struct Recent(Vec<LiveGame>);

impl Recent {
    pub(super) fn games(&self) -> &[LiveGame] {
        &self.0
    }

    pub(super) fn add(&mut self, finished: &LiveGame) {
        let kept = finished.unranked().with_daily(None);
        // Taking back the last move and making it again is no new game.
        if !self.0.contains(&kept) && kept.fragment().len() <= LONGEST_KEPT {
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
        let written = |game: &LiveGame| match game.id() {
            GameId::NONE => game.fragment(),
            GameId(id) => format!("{}{ID}{id}", game.fragment()),
        };
        recent.0.iter().map(written).collect()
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
        codes.iter().map(String::as_str).map(read).collect::<Result<_, _>>().map(Self)
    }
}

fn read(text: &str) -> Result<LiveGame, BadRecent> {
    let with_id =
        text.rsplit_once(ID).and_then(|(code, id)| Some((code, GameId(id.parse().ok()?))));
    let (code, id) = with_id.unwrap_or((text, GameId::NONE));
    let SharedGame { game, seats, .. } = SharedGame::read(code).map_err(BadRecent::Code)?;
    if !game.is_over() {
        return Err(BadRecent::Unfinished(game.code()));
    }
    Ok(LiveGame::new(game, seats.unwrap_or(Seats::YOU_FIRST), false).with_id(id))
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
