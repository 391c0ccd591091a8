//! The furniture that things stand on, and how it is drawn.

use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Lattice, ORNAMENT, Point, Rect, Scene, Shape, Tone};
use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const SQUARES: Lattice = Lattice::new(Point::new(10, 20), 76, LEVEL);
pub const PLANK: i32 = 8;
const LEVEL: i32 = 86;
const BAY: i32 = 2 * SQUARES.cell_width;

/// What fills two columns of the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is named for its look")]
pub enum Furniture {
    #[default]
    Bookcase,
    Table,
    Window,
    Fireplace,
}

/// A part of a piece of furniture: its left, its top above the floor, its size, and its tone.
type Part = (i32, i32, i32, i32, Tone);

impl Furniture {
    /// Those that hold the most come first.
    pub(super) const ALL: [Self; 4] = [Self::Bookcase, Self::Table, Self::Window, Self::Fireplace];

    /// Whether things stand at this `level` of it. The floor is 0.
    pub(super) const fn holds(self, level: u8) -> bool {
        match self {
            Self::Bookcase => level > 0,
            Self::Table | Self::Window => level < 2,
            Self::Fireplace => level == 2,
        }
    }

    /// Where its things are.
    pub(super) const fn words(self) -> Phrase {
        match self {
            Self::Bookcase => Phrase::new("clue-chain.bookcase", "in the bookcase"),
            Self::Table => Phrase::new("clue-chain.table", "at the table"),
            Self::Window => Phrase::new("clue-chain.window", "at the window"),
            Self::Fireplace => Phrase::new("clue-chain.fireplace", "on the mantelpiece"),
        }
    }

    fn parts(self, levels: i32) -> Vec<Part> {
        use Tone::{Gold, Green, Ink, Metal, Paper, Red, Sky, Wood};
        let top = levels * LEVEL - PLANK;
        let above = top - 2 * LEVEL;
        match self {
            Self::Bookcase => {
                let mut parts = vec![
                    (1, top + PLANK, BAY - 2, top + PLANK, Wood),
                    (10, 72, 64, 64, Wood),
                    (78, 72, 64, 64, Wood),
                    (63, 46, 6, 10, Gold),
                    (83, 46, 6, 10, Gold),
                ];
                let shelf = |level| (4, level * LEVEL - PLANK, BAY - 8, LEVEL - PLANK, Paper);
                parts.extend((2..=levels).map(shelf));
                parts
            }
            Self::Table => vec![
                (1, LEVEL, 5, LEVEL, Wood),
                (BAY - 6, LEVEL, 5, LEVEL, Wood),
                (1, LEVEL, BAY - 2, 12, Wood),
                // A landscape hangs above it.
                (26, top - above / 6, 100, 64, Gold),
                (32, top - above / 6 - 6, 88, 52, Sky),
                (32, top - above / 6 - 40, 88, 18, Green),
            ],
            Self::Window => vec![
                (1, top, BAY - 2, top - LEVEL, Sky),
                (7, top, 66, above, Sky),
                (79, top, 66, above, Sky),
                (1, top + 4, BAY - 2, 22, Red),
                (1, LEVEL, BAY - 2, PLANK, Metal),
            ],
            Self::Fireplace => vec![
                (3, top + SQUARES.origin.y, BAY - 6, top + SQUARES.origin.y, Paper),
                (8, 2 * LEVEL, BAY - 16, 2 * LEVEL, Red),
                (32, 112, BAY - 64, 112, Ink),
                (44, 12, BAY - 88, 12, Wood),
                (3, 2 * LEVEL, BAY - 6, 12, Wood),
            ],
        }
    }
}

/// The wall, the floor and the furniture. With no furniture, there is a shelf at each level.
pub fn draw(scene: &mut Scene, furniture: &[Furniture], columns: i32, levels: i32) {
    let Point { x: margin, y: ceiling } = SQUARES.origin;
    let (width, floor) =
        (columns * SQUARES.cell_width + 2 * margin, ceiling + levels * LEVEL - PLANK);
    let block = |id: String, role, area, label| Element::new(id, role, area, Shape::Block, label);
    scene.add(
        block("wall".into(), "wall", Rect::new(0, 0, width, floor), ORNAMENT).tone(Tone::Muted),
    );
    let label = Phrase::new("clue-chain.boards", "the floor, under row {row}").with("row", levels);
    scene.add(
        block("floor".into(), "floor", Rect::new(0, floor, width, 22), Some(label))
            .tone(Tone::Wood),
    );
    for level in (1..levels).filter(|_| furniture.is_empty()) {
        let area = Rect::new(0, floor - level * LEVEL, width, PLANK);
        scene.add(block(format!("shelf{level}"), "shelf", area, ORNAMENT).tone(Tone::Wood));
    }
    for (bay, &piece) in furniture.iter().enumerate() {
        let (id, left) = (numbered("furniture", bay), margin + BAY * bay as i32);
        let mut label = Some(
            Phrase::new(
                "clue-chain.furniture",
                "things in columns {first} and {second} are {place}",
            )
            .with("first", 2 * bay + 1)
            .with("second", 2 * bay + 2)
            .with("place", piece.words()),
        );
        for (nth, (x, top, width, height, tone)) in piece.parts(levels).into_iter().enumerate() {
            let area = Rect::new(left + x, floor - top, width, height);
            scene.add(block(format!("{id}-{nth}"), "furniture", area, label.take()).tone(tone));
        }
        if piece == Furniture::Fireplace {
            let flame = [
                (52, 8),
                (46, 34),
                (58, 58),
                (64, 42),
                (78, 78),
                (90, 44),
                (97, 56),
                (106, 30),
                (100, 8),
            ];
            let points = flame.map(|(x, up)| Point::new(left + x, floor - up)).into();
            scene.add(
                Element::polygon(format!("{id}-fire"), "fire", points, ORNAMENT).tone(Tone::Gold),
            );
        }
    }
}
