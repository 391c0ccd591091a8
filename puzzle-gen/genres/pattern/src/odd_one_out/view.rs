//! The groups, and a tile for each suspect. A figure sheds whatever the player crosses out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Move, Sheet, Show, caption};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::scene::{Element, Flag, Gesture, Lattice, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;

use super::OddOneOut;
use super::model::{CLEARED, GUILTY, kind};
use super::traits::{Trait, Traits, features, figure_with, of_feature, of_figure, union};
use crate::figures::{self, Feature};

/// Two columns, each of which holds a group of three, or the tiles of a feature.
const GROUPS: Lattice = Lattice::new(Point::new(0, 0), 262, 136);
const TILE_WIDTH: i32 = 50;
const TILE_HEIGHT: i32 = 64;

impl Show for OddOneOut {
    type Data = Self;

    fn data(&self, _: Sheet<Self>) -> Self {
        self.clone()
    }

    fn round(&self, _: usize) -> Vec<Option<u8>> {
        vec![None, Some(CLEARED), Some(GUILTY)]
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let title = Phrase::new("odd-one-out.title", "Impostors");
        if self.is_counted {
            return self.counted_scene(title, sheet);
        }
        let goal = Phrase::new(
            "odd-one-out.goal.secrets",
            "{Secrets} {secrets:is|are} secret. A figure with any secret is an impostor, and each group has exactly one. Find {secrets:it|them}, and submit.",
        );
        let kinds = Vec::from_iter(features(self.traits()));
        let one =
            |&it: &Feature| Phrase::new("odd-one-out.one", "one {kind}").with("kind", kind(it));
        let mut scene = Scene::new(title, goal.with_list("secrets", kinds.iter().map(one)));
        scene.gesture = Gesture::Cycle;
        scene.notes.push(Phrase::new(
            "odd-one-out.rule",
            "Below the groups, press a tile to cross it out, or twice to call it secret.",
        ));
        scene.notes.extend((kinds.len() <= 2).then_some(Phrase::new(
            "odd-one-out.example",
            "For example, what two figures of one group share cannot be secret.",
        )));

        let accused = self.those(|slot| sheet.entry(slot) == Some(GUILTY));
        let passed_over = union(Trait::each(accused).map(Trait::rivals)) & !accused;
        let cleared = self.those(|slot| sheet.entry(slot) == Some(CLEARED)) | passed_over;
        (0..self.groups.len()).for_each(|it| self.add_group(&mut scene, it, accused, cleared));
        self.add_tiles(&mut scene, sheet, cleared);
        scene
    }
}

impl OddOneOut {
    fn add_group(&self, scene: &mut Scene, group: usize, accused: Traits, cleared: Traits) {
        let (figures, id) = (&self.groups[group], numbered("group", group));
        let Rect { x, y, .. } = GROUPS.area(Square::at(group, 2));
        let area = Rect::new(x, y, 5 * TILE_WIDTH, GROUPS.cell_height - 6);
        let odd = figures.iter().filter(|it| of_figure(it) & accused != 0).count();
        let is_wrong = odd > 1 || figures.iter().all(|it| of_figure(it) & !cleared == 0);
        let label = Phrase::new("odd-one-out.group", "group {number}").with("number", group + 1);
        let card = Element::new(&id, "group", area, Shape::Card, label);
        scene.add(card.flag(Flag::Wrong, is_wrong).flag(Flag::Done, odd == 1));

        let places =
            Lattice::new(Point::new(x + 5, y + 3), 240 / figures.len() as i32, area.height - 6);
        for (place, &figure) in figures.iter().enumerate() {
            let (name, area) = (figure_id(group, place), places.area(Square::at(place, 6)));
            let (is_odd, left) = (of_figure(&figure) & accused != 0, of_figure(&figure) & !cleared);
            let label = match is_odd {
                true => {
                    Phrase::new("odd-one-out.figure.odd", "figure {id}: {values}; now an impostor")
                }
                false => Phrase::new("odd-one-out.figure", "figure {id}: {values}"),
            };
            let label = label.with("id", &*name).with_list("values", figures::describe(figure));
            let shape = if is_odd { Shape::Card } else { Shape::None };
            scene.add(Element::new(&name, "figure", area, shape, label).tone(Tone::Wood));
            let middle = figures::draw_in_place_of(scene, &name, figure_with(left), figure, area);
            add_face(scene, &name, middle, figure[Feature::Eyes as usize] > 0, is_odd);
        }
        scene.add(caption(format_args!("{id}-name"), Point::new(x + 13, y + 14), group + 1));
    }

