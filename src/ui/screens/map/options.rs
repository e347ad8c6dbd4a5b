//! The Map's size, its marks, and its exports.

use eframe::egui::Ui;

use super::Format;
use super::style::Style;
use super::tables::{MapTables, Plan, SIDES};
use crate::engine::Quantity;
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
    let sides: Vec<_> = SIDES.into_iter().filter(|&(side, _)| side <= widest).collect();
    let side = widgets::choose(ui, "Cells a side", &sides, tables.side());
    if sides.len() < SIDES.len() {
        Text::new(
            &format!("These values are slow to find, so they stop at {widest} a side."),
            Type::Note,
            dim,
        )
        .show(ui);
    }
    if let Some(why) = rules.rules.why_no_grundy() {
        Text::new(&format!("This game has no Grundy values, since {why}."), Type::Note, dim)
            .show(ui);
    } else if widgets::switch(ui, "Pick out a Grundy value", style.picked.is_some()) {
        style.picked = style.picked.xor(Some(grundy));
    }
    if let Some(picked) = &mut style.picked {
        let (mut value, largest) = (u32::from(*picked), tables.colouring(Quantity::Grundy).largest);
        let most = if is_busy { largest.max(*picked) } else { largest };
        widgets::slider(ui, "Grundy value", &mut value, 0..=most.into());
        *picked = value as u16;
    }
    style.lines ^= widgets::switch(ui, "Lines of slope φ and 1/φ", style.lines);
    let [png, csv] =
        button_pair(ui, ["Export PNG", "Export CSV"].map(|it| Button::new(it).enabled(!is_busy)));
    Text::new("An export holds the whole board, as it is coloured now.", Type::Note, dim).show(ui);
    let format = png.then_some(Format::Png).or(csv.then_some(Format::Csv));
    side.map(Request::Side).or(format.map(Request::Export))
}
