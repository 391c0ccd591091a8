//! Narrows a sound down post by post, and then by its loudness.

use puzzlewright_kit::Phrase;
use puzzlewright_kit::naming::letter;
use puzzlewright_kit::template::{Adviser, Explanation, Model, Stuck};
use puzzlewright_solver::{Advice, AdviceKind, Fuel, Square};

use super::acoustics::{FULL_LOUDNESS, is_on_time};
use super::rules::{Action, State};
use super::view::prop;
use super::{Echo, SOURCE_NAMES};

impl Adviser for Echo {
    type Guide = Vec<Square>;

    fn guide(&self, fuel: &mut Fuel) -> Vec<Square> {
        self.prove(fuel).any().unwrap_or_default()
    }

    fn advise(
        &self,
        state: &State,
        answer: &mut Vec<Square>,
        _: &mut Fuel,
    ) -> Result<Advice<Explanation>, Stuck> {
        answer.first().ok_or(Stuck::Unsure)?;
        let astray: Vec<usize> =
            (0..answer.len()).filter(|&it| state.markers[it] != Some(answer[it])).collect();
        let Some(&source) = astray.iter().min_by_key(|&&it| state.markers[it].is_none()) else {
            let ready = Phrase::new("echo.ready", "Every marker fits its readings, so submit.");
            return Ok(Explanation::ready(ready).play([Action::Submit]));
        };
        let (name, marker) = (prop(source).name.clone(), state.markers[source]);
        let guidance = match marker {
            Some(place) => Phrase::new("echo.mistake", "From {place}, the {name} would not be heard as it is. Count its way to each post again.").with("place", place),
            None => Phrase::new("echo.guidance", "Count the delay of the {name} outward from each post, round the walls, and see where the counts meet."),
        };
        let words = Explanation {
            nudge: Phrase::new("echo.nudge", "Listen to the {name}.").with("name", name.clone()),
            guidance: guidance.with("name", name),
            step: self.narrowing(source, answer[source]),
        };
        Ok(words
            .advise(if marker.is_some() { AdviceKind::Mistake } else { AdviceKind::Next })
            .look_at([SOURCE_NAMES[source]])
            .rests_on((0..self.posts.len()).flat_map(|post| {
                ["post", SOURCE_NAMES[source]].map(|part| format!("{part}{}", letter(post)))
            }))
            .play(
                [Action::Place(source, answer[source])]
                    .into_iter()
                    .chain((astray.len() == 1).then_some(Action::Submit)),
            ))
    }
}

impl Echo {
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
