//! The Map: looking a position up, moving about, and long work.

use std::ops::RangeInclusive;

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Pos2, Rect, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::Queryable;

use crate::driver::{DESKTOP, Driver, PHONE, button};

fn on_the_map(size: Vec2) -> Driver {
    let mut app = Driver::new(size);
    app.activate("Map");
    app
}

impl Driver {
    pub fn map(&self) -> Rect {
        self.harness.get_by_label_contains("The map: ").rect()
    }

    /// The left piles in view, and the right ones.
    fn in_view(&self) -> [RangeInclusive<u32>; 2] {
        let numbers: Vec<u32> = self.stat("The map").split(' ').flat_map(str::parse).collect();
        [numbers[0]..=numbers[1], numbers[2]..=numbers[3]]
    }

    fn span(&self) -> usize {
        self.in_view()[0].clone().count()
    }

    /// A cell's middle, found from the numbers on the axes.
    pub fn cell(&self, left: u32, right: u32) -> Pos2 {
        let tick = |pile: u32, is_on_axis: &dyn Fn(Pos2) -> bool| {
            let named = self.painted_texts().filter(|(it, _)| it.galley.text() == pile.to_string());
            named.map(|(it, _)| it.visual_bounding_rect().center()).find(|&it| is_on_axis(it))
        };
        let x = tick(left, &|it| it.y > self.map().bottom()).unwrap().x;
        Pos2::new(x, tick(right, &|it| it.x < self.map().left()).unwrap().y)
    }

    fn painted_at(&self, place: Pos2) -> &str {
        let is_there = |it: &&eframe::epaint::TextShape| it.visual_bounding_rect().contains(place);
        self.painted_texts().map(|(it, _)| it).find(is_there).unwrap().galley.text()
    }
}

#[test]
fn a_cell_tells_its_values_and_wins_and_starts_a_game() {
    let mut app = on_the_map(DESKTOP);
    app.click_at(app.cell(11, 15));
    app.assert_says("At 11 and 15 the player to move wins. Remoteness 9, Grundy value ");
    assert!(app.has("Win: take 2 from the left pile, leaving 9 and 15"));
    app.click("Win: take 5 from both piles, leaving 6 and 10");
    app.assert_says("At 6 and 10 the player to move loses. Remoteness 8, Grundy value 0.");
    assert!(!app.has("Win: "));
    app.wait(0.6);
    app.click("Play from here");
    assert_eq!(app.piles(), (6, 10));
}

#[test]
fn the_cells_are_numbered_with_what_colours_them() {
    let mut app = on_the_map(DESKTOP);
    let (map, remoteness) = (app.map(), "Remoteness is the number of moves left");
    assert!(!app.painted_texts().any(|(it, _)| map.contains(it.visual_bounding_rect().center())));
    app.click("Colour by: Remoteness");
    assert_eq!((app.painted_at(app.cell(9, 14)), app.has(remoteness)), ("11", true));
    app.click("Colour by: Grundy");
    // From CGSuite's tests.
    let row = [4, 5, 6, 7].map(|right| app.painted_at(app.cell(10, right)).to_owned());
    assert_eq!(row, ["13", "12", "0", "15"]);
    assert!(app.stat("Legend").starts_with("losing cells are gold; values run from 1"));
    app.click("Colour by: Outcome");
    assert_eq!(app.stat("Legend"), "losing cells are gold; winning cells are green.");
}

#[test]
fn the_field_explains_any_position() {
    let mut app = on_the_map(PHONE);
    app.type_text("165580140 267914295\n");
    app.assert_says("the player to move loses. Remoteness 204668310");
    assert!(app.has("The gap is 102334155") && app.has("The partner of 165580140 is 267914295"));
    assert!(app.has("and the larger adds a zero: a losing pair") && !app.has("Play from here"));

    app.paste(&format!("1 {}", "9".repeat(3000)));
    app.wait(0.3);
    app.assert_says("the player to move wins. Remoteness 3, Grundy value 1000000000…0000000000");
    assert!(
        app.has("take 9999999999…9999999997 (3000 digits) from the right pile, leaving 1 and 2")
    );
    assert!(app.has("By Fibonacci digits"));
}

