//! How much of the plan goes against intuition, and what each move is for.

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner, Searchable};
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::Verdict;
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::sliding::{BLOCKED, Move, Position, Rules};

use super::view::tile_id;
use super::{Action, DETOURS, DIRECT, Sliding, TURNS};

/// People resist taking a tile further from home, and find a turn hard to picture.
const DETOUR_EFFORT: f64 = 2.0;
const TURN_EFFORT: f64 = 3.0;
/// Taking in the board, by the cell and by the block.
const CELL_EFFORT: f64 = 0.25;
const BLOCK_EFFORT: f64 = 1.0;
/// About how often a random walk comes back to the plan and tries again.
const RANDOM_RETRIES: f64 = 6.0;

impl Searchable for Sliding {
    type Search = Rules;

    fn search(&self) -> Rules {
        self.0.rules()
    }

    fn position(&self, _: &Rules, position: &Position) -> Position {
        *position
    }

    fn actions(&self, _: &Position, made: Move) -> Option<Vec<Action>> {
        Some(vec![if let Move::Slide(tile) = made { Action::Slide(tile) } else { Action::Turn }])
    }
}

impl Planner for Sliding {
    fn solve(&self, position: &Position, plans: Plans, fuel: &mut Fuel) -> Verdict<Vec<Move>> {
        self.0.with(position).map_or(Verdict::Unknown, |board| board.solve(plans, fuel))
    }

    fn measure(&self, plan: &Plan<Self>, _: &mut Fuel) -> Option<Grade> {
        let (cells, distance) = (self.0.cells(), |it| plan.search.quarters_from_home(&it));
        let blocks = cells.iter().filter(|&&cell| cell == BLOCKED).count();
        let mut score = CELL_EFFORT * cells.len() as f64 + BLOCK_EFFORT * blocks as f64;
        let mut ways = 1.0;
        for (before, made, after) in plan.steps() {
            score += 1.0
                + DETOUR_EFFORT * f64::from(distance(after) > distance(before))
                + TURN_EFFORT * f64::from(made == Move::Turn);
            // In a corridor the only way is onward, so a random walk cannot go wrong there.
            ways *= (self.0.neighbours(before.gap()).count().max(2) - 1) as f64;
        }
        let sliding = if plan.temptations().any(|it| it.is_some()) { DETOURS } else { DIRECT };
        let technique = if plan.moves.contains(&Move::Turn) { TURNS } else { sliding };
        let grade = Grade::new(plan.moves.len() as u32, score);
        Some(Grade { technique, luck: RANDOM_RETRIES / ways, ..grade })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        // The aim is the first tile, of those that are astray now, that the plan brings home.
        let astray: Vec<_> =
            self.tiles(plan.state).into_iter().filter(|it| it.at != it.home).collect();
        let width = self.0.width();
        let arrival =
            |at: Position| astray.iter().find(|it| at.cells()[it.home.index(width)] == it.number);
        let aim = plan.steps().find_map(|(_, _, after)| arrival(after))?.number;
        let ((before, made, after), rules) = (plan.steps().next()?, plan.search);
        let guidance = match rules.quarters_from_home(&after) > rules.quarters_from_home(&before) {
            true => Phrase::new(
                "sliding.detour.guidance",
                "Tile {aim} is the next to bring home, and something must first move out of its way.",
            ),
            false => Phrase::new(
                "sliding.direct.guidance",
                "Tile {aim} is the next to bring home. Find a move that works toward that.",
            ),
        };
        let reason = match made {
            Move::Turn => {
                Phrase::new("sliding.turn.step", "Turn the turntable, to bring tile {aim} round.")
            }
            Move::Slide(tile) if tile == aim => {
                Phrase::new("sliding.aim.step", "Slide tile {aim}, the next to bring home.")
            }
            Move::Slide(tile) => Phrase::new(
                "sliding.clear.step",
                "Slide tile {tile}, which opens the way for tile {aim}.",
            )
            .with("tile", tile),
        };
        let nudge = Phrase::new(
            "sliding.nudge",
            "Look at where tile {aim} belongs, and at the tiles that can move.",
        );
        let [nudge, guidance, reason] = [nudge, guidance, reason].map(|it| it.with("aim", aim));
        let left = Phrase::new("sliding.left", "This way takes {moves} {moves:move|moves} in all.");
        let step = Phrase::sentences([reason, left.with("moves", plan.moves.len())]);
        let moved = if let Move::Slide(tile) = made { tile_id(tile) } else { "turntable".into() };
        let advice = plan.advise(1, Explanation { nudge, guidance, step }, [tile_id(aim)])?;
        let gap = plan.state.gap();
        let movable = self.0.neighbours(gap).map(|cell| tile_id(plan.state.cells()[cell]));
        Some(advice.look_at([format!("home{aim}")]).look_at(movable).rests_on([moved]))
    }
}
