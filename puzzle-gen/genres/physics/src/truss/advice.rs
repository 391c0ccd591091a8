//! Works from the tip back to the cliff, a joint at a time, as the method of joints does.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::rules::{Action, State};
use super::{Frame, Truss};

impl Adviser for Truss {
    type Guide = Option<Frame>;

    fn guide(&self, fuel: &mut Fuel) -> Option<Frame> {
        self.prove(fuel).any()
    }

    fn advise(
        &self,
        &State { built, .. }: &State,
        answer: &mut Option<Frame>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let answer = answer.ok_or(Stuck::Unsure)?;
        if let Some(stray) = ones(built & !answer).last() {
            return Ok(self.mend(stray, answer));
        }
        let missing = |joint| answer & !built & self.holding(joint);
        let Some(joint) = self.free_joints().rfind(|&joint| missing(joint) != 0) else {
            let ready = Phrase::new("truss.ready", "Every joint balances, so test the frame.");
            return Ok(Explanation::ready(ready).play([Action::Test]));
        };
        let (name, forces) = (letter(joint), self.bear(answer).map_err(|_| Stuck::Unsure)?);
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
        let building = ones(missing(joint)).map(|it| Action::Build(self.members[it]));
        let test = (built | missing(joint) == answer).then_some(Action::Test);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([name])
            .rests_on(ones(held).map(|it| self.members[it].name()))
            .play(building.chain(test)))
    }
}

impl Truss {
    fn mend(&self, stray: usize, answer: Frame) -> Advice<Explanation> {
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
                self.objection(stray, answer),
                Phrase::new("truss.remove", "Remove it."),
            ]),
        };
        words
            .advise(AdviceKind::Mistake)
            .look_at([joint])
            .rests_on([member.name()])
            .play([Action::Remove(member)])
    }

    /// What goes wrong when `rival` takes the place of a right member at its joint.
    fn objection(&self, rival: usize, answer: Frame) -> Phrase {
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
