//! The quilt above its tray, with what each hole needs written in it.

use puzzlewright_kit::frames::fill_in::{Sheet, Show, caption};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{Element, Flag, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::{Argument, Phrase};
use puzzlewright_solver::{Square, ones};

use super::matrices::MAX_MATRICES;
use super::quilt::{bands, wants};
use super::wording::needs;
use super::{Attribute, Matching, Quilt, Track};
use crate::figures::{self, Figure};

const PATCH: i32 = 92;
/// The room for a ribbon, beside a patch and below it.
const GAP: Point = Point::new(62, 38);
const HEM: i32 = 10;
const TRAY_COLUMNS: usize = 6;
const WIDTH: i32 = 4 * PATCH + 3 * GAP.x + 2 * HEM;
/// By feature.
const RIBBON_TONES: [Tone; 3] = [Tone::Ink, Tone::Violet, Tone::Paper];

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
        let cloth = Rect::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
        scene.paint("cloth", "cloth", cloth.inset(-HEM), Shape::Card, Tone::Wood);
        let wants = wants(&bands(&self.ribbons), &patches);
        for (cell, &figure) in patches.iter().enumerate() {
            // With one hole, reading its ribbons is the whole puzzle.
            let needs = if self.holes().count() > 1 { needs(wants[cell]) } else { Vec::new() };
            self.add_cell(scene, sheet, cell, figure, needs);
        }
        (0..self.ribbons.len()).for_each(|at| self.add_ribbon(scene, at, &patches));
        self.add_tray(scene, sheet);

        scene.goal = Phrase::new(
            "matching.goal.quilt",
            "Mend the quilt. Each ribbon names something that its two patches have in common.",
        );
        scene.notes.push(match self.has_spares() {
            true => Phrase::new("matching.spares", "Not every patch is needed."),
            false => Phrase::new("matching.no-spares", "Every patch is used once."),
        });
        scene.notes.extend((self.holes().count() == 1).then_some(Phrase::new(
            "matching.example",
            "For example, a “colour” ribbon from a red patch leads to another red patch.",
        )));
    }

    fn area(&self, cell: usize) -> Rect {
        let left = (WIDTH + GAP.x - (PATCH + GAP.x) * i32::from(self.width)) / 2;
        let grid = Lattice::new(Point::new(left, HEM), PATCH + GAP.x, PATCH + GAP.y);
        Rect { width: PATCH, height: PATCH, ..grid.area(Square::at(cell, self.width)) }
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
        scene.add(
            match hole {
                None => Element::new(&id, "figure", area, Shape::Cell, label),
                Some(hole) => sheet.element(hole, "hole", area, Shape::Cell, label),
            }
            .tone(if figure.is_some() { Tone::Paper } else { Tone::Muted }),
        );
        if let Some(figure) = figure {
            if hole.is_none() {
                add_seam(scene, &id, area);
            }
            return figures::draw(scene, &id, figure, area.inset(2));
        }
        let line = |at: i32, height| {
            let area = Rect::new(area.x + 2, area.y + 8 + 20 * at + 20 - height, PATCH - 4, height);
            Element::new(format_args!("{id}-line{at}"), "need", area, Shape::None, ORNAMENT)
                .owner(&id)
        };
        scene.add(line(0, 28).glyph(&id).flag(Flag::Given, true));
        scene.extend((1..).zip(needs).map(|(at, need)| line(at, 20).word(need)));
    }

    fn add_ribbon(&self, scene: &mut Scene, at: usize, patches: &[Option<Figure>]) {
        let ribbon = self.ribbons[at];
        let [one, other] = ribbon.ends.map(|end| self.area(end.into()));
        let area = match one.y == other.y {
            true => Rect::new(one.right(), one.centre().y - 15, GAP.x, 30),
            false => Rect::new(one.centre().x - GAP.x / 2, one.bottom(), GAP.x, GAP.y),
        };
        let holds = ribbon.holds(patches);
        let label = Phrase::new("matching.ribbon", "a ribbon: {places} match in {feature}")
            .with_list("places", ribbon.ends.map(|end| Square::at(end.into(), self.width)))
            .with("feature", ribbon.word());
        let tone = match holds {
            None => RIBBON_TONES[usize::from(ribbon.feature)],
            Some(true) => Tone::Green,
            Some(false) => Tone::Red,
        };
        let tie = Element::new(numbered("ribbon", at), "ribbon", area, Shape::Block, label);
        scene.add(tie.word(ribbon.word()).tone(tone).flag(Flag::Wrong, holds == Some(false)));
    }

    fn add_tray(&self, scene: &mut Scene, sheet: Sheet<Matching>) {
        let columns = self.tray.len().div_ceil(self.tray.len().div_ceil(TRAY_COLUMNS));
        let corner = Point::new((WIDTH - PATCH * columns as i32) / 2, scene.height + 14);
        let tray = Lattice::new(corner, PATCH, PATCH + 12);
        let loose = self.loose((0..self.holes().count()).filter_map(|hole| sheet.entry(hole)));
        for (at, &figure) in self.tray.iter().enumerate() {
            let (id, area) = (numbered("patch", at), tray.area(Square::at(at, columns as u8)));
            let label = Phrase::new("matching.loose", "patch {number} in the tray: {values}");
            let label = label.with("number", at + 1).with_list("values", figures::describe(figure));
            let is_used = loose >> at & 1 == 0;
            let patch = Element::new(&id, "patch", area, Shape::Tile, label);
            let tone = if is_used { Tone::Muted } else { Tone::Paper };
            scene.add(patch.tone(tone).flag(Flag::Faint, is_used));
            if !is_used {
                let below_number = Rect { y: area.y + 12, height: PATCH, ..area };
                figures::draw(scene, &id, figure, below_number.inset(2));
            }
            let corner = Point::new(area.x + 17, area.y + 14);
            scene.add(caption(format_args!("{id}-number"), corner, at + 1).owner(&id));
        }
        scene.place_from("patch", "patch");
        scene.width = WIDTH;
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
