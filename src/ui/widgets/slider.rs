//! A whole number, chosen with or without typing.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    Align2, AsIdSalt, Event, EventFilter, Id, Key, Pos2, Rect, Response, Sense, Stroke, Ui,
    WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use super::{Button, Icon, StripLayout, Text};
use crate::engine::numeral;
use crate::text::say;
use crate::ui::theme::{self, GAP, Look, TARGET, Type};

const KNOB: f32 = 11.0;

/// Adds a heading with the value, and under it a track between − and +.
pub(crate) fn slider(
    ui: &mut Ui,
    id: impl AsIdSalt,
    label: &str,
    value: &mut u32,
    range: RangeInclusive<u32>,
) {
    let (least, most) = range.into_inner();
    let look = Look::of(ui);
    let before = *value;
    let mut track = super::row(ui, 26.0 * look.text_scale + TARGET);
    let heading = track.cut_top(24.0 * look.text_scale, 2.0 * look.text_scale);
    let (less, more) = (track.cut_left(TARGET, GAP), track.cut_right(TARGET, GAP));

    let id = ui.make_persistent_id(Id::unique(id));
    let step = |ui: &Ui, icon, more: bool, place, enabled| {
        Button::icon((id, more), icon, &say!(slider_step, name = label, more))
            .enabled(enabled)
            .repeating()
            .show_at(ui, place)
            .clicked()
    };
    let mut wanted =
        i64::from(*value) - i64::from(step(ui, Icon::Minus, false, less, *value > least));
    let response = ui.interact(track, id, Sense::click_and_drag());
    wanted += i64::from(step(ui, Icon::Plus, true, more, *value < most));
    // A click on the number is a request to type it.
    let on_number =
        ui.input(|input| input.pointer.primary_clicked()) && ui.rect_contains_pointer(heading);
    if response.is_pointer_button_down_on() || response.clicked() || on_number {
        response.request_focus();
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::unique("slider"), response.id));
    }
    wanted = typed(ui, &response, before, least..=most).unwrap_or(wanted);
    let rail = track.inset(KNOB, 0.0).x_range();
    // A long range gives more of the track to its small numbers, which are the ones most wanted.
    let (span, power) = ((most - least).max(1) as f32, if most - least > 50 { 2.0 } else { 1.0 });
    if let Some(pointer) = pointed(ui, &response) {
        wanted = i64::from(least)
            + (span * remap_clamp(pointer.x, rail, 0.0..=1.0).powf(power)).round() as i64;
    }
    *value = steer(ui, &response, wanted, most).clamp(least.into(), most.into()) as u32;

    response.widget_info(|| WidgetInfo::slider(true, f64::from(*value), label));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(least.into());
        node.set_max_numeric_value(most.into());
        node.set_numeric_value_step(1.0);
        for action in [Action::Increment, Action::Decrement, Action::SetValue] {
            node.add_action(action);
        }
    });
    // Gold while it can be typed.
    let ink = if response.has_focus() { look.colours.gold } else { look.colours.text };
    let number = value.to_string();
    let number = Text::new(&number, Type::Heading, ink).paint(ui, heading, Align2::RIGHT_CENTER);
    let beside = heading.with_max_x((number.left() - GAP).max(heading.left()));
    Text::new(label, Type::Control, look.colours.text).paint(ui, beside, Align2::LEFT_CENTER);
    let knob =
        pos2(lerp(rail, ((*value - least) as f32 / span).powf(1.0 / power)), track.center().y);
    for (end, colour) in [(rail.max, look.colours.line), (knob.x, theme::ACTION)] {
        let bar = Rect::from_x_y_ranges(rail.min..=end, knob.y - 3.0..=knob.y + 3.0);
        ui.painter().rect_filled(bar, 3.0, colour);
    }
    ui.painter().circle(knob, KNOB, theme::ACTION, Stroke::new(1.0, theme::GOLD.engraving));
    super::finish_control(ui, &response, track.expand2(vec2(3.0, 0.0)));
    if *value != before {
        ui.request_repaint();
    }
}

pub(crate) fn slider_has_focus(ui: &Ui) -> bool {
    let last = ui.data(|data| data.get_temp(Id::unique("slider")));
    last.is_some_and(|id| ui.memory(|memory| memory.has_focus(id)))
}

/// Where the pointer sets the value. A finger that sets off up or down scrolls instead.
fn pointed(ui: &Ui, response: &Response) -> Option<Pos2> {
    let (id, point) = (response.id.with("sideways"), response.interact_pointer_pos());
    let origin = ui.input(|input| input.pointer.press_origin().filter(|_| input.any_touches()));
    let (Some(origin), Some(point)) = (origin, point) else {
        let scrolled = ui.data_mut(|data| data.remove_temp(id)) == Some(false);
        return point.filter(|_| !scrolled);
    };
    if !response.dragged() {
        return None;
    }
    let way = (point - origin).abs();
    let sideways = ui.data_mut(|data| *data.get_temp_mut_or(id, way.x > way.y));
    if !sideways {
        ui.scroll_with_delta_animation(vec2(0.0, response.drag_delta().y), ScrollAnimation::none());
    }
    sideways.then_some(point)
}

/// The number being typed into the focused slider, if a digit or Backspace came in this frame.
fn typed(ui: &Ui, response: &Response, value: u32, range: RangeInclusive<u32>) -> Option<i64> {
    let held = ui.data_mut(|data| data.remove_temp::<u32>(response.id));
    if !response.has_focus() {
        return None;
    }
    // The typing goes on only while nothing else has moved the slider.
    let before = held.filter(|&number| number.clamp(*range.start(), *range.end()) == value);
    let mut number = before;
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Key { key: Key::Backspace, pressed: true, .. } => {
                number = Some(number.unwrap_or(value) / 10);
            }
            Event::Text(text) => {
                for digit in numeral::narrowed(&text).chars().filter_map(|it| it.to_digit(10)) {
                    number = Some((number.unwrap_or(0) * 10 + digit).min(*range.end()));
                }
            }
            _ => {}
        }
    }
    ui.data_mut(|data| number.map(|number| data.insert_temp(response.id, number)));
    number.filter(|_| number != before).map(i64::from)
}

/// The value after this frame's keys and screen-reader actions.
fn steer(ui: &Ui, response: &Response, mut value: i64, most: u32) -> i64 {
    let focused = response.has_focus();
    if focused {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    }
    ui.input(|input| {
        let far = i64::from(most);
        let keys = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowDown, -10),
            (Key::ArrowUp, 10),
            (Key::Home, -far),
            (Key::End, far),
        ];
        for (key, step) in keys.into_iter().filter(|_| focused) {
            value += step * input.num_presses(key) as i64;
        }
        for (action, step) in [(Action::Decrement, -1), (Action::Increment, 1)] {
            value += step * input.num_accesskit_action_requests(response.id, action) as i64;
        }
        for request in input.accesskit_action_requests(response.id, Action::SetValue) {
            if let Some(ActionData::NumericValue(number)) = request.data {
                value = number.round() as i64;
            }
        }
        value
    })
}
