//! A curtain that hides part of the clue, or else which of the places that fit it is on the trail.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Fork, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::{Action, HiddenObject, State};

impl Adviser for HiddenObject {
    type Guide = Vec<Fork<Square>>;

    fn guide(&self, _: &mut Fuel) -> Self::Guide {
        self.trail()
    }

    fn advise(
        &self,
        state: &State,
        trail: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let coin = usize::from(state.found);
        let (Fork { choice, false_leads }, clue) =
            (trail.get(coin).ok_or(Stuck::Unsure)?, self.clues[coin]);
        let (chain, fits) = (self.chain(clue, *choice).ok_or(Stuck::Unsure)?, self.fits(clue));
        let about = |words: Phrase| words.with("number", coin + 1);
        let nudge = about(Phrase::new("hidden-object.nudge", "Look at sketch {number}."));
        let sketch = [numbered("sketch", coin)];
        if let Some(&nook) = chain.iter().find(|&&nook| self.is_shut(state, nook)) {
            let guidance =
                Phrase::new("hidden-object.veiled", "A curtain hides part of what it shows.");
            let step =
                Phrase::new("hidden-object.draw", "Draw the one at {place}.").with("place", nook);
            let advice =
                Explanation::concluding(nudge, guidance, step).advise(AdviceKind::MissingClue);
            return Ok(advice.look_at(sketch).rests_on([nook]).play([Action::Draw(nook)]));
        }

        let guidance = Phrase::new(
            "hidden-object.guidance",
            "Sketch {number} fits in {count} {count:place|places}. Find each thing like the one with the coin, and check its neighbours.",
        );
        let leads = Vec::from_iter(false_leads.iter().map(|it| it.choice));
        let astray =
            Vec::from_iter(fits.iter().copied().filter(|it| it != choice && !leads.contains(it)));
        let found = Phrase::new("hidden-object.fits", "Sketch {number} fits at {places}.");
        let off_trail =
            Phrase::new("hidden-object.off-trail", "The last coin does not lead to {places}.");
        let dead_end = Phrase::new(
            "hidden-object.dead-end",
            "From {places}, no trail goes on through all the later sketches.",
        );
        let reasons = [(about(found), &fits), (off_trail, &astray), (dead_end, &leads)];
        let reasons = reasons.into_iter().filter(|it| !it.1.is_empty());
        let reasons =
            reasons.map(|(words, places)| words.with_list("places", places.iter().copied()));
        let lift = Phrase::new("hidden-object.step", "So lift the {name} at {place}.");
        let step = Phrase::sentences(
            reasons.chain([lift.with("name", self.kind(*choice)).with("place", *choice)]),
        );
        let words =
            Explanation { nudge, guidance: about(guidance).with("count", fits.len()), step };
        let last = coin.checked_sub(1).map(|last| trail[last].choice);
        let advice = words.advise(AdviceKind::Next).look_at(&sketch).rests_on(&sketch);
        Ok(advice.rests_on(chain).rests_on(&fits).rests_on(last).play([Action::Lift(*choice)]))
    }
}
