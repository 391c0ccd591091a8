//! Laying sketches, drawing curtains, and lifting things to look behind them.

use puzzlewright_kit::notation::{Notation, Ordinal};
use puzzlewright_kit::scene::{Effect, Point};
use puzzlewright_kit::template::{Outcome, Rules, require};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use serde::{Deserialize, Serialize};

use super::{HiddenObject, MAX_SIDE};

/// The player's progress.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// How many coins have been found.
    pub found: u8,
    /// A bit for each nook in reading order, which is set while a curtain hides it.
    pub shut: u64,
    /// By sketch of a jigsaw: a bit for each nook that it lies on.
    pub laid: Vec<u64>,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Notation)]
pub enum Action {
    /// Lays a sketch where it matches and covers this nook. Again, it tries the next such place.
    Lay(Ordinal, Square),
    /// Takes a sketch back.
    Clear(Ordinal),
    /// Draws a nook's curtain aside.
    Draw(Square),
    /// Looks behind the thing in a nook.
    Lift(Square),
}

impl HiddenObject {
    pub(super) fn bits(&self, nooks: impl IntoIterator<Item = Square>) -> u64 {
        nooks.into_iter().fold(0, |bits, nook| bits | 1 << nook.index(self.side))
    }

    pub(super) fn is_shut(&self, state: &State, nook: Square) -> bool {
        state.shut & self.bits([nook]) != 0
    }

    /// Where the coins are, as far as that is settled.
    pub(super) fn coins(&self, state: &State) -> Vec<Square> {
        match self.is_jigsaw {
            true => self.left_over(state).into_iter().collect(),
            false => self.forks().iter().map(|fork| fork.choice.nooks[0]).collect(),
        }
    }

    fn lay(&self, state: &mut State, sketch: usize, nook: Square) -> Outcome {
        let Some(bits) = self.landing(state, sketch, nook) else {
            let remark =
                Phrase::new("hidden-object.unlike", "Sketch {number} does not match there.");
            return Outcome::wrong(remark.with("number", sketch + 1));
        };
        let is_under = |&it: &usize| it != sketch && state.laid[it] & bits != 0;
        let pushed = Vec::from_iter((0..state.laid.len()).filter(is_under));
        pushed.iter().for_each(|&it| state.laid[it] = 0);
        state.laid[sketch] = bits;
        state.shut &= !bits;
        let Some(bare) = self.left_over(state) else {
            let back = Phrase::new(
                "hidden-object.pushed",
                "{others:Sketch|Sketches} {others} {others:was|were} in the way, and went back to the tray.",
            );
            let again = Phrase::new(
                "hidden-object.again",
                "Sketch {number} also fits there another way. Lay it on {place} again to switch.",
            );
            let remark = match pushed.is_empty() {
                true => (self.landing(state, sketch, nook) != Some(bits))
                    .then(|| again.with("number", sketch + 1).with("place", nook)),
                false => Some(back.with_list("others", pushed.iter().map(|it| it + 1))),
            };
            let rustle = Phrase::new("hidden-object.rustle", "Paper rustles.");
            return Outcome { remark, ..Outcome::default() }.sound("paper", rustle);
        };
        state.shut &= !self.bits([bare]);
        self.lift(state, bare)
    }

    fn lift(&self, state: &mut State, nook: Square) -> Outcome {
        let outcome = if self.coins(state).get(usize::from(state.found)) == Some(&nook) {
            state.found += 1;
            let remark = Phrase::new("hidden-object.coin", "A coin lies behind the {name}!");
            let sound = Phrase::new("hidden-object.chink", "Chink!");
            Outcome::remark(remark.with("name", self.kind(nook))).sound("coin", sound)
        } else {
            let remark =
                Phrase::new("hidden-object.dust", "There is only dust behind this {name}.");
            Outcome::wrong(remark.with("name", self.kind(nook)))
        };
        let rest = self.lattice().area(nook).centre();
        let path = vec![rest, Point { y: rest.y - 16, ..rest }, rest];
        outcome.with(Effect::Motion { element: nook.to_string(), path })
    }
}

impl Rules for HiddenObject {
    type State = State;
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let sketched: usize = self.clues.iter().map(|clue| clue.links.len() + 1).sum();
        // Beside a fake, each sketch is found by way of a thing that cannot hide the coin.
        let is_torn = !self.has_gaps()
            && self.hiding.map_or(sketched + 1 == self.things.len(), |hiding| {
                self.clues.iter().all(|clue| {
                    clue.subject != hiding || clue.links.iter().any(|it| it.landmark != hiding)
                })
            });
        let fits = (1..=MAX_SIDE).contains(&self.side)
            && self.things.len() == usize::from(self.side).pow(2)
            && !self.clues.is_empty()
            && if self.is_jigsaw { is_torn } else { self.hiding.is_none() };
        require(fits, "its things and clues do not fit its cabinet")
    }

    fn admits(&self, state: &State) -> bool {
        let matches = |(sketch, &bits): (usize, &u64)| {
            bits == 0 || self.fits(sketch).iter().any(|it| it.bits == bits)
        };
        usize::from(state.found) <= self.coins(state).len()
            && (state.found > 0 || self.left_over(state).is_none())
            && state.shut & !self.curtains == 0
            && state.laid.len() == self.start().laid.len()
            && state.laid.iter().enumerate().all(matches)
            && state.laid.iter().map(|it| it.count_ones()).sum::<u32>()
                == state.covered().count_ones()
    }

    fn start(&self) -> State {
        let laid = vec![0; if self.is_jigsaw { self.clues.len() } else { 0 }];
        State { found: 0, shut: self.curtains, laid }
    }

    fn parse(&self, words: &[&str]) -> Option<Action> {
        Action::parse(words)
    }

    fn recognises(&self, action: &Action) -> bool {
        let has = |sketch: Ordinal| self.is_jigsaw && usize::from(sketch.0) < self.clues.len();
        match *action {
            Action::Lay(sketch, nook) => has(sketch) && nook.is_within(self.side, self.side),
            Action::Clear(sketch) => has(sketch),
            Action::Draw(nook) | Action::Lift(nook) => nook.is_within(self.side, self.side),
        }
    }

    fn apply(&self, state: &mut State, action: Action) -> Result<Outcome, Phrase> {
        match action {
            Action::Lay(Ordinal(sketch), nook) => Ok(self.lay(state, sketch.into(), nook)),
            Action::Clear(Ordinal(sketch)) => {
                state.laid[usize::from(sketch)] = 0;
                Ok(Outcome::default())
            }
            Action::Lift(_) if self.is_jigsaw => Err(Phrase::new(
                "hidden-object.too-soon",
                "Lay the sketches, and the coin will show itself.",
            )),
            Action::Draw(nook) if self.is_shut(state, nook) => {
                state.shut ^= self.bits([nook]);
                let sound = Phrase::new("hidden-object.swish", "A curtain swishes aside.");
                Ok(Outcome::default().sound("curtain", sound))
            }
            Action::Lift(nook) if !self.is_shut(state, nook) => Ok(self.lift(state, nook)),
            Action::Draw(_) => Err(Phrase::new("hidden-object.open", "No curtain is shut there.")),
            Action::Lift(_) => Err(Phrase::new("hidden-object.shut", "Draw the curtain first.")),
        }
    }

    fn is_solved(&self, state: &State) -> bool {
        usize::from(state.found) == if self.is_jigsaw { 1 } else { self.clues.len() }
    }
}
