//! Searching the props. A hiding place yields only to someone who holds the notes about it.

use std::fmt;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::scene::PROPS;
use puzzlewright_kit::template::{Outcome, Rules, reads_back, require};

use super::{ClueChain, Finds, MAX_LEADS, Note};

pub struct Search {
    place: u8,
    name: &'static str,
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "search {}", self.name)
    }
}

impl ClueChain {
    pub(super) fn search(&self, place: u8) -> Search {
        Search { place, name: self.prop(place).icon.name }
    }
}

impl Rules for ClueChain {
    type State = Finds;
    type Action = Search;

    fn check(&self) -> Result<(), &'static str> {
        let is_new = |(at, prop): (usize, &u8)| {
            usize::from(*prop) < PROPS.len() && !self.shelves[..at].contains(prop)
        };
        let is_sound = |note: &Note| {
            let mut mentioned = note.pointer.mentions().filter_map(|mention| mention.place(None));
            note.lead.max(note.found_at.unwrap_or(0)) < self.leads
                && mentioned.all(|place| self.places().contains(&place))
        };
        let fits = (1..=6).contains(&self.width)
            && (1..=MAX_LEADS).contains(&self.leads.into())
            && self.shelves.iter().enumerate().all(is_new)
            && self.notes.iter().all(is_sound);
        require(fits, "its notes and shelves do not fit")
    }

    fn admits(&self, finds: &Finds) -> bool {
        finds.len() == usize::from(self.leads)
            && finds.iter().flatten().all(|place| self.places().contains(place))
    }

    fn start(&self) -> Finds {
        (0..self.leads).map(|_| None).collect()
    }

    fn parse(&self, words: &[&str]) -> Option<Search> {
        let (["search", name] | ["search", "the", name]) = *words else { return None };
        self.places().map(|place| self.search(place)).find(|search| search.name == name)
    }

    fn recognises(&self, action: &Self::Action) -> bool {
        reads_back(self, action)
    }

    fn apply(&self, finds: &mut Finds, Search { place, .. }: Search) -> Result<Outcome, Phrase> {
        let found =
            self.open_leads(finds).find(|&lead| self.fitting(lead, finds).any(|fit| fit == place));
        let prop = self.prop(place).name.clone();
        let Some(lead) = found else {
            return Ok(Outcome::wrong(
                Phrase::new("clue-chain.nothing", "The {prop} gives up nothing.")
                    .with("prop", prop),
            ));
        };
        finds[usize::from(lead)] = Some(place);
        let notes = self.notes.iter().filter(|note| note.found_at == Some(lead)).count();
        let remark = match self.is_solved(finds) {
            true => Phrase::new("clue-chain.treasure", "The {prop} hides the treasure!"),
            false => {
                Phrase::new("clue-chain.found", "The {prop} hides {notes} {notes:note|notes}.")
                    .with("notes", notes)
            }
        };
        Ok(Outcome::remark(remark.with("prop", prop))
            .sound("rustle", Phrase::new("clue-chain.sound", "Something comes loose.")))
    }

    fn is_solved(&self, finds: &Finds) -> bool {
        finds.last().is_some_and(Option::is_some)
    }
}
