//! The numbered buttons that take from both piles.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use crate::coach::Prospect;
use crate::engine::{Source, Take};
use crate::ui::board::{Aim, Intent, Offer, take_name};
use crate::ui::theme::{Look, TARGET, TIGHT_GAP, Type};
use crate::ui::widgets::{Button, Carve, Icon, Text};

const PITCH: f32 = TARGET + TIGHT_GAP;
const MOST_ROWS: u32 = 3;

/// The room for the buttons. It is cut for the start, so it keeps its height as they dwindle.
pub(crate) struct Grid {
    heading: Rect,
    buttons: Rect,
    columns: u32,
    rows: u32,
}

impl Grid {
    /// Cuts from the bottom of `area`, leaving `spared` of its height if one row allows that.
    pub(crate) fn carve(area: &mut Rect, spared: f32, buttons: u32, text_scale: f32) -> Self {
        let (indent, heading_height) = if area.width() >= 640.0 {
            (122.0 * text_scale, 0.0)
        } else {
            (0.0, 20.0 * text_scale)
        };
        let columns = (((area.width() - indent + TIGHT_GAP) / PITCH) as u32).max(3);
        let room = ((area.height() - spared - heading_height + TIGHT_GAP) / PITCH) as u32;
        let rows = buttons.div_ceil(columns).min(room).clamp(1, MOST_ROWS);
        let mut buttons = area.carve_bottom(rows as f32 * PITCH - TIGHT_GAP, 0.0);
        let heading = if indent > 0.0 {
            buttons.carve_left(indent, 0.0).carve_top(TARGET, 0.0)
        } else {
            area.carve_bottom(heading_height, 0.0)
        };
        Self { heading, buttons, columns, rows }
    }

    /// The room for other buttons, while they stand in for the numbers.
    pub(crate) fn first_row(&self) -> Rect {
        self.buttons.with_min_x(self.heading.left()).carve_top(TARGET, 0.0)
    }

    /// One button in place of the numbers. Returns whether it was clicked.
    pub(crate) fn show_instead(&self, ui: &Ui, button: Button) -> bool {
        let row = self.first_row();
        let size = vec2((2.0 * button.width(ui)).max(220.0).min(row.width()), TARGET);
        button.main().show_at(ui, Rect::from_center_size(row.center(), size)).clicked()
    }

    fn cell(&self, index: u32) -> Rect {
        let pitch = ((self.buttons.width() + TIGHT_GAP) / self.columns as f32).max(PITCH);
        let place =
            vec2((index % self.columns) as f32 * pitch, (index / self.columns) as f32 * PITCH);
        Rect::from_min_size(self.buttons.min + place, vec2(pitch - TIGHT_GAP, TARGET))
    }
}

/// More buttons than there is room for come in pages.
#[derive(Default)]
pub(super) struct BothRow {
    page: u32,
}

impl BothRow {
    /// `drafted` is the number that the keyboard has chosen.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        grid: &Grid,
        offer: Offer,
        drafted: Option<u32>,
    ) -> Option<Intent> {
        let Offer { piles, open: enabled, .. } = offer;
        let colours = Look::of(ui).colours;
        let most = piles.smaller();
        Text::new("Take from both", Type::Note, colours.dim).paint(
            ui,
            grid.heading,
            Align2::LEFT_CENTER,
        );
        if most == 0 {
            let first_row = grid.buttons.with_max_y(grid.buttons.top() + TARGET);
            let why = if piles.total() == 0 {
                "No coins are left."
            } else {
                "Not while a pile is empty."
            };
            Text::new(why, Type::Note, colours.dim).paint(ui, first_row, Align2::LEFT_CENTER);
            return None;
        }

        let cells = grid.columns * grid.rows;
        let per_page = if most <= cells { cells } else { cells - 2 };
        let last_page = (most - 1) / per_page;
        self.page =
            drafted.map_or(self.page, |coins| coins.saturating_sub(1) / per_page).min(last_page);
        let first = self.page * per_page + 1;
        let mut intent = None;
        for coins in first..=most.min(first + per_page - 1) {
            let take = Take::new(Source::Both, coins);
            let (label, name) =
                (coins.to_string(), offer.with_prospect(take_name(take, piles), take));
            let prospect = offer.prospect(take);
            let mark = prospect.map(Prospect::mark);
            let button = Button::new(&label).named(&name).with_id(Id::unique(("both", coins)));
            let button = if prospect.is_some_and(|it| it.wins) { button.main() } else { button };
            let response = button
                .with_note(mark.as_deref())
                .marked(drafted == Some(coins))
                .enabled(enabled)
                .show_at(ui, grid.cell(coins - first));
            if response.clicked() {
                intent = Some(Intent::Choose(Aim::Take(take)));
            } else if enabled && response.hovered() {
                intent = intent.or(Some(Intent::Hover(Aim::Take(take))));
            }
        }
        if last_page > 0 {
            let turns = [
                (Icon::Earlier, "Show smaller takes from both", self.page.checked_sub(1)),
                (
                    Icon::Later,
                    "Show larger takes from both",
                    Some(self.page + 1).filter(|&page| page <= last_page),
                ),
            ];
            for ((icon, name, page), cell) in turns.into_iter().zip(per_page..) {
                if Button::icon(icon, name)
                    .enabled(page.is_some())
                    .show_at(ui, grid.cell(cell))
                    .clicked()
                {
                    self.page = page.unwrap_or(self.page);
                    intent = Some(Intent::Dismiss);
                }
            }
        }
        intent
    }
}
