//! The board that any [`Picture`] makes.

use std::time::Duration;

use eframe::egui::{Align2, Context, CursorIcon, Id, Key, Pos2, Rect, Ui, vec2};

use super::buttons::{self, Request};
use super::hand::{Hand, Nudge};
use super::label;
use super::marks::Wins;
use super::picture::{Canvas, MoveOf, PickOf, Picture, Pose, PositionOf, Preview};
use crate::engine::{GamePosition, Listed, Step};
use crate::store::PileView;
use crate::text::{self, Telling, Words, say};
use crate::ui::board::button_row::{ButtonRow, RowSize};
use crate::ui::board::motion::Motion;
use crate::ui::board::pointing::{Intent, Surface, Tap};
use crate::ui::board::scene::{GameScene, Gesture};
use crate::ui::board::traits::{Board, Guide, Pointed, StartForm};
use crate::ui::input::{self, Press};
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, StripLayout, Text};

pub(crate) struct PictureBoard<P: Picture> {
    hand: P::Hand,
    /// From this position, once they have been marked.
    wins: Option<Wins<P>>,
    /// When the game's last move was seen to begin.
    ended: Option<Duration>,
}

impl<P: Picture> Default for PictureBoard<P> {
    fn default() -> Self {
        Self { hand: P::Hand::default(), wins: None, ended: None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pick<T> {
    Target(T),
    Button(Request),
}

pub(crate) struct Layout<P> {
    felt: Rect,
    area: Rect,
    picture: P,
}

/// The top of the felt, which holds the move's label, and at the end the result.
fn header(mut felt: Rect) -> Rect {
    felt.cut_top(TARGET + GAP, 0.0).inset(GAP, GAP / 2.0).translate(vec2(0.0, 2.0))
}

impl<P: Picture> PictureBoard<P> {
    /// Whether it is a legal move, and not the one in hand.
    fn is_new_move(&self, pick: PickOf<P>, scene: &GameScene<P::Game>) -> bool {
        P::Hand::whole_move(pick)
            .is_ok_and(|it| self.hand.action() != Some(it) && scene.now.play(it).is_ok())
    }
}

impl<P: Picture> Board<P::Game> for PictureBoard<P> {
    type Pick = Pick<PickOf<P>>;
    type Layout = Layout<P>;

    fn guide() -> Guide {
        Guide { how_to_move: Some(P::how_to_move()), keys: P::keys(), has_queen: false }
    }

    const MOVE_TIME: Duration = Duration::from_millis(420);

    fn lay_out(ui: &Ui, felt: Rect, scene: &GameScene<P::Game>) -> Layout<P> {
        let area = felt.with_min_y(header(felt).bottom().min(felt.bottom())).inset(4.0, 4.0);
        let canvas = Canvas { is_played: true, ..Canvas::new(ui, area) };
        Layout { felt, area, picture: P::new(canvas, scene.start) }
    }

    fn surfaces<'a>(
        &'a self,
        layout: &'a Layout<P>,
        scene: &'a GameScene<P::Game>,
    ) -> Vec<Box<dyn Surface<Self::Pick> + 'a>> {
        vec![Box::new(Targets { board: self, layout, scene })]
    }

    /// At the end, a game that has to be judged gives its reason there.
    fn show_buttons(
        &mut self,
        ui: &Ui,
        row: &ButtonRow,
        scene: &GameScene<P::Game>,
    ) -> Option<Intent<Self::Pick>> {
        if !scene.any.record.is_over() {
            let request = buttons::show::<P>(ui, row.first_row(), self.hand, scene)?;
            return Some(Intent::Choose(Pick::Button(request)));
        }
        let [reason, _] = text::judgement(scene.any.record.position())?;
        let text = Text::new(&reason, Type::Body, Look::of(ui).colours.text).wrapped();
        text.paint(ui, row.whole(), Align2::LEFT_CENTER);
        widgets::announce(ui, Id::unique("why"), row.whole(), &reason);
        None
    }

    fn hover(&mut self, ui: &Ui, _: Self::Pick, is_resting: bool, _: &GameScene<P::Game>) -> bool {
        if !is_resting {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        !is_resting
    }

    fn hold(&mut self, pick: Self::Pick, scene: &GameScene<P::Game>) -> Option<Gesture<MoveOf<P>>> {
        if let Pick::Target(pick) = pick
            && (self.is_new_move(pick, scene) || P::Hand::whole_move(pick).is_err())
        {
            self.hand = self.hand.with(pick, scene.now.at);
        }
        Some(Gesture::Remark(None))
    }

    /// A whole move is played, and a part of one joins the move in hand.
    fn choose(&mut self, pick: Self::Pick, scene: &GameScene<P::Game>) -> Gesture<MoveOf<P>> {
        self.hand = match pick {
            Pick::Target(pick) => match P::Hand::whole_move(pick) {
                Ok(action) => return Gesture::Move(action),
                Err(_) => self.hand.with(pick, scene.now.at),
            },
            Pick::Button(Request::Nudge(nudge)) => self.hand.nudged(nudge, scene.now),
            Pick::Button(Request::Confirm) => {
                return self.hand.action().map_or(Gesture::remark(P::how_to_move()), Gesture::Move);
            }
        };
        Gesture::Remark(None)
    }

    fn press(
        &mut self,
        ctx: &Context,
        press: Press,
        scene: &GameScene<P::Game>,
    ) -> Option<Gesture<MoveOf<P>>> {
        let request = match press {
            Press::Key(_, Key::Enter) if !input::is_on_a_control(ctx) => Request::Confirm,
            _ => Request::Nudge(Nudge::of(press)?),
        };
        if !matches!(request, Request::Confirm | Request::Nudge(Nudge::Drop)) {
            input::drop_focus(ctx);
        }
        scene.any.open.then(|| self.choose(Pick::Button(request), scene))
    }

    fn propose(&mut self, action: MoveOf<P>) {
        self.hand = P::Hand::holding(action);
    }

    fn has_move_in_hand(&self) -> bool {
        self.hand.action().is_some()
    }

    fn paint(
        &mut self,
        ui: &Ui,
        layout: &Layout<P>,
        scene: &GameScene<P::Game>,
        pointed: Pointed<Self::Pick, MoveOf<P>>,
        motion: &Motion,
    ) -> Option<Self::Pick> {
        let (at, open, hand) = (scene.now.at, scene.any.open, self.hand);
        let hovered =
            if let Some(Pick::Target(pick)) = pointed.hovered { Some(pick) } else { None };
        let shown = hovered.map_or(hand, |pick| hand.with(pick, at));
        let hovered = hovered.filter(|_| shown.action() != hand.action());
        let preview = (shown.action().map(|action| Preview { action, by_machine: false }))
            .or(scene.machine_move().map(|action| Preview { action, by_machine: true }));
        let moving = motion.moves().next_back();
        let moving =
            moving.and_then(|(played, part)| Some((P::Game::own_step(&played.what)?, part)));
        let now = input::now(ui);
        self.ended = self.ended.or(moving.map(|_| now)).filter(|_| scene.any.record.is_over());
        let since_end = self.ended.map(|it| now.saturating_sub(it).as_secs_f32());
        layout.picture.paint(ui, Pose { at, preview, moving, since_end, open, hand, hovered });
        if open && scene.any.marked {
            self.wins.get_or_insert_with(|| Wins::find(scene)).paint(
                ui,
                &layout.picture,
                scene,
                hand,
            );
        }
        if open {
            label::show::<P>(ui, header(layout.felt), shown, hovered, scene);
        }
        None
    }

    fn flourish(layout: &Layout<P>, _: &GameScene<P::Game>) -> Option<(Rect, [Pos2; 2])> {
        Some((layout.felt, [0.35, 0.65].map(|x| layout.felt.lerp_inside(vec2(x, 0.9)))))
    }

    fn paint_still(
        ui: &Ui,
        area: Rect,
        start: &GamePosition<P::Game>,
        previewed: Option<(&Step<P::Game>, bool)>,
    ) {
        let preview =
            previewed.map(|(step, by_machine)| Preview { action: step.action, by_machine });
        let at = previewed.map_or(start.at, |(step, _)| step.before);
        P::new(Canvas::new(ui, area), start).paint(ui, Pose { preview, ..Pose::still(at) });
    }

    fn row_size(_: &Ui, _: &GamePosition<P::Game>, _: PileView, _: f32) -> Option<RowSize> {
        Some(RowSize::ONE_LINE)
    }

    fn result_line(felt: Rect) -> Option<Rect> {
        Some(header(felt))
    }

    fn start_form(start: PositionOf<P>) -> StartForm {
        P::start_form(start)
    }
}

struct Targets<'a, P: Picture> {
    board: &'a PictureBoard<P>,
    layout: &'a Layout<P>,
    scene: &'a GameScene<'a, P::Game>,
}

impl<P: Picture> Surface<Pick<PickOf<P>>> for Targets<'_, P> {
    fn id(&self) -> &'static str {
        "picture"
    }

    fn name(&self) -> &'static str {
        say!(surface_board)
    }

    fn description(&self) -> String {
        P::describe(self.scene.now.at)
    }

    fn area(&self) -> Rect {
        self.layout.area
    }

    /// A listener is not offered the moves that are not legal.
    fn targets(&self) -> Vec<(Id, Rect, Pick<PickOf<P>>)> {
        let is_illegal =
            |pick| P::Hand::whole_move(pick).is_ok_and(|it| self.scene.now.play(it).is_err());
        let all = self.layout.picture.targets(self.scene.now.at).into_iter().enumerate();
        let offered = all.filter(|&(_, (pick, _))| !is_illegal(pick));
        offered
            .map(|(index, (pick, rect))| (Id::unique(("target", index)), rect, Pick::Target(pick)))
            .collect()
    }

    fn target_name(&self, pick: Pick<PickOf<P>>) -> String {
        let Pick::Target(pick) = pick else { return String::new() };
        match P::Hand::whole_move(pick).map(|action| self.scene.now.play(action)) {
            Ok(Ok(step)) => {
                text::with_prospect(P::Game::tell(&step, Telling::Order), self.scene.mark(&step))
            }
            Ok(Err(why)) => P::Game::why_illegal(&why),
            Err(name) => name,
        }
    }

    fn aim(&self, point: Pos2) -> Option<Pick<PickOf<P>>> {
        self.layout.picture.aim(point, self.scene.now.at).map(Pick::Target)
    }

    /// A finger's first tap on a move only previews it.
    fn rough_aim(&self, _: Pos2, point: Pos2) -> Option<(Pick<PickOf<P>>, Tap)> {
        let pick = self.layout.picture.aim(point, self.scene.now.at)?;
        let tap = if self.board.is_new_move(pick, self.scene) {
            Tap::HoldsOnLifting
        } else {
            Tap::Chooses
        };
        Some((Pick::Target(pick), tap))
    }

    /// A finger that slid onto a move has not confirmed it.
    fn drag_chooses(
        &self,
        _: Option<Pick<PickOf<P>>>,
        _: Option<Pick<PickOf<P>>>,
        by_finger: bool,
    ) -> bool {
        !by_finger
    }
}