#[test]
fn the_field_works_out_a_grundy_value_over_several_frames() {
    let mut app = on_the_map(DESKTOP);
    let mut look_up = |position: &str, expected: &str| {
        app.frame([Event::Paste(position.to_owned())]);
        let was_slow = app.has("Working out its Grundy value");
        while app.has("Working out its Grundy value") {
            app.settle();
        }
        app.assert_says(expected);
        was_slow
    };
    // Row 45 has period 1536 from 15,844 on, so this is the table's cell 16,000 moved along.
    let mut table = hoard::RuleSet::default().table(hoard::Quantity::Grundy, 16_001).unwrap();
    let (value, further) = (table.nth(45).unwrap()[16_000], 1_536_000_000_000_u64);
    let expected = format!("Grundy value {}.", u64::from(value) + further);
    assert!(look_up(&format!("{} 45", 16_000 + further), &expected));
    look_up("100 5000", "Its Grundy value is out of reach.");
    let mut table =
        "gdwn:1,2".parse::<hoard::RuleSet>().unwrap().table(hoard::Quantity::Grundy, 71);
    let value = table.as_mut().unwrap().nth(70).unwrap()[60];
    look_up("gdwn:1,2/70,60", &format!("Grundy value {value}."));
}

#[test]
fn the_field_names_what_is_wrong() {
    let mut app = on_the_map(DESKTOP);
    for (text, cause) in [
        ("9 -14", "is negative"),
        ("9", "this has 1"),
        (&format!("1 {}", "9".repeat(100_001)), "the limit is 100000"),
        ("九 十四", "is not a number"),
    ] {
        app.paste(text);
        app.assert_says(cause);
    }
    app.paste("11,15/L2,R1");
    app.assert_says("At 9 and 14");
}

#[test]
fn two_long_piles_are_pasted_one_after_the_other() {
    for start_typing in ["", "7"] {
        let mut app = on_the_map(DESKTOP);
        app.paste("9 14");
        app.type_text(start_typing);
        app.key(Key::Backspace);
        app.paste(&"4".repeat(1000));
        app.assert_says("Paste or type the right pile.");
        assert!(!app.has("player to move wins"));
        app.paste(&"4".repeat(1000));
        app.assert_says("Here the player to move wins. Remoteness 1");
    }
    let mut app = on_the_map(DESKTOP);
    app.type_text("0,");
    app.paste(&"4".repeat(1000));
    app.assert_says("Here the player to move wins. Remoteness 1");
}

#[test]
fn a_fault_takes_the_last_verdict_away() {
    let mut app = on_the_map(DESKTOP);
    app.paste("９　１４");
    app.assert_says("At 9 and 14 the player to move wins");
    assert!(app.paints("9 14"));
    app.paste("9 -14");
    assert!(!app.has("player to move wins"));
}

#[test]
fn a_code_keeps_its_forbidding_on_the_map() {
    let mut app = on_the_map(DESKTOP);
    app.paste("blocking:2/1,3");
    app.wait(1.0);
    app.assert_says("At 1 and 3 the player to move loses");
    app.paste("blocking:2/1,3/XL1");
    app.assert_says("The forbidding is done. At 1 and 3 the player to move wins");
}

#[test]
fn keys_select_pan_zoom_and_play() {
    let mut app = Driver::new(DESKTOP);
    app.type_text("m");
    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::ArrowRight] {
        app.key(key);
    }
    app.assert_says("At 1 and 2 the player to move loses");
    let span = app.span();
    app.type_text("-");
    app.wait(1.0);
    assert!(app.span().abs_diff(2 * span) <= 1);
    app.key_with(Modifiers::SHIFT, Key::ArrowRight);
    app.wait(1.0);
    assert!(matches!(app.in_view().map(|it| *it.start()), [1..=20, 0]));
    app.key(Key::Home);
    app.wait(1.0);
    assert_eq!(app.in_view(), [0..=63, 0..=63]);
    app.key(Key::Enter);
    assert_eq!(app.piles(), (1, 2));
}

