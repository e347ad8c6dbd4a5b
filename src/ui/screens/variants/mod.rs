//! The Variants tab: a gallery, and a page for each.

mod gallery;
mod page;
mod policies;
mod thumbnail;

use eframe::egui::{Rect, Ui};

use crate::engine::RuleSet;
use crate::engine::catalogue::CATALOGUE;
use crate::game::GameSlots;
use crate::ui::command::Command;
use page::Page;
use thumbnail::Thumbnail;

#[derive(Default)]
pub(crate) struct VariantsScreen {
    /// Each variant under its usual parameters. They are solved when the gallery first opens.
    cards: Vec<Thumbnail>,
    page: Option<Page>,
}

impl VariantsScreen {
    pub(crate) fn open(&mut self, rules: &RuleSet) {
        self.page = Some(Page::new(rules));
    }

    /// Returns whether a page was open.
    pub(crate) fn close(&mut self) -> bool {
        self.page.take().is_some()
    }

    /// As the open page has set them.
    pub(crate) fn rules(&self) -> RuleSet {
        self.page.as_ref().map(|page| page.rules().clone()).unwrap_or_default()
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, slots: &GameSlots) -> Option<Command> {
        if let Some(page) = &mut self.page {
            return page.show(ui, area, slots);
        }
        if self.cards.is_empty() {
            self.cards = CATALOGUE[1..]
                .iter()
                .map(|variant| Thumbnail::new(&RuleSet::usual(variant)))
                .collect();
        }
        let usual = gallery::show(ui, area, &self.cards, slots)?;
        let mut own = slots.games().map(|(_, it)| it.chosen_rules());
        self.open(&own.find(|rules| rules.variant() == usual.variant()).unwrap_or(usual));
        ui.request_repaint();
        None
    }
}
