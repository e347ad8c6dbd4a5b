//! The same deed by mouse, by finger or by keys alone.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;

use crate::driver::Driver;
use crate::oracle::{Move, Piles};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Mouse,
    Finger,
    Keys,
}

impl Hand {
    pub fn press(self, app: &mut Driver, name: &str) {
        match self {
            Self::Mouse => app.click(name),
            Self::Finger => app.tap(name),
            Self::Keys => {
                for tabs in 0.. {
                    if app.node(name).accesskit_node().is_focused() {
                        break;
                    }
                    assert!(tabs < 40, "Tab never reaches {name}");
                    app.key(Key::Tab);
                }
                app.key(Key::Enter);
            }
        }
        // Or else the next press in the same place would be half of a double click.
        app.wait(0.55);
    }

    /// Presses the gold button, as Enter does from anywhere.
    pub fn go_on(self, app: &mut Driver, name: &str) {
        if self == Self::Keys {
            assert!(app.has(name), "no {name} after {:?}", app.announced());
            app.key(Key::Enter);
        } else {
            self.press(app, name);
        }
    }

    pub fn play(self, app: &mut Driver, play: Move) {
        if self == Self::Keys {
            return app.type_move(play);
        }
        while !app.has(&play.name()) {
            self.press(app, "Show larger takes from both");
        }
        if self == Self::Mouse {
            app.click(&play.name())
        } else {
            app.tap(&play.name())
        }
        if app.has("Confirm: ") {
            app.tap(&format!("Confirm: {}", play.name()));
        }
    }

    pub fn pick_square(self, app: &mut Driver, (x, y): Piles) {
        if self == Self::Keys {
            let to_corner = [Key::ArrowLeft, Key::ArrowDown].map(|key| (key, 12));
            for (key, times) in
                to_corner.into_iter().chain([(Key::ArrowRight, x), (Key::ArrowUp, y)])
            {
                (0..times).for_each(|_| app.key(key));
            }
            app.assert_says(&format!("Square {x} and {y}"));
            return app.key(Key::Enter);
        }
        self.press(app, &format!("Square {x} and {y}"));
        if app.has(&format!("Mark {x} and {y} as lost")) {
            self.press(app, &format!("Mark {x} and {y} as lost"));
        }
    }
}
