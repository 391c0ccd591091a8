//! A deduction in words, or what a wrong swing spoils.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::alternatives;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, AdviceKind, Square, ones};

use super::belfry::{Belfry, Need, Swing};
use super::bob_id;
use super::cover::{Deduction, Fault, set_of};

impl Need {
    fn id(self) -> String {
        match self {
            Self::Bell(square) => square.to_string(),
            Self::Bob(bob) => bob_id(bob),
        }
    }

    /// The words for a bell or for a bob, with this one as their `it`.
    fn say(self, of_bell: Phrase, of_bob: Phrase) -> Phrase {
        match self {
            Self::Bell(square) => of_bell.with("it", square),
            Self::Bob(bob) => of_bob.with("it", letter(bob)),
        }
    }
}

impl Belfry {
    pub(super) fn clash(&self, one: Swing, other: Swing) -> Phrase {
        let words = Phrase::new("pendulums.collide", "{name} and {other} collide at {place}.");
        self.about(words, one)
            .with("other", letter(other.bob))
            .with("place", self.meeting(one, other))
    }

    /// The first square that two swings share.
    fn meeting(&self, one: Swing, other: Swing) -> Square {
        self.square((one.room & other.room).trailing_zeros() as u8)
    }

    /// Explains a deduction, given the right swings that are `hung` already.
    pub(super) fn advise(&self, deduction: &Deduction, hung: &[Swing]) -> Advice<Explanation> {
        let swings = self.swings();
        let (cover, settled) = (self.cover(&swings), set_of(&swings, |it| hung.contains(it)));
        let deduction = cover.given(settled, deduction);
        let blockers =
            Vec::from_iter(ones(cover.blockers(&deduction, settled)).map(|it| swings[it].bob));
        self.explain(&deduction, &swings, &blockers).rests_on(blockers.into_iter().map(bob_id))
    }

    /// Why a bob cannot stay as it is `hung`. By bob, `bells` is the answer.
    pub(super) fn take_back(
        &self,
        bob: usize,
        bells: &[u8],
        hung: &[Swing],
    ) -> Option<Advice<Explanation>> {
        let swings = self.swings();
        let (cover, answer) = (self.cover(&swings), set_of(&swings, |it| bells[it.bob] == it.bell));
        let chosen = set_of(&swings, |it| hung.contains(it));
        let of_bob = |set| ones(set).find(|&it| swings[it].bob == bob);
        let (wrong, right, settled) = (of_bob(chosen)?, of_bob(answer)?, chosen & answer);
        // The answer is the only one, so a wrong swing is in the way of some right one.
        let crossed = cover.clashes[wrong] & answer & !(1 << right);
        let other = swings[ones(crossed & settled).chain(ones(crossed)).next().unwrap_or(right)];
        let (fault, wrong) = (cover.refutation(settled, wrong), swings[wrong]);
        let (why, involved) = match fault {
            _ if hung.contains(&other) => (
                self.clash(wrong, other),
                vec![bob_id(other.bob), self.meeting(wrong, other).to_string()],
            ),
            Some(fault) => (self.tell(&fault, &swings), self.named(&fault, &swings)),
            None => {
                let words = Phrase::new(
                    "pendulums.in-the-way",
                    "Ringing {bell}, {name} takes room that {other} will need.",
                );
                (self.about(words, wrong).with("other", letter(other.bob)), vec![bob_id(other.bob)])
            }
        };
        let [nudge, guidance, ending] = [
            Phrase::new("pendulums.nudge", "Look at bob {name}."),
            Phrase::new(
                "pendulums.wrong",
                "See what {name}'s cord and swing leave for the others.",
            ),
            Phrase::new("pendulums.lift", "Press {name}'s pin to take it back."),
        ]
        .map(|it| self.about(it, wrong));
        let words = Explanation { nudge, guidance, step: Phrase::sentences([why, ending]) };
        let shown = [bob_id(bob), self.square(wrong.bell).to_string()];
        Some(words.with_warning().mistake_in(&shown).rests_on(involved))
    }

