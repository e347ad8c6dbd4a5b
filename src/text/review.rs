//! The review of a game: its headline, and what is said of each move.

use super::advice::{blunder_allows, why_it_wins};
use super::common::sentences;
use super::games::{Telling, judgement, tell, why_lost};
use super::messages::{key, say};
use crate::coach::{Habit, Review, ReviewedMove, Verdict, turns_apart};
use crate::engine::{Outcome, Pair, PileMove};
use crate::game::Side;

impl From<Verdict> for key::Verdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Fastest => Self::Fastest,
            Verdict::Slower => Self::Slower,
            Verdict::Blunder => Self::Blunder,
            Verdict::Longest => Self::Longest,
            Verdict::Shorter => Self::Shorter,
        }
    }
}

impl From<Habit> for key::Habit {
    fn from(habit: Habit) -> Self {
        match habit {
            Habit::EqualPiles => Self::EqualPiles,
            Habit::EmptyPile => Self::EmptyPile,
            Habit::GapMisused => Self::GapMisused,
            Habit::OneOff => Self::OneOff,
            Habit::WrongGapPair => Self::WrongGapPair,
            Habit::MissedPartner => Self::MissedPartner,
            Habit::MissedBoth => Self::MissedBoth,
        }
    }
}

/// Who won, and the move that mattered most.
pub(crate) fn headline(review: &Review) -> [String; 2] {
    let winner = review.winner();
    let lesson = match review.move_at(review.key_step()) {
        Some(&ReviewedMove { number: Some(number), by, verdict, ref what, .. }) => {
            let block = what.is_block();
            match verdict {
                Verdict::Blunder if by.side != winner => say!(headline_gave_it_away, block, number),
                Verdict::Blunder => say!(headline_could_have_lost, block, number),
                _ => say!(headline_faster, block, number),
            }
        }
        _ if winner == Side::Machine => say!(headline_hopeless).to_owned(),
        _ => say!(headline_perfect).to_owned(),
    };
    [say!(side_won, who = review.seats.player(winner)), lesson]
}

pub(crate) fn habit_line(reviewed: &ReviewedMove) -> Option<String> {
    let (habit, [played, _]) = (reviewed.habit()?, reviewed.plain?);
    Some(match Habit::pair_one_off(played).filter(|_| habit == Habit::OneOff) {
        Some(pair) => say!(habit_one_off, pair),
        None => say!(habit_named, habit),
    })
}

/// Step 0 is the start.
pub(crate) fn explanation(review: &Review, step: usize) -> String {
    let told = match review.move_at(step) {
        Some(reviewed @ &ReviewedMove { plain: Some([played, best]), .. }) => {
            plain_move(reviewed, played, best)
        }
        Some(reviewed) => {
            let judged = judgement(&reviewed.what.after()).into_iter().flatten();
            sentences([any_move(reviewed)].into_iter().chain(judged))
        }
        None => return sentences([Some(start(review)), slips(review)]),
    };
    let is_punished = review.move_at(step).and_then(|it| it.is_punished);
    sentences([Some(told), is_punished.map(|is_punished| say!(slip_answered, is_punished))])
}

pub(crate) fn verdict(reviewed: &ReviewedMove) -> String {
    match reviewed.is_punished {
        Some(is_punished) => say!(slip_verdict, is_punished),
        None => say!(verdict, verdict = reviewed.verdict),
    }
}

fn slips(review: &Review) -> Option<String> {
    let who = Some(review.seats.opponent()).filter(|it| it.is_rival())?;
    let answers = || review.moves().iter().filter_map(|it| it.is_punished);
    let (slips, punished) = (answers().count(), answers().filter(|&it| it).count());
    let answered = (slips > 0).then(|| say!(slips_punished, punished));
    Some(sentences([Some(say!(rival_slips, who, slips)), answered]))
}

fn start(review: &Review) -> String {
    let (position, who, role) = (
        review.game.start(),
        review.seats.player(review.seats.mover(0)),
        review.game.rules().first_role(),
    );
    let value = position.value();
    match value.outcome {
        Outcome::Win => say!(review_start_won, position, who, role, par = value.par()),
        Outcome::Loss if position.two_piles().is_none() => {
            say!(review_start_lost, position, who, role)
        }
        Outcome::Loss => say!(review_start_pair, position, who),
    }
}

/// This is true under any rules, since it only reports what the engine found.
fn any_move(reviewed: &ReviewedMove) -> String {
    let (who, played) = (reviewed.by, &reviewed.what);
    let (better, moves) =
        (tell(reviewed.best(), Telling::Order), turns_apart(played, reviewed.best()));
    let lost = || match played.before().in_plain_game() {
        Some(piles) => say!(review_pass_gone, piles),
        None => why_lost(&played.before()),
    };
    match reviewed.verdict {
        Verdict::Fastest => {
            let told = say!(full_stop, words = tell(played, Telling::Played(who)));
            sentences([told, say!(review_fastest).to_owned()])
        }
        Verdict::Slower => say!(review_slower, who, moves, better),
        Verdict::Blunder => {
            sentences([tell(played, Telling::Blunder(who)), say!(review_this_wins, better)])
        }
        Verdict::Longest => sentences([lost(), say!(review_longest).to_owned()]),
        Verdict::Shorter => sentences([lost(), say!(review_shorter, moves, better)]),
    }
}

fn plain_move(reviewed: &ReviewedMove, played: PileMove, best: PileMove) -> String {
    let (who, PileMove { before, after, .. }) = (reviewed.by, played);
    let moves = turns_apart(&reviewed.what, reviewed.best());
    match reviewed.verdict {
        Verdict::Fastest if after.total() == 0 => say!(review_last_coin, who),
        Verdict::Fastest => sentences([say!(review_found_fastest, who), why_it_wins(best)]),
        Verdict::Slower => sentences([
            say!(review_slower_pair, who, after, best = best.after, moves),
            why_it_wins(best),
        ]),
        Verdict::Blunder => {
            let (gap, is_misused) =
                (before.gap(), Habit::behind(played) == Some(Habit::GapMisused));
            sentences([
                Some(say!(held_the_win, who, position = before)),
                is_misused.then(|| say!(gap_out_of_reach, gap, pair = Pair::with_gap(gap))),
                Some(why_it_wins(best)),
                Some(blunder_allows(played, who)),
            ])
        }
        Verdict::Longest => say!(review_longest_pair, before, after),
        Verdict::Shorter => say!(review_shorter_pair, before, best = best.after, moves),
    }
}
