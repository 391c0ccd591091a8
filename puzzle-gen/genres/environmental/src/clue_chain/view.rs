//! Shelves of props, and the notes in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, Lattice, Point, PropId, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::View;
use puzzlewright_solver::Square;
use schemars::JsonSchema;
use serde::Serialize;

use super::pointer::Mention;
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
    /// Whether exactly one of the notes is forged, with nothing to mark it.
    pub has_forgery: bool,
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
        let in_hand = |note: &Note| note.is_in_hand(finds);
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
            has_forgery: self.notes.iter().any(|note| in_hand(note) && self.is_doubtful(note.lead)),
        }
    }

    fn veil(&self, board: &mut Board, element: &str) {
        board.lost.extend(board.notes.extract_if(.., |note| note.id == element).map(|it| it.id));
    }

    fn scene(&self, finds: &State) -> Scene {
        let goal = Phrase::new(
            "clue-chain.goal",
            "Search the one place that fits the notes, and go on until you find the treasure.",
        );
        let mut scene = Scene::new(Phrase::new("clue-chain.title", "Clue chain"), goal);
        let (board, width) = (self.board(finds), SHELVES.cell_width * i32::from(self.width));
        for (row, shelf) in (0..).zip(&board.shelves) {
            scene.add(plank(row, width));
            for (column, &prop) in (0..).zip(shelf) {
                scene.add(picture(prop, Square { row, column }, board.searched.contains(&prop)));
            }
        }
        let has_seals = self.notes.iter().any(|note| note.is_forged);

        let trust = match board.has_forgery {
            true => Phrase::new(
                "clue-chain.doubtful",
                "Exactly one of these notes is forged, and says something false.",
            ),
            false if has_seals => Phrase::new(
                "clue-chain.seals",
                "True notes are sealed with a star. Any other seal is a forgery.",
            ),
            false => Phrase::new("clue-chain.trusted", "These notes are all true."),
        };
        let warning = Element::card("trust", "warning", scene.next_row(12), width.max(440), trust);
        scene.add(warning.tone(if board.has_forgery { Tone::Red } else { Tone::Paper }));
        let held = self.notes.iter().filter(|note| note.is_in_hand(finds));
        for ((number, note), HeldNote { id, found_in, words, seal }) in
            (1..).zip(held).zip(board.notes)
        {
            let card =
                match found_in.filter(|_| note.pointer.mentions().any(|it| it == Mention::Here)) {
                    Some(prop) => {
                        Phrase::new("clue-chain.note-from", "{number}. From the {prop}: {words}")
                            .with("prop", prop)
                    }
                    None => Phrase::new("clue-chain.note", "{number}. {words}"),
                };
            let seal = has_seals.then(|| Phrase::own(&seal.to_string()));
            let words = Phrase::sentences([words].into_iter().chain(seal));
            scene.add_clue(
                &id,
                "note",
                0,
                width.max(440),
                card.with("number", number).with("words", words),
            );
        }
        scene.notes.extend((self.leads == 1).then_some(Phrase::new(
            "clue-chain.example",
            "For example, one note may give a shelf and another a column. Search where the two cross.",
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
