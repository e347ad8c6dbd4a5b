//! One frame of the app: read the input, draw the screen, carry out what was asked, save.

mod coaching;
mod sharing;
mod variants;

use eframe::egui::{self, Context, Event, Key, Rect, Ui, ViewportCommand};
use rand::{SeedableRng, rngs::SmallRng};

use super::command::Command;
use super::dialogs::{Answer, Dialog, Risk};
use super::errands::Errands;
use super::input::{Keyboard, Pointer, Press};
use super::notices::Report;
use super::screens::{
    self, LearnScreen, MapScreen, PlayScreen, RecordsScreen, ReviewScreen, VariantsScreen,
};
use super::theme::{self, Look};
use super::window::{self, WindowWatch};
use super::{host, nav, notices};
use crate::coach::Lesson;
use crate::engine::RuleSet;
use crate::game::{Game, Parlour, Seats, Sitting};
use crate::store::{Shelf, State, Store, Tab};

/// The whole app, for any window or harness to show.
pub struct App {
    state: State,
    store: Store,
    play: PlayScreen,
    learn: LearnScreen,
    variants: VariantsScreen,
    /// Whether the Variants tab last showed a game, and not the gallery.
    variants_showed_game: bool,
    /// Made when it is first opened.
    map: Option<MapScreen>,
    /// What the Map is to turn to when it is next shown.
    rules_for_map: Option<RuleSet>,
    records: RecordsScreen,
    /// It lies over the tab that it was opened from.
    review: Option<ReviewScreen>,
    dialog: Option<Dialog>,
    keyboard: Keyboard,
    pointer: Pointer,
    window_watch: WindowWatch,
    errands: Errands,
    report: Option<Report>,
}

impl App {
    pub(super) fn on(shelf: Option<Shelf>, seed: u64) -> Self {
        let (store, state) = Store::open(shelf, SmallRng::seed_from_u64(seed));
        Self {
            state,
            store,
            play: PlayScreen::default(),
            learn: LearnScreen::new(seed),
            variants: VariantsScreen::default(),
            variants_showed_game: false,
            map: None,
            rules_for_map: None,
            records: RecordsScreen::default(),
            review: None,
            dialog: None,
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            window_watch: WindowWatch::default(),
            errands: Errands::default(),
            report: None,
        }
    }

    /// Readies `ctx` to draw this app.
    pub fn attach(self, ctx: &Context) -> Self {
        theme::install(ctx);
        Look::apply(ctx, self.state.settings, false);
        ctx.options_mut(|options| {
            // Those keys change the text size, and the zoom follows the window.
            options.zoom_with_keyboard = false;
            // A long press means nothing else here, so a slow one is a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
        self
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn state(&self) -> &State {
        &self.state
    }

    /// Saves, and brings in what other windows have saved.
    pub(super) fn sync(&mut self) {
        self.store.sync(&mut self.state);
    }

    /// Runs one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.pointer.follow(&ctx);
        let screen_keys = self.read_keys(&ctx);
        window::zoom_to_fit(&ctx);
        Look::apply(&ctx, self.state.settings, self.pointer.keyboard_was_last());

        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true)))
            && ctx.cumulative_frame_nr() > 0
        {
            self.sync();
        }
        if self.dialog.is_some() {
            // A screen reader can reach behind a dialog, so what lies there must be disabled.
            ui.disable();
            ui.set_opacity(1.0);
        }

        if let Some(exported) = self.map.as_mut().and_then(|map| map.work_on(ui)) {
            self.errands.export_map(exported);
        }
        if self.tab_in_view() == Tab::Variants {
            self.variants_showed_game = self.state.view.tab == Tab::Play;
        }
        let (area, from_nav) = nav::show(ui, self.tab_in_view());
        let area = notices::show(ui, area, &mut self.store, &mut self.report);
        let from_screen = self.show_screen(ui, area, &screen_keys);
        self.show_dialog(&ctx);
        match from_nav.or(from_screen) {
            Some(
                Command::NewGame | Command::GoBack(_) | Command::ExportSave | Command::ImportSave,
            ) if self.pointer.is_stray() => {}
            Some(command) => {
                self.pointer.acted(&ctx);
                self.ask_or_run(&ctx, command);
            }
            None => {}
        }

