//! The games of the variants. Each variant keeps one of each size and a custom one, as the plain
//! game does, under the parameters that they were begun with.

use super::Parlour;
use crate::engine::RuleSet;
use crate::game::{Game, Records, Seats, Sitting, Size, deal};

/// A variant's name, and the size of a dealt game.
pub(super) type Slot = (&'static str, Option<Size>);

impl Parlour {
    pub(crate) fn rules(&self) -> &RuleSet {
        self.sitting().game().rules()
    }

    pub(crate) fn variant_on_table(&self) -> Option<Slot> {
        self.variant_on_table
    }

    pub(crate) fn variant_games(&self) -> impl Iterator<Item = (Option<Size>, &Sitting)> {
        self.variants.iter().map(|(&(_, size), sitting)| (size, sitting))
    }

    /// Puts a game that is kept on the table.
    pub(crate) fn resume_variant(&mut self, name: &str, size: Option<Size>) {
        self.hold_machine();
        self.variant_on_table = self.variants.keys().copied().find(|&slot| slot == (name, size));
    }

    pub(crate) fn leave_variant(&mut self) {
        self.hold_machine();
        self.variant_on_table = None;
    }

    /// The unfinished game of this size under these very rules, or else a new one.
    pub(crate) fn open_variant(&mut self, rules: &RuleSet, size: Size) {
        match self.kept(rules, Some(size)).map(Sitting::game) {
            Some(game) if game.rules() == rules && !game.is_over() => {
                self.resume_variant(rules.variant().name, Some(size))
            }
            _ => self.deal_variant(rules, size, Seats::YOU_FIRST),
        }
    }

    /// Does nothing if no start can be won.
    pub(crate) fn deal_variant(&mut self, rules: &RuleSet, size: Size, seats: Seats) {
        let slot = (!seats.two_players()).then_some(size);
        let previous = self.kept(rules, slot).map(Sitting::deal);
        let records = if seats.two_players() { &Records::default() } else { &self.records };
        if let Some(start) = deal::next_under(rules, size, records, previous, &mut self.rng) {
            self.put_by(slot, Sitting::new(Game::dealt_under(rules, start), seats, slot.is_some()));
            self.resume_variant(rules.variant().name, slot);
        }
    }
}
