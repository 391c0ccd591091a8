//! Finds the rocks as a person does: a way that must be blocked, and all its squares ruled out but one.

use puzzlewright_kit::frames::fill_in::Lesson;
use puzzlewright_solver::ones;

use super::ripple::{Cave, Cells, Leak};
use super::rules::ROCK;

/// Nobody weighs more wrong squares than this for one rock, or follows more rocks that one forces.
const MOST_RIVALS: u32 = 2;
const MOST_FORCED: u32 = 2;
/// For each square that is ruled out at a glance, each rival, and each rock that is foreseen.
const GLANCE_EFFORT: f64 = 0.2;
const RIVAL_EFFORT: f64 = 1.0;
const FORESEEN_EFFORT: f64 = 0.5;

/// Why a rock stands where it does.
#[derive(Clone, Default)]
pub struct Why {
    pub leak: Leak,
    /// The rocks that were known before.
    pub known: Cells,
    /// The squares of the leak that look possible, each with why it is not.
    pub rivals: Vec<(usize, Trouble)>,
}

/// What a rock on the wrong square leads to.
#[derive(Clone, Copy, PartialEq)]
pub struct Trouble {
    /// The rocks that must follow it.
    pub forced: Cells,
    /// The posts that then hear the bell too soon.
    pub posts: Cells,
    /// The rocks that are left, if they are too few. Otherwise no square could take the next.
    pub left: Option<u32>,
}

impl Trouble {
    /// Whether the two come to the same words. A shortage of several rocks names no post.
    pub fn is_told_like(self, other: Self) -> bool {
        self == other
            || self.left > Some(0) && (self.forced, self.left) == (other.forced, other.left)
    }
}

impl Cave {
    /// A rock at a time, the plainest first, if none takes more foresight than a person has.
    pub fn lessons(&self, answer: Cells) -> Option<Vec<Lesson<Why>>> {
        let (mut known, mut lessons) = (0, Vec::new());
        while known != answer {
            let open = self.harmless(known, self.spare());
            let leaks = ones(self.posts).filter_map(|post| self.leak(known, open, 1 << post));
            let lesson = (leaks.filter_map(|leak| self.lesson(known, leak, answer)))
                .min_by(|one, other| one.effort.total_cmp(&other.effort))?;
            known |= 1 << lesson.slots[0].0;
            lessons.push(lesson);
        }
        Some(lessons)
    }

    fn lesson(&self, known: Cells, leak: Leak, answer: Cells) -> Option<Lesson<Why>> {
        let (rock, wrong) = (leak.open & answer, leak.open & !answer);
        (rock.count_ones() == 1 && wrong.count_ones() <= MOST_RIVALS).then_some(())?;
        let rivals = ones(wrong).map(|cell| Some((cell, self.trouble(known | 1 << cell)?)));
        let rivals: Vec<_> = rivals.collect::<Option<_>>()?;
        let foreseen: u32 =
            rivals.iter().map(|(_, it)| it.forced.count_ones() + it.left.unwrap_or(0)).sum();
        let effort = 1.0
            + GLANCE_EFFORT * f64::from((leak.way & self.spare() & !leak.open).count_ones())
            + RIVAL_EFFORT * rivals.len() as f64
            + FORESEEN_EFFORT * f64::from(foreseen);
        let lesson = Lesson::new(ones(rock).next()?, ROCK, effort, Why { leak, known, rivals });
        Some(Lesson { level: usize::from(wrong != 0), ..lesson })
    }

    fn trouble(&self, rocks: Cells) -> Option<Trouble> {
        let mut forced: Cells = 0;
        while forced.count_ones() <= MOST_FORCED {
            let rocks = rocks | forced;
            let (open, left) =
                (self.harmless(rocks, self.spare()), self.rocks - rocks.count_ones());
            let leak = self.leak(rocks, open, self.posts)?;
            if leak.open == 0 && left > 0 {
                return Some(Trouble { forced, posts: 1 << leak.post, left: None });
            }
            if let Some(posts) = self.separate_leaks(rocks, open, left + 1) {
                return Some(Trouble { forced, posts, left: Some(left) });
            }
            forced |= Some(leak.open).filter(|it| it.count_ones() == 1)?;
        }
        None
    }

    /// The posts of so many leaks that no one rock could block two, if there are such.
    fn separate_leaks(&self, mut blocked: Cells, open: Cells, count: u32) -> Option<Cells> {
        (0..count).try_fold(0, |posts, _| {
            let leak = self.leak(blocked, open, self.posts)?;
            blocked |= leak.open;
            Some(posts | 1 << leak.post)
        })
    }
}
