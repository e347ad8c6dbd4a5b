//! Drawing a coin: a milled rim with a sheen, and a face engraved with φ.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, pos2, vec2};

use crate::ui::theme::Metal;

const SEGMENTS: usize = 40;

/// Clockwise from three o'clock, so the first half is the side that faces the player.
static CIRCLE: LazyLock<[Vec2; SEGMENTS]> =
    LazyLock::new(|| std::array::from_fn(|n| Vec2::angled(TAU * n as f32 / SEGMENTS as f32)));

/// The two edges of the letter's stroke, on a face of radius 1. The icon has the same curve.
static PHI: LazyLock<Vec<[Vec2; 2]>> = LazyLock::new(|| {
    const HALF_WIDTH: f32 = 0.062;
    const STEPS: usize = 8;
    let curves = [
        [pos2(-0.24, -0.42), pos2(-0.5, -0.25), pos2(-0.5, 0.22), pos2(0.0, 0.22)],
        [pos2(0.0, 0.22), pos2(0.5, 0.22), pos2(0.46, -0.44), pos2(0.19, -0.44)],
        [pos2(0.19, -0.44), pos2(0.04, -0.44), pos2(0.0, -0.34), pos2(0.0, -0.2)],
    ];
    let spine: Vec<Vec2> = curves
        .into_iter()
        .map(|points| {
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, Stroke::NONE)
        })
        .flat_map(|curve| (0..STEPS).map(move |n| curve.sample(n as f32 / STEPS as f32).to_vec2()))
        .chain([vec2(0.0, -0.2), vec2(0.0, 0.58)])
        .collect();
    (0..spine.len())
        .map(|n| {
            let along = spine[(n + 1).min(spine.len() - 1)] - spine[n.saturating_sub(1)];
            let across = along.normalized().rot90() * HALF_WIDTH;
            [spine[n] + across, spine[n] - across]
        })
        .collect()
});

pub(crate) fn ellipse(centre: Pos2, radii: Vec2) -> Vec<Pos2> {
    CIRCLE.iter().map(|&unit| centre + unit * radii).collect()
}

/// The half of an ellipse that faces the player, from right to left.
pub(crate) fn front_edge(centre: Pos2, radii: Vec2) -> impl Iterator<Item = Pos2> {
    CIRCLE[..=SEGMENTS / 2].iter().map(move |&unit| centre + unit * radii)
}

/// The top of a coin. Unequal radii tilt it away.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub(crate) centre: Pos2,
    pub(crate) radii: Vec2,
    pub(crate) metal: &'static Metal,
    pub(crate) opacity: f32,
}

impl Face {
    fn faded(self, colour: Color32) -> Color32 {
        colour.gamma_multiply(self.opacity)
    }

