//! How a person narrows the suspects, from the one fact that each group has just one odd figure.

use super::traits::{Trait, Traits, features, of_feature, union};
use crate::figures::Feature;

/// One deduction.
#[derive(Clone, Copy)]
pub struct Finding {
    pub reason: Reason,
    /// The group that shows it.
    pub group: usize,
    /// The traits that it clears, or the one that it proves [guilty](Reason::convicts).
    pub traits: Traits,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    /// A figure of the group has this guilty trait, so the others have none.
    Beside(Trait),
    /// The other values of its feature are cleared.
    LastOfFeature,
    /// Everything else in the group is cleared.
    LastInGroup,
    /// Two figures of the group have it.
    Shared,
    /// The group's suspects are all of this feature, so its guilty value is among them.
    OneFeature(Feature),
    /// The group has every suspect of this feature, so its odd figure has one of them.
    Covered(Feature),
    /// Were it guilty, all that it would clear would leave the group with no odd figure.
    Starves,
}

impl Reason {
    pub const fn convicts(self) -> bool {
        matches!(self, Self::LastOfFeature | Self::LastInGroup)
    }

    /// Its place among the techniques.
    pub const fn level(self) -> usize {
        match self {
            Self::OneFeature(_) | Self::Covered(_) => 1,
            Self::Starves => 2,
            _ => 0,
        }
    }
}

/// An inquiry under way. As an iterator, it makes the easiest finding until there is none.
pub struct Inquiry<'a> {
    /// By group: each figure's traits.
    groups: &'a [Vec<Traits>],
    /// What is not cleared, the guilty included.
    pub suspects: Traits,
    pub guilty: Traits,
}

impl<'a> Inquiry<'a> {
    pub fn new(groups: &'a [Vec<Traits>]) -> Self {
        Self { groups, suspects: union(groups.iter().flatten().copied()), guilty: 0 }
    }

    /// The suspects on those figures of a group that have none of `traits`.
    fn without(&self, group: &[Traits], traits: Traits) -> Traits {
        self.suspects & union(group.iter().copied().filter(|figure| figure & traits == 0))
    }

    /// The first group in which `look` finds any traits that are still in doubt.
    fn in_any_group(
        &self,
        look: impl Fn(&[Traits]) -> Option<(Reason, Traits)>,
    ) -> Option<Finding> {
        self.groups.iter().enumerate().find_map(|(group, figures)| {
            let (reason, traits) = look(figures)?;
            let traits = traits & self.suspects & !self.guilty;
            (traits != 0).then_some(Finding { reason, group, traits })
        })
    }

    fn plain_finding(&self) -> Option<Finding> {
        let last_of_feature = |group: &[Traits]| {
            let mut doubtful = Trait::each(self.without(group, 0) & !self.guilty);
            Some((
                Reason::LastOfFeature,
                doubtful.find(|it| it.rivals() & self.suspects == 0)?.bit(),
            ))
        };
        let last_in_group = |group: &[Traits]| {
            Some((Reason::LastInGroup, self.without(group, 0))).filter(|it| it.1.is_power_of_two())
        };
        let beside = |group: &[Traits]| {
            let culprit = Trait::each(self.without(group, 0) & self.guilty).next()?;
            Some((Reason::Beside(culprit), self.without(group, culprit.bit())))
        };
        let shared = |group: &[Traits]| {
            let tally = |(once, twice), &figure| (once | figure, twice | once & figure);
            Some((Reason::Shared, group.iter().fold((0, 0), tally).1))
        };
        (self.in_any_group(last_of_feature))
            .or_else(|| self.in_any_group(last_in_group))
            .or_else(|| self.in_any_group(beside))
            .or_else(|| self.in_any_group(shared))
    }

    fn finding_by_feature(&self, feature: Feature) -> Option<Finding> {
        let values = self.suspects & of_feature(feature);
        self.in_any_group(|group| match self.without(group, 0) {
            here if here & !values == 0 => Some((Reason::OneFeature(feature), values & !here)),
            here if values & !here == 0 => {
                Some((Reason::Covered(feature), self.without(group, values)))
            }
            _ => None,
        })
    }

    fn finding_by_supposing(&self, suspect: Trait) -> Option<Finding> {
        let homes = self.groups.iter().filter(|group| self.without(group, 0) & suspect.bit() != 0);
        let cleared = suspect.rivals() | union(homes.map(|it| self.without(it, suspect.bit())));
        self.in_any_group(|group| {
            (self.without(group, 0) & !cleared == 0).then_some((Reason::Starves, suspect.bit()))
        })
    }
}

impl Iterator for Inquiry<'_> {
    type Item = Finding;

    fn next(&mut self) -> Option<Finding> {
        let finding = (self.plain_finding())
            .or_else(|| features(self.suspects).find_map(|it| self.finding_by_feature(it)))
            .or_else(|| Trait::each(self.suspects).find_map(|it| self.finding_by_supposing(it)))?;
        if finding.reason.convicts() {
            self.guilty |= finding.traits;
            self.suspects &= !union(Trait::each(finding.traits).map(Trait::rivals));
        } else {
            self.suspects &= !finding.traits;
        }
        Some(finding)
    }
}
