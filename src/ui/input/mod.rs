//! Raw events, made into what the player meant by them.

mod keys;
mod pointer;

use std::time::Duration;

use eframe::egui::{Context, FocusDirection, Key, Response};

pub(super) use keys::{Keyboard, Press};
pub(super) use pointer::{Pointer, allow_repeat};

/// Whether Enter and Space would press a button.
pub(super) fn is_on_a_control(ctx: &Context) -> bool {
    let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
    focused.is_some_and(|control| control.sense.senses_click())
}

/// With nothing in focus, an arrow key starts at this control.
pub(super) fn focus_on_first_arrow(control: &Response, keys: &[Press]) {
    let is_arrow = |press: &Press| {
        matches!(
            press,
            Press::Key(_, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
        )
    };
    if keys.iter().any(is_arrow) && control.ctx.memory(|memory| memory.focused().is_none()) {
        drop_focus(&control.ctx);
        control.request_focus();
    }
}

/// For a screen that has taken this frame's keys for itself: no button is left to answer Enter.
pub(super) fn drop_focus(ctx: &Context) {
    ctx.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(FocusDirection::None);
    });
}

/// The clock that the game and the animations run by.
pub(super) fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.input(|input| input.time)).unwrap_or_default()
}
