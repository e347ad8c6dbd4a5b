//! The Zeckendorf game, played out by one of the paper's policies.

use std::time::Duration;

use eframe::egui::{Id, Ui};

use crate::engine::boards::{Bag, Policy};
use crate::engine::{Moment, RuleSet, Spot, Step, Take};
use crate::game::count;
use crate::ui::other_boards::{Pose, picture};
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text, slider};
use crate::ui::{input, piles};

pub(super) struct Policies {
    ones: u32,
    policy: Option<Policy>,
    bag: Spot,
    moves: usize,
    /// The last move, and when it began.
    last: Option<(Step, Duration)>,
}

impl Policies {
    pub(super) fn new(ones: u32, policy: Option<Policy>) -> Self {
        Self { ones, policy, bag: Spot::Bag(Bag::of_ones(ones as u8)), moves: 0, last: None }
    }

    /// A long game goes faster.
    fn beat(&self) -> Duration {
        Duration::from_millis((12_000 / self.ones).clamp(150, 600).into())
    }

    /// Makes a move if one is due, and returns the one in flight.
    fn advance(&mut self, ui: &Ui, rules: &RuleSet) -> Option<(Step, f32)> {
        let now = input::now(ui);
        if self.last.is_none_or(|(_, began)| now >= began + self.beat()) {
            let take = Take::Rewrite(self.policy?.choose(self.bag.bag())?);
            let step = Moment::new(rules, self.bag).check(take).ok()?;
            (self.bag, self.moves, self.last) = (step.after, self.moves + 1, Some((step, now)));
        }
        let (step, began) = self.last?;
        if !Look::of(ui).motion {
            ui.request_repaint_after((began + self.beat()).saturating_sub(now));
            return None;
        }
        ui.request_repaint();
        Some((step, now.saturating_sub(began).div_duration_f32(self.beat())))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, rules: &RuleSet) {
        let colours = Look::of(ui).colours;
        Text::new("Watch both players follow one policy", Type::Control, colours.text).show(ui);
        let felt = widgets::row(ui, 270.0);
        piles::paint_felt(ui, felt);
        let pose = Pose { moving: self.advance(ui, rules), ..Pose::still(self.bag) };
        picture(ui, felt.inset(GAP, GAP), rules, Self::new(self.ones, None).bag).paint(ui, pose);
        widgets::describe(ui, Id::unique("watched"), felt, || format!("The chips: {}", self.bag));
        for pair in Policy::ALL.chunks(2) {
            for (&policy, place) in pair.iter().zip(widgets::row(ui, TARGET).columns(2, GAP)) {
                let label = policy.name[..1].to_ascii_uppercase() + &policy.name[1..];
                if Button::new(&label)
                    .marked(self.policy == Some(policy))
                    .show_at(ui, place)
                    .clicked()
                {
                    *self = Self::new(self.ones, Some(policy));
                    ui.request_repaint();
                }
            }
        }
        let mut ones = self.ones;
        slider(ui, "Ones", &mut ones, 2..=Bag::MOST_PLAYED);
        if ones != self.ones {
            *self = Self::new(ones, None);
        }
        let reading = "The order in which each policy prefers the kinds of move is our reading, not \
            checked against the paper’s text.";
        Text::new(reading, Type::Note, colours.dim).show(ui);
        let moves = count(self.moves, "move");
        match self.policy {
            Some(policy) if policy.choose(self.bag.bag()).is_none() => {
                let words = format!("It ends at {} after {moves}.", self.bag);
                Text::new(&words, Type::Note, colours.gold).show_announced(ui);
            }
            _ => drop(Text::new(&format!("{moves} so far."), Type::Note, colours.dim).show(ui)),
        }
    }
}
