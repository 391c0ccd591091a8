//! A deduction in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind};

use super::belfry::{Belfry, Need, Swing};
use super::bob_id;
use crate::cover::{Deduction, Fault, MAX_LEVEL, members};

impl Need {
    fn id(self) -> String {
        match self {
            Self::Bell(square) => square.to_string(),
            Self::Bob(bob) => bob_id(bob),
        }
    }

    fn name(self) -> Phrase {
        match self {
            Self::Bell(at) => Phrase::new("pendulums.the-bell", "the bell at {at}").with("at", at),
            Self::Bob(bob) => {
                Phrase::new("pendulums.the-bob", "bob {name}").with("name", letter(bob))
            }
        }
    }

    /// How it is left by a wrong swing.
    fn plight(self) -> Phrase {
        let words = match self {
            Self::Bell(_) => Phrase::new("pendulums.cut-off", "nothing could ring {what}"),
            Self::Bob(_) => Phrase::new("pendulums.no-room", "{what} would have no room"),
        };
        words.with("what", self.name())
    }
}

impl Belfry {
    pub(super) fn explain(&self, deduction: &Deduction) -> Advice<Explanation> {
        let (swings, faults) = (self.swings(), &deduction.faults);
        let (need, swing) = (self.need(deduction.need), swings[deduction.option]);
        let rivals = faults.iter().flat_map(|it| members(it.rivals)).map(|it| swings[it].bob);
        let is_shared = rivals.clone().any(|bob| bob != swing.bob);
        let guidance = match (need, faults.is_empty()) {
            (Need::Bell(_), true) => Phrase::new(
                "pendulums.who",
                "Which bob can reach it, with as much room on its other side?",
            ),
            (Need::Bob(_), true) => Phrase::new("pendulums.where", "Where has it room to swing?"),
            _ => Phrase::new(
                "pendulums.cost",
                "More than one swing would do. See what each would block, or leave out.",
            ),
        };
        let opening = match (need, faults.is_empty(), is_shared) {
            (Need::Bob(_), true, _) => {
                Some(Phrase::new("pendulums.one-room", "{What} has room for just one swing."))
            }
            (Need::Bob(_), ..) => None,
            (_, _, false) => {
                Some(Phrase::new("pendulums.one-bob", "Only {name} can reach {what}."))
            }
            _ => Some(Phrase::new("pendulums.must-ring", "Something must ring {what}.")),
        };
        let opening =
            opening.map(|it| it.with("what", need.name()).with("name", letter(swing.bob)));
        let ending = Phrase::new("pendulums.so", "So swing {name} from {left} to {right}.");
        let told = self.tell(faults, &swings, swing);
        let words = Explanation {
            nudge: Phrase::new("pendulums.look", "Look at {what}.").with("what", need.name()),
            guidance,
            step: Phrase::sentences(
                opening.into_iter().chain(told).chain([self.about(ending, swing)]),
            ),
        };
        let needs =
            faults.iter().flat_map(|it| it.unmet.into_iter().chain(it.forced.map(|it| it.0)));
        let forced = faults.iter().filter_map(|it| Some(swings[it.forced?.1].bob));
        let place = match need {
            Need::Bob(bob) => self.square(self.pins[bob]),
            Need::Bell(square) => square,
        };
        let advice = words.advise(AdviceKind::Next).look_at([place]);
        let cover = self.cover(&swings);
        let earlier =
            cover.deductions(MAX_LEVEL).into_iter().flatten().take_while(|it| it != deduction);
        let grounds = cover.grounds(deduction, earlier.fold(0, |all, it| all | 1 << it.option));
        let lone = faults.iter().filter(|it| it.rivals.is_power_of_two());
        let drawn = lone.flat_map(|it| members(it.rivals).chain(it.forced.map(|it| it.1)));
        advice
            .rests_on(drawn.chain([deduction.option]).flat_map(|it| self.ends(swings[it])))
            .rests_on(members(grounds).map(|it| bob_id(swings[it].bob)))
            .rests_on(needs.chain([deduction.need]).map(|it| self.need(it).id()))
            .rests_on(rivals.chain(forced).chain([swing.bob]).map(bob_id))
    }

    /// What is wrong with the rivals of the `right` swing, if it has any.
    fn tell(&self, faults: &[Fault], swings: &[Swing], right: Swing) -> Option<Phrase> {
        let (fault, rivals) = (faults.first()?, faults.iter().fold(0, |all, it| all | it.rivals));
        let rivals: Vec<Swing> = members(rivals).map(|it| swings[it]).collect();
        let mut bobs: Vec<usize> = rivals.iter().map(|it| it.bob).collect();
        bobs.dedup();
        let all = |test: &dyn Fn(&Swing) -> bool| bobs == [right.bob] && rivals.iter().all(test);
        let supposing = if all(&|it| it.drop == right.drop && it.reach > right.reach) {
            Phrase::new("pendulums.wider", "If {bobs} swung wider")
        } else if all(&|it| it.drop == right.drop && it.reach < right.reach) {
            Phrase::new("pendulums.narrower", "If {bobs} swung less far")
        } else if !bobs.contains(&right.bob) {
            Phrase::new("pendulums.other", "If {bobs} rang it")
        } else if let [only] = rivals[..] {
            self.about(Phrase::new("pendulums.if", "If {name} swung from {left} to {right}"), only)
        } else if all(&|it| it.drop > right.drop) {
            Phrase::new("pendulums.lower", "If {bobs} hung lower")
        } else if all(&|it| it.drop < right.drop) {
            Phrase::new("pendulums.higher", "If {bobs} hung higher")
        } else if bobs == [right.bob] {
            Phrase::new("pendulums.otherwise", "With any other swing of {bobs}")
        } else {
            Phrase::new("pendulums.else", "With any other swing")
        };
        let names = bobs.iter().map(|&bob| Phrase::own(&letter(bob).to_string()));
        let either = |one: Phrase, other: Phrase| {
            Phrase::new("pendulums.or", "{one} or {other}").with("one", one).with("other", other)
        };
        let words = match fault.forced.map(|(need, swing)| (self.need(need), swings[swing])) {
            None => Phrase::new("pendulums.then", "{supposing}, {plight}."),
            Some((Need::Bob(_), swing)) => self.about(
                Phrase::new(
                    "pendulums.squeezes",
                    "{supposing}, {name} would have to swing from {left} to {right}, and then {plight}.",
                ),
                swing,
            ),
            Some((bell, swing)) => Phrase::new(
                "pendulums.forces",
                "{supposing}, {name} would have to ring {what}, and then {plight}.",
            )
            .with("name", letter(swing.bob))
            .with("what", bell.name()),
        };
        let plights = faults.iter().filter_map(|it| Some(self.need(it.unmet?).plight()));
        let supposing = supposing.with_list("bobs", names.reduce(either));
        Some(words.with("supposing", supposing).with_list("plight", plights.reduce(either)))
    }

    fn about(&self, words: Phrase, swing: Swing) -> Phrase {
        let [left, right] = self.ends(swing);
        words.with("name", letter(swing.bob)).with("left", left).with("right", right)
    }
}
