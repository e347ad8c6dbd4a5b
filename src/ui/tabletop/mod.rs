//! A position that moves can be made on, by mouse, finger or keys, wherever it is shown.
//! It says which move was meant, and changes no game.

mod both_row;
mod draft;
mod preview;

use std::time::Duration;

use eframe::egui::{Rect, Ui};

use both_row::BothRow;
pub(super) use both_row::Grid;
#[cfg(test)]
pub(super) use draft::is_move_key;
use draft::{Draft, Edit, MoveKey};
use preview::{Confirmation, Ground};

use super::board::{self, Aim, Chart, Geometry, Intent, Lift, Motion, Offer, Queen, Stacks};
use super::input::{self, Pointer, Press};
use super::theme::Look;
use super::widgets::Carve;
use crate::coach::Feedback;
use crate::engine::{Pile, Piles, Source, Take};
use crate::game::{Game, Played, Seats, Side};
use crate::store::BoardView;

/// What lies on the table in this frame.
pub(super) struct Spread<'a> {
    pub(super) game: &'a Game,
    pub(super) seats: Seats,
    pub(super) offer: Offer,
    /// What the machine is about to take.
    pub(super) machine_take: Option<Take>,
    pub(super) view: BoardView,
}

pub(super) enum Gesture {
    /// It may still be more than the pile holds.
    Take(Take),
    /// Something to say, or with None, the end of what was said.
    Remark(Option<Feedback>),
}

impl Gesture {
    fn remark(words: &str) -> Self {
        Self::Remark(Some(Feedback::plain(words)))
    }
}

/// Cursor and animation state.
#[derive(Default)]
pub(super) struct Tabletop {
    draft: Option<Draft>,
    both_row: BothRow,
    motion: Motion,
    typed_ahead: bool,
}

impl Tabletop {
    /// Lifts the coins of a move, which Enter or one click then plays.
    pub(super) fn propose(&mut self, take: Take) {
        self.draft = Some(Draft::touched(take));
    }

    pub(super) fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub(super) fn played(&mut self, ui: &Ui, played: Played) {
        (self.draft, self.both_row) = Default::default();
        if Look::of(ui).motion {
            self.motion.launch(played, input::now(ui));
        }
    }

    pub(super) fn press(&mut self, ui: &Ui, press: Press, offer: Offer) -> Option<Gesture> {
        match MoveKey::of(press)? {
            MoveKey::Cancel => {
                self.draft = None;
                Some(Gesture::Remark(None))
            }
            key if !offer.open => {
                self.typed_ahead = !matches!(key, MoveKey::Play);
                None
            }
            // The rest of a move begun in the pause goes quietly, leaving the machine's message.
            MoveKey::Edit(Edit::Digit(_)) if self.typed_ahead => None,
            MoveKey::Play
                if std::mem::take(&mut self.typed_ahead) || input::is_on_a_control(ui) =>
            {
                None
            }
            MoveKey::Play => Some(match self.draft.map(Draft::take) {
                Some(Some(take)) => self.choose(Aim::Take(take)),
                Some(None) => Gesture::Remark(Some(Feedback::wrong(
                    "Type how many coins to take, then press Enter.",
                ))),
                None => Gesture::remark(draft::HOW_TO_TYPE),
            }),
            MoveKey::Edit(edit) => {
                input::drop_focus(ui);
                self.typed_ahead = false;
                self.draft = Draft::edited(self.draft, edit, offer.piles);
                let lost = self.draft.is_none() && matches!(press, Press::Typed(_));
                Some(if lost { Gesture::remark(draft::HOW_TO_TYPE) } else { Gesture::Remark(None) })
            }
        }
    }

    /// Draws on `felt`, which is already painted, and the both-row if there is a place for it.
    pub(super) fn show(
        &mut self,
        ui: &Ui,
        felt: Rect,
        both_row: Option<&Grid>,
        spread: &Spread,
        pointer: &mut Pointer,
    ) -> Option<Gesture> {
        let offer = spread.offer;
        if !offer.open {
            pointer.bar_moves();
        }
        let (geometry, chart) = lay_out(ui, felt, spread);
        let on_coins = geometry.and_then(|it| board::sense(ui, &it, offer, pointer));
        let on_chart = chart.and_then(|it| board::sense(ui, &it, offer, pointer));
        let drafted = self.draft.and_then(Draft::take).filter(|take| take.source == Source::Both);
        let on_row = both_row
            .and_then(|grid| self.both_row.show(ui, grid, offer, drafted.map(|it| it.coins)));
        let (hovered, mut chosen) = self.heed(on_row.or(on_coins).or(on_chart), pointer);

        let previewed = match chosen.or(hovered) {
            Some(Aim::Take(take)) => Some(take),
            _ => self.draft.and_then(Draft::take).filter(|take| take.apply(offer.piles).is_ok()),
        };
        let lift = (previewed.map(|take| Lift { take, by_machine: false }))
            .or(spread.machine_take.map(|take| Lift { take, by_machine: true }));
        self.paint(ui, (geometry.as_ref(), chart.as_ref()), spread, lift);

        let ground = geometry.as_ref().map(Ground::Coins).or(chart.as_ref().map(Ground::Queen))?;
        match (hovered, &mut self.draft) {
            (Some(aim), _) => preview::hover_label(ui, ground, aim, offer),
            (None, Some(draft)) if draft.by_touch => {
                match preview::confirm(ui, ground, *draft, offer) {
                    Some(Confirmation::Step(by)) => draft.step(by, offer.piles),
                    Some(Confirmation::Play(take)) => chosen = Some(Aim::Take(take)),
                    None => {}
                }
            }
            (None, Some(draft)) => preview::draft_label(ui, ground, *draft, offer),
            (None, None) => {}
        }
        let gesture = self.choose(chosen.filter(|_| pointer.may_move())?);
        ui.request_repaint();
        Some(gesture)
    }

