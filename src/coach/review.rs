//! A finished game, move by move, and the one move in it that matters most.

use std::cmp::Reverse;

use super::plain_advice::{WinningIdea, explain_blunder, explain_failed_gap, explain_win};
use super::verdict::{best_step, turns_apart};
use super::{Habit, Lesson, Verdict, general_advice};
use crate::engine::{AnyStep, Judgement, Outcome, PileMove, count};
use crate::game::{GameRecord, LiveGame, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewedMove {
    /// As the Play screen counts moves: the machine's have no number. Blocks have a count of
    /// their own.
    pub(crate) number: Option<usize>,
    pub(crate) by: Side,
    pub(crate) what: AnyStep,
    pub(crate) verdict: Verdict,
    /// The best move, if this was not one.
    pub(crate) better: Option<AnyStep>,
    /// The move and the best one, in a plain game. Habits, lessons, the gap and the partner hold
    /// for that alone.
    plain: Option<[PileMove; 2]>,
}

impl ReviewedMove {
    pub(crate) fn habit(&self) -> Option<Habit> {
        self.plain
            .filter(|_| self.by != Side::Machine)
            .and_then(|[played, _]| Habit::behind(played))
    }

    /// The one that would have found the better move.
    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let [_, best] = self.plain.filter(|_| self.by != Side::Machine)?;
        match self.verdict {
            Verdict::Slower => Some(Lesson::Par),
            Verdict::Blunder => {
                self.habit().map(Habit::cure).or(Some(match WinningIdea::of(best) {
                    WinningIdea::EqualPiles | WinningIdea::OnePile => Lesson::Rule,
                    WinningIdea::Gap => Lesson::Gap,
                    WinningIdea::Partner(_) => Lesson::Partner,
                }))
            }
            _ => None,
        }
    }

    /// The move itself, if none was better.
    pub(crate) fn best(&self) -> &AnyStep {
        self.better.as_ref().unwrap_or(&self.what)
    }

    fn explain(&self) -> String {
        if let Some([played, best]) = self.plain {
            return self.explain_plainly(played, best);
        }
        let words = general_advice::explain(self.by, &self.what, self.best());
        match self.what.after().judgement() {
            Some(Judgement { verdict, reason }) => format!("{words} {reason} {verdict}"),
            None => words,
        }
    }

    fn explain_plainly(&self, played: PileMove, best: PileMove) -> String {
        let (name, PileMove { before, after, .. }) = (self.by.name(), played);
        let apart = turns_apart(&self.what, self.best());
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
                if Habit::behind(played) == Some(Habit::GapMisused) {
                    sentences.push(explain_failed_gap(before));
                }
                sentences.extend([explain_win(best), explain_blunder(played, self.by.opponent())]);
                sentences.join(" ")
            }
            Verdict::Longest => format!("{lost} Leaving {after} holds out longest."),
            Verdict::Shorter => format!("{lost} Leaving {} holds out {apart} longer.", best.after),
        }
    }
}

/// A game is stepped through from 0, its start, to the number of its moves.
pub(crate) struct Review {
    game: GameRecord,
    first: Side,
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
                by: live.side_at(index),
                what: what.clone(),
                verdict,
                better,
                plain: plain.filter(|_| game.rules().is_plain()).map(Into::into),
            }
        };
        let moves = game.moves().iter().enumerate().map(judge).collect();
        Self { game: game.clone(), first: live.seats().mover(0), winner: live.winner(), moves }
    }

    pub(crate) fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// None at the start.
    pub(crate) fn move_at(&self, step: usize) -> Option<&ReviewedMove> {
        self.moves.get(step.checked_sub(1)?)
    }

    fn winner(&self) -> Side {
        self.winner.unwrap_or(self.first)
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
    pub(super) fn your_fatal_move(&self) -> Option<&ReviewedMove> {
        self.move_at(self.key_step()).filter(|_| self.winner() == Side::Machine)
    }

    pub(crate) fn headline(&self) -> String {
        let winner = self.winner();
        let lesson = match self.move_at(self.key_step()) {
            Some(ReviewedMove { number: Some(number), by, verdict, what, .. }) => {
                let step = if what.is_block() {
                    format!("Block {number}")
                } else {
                    format!("Move {number}")
                };
                match verdict {
                    Verdict::Blunder if *by != winner => format!("{step} gave it away."),
                    Verdict::Blunder => format!("{step} could have lost it."),
                    _ => format!("{step} had a faster win."),
                }
            }
            _ if winner == Side::Machine => "No play could have saved it.".to_owned(),
            _ => "No move was wasted.".to_owned(),
        };
        format!("{} won. {lesson}", winner.name())
    }

    pub(crate) fn explain(&self, step: usize) -> String {
        if let Some(reviewed) = self.move_at(step) {
            return reviewed.explain();
        }
        let (start, rules, value) =
            (self.game.start(), self.game.rules(), self.game.start().value());
        let role = rules.first_role().map(|it| format!(", as the {},", it.name()));
        let first = self.first.lower_name().to_owned() + &role.unwrap_or_default();
        match value.outcome {
            Outcome::Win => format!(
                "From {start}, {first} could force a win in {}.",
                count(value.par() as usize, "move")
            ),
            Outcome::Loss if start.two_piles().is_none() => {
                format!("From {start}, {first} had to move, and every move loses.")
            }
            Outcome::Loss => format!("{start} is a losing pair, and {first} had to move."),
        }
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
pub(crate) fn habit_costs(games: &[LiveGame]) -> [(Habit, usize); 5] {
    let fatal_move = |game: &LiveGame| {
        (game.record().start().clone(), Review::of(game).your_fatal_move().cloned())
    };
    let mut fatal_moves: Vec<_> =
        games.iter().filter(|it| it.record().rules().is_plain()).map(fatal_move).collect();
    // An undo can give one blunder several endings.
    fatal_moves.dedup();
    let habits: Vec<_> = fatal_moves.into_iter().filter_map(|(_, it)| it?.habit()).collect();
    let mut costs = Habit::ALL.map(|it| (it, habits.iter().filter(|&&one| one == it).count()));
    costs.sort_by_key(|&(_, games)| Reverse(games));
    costs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Seats, SharedGame};

    fn live(code: &str) -> LiveGame {
        let SharedGame { game, seats } = SharedGame::read(code).unwrap();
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
            assert_eq!((review.key_step(), review.headline().as_str()), (step, headline), "{code}");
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
