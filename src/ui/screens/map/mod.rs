//! The Map: a board of every position, and a panel about the selected one.

mod camera;
mod export;
mod layout;
mod legend;
mod lookup;
mod options;
mod overlay;
mod rules_panel;
mod selection;
mod steering;
mod style;
mod survey;
mod textures;
mod work;

use eframe::egui::{
    CursorIcon, Id, Key, Rect, Response, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo,
};

use crate::engine::variants::Parameters;
use crate::engine::{Piles, Position, Quantity, RuleSet, Twist};
use crate::game::Query;
use crate::store::Tab;
use crate::ui::command::Command;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::piles::paint_felt;
use crate::ui::theme::{Look, Type};
use crate::ui::widgets::{self, Button, Icon, Segmented, Text};
use camera::{Camera, Lens};
use export::Format;
use layout::Layout;
use lookup::Lookup;
use rules_panel::RulesPanel;
use selection::Selection;
use steering::{Steering, ZOOM_STEP};
use style::Style;
use survey::{Plan, SIDES};
use textures::Textures;
pub(crate) use work::Exported;
use work::Work;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Position,
    Rules,
    Options,
}

pub(crate) struct MapScreen {
    work: Work,
    rules: RulesPanel,
    /// As asked for. The solvers may not reach it.
    side: u32,
    style: Style,
    steering: Steering,
    textures: Textures,
    page: Page,
    lookup: Lookup,
    selection: Option<Selection>,
}

impl MapScreen {
    /// It opens on numbered cells.
    pub(crate) fn new(ui: &Ui, area: Rect) -> Self {
        let view = Layout::new(ui, area).view;
        let cells = view.size().min_elem() / overlay::numbered_pitch(ui, 2);
        Self {
            work: Work::new(Plan::new(RuleSet::plain(), SIDES[0].0, Style::FIRST)),
            rules: RulesPanel::default(),
            side: SIDES[0].0,
            style: Style::FIRST,
            steering: Steering::new(Camera::at_corner(cells.floor().clamp(1.0, 19.0)), view),
            textures: Textures::default(),
            page: Page::Position,
            lookup: Lookup::new(),
            selection: None,
        }
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.rules.rules
    }

    /// Opens on what there is to see in a variant.
    pub(crate) fn turn_to(&mut self, rules: RuleSet) {
        // The page of `altered` cannot paint, so its cells must not replace a painting.
        let is_unpainted = matches!(rules.variant().parameters, Parameters::Cells(_))
            && rules == rules.variant().usual();
        let rules = if is_unpainted { self.rules.last_set(rules.variant()) } else { rules };
        let automaton = matches!(rules.twist(), Twist::Forbid(_));
        let (side, span) = match rules.variant().parameters {
            _ if automaton => (SIDES[2].0, SIDES[2].0),
            Parameters::Pairs(_) => (SIDES[2].0, SIDES[2].0),
            Parameters::Cells(_) => (SIDES[0].0, 20),
            Parameters::Numbers(_) | Parameters::FirstRole => (SIDES[0].0, SIDES[0].0),
        };
        let compared = (!automaton).then_some([0, 0]);
        self.style = Style { quantity: Quantity::Outcome, automaton, compared, ..Style::FIRST };
        (self.side, self.page, self.selection) = (side, Page::Rules, None);
        self.steering.goal = Camera::at_corner(span as f32);
        self.lookup.clear();
        self.rules.set(rules);
        self.follow_choices();
    }

    /// Sets the solvers to whatever is now wanted.
    fn follow_choices(&mut self) {
        let rules = &self.rules.rules;
        self.style.compared = self.style.compared.map(|_| self.rules.shift());
        self.style = self.style.suited_to(rules);
        self.steering.widest = Plan::new(rules, SIDES[SIDES.len() - 1].0, self.style).side;
        self.side = self.side.min(self.steering.widest);
        self.work.follow(Plan::new(rules, self.side, self.style));
        let survey = self.work.survey();
        if let Some(stale) = self.selection.take_if(|it| it.is_stale(survey)) {
            self.selection = Some(Selection::new(stale.position, survey));
        }
    }

    /// Grows the board to hold so many cells a side, if any size does.
    fn make_room(&mut self, cells: u32) {
        if let Some(&(side, _)) = SIDES.iter().find(|&&(side, _)| side >= cells) {
            self.side = self.side.max(side);
        }
        self.follow_choices();
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.lookup.is_typing
    }

