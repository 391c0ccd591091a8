//! Which typed words are as good as a riddle's answer, and which are fair guesses.

use puzzlewright_solver::content_lines;
use puzzlewright_words::{Answer, Word, is_known, stems};

/// As they are once the spaces have gone.
const ARTICLES: [&str; 9] = ["", "a", "an", "the", "some", "my", "your", "apairof", "pairof"];
const LEAD_INS: [&str; 6] = ["", "its", "itis", "iam", "youre", "youare"];
/// The most letters in two words.
const LONGEST_GUESS: usize = 30;

/// `typed`, and what is left of it without each article that it might begin with.
fn bare(typed: &str) -> impl Iterator<Item = &str> {
    let named = LEAD_INS.iter().filter_map(|lead_in| typed.strip_prefix(lead_in));
    named.flat_map(|rest| ARTICLES.iter().filter_map(|article| rest.strip_prefix(article)))
}

/// Whether `typed` is `name`, or its plural or singular, with an article or without.
pub fn names(typed: &str, name: &str) -> bool {
    let is_plural = |many: &str, one: &str| many.ends_with('s') && stems(many).any(|it| it == one);
    bare(typed).any(|word| word == name || is_plural(word, name) || is_plural(name, word))
}

/// A thing's other names, and the other things that its lines could fairly be taken for.
fn others(thing: &str) -> [&'static str; 2] {
    let mut rows = content_lines(include_str!("others.txt")).filter_map(|it| it.1.split_once(':'));
    let row = rows.find(|row| row.0 == thing).map_or("", |row| row.1);
    row.split_once('~').unwrap_or((row, "")).into()
}

/// A rival that fills the boxes is right too, since nothing on show rules it out.
pub fn is_right(typed: &str, thing: &str) -> bool {
    let [own, rivals] = others(thing).map(str::split_whitespace);
    let rivals = rivals.filter(|rival| rival.len() == thing.len());
    own.chain(rivals).chain([thing]).any(|name| names(typed, name))
}

pub fn is_close(typed: &str, thing: &str) -> bool {
    others(thing)[1].split_whitespace().any(|name| names(typed, name))
}

/// Whether `typed` is a real word, in American or British spelling, or two words.
pub fn is_real(typed: &str) -> bool {
    let is_word = |word: &str| {
        let american =
            [("our", "or"), ("re", "er"), ("is", "iz"), ("ll", "l"), ("y", "i"), ("ough", "ow")];
        let respelt = american.iter().filter_map(|(british, own)| {
            word.rsplit_once(british).map(|(start, end)| Word::from(start) + own + end)
        });
        ["ox", "ax", "tv"].contains(&word)
            || Answer::find(word).is_some()
            || respelt.chain([word.into()]).any(|it| is_known(&it))
    };
    let is_two = |words: &str| {
        (0..words.len())
            .filter_map(|at| words.split_at_checked(at))
            .any(|(one, two)| is_known(one) && is_known(two))
    };
    bare(typed).any(|word| word.len() <= LONGEST_GUESS && (is_word(word) || is_two(word)))
}
