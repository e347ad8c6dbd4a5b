//! What each kind of board gives the view: its picture, and what a pick on it means.

use std::time::Duration;

use eframe::egui::{Context, Pos2, Rect, Ui};

use super::button_row::{ButtonRow, RowSize};
use super::motion::Motion;
use super::pointing::{Intent, Surface};
use super::scene::{GameScene, Gesture};
use crate::engine::{GamePosition, Listed, Piles, Step};
use crate::store::PileView;
use crate::ui::input::Press;

/// Each kind of game says this beside its picture.
pub(crate) trait HasBoard: Listed {
    type Board: Board<Self>;
}

/// A board's own state is the move in hand. It starts afresh after each move.
pub(crate) trait Board<G: Listed>: Default + 'static {
    /// What can be pointed at or pressed.
    type Pick: Copy + PartialEq;
    /// Where everything lies. It depends on the start alone, so nothing moves as a game goes on.
    type Layout;

    fn guide() -> Guide;
    /// How long a move is seen to take.
    const MOVE_TIME: Duration;

    fn lay_out(ui: &Ui, felt: Rect, scene: &GameScene<G>) -> Self::Layout;

    fn surfaces<'a>(
        &'a self,
        layout: &'a Self::Layout,
        scene: &'a GameScene<G>,
    ) -> Vec<Box<dyn Surface<Self::Pick> + 'a>>;

    fn show_buttons(
        &mut self,
        ui: &Ui,
        row: &ButtonRow,
        scene: &GameScene<G>,
    ) -> Option<Intent<Self::Pick>>;

    /// Returns whether to preview it. The mouse is resting if it has not stirred since it acted.
    fn hover(&mut self, ui: &Ui, pick: Self::Pick, is_resting: bool, scene: &GameScene<G>) -> bool;

    /// A finger's rough choice, which waits to be confirmed.
    fn hold(&mut self, pick: Self::Pick, scene: &GameScene<G>) -> Option<Gesture<G::Move>>;

    fn choose(&mut self, pick: Self::Pick, scene: &GameScene<G>) -> Gesture<G::Move>;

    /// After a press on bare felt.
    fn dismiss(&mut self) {}

    fn press(
        &mut self,
        ctx: &Context,
        press: Press,
        scene: &GameScene<G>,
    ) -> Option<Gesture<G::Move>>;

    /// Puts a hint's move in hand, so that Enter or one click plays it.
    fn propose(&mut self, action: G::Move);

    fn has_move_in_hand(&self) -> bool;

    fn clear_hand(&mut self) {
        *self = Self::default();
    }

    /// Returns what was chosen on a button that lies over the picture.
    fn paint(
        &mut self,
        ui: &Ui,
        layout: &Self::Layout,
        scene: &GameScene<G>,
        pointed: Pointed<Self::Pick, G::Move>,
        motion: &Motion,
    ) -> Option<Self::Pick>;

    /// The room for a win's flourish, and the two places that it rises from.
    fn flourish(layout: &Self::Layout, scene: &GameScene<G>) -> Option<(Rect, [Pos2; 2])>;

    /// For a board that is only looked at: its start, or a move about to be made, and whether that
    /// is the machine's.
    fn paint_still(
        ui: &Ui,
        area: Rect,
        start: &GamePosition<G>,
        previewed: Option<(&Step<G>, bool)>,
    );

    /// The buttons that it needs under the felt in a screen this wide, if any.
    fn row_size(ui: &Ui, start: &GamePosition<G>, view: PileView, width: f32) -> Option<RowSize>;

    /// The line that holds the result, for a board whose last position is worth seeing.
    fn result_line(felt: Rect) -> Option<Rect>;

    fn start_form(start: G::Position) -> StartForm;
}

/// What the pointer adds to the move in hand, for one frame.
pub(crate) struct Pointed<P, M> {
    pub(super) hovered: Option<P>,
    /// It is played in the next frame.
    pub(super) chosen: Option<M>,
}

/// What Help and the Board dialog say of a board.
pub(crate) struct Guide {
    /// None where the plain game's help says it.
    pub(crate) how_to_move: Option<&'static str>,
    /// Each with what it does.
    pub(crate) keys: Vec<(&'static str, &'static str)>,
    /// Whether it can be shown as the queen's board, and marks losing moves too.
    pub(crate) has_queen: bool,
}

/// How the start of a custom game is set.
pub(crate) enum StartForm {
    Piles(Piles),
    /// A row of so many ones, up to a limit.
    Ones {
        ones: u32,
        most: u32,
    },
    /// As a code has it, under this heading.
    Typed(&'static str),
}
