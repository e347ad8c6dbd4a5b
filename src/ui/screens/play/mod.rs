//! The Play screen. Its parts say which move was meant; only the game makes it.

mod both_row;
mod controls;
mod draft;
mod intro;
mod layout;
mod overlays;
mod status;

use std::time::Duration;

use eframe::egui::{FocusDirection, Key, Rect, Ui};

use both_row::BothRow;
#[cfg(test)]
pub(crate) use draft::is_move_key;
use draft::{Draft, Edit, MoveKey};
use intro::Intro;
use layout::Layout;
use overlays::Confirmation;
use status::Remark;

use crate::engine::Source;
use crate::game::{Parlour, Pause, Played, Side, Sitting, narrate};
use crate::ui::board::{self, Aim, Geometry, Intent, Lift, Motion, Stacks};
use crate::ui::command::Command;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::theme::Look;

/// How long before its move the machine's coins lift.
const MACHINE_LIFT: Duration = Duration::from_millis(300);

/// What the screen borrows from the app for one frame.
pub(crate) struct Scene<'a> {
    pub(crate) parlour: &'a mut Parlour,
    pub(crate) pointer: &'a mut Pointer,
    pub(crate) intro_seen: &'a mut bool,
    /// None while a dialog covers the board: the machine waits for it to close.
    pub(crate) pause: Option<Pause>,
}

/// Cursor and animation state, which lasts only as long as the game on the table.
#[derive(Default)]
pub(crate) struct PlayScreen {
    draft: Option<Draft>,
    both_row: BothRow,
    motion: Motion,
    remark: Option<Remark>,
    typed_ahead: bool,
    saw_an_ending: bool,
}

impl PlayScreen {
    /// Shown in place of the usual message, until the next move.
    pub(crate) fn remark(&mut self, words: String) {
        self.remark = Some(Remark { words, objection: false });
    }

    pub(crate) fn object(&mut self, words: String) {
        self.remark = Some(Remark { words, objection: true });
    }

