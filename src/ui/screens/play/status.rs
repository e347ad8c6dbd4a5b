//! The figures above the board.

use eframe::egui::{Align2, Color32, Id, Rect, Stroke, Ui};

use crate::game::{GameSlots, Mark, Side};
use crate::text::{self, say};
use crate::ui::theme::{CONTROL_CORNER, Look, Palette, Type};
use crate::ui::widgets::{self, StripLayout, Text};

struct Stat {
    name: String,
    /// None where the figure does not apply to this game.
    value: Option<String>,
    colour: Color32,
    /// Its part of the width, where there is none to spare.
    share: f32,
}

fn figures(slots: &GameSlots, colours: &Palette, is_solved: bool) -> [Stat; 6] {
    let live = slots.on_table();
    let tally = slots.records().tally(slots.size());
    let figure = |name: &str, value: Option<String>, share| Stat {
        name: name.to_owned(),
        value,
        colour: colours.text,
        share,
    };
    let turn = match live.turn() {
        None => say!(turn_over).to_owned(),
        Some(Side::You) if live.record().position().is_forbidding() => say!(turn_forbid).to_owned(),
        Some(who) => say!(turn_of, who),
    };
    let rules = slots.rules();
    let won = |least| slots.records().variant_deals(rules.variant().name, least).to_string();
    let (name, score, best) = if rules.is_plain() {
        (
            say!(stat_score),
            tally.score.to_string(),
            figure(
                say!(stat_best),
                slots.slot_on_table().size.map(|_| tally.best_score.to_string()),
                0.95,
            ),
        )
    } else {
        let at_par = live.is_ranked().then(|| won(Mark::WonAtPar));
        (
            if live.is_ranked() { say!(stat_won) } else { say!(stat_game) },
            won(Mark::Won),
            figure(say!(stat_at_par), at_par, 1.1),
        )
    };
    let score = if live.is_ranked() {
        figure(name, Some(score), 1.1)
    } else {
        Stat { colour: colours.dim, ..figure(name, Some(say!(stat_unranked).to_owned()), 1.5) }
    };
    let person = if live.seats().two_players() { Side::PlayerOne } else { Side::You };
    let (held, count) = match (live.role_of(person), text::tally(live.record().position())) {
        (Some(role), _) => (say!(stat_role, who = person), text::role(role)),
        (None, (held, count)) => (held.to_owned(), count.to_string()),
    };
    [
        figure(&held, Some(count), 1.65),
        Stat {
            colour: live.turn().map_or(colours.dim, |side| colours.of_side(side)),
            ..figure(say!(stat_turn), Some(turn), 1.5)
        },
        figure(say!(stat_moves), Some(live.human_moves().to_string()), 1.1),
        figure(
            say!(stat_par),
            is_solved.then(|| live.par()).flatten().map(|par| par.to_string()),
            0.75,
        ),
        score,
        best,
    ]
}

pub(super) fn stats(ui: &Ui, mut rect: Rect, slots: &GameSlots, is_solved: bool) {
    let colours = Look::of(ui).colours;
    let stats = figures(slots, colours, is_solved);
    let names = stats.each_ref().map(|stat| stat.name.to_uppercase());
    let captions = names.each_ref().map(|name| Text::new(name, Type::Caption, colours.dim));
    let mut cells = Vec::new();
    let kind = if rect.width() >= 640.0 {
        for card in rect.columns(stats.len(), 12.0) {
            widgets::paint_card(ui, card, CONTROL_CORNER);
            cells.push(card.inset(6.0, card.height() * 0.11));
        }
        Type::Figure
    } else {
        widgets::paint_card(ui, rect, CONTROL_CORNER);
        // A long caption gets more than its usual share.
        let need = |caption: Text| caption.width(ui) / (48.0 * Look::of(ui).text_scale);
        let shares = stats.iter().zip(captions).map(|(stat, it)| stat.share.max(need(it)));
        let unit = rect.width() / shares.clone().sum::<f32>();
        for share in shares {
            let cell = rect.cut_left(share * unit, 0.0).inset(0.0, 6.0);
            if !cells.is_empty() {
                ui.painter().vline(cell.left(), cell.y_range(), Stroke::new(1.0, colours.line));
            }
            cells.push(cell.inset(3.0, 0.0));
        }
        Type::Control
    };

    let fits = captions.iter().zip(&cells).map(|(text, cell)| text.scale_to_fit(ui, cell.width()));
    let scale = fits.fold(1.0, f32::min);
    for (index, ((stat, caption), mut cell)) in stats.iter().zip(captions).zip(cells).enumerate() {
        let value = stat.value.as_deref();
        let spoken =
            || say!(named_value, name = &stat.name, value = value.unwrap_or(say!(stat_none)));
        widgets::describe(ui, Id::unique(("stat", index)), cell, spoken);
        let caption_place = cell.cut_top(cell.height() * 0.4, 0.0);
        caption.scaled(scale).paint(ui, caption_place, Align2::CENTER_CENTER);
        let colour = value.map_or(colours.dim, |_| stat.colour);
        Text::new(value.unwrap_or("–"), kind, colour).paint(ui, cell, Align2::CENTER_CENTER);
    }
}
