//! Takes next a sound or a delay with only one square left, or else follows each square of a sound
//! until the delays run out.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, Fuel, OutOfFuel};

use super::view::prop;
use super::{DELAYS, Echo, RULING_OUT, Readings, SOURCE_NAMES};

/// Effort for each square that fits a sound by itself, and is not its place.
const GHOST_EFFORT: f64 = 1.0;

/// A sound, and a cell for it.
type Placing = (usize, u8);
/// A post, and a delay that it hears.
type Arrival = (usize, u8);

impl Tutor for Echo {
    /// The choice, and the sounds that were placed before it.
    type Why = (Fork<Placing>, Vec<Placing>);

    const READY: Phrase = Phrase::new("echo.ready", "Every number is explained, so submit.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel> {
        let map = self.sound_map();
        let alone = self.all_placings(&map);
        let ways_on = |placed: &[Placing]| Some(self.choice(&map, &alone, placed)?.0);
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
        let (map, place) = (self.sound_map(), self.square(*cell));
        let alone = self.all_placings(&map);
        let mut others = Vec::from_iter(alone[*source].iter().map(|it| self.square(it.1)));
        others.retain(|&it| it != place);
        let plain = Phrase::new(
            "echo.guidance",
            "Look along the squares of the {name} for one whose numbers are all still free at the posts.",
        );
        let (guidance, reason) = match self.choice(&map, &alone, before).and_then(|it| it.1) {
            Some((post, delay)) => {
                let guidance = Phrase::new(
                    "echo.guidance.lone",
                    "Every number at a post came from some sound. Find one at post {post} that only one square has.",
                );
                let reason = Phrase::new(
                    "echo.lone",
                    "Post {post} heard {delay}, and only one square still in play is marked {post}{delay}.",
                );
                others.clear();
                (
                    guidance.with("post", letter(post)),
                    reason.with("post", letter(post)).with("delay", delay),
                )
            }
            None if !false_leads.is_empty() => {
                others = false_leads.iter().map(|it| self.square(it.choice.1)).collect();
                let guidance = Phrase::new(
                    "echo.guidance.suppose",
                    "Suppose that the {name} is on one of its squares, and strike out the numbers that it uses. Is there still room for the rest?",
                );
                let reason = Phrase::new(
                    "echo.starves",
                    "At {places}, the {name} would take numbers that the other sounds need.",
                );
                (guidance, reason)
            }
            None if others.is_empty() => (
                plain,
                Phrase::new(
                    "echo.only",
                    "Only one of its squares has numbers that every post heard.",
                ),
            ),
            None => (
                plain,
                Phrase::new("echo.spent", "{places} would need a number that is already ticked."),
            ),
        };
        let named = |words: Phrase| words.with("name", prop(*source).name.clone());
        let conclusion =
            Phrase::new("echo.so", "So the {name} is at {place}.").with("place", place);
        let words = Explanation {
            nudge: named(Phrase::new("echo.nudge", "Listen to the {name}.")),
            guidance: named(guidance),
            step: Phrase::sentences([
                named(reason).with_list("places", others.iter().copied()),
                named(conclusion),
            ]),
        };
        let found = before.iter().filter(|_| !others.is_empty()).map(|it| self.square(it.1));
        (words.about(&[SOURCE_NAMES[*source]]).rests_on([place]).rests_on(&others))
            .rests_on(found)
            .rests_on(self.delay_ids(place))
    }
}

impl Echo {
    /// The fewest placings of which one must be right, once some sounds are `placed`; and the arrival
    /// that leaves no others, if one does. Nothing, when all are placed.
    fn choice(
        &self,
        map: &[Option<Readings>],
        alone: &[Vec<Placing>],
        placed: &[Placing],
    ) -> Option<(Vec<Placing>, Option<Arrival>)> {
        let open = (0..alone.len()).filter(|&source| placed.iter().all(|it| it.0 != source));
        let free = |source: usize| {
            Vec::from_iter(alone[source].iter().copied().filter(|&it| self.fits(map, placed, it)))
        };
        let free = Vec::from_iter(open.map(free));
        let tightest = free.iter().min_by_key(|it| it.len())?;
        let lone = |(post, delay): Arrival| {
            let explains =
                |it: &&Placing| map[usize::from(it.1)].is_some_and(|it| it[post].delay == delay);
            let heard = self.heard.iter().filter(|it| it[post].delay == delay).count();
            let ways = Vec::from_iter(free.iter().flatten().filter(explains).copied());
            (ways.len() < 2 && placed.iter().filter(explains).count() < heard)
                .then_some((ways, Some((post, delay))))
        };
        let mut arrivals =
            self.heard.iter().flat_map(|heard| heard.iter().map(|it| it.delay).enumerate().skip(1));
        let by_arrival = (tightest.len() > 1).then(|| arrivals.find_map(lone)).flatten();
        Some(by_arrival.unwrap_or((tightest.clone(), None)))
    }

    fn all_placings(&self, map: &[Option<Readings>]) -> Vec<Vec<Placing>> {
        (0..self.heard.len()).map(|source| self.placings(map, source)).collect()
    }

    /// The cells that fit a sound by itself.
    pub(super) fn placings(&self, map: &[Option<Readings>], source: usize) -> Vec<Placing> {
        (0..map.len() as u8)
            .map(|cell| (source, cell))
            .filter(|&it| self.fits(map, &[], it))
            .collect()
    }
}
