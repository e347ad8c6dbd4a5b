//! What the Map's colours mean.

use eframe::egui::{Align2, Id, Mesh, Rect, Shape, Stroke, Ui, Vec2, lerp, pos2, vec2};

use super::style::Style;
use super::tables::MapTables;
use crate::engine::Quantity;
use crate::export::Shade;
use crate::text::{self, say};
use crate::ui::theme::{self, FELT_MARK, GAP, GOLD, Type};
use crate::ui::widgets::coin::Face;
use crate::ui::widgets::{self, StripLayout, Text};

const SWATCH: f32 = 12.0;

#[derive(Clone, Copy)]
enum Key {
    Coin,
    Cell(Shade),
    Dashes,
}

/// Two lines: the scale, and under it the marks.
pub(super) fn show(ui: &Ui, mut place: Rect, tables: &MapTables, style: Style) {
    let largest = tables.colouring(style.quantity).largest;
    let mut keys = vec![(Key::Coin, say!(key_losing).to_owned())];
    keys.extend(style.picked.map(|value| (Key::Cell(Shade::PICKED), say!(key_picked, value))));
    keys.extend(style.compared.map(|shift| {
        (
            Key::Cell(Shade::COMPARED),
            if shift == [0, 0] { say!(key_wythoffs) } else { say!(key_translate) }.to_owned(),
        )
    }));
    keys.extend(style.lines.then(|| (Key::Dashes, "φ, 1/φ".to_owned())));
    widgets::describe(ui, Id::unique("legend"), place, || {
        let scale = match style.quantity {
            _ if style.automaton => say!(legend_automaton).to_owned(),
            Quantity::Outcome => say!(legend_outcome).to_owned(),
            _ => say!(legend_values, largest),
        };
        let picked = style.picked.map(|value| say!(legend_picked, value));
        let compared = style.compared.map(|_| say!(legend_compared).to_owned());
        text::sentences([Some(scale), picked, compared])
    });
    let top = place.cut_top(place.height() / 2.0, 0.0);
    if style.automaton {
        let steps =
            (-3..=i32::from(Shade::MOST_SURPLUS)).map(Shade::of_surplus).collect::<Vec<_>>();
        let ends = ["K − 4".to_owned(), format!("K + {}", Shade::MOST_SURPLUS - 1)];
        let bar = cut_scale(ui, top, &ends);
        for (shade, step) in steps.iter().zip(bar.columns(steps.len(), 0.0)) {
            ui.painter().rect_filled(step, 0.0, theme::shade(*shade));
        }
    } else if style.quantity == Quantity::Outcome {
        paint_keys(ui, top, &[(Key::Cell(Shade::WINNING), say!(key_winning).to_owned())]);
    } else {
        paint_scale(ui, top, largest);
    }
    paint_keys(ui, place, &keys);
}

/// For the plot that has only the losing pairs.
pub(super) fn show_far_out(ui: &Ui, mut place: Rect) {
    widgets::describe(ui, Id::unique("legend"), place, || say!(legend_outcome).to_owned());
    let top = place.cut_top(place.height() / 2.0, 0.0);
    paint_keys(ui, top, &[(Key::Cell(Shade::LOSING), say!(key_losing).to_owned())]);
    label(say!(key_slopes)).paint(ui, place, Align2::LEFT_CENTER);
}

fn label(words: &str) -> Text<'_> {
    Text::new(words, Type::Tick, FELT_MARK)
}

/// Labels the ends of a scale, and returns the place for its bar.
fn cut_scale(ui: &Ui, mut line: Rect, [least, most]: &[String; 2]) -> Rect {
    line.max.x = line.right().min(line.left() + 280.0);
    let (least, most) = (label(least), label(most));
    least.paint(ui, line.cut_left(least.width(ui), 5.0), Align2::LEFT_CENTER);
    most.paint(ui, line.cut_right(most.width(ui), 5.0), Align2::RIGHT_CENTER);
    Rect::from_center_size(line.center(), vec2(line.width(), 10.0))
}

fn paint_scale(ui: &Ui, line: Rect, largest: u16) {
    const STEPS: u16 = 16;
    let bar = cut_scale(ui, line, &[1, largest].map(|it| it.to_string()));
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let x = lerp(bar.x_range(), f32::from(step) / f32::from(STEPS));
        let (colour, here) =
            (theme::shade(Shade::on_scale(step, STEPS)), mesh.vertices.len() as u32);
        mesh.colored_vertex(pos2(x, bar.top()), colour);
        mesh.colored_vertex(pos2(x, bar.bottom()), colour);
        if step > 0 {
            mesh.add_triangle(here - 2, here - 1, here);
            mesh.add_triangle(here - 1, here, here + 1);
        }
    }
    ui.painter().add(mesh);
}

fn paint_keys(ui: &Ui, mut line: Rect, keys: &[(Key, String)]) {
    let swatches = keys.len() as f32 * (SWATCH + 4.0 + GAP) - GAP;
    let words: f32 = keys.iter().map(|(_, words)| label(words).width(ui)).sum();
    let scale = ((line.width() - swatches) / words).min(1.0);
    for (key, words) in keys {
        let swatch =
            Rect::from_center_size(line.cut_left(SWATCH, 4.0).center(), Vec2::splat(SWATCH));
        match *key {
            Key::Coin => {
                Face {
                    centre: swatch.center(),
                    radii: swatch.size() / 2.0,
                    metal: &GOLD,
                    opacity: 1.0,
                }
                .paint(ui.painter());
            }
            Key::Cell(shade) => widgets::paint_box(ui, swatch, 2.0, theme::shade(shade), FELT_MARK),
            Key::Dashes => {
                let (ends, stroke) = (
                    [swatch.left_bottom(), swatch.right_top()],
                    Stroke::new(1.5, theme::shade(Shade::LINE)),
                );
                ui.painter().extend(Shape::dashed_line(&ends, stroke, 7.0, 3.0));
            }
        }
        let text = label(words).scaled(scale);
        text.paint(ui, line.cut_left(text.width(ui), GAP), Align2::LEFT_CENTER);
    }
}
