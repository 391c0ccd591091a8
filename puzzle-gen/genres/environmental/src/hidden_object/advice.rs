//! A sketch that is in the wrong place, a curtain in the way, or why a sketch goes where it does.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Fork, Rules, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::clue::Fit;
use super::{Action, HiddenObject, State};

impl Adviser for HiddenObject {
    type Guide = Vec<Fork<Fit>>;

    fn guide(&self, _: &mut Fuel) -> Self::Guide {
        self.forks()
    }

    fn advise(
        &self,
        state: &State,
        forks: &mut Self::Guide,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let laid = |fit: &Fit| state.laid.get(fit.sketch).copied().unwrap_or(0);
        let fits = Vec::from_iter(forks.iter().map(|fork| fork.choice));
        if let Some(fit) = fits.iter().find(|it| ![0, it.bits].contains(&laid(it))) {
            return Ok(take_back(fit.sketch));
        }
        let next = fits.iter().skip(state.found.into()).position(|it| laid(it) == 0);
        let next = next.map(|it| it + usize::from(state.found));
        let matters =
            |it: &Square| self.is_jigsaw || next.is_some_and(|at| fits[at].nooks.contains(it));
        if let Some(nook) = self.nooks().filter(matters).find(|&it| self.is_shut(state, it)) {
            let words = Explanation::concluding(
                Phrase::new("hidden-object.curtains", "Look at the curtains."),
                Phrase::new("hidden-object.veiled", "One hides part of what a sketch may show."),
                Phrase::new("hidden-object.draw", "Draw the one at {place}.").with("place", nook),
            );
            return Ok(words
                .advise(AdviceKind::MissingClue)
                .rests_on([nook])
                .look_at(["cabinet"])
                .play([Action::Draw(nook)]));
        }
        match next {
            Some(at) if self.is_jigsaw => self.lay_next(state, &forks[at], &fits[..at]),
            Some(at) => Some(self.lift_next(&forks[at])),
            None => self.left_over(state).map(|nook| {
                let words = Phrase::new(
                    "hidden-object.left-over",
                    "Lift the one thing that no sketch covers.",
                );
                Explanation::ready(words)
                    .look_at(["cabinet"])
                    .rests_on([nook])
                    .rests_on((0..fits.len()).map(|it| numbered("sketch", it)))
                    .play([Action::Lift(nook)])
            }),
        }
        .ok_or(Stuck::Unsure)
    }
}

fn take_back(sketch: usize) -> Advice<Explanation> {
    let id = [numbered("sketch", sketch)];
    let guidance = Phrase::new(
        "hidden-object.misplaced",
        "Sketch {number} matches where it lies, but the others cannot all fit round it.",
    );
    let words = Explanation::concluding(
        Phrase::new("hidden-object.slip", "One of your sketches is on a look-alike."),
        guidance.with("number", sketch + 1),
        Phrase::new("hidden-object.take-back", "Take it back."),
    );
    words
        .advise(AdviceKind::Mistake)
        .look_at(&id)
        .rests_on(&id)
        .play([Action::Clear(sketch.into())])
}

impl HiddenObject {
    /// Why a sketch goes where it does, once those `before` it are laid.
    fn lay_next(
        &self,
        state: &State,
        fork: &Fork<Fit>,
        before: &[Fit],
    ) -> Option<Advice<Explanation>> {
        let (Fit { sketch, nooks, bits }, all) = (fork.choice, self.all_fits());
        let is_in_the_way = |laid: &&Fit| all[sketch].iter().any(|it| it.bits & laid.bits != 0);
        let mut blockers = Vec::from_iter(before.iter().filter(is_in_the_way).map(|it| it.sketch));
        blockers.sort_unstable();
        let leads = fork.false_leads.iter();
        let leads =
            leads.filter_map(|it| it.choice.nooks.into_iter().find(|it| !nooks.contains(it)));
        let mut named = Vec::from_iter(std::collections::BTreeSet::from_iter(leads));
        let (guidance, reason) = match self.choice(&all, before)?.forced {
            Some([coin, nook]) => {
                named = vec![coin, nook];
                let reason = Phrase::new(
                    "hidden-object.forced",
                    "No sketch can reach {coin}, so the coin is there and all the rest must be covered. Only sketch {number} can cover {place}.",
                );
                let guidance = Phrase::new(
                    "hidden-object.forced.guidance",
                    "Find a thing that no sketch can cover, and then one that only this sketch can.",
                );
                (guidance, reason.with("coin", coin).with("place", nook))
            }
            None if !named.is_empty() => (
                Phrase::new(
                    "hidden-object.suppose.guidance",
                    "It fits in more than one free place. Picture it in each: could the other sketches still cover what is round it?",
                ),
                self.rule_out(&all, before, fork, &mut named),
            ),
            None => (
                Phrase::new(
                    "hidden-object.only.guidance",
                    "It fits in only one free place. Look for two of its things side by side, and then check the rest.",
                ),
                only_place(&blockers),
            ),
        };
        let lay = Phrase::new("hidden-object.lay", "So it covers {nooks}.")
            .with_list("nooks", self.outside(!bits));
        let step = Phrase::sentences([reason.with("number", sketch + 1), lay]);
        let drops = |nook| {
            let (mut state, action) = (state.clone(), Action::Lay(sketch.into(), nook));
            let lands =
                |_: &usize| self.apply(&mut state, action).is_ok() && state.laid[sketch] == bits;
            Some(vec![action; (1..=all[sketch].len()).find(lands)?])
        };
        let ids =
            Vec::from_iter([sketch].into_iter().chain(blockers).map(|it| numbered("sketch", it)));
        let advice = Explanation { nudge: nudge(sketch), guidance, step }.about(&ids);
        let drops = nooks.into_iter().filter_map(drops).min_by_key(Vec::len)?;
        Some(advice.rests_on(nooks).rests_on(named).play(drops))
    }

