//! Turns a template's advice into a way out from anywhere, through the history if need be.

use std::iter::repeat_n;

use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::history::History;
use crate::Phrase;
use crate::template::{Adviser, Explanation, Stuck};

/// Enough to repeat any tier's proof, and to find some way through a hard import.
const GUIDE_FUEL: u64 = 4_000_000;
/// Two or three milliseconds.
const HINT_FUEL: u64 = 100_000;
/// For the whole search back through the history, and for each state in it.
const LOOK_BACK_FUEL: u64 = 40_000;
const GLANCE_FUEL: u64 = 8_000;

/// The plan that hints are following. It depends only on the puzzle and on `detour_from`, so a
/// saved game gives the same advice once it is resumed.
#[derive(Clone)]
pub struct Guidance<R: Adviser> {
    /// The last state at which a hint had to find a new way.
    detour_from: Option<R::State>,
    /// Made at the first hint, since most games need none.
    guides: Option<Guides<R::Guide>>,
}

#[derive(Clone)]
struct Guides<Guide> {
    from_start: Guide,
    /// That one, with the way from the detour's state.
    followed: Guide,
}

impl<R: Adviser> Guidance<R> {
    pub const fn new(detour_from: Option<R::State>) -> Self {
        Self { detour_from, guides: None }
    }

    pub const fn detour_from(&self) -> Option<&R::State> {
        self.detour_from.as_ref()
    }

    /// The actions that finish the puzzle, if the template can list them without a hint for each.
    pub fn shortcut(&self, rules: &R, state: &R::State) -> Option<Vec<R::Action>> {
        rules.finish(state, &self.guides.as_ref()?.followed)
    }

    pub fn next_step(
        &mut self,
        rules: &R,
        history: &History<R::State>,
    ) -> Option<Advice<Explanation>> {
        let guides = self.guides.get_or_insert_with(|| Guides::new(rules, &self.detour_from));
        let stuck = match guides.advise(rules, history.state(), &mut Fuel::new(HINT_FUEL)) {
            Ok((advice, detour)) => {
                if let Some(guide) = detour {
                    (guides.followed, self.detour_from) = (guide, Some(history.state().clone()));
                }
                return Some(advice);
            }
            Err(stuck) => stuck,
        };

        // Once the fuel is gone, only states that the guide already knows still answer.
        let mut fuel = Fuel::new(LOOK_BACK_FUEL);
        let is_winnable =
            |state: &R::State, fuel: &mut Fuel| guides.advise(rules, state, fuel).is_ok();
        let glance = |state| fuel.ration(GLANCE_FUEL, |fuel| is_winnable(state, fuel));
        match history.earlier().position(glance) {
            Some(skipped) => Some(lead_back(stuck, Some(skipped + 1))),
            None => {
                let start = rules.start();
                let helps =
                    start != *history.state() && is_winnable(&start, &mut Fuel::new(HINT_FUEL));
                helps.then(|| lead_back(stuck, None))
            }
        }
    }
}

impl<Guide: Clone> Guides<Guide> {
    fn new<R: Adviser<Guide = Guide>>(rules: &R, detour_from: &Option<R::State>) -> Self {
        let from_start = rules.guide(&mut Fuel::new(GUIDE_FUEL));
        let mut followed = from_start.clone();
        if let Some(state) =
            detour_from.as_ref().filter(|it| !rules.is_lost(it) && !rules.is_solved(it))
        {
            // The advice was given before the game was saved. Only what it taught the guide matters.
            let _ = rules.advise(state, &mut followed, &mut Fuel::new(HINT_FUEL));
        }
        Self { from_start, followed }
    }

    /// The advice, with the guide that holds its way if that is a new one.
    fn advise<R: Adviser<Guide = Guide>>(
        &self,
        rules: &R,
        state: &R::State,
        fuel: &mut Fuel,
    ) -> Result<(Advice<Explanation>, Option<Guide>), Stuck> {
        if rules.is_lost(state) {
            return Err(Stuck::DeadEnd { why: lost(), focus: Vec::new() });
        }
        let is_known = rules.knows(state, &self.followed);
        let mut guide = if is_known { &self.followed } else { &self.from_start }.clone();
        Ok((rules.advise(state, &mut guide, fuel)?, (!is_known).then_some(guide)))
    }
}

fn lost() -> Phrase {
    Phrase::new("advice.lost", "This attempt is over.")
}

/// The advice for a game that was ended from outside its rules.
pub fn begin_again() -> Advice<Explanation> {
    lead_back(Stuck::DeadEnd { why: lost(), focus: Vec::new() }, None)
}

/// Advice to take back some moves, or with `None` to restart.
fn lead_back(stuck: Stuck, moves: Option<usize>) -> Advice<Explanation> {
    let (remedy, actions) = match moves {
        Some(moves) => {
            let remedy = Phrase::new("advice.undo", "Take back {moves} {moves:move|moves}.");
            (remedy.with("moves", moves), repeat_n("undo", moves))
        }
        None => (
            Phrase::new("advice.restart", "Start again from the beginning."),
            repeat_n("restart", 1),
        ),
    };
    let (kind, nudge, guidance, focus) = match stuck {
        Stuck::DeadEnd { why, focus } => {
            let nudge = Phrase::new("advice.dead-end", "The puzzle cannot be won from here.");
            (AdviceKind::DeadEnd, nudge, why, focus)
        }
        Stuck::Unsure => {
            let nudge = Phrase::new("advice.astray", "Think back to where you have been.");
            let why =
                Phrase::new("advice.unsure", "The way on was clearer from an earlier position.");
            (AdviceKind::Next, nudge, why, Vec::new())
        }
    };
    let step = Phrase::sentences([guidance.clone(), remedy]);
    Explanation { nudge, guidance, step }
        .advise(kind)
        .look_at(&focus)
        .rests_on(&focus)
        .play(actions)
}
