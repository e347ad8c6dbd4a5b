//! The gallery and a variant's page show how one moves, and keep the answer until it is asked for.

use std::collections::BTreeSet;

use eframe::egui::{Key, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::driver::{DESKTOP, Driver, PHONE};
use crate::{boards, variants};

fn names_and_titles() -> impl Iterator<Item = (&'static str, &'static str)> {
    variants::ALL.into_iter().chain(boards::ALL.map(|(name, title, _)| (name, title)))
}

#[test]
fn no_two_cards_have_the_same_picture_and_none_has_its_code_name() {
    let mut app = Driver::new(vec2(DESKTOP.x, 3000.0));
    app.open_gallery();
    let mut pictures = BTreeSet::new();
    for (name, title) in variants::ALL {
        let label = format!(": {title}. ");
        let card = app.harness.get_all_by_label_contains(&label).last().unwrap().rect();
        // Each dot, ring and cross, by its colour and its place among the others.
        let marks = app.harness.output().shapes.iter().filter_map(|it| match &it.shape {
            Shape::Circle(it) => Some((it.center, it.fill)),
            Shape::LineSegment { points, stroke } => Some((points[0], stroke.color)),
            Shape::Rect(it) if it.rect.width() < 30.0 => Some((it.rect.center(), it.fill)),
            _ => None,
        });
        let mut marks: Vec<_> = marks.filter(|(place, _)| card.contains(*place)).collect();
        marks.sort_by_key(|(place, _)| ((place.x * 8.0) as i32, (place.y * 8.0) as i32));
        let colours: Vec<_> = marks.iter().map(|(_, colour)| colour.to_array()).collect();
        assert!(colours.len() > 10 && pictures.insert(colours), "{title}");

        // A few names are words of their titles.
        let name = name.split(':').next().unwrap();
        assert!(title.contains(name) || !app.has(name) && !app.paints(name), "{name}");
    }
}

#[test]
fn every_page_keeps_its_answer_until_it_is_asked_for() {
    let mut app = Driver::new(DESKTOP);
    for (name, title) in names_and_titles() {
        let shown = |app: &Driver| {
            ["What is known", "Source", "Its name in codes"].map(|it| app.has(it) || app.paints(it))
        };
        let has_pairs = |app: &Driver| app.has("Losing positions") || app.has("Open on the Map");
        app.open_variant(title);
        assert!(app.has("How one moves") && shown(&app) == [false; 3] && !has_pairs(&app));
        app.activate("Show the pattern");
        assert_eq!(shown(&app), [true; 3], "{title}");
        assert!(app.has(name.split(':').next().unwrap()), "{title}");
        assert_eq!(has_pairs(&app), variants::ALL.contains(&(name, title)));
        app.activate("Hide the pattern");
        assert!(shown(&app) == [false; 3] && !has_pairs(&app), "{title}");
        app.activate("Show the pattern");
    }
}

#[test]
fn the_picture_of_the_moves_follows_the_parameters() {
    let mut app = Driver::new(DESKTOP);
    app.open_variant("In multiples");
    assert!(app.has("there are 16 moves. No move leads to 8 and 4, 6 and 2, 4 and 0."));
    app.click("Multiple (B): one more");
    assert!(app.has("there are 15 moves. No move leads to 8 and 4, 7 and 3, 5 and 1, 4 and 0."));

    app.open_variant("Clock takes");
    assert!(app.has("From 9 and 5 there are 21 moves. New moves lead to 0 and 3, 1 and 4."));
    app.click("Modulus (M)");
    app.type_text("17");
    assert!(app.has("From 18 and 10 there are 39 moves. New moves lead to 0 and 9."));

    app.open_variant("Twyst-off");
    assert!(app.has("For example: Take 2 from pile 2 and 2 from pile 3"));
}

#[test]
fn havens_and_traps_are_painted_in_every_way_with_no_losing_pair_in_sight() {
    let mut app = Driver::new(PHONE);
    app.open_variant("Havens and traps");
    let [square, play] = ["Square 0 and 0: plain", "Play the machine"].map(|it| app.centre(it));
    assert!(square.y < play.y, "a rule that grows must not move the squares");
    app.activate("Square 1 and 2: a trap");
    app.click("Square 3 and 3: a haven");
    app.wait(0.6);
    app.tap("Square 6 and 0: plain");
    assert!(app.has("a haven (4·1, 6·0)") && app.has("a trap (3·3)"));

    let mut tabs = 0..30;
    while !app.node("Square 6 and 0: a haven").accesskit_node().is_focused() {
        tabs.next().unwrap();
        app.key(Key::Tab);
    }
    [Key::ArrowUp, Key::ArrowRight, Key::ArrowUp, Key::Enter]
        .into_iter()
        .for_each(|it| app.key(it));
    app.key(Key::Tab);
    assert!(app.node("Change this rule").accesskit_node().is_focused());
    assert!(!app.has("Losing positions"));

    let mut app = app.restart();
    app.open_variant("Havens and traps");
    app.activate("Play the machine");
    assert!(app.code().starts_with("altered:w3-3,l4-1,l6-0,l7-2/"), "{}", app.clipboard);
}
