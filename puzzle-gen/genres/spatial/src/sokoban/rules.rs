//! The keeper's steps, with effects for a game to animate.

use puzzlewright_kit::frames::shortest_plan::Go;
use puzzlewright_kit::notation::Notation;
use puzzlewright_kit::scene::Lattice;
use puzzlewright_kit::template::{FrozenState, Outcome, Rules};
use puzzlewright_kit::{HeapSize, Phrase};
use puzzlewright_solver::Square;
use puzzlewright_solver::sokoban::{Cell, Position, Tile};
use serde::{Deserialize, Serialize};

use super::Sokoban;
use super::view::box_id;

/// Where the keeper and the boxes stand.
#[derive(Clone, Debug, PartialEq, HeapSize, Serialize, Deserialize)]
pub struct State {
    /// The keeper's square.
    pub keeper: Square,
    /// The boxes' squares. A box keeps its place in this list as it is pushed.
    pub boxes: Vec<Square>,
}

impl Sokoban {
    pub(super) const fn cell(&self, square: Square) -> Cell {
        square.index(self.0.width()) as Cell
    }

    /// The state as the solver has it, with boxes that are all alike.
    pub(super) fn unnumbered(&self, state: &State) -> Position {
        let mut boxes: Vec<Cell> = state.boxes.iter().map(|&at| self.cell(at)).collect();
        boxes.sort_unstable();
        Position { keeper: self.cell(state.keeper), boxes: boxes[..].into() }
    }
}

impl Rules for Sokoban {
    type State = State;
    type Action = Go;

    fn check(&self) -> Result<(), &'static str> {
        // A `Level` checks itself as it is decoded.
        Ok(())
    }

    fn admits(&self, state: &State) -> bool {
        let mut squares = state.boxes.iter().chain([&state.keeper]);
        squares.all(|&at| self.tile(at) != Tile::Wall) && self.0.admits(&self.unnumbered(state))
    }

    fn start(&self) -> State {
        let Position { keeper, boxes } = self.0.start();
        let boxes = boxes.iter().map(|&cell| self.0.square(cell)).collect();
        State { keeper: self.0.square(*keeper), boxes }
    }

    fn parse(&self, words: &[&str]) -> Option<Go> {
        Go::parse(words)
    }

    fn recognises(&self, _: &Go) -> bool {
        true
    }

    fn apply(&self, state: &mut State, Go(way): Go) -> Result<Outcome, Phrase> {
        let blocked = Phrase::new("sokoban.blocked", "That way is blocked.");
        let next = self.0.step(&self.unnumbered(state), way).ok_or(blocked)?.keeper;
        let [ahead, beyond] = [next, self.0.beside(next, way)].map(|cell| self.0.square(cell));
        let path = |squares: [Square; 2]| squares.map(|at| Lattice::RULED.area(at));
        let walk = ("keeper".into(), path([std::mem::replace(&mut state.keeper, ahead), ahead]));
        let Some(pushed) = state.boxes.iter().position(|&at| at == ahead) else {
            let footstep = Phrase::new("sokoban.step", "A footstep.");
            return Ok(Outcome::motions([walk]).sound("step", footstep).free());
        };
        state.boxes[pushed] = beyond;
        let moved = Outcome::motions([walk, (box_id(pushed), path([ahead, beyond]))]);
        Ok(if self.tile(beyond) == Tile::Goal {
            moved.sound("click", Phrase::new("sokoban.home", "A box clicks onto a goal."))
        } else {
            moved.sound("scrape", Phrase::new("sokoban.scrape", "A box scrapes along."))
        })
    }

    fn is_solved(&self, state: &State) -> bool {
        state.boxes.iter().all(|&at| self.tile(at) == Tile::Goal)
    }
}

/// Version 1 of the state, in which squares were numbers and the boxes were in reading order.
#[derive(Deserialize)]
pub struct StateV1 {
    keeper: u16,
    boxes: Vec<u16>,
}

impl FrozenState<Sokoban> for StateV1 {
    /// Which box is which was not kept. One that stands where a box began is taken to be that box.
    fn upgrade(self, sokoban: &Sokoban) -> Option<State> {
        let (level, starts) = (&sokoban.0, &sokoban.0.start().boxes);
        let square = |cell: u16| level.cells().contains(&cell).then(|| level.square(cell));
        let mut moved = self.boxes.iter().filter(|cell| !starts.contains(cell));
        let now = |start| square(*if self.boxes.contains(start) { start } else { moved.next()? });
        let boxes = starts.iter().map(now).collect::<Option<_>>()?;
        (self.boxes.len() == starts.len()).then_some(State { keeper: square(self.keeper)?, boxes })
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::catalogue::Entry;

    use super::*;

    #[test]
    fn a_box_keeps_its_id_when_it_is_pushed_past_another() {
        let level = "6#|#-@--#|#-$--#|#$-.-#|#.---#|6#";
        let mut game = Entry::of::<Sokoban>().import(level).unwrap().play();
        let pushed = format!("{:?}", game.act("down").unwrap().outcome.effects);
        assert!(pushed.contains("box1") && !pushed.contains("box2"), "{pushed}");
        assert_eq!(game.scene().element("box1").unwrap().label.to_string(), "a box at r4c3");
        assert_eq!(game.board()["boxes"][0]["column"], 2);
    }
}
