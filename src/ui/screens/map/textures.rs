//! The cells' colours as textures, made when they come into view, so that a frame costs the same
//! on a board of any size.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::camera::Projection;
use super::style::Style;
use super::tables::MapTables;
use crate::engine::Piles;
use crate::export::Shade;
use crate::ui::theme;

/// A tile's side, in texels.
const SIDE: u32 = 128;
/// In points. Above a pixel, so that no texel falls between two.
const LEAST_TEXEL: f32 = 1.25;
/// Past so many, those out of view are let go.
const MOST_KEPT: usize = 256;

/// Of losing cells, beside one left pile.
const CROWD: usize = 8;

/// Its first cell, and the cells along one side of a texel.
type Key = (Piles, u32);

#[derive(Default)]
pub(super) struct Textures {
    textures: HashMap<Key, TextureHandle>,
    /// The tables' serial and progress, and the style, that they were made for.
    made_for: Option<(u32, u32, Style)>,
    picked: Picked,
}

/// The cells of one Grundy value: for each left pile, the right ones.
#[derive(Default)]
struct Picked {
    of: Option<(u32, u16)>,
    rights: Vec<Vec<u32>>,
}

impl Picked {
    fn update(&mut self, tables: &MapTables, value: Option<u16>) {
        let of = value.map(|value| (tables.serial, value));
        if self.of != of {
            *self = Self { of, rights: Vec::new() };
        }
        if let Some(value) = value {
            let unsearched = self.rights.len() as u32..tables.known();
            self.rights.extend(unsearched.map(|left| tables.find(value, left)));
        }
    }
}

impl Textures {
    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        projection: Projection,
        tables: &MapTables,
        style: Style,
    ) {
        let wanted = Some((tables.serial, tables.known(), style));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            self.textures.clear();
            self.picked.update(tables, style.picked);
        }
        // The automaton has no lone cell to lose, and a grain that coarse texels would falsify.
        let least_texel = if style.automaton { LEAST_TEXEL / 2.0 } else { LEAST_TEXEL };
        let least_texel = least_texel / painter.pixels_per_point().min(1.0);
        let stride = ((least_texel / projection.pitch).ceil() as u32)
            .clamp(1, tables.side())
            .next_power_of_two();
        let cells = SIDE * stride;
        let [lefts, rights] = projection
            .in_view()
            .map(|piles| (piles.start / cells * cells..piles.end).step_by(cells as usize));
        let in_view: Vec<Key> = lefts
            .flat_map(|left| rights.clone().map(move |right| (Piles::new(left, right), stride)))
            .collect();
        if self.textures.len() > MOST_KEPT {
            self.textures.retain(|key, _| in_view.contains(key));
        }
        for key in in_view {
            let texture = self.textures.entry(key).or_insert_with(|| {
                let image = draw(key, tables, style, &self.picked.rights);
                painter.ctx().load_texture("map", image, TextureOptions::NEAREST)
            });
            // An image's rows run down, and a tile's up.
            let flipped = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));
            painter.image(texture.id(), projection.square(key.0, cells), flipped, Color32::WHITE);
        }
    }
}

fn draw((first, stride): Key, tables: &MapTables, style: Style, picked: &[Vec<u32>]) -> ColorImage {
    let mut image = ColorImage::filled([SIDE as usize; 2], Color32::TRANSPARENT);
    let texels = |start: u32, end: u32| (start..end).step_by(stride as usize).zip(0..SIDE as usize);
    for (left, x) in texels(first.left, tables.known()) {
        for (right, y) in texels(first.right, tables.side()) {
            let colour =
                |by| theme::shade(tables.shade(style, Piles::new(left, right).shifted(by)));
            let blend = |one: Color32, other| one.lerp_to_gamma(other, 0.5);
            image[(x, y)] = if style.automaton && stride > 1 && left + 1 < tables.known() {
                blend(blend(colour([0, 0]), colour([0, 1])), blend(colour([1, 0]), colour([1, 1])))
            } else {
                colour([0, 0])
            };
        }
    }
    // Where a texel holds many cells, these few must not vanish, and the losing ones least of all.
    let mut mark = |left: u32, right: u32, shade| {
        let up = right.checked_sub(first.right).map(|up| up / stride).filter(|&y| y < SIDE);
        if let Some(y) = up {
            image[(((left - first.left) / stride) as usize, y as usize)] = theme::shade(shade);
        }
    };
    let lefts = first.left..tables.known().min(first.left + SIDE * stride);
    for left in lefts.clone() {
        let compared = style.compared.and_then(|shift| tables.compared(shift, left));
        compared.into_iter().for_each(|right| mark(left, right, Shade::COMPARED));
        picked
            .get(left as usize)
            .into_iter()
            .flatten()
            .for_each(|&right| mark(left, right, Shade::PICKED));
    }
    let losing = if style.picked == Some(0) { Shade::PICKED } else { Shade::LOSING };
    for left in lefts.clone().filter(|_| !style.automaton) {
        tables.lost[left as usize].iter().for_each(|&right| mark(left, right, losing));
    }
    // Where losing cells fill whole regions, it is the compared ones that would vanish.
    for left in lefts.filter(|&left| tables.lost[left as usize].len() > CROWD) {
        let compared = style.compared.and_then(|shift| tables.compared(shift, left));
        compared.into_iter().for_each(|right| mark(left, right, Shade::COMPARED));
    }
    image
}

#[cfg(test)]
mod tests {
    use super::super::tables::{Plan, TablesUnderWay};
    use super::*;
    use crate::engine::{Pair, PileRuleSet};

    #[test]
    fn however_many_cells_share_a_texel_a_losing_one_colours_it() {
        let mut filling =
            TablesUnderWay::new(Plan::new(&PileRuleSet::plain(), 1024, Style::FIRST), 1);
        while !filling.advance() {}
        for (first, stride) in [(Piles::new(0, 0), 8), (Piles::new(256, 512), 2)] {
            let image = draw((first, stride), &filling.tables, Style::FIRST, &[]);
            let mut expected = vec![false; image.pixels().len()];
            for cell in Pair::all_up_to(1023).flat_map(Pair::both_ways) {
                let [x, y] =
                    [cell.left.wrapping_sub(first.left), cell.right.wrapping_sub(first.right)];
                if x.max(y) < SIDE * stride {
                    expected[(y / stride * SIDE + x / stride) as usize] = true;
                }
            }
            let gold = image.pixels().iter().map(|&it| it == theme::shade(Shade::LOSING));
            assert!(expected.contains(&true) && gold.eq(expected), "{stride}");
        }
    }
}
