//! Every game in progress, and the records that the dealt ones feed.

mod daily;
mod put_aside;
mod ranking;
mod slot;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::SmallRng};

pub(crate) use put_aside::MOST_PUT_ASIDE;
pub(crate) use slot::{Series, Slot};

use super::{
    GameId, GameRecord, LiveGame, Opponent, Origin, Pause, Played, RecordEvent, Records, Refusal,
    Seats, deal,
};
use crate::engine::{AnyMove, LEAST_PAR, RuleSet, Size};

/// One game is on the table, and the rest wait.
pub(crate) struct GameSlots {
    /// The plain game's three sizes are always filled, and no slot is ever emptied.
    games: BTreeMap<Slot, LiveGame>,
    on_table: Slot,
    /// Where leaving a variant or a day's deal leads.
    last_plain: Slot,
    /// Where leaving the plain custom game leads.
    last_plain_size: Size,
    /// Unfinished games that others have replaced, the latest first.
    put_aside: Vec<LiveGame>,
    records: Records,
    unsaved: Vec<RecordEvent>,
    revision: u64,
    rng: SmallRng,
    /// Apart from the deals, so that a seed gives the same deals however many games are begun.
    ids: SmallRng,
}

impl GameSlots {
    pub(crate) fn new(rng: SmallRng) -> Self {
        let first = Slot::plain(Some(Size::Small));
        let mut slots = Self {
            games: BTreeMap::new(),
            on_table: first,
            last_plain: first,
            last_plain_size: Size::Small,
            put_aside: Vec::new(),
            records: Records::new(Origin(rng.clone().random())),
            unsaved: Vec::new(),
            revision: 0,
            ids: SmallRng::from_rng(&mut rng.clone()),
            rng,
        };
        for size in Size::ALL {
            slots.fill(RuleSet::plain(), size, Seats::YOU_FIRST);
        }
        slots
    }

