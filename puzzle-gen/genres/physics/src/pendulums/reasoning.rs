//! Sets the bobs from the left, and follows each cord that fits until some later bob has none.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor, alternatives};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Fork, Grade, follow_forks};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, sweep};

use super::swing::{Dials, cord_used, quarter};
use super::view::bob_id;
use super::{Pendulums, RELAYING, Release, TIMING};

impl Tutor for Pendulums {
    /// The bob, the beat on which it starts, and the cords that fit it.
    type Why = (usize, u8, Fork<Dials>);

    const READY: Phrase =
        Phrase::new("pendulums.ready", "Every trail meets its rings, so let them swing.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Self::Why>, OutOfFuel> {
        let verdict = follow_forks(|before| self.ways_on(before), fuel);
        let forks = verdict.clone().unique().unwrap_or_default();
        let verdict = verdict.map(|forks| forks.iter().flat_map(|it| it.choice).collect());
        Ok(Study::new(verdict, |answer| {
            let lesson = |(bob, fork): (usize, Fork<Dials>)| {
                let start = self.swing(&answer.as_chunks().0[..bob], fork.choice).start;
                Lesson::of((2 * bob..).zip(fork.choice), fork.effort(), (bob, start, fork))
            };
            Some(forks.into_iter().enumerate().map(lesson).collect())
        }))
    }

    fn grade(&self, _: &[u8], of_lessons: Grade) -> Grade {
        let has_bare = self.rings.iter().any(|rings| rings.is_empty());
        Grade { technique: if has_bare { RELAYING } else { TIMING }, ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<Self::Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let &(bob, start, Fork { choice: [dial, _], ref false_leads }) = &lesson.why;
        // The furthest bob that any other cord gets to.
        let stuck = false_leads.iter().map(|it| bob + it.length + 1).max();
        let stuck = stuck.map(|it| it.min(self.rings.len() - 1));
        let guidance = match (self.rings[bob].is_empty(), stuck) {
            (true, _) => Phrase::new(
                "pendulums.bare",
                "{Name} has no ring. Its job is to start the next bob at the right time, so work back from there.",
            ),
            (_, None) => Phrase::new(
                "pendulums.count",
                "Count the beats from the start of {name} to its ring, and find a swing that fits them.",
            ),
            _ => Phrase::new(
                "pendulums.several",
                "More than one cord takes {name} through its ring. See what each leaves for the bobs after it.",
            ),
        };
        let why = match (stuck, self.cord) {
            (None, _) => Phrase::new(
                "pendulums.only",
                "{Name} starts on beat {start}. Of the numbers that it can have, only {length} fits.",
            ),
            (_, Some(_)) => Phrase::new(
                "pendulums.shared",
                "With length {others} the cord would not add up. So {name} has length {length}, and starts on beat {start}.",
            ),
            (Some(stuck), None) if stuck == bob + 1 => Phrase::new(
                "pendulums.next",
                "With {others} on {name}, no free number takes {stuck} through its ring. So set {name} to {length}, which starts {stuck} on beat {next}.",
            ),
            (_, None) => Phrase::new(
                "pendulums.later",
                "With {others} on {name}, the free numbers cannot meet every ring as far as {stuck}. So set {name} to {length}.",
            ),
        };
        let others = false_leads.iter().fold(0, |set, it| set | 1 << it.choice[0]);
        let why = why
            .with("start", start)
            .with("next", start + quarter(dial))
            .with("length", self.number(dial))
            .with("others", alternatives(others, |dial| self.number(dial as u8)))
            .with_list("stuck", stuck.map(letter));
        let nudge = Phrase::new("pendulums.nudge", "Look at bob {name}.");
        let [nudge, guidance, step] = [nudge, guidance, why].map(|it| it.with("name", letter(bob)));
        let starter = bob.checked_sub(1).filter(|_| self.release == Release::Chain);
        let advice = Explanation { nudge, guidance, step }.advise(AdviceKind::Next);
        advice
            .look_at([bob_id(bob)])
            .rests_on([bob].into_iter().chain(starter).chain(stuck).map(bob_id))
    }
}

impl Pendulums {
    /// The settings that take the next bob through its rings.
    pub(super) fn ways_on(&self, before: &[Dials]) -> Option<Vec<Dials>> {
        if before.len() == self.rings.len() {
            return self.cord.filter(|&cord| cord != cord_used(before)).map(|_| Vec::new());
        }
        let fits =
            |&dials: &Dials| !self.is_taken(before, dials) && self.miss(before, dials).is_none();
        Some(sweep::settings(self.positions()).filter(fits).collect())
    }
}
