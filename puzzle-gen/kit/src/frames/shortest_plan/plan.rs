//! A plan, with what grading and wording it need.

use std::iter::successors;

use puzzlewright_solver::search::Problem;
use puzzlewright_solver::{Advice, AdviceKind};

use super::{MoveOf, PLANNING, PLAYOUTS, Planner, PositionOf, Searchable};
use crate::driver::luck_limit;
use crate::naming::written;
use crate::template::{Explanation, Grade};
use crate::{Phrase, Rng, Tier};

/// Thirty seconds of random clicking.
const RANDOM_MOVES: usize = 60;

/// Moves that win from a player's state.
pub struct Plan<'a, T: Searchable> {
    pub(super) puzzle: &'a T,
    /// The search that the moves belong to.
    pub search: &'a T::Search,
    /// Where they begin.
    pub state: &'a T::State,
    /// The moves, in order.
    pub moves: &'a [MoveOf<T>],
}

impl<T: Planner> Plan<'_, T> {
    /// Each move, between the position before it and the position after.
    pub fn steps(&self) -> impl Iterator<Item = (PositionOf<T>, MoveOf<T>, PositionOf<T>)> {
        self.moves.iter().scan(self.start(), |position, &made| {
            let after = self.search.after(position, made)?;
            Some((std::mem::replace(position, after.clone()), made, after))
        })
    }

    /// The grade with this `score`, in which each move is a step and the technique is [`PLANNING`].
    pub fn grade(&self, score: f64) -> Grade {
        let grade = Grade::new(self.moves.len() as u32, score);
        Grade { technique: PLANNING, luck: self.luck(PLAYOUTS), ..grade }
    }

    /// The share of seeded random playouts that win, tripled to make it an upper estimate.
    pub fn luck(&self, playouts: u32) -> f64 {
        self.luck_for(Tier::MIN, playouts)
    }

    /// Like [`luck`](Self::luck), but it stops counting once the puzzle is too lucky for `tier`.
    pub fn luck_for(&self, tier: Tier, playouts: u32) -> f64 {
        let (search, mut rng, mut options) = (self.search, Rng::new(0.into()), Vec::new());
        let mut wins = |_: &u32| {
            let walk = successors(Some(self.start()), |position| {
                options.clear();
                search.expand(position, |_, next| options.push(next));
                search.estimate(position).and(options.get(rng.below(options.len())).cloned())
            });
            walk.take(RANDOM_MOVES + 1).any(|position| search.is_goal(&position))
        };
        let each_win = 3.0 / f64::from(playouts);
        let too_many = luck_limit(tier).map_or(usize::MAX, |it| (it / each_win) as usize + 1);
        each_win * (0..playouts).filter(&mut wins).take(too_many).count() as f64
    }

    /// The hint that makes the first `moves`, and points at the elements of `area`. Its reasoning
    /// rests on those too, and [`Advice::rests_on`] adds more.
    pub fn advise(
        &self,
        moves: usize,
        words: Explanation,
        area: impl IntoIterator<Item: ToString>,
    ) -> Option<Advice<Explanation>> {
        let actions = actions(self.puzzle, self.state, self.moves.get(..moves)?)?;
        let advice = words.advise(AdviceKind::Next).look_at(area).play(actions);
        Some(Advice { premises: advice.area.clone(), ..advice })
    }

    pub(super) fn point_at_first_move(&self) -> Option<Advice<Explanation>> {
        let actions = actions(self.puzzle, self.state, self.moves.get(..1)?)?;
        let (scene, first) = (self.puzzle.scene(self.state), actions.first()?);
        let element = scene.elements.iter().find(|it| it.actions.iter().any(|it| it == first));
        let nudge = Phrase::new("plan.nudge.moves", "Look at the moves that you can make.");
        let guidance =
            Phrase::new("plan.guidance", "It can be won in {moves} {moves:move|moves} from here.");
        let step = Phrase::new("plan.step", "The first is: {actions}.");
        let words = Explanation::concluding(
            nudge,
            guidance.with("moves", self.moves.len()),
            step.with("actions", written(&actions)),
        );
        let movable = scene.elements.iter().filter(|it| !it.actions.is_empty()).map(|it| &it.id);
        let advice = self.advise(1, words, movable)?;
        Some(Advice { premises: Vec::new(), ..advice }.rests_on(element.map(|it| &it.id)))
    }

    pub(super) fn start(&self) -> PositionOf<T> {
        self.puzzle.position(self.search, self.state)
    }
}

/// The actions that make `moves`, as they are typed.
pub(super) fn actions<T: Searchable>(
    puzzle: &T,
    state: &T::State,
    moves: &[MoveOf<T>],
) -> Option<Vec<String>> {
    let (mut state, mut typed) = (state.clone(), Vec::new());
    for &made in moves {
        for action in puzzle.actions(&state, made)? {
            typed.push(action.to_string());
            puzzle.apply(&mut state, action).ok()?;
        }
    }
    Some(typed)
}
