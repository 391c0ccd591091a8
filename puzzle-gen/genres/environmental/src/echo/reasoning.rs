//! Takes next the sound with the fewest squares left, and follows each until the delays run out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::{Explanation, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel};

use super::view::prop;
use super::{DELAYS, Echo, RULING_OUT, Readings, SOURCE_NAMES};

/// Effort for each square that fits a sound by itself, and is not its place.
const GHOST_EFFORT: f64 = 1.0;

/// A sound, and a cell for it.
type Placing = (usize, u8);

impl Tutor for Echo {
    /// The choice, and the sounds that were placed before it.
    type Why = (Fork<Placing>, Vec<Placing>);

    const READY: Phrase = Phrase::new("echo.ready", "Every delay is explained, so submit.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel> {
        let map = self.sound_map();
        let alone: Vec<_> =
            (0..self.heard.len()).map(|source| self.placings(&map, source)).collect();
        let ways_on = |placed: &[Placing]| {
            let open = alone
                .iter()
                .enumerate()
                .filter(|(source, _)| placed.iter().all(|it| it.0 != *source));
            let left = |all: &Vec<Placing>| {
                all.iter().copied().filter(|&it| self.fits(&map, placed, it)).collect()
            };
            open.map(|(_, all)| left(all)).min_by_key(Vec::len)
        };
        let verdict = follow_forks(ways_on, fuel);
        let forks = verdict.clone().unique().unwrap_or_default();
        let verdict = verdict.map(|mut forks| {
            forks.sort_by_key(|fork| fork.choice);
            forks.iter().map(|fork| fork.choice.1).collect()
        });
        let lesson = |(nth, fork): (usize, &Fork<Placing>)| {
            let ((source, cell), before) = (fork.choice, forks[..nth].iter().map(|it| it.choice));
            let effort = fork.effort() + GHOST_EFFORT * (alone[source].len() - 1) as f64;
            Lesson::new(source, cell, effort, (fork.clone(), before.collect()))
        };
        Ok(Study::new(verdict, |_| Some(forks.iter().enumerate().map(lesson).collect())))
    }

    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let has_ghosts = of_lessons.score > answer.len() as f64;
        Grade { technique: if has_ghosts { RULING_OUT } else { DELAYS }, ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<Self::Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let (Fork { choice: (source, cell), false_leads }, before) = &lesson.why;
        let squares = |placings: &mut dyn Iterator<Item = Placing>| {
            Vec::from_iter(placings.map(|it| self.square(it.1)))
        };
        let (all, place) = (
            squares(&mut self.placings(&self.sound_map(), *source).into_iter()),
            self.square(*cell),
        );
        let leads = squares(&mut false_leads.iter().map(|it| it.choice));
        let spent =
            Vec::from_iter(all.iter().copied().filter(|it| *it != place && !leads.contains(it)));
        let reasons = [
            (
                Phrase::new(
                    "echo.crossings",
                    "Ripples from every post cross for the {name} at {places}.",
                ),
                &all,
            ),
            (
                Phrase::new(
                    "echo.spent",
                    "Sounds that you have found use up a delay that {places} would need.",
                ),
                &spent,
            ),
            (
                Phrase::new(
                    "echo.starves",
                    "At {places} it would take a delay that another sound needs.",
                ),
                &leads,
            ),
            (Phrase::new("echo.so", "So it is at {places}."), &vec![place]),
        ];
        let named = |words: Phrase| words.with("name", prop(*source).name.clone());
        let reasons = reasons.into_iter().filter(|it| !it.1.is_empty());
        let words = Explanation {
            nudge: named(Phrase::new("echo.nudge", "Listen to the {name}.")),
            guidance: named(Phrase::new(
                "echo.guidance",
                "Look along the squares of the {name} for one that is on a ripple from every other post, at delays that no other sound has used.",
            )),
            step: Phrase::sentences(
                reasons.map(|(words, places)| {
                    named(words).with_list("places", places.iter().copied())
                }),
            ),
        };
        let found = before.iter().filter(|_| !spent.is_empty()).map(|it| self.square(it.1));
        let advice = words.advise(AdviceKind::Next).look_at([SOURCE_NAMES[*source]]);
        advice
            .rests_on([SOURCE_NAMES[*source]])
            .rests_on(&all)
            .rests_on(found)
            .rests_on(self.delay_ids(place))
    }
}

impl Echo {
    /// The cells that fit a sound by itself.
    pub(super) fn placings(&self, map: &[Option<Readings>], source: usize) -> Vec<Placing> {
        (0..map.len() as u8)
            .map(|cell| (source, cell))
            .filter(|&it| self.fits(map, &[], it))
            .collect()
    }
}
