//! The round buttons that merge, split and swap.

use eframe::egui::{Pos2, Stroke, Ui, vec2};

use crate::engine::boards::zeckendorf::Kind;
use crate::ui::theme::{self, ON_FELT};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readiness {
    Idle,
    Open,
    Chosen { by_machine: bool },
}

pub(super) fn paint(ui: &Ui, centre: Pos2, radius: f32, kind: Kind, readiness: Readiness) {
    let (fill, ink) = match readiness {
        Readiness::Idle => (theme::PLATE.gamma_multiply(0.35), theme::PLATE_EDGE),
        Readiness::Open => (theme::PLATE, ON_FELT.gold),
        Readiness::Chosen { by_machine: true } => (ON_FELT.machine, theme::ON_METAL),
        Readiness::Chosen { by_machine: false } => (theme::ACTION, theme::ON_METAL),
    };
    let edge = if readiness == Readiness::Open { ink } else { fill };
    ui.painter().circle(centre, radius, fill, Stroke::new(1.2, edge));
    // Each reads upward, towards the chips or the tiles.
    let strokes: &[&[[f32; 2]]] = match kind {
        Kind::AddOnes | Kind::Merge => &[
            &[[-0.42, 0.5], [0.0, 0.08], [0.0, -0.52]],
            &[[0.42, 0.5], [0.0, 0.08]],
            &[[-0.24, -0.28], [0.0, -0.54], [0.24, -0.28]],
        ],
        Kind::Split => &[
            &[[0.0, 0.55], [0.0, 0.05], [-0.42, -0.38]],
            &[[0.0, 0.05], [0.42, -0.38]],
            &[[-0.44, -0.08], [-0.44, -0.4], [-0.14, -0.4]],
            &[[0.44, -0.08], [0.44, -0.4], [0.14, -0.4]],
        ],
        Kind::Swap => &[
            &[[-0.5, -0.22], [0.5, -0.22], [0.22, -0.48]],
            &[[0.5, 0.22], [-0.5, 0.22], [-0.22, 0.48]],
        ],
    };
    for stroke in strokes {
        let points = stroke.iter().map(|&[x, y]| centre + vec2(x, y) * radius).collect();
        ui.painter().line(points, Stroke::new((radius * 0.12).max(1.3), ink));
    }
}
