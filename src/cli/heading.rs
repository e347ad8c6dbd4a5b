//! Telling a batch's title or header from a position with a slip in it, and reading a header.

use crate::engine::Cells;
use crate::engine::numeral::{fields, parts_cells};

/// So that a file of some other kind is not skipped whole.
pub(super) const MOST_HEADINGS: u32 = 10;

/// What spreadsheets and data frames write for a value that they lack.
const MISSING: [&str; 12] = [
    "nan", "na", "n/a", "#n/a", "null", "none", "nil", "inf", "-inf", "#value!", "#ref!", "#div/0!",
];
/// What they call the column that numbers the rows.
const INDEXES: [&str; 6] = ["", "#", "id", "index", "row", "unnamed: 0"];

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
    let words = line.split(|c: char| c.is_whitespace() || parts_cells(c) || c == '"');
    let mut words = words.filter(|it| !it.is_empty());
    if words.all(|it| MISSING.contains(&it.to_lowercase().as_str())) {
        return false;
    }
    !has_digits
        || line.contains(char::is_alphabetic) && (opens_with_a_phrase || cells.all(is_words))
}

/// As pandas heads an index and columns that have no names: `,0,1,2`.
pub(super) fn numbers_its_columns(line: &str) -> bool {
    let cells = Cells::of(line).texts;
    let numbers = (0..cells.len().max(3) - 1).map(|it| it.to_string());
    cells.into_iter().eq([String::new()].into_iter().chain(numbers))
}

/// Which cells of each row hold the position.
pub(super) struct Columns {
    /// The header's. Any other is inside a cell, as `;` is in the CSV that `solve` writes.
    separator: char,
    /// None for all but the first.
    places: Option<Vec<usize>>,
}

impl Columns {
    /// None where the header gives no reason to leave any out.
    pub(super) fn under(header: &str, is_two_piles: bool) -> Option<Self> {
        let Cells { separator, texts: names } =
            Cells::of(&header.trim_start_matches('\u{feff}').to_lowercase());
        let separator = separator?;
        let place = |wanted: &str| {
            names
                .iter()
                .position(|it| it.trim_end_matches("pile").trim_end_matches([' ', '_']) == wanted)
        };
        let pair = |[a, b]: [&str; 2]| Some(vec![place(a)?, place(b)?]).filter(|_| is_two_piles);
        let is_a_pile = |name: &str| {
            ["pile", "heap", "stack"].iter().any(|it| {
                name.strip_prefix(it)
                    .is_some_and(|rest| rest.trim_start_matches([' ', '_']).len() == 1)
            })
        };
        let piles: Vec<_> = (0..names.len()).filter(|&it| is_a_pile(&names[it])).collect();
        let named = (place("position").map(|it| vec![it]))
            .or_else(|| {
                [["left", "right"], ["lower", "upper"], ["x", "y"]].into_iter().find_map(pair)
            })
            .or((piles.len() > 1).then_some(piles));
        let has_index = names.iter().filter(|it| !it.is_empty()).count() > 1
            && INDEXES.contains(&names[0].as_str());
        match named {
            Some(named) if named.iter().copied().eq(0..names.len()) => None,
            Some(_) => Some(Self { separator, places: named }),
            None => has_index.then_some(Self { separator, places: None }),
        }
    }

    /// The row with only those cells. There is none for a row that is not in cells.
    pub(super) fn pick(&self, row: &str) -> Option<String> {
        let Cells { separator: Some(_), texts } = Cells::parted_by(row, self.separator) else {
            return None;
        };
        Some(match &self.places {
            None => texts[1..].join(";"),
            Some(places) => {
                let cell = |&place: &usize| texts.get(place).map_or("", String::as_str);
                places.iter().map(cell).collect::<Vec<_>>().join(";")
            }
        })
    }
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
            "NaN,NaN",
            "n/a; N/A",
            "NA NA",
        ] {
            assert!(!is_heading(line), "{line}");
        }
    }
}
