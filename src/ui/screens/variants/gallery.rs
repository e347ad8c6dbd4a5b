//! Every variant as a card, grouped by idea.

use eframe::egui::{Align2, Id, Rect, Ui};

use super::Thumbnail;
use crate::engine::RuleSet;
use crate::engine::catalogue::Idea;
use crate::game::{GameSlots, Mark};
use crate::text::{self, say};
use crate::ui::theme::{GAP, Look, Type};
use crate::ui::widgets::{self, StripLayout, Text, Tile};

const SUGGESTED: [&str; 3] = ["misere", "gdwn", "blocking"];

const PICTURE: f32 = 88.0;
const PADDING: f32 = 10.0;

/// Returns the one that was clicked.
pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    cards: &[Thumbnail],
    slots: &GameSlots,
) -> Option<RuleSet> {
    widgets::page(ui, area, "tab variants", say!(tab_variants), f32::INFINITY, |ui| {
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
        chosen
    })
}

fn group(
    ui: &mut Ui,
    id: &str,
    heading: &str,
    cards: Vec<&Thumbnail>,
    slots: &GameSlots,
) -> Option<RuleSet> {
    let look = Look::of(ui);
    ui.add_space(4.0);
    Text::new(heading, Type::Heading, look.colours.text).show(ui);
    let columns = ((ui.available_width() / (315.0 * look.text_scale)) as usize).clamp(1, 3);
    let width = (ui.available_width() + GAP) / columns as f32 - GAP - PICTURE - 3.0 * PADDING;
    let mut chosen = None;
    for cards in cards.chunks(columns) {
        let rule = |card: &&Thumbnail| {
            Text::new(&text::rule(&card.rules), Type::Note, look.colours.dim)
                .wrapped()
                .height(ui, width)
        };
        let words = cards.iter().map(rule).fold(0.0, f32::max) + 44.0 * look.text_scale;
        let row = widgets::row(ui, words.max(PICTURE) + 2.0 * PADDING);
        for (card, place) in cards.iter().zip(row.columns(columns, GAP)) {
            if show_card(ui, place, id, heading, card, slots) {
                chosen = Some(card.rules.clone());
            }
        }
        ui.add_space(GAP - ui.spacing().item_spacing.y);
    }
    chosen
}

/// Returns whether it was clicked.
fn show_card(
    ui: &Ui,
    place: Rect,
    id: &str,
    group: &str,
    card: &Thumbnail,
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
        card.paint(ui, inside.cut_left(PICTURE, PADDING).cut_top(PICTURE, 0.0));
        let title = inside.cut_top(24.0 * look.text_scale, 0.0);
        Text::new(text::variant(variant).title, Type::Control, look.colours.text).paint(
            ui,
            title,
            Align2::LEFT_TOP,
        );
        let foot = inside.cut_bottom(18.0 * look.text_scale, 0.0);
        let (words, colour) = if news.is_empty() {
            (say!(name_in_codes, name = variant.name), look.colours.dim)
        } else {
            (news, look.colours.gold)
        };
        Text::new(&words, Type::Tick, colour).paint(ui, foot, Align2::LEFT_BOTTOM);
        Text::new(&sentence, Type::Note, look.colours.dim).wrapped().paint(
            ui,
            inside,
            Align2::LEFT_TOP,
        );
    }
    clicked
}
