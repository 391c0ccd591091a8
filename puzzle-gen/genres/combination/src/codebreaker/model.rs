//! The proof, and a grade that adds up the steps to it.

use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::frames::fill_in::padlock::{is_common_code, spell_digits};
use puzzlewright_kit::template::{Grade, Model};
use puzzlewright_solver::{Fuel, Verdict, eliminate, ones};

use super::card::Code;
use super::deduction::{Step, Table, Technique};
use super::notes::{Notes, size};
use super::{Codebreaker, TECHNIQUES};

/// By technique: the effort of a step, and of each card that it rests on.
const EFFORTS: [(f64, f64); 4] = [(0.4, 0.3), (1.2, 0.5), (2.0, 0.8), (4.0, 1.0)];
const DARK_EFFORT: f64 = 0.5;
/// With more dials than this, each step is harder to spot.
const USUAL_DIALS: f64 = 3.0;

impl Model for Codebreaker {
    type Answer = Code;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Code> {
        let Ok(suspects) = self.survivors(fuel) else { return Verdict::Unknown };
        let is_code = |it: &(Code, u16)| it.1.count_ones() == u32::from(self.ghosts);
        eliminate::verdict(suspects, is_code, |it| it.0, fuel)
    }

    fn grade(&self, &code: &Code, fuel: &mut Fuel) -> Option<Grade> {
        let (mut notes, mut shown) = (self.no_notes(), self.dealt());
        let (mut grade, mut hardest) = (Grade::new(0, 0.0), 0);
        while notes.free_dials() != 0 {
            fuel.burn(100).ok()?;
            grade.steps += 1;
            let step = match self.table(shown, notes).step(self.hardest_with(shown)) {
                Some(step) => step,
                None if shown < self.evidence.len() => {
                    (shown, grade.score) = (shown + 1, grade.score + 1.0);
                    continue;
                }
                None => self.trial(code, notes, fuel)?,
            };
            grade.score += self.effort(&step);
            hardest = hardest.max(step.technique() as usize);
            notes = notes.with(step.finding);
        }
        let open = self.open_slots().count() as u32;
        let (codes, score) = (10_u32.pow(open), grade.score * f64::from(open) / USUAL_DIALS);
        Some(Grade { technique: TECHNIQUES[hardest], score, ..grade }.one_in(codes.into()))
    }

    fn write(&self, &code: &Code) -> String {
        spell_digits(&self.digits_of(code))
    }

    fn is_guessable(&self, &code: &Code) -> bool {
        is_common_code(&self.digits_of(code))
    }
}

impl Codebreaker {
    pub(super) const fn no_notes(&self) -> Notes {
        Notes { dials: self.dials, crossed: 0, ringed: 0 }
    }

    /// The first `shown` cards. Where one lies, none can be taken at its word.
    pub(super) fn table(&self, shown: usize, notes: Notes) -> Table<'_> {
        Table::new(self.cards().enumerate().take(if self.ghosts == 0 { shown } else { 0 }), notes)
    }

    /// Drawing a needed card is easier than supposing.
    pub(super) fn hardest_with(&self, shown: usize) -> Technique {
        if shown < self.evidence.len() { Technique::Comparing } else { Technique::Supposing }
    }

    fn effort(&self, step: &Step) -> f64 {
        let (base, per_card) = EFFORTS[step.technique() as usize];
        let dark = ones(step.cards).filter(|&card| self.evidence[card].misplaced.is_none());
        base + per_card * f64::from(size(step.cards)) + DARK_EFFORT * dark.count() as f64
    }

    fn digits_of(&self, code: Code) -> Vec<u8> {
        (0..self.slots()).map(|dial| code.at(dial)).collect()
    }
}
