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
        match self.kept(rules, Some(size)) {
            Some(kept) if kept.chosen_rules() == *rules && !kept.game().is_over() => {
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
            let (sitting, size) = (self.sitting(), self.size_on_table());
            let game = sitting.game();
            if let Some(percent) = game.opening().prepare() {
                return Some(percent);
            }
            let is_new_deal =
                game.rules().board().is_some() && sitting.is_ranked() && game.moves().is_empty();
            match sitting.par() {
                _ if !is_new_deal => return None,
                Some(par) if par >= deal::LEAST_PAR as usize => return None,
                None if sitting.seats() == Seats::YOU_FIRST => {
                    let game = game.with_roles_swapped();
                    self.put_by(size, Sitting::new(game, Seats::MACHINE_FIRST, true));
                }
                _ => self.deal_variant(&sitting.chosen_rules(), size?, Seats::YOU_FIRST),
            }
        }
        Some(0)
    }

    /// Does nothing if no start can be won.
    pub(crate) fn deal_variant(&mut self, rules: &RuleSet, size: Size, seats: Seats) {
        let slot = (!seats.two_players()).then_some(size);
        let previous = self.kept(rules, slot).map(|it| it.game().start());
        let records = if seats.two_players() { &Records::default() } else { &self.records };
        if let Some(start) = deal::next_under(rules, size, records, previous, &mut self.rng) {
            self.put_by(slot, Sitting::new(Game::dealt_under(rules, start), seats, slot.is_some()));
            self.resume_variant(rules.variant().name, slot);
        }
    }
}
