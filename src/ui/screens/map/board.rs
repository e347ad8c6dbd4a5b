//! The Map's board under the hand: selecting a cell, zooming, and drawing what is in view.

use super::camera::{Camera, Projection};
use super::pan_and_zoom::ZOOM_STEP;
use super::selection::Selection;
use super::{MapScreen, overlay, panel::Page};
use crate::engine::{Blocks, Piles, Position};
use crate::store::Tab;
use crate::text::say;
use crate::ui::command::Command;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::widgets::{self, Button, Icon};
use eframe::egui::{CursorIcon, Key, Rect, Response, Role, Ui, WidgetInfo};

impl MapScreen {
    fn projection(&self) -> Projection {
        self.pan_and_zoom.camera.projection(self.pan_and_zoom.view, self.work.tables().side())
    }

    pub(super) fn selected(&self) -> Option<Piles> {
        let position = &self.selection.as_ref().filter(|it| !it.position.passed)?.position;
        position.within(self.work.tables().side() - 1)
    }

    fn select(&mut self, ui: &Ui, position: Position, forbidden: Option<Blocks>) {
        self.selection = Some(Selection::new(position, forbidden, self.work.tables()));
        if !self.is_painting() {
            self.page = Page::Position;
        }
        ui.request_repaint();
    }

    fn is_painting(&self) -> bool {
        self.page == Page::Rules && self.rules.is_painting()
    }

    /// Selects it, and brings it into view if any size of board holds it.
    pub(super) fn go_to(&mut self, ui: &Ui, position: Position, forbidden: Option<Blocks>) {
        if let Some(cell) = position.within(self.pan_and_zoom.widest - 1) {
            self.make_room(cell.larger() + 1);
            self.pan_and_zoom.reveal(cell);
        }
        self.select(ui, position, forbidden);
    }

    fn zoom(&mut self, factor: f32) {
        let selected = self.selected().filter(|&cell| self.projection().shows(cell));
        self.pan_and_zoom.zoom(factor, selected.map(|cell| self.projection().centre(cell)));
        if let Some(cell) = selected {
            self.pan_and_zoom.reveal(cell);
        }
    }

    pub(super) fn follow_keys(
        &mut self,
        ui: &Ui,
        board: &Response,
        keys: &[Press],
    ) -> Option<Command> {
        if let Some([right, up]) = self.pan_and_zoom.follow_arrows(ui, board, keys) {
            let stepped = |cell: Piles| {
                Piles::new(
                    cell.left.saturating_add_signed(right),
                    cell.right.saturating_add_signed(up),
                )
            };
            let [lefts, rights] = self.projection().in_view();
            let cell = self.selected().map_or(Piles::new(lefts.start, rights.start), stepped);
            self.lookup.clear();
            self.go_to(ui, cell.into(), None);
        }
        let mut command = None;
        for press in keys {
            match press {
                Press::Typed('+' | '=') => self.zoom(ZOOM_STEP),
                Press::Typed('-') => self.zoom(1.0 / ZOOM_STEP),
                Press::Key(_, Key::Home) if !input::is_on_a_control(ui) || board.has_focus() => {
                    self.pan_and_zoom.goal = Camera::at_corner(self.work.tables().side() as f32);
                }
                Press::Key(_, Key::Enter) if !input::is_on_a_control(ui) || board.has_focus() => {
                    match self.selected().filter(|_| self.is_painting()) {
                        Some(cell) => self.rules.paint(cell),
                        None => {
                            command = self
                                .selection
                                .as_ref()
                                .and_then(Selection::start)
                                .map(Command::PlayFrom)
                        }
                    }
                }
                Press::Key(_, Key::Escape) if self.work.is_busy() => self.cancel_work(),
                Press::Key(_, Key::Escape) => command = Some(Command::Open(Tab::Play)),
                _ => {}
            }
        }
        command
    }

    pub(super) fn show_board(&mut self, ui: &Ui, board: &Response, pointer: &mut Pointer) {
        self.pan_and_zoom.follow_hand(ui, board);
        // Zooming out past the edge makes the board larger.
        self.make_room(self.pan_and_zoom.goal.span.ceil() as u32);
        self.pan_and_zoom.glide(ui, self.work.tables().side());
        let projection = self.projection();
        let tapped = board.interact_pointer_pos().filter(|_| board.clicked());
        if let Some(cell) = tapped.and_then(|point| projection.cell_at(point)) {
            self.lookup.clear();
            if self.is_painting() {
                self.rules.paint(cell);
                pointer.acted(ui);
            } else {
                self.select(ui, cell.into(), None);
            }
        }

        let (painter, tables) = (ui.painter_at(projection.board), self.work.tables());
        let style = tables.plan.able_to_show(self.style);
        self.textures.paint(&painter, projection, tables, style);
        if self.style.lines {
            overlay::paint_lines(&painter, projection);
        }
        overlay::paint_cells(ui, &painter, projection, tables, style);
        overlay::paint_axes(ui, projection, projection.in_view());
        if let Some(cell) = board
            .hover_pos()
            .filter(|_| pointer.is_hovering())
            .and_then(|it| projection.cell_at(it))
        {
            overlay::paint_hover(&painter, projection, cell);
        }
        if let Some((cell, selection)) = self.selected().zip(self.selection.as_ref()) {
            let wins: Vec<_> =
                selection.wins.iter().filter_map(|win| win.within(tables.side())).collect();
            overlay::paint_selection(&painter, projection, cell, &wins);
        }
        board.widget_info(|| {
            let [left, right] = projection.in_view();
            WidgetInfo::labeled(
                Role::Image,
                true,
                say!(
                    map_picture,
                    least_left = left.start,
                    most_left = left.end - 1,
                    least_right = right.start,
                    most_right = right.end - 1
                ),
            )
        });
        widgets::finish_control(ui, board, projection.board);
        if board.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    pub(super) fn show_zoom_buttons(&mut self, ui: &Ui, places: [Rect; 2]) {
        let buttons = [
            (Icon::Minus, say!(zoom_out), 1.0 / ZOOM_STEP),
            (Icon::Plus, say!(zoom_in), ZOOM_STEP),
        ];
        for ((icon, name, factor), place) in buttons.into_iter().zip(places) {
            let button = Button::icon(("zoom", icon), icon, name)
                .on_felt()
                .enabled(self.pan_and_zoom.can_zoom(factor))
                .repeating();
            if button.show_at(ui, place).clicked() {
                self.zoom(factor);
            }
        }
    }
}