    pub(crate) fn paint(self, painter: &Painter) {
        let lit = |unit: Vec2| {
            let shade = 0.5 + 0.38 * unit.x + 0.12 * unit.y;
            self.faded(self.metal.glint.lerp_to_gamma(self.metal.body, shade))
        };
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.centre, lit(Vec2::ZERO));
        for (&unit, n) in CIRCLE.iter().zip(1..) {
            mesh.colored_vertex(self.centre + unit * self.radii, lit(unit));
            mesh.add_triangle(0, n, n % SEGMENTS as u32 + 1);
        }
        painter.add(mesh);
        // A mesh has hard edges. The outline smooths them.
        self.paint_ring(painter, 1.0);
    }

    /// For a face of which only a sliver shows, under the next coin.
    pub(crate) fn paint_covered(self, painter: &Painter) {
        let outline = CIRCLE.iter().step_by(2).map(|&unit| self.centre + unit * self.radii);
        let colour = self.faded(self.metal.glint.lerp_to_gamma(self.metal.body, 0.5));
        painter.add(Shape::convex_polygon(outline.collect(), colour, Stroke::NONE));
    }

    /// A ring at this fraction of the radius.
    pub(crate) fn paint_ring(self, painter: &Painter, fraction: f32) {
        let stroke = Stroke::new(1.0, self.faded(self.metal.engraving));
        painter.add(Shape::closed_line(ellipse(self.centre, self.radii * fraction), stroke));
    }

    pub(crate) fn paint_engraved(self, painter: &Painter) {
        self.paint(painter);
        self.paint_ring(painter, 0.82);
        let colour = self.faded(self.metal.engraving);
        let place = |unit: Vec2| self.centre + unit * self.radii;
        let mut letter = Mesh::default();
        for pair in PHI.iter() {
            add_rung(&mut letter, pair.map(place), [colour; 2]);
        }
        painter.add(letter);
        for side in 0..2 {
            painter
                .line(PHI.iter().map(|pair| place(pair[side])).collect(), Stroke::new(0.8, colour));
        }
    }

    /// The rim under this face. `turn`, from 0 to 1, sets where the milling falls.
    pub(crate) fn paint_rim(self, painter: &Painter, thickness: f32, turn: f32) {
        let down = vec2(0.0, thickness);
        let grooves = (self.radii.x / 4.5) as usize;
        let mut rim = Mesh::default();
        rim.reserve_vertices(SEGMENTS + 2 + 4 * grooves);
        rim.reserve_triangles(SEGMENTS + 2 * grooves);
        for point in front_edge(self.centre, self.radii) {
            let sheen = self.sheen((point.x - self.centre.x) / self.radii.x);
            let colours = [sheen, sheen.lerp_to_gamma(self.metal.dark, 0.2)];
            add_rung(&mut rim, [point, point + down], colours.map(|colour| self.faded(colour)));
        }
        let groove_colour = self.faded(self.metal.dark.gamma_multiply(0.26));
        for groove in 0..grooves {
            // Towards the ends of the rim, grooves would be too thin to see.
            let unit = Vec2::angled(PI * (0.12 + 0.76 * (groove as f32 + turn) / grooves as f32));
            let top = self.centre + unit * self.radii + down * 0.04;
            add_groove(&mut rim, top, down * 0.92, 1.4 * unit.y, groove_colour);
        }
        painter.add(rim);

        let side = vec2(self.radii.x, 0.0);
        let mut outline = vec![self.centre + side];
        outline.extend(front_edge(self.centre + down, self.radii).chain([self.centre - side]));
        painter.line(outline, Stroke::new(1.0, self.faded(self.metal.dark)));
    }

    /// The rim's colour from its left edge, −1, to its right, 1. The light is on the left.
    fn sheen(self, across: f32) -> Color32 {
        let Metal { dark, engraving, body, glint } = *self.metal;
        let stops = [
            (-1.0, engraving),
            (-0.7, body),
            (-0.3, glint),
            (0.25, body),
            (0.8, engraving),
            (1.0, dark),
        ];
        let blend = stops.windows(2).find(|pair| across <= pair[1].0).map(|pair| {
            let ((from, first), (to, second)) = (pair[0], pair[1]);
            first.lerp_to_gamma(second, ((across - from) / (to - from)).max(0.0))
        });
        blend.unwrap_or(dark)
    }
}

/// Lengthens a mesh that is one strip by a pair of points.
fn add_rung(strip: &mut Mesh, points: [Pos2; 2], colours: [Color32; 2]) {
    let next = strip.vertices.len() as u32;
    strip.colored_vertex(points[0], colours[0]);
    strip.colored_vertex(points[1], colours[1]);
    if next > 0 {
        strip.add_triangle(next - 2, next - 1, next);
        strip.add_triangle(next - 1, next, next + 1);
    }
}

/// An upright line that fades out to each side, so that it is smooth between pixels.
fn add_groove(mesh: &mut Mesh, top: Pos2, length: Vec2, half_width: f32, colour: Color32) {
    let first = mesh.vertices.len() as u32;
    mesh.colored_vertex(top, colour);
    mesh.colored_vertex(top + length, colour);
    for (side, corner) in [-half_width, half_width].into_iter().zip(first + 2..) {
        mesh.colored_vertex(top + length / 2.0 + vec2(side, 0.0), Color32::TRANSPARENT);
        mesh.add_triangle(first, first + 1, corner);
    }
}

/// A number from 0 to 1 that looks random, and is the same in every frame.
pub(crate) fn scatter(seed: u32) -> f32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    (mixed >> 16) as f32 / 65_535.0
}

/// Coins that are too thin to tell apart are drawn a few at a time, or their edges would be all.
pub(crate) fn coins_to_a_rim(thickness: f32) -> usize {
    (2.4 / thickness).ceil().max(1.0) as usize
}
