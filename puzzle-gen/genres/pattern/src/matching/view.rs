//! The quilt above its tray, with a swatch of each pattern.

use puzzlewright_kit::frames::fill_in::{Sheet, Show, caption};
use puzzlewright_kit::naming::{letter, numbered, spaced};
use puzzlewright_kit::scene::{Element, Flag, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::{Argument, Phrase};
use puzzlewright_solver::{Square, ones};

use super::matrices::MAX_MATRICES;
use super::quilt::{PATTERNS, band};
use super::{Attribute, Matching, Quilt, Track};
use crate::figures::{self, Figure};

const PATCH: i32 = 92;
const SWATCH: i32 = 79;
const TRAY_COLUMNS: usize = 8;
const WIDTH: i32 = SWATCH * PATTERNS.len() as i32;

impl Show for Matching {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let mut scene = Scene::new(
            Phrase::new("matching.title", "Patchwork"),
            Phrase::new("matching.goal", "Put the right figure in each hole, then submit."),
        );
        match self {
            Self::Quilt(quilt) => quilt.draw(&mut scene, sheet),
            Self::Matrices(tracks) => {
                (0..MAX_MATRICES).for_each(|matrix| add_matrix(&mut scene, sheet, tracks, matrix));
                scene.notes.push(Phrase::new(
                    "matching.family",
                    "Along rows or down columns, each attribute stays, steps evenly round its choices, or shows the same three. Dots may add up. Edges may join, keep what they share, or cancel.",
                ));
            }
        }
        scene
    }
}

impl Quilt {
    fn draw(&self, scene: &mut Scene, sheet: Sheet<Matching>) {
        self.add_swatches(scene);
        let corner = Point::new((WIDTH - PATCH * i32::from(self.side)) / 2, scene.height + 14);
        let grid = Lattice::new(corner, PATCH, PATCH);
        for (cell, patch) in self.patches.iter().enumerate() {
            let (id, square) = (self.cell_id(cell), Square::at(cell, self.side));
            let (area, hole) = (grid.area(square), self.holes().position(|it| it == cell));
            let figure = patch.or_else(|| Some(self.tray[usize::from(sheet.entry(hole?)?)]));
            let label = match (hole, figure) {
                (None, _) => Phrase::new("matching.patch", "{place}: {values}"),
                (_, None) => Phrase::new("matching.hole", "{place}: hole {slot}"),
                _ => Phrase::new("matching.mended", "{place}: hole {slot}, with {values}"),
            };
            let label = label
                .with("place", square)
                .with_list("values", figure.into_iter().flat_map(figures::describe));
            scene.add(match (hole, figure) {
                (None, _) => Element::new(&id, "figure", area, Shape::Cell, label),
                (Some(hole), None) => sheet
                    .element(hole, "hole", area, Shape::Cell, label)
                    .glyph(&id)
                    .tone(Tone::Metal),
                (Some(hole), _) => {
                    sheet.element(hole, "hole", area, Shape::Cell, label).tone(Tone::Wood)
                }
            });
            let Some(figure) = figure else { continue };
            add_seam(scene, &id, area);
            figures::draw(scene, &id, figure, area.inset(2));
        }
        scene.paint(
            "hem",
            "hem",
            grid.block(Square::default(), self.side, self.side),
            Shape::Frame,
            Tone::Ink,
        );

        let columns = self.tray.len().div_ceil(self.tray.len().div_ceil(TRAY_COLUMNS));
        let width = SWATCH.min(WIDTH / columns as i32);
        let corner = Point::new((WIDTH - width * columns as i32) / 2, scene.height + 16);
        let tray = Lattice::new(corner, width, PATCH);
        for (at, &figure) in self.tray.iter().enumerate() {
            let (id, area) = (numbered("patch", at), tray.area(Square::at(at, columns as u8)));
            let label = Phrase::new("matching.loose", "patch {number} in the tray: {values}");
            let label = label.with("number", at + 1).with_list("values", figures::describe(figure));
            let is_used = (0..self.holes().count()).any(|hole| sheet.entry(hole) == Some(at as u8));
            let patch = Element::new(&id, "patch", area, Shape::Tile, label);
            scene.add(
                patch
                    .tone(if is_used { Tone::Muted } else { Tone::Wood })
                    .flag(Flag::Faint, is_used),
            );
            if !is_used {
                figures::draw(scene, &id, figure, area.inset(2));
            }
            scene.add(
                caption(format_args!("{id}-number"), Point::new(area.x + 16, area.y + 14), at + 1)
                    .owner(&id),
            );
        }
        scene.place_from("patch", "patch");

        let goal = Phrase::new(
            "matching.goal.quilt",
            "Mend the quilt. Its {features} each follow one of these small patterns.",
        );
        scene.goal = goal.with_list("features", self.features().map(|it| Phrase::word(it.id())));
        scene
            .notes
            .push(Phrase::new("matching.rule", "Squares of one shade match. Other shades differ."));
        scene.notes.extend((self.holes().count() == 1).then_some(Phrase::new(
            "matching.example",
            "For example, if colour goes by rows, each row has a colour of its own.",
        )));
    }

