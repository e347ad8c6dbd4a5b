//! Making a sentence of a clause.

use crate::engine::catalogue::CATALOGUE;

/// A clause, with its capital and its full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let mut sentence = format!("{clause}.");
    // A rule set's name keeps its spelling.
    if !CATALOGUE.iter().any(|it| clause.split(' ').next() == Some(it.name)) {
        sentence.get_mut(..1).map(str::make_ascii_uppercase);
    }
    sentence
}
