//! Every game in progress, and the records that the ranked ones feed.

mod variants;

use std::collections::BTreeMap;
use std::time::Duration;

use rand::{RngExt, rngs::SmallRng};

use super::{
    BySize, Game, Origin, Pause, Played, RecordEvent, Records, Refusal, Seats, Side, Sitting, Size,
    deal,
};
use crate::engine::{RuleSet, Take};
use variants::Slot;

/// A dealt game for each size and one custom game, and the same for each variant. One is on the
/// table, and the rest wait.
pub(crate) struct Parlour {
    dealt: BySize<Sitting>,
    custom: Option<Sitting>,
    size: Size,
    custom_on_table: bool,
    variants: BTreeMap<Slot, Sitting>,
    /// It lies over the plain game.
    variant_on_table: Option<Slot>,
    records: Records,
    unsaved: Vec<RecordEvent>,
    rng: SmallRng,
}

impl Parlour {
    pub(crate) fn new(mut rng: SmallRng) -> Self {
        let records = Records::new(Origin(rng.clone().random()));
        let dealt =
            BySize::from_fn(|size| Sitting::dealt(deal::next(size, &records, None, &mut rng)));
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
    pub(crate) fn sitting(&self) -> &Sitting {
        let variant = self.variant_on_table.and_then(|slot| self.variants.get(&slot));
        variant
            .or(self.custom.as_ref().filter(|_| self.custom_on_table))
            .unwrap_or(&self.dealt[self.size])
    }

    fn sitting_and_rng(&mut self) -> (&mut Sitting, &mut SmallRng) {
        let custom = self.custom.as_mut().filter(|_| self.custom_on_table);
        let variant = self.variant_on_table.and_then(|slot| self.variants.get_mut(&slot));
        (variant.or(custom).unwrap_or(&mut self.dealt[self.size]), &mut self.rng)
    }

    fn sitting_mut(&mut self) -> &mut Sitting {
        self.sitting_and_rng().0
    }

    pub(crate) fn dealt(&self, size: Size) -> &Sitting {
        &self.dealt[size]
    }

    pub(crate) fn custom(&self) -> Option<&Sitting> {
        self.custom.as_ref()
    }

    /// The game of this size, or the custom one, that is kept for the variant of these rules.
    pub(crate) fn kept(&self, rules: &RuleSet, size: Option<Size>) -> Option<&Sitting> {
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
            return self.open_variant(&self.sitting().chosen_rules(), size);
        }
        self.hold_machine();
        self.size = size;
        self.custom_on_table = false;
    }

    pub(crate) fn start_custom(&mut self, game: Game, seats: Seats) {
        let rules = game.rules().clone();
        self.put_by(None, Sitting::new(game, seats, false));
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
        let seats = self.sitting().seats();
        let opened = !self.sitting().game().moves().is_empty();
        let next_seats = if opened { seats.swapped() } else { seats };
        if self.variant_on_table.is_some() && !self.new_game_resumes() {
            let seats = if seats.two_players() { next_seats } else { Seats::YOU_FIRST };
            self.deal_variant(&self.sitting().chosen_rules(), self.size(), seats);
        } else if seats.two_players() {
            let previous = Some(self.sitting().deal());
            let start = deal::next(self.size, &Records::default(), previous, &mut self.rng);
            self.start_custom(Game::dealt(start), next_seats);
        } else if self.new_game_resumes() {
            self.choose_size(self.size());
        } else {
            self.choose_size(self.size);
            self.give_up_run();
            let previous = Some(self.sitting().deal());
            let start = deal::next(self.size, &self.records, previous, &mut self.rng);
            self.dealt[self.size] = Sitting::dealt(start);
        }
    }

    /// Whether [`Self::new_game`] would return to a game under way rather than deal.
    pub(crate) fn new_game_resumes(&self) -> bool {
        let dealt = self.kept(self.rules(), Some(self.size()));
        self.custom_on_table()
            && !self.sitting().seats().two_players()
            && dealt.is_some_and(|it| {
                it.is_under_way() && it.chosen_rules() == self.sitting().chosen_rules()
            })
    }

