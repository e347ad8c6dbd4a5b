//! The exercises on numbers: the number line, and Fibonacci digits.

use eframe::egui::{Align2, Color32, Id, Rect, Stroke, Ui, vec2};

use crate::coach::{DigitPuzzle, Filled, NumberLine};
use crate::engine::{FibonacciDigits, fibonacci};
use crate::text::{self, Feedback, say};
use crate::ui::input::{self, Press};
use crate::ui::theme::{FELT_MARK, GAP, Look, ON_FELT, TARGET, TIGHT_GAP, Type};
use crate::ui::widgets::{self, Button, StripLayout, Text};

const WIDEST_CELL: f32 = 84.0;
const AXIS: f32 = 18.0;

/// A block in the middle of the felt, no larger than so many cells and this height.
fn block(felt: Rect, columns: u32, height: f32) -> Rect {
    let size = vec2(columns as f32 * WIDEST_CELL, height).min(felt.inset(GAP, GAP).size());
    Rect::from_center_size(felt.center(), size)
}

pub(super) fn show_line(
    ui: &Ui,
    felt: Rect,
    line: &mut NumberLine,
    keys: &[Press],
) -> Option<Feedback> {
    let length = NumberLine::LENGTH;
    let fits_one_row = felt.width() >= length as f32 * (TARGET + 12.0) + 2.0 * GAP;
    let (columns, rows) = if fits_one_row { (length, 1) } else { (length / 2, 2) };
    let mut block = block(felt, columns, 70.0 + rows as f32 * (AXIS + 64.0 + GAP));
    let row_height =
        ((block.height() - 40.0) / rows as f32 - GAP).clamp(AXIS + TARGET, AXIS + 64.0);
    let heading = block.cut_top(block.height() - rows as f32 * (row_height + GAP), 0.0);
    if let Some(question) = line.question().map(text::line_question) {
        Text::new(&question, Type::Figure, ON_FELT.text).paint(
            ui,
            heading.inset(GAP, 0.0),
            Align2::CENTER_CENTER,
        );
        widgets::announce(ui, Id::unique("question"), heading, &question);
    }
    let mut picked = None;
    for first in (1..=length).step_by(columns as usize) {
        block.cut_top(GAP, 0.0);
        let row = block.cut_top(row_height, 0.0);
        for (number, mut cell) in (first..).zip(row.columns(columns as usize, 0.0)) {
            let spot = line.spot(number);
            paint_axis(ui, cell.cut_top(AXIS, 0.0), spot);
            let label = number.to_string();
            let note = spot.map(text::line_label);
            let name = note
                .as_ref()
                .map_or(say!(line_number, number), |note| say!(line_number_filled, number, note));
            let button = Button::new(("number", number), &label)
                .named(&name)
                .with_note(note.as_deref())
                .on_felt();
            let button = match spot {
                Some(Filled { high: false, .. }) => button.main(),
                _ => button.marked(spot.is_some()),
            };
            let response = button
                .spent(line.question().is_none())
                .show_at(ui, cell.inset(TIGHT_GAP / 2.0, 0.0));
            input::focus_on_first_arrow(&response, keys);
            picked = picked.or(response.clicked().then_some(number));
        }
    }
    line.pick(picked?).map(Feedback::from)
}

/// The line above one number: its tick, and the way back to it from where a multiple falls.
fn paint_axis(ui: &Ui, strip: Rect, spot: Option<&Filled>) {
    let (tick, stroke) = (strip.center() - vec2(0.0, 2.0), Stroke::new(1.0, FELT_MARK));
    ui.painter().hline(strip.x_range(), tick.y, stroke);
    ui.painter().vline(tick.x, tick.y - 5.0..=strip.bottom(), stroke);
    if let Some(&Filled { high, multiple: Some(multiple), .. }) = spot {
        let fall =
            tick + vec2(strip.width() * (multiple.thousandths() % 1000) as f32 / 1000.0, 0.0);
        let gold = Stroke::new(3.0, ON_FELT.gold);
        ui.painter().line(vec![fall, tick, strip.center_bottom()], gold);
        ui.painter().circle(fall, 4.5, if high { ON_FELT.ink } else { ON_FELT.gold }, gold);
    }
}

pub(super) fn show_digits(
    ui: &Ui,
    felt: Rect,
    puzzle: &mut DigitPuzzle,
    keys: &[Press],
    open: bool,
) -> Option<Feedback> {
    let mut block = block(felt, DigitPuzzle::PLACES, 280.0 * Look::of(ui).text_scale.sqrt());
    let line = ((block.height() - TARGET) / 5.0).max(0.0);
    let (caption, given_row) = (block.cut_top(0.8 * line, 0.0), block.cut_top(line, 0.0));
    if let Some(given) = puzzle.given {
        Text::new(&say!(digits_of, given), Type::Control, FELT_MARK).paint(
            ui,
            caption,
            Align2::CENTER_BOTTOM,
        );
        paint_digits(ui, given_row, FibonacciDigits::of(given), FELT_MARK);
    }
    let sum = say!(digits_sum, sum = puzzle.sum());
    Text::new(&sum, Type::Control, ON_FELT.text).paint(
        ui,
        block.cut_bottom(line, 0.0),
        Align2::CENTER_CENTER,
    );
    paint_digits(ui, block.cut_bottom(1.2 * line, 0.0), puzzle.digits, ON_FELT.text);

    let tiles = block.inset(0.0, (block.height() / 2.0 - 32.0).max(0.0));
    let mut flipped = None;
    for (place, cell) in places(tiles) {
        let (worth, used) = (fibonacci(place).to_string(), puzzle.digits.uses(place));
        let name = say!(digit_button, used, worth = &worth);
        let button = Button::new(("digit", place), &worth).named(&name).on_felt().spent(!open);
        let response = if used { button.main() } else { button }.show_at(ui, cell);
        input::focus_on_first_arrow(&response, keys);
        flipped = flipped.or(response.clicked().then_some(place));
    }
    Some(puzzle.flip(flipped?).into())
}

fn places(row: Rect) -> impl Iterator<Item = (u32, Rect)> {
    (0..DigitPuzzle::PLACES).rev().zip(row.columns(DigitPuzzle::PLACES as usize, TIGHT_GAP))
}

/// The zeros in front are faint.
fn paint_digits(ui: &Ui, row: Rect, digits: FibonacciDigits, colour: Color32) {
    let mut has_begun = false;
    for (place, cell) in places(row) {
        has_begun |= digits.uses(place);
        let colour = colour.gamma_multiply(if has_begun { 1.0 } else { 0.25 });
        Text::new(if digits.uses(place) { "1" } else { "0" }, Type::Title, colour).paint(
            ui,
            cell,
            Align2::CENTER_CENTER,
        );
    }
}
