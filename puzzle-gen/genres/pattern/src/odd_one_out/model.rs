//! One value of each feature is guilty, and just one figure of each group must have any of those.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, unless_proven};
use puzzlewright_kit::naming::{numbered, written};
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, prove_in_stages, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::counting::{self, Rule};
use super::reasoning::{Finding, Inquiry, Reason};
use super::traits::{Trait, Traits, features, of_feature, of_figure, union};
use super::{Action, MAX_GROUPS, OddOneOut, TECHNIQUES};
use crate::figures;

/// What a trait's slot can hold.
pub const CLEARED: u8 = 0;
pub const GUILTY: u8 = 1;

/// By technique: making one finding, among figures that have one feature.
const EFFORTS: [f64; 3] = [0.5, 2.0, 4.0];

/// What a lesson rests on.
#[derive(Clone, Copy)]
pub enum Why {
    Found(Finding),
    Counted(Rule),
}

impl FillIn for OddOneOut {
    type Action = Action;

    fn check(&self) -> Result<(), &'static str> {
        let is_sound = (1..=MAX_GROUPS).contains(&self.groups.len())
            && self.groups.iter().all(|group| (3..=6).contains(&group.len()))
            && self.groups.iter().flatten().all(figures::is_sound);
        require(is_sound, "its groups or figures are out of range")
    }

    fn slots(&self) -> usize {
        if self.is_counted { self.groups.len() } else { self.traits().count_ones() as usize }
    }

    fn name(&self, slot: usize) -> Name {
        self.suspect(slot).map_or_else(|| numbered("group", slot), Trait::id).into()
    }

    fn options(&self, slot: usize) -> impl Iterator<Item = u8> {
        0..if self.is_counted { self.groups[slot].len() as u8 } else { GUILTY + 1 }
    }

    /// Crossing out is only an aid, so it may be left undone.
    fn when_empty(&self, _: usize) -> Option<u8> {
        (!self.is_counted).then_some(CLEARED)
    }

    fn is_complete(&self, values: &[u8]) -> bool {
        let guilty = self.those(|slot| values.get(slot) == Some(&GUILTY));
        self.is_counted || features(self.traits()).all(|it| guilty & of_feature(it) != 0)
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(row, figure) if self.is_counted => Action::Mark(row.into(), Letter(figure)),
            Move::Clear(row) if self.is_counted => Action::Clear(row.into()),
            Move::Enter(slot, GUILTY) => Action::Accuse(self.suspect(slot)?),
            Move::Enter(slot, _) => Action::Cross(self.suspect(slot)?),
            Move::Clear(slot) => Action::Erase(self.suspect(slot)?),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        if self.is_counted {
            return unless_proven(self, values);
        }
        let guilty = self.those(|slot| values[slot] == GUILTY);
        if let Some(feature) =
            features(self.traits()).find(|&it| !(guilty & of_feature(it)).is_power_of_two())
        {
            let words =
                Phrase::new("odd-one-out.fault.feature", "Just one kind of {feature} is secret.");
            return Some(words.with("feature", Phrase::word(feature.id())));
        }
        let (group, odd) = self.odd_counts(guilty).enumerate().find(|&(_, odd)| odd != 1)?;
        let words =
            Phrase::new("odd-one-out.fault.group", "Group {group} would have {odd} impostors.");
        Some(words.with("group", group + 1).with("odd", odd))
    }

    fn spell(&self, values: &[u8]) -> String {
        let entries = values.iter().enumerate().filter(|it| self.when_empty(it.0) != Some(*it.1));
        written(entries.filter_map(|(slot, &value)| self.action(Move::Enter(slot, value))))
    }
}

impl Tutor for OddOneOut {
    type Why = Why;

    const TECHNIQUES: &[&str] = &TECHNIQUES;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        if self.is_counted {
            return Ok(counting::study(&self.groups, fuel));
        }
        let (all, groups) = (self.traits(), self.sets());
        let features: Vec<_> = features(all).collect();
        let verdict = prove_in_stages(&features, 0, |&guilty: &Traits, &feature| {
            fuel.burn(groups.len() as u64)?;
            let is_last = features.last() == Some(&feature);
            let fits =
                |&more: &Traits| self.odd_counts(more).all(|odd| odd == 1 || odd == 0 && !is_last);
            Ok(Trait::each(all & of_feature(feature))
                .map(|it| guilty | it.bit())
                .filter(fits)
                .collect())
        });
        let values = |guilty| Trait::each(all).map(|it| u8::from(it.bit() & guilty != 0)).collect();

