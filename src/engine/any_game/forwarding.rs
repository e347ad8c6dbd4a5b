//! What can be asked of any game. A method with no comment forwards to its namesake in
//! [`Game`] or [`Step`](crate::engine::Step).

use super::{AnyBadCode, AnyGame, AnyMove, AnyPosition, AnyStep, IllegalMove, Listed, whichever};
use crate::engine::Error;
use crate::engine::model::{
    BadStart, Game, GamePosition, Outcome, RandomInRange, Ranking, Size, Spacing, Unsolved, Value,
    checked_start, replay,
};
use crate::engine::piles::{PileGame, PileMove, Piles};

impl AnyGame {
    pub(crate) fn read_position(&self, text: &str) -> Result<AnyPosition, Error> {
        whichever!(Self, self, |game: G| {
            Ok(G::any_position(GamePosition::new(game, game.read_position(text)?)))
        })
    }

    /// A position that a game may start from.
    pub(crate) fn read_start(&self, text: &str) -> Result<AnyPosition, BadStart<AnyPosition>> {
        whichever!(AnyPosition, self.read_position(text).map_err(BadStart::Refused)?, |it: G| {
            checked_start(it).map(G::any_position).map_err(|bad| bad.map(G::any_position))
        })
    }

    /// The start and the moves of a code, which comes without the name of its rules.
    pub(crate) fn replay(
        &self,
        code: &str,
    ) -> Result<(AnyPosition, Vec<AnyStep>), Box<AnyBadCode>> {
        whichever!(Self, self, |game: G| {
            let (start, steps) = replay(game, code)
                .map_err(|bad| Box::new(bad.map(G::any_position, G::any_illegal)))?;
            Ok((G::any_position(start), steps.into_iter().map(G::any_step).collect()))
        })
    }

    pub(crate) fn starts(&self, size: Size, random: RandomInRange) -> Vec<AnyPosition> {
        whichever!(Self, self, |game: G| {
            let starts = game.starts(size, random).into_iter();
            starts.map(|at| G::any_position(GamePosition::new(game, at))).collect()
        })
    }

    pub(crate) fn deals_only_wins(&self) -> bool {
        whichever!(Self, self, |_game: G| G::DEALS_ONLY_WINS)
    }

    pub(crate) fn example(&self) -> &'static str {
        whichever!(Self, self, |game| game.example())
    }

    /// From [`Self::example`].
    pub(crate) fn example_move(&self) -> Option<AnyStep> {
        whichever!(Self, self, |game: G| {
            let start = GamePosition::new(game, game.read_position(game.example()).ok()?);
            start.play(game.example_move(start.at)?).ok().map(G::any_step)
        })
    }

    pub(crate) fn outcome_past_limits(&self, text: &str) -> Option<(String, Outcome)> {
        whichever!(Self, self, |game| game.outcome_past_limits(text))
    }
}

impl AnyPosition {
    pub(crate) fn play(&self, meant: AnyMove) -> Result<AnyStep, IllegalMove> {
        whichever!(Self, self, |it: G| {
            let meant = G::own_move(meant).ok_or(IllegalMove(None))?;
            it.play(meant).map(G::any_step).map_err(G::any_illegal)
        })
    }

    /// The moves of [`Game::shortlist`], the best first.
    pub(crate) fn ranking(&self) -> Ranking<AnyStep> {
        let steps: Vec<_> =
            whichever!(Self, self, |it: G| it.shortlist().map(G::any_step).collect());
        Ranking::new(steps, AnyStep::worth)
    }

    /// The moves of [`Game::sample`], the best first.
    pub(crate) fn sample(&self, random: RandomInRange) -> Ranking<AnyStep> {
        let steps: Vec<_> =
            whichever!(Self, self, |it: G| it.sample(random).map(G::any_step).collect());
        Ranking::new(steps, AnyStep::worth)
    }

    pub(crate) fn result(&self) -> Option<Outcome> {
        whichever!(Self, self, |it| it.game.result(it.at))
    }

    pub(crate) fn is_forbidding(&self) -> bool {
        whichever!(Self, self, |it| it.game.is_forbidding(it.at))
    }

    /// Does a few milliseconds of the solving that a value needs, and says if more is left.
    pub(crate) fn solve(&self) -> Option<Unsolved> {
        whichever!(Self, self, |it| it.game.solve(it.at).err())
    }

    pub(crate) fn value(&self) -> Value {
        whichever!(Self, self, |it| it.game.value(it.at))
    }

    /// The value for the player who acts next, be that by moving or by forbidding.
    pub(crate) fn value_to_act(&self) -> Value {
        if self.is_forbidding() { self.value().for_opponent() } else { self.value() }
    }

    /// With all that only a game of two piles has, if this is one.
    pub(crate) fn two_piles(&self) -> Option<&GamePosition<PileGame>> {
        PileGame::own_position(self)
    }

    /// The piles, if what is left of the game is the plain one.
    pub(crate) fn in_plain_game(&self) -> Option<Piles> {
        self.two_piles().filter(|it| it.at.is_plain(&it.game.rules)).map(|it| it.at.piles)
    }

    pub(crate) fn written(&self, spacing: Spacing) -> String {
        whichever!(Self, self, |it: G| G::write_position(it.at, spacing))
    }

    pub(crate) fn deal_name(&self) -> String {
        whichever!(Self, self, |it: G| G::deal_name(it.at))
    }

    pub(crate) fn read_move(&self, word: &str) -> Option<AnyMove> {
        whichever!(Self, self, |it: G| it.game.read_move(it.at, word).map(G::any_move))
    }
}

impl AnyStep {
    pub(crate) fn before(&self) -> AnyPosition {
        whichever!(Self, self, |it: G| G::any_position(GamePosition::new(&it.game, it.before)))
    }

    pub(crate) fn after(&self) -> AnyPosition {
        whichever!(Self, self, |it: G| G::any_position(GamePosition::new(&it.game, it.after)))
    }

    pub(crate) fn action(&self) -> AnyMove {
        whichever!(Self, self, |it: G| G::any_move(it.action))
    }

    pub(crate) fn worth(&self) -> Value {
        whichever!(Self, self, |it| it.worth())
    }

    /// Forbidding comes before a move, and is not counted as one.
    pub(crate) fn is_block(&self) -> bool {
        whichever!(Self, self, |it| it.game.is_forbidding(it.before))
    }

    /// As it is seen on the coins, if it was made in a game of two piles.
    pub(crate) fn on_two_piles(&self) -> Option<PileMove> {
        PileGame::own_step(self).map(|step| step.on_coins())
    }

    /// The same, if it was made in the plain game.
    pub(crate) fn in_plain_game(&self) -> Option<PileMove> {
        self.before().in_plain_game().and(self.on_two_piles())
    }

    pub(crate) fn written(&self) -> String {
        whichever!(Self, self, |it: G| G::write_move(it.action))
    }
}
