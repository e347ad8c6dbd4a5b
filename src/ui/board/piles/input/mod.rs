//! What a pick or a key means on two piles.

mod both_row;
mod draft;
mod keys;
mod painting;
mod preview;
mod special;
mod surfaces;
mod take_family;

use std::time::Duration;

use eframe::egui::{Context, CursorIcon, Pos2, Rect, Ui};

use both_row::BothRow;
use draft::Draft;
#[cfg(test)]
pub(crate) use draft::is_move_key;
use painting::Layout;
use surfaces::{Coins, Pick, Squares};
use take_family::TakeFamily;

use super::{Mode, Offer};
use crate::engine::{Blocks, GamePosition, Pile, PileGame, PilePosition, SpecialMove, Step, Take};
use crate::store::PileView;
use crate::text::say;
use crate::ui::board::button_row::{ButtonRow, RowSize};
use crate::ui::board::motion::Motion;
use crate::ui::board::pointing::{Intent, Surface};
use crate::ui::board::scene::{GameScene, Gesture};
use crate::ui::board::traits::{Board, Guide, HasBoard, Pointed, StartForm};
use crate::ui::input::Press;
use crate::ui::theme::TIGHT_GAP;
use crate::ui::widgets::StripLayout;

impl HasBoard for PileGame {
    type Board = PileBoard;
}

type PileScene<'a> = GameScene<'a, PileGame>;

#[derive(Default)]
pub(crate) struct PileBoard {
    draft: Option<Draft>,
    mode: Mode,
    /// To be forbidden.
    picked: Blocks,
    /// By a hint, so that Enter makes it.
    pass_proposed: bool,
    both_row: BothRow,
    /// A move was begun by the keys during the machine's turn.
    typed_ahead: bool,
    /// The coins have no room for the panel that confirms a move.
    confirms_in_row: bool,
}

impl PileBoard {
    /// With what has been picked so far.
    fn offer<'a>(&self, scene: &PileScene<'a>) -> Offer<'a> {
        let offer = Offer::new(&scene.now.game, scene.now.at, scene.any.open, scene.any.marked);
        Offer { mode: self.mode, picked: self.picked, ..offer }
    }

    /// As [`Self::offer`], for the queen's squares.
    fn whole_moves<'a>(&self, scene: &PileScene<'a>) -> Offer<'a> {
        Offer { mode: Mode::Usual, ..self.offer(scene) }
    }

    fn offer_for<'a>(&self, pick: Pick, scene: &PileScene<'a>) -> Offer<'a> {
        if matches!(pick, Pick::Square(_)) { self.whole_moves(scene) } else { self.offer(scene) }
    }

    fn is_special_ready(&self) -> bool {
        self.pass_proposed || self.picked.count() > 0
    }
}

impl Board<PileGame> for PileBoard {
    type Pick = Pick;
    type Layout = Layout;

    fn guide() -> Guide {
        Guide { how_to_move: None, keys: keys::help(), has_queen: true }
    }
    const MOVE_TIME: Duration = Duration::from_millis(250);

    fn lay_out(ui: &Ui, felt: Rect, scene: &PileScene) -> Layout {
        Layout::new(ui, felt, scene.start.game.rules.tallest(scene.start.at.piles), scene.any.view)
    }