    fn paint(
        &mut self,
        ui: &Ui,
        (geometry, chart): (Option<&Geometry>, Option<&Chart>),
        &Spread { game, seats, offer, .. }: &Spread,
        lift: Option<Lift>,
    ) {
        self.motion.advance(ui, input::now(ui));
        if let Some(chart) = chart {
            Queen { chart, game, seats, offer, lift, walked: self.motion.last_move() }.paint(ui);
        }
        if let Some(geometry) = geometry {
            let by_machine = |_: &_| seats.mover(game.moves().len() + 1) == Side::Machine;
            let outline = game.moves().last().copied().filter(by_machine);
            Stacks { geometry, piles: offer.piles, offer: Some(offer), lift, outline }.paint(ui);
            self.motion.paint_flights(ui, geometry);
            let plates = Pile::BOTH.map(|pile| geometry.plate(pile).center());
            self.motion.paint_flourish(ui, geometry.area, plates);
        } else if let Some(chart) = chart {
            self.motion.paint_flourish(ui, chart.area, [chart.centre(Piles::new(0, 0)); 2]);
        }
    }

    /// Sorts the pointer's intent into what is hovered and what is chosen.
    fn heed(&mut self, intent: Option<Intent>, pointer: &Pointer) -> (Option<Aim>, Option<Aim>) {
        match intent {
            Some(Intent::Choose(aim)) => return (None, Some(aim)),
            // A move leaves the mouse on the top coin, which is then no news.
            Some(Intent::Hover(Aim::TopCoin(_))) if pointer.is_resting() => {}
            // The mouse takes over from the keys, but may cross the coins to confirm a finger's take.
            Some(Intent::Hover(aim))
                if pointer.is_hovering() && !self.draft.is_some_and(|draft| draft.by_touch) =>
            {
                self.draft = None;
                return (Some(aim), None);
            }
            Some(Intent::Propose(take)) => self.propose(take),
            Some(Intent::Dismiss) => self.draft = None,
            Some(Intent::Hover(_)) | None => {}
        }
        (None, None)
    }

    fn choose(&mut self, aim: Aim) -> Gesture {
        match aim {
            Aim::Take(take) => {
                self.draft = None;
                Gesture::Take(take)
            }
            Aim::TopCoin(_) => Gesture::remark(
                "The coin you pick stays, so the top one takes nothing. Pick a lower one.",
            ),
            Aim::Queen | Aim::OutOfReach => Gesture::remark(
                "The queen moves left, down, or diagonally between them. Pick a lit square.",
            ),
        }
    }
}

/// Wakes the window for the machine's move, and returns its take in the last moment of the pause.
pub(super) fn await_reply(ui: &Ui, take: Take, due: Duration) -> Option<Take> {
    let lead = Duration::from_millis(if Look::of(ui).motion { 300 } else { 0 });
    let left = due.saturating_sub(input::now(ui));
    ui.request_repaint_after(if left > lead { left - lead } else { left });
    (left <= lead).then_some(take)
}

/// Side by side on a wide felt, and the queen above the coins on a tall one.
fn lay_out(ui: &Ui, mut felt: Rect, spread: &Spread) -> (Option<Geometry>, Option<Chart>) {
    let start = spread.game.start();
    let (coins, queen) = match spread.view {
        BoardView::Coins => (Some(felt), None),
        BoardView::Queen => (None, Some(felt)),
        BoardView::Both if felt.width() >= 400.0 && felt.aspect_ratio() >= 1.0 => {
            (Some(felt.carve_left(felt.width() * 0.48, 0.0)), Some(felt))
        }
        BoardView::Both => (Some(felt.carve_bottom(felt.height() * 0.5, 0.0)), Some(felt)),
    };
    (
        coins.map(|area| Geometry::new(area, start, Look::of(ui).text_scale)),
        queen.map(|area| Chart::new(ui, area, start)),
    )
}
