//! Fills a grid by search, keeping each slot's words consistent with its crossings.
//!
//! The search takes the slot with the fewest words for the trouble that it has caused, tries the
//! word that leaves its crossings the most, and restarts ever less often with what it has learnt.

use std::ops::Range;

use super::lexicon::{LETTERS, Shelf};
use super::{Grid, Lexicon};
use crate::{Fuel, OutOfFuel, Verdict, Witnesses, ones};

/// The dead ends before the first restart. Each later run is allowed a tenth more.
const FIRST_PATIENCE: u64 = 100;
/// The most words that a random fill weighs for one slot.
const SHORTLIST: usize = 24;
/// A random fill scales the promise of each by the cube of a number up to this.
const LUCK: usize = 16;
/// Blocks of a set that can be scanned for one unit of fuel.
const BLOCKS_PER_UNIT: usize = 8;

/// A search for ways to fill one grid, with no word twice. A slot whose letters are all given may
/// hold a word that the lexicon lacks. See the [module's example](super).
pub struct Filler<'a> {
    grid: &'a Grid,
    lanes: Vec<Lane<'a>>,
    start: Options,
}

/// A slot that is to be filled.
struct Lane<'a> {
    cells: Vec<usize>,
    shelf: &'a Shelf,
    /// Where its set lies in [`Options::words`].
    blocks: Range<usize>,
    crossings: Vec<Crossing>,
}

#[derive(Clone, Copy)]
struct Crossing {
    cell: usize,
    place: usize,
    other: usize,
    other_place: usize,
}

/// What is still possible.
#[derive(Clone)]
struct Options {
    words: Vec<u64>,
    /// By lane.
    counts: Vec<u32>,
    /// By cell, as a set.
    letters: Vec<u64>,
}

/// Why a run ended before it had seen everything.
enum Halt {
    Enough,
    Restart,
    OutOfFuel,
}

impl From<OutOfFuel> for Halt {
    fn from(_: OutOfFuel) -> Self {
        Self::OutOfFuel
    }
}

struct Search<'a> {
    filler: &'a Filler<'a>,
    /// By cell: one more than the dead ends met there.
    trouble: Vec<u32>,
    patience: u64,
    /// Gives a random number under its argument, which varies the choice of words. A search that
    /// has it stops at the first fill.
    pick: Option<&'a mut dyn FnMut(usize) -> usize>,
    fills: Witnesses<Grid>,
    fuel: &'a mut Fuel,
}

impl<'a> Filler<'a> {
    /// Prepares to fill `grid`, which must have passed its [`check`](Grid::check).
    pub fn new(grid: &'a Grid, lexicon: &'a Lexicon) -> Self {
        let (given, open): (Vec<_>, Vec<_>) =
            grid.slots().into_iter().partition(|slot| !grid.word(slot).contains('.'));
        let (mut lanes, mut words) = (Vec::<Lane>::new(), Vec::new());
        let mut first_through = vec![None; grid.cells.len()];
        for slot in open {
            let (shelf, mut crossings) = (lexicon.shelf(slot.cells.len()), Vec::new());
            let here = lanes.len();
            for (place, &cell) in slot.cells.iter().enumerate() {
                if let Some((other, other_place)) = first_through[cell].replace((here, place)) {
                    crossings.push(Crossing { cell, place, other, other_place });
                    let back =
                        Crossing { cell, place: other_place, other: here, other_place: place };
                    lanes[other].crossings.push(back);
                }
            }
            let blocks = words.len()..words.len() + shelf.blocks;
            words.extend(shelf.matching(&grid.letters(&slot)));
            lanes.push(Lane { cells: slot.cells, shelf, blocks, crossings });
        }
        let letters = vec![u64::MAX >> (LETTERS - lexicon.alphabet); grid.cells.len()];
        Self { grid, start: Options { words, counts: vec![0; lanes.len()], letters }, lanes }
            .without(given.iter().map(|slot| grid.letters(slot)))
    }

    /// Keeps some words out of every slot.
    pub fn without(mut self, words: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        for word in words {
            let (word, mut found) = (word.as_ref(), None);
            for lane in self.lanes.iter().filter(|lane| lane.cells.len() == word.len()) {
                let found = found.get_or_insert_with(|| lane.shelf.matching(word));
                let set = &mut self.start.words[lane.blocks.clone()];
                set.iter_mut().zip(found).for_each(|(block, gone)| *block &= !*gone);
            }
        }
        self
    }

