//! Hints, second tries, and why a move wins or loses.

use super::common::sentences;
use super::feedback::Feedback;
use super::games::{Telling, first_hint, say_take, second_hint, tell, why_lost};
use super::messages::say;
use crate::coach::{
    Hint, HintStep, MoveValue, Praise, Retry, RetryTask, Tone, WinningIdea, fastest_win, gap_works,
};
use crate::engine::{AnyStep, Pair, PileMove, Piles};
use crate::game::{GameRecord, Player};

/// In the plain game.
pub(super) fn why_it_wins(win: PileMove) -> String {
    let PileMove { take, after, .. } = win;
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles => say_take!(wins_equal_piles, take),
        WinningIdea::OnePile => say_take!(wins_one_pile, take),
        WinningIdea::Gap => say_take!(wins_by_gap, take, gap = after.gap(), after),
        WinningIdea::Partner(kept) => {
            say_take!(wins_by_partner, take, kept, partner = Pair::partner_of(kept), after)
        }
    }
}

/// In the plain game. `who` made it.
pub(super) fn blunder_allows(PileMove { after, .. }: PileMove, who: Player) -> String {
    match fastest_win(after).filter(|reply| reply.after.total() > 0) {
        Some(reply) => say!(allows_pair, after, opponent = who.opponent(), pair = reply.after),
        None => say!(allows_last_coin, after, opponent = who.opponent()),
    }
}

/// With which of the three it is.
pub(crate) fn numbered_hint(given: &Hint, step: HintStep) -> String {
    match given.win {
        Some(_) => say!(hint_numbered, step = step as u8 + 1, hint = hint(given, step)),
        None => hint(given, step),
    }
}

pub(crate) fn hint(given: &Hint, step: HintStep) -> String {
    let Some(win) = &given.win else {
        let past = match &given.last_won {
            Some((_, position)) => say!(held_the_win, who = given.side, position),
            None => say!(never_held_the_win, who = given.side),
        };
        return sentences([why_lost(&given.position), past]);
    };
    match (step, win.in_plain_game()) {
        (HintStep::Idea, Some(plain)) => idea(plain).to_owned(),
        (HintStep::Idea, None) => first_hint(win),
        (HintStep::Pair, Some(plain)) => aim(plain),
        (HintStep::Pair, None) => second_hint(win),
        (HintStep::Move, _) if win.is_block() => {
            say!(hint_forbid, better = tell(win, Telling::Order))
        }
        (HintStep::Move, _) => say!(full_stop, words = tell(win, Telling::Order)),
    }
}

/// For the lessons that come before the gap and the partner.
pub(super) fn hint_without_gap(given: &Hint, step: HintStep) -> String {
    match (&given.win, step) {
        (Some(win), HintStep::Idea) if win.after().result().is_none() => {
            say!(hint_no_good_move).to_owned()
        }
        (Some(win), HintStep::Pair) => second_hint(win),
        _ => hint(given, step),
    }
}

fn idea(win: PileMove) -> &'static str {
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles | WinningIdea::OnePile => say!(hint_last_coin),
        WinningIdea::Gap => say!(hint_gap),
        WinningIdea::Partner(_) if gap_works(win.before) => say!(hint_partner_faster),
        WinningIdea::Partner(_) => say!(hint_partner),
    }
}

fn aim(win @ PileMove { after, .. }: PileMove) -> String {
    match WinningIdea::of(win) {
        WinningIdea::EqualPiles | WinningIdea::OnePile => say!(aim_for, after),
        WinningIdea::Gap => say!(aim_for_gap, after, gap = after.gap()),
        WinningIdea::Partner(kept) => say!(aim_for_partner, after, kept),
    }
}

/// The shortest name for a move of coins on two piles is the pair that it leaves.
fn pair_left(step: &AnyStep) -> Option<Piles> {
    step.on_two_piles().filter(|it| it.after != it.before).map(|it| it.after)
}

