//! Draws a pattern, seeds it with a game's own words, fills it, and gives some letters away.

use std::sync::OnceLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Params, Proposer};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_solver::crossword::{Filler, Grid, Lexicon};
use puzzlewright_words::{self as words, Common};

use super::{Crossword, GIVENS, RARITY, SIZE, pattern};

/// Up to one word in this many is a game's own.
const OWN_WORD_SHARE: usize = 3;
/// Drawing a pattern costs about this much, times the cube of its side.
const PATTERN_FUEL: u64 = 12;

/// The words up to one rarity, indexed when they are first needed.
fn lexicon(rarity: usize) -> &'static Lexicon {
    static BY_RARITY: [OnceLock<Lexicon>; Common::RAREST as usize + 1] =
        [const { OnceLock::new() }; _];
    BY_RARITY[rarity].get_or_init(|| {
        Lexicon::new(
            words::all_common().filter(|it| usize::from(it.rarity()) <= rarity).map(Common::word),
        )
    })
}

impl Proposer for Crossword {
    const CUSTOM_JOB_FUEL: u64 = 16_000_000;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        // A large pattern takes far longer to draw than to fill. Those of the tiers are all small.
        if params.is_custom() {
            fuel.burn(PATTERN_FUEL * params.count(&SIZE).pow(3) as u64).ok()?;
        }
        let mut grid = pattern::draw(params.count(&SIZE), rng)?;
        let mut seeded = grid.clone();
        let own_clues = params.pack().map(|pack| seed(&mut seeded, pack, rng)).unwrap_or_default();
        let fill = Filler::new(&seeded, lexicon(params.count(&RARITY)))
            .any(|bound| rng.below(bound), fuel)?;
        if offends(&fill) {
            return None;
        }
        let open =
            rng.shuffled((0..grid.cells.len()).filter(|&cell| grid.cells[cell] == Grid::OPEN));
        for &cell in &open[..open.len() * params.count(&GIVENS) / 100] {
            grid.cells[cell] = fill.cells[cell];
        }
        let is_given_away = grid.slots().iter().any(|slot| !grid.word(slot).contains('.'));
        (!is_given_away && !offends(&grid)).then_some(Self { grid, clued: Some(fill), own_clues })
    }
}

/// Writes some of a game's words in slots that do not cross, and returns their clues.
fn seed(grid: &mut Grid, pack: &dyn OwnWords, rng: &mut Rng) -> Vec<(u16, Box<str>)> {
    let (slots, mut used) = (grid.slots(), Vec::new());
    let placed = rng.shuffled((0..).zip(&slots)).into_iter().filter_map(|(at, slot)| {
        let is_empty = slot.cells.iter().all(|&cell| grid.cells[cell] == Grid::OPEN);
        let fitting = pack
            .clues()
            .iter()
            .filter(|it| is_empty && it.0.len() == slot.cells.len() && !used.contains(&it.0));
        let (word, clue) = rng.pick(fitting)?;
        used.push(word);
        grid.write(slot, word);
        Some((at, clue.as_str().into()))
    });
    placed.take(slots.len().div_ceil(OWN_WORD_SHARE)).collect()
}

/// Whether a row or column hides a blocked word, even across its blocks.
fn offends(grid: &Grid) -> bool {
    let width = usize::from(grid.width);
    let rows = grid.cells.chunks(width).map(<[u8]>::to_vec);
    let columns = (0..width).map(|at| grid.cells.iter().copied().skip(at).step_by(width).collect());
    rows.chain(columns).any(|line| words::hides_blocked(&String::from_utf8_lossy(&line)))
}