    fn surfaces<'a>(
        &'a self,
        layout: &'a Layout,
        scene: &'a PileScene,
    ) -> Vec<Box<dyn Surface<Pick> + 'a>> {
        let coins = layout.coins.as_ref().map(|it| Box::new(Coins(it, self.offer(scene))) as _);
        let squares =
            layout.queen.as_ref().map(|it| Box::new(Squares(it, self.whole_moves(scene))) as _);
        coins.into_iter().chain(squares).collect()
    }

    fn show_buttons(
        &mut self,
        ui: &Ui,
        row: &ButtonRow,
        scene: &PileScene,
    ) -> Option<Intent<Pick>> {
        let offer = self.offer(scene);
        if let Some(draft) = self.draft.filter(|draft| draft.by_touch && self.confirms_in_row) {
            let answer = preview::confirm_in_row(ui, row.first_row(), draft, offer)?;
            ui.request_repaint();
            return self.follow(answer, offer).map(|take| Intent::Choose(Pick::Take(take)));
        }
        let drafted = self.draft.filter(|draft| draft.family == TakeFamily::of_row(self.mode));
        let on_a_number = self.both_row.show(ui, row, offer, drafted.and_then(|it| it.number));
        let places = row.special.columns(offer.special_moves().count().max(1), TIGHT_GAP);
        let is_clicked = |&(special, place): &(SpecialMove, Rect)| {
            special::button(special, offer).is_some_and(|button| {
                let is_ready = self.is_special_ready() && !special::is_a_take(special);
                (if is_ready { button.main() } else { button }).show_at(ui, place).clicked()
            })
        };
        let clicked = offer.special_moves().zip(places).filter(is_clicked).last();
        clicked.map(|(special, _)| Intent::Choose(Pick::SpecialButton(special))).or(on_a_number)
    }

    fn hover(&mut self, ui: &Ui, pick: Pick, is_resting: bool, scene: &PileScene) -> bool {
        if pick.take().is_some_and(|take| self.offer_for(pick, scene).check(take).is_ok()) {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        } else if pick == Pick::Queen {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        // A move leaves the mouse on the top coin, which is then no news.
        let is_news = !(is_resting && matches!(pick, Pick::TopCoin(_)));
        // The mouse takes over from the keys, but may cross the coins to confirm a finger's take.
        self.draft.take_if(|draft| is_news && !draft.by_touch);
        is_news && self.draft.is_none()
    }

    fn hold(&mut self, pick: Pick, scene: &PileScene) -> Option<Gesture<Take>> {
        let (offer, take) = (self.offer_for(pick, scene), pick.take()?);
        // A finger on a pile with no move gets the reason.
        if offer.check(take).is_err() {
            return Some(self.choose(pick, scene));
        }
        (self.mode, self.draft) = (offer.mode, Draft::touched(take, offer.mode));
        None
    }

    fn choose(&mut self, pick: Pick, scene: &PileScene) -> Gesture<Take> {
        let offer = self.offer_for(pick, scene);
        match pick {
            Pick::Take(take) | Pick::Square(take) => {
                (self.mode, self.draft) = (offer.mode, None);
                self.accept(take, offer)
            }
            Pick::SpecialButton(special) => self.begin_special(Some(special), offer),
            Pick::TopCoin(_) => Gesture::remark(say!(top_coin_stays)),
            Pick::Queen | Pick::OutOfReach if offer.special_moves().any(special::is_a_take) => {
                Gesture::remark(say!(queen_nearer))
            }
            Pick::Queen | Pick::OutOfReach => Gesture::remark(say!(queen_moves)),
        }
    }

    fn dismiss(&mut self) {
        self.draft = None;
    }

    fn press(&mut self, ctx: &Context, press: Press, scene: &PileScene) -> Option<Gesture<Take>> {
        self.follow_key(ctx, press, scene)
    }

    fn propose(&mut self, take: Take) {
        (self.mode, self.picked) = Default::default();
        self.pass_proposed = take == Take::Pass;
        if let Take::Forbid(blocks) = take {
            self.picked = blocks;
        }
        self.draft = Draft::touched(take, self.mode);
    }

    fn has_move_in_hand(&self) -> bool {
        self.draft.is_some()
    }

    fn clear_hand(&mut self) {
        *self = Self {
            typed_ahead: self.typed_ahead,
            confirms_in_row: self.confirms_in_row,
            ..Self::default()
        };
    }

    fn paint(
        &mut self,
        ui: &Ui,
        layout: &Layout,
        scene: &PileScene,
        pointed: Pointed<Pick, Take>,
        motion: &Motion,
    ) -> Option<Pick> {
        layout.paint(ui, scene, self.offer(scene), self.lift(scene, &pointed), motion);
        self.show_preview(ui, layout, scene, pointed.hovered).map(Pick::Take)
    }

    fn flourish(layout: &Layout, scene: &PileScene) -> Option<(Rect, [Pos2; 2])> {
        let from_plates =
            layout.coins.map(|it| (it.area, Pile::BOTH.map(|pile| it.plate(pile).center())));
        from_plates.or(layout.queen.map(|it| (it.area, [it.centre(scene.now.at.piles); 2])))
    }

    fn paint_still(
        ui: &Ui,
        area: Rect,
        start: &GamePosition<PileGame>,
        previewed: Option<(&Step<PileGame>, bool)>,
    ) {
        painting::paint_still(ui, area, start.at.piles, previewed);
    }

    fn row_size(
        ui: &Ui,
        start: &GamePosition<PileGame>,
        view: PileView,
        width: f32,
    ) -> Option<RowSize> {
        let specials = || start.game.rules.special_moves();
        let widest = specials().map(|it| special::widest_button(it).width(ui)).fold(0.0, f32::max);
        let most_rows = match view {
            // The queen's squares make every move but a pass, and cannot end the forbidding.
            PileView::Queen if specials().all(special::is_a_take) => {
                return None;
            }
            PileView::Queen => 1,
            PileView::Both if width < 600.0 => 1,
            _ => 3,
        };
        Some(RowSize {
            buttons: start.at.piles.smaller(),
            most_rows,
            special: (specials().count() as f32 * (widest + TIGHT_GAP) - TIGHT_GAP).max(0.0),
        })
    }

    fn result_line(_: Rect) -> Option<Rect> {
        None
    }

    fn start_form(start: PilePosition) -> StartForm {
        StartForm::Piles(start.piles)
    }
}