pub(super) fn praise(praise: &Praise) -> String {
    let Praise::Slower(ref best, moves) = *praise else { return say!(praise_fastest).to_owned() };
    match pair_left(best) {
        Some(pair) => say!(praise_slower_pair, pair, moves),
        None => say!(praise_slower, better = tell(best, Telling::Order)),
    }
}

pub(crate) fn retry_task(task: RetryTask, game: &GameRecord) -> String {
    let position = game.position();
    match task {
        RetryTask::Forbid => say!(retry_forbid, position),
        RetryTask::Win => say!(retry_win, position),
        RetryTask::HoldOut if game.rules().is_plain() => say!(retry_losing_pair, position),
        RetryTask::HoldOut => say!(retry_lost, position),
    }
}

impl From<Retry> for Feedback {
    fn from(retry: Retry) -> Self {
        match retry {
            Retry::Won(it) => Self { tone: Tone::Right, words: praise(&it) },
            // It does not name the pair that the opponent would reach, which is often the answer.
            Retry::Blunder(tried, who) => Self::wrong(match pair_left(&tried) {
                Some(pair) => say!(retry_blunder_pair, pair, opponent = who.opponent()),
                None => say!(retry_blunder, opponent = who.opponent()),
            }),
        }
    }
}

/// "W10" or "L7".
pub(crate) fn mark(value: MoveValue) -> String {
    say!(mark, wins = value.wins, moves = value.remoteness)
}

/// "wins, 10 moves left".
pub(crate) fn prospect(value: MoveValue) -> String {
    say!(prospect, wins = value.wins, moves = value.remoteness)
}

/// A move's name, and then its mark in words if it has one.
pub(crate) fn with_prospect(name: String, value: Option<MoveValue>) -> String {
    match value {
        Some(value) => say!(named_value, name, value = prospect(value)),
        None => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::engine::catalogue::of_two_piles;
    use crate::engine::{AnyMove, Outcome, RuleSet, Take};
    use crate::game::{LiveGame, Seats};
    use crate::text::explanation;

    /// The pair that stands before " is a losing pair", if the words have one.
    fn called_lost(words: &str) -> Option<Piles> {
        let mut numbers = words.split_once(" is a losing pair")?.0.rsplit(' ').step_by(2);
        let mut next = || numbers.next().unwrap().parse().unwrap();
        let right = next();
        Some(Piles::new(next(), right))
    }

    #[test]
    fn no_variant_gets_the_plain_games_advice() {
        for rules in of_two_piles().skip(1).map(RuleSet::usual) {
            for game in Piles::up_to(7).filter_map(|start| GameRecord::on_piles(&rules, start).ok())
            {
                let (now, given) = (game.position().two_piles().unwrap(), Hint::for_game(&game));
                assert!(given.win.as_ref().is_none_or(|it| it.worth().outcome == Outcome::Win));
                let steps = [HintStep::Idea, HintStep::Pair, HintStep::Move];
                let mut said = steps.map(|step| hint(&given, step)).to_vec();
                for first in now.at.takes(&now.game.rules) {
                    let (forbids, mut game) = (game.position().is_forbidding(), game.clone());
                    let block = Take::Forbid([first].into_iter().collect());
                    game.play(AnyMove::Piles(if forbids { block } else { first })).unwrap();
                    let review = Review::of(&LiveGame::new(game, Seats::PLAYER_ONE_FIRST, false));
                    assert_eq!(
                        (review.moves()[0].habit(), review.moves()[0].lesson()),
                        (None, None)
                    );
                    said.extend([explanation(&review, 0), explanation(&review, 1)]);
                }
                for words in said {
                    let is_plain =
                        ["gap", "partner", "last coin"].iter().any(|it| words.contains(it));
                    let meant =
                        if words.contains("pass gone") { &Default::default() } else { &rules };
                    let is_true =
                        |it| meant.two_piles().unwrap().values.of(it).outcome == Outcome::Loss;
                    assert!(
                        !is_plain && called_lost(&words).is_none_or(is_true),
                        "{rules}: {words}"
                    );
                }
            }
        }
    }
}
