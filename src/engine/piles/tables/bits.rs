//! Bit sets in slices of words.

#[inline(always)]
pub(super) fn set(words: &mut [u64], place: usize) {
    words[place / 64] |= 1 << (place % 64);
}

/// The 64 bits from this place on. The set must have a word to spare.
#[inline(always)]
pub(super) fn word_from(words: &[u64], place: usize) -> u64 {
    let both = u128::from(words[place / 64 + 1]) << 64 | u128::from(words[place / 64]);
    (both >> (place % 64)) as u64
}

/// The places that are set, from the least.
pub(super) fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let rest = |&word: &u64| Some(word & (word - 1)).filter(|&it| it != 0);
        let words = std::iter::successors(Some(word).filter(|&it| it != 0), rest);
        words.map(move |word| 64 * index + word.trailing_zeros() as usize)
    })
}