    /// Keeps only the words that `allows` accepts for a slot with those cells, as its clue would.
    pub fn restrict(mut self, allows: impl Fn(&[usize], &[u8]) -> bool) -> Self {
        for lane in &self.lanes {
            let set = &mut self.start.words[lane.blocks.clone()];
            let before = set.to_vec();
            for word in members(&before).filter(|&it| !allows(&lane.cells, lane.shelf.word(it))) {
                set[word / 64] &= !(1 << (word % 64));
            }
        }
        self
    }

    /// Proves how many fills there are.
    pub fn count(&self, fuel: &mut Fuel) -> Verdict<Grid> {
        self.search(None, fuel)
    }

    /// Any fill, where `below` gives a random number under its argument.
    pub fn any(&self, mut below: impl FnMut(usize) -> usize, fuel: &mut Fuel) -> Option<Grid> {
        self.search(Some(&mut below), fuel).any()
    }

    fn search<'b>(
        &'b self,
        pick: Option<&'b mut dyn FnMut(usize) -> usize>,
        fuel: &'b mut Fuel,
    ) -> Verdict<Grid> {
        let (trouble, fills) = (vec![1; self.grid.cells.len()], Witnesses::default());
        let mut search = Search { filler: self, trouble, patience: 0, pick, fills, fuel };
        let mut patience = FIRST_PATIENCE;
        loop {
            search.patience = patience;
            match search.explore(self.start.clone(), (0..self.lanes.len()).collect()) {
                Ok(()) | Err(Halt::Enough) => return search.fills.verdict(Ok(())),
                Err(Halt::OutOfFuel) => return search.fills.verdict(Err(OutOfFuel)),
                Err(Halt::Restart) => patience += patience / 10,
            }
        }
    }
}

