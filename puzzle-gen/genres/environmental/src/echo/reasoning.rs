//! Sounds every square for the proof. A person narrows a sound down post by post, and then by its
//! loudness.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::frames::fill_in::{FillIn, Lesson, Sheet, Study, Tutor};
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Explanation, Grade};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, OutOfFuel, Square, Verdict, eliminate};

use super::acoustics::{Earshot, FULL_LOUDNESS, is_on_time, listen};
use super::view::prop;
use super::{CORNERS, DELAYS, Echo, Reading, SOURCE_NAMES};

/// Effort for each tick that must be counted out, for each that a wall adds to the direct way, and
/// for a sound that only loudness settles.
const TICK_EFFORT: f64 = 0.2;
const DETOUR_EFFORT: f64 = 0.25;
const CORNER_EFFORT: f64 = 2.0;

impl Tutor for Echo {
    type Why = ();

    const READY: Phrase = Phrase::new("echo.ready", "Every marker fits its readings, so submit.");

    fn study(&self, fuel: &mut Fuel) -> Result<Study<()>, OutOfFuel> {
        let earshots = self.earshots();
        let verdict = Verdict::of_parts(self.heard.iter().map(|&heard| {
            let fits = |&cell: &u8| listen(&earshots, self.square(cell)) == Some(heard);
            eliminate::verdict(self.options(0), fits, |&cell| cell, fuel)
        }));
        let lesson = |(source, cell)| Some(Lesson::new(source, cell, 0.0, ()));
        Ok(Study::new(verdict, |answer| answer.iter().copied().enumerate().map(lesson).collect()))
    }

    fn grade(&self, answer: &[u8], of_lessons: Grade) -> Grade {
        let earshots = self.earshots();
        let subtle = self.heard.iter().filter(|heard| self.is_subtle(&earshots, heard)).count();
        let mut score = answer.len() as f64 + CORNER_EFFORT * subtle as f64;
        for (heard, at) in self.heard.iter().zip(answer.iter().map(|&cell| self.square(cell))) {
            for (reading, post) in heard.iter().zip(self.posts) {
                let direct = post.row.abs_diff(at.row) + post.column.abs_diff(at.column);
                let effort = TICK_EFFORT * f64::from(reading.delay)
                    + DETOUR_EFFORT * f64::from(reading.delay - direct);
                // Two posts are counted out in full, and any more only confirm.
                score += effort * 2.0 / self.posts.len() as f64;
            }
        }
        Grade { score, technique: if subtle > 0 { CORNERS } else { DELAYS }, ..of_lessons }
    }

    fn explain(&self, lesson: &Lesson<()>, sheet: Sheet<Self>) -> Advice<Explanation> {
        let (source, cell) = lesson.slots[0];
        let (name, marker) =
            (prop(source).name.clone(), sheet.entry(source).map(|it| self.square(it)));
        let guidance = match marker {
            Some(place) => Phrase::new("echo.mistake", "From {place}, the {name} would not be heard as it is. Count its way to each post again.").with("place", place),
            None => Phrase::new("echo.guidance", "Count the delay of the {name} outward from each post, round the walls, and see where the counts meet."),
        };
        let words = Explanation {
            nudge: Phrase::new("echo.nudge", "Listen to the {name}.").with("name", name.clone()),
            guidance: guidance.with("name", name),
            step: self.narrowing(source, self.square(cell)),
        };
        let of_post =
            |post| ["post", SOURCE_NAMES[source]].map(|it| format!("{it}{}", letter(post)));
        words.advise(AdviceKind::Next).rests_on((0..self.posts.len()).flat_map(of_post))
    }
}

impl Echo {
    /// Whether more than one square has these delays.
    pub(super) fn is_subtle(&self, earshots: &[Earshot], heard: &[Reading]) -> bool {
        self.hideouts().filter(|&at| is_on_time(earshots, heard, at)).nth(1).is_some()
    }

    fn narrowing(&self, source: usize, place: Square) -> Phrase {
        let (earshots, heard, mut sentences) = (self.earshots(), self.heard[source], Vec::new());
        let mut left = Vec::new();
        for (post, reading) in heard.iter().enumerate() {
            left =
                self.hideouts().filter(|&at| is_on_time(&earshots[..=post], &heard, at)).collect();
            let sentence = match post {
                0 => Phrase::new(
                    "echo.first",
                    "{Count} {count:square is|squares are} {delay} steps from post {post}.",
                )
                .with("count", left.len()),
                _ => Phrase::new(
                    "echo.next",
                    "Of those, only {places} {places:is|are} {delay} from post {post}.",
                )
                .with_list("places", left.iter().copied()),
            };
            sentences.push(sentence.with("delay", reading.delay).with("post", letter(post)));
            if left.len() == 1 {
                break;
            }
        }
        for (post, (earshot, &reading)) in earshots.iter().zip(&heard).enumerate() {
            if left.extract_if(.., |at| earshot.from(*at) != Some(reading)).count() > 0 {
                let sentence = Phrase::new(
                    "echo.corners",
                    "Loudness {loudness} at post {post} means {corners} {corners:corner|corners}, which leaves {places}.",
                );
                sentences.push(
                    sentence
                        .with("loudness", reading.loudness)
                        .with("post", letter(post))
                        .with("corners", FULL_LOUDNESS - reading.loudness)
                        .with_list("places", left.iter().copied()),
                );
            }
        }
        sentences.push(
            Phrase::new("echo.so", "So the {name} is at {place}.")
                .with("name", prop(source).name.clone())
                .with("place", place),
        );
        Phrase::sentences(sentences)
    }
}
