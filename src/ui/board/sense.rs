//! What a mouse, a finger or a screen reader means on the board.

use eframe::egui::{
    CursorIcon, Id, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo,
};

use crate::coach::Prospect;
use crate::engine::{Pile, Piles, Source, Take};
use crate::ui::input::Pointer;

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
    pub(super) fn keeping(kept: u32, pile: Pile, piles: Piles) -> Self {
        match piles.get(pile).saturating_sub(kept) {
            0 => Self::TopCoin(pile),
            coins => Self::Take(Take::new(Source::One(pile), coins)),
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

/// The moves on offer.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) piles: Piles,
    /// Whether a person may move now.
    pub(crate) open: bool,
    /// Whether each move shows if it wins.
    pub(crate) marked: bool,
}

impl Offer {
    pub(crate) fn prospect(self, take: Take) -> Option<Prospect> {
        take.apply(self.piles).ok().filter(|_| self.open && self.marked).map(Prospect::of_leaving)
    }

    /// `name`, and then the move's mark in words.
    pub(crate) fn with_prospect(self, name: String, take: Take) -> String {
        match self.prospect(take) {
            Some(prospect) => format!("{name}: {}", prospect.words()),
            None => name,
        }
    }
}

/// A picture of a position that moves can be made on.
pub(crate) trait Surface {
    const NAME: &str;

    fn area(&self) -> Rect;
    fn suits_fingers(&self) -> bool;
    /// For a screen reader, which keeps its place by the ids.
    fn targets(&self, piles: Piles) -> impl Iterator<Item = (Id, Rect, Aim)>;
    fn target_name(aim: Aim, piles: Piles) -> String;
    fn aim(&self, point: Pos2, piles: Piles) -> Option<Aim>;
    /// For a finger that came down at `origin`, and may have slid since.
    fn take_near(&self, origin: Pos2, point: Pos2, piles: Piles) -> Option<Take>;
}

/// "Take 3 from the right pile, leaving 9 and 11".
pub(crate) fn take_name(take: Take, piles: Piles) -> String {
    match take.apply(piles) {
        Ok(after) => format!("Take {take}, leaving {after}"),
        Err(why) => format!("Cannot take {}: {why}", take.coins),
    }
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
        finger(ui, &whole, surface, offer.piles, pointer)
    } else {
        mouse(ui, &whole, surface, offer.piles)
    }
}

fn named_targets<S: Surface>(ui: &Ui, surface: &S, offer: Offer) -> Option<Aim> {
    let mut chosen = None;
    for (id, rect, aim) in surface.targets(offer.piles) {
        // Not focusable: Tab would have to pass every coin, and the keys reach them faster.
        let response = ui.interact(rect, id, Sense::CLICK);
        response.widget_info(|| {
            let name = S::target_name(aim, offer.piles);
            let name =
                if let Aim::Take(take) = aim { offer.with_prospect(name, take) } else { name };
            WidgetInfo::labeled(Role::Button, offer.open, name)
        });
        let by_pointer = ui.input(|input| input.pointer.any_released());
        chosen = chosen.or((response.clicked() && !by_pointer).then_some(aim));
    }
    chosen
}

fn mouse(ui: &Ui, whole: &Response, surface: &impl Surface, piles: Piles) -> Option<Intent> {
    let point = whole.interact_pointer_pos().or(whole.hover_pos())?;
    let aim = surface.aim(point, piles);
    match aim {
        Some(Aim::Take(_)) => ui.set_cursor_icon(CursorIcon::PointingHand),
        Some(Aim::Queen) => ui.set_cursor_icon(CursorIcon::Grab),
        _ => {}
    }
    // A slow or shaky click still counts, if it ends on the coin where it began.
    let began = press_origin(ui, whole).and_then(|origin| surface.aim(origin, piles));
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
    piles: Piles,
    pointer: &Pointer,
) -> Option<Intent> {
    let point = whole.interact_pointer_pos()?;
    let origin = press_origin(ui, whole).unwrap_or(point);
    let aim = surface.aim(point, piles);
    let queen_dropped = whole.drag_stopped()
        && surface.aim(origin, piles) == Some(Aim::Queen)
        && matches!(aim, Some(Aim::Take(_)));
    match surface.take_near(origin, point, piles) {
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
