//! Charts a course's positions without its gems, and then finds the way for any gems on that chart.
//! A proposer does both for every small change, so this keeps its tables from one to the next.
//! The search kernel would play every move again for each set of gems, and counts no more than two plans.

use std::iter::successors;
use std::ops::Range;

use puzzlewright_solver::search::StateMap;

use super::hints::Step;
use super::{Action, LEVELS, Platforms, Rider};

/// A course with more positions than this is not worth finishing.
const MOST_POSITIONS: usize = 4_000;
pub const MAX_GEMS: usize = 4;

/// Some levels of some shafts, a bit each.
pub type Places = u128;

pub const fn place(lift: u8, level: u8) -> Places {
    1 << (lift * LEVELS + level)
}

#[derive(Default)]
pub struct Survey {
    /// Each position, the nearest first, with the moves from it. One from which the flag cannot be
    /// reached has none.
    positions: Vec<(Rider, Range<usize>)>,
    known: StateMap<Rider, usize>,
    /// Where each move leads, and the places that it passes.
    moves: Vec<(Action, usize, Places)>,
    last_lift: u8,
    /// By position: whether the flag can be reached from it.
    leads_on: Vec<bool>,
    visits: Vec<Visit>,
    /// By position and gems fetched: its place among the visits.
    visited: Vec<u16>,
}

#[derive(Clone, Copy)]
struct Visit {
    position: usize,
    gems: u8,
    length: u16,
    /// How many ways to it are as short.
    ways: u16,
    /// The visit before it, and the move from there.
    from: Option<(u16, Action)>,
}

/// The end of the shortest plans.
pub struct Way {
    end: Visit,
    pub length: usize,
    pub plans: usize,
}

impl Survey {
    /// Lists the positions that follow from `rider`, unless there are too many.
    pub fn chart(&mut self, course: &Platforms, rider: Rider) -> Option<usize> {
        let (cycle, rider) = (course.cycle(), Rider { fetched: 0, ..rider });
        let Self { positions, known, moves, .. } = self;
        positions.clear();
        known.clear();
        moves.clear();
        positions.push((rider, 0..0));
        known.insert(rider, 0);
        self.last_lift = course.lifts.len() as u8 - 1;
        for at in 0..MOST_POSITIONS {
            let Some(&(here, _)) = positions.get(at) else {
                self.close_dead_ends();
                return Some(at);
            };
            let first = moves.len();
            course.each_move(cycle, here, |action, to, passed| {
                let to = Rider { fetched: 0, ..to };
                let next = *known.entry(to).or_insert_with(|| {
                    positions.push((to, 0..0));
                    positions.len() - 1
                });
                moves.push((action, next, passed));
            });
            positions[at].1 = first..moves.len();
        }
        None
    }

    fn close_dead_ends(&mut self) {
        let Self { positions, moves, leads_on, last_lift, .. } = self;
        leads_on.clear();
        leads_on.extend(positions.iter().map(|it| it.0.lift == *last_lift));
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (at, (_, own)) in positions.iter().enumerate().rev() {
                if !leads_on[at] && moves[own.clone()].iter().any(|it| leads_on[it.1]) {
                    (leads_on[at], has_grown) = (true, true);
                }
            }
        }
        let dead_ends = positions.iter_mut().zip(leads_on).filter(|it| !*it.1);
        dead_ends.for_each(|(position, _)| position.1 = 0..0);
    }

    /// The places that can be passed on a way to the flag, the nearest first.
    pub fn places(&self) -> impl Iterator<Item = Places> {
        let fresh =
            self.moves.iter().filter(|it| self.leads_on[it.1]).scan(0, |seen: &mut Places, it| {
                let fresh = it.2 & !*seen;
                *seen |= fresh;
                Some(fresh)
            });
        fresh.filter(|it| it.is_power_of_two())
    }

    /// Whether the flag can be reached at all.
    pub fn has_way(&self) -> bool {
        self.leads_on[0]
    }

    /// The way to the flag by all of `gems`, of which there are at most [`MAX_GEMS`].
    pub fn shortest(&mut self, gems: &[Places]) -> Option<Way> {
        let (all, any) = ((1 << gems.len()) - 1, gems.iter().fold(0, |any, it| any | it));
        self.visited.clear();
        self.visited.resize(self.positions.len() << gems.len(), u16::MAX);
        self.visited[0] = 0;
        self.visits.clear();
        self.visits.push(Visit { position: 0, gems: 0, length: 0, ways: 1, from: None });
        for at in 0.. {
            let here = *self.visits.get(at)?;
            let wins =
                |it: &Visit| it.gems == all && self.positions[it.position].0.lift == self.last_lift;
            if wins(&here) {
                let ends =
                    self.visits[at..].iter().filter(|it| it.length == here.length && wins(it));
                let plans = ends.map(|it| usize::from(it.ways)).sum();
                return Some(Way { end: here, length: here.length.into(), plans });
            }
            for &(action, position, passed) in &self.moves[self.positions[here.position].1.clone()]
            {
                let mut next = Visit {
                    position,
                    length: here.length + 1,
                    from: Some((at as u16, action)),
                    ..here
                };
                if passed & any != 0 {
                    (0..)
                        .zip(gems)
                        .for_each(|(nth, it)| next.gems |= u8::from(passed & it != 0) << nth);
                }
                let slot = &mut self.visited[position << gems.len() | usize::from(next.gems)];
                match self.visits.get_mut(usize::from(*slot)) {
                    Some(known) if known.length == next.length => {
                        known.ways = known.ways.saturating_add(here.ways)
                    }
                    Some(_) => {}
                    None => {
                        *slot = self.visits.len() as u16;
                        self.visits.push(next);
                    }
                }
            }
        }
        None
    }

    fn back_along(&self, way: &Way) -> impl Iterator<Item = Visit> {
        successors(Some(way.end), |it| Some(self.visits[usize::from(it.from?.0)]))
    }

    /// The moves of the way that was last found, from the last to the first, without their gems.
    pub fn steps(&self, way: &Way) -> impl Iterator<Item = Step> {
        let rider = |it: Visit| self.positions[it.position].0;
        self.back_along(way).filter_map(move |to| {
            to.from.map(|(at, made)| (rider(self.visits[usize::from(at)]), made, rider(to)))
        })
    }

    /// Whether the way that was last found leaves the gem that is quickest to get for later.
    pub fn has_lure(&self, way: &Way) -> bool {
        let quickest = self.visits.iter().map(|it| it.gems).find(|&it| it != 0);
        quickest != self.back_along(way).map(|it| it.gems).filter(|&it| it != 0).last()
    }

    /// Whether every way on from `rider` has been tried, and none wins.
    pub fn is_lost(&mut self, course: &Platforms, rider: Rider) -> bool {
        let gem = |lift: u8| Some(place(lift, course.lift(rider.on(lift)).gem?));
        let gems = Vec::from_iter(course.gems_left(rider).filter_map(gem).take(MAX_GEMS));
        self.chart(course, rider).is_some() && self.shortest(&gems).is_none()
    }
}
