//! The next push and what it is for, or the box that can no longer get home.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::moves::{self, Go};
use puzzlewright_kit::naming::heading;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::search::Route;
use puzzlewright_solver::sokoban::{Cell, Position, Push, Pushes, Tile};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::Sokoban;

impl Adviser for Sokoban {
    type Guide = (Pushes, Route<Pushes>);

    fn guide(&self, fuel: &mut Fuel) -> Self::Guide {
        let pushes = Pushes::of(&self.0);
        let route = moves::route(&pushes, &pushes.settled(self.0.start()), fuel);
        (pushes, route)
    }

    fn knows(&self, position: &Position, (pushes, route): &Self::Guide) -> bool {
        route.knows(&pushes.settled(position))
    }

    fn advise(
        &self,
        position: &Position,
        (pushes, route): &mut Self::Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        if let Some(cell) = pushes.stuck_box(position) {
            let why =
                Phrase::new("sokoban.stuck", "The box at {place} can never be pushed to a goal.");
            return Err(Stuck::DeadEnd {
                why: why.with("place", self.0.square(cell)),
                focus: vec![self.box_id(cell)],
            });
        }
        let plan = moves::plan(route, pushes, &pushes.settled(position), fuel, || {
            (
                Phrase::new("sokoban.jammed", "No order of pushes gets every box home from here."),
                "keeper".into(),
            )
        })?;
        let push = *plan.first().ok_or(Stuck::Unsure)?;
        let steps = self.0.steps_of(position, push).ok_or(Stuck::Unsure)?;

        let (rest, is_final) = self.resting_place(&plan);
        let purpose = match is_final && self.0.tile(rest) == Tile::Goal {
            true => Phrase::new(
                "sokoban.deliver",
                "The box at {place} can go all the way to the goal at {rest} without shutting another out.",
            ),
            false => Phrase::new(
                "sokoban.park",
                "The box at {place} should wait at {rest}, while you move another.",
            ),
        };
        let place = self.0.square(push.from);
        let guidance = purpose.with("place", place).with("rest", self.0.square(rest));
        let stand = self.0.square(self.0.beside(push.from, push.direction.opposite()));
        let step = Phrase::new("sokoban.push", "Stand at {stand} and push it {way}.")
            .with("stand", stand)
            .with("way", heading(push.direction));
        let words = Explanation::concluding(
            Phrase::new("sokoban.nudge", "Look at the box at {place}.").with("place", place),
            guidance,
            step,
        );
        let id = self.box_id(push.from);
        Ok(words
            .advise(AdviceKind::Next)
            .look_at([&id])
            .rests_on([id, self.0.square(rest).to_string()])
            .play(steps.into_iter().map(Go)))
    }
}

impl Sokoban {
    /// Where the first box pushed stands when the plan leaves it, and whether it stays there.
    fn resting_place(&self, plan: &[Push]) -> (Cell, bool) {
        let (mut cell, mut rest) = (plan[0].from, plan);
        while let [push, later @ ..] = rest
            && push.from == cell
        {
            (cell, rest) = (self.0.beside(cell, push.direction), later);
        }
        (cell, rest.iter().all(|push| push.from != cell))
    }
}
