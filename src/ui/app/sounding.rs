//! Playing a frame's sounds at the chosen volume, and muting them.

use eframe::egui::Context;

use super::App;
use crate::sound::{Sound, Speaker};
use crate::text::say;
use crate::ui::sounds;

/// It is given each sound, with a gain of up to 1.
pub(super) type Output = Box<dyn FnMut(Sound, f32)>;

impl App {
    /// An app is silent without this, so no test or benchmark makes a noise.
    pub(in crate::ui) fn with_speaker(mut self) -> Self {
        let mut speaker = Speaker::new();
        self.output = Some(Box::new(move |sound, gain| speaker.play(sound, gain)));
        self
    }

    /// Gives `listener` a description of each sound that would be played, and its gain.
    pub fn with_listener(mut self, listener: impl Fn(String, f32) + 'static) -> Self {
        self.output = Some(Box::new(move |sound, gain| listener(format!("{sound:?}"), gain)));
        self
    }

    pub(super) fn play_sounds(&mut self, ctx: &Context) {
        let (asked, settings) = (sounds::take(ctx), self.state.settings);
        let gain = settings.volume.gain();
        if let Some(output) = self.output.as_mut().filter(|_| !settings.muted && gain > 0.0) {
            asked.into_iter().for_each(|sound| output(sound, gain));
        }
    }

    pub(super) fn toggle_mute(&mut self, ctx: &Context) {
        self.state.settings.muted ^= true;
        sounds::ask(ctx, Sound::ONE_COIN);
        if self.is_on_board() {
            let muted = self.state.settings.muted;
            self.play.remark(if muted { say!(sound_off) } else { say!(sound_on) }.to_owned());
        }
    }
}