        let lesson = |finding @ Finding { reason, traits, .. }| {
            let value = if reason.convicts() { GUILTY } else { CLEARED };
            let slots = Trait::each(all).enumerate().filter(|(_, it)| it.bit() & traits != 0);
            let (level, slots) = (reason.level(), slots.map(|(slot, _)| (slot, value)));
            let effort = EFFORTS[level] * features.len() as f64;
            Lesson { level, ..Lesson::of(slots, effort, Why::Found(finding)) }
        };
        Ok(Study::new(verdict.map(values), |_| {
            let mut inquiry = Inquiry::new(&groups);
            let lessons = inquiry.by_ref().map(lesson).collect();
            (inquiry.suspects == inquiry.guilty).then_some(lessons)
        }))
    }

    fn explain(&self, lesson: &Lesson<Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let Finding { reason, group, traits } = match lesson.why {
            Why::Found(finding) => finding,
            Why::Counted(rule) => return rule.explain(lesson.slots[0]),
        };
        let conclusion = match reason.convicts() {
            true => Phrase::new("odd-one-out.accuse", "So “{traits}” is a secret."),
            false => Phrase::new("odd-one-out.cross", "So rule out {traits}."),
        };
        let conclusion = conclusion.with_list("traits", Trait::each(traits).map(Trait::say));
        let named = match reason {
            Reason::Beside(culprit) => culprit.bit(),
            Reason::Starves => traits,
            _ => 0,
        };
        let nudge = Phrase::new("odd-one-out.nudge.group", "Look at group {group}.");
        let mut words = Explanation::concluding(
            nudge.with("group", group + 1),
            guidance(reason, traits).with("group", group + 1),
            conclusion.clone(),
        );
        if let Some(evidence) = self.evidence(reason, group, traits) {
            words.step = Phrase::sentences([evidence.with("group", group + 1), conclusion]);
        }
        let ids = |set| Trait::each(set).map(Trait::id);
        let advice = words.about(&[numbered("group", group)]).look_at(ids(named));
        advice.rests_on(ids(named | traits))
    }
}

/// A feature as something that there is one of, such as a hat or a number of eyes.
pub fn kind(feature: figures::Feature) -> Phrase {
    let name = Phrase::word(feature.id());
    match feature {
        figures::Feature::Shape | figures::Feature::Colour | figures::Feature::Hat => name,
        _ => Phrase::new("odd-one-out.number-of", "number of {things}").with("things", name),
    }
}

/// How to reason, short of the conclusion. It still needs its `group`.
fn guidance(reason: Reason, traits: Traits) -> Phrase {
    match reason {
        Reason::Shared => Phrase::new(
            "odd-one-out.shared",
            "What two figures of group {group} share cannot be secret, or both would be impostors.",
        ),
        Reason::Beside(culprit) => Phrase::new(
            "odd-one-out.beside",
            "“{culprit}” gives away the impostor of group {group}, so nothing about the other two is secret.",
        )
        .with("culprit", culprit.say()),
        Reason::LastInGroup => Phrase::new(
            "odd-one-out.last-in-group",
            "Group {group} must have an impostor, and only one thing there is not crossed out.",
        ),
        Reason::LastOfFeature => Phrase::new(
            "odd-one-out.last-of-feature",
            "One of each kind is secret, and group {group} shows the last of its kind that is not crossed out.",
        ),
        Reason::OneFeature(it) => Phrase::new(
            "odd-one-out.one-feature",
            "Group {group} needs an impostor, and only the {feature} is left to give one away. So the secret is among those that you see there.",
        )
        .with("feature", kind(it)),
        Reason::Covered(it) => Phrase::new(
            "odd-one-out.covered",
            "Group {group} shows every {feature} that could still be secret. One of those figures is the impostor, so any other has nothing secret.",
        )
        .with("feature", kind(it)),
        Reason::Starves => Phrase::new(
            "odd-one-out.starves",
            "Suppose that “{suspect}” were secret. That would clear the rest of its kind, and every figure that stands beside it, and leave group {group} with no impostor.",
        )
        .with_list("suspect", Trait::each(traits).map(Trait::say)),
    }
}

