//! The fragment in hand, between the wall and the floor, which show the sign and every shadow.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Sheet, Show};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::scene::{Element, Flag, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::Perspective;
use super::block::Stand;
use super::handles::TAB_WIDTH;
use super::rules::SHADOWS;
use super::solid::{COLUMN, Cast, Cube, Lamp, Solid, WALL_ROWS};

/// The side of a square, and of a cube.
const SIDE: i32 = 48;
/// The room over the wall, for the numbers of its columns.
const HEADING: i32 = 22;
const STEP: Point = Stand::step(SIDE);
const LEFT: i32 = TAB_WIDTH + 3 * STEP.x + 12;
/// Gold is kept for the sign.
pub const TONES: [Tone; 6] =
    [Tone::Blue, Tone::Green, Tone::Violet, Tone::Metal, Tone::Sky, Tone::Wood];

pub fn fragment_id(fragment: usize) -> String {
    format!("fragment{}", letter(fragment))
}

/// The stage. The slots are the fragments and then the lamp, whose entries mean nothing alone.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Data {
    /// The fragments as they stand now.
    pub fragments: Vec<Posed>,
    /// By column: whether each square must be dark, up the wall and then forward along the floor. The
    /// boxes stand before rows 3 to 5.
    pub sign: Vec<[bool; COLUMN]>,
    /// Whether a second lamp, overhead, casts shadows on the floor.
    pub has_floor: bool,
    /// Whether two shadows on one square leave it light.
    pub cancels: bool,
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
}

impl Show for Perspective {
    type Data = Data;

    fn data(&self, sheet: Sheet<Self>) -> Data {
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let posed = |(index, solid): (usize, &Solid)| Posed {
            cubes: solid.cubes().collect(),
            column: self.first_column(index),
        };
        let squares = |&column: &u16| std::array::from_fn(|row| column >> row & 1 == 1);
        let Self { has_floor, cancels, can_tumble, can_move_lamp, is_always_lit, .. } = *self;
        Data {
            fragments: solids.iter().enumerate().map(posed).collect(),
            sign: self.sign.iter().map(squares).collect(),
            has_floor,
            cancels,
            lamp,
            can_tumble,
            can_move_lamp,
            is_lit: is_always_lit || sheet.has_found(SHADOWS),
            in_hand: self.in_hand(sheet),
        }
    }

    fn scene(&self, sheet: Sheet<Self>) -> Scene {
        let goal = Phrase::new(
            "perspective.goal",
            "Turn the blocks to shade every gold ◇ square, and no others.",
        );
        let mut scene = Scene::new(Phrase::new("perspective.title", "Shadow sign"), goal);
        self.add_notes(&mut scene);
        let (solids, lamp) = self.stage(&sheet.values().unwrap_or_default());
        let (in_hand, is_lit) =
            (self.in_hand(sheet), sheet.has_found(SHADOWS) || self.is_always_lit);
        self.draw_tabs(&mut scene, &solids, in_hand);

        let base = HEADING + self.wall_height() + 3 * SIDE + 8;
        let floor = Stand { corner: Point::new(LEFT, base + 3 * STEP.y + 8), edge: SIDE };
        let casts = solids.iter().filter(|_| is_lit).map(|&it| self.cast(it, lamp));
        self.draw_sign(&mut scene, &Vec::from_iter(casts), floor);
        let corner = Point::new(LEFT + SIDE * self.first_column(in_hand) as i32, base);
        let stand = Stand { corner, edge: SIDE };
        stand.draw_box(&mut scene);
        if self.shows_outlines() {
            let shadows = stand.shadows(solids[in_hand], self.has_floor, "cast");
            scene.extend(shadows.map(|it| it.flag(Flag::Faint, true)));
        }
        let (width, height) = (3 * (SIDE + STEP.x), 3 * (SIDE + STEP.y));
        let area = Rect::new(corner.x - 3 * STEP.x, base - 3 * SIDE, width, height);
        scene.add(Element::overlay("held", "panel", area));
        stand.draw(&mut scene, solids[in_hand], TONES[in_hand], "held");
        self.draw_handles(&mut scene, in_hand, solids[in_hand], lamp);
        scene
    }
}

impl Perspective {
    /// The rows of the sign as they are drawn: down the wall, and then forward along the floor.
    pub(super) fn rows(&self) -> impl Iterator<Item = u8> + use<> {
        let wall = if self.can_move_lamp { 0..WALL_ROWS } else { 3..6 };
        wall.rev().chain((WALL_ROWS..).take(3 * usize::from(self.has_floor)))
    }

    /// Whether a block's own shadows can be drawn on its box, and give nothing away.
    pub(super) const fn shows_outlines(&self) -> bool {
        self.is_always_lit && !self.can_move_lamp
    }

    fn wall_height(&self) -> i32 {
        SIDE * self.rows().filter(|&it| it < WALL_ROWS).count() as i32
    }

