//! How much a plan goes against the grain, which predicts people better than its length does.

use std::collections::hash_map::Entry;

use puzzlewright_solver::search::{self, Problem, StateMap};
use puzzlewright_solver::{Fuel, OutOfFuel};

use super::{MoveOf, Plan, Planner, PositionOf};
use crate::template::Model;

const FUEL_PER_OPTION: u64 = 4;
/// What a player spends on finding a way back to the plan: about ten positions.
const SECOND_THOUGHTS_FUEL: u64 = 160;

/// A plan as a greedy player meets it: one who picks at random, but favours the moves after which
/// the goal [looks nearer](Planner::looks_away).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Surprise {
    /// The surprise, −ln of the chance, if the player follows any shortest plan from start to finish.
    pub any_plan: f64,
    /// The share of each choice that leads to a dead end, or to no quick way back, on average.
    pub dead_ends: f64,
    /// How many moves there are to choose from, on average.
    pub options: f64,
}

impl Surprise {
    /// [`Plan::surprise`] for a puzzle's first shortest plan, as when fitting a grade to people.
    pub fn of<T: Planner>(puzzle: &T, greed: f64, fuel: &mut Fuel) -> Option<Self> {
        let moves = &puzzle.prove(fuel).any()?;
        Plan { puzzle, search: &puzzle.search(), state: &puzzle.start(), moves }
            .surprise(greed, fuel)
    }
}

impl<T: Planner> Plan<'_, T> {
    /// Measures a shortest plan. Each move that a position looks nearer by makes the player e to the
    /// power of `greed` times as likely to go there. Nothing, if the fuel runs out.
    pub fn surprise(&self, greed: f64, fuel: &mut Fuel) -> Option<Surprise> {
        let any_plan = -libm::log(self.chance_of_par(greed, fuel).ok()?);
        let mut surprise = Surprise { any_plan, ..Surprise::default() };
        let on_plan: StateMap<_, _> = self.steps().map(|(from, ..)| (from, ())).collect();
        let is_back = |at: &PositionOf<T>| on_plan.contains_key(at) || self.search.is_goal(at);
        let each_step = 1.0 / self.moves.len() as f64;
        for (from, made, _) in self.steps() {
            let options = self.chances(&from, greed);
            surprise.options += each_step * options.len() as f64;
            for (_, next, _) in options.iter().filter(|it| it.0 != made) {
                // A short ration would make the measure depend on the fuel.
                (fuel.left() >= SECOND_THOUGHTS_FUEL).then_some(())?;
                let way_back = fuel.ration(SECOND_THOUGHTS_FUEL, |fuel| {
                    search::quick(self.search, next, 4, is_back, fuel)
                });
                if !matches!(way_back, Ok(Some(_))) {
                    surprise.dead_ends += each_step / options.len() as f64;
                }
            }
        }
        Some(surprise)
    }

    /// For each move of the plan, one that looks better and leads somewhere new, if there is any.
    pub fn temptations(&self) -> impl Iterator<Item = Option<MoveOf<T>>> {
        let (search, mut visited) = (self.search, Vec::new());
        self.steps().map(move |(from, _, to)| {
            let (mut nearest, mut tempting) = (self.puzzle.looks_away(search, &to)?, None);
            search.expand(&from, |made, next| {
                let away = self.puzzle.looks_away(search, &next);
                if let Some(away) = away.filter(|&it| it < nearest && !visited.contains(&next)) {
                    (nearest, tempting) = (away, Some(made));
                }
            });
            visited.push(from);
            tempting
        })
    }

    /// Spreads the player's chances a move at a time, over the positions that could still make par.
    fn chance_of_par(&self, greed: f64, fuel: &mut Fuel) -> Result<f64, OutOfFuel> {
        let mut reached = vec![(self.start(), 1.0)];
        let mut index = StateMap::from_iter([(self.start(), 0)]);
        let mut layer = 0..1;
        for moves_left in (0..self.moves.len() as u32).rev() {
            for at in layer.clone() {
                let (options, so_far) = (self.chances(&reached[at].0, greed), reached[at].1);
                fuel.burn(FUEL_PER_OPTION * options.len() as u64)?;
                for (_, next, chance) in options {
                    match index.entry(next) {
                        Entry::Occupied(known) if *known.get() >= layer.end => {
                            reached[*known.get()].1 += so_far * chance;
                        }
                        Entry::Vacant(new)
                            if self
                                .search
                                .estimate(new.key())
                                .is_some_and(|it| it <= moves_left) =>
                        {
                            reached.push((new.key().clone(), so_far * chance));
                            new.insert(reached.len() - 1);
                        }
                        _ => {}
                    }
                }
            }
            layer = layer.end..reached.len();
        }
        Ok(reached[layer].iter().filter(|(at, _)| self.search.is_goal(at)).map(|it| it.1).sum())
    }

    /// Each move that does not look lost, with where it leads and the chance that it is picked.
    fn chances(&self, from: &PositionOf<T>, greed: f64) -> Vec<(MoveOf<T>, PositionOf<T>, f64)> {
        let mut options = Vec::new();
        self.search.expand(from, |made, next| {
            let away = self.puzzle.looks_away(self.search, &next);
            options.extend(away.map(|away| (made, next, f64::from(away))));
        });
        let nearest = options.iter().map(|it| it.2).fold(f64::INFINITY, f64::min);
        options.iter_mut().for_each(|it| it.2 = libm::exp(greed * (nearest - it.2)));
        let total: f64 = options.iter().map(|it| it.2).sum();
        options.iter_mut().for_each(|it| it.2 /= total);
        options
    }
}

/// The lazy way through a puzzle of moves: always go where the goal [looks
/// nearest](Planner::looks_away), but never back to where you have been.
#[cfg(feature = "conformance")]
pub fn play_greedily<T>(game: &mut crate::TypedGame<T>)
where
    T: crate::template::Template<Rules = T> + Planner,
{
    let puzzle = T::clone(game.puzzle());
    let (search, mut visited) = (puzzle.search(), Vec::new());
    for _ in 0..game.puzzle().erased().par().unwrap_or(0) {
        let (here, mut options) = (puzzle.position(&search, game.state()), Vec::new());
        search.expand(&here, |made, next| {
            let away = puzzle.looks_away(&search, &next).filter(|_| !visited.contains(&next));
            options.extend(away.map(|away| (away, made)));
        });
        visited.push(here);
        let best = options.into_iter().min_by_key(|it| it.0);
        let actions = best.and_then(|(_, made)| puzzle.actions(game.state(), made));
        actions.into_iter().flatten().for_each(|action| drop(game.act(action)));
    }
}
