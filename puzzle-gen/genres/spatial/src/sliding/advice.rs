//! Keeps the player on a good plan, and says what each move is for.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::template::{Adviser, Explanation, Stuck};
use puzzlewright_solver::search::{Plans, Problem, Route};
use puzzlewright_solver::sliding::{Move, Position, Rules};
use puzzlewright_solver::{Advice, AdviceKind, Fuel};

use super::Sliding;
use super::view::tile_id;

/// The shortest plan is worth this much looking before a merely good one will do.
const SHORTEST_PLAN_FUEL: u64 = 30_000;

#[derive(Clone)]
pub struct Guide {
    rules: Rules,
    route: Route<Rules>,
}

impl Adviser for Sliding {
    type Guide = Guide;

    fn guide(&self, fuel: &mut Fuel) -> Guide {
        let mut guide = Guide { rules: self.0.rules(), route: Route::default() };
        self.plan(&self.0.start(), &mut guide, fuel);
        guide
    }

    fn knows(&self, position: &Position, guide: &Guide) -> bool {
        guide.route.knows(position)
    }

    fn advise(
        &self,
        position: &Position,
        guide: &mut Guide,
        fuel: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        // Every move can be taken back, so no position is a dead end.
        let plan = self.plan(position, guide, fuel).ok_or(Stuck::Unsure)?;
        self.explain(position, &plan, &guide.rules).ok_or(Stuck::Unsure)
    }
}

impl Sliding {
    fn plan(
        &self,
        position: &Position,
        Guide { rules, route }: &mut Guide,
        fuel: &mut Fuel,
    ) -> Option<Vec<Move>> {
        if !route.knows(position) && fuel.left() >= SHORTEST_PLAN_FUEL {
            let board = self.0.with(position)?;
            let shortest = fuel.ration(SHORTEST_PLAN_FUEL, |fuel| board.solve(Plans::First, fuel));
            route.learn(rules, position, &shortest.any().unwrap_or_default());
        }
        // A position takes longer to remember than the usual state, so some fuel is left unspent.
        fuel.ration(fuel.left() - fuel.left() / 3, |fuel| route.plan_from(rules, position, fuel))
            .ok()?
    }

    fn explain(
        &self,
        position: &Position,
        plan: &[Move],
        rules: &Rules,
    ) -> Option<Advice<Explanation>> {
        let step = *plan.first()?;
        let aim = self.next_to_arrive(position, plan, rules)?;
        let is_detour = rules.quarters_from_home(&rules.after(position, step)?)
            > rules.quarters_from_home(position);
        let guidance = match is_detour {
            true => Phrase::new(
                "sliding.detour.guidance",
                "Tile {aim} is the next to bring home, and something must first move out of its way.",
            ),
            false => Phrase::new(
                "sliding.direct.guidance",
                "Tile {aim} is the next to bring home. Find a move that works toward that.",
            ),
        };
        let (reason, moved) = match step {
            Move::Turn => (
                Phrase::new("sliding.turn.step", "Turn the turntable, to bring tile {aim} round."),
                "turntable".into(),
            ),
            Move::Slide(tile) if tile == aim => (
                Phrase::new("sliding.aim.step", "Slide tile {aim}, the next to bring home."),
                tile_id(tile),
            ),
            Move::Slide(tile) => {
                let reason = Phrase::new(
                    "sliding.clear.step",
                    "Slide tile {tile}, which opens the way for tile {aim}.",
                );
                (reason.with("tile", tile), tile_id(tile))
            }
        };
        let left = Phrase::new("sliding.left", "This way takes {moves} {moves:move|moves} in all.")
            .with("moves", plan.len());
        let words = Explanation {
            nudge: Phrase::new(
                "sliding.nudge",
                "Look at where tile {aim} is, and where it belongs.",
            )
            .with("aim", aim),
            guidance: guidance.with("aim", aim),
            step: Phrase::sentences([reason.with("aim", aim), left]),
        };
        let area = [tile_id(aim), format!("home{aim}")];
        Some(
            words
                .advise(AdviceKind::Next)
                .look_at(&area)
                .rests_on([tile_id(aim), moved])
                .play([step]),
        )
    }

    /// The first tile, of those that are astray now, that the plan brings home.
    fn next_to_arrive(&self, position: &Position, plan: &[Move], rules: &Rules) -> Option<u8> {
        let goal = self.0.solved().start();
        let astray: Vec<_> =
            self.tiles(&goal).filter(|&(home, tile)| position.cells()[home] != tile).collect();
        let mut ahead = *position;
        plan.iter().find_map(|&step| {
            ahead = rules.after(&ahead, step)?;
            astray.iter().find_map(|&(home, tile)| (ahead.cells()[home] == tile).then_some(tile))
        })
    }
}
