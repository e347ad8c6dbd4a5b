//! Advice that is true under any rules, since it only reports what the engine found.

use super::Verdict;
use super::hint::HintStep;
use super::verdict::turns_apart;
use crate::engine::{Moment, Outcome, Source, Step, Take, listed};
use crate::game::{Side, count, deed};

/// "Take 3 from the left pile, leaving 6 and 14."
pub(super) fn order(Step { take, before, after }: Step) -> String {
    let verb = take.verb();
    if after == before {
        format!("{verb} {take}.")
    } else {
        format!("{verb} {take}, leaving {after}.")
    }
}

/// Where the moves that would win lead.
fn threats(moment: Moment) -> Vec<String> {
    let wins = moment.moves().into_iter().filter(|&it| moment.worth(it).outcome == Outcome::Win);
    wins.map(|it| it.after.to_string()).collect()
}

pub(super) fn hint(moment: Moment, win: Step, step: HintStep) -> String {
    const MOST_NAMED: usize = 3;
    match (step, win.take) {
        (HintStep::Move, Take::Forbid(_)) => order(win) + " Press Done.",
        (HintStep::Move, _) => order(win),
        (_, Take::Forbid(_)) => match (step, threats(moment)) {
            (_, threats) if threats.is_empty() => {
                "No move of theirs wins, so forbid those that hold out longest.".to_owned()
            }
            (HintStep::Pair, threats) if threats.len() <= MOST_NAMED => {
                format!("They must not reach {}.", threats.join(", or "))
            }
            (_, threats) => {
                format!("Forbid what would win for them: {}.", count(threats.len(), "move"))
            }
        },
        (HintStep::Pair, Take::Pass) => {
            format!("With the pass gone, {} is a losing pair.", win.after)
        }
        (HintStep::Pair, Take::Cross(crossing, _)) => format!("Look at crossing {}.", crossing + 1),
        (HintStep::Pair, _) => format!("Aim for {}.", win.after),
        (HintStep::Idea, Take::Several(taken)) => {
            let touched = taken.coins().iter().zip(1..).filter(|&(&coins, _)| coins > 0);
            match touched.map(|(_, place)| format!("pile {place}")).collect::<Vec<_>>() {
                all if all.len() == taken.len() => "Take from every pile.".to_owned(),
                some => format!("Take only from {}.", listed(some)),
            }
        }
        (HintStep::Idea, Take::Rewrite(_) | Take::Seam(..)) => {
            format!("Look for a {}.", win.take.verb().to_lowercase())
        }
        (HintStep::Idea, Take::Cross(crossing, _)) => {
            let mut regions = win.before.shadow().summands().into_iter().flatten();
            match regions.find(|it| it.contains(&crossing)).filter(|it| it.len() > 1) {
                Some(region) => format!(
                    "Look at the twist of crossings {} to {}.",
                    region.start + 1,
                    region.end
                ),
                None => "Look for a crossing that is a twist by itself.".to_owned(),
            }
        }
        (HintStep::Idea, Take::Pass) => "The fastest win takes no coin.".to_owned(),
        (HintStep::Idea, Take::Split(_)) => "Look for a split.".to_owned(),
        (HintStep::Idea, Take::Uneven(_)) => "Look for an unequal take from both piles.".to_owned(),
        (HintStep::Idea, Take::From(Source::Both, _)) => {
            "Look for the same take from both piles.".to_owned()
        }
        (HintStep::Idea, Take::From(Source::One(pile), _)) => {
            format!("Leave the {} alone.", pile.other())
        }
    }
}

/// Why the player who acts next cannot win.
pub(super) fn why_lost(moment: Moment) -> String {
    let spot = moment.spot;
    match (moment.blocks_due(), moment.forbidden) {
        (Some(most), _) => format!(
            "From {spot}, {} win, and only {most} can be forbidden.",
            count(threats(moment).len(), "move")
        ),
        (None, Some(_)) => format!("From {spot}, every move that is not forbidden loses."),
        (None, None) if moment.rules.board().is_some() => {
            format!("From {spot}, every move loses.")
        }
        (None, None) => format!("{spot} is a losing pair: every move loses."),
    }
}

/// `best` is the move itself, if none was better.
pub(super) fn explain(moment: Moment, by: Side, played: Step, best: Step) -> String {
    let (name, did, better) = (by.name(), deed(played), order(best));
    let apart = turns_apart(moment, played, best);
    let lost = || match moment.rules.is_plain() {
        true => format!("With the pass gone, {}", why_lost(moment)),
        false => why_lost(moment),
    };
    match Verdict::within(moment, played) {
        Verdict::Fastest => format!("{name} {did}. Nothing wins sooner."),
        Verdict::Slower => format!("{name} kept the win, but this wins {apart} sooner: {better}"),
        Verdict::Blunder => format!(
            "{name} held the win, but {did}, which lets {} win. This wins: {better}",
            by.opponent().lower_name()
        ),
        Verdict::Longest => format!("{} Nothing holds out longer than this.", lost()),
        Verdict::Shorter => {
            format!("{} This holds out {apart} longer: {better}", lost())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Review;
    use crate::coach::hint::Hint;
    use crate::engine::Piles;
    use crate::engine::variants::of_two_piles;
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
        for rules in of_two_piles().skip(1).map(|variant| variant.usual()) {
            for game in Piles::up_to(7).filter_map(|start| GameRecord::under(&rules, start).ok()) {
                let (situation, hint) = (game.moment(), Hint::for_game(&game));
                assert!(hint.win.is_none_or(|it| situation.worth(it).outcome == Outcome::Win));
                let steps = [HintStep::Idea, HintStep::Pair, HintStep::Move];
                let mut said = steps.map(|step| hint.words(step)).to_vec();
                for first in situation.moves() {
                    let mut game = game.clone();
                    let forbids = situation.blocks_due().is_some();
                    let block = Take::Forbid([first.take].into_iter().collect());
                    game.play(if forbids { block } else { first.take }).unwrap();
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
                    let is_true = |it| meant.value(it).outcome == Outcome::Loss;
                    assert!(
                        !is_plain && called_lost(&words).is_none_or(is_true),
                        "{rules}: {words}"
                    );
                }
            }
        }
    }
}
