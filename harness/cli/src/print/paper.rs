//! Which templates can be played on paper, and in what words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_engine::puzzles::Phrase;
use puzzlewright_engine::puzzles::scene::Scene;
use serde::Deserialize;

#[derive(Deserialize)]
struct Paper {
    wording: Vec<(String, String)>,
    screen_only: BTreeMap<String, String>,
}

static PAPER: LazyLock<Paper> =
    LazyLock::new(|| toml::from_str(include_str!("paper.toml")).expect("the tests read this file"));

/// Why a template cannot be played with only a pencil, if it cannot.
pub fn why_screen_only(template: &str) -> Option<&'static str> {
    PAPER.screen_only.get(template).map(String::as_str)
}

/// Words an English scene for a reader who has a pencil, and nothing to submit.
pub fn reword(scene: &mut Scene) {
    for phrase in [&mut scene.goal].into_iter().chain(&mut scene.notes) {
        let replace = |text: String, (old, new): &(String, String)| text.replace(old, new);
        *phrase = Phrase::own(PAPER.wording.iter().fold(phrase.to_string(), replace).trim_end());
    }
    scene.notes.retain(|note| !note.to_string().is_empty());
    scene.actions.retain(|action| action != "submit");
}

#[cfg(test)]
mod tests {
    use puzzlewright_engine::puzzles::phrasebook;

    #[test]
    fn each_rewording_is_of_words_that_some_template_says() {
        let phrases = phrasebook::all();
        for (old, _) in &super::PAPER.wording {
            assert!(phrases.iter().any(|it| it.pattern().contains(old)), "nothing says {old:?}");
        }
    }
}