impl Search<'_> {
    fn explore(&mut self, mut options: Options, mut changed: Vec<usize>) -> Result<(), Halt> {
        while self.propagate(&mut options, changed)? {
            let Some(lane) = self.tightest(&options) else { return self.record(&options) };
            let word = self.choose(&options, lane)?;
            let (blocks, bit) = (self.filler.lanes[lane].blocks.clone(), 1 << (word % 64));
            self.fuel.burn((options.words.len() / (8 * BLOCKS_PER_UNIT)) as u64)?;
            let mut with_word = options.clone();
            with_word.words[blocks.clone()].fill(0);
            with_word.words[blocks.start + word / 64] = bit;
            self.explore(with_word, vec![lane])?;
            options.words[blocks.start + word / 64] &= !bit;
            changed = vec![lane];
        }
        self.patience = self.patience.checked_sub(1).ok_or(Halt::Restart)?;
        Ok(())
    }

    /// Draws out what follows from the `changed` lanes. False, if some lane is left with no word.
    fn propagate(
        &mut self,
        options: &mut Options,
        mut changed: Vec<usize>,
    ) -> Result<bool, OutOfFuel> {
        let (lanes, mut kept) = (&self.filler.lanes, Vec::new());
        changed
            .iter()
            .for_each(|&at| options.counts[at] = size(&options.words[lanes[at].blocks.clone()]));
        while let Some(next) = (0..changed.len()).min_by_key(|&at| options.counts[changed[at]]) {
            let here = changed.swap_remove(next);
            let lane = &lanes[here];
            if options.counts[here] == 0 {
                return Ok(false);
            }
            self.fuel.burn(
                (1 + lane.crossings.len() * (1 + lane.blocks.len() / BLOCKS_PER_UNIT)) as u64,
            )?;
            let set = options.words[lane.blocks.clone()].to_vec();
            let mut narrow = |options: &mut Options, at: usize, kept: &[u64]| {
                let before = options.counts[at];
                for (block, kept) in options.words[lanes[at].blocks.clone()].iter_mut().zip(kept) {
                    if *block & !kept != 0 {
                        options.counts[at] -= (*block & !kept).count_ones();
                        *block &= kept;
                    }
                }
                if options.counts[at] != before && !changed.contains(&at) {
                    changed.push(at);
                }
                options.counts[at] > 0
            };
            for &Crossing { cell, place, other, other_place } in &lane.crossings {
                let lost =
                    lane.unsupported(&set, options.counts[here], place, options.letters[cell]);
                options.letters[cell] &= !lost;
                if lost == 0 {
                    continue;
                }
                lanes[other].shelf.keeping(other_place, options.letters[cell], lost, &mut kept);
                if !narrow(options, other, &kept) {
                    self.trouble[cell] += 1;
                    return Ok(false);
                }
            }
            if options.counts[here] == 1 {
                let is_twin = |&at: &usize| at != here && lanes[at].cells.len() == lane.cells.len();
                kept.clear();
                kept.extend(set.iter().map(|block| !block));
                if !(0..lanes.len()).filter(is_twin).all(|at| narrow(options, at, &kept)) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn tightest(&self, options: &Options) -> Option<usize> {
        let is_open = |lane: usize| options.counts[lane] > 1;
        (0..self.filler.lanes.len()).filter(|&lane| is_open(lane)).min_by_key(|&lane| {
            let live = self.filler.lanes[lane].crossings.iter().filter(|it| is_open(it.other));
            let trouble: u64 = live.map(|it| u64::from(self.trouble[it.cell])).sum();
            (u64::from(options.counts[lane]) << 20) / (trouble + 1)
        })
    }

    fn choose(&mut self, options: &Options, at: usize) -> Result<usize, OutOfFuel> {
        let (lanes, count) = (&self.filler.lanes, options.counts[at] as usize);
        let (lane, words) = (&lanes[at], members(&options.words[lanes[at].blocks.clone()]));
        self.fuel.burn((count / BLOCKS_PER_UNIT) as u64)?;
        let support = |crossing: &Crossing| -> [f64; LETTERS] {
            let other = &lanes[crossing.other];
            let mut counts = [0.0; LETTERS];
            // A few words are counted sooner one by one.
            if (options.counts[crossing.other] as usize) < 8 * other.blocks.len() {
                for word in members(&options.words[other.blocks.clone()]) {
                    counts[usize::from(other.shelf.word(word)[crossing.other_place] - b'a')] += 1.0;
                }
                return counts;
            }
            for letter in ones(options.letters[crossing.cell]) {
                let having = other.shelf.having(crossing.other_place, letter).iter();
                let both = having.zip(&options.words[other.blocks.clone()]);
                counts[letter] =
                    both.map(|(one, two)| (one & two).count_ones()).sum::<u32>().into();
            }
            counts
        };
        let supports: Vec<_> = lane.crossings.iter().map(|it| (it.place, support(it))).collect();
        let promise = |word: usize| -> f64 {
            let letters = lane.shelf.word(word);
            supports
                .iter()
                .map(|(place, counts)| counts[usize::from(letters[*place] - b'a')])
                .product()
        };
        // Where words are many, the best of a random few is good, and differs from fill to fill.
        let stride = if self.pick.is_some() { count.div_ceil(SHORTLIST) } else { 1 };
        let first = self.pick.as_mut().map_or(0, |pick| pick(stride) % stride);
        let mut luck = || self.pick.as_mut().map_or(1.0, |pick| (1 + pick(LUCK)).pow(3) as f64);
        let scored = words.skip(first).step_by(stride).map(|word| (promise(word) * luck(), word));
        Ok(scored.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(0, |(_, word)| word))
    }

    fn record(&mut self, options: &Options) -> Result<(), Halt> {
        let mut grid = self.filler.grid.clone();
        for lane in &self.filler.lanes {
            let letters =
                members(&options.words[lane.blocks.clone()]).flat_map(|it| lane.shelf.word(it));
            lane.cells.iter().zip(letters).for_each(|(&cell, &letter)| grid.cells[cell] = letter);
        }
        let has_two = self.fills.add(grid).is_break();
        if has_two || self.pick.is_some() { Err(Halt::Enough) } else { Ok(()) }
    }
}

impl Lane<'_> {
    /// Those of `letters` that none of the `count` words in `set` has at `place`.
    fn unsupported(&self, set: &[u64], count: u32, place: usize, letters: u64) -> u64 {
        if (count as usize) < 2 * set.len() {
            return members(set)
                .fold(letters, |left, it| left & !(1 << (self.shelf.word(it)[place] - b'a')));
        }
        let is_lost = |&letter: &usize| {
            self.shelf.having(place, letter).iter().zip(set).all(|(a, b)| a & b == 0)
        };
        ones(letters).filter(is_lost).map(|letter| 1_u64 << letter).sum()
    }
}

fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let (mut blocks, mut first, mut rest) = (set.iter().enumerate(), 0, 0_u64);
    std::iter::from_fn(move || {
        while rest == 0 {
            (first, rest) = blocks.next().map(|(at, &block)| (64 * at, block))?;
        }
        let bit = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(first + bit)
    })
}

fn size(set: &[u64]) -> u32 {
    set.iter().map(|block| block.count_ones()).sum()
}
