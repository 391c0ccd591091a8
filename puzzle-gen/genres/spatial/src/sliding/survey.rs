//! Tries every way to slide a tray, to find where a station could be. It keeps the rules in tables,
//! since the proposer surveys many trays for each that it keeps.

use puzzlewright_solver::sliding::{BLOCKED, Board, Move};
use puzzlewright_solver::{Direction, Fuel, Square};
use tinyvec::ArrayVec;

use super::{Railway, Stop};

const VISITS_PER_FUEL: u64 = 16;

/// The shortest way that has been found to a place at the edge.
#[derive(Clone, PartialEq)]
pub struct Arrival {
    pub station: Stop,
    pub moves: Vec<Move>,
    pub is_unique: bool,
}

/// The most slides that are tried.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    pub in_all: usize,
    /// While the train waits in one place.
    pub in_stage: usize,
}

/// Stops are held by their [`Stop::index`].
pub struct Survey {
    tray: Board,
    limits: Limits,
    /// By cell: the open cells beside it.
    neighbours: Vec<ArrayVec<[u8; 4]>>,
    /// By stop: the cell in front of it.
    ahead: Vec<Option<usize>>,
    /// By two cells: the steps between them.
    apart: Vec<Vec<u8>>,
    /// By tile, and the way that the train enters it: the way that it leaves.
    exits: Vec<[Option<u8>; 4]>,
    cells: Vec<u8>,
    slid: Vec<u8>,
    /// By stop.
    arrivals: Vec<Option<Arrival>>,
    visits: u64,
}

impl Survey {
    pub fn new(tray: Board) -> Self {
        let squares = || Square::all(tray.width(), tray.height());
        let stops = squares().flat_map(|at| Direction::ALL.map(|facing| Stop { at, facing }));
        let beside = |cell| tray.neighbours(cell).map(|it| it as u8).collect();
        let (limits, exits, slid, arrivals, visits) = Default::default();
        Self {
            neighbours: (0..tray.cells().len()).map(beside).collect(),
            ahead: stops.map(|it| Some(it.ahead(&tray)?.index(tray.width()))).collect(),
            apart: squares()
                .map(|one| squares().map(|it| one.steps_to(it) as u8).collect())
                .collect(),
            cells: tray.cells().to_vec(),
            tray,
            limits,
            exits,
            slid,
            arrivals,
            visits,
        }
    }

    /// Each place where this railway's train can reach the edge within the limits.
    pub fn arrivals(
        &mut self,
        railway: &Railway,
        limits: Limits,
        fuel: &mut Fuel,
    ) -> Option<Vec<Arrival>> {
        let exits = railway.tracks.iter().map(|track| {
            Direction::ALL.map(|way| track.across(way.opposite()).map(|exit| exit as u8))
        });
        self.exits.clear();
        self.exits.extend([[None; 4]].into_iter().chain(exits));
        self.arrivals.resize(self.ahead.len(), None);
        self.limits = limits;
        self.explore(self.tray.start().gap(), None, railway.train.index(&self.tray), 0);
        fuel.burn(1 + std::mem::take(&mut self.visits) / VISITS_PER_FUEL).ok()?;
        Some(self.arrivals.iter_mut().filter_map(Option::take).collect())
    }

    /// So few ways meet again that walking them all is quicker than keeping a table of positions.
    fn explore(&mut self, gap: usize, last_gap: Option<usize>, train: usize, waited: usize) {
        let Some(front) = self.ahead[train] else { return self.arrive(train) };
        let Limits { in_all, in_stage } = self.limits;
        let left = (in_all - self.slid.len()).min(in_stage - waited);
        if usize::from(self.apart[front][gap]) >= left || self.cells[front] == BLOCKED {
            return;
        }
        self.visits += 1;
        for nth in 0..self.neighbours[gap].len() {
            let from = usize::from(self.neighbours[gap][nth]);
            let is_in_time = gap == front || usize::from(self.apart[front][from]) + 1 < left;
            if is_in_time && Some(from) != last_gap && from != train / 4 {
                self.slid.push(self.cells[from]);
                self.cells.swap(gap, from);
                let rolled = if gap == front { self.roll(train) } else { train };
                match rolled == train {
                    true => self.explore(from, Some(gap), train, waited + 1),
                    false => self.explore(from, None, rolled, 0),
                }
                self.cells.swap(gap, from);
                self.slid.pop();
            }
        }
    }

    fn roll(&self, from: usize) -> usize {
        let mut stop = from;
        while let Some(cell) = self.ahead[stop]
            && let Some(exit) =
                self.exits.get(usize::from(self.cells[cell])).and_then(|it| it[stop % 4])
        {
            stop = 4 * cell + usize::from(exit);
            if stop == from {
                break;
            }
        }
        stop
    }

    fn arrive(&mut self, stop: usize) {
        match &mut self.arrivals[stop] {
            Some(known) if known.moves.len() <= self.slid.len() => {
                known.is_unique &= known.moves.len() < self.slid.len();
            }
            slot => {
                let at = Square::at(stop / 4, self.tray.width());
                let station = Stop { at, facing: Direction::ALL[stop % 4] };
                let moves = self.slid.iter().copied().map(Move::Slide).collect();
                *slot = Some(Arrival { station, moves, is_unique: true });
            }
        }
    }
}
