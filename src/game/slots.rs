//! Every game in progress, and the records that the ranked ones feed.

mod variants;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, rngs::SmallRng};

use super::{
    BySize, GameRecord, LiveGame, Origin, Pause, Played, RecordEvent, Records, Refusal, Seats,
    Side, Size, deal,
};
use crate::engine::{RuleSet, Take};
use variants::Slot;

/// A dealt game for each size and one custom game, and the same for each variant. One is on the
/// table, and the rest wait.
pub(crate) struct GameSlots {
    dealt: BySize<LiveGame>,
    custom: Option<LiveGame>,
    size: Size,
    custom_on_table: bool,
    variants: BTreeMap<Slot, LiveGame>,
    /// It lies over the plain game.
    variant_on_table: Option<Slot>,
    records: Records,
    unsaved: Vec<RecordEvent>,
    rng: SmallRng,
}

impl GameSlots {
    pub(crate) fn new(mut rng: SmallRng) -> Self {
        let records = Records::new(Origin(rng.clone().random()));
        let dealt =
            BySize::from_fn(|size| LiveGame::dealt(deal::next(size, &records, None, &mut rng)));
        Self {
            dealt,
            custom: None,
            size: Size::Small,
            custom_on_table: false,
            variants: BTreeMap::new(),
            variant_on_table: None,
            records,
            unsaved: Vec::new(),
            rng,
        }
    }

    /// The game on the table.
    pub(crate) fn on_table(&self) -> &LiveGame {
        let variant = self.variant_on_table.and_then(|slot| self.variants.get(&slot));
        variant
            .or(self.custom.as_ref().filter(|_| self.custom_on_table))
            .unwrap_or(&self.dealt[self.size])
    }

    fn live_and_rng(&mut self) -> (&mut LiveGame, &mut SmallRng) {
        let custom = self.custom.as_mut().filter(|_| self.custom_on_table);
        let variant = self.variant_on_table.and_then(|slot| self.variants.get_mut(&slot));
        (variant.or(custom).unwrap_or(&mut self.dealt[self.size]), &mut self.rng)
    }

    fn on_table_mut(&mut self) -> &mut LiveGame {
        self.live_and_rng().0
    }

    pub(crate) fn dealt(&self, size: Size) -> &LiveGame {
        &self.dealt[size]
    }

    pub(crate) fn custom(&self) -> Option<&LiveGame> {
        self.custom.as_ref()
    }

    /// The game of this size, or the custom one, that is kept for the variant of these rules.
    pub(crate) fn kept(&self, rules: &RuleSet, size: Option<Size>) -> Option<&LiveGame> {
        match size {
            _ if !rules.is_plain() => self.variants.get(&(rules.variant().name, size)),
            Some(size) => Some(&self.dealt[size]),
            None => self.custom.as_ref(),
        }
    }

    /// The plain game's size, and whether its custom game is uppermost.
    pub(crate) fn plain_table(&self) -> (Size, bool) {
        (self.size, self.custom_on_table)
    }

    /// The size last chosen, even while the custom game is on the table.
    pub(crate) fn size(&self) -> Size {
        self.variant_on_table.map_or(self.size, |(_, size)| size.unwrap_or(Size::Small))
    }

    /// None while the custom game is on the table.
    pub(crate) fn size_on_table(&self) -> Option<Size> {
        self.variant_on_table.map_or((!self.custom_on_table).then_some(self.size), |(_, size)| size)
    }

