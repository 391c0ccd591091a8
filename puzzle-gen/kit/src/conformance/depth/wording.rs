//! Rules that a child can read, and hints that teach.

use super::walk::{Walk, step_focus};
use crate::scene::{Gesture, Scene, verb};
use crate::solver::AdviceKind;
use crate::{Argument, Phrase};

fn too_long(words: &Phrase) -> Option<String> {
    (!words.is_brief()).then(|| format!("\"{words}\" is too long"))
}

pub fn long_rules(walk: &Walk) -> Option<String> {
    walk.steps.iter().find_map(|(scene, _)| {
        too_long(&Phrase::sentences([&scene.goal].into_iter().chain(&scene.notes).cloned()))
    })
}

pub fn missing_example(walk: &Walk) -> Option<String> {
    let (scene, _) = walk.steps.first()?;
    let has_one = scene.notes.iter().any(|note| note.key().ends_with(".example"))
        || scene.elements.iter().any(|element| element.role == "example");
    (!has_one).then(|| "no note's key ends in `.example`, and no role is `example`".into())
}

pub fn long_hint(walk: &Walk) -> Option<String> {
    let reasons = walk.steps.iter().map(|(_, advice)| &advice.reason);
    let mut rungs = reasons.flat_map(|it| [&it.nudge, &it.guidance, &it.step]);
    rungs.find_map(too_long)
}

pub fn named_but_not_shown(walk: &Walk) -> Option<String> {
    walk.steps.iter().find_map(|(scene, advice)| {
        let (words, area) = (&advice.reason, advice.area.as_slice());
        let rungs =
            [(&words.nudge, area), (&words.guidance, area), (&words.step, step_focus(advice))];
        rungs.into_iter().find_map(|(words, focus)| {
            let is_missed = |name: &String| scene.element(name).is_some() && !focus.contains(name);
            match names_in(words).into_iter().find(is_missed) {
                Some(name) => Some(format!("\"{words}\" does not highlight {name}")),
                None => focus.is_empty().then(|| format!("\"{words}\" highlights nothing")),
            }
        })
    })
}

pub fn given_away(walk: &Walk, answers: &[String]) -> Option<String> {
    walk.steps.iter().find_map(|(scene, advice)| {
        let played: Vec<&str> = advice.step.iter().flat_map(|it| it.split(' ').skip(1)).collect();
        let is_due = |name: &String| answers.contains(name) && played.contains(&name.as_str());
        let early =
            Phrase::sentences([advice.reason.nudge.clone(), advice.reason.guidance.clone()]);
        if let Some(word) = names_in(&early).iter().map(|name| name.to_lowercase()).find(is_due) {
            return Some(format!("\"{early}\" says {word}"));
        }
        let shown =
            advice.area.iter().filter_map(|id| scene.element(id)).flat_map(|it| &it.actions);
        let shown: Vec<&str> =
            shown.map(|it| it.as_str()).filter(|it| is_move(scene, it)).collect();
        let is_in_step = |action: &str| advice.step.iter().any(|it| it == action);
        let has_choice = !scene.offered().filter(|it| is_move(scene, it)).all(is_in_step);
        let shows_only_the_step = !shown.is_empty() && shown.into_iter().all(is_in_step);
        (advice.kind == AdviceKind::Next && has_choice && shows_only_the_step)
            .then(|| format!("\"{early}\" highlights just what plays {:?}", advice.step))
    })
}

/// Whether an action does more than make a note, or select a place to write.
fn is_move(scene: &Scene, action: &str) -> bool {
    verb(action) != "note" && !matches!(scene.gesture, Gesture::Write { .. })
}

/// The values in a phrase, at any depth, that could be an element's id or an answer.
fn names_in(phrase: &Phrase) -> Vec<String> {
    fn names_of(argument: &Argument) -> Vec<String> {
        match argument {
            Argument::Number(_) => Vec::new(),
            Argument::Symbol(symbol) => vec![symbol.to_string()],
            Argument::Phrase(inner) if inner.arguments().is_empty() => vec![inner.to_string()],
            Argument::Phrase(inner) => names_in(inner),
            Argument::List(items) => items.iter().flat_map(names_of).collect(),
            Argument::Sentences(parts) => parts.iter().flat_map(names_in).collect(),
        }
    }
    phrase.arguments().iter().flat_map(|(_, argument)| names_of(argument)).collect()
}
