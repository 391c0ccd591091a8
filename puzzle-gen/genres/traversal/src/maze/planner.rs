//! How many choices lie along the shortest walk, and what to head for next.

use puzzlewright_kit::frames::shortest_plan::{Go, Plan, Planner};
use puzzlewright_kit::naming::{heading, letter};
use puzzlewright_kit::template::{Explanation, Grade, Stuck};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::ones;

use super::{LOCKS, Maze, ONE_WAY, PATHS, Walker};

const SQUARE_EFFORT: f64 = 0.1;
const STEP_EFFORT: f64 = 0.25;
const FORK_EFFORT: f64 = 0.75;
const KEY_EFFORT: f64 = 3.0;
/// Beyond this, sixty random steps all but never arrive.
const LONGEST_LUCKY_WALK: usize = 30;
const PLAYOUTS: u32 = 48;

impl Planner for Maze {
    fn looks_away(&self, _: &Self::Search, Walker { at, .. }: &Walker) -> Option<u32> {
        Some((at.row.abs_diff(self.exit.row) + at.column.abs_diff(self.exit.column)).into())
    }

    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let corridors = plan.steps().filter(|step| self.ends_corridor(step)).count();
        let keys = plan.steps().last().map_or(0, |(_, _, walker)| walker.keys.count_ones());
        let score = SQUARE_EFFORT * self.ways_out.len() as f64
            + STEP_EFFORT * plan.moves.len() as f64
            + FORK_EFFORT * corridors as f64
            + KEY_EFFORT * f64::from(keys);
        let technique = match (self.has_drops(), keys) {
            (true, _) => ONE_WAY,
            (_, 0) => PATHS,
            _ => LOCKS,
        };
        let luck = if plan.moves.len() > LONGEST_LUCKY_WALK { 0.0 } else { plan.luck(PLAYOUTS) };
        Some(Grade { technique, luck, ..Grade::new(corridors as u32, score) })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let length = 1 + plan.steps().position(|step| self.ends_corridor(&step))?;
        let corridor: Vec<_> = plan.steps().take(length).map(|(_, _, to)| to.at).collect();
        let next_key = plan.steps().find_map(|(from, _, to)| ones(to.keys & !from.keys).next());
        let (target, nudge, why) = match next_key.map(letter) {
            Some(name) => (
                format!("key{name}"),
                Phrase::new("maze.nudge.key", "Look for key {name}.").with("name", name),
                Phrase::new("maze.fetch", "Door {name} bars the way on, so fetch its key. Trace back from the key toward yourself.").with("name", name),
            ),
            None => (
                "exit".into(),
                Phrase::new("maze.nudge.exit", "Look at the flag."),
                Phrase::new("maze.leave", "Nothing bars the way now. Trace back from the flag toward yourself."),
            ),
        };
        let step = Phrase::new(
            "maze.step",
            "Go {way} and follow the corridor to {stop}: that is the shortest way there.",
        );
        let step = step.with("way", heading(plan.moves[0].0)).with("stop", corridor[length - 1]);
        let words = Explanation::concluding(nudge, why, step);
        let doors = next_key.map(|lock| format!("door{}", letter(lock)));
        let advice = plan.advise(length, words, doors.into_iter().chain([target]))?;
        Some(advice.rests_on([plan.state.at]).rests_on(corridor))
    }

    fn dead_end(&self, _: &Self::Search, _: &Walker) -> Stuck {
        Stuck::at("walker", Phrase::new("maze.trapped", "No way leads from here to the exit."))
    }
}

impl Maze {
    /// Whether a step arrives at a key, at the exit, or where there is a choice.
    fn ends_corridor(&self, (from, _, to): &(Walker, Go, Walker)) -> bool {
        let onward = self.openings(to.at).filter(|&way| self.through(to.at, way) != Some(from.at));
        to.keys != from.keys || to.at == self.exit || onward.count() > 1
    }
}
