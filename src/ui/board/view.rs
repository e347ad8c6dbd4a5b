//! The board view. It takes mouse, touch, keys and screen reader for every board, says which move
//! was meant, and changes no game.

use std::any::Any;

use eframe::egui::{Context, Rect, Ui};

use super::button_row::{ButtonRow, RowSize};
use super::motion::Motion;
use super::pointing::{Intent, sense};
use super::scene::{GameScene, Gesture, Scene};
use super::traits::{Board, Guide, HasBoard, Pointed, StartForm};
use crate::engine::{AnyMove, AnyPosition, AnyStep, Listed, whichever};
use crate::game::{Played, Side};
use crate::store::PileView;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::theme::Look;

type BoardOf<G> = <G as HasBoard>::Board;

/// Cursor and animation state.
#[derive(Default)]
pub(crate) struct BoardView {
    /// That of the game that was last shown.
    board: Option<Box<dyn Any>>,
    motion: Motion,
}

fn board_of<G: HasBoard>(held: &mut Option<Box<dyn Any>>) -> Option<&mut G::Board> {
    held.take_if(|board| !board.is::<G::Board>());
    held.get_or_insert_with(|| Box::new(G::Board::default())).downcast_mut()
}

impl BoardView {
    /// Draws on `felt`, which is already painted, and in the row under it if there is one.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        felt: Rect,
        row: Option<&ButtonRow>,
        scene: Scene,
        pointer: &mut Pointer,
    ) -> Option<Gesture> {
        if !scene.open {
            pointer.bar_moves();
        }
        let gesture = whichever!(AnyPosition, scene.record.position(), |_now: G| {
            self.show_game(ui, felt, row, &GameScene::<G>::of(scene)?, pointer)?.map(G::any_move)
        });
        ui.request_repaint();
        Some(gesture)
    }

    fn show_game<G: HasBoard>(
        &mut self,
        ui: &Ui,
        felt: Rect,
        row: Option<&ButtonRow>,
        scene: &GameScene<G>,
        pointer: &Pointer,
    ) -> Option<Gesture<G::Move>> {
        let (board, layout) = (board_of::<G>(&mut self.board)?, G::Board::lay_out(ui, felt, scene));
        let mut on_picture = None;
        for surface in board.surfaces(&layout, scene) {
            on_picture = on_picture.or(sense(ui, &*surface, scene.any.open, pointer));
        }
        let on_row = row.and_then(|row| board.show_buttons(ui, row, scene));

        let (mut hovered, mut gesture) = (None, None);
        match on_row.or(on_picture) {
            Some(Intent::Hover(pick)) if pointer.is_hovering() => {
                hovered = board.hover(ui, pick, pointer.is_resting(), scene).then_some(pick);
            }
            Some(Intent::Choose(pick)) if pointer.may_move() => {
                gesture = Some(board.choose(pick, scene))
            }
            Some(Intent::Hold(pick)) => gesture = board.hold(pick, scene),
            Some(Intent::Dismiss) => board.dismiss(),
            _ => {}
        }

        let chosen = if let Some(Gesture::Move(meant)) = gesture { Some(meant) } else { None };
        self.motion.advance(ui, G::Board::MOVE_TIME);
        let confirmed = board.paint(ui, &layout, scene, Pointed { hovered, chosen }, &self.motion);
        if let Some((area, sources)) = G::Board::flourish(&layout, scene) {
            self.motion.paint_flourish(ui, area, sources, scene.any.hoard);
        }
        gesture
            .or_else(|| confirmed.filter(|_| pointer.may_move()).map(|it| board.choose(it, scene)))
    }

    pub(crate) fn press(&mut self, ctx: &Context, press: Press, scene: Scene) -> Option<Gesture> {
        whichever!(AnyPosition, scene.record.position(), |_now: G| {
            let gesture = board_of::<G>(&mut self.board)?.press(ctx, press, &GameScene::of(scene)?);
            Some(gesture?.map(G::any_move))
        })
    }

    /// Puts a hint's move in hand, so that Enter or one click plays it.
    pub(crate) fn propose(&mut self, action: AnyMove) {
        whichever!(AnyMove, action, |action: G| {
            board_of::<G>(&mut self.board).into_iter().for_each(|board| board.propose(action))
        });
    }

    pub(crate) fn has_move_in_hand(&mut self, position: &AnyPosition) -> bool {
        whichever!(AnyPosition, position, |_now: G| {
            board_of::<G>(&mut self.board).is_some_and(|board| board.has_move_in_hand())
        })
    }

    pub(crate) fn played(&mut self, ctx: &Context, played: Played, winner: Option<Side>) {
        whichever!(AnyStep, &played.what, |_step: G| {
            board_of::<G>(&mut self.board).into_iter().for_each(|board| board.clear_hand())
        });
        if Look::of(ctx).motion {
            self.motion.launch(played, winner, input::now(ctx));
        }
    }
}

/// As [`Board::paint_still`].
pub(crate) fn paint_still(
    ui: &Ui,
    area: Rect,
    start: &AnyPosition,
    previewed: Option<(&AnyStep, Side)>,
) {
    whichever!(AnyPosition, start, |start: G| {
        let previewed =
            previewed.and_then(|(step, by)| Some((G::own_step(step)?, by == Side::Machine)));
        BoardOf::<G>::paint_still(ui, area, start, previewed);
    });
}

/// As [`Board::row_size`].
pub(crate) fn row_size(
    ui: &Ui,
    start: &AnyPosition,
    view: PileView,
    width: f32,
) -> Option<RowSize> {
    whichever!(AnyPosition, start, |start: G| BoardOf::<G>::row_size(ui, start, view, width))
}

/// As [`Board::result_line`].
pub(crate) fn result_line(felt: Rect, start: &AnyPosition) -> Option<Rect> {
    whichever!(AnyPosition, start, |_start: G| BoardOf::<G>::result_line(felt))
}

pub(crate) fn start_form(start: &AnyPosition) -> StartForm {
    whichever!(AnyPosition, start, |start: G| BoardOf::<G>::start_form(start.at))
}

pub(crate) fn guide(start: &AnyPosition) -> Guide {
    whichever!(AnyPosition, start, |_start: G| BoardOf::<G>::guide())
}
