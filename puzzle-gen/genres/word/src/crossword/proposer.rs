//! Draws a pattern, fills it around a game's own words, and gives some letters away.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::OnceLock;

use puzzlewright_kit::Rng;
use puzzlewright_kit::template::{Model, Params, Proposer, Template};
use puzzlewright_kit::word::OwnWords;
use puzzlewright_solver::Fuel;
use puzzlewright_solver::crossword::{Grid, Lexicon, Slot};
use puzzlewright_words::{Answer, Dictionary, Language, length};

use super::fill::Stock;
use super::{
    CHECKED, Crossword, GIVENS, OBLIQUE, RARITY, SIZE, Style, WORDPLAY, criss_cross, letters,
    pattern,
};
use crate::worn::Resting;

/// The tries at placing a game's own words in one pattern, and the fuel for each.
const SEEDING_TRIES: usize = 40;
const SEEDING_FUEL: u64 = 4_000;
/// A pack with fewer words than this, and no English to add to, fills no pattern.
const FEWEST_TO_FILL: usize = 500;
/// How often a larger one is given a loose grid, in percent, so that it is never stuck.
const LOOSE_CHANCE: i32 = 10;
/// Of a larger pack, each attempt takes a sample.
const MOST_INDEXED: usize = 30_000;
const LARGEST_MINI: usize = 5;

/// The answers up to one rarity, indexed when they are first needed.
fn english(rarity: usize, size: usize) -> &'static Lexicon {
    static INDEXED: [[OnceLock<Lexicon>; 2]; Answer::NAME as usize + 1] =
        [const { [const { OnceLock::new() }; _] }; _];
    let is_mini = size <= LARGEST_MINI;
    INDEXED[rarity][usize::from(is_mini)].get_or_init(|| {
        let fitting = Answer::all().iter().filter(|it| !is_mini || it.word.len() <= LARGEST_MINI);
        // Rating every answer takes longer than making a puzzle.
        let allowed = |it: &&Answer| {
            rarity == usize::from(Answer::NAME) || rarity >= usize::from(it.rarity())
        };
        Lexicon::new(fitting.filter(allowed).map(|answer| answer.word))
    })
}

impl Proposer for Crossword {
    const CUSTOM_JOB_FUEL: u64 = 30_000_000;
    const CAN_USE: fn(&dyn OwnWords) -> bool = |pack| pack.clues().len() >= 3;

    fn propose(params: &Params, rng: &mut Rng, fuel: &mut Fuel) -> Option<Self> {
        // A letter that English lacks could cross no English word.
        let is_alone = params.language().replaces_english();
        let language = if is_alone { params.language() } else { Language::ENGLISH };
        let (size, pack) = (params.count(&SIZE), params.pack());
        // Drawing a pattern and indexing a pack take time too.
        fuel.burn(size.pow(5) as u64 / 20 + if is_alone { 10_000 } else { 0 }).ok()?;
        let own = pack.into_iter().flat_map(|pack| pack.clues().keys());
        let stride = own.clone().count().div_ceil(MOST_INDEXED).max(1);
        let own = own.skip(rng.below(stride)).step_by(stride);
        let own: Vec<String> = (own.filter(|word| is_alone || length(word) <= size))
            .filter_map(|word| letters::encode(language, word))
            .collect();
        let own_lexicon = is_alone.then(|| Lexicon::new(&own));
        let lexicon = own_lexicon.as_ref().unwrap_or_else(|| english(params.count(&RARITY), size));
        // A large grid is hard enough to fill, and a game's own words must get in.
        let resting = match pack.is_none() && (LARGEST_MINI + 1..pattern::LARGE).contains(&size) {
            true => Resting::draw(include_str!("worn.txt"), rng),
            false => Resting::default(),
        };
        let stock = Stock { lexicon, dictionary: Dictionary::of(params), language, resting };

        let fill = if is_alone && (own.len() < FEWEST_TO_FILL || rng.chance(LOOSE_CHANCE)) {
            let wanted = size * size * (50 + rng.below(110)) / 100;
            criss_cross::grow(&own, wanted, rng)
                .filter(|it| stock.fault(it, &it.slots()).is_none())?
        } else {
            let is_checked = params.is_on(&CHECKED) && (!is_alone || rng.chance(70));
            let pattern = pattern::draw(size, is_checked, rng)?;
            match is_alone || own.is_empty() {
                true => fuel.ration(fill_fuel(size), |fuel| stock.fill(&pattern, rng, fuel))?,
                false => themed(pattern, &own, &stock, rng, fuel)?,
            }
        };
        let own_clue = |(at, slot)| {
            let word = letters::read(language, &fill.letters(&slot));
            Some((at, pack?.clues().get(word.as_str())?.as_str().into()))
        };
        let mut crossword = Self {
            own_clues: (0..).zip(fill.slots()).filter_map(own_clue).collect(),
            grid: fill.clone(),
            clued: Some(fill.clone()),
            style: match params.is_on(&OBLIQUE) {
                true if params.is_on(&WORDPLAY) && !is_alone => Style::Punning,
                true => Style::Oblique,
                false => Style::Plain,
            },
            language: language.clone(),
        };
        let clues: Vec<String> =
            crossword.clued_slots().iter().flat_map(|it| &it.clue).map(|it| it.text()).collect();
        if stock.offends(&fill) || BTreeSet::from_iter(&clues).len() < clues.len() {
            return None;
        }
        crossword.give_letters(&fill, params, rng, fuel)?;
        (!stock.offends(&crossword.grid)).then_some(crossword)
    }
}

