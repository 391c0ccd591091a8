//! Tries every nature for every speaker.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force, sorted};
use puzzlewright_kit::frames::fill_in::FillIn;
use puzzlewright_kit::frames::fill_in::Move;

use super::statement::{Claim, Statement};
use super::{FICKLE, LYING, Liars, TRUTHFUL};

/// Whether a statement is true, once the natures of its subjects are chosen.
fn is_true(statement: &Statement, natures: &[u8]) -> Option<bool> {
    let nature = |nth: usize| natures.get(usize::from(statement.subjects[nth])).copied();
    let count = |subjects: usize, wanted: u8| -> Option<u8> {
        (0..subjects).map(|nth| Some(u8::from(nature(nth)? == wanted))).sum()
    };
    Some(match statement.claim {
        Claim::Truthful => count(1, TRUTHFUL)? == 1,
        Claim::Lying => count(1, LYING)? == 1,
        Claim::Alike => nature(0)? == nature(1)?,
        Claim::Unlike => nature(0)? != nature(1)?,
        Claim::BothLying => count(2, LYING)? == 2,
        Claim::EitherTruthful => count(2, TRUTHFUL)? > 0,
        Claim::OneOfThreeLying => count(3, LYING)? == 1,
        Claim::TwoOfThreeLying => count(3, LYING)? == 2,
        Claim::IfTruthfulThenLying => {
            !matches!((nature(0)?, nature(1)?), (TRUTHFUL, TRUTHFUL | FICKLE))
        }
        Claim::WouldCallLying => matches!(
            (nature(0)?, nature(1)?),
            (FICKLE, _) | (TRUTHFUL, LYING) | (LYING, TRUTHFUL | FICKLE)
        ),
    })
}

impl CrossCheck for Liars {
    fn recount(&self) -> Recount {
        let natures = &[LYING, TRUTHFUL, FICKLE][..2 + usize::from(self.allows_fickle)];
        let choices: Vec<_> =
            self.known.iter().map(|known| known.map_or(natures.to_vec(), |it| vec![it])).collect();
        let answers = brute_force::answers(&choices, |natures| {
            let is_out_of_character = |it: &Statement| {
                let said = (natures.get(usize::from(it.speaker)), is_true(it, natures));
                matches!(said, (Some(&LYING), Some(true)) | (Some(&TRUTHFUL), Some(false)))
            };
            natures.iter().filter(|&&nature| nature == FICKLE).count() < 2
                && !self.statements.iter().any(is_out_of_character)
        });
        Recount::of(answers.len())
    }

    fn loosened(&self) -> Vec<Self> {
        let statements = self.statements.iter().copied().skip(2).collect();
        vec![Liars { statements, ..self.clone() }]
    }

    /// What each speaker claims and has claimed of them, whatever the names.
    fn essence(&self) -> String {
        let parts = |person| {
            let part = |it: &Statement| {
                Some(format!("{:?}{}", it.claim, it.people().position(|who| who == person)?.min(1)))
            };
            sorted(self.statements.iter().filter_map(part))
        };
        sorted((0..self.slots()).map(parts))
    }
}

impl DepthCheck for Liars {
    const LAZY_WAY: &str =
        "believe everyone, then go down the line and turn round whoever does not fit";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let liars = Self::clone(game.puzzle());
        let mut natures: Vec<u8> =
            liars.known.iter().map(|it| it.unwrap_or(super::TRUTHFUL)).collect();
        for speaker in liars.open_slots() {
            if !liars.said_by(speaker).all(|statement| statement.fits(&natures)) {
                natures[speaker] = super::LYING;
            }
            drop(game.act(liars.action(Move::Enter(speaker, natures[speaker])).unwrap()));
        }
        drop(game.act(super::Action::Submit));
    }
}
