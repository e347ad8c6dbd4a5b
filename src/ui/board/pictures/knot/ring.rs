//! A loop of rope on its way to a plain round ring.

use std::f32::consts::TAU;

use eframe::egui::emath::{Rot2, easing};
use eframe::egui::{Pos2, Vec2};

/// Between the points that the rope is moved by.
const STEP: f32 = 3.0;

pub(super) struct Ring {
    pub(super) centre: Pos2,
    pub(super) radius: f32,
}

impl Ring {
    /// The lengths of a closed rope that are seen when it is `part` of the way here. `is_under`
    /// hides a point of the rope as it lay, which it is given with the rope's heading there.
    pub(super) fn pull(
        &self,
        rope: &[Pos2],
        part: f32,
        is_under: impl Fn(Pos2, Vec2) -> bool,
    ) -> Vec<Vec<Pos2>> {
        let points = evenly_spaced(rope);
        let (count, part) = (points.len(), easing::sin_in_out(part));
        // Of all the ways to lay it round the ring, the one that moves it least.
        let [forward, backward] = [TAU, -TAU].map(|turn| {
            let step = turn / count as f32;
            let unwound = (points.iter().enumerate())
                .map(|(index, &it)| Rot2::from_angle(-step * index as f32) * (it - self.centre));
            (step, unwound.fold(Vec2::ZERO, |sum, it| sum + it))
        });
        let (step, lean) =
            if forward.1.length() > backward.1.length() { forward } else { backward };

        // A rope under tension loses its small bends first.
        let reach = (part * count as f32 / 16.0) as usize;
        let slack = |index: usize| {
            let near = (index + count - reach..=index + count + reach).map(|it| points[it % count]);
            near.fold(Pos2::ZERO, |sum, it| sum + it.to_vec2()) / (2 * reach + 1) as f32
        };
        let mut arcs = vec![Vec::new()];
        // It goes one step past its start, so that no seam shows.
        for index in (0..count).chain(0..count.min(2)) {
            if is_under(points[index], points[(index + 1) % count] - points[index]) {
                arcs.push(Vec::new());
            } else if let Some(arc) = arcs.last_mut() {
                let outward = Vec2::angled(lean.angle() + step * index as f32);
                arc.push(slack(index).lerp(self.centre + self.radius * outward, part));
            }
        }
        arcs.retain(|it| it.len() > 1);
        arcs
    }
}

fn evenly_spaced(rope: &[Pos2]) -> Vec<Pos2> {
    let (mut points, mut along) = (Vec::new(), 0.0);
    for two in rope.windows(2) {
        let length = two[0].distance(two[1]);
        while along < length {
            points.push(two[0].lerp(two[1], along / length));
            along += STEP;
        }
        along -= length;
    }
    points
}
