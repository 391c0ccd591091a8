//! Carves corridors, and moves switches and gates about in them until some square is hard to reach.

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::survey::Trail;
use super::{
    DROPS, Gate, KEYS, LOOPS, LURES, MAX_GATES, MAX_OPENERS, Maze, Opener, RETURNS, SIZE, SWITCHES,
};

/// How often the tree grows from its newest square, which makes corridors in place of forks.
const WINDING_PERCENT: i32 = 25;
const DEAD_END_PERCENT: i32 = 20;
/// Moving a switch changes more than moving a gate, so it is tried more than its share.
const OPENER_PERCENT: i32 = 25;
const OPEN_GATE_PERCENT: i32 = 45;
/// A way out should take no more steps than this for each flip that it needs, and for the exit.
const STEPS_PER_LEG: u16 = 5;
/// How often the way out may cross a switch that it does not need.
const IDLE_PRESSES: u8 = 1;
/// More lures than this, beyond those asked for, would put it in a higher tier.
const SPARE_LURES: u8 = 1;
const GATES_PER_SWITCH: usize = 3;
/// After this many changes that bring it no nearer, new corridors are a better bet.
const PATIENCE: u32 = 500;

/// A square, a way out of it, and the square beyond.
type Edge = (Square, Direction, Square);

const WALL: [bool; 2] = [false, false];
const DROP: [bool; 2] = [true, false];
const OPEN: [bool; 2] = [true, true];

impl Proposer for Maze {
    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut maze = Self::carve(params.get(&SIZE) as u8, rng);
        maze.breach(params.count(&LOOPS), params.count(&DROPS), rng);
        // The switches start in dead ends, where none is stepped on in passing.
        let (mut ends, mut passages): (Vec<_>, Vec<_>) =
            (Square::all(maze.side, maze.side)).partition(|&at| maze.openings(at).count() == 1);
        rng.shuffle(&mut ends);
        rng.shuffle(&mut passages);

        let keys = params.count(&KEYS);
        let switches = params.count(&SWITCHES).min(MAX_OPENERS - keys);
        let mut spare = passages.iter().copied();
        maze.entrance = spare.next()?;
        for opener in 0..switches + keys {
            let is_key = opener >= switches;
            maze.openers.push(Opener { at: *ends.get(opener)?, is_key });
            for nth in 0..if is_key { 1 } else { GATES_PER_SWITCH } {
                let (at, opener) = (spare.next()?, opener as u8);
                maze.gates.push(Gate { at, opener, starts_open: nth > 0 });
            }
        }

        // It takes a second switch to make the first worth coming back to.
        let [returns, lures] =
            [RETURNS, LURES].map(|knob| if switches > 1 { params.get(&knob) as u8 } else { 0 });
        let openers = maze.openers.len() as u8;
        let shortfall = |trail: &Trail| {
            3 * (openers - trail.openers())
                + 3 * returns.abs_diff(trail.returns())
                + lures.saturating_sub(trail.lures)
                + trail.lures.saturating_sub(lures + SPARE_LURES).min(9)
                + u8::from(trail.has_rival)
                + u8::from(trail.moves > STEPS_PER_LEG * u16::from(trail.flips + 1))
                + trail.presses.saturating_sub(trail.flips + IDLE_PRESSES).min(9)
        };
        let (mut least, mut patience) = (u8::MAX, PATIENCE);
        while least > 0 {
            patience = patience.checked_sub(1)?;
            let changed = maze.changed(&ends, &passages, rng)?;
            if changed == maze {
                continue;
            }
            let places = changed.places();
            let exits = changed.survey(fuel).ok()?.into_iter().rev();
            let exits = exits.map(|it| (shortfall(&it), it.end)).filter(|it| it.0 <= least);
            let exits =
                exits.map(|(shortfall, end)| (shortfall, Square::at(end.into(), maze.side)));
            let best = exits.filter(|(_, at)| !places.contains(at)).min_by_key(|it| it.0);
            if let Some((shortfall, exit)) = best {
                patience = if shortfall < least { PATIENCE } else { patience };
                (maze, least) = (Self { exit, ..changed }, shortfall);
            }
        }
        if params.count(&DROPS) > 0 {
            maze = maze.with_telling_drops(rng, fuel)?;
        }
        maze.without_idle_gates(fuel)
    }
}

