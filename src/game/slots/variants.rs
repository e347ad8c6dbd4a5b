//! The games of the variants. Each variant keeps one of each size and a custom one, as the plain
//! game does, under the parameters that they were begun with.

use super::GameSlots;
use crate::engine::RuleSet;
use crate::game::{GameRecord, LiveGame, Records, Seats, Size, deal};

/// A variant's name, and the size of a dealt game.
pub(super) type Slot = (&'static str, Option<Size>);

impl GameSlots {
    pub(crate) fn rules(&self) -> &RuleSet {
        self.on_table().record().rules()
    }

    pub(crate) fn variant_on_table(&self) -> Option<Slot> {
        self.variant_on_table
    }

    pub(crate) fn variant_games(&self) -> impl Iterator<Item = (Option<Size>, &LiveGame)> {
        self.variants.iter().map(|(&(_, size), live)| (size, live))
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
        match self.kept(rules, Some(size)) {
            Some(kept) if kept.chosen_rules() == *rules && !kept.record().is_over() => {
                self.resume_variant(rules.variant().name, Some(size))
            }
            _ => self.deal_variant(rules, size, Seats::YOU_FIRST),
        }
    }

    /// Does a slice of the solving that the game on the table needs, and while more is left, returns
    /// the percentage done. Only then is it known who wins a deal on another board, so this gives
    /// the player the winning side, or else deals again.
    pub(crate) fn prepare(&mut self) -> Option<u32> {
        const TRIES: usize = 6;
        for _ in 0..TRIES {
            let (live, size) = (self.on_table(), self.size_on_table());
            let game = live.record();
            if let Some(percent) = game.opening().prepare() {
                return Some(percent);
            }
            let is_new_deal =
                game.rules().board().is_some() && live.is_ranked() && game.moves().is_empty();
            match live.par() {
                _ if !is_new_deal => return None,
                Some(par) if par >= deal::LEAST_PAR as usize => return None,
                None if live.seats() == Seats::YOU_FIRST => {
                    let game = game.with_roles_swapped();
                    self.keep(size, LiveGame::new(game, Seats::MACHINE_FIRST, true));
                }
                _ => self.deal_variant(&live.chosen_rules(), size?, Seats::YOU_FIRST),
            }
        }
        Some(0)
    }

    /// Does nothing if no start can be won.
    pub(crate) fn deal_variant(&mut self, rules: &RuleSet, size: Size, seats: Seats) {
        let slot = (!seats.two_players()).then_some(size);
        let previous = self.kept(rules, slot).map(|it| it.record().start());
        let records = if seats.two_players() { &Records::default() } else { &self.records };
        if let Some(start) = deal::next_under(rules, size, records, previous, &mut self.rng) {
            self.keep(
                slot,
                LiveGame::new(GameRecord::dealt_under(rules, start), seats, slot.is_some()),
            );
            self.resume_variant(rules.variant().name, slot);
        }
    }
}
