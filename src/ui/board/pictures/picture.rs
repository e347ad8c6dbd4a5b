//! What the picture of a board must do.

use eframe::egui::{Pos2, Rect, Ui};

use super::hand::Hand;
use crate::coach::MoveValue;
use crate::engine::{Game, GamePosition, Step};
use crate::text::{self, Telling, Words, say};
use crate::ui::board::traits::StartForm;
use crate::ui::theme::{self, Look, Metal};

pub(super) type PositionOf<P> = <<P as Picture>::Game as Game>::Position;
pub(super) type MoveOf<P> = <<P as Picture>::Game as Game>::Move;
pub(super) type PickOf<P> = <<P as Picture>::Hand as Hand<<P as Picture>::Game>>::Pick;

pub(crate) trait Picture: Sized + 'static {
    type Game: Words;
    /// What a pick means. Where each is a whole move, this is [`WholeMove`](super::WholeMove).
    type Hand: Hand<Self::Game>;

    /// For Help, and for the board itself while nothing is in hand.
    fn how_to_move() -> &'static str;

    /// Each key, and what it does.
    fn keys() -> Vec<(&'static str, &'static str)> {
        vec![("← →", say!(keys_across_moves))]
    }

    /// The label and the spoken name of a button that does what the up arrow does.
    fn up_button() -> Option<[&'static str; 2]> {
        None
    }

    /// Where everything lies depends on the start alone.
    fn new(canvas: Canvas, start: &GamePosition<Self::Game>) -> Self;

    fn targets(&self, at: PositionOf<Self>) -> Vec<(PickOf<Self>, Rect)>;

    fn paint(&self, ui: &Ui, pose: Pose<Self>);

    fn start_form(start: PositionOf<Self>) -> StartForm;

    /// Where the mark of a winning target goes, and what it says.
    fn mark(&self, _: PickOf<Self>, target: Rect, value: MoveValue) -> (Pos2, String) {
        (target.center_bottom(), text::mark(value))
    }

    /// The nearest target, if the point is on or close by one.
    fn aim(&self, point: Pos2, at: PositionOf<Self>) -> Option<PickOf<Self>> {
        const SLOP: f32 = 10.0;
        let near =
            self.targets(at).into_iter().filter(|(_, rect)| rect.expand(SLOP).contains(point));
        let distance = |rect: &Rect| (rect.distance_to_pos(point), rect.center().distance(point));
        let is_nearer = |a: &Rect, b: &Rect| distance(a).partial_cmp(&distance(b));
        near.min_by(|a, b| is_nearer(&a.1, &b.1).unwrap_or(std::cmp::Ordering::Equal))
            .map(|(pick, _)| pick)
    }

    /// All that a listener needs to play.
    fn describe(at: PositionOf<Self>) -> String {
        Self::Game::position(at)
    }

    /// For the move in hand, above the picture.
    fn caption(step: &Step<Self::Game>) -> String {
        Self::Game::tell(step, Telling::ShortOrder)
    }

    /// For the button that plays it.
    fn confirmation(action: MoveOf<Self>) -> String;
}

/// A move that is about to be made. It need not be legal.
#[derive(Clone, Copy)]
pub(crate) struct Preview<M> {
    pub(super) action: M,
    pub(super) by_machine: bool,
}

impl<M> Preview<M> {
    pub(super) fn metal(self) -> &'static Metal {
        if self.by_machine { &theme::VERDIGRIS } else { &theme::GOLD }
    }
}

/// What a picture shows in one frame.
pub(crate) struct Pose<'a, P: Picture> {
    pub(super) at: PositionOf<P>,
    pub(super) preview: Option<Preview<MoveOf<P>>>,
    /// The move that led here, and how far it has got, from 0 to just short of 1.
    pub(super) moving: Option<(&'a Step<P::Game>, f32)>,
    /// The seconds since the game's last move, if that was seen to move. A picture that has
    /// something to show then asks for its own frames.
    pub(super) since_end: Option<f32>,
    /// Whether a person may move.
    pub(super) open: bool,
    pub(super) hand: P::Hand,
    /// The part of the preview that is under the mouse, and is not in hand yet.
    pub(super) hovered: Option<PickOf<P>>,
}

impl<P: Picture> Pose<'_, P> {
    pub(super) fn still(at: PositionOf<P>) -> Self {
        Self {
            at,
            preview: None,
            moving: None,
            since_end: None,
            open: false,
            hand: P::Hand::default(),
            hovered: None,
        }
    }
}

/// The room that a picture has.
#[derive(Clone, Copy)]
pub(crate) struct Canvas {
    pub(super) area: Rect,
    pub(super) text_scale: f32,
    /// A board that is only looked at has no buttons.
    pub(super) is_played: bool,
}

impl Canvas {
    pub(super) fn new(ui: &Ui, area: Rect) -> Self {
        Self { area, text_scale: Look::of(ui).text_scale.min(1.25), is_played: false }
    }

    /// A thumbnail does without words.
    pub(super) fn is_tiny(self) -> bool {
        self.area.size().min_elem() < 110.0
    }
}