        self.run_errands(&ctx);
        if host::OWNS_WINDOW {
            self.window_watch.follow(&ctx, &mut self.state.view.window);
        }
        // The first frame does not wait for the disk.
        if ctx.cumulative_frame_nr() == 0 || self.store.keep(&mut self.state) {
            // What changed in this frame, or in the save, is drawn in the next.
            ctx.request_repaint();
        }
    }

    fn show_screen(&mut self, ui: &mut Ui, area: Rect, keys: &[Press]) -> Option<Command> {
        let covered = self.dialog.is_some();
        if covered || !self.is_on_board() {
            self.state.parlour.hold_machine();
        }
        let Self { state, pointer, .. } = self;
        if let Some(review) = &mut self.review {
            return review.show(ui, area, keys).filter(|_| !pointer.is_stray());
        }
        match state.view.tab {
            Tab::Play => self.play.show(ui, area, screens::Scene { state, pointer, covered }, keys),
            Tab::Learn => {
                state.view.intro_seen |= state.progress.lessons.contains(&Lesson::Rule);
                self.learn.show(ui, area, &mut state.progress, pointer, keys)
            }
            Tab::Map => {
                let map = self.map.get_or_insert_with(|| MapScreen::new(ui, area));
                if let Some(rules) = self.rules_for_map.take() {
                    map.turn_to(rules);
                }
                map.show(ui, area, pointer, keys)
            }
            Tab::Variants => {
                self.variants.show(ui, area, &state.parlour).filter(|_| !pointer.is_stray())
            }
            Tab::Records => self.records.show(ui, area, state.parlour.records()),
            Tab::Settings => screens::settings(ui, area, state, self.store.whereabouts()),
        }
    }

    /// Whether the game on the table is in view.
    fn is_on_board(&self) -> bool {
        self.state.view.tab == Tab::Play && self.review.is_none()
    }

    fn go_to(&mut self, tab: Tab) {
        (self.state.view.tab, self.review) = (tab, None);
    }

    /// Runs the commands among this frame's keys, and returns the keys that are left for the screen.
    fn read_keys(&mut self, ctx: &Context) -> Vec<Press> {
        let mut screen_keys = Vec::new();
        let on_map = self.state.view.tab == Tab::Map;
        let is_typing = on_map && self.map.as_ref().is_some_and(MapScreen::is_typing);
        for press in self.keyboard.presses(ctx) {
            let on_board = self.is_on_board();
            let at_a_desk = self.state.view.tab == Tab::Learn && self.learn.is_at_a_desk();
            match Command::for_press(press, ctx.os().is_mac()) {
                Some(Command::FullScreen) => self.run(ctx, Command::FullScreen),
                _ if self.dialog.is_some() || is_typing => {}
                // A slipped key must not throw away the step in hand.
                Some(Command::Open(Tab::Learn) | Command::Drills) if at_a_desk => {}
                Some(Command::NewGame)
                    if self.review.as_ref().is_some_and(ReviewScreen::is_current) =>
                {
                    self.ask_or_run(ctx, Command::NewGame);
                }
                Some(command) if on_board || !command.needs_board() => {
                    self.ask_or_run(ctx, command)
                }
                _ if on_board || at_a_desk || on_map || self.review.is_some() => {
                    screen_keys.push(press)
                }
                _ if !matches!(press, Press::Key(_, Key::Escape)) => {}
                _ if self.state.view.tab == Tab::Variants && self.variants.close() => {}
                _ => self.go_to(Tab::Play),
            }
        }
        // The Map takes a paste for a position to look up.
        if self.dialog.is_none() && !on_map {
            self.read_clipboard(ctx);
        }
        screen_keys
    }

    fn read_clipboard(&mut self, ctx: &Context) {
        let is_clipboard = |event: &&Event| matches!(event, Event::Copy | Event::Paste(_));
        match ctx.input(|input| input.events.iter().find(is_clipboard).cloned()) {
            Some(Event::Paste(text)) => self.open_text(&text, Sitting::seats_for),
            Some(_) if self.is_on_board() => self.run(ctx, Command::CopyCode),
            _ => {}
        }
    }

    fn show_dialog(&mut self, ctx: &Context) {
        let answer = self.dialog.as_mut().and_then(|open| open.show(ctx, &mut self.state));
        let Some(answer) = answer.filter(|_| !self.pointer.is_stray()) else { return };
        self.dialog = None;
        self.pointer.acted(ctx);
        ctx.request_repaint();
        match answer {
            Answer::Close => {}
            Answer::Run(command) => self.run(ctx, command),
            Answer::Start(game, seats) => self.start_custom(game, seats),
            Answer::ResumeCustom => {
                self.change_game(|parlour| parlour.resume_custom(&parlour.rules().clone()))
            }
            Answer::Site(site, then) => {
                self.state.site = site;
                then.into_iter().for_each(|command| self.run(ctx, command));
            }
        }
    }

    fn ask_or_run(&mut self, ctx: &Context, command: Command) {
        if matches!(command, Command::Undo | Command::NewGame | Command::Hint) {
            // Another window may have added to the run that this would end.
            self.sync();
        }
        match Risk::of(command, &self.state.parlour, self.sitting_in_view().game().rules()) {
            Some(risk) => self.open(ctx, Dialog::Confirm(risk)),
            None => self.run(ctx, command),
        }
    }

    fn run(&mut self, ctx: &Context, command: Command) {
        match command {
            Command::NewGame => self.change_game(Parlour::new_game),
            Command::Undo => self.undo(),
            Command::Redo => self.change_game(Parlour::redo),
            Command::Hint => self.hint(),
            Command::GoBack(moves) => self.go_back(moves),
            Command::Review => self.review_table(),
            Command::ReviewRecent(index) => self.review_recent(index),
            Command::CloseReview => self.review = None,
            Command::TryAgain => self.try_again(),
            Command::PlayFrom(start) => self.play_from_map(start),
            Command::DealVariant { two_players } => self.deal_variant(two_players),
            Command::ResumeVariant(size) => {
                let name = self.variants.rules().variant().name;
                self.change_game(|parlour| parlour.resume_variant(name, size));
            }
            Command::MapVariant => {
                self.rules_for_map = Some(self.variants.rules());
                self.go_to(Tab::Map);
            }
            Command::AboutVariant => {
                self.variants.open(&self.state.parlour.sitting().chosen_rules());
                self.go_to(Tab::Variants);
            }
            Command::Gallery => drop(self.variants.close()),
            Command::Lesson(lesson) => {
                self.learn.open_lesson(lesson);
                self.go_to(Tab::Learn);
            }
            Command::Drills => {
                self.learn.drill(&self.state.progress.drills);
                self.go_to(Tab::Learn);
            }
            Command::BoardOptions => self.open(ctx, Dialog::Board),
            Command::NextBoard => self.state.settings.board = self.state.settings.board.next(),
            Command::MarkMoves => self.toggle_marks(),
            Command::ChooseSize(size) => self.change_game(|parlour| parlour.choose_size(size)),
            Command::NextSize => {
                self.run(ctx, Command::ChooseSize(self.state.parlour.size().next()))
            }
            Command::TwoPlayers => self.open(ctx, Dialog::custom(&self.state.parlour, true)),
            Command::CustomGame => self.open(ctx, Dialog::custom(&self.state.parlour, false)),
            Command::GameCode => self.open(ctx, Dialog::code(&self.state.parlour)),
            Command::CopyCode => {
                let code = self.state.parlour.sitting().code();
                self.play.remark("The game code is copied.".to_owned());
                ctx.copy_text(code);
            }
            Command::PasteCode => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::CopyLink => self.copy_link(ctx),
            Command::ShowQr => self.show_qr(ctx),
            Command::SetSite => self.ask_for_site(ctx, None),
            Command::More => self.open(ctx, Dialog::More),
            Command::Open(tab) => {
                // A lesson waits while its tab is left, and a second click there leads to the list.
                if tab == Tab::Learn && self.state.view.tab == tab {
                    self.learn.close();
                }
                match tab {
                    Tab::Play if !self.state.parlour.rules().is_plain() => {
                        self.change_game(Parlour::leave_variant)
                    }
                    Tab::Variants if self.tab_in_view() == tab => drop(self.variants.close()),
                    _ => {}
                }
                let resumes = tab == Tab::Variants && self.left_a_variants_game();
                self.report = None;
                self.go_to(if resumes { Tab::Play } else { tab });
            }
            Command::Help => self.open(ctx, Dialog::Help { keys: false }),
            Command::Keys => self.open(ctx, Dialog::Help { keys: true }),
            Command::LargerText => {
                self.state.settings.text_size = self.state.settings.text_size.stepped(1)
            }
            Command::SmallerText => {
                self.state.settings.text_size = self.state.settings.text_size.stepped(-1)
            }
            Command::FullScreen => window::toggle_full_screen(ctx),
            Command::EraseRecords => self.state.parlour.erase_records(),
            Command::ExportSave => self.export(),
            Command::ImportSave => self.choose_import(),
        }
        ctx.request_repaint();
    }

    fn open(&mut self, ctx: &Context, dialog: Dialog) {
        self.dialog = Some(dialog);
        // Whatever opened the dialog must not also act in it.
        ctx.input_mut(|input| input.events.clear());
        ctx.memory_mut(egui::Memory::stop_text_input);
        ctx.request_repaint();
    }

    fn undo(&mut self) {
        let before = self.state.parlour.sitting();
        let (was_ranked, was_over) = (before.is_ranked(), before.game().is_over());
        self.change_game(Parlour::undo);
        let after = self.state.parlour.sitting();
        if was_ranked && !after.is_ranked() {
            let result = if was_over { "The result stands, and the rest" } else { "This game" };
            self.play.remark(format!("Back at {}. {result} is unranked.", after.game().spot()));
        }
    }

    fn start_custom(&mut self, game: Game, seats: Seats) {
        self.change_game(|parlour| parlour.start_custom(game, seats));
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Parlour)) {
        // The introduction stays for one whole game.
        self.state.view.intro_seen |= self.play.saw_an_ending();
        change(&mut self.state.parlour);
        self.play = PlayScreen::default();
        self.go_to(Tab::Play);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        // egui makes its glyph atlas as wide as the driver allows, which wastes megabytes.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window_watch.flush(&mut self.state.view.window);
        self.sync();
    }
}
