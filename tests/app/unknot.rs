//! A loop that is no knot pulls loose into a ring.

use eframe::egui::{Key, Pos2, Rect, Shape};
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver, PHONE};

/// The last crossing decides whether it is a knot.
const ALL_BUT_ONE: &str = "knot:unknotter/2,2+3/F1,F2,R3,F4,F5,F6&first=player1";
const UNTIE: &str = "Put the rising strand over at crossing 7, leaving no open crossing";
const TIE: &str = "Put the falling strand over at crossing 7, leaving no open crossing";

/// How much nearer the rope comes to its middle than it reaches from there. A ring has none.
fn unevenness(app: &Driver) -> f32 {
    let header_ends =
        app.harness.query_by_label("Mute").map_or(56.0, |it| it.rect().bottom() + 4.0);
    let rope = app.harness.output().shapes.iter().filter_map(|it| match &it.shape {
        Shape::Path(path) if !path.closed && path.points.len() > 20 => Some(&path.points),
        _ => None,
    });
    // The logo's letter and the opponent's head have long paths too.
    let rope: Vec<Pos2> = rope.flatten().copied().filter(|it| it.y > header_ends).collect();
    assert!(!rope.is_empty());
    let middle = Rect::from_points(&rope).center();
    let reaches = || rope.iter().map(|it| it.distance(middle));
    reaches().fold(0.0, f32::max) - reaches().fold(f32::MAX, f32::min)
}

fn is_a_ring(app: &Driver) -> bool {
    unevenness(app) < 1.0 && app.paints("pulled loose") && app.has("pulled loose into a ring")
}

fn is_at_rest(app: &Driver) -> bool {
    app.repaint_delay().as_secs() > 60
}

#[test]
fn an_unknot_is_seen_to_pull_loose_and_then_rests() {
    for size in [PHONE, DESKTOP] {
        let mut app = Driver::with_code(size, ALL_BUT_ONE);
        app.activate(UNTIE);
        assert!(app.paints("1: comes undone"));
        let seen = [0.0, 1.15, 0.25].map(|seconds| {
            app.wait(seconds);
            unevenness(&app)
        });
        assert!(seen[0] > seen[1] && seen[1] > seen[2] && seen[2] > 1.0, "{seen:?}");
        app.wait(1.0);
        assert!(is_a_ring(&app) && is_at_rest(&app));

        app.type_text("v");
        app.key(Key::End);
        assert!(unevenness(&app) > 50.0, "the review has the diagram");
    }
}

#[test]
fn without_motion_or_on_reopening_the_ring_is_there_at_once() {
    let mut app = Driver::with_code(DESKTOP, ALL_BUT_ONE);
    app.activate(UNTIE);
    let code = app.code();
    assert!(is_a_ring(&app.restart()));
    assert!(is_a_ring(&Driver::with_code(DESKTOP, &code)));

    let mut app = Driver::new(DESKTOP);
    app.change_setting("Reduce motion");
    app.paste(ALL_BUT_ONE);
    app.activate(UNTIE);
    assert!(is_a_ring(&app) && is_at_rest(&app));
}

#[test]
fn undo_brings_the_diagram_back_and_a_knot_holds() {
    let mut app = Driver::with_code(DESKTOP, ALL_BUT_ONE);
    app.activate(UNTIE);
    app.wait(2.0);
    app.activate("Undo");
    app.wait(0.6);
    app.activate(TIE);
    app.wait(2.0);
    assert!(unevenness(&app) > 50.0 && app.paints("3: knotted") && is_at_rest(&app));
    assert!(!app.has("pulled loose"));
}
