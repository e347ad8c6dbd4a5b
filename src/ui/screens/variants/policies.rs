//! The Zeckendorf game, played out by one of the paper's policies.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Id, Ui};

use crate::engine::boards::zeckendorf::{ChipGame, Chips, Policy};
use crate::engine::{GamePosition, Listed, RuleSet, Step};
use crate::text::{self, Words, say};
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text, slider};
use crate::ui::{board, input};

pub(super) struct Policies {
    ones: u32,
    policy: Option<Policy>,
    start: GamePosition<ChipGame>,
    chips: Chips,
    moves: usize,
    /// The last move, and when it began.
    last: Option<(Step<ChipGame>, Duration)>,
}

impl Policies {
    /// Only the game of chips has policies.
    pub(super) fn of(rules: &RuleSet) -> Option<Self> {
        Some(Self::new(&ChipGame::own_step(&rules.game().example_move()?)?.game, 20, None))
    }

    fn new(game: &Arc<ChipGame>, ones: u32, policy: Option<Policy>) -> Self {
        let start = GamePosition::new(game, Chips::of_ones(ones as u8));
        Self { ones, policy, chips: start.at, start, moves: 0, last: None }
    }

    /// A long game goes faster.
    fn beat(&self) -> Duration {
        Duration::from_millis((12_000 / self.ones).clamp(150, 600).into())
    }

    /// Makes a move if one is due, and returns how far the last one has flown.
    fn advance(&mut self, ui: &Ui) -> Option<f32> {
        let now = input::now(ui);
        if self.last.as_ref().is_none_or(|&(_, began)| now >= began + self.beat()) {
            let rewrite = self.policy?.choose(self.chips)?;
            let step = GamePosition::new(&self.start.game, self.chips).play(rewrite).ok()?;
            (self.chips, self.moves) = (step.after, self.moves + 1);
            self.last = Some((step, now));
        }
        let began = self.last.as_ref()?.1;
        if !Look::of(ui).motion {
            ui.request_repaint_after((began + self.beat()).saturating_sub(now));
            return None;
        }
        ui.request_repaint();
        Some(now.saturating_sub(began).div_duration_f32(self.beat()))
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let colours = Look::of(ui).colours;
        Text::new(say!(policies_heading), Type::Control, colours.text).show(ui);
        let felt = widgets::row(ui, 200.0);
        board::paint_felt(ui, felt);
        let flown = self.advance(ui);
        let moving = self.last.as_ref().map(|(step, _)| step).zip(flown);
        board::paint_chips(ui, felt.inset(GAP, GAP), &self.start, self.chips, moving);
        let chips = ChipGame::position(self.chips);
        widgets::describe(ui, Id::unique("watched"), felt, || say!(chips_picture, chips = &chips));
        let moves = self.moves;
        match self.policy {
            Some(policy) if policy.choose(self.chips).is_none() => {
                let words = say!(policy_ends, chips, moves);
                Text::new(&words, Type::Note, colours.gold).show_announced(ui);
            }
            _ => drop(Text::new(&say!(policy_so_far, moves), Type::Note, colours.dim).show(ui)),
        }
        for pair in Policy::ALL.chunks(2) {
            for (&policy, place) in pair.iter().zip(widgets::row(ui, TARGET).columns(2, GAP)) {
                let label = text::policy(policy);
                if Button::new(policy.name, &label)
                    .marked(self.policy == Some(policy))
                    .show_at(ui, place)
                    .clicked()
                {
                    *self = Self::new(&self.start.game, self.ones, Some(policy));
                    ui.request_repaint();
                }
            }
        }
        let mut ones = self.ones;
        slider(ui, "ones", say!(ones), &mut ones, 2..=Chips::MOST_PLAYED);
        if ones != self.ones {
            *self = Self::new(&self.start.game, ones, None);
        }
    }
}
