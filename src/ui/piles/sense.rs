//! What a mouse, a finger or a screen reader means on the board.

use eframe::egui::{
    CursorIcon, Id, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo,
};

use super::Offer;
use crate::engine::{Pile, Take};
use crate::ui::input::Pointer;
use crate::ui::widgets::named_target;

/// A finger can pick one coin or square only if they are this far apart, in points.
pub(super) const FINGER_PITCH: f32 = 24.0;

/// What the pointer is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Take(Take),
    /// A clicked coin stays, so the top one takes nothing.
    TopCoin(Pile),
    Queen,
    /// A square that the queen cannot move to.
    OutOfReach,
}

impl Aim {
    /// For the coin that would be left on top. Coin 0 is the plate.
    pub(super) fn keeping(kept: u32, pile: Pile, offer: Offer) -> Self {
        match offer.piles.get(pile).saturating_sub(kept) {
            0 => Self::TopCoin(pile),
            coins => Self::Take(offer.pick(pile, coins)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Hover(Aim),
    Choose(Aim),
    /// A finger's rough choice, to be confirmed.
    Propose(Take),
    /// A click or tap on bare felt.
    Dismiss,
}

/// A picture of a position that moves can be made on.
pub(crate) trait Surface {
    const NAME: &str;

    fn area(&self) -> Rect;
    fn suits_fingers(&self) -> bool;
    /// For a screen reader, which keeps its place by the ids.
    fn targets(&self, offer: Offer) -> impl Iterator<Item = (Id, Rect, Aim)>;
    fn target_name(aim: Aim, offer: Offer) -> String;
    fn aim(&self, point: Pos2, offer: Offer) -> Option<Aim>;
    /// For a finger that came down at `origin`, and may have slid since.
    fn take_near(&self, origin: Pos2, point: Pos2, offer: Offer) -> Option<Take>;
}

pub(crate) fn sense<S: Surface>(
    ui: &Ui,
    surface: &S,
    offer: Offer,
    pointer: &Pointer,
) -> Option<Intent> {
    let by_name = named_targets(ui, surface, offer);
    // One response over the named targets takes the pointer, since a rim is not a rectangle.
    let whole = ui.interact(surface.area(), Id::unique(S::NAME), Sense::CLICK | Sense::DRAG);
    whole.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("{}: {}", S::NAME, offer.piles))
    });
    if !offer.open {
        None
    } else if by_name.is_some() {
        by_name.map(Intent::Choose)
    } else if pointer.is_finger() {
        finger(ui, &whole, surface, offer, pointer)
    } else {
        mouse(ui, &whole, surface, offer)
    }
}

fn named_targets<S: Surface>(ui: &Ui, surface: &S, offer: Offer) -> Option<Aim> {
    let mut chosen = None;
    for (id, rect, aim) in surface.targets(offer) {
        let name = || match aim {
            Aim::Take(take) => offer.with_prospect(S::target_name(aim, offer), take),
            _ => S::target_name(aim, offer),
        };
        chosen = chosen.or(named_target(ui, id, rect, offer.open, name).then_some(aim));
    }
    chosen
}

fn mouse(ui: &Ui, whole: &Response, surface: &impl Surface, offer: Offer) -> Option<Intent> {
    let point = whole.interact_pointer_pos().or(whole.hover_pos())?;
    let aim = surface.aim(point, offer);
    match aim {
        Some(Aim::Take(take)) if offer.check(take).is_ok() => {
            ui.set_cursor_icon(CursorIcon::PointingHand)
        }
        Some(Aim::Queen) => ui.set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
    // A slow or shaky click still counts, if it ends on the coin where it began.
    let began = press_origin(ui, whole).and_then(|origin| surface.aim(origin, offer));
    let dropped = whole.drag_stopped_by(PointerButton::Primary);
    if is_clicked(whole) || dropped && (began == aim || began == Some(Aim::Queen)) {
        Some(aim.map_or(Intent::Dismiss, Intent::Choose))
    } else {
        aim.map(Intent::Hover)
    }
}

fn finger(
    ui: &Ui,
    whole: &Response,
    surface: &impl Surface,
    offer: Offer,
    pointer: &Pointer,
) -> Option<Intent> {
    let point = whole.interact_pointer_pos()?;
    let origin = press_origin(ui, whole).unwrap_or(point);
    let aim = surface.aim(point, offer);
    let queen_dropped = whole.drag_stopped()
        && surface.aim(origin, offer) == Some(Aim::Queen)
        && matches!(aim, Some(Aim::Take(_)));
    match surface.take_near(origin, point, offer) {
        _ if !pointer.may_move() => Some(Intent::Dismiss),
        None => is_clicked(whole).then_some(Intent::Dismiss),
        Some(_) if surface.suits_fingers() && (is_clicked(whole) || queen_dropped) => {
            Some(aim.map_or(Intent::Dismiss, Intent::Choose))
        }
        Some(_) if surface.suits_fingers() && !whole.dragged() => None,
        Some(take) => Some(Intent::Propose(take)),
    }
}

/// By the pointer itself. A screen reader's click says nothing of where on the felt it is meant.
fn is_clicked(surface: &Response) -> bool {
    surface.clicked_by(PointerButton::Primary)
}

/// Where the press began. egui forgets that in the frame of the release.
fn press_origin(ui: &Ui, surface: &Response) -> Option<Pos2> {
    let origin = ui.input(|input| input.pointer.press_origin());
    ui.data_mut(|data| match origin {
        Some(origin) => {
            data.insert_temp(surface.id, origin);
            Some(origin)
        }
        None => data.remove_temp(surface.id),
    })
}