    pub(crate) fn saw_an_ending(&self) -> bool {
        self.saw_an_ending
    }

    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        area: Rect,
        mut scene: Scene,
        keys: &[Press],
    ) -> Option<Command> {
        let now = input::now(ui);
        for &press in keys {
            self.press(ui, press, &mut scene);
        }
        let at_stake = scene.parlour.score_at_stake();
        if let Some(played) = scene.pause.and_then(|pause| scene.parlour.tick(now, pause)) {
            self.played(ui, played);
            if let Some(score) = at_stake.filter(|_| scene.parlour.sitting().game().is_over()) {
                self.remark(format!(
                    "{} Your run ends at {score}.",
                    narrate(scene.parlour.sitting())
                ));
            }
        }

        let layout =
            Layout::new(area, Look::of(ui).text_scale, scene.parlour.sitting().game().start());
        status::stats(ui, layout.stats, scene.parlour);
        let chosen = self.board(ui, &layout, &mut scene);
        let sitting = scene.parlour.sitting();
        status::message(
            ui,
            layout.message,
            sitting,
            self.remark.as_ref(),
            awaits_word(sitting, scene.pause),
        );
        let command = controls::show(ui, &layout, scene.parlour);

        if let Some(aim) = chosen.filter(|_| scene.pointer.may_move()) {
            self.choose(ui, aim, &mut scene);
        }
        command
    }

    /// Draws the board and the both-row, and returns what was chosen on them.
    fn board(&mut self, ui: &Ui, layout: &Layout, scene: &mut Scene) -> Option<Aim> {
        let mut felt = layout.board;
        board::paint_felt(ui, felt);
        if !*scene.intro_seen && felt.height() >= Intro::LEAST_FELT {
            // Its room stays taken to the end of the game, so that the plates do not jump.
            let intro = Intro::carve(ui, &mut felt);
            if !scene.parlour.sitting().game().is_over() && intro.show(ui) {
                *scene.intro_seen = true;
            }
        }
        let sitting = scene.parlour.sitting();
        let (piles, enabled) = (sitting.game().piles(), sitting.check_turn().is_ok());
        if !enabled {
            scene.pointer.bar_moves();
        }
        let geometry = Geometry::new(felt, sitting.game().start(), Look::of(ui).text_scale);

        let on_coins = board::sense(ui, &geometry, piles, scene.pointer, enabled);
        let drafted = self.draft.and_then(Draft::take);
        let marked = drafted.filter(|take| take.source == Source::Both).map(|take| take.coins);
        let waiting = awaits_word(sitting, scene.pause);
        let asked = waiting && layout.both_row.ask_machine(ui);
        let on_row = (!waiting)
            .then(|| self.both_row.show(ui, &layout.both_row, piles, marked, enabled))
            .flatten();
        let (hovered, mut chosen) = self.heed(on_row.or(on_coins), scene.pointer);

        let previewed = match chosen.or(hovered) {
            Some(Aim::Take(take)) => Some(take),
            _ => self.draft.and_then(Draft::take).filter(|take| take.apply(piles).is_ok()),
        };
        let lift =
            previewed.map(|take| Lift { take, by_machine: false }).or(machine_lift(ui, sitting));
        let outline =
            sitting.last_played().filter(|last| last.by == Side::Machine).map(|last| last.what);
        Stacks { geometry: &geometry, piles, lift, outline }.paint(ui);
        self.motion.paint(ui, &geometry, input::now(ui));

        match (hovered, &mut self.draft) {
            (Some(aim), _) => overlays::hover_label(ui, &geometry, aim, piles),
            (None, Some(draft)) if draft.by_touch => {
                match overlays::confirm(ui, &geometry, *draft, piles) {
                    Some(Confirmation::Step(by)) => draft.step(by, piles),
                    Some(Confirmation::Play(take)) => chosen = Some(Aim::Take(take)),
                    None => {}
                }
            }
            (None, Some(draft)) => overlays::draft_label(ui, &geometry, *draft, piles),
            (None, None) => {}
        }
        overlays::result(ui, felt, sitting);
        if asked && !scene.pointer.is_stray() {
            scene.parlour.ask_machine(input::now(ui));
        }
        chosen
    }

    /// Sorts the pointer's intent into what is hovered and what is chosen.
    fn heed(&mut self, intent: Option<Intent>, pointer: &Pointer) -> (Option<Aim>, Option<Aim>) {
        match intent {
            Some(Intent::Choose(aim)) => return (None, Some(aim)),
            // A move leaves the mouse on the top coin, which is then no news.
            Some(Intent::Hover(Aim::TopCoin(_))) if pointer.is_resting() => {}
            // The mouse takes over from the keys, but may cross the coins to confirm a finger's take.
            Some(Intent::Hover(aim))
                if pointer.is_hovering() && !self.draft.is_some_and(|draft| draft.by_touch) =>
            {
                self.draft = None;
                return (Some(aim), None);
            }
            Some(Intent::Propose(take)) => self.draft = Some(Draft::touched(take)),
            Some(Intent::Dismiss) => self.draft = None,
            Some(Intent::Hover(_)) | None => {}
        }
        (None, None)
    }

    fn press(&mut self, ui: &Ui, press: Press, scene: &mut Scene) {
        let sitting = scene.parlour.sitting();
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let on_a_control = focused.is_some_and(|control| control.sense.senses_click());
        let go_ahead = matches!(press, Press::Key(_, Key::Enter | Key::Space)) && !on_a_control;
        if go_ahead && awaits_word(sitting, scene.pause) {
            return scene.parlour.ask_machine(input::now(ui));
        }
        match MoveKey::of(press) {
            Some(MoveKey::Cancel) => (self.draft, self.remark) = (None, None),
            Some(key) if sitting.check_turn().is_err() => {
                self.typed_ahead = !matches!(key, MoveKey::Play)
            }
            // The rest of a move begun in the pause goes quietly, leaving the machine's message.
            Some(MoveKey::Edit(Edit::Digit(_))) if self.typed_ahead => {}
            Some(MoveKey::Play) if std::mem::take(&mut self.typed_ahead) || on_a_control => {}
            Some(MoveKey::Play) => match self.draft.map(Draft::take) {
                Some(Some(take)) => self.choose(ui, Aim::Take(take), scene),
                Some(None) => {
                    self.object("Type how many coins to take, then press Enter.".to_owned())
                }
                None => self.remark(draft::HOW_TO_TYPE.to_owned()),
            },
            Some(MoveKey::Edit(edit)) => {
                // The board has the keys now, so Enter must not go to a button.
                ui.memory_mut(|memory| {
                    memory.stop_text_input();
                    memory.move_focus(FocusDirection::None);
                });
                (self.remark, self.typed_ahead) = (None, false);
                self.draft = Draft::edited(self.draft, edit, sitting.game().piles());
                if self.draft.is_none() && matches!(press, Press::Typed(_)) {
                    self.remark(draft::HOW_TO_TYPE.to_owned());
                }
            }
            None => {}
        }
    }

    fn choose(&mut self, ui: &Ui, aim: Aim, scene: &mut Scene) {
        match aim {
            Aim::TopCoin(_) => {
                self.remark(
                    "The coin you pick stays, so the top one takes nothing. Pick a lower one."
                        .to_owned(),
                );
            }
            Aim::Take(take) => match scene.parlour.play(take) {
                Ok(played) => {
                    scene.pointer.acted(ui);
                    self.played(ui, played);
                }
                Err(refusal) => {
                    self.draft = None;
                    self.object(refusal.to_string());
                }
            },
        }
        ui.request_repaint();
    }

    fn played(&mut self, ui: &Ui, played: Played) {
        (self.draft, self.remark) = (None, None);
        self.both_row = BothRow::default();
        self.saw_an_ending |= played.what.after.total() == 0;
        if Look::of(ui).motion {
            self.motion.launch(played, input::now(ui));
        }
    }
}

/// Whether the machine is waiting to be told to move.
fn awaits_word(sitting: &Sitting, pause: Option<Pause>) -> bool {
    pause == Some(Pause::UntilAsked)
        && sitting.turn() == Some(Side::Machine)
        && sitting.reply().is_none()
}

/// The machine's coins, in the last moment of its pause. Also wakes the window for its move.
fn machine_lift(ui: &Ui, sitting: &Sitting) -> Option<Lift> {
    let reply = sitting.reply()?;
    let left = reply.due.saturating_sub(input::now(ui));
    let lead = if Look::of(ui).motion { MACHINE_LIFT } else { Duration::ZERO };
    ui.request_repaint_after(if left > lead { left - lead } else { left });
    (left <= lead).then_some(Lift { take: reply.take, by_machine: true })
}
