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
}

impl Relay {
    /// Hoops have no order, so each goes by its arcs.
    pub(super) fn hoop_name(&self, hoop: usize) -> Phrase {
        let both = |one, other| {
            Phrase::new("trajectory.and", "{one} and {other}").with("one", one).with("other", other)
        };
        let throws = Vec::from_iter(members(self.passers()[hoop]).map(|it| self.throws[it]));
        let arcs =
            throws.iter().filter_map(|&throw @ [from, to]| match throws.contains(&[to, from]) {
                true => (from < to)
                    .then(|| naming(Phrase::new("trajectory.two-way", "{from}↔{to}"), throw)),
                false => Some(arrow(throw)),
            });
        Phrase::new("trajectory.the-hoop", "the hoop on {arcs}")
            .with_list("arcs", arcs.reduce(both))
    }

    /// The words for a hoop, a thrower or a catcher, with this need as their `it`.
    fn say(&self, need: usize, [of_hoop, from, into]: [Phrase; 3]) -> Phrase {
        match self.need(need) {
            Need::Hoop(hoop) => of_hoop.with("it", self.hoop_name(hoop)),
            Need::From(place) => from.with("it", letter(place)),
            Need::Into(place) => into.with("it", letter(place)),
        }
    }

    pub(super) fn advise(
        &self,
        chosen: Set,
        answer: Set,
        deductions: &[Deduction],
    ) -> Option<Advice<Explanation>> {
        deductions.first()?;
        let cover = self.cover(self.passers());
        let refuted = |wrong| (wrong, cover.refutation(chosen & answer, wrong));
        let mistakes = members(chosen & !answer).map(refuted);
        if let Some((wrong, fault)) =
            mistakes.min_by_key(|it| it.1.map_or(usize::MAX, |it| it.forced.len()))
        {
            return Some(self.take_back(wrong, fault, chosen & answer, answer));
        }
        let mut left = deductions.iter().filter(|it| chosen >> it.option & 1 == 0);
        let Some(next) = left.next() else {
            let ready = Phrase::new("trajectory.ready", "The ball will pass every hoop, so fire.");
            return Some(Explanation::ready(ready).look_at([place_id(0)]).play([Action::Fire]));
        };
        let fire = left.next().is_none().then_some(Action::Fire);
        let advice = self.explain(&cover.given(chosen, next));
        Some(advice.play([self.throws[next.option].into()].into_iter().chain(fire)))
    }

    fn explain(&self, Deduction { need, option, faults }: &Deduction) -> Advice<Explanation> {
        let throw = self.throws[*option];
        let nudge = self.say(
            *need,
            [
                Phrase::new("trajectory.look.hoop", "Look at {it}."),
                Phrase::new("trajectory.look.from", "Look at the arcs that leave {it}."),
                Phrase::new("trajectory.look.into", "Look at the arcs that land at {it}."),
            ],
        );
        let duty = self.say(
            *need,
            [
                Phrase::new("trajectory.must.hoop", "The ball must pass {it}."),
                Phrase::new("trajectory.must.from", "{it} must shoot somewhere."),
                Phrase::new("trajectory.must.into", "The ball must land at {it}."),
            ],
        );
        let (method, lone) = match faults.is_empty() {
            true => (
                Phrase::new("trajectory.count", "Which arcs are still open for that?"),
                Some(Phrase::new("trajectory.only", "Only one arc is open for that.")),
            ),
            false => (
                Phrase::new("trajectory.cost", "Try each arc for that, and see what it forces."),
                None,
            ),
        };
        let guidance = Phrase::sentences([duty.clone(), method]);
        let ending = naming(Phrase::new("trajectory.so", "So {from} shoots to {to}."), throw);
        let told = faults.iter().map(|it| self.tell(it));
        let step = Phrase::sentences([duty].into_iter().chain(lone).chain(told).chain([ending]));
        let place = match self.need(*need) {
            Need::From(from) => {
                members(set_of(&self.throws, |it| it[0] == from)).map(arc_id).collect()
            }
            need => vec![need.id()],
        };
        Explanation { nudge, guidance, step }
            .advise(AdviceKind::Next)
            .look_at(place)
            .rests_on(throw.map(place_id).into_iter().chain([self.need(*need).id()]))
            .rests_on(faults.iter().flat_map(|it| self.named(it)))
    }

