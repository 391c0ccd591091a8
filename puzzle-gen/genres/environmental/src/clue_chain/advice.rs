//! Narrows the next hiding place down note by note, and catches any forgery first.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::pointer::Mention;
use super::{Action, ClueChain, Places, State, clash, failing};

/// More places than this are counted, and not listed.
const MOST_LISTED: u32 = 5;

impl Adviser for ClueChain {
    /// The notes in hand say it all.
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        finds: &State,
        (): &mut (),
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (lead, place) = self.findable(finds).next().ok_or(Stuck::Unsure)?;
        let (notes, truths) = (self.notes_about(lead), self.truths(lead, finds));
        let lie = truths.iter().position(|truth| truth >> place & 1 == 0);
        let suspects = lie.map(|_| clash(&truths).unwrap_or((1 << truths.len()) - 1));
        // The notes that narrow the search before the last ones settle it.
        let first = suspects.map_or((1 << truths.len().saturating_sub(1)) - 1, |it| {
            !it & ((1 << truths.len()) - 1)
        });
        let left = failing(&Vec::from_iter(ones(first).map(|note| truths[note])))[0];
        let numbers = |notes: u32| ones(notes).map(|note| self.number(lead, note, finds));
        let is_listed = first != 0 && left.count_ones() <= MOST_LISTED;

        let doubt = suspects.map(|suspects| {
            Phrase::new(
                "clue-chain.clash",
                "No place fits notes {notes} together, so one of them is the forgery.",
            )
            .with_list("notes", numbers(suspects))
        });
        let narrowing = is_listed.then(|| {
            Phrase::new(
                "clue-chain.narrowing",
                "{notes:Note|Notes} {notes} {notes:leaves|leave} {places}.",
            )
            .with_list("notes", numbers(first))
            .with_list("places", self.names(left))
        });
        let conclusion = match lie {
            Some(lie) => Phrase::new(
                "clue-chain.all-but",
                "Only {place} fits all but one: note {lie} is forged.",
            )
            .with_list("lie", numbers(1 << lie)),
            None => Phrase::new("clue-chain.all", "Only {place} fits all that you are told."),
        };
        let conclusion = conclusion.with_list("place", self.names(1 << place));
        let words = Explanation {
            nudge: Phrase::new("clue-chain.nudge", "Read your notes together."),
            guidance: doubt.clone().unwrap_or(Phrase::new(
                "clue-chain.guidance",
                "Start from the note that leaves the fewest places, and cross off those that another rules out.",
            )),
            step: Phrase::sentences(doubt.into_iter().chain(narrowing).chain([conclusion])),
        };
        let origin = notes.clone().find_map(|(_, note)| note.origin(finds));
        let named =
            ones(if is_listed { left } else { 0 }).map(|it| it as u8).chain([place]).chain(origin);
        let cards = notes.map(|(index, _)| numbered("note", index));
        let advice = words.advise(AdviceKind::Next).look_at(cards.clone()).rests_on(cards);
        Ok(advice
            .rests_on(named.map(|it| self.prop(it).word()))
            .play([Action::Search(self.prop(place))]))
    }
}

impl ClueChain {
    fn names(&self, places: Places) -> impl Iterator<Item = Phrase> {
        ones(places).map(|place| Mention::Name(place as u8).words(self))
    }

    /// The number on the card of one of the notes about a lead.
    fn number(&self, lead: u8, nth: usize, finds: &State) -> usize {
        let index = self.notes_about(lead).nth(nth).map_or(0, |it| it.0);
        1 + self.notes[..index].iter().filter(|note| note.is_in_hand(finds)).count()
    }
}
