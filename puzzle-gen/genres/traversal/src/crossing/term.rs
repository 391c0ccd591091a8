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
    /// These two never share the boat.
    Apart([u8; 2]),
    /// The first crosses only with the second.
    Escort([u8; 2]),
    /// This one never crosses alone.
    Timid(u8),
}

impl Default for Term {
    fn default() -> Self {
        Self::Timid(0)
    }
}

impl Term {
    /// The travellers that it is about.
    pub(super) fn travellers(self) -> Vec<u8> {
        match self {
            Self::Feud { pair: [one, other], keeper } => vec![one, other, keeper],
            Self::Apart(pair) | Self::Escort(pair) => pair.into(),
            Self::Timid(who) => vec![who],
        }
    }

    /// What marks it, and those whom it binds.
    pub(super) const fn sign(self) -> char {
        match self {
            Self::Feud { .. } => '!',
            Self::Apart(_) => '≠',
            Self::Escort(_) => '♥',
            Self::Timid(_) => '+',
        }
    }

    /// Whether it forbids `crew` to set out.
    pub(super) fn bars(self, crew: Group) -> bool {
        let has = |who: u8| crew >> who & 1 == 1;
        match self {
            Self::Feud { .. } => false,
            Self::Apart([one, other]) => has(one) && has(other),
            Self::Escort([who, escort]) => has(who) && !has(escort),
            Self::Timid(who) => crew == 1 << who,
        }
    }

    /// Whether it is broken while just these travellers are across.
    pub(super) fn is_broken(self, across: Group) -> bool {
        let Self::Feud { pair, keeper } = self else { return false };
        pair.iter().all(|who| across >> who & 1 != across >> keeper & 1)
    }

    /// Whether `crew` would break it by crossing now.
    pub(super) fn forbids(self, banks: Banks, crew: Group) -> bool {
        self.bars(crew) || self.is_broken(banks.across ^ crew)
    }

    pub(super) fn words(self, crossing: &Crossing) -> Phrase {
        let words = match self {
            Self::Feud { .. } => Phrase::new(
                "crossing.term.feud",
                "{First} and {second} fight unless {third} is with them.",
            ),
            Self::Apart(_) => {
                Phrase::new("crossing.term.apart", "{First} and {second} will not share the boat.")
            }
            Self::Escort(_) => {
                Phrase::new("crossing.term.escort", "{First} will cross only with {second}.")
            }
            Self::Timid(_) => Phrase::new("crossing.term.timid", "{First} will not cross alone."),
        };
        let names = self.travellers().into_iter().flat_map(|who| crossing.names(1 << who));
        let slots = ["first", "second", "third"].into_iter().zip(names);
        slots.fold(words, |words, (slot, name)| words.with(slot, name))
    }
}
