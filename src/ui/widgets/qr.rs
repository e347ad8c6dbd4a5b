//! Drawing a QR code.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::QrCode;

use crate::ui::theme::{QR_INK, QR_PAPER};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// As large as fits `room` with each module a whole number of pixels, so that it is sharp.
pub(crate) fn paint_qr(ui: &Ui, room: Rect, code: &QrCode) {
    let (modules, scale) = ((code.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let pitch = (room.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let paper = Rect::from_center_size(room.center(), Vec2::splat(pitch * modules));
    let corner = paper.min.round_to_pixels(scale);
    ui.painter().rect_filled(Rect::from_min_size(corner, paper.size()), pitch, QR_PAPER);
    // A mesh has hard edges, so no seam shows between neighbours.
    let mut ink = Mesh::default();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let place = corner + pitch * vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32);
            ink.add_colored_rect(Rect::from_min_size(place, Vec2::splat(pitch)), QR_INK);
        }
    }
    ui.painter().add(ink);
}
