//! The numbered buttons that take from both piles, or that put a special move together.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};

use super::take_family::TakeFamily;
use crate::coach::MoveValue;
use crate::engine::Take;
use crate::ui::piles::{Aim, Intent, Mode, Offer, paint_cross};
use crate::ui::theme::{Look, TARGET, TIGHT_GAP, Type};
use crate::ui::widgets::{Button, Icon, StripLayout, Text};

const PITCH: f32 = TARGET + TIGHT_GAP;
const MOST_ROWS: u32 = 3;
const FEWEST_CELLS: u32 = 5;

/// The room for the buttons. It is cut for the start, so it keeps its height as they dwindle.
pub(crate) struct Grid {
    heading: Rect,
    buttons: Rect,
    /// For a variant's special move. It has no width if there is none.
    pub(super) special: Rect,
    columns: u32,
    rows: u32,
}

impl Grid {
    /// Cuts from the bottom of `area`, leaving `spared` of its height if one row allows that.
    pub(crate) fn cut_from(
        area: &mut Rect,
        spared: f32,
        buttons: u32,
        special: f32,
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
            area.cut_bottom(heading_height, 0.0)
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
    /// A change of it turns back to the first page.
    mode: Mode,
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
        if offer.situation.result().is_some() {
            return None;
        }
        let colours = Look::of(ui).colours;
        let family = TakeFamily::of_row(offer.mode);
        if std::mem::replace(&mut self.mode, offer.mode) != offer.mode {
            self.page = 0;
        }
        let mut numbers = family.numbers(offer);
        numbers.extend(
            (1..=piles.smaller()).filter(|&it| offer.situation.forbids(family.take(it, piles))),
        );
        numbers.sort_unstable();
        let most = numbers.len() as u32;
        let heading =
            if offer.is_forbidding() { "Forbid from both".to_owned() } else { family.heading() };
        Text::new(&heading, Type::Note, colours.dim).paint(ui, grid.heading, Align2::LEFT_CENTER);
        if most == 0 {
            let first_row = grid.buttons.with_max_y(grid.buttons.top() + TARGET);
            let why = if piles.smaller() > 0 {
                "None is allowed here."
            } else {
                "Not while a pile is empty."
            };
            Text::new(why, Type::Note, colours.dim).paint(ui, first_row, Align2::LEFT_CENTER);
            return None;
        }

        let cells = grid.columns * grid.rows;
        // A short row spares one cell alone, for a button that goes round the pages.
        let turners = if most <= cells { 0 } else { 1 + u32::from(cells > FEWEST_CELLS) };
        let per_page = cells - turners;
        let last_page = (most - 1) / per_page;
        let page_of = |number| numbers.partition_point(|&it| it < number) as u32 / per_page;
        self.page = drafted.map_or(self.page, page_of).min(last_page);
        let mut intent = None;
        for (&coins, cell) in numbers.iter().skip((self.page * per_page) as usize).zip(0..per_page)
        {
            let take = family.take(coins, piles);
            let label = if let Take::Split(after) = take {
                format!("{}·{}", after.left, after.right)
            } else {
                coins.to_string()
            };
            let (name, is_crossed) =
                (offer.with_prospect(offer.name(take), take), offer.has_cross(take));
            let prospect = offer.prospect(take);
            let mark = prospect.map(MoveValue::mark);
            let button = Button::new(&label).named(&name).with_id(Id::unique(("both", coins)));
            let button = if prospect.is_some_and(|it| it.wins) { button.main() } else { button };
            let button = if is_crossed { button.dangerous() } else { button };
            let response = button
                .with_note(mark.as_deref())
                .marked(drafted == Some(coins))
                .enabled(enabled)
                .show_at(ui, grid.cell(cell));
            if is_crossed {
                paint_cross(ui.painter(), response.rect.right_top() + vec2(-7.0, 7.0), 3.5);
            }
            if response.clicked() {
                intent = Some(Intent::Choose(Aim::Take(take)));
            } else if enabled && response.hovered() {
                intent = intent.or(Some(Intent::Hover(Aim::Take(take))));
            }
        }
        let later = Some(self.page + 1).filter(|&page| page <= last_page);
        let of = if offer.mode == Mode::Usual { "takes from both" } else { "numbers" };
        let turns = match (turners, later) {
            (0, _) => vec![],
            (1, None) => vec![(Icon::Earlier, "smaller", Some(0))],
            (1, _) => vec![(Icon::Later, "larger", later)],
            _ => vec![
                (Icon::Earlier, "smaller", self.page.checked_sub(1)),
                (Icon::Later, "larger", later),
            ],
        };
        for ((icon, way, page), cell) in turns.into_iter().zip(per_page..) {
            let name = format!("Show {way} {of}");
            if Button::icon(icon, &name)
                .enabled(page.is_some())
                .show_at(ui, grid.cell(cell))
                .clicked()
            {
                self.page = page.unwrap_or(self.page);
                intent = Some(Intent::Dismiss);
            }
        }
        intent
    }
}