    fn add_notes(&self, scene: &mut Scene) {
        let is_shared = self.stride < 3 && self.fragments.len() > 1;
        scene.notes.extend((!self.has_floor).then_some(Phrase::new(
            "perspective.wall-rule",
            "A lamp shines from the front onto the wall.",
        )));
        scene.notes.extend(self.has_floor.then_some(Phrase::new(
            "perspective.floor-rule",
            "One lamp shines from the front onto the wall, and one from above onto the floor.",
        )));
        scene.notes.extend((self.fragments.len() > 1).then_some(Phrase::new(
            "perspective.tab-rule",
            "Each block reaches the columns on its tab.",
        )));
        scene.notes.extend(
            (is_shared && !self.cancels)
                .then_some(Phrase::new("perspective.overlap-rule", "Shadows may overlap.")),
        );
        scene.notes.extend(self.cancels.then_some(Phrase::new(
            "perspective.cancel-rule",
            "Each dot is a shadow. Two cancel out. A third shades again.",
        )));
        scene.notes.extend(self.shows_outlines().then_some(Phrase::new(
            "perspective.preview-rule",
            "Over each button is the shadow that it gives.",
        )));
        scene.notes.extend(
            (!self.lights_itself())
                .then_some(Phrase::new("perspective.light-rule", "Then light the lamp.")),
        );
        scene.notes.extend(self.can_move_lamp.then_some(Phrase::new(
            "perspective.slant-law",
            "A high lamp throws a nearer cube's shadow further down, and a low one further up.",
        )));
        scene.notes.extend((!self.can_tumble).then_some(Phrase::new(
            "perspective.example",
            "For example, only A can shade column 1.",
        )));
    }

    /// Each square is gold if it is part of the sign, and has a dot for each block that shades it.
    fn draw_sign(&self, scene: &mut Scene, casts: &[Cast], floor: Stand) {
        let dark = self.shadows(casts.iter().copied());
        let (mut wanted, mut shaded) = (Vec::new(), Vec::new());
        let columns = self.sign.len() as u8;
        for (row, bit) in (0..).zip(self.rows()) {
            let foot = Point::new(LEFT, HEADING + SIDE * (i32::from(row) + 1));
            let corners = |column: u8| match bit.checked_sub(WALL_ROWS) {
                Some(forward) => floor.face([column, 0, forward], [0, 2]),
                None => Stand { corner: foot, ..floor }.face([column, 0, 0], [0, 1]),
            };
            for column in 0..columns {
                let (at, x) = (Square { row, column }, usize::from(column));
                let shades = |&it: &usize| {
                    let nth = x.checked_sub(self.first_column(it)).filter(|&nth| nth < 3);
                    nth.is_some_and(|nth| casts[it] >> (COLUMN * nth) >> bit & 1 == 1)
                };
                let blocks = Vec::from_iter((0..casts.len()).filter(shades));
                let names = String::from_iter(blocks.iter().map(|&it| letter(it)));
                let [is_wanted, is_dark] = [self.sign[x], dark[x]].map(|it| it >> bit & 1 == 1);
                wanted.extend(is_wanted.then(|| at.to_string()));
                shaded.extend((!names.is_empty()).then(|| format!("{at} {names}")));
                let dots = if casts.len() > 1 { &blocks[..] } else { &[] };
                draw_square(scene, at, corners(column), dots, is_wanted, is_dark);
            }
            let end = Rect::holding(&corners(columns - 1));
            let area = Rect::new(end.right() + 2 - (end.width - SIDE) / 3, end.y, 20, end.height);
            scene.add(Element::ruler(format_args!("row{}", row + 1), area, row + 1));
        }
        for column in 0..i32::from(columns) {
            let area = Rect::new(LEFT + SIDE * column, 0, SIDE, HEADING - 2);
            scene.add(Element::ruler(format_args!("column{}", column + 1), area, column + 1));
            let front = Rect { x: area.x - 3 * STEP.x - 6, y: floor.corner.y + 3 * STEP.y, ..area };
            if self.has_floor {
                scene.add(Element::ruler(format_args!("front{}", column + 1), front, column + 1));
            }
        }
        let wall = Rect::new(LEFT, HEADING, SIDE * i32::from(columns), self.wall_height());
        let panel = |id, label: Phrase, squares| {
            Element::new(id, "panel", wall, Shape::Frame, label.with_list("squares", squares))
        };
        let label = Phrase::new(
            "perspective.sign",
            "the gold squares, down the wall and then forward along any floor: {squares}",
        );
        scene.add(panel("sign", label, wanted));
        let label = Phrase::new("perspective.shadows", "the shadows: {squares}");
        scene.add(panel("shadows", label, shaded));
    }
}

/// A shadow is a glaze over the whole square, so that neighbours join and the gold shows through.
fn draw_square(
    scene: &mut Scene,
    at: Square,
    corners: Vec<Point>,
    blocks: &[usize],
    is_wanted: bool,
    is_dark: bool,
) {
    let area = Rect::holding(&corners);
    let square = Element::fill(format_args!("sign-{at}"), "wall", corners.clone());
    scene.add(square.tone(if is_wanted { Tone::Gold } else { Tone::Paper }));
    let glaze = Element::fill(format_args!("shade-{at}"), "shadow", corners);
    scene.extend(is_dark.then(|| glaze.tone(Tone::Ink).flag(Flag::Faint, true)));
    let mark = match (is_wanted, is_dark) {
        (true, true) => "◆",
        (true, false) => "◇",
        (false, true) => "×",
        (false, false) => "",
    };
    let middle = Rect::centred(area.centre().offset(0, -1), 24, 24);
    scene.add(Element::overlay(format_args!("mark-{at}"), "badge", middle).glyph(mark));
    // A floor square leans, so its front edge is left of its middle.
    let left = area.centre().x - (area.width - SIDE) / 3 - 5 * (blocks.len() as i32 - 1);
    for (nth, &block) in (0..).zip(blocks) {
        let spot = Point::new(left + 10 * nth, area.bottom() - 5);
        let dot = Element::disc(format_args!("dot{block}-{at}"), "dot", spot, 4, ORNAMENT);
        scene.add(dot.tone(TONES[block]));
    }
}
