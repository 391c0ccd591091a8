//! A type of puzzle, as its designer wrote it.

mod fields;
mod reading;
mod rules;

use puzzlewright_kit::scene::Tone;
use puzzlewright_kit::{Tier, code};
use serde::Serialize;

use crate::arithmetic::{Mark, Operation};
use crate::ladder::StatedLadder;

/// The values that a cell may still hold: bit `n` stands for value `n`.
pub type Values = u16;

/// Values run from 0 to 9, so that each is one character.
pub const VALUE_BITS: usize = 10;
pub const SIZES: std::ops::RangeInclusive<u8> = 3..=16;
/// The values of a cage this large still fit in one word.
pub const MOST_CAGE_CELLS: usize = 6;

pub type ByTier<T> = [T; 10];

#[derive(Debug, Default)]
pub struct Definition {
    pub id: String,
    pub title: String,
    pub about: String,
    pub example: Option<String>,
    pub sizes: ByTier<u8>,
    /// What a cell holds, from value 0. Without any it holds a digit, from 1.
    pub symbols: Vec<Symbol>,
    /// The highest digit, where that is not the grid's size.
    pub digits: Option<u8>,
    /// Whether a cell that is left alone counts as the first symbol.
    pub has_blank: bool,
    pub givens: Givens,
    pub regions: Option<Regions>,
    pub cage_cells: ByTier<u8>,
    pub rules: Vec<Rule>,
    pub ladder: StatedLadder,
}

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub plural: String,
    pub sign: String,
    pub picture: Option<String>,
    pub tone: Option<Tone>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Givens {
    #[default]
    None,
    Few,
    Many,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regions {
    /// As many as a row has cells, all of that size.
    Equal,
    /// As many as a row has cells, of any size.
    Free,
    /// Any number, of at most this many cells.
    Small(u8),
}

#[derive(Debug)]
pub struct Rule {
    pub kind: RuleKind,
    /// The groups that it binds.
    pub families: Vec<Family>,
    /// The value that it is about. Without one it is about each value.
    pub of: Option<u8>,
    pub amount: Amount,
    /// What its amount is called, as a knob and on the board.
    pub name: Option<String>,
    pub says: String,
}

/// The order of these variants, and of [`Family`]'s, is part of [`Definition::fingerprint`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum RuleKind {
    Different,
    /// A group of n cells holds 1 to n.
    OneToN,
    Exactly,
    AtMost,
    AtLeast,
    Sum,
    Apart(Touching),
    NoRun,
    Cages(Vec<Operation>),
    Edges(Vec<Mark>),
    /// Numbers in cells, which count the symbols around them.
    Neighbours(Around),
    /// Numbers outside the lines.
    Totals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Family {
    Rows,
    Columns,
    Boxes,
    Diagonals,
    Regions,
    Cages,
    /// Each block of two by two.
    Squares,
    /// The cells around each cell.
    Neighbours,
    /// Each stretch of this many cells along a row or a column.
    Runs(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Touching {
    Sides,
    Corners,
    Knight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Around {
    Sides,
    Corners,
    /// The cell itself as well.
    Block,
}

/// The number in a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    ByTier(ByTier<u8>),
    /// Half of the grid's size.
    Half,
}

impl Definition {
    /// All that a cell of a grid of this size may hold.
    pub fn values(&self, size: u8) -> Values {
        match self.symbols.len() {
            0 => (2 << self.digits.unwrap_or(size).min(9)) - 2,
            count => (1 << count) - 1,
        }
    }

    /// Whether ruling one value out of a cell settles it, so that pencil marks are of no use.
    pub const fn is_two_valued(&self) -> bool {
        self.symbols.len() == 2
    }

    pub fn is_blank(&self, value: u8) -> bool {
        self.has_blank && value == 0
    }

    pub fn uses(&self, family: Family) -> bool {
        self.rules.iter().any(|rule| rule.families.contains(&family))
    }

    /// The position of the first rule of some kind, and what `part` takes from it.
    pub fn find<'a, T>(&'a self, part: impl Fn(&'a RuleKind) -> Option<T>) -> Option<(u8, T)> {
        (0..).zip(&self.rules).find_map(|(at, rule)| Some((at, part(&rule.kind)?)))
    }

    pub fn operations(&self) -> Option<(u8, &[Operation])> {
        self.find(|kind| if let RuleKind::Cages(all) = kind { Some(&all[..]) } else { None })
    }

    pub fn marks(&self) -> Option<(u8, &[Mark])> {
        self.find(|kind| if let RuleKind::Edges(all) = kind { Some(&all[..]) } else { None })
    }

    pub fn neighbours(&self) -> Option<(u8, Around)> {
        self.find(|kind| if let RuleKind::Neighbours(around) = *kind { Some(around) } else { None })
    }

    pub fn totals(&self) -> Option<u8> {
        self.find(|kind| (*kind == RuleKind::Totals).then_some(())).map(|(rule, ())| rule)
    }

    /// Why no grid of this size can be laid out, if none can.
    pub fn unfit_size(&self, size: u8) -> Option<&'static str> {
        if !SIZES.contains(&size) {
            Some("a size is from 3 to 16")
        } else if self.symbols.is_empty() && self.digits.is_none() && size > 9 {
            Some("digits stop at 9, so a larger grid needs `digits` or `symbols`")
        } else if self.uses(Family::Boxes) && box_height(size) == 1 {
            Some("a grid of that size cannot be cut into boxes")
        } else if size % 2 == 1 && self.rules.iter().any(|rule| rule.amount == Amount::Half) {
            Some("`half` needs an even size")
        } else {
            None
        }
    }

    /// Stands for the meaning of the rules, and not for their words, their looks or their tiers. A
    /// stored puzzle holds it, so that it is never played under other rules.
    pub fn fingerprint(&self) -> u32 {
        let rules = self.rules.iter().map(|rule| (&rule.kind, &rule.families, rule.of));
        let contents = (self.symbols.len() as u8, self.digits, self.has_blank);
        code::crc_32(&code::to_bytes(&(contents, rules.collect::<Vec<_>>())))
    }
}

impl Rule {
    /// Whether a stored puzzle may have this amount. One that varies by tier is in the rule's words,
    /// so any will do, and the tiers can be changed later.
    pub fn allows(&self, amount: u8, size: u8) -> bool {
        match self.amount.varies() {
            true => self.kind != RuleKind::NoRun || amount >= 2,
            false => amount == self.amount.at(Tier::MIN, size),
        }
    }
}

impl Amount {
    pub fn varies(self) -> bool {
        matches!(self, Self::ByTier(amounts) if amounts != [amounts[0]; 10])
    }

    pub const fn at(self, tier: Tier, size: u8) -> u8 {
        match self {
            Self::ByTier(amounts) => amounts[tier.index()],
            Self::Half => size / 2,
        }
    }
}

/// Boxes are as near to square as they can be, and no higher than they are wide.
pub fn box_height(size: u8) -> u8 {
    (1..=size.isqrt()).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1)
}
