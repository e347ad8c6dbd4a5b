//! The rope as it is painted, read back as a knot, against the engine's verdict.

use std::sync::Arc;

use eframe::egui::{Context, RawInput, Shape, Vec2, epaint::ColorMode};

use super::*;

/// The middle line of each length of gold rope that one frame paints.
fn painted_arcs(ctx: &Context, shadow: Shadow, felt: Vec2) -> Vec<Vec<Pos2>> {
    let area = Rect::from_min_size(Pos2::ZERO, felt);
    let start = GamePosition::new(&Arc::new(KnotGame::begun_by(Role::Knotter)), shadow);
    let mut output = ctx.run_ui(RawInput::default(), |ui| {
        KnotPicture::new(Canvas { area, text_scale: 1.0, is_played: false }, &start)
            .paint(ui, Pose::still(shadow));
    });
    output.textures_delta.clear();
    let arc = |shape| match shape {
        Shape::Path(path) if path.stroke.color == ColorMode::Solid(GOLD.glint) => Some(path.points),
        _ => None,
    };
    output.shapes.into_iter().filter_map(|it| arc(it.shape)).collect()
}

/// A gap lies between two ends that point at each other, and an arc runs through it. Each gap is
/// a row of Fox's colouring matrix, and any first minor of that is the knot's determinant.
fn determinant(arcs: &[Vec<Pos2>]) -> i64 {
    let tip = |arc, [end, inner]: [Pos2; 2]| (arc, end, (end - inner).normalized());
    let ends = arcs.iter().enumerate().flat_map(|(arc, it)| {
        [tip(arc, [it[0], it[1]]), tip(arc, [it[it.len() - 1], it[it.len() - 2]])]
    });
    let (mut ends, mut matrix): (Vec<_>, Vec<_>) = (ends.collect(), Vec::new());
    while let Some((arc, end, heading)) = ends.pop() {
        let ahead = |it: &usize| (ends[*it].1 - end).normalized().dot(heading) > 0.95;
        let nearest = (0..ends.len())
            .filter(ahead)
            .min_by_key(|&it| (ends[it].1.distance(end) * 100.0) as u32);
        let (other, beyond, _) = ends.swap_remove(nearest.unwrap());
        let is_over =
            |it: &Vec<Pos2>| it.iter().any(|point| point.distance(end.lerp(beyond, 0.5)) < 0.01);
        let mut row = vec![0_i64; arcs.len()];
        row[arcs.iter().position(is_over).unwrap()] += 2;
        row[arc] -= 1;
        row[other] -= 1;
        matrix.push(row);
    }
    // Bareiss's elimination, which stays in the integers.
    let (size, mut pivot) = (arcs.len() - 1, 1);
    for k in 0..size {
        let Some(row) = (k..size).find(|&row| matrix[row][k] != 0) else { return 0 };
        matrix.swap(k, row);
        for (i, j) in (k + 1..size).flat_map(|i| (k + 1..size).map(move |j| (i, j))) {
            matrix[i][j] = (matrix[i][j] * matrix[k][k] - matrix[i][k] * matrix[k][j]) / pivot;
        }
        pivot = matrix[k][k];
    }
    pivot.abs()
}

#[test]
fn the_drawn_knot_has_determinant_1_exactly_when_the_unknotter_has_won() {
    let (rules, ctx) = (KnotGame::begun_by(Role::Knotter), Context::default());
    let mut met = std::collections::BTreeSet::new();
    for text in [
        "1",
        "3",
        "2 2",
        "3 2",
        "3 1 2",
        "2 1 1 2",
        "3 1 3",
        "2 2 + 3",
        "3 + 2 2 + 1",
        "2 1 2 2 + 3 2",
        "2 2 2 2 2 2",
    ] {
        let blank = rules.read_position(text).unwrap();
        for choices in
            (0..1 << blank.crossings()).step_by(if blank.crossings() > 8 { 37 } else { 1 })
        {
            let shadow = blank
                .open()
                .fold(blank, |shadow, it| shadow.with(it, Strand::BOTH[choices >> it & 1]));
            // On the narrow felt, a long one is folded.
            let felt = [vec2(2000.0, 100.0), vec2(330.0, 560.0)][choices % 2];
            let arcs = painted_arcs(&ctx, shadow, felt);
            assert_eq!(
                arcs.len(),
                usize::from(blank.crossings()),
                "one loop, cut at each crossing"
            );
            let determinant = determinant(&arcs);
            assert_eq!(determinant == 1, shadow.winner() == Role::Unknotter, "{text}, {choices:b}");
            assert_eq!(determinant, i64::from(shadow.numerators().iter().product::<i32>().abs()));
            met.insert(determinant);
        }
    }
    assert!([1, 3, 5, 7, 11, 13, 15].iter().all(|it| met.contains(it)), "{met:?}");
}
