//! Compares letter counts with every word of the large list.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use puzzlewright_kit::TypedGame;
use puzzlewright_kit::conformance::{CrossCheck, DepthCheck, Recount, brute_force};
use puzzlewright_words::{self as words, Word};

use super::{Action, Anagram, Jumble};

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
        let words = |Jumble { letters, clue, blank, .. }: &Jumble| {
            let fits = |word: &&Word| clue.as_ref().is_none_or(|it| it.answers().contains(word));
            let racks = match *blank {
                Some(blank) => {
                    ('a'..='z').map(|it| letters.replacen(blank, &it.to_string(), 1)).collect()
                }
                None => vec![letters.to_string()],
            };
            racks
                .iter()
                .filter_map(|it| BY_LETTERS.get(&tally(it)))
                .flatten()
                .filter(fits)
                .collect()
        };
        let fills = brute_force::answers(
            &Vec::from_iter(self.jumbles.iter().map(words)),
            |chosen: &[&Word]| {
                let mut grid = BTreeMap::new();
                self.jumbles.iter().zip(chosen).all(|(jumble, word)| {
                    let Some((start, is_down)) = jumble.place else { return true };
                    let square = |at: u8| {
                        (start.row + at * u8::from(is_down), start.column + at * u8::from(!is_down))
                    };
                    (0..)
                        .zip(word.bytes())
                        .all(|(at, letter)| *grid.entry(square(at)).or_insert(letter) == letter)
                })
            },
        );
        let (Some(clue), [fill]) = (&self.last_clue, &fills[..]) else {
            return Recount::of(fills.len());
        };
        let marked = self.jumbles.iter().zip(fill).flat_map(|(jumble, word)| {
            word.char_indices().filter(|(at, _)| jumble.marked >> at & 1 == 1).map(|it| it.1)
        });
        Recount::of(
            BY_LETTERS[&tally(&String::from_iter(marked))]
                .iter()
                .filter(|it| clue.answers().contains(it))
                .count(),
        )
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

impl DepthCheck for Anagram {
    const LAZY_WAY: &str = "give each rack the first everyday word that it makes";

    fn play_lazily(game: &mut TypedGame<Self>) {
        for question in 0..game.board().questions.len() {
            let mut words =
                words::anagrams(&game.board().puzzle.racks[question].letters.replace('?', "e"));
            let first = words.find(|word| words::Answer::find(word).is_some());
            first.into_iter().for_each(|word| drop(game.act(Action::answer(&word))));
        }
    }
}

#[test]
fn a_rack_is_read_and_graded_by_its_easiest_word() {
    use puzzlewright_kit::{Depth, Fuel, catalogue::Entry};
    let examine = |rack| {
        Entry::of::<Anagram>().import(rack).unwrap().examine(Depth::Grade, &mut Fuel::new(999))
    };
    let [easy, hard, none] = ["E M O H", "tuedrn", "qqqq"].map(examine);
    assert_eq!([easy.solutions, none.solutions], [Some(1), Some(0)]);
    assert!(easy.grade.unwrap().score < hard.grade.unwrap().score);
    assert!(examine("stale").grade.is_some() && Entry::of::<Anagram>().import("r2d2").is_err());
}
