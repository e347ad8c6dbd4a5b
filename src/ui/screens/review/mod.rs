//! The review of a finished game.

mod layout;
mod list;
mod pictures;

use eframe::egui::{Align2, Id, Key, Rect, Ui};

use layout::Layout;

use crate::coach::{Progress, Review, ReviewedMove};
use crate::game::{GameRecord, LiveGame, Seats};
use crate::text::{self, say};
use crate::ui::command::Command;
use crate::ui::input::{self, Press};
use crate::ui::theme::{GAP, Look, TARGET, TIGHT_GAP, Type};
use crate::ui::widgets::{self, Button, Icon, StripLayout, Text};

pub(crate) struct ReviewScreen {
    live: LiveGame,
    review: Review,
    /// So many moves into the game. The last of them is the one in view.
    step: usize,
    /// The step that the list was last scrolled to.
    shown: Option<usize>,
    /// Room is kept for this, so that nothing moves from step to step.
    longest_explanation: String,
    /// Whether it is the game on the table, which a new game would follow.
    is_current: bool,
    link_copied: bool,
    glossary: Option<&'static str>,
}

impl ReviewScreen {
    pub(crate) fn new(live: LiveGame, is_current: bool, progress: &Progress) -> Self {
        let review = Review::of(&live);
        let explanations = (0..=review.moves().len()).map(|step| text::explanation(&review, step));
        let longest_explanation = explanations.max_by_key(String::len).unwrap_or_default();
        let glossary =
            (progress.needs_glossary() && live.record().rules().is_plain()).then(|| say!(glossary));
        let step = review.key_step();
        Self {
            live,
            review,
            step,
            shown: None,
            longest_explanation,
            is_current,
            link_copied: false,
            glossary,
        }
    }

    pub(crate) fn live(&self) -> &LiveGame {
        &self.live
    }

    pub(crate) fn step(&self) -> usize {
        self.step
    }

    pub(crate) fn go_to(&mut self, step: usize) {
        self.step = step.min(self.review.moves().len());
    }

    pub(crate) fn is_current(&self) -> bool {
        self.is_current
    }

    pub(crate) fn note_link_copied(&mut self) {
        self.link_copied = true;
    }

    /// The game as it stood at the step in view.
    pub(crate) fn retry(&self) -> (GameRecord, Seats) {
        (self.live.record().first(self.review.moves_before_retry(self.step)), self.live.seats())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, area: Rect, keys: &[Press]) -> Option<Command> {
        let from_keys = keys.iter().filter_map(|&press| self.press(ui, press)).last();
        let has_habit = self.review.moves().iter().any(|it| it.habit().is_some());
        let layout = Layout::new(ui, area, &self.longest_explanation, has_habit, self.glossary);
        let before = self.step;
        let from_heading = self.heading(ui, layout.heading);
        self.explanation(ui, &layout);
        let from_buttons = self.buttons(ui, layout.buttons);
        let start = self.live.record().start();
        let reviewed = self.review.move_at(self.step);
        let on_path = match start.two_piles() {
            Some(on_piles) => {
                pictures::coins(ui, layout.coins, start, reviewed);
                pictures::path(ui, layout.path, on_piles, &self.review, self.step)
            }
            None => {
                pictures::whole_board(ui, layout.coins.union(layout.path), start, reviewed);
                None
            }
        };
        let scroll = self.shown.replace(self.step) != Some(self.step);
        let in_list = list::show(ui, layout.list, start, &self.review, self.step, scroll);
        self.step = in_list.or(on_path).unwrap_or(self.step);
        if self.step != before {
            ui.request_repaint();
        }
        from_keys.or(from_heading).or(from_buttons)
    }

    fn press(&mut self, ui: &Ui, press: Press) -> Option<Command> {
        let Press::Key(_, key) = press else { return None };
        let last = self.review.moves().len();
        self.step = match key {
            Key::Escape => return Some(Command::CloseReview),
            Key::Enter if !input::is_on_a_control(ui) => return Some(Command::TryAgain),
            Key::ArrowLeft | Key::ArrowUp => self.step.saturating_sub(1),
            Key::ArrowRight | Key::ArrowDown => last.min(self.step + 1),
            Key::Home => 0,
            Key::End => last,
            _ => return None,
        };
        input::drop_focus(ui);
        None
    }

