//! An exercise on the coins.

use std::time::Duration;

use eframe::egui::Ui;

use super::frame::Frame;
use crate::coach::{CoinPuzzle, Feedback, Phase};
use crate::engine::AnyMove;
use crate::game::{Played, Seats};
use crate::store::PileView;
use crate::ui::board::{self, BoardView, Gesture, Scene};
use crate::ui::input::{self, Pointer, Press};

/// Long enough to see the coins that were left, and then those that the machine lifts.
const REPLY_PAUSE: Duration = Duration::from_millis(700);

/// The cursor and the clock.
#[derive(Default)]
pub(super) struct Coins {
    board: BoardView,
    reply_due: Option<Duration>,
}

impl Coins {
    pub(super) fn has_move_in_hand(&mut self, puzzle: &CoinPuzzle) -> bool {
        self.board.has_move_in_hand(puzzle.record().position())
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
        let (mut machine_move, mut replies) = (None, false);
        if let Phase::Reply(take) = phase {
            let due = *self.reply_due.get_or_insert(now + REPLY_PAUSE);
            (machine_move, replies) =
                (board::await_reply(ui, due).then_some(AnyMove::Piles(take)), now >= due);
        }
        let scene = Scene {
            record: puzzle.record(),
            seats: Seats::YOU_FIRST,
            open: phase == Phase::YourMove,
            marked: false,
            machine_move,
            view: PileView::Coins,
        };
        let typed = keys.iter().filter_map(|&press| self.board.press(ui, press, scene)).last();
        let both_row = matches!(phase, Phase::YourMove | Phase::Reply(_)).then_some(&frame.actions);
        let pointed = self.board.show(ui, frame.felt, both_row, scene, pointer);

        let moves = puzzle.record().moves().len();
        let feedback = match pointed.or(typed) {
            _ if replies => puzzle.reply(),
            Some(Gesture::Move(AnyMove::Piles(take))) => Some(puzzle.play(take)),
            // A slip of the keys is no wrong answer.
            Some(Gesture::Remark(remark)) => remark.map(|remark| Feedback::plain(remark.words)),
            _ => None,
        };
        if let Some(what) = puzzle.record().moves().get(moves).cloned() {
            let by = Seats::YOU_FIRST.mover(moves);
            self.board.played(ui, Played { by, what }, puzzle.record().is_over().then_some(by));
            self.reply_due = None;
            if !replies {
                pointer.acted(ui);
            }
        }
        feedback
    }
}
