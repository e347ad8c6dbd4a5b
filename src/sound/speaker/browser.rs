//! Web Audio. The other half is `assets/web/app/sound.js`.

use wasm_bindgen::prelude::*;

use crate::sound::Sound;

const RATE: u32 = 48_000;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    fn play(samples: &[f32], rate: u32);
}

pub(crate) struct Speaker;

impl Speaker {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn play(&mut self, sound: Sound, gain: f32) {
        play(&sound.samples(RATE, gain), RATE);
    }
}