    /// The elements that a fault is told with.
    fn named(&self, fault: &Fault) -> Vec<String> {
        let places = fault.options().flat_map(|it| self.throws[it]).map(place_id);
        places.chain(fault.needs().map(|it| self.need(it).id())).collect()
    }

    fn tell(&self, fault: &Fault) -> Phrase {
        let either = |one, other| {
            Phrase::new("trajectory.or", "{one} or {other}").with("one", one).with("other", other)
        };
        let then = |one, other| {
            Phrase::new("trajectory.then", "{one}, so {other}")
                .with("one", one)
                .with("other", other)
        };
        let links = fault.forced.iter().map(|&(need, next)| {
            let words = self.say(
                need,
                [
                    Phrase::new("trajectory.forced.hoop", "a hoop needs {from}→{to}"),
                    Phrase::new("trajectory.forced.from", "{it} must shoot to {to}"),
                    Phrase::new("trajectory.forced.into", "only {from} can reach {it}"),
                ],
            );
            naming(words, self.throws[next])
        });
        let plight = match fault.unmet {
            None => Phrase::new("trajectory.loop", "the ball goes round a loop"),
            Some(need) => self.say(
                need,
                [
                    Phrase::new("trajectory.none.hoop", "{it} is missed"),
                    Phrase::new("trajectory.none.from", "{it} has nowhere to shoot"),
                    Phrase::new("trajectory.none.into", "nothing can reach {it}"),
                ],
            ),
        };
        Phrase::new("trajectory.if", "With {rival}, {outcome}.")
            .with_list(
                "rival",
                members(fault.rivals).map(|it| arrow(self.throws[it])).reduce(either),
            )
            .with_list("outcome", links.chain([plight]).reduce(then))
    }

    fn take_back(
        &self,
        wrong: usize,
        fault: Option<Fault>,
        settled: Set,
        answer: Set,
    ) -> Advice<Explanation> {
        let throw @ [from, to] = self.throws[wrong];
        let rival = members(answer).find(|&it| self.throws[it][1] == to).unwrap_or(wrong);
        let (why, named) = match fault {
            Some(fault) if settled >> rival & 1 == 0 => (self.tell(&fault), self.named(&fault)),
            _ => {
                let words = Phrase::new(
                    "trajectory.taken",
                    "{to} can catch the ball only once, and no route works unless that is from {other}.",
                );
                let other = self.throws[rival][0];
                (
                    naming(words, throw).with("other", letter(other)),
                    vec![place_id(other), place_id(to)],
                )
            }
        };
        let [nudge, guidance, ending] = [
            Phrase::new("trajectory.wrong.nudge", "One of your shots is wrong."),
            Phrase::new("trajectory.wrong.guidance", "See what the shot from {from} rules out."),
            Phrase::new("trajectory.wrong", "Take back the shot from {from}."),
        ]
        .map(|it| naming(it, throw));
        let words = Explanation { nudge, guidance, step: Phrase::sentences([why, ending]) };
        let advice = words.advise(AdviceKind::Mistake).look_at([place_id(from)]);
        advice.rests_on([place_id(from)]).rests_on(named).play([Action::Rest(Letter(from))])
    }
}

fn arrow(throw: [u8; 2]) -> Phrase {
    naming(Phrase::new("trajectory.arrow", "{from}→{to}"), throw)
}

pub fn naming(words: Phrase, [from, to]: [u8; 2]) -> Phrase {
    words.with("from", letter(from)).with("to", letter(to))
}
