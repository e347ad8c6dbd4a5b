//! The losing pairs found so far, in four bytes each, sorted into square tiles of the board.

/// In cells.
pub(super) const TILE_SIDE: u64 = 1 << 14;

pub(super) struct Tile {
    /// Its least piles.
    pub(super) corner: [u64; 2],
    offsets: Vec<[u16; 2]>,
}

impl Tile {
    pub(super) fn pairs(&self) -> impl ExactSizeIterator<Item = [u64; 2]> {
        let [low, high] = self.corner;
        self.offsets.iter().map(move |&[x, y]| [low + u64::from(x), high + u64::from(y)])
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) tiles: Vec<Tile>,
    /// The tiles before this one are of smaller piles that have all been passed.
    first_open: usize,
}

impl Found {
    /// The pairs must come in the order of their smaller piles.
    pub(super) fn add(&mut self, pair: [u64; 2]) {
        let corner = pair.map(|pile| pile / TILE_SIDE * TILE_SIDE);
        let offset = pair.map(|pile| (pile % TILE_SIDE) as u16);
        let open = &mut self.tiles[self.first_open..];
        if let Some(tile) = open.iter_mut().rev().find(|tile| tile.corner == corner) {
            return tile.offsets.push(offset);
        }
        if open.first().is_some_and(|tile| tile.corner[0] != corner[0]) {
            // A copy leaves no spare room behind, and no hole too small to use again.
            open.iter_mut().for_each(|tile| tile.offsets = tile.offsets.clone());
            self.first_open = self.tiles.len();
        }
        self.tiles.push(Tile { corner, offsets: vec![offset] });
    }
}
