//! Depth-first solving of everything that a position leads to, in slices that can be resumed.

use super::LastTable;
use crate::engine::model::{Unsolved, Value};

/// The positions that one table holds.
pub(crate) trait Graph: Clone + PartialEq {
    type Node: Copy;

    /// How many places the table needs at first.
    fn room(&self) -> usize;
    /// About how many positions there are, for the progress.
    fn size(&self) -> usize;
    fn place(&mut self, node: Self::Node) -> usize;
    fn add_options(&self, node: Self::Node, options: &mut Vec<Self::Node>);
}

/// A table holds each preference with this bit flipped. Then 0 is no value that a game can have, and
/// a fresh table is memory that need not be touched.
const FLIP: u16 = 1 << 15;

pub(crate) struct Search<G: Graph> {
    graph: G,
    table: Vec<u16>,
    pub(in crate::engine) solved: usize,
    path: Vec<Visit>,
    /// Of each position on the path, those not yet counted.
    options: Vec<G::Node>,
}

struct Visit {
    place: usize,
    first_option: usize,
    best: u16,
}

impl<G: Graph> Search<G> {
    pub(crate) fn new(graph: G) -> Self {
        Self {
            table: vec![0; graph.room()],
            graph,
            solved: 0,
            path: Vec::new(),
            options: Vec::new(),
        }
    }

    /// Its preference, or else it begins a visit.
    fn meet(&mut self, node: G::Node) -> Option<u16> {
        let place = self.graph.place(node);
        if place >= self.table.len() {
            self.table.resize(place + 1, 0);
        } else if self.table[place] != 0 {
            return Some(self.table[place] ^ FLIP);
        }
        let first_option = self.options.len();
        self.graph.add_options(node, &mut self.options);
        // With no option, it is left at the preference of a lost game.
        self.path.push(Visit { place, first_option, best: 0 });
        None
    }

    /// The value, or after a slice of work, the percentage done.
    pub(crate) fn advance(&mut self, start: G::Node) -> Result<Value, Unsolved> {
        const EFFORT: u32 = 1 << 19;
        for _ in 0..EFFORT {
            let Some(&Visit { place, first_option, best }) = self.path.last() else {
                match self.meet(start) {
                    Some(preference) => return Ok(Value::with_preference(preference)),
                    None => continue,
                }
            };
            let (depth, count) = (self.path.len() - 1, self.options.len());
            if count == first_option {
                self.table[place] = best ^ FLIP;
                self.solved += 1;
                self.path.pop();
            } else if let Some(preference) = self.meet(self.options[count - 1]) {
                self.path[depth].best = best.max(Value::preference_for_leaving(preference));
                self.options.pop();
            }
        }
        Err((100 * self.solved as u64 / self.graph.size() as u64).min(99) as u32)
    }
}

impl<G: Graph> LastTable<Search<G>> {
    /// As [`Search::advance`].
    pub(crate) fn advance(&self, graph: G, start: G::Node) -> Result<Value, Unsolved> {
        self.with(|it| it.graph == graph, || Search::new(graph.clone()), |it| it.advance(start))
    }
}
