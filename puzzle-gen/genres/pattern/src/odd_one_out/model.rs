//! In each round, just one of the figures that are left must be alone of its kind.

use compact_str::format_compact;
use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Move, Sheet, Study, Tutor, unless_proven};
use puzzlewright_kit::naming::{letter, numbered};
use puzzlewright_kit::notation::Letter;
use puzzlewright_kit::scene::Name;
use puzzlewright_kit::template::{Explanation, prove_in_stages, require};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::counting::Rule;
use super::{Action, MAX_ROUNDS, OddOneOut};
use crate::figures::{self, Feature};

/// For each feature of each figure that is left.
const GLANCE_EFFORT: f64 = 0.1;

/// What makes a figure odd.
#[derive(Clone, Copy)]
pub enum Oddity {
    /// No other that is left has its value of this feature.
    Alone(Feature),
    Counted(Rule),
}

impl FillIn for OddOneOut {
    type Action = Action;

    /// They never leave in the order that they stand in.
    const IS_OBVIOUS: fn(&[u8]) -> bool = |places| places.len() > 2 && places.is_sorted();

    fn check(&self) -> Result<(), &'static str> {
        let sizes = usize::from(self.rounds) + 2..=26;
        let is_sound = (1..=MAX_ROUNDS).contains(&self.slots())
            && self.groups.iter().all(|group| sizes.contains(&group.len()))
            && self.groups.iter().flatten().all(figures::is_sound);
        require(is_sound, "its rounds or figures are out of range")
    }

    fn slots(&self) -> usize {
        self.groups.len() * usize::from(self.rounds)
    }

    fn name(&self, round: usize) -> Name {
        format_compact!("round{}", round + 1)
    }

    fn options(&self, round: usize) -> impl Iterator<Item = u8> {
        0..self.groups[self.group_of(round)].len() as u8
    }

    fn action(&self, step: Move) -> Option<Action> {
        Some(match step {
            Move::Enter(round, figure) => Action::Mark(round.into(), Letter(figure)),
            Move::Clear(round) => Action::Clear(round.into()),
            Move::Submit => Action::Submit,
            _ => return None,
        })
    }

    fn fault(&self, values: &[u8]) -> Option<Phrase> {
        unless_proven(self, values)
    }
}

impl Tutor for OddOneOut {
    type Why = Oddity;

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Oddity>, OutOfFuel> {
        let verdict =
            prove_in_stages(&vec![(); self.slots()], Vec::new(), |marked: &Vec<u8>, ()| {
                fuel.burn(10)?;
                let mut odd: Vec<u8> = self.odd_after(marked).into_iter().map(|it| it.0).collect();
                odd.dedup();
                Ok(odd.into_iter().map(|place| [&marked[..], &[place]].concat()).collect())
            });
        let lesson = |round: usize, answer: &[u8]| {
            let group = &self.groups[self.group_of(round)];
            let features = group[0].iter().filter(|&&value| value > 0).count();
            let left = group.len() - round % usize::from(self.rounds);
            let (_, why) =
                self.odd_after(&answer[..round]).into_iter().find(|it| it.0 == answer[round])?;
            Some(Lesson::new(round, answer[round], GLANCE_EFFORT * (features * left) as f64, why))
        };
        Ok(Study::new(verdict, |answer| (0..answer.len()).map(|it| lesson(it, answer)).collect()))
    }

    fn explain(&self, lesson: &Lesson<Oddity>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (round, odd) = lesson.slots[0];
        let group = self.group_of(round);
        let last = (round % usize::from(self.rounds) > 0).then(|| sheet.entry(round - 1)).flatten();
        let nudge = match last {
            Some(last) => {
                Phrase::new("odd-one-out.nudge.last", "{last} has just left. Who was like it?")
                    .with("last", letter(last))
            }
            None => Phrase::new("odd-one-out.nudge", "Compare the figures in one way at a time."),
        };
        let (guidance, conclusion) = match lesson.why {
            Oddity::Alone(feature) => (
                Phrase::new(
                    "odd-one-out.guidance",
                    "Look only at the {feature} of those that are left.",
                )
                .with("feature", Phrase::word(feature.id())),
                Phrase::new(
                    "odd-one-out.step",
                    "Every other has a partner, but “{value}” fits only {odd}.",
                )
                .with("value", feature.say(self.groups[group][usize::from(odd)][feature as usize])),
            ),
            Oddity::Counted(rule) => {
                (rule.guidance(), Phrase::new("odd-one-out.step.counted", "All agree but {odd}."))
            }
        };
        let words = Explanation::concluding(nudge, guidance, conclusion.with("odd", letter(odd)));
        let last = last.map(|last| self.figure_id(group, last));
        (words.about(&[numbered("group", group)]).look_at(&last))
            .rests_on(last)
            .rests_on([self.figure_id(group, odd)])
    }
}

impl OddOneOut {
    pub(super) fn group_of(&self, round: usize) -> usize {
        round / usize::from(self.rounds)
    }

    pub(super) fn figure_id(&self, group: usize, place: u8) -> String {
        match self.groups.len() {
            1 => letter(place).into(),
            _ => format!("{}{}", group + 1, letter(place)),
        }
    }

    /// Each way in which a figure is odd in the round after those `marked`, in order of place.
    pub(super) fn odd_after(&self, marked: &[u8]) -> Vec<(u8, Oddity)> {
        let group = self.group_of(marked.len());
        let (figures, gone) = (&self.groups[group], &marked[group * usize::from(self.rounds)..]);
        let left = (0..).zip(figures).filter(|(place, _)| !gone.contains(place));
        let alone = |(place, figure): (u8, &figures::Figure)| {
            let (figure, left) = (*figure, left.clone());
            let is_alone = move |&it: &Feature| {
                let value = figure[it as usize];
                value > 0 && left.clone().filter(|other| other.1[it as usize] == value).count() == 1
            };
            Feature::ALL.into_iter().filter(is_alone).map(move |it| (place, Oddity::Alone(it)))
        };
        let mut odd: Vec<_> = match self.is_counted {
            true => Rule::all()
                .filter_map(|it| Some((it.odd_figure(figures)?, Oddity::Counted(it))))
                .collect(),
            false => left.clone().flat_map(alone).collect(),
        };
        odd.sort_by_key(|it| it.0);
        odd
    }
}
