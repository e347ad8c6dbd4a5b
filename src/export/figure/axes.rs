//! Where the cells lie on the page, and the frame, ticks and titles round them.

use std::ops::Range;

use crate::export::drawing::{Anchor, Colour, Page, Point, Rect, Text, font};

pub(super) const INK: Colour = [0x14, 0x18, 0x24];
const GRID: Colour = [0xdc, 0xde, 0xe3];

/// The board's side. A PNG then has 2,048 pixels for it, so cells come out alike in size.
pub(super) const BOARD: f32 = 384.0;
/// The board's left edge.
pub(super) const LEFT: f32 = 60.0;
/// The frame stands off the board, so that it hides no mark at the edge.
const CLEARANCE: f32 = 3.0;
const TICK: f32 = 3.5;
const TICK_TYPE: f32 = 9.0;
const TITLE_TYPE: f32 = 11.0;

#[derive(Clone, Copy)]
pub(super) struct Axes {
    /// In cells.
    pub(super) side: u32,
    pub(super) top: f32,
}

impl Axes {
    pub(super) fn pitch(self) -> f32 {
        BOARD / self.side as f32
    }

    /// Whether a reader could count the cells.
    pub(super) fn has_grid(self) -> bool {
        self.pitch() >= 6.0
    }

    pub(super) fn cells(self, left: Range<u32>, right: Range<u32>) -> Rect {
        let pitch = self.pitch();
        Rect {
            left: LEFT + left.start as f32 * pitch,
            top: self.top + BOARD - right.end as f32 * pitch,
            width: left.len() as f32 * pitch,
            height: right.len() as f32 * pitch,
        }
    }

    pub(super) fn centre(self, left: u32, right: u32) -> Point {
        let [across, up] = [left, right].map(|pile| (pile as f32 + 0.5) * self.pitch());
        [LEFT + across, self.top + BOARD - up]
    }

    pub(super) fn draw_grid(self, page: &mut Page) {
        let lines = (1..self.side).flat_map(|edge| {
            let along = edge as f32 * self.pitch();
            let (x, y) = (LEFT + along, self.top + along);
            [[[x, self.top], [x, self.top + BOARD]], [[LEFT, y], [LEFT + BOARD, y]]]
        });
        page.stroke(lines.collect(), 0.375, GRID);
    }

    /// Returns how far down the page it reaches.
    pub(super) fn draw(self, page: &mut Page, across: &str, up: &str) -> f32 {
        let middle = [LEFT + BOARD / 2.0, self.top + BOARD / 2.0];
        let frame = Rect::square(middle, BOARD + 2.0 * CLEARANCE);
        let (mut lines, mut widest) = (frame.edges(), 0.0_f32);
        let (beside, under) = (frame.left - TICK - 3.0, frame.bottom() + TICK + 11.0);
        for pile in (0..self.side).step_by(self.tick_step()) {
            let ([x, y], number) = (self.centre(pile, pile), pile.to_string());
            lines.push([[x, frame.bottom()], [x, frame.bottom() + TICK]]);
            lines.push([[frame.left - TICK, y], [frame.left, y]]);
            page.write(Text::new(&number, [x, under], Anchor::Middle, TICK_TYPE, INK));
            let level = y + TICK_TYPE * font::CAP_HEIGHT / 2.0;
            page.write(Text::new(&number, [beside, level], Anchor::End, TICK_TYPE, INK));
            widest = widest.max(font::width(&number, TICK_TYPE));
        }
        page.stroke(lines, 0.75, INK);
        let title = |words, at| Text::new(words, at, Anchor::Middle, TITLE_TYPE, INK);
        page.write(title(across, [middle[0], under + 17.0]));
        page.write(Text { runs_up: true, ..title(up, [beside - widest - 8.0, middle[1]]) });
        under + 20.0
    }

    /// A round number.
    fn tick_step(self) -> usize {
        let most = if self.side <= 16 { 16 } else { 10 };
        let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10_usize.pow(power)));
        steps.find(|step| step * most >= self.side as usize).unwrap_or(usize::MAX)
    }
}