    /// It grows with every change that a save would show.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn on_table(&self) -> &LiveGame {
        &self.games[&self.on_table]
    }

    fn on_table_with_rng(&mut self) -> (&mut LiveGame, &mut SmallRng) {
        match self.games.get_mut(&self.on_table) {
            Some(live) => (live, &mut self.rng),
            None => unreachable!("only a filled slot is put on the table"),
        }
    }

    fn change_table(&mut self) -> &mut LiveGame {
        self.revision += 1;
        self.on_table_with_rng().0
    }

    pub(crate) fn slot_on_table(&self) -> Slot {
        self.on_table
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        self.on_table().record().rules()
    }

    pub(crate) fn get(&self, slot: Slot) -> Option<&LiveGame> {
        self.games.get(&slot)
    }

    pub(crate) fn dealt(&self, size: Size) -> &LiveGame {
        &self.games[&Slot::plain(Some(size))]
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = (Slot, &LiveGame)> {
        self.games.iter().map(|(&slot, live)| (slot, live))
    }

    /// The plain game's slot and size, as they were last on the table.
    pub(crate) fn last_plain(&self) -> (Slot, Size) {
        (self.last_plain, self.last_plain_size)
    }

    /// The size that a new deal would have.
    pub(crate) fn size(&self) -> Size {
        let usual = if self.on_table.is_plain() { self.last_plain_size } else { Size::Small };
        self.on_table.size.unwrap_or(usual)
    }

    /// That of the game on the table, who plays the next deal too.
    pub(crate) fn opponent(&self) -> Opponent {
        self.on_table().seats().opponent()
    }

    pub(crate) fn custom_on_table(&self) -> bool {
        self.on_table.size.is_none()
    }

    /// Replaces its variant's game of this size, or without a size its custom game. That one is
    /// put aside if it is unfinished.
    pub(crate) fn insert(&mut self, size: Option<Size>, live: LiveGame) -> Slot {
        let live = if live.id() == GameId::NONE { live.with_id(self.new_id()) } else { live };
        self.make_way_for(size, &live);
        self.restore(size, live)
    }

    /// As a save has it.
    pub(crate) fn restore(&mut self, size: Option<Size>, live: LiveGame) -> Slot {
        let slot = Slot::of(size, &live);
        self.games.insert(slot, live);
        self.revision += 1;
        slot
    }

    fn new_id(&mut self) -> GameId {
        loop {
            let id = GameId(self.ids.random_range(1..=u32::MAX));
            if !self.records.is_closed(id) && self.games.values().all(|live| live.id() != id) {
                return id;
            }
        }
    }

    /// Puts a game on the table, if the slot has one.
    pub(crate) fn resume(&mut self, slot: Slot) {
        if self.games.contains_key(&slot) {
            self.change_table().cancel_reply();
            self.on_table = slot;
            if slot.is_plain() && !slot.is_daily() {
                (self.last_plain, self.last_plain_size) = (slot, self.size());
            }
        }
    }

    /// Whether the game on the table was reached through the gallery.
    pub(crate) fn variant_on_table(&self) -> bool {
        !self.on_table.is_plain() && !self.on_table.is_daily()
    }

    pub(crate) fn leave_variant(&mut self) {
        self.resume(self.last_plain);
    }

    pub(crate) fn start_custom(&mut self, record: GameRecord, seats: Seats) {
        let slot = self.insert(None, LiveGame::new(record, seats, false));
        self.resume(slot);
        self.unrank_games_shown();
    }

    /// Within the variant that is on the table.
    pub(crate) fn choose_size(&mut self, size: Size) {
        self.leave_daily();
        self.open(&self.on_table().chosen_rules(), size, self.opponent());
    }

    /// A custom game goes on against the new opponent. A dealt one waits for its own.
    pub(crate) fn choose_opponent(&mut self, opponent: Opponent) {
        self.leave_daily();
        let live = self.on_table();
        if self.custom_on_table() && !live.seats().two_players() && !live.record().is_over() {
            let seated =
                LiveGame::new(live.record().clone(), live.seats().against(opponent), false);
            self.restore(None, seated.with_id(live.id()));
        } else {
            self.open_unfinished(&live.chosen_rules(), self.size(), opponent);
        }
    }

    /// As [`Self::open_unfinished`], but the plain game's last result is shown again.
    pub(crate) fn open(&mut self, rules: &RuleSet, size: Size, opponent: Opponent) {
        match Slot::dealt(rules, size, opponent) {
            slot if slot.is_plain() && self.get(slot).is_some() => self.resume(slot),
            _ => self.open_unfinished(rules, size, opponent),
        }
    }

    /// The game of this size under these very rules, or else a new one.
    pub(crate) fn open_unfinished(&mut self, rules: &RuleSet, size: Size, opponent: Opponent) {
        let slot = Slot::dealt(rules, size, opponent);
        let is_wanted = |it: &LiveGame| it.chosen_rules() == *rules && !it.record().is_over();
        if self.get(slot).is_some_and(is_wanted) {
            self.resume(slot);
        } else {
            self.deal(rules, size, Seats::YOU_FIRST.against(opponent));
        }
    }

    /// Two players get another deal, and take turns to open. Anyone else gets a game that counts:
    /// from the custom game that is the one that waits, so that no run ends out of sight.
    pub(crate) fn new_game(&mut self) {
        if self.leave_daily() && !self.on_table().record().is_over() {
            return;
        }
        if self.new_game_resumes() {
            return self.choose_size(self.size());
        }
        let live = self.on_table();
        let seats = match live.seats() {
            seats if !seats.two_players() => seats.for_a_code(),
            seats if live.record().moves().is_empty() => seats,
            seats => seats.swapped(),
        };
        self.deal(&live.chosen_rules(), self.size(), seats);
    }

    /// Whether [`Self::new_game`] would return to a game under way rather than deal.
    pub(crate) fn new_game_resumes(&self) -> bool {
        let live = self.on_table();
        let dealt = self.get(Slot::dealt(self.rules(), self.size(), self.opponent()));
        self.custom_on_table()
            && !live.seats().two_players()
            && dealt.is_some_and(|it| it.is_under_way() && it.chosen_rules() == live.chosen_rules())
    }

    /// Puts a new deal on the table. It does nothing if no start can be won.
    pub(crate) fn deal(&mut self, rules: &RuleSet, size: Size, seats: Seats) {
        if let Some(slot) = self.fill(rules, size, seats) {
            self.resume(slot);
        }
    }

    /// A deal for two players is unranked, and so takes the custom game's slot.
    fn fill(&mut self, rules: &RuleSet, size: Size, seats: Seats) -> Option<Slot> {
        let counts = !seats.two_players();
        let slot =
            if counts { Slot::dealt(rules, size, seats.opponent()) } else { Slot::custom(rules) };
        self.give_up_if_under_way(slot);
        let previous = self.games.get(&slot).map(LiveGame::record);
        let records = if counts && !seats.opponent().is_rival() {
            &self.records
        } else {
            &Records::default()
        };
        let record = deal::next(rules, size, records, previous, &mut self.rng)?;
        Some(self.insert(slot.size, LiveGame::new(record, seats, counts)))
    }

    /// As [`LiveGame::solve`]. Some games know who wins a deal only once it is solved, so this
    /// then gives the player the winning side, or else deals again.
    pub(crate) fn solve(&mut self) -> Option<u32> {
        const TRIES: usize = 6;
        for _ in 0..TRIES {
            let (live, size) = (self.on_table(), self.on_table.size);
            if let Some(percent) = live.solve() {
                return Some(percent);
            }
            let record = live.record();
            let is_unchecked = !record.rules().game().deals_only_wins()
                && live.counts()
                && record.moves().is_empty();
            match live.par() {
                _ if !is_unchecked => return None,
                Some(par) if par >= LEAST_PAR as usize => return None,
                None if live.seats() == live.seats().for_a_code() => {
                    self.insert(
                        size,
                        LiveGame::new(record.with_roles_swapped(), live.seats().swapped(), true),
                    );
                }
                _ => self.deal(&live.chosen_rules(), size?, live.seats().for_a_code()),
            }
        }
        Some(0)
    }

    pub(crate) fn play(&mut self, meant: AnyMove) -> Result<Played, Refusal> {
        let played = self.on_table_with_rng().0.play(meant)?;
        self.note_move();
        Ok(played)
    }

    /// As [`LiveGame::advance`].
    pub(crate) fn advance(&mut self, now: Duration, pause: Pause) -> Option<Played> {
        let (live, rng) = self.on_table_with_rng();
        let played = live.advance(now, pause, rng)?;
        self.note_move();
        Some(played)
    }

    pub(crate) fn ask_machine(&mut self, now: Duration) {
        let (live, rng) = self.on_table_with_rng();
        live.ask_machine(now, rng);
    }

    /// The machine's pause starts again when the game next advances, so nobody misses its move.
    pub(crate) fn hold_machine(&mut self) {
        self.on_table_with_rng().0.cancel_reply();
    }

    pub(crate) fn undo(&mut self) {
        self.give_up_if_under_way(self.on_table);
        self.change_table().undo();
    }

    /// As undo, to just after so many moves.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.give_up_if_under_way(self.on_table);
        self.change_table().go_back_to(moves);
    }

    pub(crate) fn redo(&mut self) {
        self.change_table().redo();
    }
}

#[cfg(test)]
mod tests;