    /// The score that undoing or dealing anew would lose now.
    pub(crate) fn score_at_stake(&self) -> Option<u32> {
        self.score_lost_by_help().filter(|_| self.sitting().is_under_way())
    }

    /// Help ends a run even before the first move.
    pub(crate) fn score_lost_by_help(&self) -> Option<u32> {
        let sitting = self.sitting();
        let score = self.records.tally(self.size).score;
        (sitting.is_scored() && !sitting.game().is_over() && score > 0).then_some(score)
    }

    fn give_up_run(&mut self) {
        if self.sitting().is_scored() && self.sitting().is_under_way() {
            self.record(RecordEvent::GaveUpRun(self.size));
        }
    }

    pub(crate) fn play(&mut self, take: Take) -> Result<Played, Refusal> {
        let played = self.sitting_mut().play(take)?;
        self.record_if_over();
        Ok(played)
    }

    pub(crate) fn undo(&mut self) {
        self.give_up_run();
        self.sitting_mut().undo();
    }

    /// As undo, to just after so many moves.
    pub(crate) fn go_back_to(&mut self, moves: usize) {
        self.give_up_run();
        self.sitting_mut().go_back_to(moves);
    }

    /// Ends the run, and the game on the table counts for nothing.
    pub(crate) fn accept_help(&mut self) {
        if self.sitting().is_ranked() && !self.sitting().game().is_over() {
            if self.sitting().is_scored() {
                self.record(RecordEvent::GaveUpRun(self.size));
            }
            self.sitting_mut().unrank();
        }
    }

    pub(crate) fn redo(&mut self) {
        self.sitting_mut().redo();
    }

    /// Lets the machine move if its time has come.
    pub(crate) fn tick(&mut self, now: Duration, pause: Pause) -> Option<Played> {
        let (sitting, rng) = self.sitting_and_rng();
        let played = sitting.tick(now, pause, rng)?;
        self.record_if_over();
        Some(played)
    }

    pub(crate) fn ask_machine(&mut self, now: Duration) {
        let (sitting, rng) = self.sitting_and_rng();
        sitting.ask_machine(now, rng);
    }

    /// The machine's pause starts again at the next tick, so nobody misses its move.
    pub(crate) fn hold_machine(&mut self) {
        self.sitting_mut().cancel_reply();
    }

    fn record_if_over(&mut self) {
        let sitting = self.sitting();
        let (size, deal, at_par) = (self.size, sitting.deal(), sitting.won_at_par());
        match sitting.winner().filter(|_| sitting.is_ranked()) {
            Some(Side::You) if !sitting.is_scored() => self.record(RecordEvent::WonVariant {
                rules: sitting.chosen_rules().to_string(),
                deal: deal::name(sitting.game().start()),
                at_par,
            }),
            Some(_) if !sitting.is_scored() => {}
            Some(Side::You) => self.record(RecordEvent::Won { size, deal, at_par }),
            Some(_) => self.record(RecordEvent::Lost { size, deal }),
            None => {}
        }
        if self.sitting().game().is_over() {
            self.record(RecordEvent::Finished(self.sitting().clone()));
        }
    }

    pub(crate) fn erase_records(&mut self) {
        self.record(RecordEvent::Erased);
    }

    pub(crate) fn import_records(&mut self, records: Records) {
        self.record(RecordEvent::Imported(Box::new(records)));
    }

    fn record(&mut self, event: RecordEvent) {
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
    pub(crate) fn put_by(&mut self, size: Option<Size>, sitting: Sitting) {
        let rules = sitting.game().rules();
        match size {
            _ if !rules.is_plain() => {
                drop(self.variants.insert((rules.variant().name, size), sitting))
            }
            Some(size) => self.dealt[size] = sitting,
            None => self.custom = Some(sitting),
        }
    }
}

#[cfg(test)]
mod tests;
