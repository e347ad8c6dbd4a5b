//! Marking the ways to win on another board.

use eframe::egui::Ui;

use super::hand::Hand;
use super::{Pick, Picture};
use crate::coach::MoveValue;
use crate::engine::{Moment, Spot, Take};
use crate::ui::piles::paint_badge;
use crate::ui::theme::Look;

/// The wins from one position, the fastest first. They can be too slow to find in every frame.
#[derive(Default)]
pub(super) struct Marks(Option<(Spot, Vec<(Take, MoveValue)>)>);

impl Marks {
    pub(super) fn paint(&mut self, ui: &Ui, picture: &dyn Picture, moment: Moment, hand: Hand) {
        self.0.take_if(|(spot, _)| *spot != moment.spot);
        let (_, wins) = self.0.get_or_insert_with(|| {
            let all = moment.moves().into_iter().map(|it| (it.take, MoveValue::of(moment, it)));
            let mut wins: Vec<_> = all.filter(|(_, prospect)| prospect.wins).collect();
            wins.sort_by_key(|(_, prospect)| prospect.remoteness);
            (moment.spot, wins)
        });
        for (pick, place) in picture.targets(moment.spot) {
            if let Some(&(_, prospect)) = wins.iter().find(|(win, _)| leads_to(*win, pick, hand)) {
                let (centre, words) = picture.mark(pick, place, prospect);
                paint_badge(ui, centre, &words, 1.0 / Look::of(ui).text_scale);
            }
        }
    }
}

/// Coins are marked if they go with those in hand, so each pick narrows the marks to one move.
fn leads_to(win: Take, pick: Pick, hand: Hand) -> bool {
    match (pick, win) {
        (Pick::Coins { stack, coins }, Take::Several(taken)) => {
            let agrees = |it| [0, taken.get(it)].contains(&hand.coins_from(it));
            coins > 0 && coins == taken.get(stack) && (0..taken.len()).all(agrees)
        }
        _ => pick == Pick::Move(win),
    }
}
