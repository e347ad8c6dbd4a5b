//! The Map far out: a plot of the losing pairs and their beams' slopes, in place of the board.

use eframe::egui::{Align2, Id, Key, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::camera::Camera;
use super::far_plot::{DOTS, FarPlot, REACHES};
use super::layout::Layout;
use super::panel::Page;
use super::{MapScreen, legend, overlay, work};
use crate::export::Shade;
use crate::text::{self, say};
use crate::ui::input::Press;
use crate::ui::theme::{self, FELT_MARK, Look, Type};
use crate::ui::widgets::{self, Segmented, StripLayout, Text};

/// In points. A beam is thinner than a pixel, and must still be seen.
const LEAST_DOT: f32 = 2.0;

impl MapScreen {
    /// The plot follows the rules. It has no cell to select, so it gives way to a position.
    pub(super) fn follow_far_out(&mut self) {
        let rules = &self.rules.rules;
        self.far.take_if(|_| self.page == Page::Position);
        if let Some(stale) = self.far.take_if(|plot| plot.rules != *rules) {
            self.far = FarPlot::new(rules, stale.reach);
        }
    }

    /// The switch, and what the plot shows.
    pub(super) fn show_far_options(&mut self, ui: &mut Ui) {
        let colours = Look::of(ui).colours;
        if !self.rules().has_far_pairs() {
            return;
        }
        if widgets::switch(ui, "far out", say!(far_out), self.far.is_some()) {
            let farthest = || FarPlot::new(self.rules(), REACHES[REACHES.len() - 1]);
            self.far = self.far.is_none().then(farthest).flatten();
            ui.request_repaint();
        }
        let Some(plot) = &self.far else { return };
        if plot.percent().is_none() {
            Text::new(&finding(plot), Type::Note, colours.gold).show_announced(ui);
        }
        Text::new(say!(far_note), Type::Note, colours.dim).show(ui);
    }

    pub(super) fn show_far_out(&mut self, ui: &Ui, layout: &Layout, keys: &[Press]) {
        let Some(plot) = &mut self.far else { return };
        let was_busy = plot.percent().is_some();
        plot.advance();
        paint(ui, layout.view, plot);
        let mut is_closed = keys.iter().any(|it| matches!(it, Press::Key(_, Key::Escape)));
        let foot = layout.legend.union(layout.zoom[1]);
        match plot.percent() {
            Some(percent) => {
                is_closed |= work::show_task(ui, foot, say!(map_solving), percent as f32 / 100.0);
            }
            None => legend::show_far_out(ui, foot),
        }
        let labels = REACHES.map(grouped);
        let options: Vec<_> = REACHES.into_iter().zip(labels.iter().map(String::as_str)).collect();
        let chosen = Some(plot.reach);
        let reach = Segmented { id: "reach", name: say!(far_reach), options: &options, chosen }
            .show_at(ui, layout.colours)
            .filter(|&reach| reach != plot.reach);
        if is_closed {
            self.far = None;
        } else if let Some(reach) = reach {
            self.far = FarPlot::new(&self.rules.rules, reach);
        }
        if was_busy || is_closed || reach.is_some() {
            ui.request_repaint();
        }
    }
}

fn paint(ui: &Ui, mut view: Rect, plot: &FarPlot) {
    // The axes have longer numbers than the board's, and the slopes stand above.
    let (usual, long) = (overlay::label_size(ui), overlay::number_size(ui, plot.reach));
    view.cut_left(long.x - usual.x, 0.0);
    view.cut_right(long.x / 2.0, 0.0);
    view.cut_top(long.y, 2.0);
    let side = plot.reach + 1;
    let projection = Camera::at_corner(side as f32).kept_within(side, view).projection(view, side);
    let (board, painter) = (projection.board, ui.painter());
    painter.rect_filled(board, 0.0, theme::shade(Shade::WINNING));
    overlay::paint_axes(ui, projection);

    let (pitch, mut mesh) = (board.width() / DOTS as f32, Mesh::default());
    for [x, y] in plot.dots.iter().flat_map(|&[x, y]| [[x, y], [y, x]]) {
        let centre = board.left_bottom() + vec2(x as f32 + 0.5, -(y as f32) - 0.5) * pitch;
        let dot = Rect::from_center_size(centre, Vec2::splat(pitch.max(LEAST_DOT)));
        mesh.add_colored_rect(dot, theme::shade(Shade::LOSING));
    }
    painter.add(mesh);

    // Each stands where its beam leaves the plot, unless the one before is in the way.
    let mut free_until = f32::INFINITY;
    for &[least, most] in &plot.beams {
        let middle = least.midpoint(most);
        let words = slope(middle);
        let label = Text::new(&words, Type::Tick, FELT_MARK);
        let at = pos2(board.left() + board.width() * 1000.0 / middle as f32, board.top() - 2.0);
        let place = Align2::CENTER_BOTTOM.anchor_size(at, label.size(ui));
        if place.right() < free_until {
            label.paint(ui, place, Align2::CENTER_BOTTOM);
            free_until = place.left() - 4.0;
        }
    }
    ui.interact(board, Id::unique("far plot"), Sense::hover()).widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, say!(far_picture, reach = grouped(plot.reach)))
    });
}

fn finding(plot: &FarPlot) -> String {
    let beam = |&[least, most]: &[u32; 2]| match least == most {
        true => slope(least),
        false => say!(beam, least = slope(least), most = slope(most)),
    };
    let beams = plot.beams.iter().map(beam).reduce(|first, second| say!(more_beams, first, second));
    let (count, pairs, reach) = (plot.pairs, grouped(plot.pairs), grouped(plot.reach));
    text::sentences([
        Some(say!(far_pairs, count, pairs, reach)),
        beams.map(|beams| say!(far_beams, count = plot.beams.len(), beams)),
    ])
}

fn slope(thousandths: u32) -> String {
    say!(far_slope, whole = thousandths / 1000, thousandths = format!("{:03}", thousandths % 1000))
}

fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        more => {
            say!(digit_groups, thousands = grouped(more), rest = format!("{:03}", number % 1000))
        }
    }
}
