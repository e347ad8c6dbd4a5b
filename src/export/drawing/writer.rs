//! What the writers of the three formats share.

use std::io;

use super::page::{Page, Shape};

pub(super) trait Writer {
    /// Returns how many parts of the page are now written, and how many it has.
    fn write_slice(&mut self, page: &Page) -> io::Result<(usize, usize)>;

    fn finish(self: Box<Self>, page: &Page) -> io::Result<Vec<u8>>;
}

/// The shapes after those that are `done`, as many as can be written in a few milliseconds.
pub(super) fn next_shapes<'a>(page: &'a Page, done: &mut usize) -> &'a [Shape] {
    let (left, mut work) = (&page.shapes[*done..], 0);
    let slice = left.iter().take_while(|shape| {
        let has_room = work < Page::MOST_BOXES;
        work += match shape {
            Shape::Boxes { boxes, .. } => boxes.len(),
            Shape::Lines { lines, .. } => lines.len(),
            Shape::Text(text) => text.words.len(),
            Shape::Bitmap(bitmap) => bitmap.pixels.len(),
        };
        has_room
    });
    let count = slice.count();
    *done += count;
    &left[..count]
}

/// To a hundredth of a point, which no printer can show, and which keeps numbers short.
pub(super) fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
