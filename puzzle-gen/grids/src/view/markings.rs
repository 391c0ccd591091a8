//! What is printed over the cells: borders, cages, marks and numbers.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::{Element, Flag, Icon, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::Drawing;
use super::outline::outlines;
use crate::cells::{self, Cell, Cells};
use crate::clues::Clue;
use crate::constraints::{Constraint, Demand, Group};
use crate::{Mark, Operation};

const HEAVY: i32 = 4;
/// How far inside its cells a dotted cage is drawn.
const CAGE_INSET: i32 = 4;

impl Drawing<'_> {
    pub(super) fn add_markings(&self, scene: &mut Scene) {
        let (grid, size) = (self.grid, self.grid.size());
        let regions = grid.region_of().map(|region_of| cells::parts(&region_of));
        for (number, &region) in (1..).zip(regions.iter().flatten()) {
            let label = Phrase::new("grid.region.label", "A region: {cells}")
                .with_list("cells", grid.squares(region));
            scene.extend(self.border(&format!("region{number}"), "region", region, 0, label));
        }
        // Heavy lines belong to the regions, where there are any.
        let inset = if regions.is_some() { CAGE_INSET } else { 0 };
        let cages = self.constraints.iter().filter(|it| it.group == Group::Cage);
        let mut labels = Vec::new();
        for cage in cages {
            let Demand::Arithmetic(operation, target) = cage.demand else { continue };
            let id = format!("cage-{}", grid.square(cage.cells[0]));
            let label = Phrase::new("grid.cage.label", "{Statement}: {cells}")
                .with("statement", grid.statement(cage))
                .with_list("cells", grid.squares(cage.set()));
            scene.extend(self.border(&id, "cage", cage.set(), inset, label));
            let is_plain = cage.cells.len() == 1
                || grid.definition().operations().is_some_and(|it| it.1 == [Operation::Add]);
            let sign = if is_plain { "" } else { operation.printed_sign() };
            let target = format!("{target}{sign}");
            labels.push(self.corner_number(format!("{id}-target"), cage.cells[0], target, None));
        }
        let whole = self.lattice.whole(size, size);
        scene.add(Element::new("frame", "frame", whole, Shape::Frame, ORNAMENT));
        scene.extend(labels);
        scene.extend(grid.clues.shown.iter().filter_map(|clue| self.clue(clue)));
    }

    fn border(
        &self,
        id: &str,
        role: &'static str,
        cells: Cells,
        inset: i32,
        label: Phrase,
    ) -> Vec<Element> {
        let lines = outlines(cells, self.grid.size(), self.lattice, inset).into_iter().enumerate();
        let draw = |(at, points)| {
            let (id, label) = if at == 0 {
                (id.into(), Some(label.clone()))
            } else {
                (format!("{id}-hole{at}"), None)
            };
            Element::line(id, role, points, if inset == 0 { HEAVY } else { 2 }, label)
                .tone(Tone::Ink)
                .flag(Flag::Faint, inset > 0)
        };
        lines.map(draw).collect()
    }

    fn corner_number(
        &self,
        id: String,
        cell: Cell,
        number: String,
        label: Option<Phrase>,
    ) -> Element {
        let (square, width) = (self.grid.square(cell), 10 * number.chars().count() as i32 + 12);
        let Rect { x, y, width: room, .. } = self.lattice.area(square);
        let area = Rect::new(x + 3, y + 4, width.min(room - 3), 20);
        Element::new(id, "number", area, Shape::None, label)
            .glyph(number)
            .owner(square)
            .flag(Flag::Given, true)
    }

    fn clue(&self, clue: &Clue) -> Option<Element> {
        let (grid, size) = (self.grid, self.grid.size());
        let label = grid.statement(&Constraint::of_clue(clue, grid.definition(), size)?);
        Some(match *clue {
            Clue::Given { .. } => return None,
            Clue::Edge { cells, mark } => self.edge_mark(cells, mark, label),
            Clue::Count { cell, count } => {
                // One that fills its cell is drawn by the cell, and only needs telling.
                let is_drawn = clue.given(grid.definition()).is_some();
                let number = if is_drawn { String::new() } else { count.to_string() };
                let id = format!("count-{}", grid.square(cell));
                self.corner_number(id, cell, number, Some(label))
            }
            Clue::Total { is_row, line, total } => {
                // It stands in the square just past the end of its line.
                let (letter, square) = match is_row {
                    true => ('r', Square { row: line, column: size }),
                    false => ('c', Square { row: size, column: line }),
                };
                let (id, area) = (format!("total-{letter}{}", line + 1), self.lattice.area(square));
                let number = Element::new(id, "total", area, Shape::None, label);
                number.glyph(total).flag(Flag::Given, true)
            }
        })
    }

    fn edge_mark(&self, cells: [Cell; 2], mark: Mark, label: Phrase) -> Element {
        let [one, other] = cells.map(|cell| self.grid.square(cell));
        let [from, to] = [one, other].map(|square| self.lattice.area(square).centre());
        let centre = Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
        let radius = self.lattice.cell_width / 10 + 4;
        let (sign, path) = look(mark, from, to);
        Element::disc(format_args!("{one}-{other}"), "badge", centre, radius, label)
            .glyph(sign)
            .icon(Icon { name: mark.name(), path })
            .tone(if mark == Mark::Consecutive { Tone::Paper } else { Tone::Ink })
    }
}

/// A mark's character and its strokes. An inequality points at the first of its cells.
fn look(mark: Mark, first: Point, second: Point) -> (char, &'static str) {
    match mark {
        Mark::Less if first.x < second.x => ('<', "M16 3L5 12l11 9M17 4L7 12l10 8"),
        Mark::Less if first.x > second.x => ('>', "M8 3l11 9-11 9M7 4l10 8-10 8"),
        Mark::Less if first.y < second.y => ('∧', "M3 16l9-11 9 11M4 17l8-10 8 10"),
        Mark::Less => ('∨', "M3 8l9 11 9-11M4 7l8 10 8-10"),
        Mark::Same => ('=', "M4 8h16v1H4zM4 15h16v1H4z"),
        Mark::Different => ('×', "M5 5l14 14M6 5l13 13M19 5L5 19M18 5L5 18"),
        Mark::Consecutive => ('○', ""),
        Mark::Double => ('●', ""),
    }
}
