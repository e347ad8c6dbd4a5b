//! Three piles in constant time a cell, where the moves fill a fixed set of planes.

use crate::engine::Value;

/// Two takes of at most a coin from each pile.
type Plane = [[u8; 3]; 2];

pub(crate) struct Cube {
    planes: &'static [Plane],
    side: usize,
    /// Preferences, for as many values of the first pile as are solved.
    preferences: Vec<u16>,
    /// For each plane and cell of the last slab: the best move onto that cell or one beyond it.
    /// A border of zeros lies below each pile's 0.
    beyond: Vec<Vec<u16>>,
}

impl Cube {
    pub(crate) fn new(planes: &'static [Plane], side: u8) -> Self {
        let side = usize::from(side);
        Self {
            planes,
            side,
            preferences: Vec::new(),
            beyond: vec![vec![0; (side + 1).pow(2)]; planes.len()],
        }
    }

    pub(crate) fn holds(&self, piles: [u8; 3]) -> bool {
        piles.into_iter().all(|pile| usize::from(pile) < self.side)
    }

    /// Once all is solved.
    pub(crate) fn value(&self, piles: [u8; 3]) -> Value {
        Value::with_preference(
            self.preferences
                [piles.into_iter().fold(0, |at, pile| at * self.side + usize::from(pile))],
        )
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    pub(crate) fn advance(&mut self) -> Option<u32> {
        const EFFORT: usize = 1 << 16;
        let (whole, goal) = (self.side.pow(3), self.preferences.len() + EFFORT);
        while self.preferences.len() < whole.min(goal) {
            self.solve_slab();
        }
        (self.preferences.len() < whole).then(|| (100 * self.preferences.len() / whole) as u32)
    }

    fn solve_slab(&mut self) {
        let (last, width) = (self.beyond.clone(), self.side + 1);
        for cell in (1..width).flat_map(|y| (1..width).map(move |z| y * width + z)) {
            let mut preference = 0;
            for ((plane, last), this) in self.planes.iter().zip(&last).zip(&mut self.beyond) {
                let onward = |&[i, j, k]: &[u8; 3]| {
                    (if i == 1 { last } else { &*this })
                        [cell - usize::from(j) * width - usize::from(k)]
                };
                let best = onward(&plane[0]).max(onward(&plane[1]));
                (this[cell], preference) = (best, preference.max(best));
            }
            for this in &mut self.beyond {
                this[cell] = this[cell].max(Value::preference_for_leaving(preference));
            }
            self.preferences.push(preference);
        }
    }
}
