//! The props in their room, and the notes in hand.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::scene::{Element, Flag, Icon, PropId, Rect, Scene, Shape, Tone};
use puzzlewright_kit::template::{Rules, View};
use puzzlewright_solver::{Square, ones};
use schemars::JsonSchema;
use serde::Serialize;

use super::pointer::Quality;
use super::room::{self, PLANK, SQUARES};
use super::{Action, ClueChain, Finds, Furniture, Note, State};

const TINTS: [Tone; 5] = [Tone::Wood, Tone::Blue, Tone::Red, Tone::Green, Tone::Violet];
const MISS: char = '✗';
const TREASURE: char = '★';
const GEM: Icon = Icon {
    name: "gem",
    path: "M7 4h10l5 6-10 11L2 10zM2 10h20M7 4l2 6 3 11 3-11 2-6M9 10l3-6 3 6",
};

/// A chain of clues in play.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Board {
    /// By row, from the top down to the floor, and then from the left: the prop that stands there.
    pub shelves: Vec<Vec<Option<PropId>>>,
    /// From the left. Each piece takes two columns.
    pub furniture: Vec<Furniture>,
    /// The props that have given up what they hid.
    pub searched: Vec<PropId>,
    /// The props that have been searched in vain since the last find.
    pub missed: Vec<PropId>,
    /// The notes that have been found, and not yet followed; or at the end, the last ones.
    pub notes: Vec<HeldNote>,
    /// The ids of the notes that would be in hand, but that a dungeon has left in other rooms.
    pub lost: Vec<String>,
    /// Whether exactly one of the notes is forged, with nothing to mark it.
    pub has_forgery: bool,
    /// While notes are held up to the room: the props that fit them.
    pub fitting: Option<Vec<PropId>>,
}

/// A note in the player's hand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct HeldNote {
    /// Its element's id, as hints give it.
    pub id: String,
    /// The prop that hid it, unless it was held from the start.
    pub found_in: Option<PropId>,
    /// Who signed it.
    pub writer: &'static str,
    /// Whether they have been caught in a lie: an earlier one, or at the end this one.
    pub has_lied: bool,
    /// Whether it is held up to the room.
    pub is_compared: bool,
    /// What it says.
    pub words: Phrase,
    /// Its seal. Any but `★` is a forgery.
    pub seal: char,
}

impl View for ClueChain {
    type Board = Board;

    fn board(&self, state: &State) -> Board {
        let (finds, is_solved) = (&state.finds, self.is_solved(state));
        let mut open = *finds;
        open.last_mut().into_iter().for_each(|treasure| *treasure = None);
        let in_hand = |note: &Note| note.is_in_hand(&open);
        let liars = |lead| match is_solved {
            true => self.liar(lead, finds).map_or(0, |liar| 1 << liar),
            false => self.caught(lead, finds),
        };
        let held = |(nth, (index, note)): (usize, (usize, &Note))| HeldNote {
            id: numbered("note", index),
            found_in: note.origin(finds).map(|place| self.prop(place)),
            writer: self.writer(index, &open),
            has_lied: liars(note.lead) >> nth & 1 == 1,
            is_compared: state.compared.contains(&(index as u8)),
            words: match note.origin(finds) {
                Some(origin) if self.furniture.is_empty() && note.pointer.looks_back() => {
                    Phrase::new("clue-chain.note-from", "(from the {prop}) {words}")
                        .with("prop", self.prop(origin))
                        .with("words", note.pointer.words(self))
                }
                _ => note.pointer.words(self),
            },
            seal: if note.is_forged {
                ['♦', '♣', '♠'][usize::from(note.lead % 3)]
            } else {
                '★'
            },
        };
        let mut shelves = vec![vec![None; self.width.into()]; self.rows().into()];
        for (place, Square { row, column }) in self.places().map(|it| (it, self.square(it))) {
            shelves[usize::from(row)][usize::from(column)] = Some(self.prop(place));
        }
        let notes = self.notes.iter().enumerate().filter(|it| in_hand(it.1));
        let fit = |fit: u32, &index: &u8| {
            let note = self.notes[usize::from(index)];
            fit & note.pointer.places(self, note.trail(finds))
        };
        let unsearched = ((1 << self.props.len()) - 1) & !state.ruled_out();
        let fitting = state.compared.iter().fold(unsearched, fit);
        Board {
            fitting: (!state.compared.is_empty())
                .then(|| ones(fitting).map(|it| self.props[it]).collect()),
            shelves,
            furniture: self.furniture.to_vec(),
            searched: finds.iter().flatten().map(|&place| self.prop(place)).collect(),
            missed: ones(state.missed).filter_map(|it| self.props.get(it).copied()).collect(),
            notes: notes.enumerate().map(held).collect(),
            lost: Vec::new(),
            has_forgery: self.notes.iter().any(|note| in_hand(note) && self.is_doubtful(note.lead)),
        }
    }

    fn veil(&self, board: &mut Board, element: &str) {
        board.lost.extend(board.notes.extract_if(.., |note| note.id == element).map(|it| it.id));
    }

