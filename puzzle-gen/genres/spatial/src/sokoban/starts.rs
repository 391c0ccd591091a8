//! Pulls the boxes back from their goals, to find the start that will grade hardest.

use std::iter::successors;

use puzzlewright_kit::Rng;
use puzzlewright_solver::{Direction, Fuel, ones};

use super::room::{Cells, Layout, Room};

/// The search goes no deeper once it has found this many, which no tier's fuel allows.
const MOST_LAYOUTS: usize = 50_000;
const BUCKET_BITS: u32 = 11;
const NOWHERE: u32 = u32::MAX;
/// How much likelier a push toward a goal is than any other.
const GREED: f32 = 7.4;
/// Hardly any plan has a greater share of pushes beside it that lose.
const MOST_DEAD_ENDS: f32 = 0.8;

/// A place to start, from which one shortest plan leads home.
#[derive(Clone, Copy)]
pub struct Start {
    pub layout: Layout,
    /// A quick estimate of its grade, which takes each box to head for the nearest empty goal.
    pub score: f32,
}

#[derive(Clone, Copy)]
struct Found {
    layout: Layout,
    /// The sum of the tags of its plan's pushes, which no reordering changes; nothing, if it has several.
    fingerprint: Option<u32>,
    /// That a greedy player makes par from it.
    chance: f32,
    /// Where its plan's first push leads.
    next: u32,
    /// The one before it in its bucket.
    earlier: u32,
    /// Its place in [`Starts::slopes`].
    slope: u32,
}

/// The search, whose tables serve one room after another.
pub struct Starts {
    pushes: usize,
    /// By square and direction: a random number for that push.
    tags: Vec<u32>,
    found: Vec<Found>,
    /// By a hash of the boxes alone, so that a known layout is found without walking the keeper round it.
    buckets: Vec<u32>,
    /// For each set of empty goals, by direction: the squares from which a push takes a box nearer to one.
    slopes: Vec<(Cells, [Cells; 4])>,
}

impl Starts {
    pub fn new(pushes: usize, rng: &mut Rng) -> Self {
        let tags = (0..4 * Cells::BITS).map(|_| rng.below(1 << 30) as u32).collect();
        Self {
            pushes,
            tags,
            found: Vec::new(),
            buckets: vec![NOWHERE; 1 << BUCKET_BITS],
            slopes: Vec::new(),
        }
    }

    /// The hardest start in a room, or the first that is as hard as `wanted`.
    pub fn best(&mut self, room: Room, wanted: f32, fuel: &mut Fuel) -> Option<Start> {
        self.found.clear();
        self.slopes.clear();
        self.buckets.fill(NOWHERE);
        for keeper in ones(room.floor & !room.goals) {
            if self.find(room.goals, 1 << keeper).is_none() {
                self.add(room, room.layout(room.goals, 1 << keeper), NOWHERE, Some(0));
            }
        }
        self.found.iter_mut().for_each(|it| it.chance = 1.0);
        let (live, mut layer) = (room.slopes(room.goals).0, 0..self.found.len());
        let (mut best, mut unlikeliest) = (None, f32::MAX);
        for _ in 0..self.pushes {
            fuel.burn(2 * layer.len() as u64).ok()?;
            layer.clone().for_each(|at| self.pull(room, at, layer.end));
            layer = layer.end..self.found.len();
            let (mut has_unique, before) = (false, best);
            for at in layer.clone() {
                self.found[at].chance /= self.temptation(room, at, live);
                let Found { layout: (boxes, _), fingerprint, chance, .. } = self.found[at];
                has_unique |= fingerprint.is_some();
                // With most boxes on their goals, the puzzle would look half done.
                let is_fresh = || 2 * (boxes & room.goals).count_ones() <= room.goals.count_ones();
                if fingerprint.is_some() && chance <= unlikeliest && is_fresh() {
                    (best, unlikeliest) = (Some(at), chance);
                }
            }
            let could_be_enough = best != before && score(unlikeliest, MOST_DEAD_ENDS) >= wanted;
            let is_enough = could_be_enough && self.start(room, best?, live).score >= wanted;
            if is_enough || !has_unique || self.found.len() > MOST_LAYOUTS {
                break;
            }
        }
        Some(self.start(room, best?, live))
    }

