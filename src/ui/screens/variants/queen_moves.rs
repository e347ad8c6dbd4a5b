//! A queen and the squares that she may move to, beside those of the plain game.

use eframe::egui::{Color32, Rect, Stroke, Ui, vec2};

use crate::engine::{Outcome, PileMove, PilePosition, PileRules, Piles};
use crate::text::{self, say};
use crate::ui::board::{QueenBoard, paint_badge, paint_cross, paint_queen};
use crate::ui::theme::{self, FELT_MARK, Look, ON_FELT};

/// From here, no two of the catalogue's variants have the same picture.
const QUEEN: Piles = Piles::new(9, 5);

pub(super) struct QueenMoves {
    rules: PileRules,
    queen: Piles,
    /// The plain game has these too.
    kept: Vec<PileMove>,
    added: Vec<PileMove>,
    removed: Vec<PileMove>,
}

impl QueenMoves {
    /// She stands further out where a large parameter changes nothing near the corner.
    pub(super) fn new(rules: &PileRules) -> Self {
        let further = [1, 2, 4, 8].map(|it| Piles::new(QUEEN.left * it, QUEEN.right * it));
        let mut playable = further.into_iter().filter(|&it| rules.endings.at(it).is_none());
        let mut all = playable.clone().map(|queen| Self::at(queen, rules));
        let changed = all.find(|it| !it.added.is_empty() || !it.removed.is_empty());
        changed.unwrap_or_else(|| Self::at(playable.next().unwrap_or(QUEEN), rules))
    }

    fn at(queen: Piles, rules: &PileRules) -> Self {
        let mut removed: Vec<_> = PileMove::all_from(queen).collect();
        let moves = PilePosition::from(queen).moves_of_coins(rules);
        let (kept, added): (Vec<_>, _) = moves.into_iter().partition(|it| removed.contains(it));
        removed.retain(|it| !kept.contains(it));
        Self { rules: rules.clone(), queen, kept, added, removed }
    }

    /// As many as may be forbidden. They are scattered, since the best would give the answer away.
    fn forbidden(&self) -> impl Iterator<Item = &PileMove> {
        let most = (self.rules.forbids.unwrap_or(0) as usize).min(self.kept.len());
        self.kept.iter().cycle().skip(10).step_by(7).take(most)
    }

    pub(super) fn paint(&self, ui: &Ui, area: Rect) -> QueenBoard {
        let is_numbered = area.height() > 150.0;
        let board = match is_numbered {
            true => QueenBoard::new(ui, area, self.queen),
            false => QueenBoard::bare(area, self.queen),
        };
        if is_numbered {
            board.paint(ui)
        } else {
            board.paint_squares(ui)
        }
        let (painter, pitch, width) = (ui.painter(), board.pitch, board.line_width());
        let tint = |square, colour: Color32| {
            painter.rect_filled(board.square(square), 0.0, colour.gamma_multiply(0.3));
        };
        for square in board.squares() {
            match self.rules.endings.at(square) {
                Some(Outcome::Loss) => tint(square, ON_FELT.gold),
                Some(Outcome::Win) => tint(square, ON_FELT.mistake),
                None => {}
            }
        }
        for step in &self.kept {
            painter.line(board.route(*step), Stroke::new(0.6 * width, theme::PLATE_EDGE));
        }
        // More lines than these would hide the squares.
        for step in self.added.iter().filter(|_| self.added.len() <= 16) {
            painter.line(board.route(*step), Stroke::new(0.6 * width, theme::VERDIGRIS.engraving));
        }
        let centre = |step: &PileMove| board.centre(step.after);
        for step in &self.kept {
            painter.circle_filled(centre(step), (0.14 * pitch).max(1.0), FELT_MARK);
        }
        for step in &self.added {
            painter.circle_filled(centre(step), 0.3 * pitch, ON_FELT.machine);
        }
        for step in &self.removed {
            let ring = Stroke::new(0.1 * pitch, ON_FELT.mistake);
            painter.circle(centre(step), 0.24 * pitch, theme::PLATE, ring);
        }
        board.paint_endings(ui, &self.rules);
        for step in self.forbidden() {
            tint(step.after, ON_FELT.mistake);
            paint_cross(painter, centre(step), 0.28 * pitch);
        }
        let (queen, radius) = (board.centre(self.queen), (0.56 * pitch).max(8.0));
        if self.rules.has_pass {
            painter.circle_stroke(queen, radius + width, Stroke::new(width, ON_FELT.gold));
            let scale = (pitch / 20.0).max(1.0) / Look::of(ui).text_scale;
            paint_badge(ui, queen + vec2(-2.6, 1.0) * pitch.max(14.0), say!(special_pass), scale);
        }
        paint_queen(painter, queen, radius);
        board
    }

    pub(super) fn key(&self) -> String {
        let ends = |square| self.rules.endings.at(square);
        let has_trap = Piles::up_to(self.queen.larger()).any(|it| ends(it) == Some(Outcome::Win));
        let has_coin = ends(Piles::new(0, 0)).is_none()
            || Piles::up_to(self.queen.larger()).any(|it| ends(it) == Some(Outcome::Loss));
        let marks = [
            (true, &*say!(moves_key, piles = text::piles(self.queen))),
            (!self.added.is_empty(), say!(moves_key_added)),
            (!self.removed.is_empty(), say!(moves_key_removed)),
            (self.forbidden().next().is_some(), say!(moves_key_forbidden)),
            (self.rules.has_pass, say!(moves_key_pass)),
            (has_coin, say!(moves_key_wins)),
            (has_trap, say!(moves_key_loses)),
        ]
        .map(|(is_there, words)| is_there.then(|| words.to_owned()));
        text::sentences(marks)
    }

    pub(super) fn description(&self) -> String {
        let squares = |moves: &[PileMove]| {
            let squares = moves.iter().take(12).map(|it| text::piles(it.after));
            (!moves.is_empty()).then(|| text::commas(squares))
        };
        let moves = self.kept.len() + self.added.len();
        text::sentences([
            Some(say!(moves_picture, piles = text::piles(self.queen), moves)),
            squares(&self.added).map(|squares| say!(moves_picture_added, squares)),
            squares(&self.removed).map(|squares| say!(moves_picture_removed, squares)),
        ])
    }
}
