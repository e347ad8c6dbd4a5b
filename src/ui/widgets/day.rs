//! One day of a calendar, with how its deal has gone.

use eframe::egui::{Align2, Rect, Stroke, Ui, Vec2};

use super::Text;
use super::mark::paint_mark;
use crate::game::{DayResult, Mark};
use crate::ui::theme::{Look, ON_METAL, Type};

pub(crate) fn paint_day(
    ui: &Ui,
    cell: Rect,
    label: &str,
    result: Option<DayResult>,
    is_today: bool,
) {
    let colours = Look::of(ui).colours;
    let (side, mark) = (cell.size().min_elem(), result.map(|it| it.mark));
    let is_won = mark >= Some(Mark::Won);
    let is_late = is_won && result.is_some_and(|it| !it.on_time);
    let disc =
        Rect::from_center_size(cell.center(), Vec2::splat(side * if is_late { 0.6 } else { 0.84 }));
    paint_mark(ui, disc, mark);
    if is_today {
        ui.painter().circle_stroke(cell.center(), side / 2.0 - 1.0, Stroke::new(1.5, colours.gold));
    }
    let ink = if is_won { ON_METAL } else { colours.text };
    Text::new(label, Type::Caption, ink).scaled(1.1).paint(
        ui,
        disc.shrink(2.0),
        Align2::CENTER_CENTER,
    );
}
