//! Layout by cutting strips off a rectangle. Nothing ever gets a negative size.

use eframe::egui::{Rect, pos2, vec2};

pub(crate) trait StripLayout {
    /// Cuts off a strip and returns it. `gap` more is thrown away.
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    /// So many equal columns.
    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect>;
    /// Smaller by these margins on each side.
    fn inset(self, x: f32, y: f32) -> Rect;
}

impl StripLayout for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y((self.top() + height).min(self.bottom()));
        self.min.y = (strip.bottom() + gap).min(self.bottom());
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y((self.bottom() - height).max(self.top()));
        self.max.y = (strip.top() - gap).max(self.top());
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x((self.left() + width).min(self.right()));
        self.min.x = (strip.right() + gap).min(self.right());
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x((self.right() - width).max(self.left()));
        self.max.x = (strip.left() - gap).max(self.left());
        strip
    }

    fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let pitch = (self.width() + gap) / count as f32;
        let size = vec2((pitch - gap).max(0.0), self.height());
        (0..count).map(move |n| {
            Rect::from_min_size(pos2(self.left() + n as f32 * pitch, self.top()), size)
        })
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        self.shrink2(vec2(x, y).min(self.size() / 2.0))
    }
}

/// The middle of a full-width strip, between the margins that all screens share.
pub(crate) fn content_column(strip: Rect) -> Rect {
    const WIDEST: f32 = 1240.0;
    let margin: f32 = if strip.width() < 760.0 { 10.0 } else { 28.0 };
    strip.inset(margin.max((strip.width() - WIDEST) / 2.0), 0.0)
}

/// As a phone on its side, where a screen puts its picture beside all else.
pub(crate) fn is_low_and_wide(area: Rect) -> bool {
    area.height() < 470.0 && area.width() >= 600.0_f32.min(1.5 * area.height()).max(480.0)
}
