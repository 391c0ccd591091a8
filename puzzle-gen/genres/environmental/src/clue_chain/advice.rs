//! Unpicks the true notes about the next hiding place.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::pointer::{Mention, Pointer};
use super::{Action, ClueChain, State};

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
        let notes = self.notes_about(lead);
        let (_, first) = notes.clone().next().ok_or(Stuck::Unsure)?;
        let mentioned = notes.clone().flat_map(|(_, note)| {
            note.pointer.mentions().filter_map(|it| Some((it, it.place(note.origin(finds))?)))
        });

        let nudge = match first.origin(finds) {
            Some(origin) => {
                Phrase::new("clue-chain.nudge-from", "Read again the starred note from the {prop}.")
                    .with("prop", self.prop(origin))
            }
            None => {
                Phrase::new("clue-chain.nudge", "Read again a starred note that you began with.")
            }
        };
        let meaning = |(mention, place): (Mention, u8)| {
            let words = Phrase::new("clue-chain.meaning", "{Words} is the {prop}.");
            words.with("words", mention.words(self)).with("prop", self.prop(place))
        };
        let meanings =
            mentioned.clone().filter(|it| !matches!(it.0, Mention::Name(_))).map(meaning);
        let (guidance, conclusion) = method(first.pointer);
        let the = |place| Mention::Name(place).words(self);
        let conclusion =
            conclusion.with_list("landmarks", mentioned.clone().map(|(_, at)| the(at)));
        let step = Phrase::sentences(meanings.chain([conclusion.with("place", the(place))]));

        let cards = notes.map(|(index, _)| numbered("note", index));
        let landmarks = mentioned.filter(|it| it.1 != place).map(|it| self.prop(it.1).word());
        let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Next);
        let advice = advice.look_at(cards.clone()).rests_on(cards).rests_on(landmarks);
        Ok(advice.play([Action::Search(self.prop(place))]))
    }
}

/// How to read a note, and where it leads.
const fn method(pointer: Pointer) -> (Phrase, Phrase) {
    match pointer {
        Pointer::At(_) => (
            Phrase::new(
                "clue-chain.at.guidance",
                "The note speaks of the hiding place itself. Find the prop that fits its words.",
            ),
            Phrase::new("clue-chain.at.step", "The note sends you straight to {place}."),
        ),
        Pointer::Beyond(..) => (
            Phrase::new(
                "clue-chain.beyond.guidance",
                "The note speaks of a landmark. Find that first, and count from it.",
            ),
            Phrase::new("clue-chain.beyond.step", "Counting from {landmarks} leads to {place}."),
        ),
        Pointer::Midway(..) => (
            Phrase::new(
                "clue-chain.midway.guidance",
                "The note speaks of two landmarks. Picture the straight line that joins them.",
            ),
            Phrase::new("clue-chain.midway.step", "Half-way between {landmarks} stands {place}."),
        ),
        Pointer::ShelfOf(_) | Pointer::ColumnOf(_) => (
            Phrase::new(
                "clue-chain.halves.guidance",
                "Put the two torn halves together: one gives a shelf, and the other a column.",
            ),
            Phrase::new(
                "clue-chain.halves.step",
                "The shelf and the column, through {landmarks}, cross at {place}.",
            ),
        ),
    }
}
