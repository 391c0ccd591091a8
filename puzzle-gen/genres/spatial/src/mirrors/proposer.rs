//! Leads beams round the board, adds idle mounts, and then spoils every other answer.

use puzzlewright_kit::Rng;
use puzzlewright_kit::frames::fill_in::Tutor;
use puzzlewright_kit::template::{Params, Proposer, carve};
use puzzlewright_solver::{Direction, Fuel, Verdict, ones};

use super::{BARE, BEAMS, Cell, DECOYS, Mirrors, PIECES, RISING, SIZE, SPARES, SPLITTERS, optics};

const WALL_PERCENT: i32 = 5;
const OPEN_SHORTCUTS: usize = 4;
const TRIES: usize = 24;

/// A board with its answer.
struct Draft {
    board: Mirrors,
    pieces: Vec<u8>,
}

impl Proposer for Mirrors {
    const CUSTOM_JOB_FUEL: u64 = 24_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        let mut draft = (0..TRIES).find_map(|_| Draft::lead_beams(params, rng))?;
        draft.board.tray[0] += params.get(&SPARES) as u8;
        draft.furnish(params.count(&DECOYS), rng);
        // The proof repeats the last of these, so one that takes over half of the fuel is no use.
        let prove = |draft: &Draft| {
            let study = fuel.ration(fuel.left() / 2, |fuel| draft.board.study(fuel));
            study.map_or(Verdict::Unknown, |study| study.verdict)
        };
        let spoil = |draft: &mut Draft, one: Vec<u8>, other| {
            let rival = if one == draft.pieces { other } else { one };
            draft.spoil(&rival, rng)
        };
        carve::add_until_unique(&mut draft, prove, spoil)?;
        Some(draft.board)
    }
}

impl Draft {
    fn lead_beams(params: &Params, rng: &mut Rng) -> Option<Self> {
        let (side, squares) = (params.get(&SIZE) as u8, params.count(&SIZE).pow(2));
        let mut board = Mirrors { side, cells: vec![Cell::Floor; squares], tray: [0; 2] };
        let (mut pieces, mut heads, mut trodden) = (vec![BARE; squares], Vec::new(), 0_u128);
        for heading in rng.shuffled(Direction::ALL).into_iter().take(params.count(&BEAMS)) {
            let lamp = rng.pick(
                (0..squares).filter(|&cell| board.next(cell, heading.opposite()).is_none()),
            )?;
            board.cells[lamp] = Cell::Lamp(heading);
            heads.push((lamp, heading));
        }
        let mut run_to = |board: &Mirrors, (from, heading), rng: &mut Rng, turn: Option<u8>| {
            let ahead: Vec<usize> = board.floor_ahead(from, heading).collect();
            let has_room = |cell, piece| {
                optics::onward(piece, heading)
                    .all(|way| board.floor_ahead(cell, way).nth(1).is_some())
            };
            let free = (0..ahead.len()).filter(|&at| {
                trodden >> ahead[at] & 1 == 0 && turn.is_none_or(|piece| has_room(ahead[at], piece))
            });
            let stop = if turn.is_some() { rng.pick(free) } else { free.max() }?;
            ahead[..=stop].iter().for_each(|cell| trodden |= 1 << cell);
            Some(ahead[stop])
        };
        for kind in rng.shuffled(
            (0..params.count(&PIECES)).map(|nth| u8::from(nth < params.count(&SPLITTERS))),
        ) {
            let head = heads.remove(0);
            let slants = rng.shuffled([0, 1].map(|slant| RISING + 2 * kind + slant));
            let (mount, piece) = slants
                .into_iter()
                .find_map(|piece| Some((run_to(&board, head, rng, Some(piece))?, piece)))?;
            (board.cells[mount], pieces[mount]) = (Cell::Mount, piece);
            board.tray[usize::from(kind)] += 1;
            heads.extend(optics::onward(piece, head.1).map(|way| (mount, way)));
        }
        for head in heads {
            let end = run_to(&board, head, rng, None)?;
            board.cells[end] = Cell::Crystal;
        }
        Some(Self { board, pieces })
    }

    /// Adds walls off the beams, and mounts where a stray beam could reach them.
    fn furnish(&mut self, decoys: usize, rng: &mut Rng) {
        let lit = self.board.lit_by(&self.pieces);
        for cell in
            ones(self.board.squares_of(Cell::Floor) & !lit).filter(|_| rng.chance(WALL_PERCENT))
        {
            self.board.cells[cell] = Cell::Wall;
        }
        let on_the_way = rng.shuffled(ones(self.board.squares_of(Cell::Floor) & lit));
        for cell in on_the_way.into_iter().take(usize::from(self.board.tray[0]) / 3) {
            self.board.cells[cell] = Cell::Crystal;
        }
        for _ in 0..decoys {
            let board = &self.board;
            let views = ones(board.squares_of(Cell::Mount))
                .flat_map(|mount| Direction::ALL.map(|way| (mount, way)));
            let in_line: Vec<usize> =
                views.flat_map(|(mount, way)| board.floor_ahead(mount, way)).collect();
            if let Some(cell) = rng.pick(in_line) {
                self.board.cells[cell] = Cell::Mount;
            }
        }
        self.screen(lit, rng);
    }

    /// Walls off most of the ways by which a stray beam could find its way back, since each of
    /// them multiplies what a player must rule out.
    fn screen(&mut self, lit: u128, rng: &mut Rng) {
        let board = &mut self.board;
        let views = ones(board.squares_of(Cell::Mount))
            .flat_map(|mount| [(mount, Direction::Right), (mount, Direction::Down)]);
        let gaps = views.filter_map(|(mount, way)| {
            let floor: Vec<usize> = board.floor_ahead(mount, way).collect();
            let end = board.next(*floor.last()?, way)?;
            matches!(board.cells[end], Cell::Mount | Cell::Crystal).then_some(floor)
        });
        let unlit: Vec<usize> = gaps
            .filter_map(|floor| rng.pick(floor.into_iter().filter(|cell| lit >> cell & 1 == 0)))
            .collect();
        rng.shuffled(unlit)
            .into_iter()
            .skip(OPEN_SHORTCUTS)
            .for_each(|cell| board.cells[cell] = Cell::Wall);
    }

    /// Asks for light where `rival` gives none, or blocks its beam, or takes away a mount that it uses.
    fn spoil(&mut self, rival: &[u8], rng: &mut Rng) -> Option<()> {
        let (ours, theirs, floor) = (
            self.board.lit_by(&self.pieces),
            self.board.lit_by(rival),
            self.board.squares_of(Cell::Floor),
        );
        let theirs_alone =
            (0..rival.len()).filter(|&cell| rival[cell] != BARE && self.pieces[cell] == BARE);
        let (cell, content) = (rng
            .pick(ones(floor & ours & !theirs))
            .map(|cell| (cell, Cell::Crystal)))
        .or_else(|| rng.pick(theirs_alone).map(|cell| (cell, Cell::Floor)))
        .or_else(|| rng.pick(ones(floor & theirs & !ours)).map(|cell| (cell, Cell::Wall)))?;
        self.board.cells[cell] = content;
        Some(())
    }
}

impl Mirrors {
    /// The bare floor in a straight line from a square.
    fn floor_ahead(&self, from: usize, heading: Direction) -> impl Iterator<Item = usize> {
        let line =
            std::iter::successors(self.next(from, heading), move |&cell| self.next(cell, heading));
        line.take_while(|&cell| self.cells[cell] == Cell::Floor)
    }
}
