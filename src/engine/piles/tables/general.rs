//! The general solver, which the others are tested against. It goes by the larger pile, since a
//! split can raise the smaller.

use crate::engine::Value;
use crate::engine::piles::line::Line;
use crate::engine::piles::{PileRules, Piles};

pub(crate) struct GeneralSolver {
    rules: PileRules,
    cells: Cells,
    /// The larger pile of the next cells to solve.
    larger: u32,
    /// How many of those are solved.
    done: u32,
    /// The table of the game that a pass leads to.
    after_pass: Option<Vec<Vec<u16>>>,
    method: Method,
    lines: Vec<Line>,
}

/// By the left pile, then the right.
struct Cells {
    side: u32,
    values: Vec<u16>,
}

impl Cells {
    fn new(side: u32) -> Self {
        Self { side, values: vec![0; (side * side) as usize] }
    }

    fn index(&self, piles: Piles) -> usize {
        (piles.left * self.side + piles.right) as usize
    }

    /// The preference of the best move onto it.
    fn best_on(&self, line: Line) -> u16 {
        let better = |best: u16, it| best.max(Value::preference_for_leaving(it));
        if line.step != [0, -1] {
            return self.on(line).fold(0, better);
        }
        // As a slice, for vector instructions.
        let end = self.index(line.first) + 1;
        self.values[end - line.cells as usize..end].iter().copied().fold(0, better)
    }

    fn on(&self, line: Line) -> impl Iterator<Item = u16> {
        let (first, step) =
            (self.index(line.first), (line.step[0] * self.side as i32 + line.step[1]) as isize);
        (0..line.cells as isize)
            .map(move |steps| self.values[first.wrapping_add_signed(steps * step)])
    }
}

enum Method {
    /// For each of the queen's ways: the best move onto a cell or one beyond it.
    Best([Cells; 3]),
    /// The best move but so many, with room to sort them in. Where lines may cross, it also has
    /// the last cell that counted each cell as an option.
    BestBut(usize, Vec<u16>, Option<Vec<usize>>),
    Grundy(FirstSeen),
}

impl GeneralSolver {
    /// It gives preferences, or else Grundy values.
    pub(crate) fn new(
        rules: &PileRules,
        side: u32,
        grundy: bool,
        after_pass: Option<Vec<Vec<u16>>>,
    ) -> Self {
        let method = match rules.forbids {
            _ if grundy => Method::Grundy(FirstSeen::new(side)),
            Some(most) => {
                let counted =
                    (!rules.is_plain_but_for_turns()).then(|| vec![0; (side * side) as usize]);
                Method::BestBut(most as usize, Vec::new(), counted)
            }
            _ => Method::Best([(); 3].map(|()| Cells::new(side))),
        };
        Self {
            rules: rules.clone(),
            cells: Cells::new(side),
            larger: 0,
            done: 0,
            after_pass,
            method,
            lines: Vec::new(),
        }
    }

    /// Does a few milliseconds' work. Until that is the last, returns the percentage done.
    pub(crate) fn advance(&mut self) -> Option<u32> {
        const EFFORT: u32 = 1 << 20;
        let (side, mut effort) = (self.cells.side, 0_u32);
        while self.larger < side && effort < EFFORT {
            let (larger, other) = (self.larger, self.done / 2);
            let piles = if self.done.is_multiple_of(2) {
                Piles::new(other, larger)
            } else {
                Piles::new(larger, other)
            };
            self.solve(piles);
            let finding = self.rules.typed_moves().map_or(0, |it| it.effort(piles));
            let walking: u32 = self.lines.iter().map(|it| 4 + it.cells / 2).sum();
            effort = effort.saturating_add(finding).saturating_add(walking + 16);
            (self.larger, self.done) =
                if other == larger { (larger + 1, 0) } else { (larger, self.done + 1) };
        }
        let power = if self.rules.typed_moves().is_some() { 4 } else { 3 };
        let volume = |side: u32| u64::from(side).pow(power);
        (self.larger < side).then(|| (100 * volume(self.larger) / volume(side)) as u32)
    }

    pub(crate) fn row(&mut self, left: u32) -> Option<Vec<u16>> {
        while self.advance().is_some() {}
        self.cells.values.chunks(self.cells.side as usize).nth(left as usize).map(<[u16]>::to_vec)
    }

