//! Telling a finger from a mouse, and making a press do what it was aimed at, once. A pinch and the
//! second half of a double click are stopped here, so no screen sees them as clicks.

use std::time::Duration;

use eframe::egui::{
    Context, Event, Id, PointerButton, PointerState, Pos2, Rect, Response, TouchId, TouchPhase,
};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const MOUSE_WANDER: f32 = 6.0;
const FINGER_WANDER: f32 = 20.0;

/// How far a press may slide before it drags a board or a slider.
const DRAG_START: f32 = 6.0;
/// How far a control may scroll under a finger, and still be pressed.
const SCROLL_START: f32 = 12.0;

/// Lets a double click use this control twice, as suits one that steps through something.
pub(crate) fn allow_repeat(control: &Response) {
    if control.clicked() {
        control.ctx.data_mut(|data| data.insert_temp(repeat_id(), Some(control.id)));
    }
}

fn repeat_id() -> Id {
    Id::unique("repeating control")
}

#[derive(Default)]
pub(crate) struct Pointer {
    fingers: Vec<TouchId>,
    touching: bool,
    pinched: bool,
    /// The mouse has moved since the last key, so it is pointing on purpose.
    awake: bool,
    /// The mouse is still where it last acted.
    resting: bool,
    keyboard: bool,
    /// Where and when the last click was.
    last_click: Option<(Pos2, Duration)>,
    /// The control that it was on, if using that twice is what a double click there means.
    repeatable: Option<Id>,
    /// The control that the present press began on, and where that lay, unless it can be dragged.
    pressed_on: Option<(Id, Rect)>,
    /// The present press is the second half of a double click.
    is_second: bool,
    /// The present press began while the board was closed to moves.
    early: bool,
}

impl Pointer {
    pub(crate) fn follow(&mut self, ctx: &Context) {
        let now = super::now(ctx);
        ctx.input(|input| {
            // Each touch also arrives as a mouse event.
            let fingered = !self.fingers.is_empty()
                || input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
            for event in &input.events {
                match *event {
                    Event::Touch { id, phase, .. } => self.touch(id, phase),
                    Event::PointerMoved(_) if !fingered => {
                        (self.touching, self.pinched, self.awake) = (false, false, true);
                        self.resting = false;
                    }
                    Event::PointerButton { pos, pressed: true, .. } => self.press(pos, now),
                    Event::Key { pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                        (self.keyboard, self.awake) = (true, false);
                        (self.pinched, self.is_second, self.early) = (false, false, false);
                    }
                    // A finger that lifts in another window is never heard of again.
                    Event::WindowFocused(false) => self.fingers.clear(),
                    _ => {}
                }
            }
        });
        self.repeatable =
            ctx.data_mut(|data| data.remove_temp(repeat_id())).flatten().or(self.repeatable);
        let repeats = self
            .repeatable
            .is_some_and(|id| ctx.interaction_snapshot(|it| it.hovered.contains(&id)));
        let (pressed, released) =
            ctx.input(|it| (it.pointer.any_pressed(), it.pointer.any_released()));
        let clicked = ctx.interaction_snapshot(|it| it.clicked).filter(|_| released);
        let has_slid_off = self.follow_slide(ctx);
        let is_stray = self.is_second && !repeats && (pressed || released)
            || self.pinched && released
            || has_slid_off && clicked.is_some();
        if is_stray || ctx.input(|input| input.events.iter().any(|it| cancels(it, &input.pointer)))
        {
            ctx.stop_dragging();
            ctx.input_mut(|input| input.pointer = PointerState::default());
        } else if let Some(id) = clicked {
            self.note_click(ctx);
            // A board or a field has its own meaning for a second click.
            self.repeatable = ctx.read_response(id).filter(|it| it.sense.senses_drag()).map(|_| id);
        }
    }

    /// A press stays a click for as long as it stays on its control. Returns whether it has left.
    fn follow_slide(&mut self, ctx: &Context) -> bool {
        let (pressed, is_down, point) = ctx.input(|it| {
            (it.pointer.any_pressed(), it.pointer.any_down(), it.pointer.interact_pos())
        });
        if pressed {
            let hovered = ctx.interaction_snapshot(|it| it.hovered.clone());
            let mut controls = hovered.into_iter().filter_map(|id| ctx.read_response(id));
            let control = controls.find(|it| it.sense.senses_click() && !it.sense.senses_drag());
            self.pressed_on = control.map(|it| (it.id, it.rect));
        }
        // egui lets a page scroll only from the second touch on, so the first swipe moves no control.
        let rise =
            ctx.input(|it| it.pointer.press_origin()).zip(point).map(|(from, to)| (to - from).y);
        let is_swipe = self.touching && rise.is_some_and(|it| it.abs() > 2.0 * SCROLL_START);
        let is_on = self.pressed_on.map(|(id, then)| {
            ctx.read_response(id).zip(point).is_some_and(|(now, point)| {
                !is_swipe
                    && now.rect.min.distance(then.min) <= SCROLL_START
                    && now.rect.expand(DRAG_START).contains(point)
            })
        });
        // egui reads this in the next frame, in which a press may both begin and slide.
        let slide = match is_on {
            _ if !is_down => SCROLL_START,
            Some(true) => f32::INFINITY,
            _ => DRAG_START,
        };
        ctx.options_mut(|options| options.input_options.max_click_dist = slide);
        self.pressed_on.take_if(|_| !is_down);
        is_on == Some(false)
    }

    fn note_click(&mut self, ctx: &Context) {
        let place = ctx.input(|input| input.pointer.interact_pos()).filter(|_| !self.keyboard);
        self.last_click = place.map(|place| (place, super::now(ctx)));
    }

    fn touch(&mut self, id: TouchId, phase: TouchPhase) {
        (self.touching, self.awake) = (true, false);
        match phase {
            TouchPhase::Start => {
                self.fingers.retain(|&finger| finger != id);
                self.pinched = !self.fingers.is_empty();
                self.fingers.push(id);
            }
            TouchPhase::Move => {}
            TouchPhase::End | TouchPhase::Cancel => self.fingers.retain(|&finger| finger != id),
        }
    }

    fn press(&mut self, at: Pos2, now: Duration) {
        let wander = if self.touching { FINGER_WANDER } else { MOUSE_WANDER };
        (self.keyboard, self.early) = (false, false);
        self.is_second = self
            .last_click
            .is_some_and(|(place, time)| now < time + DOUBLE_CLICK && place.distance(at) < wander);
    }

    /// Notes that a move was made, so that the rest of a double click does not make another.
    pub(crate) fn acted(&mut self, ctx: &Context) {
        self.note_click(ctx);
        (self.resting, self.repeatable) = (true, None);
    }

    /// Notes that a press now under way is no move, even if the turn comes before it is let go.
    pub(crate) fn bar_moves(&mut self) {
        self.early = true;
    }

    pub(crate) fn may_move(&self) -> bool {
        !self.pinched && !self.early
    }

    pub(crate) fn is_finger(&self) -> bool {
        self.touching
    }

    pub(crate) fn is_hovering(&self) -> bool {
        self.awake
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.resting
    }

    pub(crate) fn keyboard_was_last(&self) -> bool {
        self.keyboard
    }
}

/// A second button takes a press back. A touch that the system takes over is never let go, so what
/// it held would hold the next.
fn cancels(event: &Event, pointer: &PointerState) -> bool {
    match event {
        Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => {
            pointer.primary_down()
        }
        Event::Touch { phase, .. } => *phase == TouchPhase::Cancel,
        _ => false,
    }
}
