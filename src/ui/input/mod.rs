//! Raw events, made into what the player meant by them.

mod keys;
mod pointer;

use std::time::Duration;

use eframe::egui::Context;

pub(super) use keys::{Keyboard, Press};
pub(super) use pointer::Pointer;

/// The clock that the game and the animations run by.
pub(super) fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.input(|input| input.time)).unwrap_or_default()
}
