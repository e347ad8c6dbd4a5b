//! The selected position: who wins it, how, and why.

use eframe::egui::{Align2, Id, Ui};

use super::survey::Survey;
use crate::coach::{Reason, abridged};
use crate::engine::{Natural, Number, Outcome, Piles, Position, Quantity, Solution};
use crate::game::{Game, LARGEST_PILE};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, Carve, Text, Tile};

pub(super) struct Verdict {
    pub(super) position: Position,
    pub(super) wins: Vec<Position>,
    outcome: Outcome,
    remoteness: String,
    /// The words for each of the wins, and then for each reason, as far as they are worked out.
    words: Vec<String>,
}

pub(super) enum Wish {
    Select(Position),
    Run(Command),
}

impl Verdict {
    pub(super) fn new(position: Position, solution: &Solution) -> Self {
        let (wins, remoteness) = (solution.winning_moves(), say(solution.remoteness()));
        Self { position, wins, outcome: solution.outcome(), remoteness, words: Vec::new() }
    }

    /// Returns whether more is to come. Huge numbers get one sentence a frame.
    pub(super) fn advance(&mut self) -> bool {
        loop {
            let next = self.words.len();
            self.words.push(
                match next.checked_sub(self.wins.len()).map(|it| Reason::ALL.get(it)) {
                    None => describe_move(&self.position, &self.wins[next]),
                    Some(Some(reason)) => reason.explain(&self.position, abridged),
                    Some(None) => return false,
                },
            );
            if self.position.piles().iter().any(|pile| pile.decimal().len() > 1000) {
                return true;
            }
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, survey: &Survey) -> Option<Wish> {
        let colours = Look::of(ui).colours;
        let mut wish = self.show_heading(ui).map(Wish::Run);
        Text::new(&self.summary(survey), Type::Note, colours.text).show_announced(ui);
        let (moves, reasons) = self.words.split_at(self.wins.len().min(self.words.len()));
        for (index, (words, win)) in moves.iter().zip(&self.wins).enumerate() {
            let text = Text::new(words, Type::Note, colours.gold).wrapped();
            let height = text.height(ui, ui.available_width() - 3.0 * GAP) + GAP;
            let place = widgets::row(ui, height.max(TARGET));
            if Tile::Card.show_at(ui, Id::unique(("win", index)), place, || words.clone()).clicked()
            {
                wish = Some(Wish::Select(win.clone()));
            }
            text.paint(ui, place.inset(1.5 * GAP, 0.0), Align2::LEFT_CENTER);
        }
        for (reason, words) in Reason::ALL.iter().zip(reasons) {
            ui.add_space(2.0);
            Text::new(reason.heading(), Type::Control, colours.text).show(ui);
            ui.add_space(-4.0);
            Text::new(words, Type::Note, colours.dim).show(ui);
        }
        wish
    }

    /// The position, if a game can start from it.
    pub(super) fn start(&self) -> Option<Piles> {
        self.position.within(LARGEST_PILE).filter(|&piles| Game::new(piles).is_ok())
    }

    fn show_heading(&self, ui: &mut Ui) -> Option<Command> {
        let colour = Look::of(ui).colours.text;
        let name = name(&self.position);
        let Some(start) = self.start() else {
            Text::new(&name, if name.len() > 20 { Type::Control } else { Type::Heading }, colour)
                .show(ui);
            return None;
        };
        let command = Command::PlayFrom(start);
        let (mut row, button) = (widgets::row(ui, TARGET), Button::new(command.label()).main());
        let place = row.carve_right(button.width(ui).min(row.width() * 0.6), GAP);
        Text::new(&name, Type::Heading, colour).paint(ui, row, Align2::LEFT_CENTER);
        button.show_at(ui, place).clicked().then_some(command)
    }

    fn summary(&self, survey: &Survey) -> String {
        let cell = self.position.within(survey.side).filter(|&cell| survey.holds(cell));
        let (outcome, grundy) = match self.outcome {
            Outcome::Win => ("wins", cell.map(|cell| survey.value(Quantity::Grundy, cell))),
            Outcome::Loss => ("loses", Some(0)),
        };
        let subject = cell.map_or("Here".to_owned(), |cell| format!("At {cell}"));
        let mut summary =
            format!("{subject} the player to move {outcome}. Remoteness {}", self.remoteness);
        summary.extend(grundy.map(|value| format!(", Grundy value {value}")));
        summary.push('.');
        if self.position.within(LARGEST_PILE).is_none() {
            summary += &format!(" To be played, a pile holds at most {LARGEST_PILE}.");
        }
        summary
    }
}

fn say(number: &Number) -> String {
    abridged(number.decimal())
}

fn name(Position([left, right]): &Position) -> String {
    format!("{} and {}", say(left), say(right))
}

fn describe_move(Position(before): &Position, after: &Position) -> String {
    let (pile, source) = match [0, 1].map(|pile| before[pile] != after.0[pile]) {
        [true, true] => (0, "both piles"),
        [true, false] => (0, "the left pile"),
        [false, _] => (1, "the right pile"),
    };
    format!(
        "Win: take {} from {source}, leaving {}",
        say(&before[pile].minus(&after.0[pile])),
        name(after)
    )
}
