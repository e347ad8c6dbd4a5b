//! A growing set of numbers that passes over a long run of its members in a few steps.

#[derive(Clone, Default)]
pub(super) struct BitSet {
    words: Vec<u64>,
    /// The places of the words that are full, once one is.
    full: Option<Box<BitSet>>,
}

impl BitSet {
    pub(super) fn insert(&mut self, number: usize) {
        let place = number / 64;
        if place >= self.words.len() {
            self.words.resize(place + 1, 0);
        }
        self.words[place] |= 1 << (number % 64);
        if self.words[place] == u64::MAX {
            self.full.get_or_insert_default().insert(place);
        }
    }

    /// The least number from this one up that is not in the set.
    pub(super) fn next_absent(&self, from: usize) -> usize {
        let absent = |place: usize| !self.words.get(place).copied().unwrap_or(0);
        let near = absent(from / 64) >> (from % 64);
        if near != 0 {
            return from + near.trailing_zeros() as usize;
        }
        let next = from / 64 + 1;
        let place = self.full.as_ref().map_or(next, |full| full.next_absent(next));
        64 * place + absent(place).trailing_zeros() as usize
    }
}
