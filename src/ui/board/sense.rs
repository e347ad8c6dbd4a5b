//! What a mouse, a finger or a screen reader means on the board.

use eframe::egui::{CursorIcon, Id, PointerButton, Pos2, Response, Role, Sense, Ui, WidgetInfo};

use super::{Aim, Geometry};
use crate::engine::{Pile, Piles, Take};
use crate::ui::input::Pointer;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Hover(Aim),
    Choose(Aim),
    /// A finger's rough choice, to be confirmed.
    Propose(Take),
    /// A click or tap on bare felt.
    Dismiss,
}

/// "Take 3 from the right pile, leaving 9 and 11".
pub(crate) fn take_name(take: Take, piles: Piles) -> String {
    match take.apply(piles) {
        Ok(after) => format!("Take {take}, leaving {after}"),
        Err(why) => format!("Cannot take {}: {why}", take.coins),
    }
}

pub(crate) fn sense(
    ui: &Ui,
    geometry: &Geometry,
    piles: Piles,
    pointer: &Pointer,
    enabled: bool,
) -> Option<Intent> {
    let by_name = named_coins(ui, geometry, piles, enabled);
    // One surface over the named coins takes the pointer, since a rim is not a rectangle.
    let surface = ui.interact(geometry.area, Id::unique("felt"), Sense::CLICK | Sense::DRAG);
    surface.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("The piles: {piles}")));
    if !enabled {
        None
    } else if by_name.is_some() {
        by_name.map(Intent::Choose)
    } else if pointer.is_finger() {
        finger(ui, &surface, geometry, piles, pointer)
    } else {
        mouse(ui, &surface, geometry, piles)
    }
}

fn named_coins(ui: &Ui, geometry: &Geometry, piles: Piles, enabled: bool) -> Option<Aim> {
    let mut chosen = None;
    for pile in Pile::BOTH.into_iter().filter(|&pile| piles.get(pile) > 0) {
        for kept in (0..=piles.get(pile)).rev() {
            let rect = if kept == 0 { geometry.take_all(pile) } else { geometry.rim(pile, kept) };
            let aim = Aim::keeping(kept, pile, piles);
            // Not focusable: Tab would have to pass every coin, and the keys reach them faster.
            let response = ui.interact(rect, Id::unique(("coin", pile, kept)), Sense::CLICK);
            response.widget_info(|| {
                let name = match aim {
                    Aim::Take(take) => take_name(take, piles),
                    Aim::TopCoin(_) => format!("Top coin of the {pile}, which takes nothing"),
                };
                WidgetInfo::labeled(Role::Button, enabled, name)
            });
            let by_pointer = ui.input(|input| input.pointer.any_released());
            chosen = chosen.or((response.clicked() && !by_pointer).then_some(aim));
        }
    }
    chosen
}

fn mouse(ui: &Ui, surface: &Response, geometry: &Geometry, piles: Piles) -> Option<Intent> {
    let point = surface.interact_pointer_pos().or(surface.hover_pos())?;
    let aim = geometry.aim(point, piles);
    if matches!(aim, Some(Aim::Take(_))) {
        ui.set_cursor_icon(CursorIcon::PointingHand);
    }
    // A slow or shaky click still counts, if it ends on the coin where it began.
    let began = press_origin(ui, surface).and_then(|origin| geometry.aim(origin, piles));
    if is_clicked(surface) || surface.drag_stopped_by(PointerButton::Primary) && began == aim {
        Some(aim.map_or(Intent::Dismiss, Intent::Choose))
    } else {
        aim.map(Intent::Hover)
    }
}

fn finger(
    ui: &Ui,
    surface: &Response,
    geometry: &Geometry,
    piles: Piles,
    pointer: &Pointer,
) -> Option<Intent> {
    let point = surface.interact_pointer_pos()?;
    let pile = geometry.pile_near(press_origin(ui, surface).unwrap_or(point), piles);
    match pile {
        _ if !pointer.may_move() => Some(Intent::Dismiss),
        None => is_clicked(surface).then_some(Intent::Dismiss),
        Some(_) if geometry.suits_fingers() && is_clicked(surface) => {
            Some(geometry.aim(point, piles).map_or(Intent::Dismiss, Intent::Choose))
        }
        Some(_) if geometry.suits_fingers() && !surface.dragged() => None,
        Some(pile) => Some(Intent::Propose(geometry.take_near(pile, point, piles))),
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
