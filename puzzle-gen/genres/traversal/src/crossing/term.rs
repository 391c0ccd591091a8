//! What travellers insist on.

use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::Banks;
use super::{Crossing, Group};

/// A condition that every crossing must meet. Travellers are counted from 0, in the party's order.
#[derive(Clone, Copy, Debug, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// Two fight on any bank where a third is not.
    Feud {
        /// The two.
        pair: [u8; 2],
        /// The third.
        keeper: u8,
    },
    /// One fights either of two others on any bank where a fourth is not.
    Quarrel {
        /// The one.
        who: u8,
        /// The two others.
        foes: [u8; 2],
        /// The fourth.
        keeper: u8,
    },
}

impl Default for Term {
    fn default() -> Self {
        Self::Feud { pair: [1, 2], keeper: 0 }
    }
}

impl Term {
    /// The travellers that it is about, each with the sign that marks them.
    pub(super) fn travellers(self) -> Vec<(u8, char)> {
        match self {
            Self::Feud { pair: [one, other], keeper } => {
                vec![(one, '!'), (other, '!'), (keeper, '★')]
            }
            Self::Quarrel { who, foes: [one, other], keeper } => {
                vec![(who, '!'), (one, '×'), (other, '×'), (keeper, '★')]
            }
        }
    }

    /// Who starts the fight, with whom, and who prevents it.
    pub(super) const fn sides(self) -> [Group; 3] {
        match self {
            Self::Feud { pair: [one, other], keeper } => [1 << one, 1 << other, 1 << keeper],
            Self::Quarrel { who, foes: [one, other], keeper } => {
                [1 << who, 1 << one | 1 << other, 1 << keeper]
            }
        }
    }

    /// Those who fight while just these travellers are across.
    pub(super) const fn fighters(self, across: Group) -> Group {
        let [who, foes, keeper] = self.sides();
        let unwatched = if across & keeper == 0 { across } else { !across };
        if who & unwatched != 0 && foes & unwatched != 0 { who | foes & unwatched } else { 0 }
    }

    /// Whether `crew` would break it by crossing now.
    pub(super) const fn forbids(self, banks: Banks, crew: Group) -> bool {
        self.fighters(banks.across ^ crew) != 0
    }

    pub(super) fn words(self, crossing: &Crossing) -> Phrase {
        let words = match self {
            Self::Feud { .. } => Phrase::new(
                "crossing.term.feud",
                "{First} and {second} fight unless {third} is with them.",
            ),
            Self::Quarrel { .. } => Phrase::new(
                "crossing.term.quarrel",
                "{First} cannot be on a bank with {second} or {third}, unless {fourth} is there.",
            ),
        };
        let names = self.travellers().into_iter().map(|(who, sign)| {
            let name = crossing.party[usize::from(who)].role.name();
            Phrase::new("crossing.signed", "{who} ({sign})").with("who", name).with("sign", sign)
        });
        let slots = ["first", "second", "third", "fourth"].into_iter().zip(names);
        slots.fold(words, |words, (slot, name)| words.with(slot, name))
    }
}
