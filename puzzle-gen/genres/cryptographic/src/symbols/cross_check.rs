//! Gives each word a rank by hand, and compares every two places in the inscriptions.

use std::collections::BTreeSet;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};

use puzzlewright_solver::Fuel;

use super::language::{Grammar, KIND_SIZE, MANY, NEVER, SIGNS, Sentence};
use super::{Action, Symbols};

const RANKS: [[i32; 3]; 6] =
    [[10, 30, 50], [10, 50, 30], [30, 10, 50], [30, 50, 10], [50, 10, 30], [50, 30, 10]];

/// A sentence's words, under the grammar that is numbered `way`.
fn ordered(sentence: &Sentence, way: usize) -> Vec<u8> {
    let ([doer, verb, target], side) = (RANKS[way % 6], [-4, 4][way / 6 % 2]);
    let (plural, agrees, never) =
        (way / 12 % 3, way / 36 % 2 == 1, [verb - 1, verb + 1, 0, 99][way / 72]);
    let [doers, targets] = sentence.are_many;
    let places = [
        (doer + side, doers && agrees),
        (doer, doers),
        (verb, false),
        (target + side, targets && agrees),
        (target, targets),
    ];
    let mut ranked = BTreeSet::from_iter(sentence.is_denied.then_some((never, NEVER)));
    for ((rank, is_many), word) in places.into_iter().zip(sentence.roles) {
        let Some(word) = word else { continue };
        ranked.insert((rank, word));
        ranked.extend(
            is_many.then_some([(rank - 1, MANY), (rank + 1, MANY), (rank + 1, word)][plural]),
        );
    }
    ranked.into_iter().map(|(_, word)| word).collect()
}

impl CrossCheck for Symbols {
    fn recount(&self) -> Recount {
        let doors = (0..288).filter_map(|way| {
            let lengths = self.inscriptions.iter().map(|it| (it.meaning, it.signs.len()));
            let mut lengths = lengths.chain(self.door.iter().map(|it| (it.0, it.1.into())));
            lengths
                .all(|(sentence, length)| ordered(&sentence, way).len() == length)
                .then_some(())?;
            let pairs = self
                .inscriptions
                .iter()
                .flat_map(|it| ordered(&it.meaning, way).into_iter().zip(it.signs));
            let pairs: Vec<_> = pairs.collect();
            let agrees =
                pairs.iter().all(|one| pairs.iter().all(|it| (it.0 == one.0) == (it.1 == one.1)));
            let sign = |word| pairs.iter().find(|pair| agrees && pair.0 == word).map(|pair| pair.1);
            self.door
                .iter()
                .flat_map(|it| ordered(&it.0, way))
                .map(sign)
                .collect::<Option<Vec<u8>>>()
        });
        Recount::of(doors.collect::<BTreeSet<_>>().len())
    }

    fn loosened(&self) -> Vec<Self> {
        let without = |at| {
            let mut symbols = self.clone();
            symbols.inscriptions.remove(at);
            symbols
        };
        (0..self.inscriptions.len()).map(without).collect()
    }

    /// Words and signs are each renamed in the order that they first appear.
    fn essence(&self) -> String {
        let renamed = |all: Vec<u8>| -> Vec<_> {
            all.iter().map(|one| all.iter().position(|it| it == one)).collect()
        };

        let words = renamed(self.sentences().flat_map(|it| it.words()).collect());
        format!(
            "{words:?}{:?}",
            renamed(self.inscriptions.iter().flat_map(|it| it.signs).collect())
        )
    }
}

impl DepthCheck for Symbols {
    const LAZY_WAY: &str = "take the signs to be in English order, one for each word";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let symbols = Self::clone(game.puzzle());
        let pairs: Vec<_> =
            symbols.inscriptions.iter().flat_map(|it| it.meaning.english().zip(it.signs)).collect();
        for (place, word) in symbols.door.iter().flat_map(|line| line.0.english()).enumerate() {
            let sign = pairs.iter().find(|pair| pair.0 == word).unwrap_or(&pairs[0]).1;
            drop(game.act(Action::Carve(place.into(), SIGNS[usize::from(sign)].name.into())));
        }
        drop(game.act(Action::Submit));
    }

    /// The kind of word in each place.
    fn shape(&self, _: &[String]) -> Option<String> {
        let fits = |grammar: &Grammar| self.solve(&[*grammar], &mut Fuel::new(9)).is_unique();
        let grammar = Grammar::all(self.sentences()).into_iter().find(fits)?;
        let kinds =
            self.door.iter().flat_map(|line| grammar.arrange(line.0)).map(|word| word / KIND_SIZE);
        Some(format!("{:?} {}", Vec::from_iter(kinds), grammar.rule_for(0, None)))
    }
}

#[test]
fn a_hint_about_plurals_points_at_inscriptions_that_have_one() {
    use puzzlewright_kit::{Tier, TypedPuzzle};
    let mut checked = 0;
    for seed in 940..960 {
        let puzzle = TypedPuzzle::<Symbols>::generate(Tier::nearest(9), seed.into()).unwrap();
        let mut game = puzzle.play();
        let advice = game.advise().unwrap().told;
        if advice.reason.guidance.key() != "symbols.way.many" {
            continue;
        }
        for (at, it) in game.puzzle().inscriptions.iter().enumerate() {
            let is_shown = advice.area.contains(&super::view::inscription_id(at));
            assert_eq!(is_shown, it.meaning.are_many.contains(&true), "seed {seed}");
        }
        checked += 1;
    }
    assert!(checked > 0);
}
