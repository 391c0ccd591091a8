//! Settles one turn at a time, always of the beam whose next turn is plainest.

use puzzlewright_kit::frames::fill_in::{Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::Explanation;
use puzzlewright_solver::{Advice, Direction, Fuel, OutOfFuel, Verdict};

use super::layout::Layout;
use super::routes::{Course, answers};
use super::{BARE, MAKING_WAY, Mirrors, TURNING};

const PIECE_EFFORT: f64 = 4.0;
/// For each doubling of the routes that suit one colour and fail only for the others.
const RIVAL_EFFORT: f64 = 1.5;

/// A beam's way to its next piece.
#[derive(Clone)]
pub struct Run {
    /// Its place among the courses.
    pub course: usize,
    /// What was settled before.
    pub known: Layout,
    /// The mounts that it meets, with its heading. All but the last stay bare.
    pub forks: Vec<(usize, Direction)>,
}

impl Tutor for Mirrors {
    type Why = Run;

    const TECHNIQUES: &[&str] = &[TURNING, MAKING_WAY];

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Run>, OutOfFuel> {
        let courses = self.courses();
        let (verdict, lessons) = match answers(&courses, self.tray, fuel)?[..] {
            [] => (Verdict::None, None),
            [only] => (Verdict::Unique(self.pieces(only)), Some(self.teach(&courses, only, fuel)?)),
            [one, other, ..] => (Verdict::Several(self.pieces(one), self.pieces(other)), None),
        };
        Ok(Study::new(verdict, |_| lessons))
    }

    fn explain(&self, lesson: &Lesson<Run>, _: Sheet<Self>) -> Advice<Explanation> {
        self.account(&lesson.why, lesson.slots[0].1).advice()
    }
}

impl Mirrors {
    fn teach(
        &self,
        courses: &[Course],
        answer: Layout,
        fuel: &mut Fuel,
    ) -> Result<Vec<Lesson<Run>>, OutOfFuel> {
        let (mounts, mut known, mut lessons) = (self.mounts(), Layout::default(), Vec::new());
        loop {
            // A beam that has done its work is no guide to where a piece goes.
            let (mut open, are_all_done) = (Vec::new(), courses.iter().all(|it| it.is_done(known)));
            let guides =
                courses.iter().enumerate().filter(|it| are_all_done || !it.1.is_done(known));
            for (index, course) in guides {
                let (mut after, mut forks) = (known, Vec::new());
                while let Some(fork) = course.light(after).fork() {
                    let piece = answer.piece(fork.0).unwrap_or(BARE);
                    after = after.with(fork.0, piece);
                    forks.push(fork);
                    if piece != BARE {
                        let (effort, level) = self.weigh(course, known, after, fuel)?;
                        let run = Run { course: index, known, forks };
                        let lesson = Lesson::new(mounts[fork.0], piece, effort, run);
                        open.push((Lesson { level, ..lesson }, after));
                        break;
                    }
                }
            }
            let plainest = open.into_iter().min_by(|(one, _), (other, _)| {
                one.level.cmp(&other.level).then(one.effort.total_cmp(&other.effort))
            });
            let Some((lesson, after)) = plainest else { return Ok(lessons) };
            lessons.push(lesson);
            known = after;
        }
    }

    /// The effort and the level of ruling out every way from `known` but the one to `after`.
    fn weigh(
        &self,
        course: &Course,
        known: Layout,
        after: Layout,
        fuel: &mut Fuel,
    ) -> Result<(f64, usize), OutOfFuel> {
        let all = course.survey(known, self.tray, fuel)?;
        let right = course.survey(after, self.tray, fuel)?;
        let doublings = |count: usize| libm::log2(1.0 + count as f64);
        let rivals = all.routes.len().saturating_sub(right.routes.len());
        let misses = all.misses.len().saturating_sub(right.misses.len());
        let effort = PIECE_EFFORT + doublings(misses) + RIVAL_EFFORT * doublings(rivals);
        Ok((effort, usize::from(rivals > 0)))
    }
}
