//! A row of stacks of coins. A take from several of them is written the same way.

use crate::engine::Error;
use crate::engine::boards::row::read_row;
use crate::engine::error::Cause;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stacks {
    count: u8,
    coins: [u8; Self::MOST],
}

impl Stacks {
    pub(crate) const MOST: usize = 6;
    pub(crate) const TALLEST: u8 = 99;

    pub(super) fn read(
        text: &str,
        name: &'static str,
        [fewest, most]: [usize; 2],
    ) -> Result<Self, Error> {
        let row = read_row(text)?;
        if !(fewest..=most).contains(&row.len()) {
            return Err(Error(Cause::StackCount { name, fewest, most, found: row.len() }));
        }
        let small = row.iter().map(|it| it.to_u64().filter(|&it| it <= Self::TALLEST.into()));
        let stacks = small.map(|coins| Some(coins? as u8)).collect::<Option<Self>>();
        stacks.ok_or(Error(Cause::StackTooTall(name, Self::TALLEST)))
    }

    pub(crate) fn coins(&self) -> &[u8] {
        &self.coins[..self.count.into()]
    }

    pub(crate) fn len(self) -> usize {
        self.count.into()
    }

    pub(crate) fn total(self) -> u32 {
        self.coins().iter().copied().map(u32::from).sum()
    }

    /// As many stacks, each given by its place.
    pub(crate) fn map(self, coins: impl FnMut(usize) -> u8) -> Self {
        (0..self.len()).map(coins).collect()
    }

    /// Past the row's end there are no coins.
    pub(crate) fn get(self, place: usize) -> u8 {
        self.coins().get(place).copied().unwrap_or(0)
    }

    pub(crate) fn less(self, taken: Self) -> Self {
        self.map(|place| self.get(place).saturating_sub(taken.get(place)))
    }

    /// The first stack that has fewer coins than this would take from it.
    pub(super) fn falls_short(self, taken: Self) -> Option<usize> {
        (0..self.len()).find(|&place| taken.get(place) > self.get(place))
    }

    /// Every take that the stacks have the coins for, under any rules.
    pub(super) fn every_take(self) -> impl Iterator<Item = Self> {
        let next = move |taken: &Self| {
            let raised = (0..self.len()).rfind(|&place| taken.get(place) < self.get(place))?;
            let coins = |place| {
                if place > raised { 0 } else { taken.get(place) + u8::from(place == raised) }
            };
            Some(self.map(coins))
        };
        std::iter::successors(Some(self.map(|_| 0)), next).skip(1)
    }

    /// Where each stack ends up once the empty ones go, and the coins then under it. One empty
    /// stack between two others merges them.
    pub(crate) fn landings(self) -> [Option<(usize, u8)>; Self::MOST] {
        let mut landings = [None; Self::MOST];
        let mut last: Option<(usize, usize, u8)> = None;
        for place in (0..self.len()).filter(|&place| self.get(place) > 0) {
            let (onto, under) = match last {
                Some((before, onto, height)) if place == before + 2 => (onto, height),
                Some((_, onto, _)) => (onto + 1, 0),
                None => (0, 0),
            };
            (landings[place], last) =
                (Some((onto, under)), Some((place, onto, under + self.get(place))));
        }
        landings
    }

    pub(super) fn closed_up(self) -> Self {
        let mut closed = Self::default();
        for ((onto, under), coins) in
            self.landings().into_iter().zip(self.coins).filter_map(|(it, coins)| Some((it?, coins)))
        {
            (closed.count, closed.coins[onto]) = (onto as u8 + 1, under + coins);
        }
        closed
    }

    /// With no stack, it is 0.
    pub(crate) fn joined(self, between: &str) -> String {
        let numbers = (0..self.len().max(1)).map(|place| self.get(place).to_string());
        numbers.collect::<Vec<_>>().join(between)
    }
}

/// Any past [`Stacks::MOST`] are left out.
impl FromIterator<u8> for Stacks {
    fn from_iter<I: IntoIterator<Item = u8>>(coins: I) -> Self {
        let mut stacks = Self::default();
        for (stack, coins) in stacks.coins.iter_mut().zip(coins) {
            (*stack, stacks.count) = (coins, stacks.count + 1);
        }
        stacks
    }
}
