//! Shelves of props, and the notes in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, Lattice, Point, PropId, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Action, ClueChain, Note, State};

const SHELVES: Lattice = Lattice::new(Point::new(0, 0), 100, 100);
const PLANK_HEIGHT: i32 = 8;

/// A chain of clues in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// By shelf, from the top: its props, from the left.
    pub shelves: Vec<Vec<PropId>>,
    /// The props that have given up what they hid.
    pub searched: Vec<PropId>,
    /// The notes that have been found, and not yet followed.
    pub notes: Vec<HeldNote>,
    /// The ids of the notes that would be in hand, but that a dungeon has left in other rooms.
    pub lost: Vec<String>,
}

/// A note in the player's hand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct HeldNote {
    /// Its element's id, as hints give it.
    pub id: String,
    /// The prop that hid it, unless it was held from the start.
    pub found_in: Option<PropId>,
    /// What it says.
    pub words: Phrase,
    /// Its seal. Any but `★` is a forgery.
    pub seal: char,
}

impl View for ClueChain {
    type Board = Board;

    fn board(&self, finds: &State) -> Board {
        let in_hand = |note: &Note| note.is_held(finds) && finds[usize::from(note.lead)].is_none();
        let held = |(index, note): (usize, &Note)| HeldNote {
            id: numbered("note", index),
            found_in: note.origin(finds).map(|place| self.prop(place)),
            words: note.pointer.words(self),
            seal: if note.is_forged {
                ['♦', '♣', '♠'][usize::from(note.lead % 3)]
            } else {
                '★'
            },
        };
        Board {
            shelves: self.shelves.chunks(self.width.into()).map(Vec::from).collect(),
            searched: finds.iter().flatten().map(|&place| self.prop(place)).collect(),
            notes: self.notes.iter().enumerate().filter(|it| in_hand(it.1)).map(held).collect(),
            lost: Vec::new(),
        }
    }

    fn veil(&self, board: &mut Board, element: &str) {
        board.lost.extend(board.notes.extract_if(.., |note| note.id == element).map(|it| it.id));
    }

    fn scene(&self, finds: &State) -> Scene {
        let goal = Phrase::new(
            "clue-chain.goal",
            "Search where each note points, until you find the treasure.",
        );
        let mut scene = Scene::new(Phrase::new("clue-chain.title", "Clue chain"), goal);
        let (board, width) = (self.board(finds), SHELVES.cell_width * i32::from(self.width));
        for (row, shelf) in (0..).zip(&board.shelves) {
            scene.add(plank(row, width));
            for (column, &prop) in (0..).zip(shelf) {
                scene.add(picture(prop, Square { row, column }, board.searched.contains(&prop)));
            }
        }
        for (at, HeldNote { id, found_in, words, seal }) in board.notes.into_iter().enumerate() {
            let card = match found_in {
                Some(prop) => {
                    Phrase::new("clue-chain.note-from", "From the {prop}: {words} {seal}")
                        .with("prop", prop)
                }
                None => Phrase::new("clue-chain.note", "{words} {seal}"),
            };
            let card = card.with("words", words).with("seal", seal);
            scene.add_clue(&id, "note", if at == 0 { 20 } else { 0 }, width.max(440), card);
        }
        scene.notes.extend(self.notes.iter().any(|note| note.is_forged).then_some(Phrase::new(
            "clue-chain.seals",
            "True notes are sealed with a star. Any other seal is a forgery.",
        )));
        scene
    }
}

fn plank(row: u8, width: i32) -> Element {
    let label =
        Phrase::new("clue-chain.plank", "shelf {shelf}, from the top").with("shelf", row + 1);
    let top = SHELVES.area(Square { row, column: 0 }).bottom() - PLANK_HEIGHT;
    let area = Rect::new(0, top, width, PLANK_HEIGHT);
    Element::new(numbered("shelf", row.into()), "shelf", area, Shape::Block, label).tone(Tone::Wood)
}

fn picture(prop: PropId, square: Square, is_searched: bool) -> Element {
    let area = Rect { height: SHELVES.cell_height - PLANK_HEIGHT, ..SHELVES.area(square) };
    let label = match is_searched {
        true => Phrase::new("clue-chain.searched", "the {prop}, at {place}, searched"),
        false => Phrase::new("clue-chain.prop", "the {prop}, at {place}"),
    };
    let label = label.with("prop", prop).with("place", square);
    let element = prop.element(prop.word(), "prop", area, Shape::None, label);
    match is_searched {
        true => element.glyph('✓').tone(Tone::Green).flag(Flag::Done, true),
        false => element.tone(Tone::Wood).offer(Action::Search(prop)),
    }
}
