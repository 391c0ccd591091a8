//! Sound to look at, and as good to listen to.

use std::collections::{BTreeMap, BTreeSet};

use super::Sample;
use super::play::flail;
use crate::scene::{Flag, Scene};
use crate::{Argument, Phrase, Rng, Tier, render};

/// Every slot is filled, and a key never has two patterns.
pub fn check_words(phrase: &Phrase) {
    thread_local!(static PATTERNS: std::cell::RefCell<BTreeMap<String, String>> = Default::default());
    fn check_argument(argument: &Argument) {
        match argument {
            Argument::Phrase(inner) => check_words(inner),
            Argument::List(items) => items.iter().for_each(check_argument),
            Argument::Sentences(parts) => parts.iter().for_each(check_words),
            Argument::Number(_) | Argument::Symbol(_) => {}
        }
    }
    let known = PATTERNS.with_borrow_mut(|known| {
        known.entry(phrase.key().into()).or_insert_with(|| phrase.pattern().into()).clone()
    });
    assert_eq!(known, phrase.pattern(), "the key {} has two patterns", phrase.key());
    assert!(!phrase.to_string().contains('{'), "{phrase} has an empty slot");
    phrase.arguments().iter().for_each(|(_, argument)| check_argument(argument));
}

/// A scene without its labels, and its description. Neither has the actions, which would give away
/// what the labels leave out.
fn seen_and_heard(mut scene: Scene) -> (Scene, String) {
    scene.withdraw_actions();
    let description = render::describe(&scene);
    scene.elements.iter_mut().for_each(|element| element.label = scene.title.clone());
    (scene, description)
}

pub fn a_description_follows_play_and_says_nothing_twice(sample: &Sample) {
    for puzzle in sample.each_puzzle(1).step_by(3) {
        let (mut game, rng) = (puzzle.play(), &mut Rng::new(2.into()));
        let mut pictures = BTreeMap::new();
        for _ in 0..40 {
            for element in game.scene().elements {
                let needs_label = !element.is(Flag::Ornament) || !element.actions.is_empty();
                let has_label = !element.label.to_string().is_empty();
                assert!(has_label || !needs_label, "{puzzle:?} does not label {}", element.id);
            }
            let (picture, told) = seen_and_heard(game.scene());
            let different: BTreeSet<&str> = told.lines().collect();
            assert_eq!(different.len(), told.lines().count(), "{puzzle:?} repeats itself:\n{told}");
            let before = pictures.entry(told.clone()).or_insert_with(|| picture.clone());
            assert!(*before == picture, "{puzzle:?} has changed, and is told alike:\n{told}");
            if flail(&mut game, rng).is_none() {
                break;
            }
        }
    }
}

pub fn a_description_tells_whatever_the_picture_shows(sample: &Sample) {
    let puzzle = sample.entry.generate(Tier::nearest(7), 0.into()).unwrap();
    let (bytes, (picture, description)) = (puzzle.bytes(), seen_and_heard(puzzle.play().scene()));
    for at in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        let Ok(mutant) = sample.entry.decode(&changed) else { continue };
        let (other_picture, other_description) = seen_and_heard(mutant.play().scene());
        assert!(
            picture == other_picture || description != other_description,
            "{puzzle:?} and {mutant:?} look different, and are told alike"
        );
    }
}

pub fn scenes_are_sound_at_every_step(sample: &Sample) {
    for puzzle in sample.each_puzzle(1) {
        let mut game = puzzle.play();
        let advice = game.advise_to_the_end().unwrap();
        for (index, action) in advice.step.iter().chain(&advice.rest).enumerate() {
            let scene = game.scene();
            assert_eq!(scene.misplaced(), None, "{puzzle:?}");
            let ids: BTreeSet<_> = scene.elements.iter().map(|element| &element.id).collect();
            assert_eq!(ids.len(), scene.elements.len(), "{puzzle:?} repeats an id");
            if index % 16 == 0 {
                let labels =
                    scene.elements.iter().flat_map(|it| [&it.label].into_iter().chain(&it.text));
                labels.chain(&scene.notes).chain([&scene.title, &scene.goal]).for_each(check_words);
                roxmltree::Document::parse(&render::svg(&scene, &advice.area)).unwrap();
                assert!(render::text(&scene).contains(&scene.title.to_string()));
            }
            game.act(action).unwrap();
        }
        assert_eq!(game.scene().offered().count(), 0, "{puzzle:?} offers actions when solved");
    }
}
