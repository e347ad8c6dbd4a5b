//! How one moves under a rule set. Nothing is solved for it, so it gives nothing away.

use eframe::egui::{Rect, Ui};

use super::queen_moves::QueenMoves;
use crate::engine::{AnyStep, RuleSet};
use crate::game::Side;
use crate::text::{self, Telling, say};
use crate::ui::board::{self, QueenBoard};
use crate::ui::theme::{self, CONTROL_CORNER};
use crate::ui::widgets::{self, StripLayout};

pub(super) struct MovePicture {
    pub(super) rules: RuleSet,
    subject: Option<Subject>,
}

enum Subject {
    Queen(QueenMoves),
    /// One move on a board of the game's own.
    Example(AnyStep),
}

impl MovePicture {
    pub(super) fn new(rules: &RuleSet) -> Self {
        let subject = match rules.two_piles() {
            Ok(game) => Some(Subject::Queen(QueenMoves::new(&game.rules))),
            Err(_) => rules.game().example_move().map(Subject::Example),
        };
        Self { rules: rules.clone(), subject }
    }

    /// Returns the queen's board, if it has one.
    pub(super) fn paint(&self, ui: &Ui, place: Rect) -> Option<QueenBoard> {
        widgets::paint_box(ui, place, CONTROL_CORNER - 2.0, theme::SQUARES[0], theme::PLATE_EDGE);
        let margin = place.height() * 0.05;
        let area = place.inset(margin, margin);
        match self.subject.as_ref()? {
            Subject::Queen(moves) => Some(moves.paint(ui, area)),
            Subject::Example(step) => {
                // In the machine's colour, which a new move has on the queen's board too.
                board::paint_still(ui, area, &step.before(), Some((step, Side::Machine)));
                None
            }
        }
    }

    /// What its marks mean.
    pub(super) fn key(&self) -> String {
        match &self.subject {
            Some(Subject::Queen(moves)) => moves.key(),
            Some(Subject::Example(step)) => {
                say!(example_move, order = text::tell(step, Telling::Order))
            }
            None => String::new(),
        }
    }

    /// For a screen reader.
    pub(super) fn description(&self) -> String {
        match &self.subject {
            Some(Subject::Queen(moves)) => moves.description(),
            Some(Subject::Example(step)) => say!(example_picture, position = &step.before()),
            None => String::new(),
        }
    }
}
