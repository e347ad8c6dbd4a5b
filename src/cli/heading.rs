//! Telling a batch's title or header from a position with a slip in it.

use crate::engine::numeral::{fields, parts_cells};

/// So that a file of some other kind is not skipped whole.
pub(super) const MOST_HEADINGS: u32 = 10;

/// A heading is words, or a rule under them. `Table 1` is one; `9 l4` and `x,14` are not.
pub(super) fn is_heading(line: &str) -> bool {
    let is_numeric = |field: &str| {
        field.contains(|c: char| c.is_ascii_digit())
            && field.starts_with(|c: char| c.is_ascii_digit() || "+-−–.".contains(c))
    };
    let is_words = |cell: &str| {
        let numeric: Vec<bool> = fields(cell).map(is_numeric).collect();
        !matches!(numeric[..], [true] | [true, _] | [true, true, ..])
    };
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    // A title in a spreadsheet's first cell may have a comma before a year.
    let mut cells = line.split(parts_cells).filter(|cell| fields(cell).next().is_some()).peekable();
    let opens_with_a_phrase =
        cells.peek().is_some_and(|cell| fields(cell).count() > 1 && !fields(cell).any(is_numeric));
    !has_digits
        || line.contains(char::is_alphabetic) && (opens_with_a_phrase || cells.all(is_words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_a_heading_and_a_spoilt_position_is_not() {
        for line in [
            "x,y",
            "\"pile 1\";\"pile 2\"",
            "pile1\tpile2",
            "Table 1,,",
            "100 random positions",
            "Wythoff positions, 2026",
            "# saved 2026-12-25",
            "sep=;",
            "-----",
        ] {
            assert!(is_heading(line), "{line}");
        }
        for line in [
            "9 l4",
            "x,14",
            "about 9,14",
            "9,abc",
            "1.6E+17,3",
            "-3 5",
            "1 2 3",
            "7",
            "9 14 note",
            "?9 ?4",
        ] {
            assert!(!is_heading(line), "{line}");
        }
    }
}