#[test]
fn the_mouse_drags_and_the_wheel_zooms_about_the_pointer() {
    let mut app = on_the_map(DESKTOP);
    let (from, to) = (app.cell(12, 12), app.cell(2, 7));
    app.frame([Event::PointerMoved(from)]);
    app.frame([button(from, true)]);
    (1..=4).for_each(|step| app.frame([Event::PointerMoved(from.lerp(to, step as f32 / 4.0))]));
    app.frame([button(to, false)]);
    app.wait(0.6);
    assert!(app.cell(12, 12).distance(to) < 2.0 && !app.has("the player to move"));

    let (span, modifiers, phase) = (app.span(), Modifiers::NONE, TouchPhase::Move);
    let (unit, delta) = (MouseWheelUnit::Point, vec2(0.0, 120.0));
    app.frame([Event::MouseWheel {
        unit,
        delta,
        modifiers,
        phase,
        source: MouseWheelSource::Wheel,
    }]);
    app.wait(1.0);
    assert!(app.span() < span && app.cell(12, 12).distance(to) < 2.0);
}

#[test]
fn a_finger_selects_and_drags_and_two_pinch() {
    let mut app = on_the_map(PHONE);
    app.tap_at(app.cell(3, 5));
    app.assert_says("At 3 and 5");
    let lifted = app.slide(app.map().center(), vec2(-100.0, 0.0));
    app.finger(0, TouchPhase::End, lifted);
    app.settle();
    assert!(*app.in_view()[0].start() >= 2);

    let (span, middle) = (app.span(), app.map().center());
    let mut pinch = |phase, apart: f32| {
        app.finger(0, phase, middle - vec2(apart, 0.0));
        app.finger(1, phase, middle + vec2(apart, 0.0));
    };
    pinch(TouchPhase::Start, 90.0);
    [90.0, 70.0, 50.0, 30.0].into_iter().for_each(|apart| pinch(TouchPhase::Move, apart));
    pinch(TouchPhase::End, 30.0);
    app.settle();
    assert!(app.span() > 2 * span);
    app.assert_says("At 3 and 5");
}

#[test]
fn a_grundy_value_is_picked_out_and_the_lines_are_in_the_legend() {
    let mut app = on_the_map(DESKTOP);
    app.click_at(app.cell(10, 4));
    for name in ["Panel: Options", "Pick out a Grundy value", "Lines of slope φ and 1/φ"] {
        app.activate(name);
    }
    assert!(app.stat("Legend").ends_with("Grundy value 13 is white.") && app.paints("φ, 1/φ"));
    app.activate("Grundy value: one more");
    assert!(app.stat("Legend").ends_with("Grundy value 14 is white."));
}

#[test]
fn a_large_board_fills_in_with_progress_and_can_be_cancelled() {
    let mut app = on_the_map(DESKTOP);
    app.activate("Panel: Options");
    app.activate("Cells a side: 4,096");
    assert!(app.paints("Solving: "));
    app.activate("Cancel");
    app.wait(1.0);
    assert_eq!(app.in_view(), [0..=63, 0..=63]);

    app.paste("1000 1000");
    app.wait(3.0);
    app.assert_says("At 1000 and 1000 the player to move wins. Remoteness 1, Grundy value 1499.");
    assert!(app.in_view().iter().all(|piles| piles.contains(&1000)) && !app.has("Cancel"));
    assert!(app.repaint_delay().as_secs() > 60, "and then it rests");
}

#[test]
fn the_app_opens_on_the_map_if_it_was_left_there() {
    assert!(on_the_map(PHONE).restart().has("The map: "));
}

#[test]
fn it_opens_on_an_unranked_games_position_and_keeps_its_players() {
    assert!(!on_the_map(DESKTOP).has("the player to move"));
    let mut app = Driver::with_code(DESKTOP, "9,14&first=player1");
    app.activate("Map");
    app.assert_says("At 9 and 14 the player to move wins.");
    app.activate("Play from here");
    assert_eq!(app.stat("Turn"), "Player 1");
    app.type_text("sm");
    assert!(app.has("The map: ") && !app.has("the player to move"));
}