/// After this, another pattern is a better bet than more search.
const fn fill_fuel(size: usize) -> u64 {
    (size.pow(4) * if size < pattern::LARGE { 1 } else { 4 } + 5_000) as u64
}

/// A fill with as many of the game's `own` words as can be worked in, and at least one.
fn themed(
    mut seeded: Grid,
    own: &[String],
    stock: &Stock,
    rng: &mut Rng,
    fuel: &mut Fuel,
) -> Option<Grid> {
    let (slots, mut best) = (seeded.slots(), None);
    let mut words = rng.sample(own, SEEDING_TRIES);
    // Long words are the hardest to fit in late.
    words.sort_by_key(|word| usize::MAX - word.len());
    let most_fuel = SEEDING_FUEL.max(fill_fuel(seeded.width.into()) / 2);
    for word in words {
        for slot in rng.shuffled(slots.iter().filter(|slot| slot.cells.len() == word.len())) {
            let mut next = seeded.clone();
            next.write(slot, word);
            // Some fuel always stays for the proof.
            let share = most_fuel.min(fuel.left().saturating_sub(SEEDING_FUEL) / 2);
            let is_sound = |fill: &Grid| {
                slots.iter().all(|it| {
                    own.contains(&fill.word(it)) || Answer::find(&fill.word(it)).is_some()
                })
            };
            if share > 0
                && next != seeded
                && seeded.leads_to(&next)
                && let Some(fill) =
                    fuel.ration(share, |fuel| stock.fill(&next, rng, fuel)).filter(is_sound)
            {
                (seeded, best) = (next, Some(fill));
                break;
            }
        }
    }
    best
}

impl Crossword {
    /// Blanks the grid, but for the letters that the knob asks for, or as near that as the tier allows.
    fn give_letters(
        &mut self,
        fill: &Grid,
        params: &Params,
        rng: &mut Rng,
        fuel: &mut Fuel,
    ) -> Option<()> {
        let (slots, mut blank) = (fill.slots(), fill.clone());
        let cells = rng.shuffled((0..fill.cells.len()).filter(|&at| fill.cells[at] != Grid::BLOCK));
        cells.iter().for_each(|&cell| blank.cells[cell] = Grid::OPEN);
        let mut count = cells.len() * params.count(&GIVENS) / 100;
        // No word is given whole.
        let mut given = blank.clone();
        let order: Vec<usize> = cells
            .into_iter()
            .filter(|&cell| {
                let is_spare = |slot: &&Slot| {
                    slot.cells.iter().filter(|&&it| given.cells[it] == Grid::OPEN).count() > 1
                };
                let may_give =
                    slots.iter().filter(|slot| slot.cells.contains(&cell)).all(|it| is_spare(&it));
                given.cells[cell] = if may_give { fill.cells[cell] } else { Grid::OPEN };
                may_give
            })
            .collect();
        let wanted = params.tier().filter(|_| params.chosen(&GIVENS).is_none());
        count = count.min(order.len());
        let mut tried = BTreeSet::new();
        while tried.insert(count) {
            self.grid = blank.clone();
            order.get(..count)?.iter().for_each(|&cell| self.grid.cells[cell] = fill.cells[cell]);
            let Some(wanted) = wanted else { return Some(()) };
            match Self::FACTS.ladder.tier(self.grade(fill, fuel)?.score).cmp(&wanted) {
                Ordering::Equal => return Some(()),
                Ordering::Less => count = count.checked_sub(1)?,
                Ordering::Greater if params.count(&GIVENS) == 0 && params.pack().is_none() => break,
                Ordering::Greater => count += 1,
            }
        }
        None
    }
}
