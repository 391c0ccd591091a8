//! How rare a card is, and whether it is a power-up. Every number and row here is a knob.

use puzzlewright_kit::template::{Knob, Params, Values};

use super::card::{Card, Code, Digits, Face, PowerUp};

pub const EXTREMITY_WEIGHT: Knob = percent(
    "extremity_weight",
    "In a card's rarity, the weight of its being all right or all wrong",
    50,
);
pub const PLACED_WEIGHT: Knob = percent("placed_weight", "The weight of its placed digits", 30);
pub const DISTINCT_WEIGHT: Knob =
    percent("distinct_weight", "The weight of its different digits", 20);
pub const UNCOMMON_FROM: Knob = percent("uncommon_from", "The least score of an uncommon card", 40);
pub const RARE_FROM: Knob = percent("rare_from", "The least score of a rare card", 50);
pub const EPIC_FROM: Knob = percent("epic_from", "The least score of an epic card", 62);
pub const LEGENDARY_FROM: Knob =
    percent("legendary_from", "The least score of a legendary card", 72);

pub const ORACLE_PLACED: Knob = count("oracle_placed", PLACED, Count::Any);
pub const ORACLE_MISPLACED: Knob = count("oracle_misplaced", MISPLACED, Count::TheRest);
pub const ORACLE_DISTINCT: Knob = count("oracle_distinct", DISTINCT, Count::Any);
pub const SNIPER_PLACED: Knob = count("sniper_placed", PLACED, Count::AllButOne);
pub const SNIPER_MISPLACED: Knob = count("sniper_misplaced", MISPLACED, Count::None);
pub const SNIPER_DISTINCT: Knob = count("sniper_distinct", DISTINCT, Count::Any);
pub const VOID_PLACED: Knob = count("void_placed", PLACED, Count::None);
pub const VOID_MISPLACED: Knob = count("void_misplaced", MISPLACED, Count::None);
pub const VOID_DISTINCT: Knob = count("void_distinct", DISTINCT, Count::All);
pub const PROBE_PLACED: Knob = count("probe_placed", PLACED, Count::One);
pub const PROBE_MISPLACED: Knob = count("probe_misplaced", MISPLACED, Count::None);
pub const PROBE_DISTINCT: Knob = count("probe_distinct", DISTINCT, Count::One);

const PLACED: &str = "The placed digits of this power-up";
const MISPLACED: &str = "Its misplaced digits";
const DISTINCT: &str = "Its different digits";

const fn percent(key: &'static str, about: &'static str, value: i32) -> Knob {
    Knob { key, about, values: Values::Range(0, 100), by_tier: [value; 10] }
}

const fn count(key: &'static str, about: &'static str, count: Count) -> Knob {
    let words = &["any", "none", "one", "all-but-one", "all", "the-rest", "never"];
    Knob { key, about, values: Values::Words(words), by_tier: [count as i32; 10] }
}

/// What the table of power-ups asks of one of a card's numbers.
#[derive(Clone, Copy)]
enum Count {
    Any,
    None,
    One,
    AllButOne,
    All,
    /// As many as are not placed, and at least one.
    TheRest,
    Never,
}

impl Count {
    const EACH: [Self; 7] =
        [Self::Any, Self::None, Self::One, Self::AllButOne, Self::All, Self::TheRest, Self::Never];

    const fn admits(self, number: i32, placed: i32, length: i32) -> bool {
        match self {
            Self::Any => true,
            Self::None => number == 0,
            Self::One => number == 1,
            Self::AllButOne => number == length - 1,
            Self::All => number == length,
            Self::TheRest => number > 0 && number == length - placed,
            Self::Never => false,
        }
    }
}

pub struct Deck {
    weights: [i32; 3],
    cut_offs: [(Face, i32); 4],
    /// The first row that a card's placed, misplaced and distinct digits match names it.
    power_ups: [(PowerUp, [Count; 3]); 4],
}

impl Deck {
    pub fn of(params: &Params) -> Self {
        let cut_offs = [
            (Face::Uncommon, UNCOMMON_FROM),
            (Face::Rare, RARE_FROM),
            (Face::Epic, EPIC_FROM),
            (Face::Legendary, LEGENDARY_FROM),
        ];
        let power_ups = [
            (PowerUp::Oracle, [ORACLE_PLACED, ORACLE_MISPLACED, ORACLE_DISTINCT]),
            (PowerUp::Sniper, [SNIPER_PLACED, SNIPER_MISPLACED, SNIPER_DISTINCT]),
            (PowerUp::Void, [VOID_PLACED, VOID_MISPLACED, VOID_DISTINCT]),
            (PowerUp::Probe, [PROBE_PLACED, PROBE_MISPLACED, PROBE_DISTINCT]),
        ];
        Self {
            weights: [EXTREMITY_WEIGHT, PLACED_WEIGHT, DISTINCT_WEIGHT]
                .map(|knob| params.get(&knob)),
            cut_offs: cut_offs.map(|(face, knob)| (face, params.get(&knob))),
            power_ups: power_ups
                .map(|(name, row)| (name, row.map(|knob| Count::EACH[params.count(&knob)]))),
        }
    }

    /// The card that shows these placed and misplaced counts for a guess.
    pub fn card(&self, guess: Digits, counts: (u8, u8)) -> Card {
        let numbers @ [placed, ..] =
            [counts.0.into(), counts.1.into(), Code::new(&guess).distinct() as i32];
        let matches = |row: &[Count; 3]| {
            row.iter()
                .zip(numbers)
                .all(|(count, number)| count.admits(number, placed, guess.len() as i32))
        };
        let power_up = self.power_ups.iter().find(|(_, row)| matches(row));
        let face =
            power_up.map_or_else(|| self.rarity(&guess, counts), |&(name, _)| Face::PowerUp(name));
        Card { guess, placed: counts.0, misplaced: Some(counts.1), face }
    }

    /// Scores are left multiplied by the length, so that they stay whole.
    pub fn rarity(&self, guess: &Digits, (placed, misplaced): (u8, u8)) -> Face {
        let length = guess.len() as i32;
        let extremity = (2 * i32::from(placed + misplaced) - length).abs();
        let parts = [extremity, placed.into(), Code::new(guess).distinct() as i32];
        let score: i32 = parts.iter().zip(self.weights).map(|(part, weight)| part * weight).sum();
        let reached = self.cut_offs.iter().rfind(|(_, least)| score >= least * length);
        reached.map_or(Face::Common, |&(face, _)| face)
    }
}
