//! The cells' colours as textures, made when they come into view, so that a frame costs the same
//! on a board of any size.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::camera::Lens;
use super::survey::{Style, Survey};
use crate::engine::Piles;
use crate::export::Shade;
use crate::ui::theme;

/// A tile's side, in texels.
const SIDE: u32 = 128;
/// In points. Above a pixel, so that no texel falls between two.
const LEAST_TEXEL: f32 = 1.25;
/// Past so many, those out of view are let go.
const MOST_KEPT: usize = 256;

/// Its first cell, and the cells along one side of a texel.
type Key = (Piles, u32);

#[derive(Default)]
pub(super) struct Tiles {
    textures: HashMap<Key, TextureHandle>,
    /// The survey's side and progress, and the style, that they were made for.
    made_for: Option<(u32, u32, Style)>,
    /// The losing cells, then the picked ones. A texel of many cells shows the first that it has.
    marks: [Marks; 2],
}

/// The cells of one Grundy value: for each left pile, the right one.
#[derive(Default)]
struct Marks {
    of: Option<(u32, u16)>,
    rights: Vec<Option<u32>>,
}

impl Marks {
    fn update(&mut self, survey: &Survey, value: Option<u16>) {
        let of = value.map(|value| (survey.side, value));
        if self.of != of || self.rights.len() > survey.known() as usize {
            *self = Self { of, rights: Vec::new() };
        }
        if let Some(value) = value {
            let unsearched = self.rights.len() as u32..survey.known();
            self.rights.extend(unsearched.map(|left| survey.find(value, left)));
        }
    }
}

impl Tiles {
    pub(super) fn paint(&mut self, painter: &Painter, lens: Lens, survey: &Survey, style: Style) {
        let wanted = Some((survey.side, survey.known(), style));
        if std::mem::replace(&mut self.made_for, wanted) != wanted {
            self.textures.clear();
            self.marks[0].update(survey, Some(0));
            self.marks[1].update(survey, style.picked);
        }
        let least_texel = LEAST_TEXEL / painter.pixels_per_point().min(1.0);
        let stride =
            ((least_texel / lens.pitch).ceil() as u32).clamp(1, survey.side).next_power_of_two();
        let cells = SIDE * stride;
        let [lefts, rights] = lens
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
                let image = draw(key, survey, style, &self.marks);
                painter.ctx().load_texture("map", image, TextureOptions::NEAREST)
            });
            // An image's rows run down, and a tile's up.
            let flipped = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));
            painter.image(texture.id(), lens.square(key.0, cells), flipped, Color32::WHITE);
        }
    }
}

fn draw((first, stride): Key, survey: &Survey, style: Style, marks: &[Marks; 2]) -> ColorImage {
    let mut image = ColorImage::filled([SIDE as usize; 2], Color32::TRANSPARENT);
    let texels = |start: u32, end: u32| (start..end).step_by(stride as usize).zip(0..SIDE as usize);
    for (left, x) in texels(first.left, survey.known()) {
        for (right, y) in texels(first.right, survey.side) {
            image[(x, y)] = theme::shade(survey.shade(style, Piles::new(left, right)));
        }
    }
    let losing = if style.picked == Some(0) { Shade::PICKED } else { Shade::LOSING };
    for (marks, shade) in marks.iter().zip([losing, Shade::PICKED]).rev() {
        let rights = marks.rights.iter().skip(first.left as usize);
        for (right, across) in rights.zip(0..SIDE * stride) {
            let up = right.and_then(|right| right.checked_sub(first.right));
            if let Some(y) = up.map(|up| up / stride).filter(|&y| y < SIDE) {
                image[((across / stride) as usize, y as usize)] = theme::shade(shade);
            }
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use super::super::survey::Filling;
    use super::*;
    use crate::engine::{Pair, Quantity};

    #[test]
    fn however_many_cells_share_a_texel_a_losing_one_colours_it() {
        let mut filling = Filling::new(1024).unwrap();
        while !filling.advance() {}
        let mut marks: [Marks; 2] = Default::default();
        marks[0].update(&filling.survey, Some(0));
        let style = Style { quantity: Quantity::Grundy, picked: None, lines: false };
        for (first, stride) in [(Piles::new(0, 0), 8), (Piles::new(256, 512), 2)] {
            let image = draw((first, stride), &filling.survey, style, &marks);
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
