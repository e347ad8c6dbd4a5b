//! How to win, from the closed form and without the app's engine.

pub type Piles = (u32, u32);

#[derive(Clone, Copy, Debug)]
pub struct Move {
    /// `l`, `r` or `b`.
    pub source: char,
    pub coins: u32,
    pub leaves: Piles,
}

impl Move {
    /// The accessible name of the coin, plate or button that plays it.
    pub fn name(self) -> String {
        let from = match self.source {
            'l' => "the left pile",
            'r' => "the right pile",
            _ => "both piles",
        };
        format!("Take {} from {from}, leaving {} and {}", self.coins, self.leaves.0, self.leaves.1)
    }
}

pub fn moves((x, y): Piles) -> impl Iterator<Item = Move> {
    let left = (1..=x).map(move |n| Move { source: 'l', coins: n, leaves: (x - n, y) });
    let right = (1..=y).map(move |n| Move { source: 'r', coins: n, leaves: (x, y - n) });
    let both = (1..=x.min(y)).map(move |n| Move { source: 'b', coins: n, leaves: (x - n, y - n) });
    left.chain(right).chain(both)
}

pub fn is_losing((x, y): Piles) -> bool {
    let gap = x.abs_diff(y);
    x.min(y) == (gap + (5 * gap * gap).isqrt()) / 2
}

pub fn leaving(piles: Piles, leaves: Piles) -> Move {
    moves(piles).find(|m| m.leaves == leaves).unwrap()
}

/// The move to the lowest losing pair, which is the fastest win.
pub fn fastest_win(piles: Piles) -> Move {
    moves(piles).filter(|m| is_losing(m.leaves)).min_by_key(|m| m.leaves.0 + m.leaves.1).unwrap()
}
