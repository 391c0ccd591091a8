//! The sign with the shadows that fall on it now, above the fragment in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::block::{BOX, draw_solid};
use super::rules::{Action, SHADOWS};
use super::solid::{Cube, Lamp, Shadow, Solid, WALL_ROWS};
use super::{Fragment, Perspective};

pub const WIDTH: i32 = 468;
/// The room over the wall, for the numbers of its columns.
const HEADING: i32 = 26;
/// Red is kept for a shadow that spills over.
pub const TONES: [Tone; 6] =
    [Tone::Blue, Tone::Gold, Tone::Green, Tone::Violet, Tone::Wood, Tone::Sky];

pub fn fragment_id(fragment: usize) -> String {
    format!("fragment{}", letter(fragment))
}

/// The stage. The slots are the fragments and then the lamp, whose entries mean nothing alone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The fragments as they stand now.
    pub fragments: Vec<Posed>,
    /// By column, and by row from the bottom: how many shadows must fall on a square. The boxes stand
    /// before rows 3 to 5.
    pub sign: Vec<[u8; WALL_ROWS as usize]>,
    /// The hook that the lamp is on.
    pub lamp: Lamp,
    /// Whether fragments can be tipped and rolled, as well as turned.
    pub can_tumble: bool,
    /// Whether the lamp can leave its middle hook.
    pub can_move_lamp: bool,
    /// Whether the shadows show.
    pub is_lit: bool,
    /// The fragment that is in hand.
    pub in_hand: usize,
}

/// One fragment.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Posed {
    /// Its cubes in a box of three a side: to the right, up, and toward the viewer.
    pub cubes: Vec<Cube>,
    /// The first of the three columns of the sign that it stands before.
    pub column: usize,
    /// The column and row of each square to shade from overhead, if that is asked for.
    pub on_floor: Option<Vec<[u8; 2]>>,
    /// Whether its shadow shows on the sign.
    pub is_casting: bool,
}

impl Show for Perspective {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let posed = |(index, (fragment, solid)): (usize, (&Fragment, Solid))| Posed {
            cubes: solid.cubes().collect(),
            column: self.first_column(index),
            on_floor: fragment.on_floor.map(|sign| sign.squares().collect()),
            is_casting: self.is_casting(index, sheet),
        };
        let Self { can_tumble, can_move_lamp, is_always_lit, .. } = *self;
        let is_lit = is_always_lit || sheet.has_found(SHADOWS);
        let fragments = self.fragments.iter().zip(solids).enumerate().map(posed).collect();
        Data {
            fragments,
            sign: self.sign.clone(),
            lamp,
            can_tumble,
            can_move_lamp,
            is_lit,
            in_hand: self.in_hand(sheet),
        }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "perspective.goal",
            "Turn the blocks until their shadows fill each ring, and none spills over.",
        );
        let mut scene = Scene::new(Phrase::new("perspective.title", "Shadow sign"), goal);
        scene.notes.extend(self.rules());
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let is_lit = sheet.has_found(SHADOWS) || self.is_always_lit;
        let lit = solids.iter().enumerate().filter(|it| self.is_casting(it.0, sheet));
        self.draw_wall(
            &mut scene,
            &Vec::from_iter(lit.map(|(index, it)| (index, it.on_wall(lamp)))),
        );

        let in_hand = self.in_hand(sheet);
        self.draw_tabs(&mut scene, &solids, in_hand);
        let (top, solid) = (scene.height + 10, solids[in_hand]);
        draw_solid(&mut scene, solid, TONES[in_hand], Point::new((WIDTH - BOX) / 2, top + BOX));
        self.draw_handles(&mut scene, in_hand, solid, top);
        if let Some(wanted) = self.fragments[in_hand].on_floor {
            let floor = Lattice::new(Point::new(WIDTH / 2 - 45, scene.height + 8), 30, 30);
            let cast = if is_lit { solid.on_floor() } else { Shadow::default() };
            draw_floor(&mut scene, in_hand, floor, wanted, cast);
        }
        self.draw_lamp(&mut scene, lamp);
        scene
    }
}

