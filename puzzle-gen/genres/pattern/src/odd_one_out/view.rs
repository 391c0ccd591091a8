//! Rows of cards, each with a polygon, the dots inside it and the bars beneath.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::{Element, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::{Action, Figure, OddOneOut, ROW_LENGTH};
use crate::figures::{dots, polygon};

const CARDS: Lattice = Lattice::new(Point::new(20, 20), 110, 120);

pub fn row_id(row: usize) -> String {
    format!("r{}", row + 1)
}

impl Show for OddOneOut {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new("odd-one-out.goal", "Mark the odd figure in each row, then submit.");
        let mut scene = Scene::new(Phrase::new("odd-one-out.title", "Odd one out"), goal);
        scene.add_rulers(CARDS, 0, self.rows.len() as u8);
        for square in Square::all(ROW_LENGTH as u8, self.rows.len() as u8) {
            let (row, place) = (usize::from(square.row), square.column);
            let figure @ [sides, dots, bars] = self.rows[row][usize::from(place)];
            let id = format!("{}{}", row + 1, letter(place));
            let label = Phrase::new(
                "odd-one-out.figure",
                "figure {id}: {sides} sides, {dots} {dots:dot|dots} and {bars} {bars:bar|bars}",
            );
            let label =
                label.with("id", &*id).with("sides", sides).with("dots", dots).with("bars", bars);
            let (area, is_marked) = (CARDS.area(square), sheet.entry(row) == Some(place));
            let card = Element::new(&id, "figure", area, Shape::Card, label).selected(is_marked);
            let card = card.tone(if is_marked { Tone::Gold } else { Tone::Paper });
            scene.add(card.offer(Action::Mark(row.into(), Letter(place))));
            add_figure(&mut scene, &id, figure, area);
        }
        for place in 0..ROW_LENGTH as u8 {
            let area = Rect::new(
                CARDS.origin.x + CARDS.cell_width * i32::from(place),
                0,
                CARDS.cell_width,
                10,
            );
            scene.add(Element::ruler(letter(place), area, letter(place)));
        }
        scene.notes.push(Phrase::new(
            "odd-one-out.family",
            "Count sides, dots and bars. Five figures agree on one count, or on whether it is odd; or on which of two counts is greater, their difference or their sum.",
        ));
        scene
    }
}

fn add_figure(scene: &mut Scene, id: &str, [sides, dot_count, bars]: Figure, card: Rect) {
    let centre = Point::new(card.centre().x, card.y + 52);
    scene.add(polygon(id, centre, sides).tone(Tone::Sky));
    dots(id, centre, dot_count).for_each(|dot| scene.add(dot));
    for bar in 0..i32::from(bars) {
        let area = Rect::new(centre.x - 10 * i32::from(bars) + 20 * bar + 5, card.y + 102, 10, 6);
        scene.paint(format_args!("{id}-bar{bar}"), "bar", area, Shape::Block, Tone::Ink);
    }
}
