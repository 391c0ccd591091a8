//! Sends rays as vectors, and tries every piece on each mount that they reach.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};

use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::layout::Layout;
use super::{Cell, Mirrors};

type Step = (i8, i8);
/// Where light is, its heading, and its colour.
type Ray = (Step, Step, char);

impl Mirrors {
    /// The squares that are lit, or else a mount in the light's way whose piece is not chosen.
    fn trace(&self, pieces: &[Option<&str>]) -> Result<BTreeSet<usize>, usize> {
        let side = self.side as i8;
        let lamps = (0_i8..).zip(&self.cells).filter_map(|(at, cell)| match cell {
            Cell::Lamp(way) => Some(((at % side, at / side), way.offset(), 'r')),
            Cell::BlueLamp(way) => Some(((at % side, at / side), way.offset(), 'b')),
            Cell::GreenLamp(way) => Some(((at % side, at / side), way.offset(), 'g')),
            _ => None,
        });
        let (mut rays, mut seen): (Vec<_>, _) = (lamps.collect(), BTreeSet::new());
        while let Some(((x, y), (across, down), colour)) = rays.pop() {
            let (x, y) = (x + across, y + down);
            if x.min(y) < 0 || x.max(y) >= side {
                continue;
            }
            let at = (y * side + x) as usize;
            let piece = match (self.cells[at], colour) {
                (Cell::Mount, _) => match pieces[at] {
                    Some(piece) => piece,
                    None if self.has_failed(&rays, colour, &seen) => return Ok(BTreeSet::new()),
                    None => return Err(at),
                },
                (Cell::Floor, _)
                | (Cell::Crystal, 'r')
                | (Cell::BlueCrystal, 'b')
                | (Cell::GreenCrystal, 'g') => "bare",
                _ => continue,
            };
            let ways = [
                (piece == "bare" || piece.starts_with("split")).then_some((across, down)),
                piece.ends_with("rising").then_some((-down, -across)),
                piece.ends_with("falling").then_some((down, across)),
            ];
            let fresh = ways.into_iter().flatten().filter(|&way| seen.insert((at, way, colour)));
            rays.extend(fresh.map(|way| ((x, y), way, colour)));
        }
        Ok(seen.into_iter().map(|(at, ..)| at).collect())
    }

    /// Whether a colour has no ray left, and a crystal that it has not lit.
    fn has_failed(&self, rays: &[Ray], now: char, seen: &BTreeSet<(usize, Step, char)>) -> bool {
        let crystals = [(Cell::Crystal, 'r'), (Cell::BlueCrystal, 'b'), (Cell::GreenCrystal, 'g')];
        let is_over = |colour| colour != now && rays.iter().all(|ray| ray.2 != colour);
        crystals.into_iter().filter(|it| is_over(it.1)).any(|(crystal, _)| {
            let is_dark = |at| self.cells[at] == crystal && seen.iter().all(|it| it.0 != at);
            (0..self.cells.len()).any(is_dark)
        })
    }

    fn count_from(&self, pieces: &mut [Option<&str>], [mirrors, splitters]: [i32; 2]) -> usize {
        let mount = match self.trace(pieces) {
            _ if mirrors < 0 || splitters < 0 => return 0,
            Err(mount) => mount,
            Ok(lit) => {
                let is_dark = |at: usize| self.cells[at].crystal().is_some() && !lit.contains(&at);
                return usize::from(!(0..self.cells.len()).any(is_dark));
            }
        };
        let mut count = 0;
        for (piece, left) in [
            ("bare", [mirrors, splitters]),
            ("rising", [mirrors - 1, splitters]),
            ("falling", [mirrors - 1, splitters]),
            ("split-rising", [mirrors, splitters - 1]),
            ("split-falling", [mirrors, splitters - 1]),
        ] {
            if count < 2 {
                pieces[mount] = Some(piece);
                count += self.count_from(pieces, left);
            }
        }
        pieces[mount] = None;
        count
    }
}

impl CrossCheck for Mirrors {
    fn recount(&self) -> Recount {
        Recount::of(self.count_from(&mut vec![None; self.cells.len()], self.tray.map(i32::from)))
    }

    fn loosened(&self) -> Vec<Self> {
        let mut cells = self.cells.clone();
        cells
            .iter_mut()
            .filter(|it| **it == Cell::Crystal)
            .take(1)
            .for_each(|it| *it = Cell::Floor);
        let [mirrors, splitters] = self.tray;
        let roomier = Mirrors { tray: [mirrors + 1, splitters], ..self.clone() };
        vec![Mirrors { cells, ..self.clone() }, roomier]
    }

    fn essence(&self) -> String {
        let kinds: Vec<_> = self.cells.iter().map(std::mem::discriminant).collect();
        least_image(&kinds, self.side.into(), |kinds| format!("{kinds:?}"))
    }
}

impl DepthCheck for Mirrors {
    const LAZY_WAY: &str =
        "at each mount that the light meets, do whatever lights most crystals at once";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let board = Self::clone(game.puzzle());
        let (courses, mounts, mut layout) = (board.courses(), board.mounts(), Layout::default());
        while let Some((mount, _)) = courses.iter().find_map(|it| it.light(layout).fork()) {
            let lights = |&piece: &u8| {
                let tried = board.pieces(layout.with(mount, piece));
                (board.lit_by(&tried) & board.crystals()).count_ones()
            };
            let piece = layout.choices(board.tray).max_by_key(lights).unwrap();
            layout = layout.with(mount, piece);
            if let Some(action) = board.action(Move::Enter(mounts[mount], piece)) {
                drop(game.act(action));
            }
        }
    }
}
