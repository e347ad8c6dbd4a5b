//! Where every coin lies. It depends on the start alone, so nothing moves as a game goes on.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::engine::{Pile, Piles};
use crate::ui::widgets::coin::scatter;

/// On a board lower than this, the trimmings make way for the coins.
const LOW: f32 = 320.0;
/// How far above its place a coin hovers before it is taken.
const LIFT: f32 = 14.0;
/// From one column of a tall pile to the next, in radii.
const COLUMN_PITCH: f32 = 2.14;

#[derive(Clone, Copy)]
pub(crate) struct CoinLayout {
    /// The part of the felt that the stacks may use.
    pub(crate) area: Rect,
    pub(super) radii: Vec2,
    pub(super) thickness: f32,
    pub(super) lift: f32,
    /// A tall pile stands as several columns of this many, from the outside in.
    pub(super) per_column: u32,
    pub(super) columns: u32,
    /// From the middle of the board to the middle of a pile.
    spread: f32,
    /// The height of the middle of the lowest coin's underside.
    floor: f32,
    lip: f32,
    count_height: f32,
    labelled: bool,
}

impl CoinLayout {
    pub(crate) fn new(area: Rect, start: Piles, text_scale: f32) -> Self {
        Self::with_plates(area, start, text_scale, true)
    }

    /// For coins that are only looked at, whose plates need no room for a label or a finger.
    pub(crate) fn for_show(area: Rect, start: Piles, text_scale: f32) -> Self {
        Self::with_plates(area, start, text_scale, false)
    }

    fn with_plates(area: Rect, start: Piles, text_scale: f32, labelled: bool) -> Self {
        let tallest = start.larger();
        let per_column = match tallest {
            0..=30 => tallest.max(1),
            31..=60 => 20,
            _ => 25,
        };
        let columns = tallest.div_ceil(per_column).max(1);
        let half = area.width() / 2.0;
        let widest = match columns {
            1 => half * 0.29,
            _ => ((half - 26.0 * text_scale - 12.0) / (columns as f32 * COLUMN_PITCH)).min(44.0),
        };
        let radius = widest.min(area.height() * 0.19).clamp(4.0, 92.0);
        let radii = vec2(radius, radius * 0.24);

        let low = area.height() < LOW;
        let lip = match (labelled, low) {
            (false, _) => radii.y * 0.6,
            (true, true) => 10.0 + 11.0 * text_scale,
            (true, false) => 15.0 + 14.0 * text_scale,
        };
        let count_height = if low { 28.0 } else { 38.0 } * text_scale.sqrt();
        let lift = if low { LIFT * 0.6 } else { LIFT };
        let headroom = if columns > 1 { 16.0 * text_scale + 6.0 } else { 8.0 } + lift;
        let room = area.height() - headroom - 2.0 * radii.y - lip - count_height - 4.0;
        let thickness = (room / per_column as f32)
            .min((radius * 0.32).max(if labelled { 12.0 } else { 16.0 }))
            .max(0.5);
        // Short stacks on a tall board stand a little below its middle.
        let slack = (room - thickness * per_column as f32).max(0.0);
        let floor = area.bottom() - 4.0 - count_height - lip - radii.y - slack * 0.35;

        let mut geometry = Self {
            area,
            radii,
            thickness,
            lift,
            per_column,
            columns,
            spread: 0.0,
            floor,
            lip,
            count_height,
            labelled,
        };
        let plate = geometry.plate(Pile::Left).width() / 2.0;
        let parting = if columns > 1 { half * 0.025 } else { half * 0.06 };
        geometry.spread = plate + parting.min(30.0);
        geometry
    }

    pub(super) fn is_low(&self) -> bool {
        self.area.height() < LOW
    }

    /// −1 for the left pile and 1 for the right.
    pub(crate) fn outward(pile: Pile) -> f32 {
        match pile {
            Pile::Left => -1.0,
            Pile::Right => 1.0,
        }
    }

    fn middle(&self, pile: Pile) -> f32 {
        self.area.center().x + Self::outward(pile) * self.spread
    }

    /// The middle of a column's underside.
    pub(super) fn foot(&self, pile: Pile, column: u32) -> Pos2 {
        let from_middle = (self.columns - 1) as f32 / 2.0 - column as f32;
        let shift = Self::outward(pile) * from_middle * self.radii.x * COLUMN_PITCH;
        pos2(self.middle(pile) + shift, self.floor)
    }

    /// The middle of the face of a coin, counted from 1 at the bottom.
    pub(super) fn face(&self, pile: Pile, coin: u32) -> Pos2 {
        let (column, level) = ((coin - 1) / self.per_column, (coin - 1) % self.per_column + 1);
        let wobble = (scatter(coin * 2 + pile as u32) - 0.5) * self.radii.x * 0.075;
        self.foot(pile, column) + vec2(wobble, -(level as f32) * self.thickness)
    }

    /// The front of a coin's rim.
    pub(super) fn rim(&self, pile: Pile, coin: u32) -> Rect {
        let corner = self.face(pile, coin) + vec2(-self.radii.x, self.radii.y);
        Rect::from_min_size(corner, vec2(2.0 * self.radii.x, self.thickness))
    }