    /// Why a sketch is in none of its other places, which lie over the nooks `named` so far.
    fn rule_out(
        &self,
        all: &[Vec<Fit>],
        before: &[Fit],
        fork: &Fork<Fit>,
        named: &mut Vec<Square>,
    ) -> Phrase {
        if let [lead] = &fork.false_leads[..] {
            return self.spoils(all, &[before, &[lead.choice]].concat(), named);
        }
        let words = Phrase::new(
            "hidden-object.suppose",
            "Laid over {places}, sketch {number} would not leave room for all the others.",
        );
        words.with_list("places", named.iter().copied())
    }

    /// What is wrong with the last of the sketches `laid`, which lies over the one nook `named` so far.
    fn spoils(&self, all: &[Vec<Fit>], laid: &[Fit], named: &mut Vec<Square>) -> Phrase {
        let covered = laid.iter().fold(0, |all, it| all | it.bits);
        let open = (0..all.len()).filter(|&sketch| laid.iter().all(|it| it.sketch != sketch));
        let free = |sketch: usize| all[sketch].iter().filter(|it| it.bits & covered == 0);
        let reached = open.clone().flat_map(free).fold(covered, |all, it| all | it.bits);
        let (bare, places) = (Vec::from_iter(self.outside(reached).take(2)), named.clone());
        let words = match open.clone().find(|&it| free(it).next().is_none()) {
            Some(other) => Phrase::new(
                "hidden-object.crowds",
                "Laid over {places}, sketch {number} would leave sketch {other} nowhere to go.",
            )
            .with("other", other + 1),
            None if bare.len() == 2 => {
                named.extend(&bare);
                Phrase::new(
                    "hidden-object.strands",
                    "Laid over {places}, sketch {number} would leave both {bare} bare.",
                )
                .with_list("bare", bare)
            }
            None => Phrase::new(
                "hidden-object.jams",
                "Laid over {places}, sketch {number} would push the others into each other's way.",
            ),
        };
        words.with_list("places", places)
    }

    /// Where the coin of a stored sketch is.
    fn lift_next(&self, Fork { choice, .. }: &Fork<Fit>) -> Advice<Explanation> {
        let coin = choice.nooks[0];
        let guidance = Phrase::new(
            "hidden-object.guidance",
            "Find each thing like the one with the coin, and check its neighbours.",
        );
        let step =
            Phrase::new("hidden-object.step", "The sketch fits only at {place}, so lift that.")
                .with("place", coin);
        let words = Explanation { nudge: nudge(choice.sketch), guidance, step };
        let advice = words.about(&[numbered("sketch", choice.sketch)]);
        advice.rests_on(choice.nooks).play([Action::Lift(coin)])
    }
}

fn nudge(sketch: usize) -> Phrase {
    Phrase::new("hidden-object.nudge", "Look at sketch {number}.").with("number", sketch + 1)
}

/// Why a sketch has one place, given the sketches that lie on its others.
fn only_place(blockers: &[usize]) -> Phrase {
    if blockers.is_empty() {
        return Phrase::new("hidden-object.only", "Sketch {number} matches in only one place.");
    }
    let words = Phrase::new(
        "hidden-object.blocked",
        "Anywhere else that sketch {number} matches, it would overlap {others:sketch|sketches} {others}.",
    );
    words.with_list("others", blockers.iter().map(|it| it + 1))
}
