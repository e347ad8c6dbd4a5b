//! A position that moves can be made on, by mouse, finger or keys, wherever it is shown.
//! It says which move was meant, and changes no game.

mod both_row;
mod draft;
mod keys;
mod preview;
mod special;
mod take_family;

use std::time::Duration;

use eframe::egui::{Id, Rect, Ui};

use both_row::BothRow;
pub(super) use both_row::Grid;
use draft::Draft;
#[cfg(test)]
pub(super) use draft::is_move_key;
use preview::{Confirmation, Ground};
pub(super) use special::widest_button;
use take_family::TakeFamily;

use super::gesture::Gesture;
use super::input::{self, Pointer};
use super::piles::{
    self, Aim, Chart, CoinPiles, Geometry, Intent, Lift, Mode, Motion, Offer, Queen,
};
use super::theme::Look;
use super::widgets::StripLayout;
use crate::engine::{Blocks, Pile, Take, Twist};
use crate::game::{GameRecord, Played, Seats, Side};
use crate::store::BoardView;

/// What lies on the table in this frame.
pub(super) struct Spread<'a> {
    pub(super) game: &'a GameRecord,
    pub(super) seats: Seats,
    pub(super) offer: Offer<'a>,
    /// What the machine is about to take.
    pub(super) machine_take: Option<Take>,
    pub(super) view: BoardView,
}

/// Cursor and animation state.
#[derive(Default)]
pub(super) struct Tabletop {
    draft: Option<Draft>,
    mode: Mode,
    /// To be forbidden.
    picked: Blocks,
    /// By a hint, so that Enter makes it.
    pass_proposed: bool,
    both_row: BothRow,
    motion: Motion,
    typed_ahead: bool,
}

impl Tabletop {
    /// Lifts the coins of a move, which Enter or one click then plays.
    pub(super) fn propose(&mut self, take: Take) {
        (self.mode, self.picked) = Default::default();
        self.pass_proposed = take == Take::Pass;
        if let Take::Forbid(blocks) = take {
            self.picked = blocks;
        }
        self.draft = Draft::touched(take, self.mode);
    }

