//! A finished game, move by move, and the one move in it that matters most.

use super::verdict::best_step;
use super::{Habit, Lesson, Verdict};
use crate::engine::sorted_by;
use crate::engine::{AnyStep, PileMove};
use crate::game::{GameRecord, LiveGame, Player, Seats, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewedMove {
    /// As the Play screen counts moves: the machine's have no number. Blocks have a count of
    /// their own.
    pub(crate) number: Option<usize>,
    pub(crate) by: Player,
    pub(crate) what: AnyStep,
    pub(crate) verdict: Verdict,
    /// The best move, if this was not one.
    pub(crate) better: Option<AnyStep>,
    /// The move and the best one, in a plain game. Habits, lessons, the gap and the partner hold
    /// for that alone.
    pub(crate) plain: Option<[PileMove; 2]>,
    /// For a rival's slip: whether the player's answer kept the win.
    pub(crate) is_punished: Option<bool>,
}

impl ReviewedMove {
    pub(crate) fn habit(&self) -> Option<Habit> {
        self.plain
            .filter(|_| self.by.side != Side::Machine)
            .and_then(|[played, _]| Habit::behind(played))
    }

    /// The one that would have found the better move.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let is_slow = self.verdict == Verdict::Slower && self.by.side != Side::Machine;
        self.habit().map(Habit::cure).or((is_slow && self.plain.is_some()).then_some(Lesson::Par))
    }

    /// The move itself, if none was better.
    pub(crate) fn best(&self) -> &AnyStep {
        self.better.as_ref().unwrap_or(&self.what)
    }
}

/// A slip that ends the game needs no answer.
fn is_punished(live: &LiveGame, slip: usize) -> bool {
    let mut later = live.record().moves().iter().enumerate().skip(slip + 1);
    let answer = later.find(|&(index, _)| live.is_human_move(index));
    answer.is_none_or(|(_, answer)| Verdict::of(answer) != Verdict::Blunder)
}

/// A game is stepped through from 0, its start, to the number of its moves.
pub(crate) struct Review {
    pub(crate) game: GameRecord,
    pub(crate) seats: Seats,
    winner: Option<Side>,
    moves: Vec<ReviewedMove>,
}

impl Review {
    pub(crate) fn of(live: &LiveGame) -> Self {
        let (game, mut numbers) = (live.record(), [1.., 1..]);
        let judge = |(index, what): (usize, &AnyStep)| {
            let verdict = Verdict::of(what);
            let is_best = matches!(verdict, Verdict::Fastest | Verdict::Longest);
            let better = (!is_best).then(|| best_step(&what.before())).flatten();
            let plain = what.on_two_piles().zip(better.as_ref().unwrap_or(what).on_two_piles());
            let numbers = &mut numbers[usize::from(what.is_block())];
            ReviewedMove {
                number: live.is_human_move(index).then(|| numbers.next()).flatten(),
                by: live.player(live.side_at(index)),
                what: what.clone(),
                verdict,
                better,
                plain: plain.filter(|_| game.rules().is_plain()).map(Into::into),
                is_punished: (!live.is_human_move(index) && verdict == Verdict::Blunder)
                    .then(|| is_punished(live, index)),
            }
        };
        let moves = game.moves().iter().enumerate().map(judge).collect();
        Self { game: game.clone(), seats: live.seats(), winner: live.winner(), moves }
    }

    pub(crate) fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// None at the start.
    pub(crate) fn move_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.moves.get(step.checked_sub(1)?)
    }

    pub(crate) fn winner(&self) -> Side {
        self.winner.unwrap_or(self.seats.mover(0))
    }

    fn steps(&self, by: Side, verdict: Verdict) -> impl Iterator<Item = usize> {
        let fits = move |it: &ReviewedMove| it.by.side == by && it.verdict == verdict;
        self.moves.iter().zip(1..).filter(move |(it, _)| fits(it)).map(|(_, step)| step)
    }

    /// The step to open on: the blunder that decided the game, or else the winner's worst move, or
    /// else the rival's last slip.
    pub(crate) fn key_step(&self) -> usize {
        let (winner, loser) = (self.winner(), self.winner().opponent());
        let of_a_person =
            |side, verdict| self.steps(side, verdict).filter(move |_| side != Side::Machine);
        (of_a_person(loser, Verdict::Blunder).last())
            .or_else(|| of_a_person(winner, Verdict::Blunder).next())
            .or_else(|| of_a_person(winner, Verdict::Slower).next())
            .or_else(|| self.steps(Side::Machine, Verdict::Blunder).last())
            .unwrap_or(0)
    }

    /// The blunder with which the player lost to the machine.
    pub(super) fn your_fatal_move(&self) -> Option<&ReviewedMove> {
        self.move_at(self.key_step()).filter(|_| self.winner() == Side::Machine)
    }

    /// How many moves to keep to play on from a step: a person's own move is theirs to make again.
    /// If it was hopeless, the try goes back to their last chance.
    pub(crate) fn moves_before_retry(&self, step: usize) -> usize {
        let is_a_persons_turn =
            |&kept: &usize| self.moves.get(kept).is_some_and(|it| it.number.is_some());
        let (before, after) = (step.saturating_sub(1), step);
        let nearby = [before, after, step.saturating_sub(2), step + 1];
        let turn = nearby.into_iter().find(is_a_persons_turn).unwrap_or(0);
        let is_own_win = |it: &ReviewedMove| {
            it.by == self.moves[turn].by
                && !matches!(it.verdict, Verdict::Longest | Verdict::Shorter)
        };
        self.moves.iter().take(turn + 1).rposition(is_own_win).unwrap_or(turn)
    }
}

