//! Digs a cramped room, searches backward from its goals once, and starts where exactly one
//! shortest plan of the wanted length leads home.

use std::collections::hash_map::Entry;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer, Template};
use puzzlewright_solver::search::StateMap;
use puzzlewright_solver::sokoban::{Cell, Level, Position, Tile};
use puzzlewright_solver::{Direction, Fuel, Square, ones};

use super::{BOXES, FLOOR, PUSHES, SIZE, Sokoban};

/// A bit for each square of the grid.
type Cells = u128;

/// The boxes, and all that the keeper can walk to.
type Layout = (Cells, Cells);

/// How often the digger changes direction, and how often it widens its tunnel.
const TURN_PERCENT: i32 = 40;
const WIDEN_PERCENT: i32 = 35;

/// Room for this many is made at once, which spares the table most of its growing.
const USUAL_LAYOUTS: usize = 1_500;
/// The search goes no deeper once it has found this many, which no tier's fuel allows.
const MOST_LAYOUTS: usize = 100_000;

struct Room {
    side: u8,
    floor: Cells,
}

impl Proposer for Sokoban {
    const CUSTOM_JOB_FUEL: u64 = 800_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let room = Room::dig(params.get(&SIZE) as u8, params.count(&FLOOR), rng)?;
        let places = rng.shuffled(ones(room.floor).filter(|&cell| room.can_be_goal(1 << cell)));
        let goals: Cells = places.get(..params.count(&BOXES))?.iter().map(|cell| 1 << cell).sum();
        let (starts, par) = room.starts(goals, params.count(&PUSHES), rng, fuel)?;
        // Most rooms are too shallow for a high tier, and need no proof to show it.
        if params.tier().is_some_and(|tier| !Self::FACTS.ladder.allows(tier, par)) {
            return None;
        }
        let &(boxes, reach) = rng.pick(&starts)?;

        let tile = |cell| match (room.floor >> cell & 1, goals >> cell & 1) {
            (0, _) => Tile::Wall,
            (_, 0) => Tile::Floor,
            _ => Tile::Goal,
        };
        let keeper = rng.pick(ones(reach))? as Cell;
        let start = Position { keeper, boxes: ones(boxes).map(|cell| cell as Cell).collect() };
        Level::new(room.side, (0..room.side * room.side).map(tile).collect(), start).ok().map(Self)
    }
}

impl Room {
    fn dig(side: u8, squares: usize, rng: &mut Rng) -> Option<Self> {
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
        Some(Self { side, floor })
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

    fn can_be_goal(&self, cell: Cells) -> bool {
        Direction::ALL.into_iter().any(|way| self.beside(self.beside(cell, way), way) != 0)
    }

    fn layout(&self, boxes: Cells, mut reach: Cells) -> Layout {
        loop {
            let around = reach << 1 | reach >> 1 | reach << self.side | reach >> self.side;
            match around & self.floor & !boxes & !reach {
                0 => return (boxes, reach),
                more => reach |= more,
            }
        }
    }

    /// The layouts that have one shortest plan, of `pushes` or as near below as there are any, and
    /// its length.
    fn starts(
        &self,
        goals: Cells,
        pushes: usize,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<(Vec<Layout>, u32)> {
        // A plan's fingerprint is the sum of its pushes' tags, which no reordering changes.
        let tags: Vec<u32> = (0..4 * Cells::BITS).map(|_| rng.below(1 << 30) as u32).collect();
        let mut found: Vec<(Layout, Option<u32>)> = ones(self.floor & !goals)
            .map(|keeper| (self.layout(goals, 1 << keeper), Some(0)))
            .collect();
        found.sort_unstable();
        found.dedup();
        let mut index: StateMap<Layout, usize> =
            found.iter().map(|&(layout, _)| (layout, 0)).collect();

        index.reserve(USUAL_LAYOUTS);
        found.reserve(USUAL_LAYOUTS);

        let (mut layer, mut starts, mut par) = (0..found.len(), Vec::new(), 0);
        while (par as usize) < pushes && found.len() < MOST_LAYOUTS {
            fuel.burn(2 * layer.len() as u64).ok()?;
            for (at, way) in layer.clone().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
                let ((boxes, reach), fingerprint) = found[at];
                let has_room = reach & self.beside(reach, way.opposite());
                for to in ones(self.beside(boxes, way) & has_room) {
                    let [from, keeper] = [way.opposite(), way].map(|way| self.beside(1 << to, way));
                    let pulled = self.layout(boxes ^ from | 1 << to, keeper);
                    let fingerprint =
                        fingerprint.map(|sum| sum.wrapping_add(tags[4 * to + way as usize]));
                    match index.entry(pulled) {
                        Entry::Vacant(slot) => {
                            slot.insert(found.len());
                            found.push((pulled, fingerprint));
                        }
                        Entry::Occupied(slot) if *slot.get() >= layer.end => {
                            found[*slot.get()].1.take_if(|known| Some(*known) != fingerprint);
                        }
                        Entry::Occupied(_) => {}
                    }
                }
            }
            layer = layer.end..found.len();
            let unique =
                found[layer.clone()].iter().filter(|(_, fingerprint)| fingerprint.is_some());
            match unique.map(|&(layout, _)| layout).collect::<Vec<_>>() {
                deeper if deeper.is_empty() => break,
                deeper => (starts, par) = (deeper, par + 1),
            }
        }
        // A box that starts on its goal makes the puzzle look half done.
        let stowed = |&(boxes, _): &Layout| (boxes & goals).count_ones();
        let fewest = starts.iter().map(stowed).min()?;
        starts.retain(|layout| stowed(layout) == fewest);
        Some((starts, par))
    }
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::Tier;
    use puzzlewright_kit::catalogue::Entry;

    use super::*;

    #[test]
    fn the_largest_warehouse_is_made_or_refused_in_a_few_attempts() {
        let entry = Entry::of::<Sokoban>();
        let ends_soon = |tier: Option<Tier>| {
            let knobs = [("size", "11"), ("floor", "60"), ("boxes", "6"), ("pushes", "60")];
            let set = |params: Params, (key, value)| params.with(key, value).unwrap();
            let mut job = entry.job(knobs.into_iter().fold(entry.params(tier), set), 2.into());
            (0..10).find_map(|_| job.advance()).expect("the job goes on")
        };
        assert!(ends_soon(None).is_ok());
        let refusal = ends_soon(Some(Tier::MIN)).unwrap_err().to_string();
        assert!(refusal.starts_with("no sokoban puzzle at tier 1 has these params"), "{refusal}");
    }
}
