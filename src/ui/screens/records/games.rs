//! The last games, each a click from its review, and the habits that lost them.

use eframe::egui::{Align2, Id, Ui};

use crate::coach::{Habit, Review, habit_costs};
use crate::text::{self, say};

use crate::game::{GameSlots, LiveGame, MOST_RECENT, Side};
use crate::ui::command::Command;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text, Tile};

/// What the list says of one game.
struct Summary {
    start: String,
    figures: String,
    headline: String,
    detail: String,
    is_lost: bool,
}

impl Summary {
    fn of(live: &LiveGame) -> Self {
        let (review, record) = (Review::of(live), live.record());
        let habit = review.move_at(review.key_step()).and_then(|key| key.habit());
        let (moves, rules) = (live.human_moves(), record.rules());
        let detail = match habit {
            Some(habit) => say!(habit_of_game, moves, habit),
            None if rules.is_plain() => say!(game_length, moves),
            None => say!(variant_game_length, moves, title = text::variant(rules.variant()).title),
        };
        Self {
            start: text::position(record.start()),
            figures: text::label(record.start()),
            headline: text::sentences(text::headline(&review)),
            detail,
            is_lost: live.winner() == Some(Side::Machine),
        }
    }
}

/// The reviews of the recent games, which are too slow to make in every frame.
pub(super) struct Reviewed {
    /// Of the slots that they were made from.
    pub(super) revision: u64,
    costs: Vec<(Habit, usize)>,
    summaries: Vec<Summary>,
}

impl Reviewed {
    pub(super) fn new(slots: &GameSlots) -> Self {
        let costs = habit_costs(slots.records().recent_games());
        Self { revision: slots.revision(), costs, summaries: Vec::new() }
    }

    /// A game must be solved first, so the list stops at one that takes more than a frame.
    fn catch_up(&mut self, games: &[LiveGame]) {
        let solved = games[self.summaries.len()..].iter().take_while(|it| it.solve().is_none());
        self.summaries.extend(solved.map(Summary::of));
    }
}

pub(super) fn show(ui: &mut Ui, games: &[LiveGame], reviewed: &mut Reviewed) -> Option<Command> {
    let colours = Look::of(ui).colours;
    if games.is_empty() {
        let words = say!(no_games, most = MOST_RECENT);
        Text::new(&words, Type::Body, colours.dim).show(ui);
        return None;
    }
    reviewed.catch_up(games);
    let mut command = widgets::card(ui, |ui| habits(ui, &reviewed.costs));
    let heading = say!(games_listed, games = games.len());
    Text::new(&heading, Type::Control, colours.dim).show(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (index, summary) in reviewed.summaries.iter().enumerate() {
            if game_row(ui, index, summary) {
                command = Some(Command::ReviewRecent(index));
            }
        }
        if reviewed.summaries.len() < games.len() {
            Text::new(say!(solving_the_rest), Type::Note, colours.dim).show(ui);
            ui.request_repaint();
        }
    });
    command
}

fn habits(ui: &mut Ui, costs: &[(Habit, usize)]) -> Option<Command> {
    let look = Look::of(ui);
    let &(worst, most) = costs.first()?;
    if most == 0 {
        Text::new(say!(no_habit), Type::Heading, look.colours.text).show(ui);
        let note = say!(no_habit_note);
        Text::new(note, Type::Note, look.colours.dim).show(ui);
        return None;
    }
    let heading = say!(habit_worst, habit = worst);
    Text::new(&heading, Type::Heading, look.colours.text).show(ui);
    for &(habit, lost) in costs.iter().filter(|it| it.1 > 0) {
        let words = say!(habit_cost, games = lost, habit);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            Text::new(&words, Type::Note, look.colours.text).show(ui);
            let mut track = widgets::row(ui, 6.0).cut_left(520.0, 0.0);
            let bar = track.cut_left(track.width() * lost as f32 / most as f32, 0.0);
            ui.painter().rect_filled(
                bar,
                3.0,
                if habit == worst { look.colours.mistake } else { look.colours.dim },
            );
        });
    }
    let label = text::lesson_name(worst.cure());
    Button::new("lesson", &label).main().show(ui).clicked().then_some(Command::Lesson(worst.cure()))
}

/// Returns whether it was clicked.
fn game_row(ui: &mut Ui, index: usize, summary: &Summary) -> bool {
    let (look, Summary { start, figures, headline, detail, is_lost }) = (Look::of(ui), summary);
    let row = widgets::row(ui, TARGET.max(14.0 + 42.0 * look.text_scale));
    let name = || say!(review_game, number = index + 1, start, headline, detail);
    let clicked = Tile::Card.show_at(ui, Id::unique(("recent", index)), row, name).clicked();
    if ui.is_rect_visible(row) {
        let mut inside = row.inset(12.0, 7.0);
        let colour = if *is_lost { look.colours.text } else { look.colours.gold };
        let column = (110.0 * look.text_scale)
            .min(inside.width() * if figures.len() > 8 { 0.3 } else { 0.17 });
        Text::new(figures, Type::Control, colour).paint(
            ui,
            inside.cut_left(column, GAP),
            Align2::LEFT_CENTER,
        );
        if inside.width() > 400.0 {
            let arrow = inside.cut_right(16.0, GAP);
            Icon::Later.paint(ui.painter(), arrow.center(), look.colours.dim);
        }
        let top = inside.cut_top(inside.height() / 2.0, 0.0);
        Text::new(headline, Type::Note, look.colours.text).paint(ui, top, Align2::LEFT_CENTER);
        Text::new(detail, Type::Note, look.colours.dim).paint(ui, inside, Align2::LEFT_CENTER);
    }
    clicked
}
