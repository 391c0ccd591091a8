//! A sketch that is in the wrong place, a curtain in the way, or why a sketch goes where it does.

use std::collections::BTreeSet;

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::numbered;
use puzzlewright_kit::template::{Adviser, Explanation, Fork, Rules, Stuck, first_brief};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::clue::Fit;
use super::refuting::{Refutation, covered};
use super::{Action, HiddenObject, State};

/// The most forced sketches that are told, to show why one is misplaced beside a fake.
const MOST_FORCED: usize = 3;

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
        let (right, open): (Vec<Fit>, Vec<Fit>) = fits.iter().partition(|it| laid(it) == it.bits);
        let (all, coin) = (self.all_fits(), !covered(&fits));
        let is_astray = |it: &&Fit| laid(it) == it.bits && !right.contains(it);
        if let Some(&fit) = all.iter().flatten().find(is_astray) {
            let laid = [&right[..], &[fit]].concat();
            let spoilt = self
                .hiding
                .and_then(|_| (0..=MOST_FORCED).find_map(|it| self.spoil(&all, &laid, it)));
            return Ok(take_back(
                fit.sketch,
                spoilt.unwrap_or_else(|| self.refute(&all, laid, coin)),
            ));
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
            _ if self.hiding.is_some() => self.cover_next(state, &all, &right, &open),
            _ if self.is_jigsaw => self.lay_next(state, &all, &right, &open),
            _ => next.map(|at| self.lift_next(&forks[at])),
        }
        .ok_or(Stuck::Unsure)
    }
}

fn take_back(sketch: usize, why: Refutation) -> Advice<Explanation> {
    let guidance = Phrase::new(
        "hidden-object.misplaced",
        "Sketch {number} matches where it lies, but the others cannot all fit round it.",
    );
    let step = Phrase::new(
        "hidden-object.take-back",
        "Where it lies, sketch {number} would {failure}. Take it back.",
    );
    let words = Explanation {
        nudge: Phrase::new("hidden-object.slip", "One of your sketches is on a look-alike."),
        guidance,
        step: step.with("failure", why.words),
    };
    let ids =
        Vec::from_iter([sketch].into_iter().chain(why.sketches).map(|it| numbered("sketch", it)));
    let advice = words.with("number", sketch + 1).mistake_in(&ids);
    advice.rests_on(why.nooks).play([Action::Clear(sketch.into())])
}

impl HiddenObject {
    /// Of the sketches still `open`, the one whose place is plainest once those that are `right` lie.
    fn lay_next(
        &self,
        state: &State,
        all: &[Vec<Fit>],
        right: &[Fit],
        open: &[Fit],
    ) -> Option<Advice<Explanation>> {
        let (taken, coin) = (covered(right), !(covered(right) | covered(open)));
        let rivals = |fit: &Fit| {
            let others = all[fit.sketch].iter().filter(|it| *it != fit && it.bits & taken == 0);
            Vec::from_iter(others.map(|&it| (it, self.refute(all, [right, &[it]].concat(), coin))))
        };
        let cases = open.iter().map(|it| (*it, rivals(it)));
        let (fit @ Fit { sketch, nooks, bits }, rivals) =
            cases.min_by_key(|it| it.1.iter().map(|it| it.1.effort).sum::<usize>())?;

        let blocker = |fit: &Fit| Some(right.iter().find(|it| it.bits & fit.bits != 0)?.sketch);
        let blockers = BTreeSet::from_iter(all[sketch].iter().filter_map(blocker));
        let mut sketches = Vec::from_iter(blockers);
        let (mut named, mut reasons) = (nooks.to_vec(), Vec::new());
        let guidance = if rivals.is_empty() {
            reasons.push(only_place(&sketches).with("number", sketch + 1));
            Phrase::new(
                "hidden-object.only.guidance",
                "It fits in only one free place. Look for two of its things side by side, and then check the rest.",
            )
        } else {
            let words = Phrase::new(
                "hidden-object.suppose.guidance",
                "It fits in {count} free places. Picture it in each: is there still room for the other sketches?",
            );
            words.with("count", rivals.len() + 1)
        };
        let mut places = Vec::new();
        for (rival, why) in rivals {
            let place = self.outside(!rival.bits | bits).find(|it| !places.contains(it));
            let place = place.or_else(|| self.outside(!rival.bits | bits).next())?;
            let words = Phrase::new(
                "hidden-object.suppose",
                "If sketch {number} covered {place}, it would {failure}.",
            );
            reasons.push(
                words.with("number", sketch + 1).with("place", place).with("failure", why.words),
            );
            places.push(place);
            named.extend(why.nooks);
            sketches.extend(why.sketches);
        }
        let outline = Phrase::new(
            "hidden-object.suppose.all",
            "Anywhere else, sketch {number} would leave no room for the others.",
        );
        let tellings = [reasons, vec![outline.with("number", sketch + 1)]]
            .map(|reasons| Phrase::sentences(reasons.into_iter().chain([self.so_lay(fit)])));
        let step = first_brief(tellings);

        let ids =
            Vec::from_iter([sketch].into_iter().chain(sketches).map(|it| numbered("sketch", it)));
        let advice = Explanation { nudge: nudge(sketch), guidance, step }.about(&ids);
        Some(advice.rests_on(named).rests_on(places).play(self.drops(state, fit)?))
    }

    pub(super) fn so_lay(&self, fit: Fit) -> Phrase {
        Phrase::new("hidden-object.lay", "So sketch {number} belongs on {nooks}.")
            .with("number", fit.sketch + 1)
            .with_list("nooks", self.outside(!fit.bits))
    }

    /// The fewest drops that bring a sketch to a place.
    pub(super) fn drops(
        &self,
        state: &State,
        Fit { sketch, nooks, bits }: Fit,
    ) -> Option<Vec<Action>> {
        let drops = |nook| {
            let (mut state, action) = (state.clone(), Action::Lay(sketch.into(), nook));
            let lands =
                |_: &usize| self.apply(&mut state, action).is_ok() && state.laid[sketch] == bits;
            Some(vec![action; (1..=self.fits(sketch).len()).find(lands)?])
        };
        nooks.into_iter().filter_map(drops).min_by_key(Vec::len)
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
        "Everywhere else that sketch {number} matches is blocked by {others:sketch|sketches} {others}.",
    );
    words.with_list("others", blockers.iter().map(|it| it + 1))
}
