//! The losing pairs of the rule in the editor, which are found a slice a frame.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2};

use crate::engine::language::Rule;
use crate::engine::{Outcome, PileRuleSet, Piles, RuleSet};
use crate::game::can_deal;
use crate::text::{self, say};
use crate::ui::board::{QueenBoard, paint_felt};
use crate::ui::theme::{GOLD, Look, ON_FELT, Type};
use crate::ui::widgets::{self, Text};

/// The top corners of the boards that are solved. A game can be dealt once the first is.
const CORNERS: [Piles; 2] = [Piles::new(31, 31), Piles::new(63, 63)];
const PAIRS_NAMED: usize = 6;

pub(super) struct Pairs {
    pub(super) rules: RuleSet,
    /// How many of the corners are reached.
    reached: usize,
    percent: u32,
    /// The last rule's stay in view until this one's are known.
    lost: Vec<Piles>,
    /// Why no game can be dealt.
    obstacle: Option<String>,
}

impl Pairs {
    pub(super) fn new(rule: &Rule) -> Self {
        Self {
            rules: RuleSet::typed(rule.clone()),
            reached: 0,
            percent: 0,
            lost: Vec::new(),
            obstacle: None,
        }
    }

    pub(super) fn turn_to(&mut self, rule: &Rule) {
        *self = Self { lost: std::mem::take(&mut self.lost), ..Self::new(rule) };
    }

    pub(super) fn can_deal(&self) -> bool {
        self.reached > 0 && self.obstacle.is_none()
    }

    pub(super) fn work(&mut self, ui: &Ui) {
        let Ok(game) = self.rules.two_piles() else { return };
        while let Some(&corner) = CORNERS.get(self.reached) {
            if let Err(percent) = game.fill_tables(corner) {
                self.percent = percent;
                return ui.request_repaint();
            }
            self.lost = Piles::up_to(corner.left)
                .filter(|&it| game.values.of(it).outcome == Outcome::Loss)
                .collect();
            if self.reached == 0 {
                self.obstacle = obstacle(&game);
            }
            self.reached += 1;
        }
    }

    pub(super) fn show(&self, ui: &mut Ui) {
        let (colours, place) =
            (Look::of(ui).colours, widgets::row(ui, ui.available_width().clamp(0.0, 344.0)));
        paint_felt(ui, place);
        let board = QueenBoard::new(
            ui,
            Rect::from_center_size(place.center(), Vec2::splat(place.height())),
            CORNERS[1],
        );
        board.paint_numbers(ui);
        let colour = GOLD.body.gamma_multiply(if self.reached > 0 { 1.0 } else { 0.3 });
        let radius = if self.lost.len() > 600 { 0.45 } else { 0.62 } * board.pitch;
        for &piles in &self.lost {
            ui.painter().circle_filled(board.centre(piles), radius, colour);
        }
        widgets::describe(ui, Id::unique("rule picture"), place, || say!(rule_picture).to_owned());
        if self.reached < CORNERS.len() {
            let progress = say!(solving_percent, percent = self.percent);
            Text::new(&progress, Type::Note, ON_FELT.text).paint(
                ui,
                place.shrink(12.0),
                Align2::RIGHT_TOP,
            );
        }
        let (words, colour) = match &self.obstacle {
            _ if self.reached == 0 => (say!(solving).to_owned(), colours.dim),
            Some(obstacle) => (obstacle.clone(), colours.mistake),
            None => (self.in_words(), colours.text),
        };
        // Its height is fixed, so that the buttons under it stay where they are.
        let line = widgets::row(ui, 40.0 * Look::of(ui).text_scale);
        Text::new(&words, Type::Note, colour).wrapped().paint(ui, line, Align2::LEFT_CENTER);
        widgets::announce(ui, Id::unique("rule pairs"), line, &words);
    }

    fn in_words(&self) -> String {
        let is_a_mirror = |it: Piles| {
            it.left > it.right && self.lost.binary_search(&Piles::new(it.right, it.left)).is_ok()
        };
        let mut pairs = self.lost.iter().copied().filter(|&it| it.total() > 0 && !is_a_mirror(it));
        let named: Vec<_> = pairs.by_ref().take(PAIRS_NAMED).map(text::piles).collect();
        match named.is_empty() {
            true => say!(rule_has_no_pairs).to_owned(),
            false => say!(
                rule_pairs,
                pairs = text::commas(named.into_iter().chain(pairs.next().map(|_| "…".to_owned())))
            ),
        }
    }
}

fn obstacle(game: &PileRuleSet) -> Option<String> {
    if let Err(why) = game.check_playable() {
        return Some(text::error(&why));
    }
    (!can_deal(&game.rule_set)).then(|| text::no_deal(game))
}