    /// Makes each pull from one layout. Those from `newest` on are a push further from home than it.
    fn pull(&mut self, room: Room, at: usize, newest: usize) {
        let Found { layout: (boxes, reach), fingerprint, chance, .. } = self.found[at];
        for way in Direction::ALL {
            let back = way.opposite();
            let mut places = room.beside(boxes, way) & reach & room.beside(reach, back);
            while places != 0 {
                let to = places.trailing_zeros() as usize;
                let place = places & places.wrapping_neg();
                places ^= place;
                let (boxes, keeper) =
                    (boxes ^ room.beside(place, back) | place, room.beside(place, way));
                let fingerprint =
                    fingerprint.map(|sum| sum.wrapping_add(self.tags[4 * to + way as usize]));
                let reached = match self.find(boxes, keeper) {
                    Some(known) if known < newest => continue,
                    Some(known) => known,
                    None => self.add(room, room.layout(boxes, keeper), at as u32, fingerprint),
                };
                let reached = &mut self.found[reached];
                let is_nearer = self.slopes[reached.slope as usize].1[back as usize] & place != 0;
                reached.chance += if is_nearer { GREED * chance } else { chance };
                if reached.fingerprint != fingerprint {
                    reached.fingerprint = None;
                }
            }
        }
    }

    fn find(&self, boxes: Cells, keeper: Cells) -> Option<usize> {
        let mut at = self.buckets[bucket(boxes)] as usize;
        loop {
            let Found { layout, earlier, .. } = self.found.get(at)?;
            if layout.0 == boxes && layout.1 & keeper != 0 {
                return Some(at);
            }
            at = *earlier as usize;
        }
    }

    fn add(&mut self, room: Room, layout: Layout, next: u32, fingerprint: Option<u32>) -> usize {
        let (at, empty) = (self.found.len(), room.goals & !layout.0);
        let mut slope = 0;
        while slope < self.slopes.len() && self.slopes[slope].0 != empty {
            slope += 1;
        }
        if slope == self.slopes.len() {
            self.slopes.push((empty, room.slopes(empty).1));
        }
        let earlier = std::mem::replace(&mut self.buckets[bucket(layout.0)], at as u32);
        self.found.push(Found {
            layout,
            fingerprint,
            chance: 0.0,
            next,
            earlier,
            slope: slope as u32,
        });
        at
    }

    /// The weight of all the pushes that a greedy player might make.
    fn temptation(&self, room: Room, at: usize, live: Cells) -> f32 {
        let Found { layout, slope, .. } = self.found[at];
        let mut weight = 0.0;
        for way in Direction::ALL {
            let mut movable = room.movable(layout, live, way);
            while movable != 0 {
                let first = movable & movable.wrapping_neg();
                weight += if first & self.slopes[slope as usize].1[way as usize] == 0 {
                    1.0
                } else {
                    GREED
                };
                movable ^= first;
            }
        }
        weight
    }

    fn start(&self, room: Room, at: usize, live: Cells) -> Start {
        let first = &self.found[at];
        let plan = successors(Some(first), |it| self.found.get(it.next as usize));
        let plan = plan.filter(|it| it.next != NOWHERE);
        let dead_ends: f32 = plan.clone().map(|it| self.dead_ends(room, it.layout, live)).sum();
        Start { layout: first.layout, score: score(first.chance, dead_ends / plan.count() as f32) }
    }

    /// The share of the pushes from a layout that do not plainly jam, and yet lead nowhere that is known.
    fn dead_ends(&self, room: Room, layout: Layout, live: Cells) -> f32 {
        let (mut pushes, mut lost) = (0_u16, 0_u16);
        for way in Direction::ALL {
            for from in ones(room.movable(layout, live, way)) {
                let boxes = layout.0 ^ 1 << from | room.beside(1 << from, way);
                if !room.is_jammed(boxes) {
                    pushes += 1;
                    lost += u16::from(self.find(boxes, 1 << from).is_none());
                }
            }
        }
        f32::from(lost) / f32::from(pushes.max(1))
    }
}

/// The planner's formula.
fn score(chance: f32, dead_ends: f32) -> f32 {
    (1.0 - libm::logf(chance)) * libm::expf(dead_ends)
}

const fn bucket(boxes: Cells) -> usize {
    (boxes.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - BUCKET_BITS)) as usize
}
