//! The words for chips and for tiles.

use super::{Telling, Words};
use crate::engine::boards::zeckendorf::{
    ChipGame, Chips, IllegalRewrite, Kind, Rewrite, TileGame, Tiles, runs,
};
use crate::engine::{Step, fibonacci};
use crate::text::common::{all_of, commas};
use crate::text::messages::{key, say};

impl From<Rewrite> for key::Rewrite {
    fn from(rewrite: Rewrite) -> Self {
        match rewrite.kind() {
            Some(Kind::Split) => Self::Split,
            Some(Kind::Swap) => Self::Swap,
            Some(Kind::Merge | Kind::AddOnes) | None => Self::Merge,
        }
    }
}

fn row(numbers: &[u32]) -> String {
    match numbers.len() {
        ones @ 3.. if numbers.iter().all(|&it| it == 1) => say!(row_of_ones, ones),
        _ => commas(runs(numbers, |number, times| say!(row_run, number, times))),
    }
}

fn short_row(numbers: &[u32]) -> Option<String> {
    (numbers.len() <= 4).then(|| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join("·"))
}

fn made(rewrite: Rewrite) -> String {
    all_of(rewrite.results().map(|it| fibonacci(it).to_string()))
}

/// For a picture that shows where it is made.
pub(crate) fn rewrite_order(rewrite: Rewrite) -> String {
    let [a, b] = rewrite.0.map(fibonacci);
    say!(chips_short_order, rewrite, a, b, made = made(rewrite))
}

fn caution(numbers: &[u32]) -> Option<String> {
    let [ones] = *numbers else { return None };
    Some(say!(one_number, ones))
}

fn illegal(why: IllegalRewrite) -> String {
    let number = |Rewrite(places): Rewrite, which: usize| fibonacci(places[which]);
    match why {
        IllegalRewrite::NotNeighbours(it) => {
            say!(chips_not_neighbours, a = number(it, 0), b = number(it, 1))
        }
        IllegalRewrite::NoChipOfEach(it) => {
            say!(chips_not_one_of_each, a = number(it, 0), b = number(it, 1))
        }
        IllegalRewrite::NoTwoChips(it) => say!(chips_not_two, a = number(it, 0)),
        IllegalRewrite::NoSuchSeam(seams) => say!(tiles_no_such_seam, seams),
        IllegalRewrite::TooFarApart(it) => {
            say!(tiles_too_far_apart, a = number(it, 0), b = number(it, 1))
        }
    }
}

impl Words for ChipGame {
    fn position(at: Chips) -> String {
        row(&at.values())
    }

    fn label(at: Chips) -> String {
        short_row(&at.values()).unwrap_or_else(|| say!(chips_label, count = at.values().len()))
    }

    fn tally(at: Chips) -> (&'static str, u32) {
        (say!(chips_tally), at.count())
    }

    fn tell(step: &Step<Self>, telling: Telling) -> String {
        let (rewrite, after) = (step.action, Self::position(step.after));
        let ([a, b], made) = (rewrite.0.map(fibonacci), made(rewrite));
        match telling {
            Telling::Order => say!(chips_order, rewrite, a, b, made, after),
            Telling::ShortOrder => say!(chips_short_order, rewrite, a, b, made),
            Telling::Brief => say!(rewrite_brief, rewrite, a, b),
            Telling::Played(who) => say!(chips_played, who, rewrite, a, b, made, after),
            Telling::Blunder(who) => {
                say!(chips_blunder, who, opponent = who.opponent(), rewrite, a, b, made, after)
            }
            Telling::Last(who) => say!(chips_last, who, rewrite, a, b, made, after),
        }
    }

    fn why_illegal(why: &IllegalRewrite) -> String {
        illegal(*why)
    }

    fn how_to_write(&self, _: Chips) -> String {
        say!(chips_notation).to_owned()
    }

    fn first_hint(win: &Step<Self>) -> String {
        say!(rewrite_hint, rewrite = win.action)
    }

    fn caution(at: Chips) -> Option<String> {
        caution(&at.values())
    }
}

impl Words for TileGame {
    fn position(at: Tiles) -> String {
        row(&at.values())
    }

    fn label(at: Tiles) -> String {
        short_row(&at.values()).unwrap_or_else(|| say!(tiles_label, count = at.values().len()))
    }

    fn tally(at: Tiles) -> (&'static str, u32) {
        (say!(tiles_tally), at.places().len() as u32)
    }

    fn tell(step: &Step<Self>, telling: Telling) -> String {
        let (rewrite, after) = (step.action.rewrite, Self::position(step.after));
        let ([a, b], made) = (rewrite.0.map(fibonacci), made(rewrite));
        let seam = step.action.index + 1;
        match telling {
            Telling::Order => say!(tiles_order, rewrite, a, b, made, seam, after),
            Telling::ShortOrder => say!(tiles_short_order, rewrite, a, b, made, seam),
            Telling::Brief => say!(rewrite_brief, rewrite, a, b),
            Telling::Played(who) => say!(tiles_played, who, rewrite, a, b, made, seam, after),
            Telling::Blunder(who) => say!(
                tiles_blunder,
                who,
                opponent = who.opponent(),
                rewrite,
                a,
                b,
                made,
                seam,
                after
            ),
            Telling::Last(who) => say!(tiles_last, who, rewrite, a, b, made, seam, after),
        }
    }

    fn why_illegal(why: &IllegalRewrite) -> String {
        illegal(*why)
    }

    fn how_to_write(&self, _: Tiles) -> String {
        say!(tiles_notation).to_owned()
    }

    fn first_hint(win: &Step<Self>) -> String {
        say!(rewrite_hint, rewrite = win.action.rewrite)
    }

    fn caution(at: Tiles) -> Option<String> {
        caution(&at.values())
    }
}
