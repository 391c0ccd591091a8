//! A combination lock: each note says how to read a digit off the room, with the help of another.

#[cfg(test)]
mod cross_check;
mod display;
mod exhibit;
mod fragment;
mod map;
mod proposer;
mod reasoning;
mod rings;
mod trails;
mod v1;
mod view;
mod wording;

pub use exhibit::Exhibit;
use fragment::Fragment;
pub use fragment::Telling;
use puzzlewright_kit::frames::fill_in::padlock::{is_common_code, spell_digits};
use puzzlewright_kit::frames::fill_in::{FillIn, Form, Move, PackedV1, Sheet, State};
use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::notation::{Letter, Named, Notation};
use puzzlewright_kit::scene::{PROPS, Prop};
use puzzlewright_kit::template::{
    Borrows, EarlierPuzzle, EarlierState, Facts, FailureMode, Guarantee, Knob, Ladder, Outcome,
    Secret, Secrets, Sense, Template, Values, require,
};
use puzzlewright_kit::{Genre, HeapSize, Phrase, phrases};
use rings::Set;
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;
pub use view::{Data, Holder, Shown};

/// The dials, and the fragments that tell of them.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct Lock {
    /// By dial: its digit, if it is stuck there.
    dials: ArrayVec<[Option<u8>; 7]>,
    fragments: ArrayVec<[Fragment; 14]>,
    /// The fragments before this one lie out of sight.
    hidden: u8,
    /// By digit: the sign that stands for it.
    signs: [u8; 10],
    /// Whether exactly one fragment is false.
    has_liar: bool,
}

const DIALS: Knob = Knob {
    key: "digits",
    about: "Dials on the lock",
    values: Values::Range(3, 7),
    by_tier: [3, 3, 3, 4, 4, 6, 5, 5, 4, 4],
};
const STUCK: Knob = Knob {
    key: "stuck",
    about: "Dials that already show their digit",
    values: Values::Range(0, 2),
    by_tier: [2, 1, 0, 0, 0, 0, 0, 0, 0, 0],
};
const HIDDEN: Knob = Knob {
    key: "hidden",
    about: "Fragments that must be searched for",
    values: Values::Range(0, 14),
    by_tier: [0; 10],
};
const NARROWING: Knob = Knob {
    key: "narrowing_percent",
    about: "The share of fragments that are sums, and not things to read",
    values: Values::Range(0, 100),
    by_tier: [0; 10],
};
const LINKS: Knob = Knob {
    key: "links",
    about: "Whether a fragment needs no other digit, needs one, may have to be read backward, or lies on a ring with no start, on two rings, or among rings with one false note",
    values: Values::Words(&["direct", "chained", "backward", "ring", "two-rings", "liar"]),
    by_tier: [0, 1, 1, 2, 3, 3, 4, 4, 5, 5],
};

const ONE_NOTE: &str = "one note at a time";
const SEVERAL_NOTES: &str = "several notes together";
const RING: &str = "a ring of notes";
const TWO_RINGS: &str = "two rings together";
const LIAR: &str = "catching a false note";

/// One move.
#[derive(Clone, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Looks for a fragment at a prop.
    Search(Named),
    /// Sets a dial to a digit.
    Dial(Letter, u8),
    /// Unsets a dial.
    Clear(Letter),
    /// Marks the note at a prop as the lie, or takes the mark off. It is only a reminder.
    Doubt(Named),
    /// Asks whether the answer is right.
    Submit,
}

impl Template for Lock {
    type Rules = Form<Self>;

    const FACTS: &Facts = &Facts {
        id: "lock",
        about: "Reads a lock's digits off books, threads, a mirrored clock and more, each with the help of another",
        genre: Genre::Combination,
        guarantee: Guarantee::UniqueAnswer,
        step: "one fragment found, or the dials that one reading sets",
        actions: &["search clock", "dial A 7", "clear A", "doubt clock", "submit"],
        knobs: &[DIALS, STUCK, HIDDEN, NARROWING, LINKS],
        ladder: Ladder {
            score_floors: [0.0, 2.5, 4.0, 6.0, 15.0, 22.3, 27.0, 34.0, 43.0, 53.0],
            steps: Ladder::bands([1, 2, 3, 3, 4, 4, 4, 4, 4, 4], [1, 2, 3, 4, 4, 6, 6, 6, 6, 6]),
            techniques: Ladder::introduce([(1, ONE_NOTE), (5, RING), (7, TWO_RINGS), (9, LIAR)]),
            seconds: [10, 22, 35, 55, 100, 130, 180, 230, 340, 420],
        },
        failure: FailureMode::TimePenalty,
        senses: &[Sense::Sight, Sense::Reading],
        attempt_fuel: 200_000,
        revision: 2,
        phrases: phrases!(),
    };

