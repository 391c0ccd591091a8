//! How much of the pushing goes against intuition; the next push, and what it is for.

use puzzlewright_kit::frames::shortest_plan::{Go, Plan, Planner, Searchable};
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::sokoban::{Cell, Position, Push, Pushes, Tile};

use super::view::box_id;
use super::{CORNERS, ORDER, STRAIGHT, Sokoban, State};

/// Fitted to how often people solve published levels: see `docs/performance.md`.
const GREED: f64 = 1.0;
const DEAD_END_WEIGHT: f64 = 1.0;
/// A random walker makes the wanted push next less often than once in this many.
const LEAST_BRANCHING: f64 = 2.0;

impl Searchable for Sokoban {
    type Search = Pushes;

    fn search(&self) -> Pushes {
        Pushes::of(&self.0)
    }

    fn position(&self, pushes: &Pushes, state: &State) -> Position {
        pushes.settled(&self.unnumbered(state))
    }

    fn actions(&self, state: &State, push: Push) -> Option<Vec<Go>> {
        Some(self.0.steps_of(&self.unnumbered(state), push)?.into_iter().map(Go).collect())
    }
}

impl Planner for Sokoban {
    fn measure(&self, plan: &Plan<Self>, fuel: &mut Fuel) -> Option<Grade> {
        let (pushes, surprise) = (plan.moves, plan.surprise(GREED, fuel)?);
        let pairs = || pushes.iter().zip(pushes.iter().skip(1));
        let same_box = || pairs().filter(|(last, next)| self.end(last) == next.from);
        let changes = pairs().count() - same_box().count();
        let turns = same_box().filter(|(last, next)| last.direction != next.direction).count();
        let score = (1.0 + surprise.any_plan) * libm::exp(DEAD_END_WEIGHT * surprise.dead_ends);
        let technique = match (changes, turns) {
            (0, 0) => STRAIGHT,
            (0, _) => CORNERS,
            _ => ORDER,
        };
        let luck = libm::pow(LEAST_BRANCHING, -((pushes.len() + turns) as f64));
        Some(Grade { technique, luck, ..Grade::new(pushes.len() as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let Push { from, direction } = *plan.moves.first()?;
        // Where the box stands when the plan turns to another.
        let (mut rest, mut later) = (from, plan.moves.iter().peekable());
        while let Some(push) = later.next_if(|push| push.from == rest) {
            rest = self.end(push);
        }
        let is_home = self.0.tile(rest) == Tile::Goal && later.clone().all(|it| it.from != rest);
        let other = later.peek().map(|push| push.from).filter(|_| !is_home);
        let is_on_goal = self.0.tile(from) == Tile::Goal;
        let (guidance, purpose) = match is_home {
            true if rest == from => (
                Phrase::new(
                    "sokoban.aside",
                    "It is on a goal, but in your way. It can step off and come back.",
                ),
                Phrase::new(
                    "sokoban.aside.step",
                    "This box must leave {rest} to let you by, and then be pushed back.",
                ),
            ),
            true => (
                match is_on_goal {
                    true => Phrase::new(
                        "sokoban.move-on",
                        "It is on a goal, but is needed on another. It can go all the way there now.",
                    ),
                    false => Phrase::new(
                        "sokoban.deliver",
                        "It can go all the way to a goal now, without shutting another box out.",
                    ),
                },
                Phrase::new("sokoban.deliver.step", "This box belongs on {rest}."),
            ),
            false if rest == from => (
                Phrase::new("sokoban.pass", "It is in your way. It can step aside and come back."),
                Phrase::new(
                    "sokoban.pass.step",
                    "This box must go out and back, so that you can reach the one at {other}.",
                ),
            ),
            false => (
                match is_on_goal {
                    true => Phrase::new(
                        "sokoban.leave",
                        "It is on a goal, but cannot stay there. Find where it can wait while you push another box.",
                    ),
                    false => Phrase::new(
                        "sokoban.park",
                        "It cannot go home yet. Find where it can wait, out of another box's way.",
                    ),
                },
                Phrase::new(
                    "sokoban.park.step",
                    "This box must wait at {rest}, so that you can go and push the one at {other}.",
                ),
            ),
        };
        let behind = self.0.beside(from, direction.opposite());
        let [place, rest, stand] = [from, rest, behind].map(|cell| self.0.square(cell));
        let (other, nudge) = (
            other.map(|cell| self.0.square(cell)),
            Phrase::new("sokoban.nudge", "Look at the box in row {row}, column {column}."),
        );
        let push = Phrase::new("sokoban.push", "Stand at {stand} and push it {way}.");
        let words = Explanation {
            nudge: nudge.with("row", place.row + 1).with("column", place.column + 1),
            guidance,
            step: Phrase::sentences([
                purpose.with("rest", rest).with_list("other", other),
                push.with("stand", stand).with("way", heading(direction)),
            ]),
        };
        Some(
            plan.advise(1, words, self.box_on(from, plan.state))?
                .rests_on([rest, stand])
                .rests_on(other),
        )
    }

    fn plain_dead_end(&self, pushes: &Pushes, state: &State) -> Option<Stuck> {
        let cell = pushes.stuck_box(&self.unnumbered(state))?;
        let why = Phrase::new("sokoban.stuck", "The box at {place} can never be pushed to a goal.");
        Some(Stuck::at(self.box_on(cell, state)?, why.with("place", self.0.square(cell))))
    }

    fn dead_end(&self, _: &Pushes, _: &State) -> Stuck {
        let why =
            Phrase::new("sokoban.jammed", "No order of pushes gets every box home from here.");
        Stuck::at("keeper", why)
    }

    fn spell(&self, pushes: &[Push]) -> String {
        self.0.lurd(pushes).unwrap_or_default()
    }
}

impl Sokoban {
    const fn end(&self, push: &Push) -> Cell {
        self.0.beside(push.from, push.direction)
    }

    fn box_on(&self, cell: Cell, state: &State) -> Option<String> {
        state.boxes.iter().position(|&at| self.cell(at) == cell).map(box_id)
    }
}