    fn add_swatches(&self, scene: &mut Scene) {
        let (side, stitch) = (usize::from(self.side), 60 / i32::from(self.side));
        let left = (WIDTH - SWATCH * i32::from(self.patterns)).max(0) / 2;
        for (pattern, name) in PATTERNS.into_iter().enumerate().take(self.patterns.into()) {
            let x = left + SWATCH * pattern as i32;
            let bands = (0..side * side).map(|cell| band(pattern, cell, side));
            let label =
                Phrase::new("matching.pattern", "the pattern “{name}”, in reading order: {bands}")
                    .with("name", Phrase::word(name))
                    .with("bands", spaced(bands.clone().map(letter)));
            let area = Rect::new(x, 62, SWATCH, 18);
            scene.add(
                Element::new(format_args!("swatch-{name}"), "swatch", area, Shape::None, label)
                    .word(Phrase::word(name)),
            );
            let grid = Lattice::new(Point::new(x + 9, 0), stitch, stitch);
            for (cell, band) in bands.enumerate() {
                let tone = [Tone::Ink, Tone::Paper, Tone::Metal, Tone::Wood][band];
                let id = format_args!("swatch-{name}-{cell}");
                scene.paint(
                    id,
                    "stitch",
                    grid.area(Square::at(cell, self.side)),
                    Shape::Cell,
                    tone,
                );
            }
        }
    }
}

/// The stitches that hold a patch in.
fn add_seam(scene: &mut Scene, id: &str, patch: Rect) {
    let Rect { x, y, width, height } = patch.inset(5);
    let corners = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)];
    let points = corners.map(|(across, down)| Point::new(x + across, y + down));
    let seam = Element::line(format_args!("{id}-seam"), "seam", points.into(), 3, ORNAMENT);
    scene.add(seam.tone(Tone::Wood).flag(Flag::Faint, true).owner(id));
}

/// One of a stored puzzle's matrices, with a dial for each attribute of its last figure.
fn add_matrix(scene: &mut Scene, sheet: Sheet<Matching>, tracks: &[Track], matrix: u8) {
    let own = tracks.iter().enumerate().filter(|(_, track)| track.matrix == matrix);
    let grid = Lattice::new(scene.next_row(20), PATCH + 10, PATCH + 10);
    for (place, square) in Square::all(3, 3).enumerate().filter(|_| own.clone().next().is_some()) {
        let values = own.clone().filter_map(|(slot, it)| {
            Some((it.attribute, it.shown.get(place).copied().or(sheet.entry(slot))?))
        });
        let (id, area) = (format!("{}{}", letter(matrix), place + 1), grid.area(square));
        let label = Phrase::new("matching.figure", "figure {id}: {values}").with("id", &*id);
        let label = label.with_list("values", values.clone().map(|(it, value)| it.say(value)));
        scene.add(Element::new(&id, "figure", area, Shape::Cell, label));
        let of = |attribute| values.clone().find(|it| it.0 == attribute).map(|it| it.1);
        let [shape, colour, dots] = [Attribute::Shape, Attribute::Colour, Attribute::Dots]
            .map(|it| of(it).map_or(0, |it| it + 1));
        let figure: Figure = [shape, colour, 0, 0, 0, dots];
        values.clone().take(1).for_each(|_| figures::draw(scene, &id, figure, area.inset(6)));
        for edge in ones(of(Attribute::Edges).unwrap_or(0)) {
            let (x, y, width, height) =
                [(4, 20, 5, 62), (20, 4, 62, 5), (PATCH + 1, 20, 5, 62)][edge];
            let bar = Rect::new(area.x + x, area.y + y, width, height);
            scene.add(
                Element::new(format_args!("{id}-edge{edge}"), "edge", bar, Shape::Block, ORNAMENT)
                    .tone(Tone::Ink),
            );
        }
    }
    for (row, (slot, track)) in (0..).zip(own) {
        let value =
            sheet.entry(slot).map_or(Argument::from('?'), |it| track.attribute.say(it).into());
        let words = Phrase::new("matching.dial", "{name}: {value}")
            .with("name", track.name())
            .with("value", value);
        let area = Rect::new(3 * grid.cell_width + 20, grid.origin.y + 50 * row, 240, 44);
        scene.add(
            sheet
                .element(slot, "dial", area, Shape::Tile, words.clone())
                .text(words)
                .tone(Tone::Wood),
        );
    }
}
