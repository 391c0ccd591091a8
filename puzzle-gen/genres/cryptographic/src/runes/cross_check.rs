//! States the pairing to a SAT solver, with a variable for each rune and letter.

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Formula, Recount};

use super::{Action, Runes};

impl CrossCheck for Runes {
    fn recount(&self) -> Recount {
        let (Runes { objects, labels, .. }, mut formula) = (self, Formula::default());
        let (means, names) =
            (formula.variables(26 * 26), formula.variables(labels.len() * objects.len()));
        for line in 0..26 {
            formula.exactly_one((0..26).map(|letter| means[26 * line + letter]));
            formula.exactly_one((0..26).map(|rune| means[26 * rune + line]));
        }
        for (at, (label, choices)) in labels.iter().zip(names.chunks(objects.len())).enumerate() {
            formula.exactly_one(choices.iter().copied());
            for (object, &chosen) in choices.iter().enumerate() {
                let name = self.spelling(object as u8);
                (0..at).for_each(|earlier| {
                    formula.any([!chosen, !names[earlier * objects.len() + object]])
                });
                if name.len() != label.len() {
                    formula.any([!chosen]);
                }
                for (rune, letter) in label.iter().zip(name.bytes()) {
                    let meaning =
                        rune.map(|it| means[26 * usize::from(it) + usize::from(letter - b'a')]);
                    meaning.into_iter().for_each(|meaning| formula.any([!chosen, meaning]));
                }
            }
        }
        formula.count(&names)
    }

    /// One label alone may fit several names.
    fn loosened(&self) -> Vec<Self> {
        let labels = self.labels[..1].to_vec();
        vec![Runes { labels, door: Default::default(), ..self.clone() }]
    }

    fn essence(&self) -> String {
        format!("{:?}", self.objects)
    }
}

impl DepthCheck for Runes {
    const LAZY_WAY: &str = "give each label the first name left that has its length";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let mut names = game.board().puzzle.objects;
        for (number, label) in (1..).zip(game.board().puzzle.labels) {
            let name = names.remove(names.iter().position(|it| it.len() == label.len()).unwrap());
            drop(game.act(Action::Read(format!("label{number}").into(), name.into())));
        }
        drop(game.act(Action::Submit));
    }
}
