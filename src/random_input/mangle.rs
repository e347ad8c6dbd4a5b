//! Text for a parser to choke on.

use proptest::prelude::*;
use proptest::sample::{Index, select};

const SLIPS: [&str; 28] = [
    "0",
    "1",
    "9",
    "-",
    "+",
    "x",
    ",",
    ";",
    ".",
    "/",
    ":",
    " ",
    "\t",
    "\"",
    "(",
    "#",
    "&",
    "%",
    "e",
    "L",
    "X",
    "é",
    "İ",
    "９",
    "\u{0}",
    "\u{feff}",
    "4294967296",
    "99999999999999999999",
];

/// Mostly one of the samples after a few slips, and now and then any text at all.
pub fn mangled(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4_usize, select(&SLIPS[..]), 0..4_u8);
    let edited =
        (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
            let mut text: Vec<char> = sample.chars().collect();
            for (place, length, slip, kind) in edits {
                let start = place.index(text.len() + 1);
                let span = start..text.len().min(start + length);
                let instead = match kind {
                    0 => Vec::new(),
                    1 => text[span.clone()].repeat(3),
                    _ => slip.chars().collect(),
                };
                text.splice(span, instead);
            }
            text.into_iter().collect()
        });
    prop_oneof![7 => edited, 1 => "\\PC{0,60}"]
}
