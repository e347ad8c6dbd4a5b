//! Advice that is true under any rules, since it only reports what the engine found.

use super::verdict::{best_step, turns_apart};
use super::{Feedback, Verdict};
use crate::engine::{AnyStep, Piles};
use crate::game::Side;

/// `best` is the move itself, if none was better.
pub(super) fn explain(by: Side, played: &AnyStep, best: &AnyStep) -> String {
    let (name, did, better, apart) =
        (by.name(), played.deed(), best.order(), turns_apart(played, best));
    let lost = || match played.before() {
        before if before.in_plain_game().is_some() => {
            format!("With the pass gone, {}", before.why_lost())
        }
        before => before.why_lost(),
    };
    match Verdict::of(played) {
        Verdict::Fastest => format!("{name} {did}. Nothing wins sooner."),
        Verdict::Slower => format!("{name} kept the win, but this wins {apart} sooner: {better}."),
        Verdict::Blunder => format!(
            "{name} held the win, but {did}, which lets {} win. This wins: {better}.",
            by.opponent().lower_name()
        ),
        Verdict::Longest => format!("{} Nothing holds out longer than this.", lost()),
        Verdict::Shorter => format!("{} This holds out {apart} longer: {better}.", lost()),
    }
}

/// The shortest name for a move of coins on two piles is the pair that it leaves.
fn pair_left(step: &AnyStep) -> Option<Piles> {
    step.on_two_piles().filter(|it| it.after != it.before).map(|it| it.after)
}

/// Praise for any winning move, with the fastest if this was not it.
pub(super) fn praise(win: &AnyStep) -> String {
    let Some(best) = best_step(&win.before()).filter(|_| Verdict::of(win) == Verdict::Slower)
    else {
        return "That is the fastest win.".to_owned();
    };
    match pair_left(&best) {
        Some(pair) => format!("That wins, though {pair} wins {} sooner.", turns_apart(win, &best)),
        None => format!("That wins, though not the soonest: {}.", best.order()),
    }
}

/// For a second try at a position. A blunder is turned down without giving the answer away.
/// There is nothing to say where the position is lost.
pub(super) fn judge_retry(tried: &AnyStep, opponent: Side) -> Option<Feedback> {
    let opponent = opponent.lower_name();
    match Verdict::of(tried) {
        Verdict::Fastest | Verdict::Slower => Some(Feedback::right(praise(tried))),
        // The pair that the opponent would reach is often the answer itself.
        Verdict::Blunder => Some(Feedback::wrong(match pair_left(tried) {
            Some(pair) => format!("Leaving {pair} lets {opponent} win. Try another move."),
            None => format!("That lets {opponent} win. Try again."),
        })),
        Verdict::Longest | Verdict::Shorter => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::coach::hint::{Hint, HintStep};
    use crate::engine::catalogue::of_two_piles;
    use crate::engine::{AnyMove, Outcome, RuleSet, Take};
    use crate::game::{GameRecord, LiveGame, Seats};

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
                let (now, hint) = (game.position().two_piles().unwrap(), Hint::for_game(&game));
                assert!(hint.win.as_ref().is_none_or(|it| it.worth().outcome == Outcome::Win));
                let steps = [HintStep::Idea, HintStep::Pair, HintStep::Move];
                let mut said = steps.map(|step| hint.words(step)).to_vec();
                for first in now.at.takes(&now.game.rules) {
                    let (forbids, mut game) = (game.position().is_forbidding(), game.clone());
                    let block = Take::Forbid([first].into_iter().collect());
                    game.play(AnyMove::Piles(if forbids { block } else { first })).unwrap();
                    let review = Review::of(&LiveGame::new(game, Seats::PLAYER_ONE_FIRST, false));
                    assert_eq!(
                        (review.moves()[0].habit(), review.moves()[0].lesson()),
                        (None, None)
                    );
                    said.extend([review.explain(0), review.explain(1)]);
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
