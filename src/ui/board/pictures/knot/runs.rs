//! Where a diagram lies on the felt. A long one on a narrow felt turns back under itself.

use std::f32::consts::PI;

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::diagram::Diagram;

/// The rows that a run takes, with its margins.
const ROWS: f32 = 3.9;
/// Crossings that are closer than this, in points, are hard for a finger.
pub(super) const NARROW: f32 = 36.0;
/// How far the turn's outer strand reaches past the fold, in crossings.
const TURN: f32 = 1.3;

/// A stretch of the diagram. The second is upside down and runs back, so its unit is negative.
#[derive(Clone, Copy)]
pub(super) struct Run {
    origin: Pos2,
    pub(super) unit: Vec2,
}

impl Run {
    pub(super) fn at(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.unit
    }

    /// The strip from one number of points to another, below a row as the diagram sees it.
    pub(super) fn strip(self, [left, right]: [f32; 2], row: f32, [from, to]: [f32; 2]) -> Rect {
        let down = vec2(0.0, self.unit.y.signum());
        Rect::from_two_pos(
            self.at(pos2(left, row)) + down * from,
            self.at(pos2(right, row)) + down * to,
        )
    }
}

pub(super) struct Runs {
    first: Run,
    /// With where in the diagram it begins.
    second: Option<(f32, Run)>,
}

impl Runs {
    /// Each run has a line of labels above it and one below. `label` is their height, and one more
    /// line is left at the foot.
    pub(super) fn new(diagram: &Diagram, area: Rect, label: f32) -> Self {
        let unit = |width: f32, runs: f32| {
            let room = ((area.height() - (2.0 * runs + 1.0) * label) / (ROWS * runs)).max(0.1);
            let across = (area.width() / (width + 0.6)).min((1.0 + 0.4 * runs) * room).min(120.0);
            vec2(across, room.min(across.max(54.0_f32.min(2.2 * across))))
        };
        let centre = area.center() - vec2(0.0, label / 2.0);
        let whole = unit(diagram.width, 1.0);
        let longer = |fold: f32| fold.max(diagram.width - fold);
        let fold = diagram.joins().min_by(|&a, &b| longer(a).total_cmp(&longer(b)));
        let folded = fold.map(|fold| (fold, unit(longer(fold) + TURN, 2.0)));
        match folded.filter(|(_, it)| whole.x < NARROW && it.x > 1.15 * whole.x && label > 0.0) {
            None => {
                let origin = centre - vec2(diagram.width / 2.0, 1.5) * whole;
                Self { first: Run { origin, unit: whole }, second: None }
            }
            Some((fold, unit)) => {
                let x = centre.x + (longer(fold) - TURN) / 2.0 * unit.x;
                let reach = vec2(fold * unit.x, 3.45 * unit.y + label);
                let pivot = pos2(x, centre.y);
                let second = Run { origin: pivot + reach, unit: -unit };
                Self { first: Run { origin: pivot - reach, unit }, second: Some((fold, second)) }
            }
        }
    }

    pub(super) fn is_folded(&self) -> bool {
        self.second.is_some()
    }

    pub(super) fn unit(&self) -> Vec2 {
        self.first.unit
    }

    /// The one that holds this place along the diagram.
    pub(super) fn of(&self, x: f32) -> Run {
        self.second.filter(|(fold, _)| x > fold + 1e-3).map_or(self.first, |(_, run)| run)
    }

    /// A stretch of the diagram, in as many pieces as it has runs.
    pub(super) fn pieces(&self, [left, right]: [f32; 2]) -> Vec<(Run, [f32; 2])> {
        match self.second {
            Some((fold, second)) if left < fold - 0.1 && fold + 0.1 < right => {
                vec![(self.first, [left, fold]), (second, [fold, right])]
            }
            _ => vec![(self.of(left.midpoint(right)), [left, right])],
        }
    }

    /// The lowest that any run's labels reach.
    pub(super) fn foot(&self, label: f32) -> f32 {
        let lowest =
            self.second.map_or(self.first.at(pos2(0.0, 3.35)), |(_, it)| it.at(pos2(0.0, -0.3)));
        lowest.y + label
    }

    /// A length of rope, with the turn wherever it passes from one run to the other.
    pub(super) fn rope(&self, arc: &[Pos2]) -> Vec<Pos2> {
        let mut points = Vec::new();
        for (index, &point) in arc.iter().enumerate() {
            let before = arc[index.saturating_sub(1)];
            if let Some((fold, second)) = self.second
                && self.of(before.x).unit != self.of(point.x).unit
            {
                let is_outward = point.x > before.x;
                let end = pos2(fold, if is_outward { before.y } else { point.y });
                let (top, bottom) = (self.first.at(end), second.at(end));
                let reach = TURN * self.unit().x * (1.0 - 0.26 * end.y);
                points.extend((0..=32).map(|step| {
                    let (sin, cos) =
                        (PI * if is_outward { step } else { 32 - step } as f32 / 32.0).sin_cos();
                    // Squarer than an ellipse, so that the four strands keep apart.
                    let bulge = reach * sin.max(0.0).powf(0.6);
                    top.lerp(bottom, 0.5 - 0.5 * cos.signum() * cos.abs().powf(0.6))
                        + vec2(bulge, 0.0)
                }));
            }
            points.push(self.of(point.x).at(point));
        }
        points.dedup_by(|a, b| a.distance(*b) < 0.01);
        points
    }
}