impl Maze {
    fn carve(side: u8, rng: &mut Rng) -> Self {
        let (entrance, exit, openers, gates) = Default::default();
        let ways_out = vec![0; usize::from(side).pow(2)];
        let mut maze = Self { side, ways_out, entrance, exit, openers, gates };
        let mut growing = vec![Square::at(rng.below(maze.ways_out.len()), side)];
        while let Some(newest) = growing.len().checked_sub(1) {
            let slot = if rng.chance(WINDING_PERCENT) { newest } else { rng.below(newest + 1) };
            let from = growing[slot];
            let around =
                Direction::ALL.into_iter().filter_map(|it| Some((it, from.step(it, side, side)?)));
            match rng.pick(around.filter(|(_, to)| maze.ways_out[to.index(side)] == 0)) {
                Some((way, to)) => {
                    maze.open(from, way);
                    maze.open(to, way.opposite());
                    growing.push(to);
                }
                None => drop(growing.remove(slot)),
            }
        }
        maze
    }

    fn open(&mut self, from: Square, way: Direction) {
        self.ways_out[from.index(self.side)] |= 1 << way as u8;
    }

    /// Opens walls both ways to make loops, and then one way to make drops. Dead ends are spared.
    fn breach(&mut self, loops: usize, drops: usize, rng: &mut Rng) {
        let (side, mut opened) = (self.side, 0);
        let walls = Square::all(side, side).flat_map(|at| Direction::ALL.map(|way| (at, way)));
        for (from, way) in rng.shuffled(walls) {
            let Some(to) = from.step(way, side, side) else { continue };
            let is_wall = self.through(from, way).or(self.through(to, way.opposite())).is_none();
            let are_passages = [from, to].iter().all(|&at| self.openings(at).count() > 1);
            if is_wall && are_passages && opened < loops + drops {
                self.open(from, way);
                if opened < loops {
                    self.open(to, way.opposite());
                }
                opened += 1;
            }
        }
    }

    /// The squares that hold something, the exit apart.
    fn places(&self) -> ArrayVec<[Square; MAX_OPENERS + MAX_GATES + 1]> {
        let gates = self.gates.iter().map(|it| it.at);
        self.openers.iter().map(|it| it.at).chain(gates).chain([self.entrance]).collect()
    }

    /// A copy with one thing moved, or one gate worked differently.
    fn changed(&self, ends: &[Square], passages: &[Square], rng: &mut Rng) -> Option<Self> {
        let (mut maze, places) = (self.clone(), self.places());
        let among =
            if rng.chance(OPENER_PERCENT) { self.openers.len().max(1) } else { places.len() };
        let piece = rng.below(among);
        let is_tucked_away = piece < self.openers.len() && rng.chance(DEAD_END_PERCENT);
        let homes = if is_tucked_away { ends } else { passages };
        let home =
            Some(*rng.pick(homes)?).filter(|at| !places.contains(at)).unwrap_or(places[piece]);
        if let Some(opener) = maze.openers.get_mut(piece) {
            opener.at = home;
        } else if let Some(gate) = maze.gates.get_mut(piece - self.openers.len()) {
            let is_key = |opener: u8| self.openers[usize::from(opener)].is_key;
            let opener = rng.below(self.openers.len()) as u8;
            gate.at = home;
            if !is_key(opener) && !is_key(gate.opener) {
                (gate.opener, gate.starts_open) = (opener, rng.chance(OPEN_GATE_PERCENT));
            }
        } else {
            maze.entrance = home;
        }
        Some(maze)
    }

