//! Knobs, and the values that one request gives them.

use std::fmt;
use std::sync::Arc;

use puzzlewright_difficulty::Tier;
use serde::Serialize;

use super::{Definition, Facts, Flavour};
use crate::Error;
use crate::word::{Language, OwnWords};

/// Something about a template that can be set, with the value that each tier gives it.
#[derive(Clone, Debug, Serialize)]
pub struct Knob {
    /// The name in `--param KEY=VALUE`.
    pub key: &'static str,
    /// What it sets.
    pub about: &'static str,
    /// What it may be.
    #[serde(flatten)]
    pub values: Values,
    /// Its value at each tier; for a word, the word's position.
    pub by_tier: [i32; 10],
}

/// The values that a [`Knob`] takes.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Values {
    /// Any number from the first to the second.
    Range(i32, i32),
    /// One of these numbers.
    Numbers(&'static [i32]),
    /// One of these words.
    Words(&'static [&'static str]),
}

impl Values {
    /// Off or on.
    pub const SWITCH: Self = Self::Words(&["false", "true"]);

    fn parse(&self, text: &str) -> Option<i32> {
        let number = text.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
        let number = number.map(|number| number as i32);
        match self {
            Self::Range(least, most) => number.filter(|number| (least..=most).contains(&number)),
            Self::Numbers(numbers) => number.filter(|number| numbers.contains(number)),
            Self::Words(words) => (0..)
                .zip(*words)
                .find_map(|(at, word)| word.eq_ignore_ascii_case(text).then_some(at)),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range(least, most) => write!(f, "from {least} to {most}"),
            Self::Numbers(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(i32::to_string).collect();
                write!(f, "one of {}", numbers.join(", "))
            }
            Self::Words(words) => write!(f, "one of {}", words.join(", ")),
        }
    }
}

/// A request for a puzzle: a tier, some knobs set by hand, or both.
///
/// ```
/// use puzzlewright_gen::catalogue;
///
/// let sudoku = catalogue::find("sudoku")?;
/// let params = sudoku.params(None).with("size", "6")?;
/// assert_eq!(sudoku.job(params, 1.into()).run()?.text().unwrap().len(), 36);
/// # Ok::<(), puzzlewright_gen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Params {
    facts: &'static Facts,
    definition: Option<Definition>,
    tier: Option<Tier>,
    chosen: Vec<(&'static str, i32)>,
    flavour: Flavour,
    pack: Option<Arc<dyn OwnWords>>,
}

impl Params {
    pub(crate) const fn new(
        facts: &'static Facts,
        definition: Option<Definition>,
        tier: Option<Tier>,
    ) -> Self {
        Self { facts, definition, tier, chosen: Vec::new(), flavour: Flavour::NONE, pack: None }
    }

    /// What the template that is asked declares.
    pub const fn facts(&self) -> &'static Facts {
        self.facts
    }

    /// The template's [`Definition`], if it has one of this type.
    pub fn definition<D: 'static>(&self) -> Option<&'static D> {
        self.definition?.downcast_ref()
    }

    /// Sets a knob, if `value` is in its range.
    pub fn with(mut self, key: &str, value: &str) -> Result<Self, Error> {
        let knobs = self.facts.knobs;
        let knob = knobs.iter().find(|knob| knob.key.eq_ignore_ascii_case(key.trim()));
        let knob =
            knob.ok_or_else(|| Error::unknown("knob", key, knobs.iter().map(|knob| knob.key)))?;
        let number = knob.values.parse(value.trim()).ok_or_else(|| Error::BadParam {
            key: knob.key,
            allowed: knob.values.to_string(),
            value: value.into(),
        })?;
        self.chosen.push((knob.key, number));
        Ok(self)
    }

    /// Has the puzzle built from what a room holds, if its template can use that.
    pub fn with_flavour(self, flavour: Flavour) -> Self {
        Self { flavour, ..self }
    }

    /// What the puzzle's room holds.
    pub const fn flavour(&self) -> &Flavour {
        &self.flavour
    }

    pub(crate) fn at(&self, tier: Tier) -> Self {
        Self { tier: Some(tier), ..self.clone() }
    }

    /// The tier that the puzzle must measure, if any.
    pub const fn tier(&self) -> Option<Tier> {
        self.tier
    }

    /// Whether any knob is set by hand.
    pub const fn is_custom(&self) -> bool {
        !self.chosen.is_empty()
    }

    /// The value that `knob` was given by hand, if it was.
    pub fn chosen(&self, knob: &Knob) -> Option<i32> {
        self.chosen.iter().rev().find_map(|&(key, value)| (key == knob.key).then_some(value))
    }

    /// A knob's value: as set by hand, or else the tier's, or else the middle tier's.
    pub fn get(&self, knob: &Knob) -> i32 {
        self.chosen(knob).unwrap_or(knob.by_tier[self.tier.unwrap_or(Tier::MIDDLE).index()])
    }

    /// The value of a knob that counts something.
    pub fn count(&self, knob: &Knob) -> usize {
        self.get(knob).max(0) as usize
    }

    /// Whether a switch is on.
    pub fn is_on(&self, knob: &Knob) -> bool {
        self.get(knob) != 0
    }

    /// Has the puzzle draw on a game's own words, clues and messages.
    pub fn with_pack(self, pack: impl OwnWords) -> Self {
        Self { pack: Some(Arc::new(pack)), ..self }
    }

    /// Like [`with_pack`](Self::with_pack), for a pack that many requests share, or for none.
    pub fn with_shared_pack(self, pack: Option<Arc<dyn OwnWords>>) -> Self {
        Self { pack, ..self }
    }

    /// The language that the puzzle's words may be in.
    pub fn language(&self) -> &Language {
        self.pack().map_or(Language::ENGLISH, OwnWords::language)
    }

    /// The game's own pack, if it gave one.
    pub fn pack(&self) -> Option<&dyn OwnWords> {
        self.pack.as_deref()
    }
}
