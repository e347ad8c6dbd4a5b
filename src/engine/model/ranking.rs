//! Which moves are best. The machine, the coach and the solver's answers all ask here.

use crate::engine::sorted_by;

use super::{Outcome, Value};

/// Moves with what each is worth to its player: fast wins, slow wins, long defences and short
/// ones. Equals stay in the order that they came in.
pub(crate) struct Ranking<M>(Vec<(M, Value)>);

impl<M> Ranking<M> {
    pub(crate) fn new(moves: impl IntoIterator<Item = M>, worth: impl Fn(&M) -> Value) -> Self {
        let with_worth = |it| {
            let worth = worth(&it);
            (it, worth)
        };
        let mut ranked: Vec<_> = moves.into_iter().map(with_worth).collect();
        ranked = sorted_by(ranked, |(_, worth)| (!worth.preference()).into());
        Self(ranked)
    }

    pub(crate) fn all(&self) -> &[(M, Value)] {
        &self.0
    }

    pub(crate) fn wins(&self) -> &[(M, Value)] {
        &self.0[..self.0.partition_point(|(_, worth)| worth.outcome == Outcome::Win)]
    }

    /// The fastest wins if there is a win, and otherwise the longest defences.
    pub(crate) fn best(&self) -> &[(M, Value)] {
        self.0.chunk_by(|a, b| a.1 == b.1).next().unwrap_or_default()
    }
}
