//! A curtain that hides part of the clue, or else the chain that fits it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::{Action, HiddenObject, State};

impl Adviser for HiddenObject {
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        state: &State,
        (): &mut (),
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let clue = self.clue(state);
        let chain = self.chains(clue).next().ok_or(Stuck::Unsure)?;
        let name = |nook| self.kind(nook);
        let shelf = |nook: Square| self.nooks().filter(move |other| other.row == nook.row);
        let nudge = |nook: Square| {
            Phrase::new("hidden-object.nudge", "Look along shelf {shelf}.")
                .with("shelf", nook.row + 1)
        };

        if let Some(&nook) = chain.iter().find(|&&nook| self.is_shut(state, nook)) {
            let guidance = Phrase::new("hidden-object.veiled", "Nothing in sight fits the whole clue, so a curtain hides the {name} that it needs.").with("name", name(nook));
            let step =
                Phrase::new("hidden-object.draw", "Draw the one at {place}.").with("place", nook);
            let advice = Explanation::concluding(nudge(nook), guidance, step)
                .advise(AdviceKind::MissingClue);
            return Ok(advice.look_at(shelf(nook)).rests_on([nook]).play([Action::Draw(nook)]));
        }
        let (first, last) = (chain[0], chain[chain.len() - 1]);
        let about = |words: Phrase, nook| words.with("name", name(nook)).with("place", nook);
        let landmark = Phrase::new("hidden-object.landmark", "the {name} at {place}");
        let landmarks = chain[1..].iter().map(|&nook| about(landmark.clone(), nook));
        let guidance = Phrase::new(
            "hidden-object.guidance",
            "Read the clue backward: start from each {last}, and see which leads to a {first}.",
        );
        let step = Phrase::new(
            "hidden-object.step",
            "Only the {name} at {place} fits all the way, through {landmarks}. Lift it.",
        );
        let words = Explanation {
            nudge: nudge(last),
            guidance: guidance.with("last", name(last)).with("first", name(first)),
            step: about(step, first).with_list("landmarks", landmarks),
        };
        let advice = words.advise(AdviceKind::Next).look_at(shelf(last));
        Ok(advice.rests_on(["clue"]).rests_on(chain).play([Action::Lift(first)]))
    }
}
