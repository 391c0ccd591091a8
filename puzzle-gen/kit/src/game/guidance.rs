//! Turns a template's advice into a way out from anywhere, through the history if need be.

use std::iter::repeat_n;

use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::{Board, History, Status};
use crate::Phrase;
use crate::template::{Adviser, Explanation, FailureMode, Rules, StateOf, Stuck, Template};

/// Enough to repeat any tier's proof, and to find some way through a hard import.
const GUIDE_FUEL: u64 = 4_000_000;
/// Two or three milliseconds.
const HINT_FUEL: u64 = 100_000;
/// For the whole search back through the history, and for each state in it.
const LOOK_BACK_FUEL: u64 = 40_000;
const GLANCE_FUEL: u64 = 8_000;
const MAX_STEPS: usize = 10_000;

impl<T: Template> History<T> {
    pub(super) fn next_step(&mut self) -> Option<Advice<Explanation>> {
        let Self { puzzle, states, current, guide } = self;
        let guide = guide.get_or_insert_with(|| puzzle.guide(&mut Fuel::new(GUIDE_FUEL)));
        let mut advise = |state: &StateOf<T>, fuel: &mut Fuel| match puzzle.is_lost(state) {
            true => Err(Stuck::DeadEnd { why: lost(), focus: Vec::new() }),
            false => puzzle.advise(state, guide, fuel),
        };
        let stuck = match advise(&states[*current], &mut Fuel::new(HINT_FUEL)) {
            Ok(advice) => return Some(advice),
            Err(stuck) => stuck,
        };

        // Once the fuel is gone, only states that the guide already knows still answer.
        let mut fuel = Fuel::new(LOOK_BACK_FUEL);
        let mut is_winnable = |state| fuel.ration(GLANCE_FUEL, |fuel| advise(state, fuel).is_ok());
        match states.range(..*current).rev().position(&mut is_winnable) {
            Some(skipped) => Some(lead_back(stuck, Some(skipped + 1))),
            None => {
                let start = puzzle.start();
                let helps =
                    start != states[*current] && advise(&start, &mut Fuel::new(HINT_FUEL)).is_ok();
                helps.then(|| lead_back(stuck, None))
            }
        }
    }

    pub(super) fn play_out(&mut self) -> Option<Vec<String>> {
        let mut actions = Vec::new();
        for _ in 0..MAX_STEPS {
            if self.status() == Status::Solved {
                return Some(actions);
            }
            let shortcut =
                self.guide.as_ref().and_then(|guide| self.puzzle.finish(self.state(), guide));
            let step = match shortcut {
                Some(rest) => rest.iter().map(ToString::to_string).collect(),
                None => self.next_step()?.step,
            };
            for action in &step {
                match action.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                    ["undo"] => self.travel(-1),
                    ["restart"] => self.restart(),
                    ref words => drop(self.act(words, FailureMode::TimePenalty).ok()?),
                }
            }
            actions.extend(step);
        }
        None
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
