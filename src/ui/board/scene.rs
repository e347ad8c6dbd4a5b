//! What a board is given to show, and what it answers.

use std::time::Duration;

use eframe::egui::{Pos2, Ui};

use crate::coach::MoveValue;
use crate::engine::{AnyMove, GamePosition, Listed, Step};
use crate::game::{GameRecord, Seats};
use crate::store::PileView;
use crate::text::Feedback;
use crate::ui::input;
use crate::ui::theme::Look;

/// What lies on the table in this frame.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) record: &'a GameRecord,
    pub(crate) seats: Seats,
    /// Whether a person may move now.
    pub(crate) open: bool,
    /// Whether each move shows if it wins.
    pub(crate) marked: bool,
    /// What the machine is about to do.
    pub(crate) machine_move: Option<AnyMove>,
    pub(crate) view: PileView,
    /// Where the coins of a win fly to, if they are kept.
    pub(crate) hoard: Option<Pos2>,
}

/// A scene, with its game's own types.
pub(crate) struct GameScene<'a, G: Listed> {
    pub(super) any: Scene<'a>,
    pub(super) start: &'a GamePosition<G>,
    pub(super) now: &'a GamePosition<G>,
}

impl<'a, G: Listed> GameScene<'a, G> {
    pub(super) fn of(any: Scene<'a>) -> Option<Self> {
        let (start, now) =
            (G::own_position(any.record.start())?, G::own_position(any.record.position())?);
        Some(Self { any, start, now })
    }

    pub(super) fn machine_move(&self) -> Option<G::Move> {
        self.any.machine_move.and_then(G::own_move)
    }

    /// None unless moves are marked.
    pub(super) fn mark(&self, step: &Step<G>) -> Option<MoveValue> {
        (self.any.open && self.any.marked).then(|| MoveValue::of(step.worth()))
    }
}

/// What a player did on a board.
pub(crate) enum Gesture<M = AnyMove> {
    /// It need not be legal.
    Move(M),
    /// Something to say, or with None, the end of what was said.
    Remark(Option<Feedback>),
}

impl<M> Gesture<M> {
    pub(super) fn remark(words: &str) -> Self {
        Self::Remark(Some(Feedback::plain(words)))
    }

    pub(super) fn map<N>(self, change: impl FnOnce(M) -> N) -> Gesture<N> {
        match self {
            Self::Move(meant) => Gesture::Move(change(meant)),
            Self::Remark(remark) => Gesture::Remark(remark),
        }
    }
}

/// Wakes the window for the machine's move, and returns whether the pause is in its last moment,
/// in which that move is previewed.
pub(crate) fn await_reply(ui: &Ui, due: Duration) -> bool {
    let lead = Duration::from_millis(if Look::of(ui).motion { 300 } else { 0 });
    let left = due.saturating_sub(input::now(ui));
    ui.request_repaint_after(if left > lead { left - lead } else { left });
    left <= lead
}
