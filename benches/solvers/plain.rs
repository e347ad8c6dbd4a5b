//! The baseline for Grundy tables: a bit set of values for each row, column and diagonal, and for
//! every cell a scan of their union from the first word.

/// The table's cells, as the little-endian bytes of an `npy` file.
pub fn grundy(side: usize) -> Vec<u8> {
    // No value is above the sum of its piles. An odd length spreads the sets over the cache.
    let words = (2 * side).div_ceil(64) | 1;
    let (mut columns, mut diagonals) = (vec![0_u64; side * words], vec![0_u64; 2 * side * words]);
    let mut cells = Vec::with_capacity(2 * side * side);
    for x in 0..side {
        let mut row = vec![0_u64; words];
        let diagonals = diagonals[(side - x) * words..].chunks_exact_mut(words);
        for (column, diagonal) in columns.chunks_exact_mut(words).zip(diagonals) {
            let seen = |word: usize| row[word] | column[word] | diagonal[word];
            let word = (0..words).find(|&word| seen(word) != u64::MAX).expect("a free value");
            let bit = seen(word).trailing_ones();
            for set in [&mut row[word], &mut column[word], &mut diagonal[word]] {
                *set |= 1 << bit;
            }
            cells.extend_from_slice(&(word as u16 * 64 + bit as u16).to_le_bytes());
        }
    }
    cells
}
