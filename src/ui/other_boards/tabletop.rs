//! Another board that moves can be made on, by mouse, finger, keys or screen reader.
//! It says which move was meant, and changes no game.

use std::time::Duration;

use eframe::egui::{
    Align2, CursorIcon, Id, Key, PointerButton, Rect, Role, Sense, Ui, WidgetInfo, vec2,
};

use super::hand::{Hand, Nudge};
use super::marks::Marks;
use super::strip::{self, Request};
use super::words::{describe, how_to_move, label, name};
use super::{Pick, Picture, Pose, Preview, picture};
use crate::engine::{Moment, Spot, Step, Take};
use crate::game::{GameRecord, Played, Side};
use crate::ui::gesture::Gesture;
use crate::ui::input::{self, Pointer, Press};
use crate::ui::piles::Motion;
use crate::ui::tabletop::Grid;
use crate::ui::theme::{GAP, Look, TARGET, Type};
use crate::ui::widgets::{self, StripLayout, Text};

const MOVE_TIME: Duration = Duration::from_millis(420);

/// What lies on the table in this frame.
pub(crate) struct BoardSpread<'a> {
    pub(crate) game: &'a GameRecord,
    /// Whether a person may move now.
    pub(crate) open: bool,
    /// Whether each move shows if it wins.
    pub(crate) marked: bool,
    /// What the machine is about to do.
    pub(crate) machine_take: Option<Take>,
}

#[derive(Default)]
pub(crate) struct BoardTabletop {
    hand: Hand,
    /// With when it was made.
    last_move: Option<(Step, Duration)>,
    motion: Motion,
    marks: Marks,
}

impl BoardTabletop {
    /// The top of the felt, which holds the move's label, and at the end the result.
    pub(crate) fn header(mut felt: Rect) -> Rect {
        felt.cut_top(TARGET + GAP, 0.0).inset(GAP, GAP / 2.0).translate(vec2(0.0, 2.0))
    }

    pub(crate) fn propose(&mut self, take: Take) {
        self.hand = Hand::holding(take);
    }

    pub(crate) fn played(&mut self, ui: &Ui, played: Played, winner: Option<Side>) {
        self.hand = Hand::default();
        if Look::of(ui).motion {
            self.last_move = Some((played.what, input::now(ui)));
            self.motion.launch(played, winner, input::now(ui));
        }
    }

    pub(crate) fn press(
        &mut self,
        ui: &Ui,
        press: Press,
        game: &GameRecord,
        open: bool,
    ) -> Option<Gesture> {
        let request = match press {
            Press::Key(_, Key::Escape) => Request::Drop,
            Press::Key(_, Key::Enter) if input::is_on_a_control(ui) => return None,
            Press::Key(_, Key::Enter) => Request::Confirm,
            _ => Nudge::of(press).map(Request::Nudge).inspect(|_| input::drop_focus(ui))?,
        };
        open.then(|| self.grant(request, game.moment()))
    }

    fn grant(&mut self, request: Request, moment: Moment) -> Gesture {
        match (request, self.hand.take) {
            (Request::Confirm, Some(take)) => return Gesture::Take(take),
            (Request::Confirm, None) => {
                return Gesture::remark(how_to_move(moment.spot));
            }
            (Request::Drop, _) => self.hand = Hand::default(),
            (Request::Nudge(nudge), _) => self.hand = self.hand.nudged(nudge, moment),
        }
        Gesture::Remark(None)
    }

