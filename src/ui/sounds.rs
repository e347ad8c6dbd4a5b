//! The sounds that a frame asks for. The app plays them at its end, so no screen needs a speaker.

use eframe::egui::{Context, Id};

use crate::sound::Sound;

pub(super) fn ask(ctx: &Context, sound: Sound) {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Vec<Sound>>(id()).push(sound));
}

pub(super) fn take(ctx: &Context) -> Vec<Sound> {
    ctx.data_mut(|data| data.remove_temp(id())).unwrap_or_default()
}

fn id() -> Id {
    Id::unique("sounds")
}
