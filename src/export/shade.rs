//! The colours of a table's cells, on the Map and in pictures.

use crate::engine::{Layer, Quantity};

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
    /// Of the plain game's losing cells, beside a variant's.
    pub(crate) const COMPARED: Self = Self(4);
    /// For counts of 1, 2 and more below the most that a losing cell has.
    const DEEPER: [Self; 3] = [Self(5), Self(6), Self(7)];
    const FIRST_OF_SCALE: u8 = 8;
    /// Counts of this many above a losing cell's, or more, share the scale's end.
    pub(crate) const MOST_SURPLUS: u16 = 6;
    const STEPS: u32 = (u8::MAX - Self::FIRST_OF_SCALE) as u32;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    /// For a count of losing options, less the most that can be forbidden.
    pub(crate) fn of_surplus(surplus: i32) -> Self {
        match surplus {
            1.. => Self::on_scale(surplus as u16 - 1, Self::MOST_SURPLUS - 1),
            0 => Self::LOSING,
            _ => Self::DEEPER[(surplus.unsigned_abs() as usize - 1).min(2)],
        }
    }

    pub(crate) fn on_scale(value: u16, largest: u16) -> Self {
        let step = u32::from(value.min(largest)) * Self::STEPS / u32::from(largest.max(1));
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
            Self::COMPARED => channels(0xe66fd2),
            Self(index @ ..Self::FIRST_OF_SCALE) => {
                channels([0xd99a2b, 0xb06f1c, 0x804a14][usize::from(index - Self::DEEPER[0].0)])
            }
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
    pub(crate) layer: Layer,
    pub(crate) quantity: Quantity,
    /// The quantity's largest value in the table.
    pub(crate) largest: u16,
}

impl Colouring {
    /// `value` is the layer's own.
    pub(crate) fn shade(self, value: u16) -> Shade {
        match self.quantity {
            _ if self.layer.is_lost(value) => Shade::LOSING,
            Quantity::Outcome => Shade::WINNING,
            _ => Shade::on_scale(self.layer.read(self.quantity, value), self.largest),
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
