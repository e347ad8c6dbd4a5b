//! What a mouse, a finger or a screen reader means on any board.

use eframe::egui::{Id, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, WidgetInfo};

use crate::text::say;
use crate::ui::input::Pointer;
use crate::ui::widgets::named_target;

/// What is being done to a pick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent<P> {
    Hover(P),
    Choose(P),
    /// A finger's rough choice, to be confirmed.
    Hold(P),
    /// A click or tap on bare felt.
    Dismiss,
}

/// What a finger does to a pick. One that slides always holds it.
#[derive(Clone, Copy)]
pub(crate) enum Tap {
    Chooses,
    HoldsOnLifting,
    /// For targets that are too small to hit, so that the finger can see what it has.
    HoldsAtOnce,
}

/// A picture of a position that moves can be made on.
pub(crate) trait Surface<P: Copy> {
    /// Tells it from any other that is shown with it.
    fn id(&self) -> &'static str;
    fn name(&self) -> &'static str;
    /// All that a listener needs to play.
    fn description(&self) -> String;
    fn area(&self) -> Rect;

    /// For a screen reader, which keeps its place by the ids.
    fn targets(&self) -> Vec<(Id, Rect, P)>;
    fn target_name(&self, pick: P) -> String;

    /// What lies at this point.
    fn aim(&self, point: Pos2) -> Option<P>;

    /// For a finger that came down at `origin`, and may have slid since.
    fn rough_aim(&self, origin: Pos2, point: Pos2) -> Option<(P, Tap)>;

    /// Whether a press that was dragged from one pick to another chooses the second.
    fn drag_chooses(&self, from: Option<P>, to: Option<P>, by_finger: bool) -> bool;
}

pub(super) fn sense<P: Copy>(
    ui: &Ui,
    surface: &dyn Surface<P>,
    open: bool,
    pointer: &Pointer,
) -> Option<Intent<P>> {
    let mut by_name = None;
    for (id, rect, pick) in surface.targets() {
        let is_pressed = named_target(ui, id, rect, open, || surface.target_name(pick));
        by_name = by_name.or(is_pressed.then_some(pick));
    }
    // One response over the named targets takes the pointer, since a rim is not a rectangle.
    let whole = ui.interact(
        surface.area(),
        Id::unique(("surface", surface.id())),
        Sense::CLICK | Sense::DRAG,
    );
    whole.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            say!(named_value, name = surface.name(), value = surface.description()),
        )
    });
    if !open {
        None
    } else if by_name.is_some() {
        by_name.map(Intent::Choose)
    } else if pointer.is_finger() {
        finger(ui, &whole, surface, pointer)
    } else {
        mouse(ui, &whole, surface)
    }
}

fn mouse<P: Copy>(ui: &Ui, whole: &Response, surface: &dyn Surface<P>) -> Option<Intent<P>> {
    let aim = surface.aim(whole.interact_pointer_pos().or(whole.hover_pos())?);
    let began = press_origin(ui, whole).and_then(|origin| surface.aim(origin));
    let is_dropped =
        whole.drag_stopped_by(PointerButton::Primary) && surface.drag_chooses(began, aim, false);
    if is_clicked(whole) || is_dropped {
        Some(aim.map_or(Intent::Dismiss, Intent::Choose))
    } else {
        aim.map(Intent::Hover)
    }
}

fn finger<P: Copy>(
    ui: &Ui,
    whole: &Response,
    surface: &dyn Surface<P>,
    pointer: &Pointer,
) -> Option<Intent<P>> {
    let point = whole.interact_pointer_pos()?;
    let (origin, aim) = (press_origin(ui, whole).unwrap_or(point), surface.aim(point));
    let is_dropped = whole.drag_stopped() && surface.drag_chooses(surface.aim(origin), aim, true);
    match surface.rough_aim(origin, point) {
        _ if !pointer.may_move() => Some(Intent::Dismiss),
        None => is_clicked(whole).then_some(Intent::Dismiss),
        Some((_, Tap::Chooses)) if is_clicked(whole) || is_dropped => {
            Some(aim.map_or(Intent::Dismiss, Intent::Choose))
        }
        Some((pick, Tap::HoldsOnLifting)) if is_clicked(whole) || whole.drag_stopped() => {
            Some(Intent::Hold(pick))
        }
        Some((pick, Tap::HoldsAtOnce)) => Some(Intent::Hold(pick)),
        Some((pick, _)) => whole.dragged().then_some(Intent::Hold(pick)),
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
