//! Joins the skill model, which knows no puzzles, to the catalogue.

use puzzlewright_difficulty::skill::Player;
use puzzlewright_difficulty::{Config, Level, Tier};
use puzzlewright_gen::catalogue::{Catalogue, Entry};
use puzzlewright_gen::{Rng, Seed};

/// The next template and tier for a player, unless there are no templates.
pub fn deal(
    player: &mut Player,
    config: &Config,
    level: &Level,
    catalogue: &Catalogue,
    seed: Seed,
) -> Option<(Entry, Tier)> {
    let entries = catalogue.all();
    let templates: Vec<_> = entries.iter().map(|it| (it.facts().id, it.facts().genre)).collect();
    let pick = |count| Rng::new(seed).below(count);
    let (dealt, tier) = player.deal(config, level, &templates, seed.child("genre").0, pick)?;
    Some((entries[dealt], tier))
}
