//! Telling a finger from a mouse. A pinch, and the second half of a double click, are stopped here,
//! so no screen sees them as clicks.

use std::time::Duration;

use eframe::egui::{Context, Event, Id, PointerState, Pos2, TouchId, TouchPhase};

const DOUBLE_CLICK: Duration = Duration::from_millis(500);
const MOUSE_WANDER: f32 = 6.0;
const FINGER_WANDER: f32 = 20.0;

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
    /// Where and when a click last changed the screen.
    last_click: Option<(Pos2, Duration)>,
    /// The control that it was on, if using that twice is what a double click there means.
    repeatable: Option<Id>,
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
        let repeats = self
            .repeatable
            .is_some_and(|id| ctx.interaction_snapshot(|it| it.hovered.contains(&id)));
        let (pressed, released) =
            ctx.input(|it| (it.pointer.any_pressed(), it.pointer.any_released()));
        let is_stray =
            self.is_second && !repeats && (pressed || released) || self.pinched && released;
        // A touch that the system takes over is never let go, so what it held would hold the next.
        let cancels =
            |event: &Event| matches!(event, Event::Touch { phase: TouchPhase::Cancel, .. });
        if is_stray || ctx.input(|input| input.events.iter().any(cancels)) {
            ctx.stop_dragging();
            ctx.input_mut(|input| input.pointer = PointerState::default());
        }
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

    /// Notes that the screen has changed, so that the rest of a double click does not act on it.
    pub(crate) fn acted(&mut self, ctx: &Context) {
        let place = ctx.input(|input| input.pointer.interact_pos()).filter(|_| !self.keyboard);
        self.last_click = place.map(|place| (place, super::now(ctx)));
        (self.resting, self.repeatable) = (true, None);
    }

    /// After [`Self::acted`], lets the rest of a double click use the same control again.
    pub(crate) fn allow_repeat(&mut self, ctx: &Context) {
        self.repeatable = ctx.interaction_snapshot(|it| it.clicked);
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
