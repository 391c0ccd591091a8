//! Takes back a wrong throw, or else puts the next deduction in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use super::Action;
use super::relay::{Need, Relay};
use super::view::{arc_id, hoop_id, place_id};
use crate::cover::{Deduction, Fault, Set, members, set_of};

impl Need {
    fn id(self) -> String {
        match self {
            Self::Hoop(hoop) => hoop_id(hoop),
            Self::From(place) | Self::Into(place) => place_id(place),
        }
    }

    /// The words for a hoop, a thrower or a catcher, with this one as their `it`.
    fn say(self, [of_hoop, from, into]: [Phrase; 3]) -> Phrase {
        match self {
            Self::Hoop(hoop) => of_hoop.with("it", hoop + 1),
            Self::From(place) => from.with("it", letter(place)),
            Self::Into(place) => into.with("it", letter(place)),
        }
    }
}

impl Relay {
    pub(super) fn advise(
        &self,
        chosen: Set,
        answer: Set,
        deductions: &[Deduction],
    ) -> Option<Advice<Explanation>> {
        deductions.first()?;
        if let Some(wrong) = members(chosen & !answer).next() {
            return Some(take_back(self.throws[wrong]));
        }
        let mut left = deductions.iter().filter(|it| chosen >> it.option & 1 == 0);
        let Some(next) = left.next() else {
            let ready = Phrase::new("trajectory.ready", "The ball will pass every hoop, so fire.");
            return Some(Explanation::ready(ready).look_at([place_id(0)]).play([Action::Fire]));
        };
        let fire = left.next().is_none().then_some(Action::Fire);
        Some(self.explain(next).play([self.throws[next.option].into()].into_iter().chain(fire)))
    }

    fn explain(&self, Deduction { need, option, faults }: &Deduction) -> Advice<Explanation> {
        let (need, throw) = (self.need(*need), self.throws[*option]);
        let nudge = need.say([
            Phrase::new("trajectory.look.hoop", "Look at the arcs through hoop {it}."),
            Phrase::new("trajectory.look.from", "Look at the arcs that leave {it}."),
            Phrase::new("trajectory.look.into", "Look at the arcs that land at {it}."),
        ]);
        let (guidance, opening) = match faults.is_empty() {
            true => (
                Phrase::new(
                    "trajectory.count",
                    "The ball needs one of them. How many are still open?",
                ),
                need.say([
                    Phrase::new("trajectory.only.hoop", "Only one open arc passes hoop {it}."),
                    Phrase::new("trajectory.only.from", "Only one open arc leaves {it}."),
                    Phrase::new("trajectory.only.into", "Only one open arc lands at {it}."),
                ]),
            ),
            false => (
                Phrase::new(
                    "trajectory.cost",
                    "The ball needs one of them. See which other arcs each would use up.",
                ),
                need.say([
                    Phrase::new("trajectory.must.hoop", "Some arc must pass hoop {it}."),
                    Phrase::new("trajectory.must.from", "{it} must throw somewhere."),
                    Phrase::new("trajectory.must.into", "Some arc must land at {it}."),
                ]),
            ),
        };
        let ending = naming(Phrase::new("trajectory.so", "So {from} throws to {to}."), throw);
        let told = faults.iter().map(|it| self.tell(it));
        let step = Phrase::sentences([opening].into_iter().chain(told).chain([ending]));
        let throws = faults.iter().flat_map(Fault::options);
        let needs = faults.iter().flat_map(Fault::needs);
        let place = match need {
            Need::From(from) => {
                members(set_of(&self.throws, |it| it[0] == from)).map(arc_id).collect()
            }
            _ => vec![need.id()],
        };
        Explanation { nudge, guidance, step }
            .advise(AdviceKind::Next)
            .look_at(place)
            .rests_on(needs.map(|it| self.need(it)).chain([need]).map(Need::id))
            .rests_on(throws.flat_map(|it| self.throws[it]).chain(throw).map(place_id))
    }

    fn tell(&self, fault: &Fault) -> Phrase {
        let throw = |it: usize| {
            naming(Phrase::new("trajectory.threw", "{from} threw to {to}"), self.throws[it])
        };
        let either = |one, other| {
            Phrase::new("trajectory.or", "{one} or {other}").with("one", one).with("other", other)
        };
        let plight = match fault.unmet {
            None => Phrase::new("trajectory.loop", "the ball would go round in a loop"),
            Some(need) => self.need(need).say([
                Phrase::new("trajectory.none.hoop", "no arc would be left for hoop {it}"),
                Phrase::new("trajectory.none.from", "{it} would have nowhere to throw"),
                Phrase::new("trajectory.none.into", "nothing could reach {it}"),
            ]),
        };
        let words = match fault.forced.first().copied() {
            None => Phrase::new("trajectory.if", "If {rival}, {plight}."),
            Some((need, next)) => {
                let forced = self.need(need).say([
                    Phrase::new("trajectory.forced.hoop", "hoop {it} would need {from} to {to}"),
                    Phrase::new("trajectory.forced.from", "{it} could only throw to {to}"),
                    Phrase::new("trajectory.forced.into", "only {from} could reach {it}"),
                ]);
                Phrase::new("trajectory.if.forced", "If {rival}, {forced}, and then {plight}.")
                    .with("forced", naming(forced, self.throws[next]))
            }
        };
        words
            .with_list("rival", members(fault.rivals).map(throw).reduce(either))
            .with("plight", plight)
    }
}

fn take_back(throw @ [from, _]: [u8; 2]) -> Advice<Explanation> {
    let [nudge, guidance, step] = [
        Phrase::new("trajectory.wrong.nudge", "One of your throws is wrong."),
        Phrase::new("trajectory.wrong.guidance", "Check the throw from {from}."),
        Phrase::new(
            "trajectory.wrong",
            "With this throw from {from}, some cup or hoop is always left out. Take it back.",
        ),
    ]
    .map(|it| naming(it, throw));
    let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Mistake);
    advice.look_at([place_id(from)]).rests_on([place_id(from)]).play([Action::Rest(Letter(from))])
}

pub fn naming(words: Phrase, [from, to]: [u8; 2]) -> Phrase {
    words.with("from", letter(from)).with("to", letter(to))
}
