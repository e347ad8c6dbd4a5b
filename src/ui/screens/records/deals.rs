//! Each size's figures, and how each of its deals has gone.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2};

use crate::engine::Size;
use crate::engine::catalogue::{CATALOGUE, Variant};
use crate::game::{Deal, Mark, Records};
use crate::text::{self, key, say};
use crate::ui::theme::{self, GAP, Look, Type};

use crate::ui::widgets::{self, StripLayout, Text, paint_mark};

const MARKS: [Option<Mark>; 4] = [None, Some(Mark::Tried), Some(Mark::Won), Some(Mark::WonAtPar)];

pub(super) fn show(ui: &mut Ui, records: &Records) {
    let summary = say!(
        deals_summary,
        won = records.all_deals_marked(Mark::Won),
        all = Size::ALL.into_iter().flat_map(Deal::all).count(),
        at_par = records.all_deals_marked(Mark::WonAtPar)
    );
    Text::new(&summary, Type::Body, Look::of(ui).colours.dim).show(ui);
    legend(ui);
    for size in Size::ALL {
        widgets::card(ui, |ui| {
            heading(ui, size, records);
            figures(ui, size, records);
            deals(ui, size, records);
        });
    }
    widgets::card(ui, |ui| variants(ui, records));
}

fn variants(ui: &mut Ui, records: &Records) {
    let colours = Look::of(ui).colours;
    Text::new(say!(variant_deals), Type::Heading, colours.text).show(ui);
    let line = |variant: &Variant| {
        let [won, at_par] =
            [Mark::Won, Mark::WonAtPar].map(|it| records.variant_deals(variant.name, it));
        (won > 0).then(|| say!(variant_summary, title = text::variant(variant).title, won, at_par))
    };
    let lines: Vec<_> = CATALOGUE.iter().copied().filter_map(line).collect();
    let words = if lines.is_empty() { say!(no_variant_won).to_owned() } else { lines.join("\n") };
    Text::new(&words, Type::Note, colours.dim).show(ui);
}

fn legend(ui: &mut Ui) {
    let look = Look::of(ui);
    let mut row = widgets::row(ui, 24.0 * look.text_scale);
    let names = MARKS.map(|mark| Text::new(text::mark_name(mark), Type::Note, look.colours.dim));
    let frills = 22.0 + 6.0 + 12.0;
    let room =
        (row.width() + 12.0 - frills * 4.0) / names.iter().map(|name| name.width(ui)).sum::<f32>();
    for (mark, name) in MARKS.into_iter().zip(names) {
        paint_mark(
            ui,
            Rect::from_center_size(row.cut_left(22.0, 6.0).center(), Vec2::splat(22.0)),
            mark,
        );
        name.paint(
            ui,
            row.cut_left(name.width(ui) * room.clamp(0.0, 1.15), 12.0),
            Align2::LEFT_CENTER,
        );
    }
}

fn heading(ui: &mut Ui, size: Size, records: &Records) {
    let look = Look::of(ui);
    let row = widgets::row(ui, 26.0 * look.text_scale);
    let name = Text::new(&text::size(size), Type::Heading, look.colours.text).paint(
        ui,
        row,
        Align2::LEFT_CENTER,
    );
    let progress = say!(
        size_summary,
        won = records.deals_marked(size, Mark::Won),
        all = Deal::all(size).len(),
        at_par = records.deals_marked(size, Mark::WonAtPar)
    );
    let rest = row.with_min_x((name.right() + GAP).min(row.right()));
    Text::new(&progress, Type::Note, look.colours.dim).paint(ui, rest, Align2::RIGHT_CENTER);
    widgets::describe(ui, Id::unique(("progress", size)), row, || {
        say!(named_value, name = text::size(size), value = &progress)
    });
}

fn figures(ui: &mut Ui, size: Size, records: &Records) {
    let look = Look::of(ui);
    let tally = records.tally(size);
    let figures = [
        (key::Figure::BestScore, tally.best_score, look.colours.gold),
        (key::Figure::LongestRun, tally.longest_run, look.colours.text),
        (key::Figure::Wins, tally.wins, look.colours.text),
        (key::Figure::Losses, tally.losses, look.colours.text),
    ];
    let per_row = if ui.available_width() < 400.0 * look.text_scale { 2 } else { 4 };
    for figures in figures.chunks(per_row) {
        let row = widgets::row(ui, 44.0 * look.text_scale).cut_left(640.0 * look.text_scale, 0.0);
        for (&(figure, value, colour), mut cell) in figures.iter().zip(row.columns(per_row, GAP)) {
            let id = Id::unique(("figure", figure as u8, size));
            widgets::describe(ui, id, cell, || say!(figure_spoken, size, figure, value));
            let name_place = cell.cut_top(16.0 * look.text_scale, 0.0);
            Text::new(&say!(figure_name, figure).to_uppercase(), Type::Caption, look.colours.dim)
                .paint(ui, name_place, Align2::LEFT_TOP);
            Text::new(&value.to_string(), Type::Figure, colour).paint(ui, cell, Align2::LEFT_TOP);
        }
    }
}

fn deals(ui: &mut Ui, size: Size, records: &Records) {
    const SPACING: f32 = 4.0;
    let look = Look::of(ui);
    let columns =
        ((ui.available_width() + SPACING) / (47.0 * look.text_scale + SPACING)).max(1.0) as usize;
    ui.spacing_mut().item_spacing.y = SPACING;
    for deals in Deal::all(size).chunks(columns) {
        let row = widgets::row(
            ui,
            ((ui.available_width() + SPACING) / columns as f32 - SPACING).max(0.0),
        );
        for (&deal, cell) in deals.iter().zip(row.columns(columns, SPACING)) {
            let (mark, piles) = (records.mark(deal), deal.piles());
            widgets::describe(ui, Id::unique(deal), cell, || {
                say!(named_value, name = piles, value = text::mark_name(mark))
            });
            if ui.is_rect_visible(cell) {
                paint_mark(ui, cell, mark);
                let ink = if mark >= Some(Mark::Won) { theme::ON_METAL } else { look.colours.dim };
                // Closer together, single digits would read as a decimal.
                let dot = if piles.smaller() < 10 { " · " } else { "·" };
                let label = format!("{}{dot}{}", piles.left, piles.right);
                Text::new(&label, Type::Caption, ink).paint(
                    ui,
                    cell.inset(5.0, 0.0),
                    Align2::CENTER_CENTER,
                );
            }
        }
    }
}