    /// Draws on `felt`, which is already painted, and under it if there is a place.
    pub(crate) fn show(
        &mut self,
        ui: &Ui,
        felt: Rect,
        under: Option<&Grid>,
        spread: &BoardSpread,
        pointer: &mut Pointer,
    ) -> Option<Gesture> {
        if !spread.open {
            pointer.bar_moves();
        }
        let (game, moment, header) = (spread.game, spread.game.moment(), Self::header(felt));
        let area = felt.with_min_y(header.bottom().min(felt.bottom())).inset(4.0, 4.0);
        let picture = picture(ui, area, game.rules(), game.start());
        let by_name = named_targets(ui, &*picture, spread);
        let (hovered, pointed) = self.follow_pointer(ui, area, &*picture, spread, pointer);
        let mut gesture =
            by_name.filter(|_| spread.open).map(|pick| self.choose(pick, moment.spot)).or(pointed);
        match (under, moment.spot) {
            (Some(under), Spot::Shadow(shadow)) if shadow.is_finished() => {
                let (words, place) = (shadow.reason(), under.whole());
                Text::new(&words, Type::Body, Look::of(ui).colours.text).wrapped().paint(
                    ui,
                    place,
                    Align2::LEFT_CENTER,
                );
                widgets::announce(ui, Id::unique("why"), place, &words);
            }
            (Some(under), _) if !game.is_over() => {
                let request = strip::show(ui, under.first_row(), self.hand, moment, spread.open);
                // Quick clicks on − and + are meant, but not a second one on the gold button.
                let request =
                    request.filter(|it| !matches!(it, Request::Confirm) || pointer.may_move());
                gesture = request.map(|request| self.grant(request, moment)).or(gesture);
            }
            _ => {}
        }

        let shown = hovered.map_or(self.hand, |pick| self.hand.with(pick, moment.spot));
        let by_player = shown.take.map(|take| Preview { take, by_machine: false });
        let preview =
            by_player.or(spread.machine_take.map(|take| Preview { take, by_machine: true }));
        let pose = Pose {
            preview,
            moving: self.moving(ui),
            open: spread.open,
            chosen_stack: self.hand.stack,
            hovered_stack: shown.stack.filter(|_| shown.take != self.hand.take),
            spot: moment.spot,
        };
        picture.paint(ui, pose);
        if spread.marked && spread.open {
            self.marks.paint(ui, &*picture, moment, self.hand);
        }
        self.motion.paint_flourish(ui, felt, [0.35, 0.65].map(|x| felt.lerp_inside(vec2(x, 0.9))));
        if spread.open {
            label(ui, header, shown, spread, shown.take != self.hand.take);
        }
        gesture
    }

    fn moving(&mut self, ui: &Ui) -> Option<(Step, f32)> {
        let now = input::now(ui);
        self.motion.advance(ui, now);
        self.last_move.take_if(|&mut (_, began)| now >= began + MOVE_TIME);
        let (step, began) = self.last_move?;
        ui.request_repaint();
        Some((step, now.saturating_sub(began).div_duration_f32(MOVE_TIME)))
    }

    /// A whole move is played, and coins join the move in hand.
    fn choose(&mut self, pick: Pick, spot: Spot) -> Gesture {
        if let Pick::Move(take) = pick {
            return Gesture::Take(take);
        }
        self.hand = self.hand.with(pick, spot);
        Gesture::Remark(None)
    }

    /// Returns what the mouse is on, and what a click or a tap did. A finger's first tap only previews.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        area: Rect,
        picture: &dyn Picture,
        spread: &BoardSpread,
        pointer: &Pointer,
    ) -> (Option<Pick>, Option<Gesture>) {
        let (moment, spot) = (spread.game.moment(), spread.game.spot());
        let whole = ui.interact(area, Id::unique("board"), Sense::CLICK | Sense::DRAG);
        whole.widget_info(|| {
            WidgetInfo::labeled(Role::Image, true, format!("The board: {}", describe(spot)))
        });
        let point = whole.interact_pointer_pos().or(whole.hover_pos()).filter(|_| spread.open);
        let Some(pick) = point.and_then(|point| picture.aim(point, spot)) else {
            return (None, None);
        };
        let is_released = whole.clicked_by(PointerButton::Primary)
            || whole.drag_stopped_by(PointerButton::Primary);
        let is_new_move = matches!(pick, Pick::Move(take) if self.hand.take != Some(take) && moment.check(take).is_ok());
        if pointer.is_finger()
            && pointer.may_move()
            && (whole.dragged() || is_released && is_new_move)
        {
            if is_new_move || matches!(pick, Pick::Coins { .. }) {
                self.hand = self.hand.with(pick, spot);
            }
            (None, Some(Gesture::Remark(None)))
        } else if is_released && pointer.may_move() {
            // A finger that slid onto a move has not confirmed it.
            let is_meant = !pointer.is_finger() || !whole.drag_stopped();
            (None, is_meant.then(|| self.choose(pick, spot)))
        } else if pointer.is_hovering() && !pointer.is_resting() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
            (Some(pick), None)
        } else {
            (None, None)
        }
    }
}

/// For a screen reader. Returns the one that it clicked.
fn named_targets(ui: &Ui, picture: &dyn Picture, spread: &BoardSpread) -> Option<Pick> {
    let (moment, mut chosen) = (spread.game.moment(), None);
    for (index, (pick, rect)) in picture.targets(moment.spot).into_iter().enumerate() {
        let step = match pick {
            Pick::Move(take) => match moment.check(take) {
                Ok(step) => Some(step),
                Err(_) => continue,
            },
            Pick::Coins { .. } => None,
        };
        let name = || match pick {
            Pick::Coins { stack, coins } => format!("Pick {coins} from pile {}", stack + 1),
            Pick::Move(_) => step.map(|step| name(spread, step)).unwrap_or_default(),
        };
        let id = Id::unique(("target", index));
        chosen = chosen.or(widgets::named_target(ui, id, rect, spread.open, name).then_some(pick));
    }
    chosen
}
