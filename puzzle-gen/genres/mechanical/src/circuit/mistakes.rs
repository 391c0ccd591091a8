//! What a wrong gate spoils.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Account, FillIn, Sheet};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Fuel};

use super::Circuit;
use super::reasoning::{Elimination, with};

/// How many sockets on a hint follows a wrong gate.
const REACH: usize = 3;
const HINT_FUEL: u64 = 20_000;

impl Circuit {
    /// What is wrong with a piece that was just plugged in, if it makes a new clash and
    /// belongs to no answer.
    pub(super) fn misfit(&self, sheet: Sheet<Self>, slot: usize, value: u8) -> Option<Phrase> {
        let [before, now] = [None, Some(value)].map(|own| {
            self.trace(&self.plugged(|it| if it == slot { own } else { sheet.value(it) }))
        });
        let is_spoilt = |wire| now.clashes(wire) & !before.clashes(wire) != 0;
        let spoilt =
            (slot..self.sockets.len()).chain(0..slot).find(|&it| is_spoilt(self.wire(it)))?;
        let alone = with(self.plugged(|it| self.given(it)), slot, value);
        let answers = self.answers_from(alone, &mut Fuel::new(HINT_FUEL)).any();
        let words = Phrase::new(
            "circuit.misfit",
            "With {wrong} in {slot}, the red squares of {spoilt} cannot be what the lamps need.",
        );
        let words = words.with("wrong", Self::say(value)).with("slot", self.name(slot));
        answers.is_none().then(|| words.with("spoilt", self.name(spoilt)))
    }

    pub(super) fn explain_wrong(
        &self,
        (slot, value): (usize, u8),
        wrong: u8,
        why: &Elimination,
        sheet: Sheet<Self>,
    ) -> Advice<Explanation> {
        // The fault must show without the player's other gates that may be wrong too.
        let sound =
            self.plugged(|it| why.plugged[it].filter(|&right| sheet.value(it) == Some(right)));
        let (tried, fuel) = (with(sound, slot, wrong), &mut Fuel::new(HINT_FUEL));
        let end = (1..=REACH).find_map(|depth| self.dead_end(tried, depth, fuel));
        let spoilt = self.spoiled(&tried);
        let (outcome, mut premises) = match (spoilt, end) {
            (Some((spoilt, case)), _) => {
                let words = Phrase::new(
                    "circuit.mistake.square",
                    "the marked square of {slot} cannot be what the lamps need",
                );
                let marks = self.squares_of(spoilt, case).into_iter().chain([self.name(spoilt)]);
                (words.with("slot", self.name(spoilt)), marks.collect())
            }
            (_, Some(end)) => {
                let (words, slots) = self.outcome(tried, end.slot);
                let afresh =
                    Phrase::new("circuit.mistake.afresh", "whatever else you change, {outcome}");
                let is_mixed = (0..self.sockets.len())
                    .any(|it| it != slot && sheet.value(it).is_some() && sound[it].is_none());
                let words = if is_mixed { afresh.with("outcome", words) } else { words };
                (words, slots.into_iter().map(|it| self.name(it)).collect())
            }
            _ => (
                Phrase::new(
                    "circuit.mistake.far",
                    "no gates from the tray can light all the lamps",
                ),
                Vec::new(),
            ),
        };
        premises.push(self.name(slot));
        let reason = Phrase::new(
            "circuit.mistake",
            "With {wrong} in {slot}, {outcome}. Put {value} there instead.",
        )
        .with("wrong", Self::say(wrong))
        .with("slot", self.name(slot))
        .with("outcome", outcome)
        .with("value", Self::say(value));
        let method = match spoilt {
            Some((spoilt, _)) => Phrase::new(
                "circuit.mistake.method.square",
                "Look at the marked square of {spoilt}. With {wrong} in {slot}, can it be what every lamp needs?",
            )
            .with("spoilt", self.name(spoilt)).with("wrong", Self::say(wrong)).with("slot", self.name(slot)),
            None => Phrase::new(
                "circuit.mistake.method",
                "That gate could give its own picture. But can the gates that are left fill the other sockets?",
            ),
        };
        let place = Phrase::new("circuit.mistake.place", "the gate in {slot}")
            .with("slot", self.name(slot));
        let marks = spoilt
            .into_iter()
            .flat_map(|(it, case)| self.squares_of(it, case).into_iter().chain([self.name(it)]));
        Account { place, method, reason, premises }.advice().look_at(marks.chain([self.name(slot)]))
    }
}
