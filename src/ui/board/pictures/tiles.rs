//! A row of tiles, with a button under each seam that can be played.

use eframe::egui::emath::easing;
use eframe::egui::{Align2, Pos2, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::rewrite_button::{self, Readiness};
use super::{Canvas, Picture, PictureBoard, Pose, WholeMove, thrown};
use crate::engine::boards::zeckendorf::{Seam, TileGame, Tiles};
use crate::engine::{GamePosition, Step, fibonacci};
use crate::text::{self, say};
use crate::ui::board::traits::{HasBoard, StartForm};
use crate::ui::theme::{self, GOLD, Metal, SILVER, TARGET, Type};
use crate::ui::widgets::{StripLayout, Text};

/// In units: from one line of tiles to the next, and the room under them for the buttons.
const LINE: f32 = 2.4;
const BUTTONS: f32 = 0.9;
/// A button's word and icon need this many points.
const LOWEST_BUTTON: f32 = 30.0;

/// Too long a row goes on in more lines.
pub(crate) struct TilePicture {
    canvas: Canvas,
    per_line: usize,
    lines: usize,
    pitch: f32,
    /// For heights. On a low felt it is less than the pitch, which a finger needs.
    unit: f32,
    /// The height of a button.
    key: f32,
}

impl TilePicture {
    /// The middle of a tile's lower edge, in a row of so many.
    fn foot(&self, tile: usize, of: usize) -> Pos2 {
        let across = (tile % self.per_line) as f32 - (of.min(self.per_line) as f32 - 1.0) / 2.0;
        // A line that goes on has a button past its last tile.
        let across = across - if self.lines > 1 { 0.25 } else { 0.0 };
        let line = (LINE - BUTTONS) * self.unit + self.key;
        let down = ((tile / self.per_line + 1) as f32 - self.lines as f32 / 2.0) * line - self.key;
        self.canvas.area.center() + vec2(across * self.pitch, down)
    }

    fn button(&self, seam: u8, of: usize) -> Rect {
        Rect::from_min_size(self.foot(seam.into(), of) + vec2(0.0, 1.0), vec2(self.pitch, self.key))
    }

    /// A larger number is a taller tile, so a pair that is out of order can be seen at a glance.
    fn paint_tile(&self, ui: &Ui, foot: Pos2, place: u8, metal: &Metal, opacity: f32) {
        let size = vec2(0.88 * self.pitch, (0.82 + 0.11 * f32::from(place)) * self.unit);
        let (tile, corner) = (Align2::CENTER_BOTTOM.anchor_size(foot, size), self.unit * 0.12);
        let face = tile.with_max_y(tile.bottom() - self.unit * 0.09);
        let [dark, side, top, glint] =
            [metal.dark, metal.engraving, metal.body.lerp_to_gamma(metal.glint, 0.45), metal.glint]
                .map(|it| it.gamma_multiply(opacity));
        ui.painter().rect(tile, corner, side, Stroke::new(1.0, dark), StrokeKind::Outside);
        ui.painter().rect(face, corner, top, Stroke::new(1.0, glint), StrokeKind::Inside);
        if opacity > 0.5 && self.unit > 13.0 {
            let (value, scale) = (
                fibonacci(place).to_string(),
                self.unit.max(24.0) / 48.0 / theme::Look::of(ui).text_scale,
            );
            let text = Text::new(&value, Type::Title, theme::ON_METAL).scaled(scale.max(0.45));
            text.paint(ui, face.inset(1.0, 0.0), Align2::CENTER_CENTER);
        }
    }

    /// The tiles beside the seam have gone so far towards what they become.
    fn paint_move(&self, ui: &Ui, before: Tiles, Seam { index, rewrite }: Seam, part: f32) {
        let (count, seam, made) =
            (before.places().len(), usize::from(index), rewrite.results().count());
        let is_swap = rewrite.0[0] > rewrite.0[1];
        for (tile, &place) in before.places().iter().enumerate() {
            let (onto, height) = match tile.checked_sub(seam) {
                None => (tile, 0.0),
                Some(side @ 0..2) if is_swap => (seam + 1 - side, 0.7 * (1 - side) as f32),
                Some(side @ 0..2) => (seam + side.min(made - 1), 0.35),
                Some(_) => (tile + made - 2, 0.0),
            };
            let becomes = rewrite
                .results()
                .nth(onto.wrapping_sub(seam))
                .filter(|_| height > 0.0 && part > 0.5);
            let foot = thrown(
                self.foot(tile, count),
                self.foot(onto, count + made - 2),
                height * self.unit,
                part,
            );
            // Two that merge are one tile from half way on.
            if becomes.is_none() || made == 2 || tile == seam {
                self.paint_tile(ui, foot, becomes.unwrap_or(place), &GOLD, 1.0);
            }
        }
    }
}

impl HasBoard for TileGame {
    type Board = PictureBoard<TilePicture>;
}

impl Picture for TilePicture {
    type Game = TileGame;
    type Hand = WholeMove<Seam>;

    fn how_to_move() -> &'static str {
        say!(tiles_how_to_move)
    }

    fn new(canvas: Canvas, start: &GamePosition<TileGame>) -> Self {
        let (size, count) = (canvas.area.size(), start.at.places().len().max(1));
        let laid = |lines: usize| {
            let per_line = count.div_ceil(lines);
            let (pitch, line) = (size.x / (per_line as f32 + 0.5), size.y / lines as f32);
            let pitch = pitch.min((line / LINE).max(TARGET)).min(92.0);
            let key = (BUTTONS * pitch.min(line / LINE)).clamp(LOWEST_BUTTON, 56.0);
            let key = if canvas.is_played { key } else { 0.0 };
            let unit = ((line - key) / (LINE - BUTTONS)).clamp(0.0, pitch);
            Self { canvas, per_line, lines, pitch, unit, key }
        };
        // One line reads best, so it gives way only to tiles that are too small to pick or to read.
        let least = if canvas.is_played { TARGET } else { 24.0 };
        (1..4).map(laid).find(|it| it.pitch >= least).unwrap_or_else(|| laid(4))
    }

    fn start_form(start: Tiles) -> StartForm {
        StartForm::Ones { ones: start.sum(), most: Tiles::MOST_PLAYED }
    }

    /// The picture shows the seam, so this leaves it out.
    fn caption(step: &Step<TileGame>) -> String {
        text::rewrite_order(step.action.rewrite)
    }

    fn confirmation(seam: Seam) -> String {
        say!(rewrite_button, rewrite = seam.rewrite)
    }

    fn targets(&self, tiles: Tiles) -> Vec<(Seam, Rect)> {
        let target = |seam: Seam| {
            let button = self.button(seam.index, tiles.places().len());
            (seam, button.with_min_y(button.top() - self.unit))
        };
        tiles.seams().map(target).collect()
    }

    fn paint(&self, ui: &Ui, pose: Pose<Self>) {
        if let Some((step, part)) = pose.moving {
            return self.paint_move(ui, step.before, step.action, easing::sin_in_out(part));
        }
        let (tiles, count) = (pose.at, pose.at.places().len());
        let playable = pose.preview.filter(|preview| preview.action.rewrite.kind().is_some());
        let previewed = playable.map(|it| (usize::from(it.action.index), it.action.rewrite, it));
        for (tile, &place) in tiles.places().iter().enumerate() {
            let is_going = previewed.is_some_and(|(seam, ..)| tile == seam || tile == seam + 1);
            self.paint_tile(
                ui,
                self.foot(tile, count),
                place,
                &GOLD,
                if is_going { 0.22 } else { 1.0 },
            );
        }
        if let Some((seam, rewrite, preview)) = previewed {
            let [left, right] =
                [seam, seam + 1].map(|it| self.foot(it, count) - vec2(0.0, 0.22 * self.unit));
            let alone =
                pos2(if left.y == right.y { left.lerp(right, 0.5).x } else { left.x }, left.y);
            let feet = if rewrite.results().count() == 1 { [alone; 2] } else { [left, right] };
            for (place, foot) in rewrite.results().zip(feet) {
                self.paint_tile(
                    ui,
                    foot,
                    place,
                    if preview.by_machine { preview.metal() } else { &SILVER },
                    1.0,
                );
            }
        }
        for Seam { index: seam, rewrite } in
            tiles.playable_seams().filter(|_| self.canvas.is_played)
        {
            let readiness = match previewed {
                Some((it, _, preview)) if it == usize::from(seam) => {
                    Readiness::Chosen { by_machine: preview.by_machine }
                }
                _ if pose.open => Readiness::Open,
                _ => Readiness::Idle,
            };
            let place = self.button(seam, count);
            let place = place.inset((place.width() - 76.0).max(0.0) / 2.0, 0.0);
            rewrite_button::paint(ui, place, rewrite, readiness, false);
        }
    }
}