impl Perspective {
    /// The top row of the wall that is drawn, and how many are.
    pub(super) const fn rows_in_view(&self) -> (u8, u8) {
        if self.can_move_lamp { (8, WALL_ROWS) } else { (5, 3) }
    }

    fn rules(&self) -> impl Iterator<Item = Phrase> {
        let rules = [
            (
                self.is_always_lit,
                Phrase::new(
                    "perspective.preview-rule",
                    "Each tab shows its block's shadow now, and each arrow the shadow after that turn.",
                ),
            ),
            (
                self.stride < 3 && self.fragments.len() > 1,
                Phrase::new(
                    "perspective.overlap-rule",
                    "A block shades the three columns over its bar. Two rings need two shadows.",
                ),
            ),
            (!self.lights_itself(), Phrase::new("perspective.light-rule", "Then light the lamp.")),
            (
                self.can_move_lamp,
                Phrase::new(
                    "perspective.slant-law",
                    "A high lamp throws a nearer cube's shadow further down, and a low one further up.",
                ),
            ),
            (
                self.fragments.iter().any(|it| it.on_floor.is_some()),
                Phrase::new(
                    "perspective.overhead",
                    "Seen from above, each must also cover its gold floor.",
                ),
            ),
            (
                self.fragments.len() == 1 || !self.can_tumble,
                Phrase::new(
                    "perspective.example",
                    "For example, only A can fill the rings in column 1.",
                ),
            ),
        ];
        rules.into_iter().filter(|(applies, _)| *applies).map(|(_, rule)| rule)
    }

    /// Draws a ring for each shadow that the sign wants, and fills them with those that are `cast`.
    /// Under it is a bar for each fragment's columns.
    fn draw_wall(&self, scene: &mut Scene, cast: &[(usize, Shadow)]) {
        let (columns, (top_row, rows)) = (self.sign.len() as i32, self.rows_in_view());
        let side = (WIDTH / columns).clamp(48, 60);
        let left = (WIDTH - side * columns).max(0) / 2;
        let (wall, mut told) =
            (Lattice::new(Point::new(left, HEADING), side, side), [Vec::new(), Vec::new()]);
        let mut is_right = vec![true; self.sign.len()];
        for at in Square::all(columns as u8, rows) {
            let (column, row) = (usize::from(at.column), top_row - at.row);
            let shades = |(index, shadow): &&(usize, Shadow)| {
                (shadow.squares())
                    .any(|[x, y]| (self.first_column(*index) + usize::from(x), y) == (column, row))
            };
            let casters = Vec::from_iter(cast.iter().filter(shades).map(|it| it.0));
            let wanted = usize::from(self.sign[column][usize::from(row)]);
            told[0].extend((wanted > 0).then(|| format!("{at} {wanted}")));
            let names = String::from_iter(casters.iter().map(|&it| letter(it)));
            told[1].extend((!names.is_empty()).then(|| format!("{at} {names}")));
            draw_wall_square(scene, at, wall.area(at), wanted, &casters);
            is_right[column] &= casters.len() == wanted;
        }
        for (column, is_right) in (0..).zip(is_right) {
            let area = Rect::new(left + side * column + 2, 0, side - 4, HEADING - 4);
            let ruler = Element::ruler(format_args!("column{}", column + 1), area, column + 1);
            scene.add(match is_right {
                true => Element { shape: Shape::Block, ..ruler }
                    .glyph(format_args!("{}✓", column + 1))
                    .tone(Tone::Green),
                false => ruler,
            });
        }
        for row in (0..i32::from(rows)).filter(|_| left >= 20) {
            let area = Rect::new(left - 20, HEADING + side * row, 20, side);
            scene.add(Element::ruler(format_args!("row{}", row + 1), area, row + 1));
        }
        let labels = [
            ("sign", Phrase::new("perspective.sign", "the sign: {squares}")),
            ("shadows", Phrase::new("perspective.shadows", "the shadows: {squares}")),
        ];
        for ((id, label), squares) in labels.into_iter().zip(told) {
            let area = wall.block(Square::default(), columns as u8, rows);
            scene.add(Element::new(
                id,
                "panel",
                area,
                Shape::Frame,
                label.with_list("squares", squares),
            ));
        }
        let below = scene.height;
        for (index, &tone) in TONES.iter().enumerate().take(self.fragments.len()) {
            let (name, first, lane) = (
                letter(index),
                self.first_column(index),
                index as i32 % (4 - i32::from(self.stride)),
            );
            let label = Phrase::new(
                "perspective.bar",
                "the bar of {name}, under columns {first} to {last}",
            );
            let label = label.with("name", name).with("first", first + 1).with("last", first + 3);
            let area =
                Rect::new(left + side * first as i32 + 2, below + 4 + 20 * lane, 3 * side - 4, 18);
            scene.add(
                Element::new(format_args!("bar{name}"), "bar", area, Shape::Block, label)
                    .glyph(name)
                    .owner(fragment_id(index))
                    .tone(tone),
            );
        }
    }

