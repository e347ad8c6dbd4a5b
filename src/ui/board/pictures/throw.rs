//! The arc of a coin, chip or tile that is thrown.

use crate::ui::theme::Metal;
use eframe::egui::{Pos2, Shape, Stroke, Ui, vec2};

/// Part of the way along a throw from one place to another.
pub(super) fn thrown(from: Pos2, to: Pos2, height: f32, part: f32) -> Pos2 {
    from.lerp(to, part) - vec2(0.0, 4.0 * height * part * (1.0 - part))
}

/// The path of that throw, dashed, with an arrowhead.
pub(super) fn paint_throw(ui: &Ui, from: Pos2, to: Pos2, height: f32, metal: &Metal) {
    let path: Vec<_> = (0..=16).map(|it| thrown(from, to, height, it as f32 / 16.0)).collect();
    let (stroke, back) = (Stroke::new(2.0, metal.glint), (path[15] - to).normalized() * 8.0);
    ui.painter().extend(Shape::dashed_line(&path, stroke, 5.0, 4.0));
    let barbs = [0.6, -0.6].map(|side| to + back + side * back.rot90());
    ui.painter().line(vec![barbs[0], to, barbs[1]], stroke);
}
