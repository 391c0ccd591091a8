//! Counts the riggings that stand by trying to turn every set of rows and columns, where the proof
//! follows chains of ropes.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, least_image};
use puzzlewright_solver::Square;

use super::{Action, Lattice, Slant, Truss};

type Rope = (Square, Slant);

impl Truss {
    fn lattice(&self) -> &Lattice {
        let Self::Lattice(lattice) = self else { panic!("no seed makes a bracket") };
        lattice
    }
}

fn clashes(ropes: &[Rope], (at, slant): Rope) -> bool {
    ropes.iter().any(|it| it.1 == slant && (it.0.row == at.row || it.0.column == at.column))
}

impl Lattice {
    fn places(&self) -> impl Iterator<Item = Rope> {
        Square::all(self.size, self.size).zip(&self.bays).filter_map(|(at, &it)| Some((at, it?)))
    }

    /// Whether turning some of the bars, but not all, always stretches a rope.
    fn stands(&self, ropes: &[Rope]) -> bool {
        (1..(1_i32 << (2 * self.size)) - 1).all(|turned| {
            ropes.iter().any(|&(at, slant)| {
                let lean = (turned >> at.row & 1) - (turned >> (self.size + at.column) & 1);
                lean == if slant == Slant::Rising { 1 } else { -1 }
            })
        })
    }

    fn riggings(&self, ropes: &[Rope]) -> usize {
        let (row, slant) = (ropes.len() as u8 / 2, Slant::BOTH[ropes.len() % 2]);
        if row == self.size {
            return self.stands(ropes).into();
        }
        let next =
            self.places().filter(|&it| it.0.row == row && it.1 == slant && !clashes(ropes, it));
        next.map(|rope| self.riggings(&[ropes, &[rope]].concat())).sum()
    }
}

impl CrossCheck for Truss {
    fn recount(&self) -> Recount {
        Recount::of(self.lattice().riggings(&[]))
    }

    /// The same with room for a rope in every window.
    fn loosened(&self) -> Vec<Self> {
        let Lattice { size, bays } = self.lattice();
        let opened = |slant| bays.iter().map(|bay| bay.or(Some(slant))).collect();
        Slant::BOTH.map(|slant| Self::Lattice(Lattice { size: *size, bays: opened(slant) })).into()
    }

    /// A reflection exchanges the slants, so each is told by whether it matches the first.
    fn essence(&self) -> String {
        let Lattice { size, bays } = self.lattice();
        least_image(bays, usize::from(*size), |bays| {
            let first = bays.iter().flatten().next().copied();
            format!("{:?}", Vec::from_iter(bays.iter().map(|bay| bay.map(|it| Some(it) == first))))
        })
    }
}

impl DepthCheck for Truss {
    const LAZY_WAY: &str = "rig each bay in turn, unless its row or column has such a rope";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let (lattice, mut ropes) = (game.puzzle().lattice().clone(), Vec::new());
        for rope in lattice.places() {
            if !clashes(&ropes, rope) {
                ropes.push(rope);
                drop(game.act(Action::Rig(rope.0)));
            }
        }
    }

    /// The bays, in the order that they are settled.
    fn shape(&self, actions: &[String]) -> Option<String> {
        Some(actions.concat())
    }
}
