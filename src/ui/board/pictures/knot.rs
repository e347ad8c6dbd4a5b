//! A knot's diagram, in rope.

mod diagram;

use eframe::egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use diagram::{Diagram, through};

use super::{Canvas, Picture, PictureBoard, Pose, WholeMove};
use crate::coach::MoveValue;
use crate::engine::boards::knot::{Crossing, KnotGame, Shadow, Strand};
use crate::engine::{Game, GamePosition, Spacing};
use crate::text::{self, say};
use crate::ui::board::traits::{HasBoard, StartForm};
use crate::ui::theme::{self, CONTROL_CORNER, FELT_MARK, GOLD, Metal, ON_FELT, SILVER, Type};
use crate::ui::widgets::{self, StripLayout, Text};

/// Half of the cut in a strand that goes under, as a part of a crossing's width.
const GAP: f32 = 0.17;

pub(crate) struct KnotPicture {
    canvas: Canvas,
    diagram: Diagram,
    origin: Pos2,
    /// A crossing's size.
    unit: Vec2,
    /// Of a line of labels. One lies above the rope, and two below it.
    label: f32,
}

impl KnotPicture {
    fn at(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.unit
    }

    fn width(&self) -> f32 {
        (self.unit.min_elem() * 0.17).clamp(2.0, 13.0)
    }

    /// Layer by layer, so that at an open crossing neither strand lies on the other.
    fn paint_arcs(&self, ui: &Ui, arcs: &[Vec<Pos2>], metal: &Metal) {
        let width = self.width();
        for (share, colour) in
            [(1.2, metal.dark), (1.0, metal.engraving), (0.72, metal.body), (0.24, metal.glint)]
        {
            for arc in arcs {
                let points: Vec<_> = arc.iter().map(|&it| self.at(it)).collect();
                ui.painter().line(points, Stroke::new(width * share, colour));
            }
        }
    }

    /// Behind each part of a finished diagram: whether it comes undone.
    fn paint_verdicts(&self, ui: &Ui, shadow: Shadow) {
        for (regions, numerator) in shadow.summands().into_iter().zip(shadow.numerators()) {
            let [first, end] = [regions[0].start, regions[regions.len() - 1].end].map(usize::from);
            let left = self.diagram.crossings[first].x - 1.4;
            let right =
                self.diagram.crossings.get(end).map_or(self.diagram.width + 0.3, |it| it.x - 1.7);
            let part = Rect::from_min_max(self.at(pos2(left, -0.3)), self.at(pos2(right, 3.35)));
            let mut part = part
                .with_min_y(part.top() - self.label)
                .with_max_y(part.bottom() + 2.0 * self.label)
                .intersect(self.canvas.area);
            let is_knotted = numerator.abs() != 1;
            let colour = if is_knotted { ON_FELT.mistake } else { ON_FELT.text };
            widgets::paint_box(
                ui,
                part,
                CONTROL_CORNER,
                theme::PLATE.gamma_multiply(0.4),
                colour.gamma_multiply(0.5),
            );
            let words =
                say!(knot_part, numerator = numerator.to_string().replace('-', "−"), is_knotted);
            let place = part.cut_bottom(self.label, 0.0).inset(4.0, 1.0);
            Text::new(&words, Type::Note, colour).paint(ui, place, Align2::CENTER_TOP);
        }
    }

    fn paint_labels(&self, ui: &Ui, shadow: Shadow, is_over: bool) {
        let line = |y: f32, left: f32, right: f32| {
            Rect::from_x_y_ranges(
                self.at(pos2(left, 0.0)).x..=self.at(pos2(right, 0.0)).x,
                y..=y + self.label,
            )
        };
        let above = self.at(pos2(0.0, -0.3)).y - self.label;
        for (middle, number) in self.diagram.crossings.iter().zip(1..) {
            let place = line(above, middle.x - 0.42, middle.x + 0.42);
            Text::new(&format!("{number}"), Type::Tick, FELT_MARK).paint(
                ui,
                place,
                Align2::CENTER_BOTTOM,
            );
        }
        let below = self.at(pos2(0.0, 3.35)).y;
        let twists = shadow.net_twists().into_iter().flatten();
        for (region, twist) in shadow.summands().into_iter().flatten().zip(twists) {
            let left = self.diagram.crossings[usize::from(region.start)].x - 0.5;
            let place = line(below, left, left + region.len() as f32);
            let bracket = place
                .shrink2(vec2(self.unit.x * 0.08, 0.0))
                .with_min_y(below - 4.0)
                .with_max_y(below);
            let corners = vec![
                bracket.left_top(),
                bracket.left_bottom(),
                bracket.right_bottom(),
                bracket.right_top(),
            ];
            ui.painter().line(corners, Stroke::new(1.0, theme::PLATE_EDGE));
            let is_settled = region.clone().all(|it| shadow.over(it).is_some());
            let words =
                if twist == 0 { "0".to_owned() } else { format!("{twist:+}").replace('-', "−") };
            let colour = if is_settled { ON_FELT.gold } else { FELT_MARK };
            Text::new(&words, Type::Control, colour).paint(
                ui,
                place.inset(1.5, 0.0),
                Align2::CENTER_CENTER,
            );
        }
        if !is_over {
            let place = line(below + self.label, 0.0, self.diagram.width);
            Text::new(say!(net_twists), Type::Tick, FELT_MARK).paint(ui, place, Align2::CENTER_TOP);
        }
    }
}

