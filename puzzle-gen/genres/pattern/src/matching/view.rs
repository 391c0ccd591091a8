//! The quilt above its tray.

use puzzlewright_kit::frames::fill_in::{Sheet, Show, caption};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{
    Element, Flag, Lattice, Point, Rect, Scene, Shape, Tone, row_length,
};
use puzzlewright_kit::{Argument, Phrase};
use puzzlewright_solver::{Square, ones};

use super::matrices::MAX_MATRICES;
use super::quilt::{bands, wants};
use super::wording::needs;
use super::{Attribute, Matching, Quilt, Track};
use crate::figures::{self, Feature, Figure};

/// The side of a patch in the tray.
const PATCH: i32 = 96;
/// The most room for the quilt's patches, across and down.
const ROOM: Point = Point::new(552, 440);
const HEM: i32 = 14;
const RIBBON: Point = Point::new(54, 18);
const TRAY_COLUMNS: usize = 6;
const WIDTH: i32 = ROOM.x + 2 * HEM;
/// In a quilt with this many holes, each shows what its ribbons pass to it.
const GUIDED_HOLES: std::ops::RangeInclusive<usize> = 3..=4;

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
        let patches = self.mended(|hole| sheet.entry(hole));
        let (first, last) = (self.area(0), self.area(patches.len() - 1));
        let cloth = Rect::holding(&[first.top_left(), last.bottom_right()]);
        scene.paint("cloth", "cloth", cloth.inset(-HEM), Shape::Card, Tone::Wood);
        add_seam(scene, "cloth", cloth.inset(-HEM + 2), Tone::Wood);
        let wants = wants(&bands(&self.ribbons), &patches);
        let is_guided = GUIDED_HOLES.contains(&self.holes().count());
        for (cell, &figure) in patches.iter().enumerate() {
            let needs = if is_guided { needs(wants[cell]) } else { Vec::new() };
            self.add_cell(scene, sheet, cell, figure, needs);
        }
        // The finished quilt loses its labels.
        let ribbons = (0..self.ribbons.len()).filter(|_| !sheet.is_won());
        ribbons.for_each(|at| self.add_ribbon(scene, at, &patches));
        self.add_tray(scene, sheet);

        scene.goal = Phrase::new(
            "matching.goal.quilt",
            "Mend the quilt. A label on a seam names something that the two patches share.",
        );
        scene.notes.push(match self.has_spares() {
            true => Phrase::new("matching.spares", "Not every patch is needed."),
            false => Phrase::new("matching.no-spares", "Every patch is used once."),
        });
        scene.notes.extend((self.holes().count() <= 2).then_some(Phrase::new(
            "matching.example",
            "For example, across a “colour” label from a red patch lies another red patch.",
        )));
    }

    fn area(&self, cell: usize) -> Rect {
        let (columns, rows) =
            (i32::from(self.width), self.patches.len() as i32 / i32::from(self.width));
        let side = (ROOM.x / columns).min(ROOM.y / rows);
        Lattice::new(Point::new((WIDTH - side * columns) / 2, HEM), side, side)
            .area(Square::at(cell, self.width))
    }

    fn add_cell(
        &self,
        scene: &mut Scene,
        sheet: Sheet<Matching>,
        cell: usize,
        figure: Option<Figure>,
        needs: Vec<Phrase>,
    ) {
        let (id, area) = (self.cell_id(cell), self.area(cell));
        let hole = self.holes().position(|it| it == cell);
        let label = match (hole, figure) {
            (None, _) => Phrase::new("matching.patch", "{place}: {values}"),
            (_, None) => Phrase::new("matching.hole", "{place}: hole {slot}"),
            _ => Phrase::new("matching.mended", "{place}: hole {slot}, with {values}"),
        };
        let label = label
            .with("place", Square::at(cell, self.width))
            .with_list("values", figure.into_iter().flat_map(figures::describe));
        let tone = figure.map_or(Tone::Muted, figures::tone);
        scene.add(Element::part(&id, "cloth", "cloth", area, Shape::Cell).tone(tone));
        // Whatever outlines this must not strike through the labels on the seams.
        let margin = (RIBBON.x / 2 + 2).min(area.width / 4);
        let inner = Rect {
            x: area.x + margin,
            width: area.width - 2 * margin,
            ..area.inset(RIBBON.y / 2 + 2)
        };
        scene.add(match hole {
            None => Element::new(&id, "figure", inner, Shape::None, label),
            Some(hole) => sheet.element(hole, "hole", inner, Shape::None, label),
        });
        let part = |name: &str, area| Element::part(&id, name, "need", area, Shape::None);
        if let Some(figure) = figure {
            add_seam(scene, &id, area, tone);
            // A hexagon's corners point at the labels on the seams, and must stop short of them.
            add_motif(scene, &id, figure, area.inset((area.width / 6).max(RIBBON.x / 2)));
            let name = part("name", Rect::new(area.x + 6, area.y + 6, 20, 24)).glyph(&id);
            scene.extend(hole.filter(|_| !sheet.is_won()).map(|_| name));
            return;
        }
        let top = area.centre().y - 22 - 12 * needs.len() as i32;
        let line = |y, height| Rect { y, height, ..inner };
        scene.add(part("name", line(top, 44)).glyph(&id).flag(Flag::Given, true));
        for (at, need) in (0..).zip(needs) {
            scene.add(part(&format!("line{at}"), line(top + 44 + 24 * at, 20)).text(need));
        }
    }

    fn add_ribbon(&self, scene: &mut Scene, at: usize, patches: &[Option<Figure>]) {
        let ribbon = self.ribbons[at];
        let [one, other] = ribbon.ends.map(|end| self.area(end.into()));
        let middle = Rect::holding(&[one.centre(), other.centre()]).centre();
        let area = Rect::centred(middle, RIBBON.x, RIBBON.y);
        let holds = ribbon.holds(patches);
        let label = Phrase::new("matching.ribbon", "a label: {places} match in {feature}")
            .with_list("places", ribbon.ends.map(|end| Square::at(end.into(), self.width)))
            .with("feature", ribbon.word());
        // Each kind of label has its own look, so that they can be told apart without reading.
        let tone = match ribbon.feature {
            _ if holds == Some(true) => Tone::Wood,
            0 => Tone::Ink,
            1 => Tone::Violet,
            _ => Tone::Paper,
        };
        let id = numbered("ribbon", at);
        let tie = Element::new(&id, "badge", area, Shape::Block, label).tone(tone);
        scene.add(tie.text(ribbon.word()).flag(Flag::Wrong, holds == Some(false)));
    }

    fn add_tray(&self, scene: &mut Scene, sheet: Sheet<Matching>) {
        let columns = row_length(self.tray.len(), TRAY_COLUMNS);
        let corner = Point::new((WIDTH - PATCH * columns as i32) / 2, scene.height + 14);
        let tray = Lattice::new(corner, PATCH, PATCH + 14);
        let loose = self.loose((0..self.holes().count()).filter_map(|hole| sheet.entry(hole)));
        for (at, &figure) in self.tray.iter().enumerate() {
            let (id, area) = (numbered("patch", at), tray.area(Square::at(at, columns as u8)));
            let label = Phrase::new("matching.loose", "patch {number} in the tray: {values}");
            let label = label.with("number", at + 1).with_list("values", figures::describe(figure));
            let is_used = loose >> at & 1 == 0;
            let patch = Element::new(&id, "patch", area, Shape::Tile, label);
            let tone = if is_used { Tone::Muted } else { figures::tone(figure) };
            scene.add(patch.tone(tone).flag(Flag::Faint, is_used));
            if !is_used {
                add_motif(scene, &id, figure, Rect { height: PATCH, ..area }.inset(12));
            }
            let corner = Point::new(area.x + 16, area.y + 15);
            scene.add(caption(format_args!("{id}-number"), corner, at + 1).owner(&id));
        }
        scene.place_from("patch", "patch");
        scene.width = WIDTH;
    }
}

