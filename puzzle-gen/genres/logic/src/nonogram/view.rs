//! The grid, with each line's runs at its head.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show, grid_cell};
use puzzlewright_kit::scene::{
    CELL, Element, Flag, Gesture, Lattice, Point, Rect, Scene, Shape, Tone,
};
use puzzlewright_solver::Square;
use puzzlewright_solver::nonogram::PAINTED;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Nonogram, sketches};

/// The room for one number of a column's clue.
const NUMBER_HEIGHT: i32 = 34;
/// Heavier lines come this many cells apart, as an aid to counting.
const BLOCK: u8 = 5;

/// The clues. A given or an entry is 1 for paint and 0 for a cross.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The cells in a row.
    pub width: u8,
    /// The cells in a column.
    pub height: u8,
    /// The runs of each column, from the top.
    pub columns: Vec<Vec<u8>>,
    /// The runs of each row, from the left.
    pub rows: Vec<Vec<u8>>,
    /// By cell: what it is, if that is given.
    pub givens: Vec<Option<u8>>,
    /// What the picture is of, once it is painted.
    pub caption: Option<Phrase>,
}

impl Show for Nonogram {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (width, height) = (self.0.width(), self.0.height());
        let mut columns: Vec<_> = self.0.lines().map(<[u8]>::to_vec).collect();
        let rows = columns.split_off(width.into());
        let givens = (0..self.slots()).map(|cell| self.given(cell)).collect();
        Data { width, height, columns, rows, givens, caption: self.caption(&sheet) }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "nonogram.goal",
            "Paint the hidden picture. Each number is a run of painted cells, in order, with gaps between.",
        );
        let mut scene = Scene::new(Phrase::new("nonogram.title", "Nonogram"), goal);
        scene.gesture = Gesture::Paint { brushes: vec!["paint".into(), "cross".into()] };
        let (puzzle, cells) = (&self.0, sheet.values().unwrap_or_default());
        let (width, height) = (puzzle.width(), puzzle.height());
        let (columns, rows) =
            (puzzle.lines().take(width.into()), puzzle.lines().skip(width.into()));
        let origin = Point::new(
            rows.map(|runs| runs.iter().copied().map(number_width).sum()).fold(CELL, i32::max),
            NUMBER_HEIGHT * columns.map(<[u8]>::len).fold(1, usize::max) as i32,
        );
        let met = Vec::from_iter(
            puzzle.lines().enumerate().map(|(line, runs)| self.shows(line, runs, &cells)),
        );
        let lattice = Lattice::new(origin, CELL, CELL);
        for (line, runs) in puzzle.lines().enumerate() {
            self.add_clue(&mut scene, origin, line, runs, met[line]);
        }
        // The finished picture loses its grid and its marks, and is coloured in.
        let is_won = sheet.is_won();
        let paint = if is_won { sketches::tone(&self.1) } else { Tone::Ink };
        for (cell, &value) in cells.iter().enumerate() {
            let (is_given, square) = (puzzle.given(cell).is_some(), Square::at(cell, width));
            let is_spare = self.is_in_met_line(cell, |line| met[line]);
            let is_marked = is_given || sheet.entry(cell).is_some();
            let (what, tone, glyph) = if value == PAINTED {
                (Phrase::new("nonogram.painted", "painted"), paint, if is_given { "•" } else { "" })
            } else if is_marked && !is_won {
                let tone = if is_given { Tone::Muted } else { Tone::Paper };
                (Phrase::new("nonogram.crossed", "crossed out"), tone, "×")
            } else {
                (
                    Phrase::new("nonogram.blank", "blank"),
                    Tone::Paper,
                    if is_spare { "·" } else { "" },
                )
            };
            let what = match is_given {
                true => Phrase::new("nonogram.given", "{what} from the start").with("what", what),
                false => what,
            };
            let shape = match value {
                PAINTED => Shape::Block,
                _ if is_won => Shape::None,
                _ => Shape::Cell,
            };
            let element = sheet.element(cell, "cell", lattice.area(square), shape, grid_cell(what));
            scene.add(element.tone(tone).glyph(if is_won { "" } else { glyph }));
        }
        let is_whole = is_won || width.max(height) < 2 * BLOCK;
        let block = if is_whole { width.max(height) } else { BLOCK };
        for corner in
            Square::all(width, height).filter(|it| it.row % block == 0 && it.column % block == 0)
        {
            let (columns, rows) =
                (block.min(width - corner.column), block.min(height - corner.row));
            let area = lattice.block(corner, columns, rows);
            scene.paint(format_args!("block-{corner}"), "block", area, Shape::Frame, Tone::Paper);
        }
        add_far_rulers(&mut scene, lattice.whole(width, height));
        let has_givens = (0..cells.len()).any(|cell| puzzle.given(cell).is_some());
        scene.notes.extend(has_givens.then_some(Phrase::new(
            "nonogram.givens",
            "A cell that is marked from the start is given.",
        )));
        scene.notes.extend((width <= 6).then_some(Phrase::new(
            "nonogram.example",
            "For example, 3 1 in five cells can only be ■■■□■. Cross out cells that you know are empty.",
        )));
        scene
    }
}

const fn number_width(run: u8) -> i32 {
    if run < 10 { 30 } else { 44 }
}

/// The clues take the usual places, so rows are numbered on the right and columns below.
fn add_far_rulers(scene: &mut Scene, grid: Rect) {
    // A large grid is scaled down, so its numbers start larger. They stay smaller than a clue's.
    let height = (2 * grid.width / CELL + 4).clamp(16, 34);
    for (row, y) in (1..).zip((grid.y..grid.bottom()).step_by(CELL as usize)) {
        let area = Rect::new(grid.right(), y + (CELL - height) / 2, height + 10, height);
        scene.add(Element::ruler(format_args!("r{row}"), area, row));
    }
    for (column, x) in (1..).zip((grid.x..grid.right()).step_by(CELL as usize)) {
        let area = Rect::new(x, grid.bottom() + 4, CELL, height);
        scene.add(Element::ruler(format_args!("c{column}"), area, column));
    }
}

impl Nonogram {
    fn add_clue(&self, scene: &mut Scene, origin: Point, line: usize, runs: &[u8], is_met: bool) {
        let (id, name) = self.line(line);
        let runs = if runs.is_empty() { &[0] } else { runs };
        let label = Phrase::new("nonogram.clue", "{line}: {runs}")
            .with("line", name)
            .with_list("runs", runs.iter().copied());
        let row = line.checked_sub(self.0.width().into());
        let strip = match row {
            Some(row) => Rect::new(0, origin.y + row as i32 * CELL, origin.x, CELL),
            None => Rect::new(origin.x + line as i32 * CELL, 0, CELL, origin.y),
        };
        let tone = if line.is_multiple_of(2) { Tone::Sky } else { Tone::Paper };
        let clue = Element::new(&id, "clue", strip, Shape::Block, label);
        scene.add(clue.tone(tone).flag(Flag::Done, is_met));
        // The last number lies against the grid.
        let mut area = Rect { x: strip.right(), y: strip.bottom(), ..strip };
        for (back, &run) in runs.iter().rev().enumerate() {
            area = match row {
                Some(_) => {
                    Rect { x: area.x - number_width(run), width: number_width(run), ..strip }
                }
                None => Rect { y: area.y - NUMBER_HEIGHT, height: NUMBER_HEIGHT, ..strip },
            };
            let number = Element::part(&id, back, "run", area, Shape::None).glyph(run);
            scene.add(number.flag(Flag::Given, true).flag(Flag::Faint, is_met));
        }
    }
}
