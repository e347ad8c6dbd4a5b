//! What can be pointed at on the coins and on the queen's board.

use eframe::egui::{Id, Pos2, Rect};

use crate::engine::SpecialMove;
use crate::engine::{Pile, PileMove, Take};
use crate::text::{self, say};
use crate::ui::board::piles::{CoinLayout, Offer, QueenBoard};
use crate::ui::board::pointing::{Surface, Tap};

/// A finger can pick one coin or square only if they are this far apart, in points.
const FINGER_PITCH: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pick {
    /// On a coin or a numbered button. It may be half of a special move.
    Take(Take),
    /// A square is a whole move, whatever is being put together on the coins.
    Square(Take),
    /// A clicked coin stays, so the top one takes nothing.
    TopCoin(Pile),
    Queen,
    /// A square that the queen cannot move to.
    OutOfReach,
    SpecialButton(SpecialMove),
}

impl Pick {
    pub(super) fn take(self) -> Option<Take> {
        if let Self::Take(take) | Self::Square(take) = self { Some(take) } else { None }
    }
}

fn tap(pitch: f32) -> Tap {
    if pitch >= FINGER_PITCH { Tap::Chooses } else { Tap::HoldsAtOnce }
}

pub(super) struct Coins<'a>(pub(super) &'a CoinLayout, pub(super) Offer<'a>);

impl Coins<'_> {
    /// For the coin that would be left on top. Coin 0 is the plate.
    fn keeping(&self, pile: Pile, kept: u32) -> Pick {
        match self.1.piles.get(pile).saturating_sub(kept) {
            0 => Pick::TopCoin(pile),
            coins => Pick::Take(self.1.pick(pile, coins)),
        }
    }
}

impl Surface<Pick> for Coins<'_> {
    fn id(&self) -> &'static str {
        "coins"
    }

    fn name(&self) -> &'static str {
        say!(surface_piles)
    }

    fn description(&self) -> String {
        text::piles(self.1.piles)
    }

    fn area(&self) -> Rect {
        self.0.area
    }

    fn targets(&self) -> Vec<(Id, Rect, Pick)> {
        let Self(layout, Offer { piles, .. }) = *self;
        let target = |pile, kept| {
            let rect = if kept == 0 { layout.take_all(pile) } else { layout.rim(pile, kept) };
            (Id::unique(("coin", pile, kept)), rect, self.keeping(pile, kept))
        };
        let standing = Pile::BOTH.into_iter().filter(|&pile| piles.get(pile) > 0);
        standing
            .flat_map(|pile| (0..=piles.get(pile)).rev().map(move |kept| target(pile, kept)))
            .collect()
    }

    fn target_name(&self, pick: Pick) -> String {
        match pick {
            Pick::TopCoin(pile) => say!(name_top_coin, pile),
            _ => pick
                .take()
                .map(|take| self.1.with_prospect(self.1.name(take), take))
                .unwrap_or_default(),
        }
    }

    fn aim(&self, point: Pos2) -> Option<Pick> {
        self.0.coin_at(point, self.1.piles).map(|(pile, kept)| self.keeping(pile, kept))
    }

    fn rough_aim(&self, origin: Pos2, point: Pos2) -> Option<(Pick, Tap)> {
        let Self(layout, offer) = *self;
        let pile = layout.pile_near(origin, offer.piles)?;
        let coins = layout.coins_along(pile, point, offer.piles);
        let legal =
            (1..=offer.piles.get(pile)).filter(|&it| offer.check(offer.pick(pile, it)).is_ok());
        let nearest = legal.min_by_key(|it| it.abs_diff(coins)).unwrap_or(coins);
        Some((Pick::Take(offer.pick(pile, nearest)), tap(layout.thickness)))
    }

    /// A slow or shaky click still counts, if it ends on the coin where it began.
    fn drag_chooses(&self, from: Option<Pick>, to: Option<Pick>, by_finger: bool) -> bool {
        !by_finger && from == to
    }
}

pub(super) struct Squares<'a>(pub(super) &'a QueenBoard, pub(super) Offer<'a>);

impl Surface<Pick> for Squares<'_> {
    fn id(&self) -> &'static str {
        "queen"
    }

    fn name(&self) -> &'static str {
        say!(surface_queen)
    }

    fn description(&self) -> String {
        text::piles(self.1.piles)
    }

    fn area(&self) -> Rect {
        self.0.area
    }

    fn targets(&self) -> Vec<(Id, Rect, Pick)> {
        let target = |it: PileMove| {
            (Id::unique(("square", it.after)), self.0.square(it.after), Pick::Square(it.take))
        };
        self.1.moves_of_coins().into_iter().map(target).collect()
    }

    fn target_name(&self, pick: Pick) -> String {
        let (offer, Some(take)) = (self.1, pick.take()) else { return String::new() };

        let square = take.apply(offer.piles).unwrap_or(offer.piles);
        offer.with_prospect(say!(name_square, pick = offer.pick_does(take), square), take)
    }

    fn aim(&self, point: Pos2) -> Option<Pick> {
        let (offer, square) = (self.1, self.0.square_at(point)?);
        Some(match offer.take_to(square) {
            Some(Take::Uneven(_)) if !offer.game.rules.has_uneven_takes() => Pick::OutOfReach,
            Some(take) => Pick::Square(take),
            None if square == offer.piles => Pick::Queen,
            None => Pick::OutOfReach,
        })
    }

    fn rough_aim(&self, origin: Pos2, point: Pos2) -> Option<(Pick, Tap)> {
        let distance = |it: &PileMove| self.0.centre(it.after).distance(point);
        let nearest = self
            .1
            .moves_of_coins()
            .into_iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        self.0
            .board
            .expand(10.0)
            .contains(origin)
            .then_some((Pick::Square(nearest.take), tap(self.0.pitch)))
    }

    /// The queen can be carried to her square.
    fn drag_chooses(&self, from: Option<Pick>, to: Option<Pick>, by_finger: bool) -> bool {
        match by_finger {
            true => from == Some(Pick::Queen) && matches!(to, Some(Pick::Square(_))),
            false => from == Some(Pick::Queen) || from == to,
        }
    }
}
