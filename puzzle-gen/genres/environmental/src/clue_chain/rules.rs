//! Searching the props. A hiding place yields only to someone who holds the notes about it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::PropId;
use puzzlewright_kit::template::{Outcome, Rules, require};

use super::{ClueChain, MAX_LEADS, Note, State, WRITERS};

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Looks in a prop.
    Search(PropId),
}

impl Rules for ClueChain {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_new = |(at, prop)| !self.props[..at].contains(prop);
        let is_sound = |note: &Note| {
            let mut mentioned = note.pointer.mentions().filter_map(|mention| mention.place(None));
            note.lead.max(note.found_at.unwrap_or(0)) < self.leads
                && mentioned.all(|place| self.places().contains(&place))
        };
        let fits = (1..=8).contains(&self.width)
            && self.squares.len() == self.props.len()
            && self.squares.is_sorted_by(|one, next| one < next)
            && self.squares.iter().all(|&square| square < 5 * self.width)
            && (1..=MAX_LEADS).contains(&self.leads.into())
            && self.props.iter().enumerate().all(is_new)
            && self.notes.iter().all(is_sound);
        require(fits, "its notes and its room do not fit")
    }

    fn admits(&self, finds: &State) -> bool {
        finds.len() == usize::from(self.leads)
            && finds.iter().flatten().all(|place| self.places().contains(place))
    }

    fn start(&self) -> State {
        (0..self.leads).map(|_| None).collect()
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, Action::Search(prop): &Action) -> bool {
        self.props.contains(prop)
    }

    fn apply(&self, finds: &mut State, Action::Search(prop): Action) -> Result<Outcome, Phrase> {
        let found = self.findable(finds).find(|&(_, place)| self.prop(place) == prop);
        let Some((lead, place)) = found else {
            let remark = Phrase::new("clue-chain.nothing", "The {prop} gives up nothing.");
            return Ok(Outcome::wrong(remark.with("prop", prop)));
        };
        finds[usize::from(lead)] = Some(place);
        let liar = self.liar(lead, finds).and_then(|liar| WRITERS.get(liar)).map(|name| {
            Phrase::new("clue-chain.lied", "So {writer} lied.").with("writer", Phrase::own(name))
        });
        let notes = self.notes.iter().filter(|note| note.found_at == Some(lead)).count();
        let remark = match self.is_solved(finds) {
            true => {
                Phrase::new("clue-chain.treasure", "You search the {prop}, and find the treasure!")
            }
            false => Phrase::new(
                "clue-chain.found",
                "You search the {prop}, and find {notes} {notes:note|notes}.",
            )
            .with("notes", notes),
        };
        Ok(Outcome::remark(Phrase::sentences([remark.with("prop", prop)].into_iter().chain(liar)))
            .sound("rustle", Phrase::new("clue-chain.sound", "Something comes loose.")))
    }

    fn is_solved(&self, finds: &State) -> bool {
        finds.last().is_some_and(Option::is_some)
    }
}
