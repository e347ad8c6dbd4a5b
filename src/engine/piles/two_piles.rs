//! The coins in the two piles.

/// In a game that is played. Larger piles can still be solved.
pub(crate) const LARGEST_PILE: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pile {
    Left,
    Right,
}

impl Pile {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Piles {
    pub(crate) left: u32,
    pub(crate) right: u32,
}

impl Piles {
    pub(crate) const fn new(left: u32, right: u32) -> Self {
        Self { left, right }
    }

    /// Every position whose piles hold no more than this.
    pub(crate) fn up_to(largest: u32) -> impl Iterator<Item = Self> + Clone {
        (0..=largest).flat_map(move |left| (0..=largest).map(move |right| Self::new(left, right)))
    }

    /// Past the board's edge it wraps, and so lands far off any board.
    pub(crate) fn shifted(self, [left, right]: [i32; 2]) -> Self {
        Self::new(self.left.wrapping_add_signed(left), self.right.wrapping_add_signed(right))
    }

    pub(crate) fn get(self, pile: Pile) -> u32 {
        match pile {
            Pile::Left => self.left,
            Pile::Right => self.right,
        }
    }

    /// What a move to `after` takes from each pile, if neither grows.
    pub(crate) fn taken_to(self, after: Self) -> Option<Self> {
        Some(Self::new(self.left.checked_sub(after.left)?, self.right.checked_sub(after.right)?))
    }

    /// Its place in the order of all positions.
    pub(crate) fn place(self) -> u64 {
        u64::from(self.left) << 32 | u64::from(self.right)
    }

    pub(crate) fn smaller(self) -> u32 {
        self.left.min(self.right)
    }

    pub(crate) fn larger(self) -> u32 {
        self.left.max(self.right)
    }

    pub(crate) fn gap(self) -> u32 {
        self.left.abs_diff(self.right)
    }

    /// For a label: "9 · 14".
    pub(crate) fn figures(self) -> String {
        format!("{} · {}", self.left, self.right)
    }

    pub(crate) fn total(self) -> u32 {
        self.left + self.right
    }
}