    /// With what has been picked so far.
    fn in_hand<'a>(&self, offer: Offer<'a>) -> Offer<'a> {
        Offer { mode: self.mode, picked: self.picked, ..offer }
    }

    fn is_special_ready(&self) -> bool {
        self.pass_proposed || self.picked.count() > 0
    }

    pub(super) fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    pub(super) fn played(&mut self, ui: &Ui, played: Played, winner: Option<Side>) {
        (self.draft, self.mode, self.picked, self.pass_proposed, self.both_row) =
            Default::default();
        if Look::of(ui).motion {
            self.motion.launch(played, winner, input::now(ui));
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
        if !spread.offer.open {
            pointer.bar_moves();
        }
        let (geometry, chart) = lay_out(ui, felt, spread);
        let offer = self.in_hand(spread.offer);
        // A square is a whole move, whatever is being put together on the coins.
        let whole = Offer { mode: Mode::Usual, ..offer };
        let on_coins = geometry.and_then(|it| piles::sense(ui, &it, offer, pointer));
        let on_chart = chart.and_then(|it| piles::sense(ui, &it, whole, pointer));
        let drafted = self.draft.filter(|draft| draft.family == TakeFamily::of_row(self.mode));
        let on_row = both_row
            .and_then(|grid| self.both_row.show(ui, grid, offer, drafted.and_then(|it| it.number)));
        let special = both_row.zip(special::button(spread.game.rules(), offer));
        let is_special = special.is_some_and(|(grid, button)| {
            let button = if self.is_special_ready() { button.main() } else { button };
            button.with_id(Id::unique("special")).show_at(ui, grid.special).clicked()
        });
        if matches!(on_chart, Some(Intent::Choose(Aim::Take(_)) | Intent::Propose(_))) {
            self.mode = Mode::Usual;
        }
        let aiming = if on_chart.is_some() { whole } else { offer };
        let (hovered, mut chosen) = self.heed(on_row.or(on_coins).or(on_chart), aiming, pointer);

        let first_half = if let Mode::Uneven(half) = self.mode { half } else { None };
        let previewed = match chosen.or(hovered) {
            Some(Aim::Take(take)) => Some(take),
            _ => self.draft.and_then(|draft| draft.take(offer.piles)),
        };
        let previewed = previewed.and_then(|take| aiming.check(take).ok());
        let previewed = previewed
            .or(first_half
                .and_then(|(pile, coins)| offer.pick(pile, coins).apply(offer.piles).ok()));
        let by_machine = spread.machine_take.and_then(|take| take.apply(offer.piles).ok());
        // What is being forbidden is the other side's move.
        let lift = (previewed.map(|after| Lift { after, by_machine: offer.is_forbidding() }))
            .or(by_machine.map(|after| Lift { after, by_machine: true }));
        self.paint(ui, (geometry.as_ref(), chart.as_ref()), &Spread { offer, ..*spread }, lift);

        let ground = geometry.as_ref().map(Ground::Coins).or(chart.as_ref().map(Ground::Queen))?;
        match (hovered, &mut self.draft) {
            (Some(aim), _) => preview::hover_label(ui, ground, aim, aiming),
            (None, Some(draft)) if draft.by_touch => {
                match preview::confirm(ui, ground, *draft, aiming) {
                    Some(Confirmation::Step(by)) => *draft = draft.stepped(by, aiming),
                    Some(Confirmation::Play(take)) => chosen = Some(Aim::Take(take)),
                    None => {}
                }
            }
            (None, Some(draft)) => preview::draft_label(ui, ground, *draft, aiming),
            (None, None) => {}
        }
        let gesture = match chosen {
            _ if !pointer.may_move() => return None,
            _ if is_special => self.begin_special(offer),
            chosen => self.choose(chosen?, aiming),
        };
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
            let (offer, walked) = (Offer { mode: Mode::Usual, ..offer }, self.motion.last_move());
            Queen { chart, game, seats, offer, lift, walked }.paint(ui);
        }
        if let Some(geometry) = geometry {
            let last = game.moves().iter().rposition(|it| !it.is_block());
            let outline = last
                .filter(|&index| game.side_at(seats, index) == Side::Machine)
                .map(|index| game.moves()[index].on_piles());
            CoinPiles { geometry, piles: offer.piles, offer: Some(offer), lift, outline }.paint(ui);
            self.motion.paint_flights(ui, geometry);
            let plates = Pile::BOTH.map(|pile| geometry.plate(pile).center());
            self.motion.paint_flourish(ui, geometry.area, plates);
        } else if let Some(chart) = chart {
            self.motion.paint_flourish(ui, chart.area, [chart.centre(offer.piles); 2]);
        }
    }

    /// Sorts the pointer's intent into what is hovered and what is chosen.
    fn heed(
        &mut self,
        intent: Option<Intent>,
        offer: Offer,
        pointer: &Pointer,
    ) -> (Option<Aim>, Option<Aim>) {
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
            // A finger on a pile with no move gets the reason.
            Some(Intent::Propose(take)) if offer.check(take).is_err() => {
                return (None, Some(Aim::Take(take)));
            }
            Some(Intent::Propose(take)) => self.draft = Draft::touched(take, self.mode),
            Some(Intent::Dismiss) => self.draft = None,
            Some(Intent::Hover(_)) | None => {}
        }
        (None, None)
    }

    fn choose(&mut self, aim: Aim, offer: Offer) -> Gesture {
        match aim {
            Aim::Take(take) => {
                self.draft = None;
                self.accept(take, offer)
            }
            Aim::TopCoin(_) => Gesture::remark(
                "The coin you pick stays, so the top one takes nothing. Pick a lower one.",
            ),
            Aim::Queen | Aim::OutOfReach
                if matches!(offer.situation.rules.twist(), Twist::Uneven | Twist::Split) =>
            {
                Gesture::remark("The queen must end up nearer the corner. Pick a lit square.")
            }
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
    let start = spread.game.tallest();
    let (coins, queen) = match spread.view {
        BoardView::Coins => (Some(felt), None),
        BoardView::Queen => (None, Some(felt)),
        BoardView::Both if felt.width() >= 400.0 && felt.aspect_ratio() >= 1.0 => {
            (Some(felt.cut_left(felt.width() * 0.48, 0.0)), Some(felt))
        }
        BoardView::Both => (Some(felt.cut_bottom(felt.height() * 0.5, 0.0)), Some(felt)),
    };
    (
        coins.map(|area| Geometry::new(area, start, Look::of(ui).text_scale)),
        queen.map(|area| Chart::new(ui, area, start)),
    )
}