    fn add_tiles(&self, scene: &mut Scene, sheet: Sheet<Self>, cleared: Traits) {
        let all = self.traits();
        let racks = Lattice::new(scene.next_row(14), GROUPS.cell_width, TILE_HEIGHT + 4);
        for (slot, suspect) in Trait::each(all).enumerate() {
            let rack = features(all).take_while(|&it| it != suspect.feature()).count();
            let place = (all & of_feature(suspect.feature()) & (suspect.bit() - 1)).count_ones();
            let Rect { x, y, .. } = racks.area(Square::at(rack, 2));
            let area = Rect::new(x + TILE_WIDTH * place as i32, y, TILE_WIDTH, TILE_HEIGHT);
            let (label, tone) = match sheet.entry(slot) {
                None => (Phrase::new("odd-one-out.tile", "tile: {suspect}"), Tone::Paper),
                Some(GUILTY) => (
                    Phrase::new("odd-one-out.tile.accused", "tile: {suspect}, accused"),
                    Tone::Wood,
                ),
                Some(_) => (
                    Phrase::new("odd-one-out.tile.crossed", "tile: {suspect}, crossed out"),
                    Tone::Muted,
                ),
            };
            let (id, first) = (suspect.id(), scene.elements.len());
            let label = label.with("suspect", suspect.say());
            let tile = sheet.element(slot, "tile", area, Shape::Tile, label);
            scene.add(tile.tone(tone).flag(Flag::Selected, sheet.entry(slot) == Some(GUILTY)));
            let picture = Rect::new(area.x - 2, area.y + 2, area.width + 4, area.height - 7);
            figures::draw(scene, &id, figure_with(suspect.bit()), picture);
            if suspect.bit() & cleared != 0 {
                scene.elements[first..].iter_mut().for_each(|part| part.flags.push(Flag::Faint));
            }
            if sheet.entry(slot) == Some(CLEARED) {
                let [_, top_right, _, bottom_left] = area.inset(9).corners();
                let ends = [bottom_left, top_right];
                let slash = Element::stroke(format_args!("{id}-slash"), "slash", ends, 3);
                scene.add(slash.tone(Tone::Ink).owner(&id));
            }
        }
    }

    /// Rows of figures, each of which is pressed to mark it.
    fn counted_scene(&self, title: Phrase, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "odd-one-out.goal.counted",
            "Press the odd figure in each row, then submit. Count sides, dots and legs. The rest agree on a count, on odd or even, or on how two counts compare or add up.",
        );
        let (mut scene, cards) =
            (Scene::new(title, goal), Lattice::new(Point::new(0, 0), 100, 110));
        for (row, figures) in self.groups.iter().enumerate() {
            let area = cards.block(Square::at(row, 1), figures.len() as u8, 1);
            let label = Phrase::new("odd-one-out.group", "group {number}").with("number", row + 1);
            scene.add(Element::new(self.name(row), "group", area, Shape::None, label));
            for (place, &figure) in (0..).zip(figures) {
                let (id, is_marked) =
                    (figure_id(row, place.into()), sheet.entry(row) == Some(place));
                let area = cards.area(Square { row: row as u8, column: place });
                let label = Phrase::new("odd-one-out.figure", "figure {id}: {values}");
                let label = label.with("id", &*id).with_list("values", figures::describe(figure));
                let press = if is_marked { Move::Clear(row) } else { Move::Enter(row, place) };
                let card = Element::new(&id, "figure", area, Shape::Tile, label);
                scene.add(card.selected(is_marked).offer_all(self.action(press)));
                figures::draw(&mut scene, &id, figure, area);
                let corner = Point::new(area.x + 14, area.y + 16);
                scene.add(caption(format_args!("{id}-name"), corner, letter(place)).owner(&id));
            }
        }
        scene
    }
}

/// A smile, or an impostor's moustache. Eyes that are a feature are the figure's own to draw.
fn add_face(scene: &mut Scene, id: &str, middle: Point, has_eyes: bool, is_odd: bool) {
    for side in [-1, 1].into_iter().filter(|_| !has_eyes) {
        let eye = middle.offset(6 * side, -2);
        scene.disc(format_args!("{id}-eye{side:+}"), "eye", eye, 2, Tone::Ink);
    }
    let (mouth, thickness) = match is_odd {
        true => (middle.offsets([(-16, 6), (-11, 12), (0, 8), (11, 12), (16, 6)]), 5),
        false => (middle.offsets([(-5, 8), (-2, 11), (2, 11), (5, 8)]), 2),
    };
    scene.stroke(format_args!("{id}-mouth"), "mouth", mouth, thickness, Tone::Ink);
}

pub fn figure_id(group: usize, place: usize) -> String {
    format!("{}{}", group + 1, letter(place))
}