impl OddOneOut {
    /// A reason that points to the figures which show it. It still needs its `group`.
    fn evidence(&self, reason: Reason, group: usize, traits: Traits) -> Option<Phrase> {
        let figures = &self.groups[group];
        let with = |traits: Traits| {
            let places =
                (0..figures.len()).filter(move |&it| of_figure(&figures[it]) & traits != 0);
            places.map(|place| match place {
                0 => Phrase::new("odd-one-out.left", "first"),
                _ if place + 1 == figures.len() => Phrase::new("odd-one-out.right", "last"),
                _ => Phrase::new("odd-one-out.middle", "middle"),
            })
        };
        let pair = |first: Trait| {
            let alike = Trait::each(traits).filter(|it| with(it.bit()).eq(with(first.bit())));
            let alike = Vec::from_iter(alike);
            let quoted =
                |it: &Trait| Phrase::new("odd-one-out.quoted", "“{name}”").with("name", it.say());
            (alike[0].bit() == first.bit()).then(|| {
                Phrase::new("odd-one-out.pair", "the {places} figures share {suspects}")
                    .with_list("places", with(first.bit()))
                    .with_list("suspects", alike.iter().map(quoted))
            })
        };
        Some(match reason {
            Reason::Shared => Phrase::new("odd-one-out.shared.step", "In group {group}, {pairs}. But a group has only one impostor.")
                .with_list("pairs", Trait::each(traits).filter_map(pair)),
            Reason::Beside(culprit) => Phrase::new(
                "odd-one-out.beside.step",
                "“{culprit}” makes the {places} figure of group {group} its impostor, and clears the other two.",
            )
            .with("culprit", culprit.say())
            .with_list("places", with(culprit.bit())),
            Reason::LastInGroup => Phrase::new(
                "odd-one-out.last-in-group.step",
                "Group {group} must have an impostor, and all that is not crossed out there is on the {places} figure.",
            )
            .with_list("places", with(traits)),
            Reason::Covered(feature) => Phrase::new(
                "odd-one-out.covered.step",
                "Group {group} shows every {feature} that could still be secret, so its impostor has one of those. The {places} {places:figure has|figures have} none, and must be innocent.",
            )
            .with("feature", kind(feature))
            .with_list("places", with(traits)),
            Reason::LastOfFeature => Phrase::new("odd-one-out.last-of-feature.step", "Every other {feature} is crossed out.")
                .with_list("feature", features(traits).map(kind)),
            Reason::Starves => {
                let homes = (1_usize..).zip(self.sets()).filter(|(_, it)| it.iter().any(|it| it & traits != 0));
                Phrase::new(
                    "odd-one-out.starves.step",
                    "Suppose that “{suspect}” were secret. That clears every other {feature}, and the figures beside it in {homes:group|groups} {homes}. Then nothing is left to give away an impostor in group {group}.",
                )
                .with_list("suspect", Trait::each(traits).map(Trait::say))
                .with_list("feature", features(traits).map(kind))
                .with_list("homes", homes.map(|it| it.0))
            }
            Reason::OneFeature(_) => return None,
        })
    }

    /// Those that some figure has. They are the slots, unless the puzzle is counted.
    pub(super) fn traits(&self) -> Traits {
        union(self.groups.iter().flatten().map(of_figure))
    }

    /// The traits whose slots pass a test.
    pub(super) fn those(&self, test: impl Fn(usize) -> bool) -> Traits {
        let passed = Trait::each(self.traits()).enumerate().filter(|&(slot, _)| test(slot));
        union(passed.map(|(_, it)| it.bit()))
    }

    /// By group: each figure's traits.
    pub(super) fn sets(&self) -> Vec<Vec<Traits>> {
        self.groups.iter().map(|group| group.iter().map(of_figure).collect()).collect()
    }

    /// By group: how many figures these traits make odd.
    pub(super) fn odd_counts(&self, guilty: Traits) -> impl Iterator<Item = usize> {
        (self.groups.iter())
            .map(move |it| it.iter().filter(|it| of_figure(it) & guilty != 0).count())
    }

    fn suspect(&self, slot: usize) -> Option<Trait> {
        Trait::each(self.traits()).nth(slot).filter(|_| !self.is_counted)
    }
}
