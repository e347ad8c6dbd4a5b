//! The board as a file, made a slice at a time.

use std::io;
use std::rc::Rc;

use super::style::Style;
use super::tables::{CELLS_A_FRAME, MapTables};
use crate::engine::{Layer, Piles, Quantity};
use crate::export::drawing::{PageFormat, Printing};
use crate::export::{self, Figure, Highlight, Shading};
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
    Gathering(Box<Figure>, PageFormat),
    Printing(Printing),
}

impl Export {
    pub(super) fn new(format: Format, tables: Rc<MapTables>, style: Style) -> Self {
        let style = tables.plan.able_to_show(style);
        let stage = match format {
            Format::Csv => Stage::Csv(Vec::new()),
            Format::Figure(format) => Stage::Gathering(empty_figure(&tables, style).into(), format),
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
            Some(Stage::Gathering(figure, format)) if rows.is_empty() => {
                let page = figure.page(&text::figure_words(&figure, &tables.plan.rules.rule_set));
                Some(Stage::Printing(Printing::new(page, format)?))
            }
            Some(Stage::Gathering(mut figure, format)) => {
                rows.for_each(|left| add_row(&mut figure, tables, style, left));
                Some(Stage::Gathering(figure, format))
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

/// The command line's figure, with whatever marks are turned on over the Map.
fn empty_figure(tables: &MapTables, style: Style) -> Figure {
    let layer = tables.colouring(style.quantity).layer;
    let shading = match layer {
        Layer::Count(most) if style.automaton => Some(Shading::WinningMoves(most)),
        _ => Shading::of(style.quantity),
    };
    let mut figure = Figure::new(&tables.plan.rules.rules, tables.side(), layer, shading);
    if let Some(shift) = style.compared {
        let name = if shift == [0, 0] { say!(key_wythoffs) } else { say!(key_translate) };
        figure.add_highlight(Highlight::Compared, name.to_owned());
    }
    if let Some(value) = style.picked {
        figure.add_highlight(Highlight::Picked, say!(key_picked, value));
    }
    if style.lines {
        figure.add_golden_lines(say!(figure_golden_lines).to_owned());
    }
    figure
}

fn add_row(figure: &mut Figure, tables: &MapTables, style: Style, left: u32) {
    let cells = (0..tables.side()).map(|right| Piles::new(left, right));
    let row: Vec<_> = match style.quantity {
        Quantity::Grundy => cells.map(|cell| tables.value(style, cell)).collect(),
        _ => cells.map(|cell| tables.base(cell)).collect(),
    };
    figure.add_row(&row);
    if let Some(right) = style.compared.and_then(|shift| tables.compared(shift, left)) {
        figure.highlight(Highlight::Compared, Piles::new(left, right));
    }
    for right in style.picked.map_or(Vec::new(), |value| tables.find(value, left)) {
        figure.highlight(Highlight::Picked, Piles::new(left, right));
    }
}

#[cfg(test)]
mod tests {
    use super::super::tables::Plan;
    use super::super::work::Work;
    use super::*;
    use crate::cli::figure_file;
    use crate::engine::RuleSet;

    const SVG: Format = Format::Figure(PageFormat::Svg);

    fn begun(rules: &RuleSet, side: u32, style: Style, format: Format) -> Work {
        let mut work = Work::new(Plan::new(&rules.two_piles().unwrap(), side, style));
        frames_until_idle(&mut work);
        work.start_export(format, style);
        work
    }

    fn frames_until_idle(work: &mut Work) -> usize {
        std::iter::from_fn(|| work.is_busy().then(|| work.advance())).count()
    }

    fn exported(rules: &RuleSet, side: u32, style: Style, format: Format) -> (String, Vec<u8>) {
        let mut work = begun(rules, side, style, format);
        frames_until_idle(&mut work);
        work.exported.unwrap().unwrap()
    }

    #[test]
    fn the_map_and_the_command_line_write_the_same_figure() {
        for (rules, side, quantity, format) in [
            ("wythoff", 64, Quantity::Outcome, PageFormat::Png),
            ("wythoff", 256, Quantity::Grundy, PageFormat::Pdf),
            ("gdwn:1,2", 1024, Quantity::Outcome, PageFormat::Svg),
            ("blocking:100", 256, Quantity::Outcome, PageFormat::Pdf),
            ("blocking:3", 64, Quantity::Remoteness, PageFormat::Svg),
            ("altered:l0-3,w1-2", 64, Quantity::Remoteness, PageFormat::Svg),
            ("rule:nim or max(i,j) < 2*min(i,j) + 2", 64, Quantity::Grundy, PageFormat::Svg),
        ] {
            let (rules, style) = (rules.parse().unwrap(), Style { quantity, ..Style::FIRST });
            let (name, file) = exported(&rules, side, style, Format::Figure(format));
            assert!(file == figure_file(&rules, side as usize, style.file_name(), &name), "{name}");
        }
    }

    #[test]
    fn the_marks_that_are_on_are_drawn_and_named_in_the_figure() {
        let style = Style { picked: Some(3), lines: true, compared: Some([0, 0]), ..Style::FIRST };
        let svg = exported(&"gdwn:1,2".parse().unwrap(), 64, style, SVG).1;
        let svg = String::from_utf8(svg).unwrap();
        for key in ["Grundy 3", "Wythoff’s", "Slopes φ and 1/φ"] {
            assert!(svg.contains(&format!(">{key}</text>")), "{key}");
        }
        // Three kinds of cell, on the board and again in the legend.
        assert_eq!(svg.matches("<path fill=\"#").count(), 6);

        let style = Style { automaton: true, ..Style::FIRST };
        let (name, svg) = exported(&"blocking:5".parse().unwrap(), 64, style, SVG);
        assert_eq!(name, "blocking-automaton-64.svg");
        assert!(String::from_utf8(svg).unwrap().contains(">Winning moves in blocking:5</text>"));
    }

    #[test]
    fn a_table_is_exported_with_a_row_for_each_left_pile() {
        let rules: RuleSet = "altered:l0-3".parse().unwrap();
        let mut table = Vec::new();
        rules.table(Quantity::Outcome, 64).unwrap().for_each(|it| export::csv_row(it, &mut table));
        let expected = ("altered-outcome-64.csv".to_owned(), table);
        assert_eq!(exported(&rules, 64, Style::FIRST, Format::Csv), expected);
    }

    #[test]
    fn a_large_figure_takes_many_frames_and_can_be_cancelled_in_any() {
        let mut work = begun(&"misere".parse().unwrap(), 1024, Style::FIRST, SVG);
        let frames = frames_until_idle(&mut work);
        assert!(frames > 4 && work.exported.take().is_some());
        for cancelled_in in [0, frames - 1] {
            work.start_export(SVG, Style::FIRST);
            (0..cancelled_in).for_each(|_| work.advance());
            work.cancel();
            work.advance();
            assert!(!work.is_busy() && work.exported.is_none());
        }
    }
}