    fn scene(&self, state: &State) -> Scene {
        let goal = Phrase::new(
            "clue-chain.goal",
            "Press the object that the notes point to. The trail ends at the treasure.",
        );
        let mut scene = Scene::new(Phrase::new("clue-chain.title", "Clue chain"), goal);
        let (board, finds, is_solved) = (self.board(state), &state.finds, self.is_solved(state));
        room::draw(&mut scene, &board.furniture, self.width.into(), self.rows().into());
        for place in self.places() {
            let mark = finds.iter().rposition(|&found| found == Some(place));
            let mark = mark.map(|lead| match lead + 1 {
                number if number == finds.len() => TREASURE,
                number => char::from_digit(number as u32, 10).unwrap_or('✓'),
            });
            let mark = mark.or(board.missed.contains(&self.prop(place)).then_some(MISS));
            let fits = board.fitting.as_ref().map(|it| it.contains(&self.prop(place)));
            scene.extend(picture(self.prop(place), self.square(place), mark, fits));
        }

        let (width, has_seals) = (scene.width.max(440), self.notes.iter().any(|it| it.is_forged));
        let trust = match board.has_forgery {
            true => Phrase::new("clue-chain.doubtful", "Exactly one of these notes is a lie."),
            false if has_seals => Phrase::new(
                "clue-chain.seals",
                "True notes are sealed with a star. Any other seal is a forgery.",
            ),
            false => Phrase::new("clue-chain.trusted", "These notes are all true."),
        };
        let stage = Phrase::new("clue-chain.stage", "Place {number} of {count}.")
            .with("number", (board.searched.len() + 1).min(finds.len()))
            .with("count", finds.len());
        let caught = board.notes.iter().filter(|note| note.has_lied && !is_solved);
        let caught = Vec::from_iter(caught.map(|note| Phrase::own(note.writer)));
        let memory = (board.has_forgery && !caught.is_empty()).then(|| {
            Phrase::new("clue-chain.once", "{writers} lied earlier, and nobody lies twice.")
                .with_list("writers", caught)
        });
        let stage = (finds.len() > 1).then_some(stage);
        let trust = Phrase::sentences(stage.into_iter().chain([trust]).chain(memory));
        let warning = Element::card("trust", "warning", scene.next_row(12), width, trust);
        scene.add(warning.tone(if board.has_forgery { Tone::Red } else { Tone::Paper }));
        for note in board.notes {
            let (signed, tone) = match note.has_lied && is_solved {
                false => (Phrase::new("clue-chain.note", "{writer}: {words}"), Tone::Gold),
                true => {
                    (Phrase::new("clue-chain.note.lie", "{writer} lied: {words}"), Tone::Violet)
                }
            };
            let seal = has_seals.then(|| Phrase::own(&note.seal.to_string()));
            let words = Phrase::sentences([note.words].into_iter().chain(seal));
            let signed = signed.with("writer", Phrase::own(note.writer)).with("words", words);
            let mut open = (0..self.notes.len()).filter(|&it| self.can_compare(it, finds));
            let index = open.find(|&it| numbered("note", it) == note.id);
            let card = Element::card(note.id, "note", scene.next_row(0), width, signed)
                .selected(note.is_compared)
                .offer_all(index.map(|it| Action::Compare(it.into())));
            scene.add(card.tone(tone));
        }
        scene.notes.extend(self.glossary(finds));
        scene.notes.extend(board.has_forgery.then_some(Phrase::new(
            "clue-chain.compare",
            "Press two notes to light up what fits both. If nothing does, one of them is the lie.",
        )));
        scene.notes.extend((self.doubtful == 0).then_some(Phrase::new(
            "clue-chain.example",
            "Each note rules some objects out: “on the floor” would rule out all that stand higher.",
        )));
        scene
    }
}

impl ClueChain {
    /// The meaning of any loose words in the notes in hand.
    fn glossary(&self, finds: &Finds) -> impl Iterator<Item = Phrase> {
        let in_hand = self.notes.iter().filter(|it| it.is_in_hand(finds));
        let said = in_hand.flat_map(|it| it.pointer.qualities());
        let is_at = |it| matches!(it, Quality::By(Furniture::Table | Furniture::Window));
        let at = Phrase::new("clue-chain.at", "“At” the table or window means on or under it.");
        let next = Phrase::new("clue-chain.next", "“Next to” means one step to the left or right.");
        let is_next = |it| matches!(it, Quality::Beside(_));
        let at = said.clone().any(is_at).then_some(at);
        at.into_iter().chain(said.clone().any(is_next).then_some(next))
    }
}

/// A prop, with a `mark` once it has been searched. It glows if it `fits` the notes held up.
fn picture(prop: PropId, square: Square, mark: Option<char>, fits: Option<bool>) -> [Element; 2] {
    let area = Rect { height: SQUARES.cell_height - PLANK, ..SQUARES.area(square) };
    let label = match mark {
        Some(_) => Phrase::new("clue-chain.searched", "the {prop}, at {place}, searched"),
        None => Phrase::new("clue-chain.prop", "the {prop}, at {place}"),
    };
    let label = label.with("prop", prop).with("place", square);
    let label = match fits {
        Some(true) => Phrase::new("clue-chain.fits", "{prop}, which fits").with("prop", label),
        _ => label,
    };
    let element =
        |shape| prop.element(prop.word(), "prop", area, shape, label).text(Phrase::own(""));
    let element = match (mark, fits) {
        (_, Some(true)) => element(Shape::Tile).tone(Tone::Gold),
        (Some(TREASURE), _) => element(Shape::Tile).tone(Tone::Gold).icon(GEM),
        (Some(MISS), _) => element(Shape::Tile).tone(Tone::Red),
        (Some(_), _) => element(Shape::Tile).tone(Tone::Green),
        _ => element(Shape::None).tone(TINTS[usize::from(prop.position()) % TINTS.len()]),
    };
    // A picture's own caption is too small for a phone, so it is left blank and written over.
    let under = Rect::new(area.x, area.bottom() - 30, area.width, 28);
    let name = Element::part(prop.word(), "name", "caption", under, Shape::None);
    let element = (element.glyph(String::from_iter(mark)).flag(Flag::Done, mark.is_some()))
        .offer_all(mark.is_none().then_some(Action::Search(prop)));
    [element, name.word(prop.name.clone())].map(|it| it.flag(Flag::Faint, fits == Some(false)))
}