impl HasBoard for KnotGame {
    type Board = PictureBoard<KnotPicture>;
}

impl Picture for KnotPicture {
    type Game = KnotGame;
    /// A crossing has two moves, one above the other.
    type Hand = WholeMove<Crossing, 2>;

    fn how_to_move() -> &'static str {
        say!(knot_how_to_move)
    }

    fn keys() -> Vec<(&'static str, &'static str)> {
        vec![("← →", say!(keys_across_crossings)), ("↑ ↓", say!(other_strand))]
    }

    fn up_button() -> Option<[&'static str; 2]> {
        Some([say!(flip), say!(other_strand)])
    }

    fn new(canvas: Canvas, start: &GamePosition<KnotGame>) -> Self {
        let (area, diagram) = (canvas.area, Diagram::new(start.at));
        let label = if canvas.is_tiny() { 0.0 } else { 22.0 * canvas.text_scale };
        let room = ((area.height() - 3.0 * label) / 3.9).max(0.1);
        let across = (area.width() / (diagram.width + 0.6)).min(1.4 * room).min(120.0);
        let unit = vec2(across, room.min(across.max(54.0_f32.min(2.2 * across))));
        let origin = area.center() - vec2(diagram.width / 2.0, 1.5) * unit - vec2(0.0, label / 2.0);
        Self { canvas, diagram, origin, unit, label }
    }

    fn start_form(_: Shadow) -> StartForm {
        StartForm::Typed(say!(knot_start))
    }

    fn describe(shadow: Shadow) -> String {
        let twists = KnotGame::write_position(shadow.blank(), Spacing::Terminal);
        let decided = (0..shadow.crossings()).filter_map(|it| {
            Some(say!(knot_crossing, strand = shadow.over(it)?, crossing = it + 1))
        });
        text::commas([say!(knot_twists, twists)].into_iter().chain(decided))
    }

    fn confirmation(_: Crossing) -> String {
        say!(put_it_over).to_owned()
    }

    /// The left half of each strand of each open crossing.
    fn targets(&self, shadow: Shadow) -> Vec<(Crossing, Rect)> {
        let target = |crossing: u8, strand| {
            let arm = through(self.diagram.crossings[usize::from(crossing)], strand, [0.0, 0.5]);
            let place = Rect::from_two_pos(self.at(arm[0]), self.at(arm[arm.len() - 1]));
            (Crossing { index: crossing, over: strand }, place)
        };
        shadow.open().flat_map(|it| Strand::BOTH.map(|strand| target(it, strand))).collect()
    }

    /// On the strand's left arm. Every game lasts as long, so it has no number.
    fn mark(&self, pick: Crossing, target: Rect, _: MoveValue) -> (Pos2, String) {
        let is_falling = pick.over == Strand::Falling;
        (
            target.lerp_inside(vec2(0.45, if is_falling { 0.24 } else { 0.76 })),
            say!(mark_wins).to_owned(),
        )
    }

    /// Each quarter of a crossing holds one arm of one strand.
    fn aim(&self, point: Pos2, _: Shadow) -> Option<Crossing> {
        let offsets =
            self.diagram.crossings.iter().map(|&middle| (point - self.at(middle)) / self.unit);
        let (offset, crossing) =
            offsets.zip(0..).find(|(it, _)| it.x.abs() <= 0.5 && it.y.abs() <= 0.9)?;
        let strand = if offset.x * offset.y >= 0.0 { Strand::Falling } else { Strand::Rising };
        Some(Crossing { index: crossing, over: strand })
    }

    fn paint(&self, ui: &Ui, pose: Pose<Self>) {
        let open =
            pose.preview.filter(|preview| pose.at.open().any(|it| it == preview.action.index));
        let previewed = open.map(|it| (it.action.index, it.action.over, it));
        let shadow = previewed.map_or(pose.at, |(it, over, _)| pose.at.with(it, over));
        let middle = |crossing: u8| self.diagram.crossings[usize::from(crossing)];
        if pose.at.is_finished() && !self.canvas.is_tiny() {
            self.paint_verdicts(ui, shadow);
        }
        self.paint_arcs(ui, &self.diagram.arcs(shadow, GAP), &GOLD);
        for crossing in shadow.open() {
            let (centre, radius) = (self.at(middle(crossing)), self.width() * 1.05);
            let ring = if pose.open { ON_FELT.text } else { theme::PLATE_EDGE };
            ui.painter().circle(centre, radius, theme::PLATE, Stroke::new(1.5, ring));
        }
        if let Some((crossing, over, preview)) = previewed {
            let metal = if preview.by_machine { preview.metal() } else { &SILVER };
            self.paint_arcs(ui, &[through(middle(crossing), over, [0.0, 1.0])], metal);
        }
        if let Some((step, part)) = pose.moving {
            let ripple = Stroke::new(2.0, ON_FELT.text.gamma_multiply(1.0 - part));
            ui.painter().circle_stroke(
                self.at(middle(step.action.index)),
                self.unit.x * (0.2 + 0.5 * part),
                ripple,
            );
        }
        if !self.canvas.is_tiny() {
            self.paint_labels(ui, shadow, pose.at.is_finished());
        }
    }
}

#[cfg(test)]
mod tests;
