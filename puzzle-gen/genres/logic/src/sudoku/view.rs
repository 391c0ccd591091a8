//! The grid as the player sees it.

use std::sync::LazyLock;

use puzzlewright_kit::scene::{Element, Flag, Gesture, Lattice, Name, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_kit::{Phrase, format_name};
use puzzlewright_solver::{Square, ones};

use super::rules::{Action, State};
use super::{Board, Sudoku};

/// By square of a 9×9 grid and then digit: its `set` and its `note`. A scene offers up to 1,200 of
/// these after every move, and copying them is several times quicker than writing them.
static ACTIONS: LazyLock<Vec<[Name; 2]>> = LazyLock::new(|| {
    let pairs = Square::all(9, 9).flat_map(|square| (1..=9).map(move |digit| (square, digit)));
    let both = |(at, digit)| [Action::Set(at, digit), Action::Note(at, digit)];
    pairs.map(|pair| both(pair).map(|action| format_name!("{action}"))).collect()
});

impl View for Sudoku {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        Board::new(self, state)
    }

    fn veil(&self, board: &mut Board, element: &str) {
        element.parse().into_iter().for_each(|square| board.hide(square));
    }

    fn scene(&self, state: &State) -> Scene {
        let (size, side) = (self.0.size(), self.side());
        let goal = Phrase::new(
            "sudoku.goal",
            "Fill the grid so that every row, column and box holds 1 to {side} once each.",
        );
        let mut scene = Scene::new(Phrase::new("sudoku.title", "Sudoku"), goal.with("side", side));
        scene.gesture = Gesture::Select { pencil: Some("note".into()) };
        scene.elements.reserve(size.cells() + 3 * usize::from(side));

        let conflicts = state.grid.conflicts();
        for cell in 0..size.cells() {
            scene.add(self.cell(state, cell).flag(Flag::Wrong, conflicts >> cell & 1 == 1));
        }
        let (width, height) = (size.box_width(), size.box_height());
        let corners =
            Square::all(side, side).filter(|at| at.row % height == 0 && at.column % width == 0);
        for (number, corner) in (1..).zip(corners) {
            let area = Lattice::RULED.block(corner, width, height);
            // The first box speaks for them all.
            let label =
                Phrase::new("sudoku.boxes", "Each box is {height} rows by {width} columns.");
            let label = (number == 1).then(|| label.with("height", height).with("width", width));
            scene.add(Element::new(format_args!("box{number}"), "box", area, Shape::Frame, label));
        }
        scene.add_rulers(Lattice::RULED, side, side);
        scene.notes.extend((side == 4).then_some(Phrase::new(
            "sudoku.example",
            "For example, if a row has 1, 2 and 4, its empty cell must be 3.",
        )));
        scene
    }
}

impl Sudoku {
    fn cell(&self, state: &State, cell: usize) -> Element {
        let (square, digit, notes) = (self.square(cell), state.grid.get(cell), state.noted(cell));
        let id = format_name!("{square}");
        let label = match (digit, notes) {
            (0, 0) => Phrase::new("sudoku.empty", "{cell}: empty"),
            (0, _) => Phrase::new("sudoku.noted", "{cell}: empty, marked {digits}")
                .with_list("digits", ones(notes)),
            _ if self.0.get(cell) == 0 => {
                Phrase::new("sudoku.entered", "{cell}: {digit}, entered").with("digit", digit)
            }
            _ => Phrase::new("sudoku.filled", "{cell}: {digit}").with("digit", digit),
        };
        let label = label.with("cell", id.clone());
        let mut element = Element::new(id, "cell", Lattice::RULED.area(square), Shape::Cell, label);
        if self.0.get(cell) != 0 {
            return element.glyph(digit).tone(Tone::Paper).flag(Flag::Given, true);
        }

        let by_digit = &ACTIONS[9 * square.index(9)..][..self.side().into()];
        if digit == 0 {
            element.marks =
                ones(notes).filter_map(|mark| char::from_digit(mark as u32, 10)).collect();
            element.actions = by_digit.as_flattened().to_vec();
            element.offer_all((notes != 0).then_some(Action::Clear(square)))
        } else {
            let others = (1..).zip(by_digit).filter(|&(other, _)| other != digit);
            element.actions = others.map(|(_, [set, _])| set.clone()).collect();
            element.glyph(digit).flag(Flag::Entered, true).offer(Action::Clear(square))
        }
    }
}
