//! The Variants tab: a gallery, and a page for each.

mod gallery;
mod move_picture;
mod page;
mod painting;
mod pattern;
mod policies;
mod queen_moves;

use eframe::egui::{Rect, Ui};

use crate::engine::RuleSet;
use crate::engine::catalogue::CATALOGUE;
use crate::game::{ChosenRules, GameSlots};
use crate::ui::command::Command;
use move_picture::MovePicture;
use page::Page;

#[derive(Default)]
pub(crate) struct VariantsScreen {
    /// Each variant under its usual parameters. They are made when the gallery first opens.
    cards: Vec<MovePicture>,
    page: Option<Page>,
    /// The chosen parameters of its variant, when the page was last shown.
    chosen_then: Option<Vec<u32>>,
}

impl VariantsScreen {
    pub(crate) fn open(&mut self, rules: &RuleSet, chosen: &ChosenRules) {
        self.page = Some(Page::new(rules));
        self.chosen_then = chosen.numbers(rules.variant()).map(Vec::from);
    }

    /// Returns whether a page was open.
    pub(crate) fn close(&mut self) -> bool {
        self.page.take().is_some()
    }

    /// As the open page has set them.
    pub(crate) fn rules(&self) -> RuleSet {
        self.page.as_ref().map(|page| page.rules().clone()).unwrap_or_default()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        slots: &GameSlots,
        chosen: &mut ChosenRules,
    ) -> Option<Command> {
        if let Some(page) = &mut self.page {
            let variant = page.rules().variant();
            // The Map or another window may have changed them.
            if chosen.numbers(variant) != self.chosen_then.as_deref()
                && let Some(rules) = chosen.get(variant)
            {
                page.set_rules(&rules);
            }
            let before = page.rules().clone();
            let command = page.show(ui, area, slots);
            if *page.rules() != before {
                chosen.set(page.rules());
            }
            self.chosen_then = chosen.numbers(variant).map(Vec::from);
            return command;
        }
        if self.cards.is_empty() {
            self.cards = CATALOGUE[1..]
                .iter()
                .map(|variant| MovePicture::new(&RuleSet::usual(variant)))
                .collect();
        }
        let usual = gallery::show(ui, area, &self.cards, slots)?;
        let mut played = slots.games().map(|(_, it)| it.chosen_rules());
        let own = chosen
            .get(usual.variant())
            .or_else(|| played.find(|it| it.variant() == usual.variant()));
        self.open(&own.unwrap_or(usual), chosen);
        ui.request_repaint();
        None
    }
}