    fn explain(
        &self,
        Deduction { need, option, faults }: &Deduction,
        swings: &[Swing],
        blockers: &[usize],
    ) -> Advice<Explanation> {
        let (need, swing) = (self.need(*need), swings[*option]);
        let nudge = need.say(
            Phrase::new("pendulums.look.bell", "Look at the bell at {it}."),
            Phrase::new("pendulums.look.bob", "Look at bob {it}."),
        );
        let rivals = faults.iter().flat_map(|it| ones(it.rivals));
        let options = rivals.chain([*option]).map(|it| swings[it]);
        let question = need.say(
            Phrase::new("pendulums.who", "Which bobs have room to ring {it}, on both sides?"),
            Phrase::new("pendulums.where", "Which bells has {it} room to ring, on both sides?"),
        );
        let trial =
            Phrase::new("pendulums.cost", "Try each, and see what it leaves for the others.");
        let guidance =
            Phrase::sentences([question].into_iter().chain(faults.first().and(Some(trial))));
        let claim = need.say(
            Phrase::new("pendulums.only.bobs", "only {bobs} can ring {it}").with(
                "bobs",
                alternatives(options.clone().fold(0, |all, it| all | 1 << it.bob), letter),
            ),
            Phrase::new("pendulums.only.bells", "{it} can only ring {bells}")
                .with("bells", self.either(options)),
        );
        let opening = match blockers {
            [] => Phrase::new("pendulums.claim", "{Claim}."),
            _ => Phrase::new("pendulums.blockers", "With {bobs} hung, {claim}.")
                .with_list("bobs", blockers.iter().map(|&it| letter(it))),
        }
        .with("claim", claim);
        let ending = match faults.is_empty() {
            true => need.say(
                Phrase::new(
                    "pendulums.blocked.bobs",
                    "Any other bob is too low, is blocked, or would leave the frame.",
                ),
                Phrase::new(
                    "pendulums.blocked.bells",
                    "Any other bell is too high, or its swing is blocked or leaves the frame.",
                ),
            ),
            false => self.about(Phrase::new("pendulums.so", "So {name} rings {bell}."), swing),
        };
        let told = faults.iter().map(|it| self.tell(it, swings));
        let step = Phrase::sentences([opening].into_iter().chain(told).chain([ending]));
        Explanation { nudge, guidance, step }
            .advise(AdviceKind::Next)
            .look_at([need.id()])
            .rests_on([bob_id(swing.bob), self.square(swing.bell).to_string()])
            .rests_on(faults.iter().flat_map(|it| self.named(it, swings)))
    }

    fn either(&self, swings: impl Iterator<Item = Swing>) -> Phrase {
        let place = |swing: Swing| self.bells.iter().position(|&it| it == swing.bell);
        let bells = swings.filter_map(place).fold(0, |all, it| all | 1 << it);
        alternatives(bells, |it| self.square(self.bells[it]))
    }

    fn tell(&self, fault: &Fault, swings: &[Swing]) -> Phrase {
        let rivals = ones(fault.rivals).map(|it| swings[it]);
        let bobs = rivals.clone().fold(0, |all, it| all | 1 << it.bob);
        let links = fault.forced.iter().map(|&(need, swing)| {
            let words = self.need(need).say(
                Phrase::new("pendulums.forced.bell", "only {name} can ring {it}"),
                Phrase::new("pendulums.forced.bob", "{it} must ring {bell}"),
            );
            self.about(words, swings[swing])
        });
        let plight = self.need(fault.unmet).say(
            Phrase::new("pendulums.cut-off", "nothing can ring {it}"),
            Phrase::new("pendulums.no-room", "{it} has no swing left"),
        );
        let then = |one: Phrase, other: Phrase| {
            Phrase::new("pendulums.then", "{one}, so {other}").with("one", one).with("other", other)
        };
        Phrase::new("pendulums.if", "If {bobs} rings {bells}, {outcome}.")
            .with("bobs", alternatives(bobs, letter))
            .with("bells", self.either(rivals))
            .with_list("outcome", links.chain([plight]).reduce(then))
    }

    /// The elements that a fault is told with.
    fn named(&self, fault: &Fault, swings: &[Swing]) -> Vec<String> {
        let ends = |it: usize| [bob_id(swings[it].bob), self.square(swings[it].bell).to_string()];
        let ghosts = fault.options().flat_map(|it| self.ghost(swings[it]));
        fault
            .options()
            .flat_map(ends)
            .chain(ghosts)
            .chain(fault.needs().map(|it| self.need(it).id()))
            .collect()
    }

    fn about(&self, words: Phrase, swing: Swing) -> Phrase {
        words.with("name", letter(swing.bob)).with("bell", self.square(swing.bell))
    }
}
