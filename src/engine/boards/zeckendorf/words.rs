//! The words for chips and for tiles.

use super::rewrite::write_row;
use super::{ChipGame, Chips, Rewrite, Seam, TileGame, Tiles};
use crate::engine::fibonacci;
use crate::engine::model::{Step, Wording};

fn say(row: &[u32]) -> String {
    match row.len() {
        ones @ 3.. if row.iter().all(|&it| it == 1) => format!("{ones} ones"),
        _ => write_row(row, ", ", |number, times| format!("{number} (×{times})")),
    }
}

fn label(row: &[u32], noun: &str) -> String {
    match row.len() {
        1..=4 => row.iter().map(u32::to_string).collect::<Vec<_>>().join("·"),
        count => format!("{count} {noun}"),
    }
}

fn brief(rewrite: Rewrite) -> String {
    let [a, b] = rewrite.0.map(fibonacci);
    format!("{} {a}, {b}", rewrite.verbs()[1])
}

fn first_hint(win: Rewrite) -> String {
    format!("Look for a {}.", win.verbs()[0].to_lowercase())
}

fn caution(row: &[u32]) -> Option<String> {
    let [lone] = row else { return None };
    Some(format!("that is one number; {lone} ones are written 1x{lone}"))
}

impl Wording for ChipGame {
    fn say(at: Chips) -> String {
        say(&at.values())
    }

    fn label(at: Chips) -> String {
        label(&at.values(), "chips")
    }

    fn tally(at: Chips) -> (&'static str, u32) {
        ("Chips", at.count())
    }

    fn verbs(rewrite: Rewrite) -> [&'static str; 2] {
        rewrite.verbs()
    }

    fn object(rewrite: Rewrite) -> String {
        rewrite.to_string()
    }

    fn brief(rewrite: Rewrite) -> String {
        brief(rewrite)
    }

    fn first_hint(win: &Step<Self>) -> String {
        first_hint(win.action)
    }

    fn caution(at: Chips) -> Option<String> {
        caution(&at.values())
    }
}

impl Wording for TileGame {
    fn say(at: Tiles) -> String {
        say(&at.values())
    }

    fn label(at: Tiles) -> String {
        label(&at.values(), "tiles")
    }

    fn tally(at: Tiles) -> (&'static str, u32) {
        ("Tiles", at.places().len() as u32)
    }

    fn verbs(seam: Seam) -> [&'static str; 2] {
        seam.rewrite.verbs()
    }

    fn object(seam: Seam) -> String {
        format!("{} at seam {}", seam.rewrite, seam.index + 1)
    }

    fn brief(seam: Seam) -> String {
        brief(seam.rewrite)
    }

    fn first_hint(win: &Step<Self>) -> String {
        first_hint(win.action.rewrite)
    }

    fn caution(at: Tiles) -> Option<String> {
        caution(&at.values())
    }
}
