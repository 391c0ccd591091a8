//! Loads every frame that the budget allows for the proof. A person works from the tip back to the
//! cliff, a joint at a time.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, eliminate, ones};

use super::rules::pieces;
use super::statics::Failure;
use super::{BRACING, FORCES, Pieces, TENSION, Truss};

const FUEL_PER_FRAME: u64 = 20;
/// Effort for each joint, each weight, and each doubling of the affordable frames that look
/// rigid but fail.
const JOINT_EFFORT: f64 = 2.0;
const LOAD_EFFORT: f64 = 0.5;
const TEMPTATION_EFFORT: f64 = 1.0;

impl Tutor for Truss {
    /// The joint to hold, and the whole answer.
    type Why = (usize, Pieces);

    const READY: Phrase = Phrase::new("truss.ready", "Every joint balances, so test the frame.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel> {
        let frames = self.frames(2..=2);
        fuel.burn(FUEL_PER_FRAME * frames.len() as u64)?;
        let values = |frame: &Pieces| (0..self.slots()).map(|at| (frame >> at & 1) as u8).collect();
        let verdict = eliminate::verdict(frames, |&frame| self.bear(frame).is_ok(), values, fuel);
        Ok(Study::new(verdict, |answer| {
            let held = |joint| ones(pieces(answer) & self.holding(joint)).map(|member| (member, 1));
            let lesson = |joint| Lesson::of(held(joint), 0.0, (joint, pieces(answer)));
            Some(self.free_joints().rev().map(lesson).collect())
        }))
    }

    fn grade(&self, _: &[u8], of_lessons: Grade) -> Grade {
        let failures: Vec<_> = self
            .frames(2..=2)
            .into_iter()
            .filter_map(|frame| self.bear(frame).err())
            .filter(|&it| it != Failure::Folds)
            .collect();
        let loads = self.joints.iter().filter(|joint| joint.load > 0).count();
        let score = JOINT_EFFORT * self.free_joints().len() as f64
            + LOAD_EFFORT * loads as f64
            + TEMPTATION_EFFORT * libm::log2(1.0 + failures.len() as f64);
        let technique = match failures.iter().any(|failure| matches!(failure, Failure::Breaks(..)))
        {
            true => FORCES,
            false if failures.is_empty() => BRACING,
            false => TENSION,
        };
        // Random clicks wander over every affordable set of pieces, finished or not.
        let buildable = self.frames(0..=2).len();
        Grade { score, technique, ..of_lessons }.one_in(buildable as f64)
    }

    fn explain(&self, lesson: &Lesson<Self::Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let (joint, answer) = lesson.why;
        let (name, forces) = (letter(joint), self.bear(answer).unwrap_or_default());
        let held = answer & self.holding(joint);
        let parts = ones(held).map(|member| {
            let words = match forces[member] {
                force if force.abs() < 0.05 => {
                    Phrase::new("truss.steadying", "{name} steadying it")
                }
                force if force > 0.0 => Phrase::new("truss.pulling", "{name} pulling with {force}"),
                _ => Phrase::new("truss.pushing", "{name} pushing with {force}"),
            };
            words
                .with("name", self.members[member].name())
                .with("force", format!("{:.1}", forces[member].abs()))
        });
        let balance = Phrase::new("truss.step", "Joint {name} balances with {parts}.")
            .with("name", name)
            .with_list("parts", parts);
        let rival = ones(self.holding(joint) & !answer)
            .min_by_key(|&it| self.members[it].cost)
            .map(|it| self.objection(it, answer));
        let words = Explanation {
            nudge: Phrase::new("truss.nudge", "Look at joint {name}.").with("name", name),
            guidance: Phrase::new("truss.guidance", "Work back from the tip. Find the cheapest pieces on the cliff's side of {name} that can balance all that hangs on it.").with("name", name),
            step: Phrase::sentences([balance].into_iter().chain(rival)),
        };
        words.advise(AdviceKind::Next).look_at([name]).rests_on(ones(held).map(|it| self.name(it)))
    }

    fn explain_mistake(&self, stray: usize, answer: &[u8]) -> Option<Advice<Explanation>> {
        let member = self.members[stray];
        let joint = letter(member.ends[1]);
        let words = Explanation {
            nudge: Phrase::new("truss.mistake.nudge", "Look again around joint {name}.")
                .with("name", joint),
            guidance: Phrase::new(
                "truss.mistake",
                "A piece at {name} belongs to no frame that stands within the budget.",
            )
            .with("name", joint),
            step: Phrase::sentences([
                self.objection(stray, pieces(answer)),
                Phrase::new("truss.remove", "Remove it."),
            ]),
        };
        Some(words.advise(AdviceKind::Mistake).look_at([joint]).rests_on([member.name()]))
    }
}

impl Truss {
    /// What goes wrong when `rival` takes the place of a right member at its joint.
    fn objection(&self, rival: usize, answer: Pieces) -> Phrase {
        let joint = self.members[rival].ends[1].into();
        let swaps = ones(answer & self.holding(joint)).map(|it| answer ^ 1 << it | 1 << rival);
        let failure = swaps
            .filter(|&frame| self.cost(frame) <= self.budget)
            .find_map(|frame| self.bear(frame).err());
        let words = match failure {
            Some(failure) => Phrase::new("truss.rival.fails", "With {name} there, {why}.")
                .with("why", self.describe(failure)),
            None => Phrase::new(
                "truss.rival.dear",
                "{Name} leaves too little of the budget for the rest.",
            ),
        };
        words.with("name", self.members[rival].name())
    }
}
