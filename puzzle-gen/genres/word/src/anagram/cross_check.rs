//! Compares letter counts with every word of the large list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_kit::conformance::{CrossCheck, Recount};
use puzzlewright_words::{self as words, Word};

use super::{Anagram, Jumble};

static BY_LETTERS: LazyLock<BTreeMap<[u8; 26], Vec<Word>>> = LazyLock::new(|| {
    let mut groups = BTreeMap::<_, Vec<Word>>::new();
    words::all_known().for_each(|word| groups.entry(tally(&word)).or_default().push(word));
    groups
});

fn tally(word: &str) -> [u8; 26] {
    let mut counts = [0; 26];
    word.bytes().for_each(|letter| counts[usize::from(letter - b'a')] += 1);
    counts
}

impl CrossCheck for Anagram {
    fn recount(&self) -> Recount {
        let (mut ways, mut marked) = (1, String::new());
        for Jumble { letters, clue, marked: places, .. } in &self.jumbles {
            let fits = |word: &&Word| clue.as_ref().is_none_or(|it| it.answers().contains(word));
            let words: Vec<&Word> = BY_LETTERS[&tally(letters)].iter().filter(fits).collect();
            ways *= words.len();
            marked.extend(
                words[0].char_indices().filter(|(at, _)| places >> at & 1 == 1).map(|it| it.1),
            );
        }
        if let Some(clue) = self.last_clue.as_ref().filter(|_| ways == 1) {
            ways =
                BY_LETTERS[&tally(&marked)].iter().filter(|it| clue.answers().contains(it)).count();
        }
        Recount::of(ways)
    }

    /// Without its clue, a word may have anagrams.
    fn loosened(&self) -> Vec<Self> {
        let jumbles = self.jumbles.iter().map(|it| Jumble { clue: None, ..it.clone() }).collect();
        vec![Anagram { jumbles, last_clue: None, ..self.clone() }]
    }

    fn essence(&self) -> String {
        let mut racks: Vec<_> = self.jumbles.iter().map(|it| tally(&it.letters)).collect();
        racks.sort();
        format!("{racks:?}")
    }
}
