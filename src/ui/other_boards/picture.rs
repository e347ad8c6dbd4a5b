//! What the picture of any board must do, and which picture a board has.

use super::{chips, knot, stacks, tiles};
use crate::coach::MoveValue;
use crate::engine::{RuleSet, Spot, Step, Take};
use crate::ui::theme::{self, Look, Metal};
use eframe::egui::{Pos2, Rect, Ui};

/// A move that is about to be made. One of stacks need not be legal.
#[derive(Clone, Copy)]
pub(crate) struct Preview {
    pub(crate) take: Take,
    pub(crate) by_machine: bool,
}

impl Preview {
    pub(super) fn metal(self) -> &'static Metal {
        if self.by_machine { &theme::VERDIGRIS } else { &theme::GOLD }
    }
}

/// What a picture shows in one frame.
#[derive(Clone, Copy)]
pub(crate) struct Pose {
    pub(crate) spot: Spot,
    pub(crate) preview: Option<Preview>,
    /// The move that led here, and how far it has got, from 0 to just short of 1.
    pub(crate) moving: Option<(Step, f32)>,
    /// Whether a person may move.
    pub(crate) open: bool,
    /// The stack that the keys and the buttons would change.
    pub(crate) chosen_stack: Option<usize>,
    /// The stack whose part in the preview is not picked yet.
    pub(crate) hovered_stack: Option<usize>,
}

impl Pose {
    pub(crate) fn still(spot: Spot) -> Self {
        Self {
            spot,
            preview: None,
            moving: None,
            open: false,
            chosen_stack: None,
            hovered_stack: None,
        }
    }
}

/// Something that can be picked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pick {
    /// It need not be legal.
    Move(Take),
    /// So many coins from one stack, as part of a move.
    Coins { stack: usize, coins: u8 },
}

/// Where everything lies depends on the start alone.
pub(crate) trait Picture {
    fn targets(&self, spot: Spot) -> Vec<(Pick, Rect)>;
    fn paint(&self, ui: &Ui, pose: Pose);

    /// Where the mark of a winning target goes, and what it says.
    fn mark(&self, _: Pick, target: Rect, prospect: MoveValue) -> (Pos2, String) {
        (target.center_bottom(), prospect.mark())
    }

    /// The nearest target, if the point is on or close by one.
    fn aim(&self, point: Pos2, spot: Spot) -> Option<Pick> {
        const SLOP: f32 = 10.0;
        let near =
            self.targets(spot).into_iter().filter(|(_, rect)| rect.expand(SLOP).contains(point));
        let distance = |rect: &Rect| (rect.distance_to_pos(point), rect.center().distance(point));
        let is_nearer = |a: &Rect, b: &Rect| distance(a).partial_cmp(&distance(b));
        near.min_by(|a, b| is_nearer(&a.1, &b.1).unwrap_or(std::cmp::Ordering::Equal))
            .map(|(pick, _)| pick)
    }
}

/// The room that a picture has.
#[derive(Clone, Copy)]
pub(super) struct Canvas {
    pub(super) area: Rect,
    pub(super) text_scale: f32,
}

impl Canvas {
    /// A thumbnail does without words and buttons.
    pub(super) fn is_tiny(self) -> bool {
        self.area.size().min_elem() < 110.0
    }
}

pub(crate) fn picture(ui: &Ui, area: Rect, rules: &RuleSet, start: Spot) -> Box<dyn Picture> {
    let canvas = Canvas { area, text_scale: Look::of(ui).text_scale.min(1.25) };
    match start {
        Spot::Bag(bag) => Box::new(chips::Bins::new(canvas, bag)),
        Spot::Tiles(tiles) => Box::new(tiles::Rack::new(canvas, tiles)),
        Spot::Shadow(shadow) => Box::new(knot::Rope::new(canvas, shadow)),
        _ => {
            let closes_up = rules.board().is_some_and(|board| board.closes_up());
            Box::new(stacks::Row::new(canvas, start.stacks(), closes_up))
        }
    }
}

/// Coins that are too thin to tell apart are drawn a few at a time, or their edges would be all.
pub(super) fn coins_to_a_rim(thickness: f32) -> usize {
    (2.4 / thickness).ceil().max(1.0) as usize
}
