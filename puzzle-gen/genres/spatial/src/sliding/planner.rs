//! How much of the plan goes against intuition, and what each move is for.

use std::iter::successors;

use puzzlewright_kit::frames::shortest_plan::{Plan, Planner, Searchable};
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_kit::{Advice, Fuel, Phrase};
use puzzlewright_solver::Verdict;
use puzzlewright_solver::search::Plans;
use puzzlewright_solver::sliding::{BLOCKED, Move, Position, Rules};

use super::view::tile_id;
use super::{Action, ROUNDS, SWAP, Sliding, TURNS, Tile};

/// People resist taking a tile further from home, and find a turn hard to picture.
const DETOUR_EFFORT: f64 = 2.0;
const TURN_EFFORT: f64 = 5.0;
/// No amount of sliding swaps just two tiles, so a turn must be combined with a round.
const SWAP_EFFORT: f64 = 12.0;
/// For each tile that is astray, beyond the few that one twist can mend.
const ASTRAY_EFFORT: f64 = 1.5;
const FEW_TILES: usize = 4;
/// Taking in the board, by the cell and by the block.
const CELL_EFFORT: f64 = 0.25;
const BLOCK_EFFORT: f64 = 1.0;
/// About how often a random walk comes back to the plan and tries again.
const RANDOM_RETRIES: f64 = 6.0;
/// A twist that is more moves off than this does not explain the next move.
const FORESIGHT: usize = 10;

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
        let astray = self.astray(plan.state).count();
        score += ASTRAY_EFFORT * astray.saturating_sub(FEW_TILES) as f64;
        let (technique, effort) = match (plan.moves.contains(&Move::Turn), astray) {
            (true, 2) => (SWAP, SWAP_EFFORT),
            (true, _) => (TURNS, 0.0),
            (false, _) => (ROUNDS, 0.0),
        };
        let rests = successors(Some(plan.moves), |rest| rest.get(self.step_length(rest)..));
        let grade = Grade::new(rests.count() as u32 - 1, score + effort);
        Some(Grade { technique, luck: RANDOM_RETRIES / ways, ..grade })
    }

    fn explain(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        self.explain_twist(plan).or_else(|| self.explain_slide(plan))
    }
}

impl Sliding {
    /// The next move as a way to, or a part of, a round or a turn that is soon to come.
    fn explain_twist(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        let twist = |(wait, (before, made, _)): (usize, (Position, Move, Position))| match made {
            Move::Turn => Some((wait, self.0.turntable()?.map(|it| before.cells()[it]).to_vec())),
            Move::Slide(_) => Some((wait, self.round(&plan.moves[wait..])?.to_vec())),
        };
        let (wait, tiles) = plan.steps().enumerate().take(FORESIGHT).find_map(twist)?;
        let guidance = match plan.moves[wait] {
            Move::Turn => Phrase::new(
                "sliding.table.guidance",
                "Tiles {tiles} must ride the turntable together. Gather them there, and the rest can go back afterward.",
            ),
            Move::Slide(_) => Phrase::new(
                "sliding.round.guidance",
                "Tiles {tiles} must trade places, by going once round a 2×2 block with the gap. The rest can go back afterward.",
            ),
        };
        let (step, moved) = match (wait, plan.moves[0]) {
            (_, Move::Turn) => {
                (Phrase::new("sliding.table.step", "Turn it now."), "turntable".into())
            }
            (0, Move::Slide(tile)) => (
                Phrase::new(
                    "sliding.round.step",
                    "Slide them now in that order, and then {tile} again.",
                )
                .with("tile", tile),
                tile_id(tile),
            ),
            (_, Move::Slide(tile)) => (
                Phrase::new("sliding.gather.step", "To gather them, slide tile {tile}.")
                    .with("tile", tile),
                tile_id(tile),
            ),
        };
        let nudge =
            Phrase::new("sliding.twist.nudge", "Look at tiles {tiles}. Where could they meet?");
        let [nudge, guidance] = [nudge, guidance].map(|it| it.with_list("tiles", tiles.clone()));
        let words = Explanation::concluding(nudge, guidance, step);
        let advice =
            plan.advise(self.step_length(plan.moves), words, tiles.into_iter().map(tile_id))?;
        Some(advice.look_at(self.movable(plan.state)).rests_on([moved, "gap".into()]))
    }

    /// The three tiles that go round a 2×2 block, if that is how `moves` begin. A round of tiles that
    /// were mostly at home to start with is only a way to somewhere else.
    fn round(&self, moves: &[Move]) -> Option<[u8; 3]> {
        let [Move::Slide(a), Move::Slide(b), Move::Slide(c), last, ..] = *moves else {
            return None;
        };
        let is_mending =
            || self.astray(&self.0.start()).filter(|it| [a, b, c].contains(&it.number)).count() > 1;
        (last == moves[0] && is_mending()).then_some([a, b, c])
    }

    /// How many of `moves` the next hint gives.
    fn step_length(&self, moves: &[Move]) -> usize {
        if self.round(moves).is_some() { 4 } else { 1 }
    }

    fn astray(&self, position: &Position) -> impl Iterator<Item = Tile> + use<> {
        self.tiles(position).into_iter().filter(|it| it.at != it.home)
    }

    /// The elements that can be played.
    fn movable(&self, position: &Position) -> impl Iterator<Item = String> {
        let crank = (self.0.crank() == Some(position.gap())).then(|| "crank".into());
        self.0.neighbours(position.gap()).map(|cell| tile_id(position.cells()[cell])).chain(crank)
    }

    fn explain_slide(&self, plan: &Plan<Self>) -> Option<Advice<Explanation>> {
        // The aim is the first tile, of those that are astray now, that the plan brings home.
        let astray: Vec<_> = self.astray(plan.state).collect();
        let width = self.0.width();
        let arrival =
            |at: Position| astray.iter().find(|it| at.cells()[it.home.index(width)] == it.number);
        let aim = plan.steps().find_map(|(_, _, after)| arrival(after))?.number;
        let (before, Move::Slide(made), after) = plan.steps().next()? else { return None };
        let rules = plan.search;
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
            tile if tile == aim => {
                Phrase::new("sliding.aim.step", "Slide tile {aim}, the next to bring home.")
            }
            tile => Phrase::new(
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
        let advice = plan.advise(1, Explanation { nudge, guidance, step }, [tile_id(aim)])?;
        let advice = advice.look_at([format!("home{aim}")]).look_at(self.movable(plan.state));
        Some(advice.rests_on([tile_id(made)]))
    }
}
