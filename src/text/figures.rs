//! The words on a figure.

use super::common::sentences;
use super::messages::say;
use crate::engine::{RuleSet, shortened};
use crate::export::{Figure, FigureWords, Shading};

/// In characters. Any typed rule is shorter, but a long list of painted cells is not.
const LONGEST_NAME: usize = 1100;

/// The figure must have all its rows.
pub(crate) fn figure_words(figure: &Figure, rules: &RuleSet) -> FigureWords {
    let rules = shortened(&rules.to_string(), LONGEST_NAME);
    let (title, scale) = match figure.shading() {
        None => (say!(figure_of_outcomes, rules), ""),
        Some(Shading::Remoteness) => (say!(figure_of_remoteness, rules), say!(figure_remoteness)),
        Some(Shading::Grundy) => (say!(figure_of_grundy, rules), say!(figure_grundy)),
        Some(Shading::WinningMoves(_)) => (say!(figure_of_counts, rules), say!(figure_count)),
    };
    let [mark, shade] = [figure.cells_a_mark(), figure.cells_a_shade()];
    FigureWords {
        title,
        across: say!(figure_across),
        up: say!(figure_up),
        lost: say!(figure_lost),
        painted_lost: say!(figure_painted_lost),
        painted_won: say!(figure_painted_won),
        scale,
        note: sentences([
            (mark > 1).then(|| say!(figure_mark_blocks, side = mark)),
            (shade > 1).then(|| say!(figure_shade_blocks, side = shade)),
        ]),
    }
}