    pub(crate) fn custom_on_table(&self) -> bool {
        self.size_on_table().is_none()
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    /// Within the variant that is on the table, if one is.
    pub(crate) fn choose_size(&mut self, size: Size) {
        if self.variant_on_table.is_some() {
            return self.open_variant(&self.on_table().chosen_rules(), size);
        }
        self.hold_machine();
        self.size = size;
        self.custom_on_table = false;
    }

    pub(crate) fn start_custom(&mut self, game: GameRecord, seats: Seats) {
        let rules = game.rules().clone();
        self.keep(None, LiveGame::new(game, seats, false));
        self.resume_custom(&rules);
    }

    pub(crate) fn resume_custom(&mut self, rules: &RuleSet) {
        if !rules.is_plain() {
            return self.resume_variant(rules.variant().name, None);
        }
        self.leave_variant();
        self.custom_on_table = self.custom.is_some();
    }

    /// Two players get another deal, and take turns to open. Anyone else gets a ranked game:
    /// from the custom game that is the one that waits, so that no run ends out of sight.
    pub(crate) fn new_game(&mut self) {
        let seats = self.on_table().seats();
        let opened = !self.on_table().record().moves().is_empty();
        let next_seats = if opened { seats.swapped() } else { seats };
        if self.variant_on_table.is_some() && !self.new_game_resumes() {
            let seats = if seats.two_players() { next_seats } else { Seats::YOU_FIRST };
            self.deal_variant(&self.on_table().chosen_rules(), self.size(), seats);
        } else if seats.two_players() {
            let previous = Some(self.on_table().deal());
            let start = deal::next(self.size, &Records::default(), previous, &mut self.rng);
            self.start_custom(GameRecord::dealt(start), next_seats);
        } else if self.new_game_resumes() {
            self.choose_size(self.size());
        } else {
            self.choose_size(self.size);
            self.give_up_run();
            let previous = Some(self.on_table().deal());
            let start = deal::next(self.size, &self.records, previous, &mut self.rng);
            self.dealt[self.size] = LiveGame::dealt(start);
        }
    }

    /// Whether [`Self::new_game`] would return to a game under way rather than deal.
    pub(crate) fn new_game_resumes(&self) -> bool {
        let dealt = self.kept(self.rules(), Some(self.size()));
        self.custom_on_table()
            && !self.on_table().seats().two_players()
            && dealt.is_some_and(|it| {
                it.is_under_way() && it.chosen_rules() == self.on_table().chosen_rules()
            })
    }

    /// The score that undoing or dealing anew would lose now.
    pub(crate) fn score_at_stake(&self) -> Option<u32> {
        self.score_lost_by_help().filter(|_| self.on_table().is_under_way())
    }

    /// Help ends a run even before the first move.
    pub(crate) fn score_lost_by_help(&self) -> Option<u32> {
        let live = self.on_table();
        let score = self.records.tally(self.size).score;
        (live.is_scored() && !live.record().is_over() && score > 0).then_some(score)
    }

    fn give_up_run(&mut self) {
        if self.on_table().is_scored() && self.on_table().is_under_way() {
            self.note(RecordEvent::GaveUpRun(self.size));
        }
    }

    pub(crate) fn play(&mut self, take: Take) -> Result<Played, Refusal> {
        let played = self.on_table_mut().play(take)?;
        self.record_if_over();
        Ok(played)
    }

    pub(crate) fn undo(&mut self) {
        self.give_up_run();
        self.on_table_mut().undo();
    }

    /// As undo, to just after so many moves.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.give_up_run();
        self.on_table_mut().go_back_to(moves);
    }

    /// Ends the run, and the game on the table counts for nothing.
    pub(crate) fn accept_help(&mut self) {
        if self.on_table().is_ranked() && !self.on_table().record().is_over() {
            if self.on_table().is_scored() {
                self.note(RecordEvent::GaveUpRun(self.size));
            }
            self.on_table_mut().unrank();
        }
    }

    pub(crate) fn redo(&mut self) {
        self.on_table_mut().redo();
    }

    /// Lets the machine move if its time has come.
    pub(crate) fn tick(&mut self, now: Duration, pause: Pause) -> Option<Played> {
        let (live, rng) = self.live_and_rng();
        let played = live.tick(now, pause, rng)?;
        self.record_if_over();
        Some(played)
    }

    pub(crate) fn ask_machine(&mut self, now: Duration) {
        let (live, rng) = self.live_and_rng();
        live.ask_machine(now, rng);
    }

    /// The machine's pause starts again at the next tick, so nobody misses its move.
    pub(crate) fn hold_machine(&mut self) {
        self.on_table_mut().cancel_reply();
    }

    fn record_if_over(&mut self) {
        let live = self.on_table();
        let (size, deal, at_par) = (self.size, live.deal(), live.won_at_par());
        match live.winner().filter(|_| live.is_ranked()) {
            Some(Side::You) if !live.is_scored() => self.note(RecordEvent::WonVariant {
                rules: live.chosen_rules().to_string(),
                deal: deal::name(live.record().start()),
                at_par,
            }),
            Some(_) if !live.is_scored() => {}
            Some(Side::You) => self.note(RecordEvent::Won { size, deal, at_par }),
            Some(_) => self.note(RecordEvent::Lost { size, deal }),
            None => {}
        }
        if self.on_table().record().is_over() {
            self.note(RecordEvent::Finished(self.on_table().clone()));
        }
    }

    pub(crate) fn erase_records(&mut self) {
        self.note(RecordEvent::Erased);
    }

    pub(crate) fn import_records(&mut self, records: Records) {
        self.note(RecordEvent::Imported(Box::new(records)));
    }

    fn note(&mut self, event: RecordEvent) {
        self.records.apply(&event);
        self.unsaved.push(event);
    }

    /// What has happened to the records since this was last called.
    pub(crate) fn take_record_events(&mut self) -> Vec<RecordEvent> {
        std::mem::take(&mut self.unsaved)
    }

    pub(crate) fn restore_records(&mut self, records: Records) {
        self.records = records;
    }

    /// Replaces a size's game, or without a size the custom game, wherever the table is.
    pub(crate) fn keep(&mut self, size: Option<Size>, live: LiveGame) {
        let rules = live.record().rules();
        match size {
            _ if !rules.is_plain() => {
                drop(self.variants.insert((rules.variant().name, size), live))
            }
            Some(size) => self.dealt[size] = live,
            None => self.custom = Some(live),
        }
    }
}

#[cfg(test)]
mod tests;
