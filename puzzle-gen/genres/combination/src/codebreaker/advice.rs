//! Mends a wrong dial or mark, or else takes the plainest step from the player's own notes.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::card::Code;
use super::deduction::Why;
use super::notes::{Finding, Notes, Set};
use super::view::mark_id;
use super::wording::{method, named, refuted};
use super::{Action, Codebreaker, Mark, State};

impl Adviser for Codebreaker {
    type Guide = Option<Code>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Code> {
        self.prove(fuel).any()
    }

    fn advise(
        &self,
        state: &State,
        code: &mut Option<Code>,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let (code, notes) = (code.ok_or(Stuck::Unsure)?, self.notes(state));
        if (0..self.slots()).all(|dial| notes.dials[dial] == Some(code.at(dial))) {
            let ready = Phrase::new("codebreaker.ready", "The dials are set, so submit.");
            return Ok(Explanation::ready(ready).play([Action::Submit]));
        }
        let shown = self.on_the_table(&state.lock).count();
        let trusted = self.cards().take(shown).take_while(|it| it.fits(code)).count();
        if let Some(advice) = self.mistake(trusted, notes, code) {
            return Ok(advice);
        }
        let table = self.table(trusted, notes);
        let step = match table.step(self.hardest_with(shown)) {
            Some(step) => step,
            None if shown < self.evidence.len() => return Ok(draw()),
            None => self.trial(code, notes, fuel).ok_or(Stuck::Unsure)?,
        };
        let (reason, cards) = self.tell(&table, notes, step);
        let nudge = match cards {
            0 => Phrase::new("codebreaker.nudge.lock", "Look at the digits that are left."),
            _ => Phrase::new("codebreaker.nudge", "Look at {cards}.").with("cards", named(cards)),
        };
        let marks = |digits, mark| ones(digits).map(move |digit| Action::Note(digit as u8, mark));
        let (digits, mut actions): (_, Vec<_>) = match step.finding {
            Finding::Out(digits) => (digits, marks(digits, Mark::Out).collect()),
            Finding::In(digits) => (digits, marks(digits, Mark::In).collect()),
            Finding::At(dial, digit) => (1 << digit, vec![Action::Dial(dial.into(), digit)]),
        };
        actions.extend((notes.with(step.finding).free_dials() == 0).then_some(Action::Submit));
        let dials = match (step.why, step.finding) {
            (Why::Places(_) | Why::Supposed(_), _) => (1 << self.slots()) - 1,
            (_, Finding::At(dial, _)) => 1_u32 << dial,
            _ => 0,
        };
        let cited = Vec::from_iter(ones(cards).map(|card| numbered("card", card)));
        let words = Explanation { nudge, guidance: method(step), step: reason };
        Ok((words.advise(AdviceKind::Next))
            .look_at(cited.iter().cloned())
            .look_at(ones(notes.loose()).filter(|_| cards == 0).map(mark_id))
            .rests_on(cited)
            .rests_on(ones(digits).map(mark_id))
            .rests_on(ones(dials).map(letter))
            .play(actions))
    }
}

impl Codebreaker {
    /// The first wrong dial or mark, and the card that it breaks if that is soon seen.
    fn mistake(&self, trusted: usize, notes: Notes, code: Code) -> Option<Advice<Explanation>> {
        let right = |dial: usize| notes.dials[dial].filter(|&digit| digit == code.at(dial));
        let (id, what, slip, action) = match (0..self.slots())
            .find(|&it| right(it) != notes.dials[it])
        {
            Some(dial) => (
                letter(dial).to_string(),
                Phrase::new("codebreaker.your-dial", "your digit at {dial}")
                    .with("dial", letter(dial)),
                Finding::At(dial, notes.dials[dial]?),
                Action::Clear(dial.into()),
            ),
            None => {
                let digit =
                    ones(notes.crossed & code.digits() | notes.ringed & !code.digits()).next()?;
                let what = Phrase::new("codebreaker.your-mark", "your mark on {digit}");
                let slip = if notes.crossed >> digit & 1 == 1 { Finding::Out } else { Finding::In };
                (
                    mark_id(digit),
                    what.with("digit", digit),
                    slip(1 << digit),
                    Action::Note(digit as u8, Mark::Maybe),
                )
            }
        };
        let sound = Notes {
            dials: (0..self.slots()).map(right).collect(),
            crossed: notes.crossed & !code.digits(),
            ringed: notes.ringed & code.digits(),
        };
        let table = self.table(trusted, sound);
        let (why, cards) = match table.refute(slip, Set::MAX) {
            Some(refutation) => refuted(&table, slip, refutation.cards()),
            None => (
                Phrase::new("codebreaker.slip.far", "With {what}, no code fits every card.")
                    .with("what", what.clone()),
                0,
            ),
        };
        let words = Explanation {
            nudge: Phrase::new(
                "codebreaker.slip.nudge",
                "Something that you have entered is wrong.",
            ),
            guidance: Phrase::new("codebreaker.slip.check", "Check {what} against the cards.")
                .with("what", what.clone()),
            step: Phrase::new("codebreaker.slip", "{Why} Take it back.").with("why", why),
        };
        let cited = ones(cards).map(|card| numbered("card", card));
        Some(words.mistake_in(&[id]).rests_on(cited).play([action]))
    }
}

fn draw() -> Advice<Explanation> {
    let words = Explanation {
        nudge: Phrase::new("codebreaker.draw.nudge", "You have not seen every card."),
        guidance: Phrase::new(
            "codebreaker.draw.spent",
            "The cards on the table give no easy step.",
        ),
        step: Phrase::new(
            "codebreaker.draw",
            "This room holds back cards that you need. Draw one.",
        ),
    };
    words.advise(AdviceKind::MissingClue).look_at(["pile"]).rests_on(["pile"]).play([Action::Draw])
}
