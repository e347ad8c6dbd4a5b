//! Drawing the coins and the queen, with the move in hand.

use eframe::egui::emath::easing;
use eframe::egui::{Rect, Ui};

use super::preview::{self, Backdrop, Confirmation};
use super::surfaces::Pick;
use super::{PileBoard, PileScene};
use crate::engine::{PileGame, Piles, Step, Take};
use crate::game::Side;
use crate::store::PileView;
use crate::ui::board::motion::Motion;
use crate::ui::board::piles::flight::paint_flight;
use crate::ui::board::piles::{CoinLayout, CoinPiles, Lift, Mode, Offer, Queen, QueenBoard};
use crate::ui::board::traits::Pointed;
use crate::ui::theme::Look;
use crate::ui::widgets::StripLayout;

pub(crate) struct Layout {
    pub(super) coins: Option<CoinLayout>,
    pub(super) queen: Option<QueenBoard>,
}

impl Layout {
    /// Side by side on a wide felt, and the queen above the coins on a tall one.
    pub(super) fn new(ui: &Ui, mut felt: Rect, tallest: Piles, view: PileView) -> Self {
        let (coins, queen) = match view {
            PileView::Coins => (Some(felt), None),
            PileView::Queen => (None, Some(felt)),
            PileView::Both if felt.width() >= 400.0 && felt.aspect_ratio() >= 1.0 => {
                (Some(felt.cut_left(felt.width() * 0.48, 0.0)), Some(felt))
            }
            PileView::Both => (Some(felt.cut_bottom(felt.height() * 0.5, 0.0)), Some(felt)),
        };
        Self {
            coins: coins.map(|area| CoinLayout::new(area, tallest, Look::of(ui).text_scale)),
            queen: queen.map(|area| QueenBoard::new(ui, area, tallest)),
        }
    }

    pub(super) fn paint(
        &self,
        ui: &Ui,
        scene: &PileScene,
        offer: Offer,
        lift: Option<Lift>,
        motion: &Motion,
    ) {
        let (record, seats) = (scene.any.record, scene.any.seats);
        if let Some(chart) = &self.queen {
            let walked =
                motion.moves().next_back().map_or(1.0, |(_, part)| easing::cubic_out(part));
            let offer = Offer { mode: Mode::Usual, ..offer };
            Queen { chart, record, seats, offer, lift, walked }.paint(ui);
        }
        if let Some(geometry) = &self.coins {
            let last = record.moves().iter().rposition(|it| !it.is_block());
            let outline = last
                .filter(|&index| record.side_at(seats, index) == Side::Machine)
                .and_then(|index| record.moves()[index].on_two_piles());
            CoinPiles { geometry, piles: offer.piles, offer: Some(offer), lift, outline }.paint(ui);
            motion.moves().for_each(|(played, part)| paint_flight(ui, geometry, played, part));
        }
    }
}

pub(super) fn paint_still(
    ui: &Ui,
    area: Rect,
    start: Piles,
    previewed: Option<(&Step<PileGame>, bool)>,
) {
    let piles = previewed.map_or(start, |(step, _)| step.before.piles);
    let lift = previewed.map(|(step, by_machine)| Lift { after: step.after.piles, by_machine });
    let geometry = CoinLayout::for_show(area, start, Look::of(ui).text_scale);
    CoinPiles { geometry: &geometry, piles, offer: None, lift, outline: None }.paint(ui);
}

impl PileBoard {
    pub(super) fn lift(&self, scene: &PileScene, pointed: &Pointed<Pick, Take>) -> Option<Lift> {
        let offer = pointed.hovered.map_or(self.offer(scene), |pick| self.offer_for(pick, scene));
        let piles = offer.piles;
        let take = (pointed.chosen.or(pointed.hovered.and_then(Pick::take)))
            .or(self.draft.and_then(|draft| draft.take(piles)));
        let first_half = match self.mode {
            Mode::Uneven(Some((pile, coins))) => {
                self.offer(scene).pick(pile, coins).apply(piles).ok()
            }
            _ => None,
        };
        let by_player = take.and_then(|take| offer.check(take).ok()).or(first_half);
        let by_machine = scene.machine_move().and_then(|take| take.apply(piles).ok());
        // What is being forbidden is the other side's move.
        (by_player.map(|after| Lift { after, by_machine: offer.is_forbidding() }))
            .or(by_machine.map(|after| Lift { after, by_machine: true }))
    }

    /// Returns the take, once it is confirmed.
    pub(super) fn follow(&mut self, answer: Confirmation, offer: Offer) -> Option<Take> {
        match answer {
            Confirmation::Step(by) => self.draft = self.draft.map(|draft| draft.stepped(by, offer)),
            Confirmation::Play(take) => return Some(take),
        }
        None
    }

    /// Returns the take that was confirmed.
    pub(super) fn show_preview(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        scene: &PileScene,
        hovered: Option<Pick>,
    ) -> Option<Take> {
        let backdrop = (layout.coins.as_ref().map(Backdrop::Coins))
            .or(layout.queen.as_ref().map(Backdrop::Queen))?;
        let offer = self.offer(scene);
        let is_cramped = layout.coins.is_some_and(|coins| preview::is_cramped(ui, &coins, offer));
        let is_in_row = std::mem::replace(&mut self.confirms_in_row, is_cramped);
        if is_in_row != is_cramped {
            ui.request_repaint();
        }
        match (hovered, self.draft) {
            (Some(pick), _) => {
                preview::hover_label(ui, backdrop, pick, self.offer_for(pick, scene))
            }
            (None, Some(draft)) if draft.by_touch && is_in_row => {}
            (None, Some(draft)) if draft.by_touch => {
                return self.follow(preview::confirm(ui, backdrop, draft, offer)?, offer);
            }
            (None, Some(draft)) => preview::draft_label(ui, backdrop, draft, offer),
            (None, None) => {}
        }
        None
    }
}
