//! What the games in progress do to the records. A deal counts once, and only unaided.

use super::{GameSlots, Slot};
use crate::engine::Size;
use crate::game::{GameId, GameRecord, LiveGame, Mark, RecordEvent, Records, Side};

/// For a day's deal, or a plain one against a rival, if it still counts.
fn unranked_result(live: &LiveGame, mark: Mark) -> Option<RecordEvent> {
    let rival = live.seats().opponent();
    let met = (rival.is_rival() && live.record().rules().is_plain())
        .then_some(RecordEvent::MetRival { rival, is_won: mark >= Mark::Won });
    live.daily().map(|daily| RecordEvent::TriedDay(daily, mark)).or(met).filter(|_| live.counts())
}

impl GameSlots {
    /// Ends the run, and the game on the table counts for nothing.
    pub(crate) fn accept_help(&mut self) {
        self.give_up(self.on_table);
        if self.custom_on_table() {
            self.unrank_games_shown();
        }
    }

    /// A custom game can be played into the position of a ranked one.
    pub(crate) fn custom_answers_a_ranked_game(&self) -> bool {
        self.custom_on_table() && self.games_shown_by(self.on_table().record()).next().is_some()
    }

    /// The score that undoing or dealing anew would lose now.
    pub(crate) fn score_at_stake(&self) -> Option<u32> {
        let (_, score) = self.score_riding_on(self.on_table)?;
        self.on_table().is_under_way().then_some(score)
    }

    /// Help ends a run even before the first move.
    pub(crate) fn score_lost_by_help(&self) -> Option<(Size, u32)> {
        match self.custom_on_table() {
            true => self.score_lost_by_starting(self.on_table().record()),
            false => self.score_riding_on(self.on_table),
        }
    }

    /// The run that would end if this were begun as a custom game.
    pub(crate) fn score_lost_by_starting(&self, custom: &GameRecord) -> Option<(Size, u32)> {
        let under_way = self.games_shown_by(custom).filter(|(_, live)| live.is_under_way());
        under_way.filter_map(|(slot, _)| self.score_riding_on(slot)).next()
    }

    fn score_riding_on(&self, slot: Slot) -> Option<(Size, u32)> {
        let (live, size) = (self.get(slot)?, slot.size?);
        let score = self.records.tally(size).score;
        (live.is_scored() && !live.record().is_over() && score > 0).then_some((size, score))
    }

    /// The games that count, and that a custom game's hints and undo would answer.
    fn games_shown_by(&self, custom: &GameRecord) -> impl Iterator<Item = (Slot, &LiveGame)> {
        self.games().filter(move |(_, live)| {
            let ranked = live.record();
            live.counts()
                && !ranked.is_over()
                && (custom.has_reached(ranked) || ranked.has_reached(custom))
        })
    }

    /// For the custom game on the table. A deal that nobody has touched is just dealt again.
    pub(super) fn unrank_games_shown(&mut self) {
        let shown = self.games_shown_by(self.on_table().record());
        for (slot, live) in shown.map(|(slot, it)| (slot, it.clone())).collect::<Vec<_>>() {
            match slot.size.filter(|_| !live.is_under_way() && !slot.is_daily()) {
                Some(size) => {
                    self.close(live.id(), Vec::new());
                    self.fill(&live.chosen_rules(), size, live.seats().for_a_code());
                }
                None => self.give_up(slot),
            }
        }
    }

    /// Before the first move, leaving a game costs nothing.
    pub(super) fn give_up_if_under_way(&mut self, slot: Slot) {
        if self.get(slot).is_some_and(LiveGame::is_under_way) {
            self.give_up(slot);
        }
    }

    /// Unranks an unfinished game, and ends its run.
    fn give_up(&mut self, slot: Slot) {
        let is_open = |it: &&mut LiveGame| it.counts() && !it.record().is_over();
        if let Some(live) = self.games.get_mut(&slot).filter(is_open) {
            let run = slot.size.filter(|_| live.is_scored()).map(RecordEvent::GaveUpRun);
            let (id, result) = (live.id(), run.or(unranked_result(live, Mark::Tried)));
            live.unrank();
            self.close(id, Vec::from_iter(result));
        }
    }

    pub(super) fn note_move(&mut self) {
        self.revision += 1;
        let (live, size) = (self.on_table(), self.size());
        let Some(winner) = live.winner() else { return };
        let (finished, at_par) = (RecordEvent::Finished(live.clone()), live.won_at_par());
        let result = match (live.scored_deal(), winner) {
            (Some(deal), Side::You) => Some(RecordEvent::Won { size, deal, at_par }),
            (Some(deal), _) => Some(RecordEvent::Lost { size, deal }),
            (None, Side::You) if live.is_ranked() => Some(RecordEvent::WonVariant {
                rules: live.chosen_rules().to_string(),
                deal: live.record().start().deal_name(),
                at_par,
            }),
            (None, Side::You) => unranked_result(live, Mark::of_win(at_par)),
            (None, _) => unranked_result(live, Mark::Tried),
        };
        self.close(
            live.id(),
            result.into_iter().chain(live.prize().map(RecordEvent::Earned)).collect(),
        );
        self.note(finished);
    }

    pub(super) fn close(&mut self, game: GameId, results: Vec<RecordEvent>) {
        self.note(RecordEvent::Closed(game, results));
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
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
        self.revision += 1;
    }

    /// What has happened to the records since this was last called.
    pub(crate) fn take_record_events(&mut self) -> Vec<RecordEvent> {
        std::mem::take(&mut self.unsaved)
    }

    /// A game that another window has finished or given up is unranked here.
    pub(crate) fn restore_records(&mut self, records: Records) {
        let unfinished = self.games.values_mut().filter(|live| !live.record().is_over());
        unfinished.filter(|live| records.is_closed(live.id())).for_each(LiveGame::unrank);
        self.records = records;
        self.revision += 1;
    }
}
