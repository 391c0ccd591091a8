//! A warehouse as sets of squares, which is quick enough to search backward from its goals many times.

use std::collections::hash_map::Entry;

use puzzlewright_kit::Rng;
use puzzlewright_solver::search::StateMap;
use puzzlewright_solver::{Direction, Fuel, Square, ones};

/// A bit for each square of the grid.
pub type Cells = u128;
/// The boxes, and all that the keeper can walk to.
pub type Layout = (Cells, Cells);

/// How often the digger changes direction, and how often it widens its tunnel.
const TURN_PERCENT: i32 = 40;
const WIDEN_PERCENT: i32 = 35;
/// Room for this many is made at once, which spares the table most of its growing.
const USUAL_LAYOUTS: usize = 800;
/// The search goes no deeper once it has found this many, which no tier's fuel allows.
const MOST_LAYOUTS: usize = 50_000;
/// How much likelier a push toward a goal is than any other.
const GREED: f32 = 7.4;

#[derive(Clone, Copy)]
pub struct Room {
    pub side: u8,
    pub floor: Cells,
    pub goals: Cells,
}

/// A place to start, from which one shortest plan leads home.
#[derive(Clone, Copy)]
pub struct Start {
    pub layout: Layout,
    /// A quick estimate of the frame's surprise, which takes each box to head for the nearest empty goal.
    pub surprise: f32,
}

struct Found {
    layout: Layout,
    /// The sum of the tags of its plan's pushes, which no reordering changes; nothing, if it has several.
    fingerprint: Option<u32>,
    /// That a greedy player makes par from it.
    chance: f32,
}

impl Room {
    pub fn dig(side: u8, squares: usize, boxes: usize, rng: &mut Rng) -> Option<Self> {
        let inner = side - 2;
        let bit = |at: Square| 1 << (at.index(side) + usize::from(side) + 1);
        let (mut at, mut way) = (Square { row: inner / 2, column: inner / 2 }, Direction::Up);
        let mut floor: Cells = bit(at);
        while (floor.count_ones() as usize) < squares.min(usize::from(inner * (inner - 1))) {
            if rng.chance(TURN_PERCENT) {
                way = rng.pick(Direction::ALL)?;
            }
            at = at.step(way, inner, inner).unwrap_or(at);
            let aside = at.step(rng.pick(Direction::ALL)?, inner, inner);
            floor |= bit(at) | aside.filter(|_| rng.chance(WIDEN_PERCENT)).map_or(0, bit);
        }
        let room = Self { side, floor, goals: 0 };
        let places = rng.shuffled(ones(room.places_for_goals()));
        Some(Self { goals: places.get(..boxes)?.iter().map(|cell| 1 << cell).sum(), ..room })
    }

    /// The same with one goal moved, or one square dug or filled, unless that spoils it.
    pub fn altered(mut self, rng: &mut Rng) -> Option<Self> {
        if rng.chance(35) {
            self.goals ^= 1 << rng.pick(ones(self.goals))?
                | 1 << rng.pick(ones(self.places_for_goals() & !self.goals))?;
        } else {
            let inner = Square::all(self.side - 2, self.side - 2);
            let inner = inner
                .map(|at| 1 << (at.index(self.side) + usize::from(self.side) + 1))
                .sum::<Cells>();
            let edge = if rng.chance(50) {
                self.floor & !self.goals
            } else {
                self.around(self.floor) & inner & !self.floor
            };
            self.floor ^= 1 << rng.pick(ones(edge))?;
        }
        let is_whole = self.layout(0, 1 << self.goals.trailing_zeros()).1 == self.floor;
        (is_whole && self.goals & !self.places_for_goals() == 0).then_some(self)
    }

