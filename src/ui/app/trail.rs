//! The screens that led to this one, for a browser's Back button.

use super::App;

use crate::engine::catalogue::Variant;
use crate::game::{GameSlots, Slot};
use crate::store::{OpenCourse, Tab};

/// A browser keeps 50 entries, and some must be left for the pages before this one.
const MOST_STEPS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    /// With the slot of a variant's game.
    Play(Option<Slot>),
    Learn(Option<OpenCourse>),
    Variants(Option<&'static Variant>),
    Other(Tab),
    /// These two lie over the screen before them.
    Review,
    Dialog,
}

/// The screen in view is the last.
#[derive(Default)]
pub(in crate::ui) struct Trail(Vec<Screen>);

impl Trail {
    /// Returns how many steps back there are.
    pub(in crate::ui) fn follow(&mut self, app: &App) -> usize {
        let (trail, screen) = (&mut self.0, app.screen());
        trail.retain(|it| !matches!(it, Screen::Review | Screen::Dialog));
        match (trail.as_slice(), screen) {
            ([], Screen::Play(_)) => trail.push(screen),
            // A reload has forgotten the way here.
            ([], Screen::Learn(Some(_))) => {
                trail.extend([Screen::Play(None), Screen::Learn(None), screen])
            }
            ([], _) => trail.extend([Screen::Play(None), screen]),
            ([.., last], _) if *last == screen => {}
            // A lesson, a page or a variant's game has been closed, and that is a step back too.
            ([.., before, Screen::Learn(Some(_))], Screen::Learn(None))
            | (
                [.., before, Screen::Variants(Some(_)) | Screen::Play(Some(_))],
                Screen::Variants(_),
            ) if *before == screen => drop(trail.pop()),
            // Another size of the same variant is the same screen.
            ([.., Screen::Play(Some(last))], Screen::Play(Some(slot)))
                if last.variant == slot.variant =>
            {
                trail.pop();
                trail.push(screen);
            }
            _ => trail.push(screen),
        }
        if trail.len() > MOST_STEPS {
            trail.remove(1);
        }
        trail.extend(app.review.as_ref().map(|_| Screen::Review));
        trail.extend(app.dialog.as_ref().map(|_| Screen::Dialog));
        trail.len() - 1
    }

    pub(in crate::ui) fn go_back_to(&mut self, depth: usize, app: &mut App) {
        self.0.truncate(depth + 1);
        app.dialog = None;
        match self.0.last() {
            None | Some(Screen::Review | Screen::Dialog) => {}
            Some(&screen) if screen == app.screen() => app.review = None,
            Some(&screen) => app.return_to(screen),
        }
    }
}

impl App {
    /// Under any review or dialog.
    fn screen(&self) -> Screen {
        match self.state.view.tab {
            Tab::Play => Screen::Play(
                Some(self.state.slots.slot_on_table())
                    .filter(|_| self.state.slots.variant_on_table()),
            ),
            Tab::Learn => Screen::Learn(self.learn.course()),
            Tab::Variants => Screen::Variants(
                Some(self.variants.rules()).filter(|it| !it.is_plain()).map(|it| it.variant()),
            ),
            tab => Screen::Other(tab),
        }
    }

    fn return_to(&mut self, screen: Screen) {
        match screen {
            Screen::Play(Some(slot)) => self.change_game(|slots| slots.resume(slot)),
            Screen::Play(None) if !self.state.slots.variant_on_table() => self.go_to(Tab::Play),
            Screen::Play(None) => self.change_game(GameSlots::leave_variant),
            Screen::Learn(course) => {
                if course != self.learn.course() {
                    self.open_course(course);
                }
                self.go_to(Tab::Learn);
            }
            Screen::Variants(page) => {
                let chosen = &self.state.chosen;
                match page {
                    None => drop(self.variants.close()),
                    Some(variant) if variant == self.variants.rules().variant() => {}
                    Some(variant) => self.variants.open(&chosen.or_usual(variant), chosen),
                }
                self.go_to(Tab::Variants);
            }
            Screen::Other(tab) => self.go_to(tab),
            Screen::Review | Screen::Dialog => {}
        }
    }
}