    /// Goes on with long work, whichever tab is open. Returns an export once it is ready.
    pub(crate) fn work_on(&mut self, ui: &Ui) -> Option<Exported> {
        let was_busy = self.work.is_busy();
        self.work.advance();
        if self.selection.as_mut().is_some_and(Selection::advance) || was_busy {
            ui.request_repaint();
        }
        self.work.exported.take()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        pointer: &Pointer,
        keys: &[Press],
    ) -> Option<Command> {
        let layout = Layout::new(ui, area);
        let state = |map: &Self| {
            (map.style, map.steering.goal, map.work.survey().serial, map.rules.is_choosing)
        };
        let before = state(self);
        self.style = self.style.choose_colours(ui, layout.colours, &self.rules.rules);

        paint_felt(ui, layout.felt);
        self.steering.view = layout.view;
        let board = ui.interact(layout.view, Id::unique("map"), Sense::click_and_drag());
        let by_key = self.follow_keys(ui, &board, keys);
        self.show_board(ui, &board, pointer);
        if !self.work.is_busy() {
            legend::show(
                ui,
                layout.legend,
                self.work.survey(),
                self.work.survey().plan.able_to_show(self.style),
            );
        } else if self.work.show_progress(ui, layout.legend) {
            self.cancel_work();
        }
        self.show_zoom_buttons(ui, layout.zoom);
        let from_panel = self.show_panel(ui, &layout, keys);
        self.follow_choices();
        if before != state(self) || self.work.is_busy() {
            ui.request_repaint();
        }
        by_key.or(from_panel)
    }

    fn cancel_work(&mut self) {
        self.work.cancel();
        let Plan { rules, side, .. } = self.work.survey().plan.clone();
        (self.side, self.style) = (side, self.work.survey().plan.able_to_show(self.style));
        self.rules.set(rules);
        self.steering.goal =
            self.steering.goal.kept_within(self.work.survey().side(), self.steering.view);
    }

    fn lens(&self) -> Lens {
        self.steering.camera.lens(self.steering.view, self.work.survey().side())
    }

    fn selected(&self) -> Option<Piles> {
        let position = &self.selection.as_ref().filter(|it| !it.position.passed)?.position;
        position.within(self.work.survey().side() - 1)
    }

    fn select(&mut self, ui: &Ui, position: Position) {
        self.selection = Some(Selection::new(position, self.work.survey()));
        if !self.is_painting() {
            self.page = Page::Position;
        }
        ui.request_repaint();
    }

    fn is_painting(&self) -> bool {
        self.page == Page::Rules && self.rules.is_painting()
    }

    /// Selects it, and brings it into view if any size of board holds it.
    fn go_to(&mut self, ui: &Ui, position: Position) {
        if let Some(cell) = position.within(self.steering.widest - 1) {
            self.make_room(cell.larger() + 1);
            self.steering.reveal(cell);
        }
        self.select(ui, position);
    }

    fn zoom(&mut self, factor: f32) {
        let selected = self.selected().filter(|&cell| self.lens().shows(cell));
        self.steering.zoom(factor, selected.map(|cell| self.lens().centre(cell)));
        if let Some(cell) = selected {
            self.steering.reveal(cell);
        }
    }

    fn follow_keys(&mut self, ui: &Ui, board: &Response, keys: &[Press]) -> Option<Command> {
        if let Some([right, up]) = self.steering.follow_arrows(ui, board, keys) {
            let stepped = |cell: Piles| {
                Piles::new(
                    cell.left.saturating_add_signed(right),
                    cell.right.saturating_add_signed(up),
                )
            };
            let [lefts, rights] = self.lens().in_view();
            let cell = self.selected().map_or(Piles::new(lefts.start, rights.start), stepped);
            self.lookup.clear();
            self.go_to(ui, cell.into());
        }
        let mut command = None;
        for press in keys {
            match press {
                Press::Typed('+' | '=') => self.zoom(ZOOM_STEP),
                Press::Typed('-') => self.zoom(1.0 / ZOOM_STEP),
                Press::Key(_, Key::Home) if !input::is_on_a_control(ui) || board.has_focus() => {
                    self.steering.goal = Camera::at_corner(self.work.survey().side() as f32);
                }
                Press::Key(_, Key::Enter) if !input::is_on_a_control(ui) || board.has_focus() => {
                    match self.selected().filter(|_| self.is_painting()) {
                        Some(cell) => self.rules.paint(cell),
                        None => {
                            command = self
                                .selection
                                .as_ref()
                                .and_then(Selection::start)
                                .map(Command::PlayFrom)
                        }
                    }
                }
                Press::Key(_, Key::Escape) if self.work.is_busy() => self.cancel_work(),
                Press::Key(_, Key::Escape) => command = Some(Command::Open(Tab::Play)),
                _ => {}
            }
        }
        command
    }

