//! How much of the pushing goes against intuition; the next push, and what it is for.

use puzzlewright_kit::frames::shortest_plan::{Go, Plan, Planner, Searchable};
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::sokoban::{Cell, Position, Push, Pushes, Tile};

use super::view::box_id;
use super::{CORNERS, ORDER, STRAIGHT, Sokoban, State};

/// Effort for pushing the same box another way, for going to another box, and for pushing a box
/// no nearer to any goal.
const TURN_EFFORT: f64 = 1.5;
const CHANGE_EFFORT: f64 = 2.0;
const DETOUR_EFFORT: f64 = 1.5;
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
    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let (pushes, to_goal) = (plan.moves, |cell| plan.search.nearest_goal(cell));
        let pairs = || pushes.iter().zip(pushes.iter().skip(1));
        let same_box = || pairs().filter(|(last, next)| self.end(last) == next.from);
        let changes = pairs().count() - same_box().count();
        let turns = same_box().filter(|(last, next)| last.direction != next.direction).count();
        let detours = pushes.iter().filter(|it| to_goal(self.end(it)) >= to_goal(it.from)).count();
        let score = pushes.len() as f64
            + TURN_EFFORT * turns as f64
            + CHANGE_EFFORT * changes as f64
            + DETOUR_EFFORT * detours as f64;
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
        let purpose = match self.0.tile(rest) == Tile::Goal && later.all(|it| it.from != rest) {
            true => Phrase::new(
                "sokoban.deliver",
                "The box at {place} can go all the way to the goal at {rest} without shutting another out.",
            ),
            false => Phrase::new(
                "sokoban.park",
                "The box at {place} should wait at {rest}, while you move another.",
            ),
        };
        let behind = self.0.beside(from, direction.opposite());
        let [place, rest, stand] = [from, rest, behind].map(|cell| self.0.square(cell));
        let words = Explanation::concluding(
            Phrase::new("sokoban.nudge", "Look at the box at {place}.").with("place", place),
            purpose.with("place", place).with("rest", rest),
            Phrase::new("sokoban.push", "Stand at {stand} and push it {way}.")
                .with("stand", stand)
                .with("way", heading(direction)),
        );
        Some(plan.advise(1, words, self.box_on(from, plan.state))?.rests_on([rest]))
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
