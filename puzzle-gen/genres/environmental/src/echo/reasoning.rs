//! The proof and the grade, and each rock's reason in words.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, ones};

use super::foresight::{Trouble, Why};
use super::ripple::Cells;
use super::{BLOCKING, Echo, FORESEEING};

/// More squares than this are pointed at, and not listed.
const MOST_LISTED: u32 = 2;

impl Tutor for Echo {
    type Why = Why;

    const TECHNIQUES: &[&str] = &[BLOCKING, FORESEEING];
    const READY: Phrase = Phrase::new("echo.ready", "Every circle is right, so submit.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<Why>, OutOfFuel> {
        let Some(rockfall) = self.rockfall else { return Ok(self.study_sounds()) };
        let cave = self.cave(rockfall);
        let verdict = cave.verdict(fuel);
        let lessons = verdict.unique().and_then(|answer| cave.lessons(answer));
        let values = |rocks: Cells| (0..self.slots()).map(|it| (rocks >> it & 1) as u8).collect();
        Ok(Study::new(verdict.map(values), |_| lessons))
    }

    fn grade(&self, _: &[u8], of_lessons: Grade) -> Grade {
        let Some(rockfall) = self.rockfall else { return of_lessons };
        let squares = self.hideouts().count() as f64;
        let ways = (0..rockfall.rocks).map(f64::from).map(|nth| (squares - nth) / (nth + 1.0));
        of_lessons.one_in(ways.product())
    }

    fn explain(&self, lesson: &Lesson<Why>, _: Sheet<Self>) -> Advice<Explanation> {
        let Some(rockfall) = self.rockfall else { return self.explain_sound(lesson.slots[0]) };
        let (cave, Why { leak, known, rivals }) = (self.cave(rockfall), &lesson.why);
        let barred = leak.way & cave.spare() & !leak.open;
        let late = ones(barred).filter_map(|cell| cave.late_post(known | 1 << cell));
        let late: Cells = late.fold(0, |all, post| all | 1 << post);
        let glance = match (barred.count_ones(), late.count_ones()) {
            (..=MOST_LISTED, 1) => {
                Phrase::new("echo.barred", "A rock at {squares} would make {posts} late.")
                    .with("squares", either(self.names(barred)))
                    .with_list("posts", ones(late).map(|it| self.post_name(it)))
            }
            _ => Phrase::new(
                "echo.barred.most",
                "Anywhere but {squares}, a rock would make a marked circle late.",
            )
            .with("squares", either(self.names(leak.open))),
        };
        let mut reasons = Vec::from_iter((barred != 0).then_some(glance));
        let mut named = leak.way | 1 << leak.post | late;
        for alike in rivals.chunk_by(|one, next| one.1.is_told_like(next.1)) {
            named = alike.iter().fold(named, |named, it| named | it.1.forced | it.1.posts);
            reasons.push(self.refute(alike.iter().map(|it| 1 << it.0).sum(), alike[0].1));
        }
        let so = match reasons.is_empty() {
            true => Phrase::new("echo.only", "Only {place} can take a rock."),
            false => Phrase::new("echo.so", "So it goes at {place}."),
        };
        let guidance = match (rivals.is_empty(), barred) {
            (true, 0) => Phrase::new(
                "echo.guidance.narrow",
                "One way gets the echo there too soon, and has just one square for a rock.",
            ),
            (true, _) => Phrase::new(
                "echo.guidance",
                "The echo gets there too soon. Where can a rock block it, and make no circle late?",
            ),
            (false, _) => Phrase::new(
                "echo.guidance.foresee",
                "Several squares would block its quickest way. Which leaves you able to put the other circles right?",
            ),
        };
        let [nudge, block] = [
            Phrase::new("echo.nudge", "Look at {post}."),
            Phrase::new("echo.step", "Block the marked way to {post}."),
        ]
        .map(|it| it.with("post", self.post_name(leak.post)));
        let so = so.with("place", self.name(lesson.slots[0].0));
        let step = Phrase::sentences([block].into_iter().chain(reasons).chain([so]));
        (Explanation { nudge, guidance, step }
            .advise(AdviceKind::Next)
            .look_at([self.name(leak.post)]))
        .rests_on(ones(named).map(|it| self.name(it)))
    }

    fn explain_mistake(
        &self,
        cell: usize,
        _: &[u8],
        _: Sheet<Self>,
    ) -> Option<Advice<Explanation>> {
        let Some(post) = self.cave(self.rockfall?).late_post(1 << cell) else {
            let words = Explanation::concluding(
                Phrase::new("echo.waste", "One of your rocks is wasted."),
                Phrase::new(
                    "echo.waste.guidance",
                    "While it stays, the others cannot put every circle right.",
                ),
                Phrase::new("echo.waste.step", "Pick up the rock at {place}.")
                    .with("place", self.name(cell)),
            );
            let advice = words.advise(AdviceKind::Mistake).look_at(self.posts);
            return Some(advice.rests_on([self.name(cell)]));
        };
        let step = Phrase::new("echo.slip.step", "The rock at {place} is in its way. Pick it up.");
        let words = Explanation::concluding(
            Phrase::new("echo.slip", "One of your rocks makes a circle late."),
            Phrase::new("echo.slip.guidance", "The echo cannot reach {post} in time.")
                .with("post", self.post_name(post)),
            step.with("place", self.name(cell)),
        );
        Some(words.mistake_in(&[post, cell].map(|it| self.name(it))))
    }
}

/// The parts, with "or" between them.
fn either(parts: impl Iterator<Item = Phrase>) -> Phrase {
    let or = |one, other| {
        Phrase::new("echo.or", "{one} or {other}").with("one", one).with("other", other)
    };
    parts.reduce(or).unwrap_or(Phrase::sentences([]))
}

impl Echo {
    /// What goes wrong after a rock on one of the `rivals`.
    fn refute(&self, rivals: Cells, Trouble { forced, posts, left }: Trouble) -> Phrase {
        let post = || ones(posts).take(1).map(|it| self.post_name(it));
        let trouble = match left {
            None => Phrase::new("echo.stuck", "slowing {post} makes a circle late")
                .with_list("post", post()),
            Some(0) => {
                Phrase::new("echo.spent", "no rock is left for {post}").with_list("post", post())
            }
            Some(left) => {
                Phrase::new("echo.short", "{ways} separate ways are still too quick, with only {left} {left:rock|rocks} left to block them")
                    .with("ways", left + 1)
                    .with("left", left)
            }
        };
        let words = match forced {
            0 => Phrase::new("echo.rival", "With a rock at {rivals}, {trouble}."),
            _ => Phrase::new(
                "echo.rival.forcing",
                "A rock at {rivals} forces {forced}; then {trouble}.",
            )
            .with_list("forced", self.names(forced)),
        };
        words.with("rivals", either(self.names(rivals))).with("trouble", trouble)
    }

    fn names(&self, cells: Cells) -> impl Iterator<Item = Phrase> {
        ones(cells).map(|cell| Phrase::own(&self.name(cell)))
    }

    fn post_name(&self, cell: usize) -> Phrase {
        let place = self.square(cell as u8);
        Phrase::new("echo.the-post", "the {delay} at {place}")
            .with_list("delay", self.heard_at(place))
            .with("place", place)
    }
}
