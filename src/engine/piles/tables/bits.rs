//! Bit sets in slices of words.

#[inline(always)]
pub(super) fn set(words: &mut [u64], place: usize) {
    words[place / 64] |= 1 << (place % 64);
}

/// The places that are set, from the least.
pub(super) fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rest = |&word: &u64| Some(word & (word - 1)).filter(|&it| it != 0);
        let words = std::iter::successors(Some(word).filter(|&it| it != 0), rest);
        words.map(move |word| 64 * index + word.trailing_zeros() as usize)
    })
}
