//! Grows a tree of corridors, locks its trunk, hides the keys in its branches, and adds loops.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::{DROPS, KEYS, LOOPS, Lock, Maze, SIZE};

/// How often the tree grows from its newest square, which makes corridors in place of forks.
const WINDING_PERCENT: i32 = 85;

/// A square of the tree, and the index of the one that it grew from.
type Branch = (Square, usize);

impl Proposer for Maze {
    fn propose(params: &Params, rng: &mut Rng, _: &mut Fuel) -> Option<Self> {
        let side = params.get(&SIZE) as u8;
        let entrance = Square { row: rng.below(side.into()) as u8, column: 0 };
        let ways_out = vec![0; usize::from(side).pow(2)];
        let mut maze = Self { side, ways_out, entrance, exit: entrance, locks: ArrayVec::new() };
        let tree = maze.grow(rng);
        let zones = maze.lock(&tree, params.count(&KEYS))?;

        // An opening within a zone, or a drop back to an earlier one, cannot bypass a door.
        let walls = Square::all(side, side).flat_map(|at| Direction::ALL.map(|way| (at, way)));
        let (mut loops, mut drops) = (params.count(&LOOPS), params.count(&DROPS));
        for (from, way) in rng.shuffled(walls) {
            let Some(to) = from.step(way, side, side) else { continue };
            let is_door = maze.locks.iter().any(|lock| [from, to].contains(&lock.door));
            if is_door || maze.through(from, way).or(maze.through(to, way.opposite())).is_some() {
                continue;
            }
            let (here, there) = (zones[from.index(side)], zones[to.index(side)]);
            if loops > 0 && here == there {
                maze.join(from, to, way);
                loops -= 1;
            } else if drops > 0 && here >= there {
                maze.open(from, way);
                drops -= 1;
            }
        }
        Some(maze)
    }
}

impl Maze {
    fn open(&mut self, from: Square, way: Direction) {
        self.ways_out[from.index(self.side)] |= 1 << way as u8;
    }

    fn join(&mut self, from: Square, to: Square, way: Direction) {
        self.open(from, way);
        self.open(to, way.opposite());
    }

    fn grow(&mut self, rng: &mut Rng) -> Vec<Branch> {
        let (mut tree, mut growing) = (vec![(self.entrance, 0)], vec![0]);
        while !growing.is_empty() {
            let slot = if rng.chance(WINDING_PERCENT) {
                growing.len() - 1
            } else {
                rng.below(growing.len())
            };
            let (from, _) = tree[growing[slot]];
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| Some((way, from.step(way, self.side, self.side)?)));
            match rng.pick(around.filter(|(_, to)| self.ways_out[to.index(self.side)] == 0)) {
                Some((way, to)) => {
                    self.join(from, to, way);
                    tree.push((to, growing[slot]));
                    growing.push(tree.len() - 1);
                }
                None => drop(growing.remove(slot)),
            }
        }
        tree
    }

    /// Places the exit, doors and keys. Returns how many doors lie before each square.
    fn lock(&mut self, tree: &[Branch], doors: usize) -> Option<Vec<usize>> {
        let lineage =
            |from: usize| std::iter::successors(Some(from), |&at| (at > 0).then(|| tree[at].1));
        let farthest = (0..tree.len()).max_by_key(|&at| lineage(at).count())?;
        let trunk: Vec<usize> = lineage(farthest).collect();
        let doors: Vec<usize> =
            (1..=doors).rev().map(|nth| trunk[nth * trunk.len() / (doors + 1)]).collect();
        self.exit = tree[farthest].0;

        let (mut zones, mut detours) = (vec![0; tree.len()], vec![0; tree.len()]);
        for (at, &(square, parent)) in tree.iter().enumerate().skip(1) {
            zones[square.index(self.side)] =
                zones[tree[parent].0.index(self.side)] + usize::from(doors.contains(&at));
            detours[at] = if trunk.contains(&at) { 0 } else { detours[parent] + 1 };
        }
        for (zone, &door) in doors.iter().enumerate() {
            let hideouts = (0..tree.len())
                .filter(|&at| zones[tree[at].0.index(self.side)] == zone && detours[at] > 1);
            let key = hideouts.max_by_key(|&at| detours[at])?;
            self.locks.push(Lock { door: tree[door].0, key: tree[key].0 });
        }
        Some(zones)
    }
}
