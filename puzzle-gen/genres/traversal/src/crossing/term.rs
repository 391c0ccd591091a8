//! The rules that a party brings with it.

use puzzlewright_kit::{HeapSize, Phrase};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Crossing, Group, Role};

/// A condition that every crossing must meet. Each set has a bit for each traveller, in the party's
/// order.
#[derive(Clone, Copy, Debug, Default, PartialEq, HeapSize, Serialize, Deserialize, JsonSchema)]
pub struct Term {
    /// What it forbids.
    pub kind: Kind,
    /// Those whom it is about.
    pub who: Group,
    /// Those whom they harm or shun.
    pub others: Group,
    /// Any one of these makes all well.
    pub keepers: Group,
}

/// What a [`Term`] forbids.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, HeapSize, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Two fight on a bank that has no keeper.
    #[default]
    Feud,
    /// One eats another on a bank that has no keeper.
    Hunger,
    /// One harms any person on a bank that has no keeper.
    Menace,
    /// Some outnumber the other people on a bank.
    Gang,
    /// One is on a bank that has no keeper.
    Minding,
    /// Two share the boat.
    Rivals,
    /// One is in the boat with no keeper.
    Handling,
    /// Some are in the boat with no one else to row it.
    Idle,
}

impl Term {
    pub(super) const fn is_about_boat(self) -> bool {
        matches!(self.kind, Kind::Rivals | Kind::Handling | Kind::Idle)
    }

    /// Whether it is broken where just these are together.
    #[inline]
    pub(super) const fn is_broken_by(self, group: Group) -> bool {
        let (who, others) = (group & self.who, group & self.others);
        match self.kind {
            Kind::Gang => others != 0 && who.count_ones() > others.count_ones(),
            _ => who != 0 && group & self.keepers == 0 && (others != 0 || self.others == 0),
        }
    }

    /// Whether its sets are those that its words tell of.
    pub(super) fn suits(self, crossing: &Crossing) -> bool {
        let Self { kind, who, others, keepers } = self;
        let the_rest = crossing.those(Role::can_row) & !who & !keepers;
        let is_shaped = match kind {
            Kind::Feud | Kind::Hunger => others != 0 && keepers != 0,
            Kind::Menace => others != 0 && others == the_rest && keepers != 0,
            Kind::Gang => others != 0 && others == the_rest && keepers == 0,
            Kind::Minding | Kind::Handling => others == 0 && keepers != 0,
            Kind::Idle => {
                others == 0 && keepers != 0 && keepers == crossing.those(Role::can_row) & !who
            }
            Kind::Rivals => others != 0 && keepers == 0,
        };
        is_shaped && who != 0 && (who | others | keepers) & !crossing.everyone() == 0
    }
}

impl Crossing {
    /// The first term that `crew` would break by crossing while these are `across`, by its place in
    /// the list, with the travellers who would be in trouble.
    pub(super) fn breach(&self, across: Group, crew: Group) -> Option<(usize, Group)> {
        self.terms
            .iter()
            .enumerate()
            .find_map(|(index, &term)| Some((index, self.troubled(term, across, crew)?)))
    }

    pub(super) fn troubled(&self, term: Term, across: Group, crew: Group) -> Option<Group> {
        let banks = [across ^ crew, self.everyone() & !(across ^ crew)];
        let groups = if term.is_about_boat() { [crew; 2] } else { banks };
        let group = groups.into_iter().find(|&it| term.is_broken_by(it))?;
        Some(group & (term.who | term.others))
    }

    /// How many kinds of term there are.
    pub(super) fn kinds(&self) -> usize {
        self.terms.chunk_by(|one, other| one.kind == other.kind).count()
    }

    /// A sentence for each term. Appetites that the same keepers curb share one.
    pub(super) fn term_words(&self) -> impl Iterator<Item = Phrase> {
        let are_meals = |one: &Term, other: &Term| {
            [one.kind, other.kind] == [Kind::Hunger; 2] && one.keepers == other.keepers
        };
        self.terms.chunk_by(are_meals).map(|terms| {
            let eats = Phrase::new("crossing.eats", "{who} eats {others}");
            let meals = terms.iter().map(|&it| self.fill(eats.clone(), it));
            let words = match terms[0].kind {
                Kind::Feud => {
                    Phrase::new("crossing.term.feud", "Away from {keepers}, {who} fights {others}.")
                }
                Kind::Hunger => {
                    Phrase::new("crossing.term.hunger", "Away from {keepers}, {meals}.")
                        .with_list("meals", meals)
                }
                Kind::Menace => Phrase::new(
                    "crossing.term.menace",
                    "Away from {keepers}, {who} attacks any person.",
                ),
                Kind::Gang => Phrase::new(
                    "crossing.term.gang",
                    "Ashore, {who} may be alone, but never outnumber other people.",
                ),
                Kind::Minding => {
                    Phrase::new("crossing.term.minding", "{Who} must always be with {keepers}.")
                }
                Kind::Rivals => {
                    Phrase::new("crossing.term.rivals", "{Who} will not sail with {either}.")
                }
                Kind::Idle => Phrase::new("crossing.term.idle", "{Who} will not row."),
                Kind::Handling => {
                    Phrase::new("crossing.term.handling", "{Who} sails only with {keepers}.")
                }
            };
            self.fill(words, terms[0])
        })
    }

    /// What would come of a [`breach`](Self::breach), as a clause.
    pub(super) fn harm(&self, (index, troubled): (usize, Group)) -> Phrase {
        let term = self.terms[index];
        let words = match term.kind {
            Kind::Feud => Phrase::new("crossing.harm.feud", "{who} would fight {others}"),
            Kind::Hunger => Phrase::new("crossing.harm.hunger", "{who} would eat {others}"),
            Kind::Menace => Phrase::new("crossing.harm.menace", "{who} would attack {others}"),
            Kind::Gang => Phrase::new(
                "crossing.harm.gang",
                "{who}, though safe alone, would outnumber {others}",
            ),
            Kind::Minding => Phrase::new("crossing.harm.minding", "no one would mind {who}"),
            Kind::Rivals => {
                Phrase::new("crossing.harm.rivals", "{who} would refuse to sail with {others}")
            }
            Kind::Idle => Phrase::new("crossing.harm.idle", "no one would row"),
            Kind::Handling => Phrase::new("crossing.harm.handling", "{who} would refuse to sail"),
        };
        self.fill(words, Term { who: term.who & troubled, others: term.others & troubled, ..term })
    }

    fn fill(&self, words: Phrase, term: Term) -> Phrase {
        let or = |one, other| {
            Phrase::new("crossing.or", "{one} or {other}").with("one", one).with("other", other)
        };
        // To be away from one or the other would be read as away from either.
        let keepers = match (term.others, self.names(term.keepers).reduce(or)) {
            (0, Some(either)) => words.with("keepers", either),
            _ => words.with_list("keepers", self.names(term.keepers)),
        };
        let either = self.names(term.others).reduce(or);
        let keepers = either.into_iter().fold(keepers, |words, it| words.with("either", it));
        keepers.with_list("who", self.names(term.who)).with_list("others", self.names(term.others))
    }
}
