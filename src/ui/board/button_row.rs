//! The room for buttons under a board.

use eframe::egui::{Rect, Ui, vec2};

use crate::ui::theme::{TARGET, TIGHT_GAP};
use crate::ui::widgets::{Button, StripLayout};

const PITCH: f32 = TARGET + TIGHT_GAP;
const MOST_ROWS: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct RowSize {
    pub(crate) buttons: u32,
    /// The width of a variant's special button, or 0.
    pub(crate) special: f32,
}

impl RowSize {
    pub(crate) const ONE_LINE: Self = Self { buttons: 1, special: 0.0 };
}

/// The room for the buttons. It is cut for the start, so it keeps its height as they dwindle.
pub(crate) struct ButtonRow {
    pub(super) heading: Rect,
    pub(super) buttons: Rect,
    /// For a variant's special move. It has no width if there is none.
    pub(super) special: Rect,
    columns: u32,
    rows: u32,
}

impl ButtonRow {
    /// Cuts from the bottom of `area`, leaving `spared` of its height if one row allows that.
    pub(crate) fn cut_from(
        area: &mut Rect,
        spared: f32,
        RowSize { buttons, special }: RowSize,
        text_scale: f32,
    ) -> Self {
        let parting = if special > 0.0 { 2.0 * TIGHT_GAP } else { 0.0 };
        let (indent, heading_height) = if area.width() >= 640.0 {
            (if special > 0.0 { 136.0 } else { 122.0 } * text_scale, 0.0)
        } else {
            (0.0, 20.0 * text_scale)
        };
        let columns =
            (((area.width() - indent - special - parting + TIGHT_GAP) / PITCH) as u32).max(3);
        let room = ((area.height() - spared - heading_height + TIGHT_GAP) / PITCH) as u32;
        let rows = buttons.div_ceil(columns).min(room).clamp(1, MOST_ROWS);
        let mut buttons = area.cut_bottom(rows as f32 * PITCH - TIGHT_GAP, 0.0);
        let heading = if indent > 0.0 {
            buttons.cut_left(indent, 0.0).cut_top(TARGET, 0.0)
        } else {
            // The lowest windows do without.
            area.cut_bottom(
                if area.height() < 0.7 * heading_height { 0.0 } else { heading_height },
                0.0,
            )
        };
        let special = buttons.cut_right(special, parting).cut_top(TARGET, 0.0);
        Self { heading, buttons, special, columns, rows }
    }

    /// The room for other buttons, while they stand in for the numbers.
    pub(crate) fn first_row(&self) -> Rect {
        self.buttons
            .with_min_x(self.heading.left())
            .with_max_x(self.special.right())
            .cut_top(TARGET, 0.0)
    }

    pub(crate) fn whole(&self) -> Rect {
        self.first_row().union(self.heading).union(self.buttons)
    }

    /// One button in place of the numbers. Returns whether it was clicked.
    pub(crate) fn show_instead(&self, ui: &Ui, button: Button) -> bool {
        let row = self.first_row();
        let size = vec2((2.0 * button.width(ui)).max(220.0).min(row.width()), TARGET);
        button.main().show_at(ui, Rect::from_center_size(row.center(), size)).clicked()
    }

    pub(super) fn cells(&self) -> u32 {
        self.columns * self.rows
    }

    pub(super) fn cell(&self, index: u32) -> Rect {
        let pitch = ((self.buttons.width() + TIGHT_GAP) / self.columns as f32).max(PITCH);
        let place =
            vec2((index % self.columns) as f32 * pitch, (index / self.columns) as f32 * PITCH);
        Rect::from_min_size(self.buttons.min + place, vec2(pitch - TIGHT_GAP, TARGET))
    }
}