    /// Each side of each wall or opening between two squares.
    fn edges(&self) -> impl Iterator<Item = Edge> + use<> {
        let side = self.side;
        let ways = Square::all(side, side).flat_map(|at| Direction::ALL.map(|way| (at, way)));
        ways.filter_map(move |(from, way)| Some((from, way, from.step(way, side, side)?)))
    }

    /// Whether an edge can be passed forward, and backward.
    fn passage(&self, (from, way, to): Edge) -> [bool; 2] {
        [self.through(from, way), self.through(to, way.opposite())].map(|it| it.is_some())
    }

    fn with_passage(&self, (from, way, to): Edge, passage: [bool; 2]) -> Self {
        let mut maze = self.clone();
        for ((at, way), is_open) in [(from, way), (to, way.opposite())].into_iter().zip(passage) {
            let ways = &mut maze.ways_out[at.index(self.side)];
            *ways = *ways & !(1 << way as u8) | u8::from(is_open) << way as u8;
        }
        maze
    }

    /// Whether going against a drop here would be at least as quick as the `best` way out.
    fn bars_a_way(&self, edge: Edge, best: Trail, fuel: &mut Fuel) -> bool {
        let way_out = self.with_passage(edge, OPEN).way_out(fuel);
        way_out.is_some_and(|it| it.moves < best.moves || it.has_rival)
    }

    /// Takes out each drop whose arrow bars nothing. If none is left, adds one that bars a short cut.
    fn with_telling_drops(mut self, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let best = self.way_out(fuel)?;
        let keeps_way =
            |maze: &Self, fuel: &mut Fuel| maze.way_out(fuel).map(gist) == Some(gist(best));
        while let Some(idle) =
            self.edges().find(|&it| self.passage(it) == DROP && !self.bars_a_way(it, best, fuel))
        {
            let mut plainer = [WALL, OPEN].into_iter().map(|it| self.with_passage(idle, it));
            self = plainer.find(|it| keeps_way(it, fuel))?;
        }
        if self.has_drops() {
            return Some(self);
        }
        let walls = self.edges().filter(|&it| it.0 < it.2 && self.passage(it) == WALL);
        rng.shuffled(walls).into_iter().find_map(|wall| {
            self.bars_a_way(wall, best, fuel).then_some(())?;
            let mut drops = [DROP, [false, true]].into_iter().map(|it| self.with_passage(wall, it));
            drops.find(|it| keeps_way(it, fuel))
        })
    }

    /// Takes out each gate that makes no difference to the way out.
    fn without_idle_gates(mut self, fuel: &mut Fuel) -> Option<Self> {
        let wanted = gist(self.way_out(fuel)?);
        for gate in (0..self.gates.len()).rev() {
            let mut plainer = self.clone();
            plainer.gates.remove(gate);
            if gist(plainer.way_out(fuel)?) == wanted {
                self = plainer;
            }
        }
        Some(self)
    }
}

/// What a way out asks of the player.
const fn gist(it: Trail) -> (u16, u8, u8, u8, bool) {
    (it.moves, it.presses, it.flips, it.lures, it.has_rival)
}

#[cfg(test)]
mod tests {
    use puzzlewright_kit::{Tier, TypedPuzzle};

    use super::*;

    #[test]
    fn every_arrow_bars_a_way_out() {
        for (tier, seed) in (7..=10).flat_map(|tier| (410..420).map(move |seed| (tier, seed))) {
            let maze = TypedPuzzle::<Maze>::generate(Tier::nearest(tier), seed.into()).unwrap();
            let fuel = &mut Fuel::new(u64::MAX);
            let best = maze.way_out(fuel).unwrap();
            let mut drops = maze.edges().filter(|&it| maze.passage(it) == DROP);
            assert!(maze.has_drops() && drops.all(|it| maze.bars_a_way(it, best, fuel)));
        }
    }
}