    fn show_board(&mut self, ui: &Ui, board: &Response, pointer: &Pointer) {
        self.steering.follow_hand(ui, board);
        // Zooming out past the edge makes the board larger.
        self.make_room(self.steering.goal.span.ceil() as u32);
        self.steering.glide(ui, self.work.survey().side());
        let lens = self.lens();
        let tapped =
            board.interact_pointer_pos().filter(|_| board.clicked() && !pointer.is_stray());
        if let Some(cell) = tapped.and_then(|point| lens.cell_at(point)) {
            self.lookup.clear();
            if self.is_painting() { self.rules.paint(cell) } else { self.select(ui, cell.into()) }
        }

        let (painter, survey) = (ui.painter_at(lens.board), self.work.survey());
        let style = survey.plan.able_to_show(self.style);
        self.textures.paint(&painter, lens, survey, style);
        if self.style.lines {
            overlay::paint_lines(&painter, lens);
        }
        overlay::paint_cells(ui, &painter, lens, survey, style);
        overlay::paint_axes(ui, lens);
        if let Some(cell) =
            board.hover_pos().filter(|_| pointer.is_hovering()).and_then(|it| lens.cell_at(it))
        {
            overlay::paint_hover(&painter, lens, cell);
        }
        if let Some((cell, selection)) = self.selected().zip(self.selection.as_ref()) {
            let wins: Vec<_> =
                selection.wins.iter().filter_map(|win| win.within(survey.side())).collect();
            overlay::paint_selection(&painter, lens, cell, &wins);
        }
        board.widget_info(|| {
            let [lefts, rights] =
                lens.in_view().map(|it| format!("{} to {}", it.start, it.end - 1));
            WidgetInfo::labeled(
                Role::Image,
                true,
                format!("The map: left pile {lefts} across, right pile {rights} up"),
            )
        });
        widgets::finish_control(ui, board, lens.board);
        if board.dragged() {
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    fn show_zoom_buttons(&mut self, ui: &Ui, places: [Rect; 2]) {
        let buttons =
            [(Icon::Minus, "Zoom out", 1.0 / ZOOM_STEP), (Icon::Plus, "Zoom in", ZOOM_STEP)];
        for ((icon, name, factor), place) in buttons.into_iter().zip(places) {
            let button = Button::icon(icon, name).on_felt().enabled(self.steering.can_zoom(factor));
            if button.show_at(ui, place).clicked() {
                self.zoom(factor);
            }
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, layout: &Layout, keys: &[Press]) -> Option<Command> {
        let options =
            &[(Page::Position, "Position"), (Page::Rules, "Rules"), (Page::Options, "Options")];
        let pages = Segmented { name: "Panel", options, chosen: Some(self.page) };
        self.page = pages.show_at(ui, layout.pages).unwrap_or(self.page);
        // A slider in focus takes its own digits.
        let keys =
            if self.page == Page::Rules && widgets::slider_has_focus(ui) { &[] } else { keys };
        if ui.is_enabled() && Lookup::is_called_for(ui, keys) {
            self.page = Page::Position;
        }
        self.lookup.is_typing &= self.page == Page::Position;
        // Room for the focus rings.
        let outer = layout.panel.expand(3.0);
        let mut ui = ui.new_child(
            UiBuilder::new().id_salt((self.page as u8, self.rules.is_choosing)).max_rect(outer),
        );
        let shown =
            ScrollArea::vertical().auto_shrink(false).content_margin(3).show(&mut ui, |ui| {
                widgets::scroll_by_pages(ui);
                match self.page {
                    Page::Position => self.show_position(ui, keys),
                    Page::Rules => {
                        if let Some(rules) =
                            self.rules.show(ui, self.work.survey(), &mut self.style)
                        {
                            self.turn_to(rules);
                        }
                        None
                    }
                    Page::Options => {
                        self.show_options(ui);
                        None
                    }
                }
            });
        shown.inner
    }

    fn show_position(&mut self, ui: &mut Ui, keys: &[Press]) -> Option<Command> {
        if !self.rules().is_plain() {
            Text::new(
                &format!("Under {}: {:.24}", self.rules().variant().title, self.rules()),
                Type::Note,
                Look::of(ui).colours.gold,
            )
            .show(ui);
        }
        if let Some(Query { rules, position, .. }) = self.lookup.show(ui, keys, &self.rules.rules) {
            if rules != self.rules.rules {
                self.rules.set(rules);
                self.follow_choices();
            }
            self.go_to(ui, position);
        }
        let Some(selection) = &self.selection else {
            let colours = Look::of(ui).colours;
            Text::new("The map", Type::Heading, colours.text).show_announced(ui);
            let reach = match self.rules().formula_digits() {
                Some(digits) => {
                    format!("The field takes piles of up to {},000 digits.", digits / 1000)
                }
                None => "These rules have no known formula, so answers stop at the largest board."
                    .to_owned(),
            };
            for words in [
                "Every position is a cell: the left pile runs across, and the right pile up. \
                 Select one to see who wins it, and why.",
                "Drag to move, and scroll or pinch to zoom. Zoom out to see the losing pairs line up.",
                &reach,
            ] {
                Text::new(words, Type::Note, colours.dim).show(ui);
            }
            return None;
        };
        match selection.show(ui, self.work.survey())? {
            selection::Wish::Run(command) => return Some(command),
            selection::Wish::Select(position) => {
                self.lookup.clear();
                self.go_to(ui, position);
            }
        }
        None
    }

    fn show_options(&mut self, ui: &mut Ui) {
        let survey = self.work.survey();
        let cell = self.selected().filter(|&cell| survey.holds(cell));
        let grundy = cell.and_then(|cell| survey.grundy(cell)).unwrap_or(1);
        match options::show(ui, survey, &mut self.style, grundy, self.work.is_busy()) {
            Some(options::Wish::Side(side)) => {
                self.side = side;
                self.steering.goal = Camera::at_corner(side as f32);
            }
            Some(options::Wish::Export(format)) => self.work.start_export(format, self.style),
            None => {}
        }
    }
}