    fn heading(&self, ui: &Ui, mut row: Rect) -> Option<Command> {
        let back = Command::CloseReview.icon_button(Icon::Close).quiet();
        let closed = back.show_at(ui, row.cut_right(TARGET, TIGHT_GAP)).clicked();
        let lesson = self.review.move_at(self.step).and_then(ReviewedMove::lesson);
        let to_lesson = lesson.filter(|&lesson| {
            let name = text::lesson_name(lesson);
            let button = match row.width() >= 800.0 * Look::of(ui).text_scale {
                true => Button::new("lesson", &name),
                false => Button::new("lesson", Command::Lesson(lesson).label()).named(&name),
            };
            let width = button.width(ui).min(row.width() * 0.26).max(TARGET);
            button.show_at(ui, row.cut_right(width, GAP).inset(0.0, 1.0)).clicked()
        });
        let sentences = text::headline(&self.review);
        let headline = text::sentences(sentences.clone());
        let (lines, kind) = if row.width() < 600.0 {
            (sentences.join("\n"), Type::Heading)
        } else {
            (headline.clone(), Type::Title)
        };
        Text::new(&lines, kind, Look::of(ui).colours.text).paint(ui, row, Align2::LEFT_CENTER);
        widgets::announce(ui, Id::unique("headline"), row, &headline);
        closed.then_some(Command::CloseReview).or(to_lesson.map(Command::Lesson))
    }

    fn explanation(&self, ui: &Ui, layout: &Layout) {
        let colours = Look::of(ui).colours;
        let mut words = text::explanation(&self.review, self.step);
        let text = Text::new(&words, layout.explanation_type, colours.text).wrapped();
        let drawn = text.paint(ui, layout.explanation, Align2::LEFT_TOP);
        if let Some(line) = self.review.move_at(self.step).and_then(text::habit_line) {
            let place =
                layout.habit.translate((0.0, drawn.bottom() - layout.explanation.bottom()).into());
            Text::new(&line, Type::Control, colours.mistake).paint(ui, place, Align2::LEFT_BOTTOM);
            words = text::sentences([words, line]);
        }
        widgets::announce(ui, Id::unique("explanation"), layout.explanation, &words);
        if let Some((words, place)) = self.glossary.zip(layout.glossary) {
            Text::new(words, Type::Note, colours.dim).wrapped().paint(ui, place, Align2::LEFT_TOP);
            widgets::describe(ui, Id::unique("glossary"), place, || words.to_owned());
        }
    }

    fn buttons(&mut self, ui: &Ui, mut row: Rect) -> Option<Command> {
        let narrow = row.width() < 480.0 * Look::of(ui).text_scale;
        let (retry, link, new) = match (narrow, self.link_copied) {
            (true, copied) => (
                say!(short_try_again),
                if copied { say!(copied) } else { say!(short_link) },
                say!(short_new_game),
            ),
            (false, copied) => {
                let link = if copied { say!(link_copied) } else { Command::CopyLink.label() };
                (Command::TryAgain.label(), link, Command::NewGame.label())
            }
        };
        let link_name =
            if self.link_copied { say!(link_copied) } else { Command::CopyLink.label() };
        let retry = Button::new(Command::TryAgain, retry).named(Command::TryAgain.label()).main();
        let link = Button::new(Command::CopyLink, link).named(link_name);
        let new = Button::new(Command::NewGame, new).named(Command::NewGame.label());
        let side = |button: Button| if narrow { row.width() * 0.23 } else { button.width(ui) };
        let (link_width, new_width) =
            (side(Button::new("link copied", say!(link_copied))), side(new));
        let new_place = self.is_current.then(|| row.cut_right(new_width, GAP));
        let retry_place = row.cut_left(
            if narrow { row.width() - link_width - GAP } else { retry.width(ui) + 24.0 },
            GAP,
        );
        let mut placed = vec![
            (Command::TryAgain, retry, retry_place),
            (Command::CopyLink, link, row.cut_left(link_width, GAP)),
        ];
        let qr = Command::ShowQr.button();
        if row.width() >= qr.width(ui) + 2.0 * TARGET + 4.0 * GAP {
            placed.push((Command::ShowQr, qr, row.cut_left(qr.width(ui), GAP)));
        }
        if row.width() >= 2.0 * TARGET + 2.0 * GAP {
            self.step_buttons(ui, row);
        }
        placed.extend(new_place.map(|place| (Command::NewGame, new, place)));
        let mut asked = None;
        for (command, button, place) in placed {
            if button.show_at(ui, place).clicked() {
                asked = Some(command);
            }
        }
        asked
    }

    fn step_buttons(&mut self, ui: &Ui, mut row: Rect) {
        row.cut_left(GAP, 0.0);
        let later = Some(self.step + 1).filter(|&step| step <= self.review.moves().len());
        let steps = [
            (Icon::Earlier, say!(previous_move), self.step.checked_sub(1)),
            (Icon::Later, say!(next_move), later),
        ];
        for (icon, name, step) in steps {
            if Button::icon(("step", icon), icon, name)
                .enabled(step.is_some())
                .repeating()
                .show_at(ui, row.cut_left(TARGET, GAP))
                .clicked()
            {
                self.step = step.unwrap_or(self.step);
            }
        }
    }
}
