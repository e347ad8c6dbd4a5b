//! Setting up any start, against the machine or for two players.

use eframe::egui::{Key, Ui};

use super::Answer;
use crate::engine::Piles;
use crate::game::{Game, LARGEST_PILE, Parlour, Seats};
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{Button, Text, choice, slider};

pub(crate) struct CustomForm {
    seats: Seats,
    start: Piles,
}

impl CustomForm {
    /// It opens on the present game, so that Start alone plays that again.
    pub(super) fn new(parlour: &Parlour, two_players: bool) -> Self {
        let sitting = parlour.sitting();
        let seats = if two_players { Seats::PLAYER_ONE_FIRST } else { sitting.seats() };
        Self { seats, start: sitting.game().start() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, parlour: &Parlour) -> Option<Answer> {
        let colours = Look::of(ui).colours;
        let focused = ui.memory(|memory| memory.focused());
        // Enter starts the game, unless it is pressing a button.
        let on_a_button = focused
            .and_then(|id| ui.read_response(id))
            .is_some_and(|control| !control.sense.senses_drag());
        let entered = !on_a_button && ui.input(|input| input.key_pressed(Key::Enter));
        let waiting = parlour
            .kept(parlour.rules(), None)
            .filter(|custom| !parlour.custom_on_table() && !custom.game().is_over());
        let resumed = waiting.is_some_and(|custom| {
            Button::new(&format!("Resume the custom game at {}", custom.game().piles()))
                .show_wide(ui)
                .clicked()
        });

        choose_seats(ui, &mut self.seats);
        slider(ui, "Left pile", &mut self.start.left, 0..=LARGEST_PILE);
        slider(ui, "Right pile", &mut self.start.right, 0..=LARGEST_PILE);
        let game = Game::under(parlour.rules(), self.start);
        match &game {
            Ok(_) => {
                drop(Text::new("Custom games are unranked.", Type::Note, colours.dim).show(ui))
            }
            Err(fault) => {
                Text::new(&fault.to_string(), Type::Note, colours.mistake).show_announced(ui)
            }
        }
        let started = Button::new("Start").main().enabled(game.is_ok()).show_wide(ui).clicked();
        if resumed {
            return Some(Answer::ResumeCustom);
        }
        game.ok().filter(|_| started || entered).map(|game| Answer::Start(game, self.seats))
    }
}

pub(super) fn choose_seats(ui: &mut Ui, seats: &mut Seats) {
    let mut two_players = seats.two_players();
    choice(
        ui,
        "Players",
        &[(false, "Against the machine"), (true, "Two players")],
        &mut two_players,
    );
    let orders = if two_players {
        [(Seats::PLAYER_ONE_FIRST, "Player 1"), (Seats::PLAYER_TWO_FIRST, "Player 2")]
    } else {
        [(Seats::YOU_FIRST, "You"), (Seats::MACHINE_FIRST, "The machine")]
    };
    if two_players != seats.two_players() {
        *seats = orders[0].0;
    }
    choice(ui, "First move", &orders, seats);
}
