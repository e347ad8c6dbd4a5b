//! The cloth, lit from the centre.

use eframe::egui::emath::easing;
use eframe::egui::{Mesh, Rect, Stroke, StrokeKind, Ui};

use crate::ui::theme::{CARD_CORNER, Look};
use crate::ui::widgets::coin::ellipse;

pub(crate) fn paint_felt(ui: &Ui, rect: Rect) {
    const RINGS: u32 = 8;
    let colours = Look::of(ui).colours;
    let edge = Stroke::new(1.0, colours.line);
    ui.painter().rect(rect, CARD_CORNER, colours.felt_edge, edge, StrokeKind::Inside);

    let mut light = Mesh::default();
    for ring in 0..=RINGS {
        let reach = ring as f32 / RINGS as f32;
        let colour =
            colours.felt_centre.lerp_to_gamma(colours.felt_edge, easing::sin_in_out(reach));
        // The light spills past the edges, but stops short of the rounded corners.
        let points = ellipse(rect.center(), rect.size() * 0.66 * reach);
        let count = points.len() as u32;
        points.into_iter().for_each(|point| light.colored_vertex(point, colour));
        for n in (0..count).filter(|_| ring > 0) {
            let [a, b] = [n, (n + 1) % count].map(|n| ring * count + n);
            light.add_triangle(a, b, a - count);
            light.add_triangle(b, a - count, b - count);
        }
    }
    ui.painter().with_clip_rect(rect.shrink(1.0)).add(light);
}
