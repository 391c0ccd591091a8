//! Every stack of plates that restores a tape's key word must read its other word alike.

use puzzlewright_kit::template::{Grade, Model, prove_in_stages};
use puzzlewright_solver::{Fuel, Verdict};
use puzzlewright_words::{Word, is_known};

use super::layers::decode;
use super::{Encoded, Stack, TECHNIQUES, Tape};

impl Model for Encoded {
    type Answer = Vec<Word>;

    fn prove(&self, fuel: &mut Fuel) -> Verdict<Vec<Word>> {
        prove_in_stages(&self.tapes, Vec::new(), |before: &Vec<Word>, tape| {
            fuel.burn(self.choices(tape) as u64)?;
            let (coded_key, coded) = tape.halves();
            let stacks = self.stacks(tape, self.key(before.len(), before));
            let mut words: Vec<Word> = stacks.iter().map(|it| decode(coded, it)).collect();
            words.sort_unstable();
            words.dedup();
            // Only a tape with no key word needs a dictionary, so a game's own names can be encoded.
            if words.len() > 1 && coded_key.is_empty() {
                words.retain(|word| is_known(word));
            }
            Ok(words.into_iter().map(|word| [&before[..], &[word]].concat()).collect())
        })
    }

    fn grade(&self, words: &Vec<Word>, _: &mut Fuel) -> Option<Grade> {
        let (mut score, mut chance) = (0.0, 1.0);
        for (at, tape) in self.tapes.iter().enumerate() {
            let stacks = self.stacks(tape, self.key(at, words));
            let crossings = stacks.first()?.iter().filter(|plate| plate.moves()).count();
            // Each plate hides each of the others, and a second crossing hides the most. To have
            // no key word is as bad as one plate more.
            score += f64::from((tape.slots + u8::from(tape.is_blind())).pow(2))
                * self.plates.len() as f64
                / 4.0;
            score += crossings.saturating_sub(1) as f64;
            chance *= stacks.len() as f64 / self.choices(tape) as f64;
        }
        let deepest = self.tapes.iter().map(|tape| usize::from(tape.slots)).max()?;
        let technique = TECHNIQUES[deepest.saturating_sub(1)];
        let steps = self.tapes.iter().map(|tape| u32::from(tape.slots.max(1))).sum();
        let grade = Grade { technique, ..Grade::new(steps, score) };
        Some(grade.run_of(words.len(), chance))
    }

    fn write(&self, words: &Vec<Word>) -> String {
        words.join(" ")
    }
}

impl Encoded {
    /// The ways to fill a tape's slots.
    fn choices(&self, tape: &Tape) -> usize {
        (1..=self.plates.len()).rev().take(tape.slots.into()).product()
    }

    /// The stacks that a tape allows.
    pub(super) fn stacks(&self, tape: &Tape, key: &str) -> Vec<Stack> {
        let (coded_key, coded) = tape.halves();
        if coded_key.is_empty() && !tape.is_blind() {
            // Of the layers that tapes list, only two move letters, and so there are two orders.
            let orders = [tape.listed.iter().rev().copied().collect(), tape.listed];
            return orders[..if self.shows_order { 1 } else { 2 }].into();
        }
        let start = if tape.is_blind() { coded } else { coded_key };
        let is_right =
            |letters: &Word| if tape.is_blind() { is_known(letters) } else { letters == key };
        // Working back from the key word saves sending letters through every last plate.
        let wanted = Vec::from_iter(self.plates.iter().map(|plate| plate.encode(key)));
        let (mut pending, mut stacks) = (vec![(Stack::new(), Word::from(start))], Vec::new());
        while let Some((stack, letters)) = pending.pop() {
            if stack.len() == usize::from(tape.slots) {
                stacks.extend(is_right(&letters).then_some(stack));
                continue;
            }
            let must_finish = !tape.is_blind() && stack.len() + 1 == usize::from(tape.slots);
            for (&plate, wanted) in self.plates.iter().zip(&wanted) {
                if stack.contains(&plate) || must_finish && letters != *wanted {
                    continue;
                }
                let mut taller = stack;
                taller.push(plate);
                pending.push((taller, plate.decode(&letters)));
            }
        }
        stacks
    }
}