    fn solve(&mut self, piles: Piles) {
        let Self { rules, cells, lines, .. } = self;
        rules.find_lines(piles, lines);
        let ended =
            rules.endings.at(piles).map(|outcome| Value { outcome, remoteness: 0 }.preference());
        let passed = self.after_pass.as_ref().filter(|_| !lines.is_empty());
        let passed = passed.map(|rows| rows[piles.left as usize][piles.right as usize]);
        let index = cells.index(piles);
        cells.values[index] = match &mut self.method {
            Method::Best(beyond) => {
                let best_on = |&line: &Line| match line.queens_way() {
                    Some(way) => Some(beyond[way].values[cells.index(line.first)]),
                    None => Some(cells.best_on(line)),
                };
                let moves = lines
                    .iter()
                    .filter_map(best_on)
                    .chain(passed.map(Value::preference_for_leaving));
                let stuck = Value { outcome: rules.when_stuck, remoteness: 0 }.preference();
                let preference = ended.or(moves.max()).unwrap_or(stuck);
                let side = cells.side as usize;
                let ways = [(piles.left, side), (piles.right, 1), (piles.smaller(), side + 1)];
                for (beyond, (room, step)) in beyond.iter_mut().zip(ways) {
                    let further = if room > 0 { beyond.values[index - step] } else { 0 };
                    beyond.values[index] = further.max(Value::preference_for_leaving(preference));
                }
                preference
            }
            Method::BestBut(forbidden, preferences, counted) => {
                preferences.clear();
                for &line in &*lines {
                    let Some(counted) = counted else {
                        preferences.extend(cells.on(line).map(Value::preference_for_leaving));
                        continue;
                    };
                    let options = line.iter().map(|it| cells.index(it));
                    let new =
                        options.filter(|&it| std::mem::replace(&mut counted[it], index) != index);
                    preferences
                        .extend(new.map(|it| Value::preference_for_leaving(cells.values[it])));
                }
                let rank = preferences.len().checked_sub(*forbidden + 1);
                ended.or(rank.map(|rank| *preferences.select_nth_unstable(rank).1)).unwrap_or(0)
            }
            Method::Grundy(first_seen) => first_seen.assign(piles, lines, passed, cells),
        };
    }
}

/// Where each Grundy value first stands on each of the queen's lines.
struct FirstSeen {
    side: usize,
    /// By way, then by line, then by value: how far from the board's edge.
    first: [Vec<u16>; 3],
    /// The values on the lines that must be walked, as 1.
    walked: Vec<u16>,
    /// For each of the others: its way, where its entries in `first` start, and how far out it reaches.
    reaches: Vec<(usize, usize, u16)>,
}

impl FirstSeen {
    /// The values that are tried at once.
    const BATCH: usize = 64;

    fn new(side: u32) -> Self {
        let side = side as usize;
        // No value is above the longest game, a pass included.
        let values = (2 * side + 1).next_multiple_of(Self::BATCH);
        let first = [side, side, 2 * side].map(|lines| vec![u16::MAX; lines * values]);
        Self { side, first, walked: vec![0; values], reaches: Vec::new() }
    }

    fn place(&self, way: usize, piles: Piles) -> (usize, usize, u16) {
        let diagonal = self.side as u32 + piles.left - piles.right;
        let (line, out) =
            [(piles.right, piles.left), (piles.left, piles.right), (diagonal, piles.smaller())]
                [way];
        (way, line as usize * self.walked.len(), out as u16)
    }

    fn assign(&mut self, piles: Piles, lines: &[Line], passed: Option<u16>, cells: &Cells) -> u16 {
        self.walked.fill(0);
        self.reaches.clear();
        for &line in lines {
            match line.queens_way() {
                Some(way) => self.reaches.push(self.place(way, line.first)),
                None => cells.on(line).for_each(|value| self.walked[usize::from(value)] = 1),
            }
        }
        passed.into_iter().for_each(|value| self.walked[usize::from(value)] = 1);
        let mut batches = (0..self.walked.len()).step_by(Self::BATCH);
        let value = batches.find_map(|least| self.first_unseen(least)).unwrap_or_default();
        for way in 0..3 {
            let (_, start, out) = self.place(way, piles);
            self.first[way][start + value] = self.first[way][start + value].min(out);
        }
        value as u16
    }

    fn first_unseen(&self, least: usize) -> Option<usize> {
        let mut seen = [0; Self::BATCH];
        seen.copy_from_slice(&self.walked[least..][..Self::BATCH]);
        for &(way, start, out) in &self.reaches {
            let mut all = 1;
            for (seen, &first) in
                seen.iter_mut().zip(&self.first[way][start + least..][..Self::BATCH])
            {
                *seen |= u16::from(first <= out);
                all &= *seen;
            }
            if all == 1 {
                return None;
            }
        }
        seen.iter().position(|&it| it == 0).map(|place| least + place)
    }
}
