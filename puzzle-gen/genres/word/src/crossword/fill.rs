//! Fills a pattern, and mends whatever an editor would not let stand.

use std::collections::BTreeSet;

use puzzlewright_kit::Rng;
use puzzlewright_solver::Fuel;
use puzzlewright_solver::crossword::{Filler, Grid, Lexicon, Slot};
use puzzlewright_words::{Dictionary, Language, sharing_a_stem};

use super::letters;
use crate::worn::Resting;

const MAX_MENDS: usize = 30;
/// How far from a bad word the letters are rubbed out, at each try to mend it.
const REACHES: [usize; 3] = [1, 3, 5];

/// The words that a grid is filled with, and the rules for them.
pub struct Stock<'a> {
    pub lexicon: &'a Lexicon,
    pub dictionary: Dictionary<'a>,
    pub language: &'a Language,
    pub resting: Resting,
}

impl Stock<'_> {
    /// A fill of `seeded`, with no blocked word and no two words of one stem.
    pub fn fill(&self, seeded: &Grid, rng: &mut Rng, fuel: &mut Fuel) -> Option<Grid> {
        let mut fill = self.filler(seeded).any(|bound| rng.below(bound), fuel)?;
        let (slots, mut banned) = (seeded.slots(), BTreeSet::new());
        for _ in 0..MAX_MENDS {
            let Some(fault) = self.fault(&fill, &slots) else { return Some(fill) };
            let slot = rng.pick(fault.into_iter().filter(|it| seeded.word(it).contains('.')))?;
            banned.insert(fill.letters(slot));
            fill = REACHES.iter().find_map(|&reach| {
                let rubbed = rub_out(&fill, seeded, slot, reach);
                let filler = self.filler(&rubbed).without(&banned);
                fuel.ration(fuel.left() / 2, |fuel| filler.any(|bound| rng.below(bound), fuel))
            })?;
        }
        None
    }

    fn filler<'g>(&'g self, grid: &'g Grid) -> Filler<'g> {
        Filler::new(grid, self.lexicon).without(self.resting.words())
    }

    /// Some slots, one of whose words must go.
    pub fn fault<'s>(&self, fill: &Grid, slots: &'s [Slot]) -> Option<Vec<&'s Slot>> {
        let words: Vec<String> =
            slots.iter().map(|it| letters::read(self.language, &fill.letters(it))).collect();
        if let Some(pair) = sharing_a_stem(&words) {
            return Some(pair.map(|at| &slots[at]).into());
        }
        let width = usize::from(fill.width);
        let line = |slot: &Slot| {
            (
                slot.is_across,
                if slot.is_across { slot.cells[0] / width } else { slot.cells[0] % width },
            )
        };
        (0..slots.len()).find_map(|at| {
            let next = (at + 1..slots.len()).find(|&next| line(&slots[next]) == line(&slots[at]));
            let run: Vec<usize> = [at].into_iter().chain(next).collect();
            let hides = |run: &[usize]| {
                self.dictionary
                    .hides_blocked(&run.iter().map(|&at| &*words[at]).collect::<String>())
            };
            let alone = || run.chunks(1).find(|one| hides(one)).unwrap_or(&run);
            hides(&run).then(|| alone().iter().map(|&at| &slots[at]).collect())
        })
    }

    /// Whether a row or column hides a blocked word, even across its blocks and gaps.
    pub fn offends(&self, grid: &Grid) -> bool {
        let width = usize::from(grid.width);
        let rows = grid.cells.chunks(width).map(<[u8]>::to_vec);
        let columns =
            (0..width).map(|at| grid.cells.iter().copied().skip(at).step_by(width).collect());
        rows.chain(columns)
            .any(|line| self.dictionary.hides_blocked(&letters::read(self.language, &line)))
    }
}

/// `fill`, with the cells within `reach` of a slot put back as they are in `seeded`.
fn rub_out(fill: &Grid, seeded: &Grid, slot: &Slot, reach: usize) -> Grid {
    let width = usize::from(fill.width);
    let is_near = |at: usize| {
        let steps = |cell: &usize| {
            (cell / width).abs_diff(at / width).max((cell % width).abs_diff(at % width))
        };
        slot.cells.iter().any(|cell| steps(cell) <= reach)
    };
    let cell = |at: usize| if is_near(at) { seeded.cells[at] } else { fill.cells[at] };
    Grid { width: fill.width, cells: (0..fill.cells.len()).map(cell).collect() }
}
