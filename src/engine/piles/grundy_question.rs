//! Asking a game of two piles for the Grundy value of one position.

use super::{Grundy, PileGame, Position, Quantity};
use crate::engine::Error;
use crate::engine::error::Cause;

impl PileGame {
    /// Does a few milliseconds' work toward the value, with tables of at most `longest` a side.
    pub(crate) fn seek_grundy(&self, position: &Position, longest: u32) -> Result<Grundy, Error> {
        self.layer(Quantity::Grundy)?;
        let after_pass = position.passed.then(|| self.rules.after_pass());
        let after_pass = after_pass.map(|it| it.ok_or(Error(Cause::NoPass))).transpose()?;
        self.grundy.seek(self.name, after_pass.as_ref().unwrap_or(&self.rules), position, longest)
    }
}
