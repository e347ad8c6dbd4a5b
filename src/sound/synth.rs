//! Making the samples. Coins and notes are both a few sine waves that are struck and die away.

use std::f32::consts::TAU;

use super::{Ending, Sound};

/// So many are over before the machine's usual pause is.
const MOST_CLINKS: u32 = 12;
/// These four are in seconds.
const BETWEEN_CLINKS: f32 = 0.05;
const BEFORE_PHRASE: f32 = 0.2;
const COIN_DECAY: f32 = 0.02;
const NOTE_DECAY: f32 = 0.11;

/// How a thing rings.
struct Timbre {
    /// For each, its frequency as a multiple of the pitch, and its strength.
    partials: &'static [(f32, f32)],
    /// The seconds in which it swells. With none, it would click.
    attack: f32,
}

/// The lowest modes of a free metal disc, which are not harmonics of each other.
const COIN: Timbre =
    Timbre { partials: &[(1.0, 0.4), (1.73, 0.3), (2.33, 0.2), (3.91, 0.1)], attack: 0.0006 };
const CHIME: Timbre = Timbre { partials: &[(1.0, 0.75), (2.0, 0.18), (4.0, 0.07)], attack: 0.004 };

struct Strike {
    timbre: &'static Timbre,
    start: f32,
    hertz: f32,
    level: f32,
    /// The seconds in which the lowest partial falls by a factor of e.
    decay: f32,
}

impl Sound {
    /// One channel, at `rate` samples a second. At a `gain` of 1 it stays within ±0.5, so that a
    /// move and its reply can overlap.
    pub(super) fn samples(self, rate: u32, gain: f32) -> Vec<f32> {
        let mut strikes = clinks(self.coins.min(MOST_CLINKS), self.soft);
        let last_clink = strikes.last().map_or(0.0, |it| it.start);
        strikes
            .extend(self.ending.into_iter().flat_map(|it| phrase(it, last_clink + BEFORE_PHRASE)));
        let mut samples = Vec::new();
        for strike in strikes {
            strike.add_to(&mut samples, rate as f32, gain);
        }
        samples
    }
}

fn clinks(count: u32, soft: bool) -> Vec<Strike> {
    let (hertz, level) = if soft { (1750.0, 0.2) } else { (2500.0, 0.45) };
    let clink = |index| {
        // Steps of the golden ratio never repeat, so no two coins ring or land quite alike.
        let stray = (0.5 + index as f32 * 0.618_034).fract() - 0.5;
        Strike {
            timbre: &COIN,
            start: (index as f32 + 0.2 * stray) * BETWEEN_CLINKS,
            hertz: hertz * (1.0 + 0.14 * stray),
            level,
            // No coin lands on the last one to damp it.
            decay: if index + 1 == count { 2.5 * COIN_DECAY } else { COIN_DECAY },
        }
    };
    (0..count).map(clink).collect()
}

fn phrase(ending: Ending, start: f32) -> impl Iterator<Item = Strike> {
    // The notes are in hertz, and the beat in seconds.
    let (notes, beat, level): (&[f32], _, _) = match ending {
        // C, E and G, rising.
        Ending::Win => (&[523.3, 659.3, 784.0], 0.12, 0.3),
        // The same, and on to the C and the E above.
        Ending::Par => (&[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.1, 0.28),
        // G, E flat and C, falling.
        Ending::Loss => (&[392.0, 311.1, 261.6], 0.19, 0.26),
    };
    notes.iter().enumerate().map(move |(index, &hertz)| Strike {
        timbre: &CHIME,
        start: start + index as f32 * beat,
        hertz,
        level,
        decay: if index + 1 == notes.len() { 1.6 * NOTE_DECAY } else { NOTE_DECAY },
    })
}

impl Strike {
    fn add_to(&self, samples: &mut Vec<f32>, rate: f32, gain: f32) {
        let first = (self.start * rate) as usize;
        let attack = self.timbre.attack * rate;
        // A partial above half the rate would be heard as a false, lower one.
        let partials = self.timbre.partials.iter().filter(|it| it.0 * self.hertz < rate / 2.0);
        for &(multiple, strength) in partials {
            // Higher partials die sooner.
            let decay = self.decay * rate / multiple.sqrt();
            let length = (6.0 * decay) as usize;
            samples.resize(samples.len().max(first + length), 0.0);
            // A point that turns and shrinks costs far less than a sine for each sample.
            let (sin, cos) = (TAU * multiple * self.hertz / rate).sin_cos();
            let shrink = (-1.0 / decay).exp();
            let (mut x, mut y) = (gain * self.level * strength, 0.0);
            for (age, sample) in samples[first..first + length].iter_mut().enumerate() {
                let from_an_end = age.min(length - 1 - age) as f32;
                *sample += y * (from_an_end / attack).min(1.0);
                (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
            }
        }
    }
}

#[cfg(test)]
mod tests;
