//! Which part of the board is in view. The left pile runs across, and the right pile up.

use std::ops::Range;

use eframe::egui::{Pos2, Rect, Vec2, lerp, vec2};

use crate::engine::Piles;

/// The fewest cells across the shorter side of the view.
const NEAREST: f32 = 6.0;

/// In cells, so that it survives a change in the window's size.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Camera {
    centre: Vec2,
    /// Across the shorter side of the view.
    pub(super) span: f32,
}

impl Camera {
    /// Once kept within the board, it has 0 and 0 in its corner.
    pub(super) fn at_corner(span: f32) -> Self {
        Self { centre: Vec2::ZERO, span }
    }

    pub(super) fn kept_within(self, side: u32, view: Rect) -> Self {
        let side = side as f32;
        let span = self.span.clamp(NEAREST, side);
        let half = view.size().max(Vec2::splat(1.0)) / Self { span, ..self }.pitch(view) / 2.0;
        let margin = half.min(Vec2::splat(side / 2.0));
        Self { centre: self.centre.clamp(margin, Vec2::splat(side) - margin), span }
    }

    fn pitch(self, view: Rect) -> f32 {
        view.size().min_elem().max(1.0) / self.span
    }

    pub(super) fn projection(self, view: Rect, side: u32) -> Projection {
        let pitch = self.pitch(view);
        let origin = view.center() - upward(self.centre) * pitch;
        let whole = Rect::from_two_pos(origin, origin + upward(Vec2::splat(side as f32 * pitch)));
        Projection { origin, pitch, side, board: whole.intersect(view) }
    }

    /// As when the board is dragged by so many points.
    pub(super) fn dragged(self, by: Vec2, view: Rect) -> Self {
        Self { centre: self.centre - upward(by) / self.pitch(view), ..self }
    }

    /// The cell at `anchor` stays there.
    pub(super) fn zoomed(self, factor: f32, anchor: Pos2, widest: u32, view: Rect) -> Self {
        let zoomed = Self { span: (self.span / factor).clamp(NEAREST, widest as f32), ..self };
        let shrink = 1.0 / self.pitch(view) - 1.0 / zoomed.pitch(view);
        Self { centre: self.centre + upward(anchor - view.center()) * shrink, ..zoomed }
    }

    /// Moved as little as brings the cell well into view.
    pub(super) fn revealing(self, cell: Piles, view: Rect) -> Self {
        let (place, reach) = (middle_of(cell), view.size() / self.pitch(view) * 0.36);
        Self { centre: self.centre.clamp(place - reach, place + reach), ..self }
    }

    /// So far of the way there, or all of it once the rest could not be seen.
    pub(super) fn towards(self, goal: Self, share: f32) -> Self {
        let apart = (goal.centre - self.centre).length() + (goal.span - self.span).abs();
        if apart < goal.span / 500.0 || share >= 1.0 {
            return goal;
        }
        Self {
            centre: lerp(self.centre..=goal.centre, share),
            span: lerp(self.span..=goal.span, share),
        }
    }
}

fn upward(offset: Vec2) -> Vec2 {
    vec2(offset.x, -offset.y)
}

fn middle_of(cell: Piles) -> Vec2 {
    vec2(cell.left as f32 + 0.5, cell.right as f32 + 0.5)
}

/// Between cells and points on the screen, for one frame.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    origin: Pos2,
    /// The side of a cell.
    pub(super) pitch: f32,
    side: u32,
    /// The part of the view that the board covers.
    pub(super) board: Rect,
}

impl Projection {
    pub(super) fn centre(self, cell: Piles) -> Pos2 {
        self.origin + upward(middle_of(cell)) * self.pitch
    }

    /// The square of so many cells a side, from this one up and rightward.
    pub(super) fn square(self, first: Piles, cells: u32) -> Rect {
        let corner = |more: u32| {
            self.origin
                + vec2((first.left + more) as f32, -((first.right + more) as f32)) * self.pitch
        };
        Rect::from_two_pos(corner(0), corner(cells))
    }

    fn nearest(self, point: Pos2) -> Piles {
        let place = upward(point - self.origin) / self.pitch;
        Piles::new((place.x as u32).min(self.side - 1), (place.y as u32).min(self.side - 1))
    }

    pub(super) fn shows(self, cell: Piles) -> bool {
        self.board.contains(self.centre(cell))
    }

    pub(super) fn cell_at(self, point: Pos2) -> Option<Piles> {
        self.board.contains(point).then(|| self.nearest(point))
    }

    /// The left piles in view, and the right ones.
    pub(super) fn in_view(self) -> [Range<u32>; 2] {
        let inside = self.board.shrink(0.01);
        let (first, last) = (self.nearest(inside.left_bottom()), self.nearest(inside.right_top()));
        [first.left..last.left + 1, first.right..last.right + 1]
    }
}
