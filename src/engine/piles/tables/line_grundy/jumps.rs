//! Which of the 64 values of one pass are a jump away from each cell of the row in hand.

use crate::engine::piles::Piles;

pub(super) struct Jumps {
    /// By the take from the left pile, with those that take none first.
    takes: Vec<Piles>,
    /// The most that any takes from one pile.
    longest: usize,
    /// By row, the cells that have a value of this pass, and its bit.
    placed: Vec<Vec<(u16, u8)>>,
    /// By the right pile, with room for a jump past the edge.
    reached: Vec<u64>,
}

impl Jumps {
    /// The takes must be in order, and listed both ways round.
    pub(super) fn new(takes: Vec<Piles>, side: usize) -> Self {
        let longest = takes.last().map_or(0, |it| it.left as usize);
        Self { takes, longest, placed: vec![Vec::new(); side], reached: vec![0; side + longest] }
    }

    pub(super) fn clear(&mut self) {
        self.placed.iter_mut().for_each(Vec::clear);
    }

    /// Only the cells from `first` on will be asked about.
    pub(super) fn start_row(&mut self, left: usize, first: usize) {
        if self.takes.is_empty() {
            return;
        }
        self.reached[first..].fill(0);
        for take in self.takes.iter().take_while(|it| it.left as usize <= left) {
            let reached = &mut self.reached[take.right as usize..];
            for &(right, bit) in &self.placed[left - take.left as usize] {
                reached[usize::from(right)] |= 1 << bit;
            }
        }
    }

    #[inline(always)]
    pub(super) fn seen(&self, right: usize) -> u64 {
        if self.takes.is_empty() { 0 } else { self.reached[right] }
    }

    /// A cell's mirror image is kept too, if a jump from it can cross the main diagonal.
    #[inline(always)]
    pub(super) fn add(&mut self, left: usize, right: usize, bit: u32) {
        if self.takes.is_empty() {
            return;
        }
        self.placed[left].push((right as u16, bit as u8));
        if (1..=self.longest).contains(&(right - left)) {
            self.placed[right].push((left as u16, bit as u8));
        }
        for take in self.takes.iter().take_while(|it| it.left == 0) {
            self.reached[right + take.right as usize] |= 1 << bit;
        }
    }
}
