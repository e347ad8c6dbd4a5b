//! The coins that have been won, as a heap that grows.

use eframe::egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::coin::{ellipse, scatter};
use crate::engine::sorted_by;
use crate::ui::theme::GOLD;

const MOST_DRAWN: u32 = 500;
const LARGEST_COIN: f32 = 24.0;
/// The heap's height, as a part of its half width.
const SLOPE: f32 = 0.62;

/// From the middle of the heap's foot, in radii of a coin. Later coins lie farther out, so a heap
/// keeps its coins as it grows.
fn place(coin: u32) -> Vec2 {
    let across = 2.0 * (coin as f32 * 0.618_034 + 0.5).fract() - 1.0;
    vec2(across, -SLOPE * (1.0 - across * across) * (1.0 - 0.35 * across.abs())) * reach(coin)
}

fn reach(coin: u32) -> f32 {
    0.8 * (coin as f32).sqrt()
}

/// Beyond the first few, each coin that is drawn stands for more and more.
pub(crate) fn paint_heap(painter: &Painter, area: Rect, coins: u32) {
    let drawn = ((coins as f32).powf(0.58).ceil() as u32).min(MOST_DRAWN);
    let size = vec2(2.0, SLOPE) * reach(drawn) + vec2(2.0, 1.6);
    let radius = (area.size() / size).min_elem().min(LARGEST_COIN);
    let foot = area.center() + vec2(0.0, (size.y / 2.0 - 0.9) * radius);
    let coins = (0..drawn).map(|coin| (place(coin), coin)).collect();
    let order = sorted_by(coins, |(offset, _): &(Vec2, u32)| (1000.0 * (offset.y + size.y)) as u64);
    for (offset, coin) in order {
        let radii = vec2(1.0, 0.38 + 0.2 * scatter(coin)) * radius;
        let face = GOLD.glint.lerp_to_gamma(GOLD.body, 0.25 + 0.75 * scatter(coin + MOST_DRAWN));
        let disc = |centre: Pos2, fill, edge| {
            Shape::convex_polygon(ellipse(centre, radii), fill, Stroke::new(radius / 16.0, edge))
        };
        let centre = foot + offset * radius;
        painter.add(disc(centre + vec2(0.0, 0.24 * radius), GOLD.engraving, GOLD.dark));
        painter.add(disc(centre, face, GOLD.engraving));
    }
}
