//! The Play screen. Its parts say which move was meant; only the game makes it.

mod banner;
mod controls;
mod intro;
mod layout;
mod result;
mod solving;
mod status;

use eframe::egui::{Key, Rect, Ui};

use intro::Intro;
use layout::Layout;

use crate::coach::{Feedback, Tutor};
use crate::engine::{Take, Twist};
use crate::game::{LiveGame, Pause, Played, Side, narrate};
use crate::store::{AppState, BoardView};
use crate::ui::command::Command;
use crate::ui::gesture::Gesture;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::other_boards::{BoardSpread, BoardTabletop};
use crate::ui::piles::{self, Offer};
use crate::ui::tabletop::{self, Spread, Tabletop};
use crate::ui::theme::Look;
use crate::ui::widgets::{self, Button};

/// What the screen borrows from the app for one frame.
pub(crate) struct Scene<'a> {
    pub(crate) state: &'a mut AppState,
    pub(crate) pointer: &'a mut Pointer,
    /// The machine waits for a dialog to close.
    pub(crate) covered: bool,
}

impl Scene<'_> {
    fn live(&self) -> &LiveGame {
        self.state.slots.on_table()
    }

    fn is_on_another_board(&self) -> bool {
        self.state.slots.rules().board().is_some()
    }

    /// The queen's squares make every move but a pass, and cannot end the forbidding.
    fn needs_row(&self) -> bool {
        matches!(self.state.slots.rules().twist(), Twist::Pass | Twist::Forbid(1..))
    }

    /// Whether the machine is waiting to be told to move.
    fn awaits_word(&self) -> bool {
        !self.covered
            && self.state.settings.pause == Pause::UntilAsked
            && self.live().turn() == Some(Side::Machine)
            && self.live().reply().is_none()
    }
}

/// All that lasts only as long as the game on the table.
#[derive(Default)]
pub(crate) struct PlayScreen {
    tabletop: Tabletop,
    other_board: BoardTabletop,
    /// Shown in place of the usual message, until the next move.
    remark: Option<Feedback>,
    tutor: Tutor,
    saw_an_ending: bool,
}

impl PlayScreen {
    pub(crate) fn remark(&mut self, words: String) {
        self.remark = Some(Feedback::plain(words));
    }

    pub(crate) fn object(&mut self, words: String) {
        self.remark = Some(Feedback::wrong(words));
    }

    pub(crate) fn saw_an_ending(&self) -> bool {
        self.saw_an_ending
    }

    pub(crate) fn hides_answer(&self) -> bool {
        self.tutor.hides_answer()
    }

    pub(crate) fn begin_retry(&mut self, live: &LiveGame) {
        self.remark = self.tutor.begin_retry(live).map(Feedback::plain);
    }