    pub(crate) fn plate(&self, pile: Pile) -> Rect {
        let half_width = match self.columns {
            1 => (self.radii.x * 1.38).max(if self.labelled { 44.0 } else { 0.0 }),
            columns => self.radii.x * COLUMN_PITCH * columns as f32 / 2.0 + 4.0,
        };
        let middle = self.middle(pile);
        let (back, front) =
            (self.floor - self.radii.y * 1.25, self.floor + self.radii.y + self.lip);
        Rect::from_x_y_ranges(middle - half_width..=middle + half_width, back..=front)
    }

    /// The front of the plate, which no coin hides.
    pub(super) fn plate_lip(&self, pile: Pile) -> Rect {
        self.plate(pile).with_min_y(self.floor + self.radii.y)
    }

    pub(super) fn count(&self, pile: Pile) -> Rect {
        let plate = self.plate(pile);
        plate.with_min_y(plate.bottom()).with_max_y(plate.bottom() + self.count_height)
    }

    /// The plate's lip and the count under it, together large enough for a finger.
    pub(super) fn take_all(&self, pile: Pile) -> Rect {
        self.plate_lip(pile).union(self.count(pile))
    }

    /// The side of the pile that faces away from the other, at the height of a coin.
    pub(crate) fn beside(&self, pile: Pile, coin: u32) -> Pos2 {
        let x = self.foot(pile, 0).x + Self::outward(pile) * self.radii.x;
        pos2(x, self.face(pile, coin.max(1)).y)
    }

    fn covers(&self, pile: Pile, coin: u32, point: Pos2) -> bool {
        let offset = point - self.face(pile, coin);
        let across = offset.x / self.radii.x;
        let bulge = self.radii.y * (1.0 - across * across).max(0.0).sqrt();
        across.abs() <= 1.0 && (-bulge..self.thickness + bulge).contains(&offset.y)
    }

    /// The coin that is drawn at this point, by its true outline. Coin 0 is the plate.
    pub(super) fn coin_at(&self, point: Pos2, piles: Piles) -> Option<(Pile, u32)> {
        Pile::BOTH.into_iter().filter(|&pile| piles.get(pile) > 0).find_map(|pile| {
            let coin = (1..=piles.get(pile)).rev().find(|&coin| self.covers(pile, coin, point));
            let in_front =
                point.y >= self.floor && self.plate(pile).union(self.count(pile)).contains(point);
            Some((pile, coin.or(in_front.then_some(0))?))
        })
    }

    /// The pile that a finger means: it may land a little wide, or a little high.
    pub(super) fn pile_near(&self, point: Pos2, piles: Piles) -> Option<Pile> {
        const SLOP: f32 = 14.0;
        Pile::BOTH.into_iter().filter(|&pile| piles.get(pile) > 0).find(|&pile| {
            let top = self.face(pile, piles.get(pile).min(self.per_column)).y - self.radii.y - SLOP;
            self.take_all(pile).with_min_y(top).contains(point)
        })
    }

    /// The coins taken by a finger that is sliding along a pile, wherever it has strayed to.
    pub(super) fn coins_along(&self, pile: Pile, point: Pos2, piles: Piles) -> u32 {
        let held = piles.get(pile).max(1);
        let distance = |column: &u32| (self.foot(pile, *column).x - point.x).abs();
        let column =
            (0..held.div_ceil(self.per_column)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let level = ((self.floor + self.radii.y - point.y) / self.thickness).ceil().max(0.0) as u32;
        let kept = match level {
            0 => 0,
            _ => column.unwrap_or(0) * self.per_column + level.min(self.per_column),
        };
        held.saturating_sub(kept).max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn every_coin_is_on_the_board_and_is_hit_where_it_is_drawn(
            size in (300.0..1240.0f32, 240.0..900.0f32),
            start in (1..=99u32, 1..=99u32),
            across in -0.85..0.85f32,
        ) {
            let area = Rect::from_min_size(pos2(10.0, 70.0), size.into());
            let piles = Piles::new(start.0, start.1);
            let geometry = CoinLayout::new(area, piles, 1.0);
            prop_assert!(geometry.thickness >= 4.0, "too thin to tell apart: {}", geometry.thickness);
            for pile in Pile::BOTH {
                prop_assert!(area.contains_rect(geometry.take_all(pile)));
                let plate = geometry.plate_lip(pile).center();
                prop_assert_eq!(geometry.coin_at(plate, piles), Some((pile, 0)));
                for coin in 1..=piles.get(pile) {
                    let face = geometry.face(pile, coin);
                    prop_assert!(area.contains(face - vec2(0.0, geometry.radii.y + geometry.lift)));
                    // The rim curves up towards its ends, and the pointer must follow it.
                    let on_curve = vec2(across, (1.0 - across * across).sqrt()) * geometry.radii;
                    let point = face + on_curve + vec2(0.0, geometry.thickness * 0.5);
                    prop_assert_eq!(geometry.coin_at(point, piles), Some((pile, coin)));
                }
            }
        }
    }
}
