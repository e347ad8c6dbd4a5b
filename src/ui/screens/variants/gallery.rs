//! Every variant as a card, grouped by idea.

use eframe::egui::{Align2, Id, Rect, Ui};

use super::MovePicture;
use crate::engine::RuleSet;
use crate::engine::catalogue::{Idea, TYPED};
use crate::game::{GameSlots, Mark};
use crate::text::{self, say};
use crate::ui::board::paint_queen;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, StripLayout, Text, Tile};

const SUGGESTED: [&str; 3] = ["misere", "gdwn", "blocking"];

const NARROWEST_CARD: f32 = 168.0;
const TALLEST_PICTURE: f32 = 120.0;
const PADDING: f32 = 10.0;

/// Returns the one that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    cards: &[MovePicture],
    slots: &GameSlots,
) -> Option<RuleSet> {
    widgets::page(ui, area, "tab variants", say!(tab_variants), f32::INFINITY, |ui| {
        let own = show_invitation(ui).then(|| RuleSet::usual(&TYPED));
        let words = say!(gallery_intro);
        Text::new(words, Type::Body, Look::of(ui).colours.dim).show(ui);
        let groups = [
            (Idea::FewerMoves, say!(group_fewer_moves)),
            (Idea::MoreMoves, say!(group_more_moves)),
            (Idea::AnotherEnding, say!(group_another_ending)),
            (Idea::ATwist, say!(group_twist)),
            (Idea::AnotherBoard, say!(group_other_boards)),
        ];
        let suggested = cards.iter().filter(|card| SUGGESTED.contains(&card.rules.variant().name));
        let mut chosen = group(ui, "suggested", say!(group_suggested), suggested.collect(), slots);
        for (idea, heading) in groups {
            let members = cards.iter().filter(|card| card.rules.variant().idea == idea);
            chosen = group(ui, "all", heading, members.collect(), slots).or(chosen);
        }
        chosen.or(own)
    })
}

/// The way into the editor. Returns whether it was clicked.
fn show_invitation(ui: &mut Ui) -> bool {
    let (look, title) = (Look::of(ui), say!(typed_title));
    let words = Text::new(say!(editor_invitation), Type::Note, look.colours.dim).wrapped();
    let height =
        words.height(ui, ui.available_width() - 4.0 * PADDING - TARGET) + 26.0 * look.text_scale;
    let place = widgets::row(ui, height + 2.0 * PADDING);
    let name = || say!(named_value, name = title, value = say!(editor_invitation));
    let is_clicked = Tile::Card.show_at(ui, Id::unique("own rule"), place, name).clicked();
    let mut inside = place.inset(1.5 * PADDING, PADDING);
    paint_queen(ui.painter(), inside.cut_left(TARGET, PADDING).center(), 19.0);
    Text::new(title, Type::Heading, look.colours.gold).paint(
        ui,
        inside.cut_top(26.0 * look.text_scale, 0.0),
        Align2::LEFT_TOP,
    );
    words.paint(ui, inside, Align2::LEFT_TOP);
    is_clicked
}

fn group(
    ui: &mut Ui,
    id: &str,
    heading: &str,
    cards: Vec<&MovePicture>,
    slots: &GameSlots,
) -> Option<RuleSet> {
    let look = Look::of(ui);
    ui.add_space(4.0);
    Text::new(heading, Type::Heading, look.colours.text).show(ui);
    let room = ui.available_width() + GAP;
    let most = ((room / (NARROWEST_CARD * look.text_scale)) as usize).max(1);
    // As few rows as will do, and each as full as it can be.
    let columns = cards.len().div_ceil(cards.len().div_ceil(most));
    let width = room / columns as f32 - GAP - 2.0 * PADDING;
    let mut chosen = None;
    for cards in cards.chunks(columns) {
        let rule = |card: &&MovePicture| {
            Text::new(&text::rule(&card.rules), Type::Note, look.colours.dim)
                .wrapped()
                .height(ui, width)
        };
        let words = cards.iter().map(rule).fold(0.0, f32::max) + 40.0 * look.text_scale;
        let row = widgets::row(ui, picture_height(width) + words + 3.0 * PADDING);
        for (card, place) in cards.iter().zip(row.columns(columns, GAP)) {
            if show_card(ui, place, id, heading, card, slots) {
                chosen = Some(card.rules.clone());
            }
        }
        ui.add_space(GAP - ui.spacing().item_spacing.y);
    }
    chosen
}

fn picture_height(width: f32) -> f32 {
    (0.64 * width).clamp(0.0, TALLEST_PICTURE)
}

/// Returns whether it was clicked.
fn show_card(
    ui: &Ui,
    place: Rect,
    id: &str,
    group: &str,
    card: &MovePicture,
    slots: &GameSlots,
) -> bool {
    let (look, variant, sentence) = (Look::of(ui), card.rules.variant(), text::rule(&card.rules));
    let won = slots.records().variant_deals(variant.name, Mark::Won);
    let mut own = slots.games().filter(|(slot, _)| slot.variant == variant.name);
    let news = [
        (won > 0).then(|| say!(deals_won, deals = won)),
        own.any(|(_, it)| it.is_under_way()).then(|| say!(under_way).to_owned()),
    ];
    let news = news.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let name =
        || say!(card, group, title = text::variant(variant).title, rule = &sentence, news = &news);
    let clicked = Tile::Card.show_at(ui, Id::unique((id, variant.name)), place, name).clicked();
    if ui.is_rect_visible(place) {
        let mut inside = place.inset(PADDING, PADDING);
        card.paint(ui, inside.cut_top(picture_height(inside.width()), PADDING));
        let title = inside.cut_top(22.0 * look.text_scale, 0.0);
        Text::new(text::variant(variant).title, Type::Control, look.colours.text).paint(
            ui,
            title,
            Align2::LEFT_TOP,
        );
        let foot = inside.cut_bottom(18.0 * look.text_scale, 0.0);
        Text::new(&news, Type::Tick, look.colours.gold).paint(ui, foot, Align2::LEFT_BOTTOM);
        Text::new(&sentence, Type::Note, look.colours.dim).wrapped().paint(
            ui,
            inside,
            Align2::LEFT_TOP,
        );
    }
    clicked
}