/// A patch's shape and dots in white, over the name of its cloth's colour.
fn add_motif(scene: &mut Scene, id: &str, figure: Figure, area: Rect) {
    let [shape, colour, .., dots] = figure;
    let first = scene.elements.len();
    figures::draw(scene, id, [shape, 0, 0, 0, 0, dots], Rect { y: area.y - 4, ..area }.inset(-4));
    scene.elements[first].tone = Tone::Paper;
    if colour > 0 {
        let under = Rect::new(area.centre().x - 27, area.bottom() - 11, 54, 15);
        let name = Element::part(id, "colour", "caption", under, Shape::None);
        scene.add(name.word(Feature::Colour.say(colour)).tone(figures::tone(figure)));
    }
}

/// The stitches that hold a piece of cloth.
fn add_seam(scene: &mut Scene, id: &str, patch: Rect, tone: Tone) {
    let seam = Element::stroke(format_args!("{id}-seam"), "seam", patch.inset(5).outline(), 3);
    scene.add(seam.tone(tone).flag(Flag::Faint, true).owner(id));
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
        if values.clone().next().is_some() {
            figures::draw(scene, &id, figure, area.inset(6));
        }
        for edge in ones(of(Attribute::Edges).unwrap_or(0)) {
            let (x, y, width, height) =
                [(4, 20, 5, 62), (20, 4, 62, 5), (PATCH + 1, 20, 5, 62)][edge];
            let bar = Rect::new(area.x + x, area.y + y, width, height);
            scene.paint(format_args!("{id}-edge{edge}"), "edge", bar, Shape::Block, Tone::Ink);
        }
    }
    for (row, (slot, track)) in (0..).zip(own) {
        let value =
            sheet.entry(slot).map_or(Argument::from('?'), |it| track.attribute.say(it).into());
        let words = Phrase::new("matching.dial", "{name}: {value}")
            .with("name", track.name())
            .with("value", value);
        let area = Rect::new(3 * grid.cell_width + 20, grid.origin.y + 50 * row, 240, 44);
        let dial = sheet.element(slot, "dial", area, Shape::Tile, words.clone());
        scene.add(dial.text(words).tone(Tone::Wood));
    }
}