    const EARLIER_PUZZLES: &[EarlierPuzzle<Self>] = &[EarlierPuzzle::of::<v1::Lock>()];
    const EARLIER_STATES: &[EarlierState<Self>] = &[EarlierState::of::<PackedV1>()];
    const SECRETS: Option<Secrets<Self>> = Some(|lock| lock.notes_in_sight());
    const BORROWS: Borrows = Borrows::Props;
}

impl FillIn for Lock {
    type Action = Action;

    const IS_OBVIOUS: fn(&[u8]) -> bool = is_common_code;

    fn check(&self) -> Result<(), &'static str> {
        let are_sound = self.fragments.iter().all(|it| it.is_sound(self.slots()))
            && are_distinct(self.fragments.iter().map(|it| it.prop));
        let are_digits = self.dials.iter().flatten().all(|&digit| digit < 10)
            && (0..10).all(|sign| self.signs.contains(&sign));
        let fits = self.slots() > 0 && usize::from(self.hidden) <= self.fragments.len();
        require(fits && are_digits && are_sound, "its dials and fragments do not fit")
    }

    fn slots(&self) -> usize {
        self.dials.len()
    }

    fn given(&self, dial: usize) -> Option<u8> {
        self.dials[dial]
    }

    fn options(&self, _: usize) -> impl Iterator<Item = u8> {
        0..10
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Uncover(at) => Action::Search(self.fragments[at].place().icon.name.into()),
            Move::Enter(dial, digit) => Action::Dial(dial.into(), digit),
            Move::Clear(dial) => Action::Clear(dial.into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, digits: &[u8]) -> Option<Phrase> {
        let notes = self.fragments.iter().enumerate();
        let false_notes: Set = notes.filter(|it| !it.1.fits(digits)).map(|it| 1 << it.0).sum();
        (false_notes.count_ones() != u32::from(self.has_liar)).then(|| match false_notes {
            0 => Phrase::new("lock.holds", "The lock holds."),
            _ => Phrase::new("lock.holds.notes", "The lock holds: your digits go against {notes}.")
                .with("notes", self.names(false_notes)),
        })
    }

    fn hidden_clues(&self) -> usize {
        self.hidden.into()
    }

    fn interpret(&self, action: &Action, sheet: Sheet<Self>) -> Option<Move> {
        self.doubted(action).map(|_| Move::Listen).or_else(|| sheet.find_move(action))
    }

    fn react(&self, action: &Action, state: &mut State, outcome: Outcome) -> Outcome {
        if let Some(note) = self.doubted(action) {
            state.set_found(note, !state.has_found(note));
            return outcome.free();
        }
        let Action::Search(Named(name)) = action else { return outcome };
        let prop = Prop::position(name).map(|at| PROPS[usize::from(at)].name.clone());
        let found = Phrase::new("lock.found", "You find something by the {prop}.");
        Outcome::remark(found.with_list("prop", prop))
    }

    fn spell(&self, digits: &[u8]) -> String {
        spell_digits(digits)
    }
}

impl Lock {
    /// The action that marks a note. One that was never hidden keeps its mark as its `found` bit.
    fn doubt(&self, note: usize) -> Option<Action> {
        (self.has_liar && !self.is_hidden(note))
            .then(|| Action::Doubt(self.fragments[note].place().icon.name.into()))
    }

    fn doubted(&self, action: &Action) -> Option<usize> {
        (0..self.fragments.len()).find(|&note| self.doubt(note).as_ref() == Some(action))
    }

    /// The fragments that lie in the open and are all words, so that a journal can hold them.
    fn notes_in_sight(&self) -> Vec<Secret<Self>> {
        let secret = |(at, fragment): (usize, &Fragment)| {
            let mut without = self.clone();
            without.fragments.remove(at);
            let words = Phrase::new("lock.secret", "For the combination lock: {fragment}");
            Secret {
                element: view::note_id(fragment),
                words: words.with("fragment", self.words(fragment, |_| None)),
                without,
            }
        };
        let in_sight = self.fragments.iter().enumerate().skip(self.hidden.into());
        in_sight.filter(|(_, it)| it.telling != Telling::Count).map(secret).collect()
    }
}
