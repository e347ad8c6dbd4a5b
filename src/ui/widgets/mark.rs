//! How a deal has gone.

use eframe::egui::{Rect, Stroke, Ui, vec2};

use super::coin::Face;
use crate::game::Mark;
use crate::ui::theme::{self, Look};

/// Each mark has its own shape as well as its own colour: a hollow, a ring, a coin, a ringed coin.
pub(crate) fn paint_mark(ui: &Ui, cell: Rect, mark: Option<Mark>) {
    let colours = Look::of(ui).colours;
    let (centre, radius) = (cell.center(), cell.width() / 2.0 - 1.0);
    let coin = |metal| Face { centre, radii: vec2(radius, radius), metal, opacity: 1.0 };
    match mark {
        None | Some(Mark::Tried) => {
            let edge =
                mark.map_or(Stroke::new(1.0, colours.line), |_| Stroke::new(2.0, colours.dim));
            ui.painter().circle(centre, radius - edge.width / 2.0, colours.ink, edge);
        }
        Some(Mark::Won) => coin(&theme::SILVER).paint(ui.painter()),
        Some(Mark::WonAtPar) => {
            coin(&theme::GOLD).paint(ui.painter());
            coin(&theme::GOLD).paint_ring(ui.painter(), 1.0 - 3.0 / radius.max(4.0));
        }
    }
}
