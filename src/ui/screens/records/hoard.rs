//! The hoard: the heap of coins that have been won, and the opponents' coins.

use eframe::egui::{Align2, Id, Ui};

use crate::game::{Opponent, Records};
use crate::text::{self, say};
use crate::ui::board::paint_felt;
use crate::ui::theme::{GAP, GOLD, Look, ON_FELT, SILVER, Type};
use crate::ui::widgets::{self, StripLayout, Text};

pub(super) fn show(ui: &mut Ui, records: &Records) {
    let (scale, coins) = (Look::of(ui).text_scale, records.coins());
    let is_wide = ui.available_width() >= 700.0;
    let card = widgets::row(ui, if is_wide { 180.0 } else { 230.0 });
    paint_felt(ui, card);
    let mut heap = card.inset(14.0, 14.0);
    let mut rest = match is_wide {
        true => heap.cut_right(heap.width() / 2.0, GAP).inset(0.0, 14.0),
        false => heap.cut_bottom(84.0, GAP),
    };
    widgets::paint_heap(ui.painter(), heap, coins);
    if coins == 0 {
        let words = Text::new(say!(hoard_is_empty), Type::Note, ON_FELT.dim).wrapped().centred();
        words.paint(ui, heap, Align2::CENTER_CENTER);
    }
    let (count, line) =
        (say!(hoard_coins, coins), rest.cut_top(rest.height() * 0.36 * scale.sqrt(), 4.0));
    Text::new(&count, Type::Title, ON_FELT.gold).paint(ui, line, Align2::CENTER_CENTER);
    widgets::describe(ui, Id::unique("heap"), heap.union(line), || {
        say!(named_value, name = say!(records_title), value = &count)
    });
    for (who, place) in Opponent::ALL.into_iter().zip(rest.columns(6, 4.0)) {
        widgets::describe(ui, Id::unique(("coin", who)), place, || text::coin(records, who));
        let has_coin = records.has_coin(who);
        widgets::paint_head(ui.painter(), place, who, if has_coin { &GOLD } else { &SILVER });
        if !has_coin {
            let radius = place.size().min_elem() / 2.0 + 1.0;
            ui.painter().circle_filled(place.center(), radius, ON_FELT.panel.gamma_multiply(0.72));
        }
    }
}
