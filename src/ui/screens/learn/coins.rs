//! An exercise on the coins.

use std::time::Duration;

use eframe::egui::{Context, Ui};

use super::frame::Frame;
use crate::coach::{CoinPuzzle, Phase, Response};
use crate::engine::AnyMove;
use crate::game::{Played, Seats};
use crate::sound::Sound;
use crate::store::PileView;
use crate::text::Feedback;
use crate::ui::board::{self, BoardView, Gesture, Scene};
use crate::ui::input::{self, Pointer, Press};
use crate::ui::sounds;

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

    /// Makes the machine's move once its time has come.
    pub(super) fn advance(&mut self, ctx: &Context, puzzle: &mut CoinPuzzle) -> Option<Feedback> {
        let (Phase::Reply(_), now) = (puzzle.phase(), input::now(ctx)) else { return None };
        let is_due = now >= *self.reply_due.get_or_insert(now + REPLY_PAUSE);
        is_due.then(|| self.change(ctx, puzzle, CoinPuzzle::reply))?
    }

    pub(super) fn show(
        &mut self,
        ui: &Ui,
        frame: &Frame,
        puzzle: &CoinPuzzle,
        pointer: &mut Pointer,
        keys: &[Press],
    ) -> Option<Gesture> {
        let phase = puzzle.phase();
        let machine_move = match (phase, self.reply_due) {
            (Phase::Reply(take), Some(due)) => {
                board::await_reply(ui, due).then_some(AnyMove::Piles(take))
            }
            _ => None,
        };
        let scene = Scene {
            record: puzzle.record(),
            seats: Seats::YOU_FIRST,
            open: phase == Phase::YourMove,
            marked: false,
            machine_move,
            view: PileView::Coins,
            hoard: None,
        };
        let typed = keys.iter().filter_map(|&press| self.board.press(ui, press, scene)).last();
        let both_row = matches!(phase, Phase::YourMove | Phase::Reply(_)).then_some(&frame.actions);
        self.board.show(ui, frame.felt, both_row, scene, pointer).or(typed)
    }

    pub(super) fn carry_out(
        &mut self,
        ctx: &Context,
        gesture: Gesture,
        puzzle: &mut CoinPuzzle,
        pointer: &mut Pointer,
    ) -> Option<Feedback> {
        match gesture {
            Gesture::Move(AnyMove::Piles(take)) => {
                pointer.acted(ctx);
                self.change(ctx, puzzle, |it| Some(it.play(take)))
            }
            // A slip of the keys is no wrong answer.
            Gesture::Remark(remark) => remark.map(|remark| Feedback::plain(remark.words)),
            Gesture::Move(_) => None,
        }
    }

    /// Shows on the board whatever move the change adds.
    fn change(
        &mut self,
        ctx: &Context,
        puzzle: &mut CoinPuzzle,
        change: impl FnOnce(&mut CoinPuzzle) -> Option<Response>,
    ) -> Option<Feedback> {
        let moves = puzzle.record().moves().len();
        let feedback = change(puzzle);
        if let Some(what) = puzzle.record().moves().get(moves).cloned() {
            let by = Seats::YOU_FIRST.mover(moves);
            let played = Played { by, what };
            sounds::ask(ctx, Sound::of_move(&played));
            self.board.played(ctx, played, puzzle.record().is_over().then_some(by));
            self.reply_due = None;
        }
        feedback.map(Feedback::from)
    }
}
