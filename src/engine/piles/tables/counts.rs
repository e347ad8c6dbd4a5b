//! The blocking game's automaton: how many of each cell's options are losing, in constant time.

pub(crate) struct Counts {
    /// A cell is losing if its count is no more than this.
    forbidden: u16,
    columns: Vec<u16>,
    diagonals: Vec<u16>,
    rows_left: usize,
}

impl Counts {
    pub(crate) fn new(forbidden: u32, side: u32) -> Self {
        let (forbidden, side) = (forbidden as u16, side as usize);
        Self { forbidden, columns: vec![0; side], diagonals: vec![0; 2 * side], rows_left: side }
    }
}

impl Iterator for Counts {
    type Item = Vec<u16>;

    fn next(&mut self) -> Option<Vec<u16>> {
        self.rows_left = self.rows_left.checked_sub(1)?;
        let (mut row, forbidden) = (0, self.forbidden);
        let lines = self.columns.iter_mut().zip(&mut self.diagonals[self.rows_left..]);
        let count = |(column, diagonal): (&mut u16, &mut u16)| {
            let count = row + *column + *diagonal;
            let lost = u16::from(count <= forbidden);
            (row, *column, *diagonal) = (row + lost, *column + lost, *diagonal + lost);
            count
        };
        Some(lines.map(count).collect())
    }
}
