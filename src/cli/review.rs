//! `hoard-cli review`.

use std::io::{self, Write};

use super::args::{self, ReviewFormat};
use super::failure::Done;
use crate::coach::{Review, ReviewedMove};
use crate::engine::Position;
use crate::game::{Invitation, Move, Seats, Sitting, notation};

pub(super) fn run(args::Review { code, format }: args::Review) -> Done {
    let Invitation { game, seats } = Invitation::read(&code.join(" "))?;
    let sitting = Sitting::new(game, seats.unwrap_or(Seats::PLAYER_ONE_FIRST), false);
    let review = Review::of(&sitting);
    let mut out = io::stdout().lock();
    if format == ReviewFormat::Text {
        writeln!(out, "{}", review.explain(0))?;
    }
    for (&reviewed, number) in review.moves().iter().zip(1_usize..) {
        let ReviewedMove { what: Move { before, take, after }, verdict, .. } = reviewed;
        let best = reviewed.better().map_or(after, |better| better.after);
        let [before, after, best] = [before, after, best].map(Position::from);
        let (take, verdict, player) = (notation(take), verdict.name(), 2 - number % 2);
        match format {
            ReviewFormat::Text => {
                writeln!(out, "{number}. {take} to {after}: {verdict}. {}", reviewed.explain())
            }
            ReviewFormat::Json => writeln!(
                out,
                r#"{{"move":{number},"player":{player},"take":"{take}","from":"{before}","to":"{after}","verdict":"{verdict}","best":"{best}"}}"#
            ),
        }?;
    }
    Ok(())
}