/// How many of these games the player lost to each habit, the costliest first.
pub(crate) fn habit_costs(games: &[LiveGame]) -> Vec<(Habit, usize)> {
    let fatal_move = |game: &LiveGame| {
        (game.id(), game.record().start().clone(), Review::of(game).your_fatal_move().cloned())
    };
    let mut fatal_moves: Vec<_> =
        games.iter().filter(|it| it.record().rules().is_plain()).map(fatal_move).collect();
    // An undo can give one blunder several endings.
    fatal_moves.dedup();
    let habits: Vec<_> = fatal_moves.into_iter().filter_map(|(.., it)| it?.habit()).collect();
    let costs = Habit::ALL.map(|it| (it, habits.iter().filter(|&&one| one == it).count()));
    sorted_by(costs.into(), |&(_, games)| !(games as u64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Seats, SharedGame};

    fn live(code: &str) -> LiveGame {
        let SharedGame { game, seats, .. } = SharedGame::read(code).unwrap();
        assert!(game.is_over(), "{code}");
        LiveGame::new(game, seats.unwrap_or(Seats::YOU_FIRST), false)
    }

    const LOST: &str = "11,15/L2,R1,R3,B6,R1,B2,R1,B1";

    #[test]
    fn leads_with_the_move_that_matters() {
        for (code, step, headline) in [
            (LOST, 3, "The machine won. Move 2 gave it away."),
            ("1,2/L1,R2", 0, "The machine won. No play could have saved it."),
            ("3,7/R2,R1,B2,R1,B1", 0, "You won. No move was wasted."),
            ("2,2/L1,L1,R2", 1, "You won. Move 1 had a faster win."),
            ("5,5/B1,B1,B3", 1, "You won. Move 1 could have lost it."),
            ("1,2/L1,R1,R1&first=machine", 2, "The machine won. Move 1 gave it away."),
            ("5,5/B1,B1,B1,B2&first=player2", 3, "Player 1 won. Move 3 gave it away."),
            ("1,2/L1,R2&first=player1", 0, "Player 2 won. No move was wasted."),
        ] {
            let review = Review::of(&live(code));
            assert_eq!(
                (review.key_step(), crate::text::headline(&review).join(" ").as_str()),
                (step, headline),
                "{code}"
            );
        }
    }

    #[test]
    fn a_retry_starts_on_the_players_own_turn() {
        let review = Review::of(&live(LOST));
        let kept: Vec<_> = (0..=8).map(|step| review.moves_before_retry(step)).collect();
        assert_eq!(kept, [0, 0, 2, 2, 2, 2, 2, 2, 2]);
        assert_eq!(Review::of(&live("3,5/R1,B2,R1,B1")).moves_before_retry(4), 2);
        let review = Review::of(&live("1,2/L1,R2&first=machine"));
        assert_eq!([0, 1, 2].map(|step| review.moves_before_retry(step)), [1, 1, 1]);
    }

    #[test]
    fn a_blunder_counts_once_however_often_its_game_is_finished() {
        let codes = ["9,14/R3,B6,R1,B2,R1,B1", "9,14/R3,B6,L3,R5", "3,3/B3", "9,14/R3,B6,L3,R5"];
        assert_eq!(habit_costs(&codes.map(live))[0], (Habit::MissedBoth, 2));
    }

    #[test]
    fn only_the_players_lost_games_count_towards_a_habit() {
        let codes = [LOST, "4,6/R2,B4", "5,6/R1,B5", "5,5/B1,B1,B3", "4,6/L4,R6&first=player1"];
        let costs = habit_costs(&codes.map(live));
        assert_eq!(costs[..2], [(Habit::EqualPiles, 2), (Habit::MissedBoth, 1)]);
        assert_eq!(costs[2].1, 0);
    }
}
