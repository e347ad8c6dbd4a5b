//! Moving about the Map by mouse, touch and keys.

use eframe::egui::{EventFilter, Key, Pos2, Rect, Response, Ui, Vec2, vec2};

use super::camera::Camera;
use crate::engine::Piles;
use crate::ui::input::{self, Press};
use crate::ui::theme::Look;

/// What one press of + does.
pub(super) const ZOOM_STEP: f32 = 2.0;

/// A hand moves the camera at once. Keys and buttons set a goal that it glides to.
pub(super) struct PanAndZoom {
    pub(super) camera: Camera,
    pub(super) goal: Camera,
    /// Where the board was last shown.
    pub(super) view: Rect,
    /// The largest board that can be had, in cells a side.
    pub(super) widest: u32,
}

impl PanAndZoom {
    pub(super) fn new(camera: Camera, view: Rect) -> Self {
        Self { camera, goal: camera, view, widest: u32::MAX }
    }

    /// Towards the selected cell, or else the corner.
    pub(super) fn zoom(&mut self, factor: f32, selected: Option<Pos2>) {
        let anchor = selected.unwrap_or(self.view.left_bottom());
        self.goal = self.goal.zoomed(factor, anchor, self.widest, self.view);
    }

    pub(super) fn can_zoom(&self, factor: f32) -> bool {
        self.goal.zoomed(factor, self.view.center(), self.widest, self.view).span != self.goal.span
    }

    pub(super) fn reveal(&mut self, cell: Piles) {
        self.goal = self.goal.revealing(cell, self.view);
    }

    pub(super) fn follow_hand(&mut self, ui: &Ui, board: &Response) {
        let (mut drag, mut factor, mut anchor) = (board.drag_delta(), 1.0, board.hover_pos());
        ui.input(|input| match input.multi_touch() {
            Some(pinch) if self.view.contains(pinch.start_pos) => {
                (drag, factor) = (pinch.translation_delta, pinch.zoom_delta);
                anchor = Some(pinch.center_pos);
            }
            None if board.hovered() => {
                factor = input.zoom_delta() * (input.smooth_scroll_delta.y / 240.0).exp();
                drag.x += input.smooth_scroll_delta.x;
            }
            _ => {}
        });
        if (drag != Vec2::ZERO || factor != 1.0) && drag.is_finite() && factor.is_normal() {
            let anchor = anchor.unwrap_or(self.view.center());
            self.camera =
                self.camera.dragged(drag, self.view).zoomed(factor, anchor, self.widest, self.view);
            self.goal = self.camera;
        }
    }

    /// Pans with Shift and an arrow. Returns the steps that bare arrows ask of the selection.
    pub(super) fn follow_arrows(
        &mut self,
        ui: &Ui,
        board: &Response,
        keys: &[Press],
    ) -> Option<[i32; 2]> {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(board.id, arrows));
        if ui.memory(|memory| memory.focused().is_some_and(|id| id != board.id)) {
            return None;
        }
        let mut steps = None;
        for press in keys {
            let (held, [right, up]) = match *press {
                Press::Key(held, Key::ArrowLeft) => (held, [-1, 0]),
                Press::Key(held, Key::ArrowRight) => (held, [1, 0]),
                Press::Key(held, Key::ArrowDown) => (held, [0, -1]),
                Press::Key(held, Key::ArrowUp) => (held, [0, 1]),
                _ => continue,
            };
            input::drop_focus(ui);
            if held.shift {
                let drag = vec2(-right as f32, up as f32) * self.view.size().min_elem() / 6.0;
                self.goal = self.goal.dragged(drag, self.view);
            } else {
                let [x, y] = steps.unwrap_or([0, 0]);
                steps = Some([x + right, y + up]);
            }
        }
        steps
    }

    pub(super) fn glide(&mut self, ui: &Ui, side: u32) {
        const SECONDS: f32 = 0.06;
        let elapsed = ui.input(|input| input.stable_dt.min(0.05));
        let share = if Look::of(ui).motion { 1.0 - (-elapsed / SECONDS).exp() } else { 1.0 };
        self.goal = self.goal.kept_within(side, self.view);
        self.camera = self.camera.towards(self.goal, share).kept_within(side, self.view);
        if self.camera != self.goal {
            ui.request_repaint();
        }
    }
}
