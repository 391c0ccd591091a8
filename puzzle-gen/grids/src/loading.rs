//! Makes a template of a definition.
//!
//! A template's facts last as long as the program does, so each definition is kept for good, once.

use std::sync::{Mutex, PoisonError};

use puzzlewright_kit::Error;
use puzzlewright_kit::catalogue::Entry;
use puzzlewright_kit::template::{Facts, Knob, Ladder, Template, Values};

use crate::definition::{Amount, Definition, SIZES};
use crate::ladder::{self, Measures, StatedLadder};
use crate::reasoning::Level;
use crate::{Grid, wording};

/// Bounds what is kept, at some tens of megabytes.
const MOST_DEFINITIONS: usize = 1_000;

static DEFINED: Mutex<Vec<(Box<str>, Entry)>> = Mutex::new(Vec::new());

#[derive(Debug)]
pub struct Loaded {
    pub definition: &'static Definition,
    pub facts: Facts,
}

/// A template, from the TOML that defines it. It takes up to a second the first time, to see that
/// every tier has puzzles, and the same text then gives the same entry at once.
///
/// ```
/// let error = puzzlewright_grids::define("id = 'latin'\nsize = 4").err().unwrap();
/// assert_eq!(error.to_string(), r#"line 2: there is no key "size" here; did you mean `sizes`?"#);
/// ```
pub fn define(toml: &str) -> Result<Entry, Error> {
    let defined = || DEFINED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, entry)) = defined().iter().find(|(source, _)| **source == *toml) {
        return Ok(entry);
    } else if defined().len() >= MOST_DEFINITIONS {
        return Err(Error::Unreachable(
            "a program can load at most 1,000 different definitions".into(),
        ));
    }
    let definition = Definition::read(toml)?;
    let measures = ladder::measure(&definition, 1).map_err(Error::Unreachable)?;
    let entry = keep(definition, &measures);
    defined().push((toml.into(), entry));
    Ok(entry)
}

/// Measures a definition's tiers afresh, on ten times as many puzzles as [`define`] makes. Put the
/// result at the end of the definition, and its tiers mean the same in every later release.
pub fn measure(toml: &str) -> Result<Measures, Error> {
    let mut definition = Definition::read(toml)?;
    if let StatedLadder::Whole(stated) = &definition.ladder {
        definition.ladder = StatedLadder::Hardest(stated.hardest);
    }
    ladder::measure(&definition, 10).map_err(Error::Unreachable)
}

/// [`define`] for a definition that states its ladder and is known to be sound, with no puzzle made.
pub fn trust(toml: &str) -> Option<Entry> {
    let definition = Definition::read(toml).ok()?;
    let StatedLadder::Whole(measures) = definition.ladder.clone() else { return None };
    Some(keep(definition, &measures))
}

fn keep(definition: Definition, measures: &Measures) -> Entry {
    let mut loaded = Loaded::new(Box::leak(Box::new(definition)), measures.ladder());
    loaded.facts.knobs = knobs(loaded.definition, measures).leak();
    let loaded: &'static Loaded = Box::leak(Box::new(loaded));
    Entry::defined::<Grid>(&loaded.facts, loaded)
}

impl Loaded {
    pub fn new(definition: &'static Definition, ladder: Ladder) -> Self {
        let own = wording::own_phrases(definition)
            .map(|it| (&*it.key().to_owned().leak(), &*it.pattern().to_owned().leak()));
        let phrases = &*own.chain(crate::PHRASES().iter().copied()).collect::<Vec<_>>().leak();
        let symbol_actions = definition.symbols.last().map(|symbol| {
            let verbs = if definition.is_two_valued() { &["set"][..] } else { &["set", "note"] };
            let entering = verbs.iter().map(|verb| &*format!("{verb} r1c1 {}", symbol.name).leak());
            &*entering.chain(["clear r1c1"]).collect::<Vec<_>>().leak()
        });
        let facts = Facts {
            id: &definition.id,
            about: &definition.about,
            actions: symbol_actions.unwrap_or(Grid::FACTS.actions),
            ladder,
            phrases: Box::leak(Box::new(move || phrases)),
            ..Grid::FACTS.clone()
        };
        Self { definition, facts }
    }
}

/// The size, the hardest level, and then each amount that has a name.
fn knobs(definition: &'static Definition, measures: &Measures) -> Vec<Knob> {
    let sizes = SIZES.filter(|&size| definition.unfit_size(size).is_none()).map(i32::from);
    let size = Knob {
        key: "size",
        about: "Cells along a side",
        values: Values::Numbers(sizes.collect::<Vec<_>>().leak()),
        by_tier: definition.sizes.map(i32::from),
    };
    let hardest = Knob {
        key: "hardest",
        about: "The hardest kind of step that is needed",
        values: Values::Words(&Level::NAMES),
        by_tier: measures.hardest.map(|level| level as i32),
    };
    let named = definition.rules.iter().filter_map(|rule| {
        let Amount::ByTier(amounts) = rule.amount else { return None };
        let by_tier = amounts.map(i32::from);
        let values = Values::Range(*by_tier.iter().min()?, *by_tier.iter().max()?);
        Some(Knob {
            key: rule.name.as_ref()?,
            about: "The number in the rule of this name",
            values,
            by_tier,
        })
    });
    [size, hardest].into_iter().chain(named).collect()
}
