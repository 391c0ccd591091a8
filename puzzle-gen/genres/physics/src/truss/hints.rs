//! A deduction in words, or what a wrong rope spoils.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind, Square, ones};

use super::lattice::{Bays, Lattice, Need};
use super::reasoning::{Deduction, Reasoner, Trial};
use super::view::{ghost_id, need_id, sign};

impl Lattice {
    pub(super) fn explain(&self, deduction: &Deduction) -> Advice<Explanation> {
        let &Deduction { bay, need, ropes, looping, ref trial } = deduction;
        let guidance = match (trial, looping) {
            (None, 0) => Phrase::new(
                "truss.last.guidance",
                "{Line} needs a tight {slant} rope. Which one can it have?",
            ),
            (None, _) => Phrase::new(
                "truss.loop.guidance",
                "{Line} needs a tight {slant} rope. Which one would close a loop too soon?",
            ),
            (Some(trial), _) => Phrase::new(
                "truss.trial.guidance",
                "{Line} needs a tight {slant} rope. Which one would soon leave {other} stuck for a {lacking}? You can try one, and undo.",
            )
            .with("other", self.line_name(trial.need.line))
            .with("lacking", sign(trial.need.slant)),
        };

        let mut step = vec![
            self.about(Phrase::new("truss.needs", "{Line} needs a tight {slant} rope."), need),
        ];
        let (mut shown, mut loops) = (looping, self.loops(looping, ropes));
        let mut needs = vec![need];
        if looping != 0 {
            let words =
                Phrase::new("truss.loop", "Tightening {bay} would close the small loop shown.");
            step.push(words.with_list("bay", self.squares(looping)));
        }
        if let Some(trial) = trial {
            step.push(self.tell(trial));
            shown |= trial.shown();
            loops.extend(self.loops(trial.looping, ropes | trial.shown() & !trial.looping));
            needs.push(trial.need);
        }
        let ending = match deduction.level() {
            0 if need.bays == 1 << bay => Phrase::new("truss.lone", "It has only one, at {bay}."),
            0 => {
                Phrase::new("truss.last", "All but {bay} are in line with a {slant} that is tight.")
            }
            _ => Phrase::new("truss.so", "So tighten {bay}."),
        };
        step.push(self.about(ending, need).with("bay", self.square(bay)));

        let words = Explanation {
            nudge: self.about(Phrase::new("truss.look", "Look at {line}."), need),
            guidance: self.about(guidance, need),
            step: Phrase::sentences(step),
        };
        let advice = words.advise(AdviceKind::Next).look_at([need_id(need)]);
        let shown = self.squares(shown | 1 << bay);
        advice.rests_on(needs.into_iter().map(need_id)).rests_on(shown).rests_on(loops)
    }

    /// The links of the small loop that each of the `closing` ropes would make.
    fn loops(&self, closing: Bays, ropes: Bays) -> Vec<String> {
        let links = ones(closing).flat_map(|it| self.links(self.chain(it, ropes | 1 << it)));
        links.map(ghost_id).collect()
    }

    pub(super) fn uncross(&self, bay: usize) -> Advice<Explanation> {
        let words = Explanation {
            nudge: Phrase::new("truss.uncross.nudge", "Look at what you have crossed out."),
            guidance: Phrase::new("truss.uncross.guidance", "Does anything rule out {bay}?"),
            step: Phrase::new(
                "truss.uncross",
                "The other ropes cannot make one loop without {bay}. Take its cross away.",
            ),
        };
        words.with("bay", self.square(bay)).mistake_in(&[self.square(bay)])
    }

    /// Why the rope in `bay`, which the `answer` lacks, cannot stay among the player's `ropes`.
    pub(super) fn take_back(&self, bay: usize, ropes: Bays, answer: Bays) -> Advice<Explanation> {
        let is_doubled = |it: &Need| it.bays >> bay & 1 == 1 && it.bays & ropes != 1 << bay;
        let looped = self.short_loops(ropes) & self.chain(bay, ropes);
        let mut loops = Vec::new();
        let (why, shown) = if let Some(need) = self.needs().into_iter().find(is_doubled) {
            let words =
                Phrase::new("truss.doubled", "{Line} may have only one tight {slant} rope.");
            (self.about(words, need), need.bays & ropes)
        } else if looped >> bay & 1 == 1 {
            let words = Phrase::new(
                "truss.looped",
                "The ropes at {bays} close a small loop, which no other rope can join.",
            );
            (words.with_list("bays", self.squares(looped)), looped)
        } else if let Some(trial) = Reasoner::new(self).refutation(ropes & answer, bay) {
            loops = self.loops(trial.looping, ropes & answer | trial.shown() & !trial.looping);
            (self.tell(&trial), trial.shown())
        } else {
            let words = Phrase::new(
                "truss.hopeless",
                "Every way on from {bay} closes a small loop, or leaves a row or column short of a rope.",
            );
            (words.with("bay", self.square(bay)), 1 << bay)
        };
        let [nudge, guidance, ending] = [
            Phrase::new("truss.wrong.nudge", "Look at the rope at {bay}."),
            Phrase::new("truss.wrong.guidance", "Can one loop take in {bay} and all the rest?"),
            Phrase::new("truss.wrong", "Loosen {bay}."),
        ]
        .map(|it| it.with("bay", self.square(bay)));
        let words = Explanation { nudge, guidance, step: Phrase::sentences([why, ending]) };
        let advice = words.advise(AdviceKind::Mistake).look_at([self.square(bay)]);
        advice.rests_on(self.squares(shown)).rests_on(loops)
    }

    fn tell(&self, trial: &Trial) -> Phrase {
        let (tried, forced) = (self.square(trial.bays[0]), &trial.bays[1..]);
        let supposing = match forced {
            [] => Phrase::new("truss.trial.alone", "Say {tried} is tight."),
            _ => Phrase::new(
                "truss.trial.forces",
                "Say {tried} is tight. Step by step, that forces {forced}.",
            )
            .with_list("forced", forced.iter().map(|&it| self.square(it))),
        };
        let failure = match trial.looping {
            0 => Phrase::new("truss.trial.none", "Then {line} has no {slant} left."),
            bays => Phrase::new(
                "truss.trial.loop",
                "Then {line} needs its {slant} at {bay}, which closes the small loop shown.",
            )
            .with_list("bay", self.squares(bays)),
        };
        Phrase::sentences([supposing.with("tried", tried), self.about(failure, trial.need)])
    }

    fn about(&self, words: Phrase, need: Need) -> Phrase {
        words.with("line", self.line_name(need.line)).with("slant", sign(need.slant))
    }

    fn squares(&self, bays: Bays) -> impl Iterator<Item = Square> {
        ones(bays).map(|bay| self.square(bay))
    }
}

impl Trial {
    fn shown(&self) -> Bays {
        self.bays.iter().fold(self.looping, |all, it| all | 1 << it)
    }
}
