//! An exercise on the coins.

use std::time::Duration;

use eframe::egui::Ui;

use super::frame::Frame;
use crate::coach::{CoinPuzzle, Feedback, Phase};
use crate::game::{Played, Seats};
use crate::store::BoardView;
use crate::ui::gesture::Gesture;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::piles::Offer;
use crate::ui::tabletop::{self, Spread, Tabletop};

/// Long enough to see the coins that were left, and then those that the machine lifts.
const REPLY_PAUSE: Duration = Duration::from_millis(700);

/// The cursor and the clock.
#[derive(Default)]
pub(super) struct Coins {
    tabletop: Tabletop,
    reply_due: Option<Duration>,
}

impl Coins {
    pub(super) fn has_draft(&self) -> bool {
        self.tabletop.has_draft()
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        frame: &Frame,
        puzzle: &mut CoinPuzzle,
        pointer: &mut Pointer,
        keys: &[Press],
    ) -> Option<Feedback> {
        let (phase, now) = (puzzle.phase(), input::now(ui));
        let offer = Offer::new(puzzle.record(), phase == Phase::YourMove, false);
        let typed = keys.iter().filter_map(|&press| self.tabletop.press(ui, press, offer)).last();
        let (mut machine_take, mut replies) = (None, false);
        if let Phase::Reply(take) = phase {
            let due = *self.reply_due.get_or_insert(now + REPLY_PAUSE);
            (machine_take, replies) = (tabletop::await_reply(ui, take, due), now >= due);
        }
        let spread = Spread {
            game: puzzle.record(),
            seats: Seats::YOU_FIRST,
            offer,
            machine_take,
            view: BoardView::Coins,
        };
        let both_row = matches!(phase, Phase::YourMove | Phase::Reply(_)).then_some(&frame.actions);
        let pointed = self.tabletop.show(ui, frame.felt, both_row, &spread, pointer);

        let moves = puzzle.record().moves().len();
        let feedback = match pointed.or(typed) {
            _ if replies => puzzle.reply(),
            Some(Gesture::Take(take)) => Some(puzzle.play(take)),
            // A slip of the keys is no wrong answer.
            Some(Gesture::Remark(remark)) => remark.map(|remark| Feedback::plain(remark.words)),
            None => None,
        };
        if let Some(&what) = puzzle.record().moves().get(moves) {
            let by = Seats::YOU_FIRST.mover(moves);
            self.tabletop.played(ui, Played { by, what }, puzzle.record().is_over().then_some(by));
            self.reply_due = None;
            if !replies {
                pointer.acted(ui);
            }
        }
        feedback
    }
}
