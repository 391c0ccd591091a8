//! Three-by-three matrices whose last figure takes shape as the player builds it.

use puzzlewright_kit::frames::fill_in::{FillIn, Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::{Argument, Phrase};
use puzzlewright_solver::{Square, ones};

use super::{Attribute, MAX_MATRICES, Matching, Track};
use crate::figures::{dots, polygon};

const SIDE: i32 = 120;
const TONES: [Tone; 5] = [Tone::Red, Tone::Gold, Tone::Green, Tone::Blue, Tone::Violet];
const CIRCLE: u8 = 4;

/// By attribute: a figure's value, if it has one.
type Figure = [Option<u8>; 4];

pub fn matrix_id(matrix: u8) -> String {
    format!("matrix{}", letter(matrix))
}

impl Show for Matching {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal =
            Phrase::new("matching.goal", "Build the last figure of each matrix, then submit.");
        let mut scene = Scene::new(Phrase::new("matching.title", "Missing figure"), goal);
        for matrix in 0..MAX_MATRICES {
            let tracks = self.tracks.iter().enumerate().filter(|(_, track)| track.matrix == matrix);
            let tracks: Vec<(usize, &Track)> = tracks.collect();
            if tracks.is_empty() {
                continue;
            }
            let grid = Lattice::new(Point::new(0, (3 * SIDE + 20) * i32::from(matrix)), SIDE, SIDE);
            for (place, square) in Square::all(3, 3).enumerate() {
                let mut figure = Figure::default();
                for &(slot, track) in &tracks {
                    figure[track.attribute as usize] =
                        track.shown.get(place).copied().or(sheet.entry(slot));
                }
                add_figure(
                    &mut scene,
                    &format!("{}{}", letter(matrix), place + 1),
                    figure,
                    grid.area(square),
                );
            }
            let label = Phrase::new(
                "matching.matrix",
                "matrix {matrix}, which has those nine figures in rows of three",
            );
            let area = grid.block(Square::default(), 3, 3);
            let label = label.with("matrix", letter(matrix));
            scene.add(Element::new(matrix_id(matrix), "matrix", area, Shape::Frame, label));
            for (row, &(slot, track)) in (0..).zip(&tracks) {
                let value = sheet
                    .entry(slot)
                    .map_or(Argument::from('?'), |it| track.attribute.value(it).into());
                let words = Phrase::new("matching.dial", "{matrix}-{attribute}: {value}")
                    .with("matrix", letter(matrix))
                    .with("attribute", track.attribute.name())
                    .with("value", value);
                let name = self.name(slot);
                let corner =
                    Point::new(area.right() + 20, area.bottom() - 40 * (tracks.len() as i32 - row));
                let dial = Element::card(&name, "dial", corner, 230, words);
                scene.add(dial.tone(Tone::Wood).offer_all(sheet.changes(slot)));
            }
        }
        scene.notes.push(Phrase::new(
            "matching.family",
            "Each attribute keeps one rule along every row, or down every column: it stays, it steps evenly, or the same three appear. Dots may add up. Two figures' edges may join, keep what they share, or cancel.",
        ));
        for attribute in [Attribute::Shape, Attribute::Colour, Attribute::Dots] {
            let order = Phrase::new("matching.order", "{Attribute}: {values}, then round again.");
            let order = order
                .with("attribute", attribute.name())
                .with_list("values", attribute.values().iter().copied().map(Phrase::word));
            scene
                .notes
                .extend(self.tracks.iter().any(|it| it.attribute == attribute).then_some(order));
        }
        scene
    }
}

fn add_figure(scene: &mut Scene, id: &str, figure: Figure, area: Rect) {
    let named = Attribute::ALL.into_iter().zip(figure).filter_map(|(attribute, value)| {
        let words = Phrase::new("matching.value", "{attribute} {value}")
            .with("attribute", attribute.name());
        Some(words.with("value", attribute.value(value?)))
    });
    let label = Phrase::new("matching.figure", "figure {id}: {values}")
        .with("id", id)
        .with_list("values", named);
    let cell = Element::new(id, "figure", area, Shape::Cell, label);
    if figure == Figure::default() {
        let label = Phrase::new("matching.missing", "figure {id}: missing").with("id", id);
        return scene.add(Element { label, ..cell }.glyph('?').tone(Tone::Muted));
    }
    scene.add(cell);

    let ([shape, colour, dot_count, edges], centre) = (figure, area.centre());
    let outline = match shape.unwrap_or(CIRCLE) {
        CIRCLE => Element::new(
            format_args!("{id}-shape"),
            "shape",
            Rect::around(centre, 36),
            Shape::Disc,
            ORNAMENT,
        ),
        shape => polygon(id, centre, shape + 3),
    };
    scene.add(outline.tone(colour.map_or(Tone::Metal, |it| TONES[usize::from(it)])));
    dots(id, centre, dot_count.map_or(0, |it| it + 1)).for_each(|dot| scene.add(dot));
    if let Some(colour) = colour {
        let caption = Rect::new(area.x + 20, area.bottom() - 18, SIDE - 40, 16);
        let caption =
            Element::new(format_args!("{id}-colour"), "caption", caption, Shape::None, ORNAMENT);
        scene.add(caption.word(Attribute::Colour.value(colour)).flag(Flag::Given, true));
    }
    let Rect { x, y, .. } = area;
    let bars = [(x + 6, y + 24, 5, 72), (x + 24, y + 6, 72, 5), (x + SIDE - 11, y + 24, 5, 72)];
    for edge in ones(edges.unwrap_or(0)) {
        let (x, y, width, height) = bars[edge];
        let id = format_args!("{id}-edge{edge}");
        let bar = Element::new(id, "edge", Rect::new(x, y, width, height), Shape::Block, ORNAMENT);
        scene.add(bar.tone(Tone::Ink));
    }
}
