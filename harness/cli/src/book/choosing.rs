//! Chooses a book's puzzles, so that no puzzle and no answer word comes twice.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use puzzlewright_engine::puzzles::catalogue::{Catalogue, Entry};
use puzzlewright_engine::puzzles::template::Params;
use puzzlewright_engine::puzzles::{Depth, Fuel, Puzzle};
use puzzlewright_engine::{Seed, Tier};

use crate::input;
use crate::print::why_screen_only;

/// The repeats in a row after which a tier is taken to have nothing new.
const PATIENCE: u64 = 2_000;
const PROVING_FUEL: u64 = 200_000_000;

/// One template, over a range of tiers.
pub struct Chapter<'a> {
    pub entry: &'a Entry,
    easiest: Tier,
    hardest: Tier,
}

impl<'a> Chapter<'a> {
    pub fn parse(text: &str, catalogue: &'a Catalogue) -> Result<Self> {
        let (template, tiers) = text.split_once(':').with_context(|| {
            format!("{text:?} has no tiers; write it like `sudoku:5` or `sudoku:3-7`")
        })?;
        let entry = catalogue.find(template)?;
        check_is_for_paper(entry.facts().id)?;
        let (easiest, hardest) = tiers.split_once('-').unwrap_or((tiers, tiers));
        let tier = |number| input::tier(number).with_context(|| format!("in {text:?}"));
        let (easiest, hardest) = (tier(easiest)?, tier(hardest)?);
        ensure!(easiest <= hardest, "in {text:?}: write the lower tier first");
        Ok(Self { entry, easiest, hardest })
    }

    /// The tier of each of `count` puzzles, which share the range as evenly as they can.
    pub fn tiers(&self, count: u16) -> impl Iterator<Item = Tier> {
        let [easiest, hardest] = [self.easiest, self.hardest].map(|tier| i32::from(tier.get()));
        let (count, span) = (i32::from(count), hardest - easiest + 1);
        (0..count).map(move |at| Tier::nearest(easiest + (2 * at + 1) * span / (2 * count)))
    }
}

fn check_is_for_paper(template: &str) -> Result<()> {
    match why_screen_only(template) {
        Some(why) => bail!("`{template}` cannot be played on paper: {why}"),
        None => Ok(()),
    }
}

#[derive(Default)]
pub struct Chosen {
    pub puzzles: Vec<Puzzle>,
    /// Their share codes and their answer words.
    used: BTreeSet<String>,
}

impl Chosen {
    /// Adds one of the user's own.
    pub fn include(&mut self, puzzle: Puzzle) -> Result<()> {
        let number = self.puzzles.len() + 1;
        check_is_for_paper(puzzle.facts().id)?;
        let findings = puzzle.examine(Depth::Count, &mut Fuel::new(PROVING_FUEL));
        ensure!(
            findings.solutions == Some(1),
            "puzzle {number} is not proven to have one solution"
        );
        ensure!(
            self.add_if_new(puzzle.measured()?),
            "puzzle {number} repeats an earlier puzzle, or one of its answers"
        );
        Ok(())
    }

    pub fn make(&mut self, entry: &Entry, params: &Params, seed: Seed) -> Result<()> {
        let (id, seeds) = (entry.facts().id, seed.nth(self.puzzles.len() as u64));
        for attempt in 0..PATIENCE {
            if self.add_if_new(entry.job(params.clone(), seeds.nth(attempt)).run()?) {
                return Ok(());
            }
        }
        // A pack that only adds to English may run out without ending the book.
        if params.pack().is_some() && !params.language().replaces_english() {
            return self.make(entry, &params.clone().with_shared_pack(None), seed);
        }
        let made = self.puzzles.iter().filter(|it| it.facts().id == id).count();
        bail!(
            "after {made} of `{id}`, no more were found at tier {} that repeat no puzzle and no \
             answer; lower --count, or give other tiers",
            params.tier().unwrap_or(Tier::MIDDLE)
        )
    }

    fn add_if_new(&mut self, puzzle: Puzzle) -> bool {
        let parts = [puzzle.answers(), vec![puzzle.code()]].concat();
        let is_new = parts.iter().all(|part| !self.used.contains(part));
        if is_new {
            self.used.extend(parts);
            self.puzzles.push(puzzle);
        }
        is_new
    }
}
