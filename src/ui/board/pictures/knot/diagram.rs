//! A shadow as a plat of four strands. A crossing is 1 wide, and the rows are 0 to 3, downward.

use std::f32::consts::PI;

use eframe::egui::{Pos2, lerp, pos2};

use crate::engine::boards::knot::{Shadow, Strand};

const SAMPLES: usize = 20;
/// How far a cap reaches out, between neighbouring rows and between the outer two.
const CAPS: [f32; 2] = [0.6, 1.3];
/// Between two summands.
const JOINT: f32 = 2.4;

pub(super) struct Diagram {
    pub(super) width: f32,
    /// The middle of each.
    pub(super) crossings: Vec<Pos2>,
    /// Every piece of strand that is in no crossing.
    links: Vec<Vec<Pos2>>,
}

/// It leaves and arrives level. Only so much of it is given.
fn bend(from: Pos2, to: Pos2, [first, last]: [f32; 2]) -> Vec<Pos2> {
    let point = |sample| {
        let part = lerp(first..=last, sample as f32 / SAMPLES as f32);
        pos2(lerp(from.x..=to.x, part), lerp(from.y..=to.y, (1.0 - (PI * part).cos()) / 2.0))
    };
    (0..=SAMPLES).map(point).collect()
}

fn cap(x: f32, [top, bottom]: [f32; 2], reach: f32) -> Vec<Pos2> {
    let point = |sample| {
        let (sin, cos) = (PI * sample as f32 / SAMPLES as f32).sin_cos();
        pos2(x + reach * sin, lerp(top..=bottom, (1.0 - cos) / 2.0))
    };
    (0..=SAMPLES).map(point).collect()
}

/// So much of one strand of the crossing that has this middle.
pub(super) fn through(middle: Pos2, strand: Strand, parts: [f32; 2]) -> Vec<Pos2> {
    let drop = if strand == Strand::Falling { 0.5 } else { -0.5 };
    bend(pos2(middle.x - 0.5, middle.y - drop), pos2(middle.x + 0.5, middle.y + drop), parts)
}

impl Diagram {
    pub(super) fn new(shadow: Shadow) -> Self {
        let (mut crossings, mut links, mut x) =
            (Vec::new(), vec![cap(CAPS[0], [0.0, 1.0], -CAPS[0])], CAPS[0]);
        let summands = shadow.summands();
        let mut width = 0.0;
        for (index, regions) in summands.iter().enumerate() {
            links.push(cap(x, [2.0, 3.0], -CAPS[0]));
            for (region, (upper, level)) in
                regions.iter().zip([(1.0, [0.0, 3.0]), (0.0, [2.0, 3.0])].into_iter().cycle())
            {
                let end = x + region.len() as f32;
                crossings
                    .extend((0..region.len()).map(|it| pos2(x + it as f32 + 0.5, upper + 0.5)));
                links.extend(level.map(|row| vec![pos2(x, row), pos2(end, row)]));
                x = end;
            }
            // The arc that holds the top row is the one that a sum opens.
            let is_odd = regions.len() % 2 == 1;
            let (inner, partner, reach) =
                if is_odd { ([2.0, 3.0], 1.0, CAPS[0]) } else { ([1.0, 2.0], 3.0, CAPS[1]) };
            links.push(cap(x, inner, CAPS[0]));
            if index + 1 == summands.len() {
                links.push(cap(x, [0.0, partner], reach));
                width = x + reach;
            } else {
                let joins = [(0.0, 0.0), (partner, 1.0)];
                links.extend(
                    joins.map(|(from, to)| bend(pos2(x, from), pos2(x + JOINT, to), [0.0, 1.0])),
                );
                x += JOINT;
            }
        }
        Self { width, crossings, links }
    }

    /// Each place between two crossings that touch, where all four strands lie level.
    pub(super) fn joins(&self) -> impl Iterator<Item = f32> {
        self.crossings.windows(2).filter(|two| two[1].x - two[0].x < 1.5).map(|two| two[0].x + 0.5)
    }

    /// The rope, cut wherever it passes under itself. `gap` is each cut's half, as a part of a
    /// crossing's width.
    pub(super) fn arcs(&self, shadow: Shadow, gap: f32) -> Vec<Vec<Pos2>> {
        let mut pieces = self.links.clone();
        for (&middle, crossing) in self.crossings.iter().zip(0..) {
            for strand in Strand::BOTH {
                let parts: &[_] = match shadow.over(crossing).is_some_and(|over| over != strand) {
                    true => &[[0.0, 0.5 - gap], [0.5 + gap, 1.0]],
                    false => &[[0.0, 1.0]],
                };
                pieces.extend(parts.iter().map(|&parts| through(middle, strand, parts)));
            }
        }
        let mut arcs = Vec::new();
        while let Some(mut arc) = pieces.pop() {
            for _ in 0..2 {
                while let Some(next) = take_sequel(&mut pieces, arc[arc.len() - 1]) {
                    arc.extend(next.into_iter().skip(1));
                }
                arc.reverse();
            }
            arcs.push(arc);
        }
        arcs
    }
}

/// The piece that goes on from this end, turned to begin there.
fn take_sequel(pieces: &mut Vec<Vec<Pos2>>, end: Pos2) -> Option<Vec<Pos2>> {
    let meets = |point: &Pos2| point.distance(end) < 1e-3;
    let place = pieces
        .iter()
        .position(|it| it.first().is_some_and(meets) || it.last().is_some_and(meets))?;
    let mut piece = pieces.swap_remove(place);
    if !meets(&piece[0]) {
        piece.reverse();
    }
    Some(piece)
}
