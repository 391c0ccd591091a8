//! Comparing notes, and searching the props. A hiding place yields only to someone who holds the notes about it.

use puzzlewright_kit::lists::are_distinct;
use puzzlewright_kit::notation::{Notation, Ordinal};
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{ClueChain, Finds, MAX_LEADS, Note, Places, WRITERS};

/// The player's progress.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    pub(super) finds: Finds,
    /// The notes that are held up to the room. With more than two, there would be nothing to work out.
    pub(super) compared: ArrayVec<[u8; 2]>,
    /// The places that have been searched in vain since the last find.
    pub(super) missed: Places,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Looks in a prop.
    Search(PropId),
    /// Holds a note up to the room, to see what fits it, or puts it down again.
    Compare(Ordinal),
}

impl State {
    /// The places that are known to hide nothing now.
    pub(super) fn ruled_out(&self) -> Places {
        self.finds.iter().flatten().fold(self.missed, |all, place| all | 1 << place)
    }
}

impl ClueChain {
    /// Only notes with a lie among them need comparing. A dungeon may have left any other elsewhere.
    pub(super) fn can_compare(&self, index: usize, finds: &Finds) -> bool {
        self.notes.get(index).is_some_and(|it| it.is_in_hand(finds) && self.is_doubtful(it.lead))
    }

    /// Whose notes a wrong `place` goes against. Only stored puzzles have several leads in hand.
    fn misfit(&self, place: Places, finds: &Finds) -> Option<Phrase> {
        let (lead, _) = self.findable(finds).next().filter(|_| !self.furniture.is_empty())?;
        let denying = WRITERS.iter().zip(self.truths(lead, finds)).filter(|it| it.1 & place == 0);
        let writers = Vec::from_iter(denying.map(|it| Phrase::own(it.0)));
        let words = match (self.is_doubtful(lead), writers.len()) {
            (_, 0) => return None,
            (true, 1) => {
                Phrase::new("clue-chain.misfit.again", "{writers} would have to lie again.")
            }
            (true, _) => Phrase::new(
                "clue-chain.misfit.lies",
                "{writers} would have to lie, and only one does.",
            ),
            _ => Phrase::new(
                "clue-chain.misfit",
                "It goes against the {writers:note|notes} from {writers}.",
            ),
        };
        Some(words.with_list("writers", writers))
    }

    fn compare(&self, state: &mut State, note: u8) -> Result<Outcome, Phrase> {
        let refusal = Phrase::new("clue-chain.no-note", "You hold no such note to doubt.");
        require(self.can_compare(note.into(), &state.finds), refusal)?;
        if let Some(at) = state.compared.iter().position(|&it| it == note) {
            state.compared.remove(at);
        } else if state.compared.try_push(note).is_some() {
            state.compared = [state.compared[1], note].into();
        }
        Ok(Outcome::default().free())
    }
}

impl Rules for ClueChain {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = |note: &Note| {
            let mut mentioned = note.pointer.mentions().filter_map(|mention| mention.place(&[]));
            note.lead.max(note.found_at.unwrap_or(0)) < self.leads
                && mentioned.all(|place| self.places().contains(&place))
        };
        let fits = (1..=8).contains(&self.width)
            && self.squares.len() == self.props.len()
            && self.squares.is_sorted_by(|one, next| one < next)
            && self.squares.iter().all(|&square| square < 5 * self.width)
            && (1..=MAX_LEADS).contains(&self.leads.into())
            && are_distinct(&self.props)
            && self.notes.iter().all(is_sound);
        require(fits, "its notes and its room do not fit")
    }

    fn admits(&self, State { finds, compared, .. }: &State) -> bool {
        finds.len() == usize::from(self.leads)
            && finds.iter().flatten().all(|place| self.places().contains(place))
            && compared.iter().all(|&note| self.can_compare(note.into(), finds))
    }

    fn start(&self) -> State {
        State {
            finds: (0..self.leads).map(|_| None).collect(),
            compared: ArrayVec::new(),
            missed: 0,
        }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        match action {
            Action::Search(prop) => self.props.contains(prop),
            Action::Compare(Ordinal(note)) => usize::from(*note) < self.notes.len(),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        let (prop, finds) = match action {
            Action::Search(prop) => (prop, &mut state.finds),
            Action::Compare(Ordinal(note)) => return self.compare(state, note),
        };
        let found = self.findable(finds).find(|&(_, place)| self.prop(place) == prop);
        let Some((lead, place)) = found else {
            let place = self.props.iter().position(|&it| it == prop).map_or(0, |it| 1 << it);
            state.missed |= place;
            let remark =
                Phrase::new("clue-chain.nothing", "You search the {prop}, and find nothing.");
            let remarks = [remark.with("prop", prop)].into_iter().chain(self.misfit(place, finds));
            return Ok(Outcome::wrong(Phrase::sentences(remarks)));
        };
        finds[usize::from(lead)] = Some(place);
        let liar = self.liar(lead, finds).and_then(|liar| WRITERS.get(liar)).map(|name| {
            Phrase::new("clue-chain.lied", "Right: {writer} lied about that place.")
                .with("writer", Phrase::own(name))
        });
        let notes = self.notes.iter().filter(|note| note.found_at == Some(lead)).count();
        state.compared.clear();
        state.missed = 0;
        let remark = match self.is_solved(state) {
            true => {
                Phrase::new("clue-chain.treasure", "You search the {prop}, and find the treasure!")
            }
            false => Phrase::new(
                "clue-chain.found",
                "You search the {prop}, and find {notes} new {notes:note|notes}.",
            )
            .with("notes", notes),
        };
        Ok(Outcome::remark(Phrase::sentences(liar.into_iter().chain([remark.with("prop", prop)])))
            .sound("rustle", Phrase::new("clue-chain.sound", "Paper rustles.")))
    }

    fn is_solved(&self, state: &State) -> bool {
        state.finds.last().is_some_and(Option::is_some)
    }
}
