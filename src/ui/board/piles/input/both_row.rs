//! The numbered buttons that take from both piles, or that put a special move together.

use eframe::egui::{Align2, Ui, vec2};

use super::surfaces::Pick;
use super::take_family::TakeFamily;
use crate::engine::sorted_by;
use crate::engine::{Game, Take};
use crate::text::{self, say};
use crate::ui::board::button_row::ButtonRow;
use crate::ui::board::marks::paint_cross;
use crate::ui::board::piles::{Mode, Offer};
use crate::ui::board::pointing::Intent;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Icon, StripLayout, Text};

const FEWEST_CELLS: u32 = 5;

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
        row: &ButtonRow,
        offer: Offer,
        drafted: Option<u32>,
    ) -> Option<Intent<Pick>> {
        let Offer { piles, open: enabled, .. } = offer;
        if offer.game.result(offer.at).is_some() {
            return None;
        }
        let colours = Look::of(ui).colours;
        let family = TakeFamily::of_row(offer.mode);
        if std::mem::replace(&mut self.mode, offer.mode) != offer.mode {
            self.page = 0;
        }
        let mut numbers = family.numbers(offer);
        numbers
            .extend((1..=piles.smaller()).filter(|&it| offer.at.forbids(family.take(it, piles))));
        numbers = sorted_by(numbers, |&it| it.into());
        let most = numbers.len() as u32;
        let heading =
            if offer.is_forbidding() { say!(row_forbid).to_owned() } else { family.heading() };
        if row.heading.is_positive() && most > 0 {
            Text::new(&heading, Type::Note, colours.dim).paint(ui, row.heading, row.heading_align);
        }
        if most == 0 {
            let mut line = row.first_row();
            line.cut_right(row.special.width(), 0.0);
            let why =
                if piles.smaller() > 0 { say!(row_none_allowed) } else { say!(row_pile_empty) };
            Text::new(why, Type::Note, colours.dim).wrapped().paint(
                ui,
                line,
                Align2::CENTER_CENTER,
            );
            return None;
        }

        let places = row.cells(most);
        let cells = places.len() as u32;
        // A short row spares one cell alone, for a button that goes round the pages.
        let turners = if most <= cells { 0 } else { 1 + u32::from(cells > FEWEST_CELLS) };
        let per_page = cells - turners;
        let last_page = (most - 1) / per_page;
        let page_of = |number| numbers.partition_point(|&it| it < number) as u32 / per_page;
        self.page = drafted.map_or(self.page, page_of).min(last_page);
        let lacks_heading = !row.heading.is_positive() && offer.mode == Mode::Usual;
        let short_heading = lacks_heading.then(|| say!(row_both_short));
        let mut intent = None;
        // The last page is a full one too.
        let first = (self.page * per_page).min(most - per_page);
        for (&coins, &place) in
            numbers.iter().skip(first as usize).zip(&places[..per_page as usize])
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
            let mark = prospect.map(text::mark);
            let button = Button::new(("both", coins), &label).named(&name).round();
            let button = if prospect.is_some_and(|it| it.wins) { button.main() } else { button };
            let button = if is_crossed { button.dangerous() } else { button };
            let response = button
                .with_note(mark.as_deref().or(short_heading))
                .marked(drafted == Some(coins))
                .enabled(enabled)
                .show_at(ui, place);
            if is_crossed {
                paint_cross(ui.painter(), response.rect.right_top() + vec2(-7.0, 7.0), 3.5);
            }
            if response.clicked() {
                intent = Some(Intent::Choose(Pick::Take(take)));
            } else if enabled && response.hovered() {
                intent = intent.or(Some(Intent::Hover(Pick::Take(take))));
            }
        }
        let later = Some(self.page + 1).filter(|&page| page <= last_page);
        let of_both = offer.mode == Mode::Usual;
        let turns = match (turners, later) {
            (0, _) => vec![],
            (1, None) => vec![(Icon::Earlier, false, Some(0))],
            (1, _) => vec![(Icon::Later, true, later)],
            _ => vec![(Icon::Earlier, false, self.page.checked_sub(1)), (Icon::Later, true, later)],
        };
        for ((icon, more, page), &place) in turns.into_iter().zip(&places[per_page as usize..]) {
            let name = say!(turn_page, more, of_both);
            if Button::icon(("page", more), icon, &name)
                .enabled(page.is_some())
                .repeating()
                .round()
                .show_at(ui, place)
                .clicked()
            {
                self.page = page.unwrap_or(self.page);
                intent = Some(Intent::Dismiss);
            }
        }
        intent
    }
}
