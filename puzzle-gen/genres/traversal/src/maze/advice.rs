//! What to head for next, and the corridor that leads toward it.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves;
use puzzlewright_kit::naming::{heading, letter};
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, ones};

use super::Maze;
use super::rules::Walker;

impl Adviser for Maze {
    type Guide = ();

    fn guide(&self, _: &mut Fuel) {}

    fn advise(
        &self,
        walker: &Walker,
        (): &mut (),
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        let plan = moves::shortest_plan(self, walker, fuel, || {
            (Phrase::new("maze.trapped", "No way leads from here to the exit."), "walker".into())
        })?;
        let trail = moves::trail(self, *walker, &plan);
        let length = 1 + trail
            .windows(2)
            .position(|pair| self.is_stop(pair[0], pair[1]))
            .ok_or(Stuck::Unsure)?;
        let next_key = trail.iter().find_map(|later| ones(later.keys & !walker.keys).next());
        let (aim, place, why) = match next_key {
            Some(lock) => {
                let why = Phrase::new(
                    "maze.fetch",
                    "Door {name} bars the way on, so fetch its key from {place}.",
                );
                (
                    format!("key{}", letter(lock)),
                    self.locks[lock].key,
                    why.with("name", letter(lock)),
                )
            }
            None => (
                "exit".into(),
                self.exit,
                Phrase::new(
                    "maze.leave",
                    "Nothing bars the way now. Trace back from the exit at {place} toward yourself.",
                ),
            ),
        };
        let guidance = why.with("place", place);
        let step = Phrase::new(
            "maze.step",
            "Go {way} and follow the corridor to {stop}: that is the shortest way there.",
        );
        let step = step.with("way", heading(plan[0].0)).with("stop", trail[length].at);
        let words = Explanation::concluding(
            Phrase::new("maze.nudge", "Look around {place}.").with("place", place),
            guidance,
            step,
        );
        let corridor = trail[..=length].iter().map(|walker| walker.at);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([&aim])
            .rests_on([aim])
            .rests_on(corridor)
            .play(&plan[..length]))
    }
}
