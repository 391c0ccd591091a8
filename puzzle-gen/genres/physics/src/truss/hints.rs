//! A deduction in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind, ones};

use super::lattice::{Bays, Lattice, Need};
use super::reasoning::Deduction;
use super::view::{need_id, sign};

impl Lattice {
    pub(super) fn explain(&self, deduction: &Deduction) -> Advice<Explanation> {
        let &Deduction { bay, need, ropes, looping, ref trial } = deduction;
        let squares = |bays: Bays| ones(bays).map(|bay| self.square(bay));
        let about = |words: Phrase, need: Need| {
            words.with("line", self.line_name(need.line)).with("slant", sign(need.slant))
        };
        let guidance = match deduction.level() {
            0 => Phrase::new(
                "truss.last.guidance",
                "{Line} needs a tight {slant} rope. Which one can it have?",
            ),
            1 => Phrase::new(
                "truss.loop.guidance",
                "{Line} needs a tight {slant} rope. Which one would close a loop too soon?",
            ),
            _ => Phrase::new(
                "truss.trial.guidance",
                "{Line} needs a tight {slant} rope. Imagine each one tight, and follow what that forces.",
            ),
        };

        let mut step =
            vec![about(Phrase::new("truss.needs", "{Line} needs a tight {slant} rope."), need)];
        let mut shown = 1 << bay | looping;
        let mut needs = vec![need];
        if looping != 0 {
            let words = Phrase::new("truss.loop", "Tightening {bay} would close a loop too soon.");
            step.push(words.with_list("bay", squares(looping)));
            ones(looping).for_each(|it| shown |= self.chain(it, ropes));
        }
        if let Some(trial) = trial {
            let (tried, forced) = (self.square(trial.bays[0]), &trial.bays[1..]);
            let supposing = match forced {
                [] => Phrase::new("truss.trial.alone", "Suppose you tighten {tried}."),
                _ => Phrase::new("truss.trial.forces", "Tightening {tried} would force {forced}.")
                    .with_list("forced", forced.iter().map(|&it| self.square(it))),
            };
            let failure = match trial.looping {
                0 => Phrase::new("truss.trial.none", "Then {line} has no {slant} left."),
                bays => Phrase::new(
                    "truss.trial.loop",
                    "Then {line} needs its {slant} at {bay}, which closes a loop too soon.",
                )
                .with_list("bay", squares(bays)),
            };
            step.extend([supposing.with("tried", tried), about(failure, trial.need)]);
            shown |= trial.looping | trial.bays.iter().map(|it| 1 << it).sum::<Bays>();
            needs.push(trial.need);
        }
        let ending = match deduction.level() {
            0 if need.bays == 1 << bay => Phrase::new("truss.lone", "It has only one, at {bay}."),
            0 => {
                Phrase::new("truss.last", "All but {bay} are in line with a {slant} that is tight.")
            }
            _ => Phrase::new("truss.so", "So tighten {bay}."),
        };
        step.push(about(ending, need).with("bay", self.square(bay)));

        let words = Explanation {
            nudge: about(Phrase::new("truss.look", "Look at {line}."), need),
            guidance: about(guidance, need),
            step: Phrase::sentences(step),
        };
        let advice = words.advise(AdviceKind::Next).look_at([need_id(need)]);
        advice.rests_on(needs.into_iter().map(need_id)).rests_on(squares(shown))
    }
}
