//! The Map's size, its marks, and its exports.

use eframe::egui::Ui;

use super::Format;
use super::style::Style;
use super::tables::{MapTables, Plan, SIDES};
use crate::engine::Quantity;
use crate::export::drawing::PageFormat;
use crate::text::say;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Text, button_pair};

pub(super) enum Request {
    Side(u32),
    Export(Format),
}

/// `grundy` is the value to start from when one is picked out.
pub(super) fn show(
    ui: &mut Ui,
    tables: &MapTables,
    style: &mut Style,
    grundy: u16,
    is_busy: bool,
) -> Option<Request> {
    let (rules, dim) = (&tables.plan.rules, Look::of(ui).colours.dim);
    let widest = Plan::new(rules, u32::MAX, *style).side;
    let sides = SIDES.into_iter().filter(|&side| side <= widest);
    let labels: Vec<_> = sides
        .map(|side| {
            (
                side,
                say!(
                    board_side,
                    thousands = side / 1000,
                    rest = side % 1000,
                    padded = format!("{:03}", side % 1000)
                ),
            )
        })
        .collect();
    let sides: Vec<_> = labels.iter().map(|(side, label)| (*side, label.as_str())).collect();
    let side = widgets::choose(ui, "cells a side", say!(cells_a_side), &sides, tables.side());
    if sides.len() < SIDES.len() {
        Text::new(&say!(slow_values, widest), Type::Note, dim).show(ui);
    }
    if let Some(lack) = rules.rules.why_no_grundy() {
        Text::new(&say!(no_grundy, lack), Type::Note, dim).show(ui);
    } else if widgets::switch(ui, "pick grundy", say!(pick_grundy), style.picked.is_some()) {
        style.picked = style.picked.xor(Some(grundy));
    }
    if let Some(picked) = &mut style.picked {
        let (mut value, largest) = (u32::from(*picked), tables.colouring(Quantity::Grundy).largest);
        let most = if is_busy { largest.max(*picked) } else { largest };
        widgets::slider(ui, "picked grundy", say!(picked_grundy), &mut value, 0..=most.into());
        *picked = value as u16;
    }
    style.lines ^= widgets::switch(ui, "golden lines", say!(golden_lines), style.lines);
    let format = show_exports(ui, is_busy);
    Text::new(say!(export_holds), Type::Note, dim).show(ui);
    side.map(Request::Side).or(format.map(Request::Export))
}

fn show_exports(ui: &mut Ui, is_busy: bool) -> Option<Format> {
    let exports = [
        [
            ("export svg", say!(export_svg), Format::Figure(PageFormat::Svg)),
            ("export pdf", say!(export_pdf), Format::Figure(PageFormat::Pdf)),
        ],
        [
            ("export png", say!(export_png), Format::Figure(PageFormat::Png)),
            ("export csv", say!(export_csv), Format::Csv),
        ],
    ];
    let mut chosen = None;
    for pair in exports {
        let buttons = pair.map(|(id, label, _)| Button::new(id, label).enabled(!is_busy));
        for (is_clicked, (.., format)) in button_pair(ui, buttons).into_iter().zip(pair) {
            chosen = chosen.or(is_clicked.then_some(format));
        }
    }
    chosen
}
