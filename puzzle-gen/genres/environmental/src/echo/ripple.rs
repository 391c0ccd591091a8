//! The bell's ripple among rocks, and the search for rocks that make it reach each post on time.

use puzzlewright_solver::{Fuel, OutOfFuel, Square, Verdict, Witnesses, ones};

use super::{Echo, MAX_DELAY, Rockfall};

/// Some squares, a bit each in reading order.
pub type Cells = u64;
/// By tick: some squares.
type Ticks = [Cells; MAX_DELAY as usize + 1];

const FUEL_PER_TRY: u64 = 20;

/// A cave in which rocks are sought.
pub struct Cave {
    side: u8,
    pub floor: Cells,
    pub bell: Cells,
    pub rocks: u32,
    first_column: Cells,
    /// The posts, by the tick at which each hears the bell.
    due: Ticks,
    last_tick: usize,
    pub posts: Cells,
}

/// A way by which the ripple reaches a post too soon, so that a rock must stand on it.
#[derive(Clone, Copy, Default)]
pub struct Leak {
    pub post: usize,
    pub way: Cells,
    /// Its squares that could take a rock.
    pub open: Cells,
}

impl Echo {
    pub(super) fn cave(&self, Rockfall { bell, rocks }: Rockfall) -> Cave {
        let (side, all) = (self.side, Square::all(self.side, self.side));
        let bit = |at: Square| 1 << at.index(side);
        let mut cave = Cave {
            side,
            floor: all.clone().filter(|&at| !self.is_wall(at)).map(bit).sum(),
            bell: bit(bell),
            rocks: rocks.into(),
            first_column: all.filter(|at| at.column == 0).map(bit).sum(),
            due: [0; _],
            last_tick: 0,
            posts: 0,
        };
        for (post, heard) in self.posts.iter().zip(self.heard.iter().flatten()) {
            cave.add_post(post.index(side), heard.delay);
        }
        cave
    }
}

impl Cave {
    pub fn add_post(&mut self, cell: usize, delay: u8) {
        self.due[usize::from(delay)] |= 1 << cell;
        self.posts |= 1 << cell;
        self.last_tick = self.last_tick.max(delay.into());
    }

    /// The squares that a rock may be put on.
    pub const fn spare(&self) -> Cells {
        self.floor & !self.posts & !self.bell
    }

    /// Some squares and those beside them.
    pub const fn spread(&self, cells: Cells) -> Cells {
        let across = (cells << 1 & !self.first_column) | (cells & !self.first_column) >> 1;
        (cells | across | cells << self.side | cells >> self.side) & self.floor
    }

    /// By square: when the ripple gets there, if it does.
    pub fn times(&self, rocks: Cells) -> [Option<u8>; 64] {
        let (mut times, mut reached, mut front, mut tick) = ([None; _], 0, self.bell, 0);
        while front != 0 {
            ones(front).for_each(|cell| times[cell] = Some(tick));
            reached |= front;
            (front, tick) = (self.spread(front) & !rocks & !reached, tick + 1);
        }
        times
    }

    /// The first post that some rocks would keep waiting too long.
    pub fn late_post(&self, rocks: Cells) -> Option<usize> {
        let mut reached = self.bell;
        self.due[1..=self.last_tick].iter().find_map(|due| {
            reached = self.spread(reached) & !rocks;
            ones(due & !reached).next()
        })
    }

    /// Those of some squares on which one more rock would make no post late.
    pub fn harmless(&self, rocks: Cells, among: Cells) -> Cells {
        // The ripples run side by side, which is quicker than asking `late_post` for each.
        let mut trials = Vec::with_capacity(Cells::BITS as usize);
        trials.extend(ones(among & !rocks).map(|cell| (1 << cell, self.bell)));
        for due in &self.due[1..=self.last_tick] {
            for (rock, reached) in &mut trials {
                let now = self.spread(*reached) & !(rocks | *rock);
                *reached = if due & !now == 0 { now } else { 0 };
            }
        }
        trials.iter().map(|&(rock, reached)| if reached == 0 { 0 } else { rock }).sum()
    }

    /// The leak to one of some `posts` with the fewest `open` squares, and of those the shortest.
    pub fn leak(&self, rocks: Cells, open: Cells, posts: Cells) -> Option<Leak> {
        // By the most open squares that are crossed: where the ripple can be at each tick.
        let mut layers: Vec<Ticks> = Vec::new();
        loop {
            let mut layer = [self.bell; _];
            for tick in 1..self.last_tick {
                let crossed = layers.last().map_or(0, |it| self.spread(it[tick - 1]) & open);
                layer[tick] = (self.spread(layer[tick - 1]) & !open | crossed) & !rocks;
            }
            if layers.last() == Some(&layer) {
                return None;
            }
            layers.push(layer);
            let early = |tick: usize| ones(self.due[tick] & posts & layer[tick - 1]).next();
            if let Some(post) = (1..=self.last_tick).find_map(early) {
                let way = self.way_back(post, &layers, open)?;
                return Some(Leak { post, way, open: way & open });
            }
        }
    }

    fn way_back(&self, post: usize, layers: &[Ticks], open: Cells) -> Option<Cells> {
        let (mut at, mut way, mut layer) = (1 << post, 0, layers.len() - 1);
        let arrival = layers[layer].iter().position(|it| it & at != 0)?;
        for tick in (1..arrival).rev() {
            layer = layer.checked_sub(usize::from(at & open != 0))?;
            at = 1 << ones(self.spread(at) & layers[layer][tick]).next()?;
            way |= at;
        }
        Some(way)
    }

    /// The sets of rocks that make every post right.
    pub fn verdict(&self, fuel: &mut Fuel) -> Verdict<Cells> {
        let mut found = Witnesses::default();
        let search = self.search(0, self.spare(), &mut found, fuel);
        found.verdict(search)
    }

    /// Adds the answers that have these `rocks`, and their others `among` some squares.
    fn search(
        &self,
        rocks: Cells,
        among: Cells,
        found: &mut Witnesses<Cells>,
        fuel: &mut Fuel,
    ) -> Result<(), OutOfFuel> {
        if rocks.count_ones() == self.rocks {
            fuel.burn(1)?;
            if self.leak(rocks, 0, self.posts).is_none() {
                _ = found.add(rocks);
            }
            return Ok(());
        }
        fuel.burn(FUEL_PER_TRY)?;
        let mut open = self.harmless(rocks, among);
        for cell in ones(self.leak(rocks, open, self.posts).map_or(open, |leak| leak.open)) {
            if found.is_settled() {
                break;
            }
            open &= !(1 << cell);
            self.search(rocks | 1 << cell, open, found, fuel)?;
        }
        Ok(())
    }
}
