//! A finished game, move by move, and the one move in it that matters most.

use super::advice::{Way, explain_blunder, explain_failed_gap, explain_win};
use super::verdict::{best_move, is_lost, par_in_words, turns_apart};
use super::{Habit, Lesson, Verdict};
use crate::engine::Piles;
use crate::game::{Move, Side, Sitting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedMove {
    /// As the Play screen counts moves: the machine's have no number.
    pub(crate) number: Option<usize>,
    pub(crate) by: Side,
    pub(crate) what: Move,
    pub(crate) verdict: Verdict,
}

impl ReviewedMove {
    pub(crate) fn habit(self) -> Option<Habit> {
        Habit::behind(self.what).filter(|_| self.by != Side::Machine)
    }

    /// The best move, if this was not one.
    pub(crate) fn better(self) -> Option<Move> {
        let is_best = matches!(self.verdict, Verdict::Fastest | Verdict::Longest);
        best_move(self.what.before).filter(|_| !is_best)
    }

    /// The one that would have found the better move.
    pub(crate) fn lesson(self) -> Option<Lesson> {
        match self.verdict {
            _ if self.by == Side::Machine => None,
            Verdict::Slower => Some(Lesson::Par),
            Verdict::Blunder => {
                self.habit().map(Habit::cure).or(Some(match Way::of(self.better()?) {
                    Way::EqualPiles | Way::OnePile => Lesson::Rule,
                    Way::Gap => Lesson::Gap,
                    Way::Partner(_) => Lesson::Partner,
                }))
            }
            _ => None,
        }
    }

    pub(crate) fn explain(self) -> String {
        let (name, Move { before, after, .. }) = (self.by.name(), self.what);
        let best = self.better().unwrap_or(self.what);
        let apart = turns_apart(self.what, best);
        let lost = format!("{before} is a losing pair, so no move could save it.");
        match self.verdict {
            Verdict::Fastest if after.total() == 0 => format!("{name} took the last coin."),
            Verdict::Fastest => format!("{name} found the fastest win. {}", explain_win(best)),
            Verdict::Slower => format!(
                "{name} kept the win with {after}, but {} wins {apart} sooner. {}",
                best.after,
                explain_win(best)
            ),
            Verdict::Blunder => {
                let mut sentences = vec![format!("{name} held the win at {before}.")];
                if Habit::behind(self.what) == Some(Habit::GapMisused) {
                    sentences.push(explain_failed_gap(before));
                }
                sentences
                    .extend([explain_win(best), explain_blunder(self.what, self.by.opponent())]);
                sentences.join(" ")
            }
            Verdict::Longest => format!("{lost} Leaving {after} holds out longest."),
            Verdict::Shorter => format!("{lost} Leaving {} holds out {apart} longer.", best.after),
        }
    }
}

/// A game is stepped through from 0, its start, to the number of its moves.
pub(crate) struct Review {
    start: Piles,
    first: Side,
    moves: Vec<ReviewedMove>,
}

impl Review {
    pub(crate) fn of(sitting: &Sitting) -> Self {
        let mut numbers = 1..;
        let judge = |(index, &what)| ReviewedMove {
            number: sitting.is_human_move(index).then(|| numbers.next()).flatten(),
            by: sitting.seats().mover(index),
            what,
            verdict: Verdict::of(what),
        };
        let moves = sitting.game().moves().iter().enumerate().map(judge).collect();
        Self { start: sitting.game().start(), first: sitting.seats().mover(0), moves }
    }

    pub(crate) fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// None at the start.
    pub(crate) fn move_at(&self, step: usize) -> Option<ReviewedMove> {
        self.moves.get(step.checked_sub(1)?).copied()
    }

    fn winner(&self) -> Side {
        self.moves.last().map_or(self.first, |last| last.by)
    }

    fn steps(&self, by: Side, verdict: Verdict) -> impl Iterator<Item = usize> {
        let fits = move |it: &ReviewedMove| it.by == by && it.verdict == verdict;
        self.moves.iter().zip(1..).filter(move |(it, _)| fits(it)).map(|(_, step)| step)
    }

    /// The step to open on: the blunder that decided the game, or else the winner's worst move.
    pub(crate) fn key_step(&self) -> usize {
        let (winner, loser) = (self.winner(), self.winner().opponent());
        let of_a_person =
            |side, verdict| self.steps(side, verdict).filter(move |_| side != Side::Machine);
        (of_a_person(loser, Verdict::Blunder).last())
            .or_else(|| of_a_person(winner, Verdict::Blunder).next())
            .or_else(|| of_a_person(winner, Verdict::Slower).next())
            .unwrap_or(0)
    }

    /// The blunder with which the player lost to the machine.
    pub(super) fn your_fatal_move(&self) -> Option<ReviewedMove> {
        self.move_at(self.key_step()).filter(|_| self.winner() == Side::Machine)
    }

    pub(crate) fn headline(&self) -> String {
        let winner = self.winner();
        let lesson = match self.move_at(self.key_step()) {
            Some(ReviewedMove { number: Some(number), by, verdict, .. }) => match verdict {
                Verdict::Blunder if by != winner => format!("Move {number} gave it away."),
                Verdict::Blunder => format!("Move {number} could have lost it."),
                _ => format!("Move {number} had a faster win."),
            },
            _ if winner == Side::Machine => "No play could have saved it.".to_owned(),
            _ => "No move was wasted.".to_owned(),
        };
        format!("{} won. {lesson}", winner.name())
    }

    pub(crate) fn explain(&self, step: usize) -> String {
        if let Some(reviewed) = self.move_at(step) {
            return reviewed.explain();
        }
        let (start, first) = (self.start, self.first.lower_name());
        if is_lost(start) {
            return format!("{start} is a losing pair, and {first} had to move.");
        }
        format!("From {start}, {first} could force a win in {}.", par_in_words(start))
    }

    /// How many moves to keep to play on from a step: a person's own move is theirs to make again.
    /// If it was hopeless, the try goes back to their last chance.
    pub(crate) fn moves_before_retry(&self, step: usize) -> usize {
        let is_a_persons_turn =
            |&kept: &usize| self.moves.get(kept).is_some_and(|it| it.number.is_some());
        let (before, after) = (step.saturating_sub(1), step);
        let nearby = [before, after, step.saturating_sub(2), step + 1];
        let turn = nearby.into_iter().find(is_a_persons_turn).unwrap_or(0);
        let is_won =
            |&kept: &usize| self.moves.get(kept).is_some_and(|it| !is_lost(it.what.before));
        (0..=turn).rev().step_by(2).find(is_won).unwrap_or(turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Invitation, Seats};

    fn sitting(code: &str) -> Sitting {
        let Invitation { game, seats } = Invitation::read(code).unwrap();
        assert!(game.is_over(), "{code}");
        Sitting::new(game, seats.unwrap_or(Seats::YOU_FIRST), false)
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
            let review = Review::of(&sitting(code));
            assert_eq!((review.key_step(), review.headline().as_str()), (step, headline), "{code}");
        }
    }

    #[test]
    fn a_retry_starts_on_the_players_own_turn() {
        let review = Review::of(&sitting(LOST));
        let kept: Vec<_> = (0..=8).map(|step| review.moves_before_retry(step)).collect();
        assert_eq!(kept, [0, 0, 2, 2, 2, 2, 2, 2, 2]);
        assert_eq!(Review::of(&sitting("3,5/R1,B2,R1,B1")).moves_before_retry(4), 2);
        let review = Review::of(&sitting("1,2/L1,R2&first=machine"));
        assert_eq!([0, 1, 2].map(|step| review.moves_before_retry(step)), [1, 1, 1]);
    }

    #[test]
    fn a_blunder_counts_once_however_often_its_game_is_finished() {
        let codes = ["9,14/R3,B6,R1,B2,R1,B1", "9,14/R3,B6,L3,R5", "3,3/B3", "9,14/R3,B6,L3,R5"];
        assert_eq!(Habit::costs(&codes.map(sitting))[0], (Habit::MissedBoth, 2));
    }

    #[test]
    fn only_the_players_lost_games_count_towards_a_habit() {
        let codes = [LOST, "4,6/R2,B4", "5,6/R1,B5", "5,5/B1,B1,B3", "4,6/L4,R6&first=player1"];
        let costs = Habit::costs(&codes.map(sitting));
        assert_eq!(costs[..2], [(Habit::EqualPiles, 2), (Habit::MissedBoth, 1)]);
        assert_eq!(costs[2].1, 0);
    }
}
