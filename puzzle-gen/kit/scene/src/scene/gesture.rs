//! How a scene's actions are made.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

use super::{Handle, Name, Scene};

/// How a scene is played. It only says which of the actions a press, a stroke or a key stands for,
/// so a host implements each gesture once, and may ignore them all.
///
/// ```
/// use puzzlewright_gen::catalogue;
/// use puzzlewright_gen::scene::Gesture;
///
/// let game = catalogue::find("sudoku")?.import("1..4.41.2.4343.1")?.play();
/// assert_eq!(game.scene().gesture, Gesture::Select { pencil: Some("note".into()) });
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Gesture {
    /// A press plays an element's only action. One with several is selected, and they become the
    /// keys of a keypad. This is the default.
    Select {
        /// The verb of the actions that only make a pencil mark.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
        pencil: Option<Name>,
    },
    /// As [`Select`](Self::Select), and a loose piece can be dragged or pressed into a place.
    Place {
        /// By the id of each loose piece, its word in the actions that put it somewhere.
        pieces: BTreeMap<String, String>,
    },
    /// A press plays an element's first action, and the other button its last, which goes back.
    Cycle,
    /// A stroke plays, on each element that it crosses, the action with its brush's word in it.
    Paint {
        /// The brushes' words, the main one first.
        #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
        brushes: Vec<Name>,
    },
    /// An arrow key or a swipe plays its direction's action, if that is on offer.
    Move {
        /// The action for each direction.
        arrows: Box<Arrows>,
        /// Whether each step is offered by the square that it leads to, so that a press on a far
        /// square can walk there.
        walks: bool,
    },
    /// Letters are typed into squares: see [`Blank`]. Other elements are pressed as under
    /// [`Select`](Self::Select).
    Write {
        /// The places for words, in the order of their clues.
        blanks: Vec<Blank>,
    },
    /// As [`Select`](Self::Select), and some things are set by dragging them: see [`Scene::adjust`].
    Adjust {
        /// What can be dragged.
        handles: Vec<Handle>,
    },
}

/// The action that each direction stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[allow(missing_docs, reason = "each is named for its direction")]
pub struct Arrows {
    pub up: Option<String>,
    pub down: Option<String>,
    pub left: Option<String>,
    pub right: Option<String>,
}

/// A place for a word, which is played either [whole](Self::whole) or [by letter](Self::by_letter).
///
/// - A square shows its letter as its glyph. One that is [`Given`](super::Flag::Given) or
///   [`Done`](super::Flag::Done) cannot be typed over.
/// - Squares with the same [`owner`](super::Element::owner) hold the same letter, as in a cipher: a
///   letter typed in one appears in them all, and they light up together.
/// - Any other element whose owner is the blank's clue is a letter tile, as in an anagram: a press
///   types its glyph.
///
/// ```
/// use puzzlewright_gen::scene::{Blank, Gesture};
///
/// let riddle = Blank::whole("riddle1", ["box1-1", "box1-2", "box1-3"], "answer");
/// assert_eq!(riddle.squares.len(), 3);
/// let gesture = Gesture::Write { blanks: vec![riddle] };
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Blank {
    /// The id of the element whose text, or else whose label, is its clue. That element's first
    /// action, if it has any, selects it.
    pub clue: String,
    /// The ids of its squares, in the order of their letters.
    pub squares: Vec<String>,
    /// The action that fills it, less the word at its end. It is empty if each letter is played.
    pub action: String,
}

impl Blank {
    /// Letters wait in the squares until they make a whole word, and then `action WORD` is played.
    /// The scene needs an [`input`](Scene::input).
    pub fn whole(
        clue: impl Display,
        squares: impl IntoIterator<Item: Display>,
        action: impl Display,
    ) -> Self {
        let squares = squares.into_iter().map(|id| id.to_string()).collect();
        Self { clue: clue.to_string(), squares, action: action.to_string() }
    }

    /// Each letter is played at once, by that action of its square which ends in the letter, in
    /// either case. Backspace plays the square's action that begins with `clear`.
    pub fn by_letter(clue: impl Display, squares: impl IntoIterator<Item: Display>) -> Self {
        Self::whole(clue, squares, "")
    }
}

impl Default for Gesture {
    fn default() -> Self {
        Self::Select { pencil: None }
    }
}

impl Gesture {
    /// Walking by `go up`, `go down`, `go left` and `go right`.
    pub fn walking() -> Self {
        let [up, down, left, right] =
            ["up", "down", "left", "right"].map(|way| Some(format!("go {way}")));
        Self::Move { arrows: Box::new(Arrows { up, down, left, right }), walks: true }
    }
}

impl Scene {
    /// Lets each element with this `role` be placed. Its id, less `prefix`, is its word.
    pub fn place_from(&mut self, role: &str, prefix: &str) {
        let loose = self.elements.iter().filter(|it| it.role == role);
        let worded =
            loose.filter_map(|it| Some((it.id.to_string(), it.id.strip_prefix(prefix)?.into())));
        self.gesture = Gesture::Place { pieces: worded.collect() };
    }
}
