//! Sends rays as vectors, and tries every piece on each mount that they reach.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};

use puzzlewright_kit::frames::fill_in::{FillIn, Move};

use super::{BARE, Cell, Mirrors, kind};

impl Mirrors {
    /// The squares that are lit, or else a mount in the light's way whose piece is not chosen.
    fn trace(&self, pieces: &[Option<&str>]) -> Result<BTreeSet<usize>, usize> {
        let side = self.side as i8;
        let lamps = (0_i8..).zip(&self.cells).filter_map(|(at, cell)| match cell {
            Cell::Lamp(way) => Some(((at % side, at / side), way.offset())),
            _ => None,
        });
        let (mut rays, mut seen): (Vec<_>, _) = (lamps.collect(), BTreeSet::new());
        while let Some(((x, y), (across, down))) = rays.pop() {
            let (x, y) = (x + across, y + down);
            if x.min(y) < 0 || x.max(y) >= side {
                continue;
            }
            let at = (y * side + x) as usize;
            let piece = match self.cells[at] {
                Cell::Wall | Cell::Lamp(_) => continue,
                Cell::Mount => pieces[at].ok_or(at)?,
                Cell::Floor | Cell::Crystal => "bare",
            };
            let ways = [
                (piece == "bare" || piece.starts_with("split")).then_some((across, down)),
                piece.ends_with("rising").then_some((-down, -across)),
                piece.ends_with("falling").then_some((down, across)),
            ];
            let fresh = ways.into_iter().flatten().filter(|&way| seen.insert((at, way)));
            rays.extend(fresh.map(|way| ((x, y), way)));
        }
        Ok(seen.into_iter().map(|(at, _)| at).collect())
    }

    fn count_from(&self, pieces: &mut [Option<&str>], [mirrors, splitters]: [i32; 2]) -> usize {
        let mount = match self.trace(pieces) {
            _ if mirrors < 0 || splitters < 0 => return 0,
            Err(mount) => mount,
            Ok(lit) => {
                let is_dark = |at| self.cells[at] == Cell::Crystal && !lit.contains(&at);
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
        let cells =
            self.cells.iter().map(|&cell| if cell == Cell::Crystal { Cell::Floor } else { cell });
        vec![Mirrors { cells: cells.collect(), ..self.clone() }]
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
        let (mut pieces, mut left) = (vec![None; board.cells.len()], board.tray);
        let shine =
            |pieces: &[Option<u8>]| board.shine(&board.lamps(), |cell| pieces[cell], |_, _| ());
        while let Some((mount, _)) = shine(&pieces).waiting {
            let in_stock = board.options(mount).filter(|&piece| left[usize::from(kind(piece))] > 0);
            let lights = |&piece: &u8| {
                let mut tried = Vec::from_iter(pieces.iter().map(|it| it.unwrap_or(BARE)));
                tried[mount] = piece;
                (board.lit_by(&tried) & board.squares_of(Cell::Crystal)).count_ones()
            };
            let piece = [BARE].into_iter().chain(in_stock).max_by_key(lights).unwrap();
            pieces[mount] = Some(piece);
            if let Some(action) = board.action(Move::Enter(mount, piece)) {
                left[usize::from(kind(piece))] -= 1;
                drop(game.act(action));
            }
        }
    }
}