    /// The most surprising start of at most `pushes`, or the first that is as surprising as `wanted`.
    pub fn best_start(
        &self,
        pushes: usize,
        wanted: f32,
        tags: &[u32],
        fuel: &mut Fuel,
    ) -> Option<Start> {
        let (mut index, mut found) = (StateMap::default(), Vec::with_capacity(USUAL_LAYOUTS));
        index.reserve(USUAL_LAYOUTS);
        for layout in
            ones(self.floor & !self.goals).map(|keeper| self.layout(self.goals, 1 << keeper))
        {
            if let Entry::Vacant(slot) = index.entry(layout) {
                slot.insert(found.len());
                found.push(Found { layout, fingerprint: Some(0), chance: 1.0 });
            }
        }
        let (live, mut slopes) = (self.slopes(self.goals).0, StateMap::default());
        let mut nearer = |boxes: Cells| {
            *slopes.entry(self.goals & !boxes).or_insert_with_key(|&empty| self.slopes(empty).1)
        };
        let (mut layer, mut best) = (0..found.len(), None::<(Layout, f32)>);
        for _ in 0..pushes {
            fuel.burn(2 * layer.len() as u64).ok()?;
            for (at, way) in layer.clone().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
                let Found { layout: (boxes, reach), fingerprint, chance } = found[at];
                for to in ones(self.beside(boxes, way) & reach & self.beside(reach, way.opposite()))
                {
                    let [from, keeper] = [way.opposite(), way].map(|way| self.beside(1 << to, way));
                    let layout = self.layout(boxes ^ from | 1 << to, keeper);
                    let fingerprint =
                        fingerprint.map(|sum| sum.wrapping_add(tags[4 * to + way as usize]));
                    let is_nearer = nearer(layout.0)[way.opposite() as usize] >> to & 1 == 1;
                    let chance = if is_nearer { GREED * chance } else { chance };
                    match index.entry(layout) {
                        Entry::Vacant(slot) => {
                            slot.insert(found.len());
                            found.push(Found { layout, fingerprint, chance });
                        }
                        Entry::Occupied(slot) if *slot.get() >= layer.end => {
                            let known = &mut found[*slot.get()];
                            known.fingerprint.take_if(|known| Some(*known) != fingerprint);
                            known.chance += chance;
                        }
                        Entry::Occupied(_) => {}
                    }
                }
            }
            layer = layer.end..found.len();
            let mut has_unique = false;
            for Found { layout, fingerprint, chance } in &mut found[layer.clone()] {
                *chance /= self.temptation(*layout, live, nearer(layout.0));
                has_unique |= fingerprint.is_some();
                // With most boxes on their goals, the puzzle would look half done.
                let is_fresh = 2 * (layout.0 & self.goals).count_ones() <= self.goals.count_ones();
                if fingerprint.is_some() && is_fresh && best.is_none_or(|best| *chance <= best.1) {
                    best = Some((*layout, *chance));
                }
            }
            let is_enough = best.is_some_and(|best| -libm::logf(best.1) >= wanted);
            if is_enough || !has_unique || found.len() > MOST_LAYOUTS {
                break;
            }
        }
        best.map(|(layout, chance)| Start { layout, surprise: -libm::logf(chance) })
    }

    /// The squares from which a lone box can reach one of `goals`; and by direction, those from which a push
    /// takes it nearer to one.
    fn slopes(&self, goals: Cells) -> (Cells, [Cells; 4]) {
        let (mut live, mut front, mut nearer) = (goals, goals, [0; 4]);
        while front != 0 {
            let pulled = Direction::ALL.map(|way| {
                self.beside(front, way.opposite()) & self.beside(self.floor, way) & !live
            });
            nearer.iter_mut().zip(pulled).for_each(|(all, more)| *all |= more);
            front = pulled.into_iter().fold(0, |all, more| all | more);
            live |= front;
        }
        (live, nearer)
    }

    /// The weight of all the pushes that a greedy player might make.
    fn temptation(&self, (boxes, reach): Layout, live: Cells, nearer: [Cells; 4]) -> f32 {
        let weigh = |way: Direction| {
            let movable =
                boxes & self.beside(reach, way) & self.beside(live & !boxes, way.opposite());
            movable.count_ones() as f32
                + (GREED - 1.0) * (movable & nearer[way as usize]).count_ones() as f32
        };
        Direction::ALL.into_iter().map(weigh).sum()
    }

    fn places_for_goals(&self) -> Cells {
        Direction::ALL
            .into_iter()
            .fold(0, |all, way| all | self.beside(self.beside(self.floor, way), way))
    }

    /// The floor that is one step in `way` from any of `cells`.
    const fn beside(&self, cells: Cells, way: Direction) -> Cells {
        self.floor
            & match way {
                Direction::Up => cells >> self.side,
                Direction::Right => cells << 1,
                Direction::Down => cells << self.side,
                Direction::Left => cells >> 1,
            }
    }

    const fn around(&self, cells: Cells) -> Cells {
        cells << 1 | cells >> 1 | cells << self.side | cells >> self.side
    }

    fn layout(&self, boxes: Cells, mut reach: Cells) -> Layout {
        loop {
            match self.around(reach) & self.floor & !boxes & !reach {
                0 => return (boxes, reach),
                more => reach |= more,
            }
        }
    }
}
