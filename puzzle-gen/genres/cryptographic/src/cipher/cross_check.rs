//! Tries words from the dictionary in every place, with the key as plain pairs of letters.

use std::sync::LazyLock;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount};
use puzzlewright_words::{Word, all_known};

use super::vocabulary::SHORT_WORDS;
use super::{Action, Cipher};

static BY_LENGTH: LazyLock<[Vec<Word>; 16]> = LazyLock::new(|| {
    let mut shelves: [Vec<Word>; 16] = Default::default();
    let words = all_known().chain(SHORT_WORDS.split(' ').map(Word::from));
    words.for_each(|word| shelves[word.len()].push(word));
    shelves
});

/// By sign its letter, and by letter its sign; 0 where there is none yet.
type Pairs = [[u8; 32]; 2];

fn paired(mut pairs: Pairs, signs: &[u8], word: &[u8]) -> Option<Pairs> {
    for (sign, letter) in signs.iter().zip(word).map(|(sign, letter)| (sign % 32, letter % 32)) {
        match (pairs[0][usize::from(sign)], pairs[1][usize::from(letter)]) {
            (0, 0) => (pairs[0][usize::from(sign)], pairs[1][usize::from(letter)]) = (letter, sign),
            known if known == (letter, sign) => {}
            _ => return None,
        }
    }
    (signs.len() == word.len()).then_some(pairs)
}

fn count(pairs: Pairs, open: &[(&str, Vec<&str>)]) -> usize {
    let mut open: Vec<(&str, Vec<&str>)> = (open.iter())
        .map(|(signs, words)| {
            let fits = |word: &&str| paired(pairs, signs.as_bytes(), word.as_bytes()).is_some();
            (*signs, words.iter().copied().filter(fits).collect())
        })
        .collect();
    open.sort_by_key(|it| it.1.len());
    let Some(((signs, words), rest)) = open.split_first() else { return 1 };
    let keys = words.iter().filter_map(|word| paired(pairs, signs.as_bytes(), word.as_bytes()));
    keys.flat_map(|key| 0..count(key, rest)).take(2).count()
}

impl CrossCheck for Cipher {
    fn recount(&self) -> Recount {
        let words = |signs: &str| BY_LENGTH[signs.len()].iter().map(Word::as_str).collect();
        let open: Vec<_> = self.words().map(|signs| (signs, words(signs))).collect();
        let told = self.told.as_bytes().chunks(2);
        let mut keys = Vec::from_iter(
            told.into_iter().try_fold([[0; 32]; 2], |key, it| paired(key, &it[..1], &it[1..])),
        );
        for crib in self.cribs() {
            let places = |key: Pairs| {
                self.words().filter_map(move |it| paired(key, it.as_bytes(), crib.as_bytes()))
            };
            keys = keys.into_iter().flat_map(places).collect();
            keys.sort_unstable();
            keys.dedup();
        }
        Recount::of(keys.into_iter().map(|key| count(key, &open)).sum())
    }

    /// The last letter to be told is often one that no word settles.
    fn loosened(&self) -> Vec<Self> {
        vec![Self { told: self.told[..self.told.len().saturating_sub(2)].into(), ..self.clone() }]
    }

    fn essence(&self) -> String {
        let first_places = self.line.chars().map(|sign| self.line.find(sign));
        let told = self.line.chars().map(|sign| self.told_letters().any(|it| it.0 == sign));
        format!("{:?}", Vec::from_iter(first_places.zip(told)))
    }
}

impl DepthCheck for Cipher {
    const LAZY_WAY: &str = "give the commonest signs the commonest letters";

    fn play_lazily(game: &mut TypedGame<Self>) {
        let cipher = Self::clone(game.puzzle());
        let mut signs: Vec<char> =
            ('a'..='z').filter(|&it| cipher.told_letters().all(|told| told.0 != it)).collect();
        signs.sort_by_key(|&sign| std::cmp::Reverse(cipher.line.matches(sign).count()));
        let letters = "etaoinshrdlcumwfgypbvkjxqz"
            .chars()
            .filter(|&it| cipher.told_letters().all(|told| told.1 != it));
        signs
            .into_iter()
            .zip(letters)
            .for_each(|(sign, letter)| drop(game.act(Action::Note(sign, letter))));
    }

    /// Any sentence has words such as THE, which are not what it is about.
    fn answer_words(&self, actions: &[String]) -> Vec<String> {
        let typed = actions.iter().filter_map(|action| action.strip_prefix("answer "));
        typed.filter(|word| !crate::lore::is_filler(word)).map(String::from).collect()
    }
}
