//! The plain game's Grundy values, a strip of rows at a time.

mod tile;

use std::{array, mem};

use tile::{Bundle, SIDE, Solver, Tile};

/// Only the tiles from the main diagonal rightward are solved. The rest are their mirror images.
pub(crate) struct PlainGrundy {
    side: usize,
    solver: Solver,
    /// By symmetry a row goes on from where the column of the same number ends.
    columns: Vec<Bundle>,
    /// From the 64 diagonals below the main one, upward.
    diagonals: Vec<Bundle>,
    /// For each strip, its tiles left of the main diagonal, as far as they are known.
    mirrored: Vec<Vec<Box<Tile>>>,
    next_strip: usize,
    strip: std::vec::IntoIter<Vec<u16>>,
}

impl PlainGrundy {
    pub(crate) fn new(side: usize) -> Self {
        let strips = side.div_ceil(SIDE);
        let bundles = |count| (0..count).map(|_| Bundle::default()).collect();
        Self {
            side,
            solver: Solver::new(),
            columns: bundles(strips),
            diagonals: bundles(strips + 1),
            mirrored: vec![Vec::new(); strips],
            next_strip: 0,
            strip: Vec::new().into_iter(),
        }
    }

    fn solve_strip(&mut self, strip: usize) -> Vec<Vec<u16>> {
        let height = SIDE.min(self.side - strip * SIDE);
        let mut rows: Vec<Vec<u16>> = (0..height).map(|_| Vec::with_capacity(self.side)).collect();
        let mut append = |tile: &Tile| {
            for (row, values) in rows.iter_mut().zip(tile) {
                row.extend_from_slice(&values[..SIDE.min(self.side - row.len())]);
            }
        };
        for tile in mem::take(&mut self.mirrored[strip]) {
            append(&tile);
        }
        let mut row_sets = self.columns[strip].clone();
        self.diagonals[0] = self.diagonals[1].mirrored();
        let mut tile = [[0; SIDE]; SIDE];
        for (offset, across) in (strip..self.columns.len()).enumerate() {
            let (below, above) = self.diagonals.split_at_mut(offset + 1);
            let columns = &mut self.columns[across];
            self.solver
                .solve([&mut row_sets, columns, &mut below[offset], &mut above[0]], &mut tile);
            append(&tile);
            if offset > 0 {
                let mirror = array::from_fn(|y| array::from_fn(|x| tile[x][y]));
                self.mirrored[across].push(Box::new(mirror));
            }
        }
        // No later strip crosses these.
        self.columns[strip] = Bundle::default();
        self.diagonals.pop();
        rows
    }
}

impl Iterator for PlainGrundy {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        if self.strip.len() == 0 && self.next_strip < self.columns.len() {
            self.strip = self.solve_strip(self.next_strip).into_iter();
            self.next_strip += 1;
        }
        self.strip.next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{PileRules, Piles};

    /// The least number that no option has, straight from the rules.
    fn by_definition(side: u32) -> Vec<Vec<u16>> {
        let mut table = vec![Vec::new(); side as usize];
        for piles in (0..side).flat_map(|left| (0..side).map(move |right| Piles::new(left, right)))
        {
            let mut seen = vec![false; 3 * side as usize];
            for option in PileRules::plain().options(piles) {
                seen[usize::from(table[option.left as usize][option.right as usize])] = true;
            }
            table[piles.left as usize].push(seen.iter().position(|&it| !it).unwrap() as u16);
        }
        table
    }

    #[test]
    fn agrees_with_the_definition_wherever_the_tiles_end() {
        let whole = by_definition(200);
        for side in [1, 2, 63, 64, 65, 128, 200] {
            let corner: Vec<_> = whole[..side].iter().map(|row| row[..side].to_vec()).collect();
            assert_eq!(PlainGrundy::new(side).collect::<Vec<_>>(), corner, "{side}");
        }
    }

    #[test]
    fn gives_the_known_values() {
        let table: Vec<_> = PlainGrundy::new(1024).collect();
        // From OEIS A004481, and row 10 from CGSuite's tests.
        assert_eq!(table[3][..6], [3, 4, 5, 6, 2, 0]);
        let row = [10, 11, 9, 8, 13, 12, 0, 15, 16, 17, 14, 18, 7, 6, 2, 3, 1, 4, 5, 23, 28];
        assert_eq!(table[10][..21], row);
        assert_eq!((table[1000][1000], table[1023][1023]), (1499, 1546));
        assert_eq!(table.iter().flatten().map(|&value| u64::from(value)).sum::<u64>(), 669_469_906);
    }
}