    pub(crate) fn next_hint(&mut self, live: &LiveGame, cost_rank: bool) {
        self.remark = None;
        if let Some(take) = self.tutor.next_hint(live.record(), cost_rank) {
            self.tabletop.propose(take);
            self.other_board.propose(take);
        }
    }

    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        area: Rect,
        mut scene: Scene,
        keys: &[Press],
    ) -> Option<Command> {
        let solving = scene.state.slots.solve();
        if solving.is_none() {
            keys.iter().for_each(|&press| self.press(ui, press, &mut scene));
            self.let_machine_move(ui, &mut scene);
        }

        let settings = scene.state.settings;
        // The queen needs no both-row, but a waiting machine's button lies there.
        let rules = scene.state.slots.rules();
        let special = tabletop::widest_button(rules).map(|button| button.width(ui));
        let both_buttons = match settings.board {
            _ if scene.is_on_another_board() => Some(1),
            BoardView::Queen => {
                (settings.pause == Pause::UntilAsked || scene.needs_row()).then_some(1)
            }
            BoardView::Both if area.width() < 600.0 => Some(1),
            _ => Some(scene.live().record().start().piles().smaller()),
        };
        let mut layout = Layout::new(
            area,
            Look::of(ui).text_scale,
            both_buttons,
            (!rules.is_plain()).then_some(special.unwrap_or(0.0)),
        );
        let from_banner = layout.banner.and_then(|place| banner::show(ui, place, rules));
        status::stats(ui, layout.stats, &scene.state.slots, solving.is_none());
        if let Some(percent) = solving {
            solving::show(ui, layout.board, percent);
            return controls::show(ui, &mut layout, &scene.state.slots, None).or(from_banner);
        }
        let (gesture, from_felt) = self.board(ui, &layout, &mut scene);
        let way_back = self.tutor.way_back(scene.live().record());
        let from_controls = controls::show(ui, &mut layout, &scene.state.slots, way_back);
        self.message(ui, layout.message, &scene);
        if let Some(gesture) = gesture {
            self.heed(ui, gesture, &mut scene);
        }
        from_controls.or(from_felt).or(from_banner)
    }

    fn let_machine_move(&mut self, ui: &Ui, scene: &mut Scene) {
        let AppState { slots, progress, settings, .. } = scene.state;
        let at_stake = slots.score_at_stake();
        let tick = (!scene.covered).then(|| slots.advance(input::now(ui), settings.pause));
        let Some(played) = tick.flatten() else { return };
        self.played(ui, played, slots.on_table());
        if slots.on_table().record().is_over() {
            progress.drills.learn_from(slots.on_table());
            if let Some(score) = at_stake {
                self.remark(format!("{} Your run ends at {score}.", narrate(slots.on_table())));
            }
        }
    }

    fn offer<'a>(&self, state: &'a AppState) -> Offer<'a> {
        let live = state.slots.on_table();
        let marked = state.settings.mark_moves && !live.is_ranked() && !self.tutor.hides_answer();
        Offer::new(live.record(), live.check_turn().is_ok(), marked)
    }

    /// Draws the felt and the both-row, and returns what was asked for on them.
    fn board(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        scene: &mut Scene,
    ) -> (Option<Gesture>, Option<Command>) {
        let mut felt = layout.board;
        piles::paint_felt(ui, felt);
        let view = scene.state.settings.board;
        if !scene.state.view.intro_seen
            && scene.state.slots.rules().is_plain()
            && view == BoardView::Coins
            && felt.height() >= Intro::LEAST_FELT
        {
            // Its room stays taken to the end of the game, so that the plates do not jump.
            let intro = Intro::cut_from(ui, &mut felt, !scene.state.slots.custom_on_table());
            scene.state.view.intro_seen = !scene.live().record().is_over() && intro.show(ui);
        }
        let (offer, waiting) = (self.offer(scene.state), scene.awaits_word());
        let live = scene.state.slots.on_table();
        let machine_take = live.reply().and_then(|it| tabletop::await_reply(ui, it.take, it.due));
        let (game, is_other) = (live.record(), scene.is_on_another_board());
        let both_row = layout
            .both_row
            .as_ref()
            .filter(|_| !waiting && (view != BoardView::Queen || scene.needs_row() || is_other));
        let is_custom = scene.state.slots.custom_on_table();
        let (gesture, command) = if is_other {
            let spread = BoardSpread { game, open: offer.open, marked: offer.marked, machine_take };
            let gesture = self.other_board.show(ui, felt, both_row, &spread, scene.pointer);
            (gesture, result::show_in_a_line(ui, BoardTabletop::header(felt), live, is_custom))
        } else {
            let spread = Spread { game, seats: live.seats(), offer, machine_take, view };
            let gesture = self.tabletop.show(ui, felt, both_row, &spread, scene.pointer);
            (gesture, result::show(ui, layout.board, live, is_custom))
        };

        let ask = Button::new("Let the machine move");
        let asked =
            layout.both_row.as_ref().is_some_and(|grid| waiting && grid.show_instead(ui, ask));
        if asked && !scene.pointer.is_stray() {
            scene.state.slots.ask_machine(input::now(ui));
        }
        (gesture, command.filter(|_| !scene.pointer.is_stray()))
    }

    fn message(&self, ui: &Ui, rect: Rect, scene: &Scene) {
        let (colours, live) = (Look::of(ui).colours, scene.live());
        let (feedback, dot) = match (&self.remark, self.tutor.hint_words(live)) {
            (Some(remark), _) => (remark.clone(), colours.dim),
            (None, Some(hint)) => (Feedback::plain(hint), colours.gold),
            (None, None) => {
                let praise = self.tutor.praise().map(|praise| format!("{praise} "));
                let waits = if scene.awaits_word() { " The machine waits." } else { "" };
                let dot = live.last_played().map_or(colours.dim, |last| colours.of_side(last.by));
                (Feedback::plain(praise.unwrap_or_default() + &narrate(live) + waits), dot)
            }
        };
        widgets::message(ui, rect, &feedback, dot);
    }

    fn press(&mut self, ui: &Ui, press: Press, scene: &mut Scene) {
        let go_ahead = matches!(press, Press::Key(_, Key::Enter | Key::Space));
        if go_ahead && scene.awaits_word() && !input::is_on_a_control(ui) {
            scene.state.slots.ask_machine(input::now(ui));
            return;
        }
        let offer = self.offer(scene.state);
        let gesture = match scene.is_on_another_board() {
            true => self.other_board.press(ui, press, scene.live().record(), offer.open),
            false => self.tabletop.press(ui, press, offer),
        };
        if let Some(gesture) = gesture {
            self.heed(ui, gesture, scene);
        }
    }

    fn heed(&mut self, ui: &Ui, gesture: Gesture, scene: &mut Scene) {
        match gesture {
            Gesture::Remark(remark) => self.remark = remark,
            Gesture::Take(take) => self.play(ui, take, scene),
        }
        ui.request_repaint();
    }

    fn play(&mut self, ui: &Ui, take: Take, scene: &mut Scene) {
        if let Err(objection) = self.tutor.vet(scene.live(), take) {
            self.remark = Some(objection);
            return;
        }
        match scene.state.slots.play(take) {
            Ok(played) => {
                scene.pointer.acted(ui);
                self.played(ui, played, scene.live());
            }
            Err(refusal) => self.object(refusal.to_string()),
        }
    }

    fn played(&mut self, ui: &Ui, played: Played, live: &LiveGame) {
        self.remark = None;
        self.tutor.note_move();
        self.saw_an_ending |= live.record().is_over() && live.record().rules().is_plain();
        self.tabletop.played(ui, played, live.winner());
        self.other_board.played(ui, played, live.winner());
    }
}
