//! The moves on offer, and what a pick on the coins means while a special one is put together.

use crate::coach::MoveValue;
use crate::engine::{
    Blocks, BrokenRule, IllegalTake, Outcome, Pile, PileGame, PileMove, PilePosition, Piles,
    Source, SpecialMove, Take,
};
use crate::text::{self, key, say, say_take};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Mode {
    #[default]
    Usual,
    /// With the first of its two takes, once that is picked.
    Uneven(Option<(Pile, u32)>),
    Split,
}

#[derive(Clone, Copy)]
pub(crate) struct Offer<'a> {
    pub(crate) game: &'a PileGame,
    pub(crate) at: PilePosition,
    pub(crate) piles: Piles,
    /// Whether a person may act now.
    pub(crate) open: bool,
    /// Whether each move shows if it wins.
    pub(crate) marked: bool,
    pub(crate) mode: Mode,
    /// Picked to be forbidden, though not yet for good.
    pub(crate) picked: Blocks,
}

impl<'a> Offer<'a> {
    pub(crate) fn new(game: &'a PileGame, at: PilePosition, open: bool, marked: bool) -> Self {
        Self {
            game,
            at,
            piles: at.piles,
            open,
            marked,
            mode: Mode::Usual,
            picked: Blocks::default(),
        }
    }

    /// How many moves may be forbidden, if that comes next.
    pub(crate) fn blocks_due(self) -> Option<u32> {
        self.at.blocks_due(&self.game.rules)
    }

    pub(crate) fn is_forbidding(self) -> bool {
        self.open && self.blocks_due().is_some()
    }

    pub(crate) fn special_moves(self) -> impl Iterator<Item = SpecialMove> {
        self.game.rules.special_moves()
    }

    pub(crate) fn moves_of_coins(self) -> Vec<PileMove> {
        self.at.moves_of_coins(&self.game.rules)
    }

    /// The take that would leave these piles, legal or not, if it can be put into words.
    pub(crate) fn take_to(self, after: Piles) -> Option<Take> {
        self.at.take_to(&self.game.rules, after)
    }

    pub(crate) fn crossed_out(self) -> Blocks {
        self.at.forbidden.unwrap_or(self.picked)
    }

    /// Whether it is forbidden, or leads to a trap.
    pub(crate) fn has_cross(self, take: Take) -> bool {
        let is_trap = |after: Piles| {
            after.total() > 0 && self.game.rules.endings.at(after) == Some(Outcome::Win)
        };
        self.crossed_out().contains(take) || take.apply(self.piles).is_ok_and(is_trap)
    }

    /// What it means to pick the coin under so many.
    pub(crate) fn pick(self, pile: Pile, coins: u32) -> Take {
        let both = |own, other| {
            if pile == Pile::Left { Piles::new(own, other) } else { Piles::new(other, own) }
        };
        match self.mode {
            Mode::Uneven(Some((first, taken))) if first != pile => Take::Uneven(both(coins, taken)),
            Mode::Split => {
                let kept = self.piles.get(pile).saturating_sub(coins);
                Take::Split(both(kept, self.piles.gap().saturating_sub(kept)))
            }
            _ => Take::From(Source::One(pile), coins),
        }
    }

    /// The take, if it is only the first half of an unequal one.
    pub(crate) fn half(self, take: Take) -> Option<(Pile, u32)> {
        match (self.mode, take) {
            (Mode::Uneven(_), Take::From(Source::One(pile), coins)) => Some((pile, coins)),
            _ => None,
        }
    }

    /// What it would leave.
    pub(crate) fn check(self, take: Take) -> Result<Piles, IllegalTake> {
        let Some(half @ (pile, coins)) = self.half(take) else {
            return self.at.check_move(&self.game.rules, take).map(|it| it.after);
        };
        let (after, whole) =
            (take.apply(self.piles)?, Self { mode: Mode::Uneven(Some(half)), ..self });
        let mut rests = (1..=self.piles.get(pile.other())).filter(|&rest| rest != coins);
        match rests.any(|rest| whole.check(whole.pick(pile.other(), rest)).is_ok()) {
            true => Ok(after),
            false => Err(IllegalTake::Rule(BrokenRule::NoSecondHalf(pile, coins))),
        }
    }

    /// "Take 3 from the right pile, leaving 9 and 11".
    pub(crate) fn name(self, take: Take) -> String {
        match (self.check(take), take) {
            (Ok(_), _) if self.half(take).is_some() => say_take!(name_first_half, take),
            (Ok(after), _) => say_take!(name_take, take, pick = self.pick_does(take), after),
            (Err(why @ IllegalTake::Rule(_)), Take::From(..) | Take::Uneven(_)) => {
                say_take!(cannot_take, take, why = text::illegal_take(&why))
            }
            (Err(why), Take::From(_, coins)) => {
                say!(cannot_take_so_many, coins, why = text::illegal_take(&why))
            }
            (Err(why), _) => say!(cannot_do, why = text::illegal_take(&why)),
        }
    }

    pub(crate) fn pick_does(self, take: Take) -> key::Pick {
        match self.is_forbidding() {
            _ if self.picked.contains(take) => key::Pick::Allow,
            true => key::Pick::Forbid,
            false => key::Pick::Play,
        }
    }

    pub(crate) fn prospect(self, take: Take) -> Option<MoveValue> {
        let shown = self.open && self.marked && self.half(take).is_none();
        let played = shown.then(|| self.at.check_move(&self.game.rules, take).ok())??;
        Some(MoveValue::of(self.game.worth(self.at, played.take)))
    }

    /// `name`, and then the move's mark in words.
    pub(crate) fn with_prospect(self, name: String, take: Take) -> String {
        text::with_prospect(name, self.prospect(take))
    }
}