    fn draw_lamp(&self, scene: &mut Scene, lamp: Lamp) {
        let top = scene.height + 10;
        for (slot, &hook) in (0..).zip(self.hooks()).filter(|_| self.can_move_lamp) {
            let label =
                Phrase::new("perspective.lamp", "the lamp's {hook} hook").with("hook", hook.name());
            let area = Rect::new(100 * slot, top, 96, 54);
            let button =
                Element::new(format_args!("lamp-{hook}"), "lamp", area, Shape::Tile, label)
                    .word(hook.name());
            scene.add(
                button
                    .tone(Tone::Gold)
                    .selected(hook == lamp)
                    .offer_all((hook != lamp).then_some(Action::Lamp(hook))),
            );
        }
    }
}

/// A square of the sign goes dark when it has just the shadows that it wants.
fn draw_wall_square(scene: &mut Scene, at: Square, area: Rect, wanted: usize, casters: &[usize]) {
    let tone = match wanted {
        0 => Tone::Paper,
        _ if wanted == casters.len() => Tone::Ink,
        _ => Tone::Metal,
    };
    let square = Element::new(format_args!("sign-{at}"), "wall", area, Shape::Cell, ORNAMENT);
    scene.add(square.tone(tone).flag(Flag::Wrong, casters.len() > wanted));
    let count = wanted.max(casters.len()).min(3);
    for nth in 0..count {
        let spread = if count == 1 { 0 } else { area.width / 4 };
        let centre = area.centre().polar(spread, 0.75 + nth as f64 / count as f64);
        let (id, area) = (format!("ring-{at}-{nth}"), Rect::around(centre, area.width / 5));
        let shape = if nth < wanted { Shape::Disc } else { Shape::None };
        let ring = Element::new(id, "badge", area, shape, ORNAMENT);
        scene.add(match casters.get(nth) {
            Some(&index) => ring.glyph(letter(index)).tone(TONES[index]),
            None => ring,
        });
    }
}

/// Draws the floor under a fragment: gold where it must be covered, and dotted where it is.
fn draw_floor(scene: &mut Scene, index: usize, grid: Lattice, wanted: Shadow, cast: Shadow) {
    let (id, mut told) = (format!("floor{}", letter(index)), Vec::new());
    for at in Square::all(3, 3) {
        let has = |shadow: Shadow| shadow.squares().any(|it| it == [at.column, at.row]);
        let marks = [(wanted, "◇"), (cast, "•")].into_iter().filter(|it| has(it.0));
        let glyph = String::from_iter(marks.map(|it| it.1));
        told.extend((!glyph.is_empty()).then(|| format!("{at} {glyph}")));
        let square =
            Element::new(format_args!("{id}-{at}"), "wall", grid.area(at), Shape::Cell, ORNAMENT);
        scene.add(square.glyph(glyph).tone(if has(wanted) { Tone::Gold } else { Tone::Paper }));
    }
    let label = Phrase::new("perspective.floor", "the floor under {name}: {squares}");
    let label = label.with("name", letter(index)).with_list("squares", told);
    scene.add(Element::new(id, "panel", grid.block(Square::default(), 3, 3), Shape::Frame, label));
}
