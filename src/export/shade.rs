//! The colours of a table's cells, on the Map and in pictures.

use crate::engine::Quantity;

/// One of 256 colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade(u8);

/// From small values to large. It only ever gets lighter, and keeps to the blues, so that it can
/// be read, and told from gold, without telling red from green.
const SCALE: [u32; 5] = [0x101633, 0x27336e, 0x2a5c9c, 0x3487b5, 0x62b0c9];

impl Shade {
    pub(crate) const LOSING: Self = Self(0);
    pub(crate) const WINNING: Self = Self(1);
    pub(crate) const PICKED: Self = Self(2);
    /// Of the lines of slope φ and 1/φ.
    pub(crate) const LINE: Self = Self(3);
    const FIRST_OF_SCALE: u8 = 4;
    const STEPS: u32 = (u8::MAX - Self::FIRST_OF_SCALE) as u32;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    /// `value` must not be above `largest`.
    pub(crate) fn on_scale(value: u16, largest: u16) -> Self {
        let step = u32::from(value) * Self::STEPS / u32::from(largest.max(1));
        Self(Self::FIRST_OF_SCALE + step as u8)
    }

    /// Its place in [`Shade::all`].
    pub(crate) fn index(self) -> u8 {
        self.0
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        let channels = |colour: u32| [16, 8, 0].map(|shift| (colour >> shift) as u8);
        match self {
            Self::LOSING => channels(0xf0c04a),
            Self::WINNING => channels(0x1f4536),
            Self::PICKED => channels(0xffffff),
            Self::LINE => channels(0xff8f7a),
            Self(index) => {
                let along = u32::from(index - Self::FIRST_OF_SCALE) * (SCALE.len() as u32 - 1);
                let (stop, beyond) = ((along / Self::STEPS) as usize, along % Self::STEPS);
                let [from, to] =
                    [stop, stop + usize::from(beyond > 0)].map(|it| channels(SCALE[it]));
                let mix = |a, b| u32::from(a) * (Self::STEPS - beyond) + u32::from(b) * beyond;
                [0, 1, 2].map(|channel| (mix(from[channel], to[channel]) / Self::STEPS) as u8)
            }
        }
    }
}

/// How the values of one table are shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colouring {
    pub(crate) quantity: Quantity,
    /// The largest value in the table.
    pub(crate) largest: u16,
}

impl Colouring {
    pub(crate) fn shade(self, value: u16) -> Shade {
        match self.quantity {
            Quantity::Remoteness if value.is_multiple_of(2) => Shade::LOSING,
            _ if value == 0 => Shade::LOSING,
            Quantity::Outcome => Shade::WINNING,
            _ => Shade::on_scale(value, self.largest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_only_gets_lighter_and_stays_darker_than_a_losing_cell() {
        let light = |shade: Shade| {
            let [r, g, b] = shade.rgb().map(u32::from);
            2 * r + 7 * g + b
        };
        let scale = (0..=60).map(|value| Shade::on_scale(value, 60));
        let lights: Vec<_> = scale.chain([Shade::LOSING, Shade::PICKED]).map(light).collect();
        assert!(lights.is_sorted_by(|a, b| a < b), "{lights:?}");
    }
}
