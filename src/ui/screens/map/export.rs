//! The board as a file, made a slice at a time.

use std::io;
use std::rc::Rc;

use super::style::Style;
use super::tables::{CELLS_A_FRAME, MapTables};
use crate::engine::{Layer, Piles, Quantity};
use crate::export::drawing::{PageFormat, Printing};
use crate::export::{self, Figure, Shading};
use crate::text::{self, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Figure(PageFormat),
    Csv,
}

pub(super) struct Export {
    tables: Rc<MapTables>,
    style: Style,
    format: Format,
    rows_done: u32,
    /// None once the file has been handed over.
    stage: Option<Stage>,
}

enum Stage {
    Csv(Vec<u8>),
    Gathering(Gathering, PageFormat),
    Printing(Printing),
}

impl Export {
    pub(super) fn new(format: Format, tables: Rc<MapTables>, style: Style) -> Self {
        let style = tables.plan.able_to_show(style);
        let stage = match format {
            Format::Csv => Stage::Csv(Vec::new()),
            Format::Figure(format) => Stage::Gathering(Gathering::new(&tables, style), format),
        };
        Self { tables, style, format, rows_done: 0, stage: Some(stage) }
    }

    pub(super) fn progress(&self) -> f32 {
        let read = self.rows_done as f32 / self.tables.side() as f32;
        match &self.stage {
            Some(Stage::Gathering(..)) => read / 2.0,
            Some(Stage::Printing(printing)) => 0.5 + printing.percent() as f32 / 200.0,
            _ => read,
        }
    }

    /// Does a frame's work. After the last, it returns the file's name and contents.
    pub(super) fn advance(&mut self) -> io::Result<Option<(String, Vec<u8>)>> {
        let (tables, style, side) = (&*self.tables, self.style, self.tables.side());
        let rows = self.rows_done..side.min(self.rows_done + CELLS_A_FRAME / side);
        self.rows_done = rows.end;
        self.stage = match self.stage.take() {
            Some(Stage::Csv(file)) if rows.is_empty() => return Ok(Some((self.name(), file))),
            Some(Stage::Csv(mut file)) => {
                for left in rows {
                    let value = |right| tables.value(style, Piles::new(left, right));
                    export::csv_row((0..side).map(value), &mut file);
                }
                Some(Stage::Csv(file))
            }
            Some(Stage::Gathering(Gathering { figure, .. }, format)) if rows.is_empty() => {
                let page = figure.page(&text::figure_words(&figure, &tables.plan.rules.rule_set));
                Some(Stage::Printing(Printing::new(page, format)?))
            }
            Some(Stage::Gathering(mut gathering, format)) => {
                rows.for_each(|left| gathering.add_row(tables, left));
                Some(Stage::Gathering(gathering, format))
            }
            Some(Stage::Printing(mut printing)) => match printing.advance()? {
                true => return Ok(Some((self.name(), printing.finish()?))),
                false => Some(Stage::Printing(printing)),
            },
            None => None,
        };
        Ok(None)
    }

    fn name(&self) -> String {
        let extension = match self.format {
            Format::Figure(format) => format.extension(),
            Format::Csv => "csv",
        };
        let variant = self.tables.plan.rules.rule_set.variant().name;
        format!("{variant}-{}-{}.{extension}", self.style.file_name(), self.tables.side())
    }
}

/// The command line's figure, with whatever marks have been turned on over the Map.
struct Gathering {
    figure: Box<Figure>,
    is_of_grundy: bool,
    /// Each with its kind of highlight.
    compared: Option<([i32; 2], usize)>,
    picked: Option<(u16, usize)>,
}

impl Gathering {
    fn new(tables: &MapTables, style: Style) -> Self {
        let layer = tables.colouring(style.quantity).layer;
        let shading = match layer {
            Layer::Count(most) if style.automaton => Some(Shading::WinningMoves(most)),
            _ => Shading::of(style.quantity),
        };
        let mut figure = Figure::new(&tables.plan.rules.rules, tables.side(), layer, shading);
        let compared = style.compared.map(|shift| {
            let name = if shift == [0, 0] { say!(key_wythoffs) } else { say!(key_translate) };
            (shift, figure.add_highlight(name.to_owned()))
        });
        let picked =
            style.picked.map(|value| (value, figure.add_highlight(say!(key_picked, value))));
        if style.lines {
            figure.add_golden_lines(say!(figure_golden_lines).to_owned());
        }
        let is_of_grundy = style.quantity == Quantity::Grundy;
        Self { figure: Box::new(figure), is_of_grundy, compared, picked }
    }

    fn add_row(&mut self, tables: &MapTables, left: u32) {
        let cells = (0..tables.side()).map(|right| Piles::new(left, right));
        let row: Vec<_> = match self.is_of_grundy {
            true => cells.filter_map(|cell| tables.grundy(cell)).collect(),
            false => cells.map(|cell| tables.base(cell)).collect(),
        };
        self.figure.add_row(&row);
        if let Some((shift, kind)) = self.compared
            && let Some(right) = tables.compared(shift, left)
        {
            self.figure.highlight(kind, Piles::new(left, right));
        }
        if let Some((value, kind)) = self.picked {
            for right in tables.find(value, left) {
                self.figure.highlight(kind, Piles::new(left, right));
            }
        }
    }
}
