//! Visits a course's positions breadth first. A proposer does that for every small change, so this
//! keeps its tables from one course to the next.

use std::iter::successors;

use puzzlewright_kit::frames::shortest_plan::Moves;
use puzzlewright_solver::search::StateMap;

use super::planner::Step;
use super::{Action, Platforms, Rider};

/// A course with more positions than this is not worth finishing.
const MOST_VISITS: usize = 4_000;

#[derive(Default)]
pub struct Survey {
    visits: Vec<Visit>,
    places: StateMap<Rider, usize>,
}

#[derive(Clone, Copy)]
struct Visit {
    rider: Rider,
    turns: u16,
    /// The visit before it, and the move from there.
    from: Option<(usize, Action)>,
    /// Whether only one way to it is as short.
    is_unique: bool,
}

impl Survey {
    /// The positions that were last visited, the nearest first.
    pub fn reached(&self) -> impl Iterator<Item = Rider> {
        self.visits.iter().map(|it| it.rider)
    }

    /// A shortest plan, and whether it is the only one.
    pub fn shortest(&mut self, course: &Platforms) -> Option<(Vec<Step>, bool)> {
        let goal = self.spread(course, true)?;
        let end = self.visits[goal];
        let mut rivals = self.visits[goal + 1..].iter().filter(|it| it.turns == end.turns);
        let is_unique = end.is_unique && !rivals.any(|it| course.is_goal(&it.rider));
        let way = successors(Some(end), |it| Some(self.visits[it.from?.0]));
        let steps =
            way.filter_map(|to| to.from.map(|(at, made)| (self.visits[at].rider, made, to.rider)));
        let mut plan = Vec::from_iter(steps);
        plan.reverse();
        Some((plan, is_unique))
    }

    /// Gives the first visit to the goal, if it `stops` there.
    pub fn spread(&mut self, course: &Platforms, stops: bool) -> Option<usize> {
        let (rider, cycle) = (course.start(), course.cycle());
        self.places.clear();
        self.places.insert(rider, 0);
        self.visits.clear();
        self.visits.push(Visit { rider, turns: 0, from: None, is_unique: true });
        for at in 0..MOST_VISITS {
            let here = *self.visits.get(at)?;
            if stops && course.is_goal(&here.rider) {
                return Some(at);
            }
            for action in course.moves() {
                let Some(rider) = course.step(cycle, here.rider, action) else { continue };
                let (place, turns) =
                    (*self.places.entry(rider).or_insert(self.visits.len()), here.turns + 1);
                match self.visits.get_mut(place) {
                    Some(known) => known.is_unique &= known.turns != turns,
                    None => {
                        self.visits.push(Visit { rider, turns, from: Some((at, action)), ..here })
                    }
                }
            }
        }
        None
    }
}
